//! The search beside the nested loop, from 1 to 16 million squares.

use parlour::games::carpet::{Carpet, Colour, Dimensions, Pattern, Place};

use super::{least_ms, oracle::nested_loop};

pub fn run(print: fn(&str)) {
    let pattern: Pattern = "BRYG".parse().expect("four colours");
    for side in [1024, 2048, 4096] {
        let size = Dimensions::new(side, side, Dimensions::LIMIT).expect("within the limit");
        let carpet = Carpet::seeded(size, 1);
        let rows: Vec<&[Colour]> = carpet.rows().collect();
        let search = || -> Vec<Place> { carpet.find(std::hint::black_box(pattern)).collect() };
        let baseline = || nested_loop(&rows, std::hint::black_box(pattern));
        assert_eq!(search(), baseline());
        let [ms, baseline_ms] = least_ms(|n| if n == 0 { search() } else { baseline() });
        print(&format!(
            "{side} x {side}: search {ms:.2} ms ({:.2} ns a square), nested loop \
             {baseline_ms:.2} ms, {:.1} times as fast",
            ms * 1e6 / (side * side) as f64,
            baseline_ms / ms
        ));
    }
}
