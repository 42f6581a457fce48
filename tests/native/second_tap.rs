use parlour::midend::{SecondTapGuard, Touch};

/// Whether each tap is admitted, given its time, its distance along and what it falls on.
fn admitted<const N: usize>(taps: [(u32, u32, &str); N]) -> [bool; N] {
    let mut guard = SecondTapGuard::default();
    taps.map(|(ms, x, meaning)| {
        let touch = Touch { x: x.into(), y: 0.0, ms: ms.into() };
        guard.admits(touch, touch, meaning)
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
    assert!(guard.admits(here, here, "ace"));
    assert!(guard.admits(here, Touch { x: 60.0, ..here }, "two"));
}
