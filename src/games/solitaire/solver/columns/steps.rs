//! Which steps are worth trying. Each pruning says under which rules it is safe, and why.

use super::{
    Columns, EVERYWHERE,
    kinds::{ACES, ALL, Kinds, other_colour, twins},
    pile::Laid,
};
use crate::games::solitaire::{
    described::{Build, Goal, Space, Stock, Together},
    solver::board::{Source, Step, bits},
};

/// Where cards could go from a position.
#[derive(Clone, Copy, Default)]
struct Places {
    wanted: Kinds,
    /// Columns that have cards, as bits, and the kinds that can lie on one of those.
    columns: u64,
    seated: Kinds,
    /// Gaps, as bits, and the kinds that can fill one.
    gaps: u64,
    filling: Kinds,
    cell: Option<u8>,
    /// The kinds that could move now, if they had a place.
    movable: Kinds,
    /// How many cards can move at once onto a card, and into a gap.
    room: (u32, u32),
}

impl Columns {
    pub(super) fn list(&self, steps: &mut Vec<Step>) {
        let (places, focus) = (self.places(), u64::from(self.at.focus));
        let in_focus = match self.at.focus {
            EVERYWHERE => places,
            _ => Places { room: places.room, ..self.on_cards(places.columns & focus) },
        };
        for pile in bits(self.all_piles() & !u64::from(self.at.empty)) {
            let places = if focus & 1 << pile != 0 { &places } else { &in_focus };
            self.list_from_pile(pile, places, steps);
        }
        if self.draws_from_deck() {
            for (index, card) in self.row.left(&self.at.deck) {
                if self.row.is_in_reach(&self.at.deck, index) {
                    self.list_for_one(card.index() as u8, Source::Deck, &in_focus, steps);
                }
            }
        } else if self.at.deck.count > 0 && places.gaps == 0 {
            steps.push(Step::Deal);
        }
        if self.game.goal == (Goal::Foundations { give_back: true }) && !self.style.is_bold {
            let home = self.at.home[0];
            for kind in bits(home & !(home >> 4) & !self.safe()) {
                let card = self.kinds.iter().position(|&it| usize::from(it) == kind);
                let card = card.unwrap_or_default() as u8;
                self.list_for_one(card, Source::Foundation, &places, steps);
            }
        }
    }

    fn on_cards(&self, columns: u64) -> Places {
        let seated = bits(columns).fold(0, |all, pile| all | self.fitting(pile));
        Places { columns, seated, ..Places::default() }
    }

    /// Empty cells are alike, so only the first is tried. So are gaps, once no row is left to deal.
    fn places(&self) -> Places {
        let (empty, columns) =
            (u64::from(self.at.empty), self.all_piles() & !0 << self.columns.start);
        let (gaps, cells) = (empty & columns, empty & !columns);
        let spaces = if self.game.space == Space::Any { gaps.count_ones() } else { 0 };
        let room = |spaces: u32| (1 + cells.count_ones()) << spaces;
        Places {
            wanted: self.wanted(),
            gaps: if self.has_rows_left() { gaps } else { gaps & gaps.wrapping_neg() },
            filling: if gaps == 0 { 0 } else { self.fill_gaps },
            cell: bits(cells).next().map(|cell| cell as u8),
            movable: self.movable(cells),
            room: match self.game.together {
                Together::OneCard => (room(spaces), room(spaces.saturating_sub(1))),
                _ => (u32::MAX, u32::MAX),
            },
            ..self.on_cards(columns & !gaps)
        }
    }

    /// Only a bold style asks, and only about a free cell. Any card of the deck might come up.
    fn movable(&self, free_cells: u64) -> Kinds {
        if free_cells == 0 || !self.style.is_bold || self.at.deck.count > 0 {
            return ALL;
        }
        let tops = (0..self.columns.end).map(|pile| self.top(pile));
        tops.fold(0, |all, top| all | top.bit() | 1 << top.base)
    }

    /// A bold style fills a cell only if there is room to dig down to a card that is of use.
    fn may_dig(&self, top: &Laid, places: &Places) -> bool {
        let mut laid = top;
        places.movable == ALL
            || (0..self.at.empty.count_ones()).any(|_| {
                laid = self.under(laid);
                laid.height == 0
                    || laid.bit() & (places.wanted | places.seated) != 0
                    || self.children[usize::from(laid.kind)] & places.movable & !top.kinds != 0
            })
    }

    fn has_rows_left(&self) -> bool {
        self.game.stock == Stock::Row && self.at.deck.count > 0
    }

    fn fitting(&self, pile: usize) -> Kinds {
        self.children[usize::from(self.top(pile).kind)]
    }

    fn list_for_one(&self, card: u8, from: Source, places: &Places, steps: &mut Vec<Step>) {
        let bit = 1 << self.kinds[usize::from(card)];
        if places.wanted & bit != 0 {
            steps.push(Step::Home { card, from });
        }
        steps.extend(places.cell.map(|to| Step::Shift { card, from, to }));
        if (places.seated | places.filling) & bit != 0 {
            self.list_into_columns(card, from, places, true, steps);
        }
    }

    fn list_into_columns(
        &self,
        card: u8,
        from: Source,
        places: &Places,
        may_fill: bool,
        steps: &mut Vec<Step>,
    ) {
        let bit = 1 << self.kinds[usize::from(card)];
        let mut piles = if may_fill && places.filling & bit != 0 { places.gaps } else { 0 };
        if places.seated & bit != 0 {
            for pile in bits(places.columns) {
                piles |= u64::from(self.fitting(pile) & bit != 0) << pile;
            }
        }
        for to in bits(piles).map(|to| to as u8).filter(|&to| from != Source::Pile(to)) {
            steps.push(Step::Shift { card, from, to });
        }
    }

    fn list_from_pile(&self, pile: usize, places: &Places, steps: &mut Vec<Step>) {
        let (top, from) = (self.top(pile), Source::Pile(pile as u8));
        if places.wanted & top.bit() != 0 {
            steps.push(Step::Home { card: top.card, from });
        }
        if let Some(to) = places.cell.filter(|_| !top.is_cell && self.may_dig(top, places)) {
            steps.push(Step::Shift { card: top.card, from, to });
        }
        let mut base = top;
        for count in 1..u32::from(top.run).min(places.room.0) + 1 {
            let under = self.under(base);
            if base.bit() & (places.seated | places.filling) != 0 {
                // A whole column in another gap is the same position, unless rows are to come.
                let changes_nothing = under.height == 0 && !under.is_cell && !self.has_rows_left();
                let is_seated = under.bit() & self.parents[usize::from(base.kind)] != 0;
                if count == u32::from(top.run) || !is_seated || self.may_split(under) {
                    // A bold style keeps a gap from a lone card that a cell would take, unless another can join it.
                    let is_lone = count == 1
                        && places.movable != ALL
                        && self.children[usize::from(base.kind)] & places.movable == 0;
                    let may_fill = count <= places.room.1 && !changes_nothing && !is_lone;
                    self.list_into_columns(base.card, from, places, may_fill, steps);
                } else if self.game.goal == Goal::WholeSuits {
                    self.list_lengthening(base, from, steps);
                }
            }
            base = under;
        }
    }

    /// Where any run moves freely, the card that a split lays bare takes just what the part's new
    /// place took. So with one deck and no cells, a split gains nothing unless that card then goes
    /// home. (Blake and Gent, arXiv 1906.12314, prove it.) A bold style assumes as much
    /// wherever cards move together.
    fn may_split(&self, bared: &Laid) -> bool {
        let game = &self.game;
        let is_proved =
            game.together == Together::Run && game.cells == 0 && game.decks == 1 && !game.wraps;
        let is_assumed = self.style.is_bold && game.together != Together::OneCard;
        !(is_proved || is_assumed) || bared.bit() & self.wanted() != 0
    }

    /// Even a bold style splits a suit, to join a longer piece of it.
    fn list_lengthening(&self, base: &Laid, from: Source, steps: &mut Vec<Step>) {
        for to in self.columns.clone() {
            let top = self.top(to);
            if top.bit() == base.bit() << 4 && top.run >= base.run {
                steps.push(Step::Shift { card: base.card, from, to: to as u8 });
            }
        }
    }

    /// The rules send a whole suit away.
    pub(super) fn whole_suit(&self) -> Option<Step> {
        let pile =
            bits(self.at.touched.into()).find(|&pile| self.top(pile).run == self.game.ranks)?;
        let king = (1..self.game.ranks).fold(self.top(pile), |laid, _| self.under(laid));
        Some(Step::Home { card: king.card, from: Source::Pile(pile as u8) })
    }

    /// The waste's top goes only if one card is drawn at a time, as it else changes what the deck shows.
    pub(super) fn safe_step(&self) -> Option<Step> {
        let safe = self.at.spare;
        if safe == 0 {
            return None;
        }
        if let Some(pile) =
            bits(self.at.touched.into()).find(|&pile| self.top(pile).bit() & safe != 0)
        {
            return Some(Step::Home { card: self.top(pile).card, from: Source::Pile(pile as u8) });
        }
        if !self.draws_from_deck() || self.row.drawn > 1 {
            return None;
        }
        let top = usize::from(self.at.deck.wasted).checked_sub(1)?;
        let card = self.row.left(&self.at.deck).nth(top)?.1.index();
        (safe & 1 << self.kinds[card] != 0)
            .then_some(Step::Home { card: card as u8, from: Source::Deck })
    }

    /// The kinds that lose nothing by going home, as no card needs them to lie on.
    pub(super) fn safe(&self) -> Kinds {
        let home = self.at.home[usize::from(self.game.decks) - 1];
        let colours = home & twins(home);
        // The kinds for which every suit that builds on them is home up to their own rank.
        let served = match self.game.build {
            Build::Suit => ALL,
            Build::Alternate => other_colour(colours),
            Build::Any => colours & other_colour(colours),
        };
        // All that could lie on it is home. With two decks, its twin must not be left waiting either.
        let unneeded = (served & home) << 4 | ACES;
        // What could lie on it can go home instead, and so can what could lie on that. This fails
        // where a card may carry others that cannot, or has a twin to wait for.
        let two_below = (served << 8) | (ACES * 0x11);
        let three_below = (twins(home) << 12) | (ACES * 0x111);
        match self.game.goal {
            // A king may need an ace, and that ace a two.
            _ if self.game.wraps && !self.style.is_bold => 0,
            _ if self.game.together == Together::Anything || self.game.decks > 1 => unneeded,
            _ if self.game.build == Build::Suit => ALL,
            // A card that came back from a foundation might need it.
            Goal::Foundations { give_back: true } => two_below & three_below,
            _ => unneeded | (two_below & three_below),
        }
    }
}
