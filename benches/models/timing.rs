use std::hint::black_box;
#[cfg(not(target_arch = "wasm32"))]
use std::time::Instant;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::Instant;

/// The result, and the milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), start.elapsed().as_secs_f64() * 1000.0)
}

/// The best time of each of `N` pieces of work. They take turns, so that they share any noise.
pub fn least_ms<T, const N: usize>(mut work: impl FnMut(usize) -> T) -> [f64; N] {
    let mut least: [f64; N] = [f64::INFINITY; N];
    for n in (0..10 * N).flat_map(|turn| [turn % N; 3]) {
        least[n] = least[n].min(timed(|| work(n)).1);
    }
    least
}
