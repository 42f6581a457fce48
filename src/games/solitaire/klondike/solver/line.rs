//! Turns the search's steps into a win that a person might have played.

use super::{
    bits::{ALL, Cards, bit_of, each, twins},
    position::{Position, Setup, Step},
};
use crate::games::solitaire::{
    Grip, Move, Table, Variation,
    klondike::{COLUMNS, FOUNDATIONS, Klondike, WASTE},
};

/// `steps` lead to a position in which the cards can go home in order of rank.
pub fn moves(klondike: Klondike, table: &Table, mut steps: Vec<Step>) -> Vec<Move> {
    let (setup, mut at) = Setup::of(klondike, table);
    steps.extend(each(ALL).map(Step::Home));
    drop_needless(&setup, at, &mut steps);
    let mut line = Line { klondike, table: table.clone(), moves: Vec::new() };
    while !at.is_won() {
        match step_in_sight(&setup, at, &mut steps) {
            Some(step) => {
                line.take(step);
                at = at.after(&setup, step);
            }
            None => {
                line.play(klondike.deck_move(&line.table));
                at.draw(&setup);
            }
        }
    }
    line.moves
}

fn is_done(at: &Position, step: Step) -> bool {
    step.card() & if matches!(step, Step::Home(_)) { at.home } else { at.seated } != 0
}

fn wins(setup: &Setup, at: Position, steps: impl IntoIterator<Item = Step>) -> bool {
    let next = |at: Position, step: Step| {
        if is_done(&at, step) {
            Some(at)
        } else {
            at.allows(setup, step).then(|| at.after(setup, step))
        }
    };
    steps.into_iter().try_fold(at, next).is_some_and(|end| end.is_won())
}

/// Drops each step that the win can do without, alone or with the next step of the same card.
fn drop_needless(setup: &Setup, start: Position, steps: &mut Vec<Step>) {
    loop {
        let (count, mut at, mut n) = (steps.len(), start, 0);
        while let Some(&step) = steps.get(n) {
            let later = &steps[n + 1..];
            let again = later.iter().position(|other| other.card() == step.card());
            let without = |other: usize| later[..other].iter().chain(&later[other + 1..]).copied();
            if is_done(&at, step) || wins(setup, at, later.iter().copied()) {
                steps.remove(n);
            } else if let Some(other) = again.filter(|&other| wins(setup, at, without(other))) {
                steps.remove(n + 1 + other);
                steps.remove(n);
            } else {
                (at, n) = (at.after(setup, step), n + 1);
            }
        }
        if steps.len() == count {
            return;
        }
    }
}

/// A step that needs no draw and keeps the win: the next of the plan, or one that is taken early.
fn step_in_sight(setup: &Setup, at: Position, plan: &mut Vec<Step>) -> Option<Step> {
    plan.drain(..plan.iter().take_while(|&&step| is_done(&at, step)).count());
    let shown = at.shown(setup);
    let (home, seat) = at.playable(shown);
    let to_seat: Cards =
        plan.iter().filter(|it| matches!(it, Step::Seat(_))).fold(0, |all, it| all | it.card());
    let early = (each(home & !to_seat).map(Step::Home))
        .chain(each(seat & (at.bases & to_seat | shown)).map(Step::Seat));
    let next = plan.first().copied().filter(|step| step.card() & at.in_deck & !shown == 0);
    let keeps_the_win = |&step: &Step| wins(setup, at.after(setup, step), plan.iter().copied());
    next.or_else(|| early.into_iter().find(keeps_the_win))
}

struct Line {
    klondike: Klondike,
    table: Table,
    moves: Vec<Move>,
}

impl Line {
    fn play(&mut self, mv: Move) {
        self.klondike.apply(&mut self.table, mv);
        self.moves.push(mv);
    }

    /// The card, with all that lie on it.
    fn grip_of(&self, card: Cards) -> Grip {
        let in_pile = |pile: usize| {
            let depth =
                self.table.pile(pile).cards().iter().rev().position(|&it| bit_of(it) == card)?;
            Some(Grip { pile, count: depth + 1 })
        };
        (WASTE..COLUMNS.end)
            .find_map(in_pile)
            .expect("a card that can be played is not in the deck")
    }

    fn take(&mut self, step: Step) {
        let grip = self.grip_of(step.card());
        let (grip, piles) = match step {
            Step::Seat(_) => (grip, COLUMNS),
            Step::Home(card) => {
                // What lies on it moves over to its twin.
                if grip.count > 1 {
                    let to = self.grip_of(twins(card)).pile;
                    self.play(Move::Shift { grip: Grip { count: grip.count - 1, ..grip }, to });
                }
                (Grip::top(grip.pile), FOUNDATIONS)
            }
        };
        let to = self.klondike.first_fit(&self.table, grip, piles);
        self.play(Move::Shift {
            grip,
            to: to.expect("the search and the rules allow the same moves"),
        });
    }
}
