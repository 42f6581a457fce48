//! What the solver makes of a described solitaire's deals.

use std::{io::Write, process::ExitCode};

use anyhow::{Result, anyhow};
use parlour::{
    games::{
        cards::Deck,
        solitaire::{
            Variation,
            described::Description,
            solver::{Effort, Fate, Solver},
        },
    },
    saves::solitaire::{entries_of, write_moves},
};

use super::{Terminal, batch};

fn read_deal(game: &Description, cells: &[&str]) -> Result<Deck> {
    match cells {
        [number] if !number.contains(char::is_alphabetic) => {
            let deal =
                number.parse().map_err(|_| anyhow!("a deal number runs from 0 to 4294967295"));
            Ok(game.shuffled(deal?))
        }
        [number, more, ..] if number.parse::<u32>().is_ok() => Err(anyhow!(
            "a deal number is followed by {:?}",
            more.chars().take(20).collect::<String>()
        )),
        cards => Ok(game.read_deck(cards)?),
    }
}

fn solve(game: &Description, deck: Deck) -> (Fate, u32) {
    let mut solver = Solver::new(game, &game.set_up(deck), Effort::Console);
    (solver.finish(), solver.positions())
}

/// Prints the fate of each deal of the input.
pub fn of_each_line(game: &Description, terminal: &mut Terminal) -> Result<ExitCode> {
    let print = |deck: Deck, terminal: &mut Terminal| {
        let (fate, positions) = solve(game, deck);
        let (word, moves) = match fate {
            Fate::Won(moves) => ("won", write_moves(&entries_of(&moves))),
            Fate::Lost => ("lost", String::new()),
            Fate::Undecided => ("?", String::new()),
        };
        Ok(writeln!(terminal, "{word}\t{positions}\t{moves}")?)
    };
    batch::each_line(terminal, |cells| read_deal(game, cells), print)
}

enum Counted {
    WonIn(usize),
    Lost,
    Undecided,
}

/// Prints three lines about deals 1 to `deals`, each after the `title`.
pub fn census(game: &Description, title: &str, deals: u32, terminal: &mut Terminal) -> Result<()> {
    let fates = batch::on_every_core(deals, |deal| match solve(game, game.shuffled(deal)).0 {
        Fate::Won(moves) => Counted::WonIn(moves.len()),
        Fate::Lost => Counted::Lost,
        Fate::Undecided => Counted::Undecided,
    })?;
    let (mut wins, mut lost, mut undecided): (Vec<usize>, usize, usize) = Default::default();
    for fate in fates {
        match fate {
            Counted::WonIn(moves) => wins.push(moves),
            Counted::Lost => lost += 1,
            Counted::Undecided => undecided += 1,
        }
    }
    wins.sort_unstable();
    write!(terminal, "{title}: wins {}", batch::share(wins.len(), deals))?;
    match wins.get(wins.len() / 2) {
        Some(median) => writeln!(terminal, ", in a median of {median} moves")?,
        None => writeln!(terminal)?,
    }
    writeln!(terminal, "{title}: cannot win {}", batch::share(lost, deals))?;
    let (undecided, budget) = (batch::share(undecided, deals), Effort::Console.budget(game));
    writeln!(terminal, "{title}: undecided {undecided} after {budget} positions")?;
    Ok(terminal.flush()?)
}
