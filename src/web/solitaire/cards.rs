//! The cards: an element for each, which lasts as long as the table and is placed by a transform.
//!
//! An element's style always says where the model has its card, and the browser glides it there. So
//! nothing waits for a motion, and no motion can leave a card in the wrong place.

use std::fmt::Write;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::{
    games::cards::{Card, Deck},
    present::{
        Point, decimal,
        settings::Faces,
        solitaire::{
            card_art,
            cascade::{FLIGHT_MS, Flight},
            scene::{MOST_CARDS, Manner, Motion, Placement, Scene},
        },
    },
    web::platform::motion::{Animation, animate},
};

/// Above the rings, which are above every card at rest.
const HELD_Z: u32 = 2_000_000_000;

pub struct Cards {
    root: Element,
    elements: Vec<Element>,
    pub shown: Scene,
    /// A card that moves goes above all, and never needs lowering.
    heights: [u32; MOST_CARDS],
    highest: u32,
    /// Each card's back and face, until they are first seen. Most never are in a game's first frame,
    /// which drawing them all would hold up.
    undrawn: Vec<[Option<String>; 2]>,
}

impl Cards {
    pub fn new(root: Element, faces: Faces, deck: &Deck) -> Self {
        let cards = deck.cards().iter().map(|&card| card_art::blank(card, "card absent"));
        root.set_inner_html(&cards.collect::<String>());
        let elements =
            std::iter::successors(root.first_element_child(), Element::next_element_sibling);
        Self {
            root,
            elements: elements.collect(),
            shown: Scene::default(),
            heights: [0; MOST_CARDS],
            highest: 0,
            undrawn: deck
                .cards()
                .iter()
                .map(|&card| card_art::sides(card, faces).map(Some))
                .collect(),
        }
    }

    pub fn show(&mut self, scene: Scene, manner: Manner) {
        for motion in self.shown.motions_to(&scene, manner) {
            self.place(motion);
        }
        self.shown = scene;
    }

    /// Like [`show`](Self::show), as the place that the next motion starts from.
    pub fn start_from(&mut self, scene: Scene) {
        self.show(scene, Manner::AtOnce);
        // Measuring makes the browser take note of the styles so far.
        self.root.unchecked_ref::<HtmlElement>().offset_width();
    }

    fn place(&mut self, Motion { card, to, is_raised, wait_ms }: Motion) {
        let element = &self.elements[card];
        let Some(to) = to else { return element.set_class_name("card absent") };
        let side = usize::from(to.is_face_up);
        if let Some(drawing) = self.undrawn[card][side].take_if(|_| !to.is_buried)
            && let Some(svg) = element.children().item(side as u32)
        {
            svg.set_inner_html(&drawing);
        }
        if is_raised {
            self.highest += 1;
            self.heights[card] = self.highest;
        }
        let height = self.heights[card] + if to.is_held { HELD_Z } else { 0 };
        let mut style = format!("transform:{};z-index:{height}", transform(to.corner, to.scale));
        if let Some(wait @ 1..) = wait_ms {
            let _ = write!(style, ";--wait:{wait}ms");
        }
        let _ = element.set_attribute("style", &style);
        let flag = |is: bool, class: &'static str| if is { class } else { "" };
        let flags = [
            flag(to.is_face_up, " up"),
            flag(wait_ms.is_some(), " gliding"),
            flag(to.is_held, " held"),
            flag(to.is_buried, " buried"),
            flag(to.is_dimmed, " dimmed"),
            flag(to.is_half_hidden, " half-hidden"),
        ];
        element.set_class_name(&format!("card{}", flags.concat()));
    }

    pub fn shake(&self, cards: &[Card]) {
        let frames = r#"{"translate":["0","-5px","5px","-3px","3px","0"]}"#;
        for &card in cards {
            animate(&self.elements[card.index()], frames, r#"{"duration":260}"#);
        }
    }

    /// The cards are back in their places as soon as the animations are dropped.
    pub fn fly(&mut self, flights: &[Flight]) -> Vec<Animation> {
        let mut animations: Vec<Animation> = Vec::new();
        for &Flight { card, wait_ms, ref path } in flights.iter().rev() {
            let Some(from) = self.shown.0[card] else { continue };
            self.place(Motion {
                card,
                to: Some(Placement { is_buried: false, is_dimmed: false, ..from }),
                is_raised: true,
                wait_ms: Some(0),
            });
            let steps = path.iter().map(|&corner| format!("\"{}\"", transform(corner, from.scale)));
            let frames =
                format!(r#"{{"transform":[{}]}}"#, steps.collect::<Vec<String>>().join(","));
            let timing =
                format!(r#"{{"duration":{FLIGHT_MS},"delay":{wait_ms},"fill":"forwards"}}"#);
            animations.extend(animate(&self.elements[card], &frames, &timing));
        }
        animations
    }
}

fn transform(corner: Point, scale: f64) -> String {
    format!("translate({}px,{}px) scale({})", corner.x as i32, corner.y as i32, decimal(scale))
}
