//! A carpet as SVG markup, a unit to a square: one path for each colour, whatever the size.

use std::{fmt::Write, ops::Range};

use crate::games::carpet::{Carpet, Colour, Place};

/// The dyes differ in lightness as well as in hue, and each has a motif of its own.
pub const DYES: [[u8; 3]; 5] = [
    [0xb5, 0x30, 0x1f],
    [0x35, 0xa5, 0x85],
    [0x17, 0x2f, 0x70],
    [0xf0, 0xc2, 0x32],
    [0xf6, 0xf1, 0xe4],
];
/// On a 12×12 grid: a diamond, a chevron, a ring, a cross and two bars.
const MOTIFS: [(&str, &str); 5] = [
    ("M6 2.500L9.500 6 6 9.500 2.500 6z", "#f3c9b4"),
    ("M6 3l3.500 5.500H7.500L6 6 4.500 8.500h-2z", "#0d4334"),
    ("M4.500 3h3L9 4.500v3L7.500 9h-3L3 7.500v-3zM5 5v2h2V5z", "#9db8ee"),
    ("M5 3h2v2h2v2H7v2H5V7H3V5h2z", "#7d5506"),
    ("M3.500 4h5v1.200h-5zM3.500 6.800h5V8h-5z", "#a79d86"),
];

/// The fills that the other functions refer to.
pub fn definitions() -> String {
    let mut svg = String::from("<defs>");
    for colour in Colour::ALL {
        let ([r, g, b], (motif, thread)) = (DYES[colour as usize], MOTIFS[colour as usize]);
        let _ = write!(
            svg,
            "<g id='{0}'><path d='M0 0h12v12H0z' fill='rgb({r},{g},{b})'/><path d='{motif}' fill='{thread}'/>\
             <use href='#weave'/></g>\
             <pattern id='{0}-yarn' width='1' height='1' viewBox='0 0 12 12' patternUnits='userSpaceOnUse'>\
             <use href='#{0}'/></pattern>",
            colour.letter()
        );
    }
    // Weft rows, and the warp showing through in a staggered line.
    svg + "<g id='weave' fill='none'>\
        <path d='M0 0h12M0 2h12M0 4h12M0 6h12M0 8h12M0 10h12M0 12h12' stroke='#000' stroke-opacity='.13' stroke-width='.4'/>\
        <path d='M0 1h12M0 5h12M0 9h12M1 3h11M1 7h11M1 11h11' stroke='#fff' stroke-opacity='.11' stroke-width='1.100' stroke-dasharray='1.200 .8'/>\
        </g></defs>"
}

/// One square, as a picture of its own.
pub fn swatch(colour: Colour) -> String {
    format!("<svg viewBox='0 0 12 12' aria-hidden='true'><use href='#{}'/></svg>", colour.letter())
}

/// A 2×2, 24 units wide. A square that is not known is a frayed edge.
pub fn pattern(colours: [Option<Colour>; 4]) -> String {
    let square = |(n, colour): (usize, Option<Colour>)| {
        let (x, y) = (n % 2 * 12, n / 2 * 12);
        match colour {
            Some(colour) => format!("<use href='#{}' x='{x}' y='{y}'/>", colour.letter()),
            None => format!("<path class='torn' d='M{x} {y}m2 2h8v8h-8z'/>"),
        }
    };
    colours.into_iter().enumerate().map(square).collect()
}

/// A numbered tag in the middle of a 2×2, where no other 2×2 has its middle.
pub fn tag(Place { x, y }: Place, number: usize, class: &str) -> String {
    let (x, y) = (x + 1, y + 1);
    format!(
        "<g class='tag {class}' transform='translate({x} {y})scale(.05)'><circle r='7.5'/><text y='3.5'>{number}</text></g>"
    )
}

/// The squares in these columns and rows for which `kind` gives `Some(n)`, as path `n`.
pub fn paths<const N: usize>(
    (columns, rows): &(Range<usize>, Range<usize>),
    kind: impl Fn(Place) -> Option<usize>,
) -> [String; N] {
    let mut paths: [String; N] = std::array::from_fn(|_| String::new());
    for y in rows.clone() {
        let mut x = columns.start;
        while x < columns.end {
            let here = kind(Place { x, y });
            let run = (x..columns.end).take_while(|&x| kind(Place { x, y }) == here).count();
            if let Some(n) = here {
                let _ = write!(paths[n], "M{x} {y}h{run}v1h-{run}z");
            }
            x += run;
        }
    }
    paths
}

pub fn woven(carpet: &Carpet, window: &(Range<usize>, Range<usize>)) -> String {
    let paths: [String; 5] = paths(window, |place| carpet.at(place).map(|colour| colour as usize));
    let path = |(colour, d): (&Colour, String)| {
        format!("<path fill='url(#{}-yarn)' d='{d}'/>", colour.letter())
    };
    Colour::ALL.iter().zip(paths).map(path).collect()
}

/// A file that stands on its own.
pub fn file(carpet: &Carpet) -> String {
    let (width, height) = (carpet.size().width(), carpet.size().height());
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{}' height='{}'>{}{}</svg>\n",
        width * 24,
        height * 24,
        definitions(),
        woven(carpet, &(0..width, 0..height)),
    )
}

/// Rounded outlines of 2×2s. Neighbours differ in inset, so that overlaps can be told apart.
pub fn rings(corners: impl Iterator<Item = Place>) -> String {
    let mut path = String::new();
    for Place { x, y } in corners {
        // In hundredths of a square.
        let inset = 6 + (x % 2 + y % 2 * 2) * 8;
        let side = 200 - 2 * inset - 40;
        let _ = write!(
            path,
            "M{} {}h{side}q20 0 20 20v{side}q0 20-20 20h-{side}q-20 0-20-20v-{side}q0-20 20-20z",
            x * 100 + inset + 20,
            y * 100 + inset
        );
    }
    path
}
