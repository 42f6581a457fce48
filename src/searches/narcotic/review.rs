//! Looking back over the choices of a game.

use serde::{Deserialize, Serialize};

use super::{Position, Prospect};
use crate::{
    games::{
        history::History,
        solitaire::{
            Solitaire,
            narcotic::{Narcotic, past_choices},
        },
    },
    midend::thinking::{Search, Steps},
    saves::solitaire::Deal,
    searches::Outlook,
};

/// A review goes no further back. A game that is longer has been going round in circles.
const MOST_CHOICES: usize = 100;

/// Solves the positions after these numbers of moves, in turn, until `take` gives an answer. It is
/// given `None` after the last.
fn solve_each<T: 'static>(
    history: History<Solitaire>,
    positions: Vec<usize>,
    mut take: impl FnMut(Option<(usize, Prospect)>) -> Option<T> + 'static,
) -> Steps<T> {
    let mut searches =
        positions.into_iter().map(move |moves| (moves, Prospect::seek(&history.state_at(moves))));
    let mut current = searches.next();
    Box::new(move || {
        let Some((moves, step)) = &mut current else { return take(None) };
        let found = (*moves, step()?);
        current = searches.next();
        take(Some(found))
    })
}

fn choices_in(history: &History<Solitaire>) -> impl Iterator<Item = usize> {
    past_choices(Narcotic::of(history.now()), history).map(|(moves, _)| moves)
}

/// The number of moves that lead to the latest earlier choice from which the game can be won.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct LastHope(Position);

impl LastHope {
    pub fn of(deal: &Deal) -> Self {
        Self(Position::of(deal, deal.moves()))
    }
}

impl Search for LastHope {
    const NAME: &str = "narcotic-hope";
    type Answer = Option<usize>;

    fn begin(self) -> Option<Steps<Option<usize>>> {
        let history = self.0.read()?.history;
        let choices = choices_in(&history).collect();
        Some(solve_each(history, choices, |found| match found {
            Some((moves, prospect)) => prospect.pass().map(|_| Some(moves)),
            None => Some(None),
        }))
    }
}

/// Whether the pass on the table is proved lost, and if so, the latest choice that is not.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Setback(Position);

impl Setback {
    /// The question stays the same all through a pass.
    pub fn of(deal: &Deal) -> Self {
        let start = deal.play.history.landmarks().next_back().map_or(0, |(moves, _)| moves);
        Self(Position::of(deal, &deal.moves()[..start]))
    }
}

impl Search for Setback {
    const NAME: &str = "narcotic-setback";
    type Answer = Ruling;

    fn begin(self) -> Option<Steps<Ruling>> {
        let history = self.0.read()?.history;
        let now = history.cursor();
        let positions = [now].into_iter().chain(choices_in(&history)).collect();
        Some(solve_each(history, positions, move |found| match found {
            Some((_, prospect)) if prospect.outlook == Outlook::CannotBeWon => None,
            Some((moves, _)) if moves == now => Some(Ruling::PlayOn),
            Some((moves, _)) => Some(Ruling::BackTo(moves)),
            None => Some(Ruling::Hopeless),
        }))
    }
}

/// What the guide makes of a pass. Only what is proved lost is taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    PlayOn,
    /// To the choice that so many moves lead to.
    BackTo(usize),
    /// The deal was lost before any choice, as a numbered one may be.
    Hopeless,
}

/// A choice that was made while the game could be won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    /// The number of moves that lead to it.
    pub moves: usize,
    /// The best that could be done there.
    pub best: Prospect,
    /// The passes that it cost. `None` if no win is left after it.
    pub cost: Option<u32>,
}

/// Each choice of a game, those that wait to be redone included, in order.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Review(Position);

impl Review {
    pub fn of(deal: &Deal) -> Self {
        Self(Position::of(deal, deal.play.history.entries()))
    }
}

impl Search for Review {
    const NAME: &str = "narcotic-review";
    type Answer = Vec<Judged>;

    fn begin(self) -> Option<Steps<Vec<Judged>>> {
        let history = self.0.read()?.history;
        // All between two choices is forced, so a choice leaves what can be done at the next.
        let last_pass = history.landmarks().next_back()?.0;
        let positions = [last_pass].into_iter().chain(choices_in(&history).take(MOST_CHOICES));
        let positions = positions.collect();
        let (mut judged, mut left): (Vec<Judged>, Option<Option<u32>>) = (Vec::new(), None);
        Some(solve_each(history, positions, move |found| {
            let Some((moves, mut best)) = found else {
                return Some(judged.drain(..).rev().collect());
            };
            // A search that is not exact may find less than the player did.
            if let (Some(Some(later)), Outlook::Won(pass, _)) = (left, &mut best.outlook) {
                *pass = later.min(*pass);
            }
            if let (Some(later), Some(pass)) = (left.replace(best.pass()), best.pass()) {
                judged.push(Judged { moves, best, cost: later.map(|later| later - pass) });
            }
            None
        }))
    }
}
