//! A search with no pruning, on the ordinary rules.

use std::collections::HashSet;

use parlour::games::{
    cards::Stack,
    solitaire::{
        Table, Variation,
        described::{Description, Goal, Role, Stock},
    },
};

/// The table, less what no rule looks at: the order of the cells, of the foundations and of the
/// cards that have left.
fn essence(game: &Description, table: &Table) -> (Vec<Stack>, u32) {
    let mut piles = table.piles().to_vec();
    for (number, pile) in piles.iter_mut().enumerate() {
        match (game.role(number), game.goal) {
            (Role::Discard | Role::Foundation, _) => *pile = Stack::default(),
            (Role::Waste, Goal::Chain { .. }) => *pile = pile.top().into_iter().collect(),
            _ => {}
        }
    }
    piles[game.piles().cells].sort_by_key(|cell| cell.top().map(|card| card.index()));
    let is_limited = matches!(game.stock, Stock::Draw { passes: Some(_), .. });
    (piles, if is_limited { table.pass() } else { 0 })
}

/// Whether a win can be reached, unless that takes more than so many positions to tell.
pub fn can_be_won(game: &Description, table: &Table, budget: usize) -> Option<bool> {
    let (mut seen, mut waiting) = (HashSet::new(), vec![table.clone()]);
    while let Some(mut table) = waiting.pop() {
        while let Some(mv) = game.finished_suit(&table) {
            game.apply(&mut table, mv);
        }
        if game.is_won(&table) {
            return Some(true);
        }
        if !seen.insert(essence(game, &table)) {
            continue;
        }
        if seen.len() > budget {
            return None;
        }
        for mv in game.allowed_moves(&table).into_iter().rev() {
            let mut next = table.clone();
            game.apply(&mut next, mv);
            waiting.push(next);
        }
    }
    Some(false)
}
