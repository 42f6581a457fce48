//! A second tap must not land on what the first has only just brought there.

/// A press that travels fewer pixels than this is a tap.
pub const TAP_SLACK: f64 = 8.0;
/// A tap this soon after another, and this near it, was not aimed anew.
const SOON_MS: f64 = 350.0;
const NEAR: f64 = 24.0;

/// Where and when a finger came down or went up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Touch {
    pub x: f64,
    pub y: f64,
    pub ms: f64,
}

impl Touch {
    fn is_within(self, pixels: f64, other: Self) -> bool {
        (self.x - other.x).abs().max((self.y - other.y).abs()) < pixels
    }
}

/// `M` is what a tap means. Taps that mean the same, as on a deck, may come at any speed.
pub struct SecondTapGuard<M> {
    last: Option<(Touch, M)>,
}

impl<M> Default for SecondTapGuard<M> {
    fn default() -> Self {
        Self { last: None }
    }
}

impl<M: PartialEq> SecondTapGuard<M> {
    /// Whether this press is to be acted on. A drag always is.
    pub fn admits(&mut self, down: Touch, up: Touch, meaning: M) -> bool {
        let is_tap = down.is_within(TAP_SLACK, up);
        let is_stray = self.last.as_ref().is_some_and(|(last, meant)| {
            is_tap
                && down.ms - last.ms < SOON_MS
                && down.is_within(NEAR, *last)
                && *meant != meaning
        });
        if !is_stray {
            self.last = is_tap.then_some((up, meaning));
        }
        !is_stray
    }
}
