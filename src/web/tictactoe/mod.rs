//! Tic-tac-toe on the page.

mod board;
mod controller;
mod players;
mod ultimate;

use controller::Controller;
use leptos::prelude::*;

use super::{
    midend::{Frame, Screen, lazily},
    platform::effect,
    widgets::{Banner, Button, Group, Stats, confetti, icons, live},
};
use crate::{
    games::tictactoe::{Contest, LESSONS, Level, Size},
    midend::words::{fill, t},
    present::tictactoe::{self as words, Mode},
};

fn rules() -> &'static str {
    t("X moves first. Three in a row, column or diagonal wins, and a full board is a \
    draw. On 4×4 and 5×5 it takes four in a row.\n\
    A fork is a move that makes two threats at once. Only one can be blocked, so it wins.\n\
    # The computer\n\
    Easy takes a win in one, and otherwise plays anywhere. Classic also blocks, but falls to a \
    fork. Perfect cannot be beaten. On the larger boards it is called Strong, as that is not proved.\n\
    # The coach\n\
    Each free square shows where it leads with best play, and in how many of the winner’s moves. \
    A question mark means that the search found no forced win for either side, and ≤ that a \
    quicker one may exist.")
}

pub fn view(screen: Screen) -> AnyView {
    if screen.route.screen() == "ultimate" {
        return lazily!(more, ultimate::view(screen: Screen));
    }
    let game = Controller::new(screen);
    screen.route.on_link("turn/", move |link| game.open_turn(link));
    let figures = Signal::derive(move || match game.mode.get() {
        Mode::Lesson { index, .. } => words::progress(index, &game.first_tries.get()),
        Mode::LessonsOver => words::progress(LESSONS.len() - 1, &game.first_tries.get()),
        _ => words::scores(&game.save.read().game),
    });
    let lit = Signal::derive(move || {
        let (series, is_playing) = (&game.save.read().game.series, game.mode.get() == Mode::Play);
        let seat = series.seat_of(series.board().turn());
        (is_playing && series.board().outcome().is_none()).then_some(2 * seat)
    });
    let kind = Memo::new(move |_| std::mem::discriminant(&game.mode.get()));
    let is_aside = Memo::new(move |_| !matches!(game.mode.get(), Mode::Play | Mode::Choosing));
    effect(move || {
        if is_aside.get() {
            game.screen.route.on_back(move || game.enter(Mode::Play));
        }
    });
    let controls = move || {
        match kind.with(|_| game.mode.get_untracked()) {
        Mode::Choosing => ().into_any(),
        Mode::Play => playing(game),
        Mode::Review { .. } => reviewing(game),
        Mode::Lesson { .. } => learning(game),
        Mode::LessonsOver => {
            view! { <Button label=t("Back to the game") kind="primary" on_press=move || game.enter(Mode::Play) /> }.into_any()
        }
    }
    };
    let is_triumph = Memo::new(move |_| game.triumph.get() == Some(game.board.get()));
    let stage = move || match kind.with(|_| game.mode.get_untracked()) {
        Mode::Choosing => choosing(game),
        Mode::LessonsOver => graduation(game),
        _ => (board::view(game), move || is_triumph.get().then(confetti).into_any()).into_any(),
    };
    view! {
        <Frame
            screen
            title=t("Tic-tac-toe") rules=rules()
            prompt=move || words::prompt(&game.save.read().game, game.mode.get())
            kind="board"
            on_menu=move || players::open(game)
        >
            {live(move || (kind.get() != std::mem::discriminant(&Mode::Choosing)).then(|| view! { <Stats figures lit /> }).into_any())}
            <Group kind="stage felt">{live(stage)}</Group>
            <Group kind="controls">{live(controls)}</Group>
        </Frame>
    }
    .into_any()
}

fn choosing(game: Controller) -> AnyView {
    let rivals = [
        (None, t("Take turns on this screen.")),
        (Some(Level::Easy), t("It hardly looks. A good start.")),
        (Some(Level::Classic), t("It blocks you, but falls to a trick.")),
        (Some(Level::Best), t("It never loses. Can you draw?")),
    ];
    let button = |(level, gist): (Option<Level>, &'static str)| {
        let name = level.map_or(t("Friend"), |level| t(level.name(Size::Three)));
        view! {
            <button aria-label=name aria-description=gist on:click=move |_| game.begin_against(level)>
                <b>{name}</b> <small>{gist}</small>
            </button>
        }
        .into_any()
    };
    let ultimate = view! { <a class="button" href="#/ultimate"><b>{t("Ultimate")}</b> <small>{t("Nine boards in one, for grown-ups too.")}</small></a> };
    view! { <section class="rivals"><h2>{t("Who will you play?")}</h2>{rivals.into_iter().map(button).collect_view()}{ultimate}</section> }.into_any()
}

fn graduation(game: Controller) -> AnyView {
    let right = game.first_tries.get_untracked().into_iter().filter(|&it| it == Some(true)).count();
    let text = fill(
        "Right at the first try: {0} of {1}. Classic falls to a fork, so try one on it.",
        &[&right, &LESSONS.len()],
    );
    view! {
        {(right == LESSONS.len()).then(confetti)}
        <Banner title=t("That was the last lesson") text kind="middle">
            <Button label=t("Take them again") on_press=move || game.begin_lessons() />
        </Banner>
    }
    .into_any()
}

fn playing(game: Controller) -> AnyView {
    let is_over = Memo::new(move |_| game.board.get().outcome().is_some());
    let was_won = move || game.board.get().outcome().is_some_and(|end| end.winner().is_some());
    let next_game = move || game.start(Contest::with_next_game);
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
                label=move || if is_over.get() { t("What lost?") } else { t("Start again") }
                icon=icons::REDO
                kind="tool"
                deliberate=true
                disabled=move || is_over.get() && !was_won()
                on_press=move || if is_over.get() { game.review() } else { next_game() }
            />
            <Button
                label=t("Coach")
                icon=icons::EYE
                kind="tool"
                pressed=game.coach
                on_press=move || game.save.update(|save| save.extras.is_on ^= true)
            />
            <Button label=t("Lessons") icon=icons::BOOK kind="tool" on_press=move || game.begin_lessons() />
        </Group>
        <Button
            label=move || match (game.has_turn_to_send(), is_over.get()) {
                (true, _) => t("Send your move"),
                (_, true) => t("Next game"),
                _ => t("Hint"),
            }
            kind="primary"
            deliberate=is_over
            on_press=move || match (game.has_turn_to_send(), is_over.get()) {
                (true, _) => game.send_turn(),
                (_, true) => next_game(),
                _ => game.hint(),
            }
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
        <Button label=t("Play on from here") kind="primary" deliberate=true on_press=move || game.play_on() />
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
            label=move || if is_last() { t("Finish") } else { t("Next lesson") }
            kind="primary"
            meaning=move || index().to_string()
            on_press=move || game.lesson(index() + 1)
        />
    }
    .into_any()
}
