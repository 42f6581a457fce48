//! Narcotic's questions. A position is written as in a link, after its family's id.

mod review;

pub use review::{Judged, LastHope, Review, Ruling, Setback};
use serde::{Deserialize, Serialize};

use super::Outlook;
use crate::{
    games::{
        history::Entry,
        solitaire::{
            Game, Move, Solitaire,
            narcotic::{Finder, Narcotic, Puzzle, Verdict},
            solver::Grade,
        },
    },
    midend::thinking::{Search, Steps},
    saves::solitaire::{Deal, NARCOTIC, PUZZLES, entries_of},
};

/// Positions in one step.
const SLICE: u32 = 4_096;
/// The rarest grade comes every few hundred deals, so this many in a row are never tried in vain.
const MOST_DEALS: u32 = 20_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Position(String);

impl Position {
    fn of(deal: &Deal, moves: &[Entry<Move>]) -> Self {
        Self(format!("{} {}", deal.family.id, deal.family.write_link(&deal.play, moves)))
    }

    fn read(&self) -> Option<Game> {
        let (family, link) = self.0.split_once(' ')?;
        (if family == PUZZLES.id { PUZZLES } else { NARCOTIC }).read_position(link).ok()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prospect {
    pub outlook: Outlook,
    /// Whether a win is known to take the fewest passes.
    pub is_shortest: bool,
}

impl Prospect {
    /// The pass in which it wins.
    pub fn pass(&self) -> Option<u32> {
        if let Outlook::Won(pass, _) = self.outlook { Some(pass) } else { None }
    }

    fn seek(game: &Solitaire) -> Steps<Self> {
        let mut finder = Finder::new(Narcotic::of(game), game.table());
        Box::new(move || {
            let outlook = match finder.advance(SLICE)? {
                Verdict::Won(win) => Outlook::won(win.pass, &win.moves),
                Verdict::CannotBeWon => Outlook::CannotBeWon,
                Verdict::Undecided => Outlook::Undecided,
            };
            Some(Self { outlook, is_shortest: finder.is_exact() })
        })
    }
}

/// The win in the fewest passes, or if that is out of reach, a short one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct BestWin(Position);

impl BestWin {
    /// From the position on the table, after these further moves.
    pub fn after(deal: &Deal, further: &[Move]) -> Self {
        Self(Position::of(deal, &[deal.moves(), &entries_of(further)].concat()))
    }

    pub fn from_the_start(deal: &Deal) -> Self {
        Self(Position::of(deal, &[]))
    }
}

impl Search for BestWin {
    const NAME: &str = "narcotic-win";
    type Answer = Prospect;

    fn begin(self) -> Option<Steps<Prospect>> {
        Some(Prospect::seek(self.0.read()?.history.now()))
    }
}

/// The first deal from this number on that is shown to be winnable, and has the grade if one is given.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct WinnableDeal {
    pub way: String,
    pub from: u32,
    pub grade: Option<Grade>,
}

impl Search for WinnableDeal {
    const NAME: &str = "narcotic-deal";
    type Answer = u32;

    fn begin(self) -> Option<Steps<u32>> {
        let (way, mut deal) = (NARCOTIC.way(&self.way).ok()?, self.from);
        let rules = Narcotic::of(&Solitaire::deal(way, deal));
        let mut solving: Option<Steps<Prospect>> = None;
        Some(Box::new(move || {
            let is_candidate =
                solving.is_some() || self.grade.is_none_or(|grade| rules.has_grade(deal, grade));
            let solve = || Prospect::seek(&Solitaire::deal(way, deal));
            let is_found = is_candidate && solving.get_or_insert_with(solve)()?.pass().is_some();
            if is_found || deal.wrapping_sub(self.from) == MOST_DEALS {
                return Some(deal);
            }
            (deal, solving) = (deal.wrapping_add(1), None);
            None
        }))
    }
}

/// The first deal from this number on that makes a puzzle, and its solution.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct NextPuzzle {
    pub passes: u32,
    pub from: u32,
}

impl Search for NextPuzzle {
    const NAME: &str = "narcotic-puzzle";
    type Answer = (u32, Outlook);

    fn begin(self) -> Option<Steps<(u32, Outlook)>> {
        let Self { passes, from: mut next } = self;
        (2..=6).contains(&passes).then_some(())?;
        Some(Box::new(move || {
            let deal = next;
            next = next.wrapping_add(1);
            Puzzle { passes }.solution(deal).map(|moves| (deal, Outlook::won(passes + 1, &moves)))
        }))
    }
}
