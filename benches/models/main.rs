//! The models' speed, each beside its baseline. Arguments choose among the benchmarks by name.

mod animals;
mod carpet;
mod klondike;
mod narcotic;
#[path = "../../tests/oracles/carpet.rs"]
mod oracle;

use std::{hint::black_box, time::Instant};

const BENCHMARKS: [(&str, fn()); 4] = [
    ("narcotic", narcotic::run),
    ("klondike", klondike::run),
    ("carpet", carpet::run),
    ("animals", animals::run),
];

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    for (name, run) in BENCHMARKS {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            println!("\n{name}");
            run();
        }
    }
}

/// The result, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), start.elapsed().as_secs_f64() * 1000.0)
}

/// The best time of each of `N` pieces of work. They take turns, so that they share any noise.
fn least_ms<T, const N: usize>(mut work: impl FnMut(usize) -> T) -> [f64; N] {
    let mut least: [f64; N] = [f64::INFINITY; N];
    for n in (0..10 * N).flat_map(|turn| [turn % N; 3]) {
        least[n] = least[n].min(timed(|| work(n)).1);
    }
    least
}
