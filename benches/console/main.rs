//! Plays `parlour animals --forgiving` through its input and output, on the table that is named.

#[cfg(not(target_arch = "wasm32"))]
mod animals;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    animals::run().expect("a game to the end");
}
