//! Picking cards up, carrying them and putting them down.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{Session, per_position::PerPosition};
use crate::{
    games::solitaire::{Grip, Move},
    midend::TAP_SLACK,
    present::{
        Point,
        solitaire::{
            aim::{self, Spot},
            geometry::Geometry,
        },
    },
    web::{
        platform::{effect, listen},
        widgets::pointer_position,
    },
};

/// Cards follow a finger that has gone so many pixels, though it may yet turn out to be a tap.
const LIFT: f64 = 6.0;

/// A finger on a card. Two thumbs may be down at once, and the first may move before the second.
#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    /// On the screen, so that a drag need not measure the table.
    start: Point,
    spot: Spot,
    has_lifted: bool,
    has_left: bool,
}

#[derive(Clone, Copy)]
pub struct Drag {
    session: Session,
    geometry: Memo<Geometry>,
    presses: StoredValue<Vec<Press>>,
    /// The pointer that has cards in hand, the cards, and how far they are from their place.
    held: PerPosition<(i32, Grip, Point)>,
}

fn on_screen(event: &ev::PointerEvent) -> Point {
    Point::new(event.client_x().into(), event.client_y().into())
}

impl Drag {
    pub fn new(session: Session, geometry: Memo<Geometry>) -> Self {
        let held = PerPosition::new(session.game);
        let drag = Self { session, geometry, presses: StoredValue::default(), held };
        listen(ev::blur, move |_| drag.let_go());
        listen(ev::visibilitychange, move |_| drag.let_go());
        effect(move || geometry.with(|_| untrack(|| drag.let_go())));
        drag
    }

    pub fn held(self) -> Option<(Grip, Point)> {
        self.held.get().map(|(_, grip, offset)| (grip, offset))
    }

    /// The move that letting go would try.
    fn drop_move(self) -> Option<Move> {
        let (grip, offset) = self.held()?;
        let to = aim::dropped_on(&self.session.game.read(), &self.geometry.read(), grip, offset)?;
        Some(Move::Shift { grip, to })
    }

    /// The pile that would take the cards in hand.
    pub fn taker(self) -> Option<usize> {
        match self.drop_move()? {
            mv @ Move::Shift { to, .. } => self.session.game.read().check(mv).ok().map(|()| to),
            _ => None,
        }
    }

    pub fn down(self, event: &ev::PointerEvent) {
        if event.is_primary() {
            self.let_go();
        }
        let game = self.session.game.get();
        if event.button() != 0 || game.is_won() || self.is_carrying() {
            return;
        }
        let Some(grip) = self.geometry.read().grip_at(game.table(), pointer_position(event)) else {
            return;
        };
        let (pointer, start, spot) =
            (event.pointer_id(), on_screen(event), Spot::of(game.table(), grip));
        self.presses.write_value().push(Press {
            pointer,
            start,
            spot,
            has_lifted: false,
            has_left: false,
        });
        self.session.is_touched.set(true);
        if let Some(table) = event.current_target() {
            let _ = table.unchecked_into::<Element>().set_pointer_capture(pointer);
        }
    }

    /// While cards are on their way, another finger is one that strayed onto the screen.
    fn is_carrying(self) -> bool {
        self.presses.read_value().iter().any(|press| press.has_lifted && press.has_left)
    }

    pub fn moved(self, event: &ev::PointerEvent) {
        let mut presses = self.presses.write_value();
        let Some(press) = presses.iter_mut().find(|it| it.pointer == event.pointer_id()) else {
            return;
        };
        let offset = on_screen(event) - press.start;
        press.has_left |= offset.length() >= TAP_SLACK;
        match self.held.get() {
            Some((pointer, grip, _)) if pointer == press.pointer => {
                self.held.set(Some((pointer, grip, offset)));
            }
            // Cards that a change of the table took out of the hand are not picked up again.
            None if !press.has_lifted && offset.length() >= LIFT => {
                let game = self.session.game.get();
                let reach = game.variation().reach(game.table(), press.spot.pile);
                if let Some(grip) = press.spot.grip(game.table()).filter(|it| it.count <= reach) {
                    press.has_lifted = true;
                    self.held.set(Some((press.pointer, grip, offset)));
                }
            }
            _ => {}
        }
    }

    pub fn up(self, event: &ev::PointerEvent) {
        let index =
            self.presses.read_value().iter().position(|it| it.pointer == event.pointer_id());
        let Some(press) = index.map(|index| self.presses.write_value().remove(index)) else {
            return;
        };
        let is_holder = self.held.get().is_some_and(|(pointer, ..)| pointer == press.pointer);
        let dropped = self.drop_move().filter(|_| is_holder);
        if is_holder {
            self.held.set(None);
        }
        if self.presses.read_value().is_empty() {
            self.let_go();
        }
        if press.has_lifted && press.has_left {
            if let Some(mv) = dropped {
                self.session.play(mv);
            }
        // The guard against a second tap has prevented the default of a stray one.
        } else if !event.default_prevented() && !self.is_carrying() {
            let grip = press.spot.grip(self.session.game.read().table());
            if let Some(grip) = grip {
                self.session.tap(grip);
            }
        }
    }

    /// Sends held cards back.
    pub fn let_go(self) {
        self.presses.write_value().clear();
        self.held.set(None);
        if self.session.is_touched.get_untracked() {
            self.session.is_touched.set(false);
        }
    }
}
