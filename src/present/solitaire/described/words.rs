//! A description in words: its rules, its first lesson and its figures.

use crate::{
    games::{
        history::Entry,
        solitaire::{
            Move, Table,
            described::{Build, Description, Goal, Luck, Role, Shuffle, Space, Stock, Together},
        },
    },
    midend::words::{fill, t},
    present::solitaire::short_name,
};

fn goal(game: &Description) -> &'static str {
    match game.goal {
        Goal::Foundations { .. } => {
            t("Move every card to the foundations, each built up in one suit from its ace.")
        }
        Goal::WholeSuits => t("Build each suit from king down to ace, and it leaves the table."),
        Goal::Chain { .. } | Goal::Pairs => {
            t("Clear the table. A card is free when nothing lies on it.")
        }
    }
}

fn first_rule(game: &Description) -> &'static str {
    match (game.goal, game.build) {
        (Goal::Chain { .. }, _) => {
            t("Tap a free card that is one rank above or below the waste’s, of any suit.")
        }
        (Goal::Pairs, _) => t("Tap two free cards that add up to 13. A king leaves alone."),
        (Goal::WholeSuits, Build::Alternate) => {
            t("Put a card on the next higher rank, of the other colour. Tap or drag it.")
        }
        (Goal::WholeSuits, Build::Suit) => {
            t("Put a card on the next higher rank of its suit. Tap or drag it.")
        }
        (_, Build::Alternate) => {
            t("Build down in alternating colours, and up by suit. Tap or drag a card.")
        }
        (_, Build::Suit) => t("Build down in one suit, and up by suit. Tap or drag a card."),
        (_, Build::Any) => t("Put a card on the next higher rank, of any suit. Tap or drag it."),
    }
}

fn second_rule(game: &Description) -> &'static str {
    match (game.goal, game.together) {
        (Goal::Chain { .. }, _) if game.wraps => {
            t("King and ace meet, so a run can go round the corner.")
        }
        (Goal::Chain { .. }, _) => t("King and ace do not meet. Look for the longest run."),
        (Goal::Pairs, _) => {
            t("An ace is 1, a jack 11 and a queen 12. The deck’s top and the waste’s are free too.")
        }
        (_, Together::OneCard) if game.cells > 0 => t(
            "A cell holds any one card. The more that are free, the longer the run that can move.",
        ),
        (_, Together::OneCard) => {
            t("Cards move one by one, so a run moves only as far as gaps would let it.")
        }
        (_, Together::Run) => t("Any face-up run may move."),
        (_, Together::RunOfOneSuit) => {
            t("Only a run of one suit moves together. Dimmed cards must wait.")
        }
        (_, Together::Anything) => {
            t("Any face-up card may move, with all that lies on it, in order or not.")
        }
    }
}

fn stock(game: &Description) -> Option<String> {
    let (cards, passes) = match game.stock {
        Stock::None => return None,
        Stock::Row => {
            return Some(
                t("The deck deals a card to each column, but not while one is empty.").into(),
            );
        }
        Stock::Draw { cards, passes } => (cards, passes),
    };
    let draw = if cards == 1 {
        t("Tap the deck to draw a card.").into()
    } else {
        fill("Tap the deck to draw {0} cards.", &[&cards])
    };
    let passes = match passes {
        None => t("Go through it as often as you like.").into(),
        Some(1) => t("You go through it only once.").into(),
        Some(passes) => fill("You may go through it {0} times.", &[&passes]),
    };
    Some(format!("{draw} {passes}"))
}

fn about_deals(game: &Description) -> String {
    let grades =
        t("Easy ones fall to plain play; hard ones take planning, and some luck or some undoing.");
    format!(
        "# {}\n{} {}\n{}",
        t("Deals that can be won"),
        t("Every new deal can be won, unless you ask for any shuffle."),
        if game.is_graded { grades } else { "" },
        t(
            "A hint is the next move of a win, found by looking ahead and under the cards, so it counts as help."
        ),
    )
}

/// Paragraphs, one a line.
pub fn rules(game: &Description) -> String {
    let mut lines: Vec<String> =
        vec![goal(game).into(), first_rule(game).into(), second_rule(game).into()];
    lines.extend(stock(game));
    let mut add_if = |holds: bool, line: &str| lines.extend(holds.then(|| line.into()));
    add_if(game.builds() && game.space == Space::King, t("Only a king fills a gap."));
    add_if(game.builds() && game.space == Space::Any, t("Any card fills a gap."));
    add_if(game.builds() && game.space == Space::None, t("A gap stays empty."));
    add_if(game.builds() && game.wraps, t("A king goes on an ace."));
    add_if(game.cells > 0 && game.together != Together::OneCard, t("A cell holds one card."));
    add_if(
        game.goal == Goal::Foundations { give_back: true },
        t("A foundation can give a card back."),
    );
    add_if(game.builds(), t("A tap sends cards to the best place. Tap again for the next place."));
    add_if(game.is_vegas, t("A deal costs 52 points, and each card home pays 5."));
    add_if(
        game.shuffle == Shuffle::Microsoft && !game.is_own,
        t("The deals have the numbers that Windows gave them."),
    );
    lines.push(about_deals(game));
    lines.join("\n")
}

/// What a newcomer is told, after so many moves of their own.
pub fn lesson(game: &Description, moves: usize) -> Option<String> {
    match moves {
        0 => Some(first_rule(game).into()),
        1..=2 => Some(second_rule(game).into()),
        3..=5 => Some(stock(game).filter(|_| !game.builds()).unwrap_or_else(|| goal(game).into())),
        _ => None,
    }
}

/// For someone who is choosing a game.
pub fn about(game: &Description) -> String {
    let luck = match game.luck {
        Luck::Little => t("Nearly all skill"),
        Luck::Some => t("Skill and luck"),
        Luck::Much => t("Mostly luck"),
    };
    format!("{}\n{luck}", fill("About {0} minutes", &[&game.minutes]))
}

/// What stands beside the title, the least needed last.
pub fn figures(
    game: &Description,
    table: &Table,
    moves: &[Entry<Move>],
) -> Vec<(&'static str, String)> {
    let progress = if game.builds() {
        (t("Home"), game.cards_home(table))
    } else {
        (t("Left"), game.cards_in_tableau(table))
    };
    let play = game.runs(moves).last().map_or((t("Moves"), moves.len()), |&run| (t("Run"), run));
    let deck = match game.stock {
        Stock::None => None,
        Stock::Row | Stock::Draw { passes: Some(1), .. } => {
            Some((t("Deck"), game.cards_in_deck(table)))
        }
        Stock::Draw { .. } => Some((t("Pass"), table.pass() as usize)),
    };
    [progress, play]
        .into_iter()
        .chain(deck)
        .map(|(label, count)| (label, count.to_string()))
        .collect()
}

/// A move in a few characters, as in "8♦ onto 9♣".
pub fn briefly(game: &Description, table: &Table, mv: Move) -> String {
    let Move::Shift { grip, to } = mv else { return t("playing the deck").into() };
    let card = table.pile(grip.pile).base_of_top(grip.count).map(short_name).unwrap_or_default();
    match (game.role(to), table.pile(to).top()) {
        (Role::Foundation, _) => fill("{0} home", &[&card]),
        (Role::Cell, _) => fill("{0} to a cell", &[&card]),
        (Role::Discard, _) => card,
        (_, Some(top)) if game.goal == Goal::Pairs => {
            fill("{0} with {1}", &[&card, &short_name(top)])
        }
        (_, Some(top)) => fill("{0} onto {1}", &[&card, &short_name(top)]),
        (_, None) => fill("{0} into the gap", &[&card]),
    }
}
