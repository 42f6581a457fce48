//! The Web Worker's wasm: every search, and no Leptos. `public/think.js` drives it.

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::cell::RefCell;

    use parlour::{midend::thinking::Thinker, searches::SEARCHES};
    use wasm_bindgen::prelude::wasm_bindgen;

    thread_local! {
        static THINKER: RefCell<Thinker> = RefCell::new(Thinker::new(&SEARCHES));
    }

    #[wasm_bindgen]
    pub fn receive(message: &str) {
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
}

fn main() {}
