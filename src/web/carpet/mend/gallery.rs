//! The journey, chapter by chapter, and the rugs that the player has won.

use leptos::{html, prelude::*};

use super::{open, slot};
use crate::{
    games::carpet::mend::{Recipe, journey},
    midend::words::{fill, t},
    present::{mend as words, rug, settings::Back},
    saves::mend::{Mend, Rug, title},
    web::{
        midend::{Lasting, Screen},
        platform::files,
        widgets::{Button, Group, live},
    },
};

/// So many rugs from outside the journey are drawn at a time.
const RUGS_TO_A_WALL: usize = 21;

impl Lasting for Rug {}

pub fn view(screen: Screen) -> AnyView {
    let record = slot(screen).peek().extras.clone();
    let next = journey::all().find(|&recipe| record.rug(recipe).is_none());
    let frame = |(place, &recipe): (usize, &Recipe)| match record.rug(recipe) {
        Some(rug) => hanging(screen, rug),
        None => {
            let class = if Some(recipe) == next { "primary" } else { "" };
            view! { <button class=class aria-label=title(recipe) on:click=move |_| open(screen, Mend::new(recipe))>{(place + 1).to_string()}</button> }.into_any()
        }
    };
    let chapter = |(chapter, puzzles): (usize, &&[Recipe])| {
        let frames = puzzles.iter().enumerate().map(frame).collect_view();
        view! { <h2>{words::chapter(chapter)}</h2> <div class="wall">{frames}</div> }.into_any()
    };
    let chapters = journey::CHAPTERS.iter().enumerate().map(chapter).collect_view();
    let (travelled, others): (Vec<Rug>, Vec<Rug>) =
        record.rugs.iter().partition(|rug| journey::place_of(rug.recipe).is_some());
    let progress =
        fill("The journey: {0} of {1} rugs mended.", &[&travelled.len(), &journey::all().count()]);
    view! { <Group kind="page"><p>{progress}</p> {chapters} {other_rugs(screen, others)}</Group> }
        .into_any()
}

fn other_rugs(screen: Screen, rugs: Vec<Rug>) -> AnyView {
    let (shown, count) = (RwSignal::new(RUGS_TO_A_WALL), rugs.len());
    let wall = move || {
        rugs.iter().take(shown.get()).map(|&rug| hanging(screen, rug)).collect_view().into_any()
    };
    let more = move || {
        let on_press = move || *shown.write() += RUGS_TO_A_WALL;
        (shown.get() < count)
            .then(|| view! { <Button label=t("Older rugs") on_press /> })
            .into_any()
    };
    (count > 0).then(|| view! { <h2>{t("Your other rugs")}</h2> <div class="wall">{live(wall)}</div> {live(more)} }).into_any()
}

fn hanging(screen: Screen, rug: Rug) -> AnyView {
    let look = move |_| {
        screen.open(title(rug.recipe), (screen, rug), |(screen, rug)| close_up(screen, rug))
    };
    view! {
        <button class="hung" on:click=look>
            <img src=rug::address(rug.motif, true) loading="lazy" alt=fill("Rug: {0}", &[&title(rug.recipe)]) />
        </button>
    }
    .into_any()
}

pub fn close_up(screen: Screen, Rug { recipe, motif }: Rug) -> AnyView {
    let image: NodeRef<html::Img> = NodeRef::new();
    let save = move || {
        let name = format!("rug-{}.png", recipe.to_string().replace('/', "-"));
        if image.get().is_none_or(|image| files::download_picture(&name, &image).is_err()) {
            screen.refuse(t("This browser would not make the picture."));
        }
    };
    let put_on_cards = move || {
        screen.settings.update(|it| (it.back, it.rug) = (Back::Rug, Some(motif)));
        screen.close();
        screen.say(t("It is now on the back of every card."));
    };
    let again = move || {
        screen.displace(slot(screen), |save| save.start(Mend::new(recipe)));
        screen.route.go("carpet/mend");
    };
    view! {
        <img class="close-up" src=rug::address(motif, true) alt=t("Your rug") node_ref=image />
        <Group kind="grid">
            <Button label=t("Save as a picture") on_press=save />
            <Button label=t("Use as card back") on_press=put_on_cards />
        </Group>
        <Button label=t("Mend it again") on_press=again />
    }
    .into_any()
}
