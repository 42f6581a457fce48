//! The models' speed, each beside its baseline. Arguments choose among the benchmarks by name.

mod animals;
mod carpet;
mod choosing;
mod grades;
mod klondike;
mod narcotic;
#[path = "../../tests/oracles/carpet.rs"]
mod oracle;
mod owl;
mod solitaires;
mod timing;

use timing::{least_ms, timed};

const BENCHMARKS: [(&str, fn()); 9] = [
    ("narcotic", narcotic::run),
    ("grades", grades::run),
    ("klondike", klondike::run),
    ("freecell", solitaires::beside_fc_solve),
    ("solitaires", solitaires::run),
    ("carpet", || carpet::run(|line| println!("{line}"))),
    ("animals", animals::run),
    ("owl", owl::run),
    ("choosing", || choosing::run(|line| println!("{line}"))),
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
