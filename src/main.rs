//! One program, two views: the page when built for wasm, and the console otherwise.

#[cfg(not(target_arch = "wasm32"))]
mod console;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    console::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    parlour::collection::start();
}
