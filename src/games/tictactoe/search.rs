//! Alpha-beta with a transposition table, deepened a move at a time.
//!
//! It is bounded by positions, never by time, so it answers the same on every machine.

use serde::{Deserialize, Serialize};

use super::{Board, Outcome, Size};

/// What a move leads to, for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    /// In so many of their own moves, this one included.
    Win(u32),
    Draw,
    /// In so many moves of the opponent.
    Loss(u32),
    /// Neither side can force a win as far as the search saw.
    Open,
}

/// A win scores this, less the number of marks on the board when it is complete.
const WIN: i16 = 10_000;
const DECIDED: i16 = WIN - 100;
/// Positions in one step, which has to fit a frame on a slow phone, and in a whole analysis.
const STEP_BUDGET: u32 = 4_000;
const BUDGET: u32 = 40_000;
const TABLE_BITS: u32 = 14;

#[derive(Clone, Copy, Default)]
struct Known {
    key: u64,
    depth: u8,
    at_least: i16,
    at_most: i16,
    best: u8,
}

/// The value of every free square, worked out in steps.
pub struct Analysis {
    board: Board,
    size: Size,
    table: Vec<Known>,
    squares: Vec<usize>,
    /// A score for each of `squares`, at the deepest depth that was finished.
    scores: Vec<i16>,
    /// Whether `scores` looks to the end of the game.
    exact: bool,
    depth: u8,
    scores_at_depth: Vec<i16>,
    positions: u32,
    limit: u32,
    done: bool,
}

impl Analysis {
    pub fn new(board: Board) -> Self {
        let squares: Vec<usize> = board.free().filter(|_| board.outcome().is_none()).collect();
        Self {
            board,
            size: board.size(),
            table: vec![Known::default(); 1 << TABLE_BITS],
            done: squares.is_empty(),
            // 3×3 is small enough to see to the end at once.
            depth: if board.size() == Size::Three { 9 } else { 0 },
            squares,
            scores: Vec::new(),
            exact: false,
            scores_at_depth: Vec::new(),
            positions: 0,
            limit: 0,
        }
    }

    /// The finished analysis, in one go.
    pub fn of(board: Board) -> Self {
        let mut analysis = Self::new(board);
        while !analysis.step() {}
        analysis
    }

    /// Searches one square at one depth. Says whether the analysis is finished.
    pub fn step(&mut self) -> bool {
        if self.done {
            return true;
        }
        let budgeted = BUDGET.min(self.positions + STEP_BUDGET);
        self.limit = if self.scores.is_empty() { u32::MAX } else { budgeted };
        match self.score_of(self.squares[self.scores_at_depth.len()]) {
            Some(score) => self.scores_at_depth.push(score),
            None => self.done = true,
        }
        if self.scores_at_depth.len() == self.squares.len() {
            self.scores = std::mem::take(&mut self.scores_at_depth);
            self.exact = usize::from(self.depth) + 1 >= self.squares.len();
            self.done = self.exact;
            self.depth += 1;
        }
        self.done
    }

    /// Each free square with its value, in the computer's order.
    pub fn values(&self) -> impl Iterator<Item = (usize, Value)> {
        let marks = (self.board.squares() - self.squares.len()) as i16;
        self.squares.iter().zip(&self.scores).map(move |(&square, &score)| {
            let marks_to_come = (WIN - score.abs() - marks) as u32;
            let value = match score {
                DECIDED.. => Value::Win(marks_to_come.div_ceil(2)),
                _ if score <= -DECIDED => Value::Loss(marks_to_come / 2),
                _ if self.exact => Value::Draw,
                _ => Value::Open,
            };
            (square, value)
        })
    }

    /// Whether no quicker end than this value's is possible. A chain of threats is followed beyond
    /// the depth that was searched, so a quicker win by quiet moves may lie unseen.
    pub(crate) fn is_quickest(&self, value: Value) -> bool {
        // `depth` is one more than was finished, and two threats at once are seen two marks early.
        let marks_seen = u32::from(self.depth) + 1;
        match value {
            Value::Win(moves) => self.exact || 2 * moves <= marks_seen + 4,
            Value::Loss(moves) => self.exact || 2 * moves <= marks_seen + 3,
            Value::Draw | Value::Open => true,
        }
    }

    /// The squares with the fastest win, else the best prospects, else the slowest loss.
    pub fn best(&self) -> Vec<usize> {
        let top = self.scores.iter().max();
        let scored = self.squares.iter().zip(&self.scores);
        scored.filter(|(_, score)| Some(*score) == top).map(|(&square, _)| square).collect()
    }

    /// How many of the opponent's replies to this square lose. Only for a finished 3×3 analysis.
    pub(super) fn traps(&mut self, square: usize) -> usize {
        let Ok(after) = self.board.marked(square) else { return 0 };
        let replies = after.free().filter_map(|reply| after.marked(reply).ok());
        replies.filter(|&board| self.score(board).is_some_and(|score| score >= DECIDED)).count()
    }

    fn score_of(&mut self, square: usize) -> Option<i16> {
        self.score(self.board.marked(square).ok()?).map(|score| -score)
    }

    /// The score for the player to move.
    fn score(&mut self, board: Board) -> Option<i16> {
        let (mine, theirs) = (board.marks_of(board.turn()), board.marks_of(board.turn().other()));
        match board.outcome() {
            Some(Outcome::Won(..)) => Some((mine | theirs).count_ones() as i16 - WIN),
            Some(Outcome::Draw) => Some(0),
            None => self.negamax(mine, theirs, self.depth, -WIN, WIN),
        }
    }

    /// `None` when the budget runs out. A forced block costs no depth, so chains of threats
    /// are followed to their end.
    fn negamax(&mut self, mine: u32, theirs: u32, depth: u8, alpha: i16, beta: i16) -> Option<i16> {
        self.positions += 1;
        if self.positions > self.limit {
            return None;
        }
        let marks = (mine | theirs).count_ones() as i16;
        let (my_wins, my_prospects) = prospects(self.size, mine, theirs);
        if my_wins != 0 {
            return Some(WIN - marks - 1);
        }
        let (threats, their_prospects) = prospects(self.size, theirs, mine);
        match threats.count_ones() {
            0 if my_prospects + their_prospects == 0 => return Some(0),
            0 if depth == 0 => return Some(my_prospects - their_prospects),
            0 => {}
            1 => return self.negamax(theirs, mine | threats, depth, -beta, -alpha).map(|s| -s),
            _ => return Some(marks + 2 - WIN),
        }

        let key = u64::from(mine) << 32 | u64::from(theirs);
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as usize;
        let known = self.table[slot];
        if known.key == key && known.depth >= depth {
            if known.at_least >= beta || known.at_least == known.at_most {
                return Some(known.at_least);
            }
            if known.at_most <= alpha {
                return Some(known.at_most);
            }
        }

        let (mut best_score, mut best, mut tried) = (-WIN, 0, mine | theirs);
        let first = (known.key == key).then_some(known.best);
        for square in first.into_iter().chain(self.size.order().iter().copied()) {
            if tried >> square & 1 == 1 {
                continue;
            }
            tried |= 1 << square;
            let floor = alpha.max(best_score);
            let score = -self.negamax(theirs, mine | 1 << square, depth - 1, -beta, -floor)?;
            if score > best_score {
                (best_score, best) = (score, square);
            }
            if best_score >= beta {
                break;
            }
        }
        let at_least = if best_score > alpha { best_score } else { -WIN };
        let at_most = if best_score < beta { best_score } else { WIN };
        self.table[slot] = Known { key, depth, at_least, at_most, best };
        Some(best_score)
    }
}

/// The squares that would win for `mine`, and a weight of the lines still open to it.
fn prospects(size: Size, mine: u32, theirs: u32) -> (u32, i16) {
    let (mut wins, mut weight) = (0, 0);
    let lines = size.lines();
    let mut n = 0;
    while n < lines.len() {
        let missing = lines[n] & !mine;
        if missing & theirs == 0 {
            let count = missing.count_ones();
            wins |= if count == 1 { missing } else { 0 };
            weight += 256 >> (2 * count);
        }
        n += 1;
    }
    (wins, weight)
}
