//! The ways to end a Narcotic pass, each with the deck that it makes. They carry no verdict.

use std::fmt::Write;

use crate::{
    games::{
        cards::{Card, Rank},
        history::State,
        solitaire::{
            DECK, Move, Solitaire, Table,
            narcotic::{Choice, Narcotic},
        },
    },
    midend::words::{fill, t},
    present::escape,
};

/// The four cards of one deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub ranks: Vec<Rank>,
    /// Whether every ending has this row here, so that it cannot tell them apart.
    pub is_common: bool,
}

impl Row {
    fn count(&self, rank: Rank) -> usize {
        self.ranks.iter().filter(|&&other| other == rank).count()
    }

    /// The most cards of one rank: 4 for a four, and 3 for a near-four.
    pub fn alike(&self) -> usize {
        self.ranks.iter().map(|&rank| self.count(rank)).max().unwrap_or(0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub moves: Vec<Move>,
    /// As in "Move 7 K".
    pub caption: String,
    /// As in "Move the seven (pile 4 to 1); leave the twos".
    pub words: String,
    /// In the order in which they will be dealt.
    pub rows: Vec<Row>,
}

/// The deck of a table that has just been gathered.
pub(super) fn rows_of(gathered: &Table) -> Vec<Row> {
    let ranks = |deal: &[Card]| deal.iter().rev().map(|card| card.rank()).collect();
    let deals = gathered.pile(DECK).cards().rchunks(4);
    deals.map(|deal| Row { ranks: ranks(deal), is_common: false }).collect()
}

/// There are none unless the player has a real choice.
pub fn endings(game: &Solitaire) -> Vec<Ending> {
    let narcotic = Narcotic::of(game);
    let choices = narcotic.choices(game.table());
    if choices.len() < 2 || game.check(Move::Gather).is_err() {
        return Vec::new();
    }
    let decks: Vec<Vec<Row>> = choices.iter().map(|choice| rows_of(&choice.gathered)).collect();
    let ending = |(Choice { moves, .. }, deck): (Choice, &Vec<Row>)| {
        let rows = deck.iter().enumerate().map(|(n, row)| Row {
            is_common: decks.iter().all(|other| other[n] == *row),
            ..row.clone()
        });
        Ending {
            caption: caption(game.clone(), &moves),
            words: narcotic.describe_choice_with(fill, game.table(), &moves),
            rows: rows.collect(),
            moves,
        }
    };
    choices.into_iter().zip(&decks).map(ending).collect()
}

fn caption(mut game: Solitaire, moves: &[Move]) -> String {
    let moved = moves.iter().filter_map(|mv| {
        let Move::Shift { grip, .. } = mv else { return None };
        let rank = game.table().pile(grip.pile).rank()?;
        game.play(mv).ok().map(|()| rank.index())
    });
    match moved.collect::<Vec<&str>>().join(" ") {
        moved if moved.is_empty() => t("Leave").into(),
        moved => fill("Move {0}", &[&moved]),
    }
}

impl Ending {
    pub fn markup(&self) -> String {
        let mut markup = format!("<small>{}</small>", escape(&self.caption));
        for row in &self.rows {
            let common = if row.is_common { " common" } else { "" };
            let _ = write!(markup, "<span class='alike-{}{common}'>", row.alike());
            for &rank in &row.ranks {
                let tag = if row.count(rank) >= 3 { "b" } else { "i" };
                let wide = if rank.index().len() > 1 { " class='wide'" } else { "" };
                let _ = write!(markup, "<{tag}{wide}>{}</{tag}>", rank.index());
            }
            markup.push_str("</span>");
        }
        markup
    }

    /// For a screen reader, which is given only the rows that tell this ending from the others.
    pub fn spoken(&self) -> String {
        let rows_with = |alike: usize| self.rows.iter().filter(|row| row.alike() == alike).count();
        let mut spoken =
            fill("{0}. Fours: {1}. Near-fours: {2}.", &[&self.words, &rows_with(4), &rows_with(3)]);
        for (row, number) in self.rows.iter().zip(1..).filter(|(row, _)| !row.is_common) {
            let names: Vec<&str> = row.ranks.iter().map(|rank| t(rank.name())).collect();
            let _ = write!(spoken, " {}", fill("Row {0}: {1}.", &[&number, &names.join(", ")]));
        }
        spoken
    }
}
