use serde::{Deserialize, Serialize};

use super::{Carpet, Dimensions, Pattern, Place};
use crate::games::dice::Dice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HuntSize {
    #[default]
    Small,
    Medium,
    Large,
}

impl HuntSize {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    pub fn side(self) -> usize {
        [7, 10, 13][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Small", "Medium", "Large"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Found(Place),
    /// A square of a match that is already found, or any once the hunt is over. It costs nothing.
    Idle,
    Wrong,
}

/// Find every place where a pattern hides. The clock belongs to the view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt {
    carpet: Carpet,
    pattern: Pattern,
    hidden: Vec<Place>,
    found: Vec<Place>,
    wrong: u32,
}

impl Hunt {
    pub const PENALTY_SECONDS: u32 = 5;

    /// The same size and seed give the same hunt everywhere.
    pub fn new(size: HuntSize, seed: u32) -> Self {
        let mut dice = Dice::new(seed);
        let mut carpet = Carpet::seeded(Dimensions::square(size.side()), dice.below(u32::MAX));
        let pattern = Pattern::from_number(dice.below(Pattern::COUNT as u32) as usize);
        // A random carpet this small seldom holds a pattern, so copies are woven in. One may
        // spoil another, but the last is always whole.
        for _ in 0..3 + 2 * size as u32 + dice.below(2) {
            let [x, y] = [(); 2].map(|()| dice.below(size.side() as u32 - 1) as usize);
            for (corner, &colour) in pattern.0.iter().enumerate() {
                carpet.paint(Place { x: x + corner % 2, y: y + corner / 2 }, colour);
            }
        }
        let hidden = carpet.find(pattern).collect();
        Self { carpet, pattern, hidden, found: Vec::new(), wrong: 0 }
    }

    pub fn carpet(&self) -> &Carpet {
        &self.carpet
    }

    pub fn pattern(&self) -> Pattern {
        self.pattern
    }

    pub fn found(&self) -> &[Place] {
        &self.found
    }

    pub fn still_hidden(&self) -> usize {
        self.hidden.len()
    }

    pub fn wrong_taps(&self) -> u32 {
        self.wrong
    }

    /// Any of a match's four squares finds it.
    pub fn tap(&mut self, square: Place) -> Tap {
        let covers = |corner: &Place| {
            square.x.wrapping_sub(corner.x) < 2 && square.y.wrapping_sub(corner.y) < 2
        };
        if let Some(index) = self.hidden.iter().position(covers) {
            let place = self.hidden.remove(index);
            self.found.push(place);
            Tap::Found(place)
        } else if self.hidden.is_empty() || self.found.iter().any(covers) {
            Tap::Idle
        } else {
            self.wrong += 1;
            Tap::Wrong
        }
    }
}
