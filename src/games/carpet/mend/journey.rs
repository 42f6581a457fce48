//! Sixty puzzles in chapters, each of which brings one idea.
//!
//! Of the first 60 seeds of each sort, these were kept for how they play by the hints' reasoning. A
//! chapter's first shows its idea early and needs little else. The rest need it more and more.

use super::{
    Grade::{self, Easy, Expert, Hard, Lesson, Medium},
    Recipe,
    Twist::{self, Five, Four, Plain, Repeats, Runner, Torn, Turned},
};

#[rustfmt::skip]
pub const CHAPTERS: [&[Recipe]; 9] = [
    &[of(Plain, Lesson, 1), of(Plain, Easy, 34), of(Plain, Easy, 39), of(Plain, Easy, 58),
      of(Plain, Easy, 35), of(Plain, Easy, 20), of(Plain, Easy, 47)],
    &[of(Plain, Medium, 60), of(Plain, Medium, 10), of(Plain, Medium, 49), of(Plain, Medium, 26),
      of(Plain, Medium, 16), of(Plain, Medium, 41), of(Plain, Medium, 7)],
    &[of(Plain, Hard, 8), of(Plain, Hard, 47), of(Plain, Hard, 30), of(Plain, Hard, 20),
      of(Plain, Hard, 57), of(Plain, Hard, 52)],
    &[of(Repeats, Easy, 33), of(Repeats, Easy, 51), of(Repeats, Easy, 14), of(Repeats, Medium, 31),
      of(Repeats, Medium, 50), of(Repeats, Medium, 13), of(Repeats, Hard, 2)],
    &[of(Four, Easy, 5), of(Four, Medium, 60), of(Four, Medium, 27), of(Five, Easy, 49),
      of(Five, Medium, 24), of(Five, Medium, 30), of(Four, Hard, 20), of(Five, Hard, 29)],
    &[of(Runner, Easy, 24), of(Runner, Easy, 46), of(Runner, Easy, 40), of(Runner, Medium, 29),
      of(Runner, Medium, 27), of(Runner, Medium, 25), of(Runner, Hard, 10)],
    &[of(Turned, Easy, 19), of(Turned, Easy, 6), of(Turned, Easy, 28), of(Turned, Medium, 39),
      of(Turned, Medium, 29), of(Turned, Medium, 55), of(Turned, Hard, 28)],
    &[of(Torn, Easy, 3), of(Torn, Easy, 8), of(Torn, Easy, 39), of(Torn, Medium, 21),
      of(Torn, Medium, 38), of(Torn, Medium, 40), of(Torn, Hard, 11)],
    &[of(Plain, Expert, 57), of(Plain, Expert, 38), of(Plain, Expert, 23), of(Plain, Expert, 14)],
];

const fn of(twist: Twist, grade: Grade, seed: u32) -> Recipe {
    Recipe { twist, grade, seed }
}

pub fn all() -> impl Iterator<Item = Recipe> {
    CHAPTERS.into_iter().flatten().copied()
}

/// Its chapter and its place in that, both from 0.
pub fn place_of(recipe: Recipe) -> Option<(usize, usize)> {
    CHAPTERS.iter().enumerate().find_map(|(chapter, puzzles)| {
        Some((chapter, puzzles.iter().position(|&it| it == recipe)?))
    })
}

/// The chapter that it opens, if it opens one.
pub fn opened_by(recipe: Recipe) -> Option<usize> {
    CHAPTERS.iter().position(|puzzles| puzzles[0] == recipe)
}
