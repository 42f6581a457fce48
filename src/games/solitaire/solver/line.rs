//! Turns a search's steps into moves, each of which the ordinary rules have allowed.

use super::board::{Board, Source, Step};
use crate::games::solitaire::{
    Grip, Move, Table, Variation,
    described::{Description, Piles, Stock},
};

/// No step needs more than two passes through a double deck.
const MOST_DRAWS: usize = 2 * 104;

pub struct Line<'a> {
    game: &'a Description,
    piles: Piles,
    table: Table,
    /// A bit for each card that this line has sent home.
    home: u128,
    pub moves: Vec<Move>,
}

impl<'a> Line<'a> {
    /// The board stands where the table does. `None` if the rules refuse a step.
    pub fn of(
        game: &'a Description,
        table: &Table,
        board: &mut dyn Board,
        steps: &[Step],
    ) -> Option<Self> {
        let mut line =
            Self { game, piles: game.piles(), table: table.clone(), home: 0, moves: Vec::new() };
        let mut steps = steps.iter().copied();
        loop {
            let forced = board.forced_step();
            let Some(step) = forced.or_else(|| steps.next()) else { break };
            board.take(step);
            // With no deck to bring one up, a spare card is always a forced step too.
            line.take(step, forced.is_some() || game.stock != Stock::None)?;
        }
        Some(line)
    }

    pub fn is_won(&self) -> bool {
        self.game.is_won(&self.table)
    }

    fn play(&mut self, mv: Move) {
        if let Move::Shift { grip, to } = mv
            && let Some(card) = self.table.pile(grip.pile).top()
        {
            self.home &= !(1 << card.index());
            self.home |= u128::from(self.piles.foundations.contains(&to)) << card.index();
        }
        self.game.apply(&mut self.table, mv);
        self.moves.push(mv);
    }

    fn allows(&self, mv: Move) -> bool {
        let is_in_reach = |grip: Grip| grip.count <= self.game.reach(&self.table, grip.pile);
        !matches!(mv, Move::Shift { grip, .. } if !is_in_reach(grip))
            && self.game.check(&self.table, mv).is_ok()
    }

    /// Draws until the step can be taken. Spare cards go home first, in the order in which they go
    /// by themselves on the page, so that a player who follows the line stays on it.
    fn take(&mut self, step: Step, may_have_spares: bool) -> Option<()> {
        for _ in 0..MOST_DRAWS {
            while may_have_spares && let Some(mv) = self.game.safe_move_home(&self.table) {
                self.play(mv);
            }
            if self.is_done(step) {
                return Some(());
            }
            if let Some(mv) = self.move_for(step) {
                self.play(mv);
                return Some(());
            }
            let draw = self.game.deck_move(&self.table);
            self.allows(draw).then(|| self.play(draw))?;
        }
        None
    }

    /// Whether its card has gone home early, as a spare.
    fn is_done(&self, step: Step) -> bool {
        match step {
            Step::Shift { from: Source::Foundation, .. } => false,
            Step::Shift { card, .. } | Step::Home { card, .. } => self.home & 1 << card != 0,
            _ => false,
        }
    }

    fn move_for(&self, step: Step) -> Option<Move> {
        let piles = self.piles.clone();
        let one = |pile: usize| pile..pile + 1;
        let (card, places) = match step {
            Step::Deal => return Some(Move::Deal).filter(|&mv| self.allows(mv)),
            Step::Shift { card, to, .. } => (card, one(piles.cells.start + usize::from(to))),
            Step::Home { card, .. } => (card, piles.foundations),
            Step::Chain { card } => (card, piles.waste),
            Step::Pair { card, partner } if card == partner => (card, piles.discard),
            Step::Pair { card, partner } => {
                (card, one(self.grip_of(partner).filter(|grip| grip.count == 1)?.pile))
            }
        };
        let grip = match step {
            Step::Shift { from: Source::Pile(pile), .. }
            | Step::Home { from: Source::Pile(pile), .. } => {
                self.grip_in(self.piles.cells.start + usize::from(pile), card)?
            }
            _ => self.grip_of(card)?,
        };
        places.map(|to| Move::Shift { grip, to }).find(|&mv| self.allows(mv))
    }

    /// The card, with all that lie on it.
    fn grip_in(&self, pile: usize, card: u8) -> Option<Grip> {
        let mut from_top = self.table.pile(pile).cards().iter().rev();
        Some(Grip { pile, count: 1 + from_top.position(|it| it.index() == usize::from(card))? })
    }

    fn grip_of(&self, card: u8) -> Option<Grip> {
        (0..self.table.piles().len()).find_map(|pile| self.grip_in(pile, card))
    }
}
