//! The keyboard: shortcuts for the screen, and moving cards from pile to pile.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{Session, per_position::PerPosition};
use crate::{
    games::solitaire::{DECK, Grip, Move},
    midend::words::fill,
    present::solitaire::{geometry::Geometry, name_on},
    web::{midend::Direction, platform::listen, widgets::arrow},
};

/// They work only while the focus is in the game, and no dialog is open.
pub fn listen_for_shortcuts(session: Session) {
    listen(ev::keydown, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let in_game =
            target.is_some_and(|target| target.closest("main").is_ok_and(|m| m.is_some()));
        if !in_game || session.screen.has_dialog() || event.alt_key() {
            return;
        }
        let key = event.key().to_ascii_lowercase();
        match (key.as_bytes(), event.ctrl_key() || event.meta_key(), Direction::of_key(&event)) {
            (.., Some(step)) => session.step(step),
            (b"h", false, _) => session.ask_hint(),
            (b"d", false, _) => session.tap(Grip::top(DECK)),
            ([digit @ b'0'..=b'9'], false, _) => {
                let number = if *digit == b'0' { 10 } else { usize::from(digit - b'0') };
                let pile =
                    session.presentation().pile_of_digit(session.game.read().table(), number);
                if let Some(pile) = pile {
                    session.tap(Grip::top(pile));
                }
            }
            _ => return,
        }
        event.prevent_default();
    });
}

/// The cards that the keyboard has selected.
#[derive(Clone, Copy)]
pub struct Selection {
    session: Session,
    geometry: Memo<Geometry>,
    /// With whether they have been picked up, to be put on another pile.
    state: PerPosition<(Grip, bool)>,
}

impl Selection {
    pub fn new(session: Session, geometry: Memo<Geometry>) -> Self {
        Self { session, geometry, state: PerPosition::new(session.game) }
    }

    /// How many cards of this pile are selected.
    pub fn count_in(self, pile: usize) -> usize {
        self.state.get().filter(|(grip, _)| grip.pile == pile).map_or(0, |(grip, _)| grip.count)
    }

    pub fn press(self, pile: usize, event: &ev::KeyboardEvent) {
        let Self { session, geometry, state } = self;
        let game = session.game.get_untracked();
        let reach = game.variation().reach(game.table(), pile);
        let here = Grip { pile, count: self.count_in(pile).max(1) };
        let carried = state.get().filter(|&(_, is_carried)| is_carried).map(|(grip, _)| grip);
        let name = |grip: Grip| name_on(game.table(), grip.pile, grip.count);
        match (event.key().as_str(), arrow(event), carried) {
            (_, Some((step, 0)), _) => {
                let geometry = geometry.read();
                let mut order = geometry.reading_order(game.table());
                order.retain(|&other| other == pile || geometry.shows(game.table(), other));
                focus_neighbour(&order, pile, step);
            }
            (_, Some((_, step)), None) if reach > 0 => {
                let grip =
                    Grip { pile, count: here.count.saturating_add_signed(-step).clamp(1, reach) };
                state.set(Some((grip, false)));
                session.screen.announce(fill("From the {0}.", &[&name(grip)]));
            }
            (" " | "Enter", _, Some(grip)) => {
                state.set(None);
                session.screen.hush();
                if grip.pile != pile {
                    session.play(Move::Shift { grip, to: pile });
                }
            }
            (" ", _, None) if reach > 0 => {
                state.set(Some((here, true)));
                session
                    .screen
                    .say(fill("Holding the {0}. Choose a pile, and press Space.", &[&name(here)]));
            }
            (" " | "Enter", _, None) => session.tap(here),
            ("Escape", ..) => {
                state.set(None);
                session.chosen.set(None);
                session.screen.hush();
            }
            _ => return,
        }
        event.prevent_default();
    }
}

fn focus_neighbour(order: &[usize], pile: usize, step: isize) -> Option<()> {
    let place = order.iter().position(|&it| it == pile)?;
    let next = order.get(place.checked_add_signed(step)?)?;
    let element = document().query_selector(&format!("[data-pile='{next}']")).ok()??;
    element.unchecked_into::<HtmlElement>().focus().ok()
}
