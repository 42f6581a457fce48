//! The parts that every screen is built from.

mod button;
mod camera;
mod form;
mod frame;
pub mod icons;
mod label;
mod measure;
mod screen;
mod viewport;

pub use button::{Button, FileButton, Group, Icon, Tabs};
pub use camera::{Camera, Point};
pub use form::{Field, Form, Options, Toggle};
pub use frame::{Banner, Frame, FrameWords, Stats, list, prose};
pub use label::Label;
pub use measure::{pointer_position, prevent_fling, use_size};
pub use screen::Screen;
pub use viewport::{Brush, Viewport, ZoomButtons, arrow};
