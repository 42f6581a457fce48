use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

use crate::{
    games::{
        animals::{
            Edit, FlatNode, Import, MAX_FILE_BYTES, Messages, Problem, Text, Tree, file_text,
        },
        history::{History, State},
    },
    midend::{Format, Migration, Save, SaveError, from_json, to_json, words::fill},
};

const MAX_LINK_CHARS: usize = 8_000;

/// A tree as it is stored, exported, and saved by the console.
#[derive(Clone, Debug)]
pub struct NamedTree {
    pub name: String,
    pub tree: Tree,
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
        Self { name: name.into(), tree }
    }

    /// The starter zoo. Its questions and answers are model-labelled.
    pub fn zoo() -> Result<Self, Problem> {
        Self::from_file(include_str!("../../../public/zoo.json"))
    }

    /// The name in a saved tree, without building the tree.
    pub fn name_in(text: &str) -> Option<String> {
        #[derive(Deserialize)]
        struct Named {
            name: String,
        }
        from_json::<Named>(&Self::data_in(text).ok()?).ok().map(|named| named.name)
    }

    /// Like [`Format::read`], with a refusal in the words of the game's messages.
    pub fn from_file(text: &str) -> Result<Self, Problem> {
        if text.len() > MAX_FILE_BYTES {
            return Err(Problem::file_too_large());
        }
        let stored = Self::data_in(text).and_then(|data| from_json(&data));
        Self::from_stored(&stored.map_err(|error| match error {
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

impl Format for NamedTree {
    const KIND: &str = "animals-tree";

    fn data(&self) -> String {
        let name = Text::new(&self.name).map_or_else(|_| "?".into(), |name| name.to_string());
        to_json(&StoredTree { name, nodes: self.tree.flatten() })
    }

    fn from_data(data: &str) -> Result<Self, SaveError> {
        Self::from_stored(&from_json(data)?).map_err(SaveError::damaged)
    }
}

/// Whatever can be done to a tree, and undone.
#[derive(Clone, Debug)]
pub enum Change {
    Edit(Edit),
    Rename(Text),
}

impl State for NamedTree {
    type Move = Change;
    type Refusal = Problem;

    fn play(&mut self, change: &Change) -> Result<(), Problem> {
        match change {
            Change::Edit(edit) => self.tree.play(edit)?,
            Change::Rename(name) => self.name = name.to_string(),
        }
        Ok(())
    }
}

/// A tree on the page. It is stored as it stands, so that its export is plain: its undo is not.
pub type TreeSave = History<NamedTree>;

impl Format for TreeSave {
    const KIND: &str = NamedTree::KIND;
    const MIGRATIONS: &[Migration] = NamedTree::MIGRATIONS;

    fn data(&self) -> String {
        self.now().data()
    }

    fn from_data(data: &str) -> Result<Self, SaveError> {
        NamedTree::from_data(data).map(Self::new)
    }
}

impl Save for TreeSave {
    fn summary(&self) -> String {
        let NamedTree { name, tree } = self.now();
        match tree.animal_count() {
            1 => fill("Animals: “{0}”, with 1 animal", &[name]),
            count => fill("Animals: “{0}”, with {1} animals", &[name, &count]),
        }
    }

    fn absorb(&mut self, rival: Self) -> bool {
        let mut merged = self.now().clone();
        let is_whole = merged.tree.graft(&rival.now().tree);
        *self = Self::new(merged);
        is_whole
    }
}
