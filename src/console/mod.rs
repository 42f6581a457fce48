//! The terminal view of the games.

mod animals;
mod batch;
mod carpet;
mod fates;
mod klondike;
mod narcotic;
mod solitaire;
mod terminal;
mod tictactoe;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use terminal::{EndOfInput, Terminal};

#[derive(Parser)]
#[command(version, about = "Parlour's games in a terminal")]
struct Arguments {
    #[command(subcommand)]
    game: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Find 2x2 patterns in a carpet of five colours, up to 4096 x 4096
    Carpet,
    /// Play tic-tac-toe. A player named COMPUTER is the computer
    Tictactoe(tictactoe::Options),
    /// Think of an animal, and teach the game when it guesses wrong
    Animals(animals::Options),
    /// Work out what becomes of Narcotic deals
    #[command(subcommand)]
    Narcotic(narcotic::Command),
    /// Work out which Klondike deals can be won, and how
    #[command(subcommand)]
    Klondike(klondike::Command),
    /// The same for FreeCell, Spider and the other solitaires, under their rules or yours
    #[command(subcommand)]
    Solitaire(solitaire::Command),
}

pub fn run() -> ExitCode {
    let game = Arguments::parse().game;
    let mut terminal = Terminal::new();
    let played = match game {
        Command::Carpet => carpet::run(&mut terminal),
        Command::Tictactoe(options) => tictactoe::run(&options, &mut terminal),
        Command::Animals(options) => animals::run(&options, &mut terminal),
        Command::Narcotic(command) => narcotic::run(&command, &mut terminal),
        Command::Klondike(command) => klondike::run(&command, &mut terminal),
        Command::Solitaire(command) => solitaire::run(&command, &mut terminal),
    };
    let flushed = terminal.flush();
    match played.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => status,
        Err(error) if is_clean_end(&error) => ExitCode::SUCCESS,
        Err(error) => {
            error.chain().for_each(warn);
            ExitCode::FAILURE
        }
    }
}

fn is_clean_end(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    error.is::<EndOfInput>() || kind == Some(io::ErrorKind::BrokenPipe)
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{}", terminal::harmless(&message.to_string()));
}
