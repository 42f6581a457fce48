//! What a sample of deals says of a game's rules.

use crate::{
    midend::words::{fill, plural, t},
    searches::described::Tally,
};

fn tenths(share: f64) -> u32 {
    (share * 10.0 + 0.5) as u32
}

/// A headline, and then its doubt and the undecided.
pub fn odds(tally: Tally) -> (String, String) {
    let share = |count: u32| f64::from(count) / f64::from(tally.deals);
    let headline = match tenths(share(tally.won)) {
        _ if tally.won == 0 => t("No win found yet").into(),
        0 => t("Fewer than 1 in 10 can be won").into(),
        10 => t("Nearly all can be won").into(),
        won => fill("About {0} in 10 can be won", &[&won]),
    };
    let (least, most) = tally.doubt();
    let [least, most] = [least * 100.0, most * 100.0 + 0.99].map(|percent| percent as u32);
    let doubt = fill("Likely {0} to {1}%, from {2} deals.", &[&least, &most, &tally.deals]);
    let undecided = match tally.undecided {
        0 => String::new(),
        count => plural(count, "One was undecided.", "{0} were undecided."),
    };
    (headline, format!("{doubt} {undecided}"))
}
