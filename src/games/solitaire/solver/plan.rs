//! How each kind of game is searched. The weights change how soon a win is found, and no verdict.
//! An evolution strategy tuned them, for the fewest positions, on deals from 3,000,000 up.

use super::style::Style;
use crate::games::solitaire::described::{
    Build, Description, FaceUp, Goal, Space, Stock, Together,
};

#[derive(Clone, Copy)]
pub struct Plan {
    pub style: Style,
    /// The positions of the first bold search.
    pub first_round: u32,
    /// How many positions the careful search gets at first, for every four of a bold one.
    pub care: u32,
}

impl Plan {
    /// That of the game which is most like this one.
    pub fn for_game(game: &Description) -> Self {
        match (game.goal, game.stock) {
            (Goal::Pairs, _) => PYRAMID,
            (Goal::Chain { .. }, Stock::None) => BLACK_HOLE,
            (Goal::Chain { .. }, _) if game.wraps => TRIPEAKS,
            (Goal::Chain { .. }, _) => GOLF,
            (Goal::WholeSuits, Stock::None) => SIMPLE_SIMON,
            (Goal::WholeSuits, _) if game.suits == 4 => FOUR_SUITS,
            (Goal::WholeSuits, _) => SPIDER,
            (_, Stock::Draw { passes: None, .. }) => KLONDIKE,
            _ if game.decks > 1 => FORTY_THIEVES,
            (_, Stock::Draw { .. }) => FEW_PASSES,
            _ if game.together == Together::Anything => YUKON,
            _ if game.build != Build::Suit => FREECELL,
            _ if game.space == Space::Any => BAKERS_GAME,
            _ => SEAHAVEN,
        }
    }

    /// The simple player's. Where cards are hidden, it has no weight that would look at them.
    pub fn plain_style(game: &Description) -> Style {
        let tuned = Self::for_game(game).style;
        let Style {
            card, cell, on_floor, king_on_floor, face_down, loose, off_suit, in_deck, ..
        } = tuned;
        let blind = Style {
            card,
            cell,
            on_floor,
            king_on_floor,
            face_down,
            loose,
            off_suit,
            in_deck,
            ..Style::NONE
        };
        Style { is_bold: true, ..if game.face_up == FaceUp::All { tuned } else { blind } }
    }
}

#[rustfmt::skip]
const FREECELL: Plan = Plan {
    first_round: 30_000,
    care: 1,
    style: Style {
        crowd: 154, step: 45, card: 147, cell: 179, on_floor: 226, king_on_floor: 26, loose: 82,
        loose_rank: 12, loose_over_lower: 29, seated_over_lower: 108, over_each_lower: 1,
        over_own_suit: 23, over_parents: 10, no_room: 4, little_room: 29, digging: 65, ..Style::NONE
    },
};

#[rustfmt::skip]
const BAKERS_GAME: Plan = Plan {
    first_round: 20_000,
    care: 4,
    style: Style {
        crowd: 52, step: 3, card: 14, cell: 13, cell_rank: 16, on_floor: 11, loose: 19,
        loose_over_lower: 14, seated_over_lower: 4, over_each_lower: 1, over_own_suit: 22,
        over_parents: 13, no_room: 101, little_room: 59, digging: 18, ..Style::NONE
    },
};

#[rustfmt::skip]
const SEAHAVEN: Plan = Plan {
    first_round: 15_000,
    care: 4,
    style: Style {
        crowd: 45, step: 2, card: 32, cell: 7, cell_rank: 19, on_floor: 29, loose_rank: -5,
        loose_over_lower: 7, seated_over_lower: 5, over_each_lower: 24, over_own_suit: 47,
        over_parents: 51, no_room: 42, little_room: 12, digging: 33, ..Style::NONE
    },
};

#[rustfmt::skip]
const YUKON: Plan = Plan {
    first_round: 10_000,
    care: 2,
    style: Style {
        crowd: 6, step: 15, card: 110, on_floor: 16, king_on_floor: 8, face_down: 188, loose: 33,
        loose_rank: 8, seated_over_lower: 6, over_each_lower: 6, over_own_suit: 24,
        over_parents: 20, ..Style::NONE
    },
};

#[rustfmt::skip]
const KLONDIKE: Plan = Plan {
    first_round: 4_000,
    care: 4,
    style: Style {
        step: 10, draw: 3, card: 6, on_floor: 48, face_down: 230, loose_over_lower: 12,
        over_each_lower: 20, over_own_suit: 6, over_parents: 5, in_deck: 167, ..Style::NONE
    },
};

#[rustfmt::skip]
const FEW_PASSES: Plan = Plan {
    first_round: 6_000,
    care: 4,
    style: Style {
        stage: 6, crowd: 3, step: 3, card: 1, on_floor: 23, face_down: 38, loose: 7, loose_rank: 14,
        seated_over_lower: 2, over_each_lower: 2, over_own_suit: 2, over_parents: 6, digging: 4,
        in_deck: 66, used: 12, ..Style::NONE
    },
};

#[rustfmt::skip]
const FORTY_THIEVES: Plan = Plan {
    first_round: 100_000,
    care: 1,
    style: Style {
        stage: 8, step: 5, on_floor: 6, king_on_floor: 7, loose: 17, loose_over_lower: 46,
        seated_over_lower: 16, over_own_suit: 6, over_parents: 32, no_room: 17, little_room: 12,
        digging: 4, in_deck: 117, used: 27, ..Style::NONE
    },
};

#[rustfmt::skip]
const SIMPLE_SIMON: Plan = Plan {
    first_round: 10_000,
    care: 1,
    style: Style {
        crowd: 231, step: 5, card: 58, on_floor: 130, king_on_floor: 32, loose: 93, loose_rank: 23,
        off_suit: 211, ..Style::NONE
    },
};

#[rustfmt::skip]
const SPIDER: Plan = Plan {
    first_round: 30_000,
    care: 0,
    style: Style {
        stage: 1, step: 8, card: 6, on_floor: 76, king_on_floor: 34, face_down: 17, loose: 225,
        off_suit: 324, over_each_lower: 3, over_parents: 15, no_room: 15, little_room: 16,
        ..Style::NONE
    },
};

#[rustfmt::skip]
const BLACK_HOLE: Plan = Plan {
    first_round: 10_000,
    care: 2,
    style: Style {
        crowd: 4, card: 120, digging: 90, lumps: 250, ..Style::NONE
    },
};

#[rustfmt::skip]
const GOLF: Plan = Plan {
    first_round: 3_000,
    care: 40,
    style: Style {
        card: 31, digging: 7, used: 43, lumps: 1, ..Style::NONE
    },
};

#[rustfmt::skip]
const TRIPEAKS: Plan = Plan {
    first_round: 2_000,
    care: 20,
    style: Style {
        card: 153, digging: 4, used: 86, lumps: 4, ..Style::NONE
    },
};

#[rustfmt::skip]
const PYRAMID: Plan = Plan {
    first_round: 3_000,
    care: 40,
    style: Style {
        card: 38, digging: 5, in_deck: 7, used: 8, ..Style::NONE
    },
};

#[rustfmt::skip]
const FOUR_SUITS: Plan = Plan {
    first_round: 100_000,
    care: 0,
    style: Style {
        stage: 1, step: 2, card: 2, on_floor: 31, king_on_floor: 1, face_down: 34, loose: 15,
        off_suit: 97, loose_over_lower: 33, over_each_lower: 3, over_parents: 12, little_room: 14,
        ..Style::NONE
    },
};
