//! The rounds of `parlour animals`. Their lines are fixed, so remarks go to standard error.

use std::io::Write;

use anyhow::{Result, ensure};
use parlour::{
    games::{
        animals::{
            Answer, Edit, Messages, Text,
            owl::{Awaited, Correction, Guesser, Input, Owl, Prompt, Reply, Talk},
        },
        history::State,
    },
    present::animals::disagreement,
    saves::animals::NamedTree,
};

use super::SaveFile;
use crate::console::{EndOfInput, Terminal, warn};

pub struct Dialogue<'a> {
    pub terminal: &'a mut Terminal,
    pub messages: &'a Messages,
    pub is_forgiving: bool,
}

impl Dialogue<'_> {
    pub fn round(&mut self, named: &mut NamedTree, file: &SaveFile) -> Result<()> {
        self.say("think")?;
        let guesser = self.is_forgiving.then(|| Guesser::new(&named.knowledge));
        let owl = Owl { knowledge: &named.knowledge, guesser: guesser.as_ref(), at: None };
        let mut talk = Talk::default();
        let mut corrections = self.guess(owl, &mut talk)?;
        if talk.end.is_none() {
            self.say("giveup")?;
            let animal = self.ask_text("ask.animal")?;
            corrections = if self.is_forgiving {
                self.learn(owl, &mut talk, animal)?
            } else {
                vec![self.classic_lesson(owl, &talk, animal)?]
            };
        } else if !self.is_forgiving {
            return Ok(());
        }
        for dispute in owl.disputes(&talk) {
            self.remark(disagreement(&dispute, self.messages))?;
        }
        // What is learned is saved at once, so that an interrupt loses none of it.
        if let Err(problem) = corrections.iter().try_for_each(|mend| named.knowledge.play(mend)) {
            writeln!(self.terminal, "{}", problem.in_words(self.messages))?;
        }
        file.save(named)
    }

    /// Asks and guesses, until it is right or gives up.
    fn guess(&mut self, owl: Owl, talk: &mut Talk) -> Result<Vec<Correction>> {
        let mut corrections: Vec<Correction> = Vec::new();
        while let Awaited::Prompt(prompt) = owl.step(talk) {
            let reply = self.ask_for_reply(&prompt)?;
            if let Prompt::Guess(_) = prompt {
                self.say(if reply == Reply::Yes { "right" } else { "wrong" })?;
            }
            corrections = owl.take(talk, Input::Reply(reply));
        }
        Ok(corrections)
    }

    /// It teaches even an animal that is known elsewhere.
    fn classic_lesson(&mut self, owl: Owl, talk: &Talk, animal: Text) -> Result<Correction> {
        let at = owl.place(talk);
        if let Some(remark) = owl.knowledge.tree().already_knows(&animal, at, self.messages) {
            self.remark(remark.in_words(self.messages))?;
        }
        let question = self.ask_text("ask.question")?;
        Ok(Correction::Edit(Edit::Teach { at, animal, question, answer: Answer::Yes }))
    }

    fn learn(&mut self, owl: Owl, talk: &mut Talk, typed: Text) -> Result<Vec<Correction>> {
        let known = owl.knowledge.animal_called(&typed, self.messages);
        let mut corrections = owl.take(talk, Input::Name(known.cloned().unwrap_or(typed)));
        loop {
            let input = match owl.step(talk) {
                Awaited::More { .. } => Input::Reply(Reply::Unsure),
                Awaited::Question { .. } => {
                    let typed = self.ask_text("ask.question")?;
                    Input::Question(owl.knowledge.question_worded(&typed).cloned().unwrap_or(typed))
                }
                Awaited::Answer { .. } => Input::Reply(Reply::Yes),
                Awaited::Check { .. } => Input::Confirm,
                _ => return Ok(corrections),
            };
            corrections = owl.take(talk, input);
        }
    }

    fn remark(&mut self, text: String) -> Result<()> {
        self.terminal.flush()?;
        warn(text);
        Ok(())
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

    fn ask_for_reply(&mut self, prompt: &Prompt) -> Result<Reply> {
        let text = match prompt {
            Prompt::Ask(question) => self.messages.fill("question", &[question]),
            Prompt::Guess(animal) => self.messages.guess(animal),
        };
        loop {
            match self.ask(&text)? {
                line if self.means("input.yes", &line) => return Ok(Reply::Yes),
                line if self.means("input.no", &line) => return Ok(Reply::No),
                line if self.is_forgiving && self.means("input.unsure", &line) => {
                    return Ok(Reply::Unsure);
                }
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
