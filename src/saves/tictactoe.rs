use serde::{Deserialize, Serialize};

use crate::{
    games::tictactoe::{Contest, Seat, Series, Size},
    midend::{
        Format, GameSave, Playable, SaveError, from_json,
        vault::CRC_32,
        words::{fill, t},
    },
    present::tictactoe::seat_name,
};

pub const KEY: &str = "parlour.tictactoe";

pub type ContestSave = GameSave<Contest>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coaching {
    pub is_on: bool,
    /// The number of the contest that is played by sending links.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by_link: Option<u32>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct StoredContest {
    #[serde(default)]
    number: u32,
    seats: Vec<Seat>,
    side: usize,
    take_turns: bool,
    swapped: bool,
    earlier: Vec<u32>,
    moves: Vec<u32>,
    #[serde(default)]
    is_practice: bool,
}

/// Version 1 was one contest, with no number.
fn add_shelf(data: &str) -> Result<String, SaveError> {
    let contest = StoredContest { number: CRC_32.checksum(data.as_bytes()), ..from_json(data)? };
    Ok(ContestSave::data_of(&contest, &[], &Coaching::default()))
}

/// Whether a game has been begun and is not over.
fn is_in_mid_game(contest: &Contest) -> bool {
    contest.series.can_undo() && contest.series.board().outcome().is_none()
}

fn games_played(contest: &Contest) -> u64 {
    contest.tally().into_iter().map(u64::from).sum()
}

impl Playable for Contest {
    const FORMAT: Format = Format { kind: "tictactoe", migrations: &[add_shelf] };
    type Stored = StoredContest;
    type Extras = Coaching;

    fn store(&self) -> StoredContest {
        let series = &self.series;
        let moves = &series.game.entries()[..series.game.cursor()];
        StoredContest {
            number: self.number,
            seats: series.seats.to_vec(),
            side: series.board().size().side(),
            take_turns: series.take_turns,
            swapped: series.swapped,
            earlier: series.earlier.to_vec(),
            moves: moves.iter().map(|entry| entry.mv as u32).collect(),
            is_practice: self.is_practice,
        }
    }

    fn load(stored: &StoredContest) -> Result<Self, SaveError> {
        let impossible = || SaveError::damaged(t("its board, players or tally cannot be"));
        let size = Size::ALL.into_iter().find(|size| size.side() == stored.side);
        let (Some(size), [first, second], Ok(earlier)) =
            (size, &stored.seats[..], stored.earlier[..].try_into())
        else {
            return Err(impossible());
        };
        let start = Series::new([first.clone(), second.clone()], size, stored.take_turns);
        let mut series = Series { swapped: stored.swapped, earlier, ..start };
        for &square in &stored.moves {
            series.mark(square as usize).map_err(|_| impossible())?;
        }
        Ok(Self { number: stored.number, series, is_practice: stored.is_practice })
    }

    fn title(stored: &StoredContest) -> String {
        let Ok(contest) = Self::load(stored) else { return t("A damaged game").into() };
        let [first, second] = [0, 1].map(|seat| seat_name(&contest.series, seat));
        let ([wins, losses, _], moves) = (contest.tally(), stored.moves.len());
        fill("{0} {1}, {2} {3}, at move {4}", &[&first, &wins, &second, &losses, &moves])
    }

    fn summary(&self, _: &Coaching) -> String {
        let [first, second, draws] = self.tally();
        fill("Tic-tac-toe: {0} to {1}, with {2} drawn", &[&first, &second, &draws])
    }

    fn holds_work(&self) -> bool {
        is_in_mid_game(self) || games_played(self) > 0
    }

    fn resume(&self, _: &Coaching) -> Option<&'static str> {
        self.holds_work().then_some("tictactoe")
    }

    fn covers(newer: &StoredContest, older: &StoredContest) -> bool {
        let (Ok(new), Ok(old)) = (Self::load(newer), Self::load(older)) else { return false };
        let has_its_game = !is_in_mid_game(&old) || newer.moves.starts_with(&older.moves);
        new.number == old.number && games_played(&new) >= games_played(&old) && has_its_game
    }

    fn is_slight(shelved: &StoredContest, on_table: &StoredContest) -> bool {
        shelved.number == on_table.number
    }

    /// A game that comes back to its own contest finds the names and the tally as they are now.
    fn inherit(&mut self, other: &StoredContest) {
        let Ok(other) = Self::load(other) else { return };
        if other.number == self.number && games_played(&other) >= games_played(self) {
            self.is_practice |= self.series.board().outcome().is_some();
            self.series.earlier = other.tally();
            self.series.seats = other.series.seats;
        }
    }
}
