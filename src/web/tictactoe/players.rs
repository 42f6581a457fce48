//! The menu: the players, the board and the shelf.

use leptos::prelude::*;

use super::Controller;
use crate::{
    games::tictactoe::{Contest, Level, Player, Seat, Series, Size},
    midend::{
        challenge::MAX_NAME,
        words::{fill, t},
    },
    present::tictactoe::Mode,
    web::{
        midend::{Screen, lazily},
        platform::random,
        settings,
        widgets::{Button, Field, Form, Group, Options, Toggle, live},
    },
};

/// A seat as it is being edited. Kind 0 is a person, and the levels follow.
#[derive(Clone, Copy)]
struct Draft {
    name: RwSignal<String>,
    kind: RwSignal<usize>,
}

impl Draft {
    fn of(screen: Screen, which: usize, seat: &Seat) -> Self {
        let kind = seat.computer.map_or(0, |level| level as usize + 1);
        Self { name: screen.draft(&format!("seat {which}"), &seat.name), kind: RwSignal::new(kind) }
    }

    fn seat(self) -> Option<Seat> {
        let name = self.name.get().trim().to_owned();
        let by_name = (name == Player::COMPUTER).then_some(Level::Best);
        let computer = self.kind.get().checked_sub(1).map(|level| Level::ALL[level]).or(by_name);
        let is_named = (1..=MAX_NAME).contains(&name.chars().count());
        (is_named || computer.is_some()).then_some(Seat { name, computer })
    }

    fn view(self, legend: &str, label: &'static str, size: RwSignal<usize>) -> AnyView {
        let name_of = |level: Level| move || t(level.name(Size::ALL[size.get()]));
        let levels = Level::ALL.map(|level| name_of(level).into());
        let labels = [t("Person").into()].into_iter().chain(levels).collect();
        let name = move || {
            (self.kind.get() == 0)
                .then(|| view! { <Field label kind="bare name" value=self.name /> })
                .into_any()
        };
        view! { <Options legend labels chosen=self.kind /> {live(name)} }.into_any()
    }
}

/// What sending the form would do.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Nothing,
    /// Other names are taken for other players, unless the tally is kept on purpose.
    NewNames,
    NewTally,
}

fn outcome(old: &Series, new: &Series) -> Outcome {
    let terms = |series: &Series| {
        let levels = series.seats.each_ref().map(|seat| seat.computer);
        (levels, series.board().size(), series.take_turns)
    };
    match (terms(old) == terms(new), old.seats == new.seats) {
        (true, true) => Outcome::Nothing,
        (true, false) => Outcome::NewNames,
        (false, _) => Outcome::NewTally,
    }
}

pub fn open(game: Controller) {
    game.screen.open(
        t("Players and board"),
        game,
        |game| lazily!(more, self::form(game: Controller)),
    );
}

fn form(game: Controller) -> AnyView {
    let screen = game.screen;
    let series = game.save.peek().game.series.clone();
    let drafts = [0, 1].map(|which| Draft::of(screen, which, &series.seats[which]));
    let is_for_two = series.seats.iter().all(|seat| seat.computer.is_none());
    let size = RwSignal::new(series.board().size().side() - Size::Three.side());
    let take_turns = RwSignal::new(series.take_turns);
    let wanted = move || {
        let [first, second] = drafts.map(Draft::seat);
        Some(Series::new([first?, second?], Size::ALL[size.get()], take_turns.get()))
    };
    let outcome =
        Memo::new(move |_| wanted().map_or(Outcome::NewNames, |new| outcome(&series, &new)));
    let apply = move |outcome: Outcome| {
        let Some(new) = wanted() else {
            return screen.refuse(fill("A name has 1 to {0} characters.", &[&MAX_NAME]));
        };
        screen.drop_drafts("seat");
        screen.close();
        match outcome {
            Outcome::Nothing => game.enter(Mode::Play),
            Outcome::NewNames => game.change(|contest| contest.series.seats = new.seats),
            Outcome::NewTally => game.start(|_| Contest::new(random(), new)),
        }
    };
    let is_same = move || outcome.get() == Outcome::Nothing;
    let submit = move || if is_same() { t("Keep playing") } else { t("Start a new tally") };
    let other = move || {
        let (label, instead) = match outcome.get() {
            Outcome::Nothing => (t("Start a new tally"), Outcome::NewTally),
            Outcome::NewNames => (t("Same players: keep the tally"), Outcome::NewNames),
            Outcome::NewTally => return ().into_any(),
        };
        view! { <Button label on_press=move || apply(instead) /> }.into_any()
    };
    let labels = Size::ALL.iter().map(|size| format!("{0}×{0}", size.side()).into()).collect();
    view! {
        <Form on_submit=move || apply(if is_same() { Outcome::Nothing } else { Outcome::NewTally })>
            {drafts[0].view(t("First player"), t("First player’s name"), size)}
            {drafts[1].view(t("Second player"), t("Second player’s name"), size)}
            <Options legend=t("Board") labels chosen=size />
            <Toggle label=t("Take turns to start") on=take_turns />
            <Button label=submit kind="primary" />
            {live(other)}
        </Form>
        <Group kind="grid">
            {is_for_two.then(|| view! { <Button label=t("Play by link") on_press=move || game.send_turn() /> })}
            <a class="button" href="#/ultimate">{t("Ultimate")}</a>
            {settings::button(screen)}
        </Group>
        {screen.shelf(game.save, move || game.enter(Mode::Play))}
    }
    .into_any()
}
