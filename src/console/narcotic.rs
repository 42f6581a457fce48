use std::{io::Write, process::ExitCode};

use anyhow::Result;
use clap::Subcommand;
use indicatif::{ProgressBar, ProgressIterator, ProgressStyle};
use parlour::games::{
    cards::Deck,
    solitaire::{
        Variation,
        narcotic::{Narcotic, PlainFate, Rules, Solver, Verdict},
    },
};

use super::{EndOfInput, Terminal, warn};

#[derive(Subcommand)]
pub enum Command {
    /// Read decks from standard input, and print the fate of each
    ///
    /// A deck is a line of 52 cards such as "AC TD 7H ...", the first dealt first. Five columns
    /// are printed: won or loops under plain play, and after how many passes; the same under
    /// Clarke's rules; and the fewest passes that win (0: cannot be won, ?: undecided).
    Fate,
    /// Print the win rates of deals 1 to N
    Census {
        #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        deals: u32,
        /// Leave out best play, which takes most of the time
        #[arg(long)]
        plain: bool,
    },
}

pub fn run(command: &Command, terminal: &mut Terminal) -> Result<ExitCode> {
    match *command {
        Command::Fate => fate(terminal),
        Command::Census { deals, plain } => census(deals, plain, terminal),
    }
}

fn solve(deck: Deck) -> Verdict {
    Solver::new(Narcotic::STANDARD, &Narcotic::STANDARD.set_up(deck)).finish()
}

fn fate(terminal: &mut Terminal) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for number in 1_u64.. {
        let line = match terminal.line() {
            Err(error) if error.is::<EndOfInput>() => break,
            line => line?.replace('"', " "),
        };
        // A whole row of a table of fates will do: its deck ends where its first result begins.
        let cells = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
        let is_result = |cell: &str| ["won", "loops"].iter().any(|r| r.eq_ignore_ascii_case(cell));
        let cards: Vec<&str> =
            cells.filter(|c| !c.is_empty()).take_while(|c| !is_result(c)).collect();
        let is_header = cards.first().is_some_and(|first| first.eq_ignore_ascii_case("deck"));
        if is_header || !line.contains(char::is_alphanumeric) {
            continue;
        }
        match cards.join(" ").parse::<Deck>() {
            Ok(deck) => print_fate(deck, terminal)?,
            Err(error) => {
                warn(format_args!("line {number}: {error}"));
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

fn print_fate(deck: Deck, terminal: &mut Terminal) -> Result<()> {
    for rules in [Rules::Standard, Rules::Clarke] {
        let PlainFate { won, passes } = PlainFate::of(&deck, rules);
        write!(terminal, "{}\t{passes}\t", if won { "won" } else { "loops" })?;
    }
    Ok(match solve(deck) {
        Verdict::Won(win) => writeln!(terminal, "{}", win.pass),
        Verdict::CannotBeWon => writeln!(terminal, "0"),
        Verdict::Undecided => writeln!(terminal, "?"),
    }?)
}

fn census(deals: u32, plain_only: bool, terminal: &mut Terminal) -> Result<ExitCode> {
    // The passes of each win: plain, plain under Clarke's rules, and best.
    let mut wins: [Vec<u32>; 3] = Default::default();
    let (mut lost, mut undecided): (usize, usize) = (0, 0);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} deals, {eta} left")?;
    for deal in (1..=deals).progress_with(ProgressBar::new(deals.into()).with_style(style)) {
        let deck = Deck::full().shuffled(deal);
        for (wins, rules) in wins.iter_mut().zip([Rules::Standard, Rules::Clarke]) {
            let fate = PlainFate::of(&deck, rules);
            wins.extend(fate.won.then_some(fate.passes));
        }
        match (!plain_only).then(|| solve(deck)) {
            Some(Verdict::Won(win)) => wins[2].push(win.pass),
            Some(Verdict::CannotBeWon) => lost += 1,
            Some(Verdict::Undecided) => undecided += 1,
            None => {}
        }
    }

    let share = |count: usize| format!("{count} ({:.2}%)", 100.0 * count as f64 / f64::from(deals));
    writeln!(terminal, "Deals 1 to {deals}")?;
    let ways = ["Plain play", "Plain play, Clarke's rules", "Best play"];
    for (way, wins) in ways.into_iter().zip(&mut wins).take(if plain_only { 2 } else { 3 }) {
        write!(terminal, "{way}: wins {}", share(wins.len()))?;
        wins.sort_unstable();
        match wins.get(wins.len() / 2) {
            Some(median) => writeln!(terminal, ", in a median of {median} passes")?,
            None => writeln!(terminal)?,
        }
    }
    if !plain_only {
        writeln!(terminal, "Best play: cannot win {}", share(lost))?;
        let budget = Solver::BUDGET;
        writeln!(terminal, "Best play: undecided {} after {budget} positions", share(undecided))?;
    }
    Ok(ExitCode::SUCCESS)
}
