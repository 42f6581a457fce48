//! Mend's words.

use crate::{
    games::carpet::mend::{Grade, Hint, Lie, MendError, Reason, Twist},
    midend::words::{fill, plural, t},
};

pub fn grade(grade: Grade) -> &'static str {
    [t("Lesson"), t("Easy"), t("Medium"), t("Hard"), t("Expert")][grade as usize]
}

pub fn gist(grade: Grade) -> &'static str {
    match grade {
        Grade::Lesson | Grade::Easy => t("Find a place where only one swatch fits."),
        Grade::Medium => t("The swatches that fit a place may only agree on a square."),
        Grade::Hard => t("A swatch may have only one place left."),
        Grade::Expert => t("A swatch that fits may leave nothing to fit beside it."),
    }
}

pub fn twist(twist: Twist) -> &'static str {
    match twist {
        Twist::Plain => t("Plain"),
        Twist::Repeats => t("Repeats"),
        Twist::Four => t("Four yarns"),
        Twist::Five => t("Five yarns"),
        Twist::Runner => t("Runner"),
        Twist::Turned => t("Turned"),
        Twist::Torn => t("Torn"),
    }
}

/// As in "Hard", or "Torn, Hard".
pub fn sort(of_twist: Twist, of_grade: Grade) -> String {
    match of_twist {
        Twist::Plain => grade(of_grade).into(),
        _ => format!("{}, {}", twist(of_twist), grade(of_grade)),
    }
}

/// What is to be known at the start of such a carpet.
pub fn idea(twist: Twist, grade: Grade) -> &'static str {
    match twist {
        Twist::Plain => gist(grade),
        Twist::Repeats => {
            t("The number under a swatch says how many more times it lies in the carpet.")
        }
        Twist::Four | Twist::Five => {
            t("With more yarns, a rare one says most. Look for its swatches first.")
        }
        Twist::Runner => t("A runner is long and narrow. Work along it from what the moths left."),
        Twist::Turned => t("These swatches may lie any way round. Tap one again to turn it."),
        Twist::Torn => t("A torn swatch has lost a square. Its neighbours will say what that was."),
    }
}

/// Of the journey, from 0.
pub fn chapter(chapter: usize) -> &'static str {
    [
        t("The only swatch"),
        t("Swatches that agree"),
        t("The only place"),
        t("Counting repeats"),
        t("More yarns"),
        t("Runners"),
        t("Turned swatches"),
        t("Torn swatches"),
        t("Looking next door"),
    ][chapter]
}

/// As in "red, blue over torn, red".
pub fn swatch(lie: Lie, left: usize) -> String {
    let [a, b, c, d] = lie.map(|square| square.map_or(t("torn"), |colour| t(colour.name())));
    fill("{0}, {1} over {2}, {3}: {4} left", &[&a, &b, &c, &d, &left])
}

pub fn refusal(error: MendError) -> &'static str {
    match error {
        MendError::NotAHole => t("The moths left that square as it was."),
        MendError::Misfit => t("That swatch does not match what the moths spared there."),
        MendError::AlreadyThere => t("That swatch lies there already."),
        MendError::NoSuchYarn => t("This carpet has no such yarn."),
        MendError::Mended => t("The carpet is whole again."),
    }
}

/// How much of a hint has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Where,
    Why,
    What,
}

pub fn hint(hint: &Hint, stage: Stage) -> String {
    let reason = match hint {
        Hint::Wrong(_) => None,
        Hint::Next(step) => Some(step.reason),
    };
    match (stage, reason) {
        (Stage::Where, _) => t("Look at the marked place. Hint again says why."),
        (Stage::Why, None) => t("One of your squares here is wrong. Hint again shows it."),
        (Stage::Why, Some(Reason::OnlySwatch)) => {
            t("Only one of the swatches left fits here. Hint again shows it.")
        }
        (Stage::Why, Some(Reason::Agreement)) => {
            t("The swatches that fit here agree on a square. Hint again shows it.")
        }
        (Stage::Why, Some(Reason::OnlyPlace)) => {
            t("One swatch has nowhere else to go. Hint again shows it.")
        }
        (Stage::Why, Some(Reason::Neighbours)) => t(
            "Some swatches here would leave nothing to fit beside them. Hint again shows the rest.",
        ),
        (Stage::What, _) => return answer(hint),
    }
    .into()
}

fn answer(hint: &Hint) -> String {
    let Hint::Next(step) = hint else {
        return t("The marked square is wrong. Tap it to change it.").into();
    };
    let colour = t(step.colours[0].1.name());
    match (step.reason, step.turns.is_some()) {
        (Reason::OnlySwatch, _) => {
            t("Of the swatches left, only the lit one fits the marked place.").into()
        }
        (Reason::Agreement, _) => {
            fill("Only the lit swatches fit here, and all make the dotted square {0}.", &[&colour])
        }
        (Reason::OnlyPlace, true) => {
            t("The lit swatch has nowhere else to go: it must lie at the marked place.").into()
        }
        (Reason::OnlyPlace, false) => fill(
            "The lit swatch has nowhere else to go, and any way round it makes the dotted square {0}.",
            &[&colour],
        ),
        (Reason::Neighbours, true) => {
            t("Any but the lit swatch would leave nothing to fit beside the marked place.").into()
        }
        (Reason::Neighbours, false) => fill(
            "Only the lit swatches leave a fit beside them, and all make the dotted square {0}.",
            &[&colour],
        ),
    }
}

/// What the lesson says, by how many swatches have been laid.
pub fn lesson(steps: usize, has_swatch: bool) -> &'static str {
    match (steps, has_swatch) {
        (0, false) => t(
            "Each 2×2 of this carpet has a swatch. Only the lit one fits the marked place. Tap it.",
        ),
        (_, true) => t("Now tap the dot in the middle of the marked place."),
        (1, false) => t("That one is done. Swatches overlap, so now another has to fit. Tap it."),
        _ => t("Go on. You can also tap a hole to colour it."),
    }
}

pub fn hints(count: u32) -> String {
    if count == 0 { t("no hint").into() } else { plural(count, "1 hint", "{0} hints") }
}
