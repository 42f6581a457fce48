//! Ultimate tic-tac-toe in words.

use serde::{Deserialize, Serialize};

use crate::{
    games::tictactoe::{
        Symbol,
        ultimate::{Misplay, Square, Strength, Ultimate},
    },
    midend::words::{fill, t},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    Friend,
    /// A friend who is sent a link after each turn.
    Link,
    /// It plays O.
    Computer(Strength),
}

pub fn rival_name(rival: Rival) -> &'static str {
    match rival {
        Rival::Friend => t("Friend"),
        Rival::Link => t("By link"),
        Rival::Computer(strength) => [t("Easy"), t("Medium"), t("Strong")][strength as usize],
    }
}

fn place_name(place: usize) -> &'static str {
    let names = t("top left,top,top right,left,middle,right,bottom left,bottom,bottom right");
    names.split(',').nth(place).unwrap_or_default()
}

pub fn square_name(square: Square) -> String {
    fill("{0} board, {1} square", &[&place_name(square.board), &place_name(square.place)])
}

pub fn prompt(game: &Ultimate, rival: Rival) -> String {
    let symbol = Symbol::letter(Some(game.turn()));
    match (game.winner(), rival) {
        (Some(Symbol::X), Rival::Computer(_)) => t("You won!").into(),
        (Some(winner), _) => fill("The winner is {0}.", &[&Symbol::letter(Some(winner))]),
        _ if game.is_over() => t("A draw.").into(),
        _ if game.last().is_none() => {
            t("Take any square. Its place sends the other player to that board.").into()
        }
        _ if game.has_free_choice() => fill("{0} to move, in any lit board.", &[&symbol]),
        _ => {
            let board = game.allowed().next().map_or(0, |square| square.board);
            fill("{0} to move, in the {1} board.", &[&symbol, &place_name(board)])
        }
    }
}

pub fn refusal(misplay: Misplay) -> &'static str {
    match misplay {
        Misplay::GameOver => t("This game is over."),
        Misplay::WrongBoard => t("Play in a lit board. The last move’s square chose it."),
        Misplay::Taken => t("That square is taken."),
    }
}

/// The plainest thing that can be said for a move that the search likes.
pub fn hint(game: &Ultimate, square: Square) -> &'static str {
    let (after, other) = (game.after(square), game.turn().other());
    if after.winner().is_some() {
        t("This wins the game.")
    } else if game.takes_board(game.turn(), square) {
        t("This wins its board.")
    } else if game.takes_board(other, square) {
        t("This stops the other player from winning its board.")
    } else if after.allowed().all(|reply| !after.takes_board(other, reply)) {
        t("This sends the other player where they cannot win a board.")
    } else {
        t("This did best in thousands of trial games.")
    }
}
