//! A carpet is stored as it was woven, with the strokes that were painted on it.

use serde::{Deserialize, Serialize};

use crate::{
    games::{
        carpet::{Carpet, CarpetError, Colour, Dimensions, Place, Stroke},
        history::{Entry, History},
    },
    midend::{
        Format, GameSave, Playable, SaveError, from_json,
        words::{fill, t},
    },
};

pub const KEY: &str = "parlour.carpet";
/// Lines of paint that can be undone. When there are more, the older half becomes the carpet.
const MOST_LINES: usize = 2_000;

pub type CarpetSave = GameSave<Painting>;

pub struct Painting(pub History<Carpet>);

impl Painting {
    pub fn new(carpet: Carpet) -> Self {
        Self(History::new(carpet))
    }

    /// Paints through these places, as one step of undo.
    pub fn stroke(&mut self, places: &[Option<Place>], colour: Colour) {
        for (n, mv) in lines_through(places, colour).enumerate() {
            let Ok(()) = self.0.push(Entry { mv, joined: n > 0 });
        }
        let lines = self.0.entries();
        if lines.len() > MOST_LINES {
            let older = &lines[..=lines.len() - MOST_LINES / 2];
            let first = older.iter().rposition(|line| !line.joined).unwrap_or(0);
            let (start, kept) = (self.0.state_at(first), lines[first..].to_vec());
            if let Ok(shorter) = History::replay(start, kept, lines.len() - first) {
                self.0 = shorter;
            }
        }
    }
}

/// A dot where the brush comes down, then a line to each further place. `None` lifts it.
pub fn lines_through(places: &[Option<Place>], colour: Colour) -> impl Iterator<Item = Stroke> {
    let starts = [None].into_iter().chain(places.iter().copied());
    starts
        .zip(places)
        .filter_map(move |(from, &to)| Some(Stroke::Line { from: from.or(to)?, to: to?, colour }))
}

impl Default for Painting {
    fn default() -> Self {
        Self::new(Carpet::seeded(Dimensions::square(10), 2026))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CarpetExtras {
    /// As far as it is typed.
    pub pattern: String,
    /// Whether painting is what the player did last.
    pub is_painting: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct StoredPainting {
    /// Written as in a link.
    woven: String,
    /// For each stroke, its colour and then its squares, numbered row by row. The number after the
    /// last square lifts the brush.
    strokes: Vec<Vec<u32>>,
    /// How many lines are painted. The rest can be redone.
    cursor: usize,
}

impl StoredPainting {
    fn unpainted(woven: String) -> Self {
        Self { woven, strokes: Vec::new(), cursor: 0 }
    }
}

/// Version 1 was the carpet as it stood, and the one that it had replaced.
fn add_shelf(data: &str) -> Result<String, SaveError> {
    #[derive(Deserialize)]
    struct First {
        width: usize,
        height: usize,
        colours: String,
        pattern: String,
        replaced: Option<String>,
    }
    let First { width, height, colours, pattern, replaced } = from_json(data)?;
    let game = StoredPainting::unpainted(format!("{width}x{height}/{colours}"));
    let shelf = replaced.map(StoredPainting::unpainted);
    Ok(CarpetSave::data_of(&game, shelf.as_slice(), &CarpetExtras { pattern, is_painting: false }))
}

impl Playable for Painting {
    const FORMAT: Format = Format { kind: "carpet", migrations: &[add_shelf] };
    type Stored = StoredPainting;
    type Extras = CarpetExtras;

    fn store(&self) -> StoredPainting {
        let woven = self.0.state_at(0);
        let mut strokes: Vec<Vec<u32>> = Vec::new();
        for entry in self.0.entries() {
            let Stroke::Line { from, to, colour } = entry.mv else { continue };
            let square = (to.y * woven.size().width() + to.x) as u32;
            match strokes.last_mut().filter(|_| entry.joined) {
                Some(stroke) if from == to => stroke.extend([woven.colours().len() as u32, square]),
                Some(stroke) => stroke.push(square),
                None => strokes.push(vec![colour as u32, square]),
            }
        }
        StoredPainting { woven: write_link(&woven), strokes, cursor: self.0.cursor() }
    }

    fn load(stored: &StoredPainting) -> Result<Self, SaveError> {
        let impossible = || SaveError::damaged(t("its carpet or its strokes cannot be"));
        let woven = read_link(&stored.woven).and_then(Result::ok).ok_or_else(impossible)?;
        let (width, squares) = (woven.size().width(), woven.colours().len());
        let place = |&square: &u32| {
            let square = Some(square as usize).filter(|&square| square <= squares)?;
            Some((square < squares).then_some(Place { x: square % width, y: square / width }))
        };
        let mut lines: Vec<Entry<Stroke>> = Vec::new();
        for stroke in &stored.strokes {
            let (&colour, squares) = stroke.split_first().ok_or_else(impossible)?;
            let &colour = Colour::ALL.get(colour as usize).ok_or_else(impossible)?;
            let places: Option<Vec<Option<Place>>> = squares.iter().map(place).collect();
            let places = places.ok_or_else(impossible)?;
            let strokes = lines_through(&places, colour).enumerate();
            lines.extend(strokes.map(|(n, mv)| Entry { mv, joined: n > 0 }));
        }
        History::replay(woven, lines, stored.cursor).map(Self).map_err(|_| impossible())
    }

    fn title(stored: &StoredPainting) -> String {
        let size = stored.woven.split('/').next().unwrap_or_default().replace('x', "×");
        match stored.strokes.len() {
            0 => fill("A carpet of {0}", &[&size]),
            strokes => fill("A carpet of {0}, with strokes of paint: {1}", &[&size, &strokes]),
        }
    }

    fn summary(&self, _: &CarpetExtras) -> String {
        let size = self.0.now().size();
        fill("Mystery Carpet: {0} × {1}", &[&size.width(), &size.height()])
    }

    fn holds_work(&self) -> bool {
        !self.0.entries().is_empty() || self.0.now() != Self::default().0.now()
    }

    fn resume(&self, extras: &CarpetExtras) -> Option<&'static str> {
        (extras.is_painting && self.0.can_undo()).then_some("carpet/paint")
    }

    fn is_slight(shelved: &StoredPainting, _: &StoredPainting) -> bool {
        shelved.strokes.is_empty()
    }

    fn covers(newer: &StoredPainting, older: &StoredPainting) -> bool {
        newer.woven == older.woven && newer.strokes.starts_with(&older.strokes)
    }
}

/// Letters that are typed a row to a line give their own size. On one line they give none.
pub fn size_of_rows(typed: &str) -> Option<Result<(usize, usize), String>> {
    let letters =
        |line: &str| line.chars().filter(|c| !c.is_whitespace() && *c != '\u{feff}').count();
    let widths: Vec<usize> = typed.split(['\n', '\r']).map(letters).filter(|&it| it > 0).collect();
    let (&width, _) = widths.split_first().filter(|(_, others)| !others.is_empty())?;
    Some(match widths.iter().position(|&other| other != width) {
        Some(row) => Err(fill(
            "Row {0} has {1} letters, but row 1 has {2}.",
            &[&(row + 1), &widths[row], &width],
        )),
        None => Ok((width, widths.len())),
    })
}

/// As in `3x2/RGBYWR`.
pub fn write_link(carpet: &Carpet) -> String {
    format!("{}x{}/{}", carpet.size().width(), carpet.size().height(), carpet.letters())
}

/// `None` if it is not a link to a carpet at all.
pub fn read_link(link: &str) -> Option<Result<Carpet, CarpetError>> {
    let (size, letters) = link.split_once('/')?;
    let (width, height) = size.split_once('x')?;
    let size = Dimensions::new(width.parse().ok()?, height.parse().ok()?, Dimensions::PAGE_LIMIT);
    Some(size.and_then(|size| Carpet::parse(size, letters)))
}
