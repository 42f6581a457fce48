//! A plain depth-first search of Klondike by the ordinary rules, with no pruning but repeats.

use std::collections::HashSet;

use parlour::games::{
    cards::Stack,
    solitaire::{
        Grip, Move, Table, Variation,
        klondike::{COLUMNS, FOUNDATIONS, Klondike, WASTE},
    },
};

/// Moves home come last, so that they are tried first.
pub fn moves(klondike: Klondike, table: &Table) -> Vec<Move> {
    let grips = || {
        let counts =
            |pile: usize| (1..=klondike.reach(table, pile)).map(move |count| Grip { pile, count });
        (WASTE..COLUMNS.end).flat_map(counts)
    };
    let shifts = COLUMNS.chain(FOUNDATIONS).flat_map(|to| {
        grips().filter(move |grip| grip.pile != to).map(move |grip| Move::Shift { grip, to })
    });
    let moves = [klondike.deck_move(table)].into_iter().chain(shifts);
    moves.filter(|&mv| klondike.check(table, mv).is_ok()).collect()
}

/// Whether a table that is `wanted` can be reached, unless `budget` positions are too few to tell.
pub fn can_reach(
    klondike: Klondike,
    start: &Table,
    budget: usize,
    wanted: impl Fn(&Table) -> bool,
) -> Option<bool> {
    let mut seen: HashSet<Vec<Stack>> = HashSet::new();
    let mut waiting: Vec<Table> = vec![start.clone()];
    while let Some(table) = waiting.pop() {
        if wanted(&table) {
            return Some(true);
        }
        // Which foundation or column is which makes no position new.
        let mut piles = table.piles().to_vec();
        for alike in [FOUNDATIONS, COLUMNS] {
            piles[alike].sort_by_key(|pile| pile.cards().first().map(|it| (it.rank(), it.suit())));
        }
        if !seen.insert(piles) {
            continue;
        }
        if seen.len() > budget {
            return None;
        }
        for mv in moves(klondike, &table) {
            let mut next = table.clone();
            klondike.apply(&mut next, mv);
            waiting.push(next);
        }
    }
    Some(false)
}
