//! The solver on the page: the moment of choice, the loop warning, and automatic play.

use leptos::prelude::*;

use super::rules_of;
use crate::{
    games::solitaire::{
        Game, Move,
        narcotic::{Choice, last_choice, repeated_pass},
    },
    midend::words::{fill, t},
    present::solitaire::describe_choice,
    searches::{Outlook, narcotic::ShortestWin},
    web::{
        platform::Job,
        solitaire::Session,
        widgets::{Banner, Button, icons, prose},
    },
};

/// From the position on the table, after these further moves.
pub async fn outlook(session: Session, further: &[Move]) -> Option<Outlook> {
    session.screen.think(|| ShortestWin::after(&session.save.peek().game, further)).await
}

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    Opening,
    Choice,
    /// The earlier pass that began as this one did.
    Loop(u32),
    Ordinary,
}

pub fn banner(session: Session) -> AnyView {
    let moment = Memo::new(move |_| {
        let (game, save) = (session.game.read(), session.save.read());
        match repeated_pass(&save.game.play.history) {
            _ if session.is_busy() => Moment::Ordinary,
            _ if rules_of(&game).is_choice(game.table()) => Moment::Choice,
            Some(pass) => Moment::Loop(pass),
            None if game.table().pass() == 1 => Moment::Opening,
            None => Moment::Ordinary,
        }
    });
    let view = move || {
        match moment.get() {
        Moment::Opening => view! {
            <Banner
                title=t("Deal four of a kind")
                text=t("Stack pairs to the left, so that they come round together. Four of a rank \
                    dealt at once leave the game. Clear them all to win.")
                kind="quiet"
            />
        }
        .into_any(),
        Moment::Choice => view! {
            <Banner title=t("The choice of this pass") text=t("What you leave unmoved decides the game.")>
                <Button label=t("See where each choice leads") on_press=move || compare(session) />
            </Banner>
        }
        .into_any(),
        Moment::Loop(pass) => loop_warning(session, pass),
        Moment::Ordinary => ().into_any(),
    }
    };
    view.into_any()
}

fn loop_warning(session: Session, pass: u32) -> AnyView {
    let text =
        fill("The deck is as it was in pass {0}. Choose differently, or it never ends.", &[&pass]);
    session.screen.announce(format!("{}. {text}", t("Going round in circles")));
    let go_back = move || {
        let choice =
            last_choice(rules_of(&session.game.read()), &session.save.peek().game.play.history);
        match choice {
            Some(moves) => session.travel(|game| game.go_to(moves)),
            None => session.screen.refuse(t("There was no earlier choice. Take a new deal.")),
        }
    };
    let deal = move || session.new_deal(session.game.get_untracked().variation());
    view! {
        <Banner title=t("Going round in circles") text kind="warning">
            <Button label=t("Hint") on_press=move || session.ask_hint() />
            <Button label=t("Last choice") on_press=go_back />
            <Button label=t("New deal") on_press=deal />
        </Banner>
    }
    .into_any()
}

/// Lists the ways to end this pass, and solves them one after another.
fn compare(session: Session) {
    session.note_help();
    session.screen.open(t("Where each choice leads"), move || {
        let game = session.game.get_untracked();
        let (narcotic, pass) = (rules_of(&game), game.table().pass());
        let choices = narcotic.choices(game.table());
        // For each choice, the passes to its win, or words.
        let outlooks: RwSignal<Vec<Result<u32, &'static str>>> = RwSignal::default();
        let ways: Vec<Vec<Move>> = choices.iter().map(|choice| choice.moves.clone()).collect();
        Job::new().start(async move {
            for moves in ways {
                let outlook = match outlook(session, &moves).await {
                    Some(Outlook::Won(last, _)) => Ok(last - pass),
                    Some(Outlook::CannotBeWon) => Err(t("cannot be won")),
                    Some(Outlook::Undecided) => Err(t("undecided")),
                    None => return,
                };
                outlooks.write().push(outlook);
            }
        });
        let count = choices.len();
        let row = |(index, Choice { moves, .. }): (usize, Choice)| {
            let words = describe_choice(narcotic, game.table(), &moves);
            let outlook = move || match outlooks.read().get(index) {
                Some(Ok(passes)) => fill("wins in {0}", &[passes]),
                Some(Err(words)) => (*words).into(),
                None => "…".into(),
            };
            let class = move || {
                let outlooks = outlooks.read();
                let best = outlooks.iter().flatten().min().filter(|_| outlooks.len() == count);
                let is_best = best.is_some_and(|best| outlooks[index] == Ok(*best));
                if is_best { "listed lit" } else { "listed" }
            };
            let choose = move |_| {
                session.play_all(moves.clone());
                session.screen.close();
            };
            view! { <button class=class on:click=choose><span>{words}</span><b>{outlook}</b></button> }
                .into_any()
        };
        let rows = choices.into_iter().enumerate().map(row).collect_view();
        (prose(t("The fewest further passes that win after each. Tap one to play it.")), rows).into_any()
    });
}

pub fn tools(session: Session) -> AnyView {
    let is_won = Signal::derive(move || session.game.read().is_won());
    view! {
        <Button label=t("To choice") icon=icons::SKIP kind="tool" disabled=is_won on_press=move || to_next_choice(session) />
    }
    .into_any()
}

fn to_next_choice(session: Session) {
    let game = session.game.get_untracked();
    let narcotic = rules_of(&game);
    if narcotic.is_choice(game.table()) {
        return session.screen.refuse(t("This is a choice: move a marked card, or gather."));
    }
    let mut has_gathered = false;
    session.run_moves(move |Game { history, .. }: &Game| {
        // A loop with no choice in it would never stop.
        if has_gathered && repeated_pass(history).is_some() {
            return None;
        }
        let mv = narcotic.forced_move(history.now().table());
        has_gathered = mv == Some(Move::Gather);
        mv
    });
}
