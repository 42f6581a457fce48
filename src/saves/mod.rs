//! Each game's stored formats, with their migrations. `docs/formats.md` describes them.

pub mod animals;
pub mod carpet;
pub mod diary;
pub mod hunt;
pub mod mend;
pub mod records;
pub mod settings;
pub mod solitaire;
pub mod tictactoe;

use crate::{
    midend::{Kind, Kinds},
    present::settings::Settings,
};

/// All that is stored. Backup, restore and "Continue" follow from it. Where one game has several
/// things under way, "Continue" leads to the first.
pub const KINDS: Kinds = Kinds(&[
    Kind::of::<solitaire::SolitaireSave>(solitaire::NARCOTIC.key),
    Kind::of::<settings::NarcoticSettings>(settings::NarcoticSettings::KEY),
    Kind::of::<solitaire::SolitaireSave>(solitaire::PUZZLES.key),
    Kind::of::<solitaire::SolitaireSave>(solitaire::KLONDIKE.key),
    Kind::of::<settings::KlondikeSettings>(settings::KlondikeSettings::KEY),
    Kind::of::<tictactoe::ContestSave>(tictactoe::KEY),
    Kind::of::<animals::RoundSave>(animals::OpenRound::KEY),
    Kind::of::<animals::RiddleSave>(animals::OpenRiddle::KEY),
    Kind::of::<animals::TreeSave>(animals::NamedTree::KEY_PREFIX),
    Kind::of::<animals::Words>(animals::Words::KEY),
    Kind::of::<mend::MendSave>(mend::KEY),
    Kind::of::<carpet::CarpetSave>(carpet::KEY),
    Kind::of::<hunt::HuntSave>(hunt::KEY),
    Kind::of::<diary::Diary>(diary::Diary::KEY),
    Kind::of::<Settings>(Settings::KEY),
]);
