//! Tic-tac-toe on the page.

mod board;
mod controller;
mod players;

use controller::Controller;
use leptos::prelude::*;

use super::{
    midend::{Frame, FrameWords, Screen},
    shell::GameEntry,
    widgets::{Button, Group, Stats, icons},
};
use crate::{
    games::tictactoe::{Contest, LESSONS},
    midend::words::t,
    present::tictactoe::{self as words, Mode},
};

pub const ENTRY: GameEntry = GameEntry { path: "tictactoe", routes: &[""], view };

fn rules() -> &'static str {
    t("X moves first. Three in a row, column or diagonal wins, and a full board is a \
    draw. On 4×4 and 5×5 it takes four in a row.\n\
    A fork is a move that makes two threats at once. Only one can be blocked, so it wins.\n\
    # The computer\n\
    Easy takes a win in one, and otherwise plays anywhere. Classic also blocks, but falls to a \
    fork. Perfect cannot be beaten. On the larger boards it is called Strong, as that is not proved.\n\
    # The coach\n\
    Each free square shows where it leads with best play, and in how many of the winner’s moves. \
    A question mark means that the search found no forced win for either side.")
}

fn view(screen: Screen) -> AnyView {
    let game = Controller::new(screen);
    let figures = Signal::derive(move || words::scores(&game.save.read().game));
    let lit = Signal::derive(move || {
        let (series, is_playing) = (&game.save.read().game.series, game.mode.get() == Mode::Play);
        let seat = series.seat_of(series.board().turn());
        (is_playing && series.board().outcome().is_none()).then_some(2 * seat)
    });
    let kind = Memo::new(move |_| std::mem::discriminant(&game.mode.get()));
    let controls = move || {
        if kind.get() != std::mem::discriminant(&Mode::Play) {
            game.screen.route.on_back(move || game.enter(Mode::Play));
        }
        match game.mode.get_untracked() {
            Mode::Play => playing(game),
            Mode::Review { .. } => reviewing(game),
            Mode::Lesson { .. } => learning(game),
        }
    };
    view! {
        <Frame
            screen
            words=FrameWords::titled(t("Tic-tac-toe"), rules())
            prompt=move || words::prompt(&game.save.read().game, game.mode.get())
            kind="board"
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
                label=t("Undo")
                icon=icons::UNDO
                kind="tool"
                disabled=move || !game.save.read().game.series.can_undo()
                on_press=move || game.change(|contest| contest.series.game.undo())
            />
            <Button
                label=move || if was_won() { t("What lost?") } else { t("Hint") }
                icon=icons::HINT
                kind="tool"
                disabled=move || is_over.get() && !was_won()
                on_press=hint_or_review
            />
            <Button
                label=t("Coach")
                icon=icons::EYE
                kind="tool"
                pressed=game.coach
                on_press=move || game.coach.update(|on| *on = !*on)
            />
            <Button label=t("Lessons") icon=icons::BOOK kind="tool" on_press=move || game.lesson(0) />
        </Group>
        <Button
            label=move || if is_over.get() { t("Next game") } else { t("Start again") }
            kind="primary"
            on_press=move || game.start(Contest::with_next_game)
        />
    }
    .into_any()
}

fn reviewing(game: Controller) -> AnyView {
    view! {
        <Group kind="tools">
            <Button label=t("Earlier") icon=icons::BACK kind="tool" on_press=move || game.step(-1) />
            <Button label=t("Later") icon=icons::NEXT kind="tool" on_press=move || game.step(1) />
            <Button label=t("Done") icon=icons::CLOSE kind="tool" on_press=move || game.enter(Mode::Play) />
        </Group>
        <Button label=t("Play on from here") kind="primary" on_press=move || game.play_on() />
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
            <Button label=t("Again") icon=icons::UNDO kind="tool" on_press=move || game.lesson(index()) />
            <Button label=t("Hint") icon=icons::HINT kind="tool" on_press=move || game.hint() />
            <Button label=t("Done") icon=icons::CLOSE kind="tool" on_press=move || game.enter(Mode::Play) />
        </Group>
        <Button
            label=move || if is_last() { t("Back to the game") } else { t("Next lesson") }
            kind="primary"
            meaning=move || index().to_string()
            on_press=move || if is_last() { game.enter(Mode::Play) } else { game.lesson(index() + 1) }
        />
    }
    .into_any()
}
