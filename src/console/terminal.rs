use std::{
    borrow::Cow,
    io::{self, BufRead, BufWriter, Read, StdinLock, StdoutLock, Write},
    ops::Range,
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
    /// What was last read, which is cut up only as far as it is needed.
    read: String,
    lines: Range<usize>,
    words: Range<usize>,
}

impl Terminal {
    pub fn new() -> Self {
        let output = BufWriter::new(io::stdout().lock());
        Self { input: io::stdin().lock(), output, read: String::new(), lines: 0..0, words: 0..0 }
    }

    fn next_line(&mut self) -> Result<Range<usize>> {
        self.flush()?;
        if self.lines.is_empty() {
            self.read.clear();
            let read = (&mut self.input).take(MAX_LINE_BYTES as u64).read_line(&mut self.read);
            let bytes = read.context("Error: The input cannot be read.")?;
            ensure!(bytes > 0, EndOfInput);
            ensure!(bytes < MAX_LINE_BYTES, "Error: A line cannot be longer than 40 MB.");
            let start = bytes - self.read.trim_start_matches('\u{feff}').len();
            self.lines = start..self.read.trim_end().len().max(start);
        }
        // A lone CR ends a line too, as some spreadsheets save it.
        let Range { start, end } = self.lines;
        let length = self.read[start..end].find('\r').unwrap_or(end - start);
        self.lines.start = start + length + 1;
        Ok(start..start + length)
    }

    /// The next line, trimmed.
    pub fn line(&mut self) -> Result<String> {
        self.words = 0..0;
        let line = self.next_line()?;
        Ok(self.read[line].trim().to_owned())
    }

    pub fn word(&mut self) -> Result<String> {
        loop {
            let rest = self.read[self.words.clone()].trim_start();
            if let Some(word) = rest.split_whitespace().next() {
                self.words.start = self.words.end - rest.len() + word.len();
                return Ok(word.to_owned());
            }
            self.words = 0..0;
            self.words = self.next_line()?;
        }
    }

    pub fn ask_word(&mut self, prompt: &str) -> Result<String> {
        write!(self, "{prompt}")?;
        self.word()
    }
}

impl Write for Terminal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output
            .write_all(harmless(&String::from_utf8_lossy(bytes)).as_bytes())
            .map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}

/// A file's text may hold escape codes, which a terminal would obey.
pub fn harmless(text: &str) -> Cow<'_, str> {
    let is_code = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
    if text.contains(is_code) { text.replace(is_code, "\u{fffd}").into() } else { text.into() }
}
