//! Every solitaire, with its picture, the last played first.

use leptos::prelude::*;

use crate::{
    midend::{Kind, words::t},
    present::{
        home::tile_contents,
        solitaire::described::{about, picture},
    },
    saves::{
        settings::SolitaireSettings,
        solitaire::{Family, SolitaireSave},
    },
    web::midend::{Frame, Screen, Slot},
};

pub fn view(screen: Screen, settings: Slot<SolitaireSettings>) -> AnyView {
    let tile = move |family: &Family| {
        let game = family.ways[0].description()?;
        let is_under_way =
            screen.store.resumption(&[Kind::of::<SolitaireSave>(family.key)]).is_some();
        let contents = tile_contents(
            &picture(game),
            t(game.name),
            &about(game),
            if is_under_way { t("Continue") } else { "" },
        );
        Some(format!("<a class='tile' href='#/{}'>{contents}</a>", family.id))
    };
    let tiles = Memo::new(move |_| {
        settings.read().in_order().into_iter().filter_map(tile).collect::<String>()
    });
    view! {
        <Frame screen title=t("Solitaires") kind="text wide">
            <div class="page solitaires" inner_html=move || tiles.get() />
        </Frame>
    }
    .into_any()
}
