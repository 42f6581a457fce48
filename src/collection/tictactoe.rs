use super::Listed;
use crate::{
    midend::Kind,
    page, picture,
    present::tictactoe::scores,
    saves::{
        tictactoe::{ContestSave, KEY},
        ultimate::{self, UltimateSave},
    },
};

pub const LISTING: Listed = Listed {
    id: "tictactoe",
    title: "Tic-tac-toe",
    gist: "A friend or a computer, from 3×3 to Ultimate.",
    picture: picture!("tictactoe"),
    routes: &["tictactoe", "tictactoe/turn/", "ultimate", "ultimate/turn/"],
    page: page!(tictactoe, crate::web::tictactoe::view),
    saves: &[Kind::of::<ContestSave>(KEY), Kind::of::<UltimateSave>(ultimate::KEY)],
    records: |stored| {
        let contest = stored.read::<ContestSave>(KEY).filter(|save| save.game.tally() != [0; 3]);
        let mut lines = contest.map(|save| scores(&save.game)).unwrap_or_default();
        lines.extend(stored.read(ultimate::KEY).iter().flat_map(UltimateSave::record_lines));
        lines
    },
    dailies: &[],
    referee: None,
};
