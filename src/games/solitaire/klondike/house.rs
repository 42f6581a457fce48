//! Klondike as people play it at home: with fewer passes, freer gaps, or for money.

use super::Klondike;
use crate::games::solitaire::{
    Solitaire, Way, Ways,
    described::{
        Description, Space, Stock,
        catalogue::{DRAW_ONE, DRAW_THREE},
    },
};

const STAKE: i64 = 52;
const PRIZE: i64 = 5;

/// The two usual ways, which have a solver of their own, and then the others.
#[rustfmt::skip]
pub const ALL_WAYS: Ways = &[
    &Klondike::DrawOne,
    &Klondike::DrawThree,
    &DRAW_ONE.with_any_space().called("draw=1,spaces=any", "Draw one, any card in a gap"),
    &DRAW_ONE.with_passes(3).called("draw=1,passes=3", "Draw one, three passes"),
    &DRAW_ONE.with_passes(3).with_any_space().called("draw=1,passes=3,spaces=any", "Draw one, three passes, any card in a gap"),
    &DRAW_ONE.with_passes(1).called("draw=1,passes=1", "Draw one, one pass"),
    &DRAW_ONE.with_passes(1).with_any_space().called("draw=1,passes=1,spaces=any", "Draw one, one pass, any card in a gap"),
    &DRAW_ONE.vegas().called("draw=1,score=vegas", "Draw one, Vegas"),
    &DRAW_ONE.vegas().with_any_space().called("draw=1,score=vegas,spaces=any", "Draw one, Vegas, any card in a gap"),
    &DRAW_THREE.with_any_space().called("draw=3,spaces=any", "Draw three, any card in a gap"),
    &DRAW_THREE.with_passes(3).called("draw=3,passes=3", "Draw three, three passes"),
    &DRAW_THREE.with_passes(3).with_any_space().called("draw=3,passes=3,spaces=any", "Draw three, three passes, any card in a gap"),
    &DRAW_THREE.with_passes(1).called("draw=3,passes=1", "Draw three, one pass"),
    &DRAW_THREE.with_passes(1).with_any_space().called("draw=3,passes=1,spaces=any", "Draw three, one pass, any card in a gap"),
    &DRAW_THREE.vegas().called("draw=3,score=vegas", "Draw three, Vegas"),
    &DRAW_THREE.vegas().with_any_space().called("draw=3,score=vegas,spaces=any", "Draw three, Vegas, any card in a gap"),
];

/// What so many deals have won or lost, with so many cards home between them.
pub fn vegas_score(deals: u32, cards_home: u32) -> i64 {
    PRIZE * i64::from(cards_home) - STAKE * i64::from(deals)
}

impl Solitaire {
    /// The cards that Vegas scoring pays for, if that is how it is scored.
    #[doc(hidden)]
    pub fn cards_paid(&self) -> u32 {
        let vegas = self.variation().description().filter(|game| game.is_vegas);
        vegas.map_or(0, |game| game.cards_home(self.table()) as u32)
    }
}

impl Description {
    /// The Klondike that has just these rules, for what is known only of those two.
    pub fn klondike(&self) -> Option<Klondike> {
        [Klondike::DrawOne, Klondike::DrawThree].into_iter().find(|it| it.described() == self)
    }

    const fn called(self, id: &'static str, label: &'static str) -> Self {
        Self { way: Way { id, label }, ..self }
    }

    pub(crate) const fn with_passes(self, passes: u32) -> Self {
        Self {
            stock: Stock::Draw { cards: self.drawn(), passes: Some(passes) },
            is_graded: false,
            ..self
        }
    }

    const fn with_any_space(self) -> Self {
        Self { space: Space::Any, ..self }
    }

    /// One pass drawing one, and three drawing three.
    const fn vegas(self) -> Self {
        Self { is_vegas: true, ..self.with_passes(self.drawn() as u32) }
    }
}
