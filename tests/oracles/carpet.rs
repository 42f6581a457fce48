use parlour::games::carpet::{Colour, Pattern, Place};

/// The plain nested loop over rows: the search's oracle in tests, and its baseline in benchmarks.
pub fn nested_loop(rows: &[&[Colour]], Pattern([a, b, c, d]): Pattern) -> Vec<Place> {
    let mut found = Vec::new();
    for y in 0..rows.len() - 1 {
        for x in 0..rows[y].len() - 1 {
            if rows[y][x] == a
                && rows[y][x + 1] == b
                && rows[y + 1][x] == c
                && rows[y + 1][x + 1] == d
            {
                found.push(Place { x, y });
            }
        }
    }
    found
}
