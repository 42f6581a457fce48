use super::Series;
use crate::games::history::History;

/// A [`Series`] in which a finished game can be played again from any move, for practice.
#[derive(Clone, Debug, Default)]
pub struct Contest {
    /// Tells this tally from others between the same players.
    pub number: u32,
    pub series: Series,
    /// Whether the game on the board has been counted already, with its first result.
    pub is_practice: bool,
}

impl Contest {
    pub fn new(number: u32, series: Series) -> Self {
        Self { number, series, is_practice: false }
    }

    /// Wins of each seat, then draws.
    pub fn tally(&self) -> [u32; 3] {
        if self.is_practice { self.series.earlier } else { self.series.tally() }
    }

    /// Goes back to the position after so many moves. The game's result stands.
    pub fn practise_from(&mut self, moves: usize) {
        (self.series.earlier, self.is_practice) = (self.tally(), true);
        self.series.game.go_to(moves);
    }

    /// The same contest with an empty board. Turns change only after a game that was counted.
    #[must_use]
    pub fn with_next_game(&self) -> Self {
        let was_counted = self.is_practice || self.series.board().outcome().is_some();
        let series = Series {
            earlier: self.tally(),
            swapped: self.series.swapped ^ (self.series.take_turns && was_counted),
            game: History::new(self.series.game.state_at(0)),
            ..self.series.clone()
        };
        Self::new(self.number, series)
    }
}
