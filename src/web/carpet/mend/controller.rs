use leptos::prelude::*;

use crate::{
    games::carpet::{
        Place,
        mend::{Grade, Hint, MendError, Mending, Reason, Stitch},
    },
    midend::words::{fill, t},
    present::{cues::Cue, mend as words},
    saves::mend::MendSave,
    web::{
        midend::{Direction, Screen, Slot},
        platform::effect,
    },
};

#[derive(Clone, Copy)]
pub struct Mender {
    pub screen: Screen,
    pub save: Slot<MendSave>,
    pub mending: Memo<Mending>,
    /// The kind of swatch that a tap on the carpet would lay.
    pub hand: RwSignal<Option<usize>>,
    /// The corner over which a swatch is being dragged.
    pub hover: RwSignal<Option<usize>>,
    /// The square that the keyboard is on.
    pub cursor: RwSignal<usize>,
    /// The hint that is showing. The lesson always shows one.
    pub hint: Memo<Option<Hint>>,
    hinted: RwSignal<Option<Mending>>,
}

impl Mender {
    pub fn new(screen: Screen, save: Slot<MendSave>) -> Self {
        let mending = Memo::new(move |_| save.read().game.history.now().clone());
        let (hand, hover, cursor) = Default::default();
        let hinted: RwSignal<Option<Mending>> = RwSignal::default();
        let hint = Memo::new(move |_| {
            let is_wanted = save.read().game.grade == Grade::Lesson
                || hinted.read().as_ref() == Some(&mending.read());
            is_wanted.then(|| mending.read().hint()).flatten()
        });
        let game = Self { screen, save, mending, hand, hover, cursor, hint, hinted };
        effect(move || mending.with(|_| game.hand.set(None)));
        game
    }

    pub fn place(self, square: usize) -> Place {
        let side = self.mending.read_untracked().puzzle.side;
        Place { x: square % side, y: square / side }
    }

    pub fn prompt(self) -> String {
        let (save, hand) = (self.save.read(), self.hand.get());
        let (game, has_swatch) = (&save.game, hand.is_some());
        let is_newcomer = Grade::ALL.iter().all(|&grade| save.extras.of(grade)[0] == 0);
        let steps =
            game.history.entries()[..game.history.cursor()].iter().filter(|it| !it.joined).count();
        match self.hint.get() {
            _ if game.history.now().is_mended() => t("The carpet is whole again."),
            Some(Hint::Next(step))
                if game.grade == Grade::Lesson
                    && hand.is_some_and(|it| !step.swatches.contains(&it)) =>
            {
                t("Not that one. Tap the lit swatch.")
            }
            Some(Hint::Next(_)) if game.grade == Grade::Lesson => words::lesson(steps, has_swatch),
            Some(hint) => return words::hint(&hint),
            None if has_swatch => t("Tap the middle of the place where it lies."),
            None if !game.history.now().strays().is_empty() => {
                t("A crossed 2×2 has no swatch, or is there too often.")
            }
            None if steps == 0 && is_newcomer => {
                t("Each 2×2 of this carpet has a swatch. New to it? The menu has a lesson.")
            }
            None if steps == 0 => words::gist(game.grade),
            None => "",
        }
        .into()
    }

    pub fn take(self, kind: usize) {
        self.screen.hush();
        self.screen.cue(Cue::Move);
        self.hand.update(|hand| *hand = Some(kind).filter(|_| *hand != Some(kind)));
    }

    /// Lays the swatch in hand at the corner, or with none, gives the square its next yarn.
    pub fn tap(self, square: usize, corner: usize) {
        let mending = self.mending.get_untracked();
        self.stitch(match self.hand.get_untracked() {
            Some(kind) => mending.laying(kind, corner),
            None => Ok(vec![mending.next_yarn(square)]),
        });
    }

    pub fn stitch(self, stitches: Result<Vec<Stitch>, MendError>) {
        // The stitches were meant for a carpet that another tab has since changed.
        if self.save.follow() {
            return;
        }
        let left = || self.mending.read_untracked().left().into_iter().sum::<usize>();
        let before = left();
        self.screen.hush();
        match stitches.and_then(|stitches| self.save.play(|save| save.stitch(&stitches))) {
            Err(error) => self.screen.refuse(words::refusal(error)),
            Ok(()) if self.mending.read_untracked().is_mended() => self.screen.cue(Cue::Win),
            Ok(()) => {
                self.screen.cue(if left() < before { Cue::Gain } else { Cue::Move });
                let (cursor, strays) =
                    (self.describe_cursor(), self.mending.read_untracked().strays().len());
                self.screen.announce(fill(
                    "{0}. Swatches left: {1}. Crossed: {2}.",
                    &[&cursor, &left(), &strays],
                ));
            }
        }
    }

    pub fn describe_cursor(self) -> String {
        let square = self.cursor.get_untracked();
        let colour = self.mending.read_untracked().squares().get(square).copied().flatten();
        fill("{0}: {1}", &[&self.place(square), &colour.map_or(t("a hole"), |it| t(it.name()))])
    }

    pub fn step(self, step: Direction) {
        self.screen.hush();
        self.screen.cue(Cue::Move);
        self.save.play(|save| step.take(&mut save.game.history));
    }

    /// It takes up the swatch and moves the cursor, so that one tap follows it.
    pub fn ask_hint(self) {
        self.screen.hush();
        let mending = self.mending.get_untracked();
        let Some(hint) = mending.hint() else { return };
        if self.hint.read_untracked().is_none() {
            self.save.update(|save| save.game.hints = save.game.hints.saturating_add(1));
            self.hinted.set(Some(mending));
        }
        let (hand, square) = match hint {
            Hint::Wrong(square) => (None, square),
            Hint::Next(step) if step.reason == Reason::Agreement => (None, step.colours[0].0),
            Hint::Next(step) => (step.swatches.first().copied(), step.corner),
        };
        self.hand.set(hand);
        self.cursor.set(square);
        self.screen.announce(self.describe_cursor());
    }
}
