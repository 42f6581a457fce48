//! The dialog that sets the players and the board.

use leptos::prelude::*;

use super::Controller;
use crate::{
    games::tictactoe::{Level, Player, Seat, Series, Size},
    web::widgets::{Button, Field, Form, Options, Toggle},
};

const MAX_NAME: usize = 24;

/// A seat as it is being edited. Kind 0 is a person, and the levels follow.
#[derive(Clone, Copy)]
struct Draft {
    name: RwSignal<String>,
    kind: RwSignal<usize>,
}

impl Draft {
    fn of(seat: &Seat) -> Self {
        let kind = seat.computer.map_or(0, |level| level as usize + 1);
        Self { name: RwSignal::new(seat.name.clone()), kind: RwSignal::new(kind) }
    }

    fn seat(self) -> Option<Seat> {
        let name = self.name.get().trim().to_owned();
        let by_name = (name == Player::COMPUTER).then_some(Level::Best);
        let computer = self.kind.get().checked_sub(1).map(|level| Level::ALL[level]).or(by_name);
        let is_named = (1..=MAX_NAME).contains(&name.chars().count());
        (is_named || computer.is_some()).then_some(Seat { name, computer })
    }

    fn view(self, which: &'static str, size: RwSignal<usize>) -> AnyView {
        let name_of = |level: Level| move || level.name(Size::ALL[size.get()]);
        let labels =
            ["Person".into()].into_iter().chain(Level::ALL.map(|l| name_of(l).into())).collect();
        let name = move || {
            let label = format!("{which}’s name");
            (self.kind.get() == 0)
                .then(|| view! { <Field label kind="bare" value=self.name /> })
                .into_any()
        };
        view! { <Options legend=which labels chosen=self.kind /> {name} }.into_any()
    }
}

pub fn open(game: Controller) {
    game.screen.open("Players and board", move || {
        let series = game.series.peek();
        let drafts = series.seats.each_ref().map(Draft::of);
        let size = RwSignal::new(series.board().size().side() - Size::Three.side());
        let take_turns = RwSignal::new(series.take_turns);
        let wanted = move || {
            let [first, second] = drafts.map(Draft::seat);
            Some(Series::new([first?, second?], Size::ALL[size.get()], take_turns.get()))
        };
        let only_renames = move || {
            let terms = |series: &Series| {
                let levels = series.seats.each_ref().map(|seat| seat.computer);
                (levels, series.board().size(), series.take_turns)
            };
            let old = game.series.peek();
            wanted().is_some_and(|new| terms(&new) == terms(&old) && new.seats != old.seats)
        };
        let start = move || {
            let (Some(new), only_renames) = (wanted(), only_renames()) else {
                return game.screen.refuse(format!("A name has 1 to {MAX_NAME} characters."));
            };
            game.screen.close();
            game.change(|old| if only_renames { old.seats = new.seats } else { *old = new });
        };
        let submit = move || if only_renames() { "Rename" } else { "Start a new tally" };
        let labels = Size::ALL.iter().map(|size| format!("{0}×{0}", size.side()).into()).collect();
        view! {
            <Form on_submit=start>
                {drafts[0].view("First player", size)}
                {drafts[1].view("Second player", size)}
                <Options legend="Board" labels chosen=size />
                <Toggle label="Take turns to start" on=take_turns />
                <Button label=submit kind="primary" />
            </Form>
        }
        .into_any()
    });
}
