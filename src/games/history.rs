//! Undo and redo for any game.

/// A game as a pure step from state and move to state.
pub trait State: Clone {
    type Move: Clone;
    type Refusal;

    /// Makes the move, or refuses it and changes nothing.
    fn play(&mut self, mv: &Self::Move) -> Result<(), Self::Refusal>;

    /// Whether the state after this move should be one of [`History::landmarks`].
    fn is_landmark(_mv: &Self::Move) -> bool {
        false
    }
}

/// A move in a history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<M> {
    pub mv: M,
    /// Undone and redone with the move before it, as a computer's reply is.
    pub joined: bool,
}

/// A start and the moves made from it, so an impossible state cannot be reached.
///
/// ```
/// use parlour::games::{history::History, tictactoe::{Board, Size}};
///
/// let mut game = History::new(Board::new(Size::Three));
/// game.play(4)?;
/// game.undo();
/// assert_eq!(game.now(), &Board::new(Size::Three));
/// game.redo();
/// assert!(game.play(4).is_err());
/// # Ok::<(), parlour::games::tictactoe::MarkError>(())
/// ```
#[derive(Clone, Debug)]
pub struct History<S: State> {
    entries: Vec<Entry<S::Move>>,
    cursor: usize,
    /// States by the number of moves that lead to them. The first is the start.
    snapshots: Vec<(usize, S)>,
    now: S,
}

/// No undo replays more moves than this, however long the game.
const SNAPSHOT_GAP: usize = 64;

impl<S: State> History<S> {
    pub fn new(start: S) -> Self {
        Self { entries: Vec::new(), cursor: 0, snapshots: vec![(0, start.clone())], now: start }
    }

    /// Replays `entries`, then steps back to `cursor`. The error is the index of the first
    /// move that is refused or missing.
    pub fn replay(
        start: S,
        entries: impl IntoIterator<Item = Entry<S::Move>>,
        cursor: usize,
    ) -> Result<Self, usize> {
        let mut history = Self::new(start);
        for entry in entries {
            history.push(entry).map_err(|_| history.cursor)?;
        }
        if cursor > history.cursor {
            return Err(history.cursor);
        }
        history.go_to(cursor);
        Ok(history)
    }

    pub fn now(&self) -> &S {
        &self.now
    }

    /// How many moves lead to [`now`](Self::now).
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Every move, those that wait to be redone included.
    pub fn entries(&self) -> &[Entry<S::Move>] {
        &self.entries
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.entries.len()
    }

    pub fn play(&mut self, mv: S::Move) -> Result<(), S::Refusal> {
        self.push(Entry { mv, joined: false })
    }

    /// Makes a move, and forgets what could have been redone.
    pub fn push(&mut self, entry: Entry<S::Move>) -> Result<(), S::Refusal> {
        self.now.play(&entry.mv)?;
        self.entries.truncate(self.cursor);
        self.snapshots.truncate(self.snapshots_up_to(self.cursor).len());
        self.cursor += 1;
        let last_snapshot = self.snapshots.last().map_or(0, |(moves, _)| *moves);
        if S::is_landmark(&entry.mv) || self.cursor - last_snapshot >= SNAPSHOT_GAP {
            self.snapshots.push((self.cursor, self.now.clone()));
        }
        self.entries.push(entry);
        Ok(())
    }

    pub fn undo(&mut self) {
        let step_start = self.entries[..self.cursor].iter().rposition(|entry| !entry.joined);
        self.go_to(step_start.unwrap_or(0));
    }

    pub fn redo(&mut self) {
        let joined = self.entries.iter().skip(self.cursor + 1).take_while(|entry| entry.joined);
        self.go_to(self.cursor + 1 + joined.count());
    }

    /// Goes to the state after so many moves, and keeps the later ones for redo.
    pub fn go_to(&mut self, moves: usize) {
        self.cursor = moves.min(self.entries.len());
        self.now = self.state_at(self.cursor);
    }

    pub fn state_at(&self, moves: usize) -> S {
        let earlier = self.snapshots_up_to(moves);
        let (from, snapshot) = &earlier[earlier.len() - 1];
        let mut state = snapshot.clone();
        for entry in self.entries.iter().take(moves).skip(*from) {
            let replayed = state.play(&entry.mv);
            debug_assert!(replayed.is_ok(), "a recorded move was accepted once");
        }
        state
    }

    /// The start and each landmark up to now, with the number of moves that lead to it.
    pub fn landmarks(&self) -> impl DoubleEndedIterator<Item = (usize, &S)> {
        self.snapshots_up_to(self.cursor)
            .iter()
            .filter(|(moves, _)| *moves == 0 || S::is_landmark(&self.entries[moves - 1].mv))
            .map(|(moves, state)| (*moves, state))
    }

    fn snapshots_up_to(&self, moves: usize) -> &[(usize, S)] {
        &self.snapshots[..self.snapshots.partition_point(|(at, _)| *at <= moves)]
    }
}
