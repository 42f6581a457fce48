use super::Listed;
use crate::{
    midend::Kind,
    page, picture,
    present::tictactoe::scores,
    saves::tictactoe::{ContestSave, KEY},
};

pub const LISTING: Listed = Listed {
    id: "tictactoe",
    title: "Tic-tac-toe",
    gist: "A friend or a computer, on boards up to 5×5.",
    picture: picture!("tictactoe"),
    routes: &["tictactoe"],
    page: page!(tictactoe, crate::web::tictactoe::view),
    saves: &[Kind::of::<ContestSave>(KEY)],
    records: |stored| match stored.read::<ContestSave>(KEY) {
        Some(save) if save.game.tally() != [0; 3] => scores(&save.game),
        _ => Vec::new(),
    },
    dailies: &[],
};
