//! How each game is put before a player, as far as that needs no browser.

pub mod solitaire;
pub mod tictactoe;
