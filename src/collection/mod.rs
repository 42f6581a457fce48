//! The list of games. The home screen, the routes, Records, Today, backups and the fetching of parts
//! all follow from it, and none of them names a game.

mod animals;
mod carpet;
mod narcotic;
mod solitaires;
mod tictactoe;

pub const GAMES: &[Listed] = &[
    narcotic::LISTING,
    solitaires::LISTING,
    tictactoe::LISTING,
    animals::LISTING,
    carpet::LISTING,
];

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub use crate::web::Listed;
#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
pub type Listed = crate::midend::Listing<()>;

/// A listing's page: the name of its part of the wasm, and the function that draws it. Where there
/// is no browser, it is nothing.
#[macro_export]
#[doc(hidden)]
macro_rules! page {
    ($part:ident, $view:path) => {{
        #[cfg(all(target_arch = "wasm32", feature = "page"))]
        let page: $crate::web::Page = || Box::pin($crate::fetch_part!($part, $part: $crate::web::View = $view));
        #[cfg(not(all(target_arch = "wasm32", feature = "page")))]
        let page = ();
        page
    }};
}

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub fn start() {
    // The first download holds whatever this list leads to. So it gets a copy, made by the compiler,
    // without the code that reads every game's saves and plays.
    static WITHOUT_SAVES: [Listed; GAMES.len()] = {
        let (mut games, mut index) = ([GAMES[0]; GAMES.len()], 0);
        while index < games.len() {
            games[index] =
                Listed { saves: &[], records: |_| Vec::new(), referee: None, ..GAMES[index] };
            index += 1;
        }
        games
    };
    crate::web::start(crate::web::Collection {
        at_first: &WITHOUT_SAVES,
        whole: || Box::pin(crate::fetch_part!(more, whole: &'static [Listed] = GAMES)),
    });
}
