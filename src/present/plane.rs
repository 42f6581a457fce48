use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// To whole pixels, on which edges are sharp.
    #[must_use]
    pub fn rounded(self) -> Self {
        Self::new(self.x.round(), self.y.round())
    }

    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}

/// `f64::clamp`, less the panic whose message brings the formatting of floats into the page.
pub fn within(value: f64, least: f64, most: f64) -> f64 {
    value.min(most).max(least)
}

/// A number for CSS or SVG, to five places. `f64`'s own `Display` would add 7 KB to the download.
pub fn decimal(value: f64) -> String {
    format!("{}e-5", (value * 1e5).round() as i64)
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// By its top-left and bottom-right corners.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub from: Point,
    pub to: Point,
}

impl Rect {
    pub fn at(from: Point, size: Point) -> Self {
        Self { from, to: from + size }
    }

    pub fn size(self) -> Point {
        self.to - self.from
    }

    #[must_use]
    pub fn moved(self, by: Point) -> Self {
        Self { from: self.from + by, to: self.to + by }
    }

    #[must_use]
    pub fn grown(self, margin: f64) -> Self {
        let margin = Point::new(margin, margin);
        Self { from: self.from - margin, to: self.to + margin }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.from.x..self.to.x).contains(&point.x) && (self.from.y..self.to.y).contains(&point.y)
    }

    /// The width and height of what the two share.
    pub fn overlap(self, other: Self) -> Point {
        let width = self.to.x.min(other.to.x) - self.from.x.max(other.from.x);
        let height = self.to.y.min(other.to.y) - self.from.y.max(other.from.y);
        if width > 0.0 && height > 0.0 { Point::new(width, height) } else { Point::default() }
    }
}
