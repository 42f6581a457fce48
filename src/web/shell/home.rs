use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::today;
use crate::{
    midend::words::t,
    present,
    web::{
        midend::{Store, use_now},
        platform::effect,
    },
};

/// index.html shows the same tiles while the wasm loads.
pub(super) const TILES: &str = include_str!("home.html");

pub fn view(store: Store) -> AnyView {
    document().set_title("Parlour");
    store.at_a_quiet_moment();
    let home = NodeRef::<html::Main>::new();
    effect(move || {
        let Some(home) = home.get() else { return };
        let routes = store.resumptions();
        for tile in all(&home, "[data-game]") {
            // A tile may stand for several screens. The first is where it opens.
            let names = tile.get_attribute("data-game").unwrap_or_default();
            let screens: Vec<&str> = names.split(' ').collect();
            let route = routes.iter().find(|it| {
                screens.iter().any(|name| it.split('/').next() == name.split('/').next())
            });
            let _ = tile.set_attribute("href", &format!("#/{}", route.unwrap_or(&screens[0])));
            all(&tile, "em").for_each(|mark| mark.set_text_content(route.map(|_| t("Continue"))));
        }
        let has_copy = store.read(|vault| vault.has_copy_to_offer());
        let offer = has_copy.then(|| t("A save was set aside. Bring it back"));
        all(&home, ".offer").for_each(|link| link.set_text_content(offer));
    });
    let (now, diary) = (use_now(), store.diary());
    effect(move || {
        let Some(home) = home.get() else { return };
        let (now, diary) = (now.get(), diary.read());
        let streak = Some(diary.streak(now)).filter(|&days| days > 0).map(present::today::streak);
        let about = [now.day.name()].into_iter().chain(streak).collect::<Vec<String>>().join(" · ");
        all(&home, ".heading span").for_each(|it| it.set_text_content(Some(&about)));
        today::show_results(&home, &diary, now.day);
    });
    home.on_load(|home| translate(&home));
    view! { <main class="home" tabindex="-1" node_ref=home inner_html=TILES /> }.into_any()
}

/// Puts the words of static markup into the player's language.
pub(super) fn translate(root: &Element) {
    for element in all(root, "[data-words]") {
        element.set_text_content(element.text_content().as_deref().map(t));
    }
}

pub(super) fn all(root: &Element, selector: &str) -> impl Iterator<Item = Element> + use<> {
    let found = root.query_selector_all(selector).ok();
    (0..).map_while(move |n| Some(found.as_ref()?.item(n)?.unchecked_into()))
}
