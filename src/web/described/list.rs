//! Every solitaire, with its picture, the last played first. The player's own follow the games that they came from.

use leptos::prelude::*;

use crate::{
    games::solitaire::described::Description,
    midend::{Stored, words::t},
    present::{
        solitaire::described::{about, picture},
        today,
    },
    saves::{
        settings::SolitaireSettings,
        solitaire::{Family, OwnGames, SolitaireSave},
    },
    web::{
        midend::{Frame, Screen, now},
        platform::effect,
        widgets::{Group, live},
    },
};

fn tile(game: &Description, route: &str, title: &str, gist: String, is_under_way: bool) -> AnyView {
    let mark = is_under_way.then(|| view! { <em>{t("Continue")}</em> });
    view! {
        <a class="tile" href=format!("#/{route}")>
            <svg aria-hidden="true" viewBox="0 0 64 64" inner_html=picture(game) />
            <div><strong dir="auto">{title.to_owned()}</strong>{mark}</div>
            <span>{gist}</span>
        </a>
    }
    .into_any()
}

/// A solitaire, and the player's games that were made from it. They share its table.
fn tiles(screen: Screen, family: &Family, kept: &OwnGames) -> Vec<AnyView> {
    let stored = Stored(&|key| screen.store.read(|vault| vault.text(key)));
    let play = stored.read::<SolitaireSave>(family.key).map(|save| save.game.play);
    let on_table = play.as_ref().and_then(|play| play.variation().description());
    let is_under_way = play.as_ref().is_some_and(|play| play.is_under_way());
    let route_to = |game: &Description| format!("{}/way/{}", family.id, game.way.id);

    let usual = family.usual().map(|game| {
        let is_in_use = on_table.is_some_and(|game| game.is_own);
        let route = if is_in_use { route_to(game) } else { family.id.into() };
        tile(game, &route, t(game.name), about(game), is_under_way && !is_in_use)
    });
    let own = kept.0.iter().filter(|own| own.game == family.id).filter_map(|own| {
        let (game, name) = (own.rules()?, &own.name);
        Some(tile(
            game,
            &route_to(game),
            name,
            family.title_of(game),
            is_under_way && on_table == Some(game),
        ))
    });
    usual.into_iter().chain(own).collect()
}

pub fn view(screen: Screen) -> AnyView {
    effect(move || {
        if let Some(date) = screen.route.rest().strip_prefix("day/") {
            match now().day_in(date) {
                Ok(day) => screen.route.go(&format!("{}/day/{day}", today::solitaire(day).0)),
                Err(cause) => screen.refuse(cause),
            }
        }
    });
    let settings = screen.store.slot(SolitaireSettings::KEY, SolitaireSettings::default);
    let kept = screen.store.slot(OwnGames::KEY, OwnGames::default);
    let all = move || {
        let families = settings.read().in_order().into_iter();
        families.flat_map(|family| tiles(screen, family, &kept.read())).collect_view().into_any()
    };
    view! {
        <Frame screen title=t("Solitaires") kind="text wide">
            <Group kind="page solitaires">{live(all)}</Group>
        </Frame>
    }
    .into_any()
}
