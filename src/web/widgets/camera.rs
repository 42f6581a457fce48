//! What part of a large drawing is in view.

use leptos::prelude::*;

use crate::present::{Point, decimal};

/// A point of the drawing is shown at `origin + point * scale` pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub origin: Point,
    pub scale: f64,
}

impl Pose {
    pub fn to_drawing(self, pixels: Point) -> Point {
        (pixels - self.origin) * (1.0 / self.scale)
    }

    pub fn to_pixels(self, point: Point) -> Point {
        self.origin + point * self.scale
    }

    /// As both CSS and SVG read it.
    pub fn transform(self) -> String {
        let [scale, x, y] = [self.scale, self.origin.x, self.origin.y].map(decimal);
        format!("matrix({scale},0,0,{scale},{x},{y})")
    }
}

#[derive(Clone, Copy)]
pub struct Camera {
    /// The size of the view, in pixels.
    pub size: RwSignal<Point>,
    pub pose: Memo<Pose>,
    /// The point in the middle of the view, and the scale asked for.
    aim: RwSignal<(Point, f64)>,
    max_scale: f64,
}

/// Pixels kept clear round the drawing.
const MARGIN: f64 = 8.0;

impl Camera {
    /// It starts as far out as it goes: the whole `extent`, unless that needs less than `min_scale`.
    /// `gutter` is more room above it and to its left, in pixels, as for the numbers of axes.
    pub fn new(extent: Signal<Point>, min_scale: f64, max_scale: f64, gutter: f64) -> Self {
        let before = MARGIN + gutter;
        let (size, aim): (RwSignal<Point>, RwSignal<(Point, f64)>) = Default::default();
        let pose = Memo::new(move |_| {
            let (size, extent, (middle, scale)) = (size.get(), extent.get(), aim.get());
            let room = size - Point::new(1.0, 1.0) * (before + MARGIN);
            let whole = (room.x / extent.x).min(room.y / extent.y);
            let scale = scale.max(whole).max(min_scale).min(max_scale);
            let place = |size: f64, room: f64, extent: f64, middle: f64| {
                let spare = room - extent * scale;
                let wanted = size / 2.0 - middle * scale - before;
                before + if spare >= 0.0 { spare / 2.0 } else { wanted.max(spare).min(0.0) }
            };
            let x = place(size.x, room.x, extent.x, middle.x);
            Pose { origin: Point::new(x, place(size.y, room.y, extent.y, middle.y)), scale }
        });
        Self { size, pose, aim, max_scale }
    }

    /// The top-left and bottom-right of what is in view.
    pub fn window(self) -> (Point, Point) {
        let pose = self.pose.get();
        (pose.to_drawing(Point::default()), pose.to_drawing(self.size.get()))
    }

    pub fn look_at(self, middle: Point, scale: f64) {
        self.aim.set((middle, scale));
    }

    pub fn zoom_out_fully(self) {
        self.aim.set(Default::default());
    }

    /// Brings a point to the middle, no smaller than `scale`.
    pub fn reveal(self, point: Point, scale: f64) {
        self.look_at(point, scale.max(self.pose.get_untracked().scale));
    }

    /// Zooms by `factor`, and carries what was at the pixel `from` to the pixel `to`.
    pub fn drag(self, from: Point, to: Point, factor: f64) {
        let pose = self.pose.get_untracked();
        let scale = (pose.scale * factor).min(self.max_scale);
        let to_middle = self.size.get_untracked() * 0.5 - to;
        self.look_at(pose.to_drawing(from) + to_middle * (1.0 / scale), scale);
    }

    pub fn zoom(self, factor: f64) {
        let middle = self.size.get_untracked() * 0.5;
        self.drag(middle, middle, factor);
    }
}
