//! Prints the home screen, for the published `index.html`.

use parlour::{collection::GAMES, present::home};

fn main() {
    print!("{}", home::markup(GAMES, &home::News::default()));
}
