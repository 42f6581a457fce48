//! The Web Worker that runs the solvers.

mod exports;

#[cfg(target_arch = "wasm32")]
use parlour::searches::SEARCHES as KNOWN;

fn main() {}
