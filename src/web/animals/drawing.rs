//! The tree as SVG, left to right, with yes above no. Only what is in view is drawn.

use std::fmt::Write;

use leptos::{ev, prelude::*};

use super::explorer::{Explorer, Item};
use crate::{
    games::animals::Row,
    midend::words::t,
    web::{
        platform::effect,
        widgets::{Camera, Point, Viewport, ZoomButtons, arrow},
    },
};

const LINE: f64 = 48.0;
const INDENT: f64 = 46.0;
/// The width of a question's fold handle, and of the widest node.
const HANDLE: f64 = 44.0;
const WIDEST: f64 = 246.0;
const CHARS_PER_LINE: usize = 26;
/// How far along a question its edges leave it.
const STEM: f64 = 12.0;
/// The least scale at which the text is easy to read, with the camera's margins allowed for.
const READABLE: f64 = 0.88;

fn extent_of(lines: usize, deepest: usize) -> Point {
    Point::new(deepest as f64 * INDENT + WIDEST, lines as f64 * LINE)
}

/// The middle of a node's left edge.
fn anchor(row: &Row) -> Point {
    Point::new(row.depth as f64 * INDENT, (row.line as f64 + 0.5) * LINE)
}

pub fn view(explorer: Explorer) -> AnyView {
    let (game, rows) = (explorer.game, explorer.rows);
    let extent = Memo::new(move |_| {
        let deepest = rows.read().iter().map(|row| row.depth).max().unwrap_or(0);
        extent_of(rows.read().len(), deepest)
    });
    let camera = Camera::new(extent.into(), 0.3, 1.5, 0.0);
    let look_at = move |row: &Row, scale: f64| {
        camera.look_at(anchor(row) + Point::new(WIDEST / 2.0, 0.0), scale)
    };
    effect(move || {
        let target = explorer.target_row();
        if explorer.is_fitted.get_value() {
            look_at(&rows.read_untracked()[target], 0.9);
        }
    });
    effect(move || {
        let size = camera.size.get();
        if size.x > 0.0 && !explorer.is_fitted.get_value() {
            let fits = |lines: usize, deepest: usize| {
                let extent = extent_of(lines, deepest) * READABLE;
                extent.x <= size.x && extent.y <= size.y
            };
            untrack(|| explorer.fit(fits));
        }
    });

    // In whole lines, so that most frames of a pan change nothing but one transform.
    let lines = Memo::new(move |_| {
        let (from, to) = camera.window();
        (from.y / LINE) as usize..(to.y / LINE) as usize + 1
    });
    let items = move || {
        let (rows, lines) = (rows.read(), lines.get());
        rows.iter()
            .filter(|row| lines.contains(&row.line))
            .map(|&row| explorer.item(row))
            .collect::<Vec<Item>>()
    };
    let edges = move |lit: bool| {
        let (rows, lines, mut path) = (rows.read(), lines.get(), String::new());
        for (row, parent) in rows.iter().filter_map(|row| Some((row, &rows[row.parent?]))) {
            let crosses =
                row.line.min(parent.line) < lines.end && row.line.max(parent.line) >= lines.start;
            if crosses && explorer.is_on_path(row) == lit {
                let (from, to) = (anchor(parent), anchor(row));
                let _ = write!(path, "M{} {}V{}H{}", from.x + STEM, from.y, to.y, to.x);
            }
        }
        path
    };

    let on_tap = Callback::new(move |point: Point| {
        let row =
            rows.read().iter().find(|row| row.line as f64 == (point.y / LINE).floor()).copied();
        let Some((row, item)) = row.map(|row| (row, explorer.item(row))) else { return };
        let along = point.x - anchor(&row).x;
        if item.kind == "question" && (0.0..HANDLE).contains(&along) {
            explorer.toggle(row);
            // Folding moves every line, so the view moves with the node that was tapped.
            if let Some(moved) = rows.read().iter().find(|other| other.branch == row.branch) {
                let pose = camera.pose.get();
                camera.drag(pose.to_pixels(anchor(moved)), pose.to_pixels(anchor(&row)), 1.0);
            }
        } else if (0.0..width(&item, &wrap(&item.text))).contains(&along) {
            super::branch::open(game, row.branch);
        }
    });
    let on_key = Callback::new(move |event: ev::KeyboardEvent| {
        if let Some((dx, dy)) = arrow(&event) {
            camera.drag(Point::new(dx as f64, dy as f64) * 80.0, Point::default(), 1.0);
        }
    });
    view! {
        <Viewport camera label=t("tree.label") on_tap on_key>
            <svg class="tree" aria-hidden="true">
                <g transform=move || camera.pose.get().transform()>
                    <path class="edges" d=move || edges(false) />
                    <path class="edges lit" d=move || edges(true) />
                    <For each=items key=Item::clone children=node />
                </g>
            </svg>
        </Viewport>
        <ZoomButtons camera reset=t("zoom.fit") on_reset=move || look_at(&rows.read()[0], 0.9) />
    }
    .into_any()
}

/// Two lines, broken at a space where there is one. The whole text is in the node's dialog.
fn wrap(text: &str) -> [String; 2] {
    let Some((limit, _)) = text.char_indices().nth(CHARS_PER_LINE) else {
        return [text.into(), String::new()];
    };
    let (first, rest) = text.split_at(text[..limit].rfind(' ').unwrap_or(limit));
    let mut second: String = rest.trim_start().chars().take(CHARS_PER_LINE).collect();
    if second.len() < rest.trim_start().len() {
        second.pop();
        second.push('…');
    }
    [first.into(), second]
}

fn text_start(item: &Item) -> f64 {
    if item.kind == "question" { HANDLE - 4.0 } else { 14.0 }
}

/// An estimate: measuring each text would force a layout.
fn width(item: &Item, lines: &[String; 2]) -> f64 {
    let char_width = |c: char| {
        if c.is_uppercase() {
            10.0
        } else if c < '\u{2000}' {
            7.3
        } else {
            16.0
        }
    };
    let [first, second] = lines.each_ref().map(|line| line.chars().map(char_width).sum::<f64>());
    text_start(item) + first.max(second) + 16.0
}

fn node(item: Item) -> AnyView {
    let (Point { x, y }, lines) = (anchor(&item.row), wrap(&item.text));
    let (width, start) = (width(&item, &lines).to_string(), text_start(&item).to_string());
    let handle = match (item.kind, item.row.open) {
        ("question", true) => "M15 0h14",
        ("question", false) => "M15 0h14M22-7v14",
        _ => "",
    };
    let (class, [first, second]) = (item.class(), lines);
    let corner = if item.kind == "animal" { "20" } else { "8" };
    let baseline = if second.is_empty() { "5" } else { "-3" };
    view! {
        <g class=class transform=format!("translate({x} {y})")>
            <text class="answer" x="-6" y="-6">{item.answer}</text>
            <rect y="-20" height="40" width=width rx=corner />
            <path d=handle />
            <text x=start.clone() y=baseline>{first}</text>
            <text x=start y="13">{second}</text>
        </g>
    }
    .into_any()
}
