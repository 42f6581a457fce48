use std::ops::RangeBounds;

use super::{Card, Rank, Suit};

/// Cards from the bottom (position 0) to the top, added and taken at the top.
///
/// ```
/// use parlour::games::cards::{Card, Stack};
///
/// let mut stack: Stack = ["9S", "8H", "7H"].iter().map(|c| c.parse::<Card>().unwrap()).collect();
/// assert!(stack.range(..).is_ascending());
/// assert!(stack.range(0..2).has_alternating_colours());
/// stack.select_top(2);
/// assert!(stack.lift_selected().range(..).has_same_colour());
/// assert_eq!(stack.len(), 1);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stack(Vec<Card>);

impl Stack {
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn top(&self) -> Option<Card> {
        self.0.last().copied()
    }

    pub fn rank(&self) -> Option<Rank> {
        self.top().map(Card::rank)
    }

    pub fn suit(&self) -> Option<Suit> {
        self.top().map(Card::suit)
    }

    /// The lowest of the top `count` cards, if there are so many.
    pub fn base_of_top(&self, count: usize) -> Option<Card> {
        self.0.get(self.len().checked_sub(count)?).copied()
    }

    /// How many cards at the top lie face up.
    pub fn face_up_count(&self) -> usize {
        self.0.iter().rev().take_while(|card| card.is_face_up()).count()
    }

    pub fn push(&mut self, card: Card) {
        self.0.push(card);
    }

    pub fn pop(&mut self) -> Option<Card> {
        self.0.pop()
    }

    /// Lays another stack on top, in its order.
    pub fn put(&mut self, stack: Self) {
        self.0.extend(stack.0);
    }

    /// Turns the whole stack over, as a hand would.
    pub fn turn_over(&mut self) {
        self.0.reverse();
        self.0.iter_mut().for_each(|card| *card = card.turned(!card.is_face_up()));
    }

    pub fn turn_top_up(&mut self) {
        if let Some(top) = self.0.last_mut() {
            *top = top.turned(true);
        }
    }

    /// Selects the top `count` cards, or all if there are fewer, and no others.
    pub fn select_top(&mut self, count: usize) {
        for (depth, card) in self.0.iter_mut().rev().enumerate() {
            *card = card.selected(depth < count);
        }
    }

    /// Takes off the selected cards at the top. They are no longer selected.
    pub fn lift_selected(&mut self) -> Self {
        let selected = self.0.iter().rev().take_while(|card| card.is_selected()).count();
        self.0.drain(self.len() - selected..).map(|card| card.selected(false)).collect()
    }

    /// The cards at these positions. Positions past the top hold none.
    pub fn range(&self, positions: impl RangeBounds<usize>) -> Run<'_> {
        let mut inside = (0..self.len()).filter(|position| positions.contains(position));
        Run(inside.next().map_or(&[], |first| &self.0[first..=inside.last().unwrap_or(first)]))
    }
}

impl FromIterator<Card> for Stack {
    fn from_iter<I: IntoIterator<Item = Card>>(bottom_first: I) -> Self {
        Self(bottom_first.into_iter().collect())
    }
}

/// A range of a [`Stack`]. Each question is true of fewer than two cards.
#[derive(Clone, Copy, Debug)]
pub struct Run<'a>(&'a [Card]);

impl Run<'_> {
    pub fn has_alternating_colours(self) -> bool {
        self.each_pair(|below, above| below.suit().is_red() != above.suit().is_red())
    }

    pub fn has_same_colour(self) -> bool {
        self.each_pair(|below, above| below.suit().is_red() == above.suit().is_red())
    }

    pub fn has_same_rank(self) -> bool {
        self.each_pair(|below, above| below.rank() == above.rank())
    }

    /// The top card is the lowest, and each card below it is at least one rank higher.
    pub fn is_ascending(self) -> bool {
        self.each_pair(|below, above| below.rank() > above.rank())
    }

    /// The top card is the highest, and each card below it is at least one rank lower.
    pub fn is_descending(self) -> bool {
        self.each_pair(|below, above| below.rank() < above.rank())
    }

    fn each_pair(self, holds: fn(Card, Card) -> bool) -> bool {
        self.0.windows(2).all(|pair| holds(pair[0], pair[1]))
    }
}

impl<'a> From<&'a [Card]> for Run<'a> {
    fn from(bottom_first: &'a [Card]) -> Self {
        Self(bottom_first)
    }
}
