//! The one way to search. The page sends a question to the worker, which runs it in steps.

use std::{collections::VecDeque, sync::OnceLock};

use serde::{Serialize, de::DeserializeOwned};

use super::{from_json, to_json};

/// In a worker, tells the page what percentage of an import is done.
pub static PROGRESS: OnceLock<fn(u8)> = OnceLock::new();

/// Each call works for some milliseconds. The last gives the answer.
pub type Steps<T> = Box<dyn FnMut() -> Option<T>>;

/// A question that takes a search.
///
/// It holds all that the answer depends on, seeds included, and its search is bounded by positions
/// and never by time. So the same question has the same answer on every machine.
pub trait Search: PartialEq + Serialize + DeserializeOwned + 'static {
    const NAME: &str;
    /// An import is one long step. It gets a worker of its own, which is ended to cancel it.
    const IS_IMPORT: bool = false;
    type Answer: Serialize + DeserializeOwned + 'static;

    /// `None` if the question makes no sense.
    fn begin(self) -> Option<Steps<Self::Answer>>;

    /// The answer, in one go.
    fn finish(self) -> Option<Self::Answer> {
        std::iter::repeat_with(self.begin()?).flatten().next()
    }
}

/// A line in the worker's list of searches.
pub struct Known {
    name: &'static str,
    begin: fn(&str) -> Option<Steps<String>>,
}

impl Known {
    pub const fn of<S: Search>() -> Self {
        let begin = |question: &str| -> Option<Steps<String>> {
            let mut step = from_json::<S>(question).ok()?.begin()?;
            Some(Box::new(move || step().map(|answer| to_json(&answer))))
        };
        Self { name: S::NAME, begin }
    }
}

/// The message that asks a question.
pub fn asking<S: Search>(ticket: u32, question: &S) -> String {
    format!("{ticket} {} {}", S::NAME, to_json(question))
}

/// The message that cancels one.
pub fn cancelling(ticket: u32) -> String {
    format!("{ticket} ")
}

/// The ticket of a message, and the rest. In a reply that is the answer, or nothing.
pub fn split_ticket(message: &str) -> Option<(u32, &str)> {
    let (ticket, rest) = message.split_once(' ')?;
    Some((ticket.parse().ok()?, rest))
}

/// The worker's side: the searches under way, which take turns.
pub struct Thinker {
    known: &'static [Known],
    running: VecDeque<(u32, Steps<String>)>,
}

impl Thinker {
    pub const fn new(known: &'static [Known]) -> Self {
        Self { known, running: VecDeque::new() }
    }

    pub fn receive(&mut self, message: &str) {
        let Some((ticket, rest)) = split_ticket(message) else { return };
        self.running.retain(|(other, _)| *other != ticket);
        if let Some((name, question)) = rest.split_once(' ') {
            let known = self.known.iter().find(|known| known.name == name);
            let steps = known.and_then(|known| (known.begin)(question));
            self.running.push_front((ticket, steps.unwrap_or(Box::new(|| Some(String::new())))));
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    /// Takes one step of one search, and gives its reply if that was the last.
    pub fn step(&mut self) -> Option<String> {
        let (ticket, mut step) = self.running.pop_front()?;
        let answer = step();
        if answer.is_none() {
            self.running.push_back((ticket, step));
        }
        answer.map(|answer| format!("{ticket} {answer}"))
    }
}
