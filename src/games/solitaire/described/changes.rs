//! Games of the player's own: a described solitaire with some rules changed. The changes are
//! written as in `columns=7,cells=2`, and that text is the id of the way of playing.

use std::sync::{Mutex, PoisonError};

use super::{Build, Description, Goal, MOST_CELLS, MOST_COLUMNS, Space, Stock, Tableau};
use crate::games::solitaire::{Variation, Way, Ways};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Columns,
    Cells,
    Suits,
    Build,
    Spaces,
    Draw,
    Passes,
    Wraps,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadChange {
    /// The game has no rule of this name to change.
    NoSuchRule(String),
    /// The rule takes only these values.
    NoSuchValue(Rule, &'static [&'static str]),
    Twice(Rule),
    TooFewCards {
        needed: usize,
        held: usize,
    },
}

const NUMBERS: [&str; 18] = [
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
    "17",
];
const FEWEST_COLUMNS: usize = 4;
const BUILDS: [Build; 3] = [Build::Alternate, Build::Suit, Build::Any];
const SPACES: [Space; 3] = [Space::Any, Space::King, Space::None];
const PASSES: [Option<u32>; 4] = [Some(1), Some(2), Some(3), None];
const SUITS: [u8; 3] = [1, 2, 4];
/// A game whose deck deals rows keeps so many in it.
const ROWS: usize = 5;

impl Rule {
    /// In the order of a way's id.
    pub const ALL: [Self; 8] = [
        Self::Columns,
        Self::Cells,
        Self::Suits,
        Self::Build,
        Self::Spaces,
        Self::Draw,
        Self::Passes,
        Self::Wraps,
    ];

    pub fn name(self) -> &'static str {
        ["columns", "cells", "suits", "build", "spaces", "draw", "passes", "wraps"][self as usize]
    }

    /// What it may be set to in this game. There are none if the game has no such rule.
    pub fn values(self, game: &Description) -> &'static [&'static str] {
        let draws = matches!(game.stock, Stock::Draw { .. });
        let chains = matches!(game.goal, Goal::Chain { .. });
        match self {
            Self::Columns if game.builds() => &NUMBERS[FEWEST_COLUMNS..=MOST_COLUMNS],
            Self::Columns if game.places().next().is_none() => &NUMBERS[FEWEST_COLUMNS..],
            Self::Cells if game.builds() => &NUMBERS[..=MOST_CELLS],
            Self::Suits if game.goal == Goal::WholeSuits => &["1", "2", "4"],
            Self::Build if game.builds() => &["alternate", "suit", "any"],
            Self::Spaces if game.builds() => &["any", "kings", "none"],
            Self::Draw if draws && game.goal != Goal::Pairs => &NUMBERS[1..=3],
            // A chain's waste takes the table's cards too, so it is never turned over.
            Self::Passes if draws && !chains => &["1", "2", "3", "unlimited"],
            Self::Wraps if game.goal != Goal::Pairs => &["no", "yes"],
            _ => &[],
        }
    }

    /// Which of its [`values`](Self::values) the game has.
    pub fn choice_in(self, game: &Description) -> usize {
        let choice = match (self, game.stock) {
            (Self::Columns, _) => game.piles().tableau.len().checked_sub(FEWEST_COLUMNS),
            (Self::Cells, _) => Some(game.cells),
            (Self::Suits, _) => SUITS.iter().position(|&it| it == game.suits),
            (Self::Build, _) => BUILDS.iter().position(|&it| it == game.build),
            (Self::Spaces, _) => SPACES.iter().position(|&it| it == game.space),
            (Self::Draw, _) => Some(game.drawn() - 1),
            (Self::Passes, Stock::Draw { passes, .. }) => {
                PASSES.iter().position(|&it| it == passes)
            }
            (Self::Passes, _) => None,
            (Self::Wraps, _) => Some(game.wraps.into()),
        };
        choice.unwrap_or(0)
    }
}

/// For each rule, which of its values is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices(pub [usize; Rule::ALL.len()]);

impl Choices {
    pub fn of(game: &Description) -> Self {
        Self(Rule::ALL.map(|rule| rule.choice_in(game)))
    }

    pub fn read(usual: &Description, changes: &str) -> Result<Self, BadChange> {
        let (mut choices, mut changed) = (Self::of(usual), [false; Rule::ALL.len()]);
        for change in changes.split(',').filter(|change| !change.trim().is_empty()) {
            let (name, value) = change.split_once('=').unwrap_or((change, ""));
            let is_meant = |rule: &Rule| rule.name().eq_ignore_ascii_case(name.trim());
            let rule =
                Rule::ALL.into_iter().find(is_meant).filter(|it| !it.values(usual).is_empty());
            let rule =
                rule.ok_or_else(|| BadChange::NoSuchRule(name.chars().take(20).collect()))?;
            if std::mem::replace(&mut changed[rule as usize], true) {
                return Err(BadChange::Twice(rule));
            }
            let values = rule.values(usual);
            let choice = values.iter().position(|it| it.eq_ignore_ascii_case(value.trim()));
            choices.0[rule as usize] = choice.ok_or(BadChange::NoSuchValue(rule, values))?;
        }
        Ok(choices)
    }

    /// The rules that differ from the usual ones, each with its value.
    pub fn changes(self, usual: &Description) -> impl Iterator<Item = (Rule, &'static str)> {
        let changed =
            Rule::ALL.into_iter().zip(self.0).filter(|&(rule, it)| it != rule.choice_in(usual));
        changed.filter_map(|(rule, choice)| Some((rule, *rule.values(usual).get(choice)?)))
    }

    pub fn write(self, usual: &Description) -> String {
        let changes = self.changes(usual).map(|(rule, value)| [rule.name(), value].join("="));
        changes.collect::<Vec<String>>().join(",")
    }

    /// The way of playing with these rules: one of the game's `ways`, if it has it.
    pub fn way(self, usual: &Description, ways: Ways) -> Result<&'static dyn Variation, BadChange> {
        // A game holds its rules for good, so each set of rules is made once and never freed.
        static MADE: Mutex<Vec<&'static Description>> = Mutex::new(Vec::new());

        let is_it = |game: &Description| {
            game.name == usual.name && !game.is_vegas && Self::of(game) == self
        };
        if let Some(&way) = ways.iter().find(|way| way.description().is_some_and(is_it)) {
            return Ok(way);
        }
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&game) = made.iter().find(|game| is_it(game)) {
            return Ok(game);
        }
        let game: &'static Description = Box::leak(Box::new(self.describe(usual)?));
        made.push(game);
        Ok(game)
    }

    fn describe(self, usual: &Description) -> Result<Description, BadChange> {
        let [columns, cells, suits, build, spaces, draw, passes, wraps] = self.0;
        let mut game = Description {
            cells,
            filled_cells: usual.filled_cells.min(cells),
            suits: SUITS[suits],
            build: BUILDS[build],
            space: SPACES[spaces],
            wraps: wraps == 1,
            is_own: true,
            is_graded: false,
            ..*usual
        };
        if let Stock::Draw { .. } = game.stock {
            game.stock = Stock::Draw { cards: draw + 1, passes: PASSES[passes] };
        }
        if let Tableau::Columns(heights) = usual.tableau {
            let columns = FEWEST_COLUMNS + columns;
            if columns != heights.len() || game.filled_cells != usual.filled_cells {
                game.tableau = Tableau::Columns(game.heights(heights, columns)?.leak());
            }
        }
        game.way = Way { id: self.write(usual).leak(), label: "" };
        Ok(game)
    }
}

impl Description {
    /// Where cards are drawn, the columns keep their pattern, and the deck has the rest. Elsewhere
    /// the cards are dealt round the columns.
    fn heights(&self, usual: &[usize], columns: usize) -> Result<Vec<usize>, BadChange> {
        let held = 4 * usize::from(self.decks) * usize::from(self.ranks);
        let beside = self.filled_cells + usize::from(matches!(self.goal, Goal::Chain { .. }));
        let round =
            |cards: usize| (0..columns).map(|column| (cards - column).div_ceil(columns)).collect();
        let heights: Vec<usize> = match self.stock {
            Stock::None => round(held - beside),
            Stock::Row => round(held - beside - ROWS * columns),
            Stock::Draw { .. } => {
                (0..columns).map(|it| usual[0] + it * (usual[1] - usual[0])).collect()
            }
        };
        let needed = beside + heights.iter().sum::<usize>();
        if needed > held { Err(BadChange::TooFewCards { needed, held }) } else { Ok(heights) }
    }
}
