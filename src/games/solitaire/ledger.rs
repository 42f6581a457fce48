use serde::{Deserialize, Serialize};

use super::{Game, Record, Standing};

/// Older marks than these can no longer change: their games have left the shelf.
const MARKS_KEPT: usize = 32;
const SPENT_KEPT: usize = 2_000;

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
    /// The fastest win without help.
    pub best_ms: Option<u32>,
    /// Under Vegas scoring, the cards that have been paid for in all games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cards_paid: Option<u32>,
    marks: Vec<Mark>,
    /// The latest deals that were won, or played with help.
    spent: Vec<u32>,
}

impl Ledger {
    /// From a record alone, and the deal that it was last played on.
    pub fn of(record: Record, latest_deal: u32) -> Self {
        let open = record.is_unfinished().then_some(Mark::Open(latest_deal));
        let marks = [Mark::Wins(record.streak)].into_iter().chain(open).collect();
        Self { record, marks, ..Self::default() }
    }

    /// Whether a new game of this deal can only be won with help: the player knows it too well.
    pub fn is_spent(&self, deal: u32) -> bool {
        self.spent.contains(&deal)
    }

    /// Notes the game's deal as spent, if it is.
    pub fn remember(&mut self, game: &Game) {
        if (game.helped || game.standing == Standing::Won) && !self.is_spent(game.deal) {
            self.spent.push(game.deal);
            self.spent.drain(..self.spent.len().saturating_sub(SPENT_KEPT));
        }
    }

    /// Takes in the results from another tab or device. Games that both have counted cannot be told
    /// from the rest, so the counts are those of the one that has come further.
    pub fn join(&mut self, mut other: Self) {
        let progress = |it: &Self| (it.record.won, it.record.won_with_help, it.record.played);
        if progress(&other) > progress(self) {
            std::mem::swap(self, &mut other);
        }
        if other.record.played > self.record.played {
            // Vegas charges for each game played, so what they paid goes with the count.
            (self.record.played, self.cards_paid) = (other.record.played, other.cards_paid);
        }
        other.record.best.into_iter().for_each(|best| self.record.note_result(best));
        self.best_ms = self.best_ms.into_iter().chain(other.best_ms).min();
        other.spent.retain(|deal| !self.spent.contains(deal));
        other.spent.truncate(SPENT_KEPT.saturating_sub(self.spent.len()));
        self.spent.splice(..0, other.spent);
    }

    /// Of the games played, with help or without.
    pub fn percent_won(&self) -> Option<u64> {
        let Record { won, won_with_help, played, .. } = self.record;
        ((u64::from(won) + u64::from(won_with_help)) * 100).checked_div(played.into())
    }

    /// Counts a game after a move in it: once when it begins, and once when it is won.
    pub fn count(&mut self, game: &mut Game, elapsed_ms: Option<u32>) {
        // Another way to a win that is counted must not better its result.
        game.helped |= game.standing == Standing::Won;
        if game.standing == Standing::Fresh {
            game.standing = Standing::Begun;
            self.record.begin();
            self.marks.push(Mark::Open(game.deal));
        }
        if game.standing == Standing::Begun && game.history.now().is_won() {
            game.standing = Standing::Won;
            self.record.win(game.helped);
            let time = elapsed_ms.filter(|_| !game.helped);
            self.best_ms = self.best_ms.into_iter().chain(time).min();
            let won = Mark::Wins((!game.helped).into());
            match self.marks.iter_mut().rfind(|mark| **mark == Mark::Open(game.deal)) {
                Some(mark) => *mark = won,
                None => self.marks.push(won),
            }
        }
        self.remember(game);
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
