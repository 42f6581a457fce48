//! The files of `parlour animals`.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use parlour::{
    games::animals::{MAX_FILE_BYTES, Messages, Problem, Tree, file_text},
    midend::Format,
    saves::animals::{Imported, NamedTree},
};
use tempfile::NamedTempFile;

use crate::console::warn;

/// Reads no further than it takes to know that a file is too large.
fn read(path: &Path) -> io::Result<Result<String, Problem>> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(file_text(bytes))
}

pub fn load_messages(named: Option<&Path>) -> Result<Messages> {
    let english = Messages::default();
    let beside = Some(Path::new("animals.properties")).filter(|path| path.exists());
    let Some(path) = named.or(beside) else { return Ok(english) };
    let messages = (read(path).map_err(anyhow::Error::from))
        .and_then(|text| Ok(Messages::parse(&text?)?))
        .map_err(|cause| anyhow!("{}: {cause}", path.display()))
        .with_context(|| english.get("error.properties").to_owned())?;
    if !messages.missing().is_empty() {
        warn(messages.fill("missing", &[&messages.missing().join(", ")]));
    }
    Ok(messages)
}

pub struct SaveFile<'a> {
    pub path: &'a Path,
    pub messages: &'a Messages,
}

impl SaveFile<'_> {
    fn about(&self, key: &str, path: &Path) -> String {
        self.messages.fill(key, &[&path.display()])
    }

    /// The saved tree, or an empty one. A file that is not a tree is moved aside.
    pub fn load(&self) -> Result<NamedTree> {
        if self.path.exists() {
            let text = read(self.path).with_context(|| self.about("error.read", self.path))?;
            match text.and_then(|text| NamedTree::from_file(&text)) {
                Ok(named) => return Ok(named),
                Err(problem) => self.move_aside(&problem)?,
            }
        }
        Ok(NamedTree::new(self.messages.get("library.first"), Tree::default()))
    }

    fn move_aside(&self, problem: &Problem) -> Result<()> {
        let mut names = (1_u32..).map(|copy| {
            let mut name = self.path.as_os_str().to_owned();
            name.push(format!(".aside-{copy}"));
            PathBuf::from(name)
        });
        let aside = names.find(|path| !path.exists()).unwrap_or_default();
        fs::rename(self.path, &aside).with_context(|| self.about("error.save", &aside))?;
        let cause = problem.in_words(self.messages);
        warn(self.messages.fill("aside", &[&self.path.display(), &cause, &aside.display()]));
        Ok(())
    }

    /// Writes a new file beside the save and renames it, so the save is never half written.
    pub fn save(&self, named: &NamedTree) -> Result<()> {
        let write = || -> io::Result<()> {
            // Through a symbolic link, it is the file behind it that is replaced.
            let target = fs::canonicalize(self.path).or_else(|_| std::path::absolute(self.path))?;
            let mut file = NamedTempFile::new_in(target.parent().unwrap_or(&target))?;
            if let Ok(old) = fs::metadata(&target) {
                file.as_file().set_permissions(old.permissions())?;
            }
            file.write_all(named.write().as_bytes())?;
            file.as_file().sync_all()?;
            file.persist(target)?;
            Ok(())
        };
        write().with_context(|| self.about("error.save", self.path))
    }

    /// Fills the save, which must not exist.
    pub fn import(&self, source: &Path) -> Result<Imported> {
        ensure!(!self.path.exists(), self.about("error.exists", self.path));
        let name = self.messages.get("import.name");
        let imported = (read(source).with_context(|| self.about("error.read", source))?)
            .and_then(|text| NamedTree::import(&text, name, self.messages))
            .map_err(|problem| anyhow!(problem.in_words(self.messages)))
            .with_context(|| self.about("error.read", source))?;
        self.save(&imported.named)?;
        Ok(imported)
    }
}
