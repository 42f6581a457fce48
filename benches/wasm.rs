//! Some of the models' work, compiled as the page is, and run in Chromium.
#![cfg(target_arch = "wasm32")]

#[path = "models/carpet.rs"]
mod carpet;
#[path = "models/choosing.rs"]
mod choosing;
#[path = "../tests/oracles/carpet.rs"]
mod oracle;
#[path = "models/timing.rs"]
mod timing;

use parlour::games::carpet::mend::{Grade, Puzzle, Recipe, Twist};
use timing::{least_ms, timed};
use wasm_bindgen_test::{console_log, wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn carpet() {
    carpet::run(|line| console_log!("{line}"));
}

#[wasm_bindgen_test]
fn mend() {
    let sorts = Twist::ALL.into_iter().flat_map(|twist| Grade::ALL.map(|grade| (twist, grade)));
    for (twist, grade) in sorts.filter(|&(twist, grade)| twist.comes_in(grade)) {
        let time = |seed: u32| timed(|| Puzzle::new(Recipe { twist, grade, seed })).1;
        let times: Vec<f64> = (1..=200).map(time).collect();
        let (mean, most) =
            (times.iter().sum::<f64>() / 200.0, times.iter().copied().fold(0.0, f64::max));
        console_log!(
            "making 200 {twist:?} {grade:?} carpets: {mean:.1} ms on average, and {most:.1} at most"
        );
    }
}

#[wasm_bindgen_test]
fn choosing() {
    choosing::run(|line| console_log!("{line}"));
}
