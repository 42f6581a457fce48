//! How Narcotic's graded deals go for a player who takes the first deck, and one who takes any.

use parlour::games::solitaire::solver::Grade;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

#[path = "../../tests/oracles/chooser.rs"]
mod chooser;

use chooser::{graded, wins};

use super::timed;

const DEALS: u32 = 100;

/// The baseline is a deal that can merely be won.
pub fn run() {
    for way in ["standard-4", "standard-7", "standard"] {
        for grade in [None].into_iter().chain(Grade::ALL.map(Some)) {
            let (mut first, mut random, mut times): (u32, u32, Vec<f64>) = (0, 0, Vec::new());
            let mut rng = Pcg32::seed_from_u64(1);
            for number in 0..DEALS {
                let (deal, ms) = timed(|| graded(way, number * 1_000_000, grade));
                first += u32::from(wins(&deal, |_| 0));
                random += u32::from(wins(&deal, |count| rng.random_range(0..count)));
                times.push(ms);
            }
            times.sort_by(f64::total_cmp);
            println!(
                "{way}, {grade:?}: of {DEALS}, the first deck wins {first} and a random one {random}; found in {:.1} ms, at most {:.1}",
                times[times.len() / 2],
                times[times.len() - 1]
            );
        }
    }
}
