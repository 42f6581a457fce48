//! The Web Worker that reads tables.

mod exports;

#[cfg(target_arch = "wasm32")]
use parlour::searches::IMPORTS as KNOWN;

fn main() {}
