//! The tree tab: the drawing or the outline, and their tools.

use leptos::prelude::*;

use super::{Controller, drawing, explorer::Explorer, outline};
use crate::{
    midend::words::{fill, t},
    web::{
        midend::{Direction, UndoRedo},
        widgets::{Button, Field, Form, Group, icons, live},
    },
};

pub fn view(game: Controller) -> AnyView {
    let explorer = Explorer::new(game);
    let as_outline = RwSignal::new(false);
    let shown = move || {
        let view = if as_outline.get() { outline::view } else { drawing::view };
        untrack(|| view(explorer))
    };
    let fold_label =
        move || t(if explorer.is_all_open() { "tree.fold.all" } else { "tree.unfold.all" });
    view! {
        <Group kind="stage">{live(shown)}</Group>
        <Group kind="controls">
            {search(explorer)}
            <Group kind="tools">
                <UndoRedo
                    is_possible=move |step: Direction| game.can_step(step)
                    take=move |step: Direction| game.step(step)
                />
                <Button label=fold_label icon=icons::DOWN kind="tool" on_press=move || explorer.toggle_all() />
                <Button label=t("tree.outline") icon=icons::MENU kind="tool" pressed=as_outline on_press=move || as_outline.update(|is| *is = !*is) />
                <Button label=t("key.print") icon=icons::BOOK kind="tool" on_press=move || _ = window().print() />
            </Group>
        </Group>
    }
    .into_any()
}

fn search(explorer: Explorer) -> AnyView {
    let game = explorer.game;
    let (words, skipped) = (RwSignal::new(String::new()), StoredValue::new(0_usize));
    let show = move |skip: usize| {
        skipped.set_value(skip);
        let found = game
            .with_known(|known| known.search(&game.messages.read().identity(words.read().trim())));
        match skip.checked_rem(found.len()) {
            Some(index) => {
                explorer.reveal(found[index]);
                game.screen.say(fill("tree.found", &[&(index + 1), &found.len()]));
            }
            None if words.read().trim().is_empty() => game.screen.hush(),
            None => game.screen.refuse(t("tree.unfound")),
        }
    };
    Effect::new(move |before: Option<()>| {
        words.track();
        if let Some(()) = before {
            untrack(|| show(0));
        }
    });
    view! {
        <Form on_submit=move || show(skipped.get_value() + 1)>
            <Group kind="row entry">
                <Field label=t("tree.search") example=t("tree.search") kind="bare" value=words />
                <Button label=t("tree.next") icon=icons::NEXT kind="icon" />
            </Group>
        </Form>
    }
    .into_any()
}
