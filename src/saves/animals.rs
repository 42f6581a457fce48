use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

use super::{Save, SaveError, open, seal};
use crate::games::{
    animals::{
        Answer, FlatNode, Import, MAX_FILE_BYTES, Messages, Problem, Round, Text, Tree, file_text,
    },
    history::History,
};

pub const MAX_LINK_CHARS: usize = 8_000;

/// A tree as it is stored, exported, and saved by the console. Its undo is not stored.
#[derive(Clone, Debug)]
pub struct NamedTree {
    pub name: String,
    pub history: History<Tree>,
}

#[derive(Serialize, Deserialize)]
struct StoredTree<'a> {
    name: String,
    nodes: Vec<FlatNode<'a>>,
}

impl NamedTree {
    pub const KEY_PREFIX: &str = "parlour.animals.tree.";

    pub fn key(id: u32) -> String {
        format!("{}{id}", Self::KEY_PREFIX)
    }

    pub fn new(name: &str, tree: Tree) -> Self {
        Self { name: name.into(), history: History::new(tree) }
    }

    pub fn tree(&self) -> &Tree {
        self.history.now()
    }

    /// The starter zoo. Its questions and answers are model-labelled.
    pub fn zoo() -> Result<Self, Problem> {
        Self::from_file(include_str!("../../public/zoo.json"))
    }

    /// Like [`Save::read`], with a refusal that can be put in the player's language.
    pub fn from_file(text: &str) -> Result<Self, Problem> {
        if text.len() > MAX_FILE_BYTES {
            return Err(Problem::file_too_large());
        }
        Self::from_stored(&open("animals-tree", text).map_err(|error| match error {
            SaveError::Damaged(cause) => Problem::new("error.damaged", &[&cause]),
            SaveError::Newer(version) => Problem::new("error.newer", &[&version]),
        })?)
    }

    fn from_stored(stored: &StoredTree) -> Result<Self, Problem> {
        Ok(Self::new(&Text::new(&stored.name)?, Tree::from_flat(&stored.nodes)?))
    }

    /// An exported tree, or else a spreadsheet, whose tree gets the `name`.
    pub fn import(
        text: &str,
        name: &str,
        messages: &Messages,
    ) -> Result<(Self, Vec<Problem>), Problem> {
        if text.trim_start_matches('\u{feff}').trim_start().starts_with('{') {
            return Ok((Self::from_file(text)?, Vec::new()));
        }
        let Import { tree, omissions } = Import::from_sheet(text, messages)?;
        Ok((Self::new(name, tree), omissions))
    }

    pub fn write_link(&self) -> Result<String, Problem> {
        let link = URL_SAFE_NO_PAD.encode(self.write());
        (link.len() <= MAX_LINK_CHARS).then_some(link).ok_or(Problem::new("error.link.size", &[]))
    }

    pub fn read_link(link: &str) -> Result<Self, Problem> {
        let mangled = Problem::new("error.link", &[]);
        let bytes = URL_SAFE_NO_PAD.decode(link).ok().filter(|_| link.len() <= MAX_LINK_CHARS);
        match bytes.and_then(|bytes| file_text(bytes).ok()).map(|text| Self::from_file(&text)) {
            Some(Err(problem)) if problem.key() != "error.damaged" => Err(problem),
            read => read.and_then(Result::ok).ok_or(mangled),
        }
    }
}

impl Save for NamedTree {
    fn write(&self) -> String {
        let name = Text::new(&self.name).map_or_else(|_| "?".into(), |name| name.to_string());
        seal("animals-tree", &StoredTree { name, nodes: self.tree().flatten() })
    }

    fn read(text: &str) -> Result<Self, SaveError> {
        Self::from_stored(&open("animals-tree", text)?).map_err(SaveError::damaged)
    }

    fn summary(&self) -> String {
        let count = Messages::default().count(self.tree().animal_count());
        format!("Animals: “{}”, with {count}", self.name)
    }
}

/// Which tree is open, and the round under way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Desk {
    pub tree: u32,
    pub round: Round,
}

#[derive(Serialize, Deserialize)]
struct StoredDesk {
    tree: u32,
    answers: String,
}

impl Desk {
    pub const KEY: &str = "parlour.animals";
}

impl Save for Desk {
    /// Two tabs share their animals, but each plays its own round.
    const FOLLOWS_OTHER_TABS: bool = false;

    fn write(&self) -> String {
        let answers = self.round.answers().iter().map(|&answer| ['y', 'n'][answer as usize]);
        seal("animals-round", &StoredDesk { tree: self.tree, answers: answers.collect() })
    }

    fn read(text: &str) -> Result<Self, SaveError> {
        let StoredDesk { tree, answers } = open("animals-round", text)?;
        let answers = answers.chars().map(|letter| Some(Answer::BOTH["yn".find(letter)?]));
        let answers = answers.collect::<Option<Vec<Answer>>>();
        let answers = answers.ok_or_else(|| SaveError::damaged("an answer is not y or n"))?;
        Ok(Self { tree, round: Round::new(answers) })
    }

    fn summary(&self) -> String {
        "Animals: the round under way".into()
    }
}

/// The player's choice of words: a bundled language, or a file of their own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    pub language: String,
    pub file: Option<String>,
}

impl Words {
    pub const KEY: &str = "parlour.animals.words";
    /// Each bundled language's code and its name for itself.
    pub const LANGUAGES: [(&str, &str); 2] = [("en", "English"), ("es", "Español")];

    pub fn messages(&self) -> Result<Messages, Problem> {
        match (&self.file, self.language.as_str()) {
            (Some(file), _) => Messages::parse(file),
            (None, "es") => Messages::parse(include_str!("../../public/animals.es.properties")),
            (None, _) => Ok(Messages::default()),
        }
    }
}

impl Save for Words {
    fn write(&self) -> String {
        seal("animals-words", self)
    }

    fn read(text: &str) -> Result<Self, SaveError> {
        let words: Self = open("animals-words", text)?;
        words.messages().map(|_| words).map_err(SaveError::damaged)
    }

    fn summary(&self) -> String {
        "Animals: the language".into()
    }
}
