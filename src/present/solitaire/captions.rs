//! A few words on what each deck of a Narcotic choice does, so that no two read alike.

use super::endings::{Ending, Row};
use crate::{
    games::{
        cards::Rank,
        history::State,
        solitaire::{Move, Solitaire, narcotic::Narcotic},
    },
    midend::words::{fill, t},
};

/// One for each ending. Each takes the weightiest thing about it that no earlier one has said,
/// or failing that, all its moves.
pub(super) fn captions(game: &Solitaire, endings: &[Ending]) -> Vec<String> {
    let mut captions: Vec<String> = Vec::new();
    for ending in endings {
        let caption = if ending.trap.is_some() {
            t("A trap").into()
        } else if ending.rows.iter().all(|row| row.four().is_some()) {
            t("Clears the table").into()
        } else if ending.is_repeat {
            t("Goes round again").into()
        } else {
            let mut deeds = deeds(game, ending, endings);
            let fresh = deeds.iter().position(|deed| !captions.contains(deed));
            fresh.map_or_else(|| ending.words.clone(), |fresh| deeds.swap_remove(fresh))
        };
        captions.push(caption);
    }
    captions
}

fn name(rank: Rank) -> String {
    t(&rank.plural()).into()
}

/// All that can be said of it, the weightiest first.
fn deeds(game: &Solitaire, ending: &Ending, all: &[Ending]) -> Vec<String> {
    let clears = |it: &Ending, rank: Rank| it.rows.iter().any(|row| row.four() == Some(rank));
    let own_fours = (ending.rows.iter().filter_map(Row::four))
        .filter(|&rank| !all.iter().all(|other| clears(other, rank)));
    let mut deeds: Vec<String> = own_fours.map(|it| fill("Clears the {0}", &[&name(it)])).collect();

    let (mut game, mut stackings) = (game.clone(), Vec::<String>::new());
    for mv in &ending.moves {
        let Move::Shift { to, .. } = *mv else { break };
        let Some(rank) = game.play(mv).ok().and(game.table().pile(to).rank()) else { break };
        let run = game.table().pile(to).cards().iter().rev().take_while(|it| it.rank() == rank);
        deeds.push(match run.count() {
            2 => fill("Pairs the {0}", &[&name(rank)]),
            _ => fill("Brings the {0} together", &[&name(rank)]),
        });
        stackings.push(fill("Stacks the {0} on pile {1}", &[&name(rank), &to]));
    }

    let left = Narcotic::of(&game).pairs(game.table());
    let left = left.filter_map(|(pile, _)| game.table().pile(pile).rank());
    deeds.extend(left.map(|rank| fill("Leaves the {0} apart", &[&name(rank)])));
    deeds.append(&mut stackings);
    let moved = ending.moves.len() - 1;
    deeds.extend((moved > 1).then(|| fill("Moves {0} cards", &[&moved])));
    deeds
}
