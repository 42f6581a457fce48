//! The Mend tab.

mod board;
mod controller;
mod gallery;
mod menu;
mod tray;

use controller::{Held, Mender};
use leptos::{ev, prelude::*};

use super::{Controller, picture};
use crate::{
    games::carpet::{
        Colour,
        mend::{Grade, Recipe, journey},
    },
    midend::{
        Day,
        words::{fill, plural, t},
    },
    present::{
        mend as words, minutes, rug,
        today::{MEND, mend_grade},
    },
    saves::{
        mend::{KEY, Mend, MendSave, Rug, title},
        settings::MendSettings,
    },
    web::{
        midend::{Direction, Screen, Slot, UndoRedo, lazily},
        platform::{effect, fresh_seed, listen},
        widgets::{Button, Group, icons, live},
    },
};

fn slot(screen: Screen) -> Slot<MendSave> {
    screen.store.slot(KEY, MendSave::default)
}

fn settings(screen: Screen) -> Slot<MendSettings> {
    screen.store.slot(MendSettings::KEY, MendSettings::default)
}

fn open(screen: Screen, game: Mend) {
    screen.displace(slot(screen), |save| save.open(game));
    screen.route.go("carpet/mend");
}

pub fn rugs(screen: Screen, prompt: RwSignal<String>) -> AnyView {
    prompt.set(String::new());
    lazily!(more, gallery::view(screen: Screen))
}

pub fn view(carpet: Controller, prompt: RwSignal<String>) -> AnyView {
    let screen = carpet.screen;
    let game = Mender::new(screen, slot(screen), settings(screen));
    carpet.stop_painting();
    screen.route.on_link("mend/puzzle/", move |link| match Mend::read_link(link) {
        Some(linked) => open(screen, linked),
        None => screen.refuse(t("This link is cut short or damaged.")),
    });
    let deal = move |day: Day| {
        screen.dealt(MEND, day, day.number(), Some(0));
        open(screen, Mend::new(Recipe::plain(mend_grade(day), day.number())));
    };
    screen.drive_daily((MEND, words::hints), "mend/day/", deal, move || {
        game.save.read().game.attempt()
    });
    screen.keep_plays(game.save, move || game.save.read().game.finished_play());
    effect(move || prompt.set(game.prompt()));
    listen(ev::keydown, move |event| {
        let is_plain = !(event.ctrl_key() || event.meta_key());
        if event.alt_key() || screen.has_dialog() {
            return;
        }
        match (&*event.key().to_ascii_lowercase(), Direction::of_key(&event)) {
            (_, Some(step)) => game.step(step),
            ("h", _) if is_plain => game.ask_hint(),
            ("p", _) if is_plain => game.toggle_pencil(),
            ("escape", _) => game.hold(None),
            _ => return,
        }
        event.prevent_default();
    });
    let is_mended = Memo::new(move |_| game.mending.read().is_mended());
    let puzzle = Memo::new(move |_| game.mending.read().puzzle.clone());
    let element = NodeRef::new();
    let board = move || puzzle.with(|_| untrack(|| board::view(game, element)));
    let controls = move || {
        let (_, is_mended) = (puzzle.get(), is_mended.get());
        untrack(|| if is_mended { result(game) } else { tools(game, element) })
    };
    keep_time(game);
    let prize =
        move || puzzle.with(|_| is_mended.get().then(|| untrack(|| unrolled(game))).into_any());
    view! {
        <Group kind="stage felt loom">{live(board)} {live(prize)}</Group>
        <Group kind="controls">{live(controls)}</Group>
    }
    .into_any()
}

/// The clock belongs to an effect's run, so another carpet stops it, and so does a dialog.
fn keep_time(game: Mender) {
    let timed: Memo<Option<Recipe>> = Memo::new(move |_| {
        let mend = &game.save.read().game;
        let is_running = game.settings.read().shows_clock && !game.screen.is_covered();
        (is_running && mend.can_be_timed() && !mend.history.now().is_mended())
            .then_some(mend.recipe)
    });
    effect(move || {
        let Some(recipe) = timed.get() else { return };
        let is_under_way =
            move |mend: &Mend| mend.recipe == recipe && !mend.history.now().is_mended();
        let keep = Callback::new(move |reading: u32| {
            if is_under_way(&game.save.peek().game) {
                game.save
                    .update(|save| save.game.elapsed_ms = save.game.elapsed_ms.max(Some(reading)));
            }
        });
        let stored = Signal::derive(move || game.save.peek().game.elapsed_ms.unwrap_or(0));
        untrack(|| game.clock.run(stored, keep, true));
    });
}

fn tools(game: Mender, board: NodeRef<leptos::html::Div>) -> AnyView {
    let has_pencil = Memo::new(move |_| game.pencil.get().is_some());
    let yarns = game.mending.read().puzzle.yarns;
    let yarn = move |&yarn: &Colour| {
        let pressed = move || if game.pencil.get() == Some(yarn) { "true" } else { "false" };
        view! { <button class="swatch" aria-label=t(yarn.name()) aria-pressed=pressed inner_html=picture::swatch(yarn) on:click=move |_| game.pencil.set(Some(yarn)) /> }.into_any()
    };
    let time = Memo::new(move |_| {
        let mend = &game.save.read().game;
        (game.settings.read().shows_clock && mend.can_be_timed())
            .then(|| minutes(mend.elapsed_ms.unwrap_or(0)))
    });
    let clock = move || {
        time.get().map(|time| view! { <p class="clock" role="timer">{time}</p> }).into_any()
    };
    let others = move || {
        if has_pencil.get() {
            yarns.iter().map(yarn).collect_view().into_any()
        } else {
            view! {
            {live(clock)}
            <UndoRedo
                is_possible=move |step: Direction| step.is_possible(&game.save.read().game.history)
                take=move |step: Direction| game.step(step)
            />
            <Button label=t("Hint") icon=icons::HINT kind="tool" on_press=move || game.ask_hint() />
        }
        .into_any()
        }
    };
    // The first carpets need no notes.
    let needs_pencil = game.save.peek().game.recipe.grade as usize >= Grade::Medium as usize;
    let pencil = move || {
        (needs_pencil || has_pencil.get())
            .then(|| view! { <Button label=t("Pencil") icon=icons::PENCIL kind="tool" pressed=has_pencil on_press=move || game.toggle_pencil() /> })
            .into_any()
    };
    view! { {tray::view(game, board)} <Group kind="tools">{live(pencil)} {live(others)}</Group> }
        .into_any()
}

/// The rug comes down over the mended carpet.
fn unrolled(game: Mender) -> AnyView {
    let (screen, rug) = (game.screen, game.save.peek().game.rug());
    let look = move |_| {
        screen.open(
            title(rug.recipe),
            (screen, rug),
            |(screen, rug)| lazily!(more, gallery::close_up(screen: Screen, rug: Rug)),
        );
    };
    view! {
        <button class="hung unrolled" data-deliberate="" on:click=look>
            <img src=rug::address(rug.motif, true) alt=t("Your rug") />
        </button>
    }
    .into_any()
}

fn result(game: Mender) -> AnyView {
    let (screen, save) = (game.screen, game.save.peek());
    let Mend { recipe, hints, is_borrowed, elapsed_ms, .. } = save.game;
    let next = save.extras.next_after(recipe, fresh_seed());
    let chapter = journey::opened_by(next).filter(|_| !screen.is_daily());
    let is_harder = journey::place_of(next).is_none()
        && next.grade != recipe.grade
        && recipe.grade != Grade::Lesson;
    let text: String = match (chapter, elapsed_ms) {
        _ if recipe.grade == Grade::Lesson => {
            t("Mirrored and dyed, it makes a rug to keep. Now try one alone.").into()
        }
        _ if is_borrowed => t("From the stitches in a link.").into(),
        (Some(chapter), _) => fill("Next chapter: {0}", &[&words::chapter(chapter)]),
        _ if hints > 0 => plural(hints, "With 1 hint.", "With {0} hints."),
        (_, Some(time)) if Some(time) == save.extras.best_ms(recipe.grade) => {
            fill("In {0}: your best time!", &[&minutes(time)])
        }
        (_, Some(time)) => fill("In {0}, with no hint.", &[&minutes(time)]),
        _ => t("And with no hint.").into(),
    };
    let heading: String = match journey::all().position(|it| it == recipe) {
        Some(place) => fill("Mended! {0} of {1}", &[&(place + 1), &journey::all().count()]),
        None => t("Mended!").into(),
    };
    let label = if is_harder { t("Try a harder one") } else { t("Next carpet") };
    view! {
        <section class="mended"><h2>{heading}</h2><p>{text}</p></section>
        {screen.after_game(move || view! { <Button label kind="primary" deliberate=true on_press=move || open(screen, Mend::new(next)) /> }.into_any())}
    }
    .into_any()
}

pub fn open_menu(screen: Screen) {
    screen.open_titled(
        |screen| title(slot(screen).read().game.recipe),
        screen,
        |screen| lazily!(more, menu::view(screen: Screen)),
    );
}
