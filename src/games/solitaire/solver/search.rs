//! The best-first search itself. Of most positions it keeps only the step that led to them.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Seen,
    board::{Board, Step},
};

const START: u32 = 0;
/// With more positions than this, the board forgets them all. Their steps can bring them back.
const MOST_KEPT: usize = 30_000;
const REGIONS: usize = 1 << 13;

struct Node {
    parent: u32,
    /// The number under which the board has kept its position, if it has.
    kept: Option<u16>,
    step: Step,
}

/// A node that waits, after its cost. Among equals the newest comes first.
type Waiting = (Reverse<i32>, u32);

pub enum End {
    Won(Vec<Step>),
    Exhausted,
}

pub struct Search {
    board: Box<dyn Board>,
    seen: Seen,
    nodes: Vec<Node>,
    /// A queue for each stage. They take turns.
    queues: Vec<BinaryHeap<Waiting>>,
    turn: usize,
    /// How many positions of each region have been queued. Each makes the next cost a sixteenth of
    /// `crowd` more, so that the search does not spend itself on shuffling the same cards.
    crowds: Vec<u16>,
    crowd: i32,
    /// The nodes but the start whose positions the board keeps.
    kept: Vec<u32>,
    /// The cheapest node of the first stage, after its cost.
    best: (i32, u32),
    first_stage: usize,
    steps: Vec<Step>,
    climbed: Vec<u32>,
    /// Every position that a step has led to, though it was hopeless or seen before.
    pub positions: u32,
}

impl Search {
    pub fn new(mut board: Box<dyn Board>, crowd: i32) -> Self {
        board.settle();
        board.keep();
        let mut search = Self {
            seen: Seen::new(),
            nodes: Vec::new(),
            queues: Vec::new(),
            turn: 0,
            crowds: vec![0; REGIONS],
            crowd,
            kept: Vec::new(),
            best: (board.cost(), START),
            first_stage: board.stage(),
            steps: Vec::new(),
            climbed: Vec::new(),
            positions: 0,
            board,
        };
        search.note(Node { parent: START, kept: Some(0), step: Step::Deal });
        search
    }

    /// Goes on until about so many positions have been visited in all.
    pub fn run_until(&mut self, positions: u32) -> Option<End> {
        if self.board.is_won() {
            return Some(End::Won(Vec::new()));
        }
        while self.positions < positions {
            let Some(parent) = self.next_node() else { return Some(End::Exhausted) };
            let kept = self.go_to(parent);
            self.steps.clear();
            self.board.list_steps(&mut self.steps);
            for index in 0..self.steps.len() {
                let step = self.steps[index];
                self.board.play(step);
                if self.board.is_won() {
                    return Some(End::Won([self.way_to(parent), vec![step]].concat()));
                }
                self.note(Node { parent, kept: None, step });
                self.board.recall(kept);
            }
        }
        None
    }

    /// The way to the most promising position that needs no more of the deck.
    pub fn best_way(&self) -> Vec<Step> {
        self.way_to(self.best.1)
    }

    /// Queues the board's position, if it is new.
    fn note(&mut self, node: Node) {
        self.positions += 1;
        let board = &self.board;
        if board.is_hopeless() || !self.seen.insert(board.key(), board.lateness()) {
            return;
        }
        let (stage, cost, number) = (board.stage(), board.cost(), self.nodes.len() as u32);
        let crowd = &mut self.crowds[usize::from(board.region()) % REGIONS];
        *crowd = crowd.saturating_add(1);
        if stage >= self.queues.len() {
            self.queues.resize(stage + 1, BinaryHeap::new());
        }
        if stage == self.first_stage && cost < self.best.0 {
            self.best = (cost, number);
        }
        self.queues[stage].push((Reverse(cost + i32::from(*crowd) * self.crowd / 16), number));
        self.nodes.push(node);
    }

    /// A stage keeps its turn for some nodes, as the way from one stage to another is long.
    fn next_node(&mut self) -> Option<u32> {
        const TURN: usize = 32;
        let stages = self.queues.len();
        for _ in 0..stages {
            if let Some((_, node)) = self.queues[self.turn / TURN].pop() {
                self.turn = (self.turn + 1) % (stages * TURN);
                return Some(node);
            }
            self.turn = (self.turn / TURN + 1) % stages * TURN;
        }
        None
    }

    /// Plays the node's steps from the last position on its way that is kept, and keeps each.
    fn go_to(&mut self, mut node: u32) -> usize {
        if self.kept.len() > MOST_KEPT {
            self.kept.drain(..).for_each(|node| self.nodes[node as usize].kept = None);
            self.board.start_over();
        }
        let mut kept = loop {
            match self.nodes[node as usize] {
                Node { kept: Some(kept), .. } => break usize::from(kept),
                Node { parent, .. } => self.climbed.push(std::mem::replace(&mut node, parent)),
            }
        };
        self.board.recall(kept);
        while let Some(node) = self.climbed.pop() {
            self.board.play(self.nodes[node as usize].step);
            kept = self.board.keep();
            self.nodes[node as usize].kept = u16::try_from(kept).ok();
            self.kept.push(node);
        }
        kept
    }

    fn way_to(&self, mut node: u32) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        while node != START {
            steps.push(self.nodes[node as usize].step);
            node = self.nodes[node as usize].parent;
        }
        steps.reverse();
        steps
    }
}
