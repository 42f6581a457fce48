//! After a win, the cards leap from their piles one by one, and bounce off the table.

use super::{
    geometry::Geometry,
    scene::{MOST_CARDS, Scene},
};
use crate::present::Point;

pub const FLIGHT_MS: u32 = 2_200;
const GAP_MS: u32 = 110;
const STEPS: u32 = 44;
/// In heights of the table and steps of a flight.
const GRAVITY: f64 = 0.0085;
const BOUNCE: f64 = 0.72;

pub struct Flight {
    pub card: usize,
    pub wait_ms: u32,
    /// Its corner at even steps of time, from where it lies to beyond the table's side.
    pub path: Vec<Point>,
}

/// The topmost cards go first.
pub fn cascade(scene: &Scene, geometry: &Geometry) -> Vec<Flight> {
    let at = |position: usize| {
        let cards = scene.0.iter().enumerate().filter_map(|(card, it)| Some((card, (*it)?)));
        cards.filter(move |(_, it)| it.position == position)
    };
    let flights = (0..MOST_CARDS).rev().flat_map(at).zip(0..).map(|((card, from), turn)| {
        let floor = geometry.size.y - geometry.card.y * from.scale;
        Flight { card, wait_ms: turn * GAP_MS, path: path(from.corner, floor, geometry, turn) }
    });
    flights.collect()
}

fn path(from: Point, floor: f64, Geometry { size, card, .. }: &Geometry, turn: u32) -> Vec<Point> {
    // Two in three cross the wider side. The strides make neighbours differ, with no chance needed.
    let goes_left = (from.x > size.x / 2.0) == (turn % 3 != 2);
    let beyond = card.x * (1.1 + f64::from(turn * 5 % 7) * 0.3);
    let across = (if goes_left { -beyond } else { size.x + beyond } - from.x) / f64::from(STEPS);
    let gravity = GRAVITY * size.y;
    let leap = (from.y * 0.7).max(card.y * 0.4) * (0.45 + f64::from(turn * 3 % 8) * 0.07);
    let (mut at, mut falling) = (from, -(2.0 * gravity * leap).sqrt());
    let mut path = vec![from];
    for _ in 0..STEPS {
        falling += gravity;
        at = at + Point::new(across, falling);
        if at.y > floor {
            (at.y, falling) = (floor, -falling * BOUNCE);
        }
        path.push(at.rounded());
    }
    path
}
