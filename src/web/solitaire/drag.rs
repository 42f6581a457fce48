//! Picking cards up, carrying them and putting them down.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{
    Session,
    geometry::{CARD, Geometry, overlap},
};
use crate::{
    games::solitaire::{Grip, Move},
    midend::TAP_SLACK,
    web::{
        platform::listen,
        widgets::{Point, pointer_position},
    },
};

/// Cards that are drawn above the table, apart from their pile.
#[derive(Clone, Copy, PartialEq)]
pub struct Lift {
    pub grip: Grip,
    pub motion: Motion,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Held,
    /// On their way to rest, from where they were dropped.
    Dropped(Point),
    /// On their way to rest, from another pile.
    Sent {
        from: usize,
    },
}

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    start: Point,
    grip: Grip,
    is_drag: bool,
}

#[derive(Clone, Copy)]
pub struct Drag {
    session: Session,
    geometry: Memo<Geometry>,
    press: StoredValue<Option<Press>>,
    /// How far the held cards are from their place. Nothing else changes during a drag.
    pub offset: RwSignal<Point>,
}

impl Drag {
    pub fn new(session: Session, geometry: Memo<Geometry>) -> Self {
        let (press, offset) = Default::default();
        let drag = Self { session, geometry, press, offset };
        listen(ev::blur, move |_| drag.let_go());
        drag
    }

    fn position(self, event: &ev::PointerEvent) -> Point {
        pointer_position(event) * (1.0 / self.geometry.read().scale)
    }

    /// The press of this pointer. A second finger has none.
    fn press_of(self, event: &ev::PointerEvent) -> Option<Press> {
        self.press.get_value().filter(|press| press.pointer == event.pointer_id())
    }

    fn held(self) -> Option<Grip> {
        self.session.lift.get().filter(|lift| lift.motion == Motion::Held).map(|lift| lift.grip)
    }

    /// Where the lowest of these cards is being held.
    fn held_corner(self, grip: Grip) -> Point {
        let game = self.session.game.read();
        let stack = game.table().pile(grip.pile);
        self.geometry.read().corner_of_top(grip.pile, stack, grip.count) + self.offset.get()
    }

    pub fn down(self, event: &ev::PointerEvent) {
        if !event.is_primary() || event.button() != 0 {
            return;
        }
        self.let_go();
        let (start, game, pointer) =
            (self.position(event), self.session.game.read(), event.pointer_id());
        let grip = game.table().piles().iter().enumerate().find_map(|(pile, stack)| {
            Some(Grip { pile, count: self.geometry.read().count_at(pile, stack, start)? })
        });
        self.press.set_value(grip.map(|grip| Press { pointer, start, grip, is_drag: false }));
        if let Some(table) = event.current_target() {
            let _ = table.unchecked_into::<Element>().set_pointer_capture(pointer);
        }
    }

    pub fn moved(self, event: &ev::PointerEvent) {
        let Some(press @ Press { grip, .. }) = self.press_of(event) else { return };
        let offset = self.position(event) - press.start;
        self.offset.set(offset);
        let game = self.session.game.read();
        let is_far = offset.length() * self.geometry.read().scale >= TAP_SLACK;
        if !press.is_drag && is_far && grip.count <= game.variation().reach(game.table(), grip.pile)
        {
            self.press.set_value(Some(Press { is_drag: true, ..press }));
            self.session.lift.set(Some(Lift { grip, motion: Motion::Held }));
        }
    }

    pub fn up(self, event: &ev::PointerEvent) {
        let Some(press) = self.press_of(event) else { return };
        self.press.set_value(None);
        match self.held() {
            Some(grip) => self.put_down(grip),
            // The table changed under the drag, which ended it.
            None if press.is_drag => self.session.lift.set(None),
            None if event.default_prevented() => {}
            None => self.session.tap(press.grip),
        }
    }

    pub fn cancel(self, event: &ev::PointerEvent) {
        if self.press_of(event).is_some() {
            self.let_go();
        }
    }

    /// Sends held cards back.
    fn let_go(self) {
        self.press.set_value(None);
        if let Some(grip) = self.held() {
            let motion = Motion::Dropped(self.held_corner(grip));
            self.session.lift.set(Some(Lift { grip, motion }));
        }
    }

    fn put_down(self, grip: Grip) {
        let corner = self.held_corner(grip);
        let moved =
            self.target(grip, corner).filter(|&to| self.session.play(Move::Shift { grip, to }));
        let grip = Grip { pile: moved.unwrap_or(grip.pile), ..grip };
        self.session.lift.set(Some(Lift { grip, motion: Motion::Dropped(corner) }));
    }

    /// The pile that the card overlaps most, among those that take it if there are any.
    fn target(self, grip: Grip, corner: Point) -> Option<usize> {
        let (game, geometry) = (self.session.game.read(), self.geometry.read());
        let candidates = game.table().piles().iter().enumerate().filter_map(|(to, stack)| {
            let area = overlap(geometry.bounds(to, stack), (corner, corner + CARD)) as u32;
            (area > 0).then(|| (game.check(Move::Shift { grip, to }).is_ok(), area, to))
        });
        candidates.max().map(|(.., to)| to).filter(|&to| to != grip.pile)
    }
}
