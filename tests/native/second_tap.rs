use parlour::midend::{SecondTapGuard, Target, Touch};
use rand::RngExt;

/// What is named with a capital is an offer, such as a dialog or the button for a new game.
fn on(meaning: &str) -> Target<&str> {
    Target { meaning, offer: meaning.starts_with(char::is_uppercase).then_some(meaning) }
}

/// Whether each tap is admitted, given its time, its distance along and what it falls on.
fn admitted<const N: usize>(taps: [(u32, u32, &str); N]) -> [bool; N] {
    let mut guard = SecondTapGuard::default();
    taps.map(|(ms, x, meaning)| {
        let touch = Touch { x: x.into(), y: 0.0, ms: ms.into() };
        guard.admits(touch, touch, on(meaning))
    })
}

#[test]
fn only_a_quick_tap_in_the_same_place_on_something_else_is_dropped() {
    assert_eq!(
        admitted([(0, 0, "deal"), (150, 5, "gather"), (400, 0, "gather")]),
        [true, false, true]
    );
    assert_eq!(admitted([(0, 0, "deck"), (60, 0, "deck"), (120, 0, "deck")]), [true; 3]);
    assert_eq!(admitted([(0, 0, "ace"), (150, 50, "two")]), [true; 2]);
}

#[test]
fn a_drag_may_follow_a_tap_at_once() {
    let (mut guard, here) = (SecondTapGuard::default(), Touch::default());
    assert!(guard.admits(here, here, on("ace")));
    assert!(guard.admits(here, Touch { x: 60.0, ..here }, on("two")));
}

#[test]
fn a_thumb_that_drums_never_reaches_an_offer_until_it_rests_or_moves() {
    for seed in 0..200 {
        let mut rng = crate::support::rng(seed);
        let (ending, mut ms) = (rng.random_range(1..20), 0);
        let taps: [_; 22] = std::array::from_fn(|tap| {
            ms += if tap == 20 { 700 } else { rng.random_range(100..=400) };
            (ms, rng.random_range(0..12), if tap < ending { "draw" } else { "New deal" })
        });
        assert_eq!(admitted(taps), std::array::from_fn(|tap| tap < ending || tap >= 20));
    }
    assert_eq!(admitted([(0, 0, "draw"), (100, 90, "New deal"), (500, 90, "draw")]), [true; 3]);
}
