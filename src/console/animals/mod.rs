mod dialogue;
mod files;

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use clap::Args;
use dialogue::Dialogue;
use files::{SaveFile, load_messages};
use parlour::games::animals::{Choices, ColumnName, Role};

use super::{EndOfInput, Terminal};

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
    /// The heading, letter or number of the column that names the animals
    #[arg(long, value_name = "COLUMN", requires = "import")]
    names: Option<String>,
    /// What a column is for, as in Legs=values: name, yes-no, no-yes (the same, flipped), values or out
    #[arg(long = "column", value_name = "COLUMN=ROLE", requires = "import", value_parser = role_of)]
    columns: Vec<(ColumnName, Role, bool)>,
    /// Whether the animals stand across the top of the table [default: as it looks]
    #[arg(long, requires = "import", num_args = 0..=1, require_equals = true)]
    #[arg(value_name = "BOOL", default_missing_value = "true")]
    turned: Option<bool>,
    /// Allow for slips: take ? for "not sure", guess up to three times, and learn from every round
    #[arg(long)]
    forgiving: bool,
}

/// The column, its role, and whether its yes and no change places.
fn role_of(argument: &str) -> Result<(ColumnName, Role, bool), &'static str> {
    let (column, word) = argument.rsplit_once('=').ok_or("write it as COLUMN=ROLE")?;
    let role = match word {
        "name" => Role::Names,
        "yes-no" | "no-yes" => Role::YesOrNo,
        "values" => Role::Values,
        "out" => Role::LeftOut,
        _ => return Err("the role is name, yes-no, no-yes, values or out"),
    };
    Ok((ColumnName::Typed(column.into()), role, word == "no-yes"))
}

impl Options {
    fn choices(&self) -> Choices {
        let mut choices = Choices { is_turned: self.turned, ..Choices::default() };
        choices.roles.extend(self.names.clone().map(|it| (ColumnName::Typed(it), Role::Names)));
        for (column, role, is_flipped) in self.columns.iter().cloned() {
            choices.flipped.extend(is_flipped.then(|| column.clone()));
            choices.roles.push((column, role));
        }
        choices
    }
}

pub fn run(options: &Options, terminal: &mut Terminal) -> Result<ExitCode> {
    let messages = &load_messages(options.messages.as_deref())?;
    let file = SaveFile::new(&options.save, messages);
    let path = options.save.display();
    if let Some(source) = &options.import {
        import(source, &options.choices(), &file, terminal)?;
    } else {
        if options.save.exists() {
            writeln!(terminal, "{}", messages.fill("loading", &[&path]))?;
            terminal.flush()?;
        }
        let mut named = file.load()?;
        // Saving first finds a folder that cannot be written before anything is taught.
        file.save(&mut named)?;
        let messages = &messages.clone().for_tree_in(named.language.as_deref());
        let mut dialogue = Dialogue { terminal, messages, is_forgiving: options.forgiving };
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

fn import(
    source: &Path,
    choices: &Choices,
    file: &SaveFile,
    terminal: &mut Terminal,
) -> Result<()> {
    let messages = file.messages;
    let (named, remarks) = file.import(source, choices)?;
    let count = messages.count(named.tree().animal_count());
    writeln!(terminal, "{}", messages.fill("imported", &[&count, &source.display()]))?;
    for remark in remarks {
        writeln!(terminal, "{}", remark.in_words(messages))?;
    }
    if let beside @ 1.. = named.knowledge.lookalikes().count() {
        writeln!(terminal, "{}", messages.fill("imported.lookalikes", &[&beside]))?;
    }
    Ok(())
}
