//! The carpet's search, compiled as the page is, and run in Chromium.
#![cfg(target_arch = "wasm32")]

#[path = "models/carpet.rs"]
mod carpet;
#[path = "../tests/oracles/carpet.rs"]
mod oracle;
#[path = "models/timing.rs"]
mod timing;

use timing::least_ms;
use wasm_bindgen_test::{console_log, wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn carpet() {
    carpet::run(|line| console_log!("{line}"));
}
