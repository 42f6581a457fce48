//! Monte Carlo tree search: it plays many games to their end at random, and leans to the moves that
//! have won most. A level is a number of such games.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Square, Ultimate};
use crate::games::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    Easy,
    Medium,
    Strong,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Strong];

    fn games(self) -> u32 {
        [0, 250, 8_000][self as usize]
    }
}

struct Node {
    game: Ultimate,
    children: Range<usize>,
    visits: f64,
    /// For the player who made its move: 1 for each win, and a half for each draw.
    points: f64,
}

/// A search that runs in steps.
pub struct Thinking {
    nodes: Vec<Node>,
    games_left: u32,
    dice: Dice,
    squares: Vec<Square>,
}

impl Thinking {
    const STEP: u32 = 500;

    pub fn new(strength: Strength, game: Ultimate, seed: u32) -> Self {
        let nodes = vec![Node { game, children: 0..0, visits: 0.0, points: 0.0 }];
        Self { nodes, games_left: strength.games(), dice: Dice::new(seed), squares: Vec::new() }
    }

    /// Says whether it has finished.
    pub fn step(&mut self) -> bool {
        let games = self.games_left.min(Self::STEP);
        (0..games).for_each(|_| self.play_one());
        self.games_left -= games;
        self.games_left == 0
    }

    /// The move that it tried most. With no games played, it takes a board if it can, and else any square.
    pub fn square(&mut self) -> Option<Square> {
        let Node { game, ref children, .. } = self.nodes[0];
        let tried =
            self.nodes[children.clone()].iter().max_by(|a, b| a.visits.total_cmp(&b.visits));
        let taking = || game.allowed().find(|&square| game.takes_board(game.turn(), square));
        tried.and_then(|node| node.game.last).or_else(taking).or_else(|| self.any_square(&game))
    }

    fn any_square(&mut self, game: &Ultimate) -> Option<Square> {
        self.squares.clear();
        game.allowed().for_each(|square| self.squares.push(square));
        self.dice.pick(&self.squares)
    }

    fn play_one(&mut self) {
        let (mut at, mut path): (usize, Vec<usize>) = (0, vec![0]);
        while self.nodes[at].visits > 0.0
            && let Some(child) = self.most_promising_child(at)
        {
            at = child;
            path.push(child);
        }
        let mut game = self.nodes[at].game;
        while let Some(square) = self.any_square(&game) {
            game = game.after(square);
        }
        for node in path {
            let node = &mut self.nodes[node];
            node.visits += 1.0;
            node.points += game.winner().map_or(0.5, |it| f64::from(it != node.game.turn()));
        }
    }

    fn most_promising_child(&mut self, parent: usize) -> Option<usize> {
        let Node { game, visits, .. } = self.nodes[parent];
        if self.nodes[parent].children.is_empty() {
            let first = self.nodes.len();
            let child = |square| Node {
                game: game.after(square),
                children: 0..0,
                visits: 0.0,
                points: 0.0,
            };
            self.nodes.extend(game.allowed().map(child));
            self.dice.shuffle(&mut self.nodes[first..]);
            self.nodes[parent].children = first..self.nodes.len();
        }
        // A square root, unlike the usual logarithm, comes out the same on every machine.
        let curiosity = 0.4 * visits.sqrt().sqrt();
        let promise = |&child: &usize| match self.nodes[child] {
            Node { visits: 0.0, .. } => f64::MAX,
            Node { visits, points, .. } => points / visits + curiosity / visits.sqrt(),
        };
        self.nodes[parent].children.clone().max_by(|a, b| promise(a).total_cmp(&promise(b)))
    }
}
