use std::{io::Write, process::ExitCode};

use anyhow::Result;
use clap::{Subcommand, ValueEnum};
use parlour::games::solitaire::described::{
    Description,
    catalogue::{DRAW_ONE, DRAW_THREE},
};

use super::{Terminal, fates};

#[derive(Clone, Copy, ValueEnum)]
pub enum Draw {
    #[value(name = "1")]
    One,
    #[value(name = "3")]
    Three,
}

impl Draw {
    fn game(self) -> &'static Description {
        [&DRAW_ONE, &DRAW_THREE][self as usize]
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
        Command::Fate { draw } => fates::of_each_line(draw.game(), terminal),
        Command::Census { deals, draw } => {
            writeln!(terminal, "Deals 1 to {deals}")?;
            for &draw in draw.as_ref().map_or(Draw::value_variants(), std::slice::from_ref) {
                fates::census(draw.game(), draw.game().way.label, deals, terminal)?;
            }
            Ok(ExitCode::SUCCESS)
        }
    }
}
