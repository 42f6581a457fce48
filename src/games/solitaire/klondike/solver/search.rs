//! The depth-first search itself.

use super::{
    hope::is_hopeless,
    position::{Position, Setup, Step},
    steps::{self, Ranked},
};
use crate::games::solitaire::solver::Seen;

/// A position on the way from the start.
struct Frame {
    at: Position,
    /// How many steps waited to be tried when it was reached.
    earlier_steps: usize,
    /// The step that is being tried from it.
    trying: Option<Step>,
}

pub struct Search {
    setup: Setup,
    seen: Seen,
    path: Vec<Frame>,
    waiting: Vec<Ranked>,
    /// Every position that a step has led to, though it was forced, hopeless or seen before.
    pub positions: u32,
}

impl Search {
    pub fn new(setup: Setup, start: Position) -> Self {
        let (seen, path, waiting) = (Seen::new(), Vec::new(), Vec::new());
        let mut search = Self { setup, seen, path, waiting, positions: 0 };
        search.enter(start);
        search
    }

    /// Goes on until so many positions have been visited in all. Says whether there is a win, if
    /// that is known by then.
    pub fn run_until(&mut self, positions: u32) -> Option<bool> {
        while let Some(frame) = self.path.last_mut() {
            let at = frame.at;
            // Each column is now in order, so the lowest card that is not home is always free.
            if at.face_down() == 0 && (self.setup.drawn == 1 || at.in_deck == 0) {
                return Some(true);
            }
            if self.positions >= positions {
                return None;
            }
            let has_more = self.waiting.len() > frame.earlier_steps;
            frame.trying = self.waiting.pop_if(|_| has_more).map(|(_, step)| step);
            match frame.trying {
                Some(step) => self.enter(at.after(&self.setup, step)),
                None => drop(self.path.pop()),
            }
        }
        Some(false)
    }

    /// The way to the position that the search has come to.
    pub fn steps(&self) -> Vec<Step> {
        self.path.iter().filter_map(|frame| frame.trying).collect()
    }

    fn enter(&mut self, at: Position) {
        self.positions += 1;
        if self.seen.insert(at.key(&self.setup), 0) && !is_hopeless(&self.setup, &at) {
            self.path.push(Frame { at, earlier_steps: self.waiting.len(), trying: None });
            steps::worth_trying(&self.setup, &at, &mut self.waiting);
        }
    }
}
