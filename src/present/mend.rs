//! Mend's words.

use crate::{
    games::carpet::mend::{Grade, Hint, MendError, Reason},
    midend::words::{fill, plural, t},
};

pub fn grade(grade: Grade) -> &'static str {
    [t("Lesson"), t("Easy"), t("Medium"), t("Hard")][grade as usize]
}

pub fn gist(grade: Grade) -> &'static str {
    match grade {
        Grade::Lesson | Grade::Easy => t("Somewhere, only one swatch fits."),
        Grade::Medium => t("The swatches that fit a place may only agree on a square."),
        Grade::Hard => t("A swatch may have only one place left."),
    }
}

pub fn refusal(error: MendError) -> &'static str {
    match error {
        MendError::NotAHole => t("The moths left that square as it was."),
        MendError::Misfit => t("That swatch does not match the squares that are left there."),
        MendError::AlreadyThere => t("That swatch lies there already."),
        MendError::Mended => t("The carpet is whole again."),
    }
}

pub fn hint(hint: &Hint) -> String {
    let Hint::Next(step) = hint else {
        return t("The marked square is wrong. Tap it to change it.").into();
    };
    match step.reason {
        Reason::OnlySwatch => {
            t("Of the swatches left, only the lit one fits the marked place.").into()
        }
        Reason::OnlyPlace => {
            t("The lit swatch has nowhere else to go: it must lie at the marked place.").into()
        }
        Reason::Agreement => fill(
            "Only the lit swatches fit here, and all make the dotted square {0}.",
            &[&t(step.colours[0].1.name())],
        ),
    }
}

/// What the lesson says, by how many swatches have been laid.
pub fn lesson(steps: usize, has_swatch: bool) -> &'static str {
    match (steps, has_swatch) {
        (0, false) => t(
            "Each 2×2 of this carpet has a swatch. Only the lit one fits the marked place. Tap it.",
        ),
        (_, true) => t("Now tap the marked place, to lay it there."),
        (1, false) => {
            t("It ticked itself off. Swatches overlap, so now another has to fit. Tap it.")
        }
        _ => t("Go on. You can also tap a hole to colour it."),
    }
}

pub fn hints(count: u32) -> String {
    if count == 0 { t("no hint").into() } else { plural(count, "1 hint", "{0} hints") }
}
