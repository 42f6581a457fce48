//! What a search minds in a position. The search goes on from the position that costs least.

use crate::games::dice::Dice;

/// Makes the struct, its empty value and its variation from one list of weights.
macro_rules! style {
    ($($(#[$doc:meta])* $weight:ident,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Style {
            /// Whether steps that are seldom needed are left out. Such a search proves no loss.
            pub is_bold: bool,
            /// How many cards of the deck make a stage. With 0 there are no stages.
            pub stage: usize,
            $($(#[$doc])* pub $weight: i32,)*
        }

        impl Style {
            pub const NONE: Self = Self { is_bold: false, stage: 0, $($weight: 0,)* };

            /// Each weight up to half as much more, or less.
            pub fn varied(self, dice: &mut Dice) -> Self {
                Self { $($weight: self.$weight * (50 + dice.below(101) as i32) / 100,)* ..self }
            }
        }
    };
}

style! {
    /// Each card moved so far, and each tap on the deck, to keep a win short.
    step,
    draw,
    /// For every 16 positions of the same region that wait already.
    crowd,
    /// Each card of the columns and the cells.
    card,
    /// More for one in a cell, and for every four ranks of it.
    cell,
    cell_rank,
    /// For a column's lowest card, unless it is a king, and if it is.
    on_floor,
    king_on_floor,
    face_down,
    /// For a card that could not be put where it lies, and for every four ranks of it.
    loose,
    loose_rank,
    /// For one that could, but does not move with the card beneath.
    off_suit,
    /// For each of those two, if a lower card is somewhere beneath.
    loose_over_lower,
    seated_over_lower,
    /// For each lower card beneath, and if one of them has its suit.
    over_each_lower,
    over_own_suit,
    /// For a loose card that covers all that it could be put on.
    over_parents,
    /// If no cell or column is empty, and if only one is.
    no_room,
    little_room,
    /// Each card that lies on one which a foundation wants. Where cards only leave, on any other.
    digging,
    /// Each card of the deck and the waste, and each that has been drawn where passes are limited.
    in_deck,
    used,
    /// The square of how many of each rank are left, as a chain needs them even.
    lumps,
}
