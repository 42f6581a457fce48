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

use parlour::games::carpet::mend::{Grade, Puzzle};
use timing::{least_ms, timed};
use wasm_bindgen_test::{console_log, wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn carpet() {
    carpet::run(|line| console_log!("{line}"));
}

#[wasm_bindgen_test]
fn mend() {
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
        let times: Vec<f64> = (1..=1000).map(|seed| timed(|| Puzzle::new(grade, seed)).1).collect();
        let (mean, most) =
            (times.iter().sum::<f64>() / 1000.0, times.iter().copied().fold(0.0, f64::max));
        console_log!(
            "making 1,000 {grade:?} carpets: {mean:.1} ms on average, and {most:.1} at most"
        );
    }
}

#[wasm_bindgen_test]
fn choosing() {
    choosing::run(|line| console_log!("{line}"));
}
