//! Classic games as plain Rust models. [`games`] is the library; the rest serves Parlour's own
//! page and console, and may change in any release.

pub mod games;
#[doc(hidden)]
pub mod saves;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
