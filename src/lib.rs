//! Classic games as plain Rust models. [`games`] is the library. What is hidden from these docs
//! serves Parlour's own page and console, and may change in any release.

#[doc(hidden)]
pub mod collection;
pub mod games;
#[doc(hidden)]
pub mod midend;
#[doc(hidden)]
pub mod present;
#[doc(hidden)]
pub mod saves;
#[doc(hidden)]
pub mod searches;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[doc(hidden)]
pub mod web;
