use std::{io::Write, process::ExitCode};

use anyhow::{Result, anyhow};
use parlour::games::carpet::{Carpet, Dimensions};

use super::Terminal;

pub fn run(terminal: &mut Terminal) -> Result<ExitCode> {
    let width = side(&terminal.ask_word("Enter carpet's width and height: ")?)?;
    let height = side(&terminal.word()?)?;
    let size = match Dimensions::new(width, height, Dimensions::LIMIT) {
        Ok(size) => size,
        Err(error) => {
            writeln!(terminal, "{error}")?;
            return Ok(ExitCode::FAILURE);
        }
    };
    let carpet = weave(size, terminal)?;
    write!(terminal, "{carpet}")?;
    loop {
        let word = terminal.ask_word("Enter 4 colors, or q to quit: ")?;
        if word.eq_ignore_ascii_case("q") {
            return Ok(ExitCode::SUCCESS);
        }
        match word.parse() {
            Ok(pattern) => {
                let mut count: usize = 0;
                for place in carpet.find(pattern) {
                    writeln!(terminal, " - Found at {place}")?;
                    count += 1;
                }
                writeln!(terminal, " = Matches found: {count}")?;
            }
            Err(error) => writeln!(terminal, "{error}")?,
        }
    }
}

fn side(word: &str) -> Result<usize> {
    Dimensions::read_side(word).ok_or_else(|| {
        anyhow!("Error: The width and height must be whole numbers, not \"{word:.40}\".")
    })
}

fn weave(size: Dimensions, terminal: &mut Terminal) -> Result<Carpet> {
    loop {
        match terminal.ask_word("Select start (R for random, I for input): ")?.as_str() {
            "r" | "R" => {
                let word = terminal.ask_word("Enter a seed value: ")?;
                let seed = word.parse().map_err(|_| {
                    let most = u32::MAX;
                    anyhow!(
                        "Error: The seed must be a number from 0 to {most}, not \"{word:.40}\"."
                    )
                })?;
                return Ok(Carpet::seeded(size, seed));
            }
            "i" | "I" => match Carpet::parse(size, &terminal.ask_word("Input: ")?) {
                Ok(carpet) => return Ok(carpet),
                Err(error) => writeln!(terminal, "{error}")?,
            },
            _ => {}
        }
    }
}
