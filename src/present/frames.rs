//! Still pictures of games, for watching how a friend played.

use super::{
    Point, escape,
    settings::Hand,
    solitaire::{Presentation, geometry::Sign, short_name},
    weave,
};
use crate::{
    games::{
        animals::{
            Answer,
            owl::{Guesser, Prompt, Riddle},
        },
        carpet::{Colour, Place},
        solitaire::{Solitaire, narcotic::Narcotic},
    },
    midend::words::{fill, t},
};

const FELT: Point = Point::new(340.0, 380.0);

pub fn table(game: &Solitaire) -> String {
    let geometry = match game.variation().description() {
        Some(description) => description.geometry(FELT, Hand::Right),
        None => Narcotic::of(game).geometry(FELT, Hand::Right),
    };
    let mut svg = String::from("<svg class='felt' viewBox='0 0 340 380'>");
    for (pile, stack) in game.table().piles().iter().enumerate() {
        let berth = geometry.berths[pile];
        let size = geometry.card * berth.scale;
        let shape = |corner: Point, class: &str, index: &str| {
            let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(|it| it as i32);
            let text = (width * 2 / 5).min(20);
            format!(
                "<g class='{class}' transform='translate({x} {y})'><rect width='{width}' height='{height}' rx='4'/>\
                 <text x='2' y='{text}' font-size='{text}'>{index}</text></g>"
            )
        };
        if berth.sign == Sign::Absent {
            continue;
        }
        if !matches!(berth.sign, Sign::Nothing | Sign::Overlapped) {
            svg += &shape(berth.corner, "bare", "");
        }
        for (card, corner) in stack.cards().iter().zip(geometry.corners(pile, stack)) {
            svg += &match (card.is_face_up(), card.suit().is_red()) {
                (false, _) => shape(corner, "down", ""),
                (true, is_red) => {
                    shape(corner, if is_red { "warm" } else { "up" }, &short_name(*card))
                }
            };
        }
    }
    svg + "</svg>"
}

/// With a frame round each 2×2 that is `found`, and a dot on each square that was `tapped`.
pub fn carpet(
    width: usize,
    squares: &[Option<Colour>],
    found: &[Place],
    tapped: &[Place],
) -> String {
    let height = squares.len() / width;
    let mut svg = format!("<svg viewBox='-.1 -.1 {width}.2 {height}.2'>{}", weave::definitions());
    for (square, colour) in squares.iter().enumerate() {
        let fill = colour.map_or("#0004".into(), |it| format!("url(#{}-yarn)", it.letter()));
        svg += &format!(
            "<rect x='{}' y='{}' width='.96' height='.96' fill='{fill}'/>",
            square % width,
            square / width
        );
    }
    for Place { x, y } in found {
        svg += &format!("<rect class='ringed' x='{x}' y='{y}' width='1.96' height='1.96'/>");
    }
    for Place { x, y } in tapped {
        svg += &format!("<circle cx='{x}.48' cy='{y}.48' r='.16'/>");
    }
    svg + "</svg>"
}

/// The first so many tries, each with the owl's reply. The zoo's texts are in the page's catalogue.
pub fn riddle(riddle: &Riddle, zoo: &Guesser, tries: usize) -> String {
    let line = |prompt: &Prompt| {
        let asked = match prompt {
            Prompt::Ask(question) => t(question).to_owned(),
            Prompt::Guess(animal) => fill("A guess: {0}", &[&t(animal)]),
        };
        let reply = match riddle.reply(zoo, prompt).answer() {
            Some(Answer::Yes) => "✓",
            Some(Answer::No) => "✕",
            None => "?",
        };
        format!("<li>{} <b>{reply}</b>", escape(&asked))
    };
    format!("<ol>{}</ol>", riddle.tries.iter().take(tries).map(line).collect::<String>())
}
