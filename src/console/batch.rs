//! Working through many deals: those on the lines of the input, or the first so many.

use std::{fmt::Display, process::ExitCode};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::{EndOfInput, Terminal, warn};

/// Gives each line's cells to `read`, and what that makes of them to `print`. A wrong line is named,
/// and the rest go on.
pub fn each_line<T, E: Display>(
    terminal: &mut Terminal,
    read: impl Fn(&[&str]) -> Result<T, E>,
    print: impl Fn(T, &mut Terminal) -> Result<()>,
) -> Result<ExitCode> {
    let is_one_of =
        |words: &[&str], cell: &str| words.iter().any(|it| it.eq_ignore_ascii_case(cell));
    let mut status = ExitCode::SUCCESS;
    for number in 1_u64.. {
        let line = match terminal.line() {
            Err(error) if error.is::<EndOfInput>() => break,
            line => line?.replace('"', " "),
        };
        // A whole row of a table of fates will do: its deal ends where its first result begins.
        let cells = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
        let cells = cells.filter(|cell| !cell.is_empty());
        // One more than a double deck has is enough to refuse it.
        let cells: Vec<&str> = cells
            .take_while(|cell| !is_one_of(&["won", "loops", "lost", "?"], cell))
            .take(105)
            .collect();
        let is_header = cells.first().is_some_and(|first| is_one_of(&["deck", "deal"], first));
        if is_header || !line.contains(char::is_alphanumeric) {
            continue;
        }
        match read(&cells) {
            Ok(deal) => print(deal, terminal)?,
            Err(error) => {
                warn(format_args!("line {number}: {error}"));
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

/// What `work` makes of each deal from 1 up, with a progress bar.
pub fn on_every_core<T: Send>(deals: u32, work: impl Fn(u32) -> T + Sync) -> Result<Vec<T>> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} deals, {eta} left")?;
    let bar = ProgressBar::new(deals.into()).with_style(style);
    // One deal can take as long as thousands of others, so they are handed out singly.
    Ok((1..=deals).par_bridge().map(&work).inspect(|_| bar.inc(1)).collect())
}

/// As in "91 (9.10%)".
pub fn share(count: usize, deals: u32) -> String {
    format!("{count} ({:.2}%)", 100.0 * count as f64 / f64::from(deals))
}
