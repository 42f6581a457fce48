//! The table in words, for those who cannot see it.

use crate::games::{
    cards::Card,
    solitaire::{Fan, Move, Solitaire},
};

fn names(cards: impl Iterator<Item = Card>) -> String {
    cards.map(|card| card.to_string()).collect::<Vec<String>>().join(", ")
}

/// As in "column 3: 2 face down, nine of clubs, eight of hearts".
pub fn pile_label(game: &Solitaire, pile: usize, fan: Fan) -> String {
    let (name, stack) = (game.variation().pile_name(pile), game.table().pile(pile));
    let shown = match fan {
        Fan::Down(most) | Fan::Right(most) => stack.face_up_count().min(most),
        _ => stack.face_up_count().min(1),
    };
    let beneath = stack.len() - shown;
    let cards = names(stack.cards()[beneath..].iter().copied());
    match (shown, beneath) {
        (0, 0) => format!("{name}: empty"),
        (0, _) => format!("{name}: {beneath} face down"),
        (_, 0) => format!("{name}: {cards}"),
        _ => format!("{name}: {cards}, over {beneath} more"),
    }
}

/// What a move did, given the position after it.
pub fn report(game: &Solitaire, mv: Move) -> String {
    let table = game.table();
    match mv {
        Move::Shift { grip, to } => {
            let card = names(table.pile(to).base_of_top(grip.count).into_iter());
            let uncovered =
                table.pile(grip.pile).top().map(|top| format!(", uncovering the {top}"));
            format!(
                "{card} to {}{}.",
                game.variation().pile_name(to),
                uncovered.unwrap_or_default()
            )
        }
        Move::Deal => {
            let cards = table.piles().iter().flat_map(|pile| pile.cards()).copied();
            format!("Dealt {}.", names(cards.filter(|&card| table.was_just_dealt(card))))
        }
        Move::Remove => "Removed.".into(),
        Move::Gather => format!("Gathered. Pass {}.", table.pass()),
    }
}
