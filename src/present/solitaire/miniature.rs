//! A deck of a Narcotic choice as small cards, a deal to a row, and its next pass played among them.
//!
//! The four columns are the four piles. A card that is stacked slides onto the one that it ends up
//! on, and a four fades away. `style/choice.css` plays it.

use std::fmt::Write;

use super::endings::Ending;
use crate::{
    games::{
        cards::Card,
        solitaire::{
            Move, Table, Variation,
            narcotic::{Narcotic, PILES},
        },
    },
    midend::words::{fill, t},
};

/// What becomes of a card that is stacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stacking {
    pub card: Card,
    /// The deal after which it last moves, from 0.
    pub deal: usize,
    /// The card that was dealt where it comes to lie, and how far above that it is.
    pub onto: Card,
    pub height: usize,
}

/// The forced part of the pass that an ending begins.
pub struct NextPass {
    pub stackings: Vec<Stacking>,
    narcotic: Narcotic,
    /// Once the deck is dealt out.
    end: Table,
}

impl NextPass {
    pub fn of(narcotic: Narcotic, ending: &Ending) -> Self {
        let (mut table, mut end) = (ending.gathered.clone(), ending.gathered.clone());
        let (mut deals, mut moved): (usize, Vec<(usize, usize)>) = (0, Vec::new());
        for mv in narcotic.play_out_pass(&mut end) {
            narcotic.apply(&mut table, mv);
            match mv {
                Move::Deal => deals += 1,
                Move::Shift { to, .. } => {
                    moved.extend(table.pile(to).top().map(|card| (card.index(), deals - 1)));
                }
                Move::Remove | Move::Gather => {}
            }
        }
        let mut stackings: Vec<Stacking> = Vec::new();
        for cards in PILES.map(|pile| end.pile(pile).cards()) {
            let mut base = 0;
            for (place, &card) in cards.iter().enumerate() {
                match moved.iter().rfind(|(index, _)| *index == card.index()) {
                    Some(&(_, deal)) => {
                        stackings.push(Stacking {
                            card,
                            deal,
                            onto: cards[base],
                            height: place - base,
                        });
                    }
                    None => base = place,
                }
            }
        }
        Self { stackings, narcotic, end }
    }

    /// How it ends, as far as can be seen.
    pub fn words(&self) -> String {
        let choices = self.narcotic.choices(&self.end);
        let is_trapped =
            choices.iter().all(|choice| self.narcotic.trapped_rank(&choice.gathered).is_some());
        match choices.len() {
            0 => t("Its next pass clears the table.").into(),
            _ if is_trapped => t("This is its next pass, which ends in a trap.").into(),
            1 => t("This is its next pass, which ends with no choice.").into(),
            decks => fill("This is its next pass, which ends in a choice of {0} decks.", &[&decks]),
        }
    }
}

/// The deck's cards. Each has its place as `--x` and `--y`, and where it goes as `--to-x` and `--to-y`.
pub fn markup(narcotic: Narcotic, ending: &Ending) -> String {
    let stackings = NextPass::of(narcotic, ending).stackings;
    let cards: Vec<Card> = ending.rows.iter().flat_map(|row| &row.cards).copied().collect();
    let mut markup = String::new();
    for (place, card) in cards.iter().enumerate() {
        let (x, y, row) = (place % 4, place / 4, &ending.rows[place / 4]);
        let mut style = format!("--x:{x};--y:{y}");
        let mut class = format!("suit-{}", card.suit() as u8);
        let stacking = stackings.iter().find(|it| it.card.index() == card.index());
        if let Some(Stacking { deal, onto, height, .. }) = stacking {
            let to = cards.iter().position(|it| it.index() == onto.index()).unwrap_or(place);
            let _ = write!(
                style,
                ";--to-x:{};--to-y:{};--deal:{deal};--height:{height}",
                to % 4,
                to / 4
            );
        }
        let marks = [
            (" red", card.suit().is_red()),
            (" wide", card.rank().index().len() > 1),
            (" stacked", stacking.is_some()),
            (" leaving", row.four().is_some()),
            (" trapped", ending.trap == Some(card.rank())),
            (" common", row.is_common),
        ];
        class.extend(marks.into_iter().filter(|&(_, is)| is).map(|(mark, _)| mark));
        let _ = write!(
            markup,
            "<i class='{class}' style='{style}'><b>{}</b>\
             <svg viewBox='-11 -11 22 22'><use href='#suit-{}'/></svg></i>",
            card.rank().index(),
            card.suit() as u8
        );
    }
    markup
}
