//! A game of Ultimate is stored as its rival and its squares.

use serde::{Deserialize, Serialize};

use crate::{
    games::{
        history::{Entry, History},
        tictactoe::{
            Symbol,
            ultimate::{Misplay, Square, Strength, Ultimate},
        },
    },
    midend::{
        Format, GameSave, Line, Playable, SaveError,
        words::{fill, t},
    },
    present::ultimate::{Rival, rival_name},
};

pub const KEY: &str = "parlour.ultimate";

pub type UltimateSave = GameSave<Bout>;

pub struct Bout {
    /// Tells it from others, when it comes back in a link.
    pub number: u32,
    pub rival: Rival,
    pub history: History<Ultimate>,
    is_counted: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredBout {
    number: u32,
    rival: Rival,
    squares: Vec<u8>,
    is_counted: bool,
}

/// Against each level of computer: the games won, drawn and lost.
type Results = [[u32; 3]; Strength::ALL.len()];

impl Bout {
    pub fn new(number: u32, rival: Rival) -> Self {
        Self { number, rival, history: History::new(Ultimate::default()), is_counted: false }
    }

    pub fn squares(&self) -> Vec<u8> {
        self.history.entries()[..self.history.cursor()].iter().map(|it| it.mv.number()).collect()
    }

    pub fn computer_to_move(&self) -> Option<Strength> {
        let (Rival::Computer(strength), game) = (self.rival, self.history.now()) else {
            return None;
        };
        (game.turn() == Symbol::O && !game.is_over()).then_some(strength)
    }

    /// One undo takes back the computer's reply with the move that it answered.
    fn take(&mut self, square: Square) -> Result<(), Misplay> {
        let joined = self.computer_to_move().is_some();
        self.history.push(Entry { mv: square, joined })
    }
}

impl UltimateSave {
    /// A game is counted when it first ends, whatever is undone later.
    pub fn take(&mut self, square: Square) -> Result<(), Misplay> {
        self.game.take(square)?;
        let game = self.game.history.now();
        if let Rival::Computer(strength) = self.game.rival
            && game.is_over()
            && !std::mem::replace(&mut self.game.is_counted, true)
        {
            let count =
                &mut self.extras[strength as usize][game.winner().map_or(1, |it| 2 * it as usize)];
            *count = count.saturating_add(1);
        }
        Ok(())
    }

    pub fn record_lines(&self) -> Vec<Line> {
        let played =
            Strength::ALL.into_iter().zip(self.extras).filter(|(_, counts)| *counts != [0; 3]);
        let line = |(strength, [won, drawn, lost]): (Strength, [u32; 3])| {
            let title = fill("{0}: {1}", &[&t("Ultimate"), &rival_name(Rival::Computer(strength))]);
            (title, fill("won {0}, drawn {1}, lost {2}", &[&won, &drawn, &lost]))
        };
        played.map(line).collect()
    }
}

impl Playable for Bout {
    const FORMAT: Format = Format { kind: "ultimate", migrations: &[] };
    type Stored = StoredBout;
    type Extras = Results;

    fn store(&self) -> StoredBout {
        let Self { number, rival, is_counted, .. } = *self;
        StoredBout { number, rival, squares: self.squares(), is_counted }
    }

    fn load(stored: &StoredBout) -> Result<Self, SaveError> {
        let mut bout =
            Self { is_counted: stored.is_counted, ..Self::new(stored.number, stored.rival) };
        for (&square, count) in stored.squares.iter().zip(1_usize..) {
            let impossible = |_| SaveError::damaged(fill("move {0} cannot be made", &[&count]));
            bout.take(Square::numbered(square)).map_err(impossible)?;
        }
        Ok(bout)
    }

    fn title(stored: &StoredBout) -> String {
        fill(
            "{0} ({1}), at move {2}",
            &[&t("Ultimate"), &rival_name(stored.rival), &stored.squares.len()],
        )
    }

    fn summary(&self, _: &Results) -> String {
        Self::title(&self.store())
    }

    fn holds_work(&self) -> bool {
        self.history.can_undo() && !self.history.now().is_over()
    }

    fn resume(&self, _: &Results) -> Option<&'static str> {
        self.holds_work().then_some("ultimate")
    }

    fn covers(newer: &StoredBout, older: &StoredBout) -> bool {
        newer.number == older.number && newer.squares.starts_with(&older.squares)
    }

    fn absorb_extras(ours: &mut Results, theirs: Results) {
        let counts = ours.as_flattened_mut().iter_mut().zip(theirs.as_flattened());
        counts.for_each(|(ours, &theirs)| *ours = theirs.max(*ours));
    }
}
