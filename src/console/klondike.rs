use std::{io::Write, process::ExitCode};

use anyhow::{Result, anyhow};
use clap::{Subcommand, ValueEnum};
use parlour::{
    games::{
        cards::Deck,
        solitaire::{
            Variation,
            klondike::{
                Klondike,
                solver::{Fate, Solver},
            },
        },
    },
    saves::solitaire::{entries_of, write_moves},
};

use super::{Terminal, batch};

#[derive(Clone, Copy, ValueEnum)]
pub enum Draw {
    #[value(name = "1")]
    One,
    #[value(name = "3")]
    Three,
}

impl Draw {
    fn klondike(self) -> Klondike {
        [Klondike::DrawOne, Klondike::DrawThree][self as usize]
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Read deals from standard input, and print the fate of each
    ///
    /// A line is a deal number, or 52 cards such as "AC TD 7H ...", the first dealt first. Three
    /// columns are printed: won, lost or ? (undecided); the positions visited; and a win's moves,
    /// as in a link.
    Fate {
        /// How many cards are drawn at a time
        #[arg(long, default_value = "1")]
        draw: Draw,
    },
    /// Print how many of deals 1 to N can be won
    Census {
        #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        deals: u32,
        /// How many cards are drawn at a time [default: each in turn]
        #[arg(long)]
        draw: Option<Draw>,
    },
}

pub fn run(command: &Command, terminal: &mut Terminal) -> Result<ExitCode> {
    match *command {
        Command::Fate { draw } => {
            batch::each_line(terminal, read_deal, |deck, terminal| print_fate(draw, deck, terminal))
        }
        Command::Census { deals, draw } => {
            writeln!(terminal, "Deals 1 to {deals}")?;
            for &draw in draw.as_ref().map_or(Draw::value_variants(), std::slice::from_ref) {
                census(deals, draw, terminal)?;
            }
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn read_deal(cells: &[&str]) -> Result<Deck> {
    match cells {
        [number] if !number.contains(char::is_alphabetic) => {
            let deal =
                number.parse().map_err(|_| anyhow!("a deal number runs from 0 to 4294967295"));
            Ok(Deck::full().shuffled(deal?))
        }
        [number, more, ..] if number.parse::<u32>().is_ok() => Err(anyhow!(
            "a deal number is followed by {:?}",
            more.chars().take(20).collect::<String>()
        )),
        cards => Ok(cards.join(" ").parse()?),
    }
}

fn solve(draw: Draw, deck: Deck) -> (Fate, u32) {
    let mut solver = Solver::new(draw.klondike(), &draw.klondike().set_up(deck), Solver::BUDGET);
    (solver.finish(), solver.positions())
}

fn print_fate(draw: Draw, deck: Deck, terminal: &mut Terminal) -> Result<()> {
    let (fate, positions) = solve(draw, deck);
    let (word, moves) = match fate {
        Fate::Won(moves) => ("won", write_moves(&entries_of(&moves))),
        Fate::Lost => ("lost", String::new()),
        Fate::Undecided => ("?", String::new()),
    };
    Ok(writeln!(terminal, "{word}\t{positions}\t{moves}")?)
}

fn census(deals: u32, draw: Draw, terminal: &mut Terminal) -> Result<()> {
    let (mut wins, mut lost, mut undecided): (Vec<usize>, usize, usize) = Default::default();
    for deal in batch::numbered(deals)? {
        match solve(draw, Deck::full().shuffled(deal)).0 {
            Fate::Won(moves) => wins.push(moves.len()),
            Fate::Lost => lost += 1,
            Fate::Undecided => undecided += 1,
        }
    }
    wins.sort_unstable();
    let (way, budget) = (draw.klondike().way().label, Solver::BUDGET);
    write!(terminal, "{way}: wins {}", batch::share(wins.len(), deals))?;
    match wins.get(wins.len() / 2) {
        Some(median) => writeln!(terminal, ", in a median of {median} moves")?,
        None => writeln!(terminal)?,
    }
    writeln!(terminal, "{way}: cannot win {}", batch::share(lost, deals))?;
    writeln!(
        terminal,
        "{way}: undecided {} after {budget} positions",
        batch::share(undecided, deals)
    )?;
    Ok(terminal.flush()?)
}
