//! What is drawn for a pile beside its cards: the place beneath them, and a ring above.

use super::geometry::{Geometry, Sign, Spread};
use crate::{
    games::solitaire::{DECK, Grip, Move, Solitaire},
    midend::words::t,
    present::{Point, Rect, escape},
};

/// A ring's classes, and how many cards it goes round.
pub type Ring = (&'static str, usize);

/// The part of a hint that falls on this pile.
pub fn hint_ring(hint: Move, pile: usize) -> Option<Ring> {
    match hint {
        Move::Shift { grip, .. } if grip.pile == pile => Some(("hinted", grip.count)),
        Move::Shift { to, .. } => (to == pile).then_some(("hinted target", 1)),
        Move::Deal | Move::Gather | Move::Remove => (pile == DECK).then_some(("hinted", 1)),
    }
}

/// The same for a move that a newcomer is shown.
pub fn example_ring(example: Move, pile: usize) -> Option<Ring> {
    hint_ring(example, pile).map(|(_, count)| ("marked", count))
}

/// The ring round the cards of the move that lost, if they lie on this pile.
pub fn blame_ring(blamed: Move, pile: usize) -> Option<Ring> {
    hint_ring(blamed, pile)
        .filter(|(class, _)| *class == "hinted")
        .map(|(_, count)| ("blamed", count))
}

/// The style that puts an element on a rectangle, measured from `origin`.
pub fn style_of(rect: Rect, origin: Point) -> String {
    let (corner, size) = (rect.from - origin, rect.size());
    let [left, top, width, height] = [corner.x, corner.y, size.x, size.y].map(|it| it as i32);
    format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px")
}

/// The markup of a pile's place. It changes only with its sign, or its count.
pub fn place(game: &Solitaire, geometry: &Geometry, pile: usize) -> String {
    let (berth, table) = (geometry.berths[pile], game.table());
    let can_turn_over = || table.pile(DECK).is_empty() && game.check(Move::Gather).is_ok();
    let sign = match berth.sign {
        Sign::Nothing | Sign::Absent | Sign::Overlapped => return String::new(),
        Sign::Deck if can_turn_over() => {
            "<svg viewBox='0 0 100 140'><path d='M72 70a22 22 0 1 1-8-17M66 38v17H49'/></svg>"
                .into()
        }
        Sign::Deck | Sign::Blank | Sign::Hole => String::new(),
        Sign::Removed if table.pile(pile).is_empty() => escape(t("Cleared cards go here")),
        Sign::Removed => String::new(),
        Sign::Rank(rank) => format!("<span data-sign='{rank}'></span>"),
        Sign::Number(number) => format!("<b>{number}</b>"),
    };
    let count = match table.pile(pile).len() {
        count @ 1.. if berth.is_counted => format!("<small>×{count}</small>"),
        _ => String::new(),
    };
    let (class, further) = match berth.spread {
        Spread::Fours { step } => {
            let fours = table.piles().iter().map(|pile| pile.len()).sum::<usize>() / 4;
            ("place tray", (fours - 1) as f64 * step)
        }
        _ if berth.sign == Sign::Hole => ("place hole", 0.0),
        _ => ("place", 0.0),
    };
    let size = geometry.card * berth.scale + Point::new(further, 0.0);
    let style = style_of(Rect::at(Point::default(), size), Point::default());
    format!("<div class='{class}' style='{style}'>{sign}{count}</div>")
}

/// The markup of a ring, inside its pile's element.
pub fn ring(game: &Solitaire, geometry: &Geometry, pile: usize, (class, count): Ring) -> String {
    let bounds = geometry.bounds(game.table(), Grip { pile, count });
    format!(
        "<i class='ring {class}' style='{}'></i>",
        style_of(bounds, geometry.berths[pile].corner)
    )
}
