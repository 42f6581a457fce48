use leptos::prelude::*;

use crate::{
    games::carpet::{
        Colour, Place,
        mend::{Grade, Hint, Lie, MendError, Mending, Stitch, Twist, journey},
    },
    midend::words::{fill, plural, t},
    present::{
        cues::Cue,
        mend::{self as words, Stage},
    },
    saves::{
        mend::{Mend, MendSave, title},
        settings::MendSettings,
    },
    web::{
        midend::{Direction, Screen, Slot, Stopwatch},
        platform::effect,
    },
};

/// A swatch in the player's hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Held {
    pub kind: usize,
    pub turns: usize,
}

#[derive(Clone, Copy)]
pub struct Mender {
    pub screen: Screen,
    pub save: Slot<MendSave>,
    pub settings: Slot<MendSettings>,
    pub mending: Memo<Mending>,
    /// What a tap on the carpet would lay.
    pub hand: RwSignal<Option<Held>>,
    /// The yarn that a tap on the carpet would pencil in.
    pub pencil: RwSignal<Option<Colour>>,
    /// The corner over which a swatch is being dragged.
    pub hover: RwSignal<Option<usize>>,
    /// The square that was tapped to see what fits there, and the corner of its place.
    pub examined: RwSignal<Option<(usize, usize)>>,
    /// The square that the keyboard is on.
    pub cursor: RwSignal<usize>,
    /// The hint that is showing, and how much of it.
    pub hint: Memo<Option<(Hint, Stage)>>,
    asked: RwSignal<Option<(Mending, Stage)>>,
    pub clock: Stopwatch,
}

/// The step that is shown unasked: all of the lesson, and a chapter's new idea in its first puzzle.
fn guidance(game: &Mend) -> Option<Hint> {
    let (recipe, hint) = (game.recipe, || game.history.now().hint());
    match recipe.twist {
        _ if recipe.grade == Grade::Lesson => hint(),
        _ if journey::opened_by(recipe).is_none() => None,
        Twist::Plain => hint()
            .filter(|it| matches!(it, Hint::Next(step) if step.reason == recipe.grade.reasons().0)),
        _ => (!game.history.can_undo()).then(hint).flatten(),
    }
}

impl Mender {
    pub fn new(screen: Screen, save: Slot<MendSave>, settings: Slot<MendSettings>) -> Self {
        let mending = Memo::new(move |_| save.read().game.history.now().clone());
        let (pencil, hover, examined, cursor, clock) = Default::default();
        let hand: RwSignal<Option<Held>> = RwSignal::default();
        let asked: RwSignal<Option<(Mending, Stage)>> = RwSignal::default();
        let hint = Memo::new(move |_| match asked.get() {
            Some((then, stage)) if then == *mending.read() => Some((then.hint()?, stage)),
            _ => Some((guidance(&save.read().game)?, Stage::What)),
        });
        effect(move || mending.with(|_| hand.set(None)));
        Self {
            screen,
            save,
            settings,
            mending,
            hand,
            pencil,
            hover,
            examined,
            cursor,
            hint,
            asked,
            clock,
        }
    }

    pub fn place(self, square: usize) -> Place {
        let width = self.mending.read_untracked().puzzle.width;
        Place { x: square % width, y: square / width }
    }

    pub fn held_lie(self) -> Option<Lie> {
        let Held { kind, turns } = self.hand.get()?;
        Some(self.mending.read().puzzle.swatches.get(kind)?.lie(turns))
    }

    /// Whether a hint names this kind of swatch, or it fits the place that is examined.
    pub fn is_lit(self, kind: usize) -> bool {
        let mending = self.mending.read();
        match (&*self.hint.read(), self.examined.get()) {
            (Some((Hint::Next(step), Stage::What)), _) => step.swatches.contains(&kind),
            (_, Some((_, corner))) => mending.may_lie(kind, corner),
            _ => false,
        }
    }

    pub fn prompt(self) -> String {
        let (save, hand) = (self.save.read(), self.hand.get());
        let (game, has_swatch) = (&save.game, hand.is_some());
        let (twist, grade) = (game.recipe.twist, game.recipe.grade);
        let is_newcomer = Grade::ALL.iter().all(|&grade| save.extras.of(grade)[0] == 0);
        let steps =
            game.history.entries()[..game.history.cursor()].iter().filter(|it| !it.joined).count();
        let opens_a_twist =
            twist != Twist::Plain && steps == 0 && journey::opened_by(game.recipe).is_some();
        match self.hint.get() {
            _ if game.history.now().is_mended() => t("The carpet is whole again."),
            _ if self.pencil.get().is_some() => {
                t("Choose a yarn, and tap the holes where it might be.")
            }
            Some((Hint::Next(step), _)) if grade == Grade::Lesson || opens_a_twist => match hand {
                Some(held) if !step.swatches.contains(&held.kind) => {
                    t("Not that one. Tap the lit swatch.")
                }
                Some(held) if step.turns != Some(held.turns) => {
                    t("Tap it again to turn it, until it suits the marked place.")
                }
                None if opens_a_twist => words::idea(twist, grade),
                _ => words::lesson(steps, has_swatch),
            },
            Some((hint, stage)) => return words::hint(&hint, stage),
            None if has_swatch && twist == Twist::Turned => {
                t("Tap it again to turn it, or tap the middle of its place.")
            }
            None if has_swatch => t("Tap the dot in the middle of the place where it lies."),
            None if !game.history.now().strays().is_empty() => {
                t("A crossed 2×2 has no swatch, or is there too often.")
            }
            None if steps == 0 && is_newcomer => {
                t("Each 2×2 of this carpet has a swatch. New to it? The menu has a lesson.")
            }
            None if steps == 0 => words::idea(twist, grade),
            None => return title(game.recipe),
        }
        .into()
    }

    /// Takes a swatch up, then turns it through all the ways in which it may lie, then puts it down.
    pub fn take(self, kind: usize) {
        self.screen.hush();
        self.screen.cue(Cue::Move);
        let mending = self.mending.get_untracked();
        let turns = self
            .hand
            .get_untracked()
            .filter(|held| held.kind == kind)
            .map_or(0, |held| held.turns + 1);
        let is_held = mending.puzzle.swatches.get(kind).is_some_and(|it| turns < it.lies.len());
        self.hold(is_held.then_some(Held { kind, turns }));
        if is_held && self.settings.peek().shows_fits {
            let corners = mending.puzzle.corners().filter(|&corner| mending.may_lie(kind, corner));
            let places: Vec<String> =
                corners.map(|corner| self.place(corner).to_string()).collect();
            self.screen.announce(fill("It fits at: {0}", &[&places.join(", ")]));
        }
    }

    pub fn hold(self, held: Option<Held>) {
        self.pencil.set(None);
        self.examined.set(None);
        self.hand.set(held);
    }

    pub fn toggle_pencil(self) {
        let first = self.mending.read_untracked().puzzle.yarns[0];
        let pencil = self.pencil.get_untracked().is_none().then_some(first);
        self.screen.hush();
        self.hold(None);
        self.pencil.set(pencil);
    }

    /// Lays the swatch in hand at the corner, or with none, pencils the square or gives it its next yarn.
    pub fn tap(self, square: usize, corner: usize) {
        let mending = self.mending.get_untracked();
        let is_new_place =
            self.examined.get_untracked().is_none_or(|(earlier, _)| earlier != square);
        let is_gap = mending.puzzle.whole_at(mending.squares(), corner).is_none();
        let is_asking = self.settings.peek().shows_fits && self.hint.read_untracked().is_none();
        match (untrack(|| self.held_lie()), self.pencil.get_untracked()) {
            (Some(lie), _) => self.stitch(mending.laying(lie, corner)),
            (_, Some(yarn)) => self.colour(square, Some(yarn)),
            _ if is_asking && is_new_place && is_gap => self.examine(square, corner),
            _ => self.stitch(Ok(vec![mending.next_yarn(square)])),
        }
    }

    fn examine(self, square: usize, corner: usize) {
        let mending = self.mending.get_untracked();
        let kinds =
            (0..mending.puzzle.swatches.len()).filter(|&kind| mending.may_lie(kind, corner));
        self.examined.set(Some((square, corner)));
        self.screen.say(plural(
            kinds.count() as u32,
            "1 swatch fits here. Tap a hole again to colour it.",
            "{0} swatches fit here. Tap a hole again to colour it.",
        ));
    }

    /// In pencil if that is in hand, or else in yarn.
    pub fn colour(self, square: usize, colour: Option<Colour>) {
        let stitch = Stitch { square, colour };
        if self.pencil.get_untracked().is_none() {
            return self.stitch(Ok(vec![stitch]));
        }
        self.screen.hush();
        match self.save.play(|save| save.game.toggle_mark(stitch)) {
            Ok(()) => self.screen.announce(untrack(|| self.describe(square))),
            Err(error) => self.screen.refuse(words::refusal(error)),
        }
    }

    fn stitch(self, stitches: Result<Vec<Stitch>, MendError>) {
        // The stitches were meant for a carpet that another tab has since changed.
        if self.save.follow() {
            return;
        }
        let left = || self.mending.read_untracked().left().into_iter().sum::<usize>();
        let before = left();
        let sew = |stitches: Vec<Stitch>| {
            self.save.play(|save| {
                if !save.game.history.now().is_mended() {
                    save.game.elapsed_ms = self.clock.reading();
                }
                save.stitch(&stitches)
            })
        };
        self.screen.hush();
        match stitches.and_then(sew) {
            Err(error) => self.screen.refuse(words::refusal(error)),
            Ok(()) if self.mending.read_untracked().is_mended() => self.screen.cue(Cue::Win),
            Ok(()) => {
                self.screen.cue(if left() < before { Cue::Gain } else { Cue::Move });
                let cursor = untrack(|| self.describe(self.cursor.get()));
                let strays = self.mending.read_untracked().strays().len();
                self.screen.announce(fill(
                    "{0}. Swatches left: {1}. Crossed: {2}.",
                    &[&cursor, &left(), &strays],
                ));
            }
        }
    }

    pub fn marks_at(self, square: usize) -> Vec<Colour> {
        let save = self.save.read();
        save.game.marks.iter().filter(|it| it.square == square).filter_map(|it| it.colour).collect()
    }

    /// All that the eye sees of a square, in words.
    pub fn describe(self, square: usize) -> String {
        let mending = self.mending.read();
        let marks: Vec<&str> = self.marks_at(square).iter().map(|it| t(it.name())).collect();
        let what = match mending.squares().get(square).copied().flatten() {
            Some(colour) if mending.puzzle.given[square].is_none() => {
                fill("{0}, yours", &[&t(colour.name())])
            }
            Some(colour) => t(colour.name()).into(),
            None if marks.is_empty() => t("a hole").into(),
            None => fill("a hole, pencilled {0}", &[&marks.join(", ")]),
        };
        let said = fill("{0}: {1}", &[&self.place(square), &what]);
        if mending.strays().contains(&square) {
            fill("{0}. A crossed 2×2 starts here", &[&said])
        } else {
            said
        }
    }

    pub fn step(self, step: Direction) {
        self.screen.hush();
        self.screen.cue(Cue::Move);
        self.save.play(|save| step.take(&mut save.game.history));
    }

    /// Each press tells more, and the three count as one hint. The last takes up the swatch and
    /// moves the cursor, so that one tap follows it.
    pub fn ask_hint(self) {
        self.screen.hush();
        let mending = self.mending.get_untracked();
        let Some(hint) = mending.hint() else { return };
        let stage = match self.hint.get_untracked() {
            None => {
                self.save.update(|save| save.game.hints = save.game.hints.saturating_add(1));
                Stage::Where
            }
            Some((_, Stage::Where)) => Stage::Why,
            Some(_) => Stage::What,
        };
        let (held, square) = match &hint {
            _ if stage != Stage::What => (None, mending.corner_of(&hint)),
            &Hint::Wrong(square) => (None, square),
            Hint::Next(step) => match step.turns {
                Some(turns) => (Some(Held { kind: step.swatches[0], turns }), step.corner),
                None => (None, step.colours[0].0),
            },
        };
        self.asked.set(Some((mending, stage)));
        self.hold(held);
        self.cursor.set(square);
        self.screen.announce(untrack(|| self.describe(square)));
    }
}
