mod files;

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use clap::Args;
use files::{SaveFile, load_messages};
use parlour::{
    games::{
        animals::{Answer, Edit, Messages, Round, Stage, Text, Tree},
        history::State,
    },
    saves::animals::NamedTree,
};

use super::{EndOfInput, Terminal, warn};

#[derive(Args)]
pub struct Options {
    /// The game's words [default: animals.properties if it exists, or else the bundled English]
    #[arg(long, value_name = "FILE")]
    messages: Option<PathBuf>,
    /// Where the tree is kept
    #[arg(long, value_name = "FILE", default_value = "animals.json")]
    save: PathBuf,
    /// Fill a save that does not exist yet from a CSV table or an exported tree, and stop
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
}

pub fn run(options: &Options, terminal: &mut Terminal) -> Result<ExitCode> {
    let messages = &load_messages(options.messages.as_deref())?;
    let file = SaveFile { path: &options.save, messages };
    let path = options.save.display();
    if let Some(source) = &options.import {
        import(source, &file, terminal)?;
    } else {
        if options.save.exists() {
            writeln!(terminal, "{}", messages.fill("loading", &[&path]))?;
            terminal.flush()?;
        }
        let mut dialogue = Dialogue { terminal, messages };
        let mut named = file.load()?;
        // Saving first finds a folder that cannot be written before anything is taught.
        file.save(&named)?;
        let end = loop {
            if let Err(end) = dialogue.round(&mut named, &file) {
                break end;
            }
        };
        ensure!(end.is::<EndOfInput>(), end);
    }
    writeln!(terminal, "{}", messages.fill("saved", &[&path]))?;
    Ok(ExitCode::SUCCESS)
}

fn import(source: &Path, file: &SaveFile, terminal: &mut Terminal) -> Result<()> {
    let messages = file.messages;
    let (named, omissions) = file.import(source)?;
    let count = messages.count(named.tree.animal_count());
    writeln!(terminal, "{}", messages.fill("imported", &[&count, &source.display()]))?;
    omissions
        .iter()
        .try_for_each(|omission| writeln!(terminal, "{}", omission.in_words(messages)))?;
    Ok(())
}

struct Dialogue<'a> {
    terminal: &'a mut Terminal,
    messages: &'a Messages,
}

impl Dialogue<'_> {
    fn round(&mut self, named: &mut NamedTree, file: &SaveFile) -> Result<()> {
        self.say("think")?;
        let tree = &named.tree;
        let mut round = Round::default();
        loop {
            let prompt = match round.stage(tree) {
                Stage::Ask(question) => self.messages.fill("question", &[question]),
                Stage::Guess(animal) => self.messages.guess(animal),
                Stage::Guessed => return self.say("right"),
                Stage::Learn => break,
            };
            round.answer(tree, self.ask_yes_or_no(&prompt)?);
        }
        let lesson = self.learn(tree, &round)?;
        // Every lesson is saved at once, so that an interrupt loses none.
        match named.tree.play(&lesson) {
            Ok(()) => file.save(named),
            Err(problem) => Ok(writeln!(self.terminal, "{}", problem.in_words(self.messages))?),
        }
    }

    fn learn(&mut self, tree: &Tree, round: &Round) -> Result<Edit> {
        let (branch, _) = round.branch(tree);
        if tree.at(branch).is_some() {
            self.say("wrong")?;
        }
        self.say("giveup")?;
        let animal = self.ask_text("ask.animal")?;
        // The dialogue's lines are fixed, so remarks go to standard error.
        if let Some(remark) = tree.already_knows(&animal, branch, self.messages) {
            self.terminal.flush()?;
            warn(remark.in_words(self.messages));
        }
        Ok(round.lesson(tree, animal, self.ask_text("ask.question")?, Answer::Yes))
    }

    fn say(&mut self, key: &str) -> Result<()> {
        Ok(writeln!(self.terminal, "{}", self.messages.get(key))?)
    }

    fn means(&self, key: &str, line: &str) -> bool {
        let line = line.to_lowercase();
        self.messages.get(key).split_whitespace().any(|word| word.to_lowercase() == line)
    }

    fn ask(&mut self, prompt: &str) -> Result<String> {
        writeln!(self.terminal, "{prompt}")?;
        let line = self.terminal.line()?;
        ensure!(!self.means("input.quit", &line), EndOfInput);
        Ok(line)
    }

    fn ask_yes_or_no(&mut self, prompt: &str) -> Result<Answer> {
        loop {
            match self.ask(prompt)? {
                line if self.means("input.yes", &line) => return Ok(Answer::Yes),
                line if self.means("input.no", &line) => return Ok(Answer::No),
                _ => {}
            }
        }
    }

    fn ask_text(&mut self, key: &str) -> Result<Text> {
        loop {
            match Text::new(&self.ask(self.messages.get(key))?) {
                Ok(text) => return Ok(text),
                Err(problem) => warn(problem.in_words(self.messages)),
            }
        }
    }
}
