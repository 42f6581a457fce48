//! Tic-tac-toe on the page.

mod board;
mod controller;
mod players;
mod words;

use controller::{Controller, Mode};
use leptos::prelude::*;

use super::{
    shell::GameEntry,
    widgets::{Button, Frame, FrameWords, Group, Screen, Stats, icons},
};
use crate::{
    games::tictactoe::{LESSONS, Series},
    saves::tictactoe::KEY,
};

pub const ENTRY: GameEntry = GameEntry {
    path: "tictactoe",
    routes: &[""],
    resume: |store| {
        let series = store.slot(KEY, Series::default);
        let series = series.read();
        (series.game.can_undo() && series.board().outcome().is_none()).then_some("")
    },
    view,
};

const RULES: &str = "X moves first. Three in a row, column or diagonal wins, and a full board is a \
    draw. On 4×4 and 5×5 it takes four in a row.\n\
    A fork is a move that makes two threats at once. Only one can be blocked, so it wins.\n\
    # The computer\n\
    Easy takes a win in one, and otherwise plays anywhere. Classic also blocks, but falls to a \
    fork. Perfect cannot be beaten. On the larger boards it is called Strong, as that is not proved.\n\
    # The coach\n\
    Each free square shows where it leads with best play, and in how many of the winner’s moves. \
    A question mark means that the search found no forced win for either side.";

fn view(screen: Screen) -> AnyView {
    let game = Controller::new(screen);
    let figures = Signal::derive(move || words::scores(&game.series.read()));
    let lit = Signal::derive(move || {
        let (series, is_playing) = (game.series.read(), game.mode.get() == Mode::Play);
        let seat = series.seat_of(series.board().turn());
        (is_playing && series.board().outcome().is_none()).then_some(2 * seat)
    });
    let kind = Memo::new(move |_| std::mem::discriminant(&game.mode.get()));
    let controls = move || {
        // Only reading a memo runs it: `track` alone would never hear of a change.
        let _ = kind.get();
        match game.mode.get_untracked() {
            Mode::Play => playing(game),
            Mode::Review { .. } => reviewing(game),
            Mode::Lesson { .. } => learning(game),
        }
    };
    view! {
        <Frame
            screen
            words=FrameWords::english("Tic-tac-toe", RULES)
            prompt=move || words::prompt(&game.series.read(), game.mode.get())
            on_menu=move || players::open(game)
        >
            <Stats figures lit />
            <Group kind="stage felt">{board::view(game)}</Group>
            <Group kind="controls">{controls}</Group>
        </Frame>
    }
    .into_any()
}

fn playing(game: Controller) -> AnyView {
    let is_over = Memo::new(move |_| game.board.get().outcome().is_some());
    let was_won = move || game.board.get().outcome().is_some_and(|end| end.winner().is_some());
    let hint_or_review = move || if was_won() { game.review() } else { game.hint() };
    view! {
        <Group kind="tools">
            <Button
                label="Undo"
                icon=icons::UNDO
                kind="tool"
                disabled=move || !game.series.read().can_undo()
                on_press=move || game.change(|series| series.game.undo())
            />
            <Button
                label=move || if was_won() { "What lost?" } else { "Hint" }
                icon=icons::HINT
                kind="tool"
                disabled=move || is_over.get() && !was_won()
                on_press=hint_or_review
            />
            <Button
                label="Coach"
                icon=icons::EYE
                kind="tool"
                pressed=game.coach
                on_press=move || game.coach.update(|on| *on = !*on)
            />
            <Button label="Lessons" icon=icons::BOOK kind="tool" on_press=move || game.lesson(0) />
        </Group>
        <Button
            label=move || if is_over.get() { "Next game" } else { "Start again" }
            kind="primary"
            on_press=move || game.change(Series::next_game)
        />
    }
    .into_any()
}

fn reviewing(game: Controller) -> AnyView {
    view! {
        <Group kind="tools">
            <Button label="Earlier" icon=icons::BACK kind="tool" on_press=move || game.step(-1) />
            <Button label="Later" icon=icons::NEXT kind="tool" on_press=move || game.step(1) />
            <Button label="Done" icon=icons::CLOSE kind="tool" on_press=move || game.enter(Mode::Play) />
        </Group>
        <Button label="Play on from here" kind="primary" on_press=move || game.play_on() />
    }
    .into_any()
}

fn learning(game: Controller) -> AnyView {
    let index = move || match game.mode.get() {
        Mode::Lesson { index, .. } => index,
        _ => 0,
    };
    let is_last = move || index() + 1 == LESSONS.len();
    view! {
        <Group kind="tools">
            <Button label="Again" icon=icons::UNDO kind="tool" on_press=move || game.lesson(index()) />
            <Button label="Hint" icon=icons::HINT kind="tool" on_press=move || game.hint() />
            <Button label="Done" icon=icons::CLOSE kind="tool" on_press=move || game.enter(Mode::Play) />
        </Group>
        <Button
            label=move || if is_last() { "Back to the game" } else { "Next lesson" }
            kind="primary"
            on_press=move || if is_last() { game.enter(Mode::Play) } else { game.lesson(index() + 1) }
        />
    }
    .into_any()
}
