//! The files of `parlour animals`.

use std::{
    cell::RefCell,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use parlour::{
    games::animals::{Choices, MAX_FILE_BYTES, Messages, Problem, Reading, Tree, file_text},
    midend::Save,
    saves::animals::{NamedTree, TreeSave},
};
use tempfile::NamedTempFile;

use crate::console::warn;

const MOST_LINKS: usize = 40;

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
    /// What the file held when we last read or wrote it.
    seen: RefCell<String>,
}

impl<'a> SaveFile<'a> {
    pub fn new(path: &'a Path, messages: &'a Messages) -> Self {
        Self { path, messages, seen: RefCell::default() }
    }

    fn about(&self, key: &str, path: &Path) -> String {
        self.messages.fill(key, &[&path.display()])
    }

    /// A pipe, a device or a folder is not ours to read to its end, move aside or replace.
    fn check_is_ordinary(&self) -> Result<()> {
        let is_special = fs::metadata(self.path).is_ok_and(|it| !it.is_file());
        ensure!(!is_special, self.about("error.special", self.path));
        Ok(())
    }

    /// The saved tree, or an empty one. A file that is not a tree is moved aside.
    pub fn load(&self) -> Result<NamedTree> {
        self.check_is_ordinary()?;
        if self.path.exists() {
            let text = read(self.path).with_context(|| self.about("error.read", self.path))?;
            match text.and_then(|text| Ok((NamedTree::from_file(&text)?, text))) {
                Ok((named, text)) => {
                    self.seen.replace(text);
                    return Ok(named);
                }
                Err(problem) => self.move_aside(&problem)?,
            }
        }
        Ok(NamedTree::new(self.messages.get("library.first"), Tree::default())
            .spoken_as(self.messages))
    }

    fn free_name(&self) -> PathBuf {
        let mut names = (1_u32..).map(|copy| {
            let mut name = self.path.as_os_str().to_owned();
            name.push(format!(".aside-{copy}"));
            PathBuf::from(name)
        });
        names.find(|path| !path.exists()).unwrap_or_default()
    }

    fn move_aside(&self, problem: &Problem) -> Result<()> {
        let aside = self.free_name();
        self.target()
            .and_then(|target| fs::rename(target, &aside))
            .with_context(|| self.about("error.save", &aside))?;
        let cause = problem.in_words(self.messages);
        warn(self.messages.fill("aside", &[&self.path.display(), &cause, &aside.display()]));
        Ok(())
    }

    /// Through a symbolic link, it is the file behind it that is written, though there is none yet.
    fn target(&self) -> io::Result<PathBuf> {
        let mut path = std::path::absolute(self.path)?;
        for _ in 0..MOST_LINKS {
            let Ok(next) = fs::read_link(&path) else { return Ok(path) };
            path = path.with_file_name("").join(next);
        }
        fs::canonicalize(path)
    }

    /// Takes in what another console has saved meanwhile. Then it writes a new file beside the
    /// save and renames it, so the save is never half written.
    pub fn save(&self, named: &mut NamedTree) -> Result<()> {
        let mut write = || -> Result<()> {
            self.check_is_ordinary()?;
            let target = self.target()?;
            let folder = target.parent().unwrap_or(&target);
            ensure!(folder.is_dir(), self.about("error.folder", folder));
            // The save itself is replaced, so the lock is on its folder. Windows has no such lock.
            let _turn = File::open(folder).and_then(|folder| folder.lock().map(|()| folder));
            let mut file = NamedTempFile::new_in(folder)?;
            if let Ok(old) = fs::metadata(&target) {
                ensure!(
                    !old.permissions().readonly(),
                    self.messages.get("error.readonly").to_owned()
                );
                file.as_file().set_permissions(old.permissions())?;
                self.take_in(read(&target)?, named)?;
            }
            let text = named.write();
            file.write_all(text.as_bytes())?;
            file.as_file().sync_all()?;
            file.persist(target)?;
            self.seen.replace(text);
            Ok(())
        };
        write().with_context(|| self.about("error.save", self.path))
    }

    fn take_in(&self, text: Result<String, Problem>, named: &mut NamedTree) -> Result<()> {
        if text.as_ref() == Ok(&self.seen.borrow()) {
            return Ok(());
        }
        let mut merged = TreeSave::new(named.clone());
        let rival = text.and_then(|text| NamedTree::from_file(&text));
        if !rival.is_ok_and(|rival| merged.absorb(TreeSave::new(rival))) {
            let aside = self.free_name();
            fs::copy(self.path, &aside)?;
            warn(self.messages.fill("rival", &[&self.path.display(), &aside.display()]));
        }
        named.clone_from(merged.now());
        Ok(())
    }

    /// Fills the save, which must not exist. Gives the tree, and what was chosen and left out.
    pub fn import(&self, source: &Path, choices: &Choices) -> Result<(NamedTree, Vec<Problem>)> {
        self.check_is_ordinary()?;
        ensure!(!self.path.exists(), self.about("error.exists", self.path));
        let (name, mut reading) = (self.messages.get("import.name"), Reading::default());
        let (mut named, lookalikes) = (read(source)
            .with_context(|| self.about("error.read", source))?)
        .and_then(|text| NamedTree::import(&text, name, choices, &mut reading, self.messages))
        .map_err(|problem| anyhow!(reading.explain(&problem, self.messages)))
        .with_context(|| self.about("error.read", source))?;
        if let Some(doubt) = &reading.doubt {
            let remedy = self.messages.get("doubt.names.remedy");
            return Err(anyhow!("{} {remedy}", doubt.in_words(self.messages))
                .context(self.about("error.read", source)));
        }
        self.save(&mut named)?;
        Ok((named, [reading.omissions, lookalikes, reading.remarks].concat()))
    }
}
