//! A second tap must not land on what the first has only just brought there.

/// A press that travels fewer pixels than this is a tap: a thumb rolls as it lifts.
pub const TAP_SLACK: f64 = 16.0;
/// A tap this soon after another, and this near it, was not aimed anew.
const SOON_MS: f64 = 350.0;
const NEAR: f64 = 24.0;
/// A thumb that has not paused for this long is still drumming.
const REST_MS: f64 = 600.0;

/// Where and when a finger came down or went up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Touch {
    pub x: f64,
    pub y: f64,
    pub ms: f64,
}

impl Touch {
    pub fn is_within(self, pixels: f64, other: Self) -> bool {
        (self.x - other.x).abs().max((self.y - other.y).abs()) < pixels
    }

    fn follows(self, earlier: Self, milliseconds: f64) -> bool {
        self.ms - earlier.ms < milliseconds && self.is_within(NEAR, earlier)
    }
}

/// What a tap falls on.
pub struct Target<M> {
    /// Taps that mean the same, as on a deck, may come at any speed.
    pub meaning: M,
    /// The dialog, note or button that it is part of, if that must be chosen deliberately. A thumb
    /// that was drumming before it came never reaches it, however long it drums.
    pub offer: Option<M>,
}

pub struct SecondTapGuard<M> {
    /// The last tap that was acted on.
    admitted: Option<(Touch, Target<M>)>,
    /// The last tap of all.
    latest: Touch,
}

impl<M> Default for SecondTapGuard<M> {
    fn default() -> Self {
        Self { admitted: None, latest: Touch::default() }
    }
}

impl<M: PartialEq> SecondTapGuard<M> {
    /// Whether this press is to be acted on. A drag always is.
    pub fn admits(&mut self, down: Touch, up: Touch, target: Target<M>) -> bool {
        if !down.is_within(TAP_SLACK, up) {
            self.admitted = None;
            return true;
        }
        let is_drumming = down.follows(self.latest, REST_MS);
        self.latest = up;
        if let Some((touch, before)) = &self.admitted {
            let is_second_tap = down.follows(*touch, SOON_MS) && before.meaning != target.meaning;
            let is_new_offer = target.offer.is_some() && before.offer != target.offer;
            if is_second_tap || (is_drumming && is_new_offer) {
                return false;
            }
        }
        self.admitted = Some((up, target));
        true
    }
}
