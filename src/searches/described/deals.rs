//! Questions about many deals: the next that can be won, and how many can.

use serde::{Deserialize, Serialize};

use super::{SLICE, won_deals};
use crate::{
    games::solitaire::{
        Solitaire, Variation,
        described::Description,
        solver::{Effort, Fate, Grade, Solver},
    },
    midend::thinking::{Search, Steps},
    saves::solitaire::Family,
};

/// Easy deals of Klondike, drawing one, so that a newcomer need not wait even for the worker to start.
pub const FIRST_DEALS: [u32; 12] =
    [1000, 2000, 3000, 4003, 5000, 6000, 7000, 8000, 9002, 10000, 11002, 12000];

/// Laying a deal out takes as long as so many positions.
const LAYING_OUT: u32 = 500;

/// Solves one deal after another.
struct Deals {
    game: &'static Description,
    effort: Effort,
    next: u32,
    solver: Option<Solver>,
    positions: u32,
}

impl Deals {
    fn new(game: &str, way: &str, from: u32, effort: Effort) -> Option<Self> {
        let game = Family::with_id(game)?.way(way).ok()?.description()?;
        Some(Self { game, effort, next: from, solver: None, positions: 0 })
    }

    /// Works for a moment, and gives a deal with its fate if that was enough.
    fn step(&mut self) -> Option<(u32, Fate)> {
        let (game, deal) = (self.game, self.next);
        let solver = self.solver.get_or_insert_with(|| {
            Solver::new(game, &game.set_up(game.shuffled(deal)), self.effort)
        });
        let fate = solver.advance(SLICE)?;
        self.positions += LAYING_OUT + solver.positions();
        (self.solver, self.next) = (None, deal.wrapping_add(1));
        Some((deal, fate))
    }
}

/// The first deal from this number on that is shown to be winnable, and has the grade if the game
/// has grades. There is none if the rules are so harsh that the search gives up.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct GradedDeal {
    pub game: String,
    pub way: String,
    pub from: u32,
    pub grade: Option<Grade>,
    /// Whether a player is waiting, so that a slow game should take one of those that were won before.
    pub is_awaited: bool,
}

impl GradedDeal {
    const BUDGET: u32 = 5_000_000;
}

impl Search for GradedDeal {
    const NAME: &str = "solitaire-deal";
    type Answer = Option<u32>;

    fn begin(self) -> Option<Steps<Option<u32>>> {
        let mut deals = Deals::new(&self.game, &self.way, self.from, Effort::Dealing)?;
        let (game, grade) = (deals.game, self.grade.filter(|_| deals.game.is_graded));
        if let Some(deal) = won_deals::pick(game, self.from).filter(|_| self.is_awaited) {
            return Some(Box::new(move || Some(Some(deal))));
        }
        let has_grade = move |deal: u32| {
            grade.is_none_or(|it| it == Grade::of(game, Solitaire::deal(game, deal).table()))
        };
        Some(Box::new(move || match deals.step()? {
            (deal, Fate::Won(_)) if has_grade(deal) => Some(Some(deal)),
            _ => (deals.positions > Self::BUDGET).then_some(None),
        }))
    }
}

/// The fates of as many deals from this number on as a moment allows.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub game: String,
    pub way: String,
    pub from: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub deals: u32,
    pub won: u32,
    pub undecided: u32,
    /// A deal that was won.
    pub example: Option<u32>,
}

impl Sample {
    const BUDGET: u32 = 400_000;
    const MOST_DEALS: u32 = 25;
}

impl Search for Sample {
    const NAME: &str = "solitaire-sample";
    type Answer = Tally;

    fn begin(self) -> Option<Steps<Tally>> {
        let mut deals = Deals::new(&self.game, &self.way, self.from, Effort::Sample)?;
        let mut tally = Tally::default();
        Some(Box::new(move || {
            let (deal, fate) = deals.step()?;
            let example = matches!(fate, Fate::Won(_)).then_some(deal);
            let undecided = u32::from(fate == Fate::Undecided);
            tally.add(Tally { deals: 1, won: example.is_some().into(), undecided, example });
            (tally.deals == Self::MOST_DEALS || deals.positions >= Self::BUDGET).then_some(tally)
        }))
    }
}

impl Tally {
    pub fn add(&mut self, more: Self) {
        self.deals += more.deals;
        self.won += more.won;
        self.undecided += more.undecided;
        self.example = self.example.or(more.example);
    }

    /// The least and the most that the share of wins is likely to be: Wilson's interval, at 95%.
    pub fn doubt(self) -> (f64, f64) {
        let (deals, won, z): (f64, f64, f64) = (self.deals.into(), self.won.into(), 1.96);
        let (middle, spread) =
            (won + z * z / 2.0, z * (won * (deals - won) / deals + z * z / 4.0).sqrt());
        ((middle - spread) / (deals + z * z), (middle + spread) / (deals + z * z))
    }
}
