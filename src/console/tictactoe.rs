use std::{io::Write, process::ExitCode};

use anyhow::{Error, Result};
use clap::{Args, ValueEnum};
use parlour::games::tictactoe::{Board, Game, Level, MarkError, Player, Symbol, View};

use super::Terminal;

#[derive(Args)]
pub struct Options {
    /// How the computer plays
    #[arg(long, default_value = "perfect", ignore_case = true)]
    level: Strength,
}

#[derive(Clone, Copy, ValueEnum)]
enum Strength {
    /// Wins, blocks or takes the best square, and falls to a fork
    Classic,
    /// Never loses
    Perfect,
}

pub fn run(options: &Options, terminal: &mut Terminal) -> Result<ExitCode> {
    let level = match options.level {
        Strength::Classic => Level::Classic,
        Strength::Perfect => Level::Best,
    };
    let (x, o) = (ask_name('X', terminal)?, ask_name('O', terminal)?);
    Game::new(x, o, level).play_through(terminal)?;
    Ok(ExitCode::SUCCESS)
}

fn ask_name(symbol: char, terminal: &mut Terminal) -> Result<String> {
    loop {
        writeln!(terminal, "Who plays {symbol}? Type a name, or {}.", Player::COMPUTER)?;
        match terminal.line()? {
            name if name.is_empty() => writeln!(terminal, "A name cannot be blank.")?,
            name => return Ok(name),
        }
    }
}

impl View for Terminal {
    type Error = Error;

    fn ask_square(&mut self, player: &Player) -> Result<usize> {
        loop {
            let symbol = Symbol::letter(player.symbol);
            writeln!(self, "{} ({symbol}), your move: row, then column.", player.name)?;
            match self.line()?.replace([' ', '\t', ','], "").as_bytes() {
                &[row @ b'1'..=b'3', column @ b'1'..=b'3'] => {
                    return Ok(usize::from((row - b'1') * 3 + (column - b'1')));
                }
                _ => {
                    writeln!(self, "A move is two digits, each 1 to 3, such as 13 for top right.")?
                }
            }
        }
    }

    fn explain(&mut self, refusal: MarkError) -> Result<()> {
        Ok(writeln!(self, "{refusal}")?)
    }

    fn show_board(&mut self, board: Board) -> Result<()> {
        Ok(writeln!(self, "{board}")?)
    }

    fn declare_winner(&mut self, winner: &Player) -> Result<()> {
        let ending = if winner.symbol.is_some() { "." } else { ": a draw." };
        let symbol = Symbol::letter(winner.symbol);
        Ok(writeln!(self, "The winner is {} ({symbol}){ending}", winner.name)?)
    }
}
