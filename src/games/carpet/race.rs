use std::cmp::Ordering;

use super::{Hunt, HuntSize, Place, Tap};

/// Two people hunt in one carpet. A find is a point, and a wrong tap costs one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub hunt: Hunt,
    /// Who made each of the hunt's finds: 0 or 1.
    pub finders: Vec<usize>,
    pub points: [i32; 2],
}

impl Race {
    pub fn new(seed: u32) -> Self {
        Self { hunt: Hunt::new(HuntSize::Small, seed), finders: Vec::new(), points: [0; 2] }
    }

    pub fn tap(&mut self, player: usize, square: Place) -> Tap {
        let tap = self.hunt.tap(square);
        match tap {
            Tap::Found(_) => {
                self.finders.push(player);
                self.points[player] += 1;
            }
            Tap::Wrong => self.points[player] -= 1,
            Tap::Idle => {}
        }
        tap
    }

    /// How it ended for a player, once all is found.
    pub fn outcome(&self, player: usize) -> Option<Ordering> {
        (self.hunt.still_hidden() == 0).then(|| self.points[player].cmp(&self.points[1 - player]))
    }
}
