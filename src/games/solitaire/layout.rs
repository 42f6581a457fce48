/// How the cards of a pile lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fan {
    /// Only the top card is seen.
    Squared,
    /// Only the top card is seen, with the number of cards beneath the pile.
    Counted,
    /// So many of the top cards are spread downward.
    Down(usize),
    /// So many of the top cards are spread to the right.
    Right(usize),
    /// One card of each set of so many is spread to the right.
    Sets(usize),
}

/// Where a pile lies, in cells: a cell is a card with its margin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub column: f64,
    pub row: f64,
    pub fan: Fan,
    /// How many cells the fan may cover, or `None` for all up to the table's edge.
    pub span: Option<f64>,
}

impl Spot {
    pub fn new(column: usize, row: f64, fan: Fan) -> Self {
        Self { column: column as f64, row, fan, span: None }
    }

    #[must_use]
    pub fn spanning(self, cells: f64) -> Self {
        Self { span: Some(cells), ..self }
    }
}

/// One arrangement of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub columns: f64,
    /// The least height in which the longest fan can still be read.
    pub rows: f64,
    /// One for each pile, by its number.
    pub spots: Vec<Spot>,
}
