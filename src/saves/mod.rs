//! Each game's stored formats, with their migrations. `docs/formats.md` describes them.

pub mod animals;
pub mod carpet;
pub mod diary;
pub mod hunt;
pub mod mend;
pub mod plays;
pub mod replays;
pub mod settings;
pub mod solitaire;
pub mod tictactoe;
pub mod ultimate;

use crate::{
    midend::{Kind, Listing},
    present::settings::Settings,
};

/// All that is stored: the games' saves, the diary, the plays and the settings.
pub fn kinds_of<Page>(games: &[Listing<Page>]) -> Vec<Kind> {
    let shared = [
        Kind::of::<diary::Diary>(diary::Diary::KEY),
        Kind::of::<plays::Plays>(plays::Plays::KEY),
        Kind::of::<Settings>(Settings::KEY),
    ];
    games.iter().flat_map(|game| game.saves).copied().chain(shared).collect()
}
