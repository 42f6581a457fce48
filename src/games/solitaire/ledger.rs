use serde::{Deserialize, Serialize};

use super::{Game, Record, Standing};

/// Older marks than these can no longer change: their games have left the shelf.
const MARKS_KEPT: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mark {
    /// A deal that is begun and not won.
    Open(u32),
    /// So many wins without help, and no open game between them.
    Wins(u32),
}

/// The results in one way of playing, where games may be finished in any order.
///
/// The streak counts back through the games in the order in which they were begun. A game that was
/// left unfinished breaks it, until it is won.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    pub record: Record,
    marks: Vec<Mark>,
}

impl Ledger {
    /// From a record alone, and the deal that it was last played on.
    pub fn of(record: Record, latest_deal: u32) -> Self {
        let open = record.is_unfinished().then_some(Mark::Open(latest_deal));
        Self { record, marks: [Mark::Wins(record.streak)].into_iter().chain(open).collect() }
    }

    /// Counts a game after a move in it: once when it begins, and once when it is won.
    pub fn count(&mut self, game: &mut Game) {
        if game.standing == Standing::Fresh {
            game.standing = Standing::Begun;
            self.record.begin();
            self.marks.push(Mark::Open(game.deal));
        }
        if game.standing == Standing::Begun && game.history.now().is_won() {
            game.standing = Standing::Won;
            self.record.win(game.helped);
            let won = Mark::Wins((!game.helped).into());
            match self.marks.iter_mut().rfind(|mark| **mark == Mark::Open(game.deal)) {
                Some(mark) => *mark = won,
                None => self.marks.push(won),
            }
        }
        self.marks.dedup_by(|later, earlier| match (*later, earlier) {
            (Mark::Wins(more), Mark::Wins(wins)) => {
                *wins = wins.saturating_add(more);
                true
            }
            _ => false,
        });
        self.marks.drain(..self.marks.len().saturating_sub(MARKS_KEPT));
        // The latest game is not lost just because it is under way.
        self.record.streak = match self.marks[..] {
            [.., Mark::Wins(wins)] | [.., Mark::Wins(wins), Mark::Open(_)] => wins,
            _ => 0,
        };
    }
}
