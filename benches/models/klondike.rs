//! The solver beside lonelybot's counts, and beside a plain search that must agree with it.

#[path = "../../tests/oracles/klondike.rs"]
mod oracle;

use parlour::games::{
    cards::Deck,
    solitaire::{
        Table, Variation,
        klondike::{
            Klondike,
            solver::{Solver, simple_wins},
        },
        solver::{Fate, Grade},
    },
};

use super::timed;

const CASES: &str = include_str!("../../tests/cases/klondike_deals.tsv");
const PLAIN_DEALS: u32 = 20;
const PLAIN_BUDGET: usize = 100_000;

pub fn run() {
    for klondike in [Klondike::DrawOne, Klondike::DrawThree] {
        println!("{}", klondike.way().label);
        beside_the_cases(klondike);
        beside_a_plain_search(klondike);
        grades(klondike);
    }
}

fn dealt(klondike: Klondike, deal: u32) -> Table {
    klondike.set_up(Deck::full().shuffled(deal))
}

/// The median and the sum.
fn spread(mut counts: Vec<u64>) -> (u64, u64) {
    counts.sort_unstable();
    (counts[counts.len() / 2], counts.iter().sum())
}

fn beside_the_cases(klondike: Klondike) {
    let [mut ours, mut theirs, mut lengths]: [Vec<u64>; 3] = Default::default();
    let (mut total_ms, mut undecided): (f64, u32) = (0.0, 0);
    for row in CASES.lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let number = |cell: usize| cells[cell].parse::<u32>().expect("a number");
        let mut solver = Solver::new(klondike, &dealt(klondike, number(0)), Solver::BUDGET);
        let (fate, ms) = timed(|| solver.finish());
        match fate {
            Fate::Won(moves) => lengths.push(moves.len() as u64),
            Fate::Lost => assert_ne!(cells[klondike as usize], "won", "{row}"),
            Fate::Undecided => undecided += 1,
        }
        ours.push(solver.positions().into());
        theirs.push(number(klondike as usize + 1).into());
        total_ms += ms;
    }
    println!(
        "  deals 1 to 1,000: {total_ms:.0} ms, {} won in a median of {} moves, {undecided} undecided; \
         positions (median, total) {:?}, lonelybot's {:?}",
        lengths.len(),
        spread(lengths).0,
        spread(ours),
        spread(theirs),
    );
}

fn beside_a_plain_search(klondike: Klondike) {
    let (mut solver_ms, mut plain_ms, mut decided): (f64, f64, u32) = (0.0, 0.0, 0);
    for table in (1..=PLAIN_DEALS).map(|deal| dealt(klondike, deal)) {
        let plain =
            timed(|| oracle::can_reach(klondike, &table, PLAIN_BUDGET, |it| klondike.is_won(it)));
        if let (Some(is_won), ms) = plain {
            let (fate, ours) = timed(|| Solver::new(klondike, &table, Solver::BUDGET).finish());
            assert_eq!(matches!(fate, Fate::Won(_)), is_won);
            (solver_ms, plain_ms, decided) = (solver_ms + ours, plain_ms + ms, decided + 1);
        }
    }
    println!(
        "  the {decided} of deals 1 to {PLAIN_DEALS} that a plain search decides in {PLAIN_BUDGET} \
         positions: solver {solver_ms:.0} ms, plain {plain_ms:.0} ms"
    );
}

/// By games that the grading did not see, and by a player that it does not know.
fn grades(klondike: Klondike) {
    let is_winnable =
        |table: &Table| Solver::new(klondike, table, Solver::DEALING_BUDGET).is_winnable();
    let tables: Vec<Table> =
        (1..=1_000).map(|deal| dealt(klondike, deal)).filter(is_winnable).collect();
    let rule_of_thumb_wins = |table: &Table| {
        let mut table = table.clone();
        while let Some(mv) = klondike.hint(&table) {
            klondike.apply(&mut table, mv);
        }
        klondike.is_won(&table)
    };
    let game = klondike.description().expect("a description");
    for grade in Grade::ALL {
        let graded: Vec<&Table> = tables.iter().filter(|it| Grade::of(game, it) == grade).collect();
        let simple: u32 = graded.iter().map(|table| simple_wins(klondike, table, 100, 1)).sum();
        let by_rule = graded.iter().filter(|table| rule_of_thumb_wins(table)).count();
        let deals = graded.len() as f64;
        println!(
            "  {grade:?}: {deals} of deals 1 to 1,000; the simple player wins {:.1}%, the guessed hints {:.1}%",
            f64::from(simple) / deals,
            100.0 * by_rule as f64 / deals
        );
    }
}
