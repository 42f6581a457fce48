//! A newcomer's first game of Narcotic: one short deal, which brings up one idea at a time.

use super::endings::rows_of;
use crate::{
    games::{
        history::{History, State},
        solitaire::{
            Game, Move, Solitaire, Variation,
            narcotic::{DeckSize, Narcotic},
        },
    },
    midend::words::t,
};

pub const WAY: Narcotic = Narcotic { size: DeckSize::Four, ..Narcotic::STANDARD };
/// It has one real choice, at which one ending makes a deck of fours and making every move does
/// not. Another is a trap. No random deal has so high a number.
pub const DEAL: u32 = 2_162_359;
pub const IDEAS: usize = 5;

pub fn is_lesson(game: &Game) -> bool {
    game.deal == DEAL && game.variation().way() == WAY.way()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Deal,
    Pair,
    Gather,
    Four,
    Choice,
}

impl Idea {
    fn of(game: &Solitaire) -> Self {
        match WAY.quick_move(game.table()) {
            Some(Move::Deal) => Self::Deal,
            Some(Move::Shift { .. }) => Self::Pair,
            Some(Move::Gather) => Self::Gather,
            Some(Move::Remove) => Self::Four,
            None => Self::Choice,
        }
    }

    /// Its title and its text.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Deal => (
                t("Deal"),
                t(
                    "Your aim is to clear all 16 cards. The four on show all differ, so deal four more.",
                ),
            ),
            Self::Pair => (
                t("Stack pairs"),
                t(
                    "When two piles show the same rank, the right-hand card goes onto the left. Then deal on.",
                ),
            ),
            Self::Gather => (
                t("Go round again"),
                t(
                    "Gather the piles into a new deck. What you stacked stays together, so fours build up.",
                ),
            ),
            Self::Four => (
                t("Four of a kind"),
                t("Four of a rank that are dealt together leave the game. That is how you score."),
            ),
            Self::Choice => (
                t("Your choice"),
                t(
                    "Choose your next deck. Each row is one deal. The red deck is a trap: take the gold one.",
                ),
            ),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The newest idea, and how many have come up.
    Learning(Idea, usize),
    /// The choice was well made.
    Clearing,
    /// It was not. These many moves lead back to it.
    Astray(usize),
}

pub fn stage(history: &History<Solitaire>) -> Stage {
    let (mut game, mut met) = (history.state_at(0), Vec::<Idea>::new());
    let mut moves = history.entries()[..history.cursor()].iter().zip(0..);
    let mut choice: Option<usize> = None;
    loop {
        let idea = Idea::of(&game);
        met.extend((!met.contains(&idea)).then_some(idea));
        let Some((entry, made)) = moves.next().filter(|(entry, _)| game.play(&entry.mv).is_ok())
        else {
            return Stage::Learning(met[met.len() - 1], met.len());
        };
        choice = choice.or((idea == Idea::Choice).then_some(made));
        if let Some(choice) = choice.filter(|_| entry.mv == Move::Gather) {
            let clears = rows_of(game.table()).iter().all(|row| row.four().is_some());
            return if clears { Stage::Clearing } else { Stage::Astray(choice) };
        }
    }
}
