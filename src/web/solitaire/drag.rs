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
        solitaire::{aim, geometry::Geometry},
    },
    web::{
        platform::{effect, listen},
        widgets::pointer_position,
    },
};

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    /// On the screen, so that a drag need not measure the table.
    start: Point,
    grip: Grip,
    is_drag: bool,
}

#[derive(Clone, Copy)]
pub struct Drag {
    session: Session,
    geometry: Memo<Geometry>,
    press: PerPosition<Press>,
    /// The cards in hand, and how far they are from their place.
    held: PerPosition<(Grip, Point)>,
}

fn on_screen(event: &ev::PointerEvent) -> Point {
    Point::new(event.client_x().into(), event.client_y().into())
}

impl Drag {
    pub fn new(session: Session, geometry: Memo<Geometry>) -> Self {
        let (press, held) = (PerPosition::new(session.game), PerPosition::new(session.game));
        let drag = Self { session, geometry, press, held };
        listen(ev::blur, move |_| drag.let_go());
        listen(ev::visibilitychange, move |_| drag.let_go());
        effect(move || geometry.with(|_| untrack(|| drag.let_go())));
        drag
    }

    pub fn held(self) -> Option<(Grip, Point)> {
        self.held.get()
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

    /// The press of this pointer. A second finger has none.
    fn press_of(self, event: &ev::PointerEvent) -> Option<Press> {
        self.press.get().filter(|press| press.pointer == event.pointer_id())
    }

    pub fn down(self, event: &ev::PointerEvent) {
        if !event.is_primary() || event.button() != 0 || self.session.game.read().is_won() {
            return;
        }
        self.let_go();
        let (pointer, start) = (event.pointer_id(), on_screen(event));
        let grip =
            self.geometry.read().grip_at(self.session.game.read().table(), pointer_position(event));
        self.press.set(grip.map(|grip| Press { pointer, start, grip, is_drag: false }));
        self.session.is_touched.set(grip.is_some());
        if let Some(table) = event.current_target() {
            let _ = table.unchecked_into::<Element>().set_pointer_capture(pointer);
        }
    }

    pub fn moved(self, event: &ev::PointerEvent) {
        let Some(press @ Press { grip, .. }) = self.press_of(event) else { return };
        let (offset, game) = (on_screen(event) - press.start, self.session.game.get());
        let can_lift = || grip.count <= game.variation().reach(game.table(), grip.pile);
        if press.is_drag || (offset.length() >= TAP_SLACK && can_lift()) {
            self.press.set(Some(Press { is_drag: true, ..press }));
            self.held.set(Some((grip, offset)));
        }
    }

    pub fn up(self, event: &ev::PointerEvent) {
        if !event.is_primary() {
            return;
        }
        let (press, dropped) = (self.press_of(event), self.drop_move());
        self.let_go();
        match (press, dropped) {
            (_, Some(mv)) => self.session.play(mv),
            // The guard against a second tap has prevented the default of a stray one.
            (Some(Press { grip, is_drag: false, .. }), _) if !event.default_prevented() => {
                self.session.tap(grip);
            }
            _ => {}
        }
    }

    /// Sends held cards back.
    pub fn let_go(self) {
        self.press.set(None);
        self.held.set(None);
        if self.session.is_touched.get_untracked() {
            self.session.is_touched.set(false);
        }
    }
}
