//! The solver that reads a description, beside fc-solve and beside Solvitaire's times. All on one core.

use std::process::{Command, Stdio};

use parlour::{
    games::solitaire::{
        Move, Table, Variation,
        described::{Description, catalogue::FREECELL},
        solver::{Effort, Fate, Grade, Solver, simple_wins},
    },
    midend::thinking::Search,
    saves::solitaire::DESCRIBED,
    searches::described::GradedDeal,
};

use super::timed;

const CASES: &str = include_str!("../../tests/cases/solitaires.tsv");
const DEALS: u32 = 32_000;
const FC_SOLVE: &str = "freecell-solver-range-parallel-solve";

fn dealt(game: &Description, deal: u32) -> Table {
    game.set_up(game.shuffled(deal))
}

/// The fewest moves of one card that carry a run, through free cells and by parking parts of it in gaps.
fn single_moves(cards: usize, cells: usize, gaps: usize) -> Option<usize> {
    if cards <= cells + 1 {
        return Some(2 * cards - 1);
    }
    let others = gaps.checked_sub(1)?;
    let with_parked = |parked: usize| {
        Some(
            2 * single_moves(parked, cells, others)? + single_moves(cards - parked, cells, others)?,
        )
    };
    (1..cards).filter_map(with_parked).min()
}

/// Moves to the foundations count too.
fn length_in_single_moves(deal: u32, moves: &[Move]) -> usize {
    let (mut table, piles, mut length) = (dealt(&FREECELL, deal), FREECELL.piles(), 0);
    for &mv in moves {
        if let Move::Shift { grip, to } = mv {
            let is_free = |&pile: &usize| pile != to && table.pile(pile).is_empty();
            let [cells, gaps] =
                [&piles.cells, &piles.tableau].map(|it| it.clone().filter(is_free).count());
            length += single_moves(grip.count, cells, gaps).expect("room for the run");
        }
        FREECELL.apply(&mut table, mv);
    }
    length
}

pub fn beside_fc_solve() {
    let solve =
        |deal: u32| Solver::new(&FREECELL, &dealt(&FREECELL, deal), Effort::Console).finish();
    let (fates, ms) = timed(|| (1..=DEALS).map(solve).collect::<Vec<Fate>>());
    let length = |(deal, fate): (u32, &Fate)| match fate {
        Fate::Won(moves) => Some(length_in_single_moves(deal, moves)),
        _ => None,
    };
    let lengths: Vec<usize> = (1..).zip(&fates).filter_map(length).collect();
    let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
    println!(
        "  deals 1 to {DEALS}: {ms:.0} ms; {} won, in a mean of {mean:.1} moves of one card",
        lengths.len()
    );

    let mut theirs = Command::new(FC_SOLVE);
    theirs.args(["1", "32000", "32000", "-l", "lg"]).stdout(Stdio::null());
    match timed(|| theirs.status()) {
        (Ok(status), ms) if status.success() => println!("  {FC_SOLVE}: {ms:.0} ms"),
        (failure, _) => {
            println!("  {FC_SOLVE}, of Debian's freecell-solver-bin, did not run: {failure:?}")
        }
    }
}

pub fn run() {
    for family in DESCRIBED {
        let game = family.usual().expect("a description");
        beside_the_cases(family.id, game);
        if game.is_graded && game.klondike().is_none() {
            grades(family.id, game);
        }
    }
}

fn beside_the_cases(id: &str, game: &Description) {
    let rows = CASES.lines().map(|row| row.split('\t').collect::<Vec<&str>>());
    let (mut deals, mut decided, mut ours, mut theirs): (u32, u32, f64, f64) = Default::default();
    for row in rows.filter(|row| row[0] == id) {
        let deck = game.read_deck(&row[2].split(' ').collect::<Vec<&str>>()).expect("a deck");
        let (fate, ms) = timed(|| Solver::new(game, &game.set_up(deck), Effort::Console).finish());
        (deals, decided) = (deals + 1, decided + u32::from(fate != Fate::Undecided));
        (ours, theirs) = (ours + ms, theirs + row[5].parse::<f64>().unwrap_or(0.0));
    }
    if deals > 0 {
        let beside =
            if theirs > 0.0 { format!("; Solvitaire took {theirs} ms") } else { String::new() };
        println!("  {id}: {decided} of {deals} cases decided in {ours:.0} ms{beside}");
    }
}

/// Thirty deals of each grade, in games that the grading did not see.
fn grades(id: &str, game: &Description) {
    let percent_won = |grade: Grade| {
        let wins = (1..=30).map(|n| {
            let (id, way, grade) = (id.into(), game.way.id.into(), Some(grade));
            let deal =
                GradedDeal { game: id, way, from: n * 1_000, grade, is_awaited: false }.finish();
            simple_wins(game, &dealt(game, deal.flatten().expect("a deal")), 100, 1)
        });
        wins.sum::<u32>() / 30
    };
    println!(
        "  {id}: the simple player wins {:?}% of easy, medium and hard deals",
        Grade::ALL.map(percent_won)
    );
}
