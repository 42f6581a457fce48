//! What each worker's wasm gives `public/think.js`. A worker carries no Leptos.
#![cfg(target_arch = "wasm32")]

use std::cell::{Cell, RefCell};

use parlour::midend::thinking::{PROGRESS, Thinker};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static THINKER: RefCell<Thinker> = RefCell::new(Thinker::new(super::KNOWN));
    static TOLD: Cell<u8> = const { Cell::new(0) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(percent: u8);
}

fn tell(percent: u8) {
    if TOLD.replace(percent) != percent {
        post(percent);
    }
}

#[wasm_bindgen]
pub fn receive(message: &str) {
    PROGRESS.get_or_init(|| tell);
    THINKER.with_borrow_mut(|thinker| thinker.receive(message));
}

#[wasm_bindgen(js_name = isBusy)]
pub fn is_busy() -> bool {
    THINKER.with_borrow(Thinker::is_busy)
}

#[wasm_bindgen]
pub fn step() -> Option<String> {
    THINKER.with_borrow_mut(Thinker::step)
}
