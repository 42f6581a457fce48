//! The solver on the page: hints, dead ends, and where a game was lost.

use leptos::prelude::*;

use super::description;
use crate::{
    games::solitaire::{Move, Solitaire},
    midend::words::{fill, t},
    present::solitaire::{Presentation, described::briefly},
    saves::solitaire::read_moves,
    searches::{
        KnownLine, KnownWin, Outlook,
        described::{AnyWin, Finding, WhatLost},
    },
    web::{
        midend::Lasting,
        platform::{Job, effect},
        solitaire::{Later, Session, outlook_words},
        widgets::{Banner, Button, live},
    },
};

/// What is left to do about a position that cannot be won.
#[derive(Clone, Copy, PartialEq)]
enum Remedy {
    GoBack,
    NewDeal,
}

#[derive(Clone, Copy, Default)]
pub struct Coach {
    win: StoredValue<Option<KnownWin>>,
    /// Where the latest search that was undecided would go. Guesses keep to it, as hints do to a win.
    guess: StoredValue<Option<KnownLine>>,
    is_at_dead_end: StoredValue<Option<Memo<bool>>>,
    lost: RwSignal<Option<(Solitaire, Remedy)>>,
}

impl Lasting for Coach {}

impl Coach {
    pub fn look_for_dead_ends(self, session: Session) {
        let is_at_one = move |_: Option<&bool>| {
            let game = session.game.read();
            description(&game).is_dead_end(game.table())
        };
        self.is_at_dead_end.set_value(Some(Memo::new(is_at_one)));
    }

    pub fn is_at_dead_end(self) -> bool {
        self.is_at_dead_end.get_value().get() == Some(true)
    }

    /// A day's game is searched after each move, so that no one plays on at one that is lost.
    pub fn watch_over_the_days_game(self, session: Session) {
        let watching = Job::new();
        let is_at_stake = Memo::new(move |_| session.screen.has_stars_at_stake());
        effect(move || {
            watching.cancel();
            let game = session.game.get();
            let is_on_a_win =
                || self.win.read_value().as_ref().is_some_and(|win| win.rest(&game).is_some());
            if is_at_stake.get() && !game.is_won() && !is_on_a_win() {
                let question = AnyWin::of(&session.save.peek().game);
                watching.start(async move {
                    if let Some(advice) = session.screen.think_quietly(&question).await {
                        self.note(game, &advice.outlook);
                    }
                });
            }
        });
    }

    pub fn knows_it_is_lost(self, game: &Solitaire) -> bool {
        self.lost.read().as_ref().is_some_and(|(lost, _)| lost == game) || self.is_at_dead_end()
    }

    pub async fn outlook(self, session: Session) -> Option<Outlook> {
        let game = session.game.get_untracked();
        if let Some(rest) = self.win.read_value().as_ref().and_then(|win| win.rest(&game)) {
            return Some(rest);
        }
        let advice = session.screen.think(|| AnyWin::of(&session.save.peek().game)).await?;
        let moves = read_moves(&advice.guess)?.into_iter().map(|entry| entry.mv).collect();
        self.guess.set_value(Some(KnownLine { from: game.clone(), moves }));
        self.note(game, &advice.outlook);
        Some(advice.outlook)
    }

    fn note(self, game: Solitaire, outlook: &Outlook) {
        match outlook {
            Outlook::Won(..) => {
                self.win.set_value(Some(KnownWin { from: game, outlook: outlook.clone() }))
            }
            Outlook::CannotBeWon => self.lost.set(Some((game, Remedy::GoBack))),
            Outlook::Undecided => {}
        }
    }

    pub async fn hint(self, session: Session) -> Option<(Option<Move>, String)> {
        let game = session.game.get_untracked();
        let guessed = || self.guess.read_value().as_ref()?.rest(&game).map(|moves| moves[0]);
        let outlook = match guessed() {
            Some(_) => Outlook::Undecided,
            None => self.outlook(session).await?,
        };
        let (table, guess) = (game.table(), guessed());
        if guess.is_some() || outlook != Outlook::Undecided {
            session.note_help();
        }
        Some(match (outlook.moves().first(), guess) {
            (Some(&mv), _) => (Some(mv), description(&game).advice(table, mv)),
            (_, Some(mv)) => (
                Some(mv),
                fill("A guess, as no win was found: {0}", &[&description(&game).advice(table, mv)]),
            ),
            _ => (None, words(&outlook).into()),
        })
    }

    pub fn say_outlook(self, session: Session) {
        session.ask_for_help(
            self,
            |coach, session| Box::pin(coach.outlook(session)),
            |_, session, outlook| {
                session.note_outlook(&outlook);
                session.screen.say(words(&outlook));
            },
        );
    }

    fn remedy(self, session: Session) -> Option<Remedy> {
        match &*self.lost.read() {
            Some((game, remedy)) if *game == *session.game.read() => Some(*remedy),
            _ => self.is_at_dead_end().then_some(Remedy::GoBack),
        }
    }

    /// A note on the felt, for as long as the game is known to be lost.
    pub fn way_out(self, session: Session) -> AnyView {
        let remedy = Memo::new(move |_| self.remedy(session));
        let has_stars_at_stake = Memo::new(move |_| session.screen.has_stars_at_stake());
        live(move || {
            let Some(remedy) = remedy.get() else { return ().into_any() };
            if has_stars_at_stake.get() {
                let on_press = move || self.go_back(session);
                return view! {
                    <Banner title=t("This can no longer be won") text="" kind="warning">
                        <Button label=t("Go back, for a star") kind="primary" deliberate=true on_press />
                    </Banner>
                }
                .into_any();
            }
            let go_back = (remedy == Remedy::GoBack).then(|| {
                view! { <Button label=t("What lost?") on_press=move || self.find_what_lost(session) /> }
            });
            view! {
                <Banner title=t("This cannot be won") text="" kind="warning">
                    {go_back}
                    <Button label=t("New deal") on_press=move || session.deal_again() />
                </Banner>
            }
            .into_any()
        })
    }

    /// The diary has taken the star already, so this is not counted as help too.
    fn go_back(self, session: Session) {
        let finding = session.screen.think(move || WhatLost::of(&session.save.peek().game));
        session.wait_for(Box::pin(finding), move |finding| match finding {
            Finding::Lost { moves, win, is_proved } => {
                self.show_loss(session, moves, &win, is_proved)
            }
            _ => session.jump_back(0),
        });
    }

    pub fn find_what_lost(self, session: Session) {
        let ask = |_: Self, session: Session| -> Later<Finding> {
            Box::pin(session.screen.think(move || WhatLost::of(&session.save.peek().game)))
        };
        session.ask_for_help(self, ask, Self::show_finding);
    }

    fn show_finding(self, session: Session, finding: Finding) {
        match finding {
            Finding::NotLost(outlook) => {
                session.note_outlook(&outlook);
                self.note(session.game.get_untracked(), &outlook);
                session.screen.say(words(&outlook));
            }
            Finding::NeverWinnable(start) => {
                session.note_outlook(&start);
                self.lost.set(Some((session.game.get_untracked(), Remedy::NewDeal)));
                session.screen.say(match start {
                    Outlook::CannotBeWon => t("No move of yours lost it: this deal cannot be won."),
                    _ => t("The search found no win even from the start of this deal."),
                });
            }
            Finding::Lost { moves, win, is_proved } => {
                session.note_help();
                self.show_loss(session, moves, &win, is_proved);
            }
        }
    }

    fn show_loss(self, session: Session, moves: usize, win: &Outlook, is_proved: bool) {
        let blamed = session.save.peek().game.moves().get(moves).map(|entry| entry.mv);
        let (Some(blamed), Some(&better)) = (blamed, win.moves().first()) else { return };
        session.jump_back(moves);
        let game = session.game.get_untracked();
        let [lost, wins] = [blamed, better].map(|mv| briefly(description(&game), game.table(), mv));
        session.screen.say(if is_proved {
            fill("Move {0} lost it: {1}. Better: {2}. Play on!", &[&(moves + 1), &lost, &wins])
        } else {
            fill("Move {0} may have lost it: {1}. This wins: {2}.", &[&(moves + 1), &lost, &wins])
        });
        session.hint.set(Some(better));
        session.blamed.set(Some(blamed));
        self.note(game, win);
    }
}

fn words(outlook: &Outlook) -> &'static str {
    match outlook {
        Outlook::CannotBeWon => {
            t("This cannot be won from here. See what lost it, or take a new deal.")
        }
        _ => outlook_words(outlook),
    }
}
