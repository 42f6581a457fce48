//! The solver beside a straightforward search, which must find the same number of passes.

use std::collections::{HashSet, VecDeque};

use parlour::games::{
    cards::Deck,
    solitaire::{
        Variation,
        narcotic::{Narcotic, Solver, Verdict},
    },
};

use super::timed;

const DEALS: u32 = 200;

pub fn run() {
    let (mut solver_ms, mut baseline_ms, mut undecided): (f64, f64, u32) = (0.0, 0.0, 0);
    for deal in 1..=DEALS {
        let deck = Deck::full().shuffled(deal);
        let ranks: String = deck.cards().iter().map(|c| char::from(c.rank().number())).collect();
        let table = Narcotic::STANDARD.set_up(deck);
        match timed(|| Solver::new(Narcotic::STANDARD, &table).finish()) {
            (Verdict::Undecided, _) => undecided += 1,
            (verdict, ms) => {
                let (expected, baseline) = timed(|| fewest_passes(ranks));
                let found = if let Verdict::Won(win) = verdict { Some(win.pass) } else { None };
                assert_eq!(found, expected, "deal {deal}");
                (solver_ms, baseline_ms) = (solver_ms + ms, baseline_ms + baseline);
            }
        }
    }
    println!(
        "deals 1 to {DEALS}, less {undecided} undecided: solver {solver_ms:.0} ms, \
         baseline {baseline_ms:.0} ms, {:.1} times as fast",
        baseline_ms / solver_ms
    );
}

type Piles = [String; 4];

/// Breadth first, with each deck as a string in a hash set. Like the solver, it tests a deck for a
/// win as soon as it is reached.
fn fewest_passes(deck: String) -> Option<u32> {
    let clears =
        |deck: &str| deck.as_bytes().chunks(4).all(|deal| deal.iter().all(|&it| it == deal[0]));
    if clears(&deck) {
        return Some(1);
    }
    let mut seen: HashSet<String> = HashSet::from([deck.clone()]);
    let mut waiting: VecDeque<(String, u32)> = VecDeque::from([(deck, 1)]);
    while let Some((deck, pass)) = waiting.pop_front() {
        let mut gathered: Vec<String> = Vec::new();
        gather_every_way(&deal_out(&deck), &mut gathered);
        for deck in gathered.into_iter().filter(|deck| seen.insert(deck.clone())) {
            if clears(&deck) {
                return Some(pass + 1);
            }
            waiting.push_back((deck, pass + 1));
        }
    }
    None
}

fn deal_out(deck: &str) -> Piles {
    let mut piles = Piles::default();
    for deal in deck.as_bytes().chunks(4) {
        loop {
            let Some((from, to)) = pairs(&piles).next() else { break };
            shift(&mut piles, from, to);
        }
        if deal.iter().any(|&rank| rank != deal[0]) {
            piles.iter_mut().zip(deal).for_each(|(pile, &rank)| pile.push(rank.into()));
        }
    }
    piles
}

fn pairs(piles: &Piles) -> impl Iterator<Item = (usize, usize)> {
    let top = |pile: usize| piles[pile].as_bytes().last();
    let moves = (1..4).flat_map(|from| (0..from).map(move |to| (from, to)));
    moves.filter(move |&(from, to)| top(from).is_some() && top(from) == top(to))
}

fn shift(piles: &mut Piles, from: usize, to: usize) {
    let card = piles[from].pop();
    piles[to].extend(card);
}

fn gather_every_way(piles: &Piles, decks: &mut Vec<String>) {
    let mut endings: Vec<Piles> = vec![piles.clone()];
    let mut done: usize = 0;
    while let Some(piles) = endings.get(done).cloned() {
        for (from, to) in pairs(&piles) {
            let mut moved = piles.clone();
            shift(&mut moved, from, to);
            if !endings.contains(&moved) {
                endings.push(moved);
            }
        }
        decks.push(piles.concat());
        done += 1;
    }
}
