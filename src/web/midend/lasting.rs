//! What a dialog, a confirmation or an errand may keep hold of.
//!
//! A signal or a callback is disposed of with the view that made it, and reading it afterwards
//! panics. A dialog outlives the menu that opened it, and a search outlives the button that asked
//! for it. So the middle layer takes such work as a plain `fn`, which can capture nothing, and
//! hands it one value, whose type must be [`Lasting`].

use super::{Screen, Slot};

/// Plain data, or a handle that is made with its screen and lasts as long.
/// Never a signal, a callback or a `Job` by itself: those may belong to any view.
pub trait Lasting: Clone + 'static {}

impl Lasting for () {}
impl Lasting for bool {}
impl Lasting for u32 {}
impl Lasting for String {}
impl Lasting for &'static str {}
impl Lasting for web_sys::File {}
impl Lasting for Screen {}
impl<T: 'static> Lasting for Slot<T> {}

impl<T: Lasting> Lasting for Option<T> {}
impl<A: Lasting, B: Lasting> Lasting for (A, B) {}
impl<A: Lasting, B: Lasting, C: Lasting> Lasting for (A, B, C) {}

/// A plain function has captured nothing.
impl<A: 'static, B: 'static, R: 'static> Lasting for fn(A, B) -> R {}
impl<A: 'static, B: 'static, C: 'static> Lasting for fn(A, B, C) {}
