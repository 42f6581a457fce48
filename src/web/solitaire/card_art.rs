//! The cards as SVG, 100 by 140 units. Colours come from `style/cards.css`.

use std::fmt::Write;

use crate::{games::cards::Card, web::widgets::Point};

/// The suits, the three court figures and the back, for [`draw`] to refer to.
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

/// Draws cards, bottom first, each at its corner. One that is wholly covered is left out.
pub fn draw(cards: &[Card], corners: &[Point]) -> String {
    let mut svg = String::new();
    for (n, (&card, &corner)) in cards.iter().zip(corners).enumerate() {
        let next = corners.get(n + 1).filter(|_| n + 1 < cards.len());
        if next != Some(&corner) {
            let only_index_shows = next.is_some_and(|next| next.y > corner.y);
            let _ = write_card(&mut svg, card, corner, only_index_shows);
        }
    }
    svg
}

fn write_card(svg: &mut String, card: Card, corner: Point, only_index: bool) -> std::fmt::Result {
    let selected = if card.is_selected() { " selected" } else { "" };
    let Point { x, y } = corner;
    write!(svg, "<g transform='translate({x} {y})' class='card{selected}")?;
    if !card.is_face_up() {
        return write!(
            svg,
            " back'><rect width='100' height='140' rx='9'/><use href='#back'/></g>"
        );
    }
    let (rank, suit) = (card.rank(), card.suit() as u8);
    let colour = if card.suit().is_red() { "red" } else { "black" };
    write!(svg, " {colour}' data-card='{}'><rect width='100' height='140' rx='9'/>", card.code())?;
    let squeeze =
        if rank.number() == 10 { " textLength='40' lengthAdjust='spacingAndGlyphs'" } else { "" };
    write!(svg, "<text x='25' y='35'{squeeze}>{}</text>", rank.index())?;
    let mut pip = |x: i32, y: i32, percent: i32, upright: bool| {
        let (scale, flip) = (f64::from(percent) / 100.0, if upright { "" } else { "-" });
        write!(
            svg,
            "<use href='#suit-{suit}' transform='matrix({scale} 0 0 {flip}{scale} {x} {y})'/>"
        )
    };
    pip(74, 21, 150, true)?;
    match usize::from(rank.number()) {
        _ if only_index => {}
        1 => pip(50, 88, 300, true)?,
        number @ 2..=10 => {
            let size = [125, 105, 92][usize::from(number > 2) + usize::from(number > 8)];
            for &(column, row) in PIPS[number - 2] {
                pip(50 + 24 * i32::from(column), 58 + 21 * i32::from(row) / 4, size, row <= 6)?;
            }
        }
        _ => write!(svg, "<use href='#rank-{}'/>", rank.number())?,
    }
    write!(svg, "</g>")
}
