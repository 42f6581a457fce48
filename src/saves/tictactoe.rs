use serde::{Deserialize, Serialize};

use super::{Save, SaveError, open, seal};
use crate::games::tictactoe::{Seat, Series, Size};

pub const KEY: &str = "parlour.tictactoe";

#[derive(Serialize, Deserialize)]
struct Stored {
    seats: Vec<Seat>,
    side: usize,
    take_turns: bool,
    swapped: bool,
    earlier: Vec<u32>,
    moves: Vec<u32>,
}

impl Save for Series {
    fn write(&self) -> String {
        let moves = &self.game.entries()[..self.game.cursor()];
        let stored = Stored {
            seats: self.seats.to_vec(),
            side: self.board().size().side(),
            take_turns: self.take_turns,
            swapped: self.swapped,
            earlier: self.earlier.to_vec(),
            moves: moves.iter().map(|entry| entry.mv as u32).collect(),
        };
        seal("tictactoe", &stored)
    }

    fn read(text: &str) -> Result<Self, SaveError> {
        let stored: Stored = open("tictactoe", text)?;
        let size = Size::ALL.into_iter().find(|size| size.side() == stored.side);
        let (Some(size), Ok(seats), Ok(earlier)) =
            (size, stored.seats.try_into(), stored.earlier.try_into())
        else {
            return Err(SaveError::damaged("its board, players or tally cannot be"));
        };
        let start = Self::new(seats, size, stored.take_turns);
        let mut series = Self { swapped: stored.swapped, earlier, ..start };
        for square in stored.moves {
            series.mark(square as usize).map_err(SaveError::damaged)?;
        }
        Ok(series)
    }

    fn summary(&self) -> String {
        let [first, second, draws] = self.tally();
        format!("Tic-tac-toe: {first} to {second}, with {draws} drawn")
    }
}
