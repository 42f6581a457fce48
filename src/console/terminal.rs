use std::{
    collections::VecDeque,
    io::{self, BufRead, BufWriter, Read, StdinLock, StdoutLock, Write},
};

use anyhow::{Context, Result, ensure};

/// Ends a game cleanly.
#[derive(Debug, thiserror::Error)]
#[error("the input has ended")]
pub struct EndOfInput;

/// Room for the largest carpet on one line.
const MAX_LINE_BYTES: usize = 40_000_000;

/// Standard input by lines or words, and standard output that is flushed before each read.
pub struct Terminal {
    input: StdinLock<'static>,
    output: BufWriter<StdoutLock<'static>>,
    lines: VecDeque<String>,
    words: VecDeque<String>,
}

impl Terminal {
    pub fn new() -> Self {
        let output = BufWriter::new(io::stdout().lock());
        Self { input: io::stdin().lock(), output, lines: VecDeque::new(), words: VecDeque::new() }
    }

    /// The next line, trimmed.
    pub fn line(&mut self) -> Result<String> {
        self.flush()?;
        if let Some(line) = self.lines.pop_front() {
            return Ok(line);
        }
        let mut line = String::new();
        let read = (&mut self.input).take(MAX_LINE_BYTES as u64).read_line(&mut line);
        let bytes = read.context("Error: The input cannot be read.")?;
        ensure!(bytes > 0, EndOfInput);
        ensure!(bytes < MAX_LINE_BYTES, "Error: A line cannot be longer than 40 MB.");
        // A lone CR ends a line too, as some spreadsheets save it.
        let lines = line.trim_start_matches('\u{feff}').trim_end().split('\r');
        self.lines = lines.map(|line| line.trim().to_owned()).collect();
        self.line()
    }

    pub fn word(&mut self) -> Result<String> {
        loop {
            if let Some(word) = self.words.pop_front() {
                return Ok(word);
            }
            self.words = self.line()?.split_whitespace().map(str::to_owned).collect();
        }
    }

    pub fn ask_word(&mut self, prompt: &str) -> Result<String> {
        write!(self, "{prompt}")?;
        self.word()
    }
}

impl Write for Terminal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
