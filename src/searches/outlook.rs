use serde::{Deserialize, Serialize};

use crate::{
    games::{
        history::State,
        solitaire::{Move, Solitaire, described::Stock},
    },
    saves::solitaire::{entries_of, read_moves, write_moves},
};

/// What can become of a solitaire.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outlook {
    /// The pass in which it is won, and the moves as in a link.
    Won(u32, String),
    CannotBeWon,
    Undecided,
}

impl Outlook {
    pub fn won(pass: u32, moves: &[Move]) -> Self {
        Self::Won(pass, write_moves(&entries_of(moves)))
    }

    pub fn moves(&self) -> Vec<Move> {
        let Self::Won(_, moves) = self else { return Vec::new() };
        read_moves(moves).unwrap_or_default().into_iter().map(|entry| entry.mv).collect()
    }
}

/// The latest win that was found. Hints keep to it, as two wins from neighbouring positions could
/// send a player back and forth.
#[derive(Clone, Debug)]
pub struct KnownWin {
    pub from: Solitaire,
    pub outlook: Outlook,
}

impl KnownWin {
    /// The rest of it, if it leads through this position.
    pub fn rest(&self, game: &Solitaire) -> Option<Outlook> {
        let Outlook::Won(pass, _) = self.outlook else { return None };
        let line = KnownLine { from: self.from.clone(), moves: self.outlook.moves() };
        line.rest(game).map(|moves| Outlook::won(pass, moves))
    }
}

/// Moves from a position.
#[derive(Clone, Debug)]
pub struct KnownLine {
    pub from: Solitaire,
    pub moves: Vec<Move>,
}

impl KnownLine {
    /// Those that are still to be made, if they lead through this position.
    pub fn rest(&self, game: &Solitaire) -> Option<&[Move]> {
        let stock = game.variation().description().map(|it| it.stock);
        let minds_passes = matches!(stock, Some(Stock::Draw { passes: Some(_), .. }));
        let mut at =
            Some(self.from.clone()).filter(|it| it.variation().way() == game.variation().way())?;
        for (made, mv) in self.moves.iter().enumerate() {
            let is_in_time = !minds_passes || game.table().pass() <= at.table().pass();
            if is_in_time && at.table().piles() == game.table().piles() {
                return Some(&self.moves[made..]);
            }
            at.play(mv).ok()?;
        }
        None
    }
}
