//! The solver on the page: the moment of choice, the loop warning, and automatic play.

use leptos::prelude::*;

use super::rules_of;
use crate::{
    games::solitaire::{
        Game, Move, Table,
        narcotic::{Choice, Narcotic, Solver, Verdict, last_choice, repeated_pass},
    },
    web::{
        platform::{Job, in_slices},
        solitaire::Session,
        widgets::{Banner, Button, icons, prose},
    },
};

/// Positions between two looks at the clock.
const SLICE: u32 = 256;

pub async fn solve(narcotic: Narcotic, table: &Table, budget: u32) -> Verdict {
    let mut solver = Solver::with_budget(narcotic, table, budget);
    in_slices(|| solver.advance(SLICE)).await
}

pub fn passes(count: u32) -> String {
    format!("{count} {}", if count == 1 { "pass" } else { "passes" })
}

pub fn verdict_words(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Won(_) => "This can be won.",
        Verdict::CannotBeWon => "This cannot be won from here. Undo, or take a new deal.",
        Verdict::Undecided => "Undecided: a million positions showed no win, but one may exist.",
    }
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
        let (game, sitting) = (session.game.read(), session.sitting.read());
        match repeated_pass(&sitting.game.history) {
            _ if session.is_busy() => Moment::Ordinary,
            _ if rules_of(&game).is_choice(game.table()) => Moment::Choice,
            Some(pass) => Moment::Loop(pass),
            None if game.table().pass() == 1 => Moment::Opening,
            None => Moment::Ordinary,
        }
    });
    let view = move || match moment.get() {
        Moment::Opening => view! {
            <Banner
                title="Deal four of a kind"
                text="Stack pairs to the left, so that they come round together. Four of a rank \
                    dealt at once leave the game. Clear them all to win."
                kind="quiet"
            />
        }
        .into_any(),
        Moment::Choice => view! {
            <Banner title="The choice of this pass" text="What you leave unmoved decides the game.">
                <Button label="See where each choice leads" on_press=move || compare(session) />
            </Banner>
        }
        .into_any(),
        Moment::Loop(pass) => loop_warning(session, pass),
        Moment::Ordinary => ().into_any(),
    };
    view.into_any()
}

fn loop_warning(session: Session, pass: u32) -> AnyView {
    let text =
        format!("The deck is as it was in pass {pass}. Choose differently, or it never ends.");
    session.screen.announce(format!("Going round in circles. {text}"));
    let go_back = move || {
        let choice =
            last_choice(rules_of(&session.game.read()), &session.sitting.peek().game.history);
        match choice {
            Some(moves) => session.travel("Back at an earlier choice.", |game| game.go_to(moves)),
            None => session.screen.refuse("There was no earlier choice. Take a new deal."),
        }
    };
    let deal = move || session.new_deal(session.game.get_untracked().variation());
    view! {
        <Banner title="Going round in circles" text kind="warning">
            <Button label="Hint" on_press=move || session.ask_hint() />
            <Button label="Last choice" on_press=go_back />
            <Button label="New deal" on_press=deal />
        </Banner>
    }
    .into_any()
}

fn play_all(session: Session, moves: Vec<Move>) {
    let mut moves = moves.into_iter();
    session.run_moves(move |_| moves.next());
}

/// Lists the ways to end this pass, and solves them one after another.
fn compare(session: Session) {
    session.note_help();
    session.screen.open("Where each choice leads", move || {
        let game = session.game.get_untracked();
        let (narcotic, pass) = (rules_of(&game), game.table().pass());
        let choices = narcotic.choices(game.table());
        // For each choice, the passes to its win, or words.
        let outlooks: RwSignal<Vec<Result<u32, &'static str>>> = RwSignal::default();
        let tables: Vec<Table> = choices.iter().map(|choice| choice.gathered.clone()).collect();
        Job::new().start(async move {
            for table in tables {
                let outlook = match solve(narcotic, &table, Solver::BUDGET).await {
                    Verdict::Won(win) => Ok(win.pass - pass),
                    Verdict::CannotBeWon => Err("cannot be won"),
                    Verdict::Undecided => Err("undecided"),
                };
                outlooks.write().push(outlook);
            }
        });
        let count = choices.len();
        let row = |(index, Choice { moves, .. }): (usize, Choice)| {
            let words = narcotic.describe_choice(game.table(), &moves);
            let outlook = move || match outlooks.read().get(index) {
                Some(Ok(passes)) => format!("wins in {passes}"),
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
                play_all(session, moves.clone());
                session.screen.close();
            };
            view! { <button class=class on:click=choose><span>{words}</span><b>{outlook}</b></button> }
                .into_any()
        };
        let rows = choices.into_iter().enumerate().map(row).collect_view();
        (prose("The fewest further passes that win after each. Tap one to play it."), rows).into_any()
    });
}

pub fn tools(session: Session) -> AnyView {
    let is_won = Signal::derive(move || session.game.read().is_won());
    view! {
        <Button label="To choice" icon=icons::SKIP kind="tool" disabled=is_won on_press=move || to_next_choice(session) />
        <Button label="Watch win" icon=icons::PLAY kind="tool" disabled=is_won on_press=move || watch(session) />
    }
    .into_any()
}

fn to_next_choice(session: Session) {
    let game = session.game.get_untracked();
    let narcotic = rules_of(&game);
    if narcotic.is_choice(game.table()) {
        return session.screen.refuse("This is a choice: move a marked card, or gather.");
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

fn watch(session: Session) {
    let narcotic = rules_of(&session.game.read());
    session.search(
        move |game| async move { solve(narcotic, game.table(), Solver::BUDGET).await },
        move |verdict| match verdict {
            Verdict::Won(win) => play_all(session, win.moves),
            verdict => session.screen.say(verdict_words(&verdict)),
        },
    );
}
