//! The Mend tab.

mod board;
mod controller;
mod tray;

use controller::Mender;
use leptos::{ev, prelude::*};

use super::Controller;
use crate::{
    games::carpet::mend::Grade,
    midend::{
        Day, Playable,
        words::{plural, t},
    },
    present::{
        mend as words,
        today::{MEND, mend_grade},
    },
    saves::mend::{KEY, Mend, MendSave},
    web::{
        midend::{Direction, Screen, Slot, UndoRedo, lazily},
        platform::{effect, fresh_seed, listen},
        settings,
        widgets::{Button, Group, Label, Options, confetti, icons, live},
    },
};

/// After so many of one grade, the next carpet is of the next.
const MENDED_TO_MOVE_UP: u32 = 3;

fn slot(screen: Screen) -> Slot<MendSave> {
    screen.store.slot(KEY, MendSave::default)
}

fn open(screen: Screen, game: Mend) {
    screen.displace(slot(screen), |save| save.open(game));
    screen.route.go("carpet/mend");
}

fn open_new(screen: Screen, grade: Grade) {
    open(screen, Mend::new(grade, fresh_seed()));
}

fn next_grade(save: &MendSave) -> Grade {
    let has_earned = |grade: Grade| save.extras.of(grade)[0] >= MENDED_TO_MOVE_UP;
    match (save.game.grade, Grade::ALL.get(save.game.grade as usize + 1)) {
        (Grade::Lesson, _) => Grade::Easy,
        (grade, Some(&harder)) if has_earned(grade) && !has_earned(harder) => harder,
        (grade, _) => grade,
    }
}

pub fn view(carpet: Controller, prompt: RwSignal<String>) -> AnyView {
    let screen = carpet.screen;
    let game = Mender::new(screen, slot(screen));
    carpet.stop_painting();
    screen.route.on_link("mend/puzzle/", move |link| match Mend::read_link(link) {
        Some(linked) => open(screen, linked),
        None => screen.refuse(t("This link is cut short or damaged.")),
    });
    let deal = move |day: Day| {
        screen.dealt(MEND, day, day.number(), Some(0));
        open(screen, Mend::new(mend_grade(day), day.number()));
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
            ("escape", _) => game.hand.set(None),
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
    view! {
        <Group kind="stage felt loom">{live(board)} {live(move || is_mended.get().then(confetti).into_any())}</Group>
        <Group kind="controls">{live(controls)}</Group>
    }
    .into_any()
}

fn tools(game: Mender, board: NodeRef<leptos::html::Div>) -> AnyView {
    view! {
        {tray::view(game, board)}
        <Group kind="tools">
            <UndoRedo
                is_possible=move |step: Direction| step.is_possible(&game.save.read().game.history)
                take=move |step: Direction| game.step(step)
            />
            <Button label=t("Hint") icon=icons::HINT kind="tool" on_press=move || game.ask_hint() />
        </Group>
    }
    .into_any()
}

fn result(game: Mender) -> AnyView {
    let (screen, save) = (game.screen, game.save.peek());
    let (next, Mend { grade, hints, is_borrowed, .. }) = (next_grade(&save), &save.game);
    let text = if *grade == Grade::Lesson {
        t("That is all there is to it. The next one is yours alone.").into()
    } else if next != *grade && !screen.is_daily() {
        words::gist(next).into()
    } else if *is_borrowed {
        t("From the stitches in a link.").into()
    } else if *hints == 0 {
        t("And with no hint.").into()
    } else {
        plural(*hints, "With 1 hint.", "With {0} hints.")
    };
    let label = if next == *grade || *grade == Grade::Lesson {
        t("Next carpet")
    } else {
        t("Try a harder one")
    };
    view! {
        <section class="mended"><h2>{t("Mended!")}</h2><p>{text}</p></section>
        {screen.after_game(move || view! { <Button label kind="primary" deliberate=true on_press=move || open_new(screen, next) /> }.into_any())}
    }
    .into_any()
}

pub fn open_menu(screen: Screen) {
    screen.open_titled(
        |screen| Mend::title(&slot(screen).read().game.store()),
        screen,
        |screen| lazily!(more, self::menu(screen: Screen)),
    );
}

fn menu(screen: Screen) -> AnyView {
    let save = slot(screen);
    let grades = &Grade::ALL[1..];
    let chosen = RwSignal::new((save.peek().game.grade as usize).saturating_sub(1));
    let labels = grades.iter().map(|&grade| words::grade(grade).into()).collect();
    let restart = move || {
        let Mend { grade, seed, .. } = save.peek().game;
        screen.displace(save, |save| save.start(Mend::new(grade, seed)));
        screen.route.go("carpet/mend");
    };
    let share = move |with_stitches: bool| {
        move || screen.share(&format!("mend/puzzle/{}", save.peek().game.write_link(with_stitches)))
    };
    let learn = move || {
        screen.displace(save, |save| save.start(Mend::default()));
        screen.route.go("carpet/mend");
    };
    view! {
            <Options legend=t("Grade") labels chosen />
            <p class="small gist">{Label::from(move || words::gist(grades[chosen.get()]))}</p>
            <Group kind="grid">
                <Button label=t("New carpet") kind="primary" on_press=move || open_new(screen, grades[chosen.get()]) />
                <Button label=t("Restart") on_press=restart />
                <Button label=t("Share this carpet") on_press=share(false) />
                <Button label=t("Share with moves") on_press=share(true) />
                <Button label=t("Learn to play") on_press=learn />
                {settings::button(screen)}
            </Group>
            {screen.shelf(save, move || screen.route.go("carpet/mend"))}
        }
        .into_any()
}
