//! A Mend is stored as its grade, its seed and its stitches.

use serde::{Deserialize, Serialize};

use crate::{
    games::{
        carpet::{
            Colour,
            mend::{Grade, MendError, Mending, Puzzle, Stitch, YARNS},
        },
        history::{Entry, History, State},
    },
    midend::{
        Attempt, Day, Format, GameSave, Outcome, Playable, Progress, SaveError,
        challenge::Play,
        words::{fill, t},
    },
    present::{
        self,
        today::{self, mend_grade},
    },
};

pub const KEY: &str = "parlour.mend";
const LESSON_SEED: u32 = 1;
const MAX_LINK_CHARS: usize = 8_000;

pub type MendSave = GameSave<Mend>;

pub struct Mend {
    pub grade: Grade,
    pub seed: u32,
    pub history: History<Mending>,
    /// Over all attempts.
    pub hints: u32,
    /// Whether it came with someone else's stitches, in a link.
    pub is_borrowed: bool,
    is_counted: bool,
}

/// For each grade, the carpets mended, and those of them mended with no hint.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MendRecord {
    mended: Vec<u32>,
    unaided: Vec<u32>,
}

impl MendRecord {
    pub fn of(&self, grade: Grade) -> [u32; 2] {
        [&self.mended, &self.unaided].map(|counts| counts.get(grade as usize).copied().unwrap_or(0))
    }

    fn raise(&mut self, grade: Grade, to: [u32; 2]) {
        for (counts, to) in [&mut self.mended, &mut self.unaided].into_iter().zip(to) {
            counts.resize(Grade::ALL.len(), 0);
            counts[grade as usize] = counts[grade as usize].max(to);
        }
    }
}

impl Default for Mend {
    fn default() -> Self {
        Self::new(Grade::Lesson, LESSON_SEED)
    }
}

impl Mend {
    pub fn new(grade: Grade, seed: u32) -> Self {
        let history = History::new(Mending::new(Puzzle::new(grade, seed)));
        Self { grade, seed, history, hints: 0, is_borrowed: false, is_counted: false }
    }

    /// As in `easy/7`, or with its stitches, `easy/7/0R.1B5-`.
    pub fn write_link(&self, with_stitches: bool) -> String {
        let made = &self.history.entries()[..if with_stitches { self.history.cursor() } else { 0 }];
        format!("{}/{}/{}", self.grade.id(), self.seed, write_stitches(made))
            .trim_end_matches('/')
            .into()
    }

    pub fn read_link(link: &str) -> Option<Self> {
        let mut parts = Some(link).filter(|it| it.len() <= MAX_LINK_CHARS)?.splitn(3, '/');
        let (id, seed) = (parts.next()?, parts.next()?.parse().ok()?);
        let grade = Grade::ALL.into_iter().find(|grade| grade.id() == id)?;
        let mut game = Self::replay(grade, seed, parts.next().unwrap_or_default(), None)?;
        (game.is_borrowed, game.is_counted) =
            (game.history.can_undo(), game.history.now().is_mended());
        Some(game)
    }

    /// If it is the carpet of some day.
    pub fn attempt(&self) -> Option<Attempt> {
        Day::from_number(self.seed).filter(|&day| mend_grade(day) == self.grade)?;
        let outcome = self.history.now().is_mended().then_some(Outcome::Won(self.hints));
        let progress = Progress::of(!self.history.entries().is_empty(), outcome);
        Some(Attempt {
            id: self.seed,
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

    fn replay(grade: Grade, seed: u32, stitches: &str, cursor: Option<usize>) -> Option<Self> {
        let (fresh, entries) = (Self::new(grade, seed), read_stitches(stitches)?);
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
        let Mend { history, grade, hints, is_borrowed, is_counted, .. } = &mut self.game;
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
        if history.now().is_mended() && !std::mem::replace(is_counted, true) {
            let [mended, unaided] = self.extras.of(*grade);
            self.extras.raise(
                *grade,
                [
                    mended.saturating_add(1),
                    unaided.saturating_add((*hints == 0 && !*is_borrowed).into()),
                ],
            );
        }
        Ok(())
    }

    /// A bare puzzle that is on the table or the shelf is resumed. Says whether one was shelved.
    pub fn open(&mut self, game: Mend) -> bool {
        let (grade, seed) = (game.grade, game.seed);
        if game.history.can_undo() {
            self.start(game)
        } else {
            self.resume_or_start(game, |it| {
                (it.grade, it.seed, it.is_borrowed) == (grade, seed, false)
            })
        }
    }
}

/// A square in base 36, then a yarn's letter or `-`. A dot joins a stitch to the one before.
fn write_stitches(entries: &[Entry<Stitch>]) -> String {
    let letters = entries.iter().flat_map(|Entry { mv, joined }| {
        [
            joined.then_some('.'),
            char::from_digit(mv.square as u32, 36),
            Some(mv.colour.map_or('-', Colour::letter)),
        ]
    });
    letters.flatten().collect()
}

fn read_stitches(text: &str) -> Option<Vec<Entry<Stitch>>> {
    let (mut letters, mut entries) = (text.chars().peekable(), Vec::<Entry<Stitch>>::new());
    while letters.peek().is_some() {
        let joined = letters.next_if_eq(&'.').is_some();
        let square = letters.next()?.to_digit(36)? as usize;
        let colour = match letters.next()? {
            '-' => None,
            letter => Some(Colour::from_letter(letter).filter(|it| YARNS.contains(it))?),
        };
        entries.push(Entry { mv: Stitch { square, colour }, joined });
    }
    Some(entries)
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct StoredMend {
    grade: Grade,
    seed: u32,
    stitches: String,
    cursor: usize,
    hints: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_borrowed: bool,
    is_counted: bool,
}

impl Playable for Mend {
    const FORMAT: Format = Format { kind: "mend", migrations: &[] };
    type Stored = StoredMend;
    type Extras = MendRecord;

    fn store(&self) -> StoredMend {
        let Self { grade, seed, hints, is_borrowed, is_counted, ref history } = *self;
        StoredMend {
            grade,
            seed,
            stitches: write_stitches(history.entries()),
            cursor: history.cursor(),
            hints,
            is_borrowed,
            is_counted,
        }
    }

    fn load(stored: &StoredMend) -> Result<Self, SaveError> {
        let StoredMend { grade, seed, ref stitches, cursor, hints, is_borrowed, is_counted } =
            *stored;
        let game = Self::replay(grade, seed, stitches, Some(cursor));
        let game = game.ok_or_else(|| SaveError::damaged(t("its stitches cannot be made")))?;
        Ok(Self { hints, is_borrowed, is_counted, ..game })
    }

    fn title(stored: &StoredMend) -> String {
        let grade = present::mend::grade(stored.grade);
        match Day::from_number(stored.seed) {
            Some(day) => fill("The carpet of {0} ({1})", &[&day.name(), &grade]),
            None => fill("Carpet {0} ({1})", &[&stored.seed, &grade]),
        }
    }

    fn summary(&self, record: &MendRecord) -> String {
        let mended: u64 = Grade::ALL.into_iter().map(|grade| u64::from(record.of(grade)[0])).sum();
        fill("Mystery Carpet: Mend, with {0} mended", &[&mended])
    }

    fn holds_work(&self) -> bool {
        self.history.can_undo() && !self.history.now().is_mended()
    }

    fn resume(&self, _: &MendRecord) -> Option<&'static str> {
        self.holds_work().then_some("carpet/mend")
    }

    fn covers(newer: &StoredMend, older: &StoredMend) -> bool {
        (newer.grade, newer.seed) == (older.grade, older.seed)
            && newer.is_borrowed <= older.is_borrowed
            && newer.stitches.starts_with(&older.stitches)
    }

    fn inherit(&mut self, other: &StoredMend) {
        if (self.grade, self.seed) == (other.grade, other.seed) && !other.is_borrowed {
            self.hints = self.hints.max(other.hints);
            self.is_counted |= other.is_counted;
        }
    }

    fn absorb_extras(ours: &mut MendRecord, theirs: MendRecord) {
        Grade::ALL.into_iter().for_each(|grade| ours.raise(grade, theirs.of(grade)));
    }
}
