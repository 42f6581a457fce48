//! The ways to end a Narcotic pass, each with the deck that it makes. They hold only what a player
//! could see by dealing that deck out, and no verdict of the solver's.

use std::fmt::Write;

use super::captions::captions;
use crate::{
    games::{
        cards::{Card, Rank},
        history::History,
        solitaire::{
            DECK, Move, Solitaire, Table,
            narcotic::{Choice, Narcotic, Promise, Puzzle, same_ranks},
        },
    },
    midend::words::{fill, t},
};

/// The four cards of one deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub cards: Vec<Card>,
    /// Whether every ending has these ranks here, so that it cannot tell them apart.
    pub is_common: bool,
}

impl Row {
    pub fn ranks(&self) -> Vec<Rank> {
        self.cards.iter().map(|card| card.rank()).collect()
    }

    /// The rank that leaves the game, if all four have it.
    pub fn four(&self) -> Option<Rank> {
        let first = self.cards.first()?.rank();
        self.cards.iter().all(|card| card.rank() == first).then_some(first)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub moves: Vec<Move>,
    /// The table after them.
    pub gathered: Table,
    /// In the order in which they will be dealt.
    pub rows: Vec<Row>,
    /// The rank that it strands.
    pub trap: Option<Rank>,
    /// Whether an earlier pass began with this deck.
    pub is_repeat: bool,
    /// As in "Brings the sevens together".
    pub caption: String,
    /// As in "Move the seven (pile 4 to 1); leave the twos".
    pub words: String,
}

/// The deck of a table that has just been gathered.
pub(super) fn rows_of(gathered: &Table) -> Vec<Row> {
    let deals = gathered.pile(DECK).cards().rchunks(4);
    deals
        .map(|deal| Row { cards: deal.iter().rev().copied().collect(), is_common: false })
        .collect()
}

/// The most promising first, but for a puzzle's, where that would be a hint. There are none unless the
/// player has a real choice.
pub fn endings(history: &History<Solitaire>) -> Vec<Ending> {
    let (game, narcotic) = (history.now(), Narcotic::of(history.now()));
    let choices = narcotic.choices(game.table());
    if choices.len() < 2 || game.check(Move::Gather).is_err() {
        return Vec::new();
    }
    let decks: Vec<Vec<Row>> = choices.iter().map(|choice| rows_of(&choice.gathered)).collect();
    let (judge, is_puzzle) = (Promise::judge_in(history), game.rules::<Puzzle>().is_some());
    let mut ranked: Vec<(Promise, Ending)> = Vec::new();
    for (Choice { moves, gathered }, mut rows) in choices.into_iter().zip(decks.clone()) {
        for (number, row) in rows.iter_mut().enumerate() {
            row.is_common = decks.iter().all(|other| other[number].ranks() == row.ranks());
        }
        let promise = judge(&gathered);
        let ending = Ending {
            trap: narcotic.trapped_rank(&gathered),
            is_repeat: promise.times_seen > 0,
            caption: String::new(),
            words: narcotic.describe_choice_with(fill, game.table(), &moves),
            moves,
            gathered,
            rows,
        };
        let is_better = |other: &(Promise, Ending)| other.0 < promise;
        let place = if is_puzzle { ranked.len() } else { ranked.partition_point(is_better) };
        ranked.insert(place, (promise, ending));
    }
    let mut endings: Vec<Ending> = ranked.into_iter().map(|(_, ending)| ending).collect();
    for (index, caption) in captions(game, &endings).into_iter().enumerate() {
        endings[index].caption = caption;
    }
    endings
}

/// Which of the endings these moves make.
pub fn made_by(endings: &[Ending], game: &Solitaire, moves: &[Move]) -> Option<usize> {
    let gathered = Narcotic::of(game).gathered_by(game.table(), moves)?;
    endings.iter().position(|ending| same_ranks(&ending.gathered, &gathered))
}

impl Ending {
    /// For a screen reader, which is given only the rows that tell this ending from the others.
    pub fn spoken(&self) -> String {
        let mut spoken = format!("{}. {}.", self.caption, self.words);
        for (row, number) in self.rows.iter().zip(1..).filter(|(row, _)| !row.is_common) {
            let names: Vec<&str> = row.cards.iter().map(|card| t(card.rank().name())).collect();
            let _ = write!(spoken, " {}", fill("Row {0}: {1}.", &[&number, &names.join(", ")]));
        }
        spoken
    }
}
