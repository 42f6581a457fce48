//! An element for each pile: its place, its ring, and what a keyboard or a screen reader meets.

use web_sys::Element;

use crate::{
    games::{
        cards::Stack,
        solitaire::{DECK, Grip, Solitaire},
    },
    midend::words::fill,
    present::{
        Point,
        solitaire::{
            Presentation,
            geometry::{Geometry, Sign},
            places::{self, Ring},
            speech,
        },
    },
};

struct Pile {
    element: Element,
    /// What was last drawn. A pile is touched only when that changes.
    stack: Option<Stack>,
    is_covered: bool,
    place: String,
    ring: Option<Ring>,
}

impl Pile {
    /// Its place, its extent, and the holder of its ring.
    fn part(&self, index: u32) -> Option<Element> {
        self.element.children().item(index)
    }
}

pub struct Piles(Vec<Pile>);

impl Piles {
    pub fn new(root: &Element, count: usize) -> Self {
        let markup = |pile: usize| {
            format!(
                "<div class='pile' role='button' data-pile='{pile}'>\
                 <div aria-hidden='true'></div><i class='focus'></i><div></div></div>"
            )
        };
        root.set_inner_html(&(0..count).map(markup).collect::<String>());
        let elements =
            std::iter::successors(root.first_element_child(), Element::next_element_sibling);
        Self(
            elements
                .map(|element| Pile {
                    element,
                    stack: None,
                    is_covered: false,
                    place: String::new(),
                    ring: None,
                })
                .collect(),
        )
    }

    /// Another way of playing may have another number of piles.
    pub fn are_of(&self, game: &Solitaire) -> bool {
        self.0.len() == game.table().piles().len()
    }

    /// For when the geometry has changed.
    pub fn forget(&mut self) {
        self.0.iter_mut().for_each(|pile| pile.stack = None);
    }

    pub fn set_deck_meaning(&self, meaning: &str) {
        let _ = self.0[DECK].element.set_attribute("data-tap", meaning);
    }

    pub fn show_places(&mut self, game: &Solitaire, geometry: &Geometry) {
        for (number, pile) in self.0.iter_mut().enumerate() {
            let place = places::place(game, geometry, number);
            if place != pile.place {
                if let Some(it) = pile.part(0) {
                    it.set_inner_html(&place);
                }
                pile.place = place;
            }
        }
    }

    pub fn show(
        &mut self,
        game: &Solitaire,
        geometry: &Geometry,
        words: &dyn Presentation,
        ring_of: impl Fn(usize) -> Option<Ring>,
    ) {
        let table = game.table();
        for (number, pile) in self.0.iter_mut().enumerate() {
            let (berth, ring) = (geometry.berths[number], ring_of(number));
            let is_covered =
                game.variation().description().is_some_and(|it| it.is_covered(table, number));
            let has_changed =
                pile.stack.as_ref() != Some(table.pile(number)) || pile.is_covered != is_covered;
            if has_changed {
                let zone = places::style_of(geometry.zone(table, number), Point::default());
                let extent = geometry.bounds(table, Grip { pile: number, count: usize::MAX });
                let label = speech::pile_label(words, table, number, berth.spread);
                let label = if is_covered { fill("{0}, covered", &[&label]) } else { label };
                let _ = pile.element.set_attribute("style", &zone);
                let _ =
                    pile.element.toggle_attribute_with_force("hidden", berth.sign == Sign::Absent);
                // A pile that has gone keeps the focus that it has, but takes no more.
                let _ = pile.element.set_attribute(
                    "tabindex",
                    if geometry.shows(table, number) { "0" } else { "-1" },
                );
                let _ = pile.element.set_attribute("aria-label", &label);
                let _ = pile
                    .part(1)
                    .map(|it| it.set_attribute("style", &places::style_of(extent, berth.corner)));
                (pile.stack, pile.is_covered) = (Some(table.pile(number).clone()), is_covered);
            }
            if ring != pile.ring || (has_changed && ring.is_some()) {
                let markup = ring.map(|ring| places::ring(game, geometry, number, ring));
                if let Some(it) = pile.part(2) {
                    it.set_inner_html(&markup.unwrap_or_default());
                }
                pile.ring = ring;
            }
        }
    }
}
