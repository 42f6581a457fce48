//! One solver for every described solitaire, with every card known.

mod board;
mod chains;
mod columns;
mod heap;
mod line;
mod pairs;
mod plan;
mod player;
mod rounds;
mod search;
mod seen;
mod stock;
mod style;

use plan::Plan;
pub use player::{Grade, simple_wins};
use rounds::Rounds;
pub(super) use seen::Seen;

use super::{
    Move, Table, Variation,
    described::{Description, Stock},
    klondike,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Every move, from the position that was solved.
    Won(Vec<Move>),
    /// Every position that could lead to a win was tried.
    Lost,
    /// The budget ran out first.
    Undecided,
}

/// How long a search may go on. One with more effort begins just as one with less does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A new deal must be shown winnable within this. Deals of the day depend on it.
    Dealing,
    /// For each deal of an estimate.
    Sample,
    /// For a hint. It takes under 64 MB.
    Page,
    Console,
}

impl Effort {
    /// In positions.
    pub fn budget(self, game: &Description) -> u32 {
        match (self, game.klondike(), game.decks) {
            (Self::Console, ..) => klondike::solver::Solver::BUDGET,
            (Self::Dealing, Some(_), _) => klondike::solver::Solver::DEALING_BUDGET,
            (Self::Page, Some(_), _) => klondike::solver::Solver::PAGE_BUDGET,
            (Self::Dealing, _, 1) => 20_000,
            (Self::Dealing | Self::Sample, ..) => 200_000,
            // A position takes longer where it has a deck to go through.
            (Self::Page, _, 1) if game.builds() && game.stock != Stock::None => 250_000,
            (Self::Page, _, 1) => 500_000,
            (Self::Page, ..) => 1_000_000,
        }
    }
}

enum Engine {
    Klondike(Box<klondike::solver::Solver>),
    General(Box<Rounds>),
}

/// A search that runs in slices. Dropping it cancels it.
///
/// ```
/// use parlour::games::solitaire::{Solitaire, described::catalogue::FREECELL};
/// use parlour::games::solitaire::solver::{Effort, Fate, Solver};
///
/// let game = Solitaire::deal(&FREECELL, 11_982);
/// assert_eq!(Solver::new(&FREECELL, game.table(), Effort::Page).finish(), Fate::Lost);
/// ```
pub struct Solver {
    game: Description,
    table: Table,
    engine: Engine,
    budget: u32,
}

impl Solver {
    /// The table must have come from a deal by the rules.
    pub fn new(game: &Description, table: &Table, effort: Effort) -> Self {
        let budget = effort.budget(game);
        let engine = match game.klondike() {
            Some(way) => Engine::Klondike(klondike::solver::Solver::new(way, table, budget).into()),
            None => Engine::General(Rounds::new(game, table, Plan::for_game(game)).into()),
        };
        Self { game: *game, table: table.clone(), engine, budget }
    }

    /// How many positions it has visited.
    pub fn positions(&self) -> u32 {
        match &self.engine {
            Engine::Klondike(solver) => solver.positions(),
            Engine::General(rounds) => rounds.positions,
        }
    }

    /// Visits about `slice` more positions. `None` means that there is more to do.
    pub fn advance(&mut self, slice: u32) -> Option<Fate> {
        match &mut self.engine {
            Engine::Klondike(solver) => solver.advance(slice),
            Engine::General(rounds) => rounds
                .run_until(self.budget.min(rounds.positions.saturating_add(slice)))
                .or((rounds.positions >= self.budget).then_some(Fate::Undecided)),
        }
    }

    pub fn finish(&mut self) -> Fate {
        self.advance(u32::MAX).unwrap_or(Fate::Undecided)
    }

    /// Moves that look good, for when the search is undecided.
    pub fn guess(&self) -> Vec<Move> {
        let (game, table) = (&self.game, &self.table);
        let Engine::General(rounds) = &self.engine else {
            return game.klondike().and_then(|way| way.hint(table)).into_iter().collect();
        };
        let (mut moves, draw) = (rounds.guess(), game.deck_move(table));
        if moves.is_empty() && draw == Move::Deal && game.check(table, draw).is_ok() {
            moves.push(draw);
        }
        moves
    }
}
