//! The parts that every screen is built from.

mod blocks;
mod button;
mod camera;
mod form;
pub mod icons;
mod label;
mod measure;
mod pointer;
mod viewport;

pub use blocks::{Banner, Stats, confetti, heading, list, paragraph, prose};
pub use button::{Button, FileButton, Group, Icon};
pub use camera::Camera;
pub use form::{Field, Form, Options, Refusal, Toggle};
pub use label::{Label, live};
pub use measure::use_size;
pub use pointer::{pointer_position, prevent_fling};
pub use viewport::{Brush, Viewport, ZoomButtons, arrow};

pub use crate::present::{Point, escape};
