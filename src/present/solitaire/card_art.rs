//! The cards as SVG, 100 by 140 units. Colours come from `style/cards.css`.

use std::fmt::Write;

use crate::{games::cards::Card, present::settings::Faces};

/// The suits, the three court figures and the back, for [`markup`] to refer to.
pub const DEFINITIONS: &str = include_str!("card_parts.svg");

/// Pip centres for two to ten, as (column, row): columns are -1 to 1, and rows 0 to 12.
const PIPS: [&[(i8, i8)]; 9] = [
    &[(0, 1), (0, 11)],
    &[(0, 0), (0, 6), (0, 12)],
    &[(-1, 1), (1, 1), (-1, 11), (1, 11)],
    &[(-1, 0), (1, 0), (0, 6), (-1, 12), (1, 12)],
    &[(-1, 0), (1, 0), (-1, 6), (1, 6), (-1, 12), (1, 12)],
    &[(-1, 0), (1, 0), (0, 3), (-1, 6), (1, 6), (-1, 12), (1, 12)],
    &[(-1, 0), (1, 0), (0, 3), (-1, 6), (1, 6), (0, 9), (-1, 12), (1, 12)],
    &[(-1, 0), (1, 0), (-1, 4), (1, 4), (0, 6), (-1, 8), (1, 8), (-1, 12), (1, 12)],
    &[(-1, 0), (1, 0), (0, 2), (-1, 4), (1, 4), (-1, 8), (1, 8), (0, 10), (-1, 12), (1, 12)],
];

const STOCK: &str = "<rect class='stock' x='1' y='1' width='98' height='138' rx='9'/>";

/// A card's element, with both its sides.
pub fn markup(card: Card, faces: Faces, class: &str) -> String {
    element(card, class, sides(card, faces))
}

/// The same with nothing yet on either side.
pub fn blank(card: Card, class: &str) -> String {
    element(card, class, Default::default())
}

/// The back, then the face.
pub fn sides(card: Card, faces: Faces) -> [String; 2] {
    [format!("{STOCK}<use href='#back'/>"), format!("{STOCK}{}", face(card, faces))]
}

fn element(card: Card, class: &str, [back, face]: [String; 2]) -> String {
    let (code, suit) = (card.code(), card.suit() as u8);
    let colour = if card.suit().is_red() { "red" } else { "black" };
    format!(
        "<div class='{class}' data-card='{code}'>\
         <svg class='back' viewBox='0 0 100 140'>{back}</svg>\
         <svg class='face {colour} suit-{suit}' viewBox='0 0 100 140'>{face}</svg></div>"
    )
}

fn face(card: Card, faces: Faces) -> String {
    let (rank, suit) = (card.rank(), card.suit() as u8);
    let pip = |x: i32, y: i32, percent: i32, is_upright: bool| {
        let flip = if is_upright { "" } else { "-" };
        format!(
            "<use href='#suit-{suit}' transform='matrix({percent}e-2 0 0 {flip}{percent}e-2 {x} {y})'/>"
        )
    };
    // The index: its size, its baseline, the middle of its rank, and its pip.
    let (size, baseline, middle, corner_pip) = match faces {
        Faces::Large => (50, 41, 27, pip(75, 24, 180, true)),
        Faces::Classic => (32, 29, 19, pip(81, 18, 115, true)),
    };
    let squeeze = match rank.number() {
        10 => format!(" textLength='{}' lengthAdjust='spacingAndGlyphs'", size - 4),
        _ => String::new(),
    };
    let mut svg = format!(
        "<path class='band' d='M2 10q0-8 8-8h80q8 0 8 8V{}H2z'/><g class='index'>\
         <text x='{middle}' y='{baseline}' font-size='{size}'{squeeze}>{}</text>{corner_pip}</g>\
         <g class='edge'>{}</g><g class='body'>",
        baseline + 5,
        rank.index(),
        pip(middle, baseline + size / 2 + 6, size * 18 / 5, true)
    );
    match (usize::from(rank.number()), faces) {
        (number @ 11.., Faces::Large) => _ = write!(svg, "<use href='#rank-{number}' y='3'/>"),
        (number @ 11.., Faces::Classic) => {
            let _ =
                write!(svg, "<use href='#rank-{number}' transform='matrix(1.1 0 0 1.1 -5 -12)'/>");
        }
        (_, Faces::Large) => svg += &pip(50, 92, 360, true),
        (1, Faces::Classic) => svg += &pip(50, 84, 280, true),
        (number, Faces::Classic) => {
            let size = [130, 112, 100][usize::from(number > 3) + usize::from(number > 8)];
            for &(column, row) in PIPS[number - 2] {
                svg += &pip(50 + 25 * i32::from(column), 50 + 6 * i32::from(row), size, row <= 6);
            }
        }
    }
    svg + "</g>"
}
