use std::{io::Write, process::ExitCode};

use anyhow::Result;
use clap::Subcommand;
use parlour::games::{
    cards::Deck,
    solitaire::{
        Variation,
        narcotic::{Finder, Narcotic, PlainFate, Rules, Solver, Verdict},
    },
};

use super::{Terminal, batch};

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
        Command::Fate => batch::each_line(terminal, |cards| cards.join(" ").parse(), print_fate),
        Command::Census { deals, plain } => census(deals, plain, terminal),
    }
}

fn print_fate(deck: Deck, terminal: &mut Terminal) -> Result<()> {
    for rules in [Rules::Standard, Rules::Clarke] {
        let PlainFate { won, passes } = PlainFate::of(&deck, rules);
        write!(terminal, "{}\t{passes}\t", if won { "won" } else { "loops" })?;
    }
    Ok(match Solver::new(Narcotic::STANDARD, &Narcotic::STANDARD.set_up(deck)).finish() {
        Verdict::Won(win) => writeln!(terminal, "{}", win.pass),
        Verdict::CannotBeWon => writeln!(terminal, "0"),
        Verdict::Undecided => writeln!(terminal, "?"),
    }?)
}

fn census(deals: u32, plain_only: bool, terminal: &mut Terminal) -> Result<ExitCode> {
    // The passes of each win: plain, plain under Clarke's rules, and best.
    let mut wins: [Vec<u32>; 3] = Default::default();
    let (mut lost, mut undecided): (usize, usize) = (0, 0);
    let fates = batch::on_every_core(deals, |deal| {
        let deck = Deck::full().shuffled(deal);
        let plain = [Rules::Standard, Rules::Clarke].map(|rules| PlainFate::of(&deck, rules));
        let find = || Finder::new(Narcotic::STANDARD, &Narcotic::STANDARD.set_up(deck)).finish();
        (plain, (!plain_only).then(find))
    })?;
    for (plain, best) in fates {
        for (wins, fate) in wins.iter_mut().zip(plain) {
            wins.extend(fate.won.then_some(fate.passes));
        }
        match best {
            Some(Verdict::Won(win)) => wins[2].push(win.pass),
            Some(Verdict::CannotBeWon) => lost += 1,
            Some(Verdict::Undecided) => undecided += 1,
            None => {}
        }
    }

    let share = |count: usize| batch::share(count, deals);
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
