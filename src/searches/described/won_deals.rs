//! Deals for a player who is waiting, in the games where a phone would look too long for one. Each
//! list holds the first deals that `parlour solitaire fate` wins within the budget for dealing.

use crate::games::solitaire::described::{
    Description,
    catalogue::{FORTY_THIEVES, SPIDER_FOUR_SUITS},
};

#[rustfmt::skip]
pub const WON_DEALS: [(&Description, &[u16]); 2] = [
    (&SPIDER_FOUR_SUITS, &[
        1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 21, 23, 24, 25, 26, 27, 28, 30,
        31, 32, 33, 34, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54,
        55, 56, 57, 58, 59, 60, 61, 62, 63, 66, 67, 69, 70, 71, 72, 73, 74, 76, 77, 78, 79, 80, 81,
        82, 84, 85, 86, 87, 88, 89, 90, 92, 93, 94, 96, 97, 99, 100, 101, 102, 103, 104, 105, 106,
        107, 108, 109, 110, 111, 112, 113, 114, 115, 117, 118, 119, 120, 121, 122, 123, 124, 125,
        126, 129, 132, 133, 134, 135, 136, 137, 139, 141,
    ]),
    (&FORTY_THIEVES, &[
        7, 8, 9, 14, 15, 16, 21, 25, 26, 29, 38, 43, 44, 45, 47, 51, 54, 57, 59, 62, 66, 71, 74, 77,
        80, 82, 84, 88, 93, 95, 96, 100, 111, 113, 116, 117, 120, 123, 124, 125, 127, 131, 132, 133,
        135, 137, 138, 139, 141, 147, 149, 151, 152, 153, 154, 158, 160, 163, 164, 166, 169, 170,
        172, 173, 178, 180, 181, 183, 193, 198, 199, 207, 216, 217, 218, 223, 226, 228, 229, 235,
        237, 239, 246, 248, 251, 257, 262, 263, 267, 274, 279, 281, 282, 283, 294, 298, 302, 303,
        304, 306, 309, 312, 315, 317, 318, 320, 322, 323, 325, 327, 328, 331, 332, 336, 338, 339,
        342, 344, 351, 354,
    ]),
];

/// One of them, if the game has a list.
pub fn pick(game: &Description, random: u32) -> Option<u32> {
    let (_, deals) = WON_DEALS.iter().find(|(listed, _)| *listed == game)?;
    Some(deals[random as usize % deals.len()].into())
}
