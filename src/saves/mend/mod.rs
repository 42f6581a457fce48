//! A Mend is stored as its recipe and its stitches.

mod letters;
mod record;

use letters::{read_marks, read_stitches, write_marks, write_stitches};
pub use record::{MendRecord, Rug};
use serde::{Deserialize, Serialize};

use crate::{
    games::{
        carpet::mend::{Grade, MendError, Mending, Puzzle, Recipe, Stitch, Twist, journey},
        history::{Entry, History, State},
    },
    midend::{
        Attempt, Day, Format, GameSave, Outcome, Playable, Progress, SaveError,
        challenge::Play,
        from_json,
        words::{fill, t},
    },
    present::{
        self,
        motif::Motif,
        today::{self, mend_grade},
    },
};

pub const KEY: &str = "parlour.mend";
const MAX_LINK_CHARS: usize = 8_000;

pub type MendSave = GameSave<Mend>;

pub struct Mend {
    pub recipe: Recipe,
    pub history: History<Mending>,
    /// The stitches that the player has pencilled in.
    pub marks: Vec<Stitch>,
    /// Over all attempts.
    pub hints: u32,
    /// `None` unless a clock has run from before its first stitch, and at every one since.
    pub elapsed_ms: Option<u32>,
    /// Whether it came with someone else's stitches, in a link.
    pub is_borrowed: bool,
    is_counted: bool,
}

impl Default for Mend {
    fn default() -> Self {
        Self::new(journey::CHAPTERS[0][0])
    }
}

impl Mend {
    pub fn new(recipe: Recipe) -> Self {
        let history = History::new(Mending::new(Puzzle::new(recipe)));
        Self {
            recipe,
            history,
            marks: Vec::new(),
            hints: 0,
            elapsed_ms: None,
            is_borrowed: false,
            is_counted: false,
        }
    }

    /// As in `easy/7`, or with its stitches, `easy/7/0R.1B5-`.
    pub fn write_link(&self, with_stitches: bool) -> String {
        let made = &self.history.entries()[..if with_stitches { self.history.cursor() } else { 0 }];
        format!("{}/{}", self.recipe, write_stitches(made)).trim_end_matches('/').into()
    }

    pub fn read_link(link: &str) -> Option<Self> {
        let link = Some(link).filter(|it| it.len() <= MAX_LINK_CHARS)?;
        let end = link.match_indices('/').nth(1).map_or(link.len(), |(at, _)| at);
        let stitches = link.get(end + 1..).unwrap_or_default();
        let mut game = Self::replay(Recipe::read(&link[..end])?, stitches, None)?;
        (game.is_borrowed, game.is_counted) =
            (game.history.can_undo(), game.history.now().is_mended());
        Some(game)
    }

    /// If it is the carpet of some day.
    pub fn attempt(&self) -> Option<Attempt> {
        let seed = self.recipe.seed;
        Day::from_number(seed)
            .filter(|&day| Recipe::plain(mend_grade(day), seed) == self.recipe)?;
        let outcome = self.history.now().is_mended().then_some(Outcome::Won(self.hints));
        let progress = Progress::of(!self.history.entries().is_empty(), outcome);
        Some(Attempt {
            id: seed,
            progress: if self.is_borrowed { Progress::Borrowed } else { progress },
            score: self.hints,
        })
    }

    pub fn finished_play(&self) -> Option<Play> {
        let stitches = write_stitches(&self.history.entries()[..self.history.cursor()]);
        (self.history.now().is_mended() && !self.is_borrowed).then(|| Play {
            help: self.hints,
            ..Play::new(today::MEND, self.write_link(false), stitches)
        })
    }

    pub fn rug(&self) -> Rug {
        Rug { recipe: self.recipe, motif: Motif::of(&self.history.now().puzzle, self.recipe.seed) }
    }

    /// Pencils a stitch in, or rubs it out.
    pub fn toggle_mark(&mut self, mark: Stitch) -> Result<(), MendError> {
        self.history.now().clone().play(&mark)?;
        match self.marks.iter().position(|&it| it == mark) {
            Some(index) => _ = self.marks.remove(index),
            None if mark.colour.is_none() => self.marks.retain(|it| it.square != mark.square),
            None => self.marks.push(mark),
        }
        Ok(())
    }

    pub fn can_be_timed(&self) -> bool {
        self.elapsed_ms.is_some() || self.history.entries().is_empty()
    }

    fn replay(recipe: Recipe, stitches: &str, cursor: Option<usize>) -> Option<Self> {
        let (fresh, entries) = (Self::new(recipe), read_stitches(stitches)?);
        let cursor = cursor.unwrap_or(entries.len());
        Some(Self {
            history: History::replay(fresh.history.now().clone(), entries, cursor).ok()?,
            ..fresh
        })
    }
}

impl MendSave {
    /// One step of undo. Going through the yarns on one square is one step too.
    pub fn stitch(&mut self, stitches: &[Stitch]) -> Result<(), MendError> {
        let history = &mut self.game.history;
        let last = history.entries()[..history.cursor()].last().filter(|entry| !entry.joined);
        let is_same_square =
            matches!((last, stitches), (Some(last), [only]) if last.mv.square == only.square);
        history.now().clone().play(stitches.first().ok_or(MendError::AlreadyThere)?)?;
        if is_same_square {
            history.undo();
        }
        // The wrong ones first, or a wrong swatch might pass through the solution and stop there.
        let is_right = |it: &&Stitch| it.colour == Some(history.now().puzzle.solution[it.square]);
        let (right, wrong): (Vec<Stitch>, Vec<Stitch>) = stitches.iter().partition(is_right);
        for (mv, n) in wrong.into_iter().chain(right).zip(0..) {
            history.push(Entry { mv, joined: n > 0 })?;
        }
        if history.now().is_mended() {
            self.count();
        }
        Ok(())
    }

    fn count(&mut self) {
        let Mend { recipe: Recipe { twist, grade, .. }, hints, elapsed_ms, is_borrowed, .. } =
            self.game;
        let is_new = !is_borrowed && self.extras.hang(self.game.rug());
        if std::mem::replace(&mut self.game.is_counted, true) {
            return;
        }
        let ([mended, unaided], is_unaided) = (self.extras.of(grade), hints == 0 && !is_borrowed);
        self.extras
            .raise(grade, [mended.saturating_add(1), unaided.saturating_add(is_unaided.into())]);
        if let Some(time) = elapsed_ms.filter(|_| is_new && is_unaided && twist == Twist::Plain) {
            self.extras.note_time(grade, time);
        }
    }

    /// A bare puzzle that is on the table or the shelf is resumed. Says whether one was shelved.
    pub fn open(&mut self, game: Mend) -> bool {
        let recipe = game.recipe;
        if game.history.can_undo() {
            self.start(game)
        } else {
            self.resume_or_start(game, |it| it.recipe == recipe && !it.is_borrowed)
        }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct StoredMend {
    recipe: Recipe,
    stitches: String,
    cursor: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    marks: String,
    hints: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    elapsed_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_borrowed: bool,
    is_counted: bool,
}

/// Version 1 had a grade and a seed for a recipe, and no rugs.
fn add_recipes(data: &str) -> Result<String, SaveError> {
    #[derive(Deserialize)]
    struct Game {
        grade: Grade,
        seed: u32,
        stitches: String,
        cursor: usize,
        hints: u32,
        #[serde(default)]
        is_borrowed: bool,
        is_counted: bool,
    }
    #[derive(Deserialize)]
    struct Data {
        game: Game,
        shelf: Vec<Game>,
        extras: MendRecord,
    }
    let renew = |Game { grade, seed, stitches, cursor, hints, is_borrowed, is_counted }: Game| {
        let (recipe, marks) = (Recipe::plain(grade, seed), String::new());
        StoredMend {
            recipe,
            stitches,
            cursor,
            marks,
            hints,
            elapsed_ms: None,
            is_borrowed,
            is_counted,
        }
    };
    let Data { game, shelf, extras } = from_json(data)?;
    let shelf: Vec<StoredMend> = shelf.into_iter().map(renew).collect();
    Ok(MendSave::data_of(&renew(game), &shelf, &extras))
}

impl Playable for Mend {
    const FORMAT: Format = Format { kind: "mend", migrations: &[add_recipes] };
    type Stored = StoredMend;
    type Extras = MendRecord;

    fn store(&self) -> StoredMend {
        let Self { recipe, hints, elapsed_ms, is_borrowed, is_counted, ref history, ref marks } =
            *self;
        let (stitches, cursor) = (write_stitches(history.entries()), history.cursor());
        StoredMend {
            recipe,
            stitches,
            cursor,
            marks: write_marks(marks),
            hints,
            elapsed_ms,
            is_borrowed,
            is_counted,
        }
    }

    fn load(stored: &StoredMend) -> Result<Self, SaveError> {
        let StoredMend { recipe, cursor, hints, elapsed_ms, is_borrowed, is_counted, .. } = *stored;
        let game =
            Self::replay(recipe, &stored.stitches, Some(cursor)).zip(read_marks(&stored.marks));
        let (game, marks) =
            game.ok_or_else(|| SaveError::damaged(t("its stitches cannot be made")))?;
        Ok(Self { marks, hints, elapsed_ms, is_borrowed, is_counted, ..game })
    }

    fn title(stored: &StoredMend) -> String {
        title(stored.recipe)
    }

    fn summary(&self, record: &MendRecord) -> String {
        let mended: u64 = Grade::ALL.into_iter().map(|grade| u64::from(record.of(grade)[0])).sum();
        fill("Mystery Carpet: Mend, with {0} mended", &[&mended])
    }

    fn holds_work(&self) -> bool {
        (self.history.can_undo() || !self.marks.is_empty()) && !self.history.now().is_mended()
    }

    fn resume(&self, _: &MendRecord) -> Option<&'static str> {
        self.holds_work().then_some("carpet/mend")
    }

    fn covers(newer: &StoredMend, older: &StoredMend) -> bool {
        newer.recipe == older.recipe
            && newer.is_borrowed <= older.is_borrowed
            && newer.stitches.starts_with(&older.stitches)
            && (newer.stitches != older.stitches || newer.marks.starts_with(&older.marks))
    }

    fn is_tried_in(&self, other: &StoredMend) -> bool {
        self.recipe == other.recipe
    }

    fn inherit(&mut self, other: &StoredMend) {
        if self.is_tried_in(other) && !other.is_borrowed {
            self.hints = self.hints.max(other.hints);
            self.is_counted |= other.is_counted;
            if self.can_be_timed() {
                self.elapsed_ms = self.elapsed_ms.max(other.elapsed_ms);
            }
        }
    }

    fn absorb_extras(ours: &mut MendRecord, theirs: MendRecord) {
        ours.join(theirs);
    }
}

pub fn title(recipe: Recipe) -> String {
    let sort = present::mend::sort(recipe.twist, recipe.grade);
    match (journey::place_of(recipe), Day::from_number(recipe.seed)) {
        (Some((chapter, place)), _) => format!("{} {}", present::mend::chapter(chapter), place + 1),
        (_, Some(day)) => fill("The carpet of {0} ({1})", &[&day.name(), &sort]),
        _ => fill("Carpet {0} ({1})", &[&recipe.seed, &sort]),
    }
}
