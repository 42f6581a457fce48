use leptos::prelude::*;

use super::GameEntry;
use crate::web::{GAMES, platform::Store};

/// The masthead above it is in index.html, so that the first paint need not wait for us.
pub fn view(store: Store) -> AnyView {
    document().set_title("Parlour");
    let tile = |game: &'static GameEntry| {
        let resume = (game.is_under_way)(store).then(|| view! { <em>"Continue"</em> });
        view! {
            <a class="tile" href=format!("#/{}", game.path)>
                <svg viewBox="0 0 64 64" aria-hidden="true" inner_html=game.art />
                <strong>{game.title}</strong>
                {resume}
                <span>{game.blurb}</span>
            </a>
        }
        .into_any()
    };
    view! {
        <main class="home" tabindex="-1">
            {GAMES.iter().map(tile).collect_view()}
            <a class="button quiet" href="#/data">"Your data"</a>
        </main>
    }
    .into_any()
}
