//! The rug that a mended carpet makes: its patch is mirrored into a medallion, which is repeated
//! within a border. The picture is an SVG that stands on its own.

use std::fmt::Write;

use super::motif::Motif;

/// A field, a border and a dark outline, and then a dye for each yarn.
#[rustfmt::skip]
const PALETTES: [[&str; 8]; 7] = [
    ["#8e1f21", "#1c2b4d", "#1a1216", "#b8402c", "#22365f", "#e8cf9a", "#4d7a68", "#d99a3d"],
    ["#1b2a4e", "#9b2a24", "#12141f", "#b23a2a", "#4f7fa8", "#ecd9ae", "#7d9a6a", "#d9a441"],
    ["#eadbb8", "#a5482a", "#3a2a20", "#b4502e", "#2f4a5c", "#d9a545", "#6f8a5b", "#f6edd8"],
    ["#1f4a42", "#d8b466", "#12211e", "#a83a30", "#173247", "#eedba6", "#5f9478", "#d5863a"],
    ["#c8892c", "#4a2530", "#26161a", "#8c2a2a", "#2b3d55", "#f1dfb0", "#5d6b3c", "#b85c2c"],
    ["#4b2140", "#2c6468", "#1d1020", "#c0564a", "#2f7378", "#eccf98", "#8aa06b", "#e6a6a0"],
    ["#2a2a2e", "#b55632", "#141416", "#bd5a34", "#5b7f8c", "#ead8b4", "#8a8f5c", "#d7a24c"],
];

/// The patch with its three mirror images, which share its last row and column, in a unit square
/// round the origin. One that stands on a corner is folded along its diagonal too, or the rug would
/// be lopsided.
fn medallion(motif: Motif, dyes: &[&str], is_folded: bool) -> String {
    let side = motif.width().min(motif.height());
    let (width, height) = if is_folded { (side, side) } else { (motif.width(), motif.height()) };
    let mut paths: [String; 5] = Default::default();
    for y in 0..2 * height - 1 {
        for x in 0..2 * width - 1 {
            let (across, down) = (x.min(2 * width - 2 - x), y.min(2 * height - 2 - y));
            let (across, down) =
                if is_folded && across < down { (down, across) } else { (across, down) };
            let yarn = motif.yarn(across, down);
            // A little over a square, so that no hairline shows between two.
            let _ = write!(paths[yarn], "M{x} {y}h1.04v1.04h-1.04z");
        }
    }
    let paths: String =
        paths.iter().zip(dyes).map(|(d, dye)| format!("<path d='{d}' fill='{dye}'/>")).collect();
    format!(
        "<svg x='-.5' y='-.5' width='1' height='1' viewBox='0 0 {} {}' preserveAspectRatio='none'>{paths}</svg>",
        2 * width - 1,
        2 * height - 1
    )
}

/// A medallion of this size, in outlines of these colours from the outermost in.
fn placed((x, y): (i32, i32), size: i32, angle: i32, outlines: &[&str]) -> String {
    let mut svg = format!("<g transform='translate({x} {y})rotate({angle})'>");
    for (colour, ring) in outlines.iter().zip((1..=outlines.len() as i32).rev()) {
        let (side, width) = (size, 2 * ring);
        let _ = write!(
            svg,
            "<path d='M0 0h{side}v{side}H0z' transform='translate(-{0}.{1} -{0}.{1})' stroke='{colour}' stroke-width='{width}'/>",
            size / 2,
            size % 2 * 5
        );
    }
    svg + &format!("<use href='#m{angle}' transform='scale({size})'/></g>")
}

/// The field lies round the origin, 84 wide and 144 high.
fn field(layout: u32, [field, border, dark, red, _, light, ..]: [&str; 8]) -> String {
    let mut svg = format!("<path d='M-42-72h84v144h-84z' fill='{field}'/>");
    let mut put = |places: &[(i32, i32)], size: i32, angle: i32, outlines: &[&str]| {
        svg.extend(places.iter().map(|&place| placed(place, size, angle, outlines)));
    };
    let mirrored = |x: i32, y: i32| [(x, y), (-x, y), (x, -y), (-x, -y)];
    match layout {
        0 => {
            put(&[(0, -46), (0, 0), (0, 46)], 28, 45, &[light, dark]);
            put(&[mirrored(42, 23), mirrored(42, 69)].concat(), 18, 45, &[border, light]);
            put(&[mirrored(30, 46), mirrored(30, 0)].concat(), 5, 45, &[dark]);
        }
        1 => {
            put(&mirrored(42, 72), 38, 45, &[light, border, dark]);
            put(&[(0, -49), (0, 49)], 14, 45, &[light, dark]);
            put(&[(0, 0)], 44, 45, &[dark, light, border, light]);
            put(&mirrored(28, 30), 7, 45, &[light]);
        }
        2 => {
            put(&[mirrored(20, 16), mirrored(20, 50)].concat(), 22, 0, &[light, dark]);
            put(&[(0, -67), (0, -33), (0, 0), (0, 33), (0, 67)], 6, 45, &[red]);
        }
        _ => {
            put(&[mirrored(21, 18), mirrored(21, 54)].concat(), 14, 45, &[dark]);
            put(
                &[mirrored(42, 36), mirrored(42, 0), mirrored(42, 72), mirrored(0, 72)].concat(),
                14,
                45,
                &[light],
            );
            put(&[(0, -40), (0, 40)], 18, 45, &[light, dark]);
            put(&[(0, 0)], 26, 45, &[border, light, dark]);
        }
    }
    svg
}

/// 120 wide and 180 high, and 8 more at each end if it has its fringe.
pub fn picture(motif: Motif, has_fringe: bool) -> String {
    let seed = motif.seed;
    let palette @ [_, border, dark, red, _, light, ..] = PALETTES[seed as usize % PALETTES.len()];
    let [upright, on_corner] =
        [false, true].map(|is_folded| medallion(motif, &palette[3..], is_folded));
    let field = field(seed % 4, palette);
    let sides = (-6..=6).flat_map(|n| [(-51, n * 81 / 6), (51, n * 81 / 6)]);
    let ends = (-3..=3).flat_map(|n| [(n * 51 / 4, -81), (n * 51 / 4, 81)]);
    let angle = if seed.is_multiple_of(3) { 0 } else { 45 };
    let flowers: String = sides.chain(ends).map(|place| placed(place, 7, angle, &[])).collect();
    let (top, height) = if has_fringe { (98, 196) } else { (90, 180) };
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-60 -{top} 120 {height}' width='720' height='{}' preserveAspectRatio='none'>\
         <defs><g id='m0'>{upright}</g><g id='m45'>{on_corner}</g>\
         <pattern id='w' width='1.6' height='1.6' patternUnits='userSpaceOnUse'>\
         <path d='M0 .2h1.6M0 1h1.6' stroke='black' stroke-opacity='.16' stroke-width='.3'/>\
         <path d='M0 .6h.8M.8 1.4h.8' stroke='white' stroke-opacity='.13' stroke-width='.4'/></pattern></defs>\
         <path d='M-59-93.5H60M-59 93.5H60' stroke='#d8c9a3' stroke-width='8' stroke-dasharray='.8 1.2'/>\
         <path d='M-59.4-91H60M-59.4 91H60' stroke='#bba97f' stroke-width='2' stroke-dasharray='1.6 .4'/>\
         <path d='M-60-90h120v180H-60z' fill='{dark}'/><path d='M-57-87H57V87H-57z' fill='{border}' stroke='{light}' stroke-width='.8'/>\
         <path d='M-58.7-88.7H58.7V88.7H-58.7z' fill='none' stroke='{red}' stroke-dasharray='2'/>\
         {flowers}<path d='M-45-75h90V75h-90z' fill='{dark}' stroke='{light}' stroke-width='.8'/>\
         <path d='M-43.4-73.4H43.4V73.4H-43.4z' fill='none' stroke='{light}' stroke-dasharray='1 2'/>\
         <svg x='-42' y='-72' width='84' height='144' viewBox='-42 -72 84 144'>{field}</svg>\
         <path d='M-60-90h120v180H-60z' fill='url(#w)'/></svg>",
        height * 6
    )
}

/// The picture as an address, for an image or a background.
pub fn address(motif: Motif, has_fringe: bool) -> String {
    format!("data:image/svg+xml,{}", picture(motif, has_fringe).replace('#', "%23"))
}
