use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

use crate::{
    games::{
        animals::{
            Choices, FlatNode, MAX_FILE_BYTES, Messages, Problem, Reading, Text, Tree, file_text,
            owl::{Correction, Knowledge, StoredAnimal},
        },
        history::{History, State},
    },
    midend::{
        Format, Save, SaveError, from_json, to_json, trail::pasted_link, vault::Backup, words::fill,
    },
};

const MAX_LANGUAGE: usize = 20;
const MAX_LINK_CHARS: usize = 8_000;

/// A tree as it is stored, exported, and saved by the console.
#[derive(Clone, Debug)]
pub struct NamedTree {
    pub name: String,
    /// The code of the language that it was taught in. Version 1 did not say.
    pub language: Option<String>,
    pub knowledge: Knowledge,
}

/// A tree that has been read, with a line for each animal that has no leaf of its own.
pub type Imported = (NamedTree, Vec<Problem>);

#[derive(Serialize, Deserialize)]
struct StoredTree<'a> {
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    nodes: Vec<FlatNode<'a>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    questions: Vec<Text>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    animals: Vec<StoredAnimal>,
}

impl NamedTree {
    pub const KEY_PREFIX: &str = "parlour.animals.tree.";

    pub fn key(id: u32) -> String {
        format!("{}{id}", Self::KEY_PREFIX)
    }

    pub fn new(name: &str, knowledge: impl Into<Knowledge>) -> Self {
        Self { name: name.into(), language: None, knowledge: knowledge.into() }
    }

    #[must_use]
    pub fn spoken_as(self, messages: &Messages) -> Self {
        Self {
            language: Some(messages.get("language").chars().take(MAX_LANGUAGE).collect()),
            ..self
        }
    }

    pub fn tree(&self) -> &Tree {
        self.knowledge.tree()
    }

    /// The zoo, from the text of `public/zoo.csv`. Its questions and facts are model-labelled.
    pub fn zoo(name: &str, table: &str) -> Result<Self, Problem> {
        let table = Reading::default().read(table, &Choices::default(), &Messages::default())?;
        Ok(Self::new(name, Knowledge::of_zoo(table)?))
    }

    /// The name in a saved tree, without building the tree.
    pub fn name_in(text: &str) -> Option<String> {
        #[derive(Deserialize)]
        struct Named {
            name: String,
        }
        from_json::<Named>(&Self::format().unseal(text).ok()?).ok().map(|named| named.name)
    }

    /// Like [`Save::read`], with a refusal in the words of the game's messages.
    pub fn from_file(text: &str) -> Result<Self, Problem> {
        if text.len() > MAX_FILE_BYTES {
            return Err(Problem::file_too_large());
        }
        let stored = Self::format().unseal(text).and_then(|data| from_json(&data));
        Self::from_stored(stored.map_err(|error| match error {
            _ if Backup::FORMAT.is_kind_of(text) => Problem::new("error.backup", &[]),
            SaveError::Damaged(cause) => Problem::new("error.damaged", &[&cause]),
            SaveError::Newer(version) => Problem::new("error.newer", &[&version]),
        })?)
    }

    fn from_stored(stored: StoredTree) -> Result<Self, Problem> {
        let knowledge =
            Knowledge::load(Tree::from_flat(&stored.nodes)?, stored.questions, stored.animals)?;
        let language = stored.language.filter(|code| code.chars().count() <= MAX_LANGUAGE);
        Ok(Self { language, ..Self::new(&Text::new(&stored.name)?, knowledge) })
    }

    /// An exported tree, a link to one, or else a spreadsheet, whose tree gets the `name`. What
    /// was made of a spreadsheet goes in `reading`, even if it is refused.
    pub fn import(
        text: &str,
        name: &str,
        choices: &Choices,
        reading: &mut Reading,
        messages: &Messages,
    ) -> Result<Imported, Problem> {
        let trimmed = text.trim_start_matches('\u{feff}').trim();
        if trimmed.starts_with('{') {
            return Ok((Self::from_file(text)?, Vec::new()));
        }
        if let Some(link) = pasted_link(trimmed, "#/animals/share/") {
            return Ok((Self::read_link(link)?, Vec::new()));
        }
        let (knowledge, lookalikes) =
            Knowledge::from_table(reading.read(text, choices, messages)?)?;
        // Messages that name no language may well be in the table's.
        let language = reading.language.filter(|_| !messages.missing().contains(&"language"));
        Ok((Self { language: language.map(Into::into), ..Self::new(name, knowledge) }, lookalikes))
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
    fn format() -> Format {
        // Version 1 had no facts beside the tree.
        Format { kind: "animals-tree", migrations: &[|data| Ok(data.into())] }
    }

    fn data(&self) -> String {
        let name = Text::new(&self.name).map_or_else(|_| "?".into(), |name| name.to_string());
        let (questions, animals) = self.knowledge.store();
        to_json(&StoredTree {
            name,
            language: self.language.clone(),
            nodes: self.tree().flatten(),
            questions,
            animals,
        })
    }

    fn from_data(data: &str) -> Result<Self, SaveError> {
        Self::from_stored(from_json(data)?).map_err(SaveError::damaged)
    }

    fn summary(&self) -> String {
        let NamedTree { name, knowledge, .. } = self;
        match knowledge.animal_count() {
            1 => fill("Animals: “{0}”, with 1 animal", &[name]),
            count => fill("Animals: “{0}”, with {1} animals", &[name, &count]),
        }
    }
}

/// Whatever can be done to a tree, and undone.
#[derive(Clone, Debug)]
pub enum Change {
    Correction(Correction),
    Rename(Text),
}

impl State for NamedTree {
    type Move = Change;
    type Refusal = Problem;

    fn play(&mut self, change: &Change) -> Result<(), Problem> {
        match change {
            Change::Correction(mend) => self.knowledge.play(mend)?,
            Change::Rename(name) => self.name = name.to_string(),
        }
        Ok(())
    }
}

/// A tree on the page. It is stored as it stands, so that its export is plain: its undo is not.
pub type TreeSave = History<NamedTree>;

impl Save for TreeSave {
    fn format() -> Format {
        NamedTree::format()
    }

    fn data(&self) -> String {
        self.now().data()
    }

    fn from_data(data: &str) -> Result<Self, SaveError> {
        NamedTree::from_data(data).map(Self::new)
    }

    fn summary(&self) -> String {
        self.now().summary()
    }

    fn name(&self) -> &str {
        &self.now().name
    }

    fn absorb(&mut self, rival: Self) -> bool {
        let mut merged = self.now().clone();
        let is_whole = merged.knowledge.absorb(&rival.now().knowledge);
        *self = Self::new(merged);
        is_whole
    }
}
