//! The solitaires. To add one, describe it here and name it in [`with_solitaires!`](crate::with_solitaires).

use super::{
    Build, Description, FaceUp, Goal, Luck, Shuffle, Space, Starter, Stock, Tableau, Together,
};
use crate::games::solitaire::Way;

/// Hands each solitaire's id and its ways of playing to another macro, which makes its save or its
/// routes. An id stands in those, so it never changes. A newcomer finds the games in this order.
#[macro_export]
#[doc(hidden)]
macro_rules! with_solitaires {
    ($make:ident) => {{
        #[allow(unused_imports, reason = "routes need only the ids")]
        use $crate::games::solitaire::{described::catalogue::*, klondike};
        $make! {
            "klondike": klondike::ALL_WAYS,
            "freecell": &[&FREECELL],
            "spider": &[&SPIDER, &SPIDER_TWO_SUITS, &SPIDER_FOUR_SUITS],
            "pyramid": &[&PYRAMID],
            "tripeaks": &[&TRIPEAKS],
            "golf": &[&GOLF],
            "yukon": &[&YUKON],
            "forty-thieves": &[&FORTY_THIEVES],
            "black-hole": &[&BLACK_HOLE],
            "simple-simon": &[&SIMPLE_SIMON],
            "seahaven": &[&SEAHAVEN],
            "bakers-game": &[&BAKERS_GAME],
        }
    }};
}

pub const DRAW_ONE: Description = Description {
    name: "Klondike",
    way: Way { id: "draw-1", label: "Draw one" },
    tableau: Tableau::Columns(&[1, 2, 3, 4, 5, 6, 7]),
    face_up: FaceUp::Last(1),
    stock: Stock::Draw { cards: 1, passes: None },
    goal: Goal::Foundations { give_back: true },
    together: Together::Run,
    space: Space::King,
    minutes: 6,
    is_graded: true,
    ..Description::USUAL
};

pub const DRAW_THREE: Description = Description {
    way: Way { id: "draw-3", label: "Draw three" },
    stock: Stock::Draw { cards: 3, passes: None },
    ..DRAW_ONE
};

pub const FREECELL: Description = Description {
    name: "FreeCell",
    shuffle: Shuffle::Microsoft,
    tableau: Tableau::Columns(&[7, 7, 7, 7, 6, 6, 6, 6]),
    cells: 4,
    luck: Luck::Little,
    first_deal: 164,
    is_graded: true,
    ..Description::USUAL
};

pub const BAKERS_GAME: Description = Description {
    name: "Baker’s Game",
    shuffle: Shuffle::Parlour,
    build: Build::Suit,
    first_deal: 10,
    is_graded: false,
    ..FREECELL
};

pub const SEAHAVEN: Description = Description {
    name: "Seahaven Towers",
    tableau: Tableau::Columns(&[5; 10]),
    cells: 4,
    filled_cells: 2,
    build: Build::Suit,
    space: Space::King,
    luck: Luck::Little,
    first_deal: 3,
    ..Description::USUAL
};

pub const YUKON: Description = Description {
    name: "Yukon",
    tableau: Tableau::Columns(&[1, 6, 7, 8, 9, 10, 11]),
    face_up: FaceUp::Last(5),
    together: Together::Anything,
    space: Space::King,
    first_deal: 4,
    is_graded: true,
    ..Description::USUAL
};

pub const FORTY_THIEVES: Description = Description {
    name: "Forty Thieves",
    decks: 2,
    tableau: Tableau::Columns(&[4; 10]),
    stock: Stock::Draw { cards: 1, passes: Some(1) },
    build: Build::Suit,
    minutes: 20,
    first_deal: 15,
    ..Description::USUAL
};

pub const SPIDER: Description = Description {
    name: "Spider",
    way: Way { id: "suits=1", label: "One suit" },
    decks: 2,
    suits: 1,
    tableau: Tableau::Columns(&[6, 6, 6, 6, 5, 5, 5, 5, 5, 5]),
    face_up: FaceUp::Last(1),
    stock: Stock::Row,
    goal: Goal::WholeSuits,
    build: Build::Any,
    together: Together::RunOfOneSuit,
    minutes: 15,
    first_deal: 12,
    is_graded: true,
    ..Description::USUAL
};

pub const SPIDER_TWO_SUITS: Description = Description {
    way: Way { id: "suits=2", label: "Two suits" },
    suits: 2,
    is_graded: false,
    ..SPIDER
};

pub const SPIDER_FOUR_SUITS: Description = Description {
    way: Way { id: "suits=4", label: "Four suits" },
    suits: 4,
    is_graded: false,
    ..SPIDER
};

pub const SIMPLE_SIMON: Description = Description {
    name: "Simple Simon",
    tableau: Tableau::Columns(&[8, 8, 8, 7, 6, 5, 4, 3, 2, 1]),
    goal: Goal::WholeSuits,
    build: Build::Any,
    together: Together::RunOfOneSuit,
    luck: Luck::Little,
    first_deal: 18,
    ..Description::USUAL
};

pub const GOLF: Description = Description {
    name: "Golf",
    tableau: Tableau::Columns(&[5; 7]),
    stock: Stock::Draw { cards: 1, passes: Some(1) },
    goal: Goal::Chain { starter: Starter::NextCard },
    minutes: 2,
    luck: Luck::Much,
    first_deal: 103,
    is_graded: true,
    ..Description::USUAL
};

#[rustfmt::skip]
pub const TRIPEAKS: Description = Description {
    name: "TriPeaks",
    tableau: Tableau::Rows(&[
        "   x     x     x",
        "  x x   x x   x x",
        " x x x x x x x x x",
        "x x x x x x x x x x",
    ]),
    face_up: FaceUp::Last(1),
    stock: Stock::Draw { cards: 1, passes: Some(1) },
    goal: Goal::Chain { starter: Starter::NextCard },
    wraps: true,
    minutes: 3,
    luck: Luck::Much,
    first_deal: 8,
    is_graded: true,
    ..Description::USUAL
};

pub const BLACK_HOLE: Description = Description {
    name: "Black Hole",
    tableau: Tableau::Columns(&[3; 17]),
    goal: Goal::Chain { starter: Starter::AceOfSpades },
    wraps: true,
    minutes: 5,
    luck: Luck::Little,
    first_deal: 1,
    ..Description::USUAL
};

#[rustfmt::skip]
pub const PYRAMID: Description = Description {
    name: "Pyramid",
    tableau: Tableau::Rows(&[
        "      x",
        "     x x",
        "    x x x",
        "   x x x x",
        "  x x x x x",
        " x x x x x x",
        "x x x x x x x",
    ]),
    stock: Stock::Draw { cards: 1, passes: Some(3) },
    goal: Goal::Pairs,
    minutes: 4,
    luck: Luck::Much,
    first_deal: 14,
    is_graded: true,
    ..Description::USUAL
};
