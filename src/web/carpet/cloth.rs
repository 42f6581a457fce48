//! A carpet in a viewport. From near, the squares in view are woven in SVG. From far, where no
//! motif could be seen, the whole is a bitmap with a pixel for each square.

use std::{fmt::Write, ops::Range};

use leptos::{ev, html, prelude::*};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::picture;
use crate::{
    games::carpet::{Carpet, Place},
    midend::words::{fill, t},
    present::decimal,
    web::{
        midend::Screen,
        platform::effect,
        widgets::{Brush, Camera, Point, Viewport, ZoomButtons, arrow, live},
    },
};

/// Pixels to a square: from which motifs are drawn, at which a match is shown, and at most.
const NEAR: f64 = 12.0;
const READABLE: f64 = 22.0;
const LARGEST: f64 = 72.0;
/// In pixels, for the numbers of the axes.
const GUTTER: f64 = 18.0;
/// More outlines than this in view would cover everything. The dimming still shows the matches.
const MAX_RINGS: usize = 1_500;
/// The same goes for more than one outline to so many squares.
const SQUARES_TO_A_RING: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Paint,
    Search,
    Hunt,
}

#[derive(Clone, Copy)]
pub struct Cloth {
    screen: Screen,
    carpet: Memo<Carpet>,
    camera: Camera,
    /// The square that the keyboard is on.
    cursor: RwSignal<Place>,
    /// The top-left squares of the 2×2s to outline.
    pub matches: Signal<Vec<Place>>,
    /// The 2×2 that stands out.
    pub current: RwSignal<Option<Place>>,
    /// Where a wrong tap fell. It is marked for a moment.
    pub missed: RwSignal<Option<Place>>,
    /// A search dims all but its matches. A hunt numbers them, and needs no axes.
    pub purpose: Purpose,
    pub brush: Signal<Option<Callback<Brush>>>,
}

impl Cloth {
    pub fn new(screen: Screen, carpet: Memo<Carpet>) -> Self {
        let extent = Memo::new(move |_| {
            let size = carpet.read().size();
            Point::new(size.width() as f64, size.height() as f64)
        });
        let camera = Camera::new(extent.into(), 0.1, LARGEST, GUTTER);
        let (cursor, matches, current, missed, brush) = Default::default();
        effect(move || extent.with(|_| camera.zoom_out_fully()));
        Self {
            screen,
            carpet,
            camera,
            cursor,
            matches,
            current,
            missed,
            purpose: Purpose::Paint,
            brush,
        }
    }

    pub fn place_at(self, point: Point) -> Option<Place> {
        let place = Place { x: point.x as usize, y: point.y as usize };
        self.carpet
            .read_untracked()
            .at(place)
            .filter(|_| point.x >= 0.0 && point.y >= 0.0)
            .map(|_| place)
    }

    pub fn bring_into_view(self, place: Place) {
        self.camera.reveal(Point::new(place.x as f64 + 1.0, place.y as f64 + 1.0), READABLE);
    }

    fn press_key(self, event: &ev::KeyboardEvent, on_tap: Callback<Place>) {
        let (size, Place { x, y }) = (self.carpet.read().size(), self.cursor.get());
        let (dx, dy) = match arrow(event) {
            Some(step) => step,
            None if matches!(event.key().as_str(), "Enter" | " ") => (0, 0),
            None => return,
        };
        event.prevent_default();
        let x = x.saturating_add_signed(dx).min(size.width() - 1);
        let place = Place { x, y: y.saturating_add_signed(dy).min(size.height() - 1) };
        self.cursor.set(place);
        self.bring_into_view(place);
        let colour = self.carpet.read().at(place).map_or("", |colour| t(colour.name()));
        self.screen.announce(fill("{0}: {1}", &[&place, &colour]));
        if (dx, dy) == (0, 0) {
            on_tap.run(place);
        }
    }

    pub fn view(self, on_tap: Callback<Place>) -> AnyView {
        let Self { carpet, camera, matches, .. } = self;
        let is_near = Memo::new(move |_| camera.pose.get().scale >= NEAR);
        // In steps of four squares, so that most frames of a pan change only a transform.
        let window: Memo<(Range<usize>, Range<usize>)> = Memo::new(move |_| {
            let ((from, to), size) = (camera.window(), carpet.read().size());
            let span = |from: f64, to: f64, side: usize| {
                from as usize / 4 * 4..side.min(to as usize / 4 * 4 + 4)
            };
            (span(from.x, to.x, size.width()), span(from.y, to.y, size.height()))
        });
        let dimmed = Memo::new(move |_| {
            dimmed(&carpet.read(), &matches.read(), self.purpose == Purpose::Search)
        });

        let canvas = NodeRef::<html::Canvas>::new();
        effect(move || {
            if let Some(canvas) = canvas.get().filter(|_| !is_near.get()) {
                let _ = paint_bitmap(&canvas, &carpet.read(), &dimmed.read());
            }
        });
        let bitmap_style = move || {
            if is_near.get() {
                "display:none".into()
            } else {
                format!("transform:{}", camera.pose.get().transform())
            }
        };
        let woven = move || {
            if is_near.get() {
                picture::woven(&carpet.read(), &window.read())
            } else {
                String::new()
            }
        };
        let marks = move || {
            self.marks(
                &window.read(),
                is_near.get().then(|| dimmed.read()).as_deref().map(Vec::as_slice),
            )
        };
        // Each miss is new markup, so that its animation starts afresh.
        let misses = StoredValue::new(0_u32);
        let missed = move || {
            let Some(Place { x, y }) = self.missed.get() else { return String::new() };
            *misses.write_value() += 1;
            let cross = format!("d='M{x}.2 {y}.2l.6 .6m0-.6l-.6 .6'");
            format!(
                "<g class='missed' id='miss-{}'><path {cross}/><path {cross}/></g>",
                misses.get_value()
            )
        };
        let tap = Callback::new(move |point: Point| {
            self.place_at(point).into_iter().for_each(|p| on_tap.run(p))
        });
        let on_key = Callback::new(move |event: ev::KeyboardEvent| self.press_key(&event, on_tap));
        let label = move || {
            let size = carpet.read().size();
            fill(
                "Carpet, {0} by {1}. Arrow keys move, and Enter taps a square.",
                &[&size.width(), &size.height()],
            )
        };
        // A carpet that fits at a good size needs no zoom buttons.
        let is_small = Memo::new(move |_| {
            let (pixels, size) = (camera.size.get(), carpet.read().size());
            pixels.x == 0.0
                || (pixels.x / size.width() as f64).min(pixels.y / size.height() as f64) >= READABLE
        });
        let zoom = move || {
            let buttons = || view! { <ZoomButtons camera reset=t("Show the whole carpet") on_reset=move || camera.zoom_out_fully() /> };
            (!is_small.get()).then(buttons).into_any()
        };
        view! {
            <Viewport camera label on_tap=tap on_key brush=self.brush>
                <canvas node_ref=canvas style=bitmap_style />
                <svg class="cloth" aria-hidden="true">
                    <g transform=move || camera.pose.get().transform()>
                        <g inner_html=woven />
                        <g inner_html=marks />
                        <g inner_html=missed />
                    </g>
                    <g class="axes" inner_html=move || if self.purpose == Purpose::Hunt { String::new() } else { self.axes() } />
                </svg>
            </Viewport>
            {live(zoom)}
        }
        .into_any()
    }

    /// The dimming (from near), the outlines and the keyboard's cursor.
    fn marks(self, window: &(Range<usize>, Range<usize>), dimmed: Option<&[bool]>) -> String {
        let (width, height) = self.carpet.with(|it| (it.size().width(), it.size().height()));
        let [shade] = dimmed.map_or_else(Default::default, |dimmed| {
            picture::paths(window, |Place { x, y }| dimmed.get(y * width + x)?.then_some(0))
        });
        let matches = self.matches.read();
        let touches = |span: &Range<usize>, at: usize| at + 1 >= span.start && at < span.end;
        let in_view =
            matches.iter().copied().filter(|p| touches(&window.0, p.x) && touches(&window.1, p.y));
        let room = (window.0.len() * window.1.len() / SQUARES_TO_A_RING).clamp(2, MAX_RINGS);
        let fits = self.purpose != Purpose::Search || in_view.clone().nth(room).is_none();
        let rings = picture::rings(in_view.take_while(|_| fits));
        let current = picture::rings(self.current.get().into_iter());
        let Place { x, y } = self.cursor.get();
        let finds = matches.iter().zip(1..).filter(|_| self.purpose == Purpose::Hunt);
        let tags: String = finds.map(|(&place, number)| picture::tag(place, number, "")).collect();
        let size = if dimmed.is_some() { "near" } else { "far" };
        format!(
            "<path class='hem' d='M0 0h{width}v{height}H0z'/><path class='shade' d='{shade}'/><g class='rings {size}' transform='scale(.01)'>\
             <path d='{rings}'/><path class='bright' d='{rings}'/>\
             <path class='current' d='{current}'/><path class='current bright' d='{current}'/></g>{tags}\
             <path class='cursor' d='M{x} {y}h1v1h-1z'/>"
        )
    }

    /// Numbers along the top and the left. They stay at the edge when the carpet is panned.
    fn axes(self) -> String {
        let (pose, pixels, size) =
            (self.camera.pose.get(), self.camera.size.get(), self.carpet.read().size());
        let room = if size.width().max(size.height()) < 100 { 16.0 } else { 26.0 };
        let step = [1, 2, 5, 10, 20, 50]
            .into_iter()
            .find(|&n| n as f64 * pose.scale >= room)
            .unwrap_or(100);
        let (left, top) = (pose.origin.x.max(26.0), pose.origin.y.max(20.0));
        let [right, below, beside, bottom] = [pixels.x, top, left, pixels.y].map(decimal);
        let mut svg = format!("<path d='M0 0H{right}V{below}H{beside}V{bottom}H0z'/>");
        let mut write = |number: usize, x: f64, y: f64| {
            let _ = write!(svg, "<text x='{}' y='{}'>{number}</text>", decimal(x), decimal(y));
        };
        for number in (step..=size.width().max(size.height())).step_by(step) {
            let Point { x, y } = pose.to_pixels(Point::new(1.0, 1.0) * (number as f64 - 0.5));
            if number <= size.width() && (left..pixels.x).contains(&x) {
                write(number, x, top - 6.0);
            }
            if number <= size.height() && (top..pixels.y).contains(&y) {
                write(number, left - 13.0, y + 4.0);
            }
        }
        svg
    }
}

/// Whether each square is dimmed. It is empty if none is.
fn dimmed(carpet: &Carpet, matches: &[Place], dims: bool) -> Vec<bool> {
    let width = carpet.size().width();
    let mut dimmed =
        vec![true; if dims && !matches.is_empty() { carpet.colours().len() } else { 0 }];
    for corner in matches.iter().map(|place| place.y * width + place.x) {
        for square in [corner, corner + 1, corner + width, corner + width + 1] {
            if let Some(is_dimmed) = dimmed.get_mut(square) {
                *is_dimmed = false;
            }
        }
    }
    dimmed
}

fn paint_bitmap(
    canvas: &HtmlCanvasElement,
    carpet: &Carpet,
    dimmed: &[bool],
) -> Result<(), JsValue> {
    let mut pixels: Vec<[u8; 4]> = vec![[0; 4]; carpet.colours().len()];
    for (square, &colour) in carpet.colours().iter().enumerate() {
        let [r, g, b] = picture::DYES[colour as usize];
        pixels[square] = [r, g, b, if dimmed.get(square) == Some(&true) { 110 } else { 255 }];
    }
    let (width, height) = (carpet.size().width() as u32, carpet.size().height() as u32);
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?;
    context.put_image_data(&image, 0.0, 0.0)
}
