use super::{Board, Level, MarkError, Size, Symbol};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    /// `None` for NIL, the nobody who wins a draw.
    pub symbol: Option<Symbol>,
}

impl Player {
    /// A player of this name is the computer.
    pub const COMPUTER: &str = "COMPUTER";

    pub fn nil() -> Self {
        Self { name: "NIL".into(), symbol: None }
    }

    pub fn is_computer(&self) -> bool {
        self.name == Self::COMPUTER
    }
}

/// What a view that waits for its player, as a console does, gives a [`Game`].
pub trait View {
    type Error;

    fn ask_square(&mut self, player: &Player) -> Result<usize, Self::Error>;
    fn explain(&mut self, refusal: MarkError) -> Result<(), Self::Error>;
    fn show_board(&mut self, board: Board) -> Result<(), Self::Error>;
    fn declare_winner(&mut self, winner: &Player) -> Result<(), Self::Error>;
}

/// One game on 3×3 between two named players.
#[derive(Clone, Debug)]
pub struct Game {
    players: [Player; 2],
    level: Level,
}

impl Game {
    pub fn new(x_name: String, o_name: String, level: Level) -> Self {
        let x = Player { name: x_name, symbol: Some(Symbol::X) };
        Self { players: [x, Player { name: o_name, symbol: Some(Symbol::O) }], level }
    }

    pub fn play_through<V: View>(&self, view: &mut V) -> Result<(), V::Error> {
        let mut board = Board::new(Size::Three);
        loop {
            if let Some(outcome) = board.outcome() {
                let winner = self.players.iter().find(|player| player.symbol == outcome.winner());
                return view.declare_winner(winner.unwrap_or(&Player::nil()));
            }
            let player = &self.players[board.turn() as usize];
            let square = match player.is_computer().then(|| self.level.choose(board, None)) {
                Some(Some(square)) => square,
                _ => view.ask_square(player)?,
            };
            match board.marked(square) {
                Ok(next) => {
                    board = next;
                    view.show_board(board)?;
                }
                Err(refusal) => view.explain(refusal)?,
            }
        }
    }
}
