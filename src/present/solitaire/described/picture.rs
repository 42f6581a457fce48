//! A game's picture: its first table, in miniature.

use crate::{
    games::solitaire::{Variation, described::Description},
    present::{
        Point,
        settings::Hand,
        solitaire::{Presentation, geometry::Sign},
    },
};

/// The inside of an SVG, 64 units square.
pub fn picture(game: &Description) -> String {
    let table = game.set_up(game.shuffled(game.first_deal));
    let geometry = game.geometry(Point::new(600.0, 540.0), Hand::Right);
    let mut svg =
        String::from("<g transform='matrix(.1 0 0 .1 2 5)' stroke='#0006' stroke-width='4'>");
    for (pile, stack) in table.piles().iter().enumerate() {
        let berth = geometry.berths[pile];
        let size = geometry.card * berth.scale;
        let rect = |corner: Point, height: f64, colour: &str| {
            let [x, y, width, height] = [corner.x, corner.y, size.x, height].map(|it| it as i32);
            format!(
                "<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='9' fill='{colour}'/>"
            )
        };
        if !matches!(berth.sign, Sign::Absent | Sign::Nothing) {
            svg += &rect(berth.corner, size.y, "#fff2");
        }
        let corners = geometry.corners(pile, stack);
        for (index, (card, &corner)) in stack.cards().iter().zip(&corners).enumerate() {
            let colour = match (card.is_face_up(), card.suit().is_red()) {
                (false, _) => "var(--card-back)",
                (true, true) => "#f7cfc9",
                (true, false) => "#fffdf7",
            };
            if corners.get(index + 1) != Some(&corner) {
                svg += &rect(corner, size.y, colour);
            }
        }
    }
    svg + "</g>"
}
