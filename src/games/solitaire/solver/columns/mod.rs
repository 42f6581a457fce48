//! The board for games in which cards move between columns.

mod kinds;
mod pile;
mod steps;

use std::ops::Range;

use kinds::{ACES, ALL, Kinds, kind_of, matching, next_up};
use pile::{FLOOR, Laid, scatter};

use super::{
    board::{Board, Source, Step, bits},
    stock::{Cursor, Row},
    style::Style,
};
use crate::games::{
    cards::Card,
    solitaire::{
        Table,
        described::{Description, Goal, MOST_CELLS, MOST_COLUMNS, Space, Stock, Together},
    },
};

const EVERYWHERE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Position {
    /// For each cell and then each column, where in [`Columns::laid`] its top is.
    tops: [u32; MOST_CELLS + MOST_COLUMNS],
    /// A bit for each of those that has no card.
    empty: u32,
    /// The same for those in which a forced step may have come up.
    touched: u32,
    /// For each pile but those, what [`Columns::digging_in`] gave.
    digging: [u8; MOST_CELLS + MOST_COLUMNS],
    /// The kinds that can go home, and lose nothing by it.
    spare: Kinds,
    region: u16,
    /// The piles of which the next step must touch one. A bold style makes room only to use it at once.
    focus: u32,
    /// The kinds of which one card is home, and those of which both of a double deck are.
    home: [Kinds; 2],
    deck: Cursor,
    /// The sum of the piles' keys, so their order is no part of it, and of the cards taken from the deck.
    key: u64,
    /// The sum of the piles' costs and of the moves'.
    cost: i32,
}

pub struct Columns {
    game: Description,
    style: Style,
    columns: Range<usize>,
    row: Row,
    /// For each card's index, its kind.
    kinds: [u8; 104],
    /// For each kind, those that it can lie on, and those that can lie on it.
    parents: [Kinds; 52],
    children: [Kinds; 64],
    kings: Kinds,
    fill_gaps: Kinds,
    laid: Vec<Laid>,
    at: Position,
    /// Each with the length that `laid` had.
    kept: Vec<(Position, usize)>,
}

impl Columns {
    pub fn new(game: &Description, table: &Table, style: Style) -> Self {
        let (piles, (row, deck)) = (game.piles(), Row::of(game, table));
        let kings = ACES << (4 * (game.ranks - 1));
        let to_king = 4 * (game.ranks - 1);
        let [above, below]: [&dyn Fn(Kinds) -> Kinds; 2] = [
            &|card| if game.wraps && card & kings != 0 { card >> to_king } else { card << 4 & ALL },
            &|card| {
                if game.wraps && card & ACES != 0 { card << to_king } else { (card & ALL) >> 4 }
            },
        ];
        let mut board = Self {
            game: *game,
            style,
            columns: game.cells..game.cells + piles.tableau.len(),
            row,
            kinds: [0; 104],
            parents: std::array::from_fn(|kind| matching(game.build, above(1 << kind))),
            children: std::array::from_fn(|kind| matching(game.build, below(1 << kind))),
            kings,
            fill_gaps: match game.space {
                Space::Any => ALL,
                Space::King => kings,
                Space::None => 0,
            },
            laid: vec![Laid::default()],
            at: Position {
                tops: Default::default(),
                empty: 0,
                touched: 0,
                digging: Default::default(),
                spare: 0,
                region: 0,
                focus: EVERYWHERE,
                home: [0; 2],
                deck,
                key: 0,
                cost: 0,
            },
            kept: Vec::new(),
        };
        for &card in table.piles().iter().flat_map(|pile| pile.cards()) {
            board.kinds[card.index()] = kind_of(card);
        }
        for &card in piles.foundations.flat_map(|pile| table.pile(pile).cards()) {
            board.send_home(kind_of(card));
        }
        for (pile, stack) in table.piles()[piles.cells.start..].iter().enumerate() {
            board.lay(pile, stack.cards());
        }
        board.note_home();
        board
    }

    /// Cells are all alike, and so are columns, unless the deck deals to each.
    fn lay(&mut self, pile: usize, cards: &[Card]) {
        let is_cell = pile < self.columns.start;
        let name = if self.game.stock == Stock::Row { pile } else { self.columns.start };
        let key = scatter(if is_cell { u64::MAX } else { (name as u64 + 1) << 32 });
        self.laid.push(Laid { kind: FLOOR, base: FLOOR, is_cell, key, ..Laid::default() });
        self.set_top(pile, self.laid.len() as u32 - 1);
        for (height, card) in cards.iter().enumerate() {
            self.put(pile, card.index() as u8, height > 0 && !cards[height - 1].is_face_up());
        }
    }

    fn send_home(&mut self, kind: u8) {
        let is_second = self.at.home[0] & 1 << kind != 0;
        self.at.home[usize::from(is_second)] |= 1 << kind;
        self.note_home();
    }

    fn note_home(&mut self) {
        self.at.spare = self.safe() & self.wanted();
        self.at.touched = self.all_piles() as u32;
    }

    fn all_piles(&self) -> u64 {
        (1 << self.columns.end) - 1
    }

    /// The kinds that a foundation would take.
    fn wanted(&self) -> Kinds {
        let [first, second] = self.at.home;
        match (self.game.goal, self.game.decks) {
            (Goal::WholeSuits, _) => 0,
            (_, 1) => next_up(first),
            _ => next_up(first) | next_up(second),
        }
    }

    fn draws_from_deck(&self) -> bool {
        self.at.deck.count > 0 && self.game.stock != Stock::Row
    }

    /// Takes a card from where it is. If that is a pile, gives the pile's old top.
    fn lift(&mut self, card: u8, from: Source) -> Option<u32> {
        match from {
            Source::Pile(pile) => {
                let (top, mut base) = (self.at.tops[usize::from(pile)], self.top(pile.into()));
                while base.card != card {
                    base = self.under(base);
                }
                self.set_top(pile.into(), base.under);
                return Some(top);
            }
            Source::Deck => {
                self.at.cost += self.style.draw * self.draws(Step::Home { card, from }) as i32;
                self.take_from_deck(card);
            }
            Source::Foundation => {
                self.at.home[0] ^= 1 << self.kinds[usize::from(card)];
                self.note_home();
            }
        }
        None
    }

    fn take_from_deck(&mut self, card: u8) {
        self.row.take(&mut self.at.deck, card);
        self.at.key = self.at.key.wrapping_add(scatter((u64::from(card) + 1) << 48));
    }

    /// Puts the cards from `base` up to the one at `top` on a pile.
    fn put_run(&mut self, base: u8, top: u32, to: usize) {
        let Laid { card, under, .. } = self.laid[top as usize];
        if card != base {
            self.put_run(base, under, to);
            // Where cards move singly, it went to a cell and came back.
            self.at.cost +=
                2 * self.style.step * i32::from(self.game.together == Together::OneCard);
        }
        self.put(to, card, false);
    }

    /// How many of a pile's cards lie on one that a foundation wants.
    fn digging_in(&self, pile: usize, wanted: Kinds) -> u8 {
        let (top, mut laid) = (self.top(pile), self.top(pile));
        while self.under(laid).kinds & wanted != 0 {
            laid = self.under(laid);
        }
        top.height - laid.height
    }

    fn touched_columns(&self) -> impl Iterator<Item = usize> + use<> {
        bits(u64::from(self.at.touched) & !0 << self.columns.start)
    }

    fn digging(&self) -> i32 {
        let (known, wanted) = (&self.at.digging, self.wanted());
        let change =
            |pile: usize| i32::from(self.digging_in(pile, wanted)) - i32::from(known[pile]);
        i32::from(known.iter().sum::<u8>()) + self.touched_columns().map(change).sum::<i32>()
    }
}

impl Board for Columns {
    fn list_steps(&self, steps: &mut Vec<Step>) {
        self.list(steps);
    }

    fn forced_step(&self) -> Option<Step> {
        if self.game.goal == Goal::WholeSuits { self.whole_suit() } else { self.safe_step() }
    }

    fn take(&mut self, step: Step) {
        self.at.focus = EVERYWHERE;
        match step {
            Step::Shift { card, from, to } => {
                self.at.cost += self.style.step;
                let is_parked = self.top(to.into()).height == 0;
                match self.lift(card, from) {
                    Some(top) => self.put_run(card, top, to.into()),
                    None => self.put(to.into(), card, false),
                }
                if let Source::Pile(from) = from
                    && self.style.is_bold
                {
                    let (bared, kind) = (self.top(from.into()), self.kinds[usize::from(card)]);
                    let was_seated = bared.bit() & self.parents[usize::from(kind)] != 0;
                    if bared.height > 0 && (is_parked || was_seated) {
                        self.at.focus = 1 << from | 1 << to;
                    }
                }
            }
            Step::Home { card, from } => {
                self.lift(card, from);
                self.send_home(self.kinds[usize::from(card)]);
            }
            Step::Deal => {
                for pile in self.columns.clone() {
                    let Some((_, card)) = self.row.left(&self.at.deck).next() else { break };
                    self.take_from_deck(card.index() as u8);
                    self.put(pile, card.index() as u8, false);
                }
            }
            Step::Chain { .. } | Step::Pair { .. } => {}
        }
    }

    fn keep(&mut self) -> usize {
        for pile in self.touched_columns() {
            self.at.digging[pile] = self.digging_in(pile, self.wanted());
        }
        // Nothing is forced in a position that is kept.
        self.at.touched = 0;
        self.kept.push((self.at, self.laid.len()));
        self.kept.len() - 1
    }

    fn recall(&mut self, kept: usize) {
        self.at = self.kept[kept].0;
        self.laid.truncate(self.kept[self.kept.len() - 1].1);
    }

    fn start_over(&mut self) {
        self.kept.truncate(1);
        self.recall(0);
    }

    fn is_won(&self) -> bool {
        u64::from(self.at.empty) == self.all_piles() && self.at.deck.count == 0
    }

    /// Two positions could share it by chance, but among a million that happens once in 37 million searches.
    fn key(&self) -> u64 {
        self.at.key.wrapping_add(self.row.phase(&self.at.deck).into()).max(1)
    }

    fn lateness(&self) -> u16 {
        self.row.lateness(&self.at.deck)
    }

    fn cost(&self) -> i32 {
        let (style, deck) = (&self.style, &self.at.deck);
        let cramp = match self.at.empty.count_ones() {
            0 => style.no_room,
            1 => style.little_room,
            _ => 0,
        };
        let digging = style.digging * self.digging();
        let in_deck =
            style.in_deck * i32::from(deck.count) + style.used * self.row.used(deck) as i32;
        self.at.cost + cramp + digging + in_deck
    }

    fn stage(&self) -> usize {
        match (self.style.stage, self.game.stock) {
            (0, _) => 0,
            (_, Stock::Row) => self.row.used(&self.at.deck) / self.columns.len(),
            (cards, _) => self.row.used(&self.at.deck) / cards,
        }
    }

    fn region(&self) -> u16 {
        self.at.region.wrapping_add(scatter(self.at.deck.left as u64) as u16)
    }

    fn draws(&self, step: Step) -> usize {
        match step {
            Step::Shift { card, from: Source::Deck, .. }
            | Step::Home { card, from: Source::Deck } => {
                self.row.draws_to(&self.at.deck, self.row.index_of(&self.at.deck, card))
            }
            _ => usize::from(step == Step::Deal),
        }
    }
}
