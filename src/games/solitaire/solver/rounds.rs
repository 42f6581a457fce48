//! Two searches that take turns, in rounds that grow. A bold one looks for a short win, and begins
//! afresh with other weights each round, since a deal that is hard for one style is often easy for
//! another. A careful one prunes only what is proved safe, so when it runs out, the game is lost.

use super::{
    Fate,
    board::{Step, board_for},
    line::Line,
    plan::Plan,
    search::{End, Search},
    style::Style,
};
use crate::games::{
    dice::Dice,
    solitaire::{Move, Table, described::Description},
};

const MOST_CARE: u32 = 40;

/// A search, and the count of its positions at which its turn ends.
struct Turn {
    search: Search,
    style: Style,
    until: u32,
}

pub struct Rounds {
    game: Description,
    table: Table,
    plan: Plan,
    dice: Dice,
    /// The positions of this round's bold search.
    length: u32,
    bold: Option<Turn>,
    careful: Option<Turn>,
    /// What the last bold search that ran its course came to.
    best_way: (Style, Vec<Step>),
    pub positions: u32,
}

impl Rounds {
    pub fn new(game: &Description, table: &Table, plan: Plan) -> Self {
        let mut rounds = Self {
            game: *game,
            table: table.clone(),
            plan,
            dice: Dice::new(0),
            length: plan.first_round,
            bold: None,
            careful: None,
            best_way: (plan.style, Vec::new()),
            positions: 0,
        };
        rounds.bold = Some(rounds.turn(Style { is_bold: true, ..plan.style }, plan.first_round));
        rounds
    }

    fn turn(&self, style: Style, until: u32) -> Turn {
        Turn {
            search: Search::new(board_for(&self.game, &self.table, style), style.crowd),
            style,
            until,
        }
    }

    /// Goes on until about so many positions have been visited in all.
    pub fn run_until(&mut self, positions: u32) -> Option<Fate> {
        while self.positions < positions {
            let turn = self.bold.as_mut().or(self.careful.as_mut())?;
            let (style, before) = (turn.style, turn.search.positions);
            let end = turn.search.run_until(turn.until.min(before + (positions - self.positions)));
            self.positions += turn.search.positions - before;
            match end {
                Some(End::Won(steps)) => {
                    let line = self.line(style, &steps).filter(Line::is_won);
                    return Some(line.map_or(Fate::Undecided, |line| Fate::Won(line.moves)));
                }
                Some(End::Exhausted) if !style.is_bold || !self.game.builds() => {
                    return Some(Fate::Lost);
                }
                // Other weights would only find the same positions.
                Some(End::Exhausted) => self.hand_over(u32::MAX),
                None if turn.search.positions < turn.until => {}
                None if style.is_bold => {
                    self.hand_over((self.length / 4).saturating_mul(self.plan.care))
                }
                None => {
                    self.length = self.length.saturating_add(self.length / 2);
                    // The longer no win is found, the likelier it is that there is none.
                    self.plan.care = self.plan.care.saturating_mul(2).min(MOST_CARE);
                    let style = Style { is_bold: true, ..self.plan.style.varied(&mut self.dice) };
                    self.bold = Some(self.turn(style, self.length));
                }
            }
        }
        None
    }

    /// Gives the careful search so many more positions.
    fn hand_over(&mut self, positions: u32) {
        if let Some(bold) = self.bold.take() {
            self.best_way = (bold.style, bold.search.best_way());
        }
        let mut careful = self.careful.take().unwrap_or_else(|| self.turn(self.plan.style, 0));
        careful.until = careful.search.positions.saturating_add(positions);
        self.careful = Some(careful);
    }

    /// The moves to the best position that was seen. They may not lead to a win.
    pub fn guess(&self) -> Vec<Move> {
        self.line(self.best_way.0, &self.best_way.1).map(|line| line.moves).unwrap_or_default()
    }

    fn line(&self, style: Style, steps: &[Step]) -> Option<Line<'_>> {
        Line::of(&self.game, &self.table, &mut *board_for(&self.game, &self.table, style), steps)
    }
}
