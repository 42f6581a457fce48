//! The moment of choice: the decks that can be made, three at a time.

use leptos::prelude::*;

use super::coach::{self, Coach};
use crate::{
    games::solitaire::{
        Move, Solitaire,
        narcotic::{Narcotic, deck_name},
    },
    midend::words::{fill, t},
    present::solitaire::{
        endings::{Ending, endings, made_by},
        miniature::{self, NextPass},
    },
    searches::narcotic::Prospect,
    web::{
        platform::effect,
        solitaire::{Action, Later, Session},
        widgets::{Button, Label, live},
    },
};

const AT_A_TIME: usize = 3;

/// What the player has done about a choice. Each part is about one position, and lapses with it.
#[derive(Clone, Copy, Default)]
pub struct Chooser {
    /// The deck whose next pass is playing, and which the main button takes.
    touched: RwSignal<Option<(Solitaire, Ending)>>,
    /// The solver's, for each deck in turn.
    verdicts: RwSignal<Option<(Solitaire, Vec<Prospect>)>>,
}

fn about<T: Clone + Send + Sync + 'static>(
    session: Session,
    noted: RwSignal<Option<(Solitaire, T)>>,
) -> Option<T> {
    let noted = noted.read();
    noted.as_ref().filter(|(game, _)| *game == *session.game.read()).map(|(_, it)| it.clone())
}

fn all_endings(session: Session) -> Vec<Ending> {
    endings(&session.save.read().game.play.history)
}

/// Whether the guide has taken it back already.
fn is_lost(session: Session, ending: &Ending) -> bool {
    session.save.read().game.lost_decks.contains(&deck_name(&ending.gathered))
}

impl Chooser {
    fn touched(self, session: Session) -> Option<Ending> {
        about(session, self.touched)
    }

    fn touch(self, session: Session, ending: &Ending) {
        session.screen.hush();
        self.touched.set(Some((session.game.get_untracked(), ending.clone())));
    }

    /// What the status line says at a choice, if there is more to say than what to do.
    pub fn remark(self, session: Session) -> Option<String> {
        let ending = self.touched(session)?;
        Some(if ending.trap.is_some() {
            t("A trap: three of a kind on top, and the fourth at the bottom. They can never meet.")
                .into()
        } else if is_lost(session, &ending) {
            t("You have tried this deck. It loses.").into()
        } else {
            NextPass::of(Narcotic::of(&session.game.read()), &ending).words()
        })
    }

    /// Takes the deck that was touched, if there is one.
    pub fn take_action(self, session: Session) -> Option<Action> {
        let Ending { moves, .. } = self.touched(session)?;
        let take = move || {
            self.touched.set(None);
            session.play_at_once(&moves);
        };
        Some((t("Take this deck"), Box::new(take)))
    }

    /// What the main button does while the forced moves play themselves. It never picks a deck.
    pub fn quick_action(self, session: Session) -> Action {
        let game = session.game.get();
        if session.next_follow_up().is_some() {
            return (t("Skip ahead"), Box::new(move || _ = session.catch_up()));
        }
        match Narcotic::of(&game).quick_move(game.table()) {
            Some(mv) => (t("Play on"), Box::new(move || session.play(mv))),
            None => self.take_action(session).unwrap_or((t("Take this deck"), Box::new(|| ()))),
        }
    }

    /// Whether the main button has no deck to take. By hand it would gather instead.
    pub fn is_waiting(self, session: Session, is_quick: bool) -> bool {
        let game = session.game.read();
        match self.touched(session) {
            Some(ending) => is_lost(session, &ending),
            None => {
                is_quick
                    && session.next_follow_up().is_none()
                    && Narcotic::of(&game).is_real_choice(game.table())
            }
        }
    }

    /// Writes the solver's verdict on each deck.
    pub fn ask_verdicts(self, session: Session) {
        let ask = |_: Self, session: Session| -> Later<Vec<Prospect>> {
            Box::pin(async move {
                let mut verdicts: Vec<Prospect> = Vec::new();
                for ending in untrack(|| all_endings(session)) {
                    verdicts.push(Coach::seek(session, &ending.moves).await?);
                }
                Some(verdicts)
            })
        };
        session.ask_for_help(self, ask, |chooser, session, verdicts| {
            verdicts.iter().for_each(|verdict| session.note_outlook(&verdict.outlook));
            chooser.verdicts.set(Some((session.game.get_untracked(), verdicts)));
        });
    }
}

/// Lies on the felt, and over the piles if they leave it too little room. By hand it makes do with less.
pub fn panel(session: Session, coach: Coach, is_by_hand: Signal<bool>) -> AnyView {
    let all = Memo::new(move |_| all_endings(session));
    let hinted = Memo::new(move |_| {
        let (game, all) = (session.game.read(), all.read());
        let moves = session.hint.get().and_then(|_| coach.known(&game))?.outlook.moves();
        made_by(&all, &game, &moves)
    });
    // The moves that wait to be redone begin with the choice that was made.
    let taken = Memo::new(move |_| {
        let history = &session.save.read().game.play.history;
        let later = history.entries()[history.cursor()..].iter().map(|entry| entry.mv);
        made_by(&all.read(), history.now(), &later.collect::<Vec<Move>>())
    });
    let page = RwSignal::new(0_usize);
    effect(move || {
        all.track();
        page.set(hinted.get().or(taken.get()).unwrap_or(0) / AT_A_TIME);
    });
    effect(move || {
        if let Some(ending) = hinted.get().and_then(|index| all.get_untracked().get(index).cloned())
        {
            coach.chooser.touched.set(Some((session.game.get_untracked(), ending)));
        }
    });
    let decks = move || {
        let deck = |(index, ending): (usize, Ending)| {
            let is = move |which: Memo<Option<usize>>| {
                Signal::derive(move || which.get() == Some(index))
            };
            untrack(|| deck(session, coach.chooser, (index, ending), is(hinted), is(taken)))
        };
        let all = all.get().into_iter().enumerate();
        all.skip(page.get() * AT_A_TIME).take(AT_A_TIME).map(deck).collect_view().into_any()
    };
    let pages = Memo::new(move |_| all.read().len().div_ceil(AT_A_TIME));
    let pager = move || {
        let label = move || match all.read().len().saturating_sub((page.get() + 1) * AT_A_TIME) {
            0 => t("First decks").into(),
            later => fill("{0} more", &[&later]),
        };
        let turn = move || {
            coach.chooser.touched.set(None);
            page.update(|page| *page = (*page + 1) % pages.get_untracked().max(1));
        };
        (pages.get() > 1)
            .then(|| view! { <Button label meaning="decks" on_press=turn /> })
            .into_any()
    };
    let rows = move || all.read().first().map_or(0, |it| it.rows.len());
    let style = move || {
        format!("--rows:{};--least-row:{}px", rows(), if is_by_hand.get() { 12 } else { 20 })
    };
    view! {
        <section class="choice" style=style>
            <header><h2>{t("Choose the next deck")}</h2>{live(pager)}</header>
            <div class="endings">{live(decks)}</div>
        </section>
    }
    .into_any()
}

fn deck(
    session: Session,
    chooser: Chooser,
    (index, ending): (usize, Ending),
    is_hinted: Signal<bool>,
    was_taken: Signal<bool>,
) -> AnyView {
    let cards = miniature::markup(Narcotic::of(&session.game.read()), &ending);
    let (caption, spoken) = (ending.caption.clone(), ending.spoken());
    let (is_trap, ending) = (ending.trap.is_some(), StoredValue::new(ending));
    let is_lost = move || is_lost(session, &ending.read_value());
    let is_touched = move || chooser.touched(session).is_some_and(|it| it == *ending.read_value());
    let note = move || -> String {
        let verdict = about(session, chooser.verdicts).and_then(|all| all.get(index).cloned());
        match verdict {
            _ if is_lost() => t("Tried: it loses").into(),
            Some(verdict) => coach::verdict(&verdict, session.game.read().table().pass()),
            None if was_taken.get() => t("You took this").into(),
            None => String::new(),
        }
    };
    let class = move || {
        let marks = [(" lit", is_hinted.get()), (" trap", is_trap), (" lost", is_lost())];
        let marks = marks.into_iter().filter(|&(_, is)| is).map(|(mark, _)| mark);
        ["ending"].into_iter().chain(marks).collect::<String>()
    };
    // The cards are drawn anew at each touch, so that another one plays the pass again.
    let drawn = move || {
        let class = if is_touched() { "minis playing" } else { "minis" };
        view! { <span class=class aria-hidden="true" inner_html=cards.clone() /> }.into_any()
    };
    view! {
        <button
            class=class
            aria-label=Label::from(move || format!("{spoken} {}", note()))
            aria-pressed=Label::from(move || is_touched().to_string())
            data-tap="choice"
            on:click=move |_| chooser.touch(session, &ending.read_value())
        >
            <small>{caption}</small>
            {live(drawn)}
            <em>{Label::from(note)}</em>
        </button>
    }
    .into_any()
}
