use std::cmp::Ordering;

use parlour::{
    games::{
        carpet::{
            Colour, Place, Tap,
            mend::{
                Grade, Hint, Lie, MendError, Mending, Puzzle, Reason, Recipe, Stitch, Twist,
                journey,
            },
            race::Race,
        },
        history::State,
    },
    midend::{Playable, Save},
    present::{motif::Motif, rug},
    saves::mend::{Mend, MendSave},
};
use rand::RngExt;

use crate::support::{pick, rng};

const GRADES: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

/// Tries every yarn on every hole in turn. It knows the swatches as they are shown, and none of the
/// game's reasoning.
struct Search<'a> {
    puzzle: &'a Puzzle,
    lies: Vec<(usize, Lie)>,
    left: Vec<usize>,
    carpet: Vec<Option<Colour>>,
}

impl Search<'_> {
    /// Uses up the swatch of a whole 2×2. Says whether one that is left suits it.
    fn accepts(&mut self, corner: usize, used: &mut Vec<usize>) -> bool {
        let width = self.puzzle.width;
        let known = [0, 1, width, width + 1].map(|offset| self.carpet[corner + offset]);
        let suits =
            |lie: &Lie| known.iter().zip(lie).all(|(a, b)| a.is_none() || b.is_none() || a == b);
        let kind =
            self.lies.iter().find(|(kind, lie)| self.left[*kind] > 0 && suits(lie)).map(|it| it.0);
        if let Some(kind) = kind.filter(|_| !known.contains(&None)) {
            self.left[kind] -= 1;
            used.push(kind);
        }
        kind.is_some()
    }

    fn solutions(&mut self) -> usize {
        let Some(hole) = self.carpet.iter().position(Option::is_none) else { return 1 };
        let (puzzle, mut found) = (self.puzzle, 0);
        let (x, y) = (hole % puzzle.width, hole / puzzle.width);
        for &yarn in puzzle.yarns {
            let mut used = Vec::new();
            self.carpet[hole] = Some(yarn);
            let columns = x.saturating_sub(1)..=x.min(puzzle.width - 2);
            let rows = y.saturating_sub(1)..=y.min(puzzle.height - 2);
            let mut corners = rows.flat_map(|y| columns.clone().map(move |x| y * puzzle.width + x));
            if corners.all(|corner| self.accepts(corner, &mut used)) {
                found += self.solutions();
            }
            used.into_iter().for_each(|kind| self.left[kind] += 1);
        }
        self.carpet[hole] = None;
        found
    }
}

fn count(puzzle: &Puzzle, twist: Twist) -> usize {
    let mut lies = Vec::new();
    for (kind, swatch) in puzzle.swatches.iter().enumerate() {
        let turned = std::iter::successors(Some(swatch.lie(0)), |&[a, b, c, d]| Some([b, d, a, c]));
        lies.extend(turned.take(if twist == Twist::Turned { 4 } else { 1 }).map(|lie| (kind, lie)));
    }
    let left = puzzle.swatches.iter().map(|swatch| swatch.count).collect();
    let mut search = Search { puzzle, lies, left, carpet: puzzle.given.clone() };
    assert!(puzzle.corners().all(|corner| search.accepts(corner, &mut Vec::new())));
    search.solutions()
}

/// Gives the hardest reasoning that the hints used.
fn follow_hints(mending: &mut Mending) -> Option<Reason> {
    let mut hardest = None;
    while let Some(hint) = mending.hint() {
        let stitches = match hint {
            Hint::Wrong(square) => vec![(square, None)],
            Hint::Next(step) => {
                hardest = hardest.max(Some(step.reason));
                step.colours.iter().map(|&(square, colour)| (square, Some(colour))).collect()
            }
        };
        stitches
            .into_iter()
            .for_each(|(square, colour)| mending.play(&Stitch { square, colour }).unwrap());
    }
    hardest
}

/// The hints take the simplest reasoning that gives a step, so the hardest that they use is needed.
fn check(recipe: Recipe) {
    let puzzle = Puzzle::new(recipe);
    assert_eq!(count(&puzzle, recipe.twist), 1, "{recipe}");
    let mut mending = Mending::new(puzzle);
    let reasons = [
        Reason::OnlySwatch,
        Reason::OnlySwatch,
        Reason::Agreement,
        Reason::OnlyPlace,
        Reason::Neighbours,
    ];
    assert_eq!(follow_hints(&mut mending), Some(reasons[recipe.grade as usize]), "{recipe}");
    assert!(mending.is_mended() && mending.left().iter().all(|&left| left == 0));
}

fn check_every_sort(seeds: u32) {
    for twist in Twist::ALL {
        for grade in Grade::ALL.into_iter().filter(|&grade| twist.comes_in(grade)) {
            (1..=seeds).for_each(|seed| check(Recipe { twist, grade, seed }));
        }
    }
}

#[test]
fn every_sort_has_one_solution_and_falls_to_the_hints_of_its_grade() {
    check_every_sort(20);
}

#[test]
#[ignore = "takes minutes"]
fn so_do_a_thousand_seeds_of_each() {
    check_every_sort(1000);
}

#[test]
fn the_count_finds_more_solutions_once_the_given_squares_are_gone() {
    let bare =
        |seed| Puzzle { given: vec![None; 16], ..Puzzle::new(Recipe::plain(Grade::Easy, seed)) };
    assert!((1..20).any(|seed| count(&bare(seed), Twist::Plain) > 1));
}

fn finish(save: &mut MendSave) {
    let puzzle = save.game.history.now().puzzle.clone();
    for (square, &colour) in
        puzzle.solution.iter().enumerate().filter(|it| puzzle.given[it.0].is_none())
    {
        save.stitch(&[Stitch { square, colour: Some(colour) }]).unwrap();
    }
}

#[test]
fn the_journey_leads_through_sixty_carpets_and_then_goes_on_for_ever() {
    let mut save = MendSave::default();
    for recipe in journey::all() {
        assert_eq!(save.game.recipe, recipe);
        check(recipe);
        finish(&mut save);
        let linked = Mend::read_link(&save.game.write_link(true)).unwrap();
        assert!(linked.history.now().is_mended(), "{recipe}");
        save.open(Mend::new(save.extras.next_after(recipe, 999)));
    }
    let save = MendSave::read(&save.write()).unwrap();
    assert_eq!((save.extras.rugs.len(), save.game.recipe), (60, Recipe::plain(Grade::Expert, 999)));
    let pictures = save.extras.rugs.iter().map(|it| rug::picture(it.motif, true));
    assert_eq!(pictures.collect::<std::collections::HashSet<_>>().len(), 60);
}

#[test]
fn a_best_time_takes_a_new_carpet_and_no_hint() {
    let mut save = MendSave::default();
    for (seed, hints, time) in [(101, 0, 9_000), (102, 1, 2_000), (101, 0, 1_000), (103, 0, 8_000)]
    {
        save.start(Mend::new(Recipe::plain(Grade::Easy, seed)));
        (save.game.hints, save.game.elapsed_ms) = (hints, Some(time));
        finish(&mut save);
    }
    assert_eq!(save.extras.best_ms(Grade::Easy), Some(8_000));
}

#[test]
fn what_is_no_motif_or_recipe_is_refused() {
    for text in ["", "1:0:", "1:4:012", "1:2:0195", "x:2:0101", &format!("1:7:{}", "0".repeat(50))]
    {
        assert!(Motif::try_from(text.to_owned()).is_err(), "{text}");
    }
    for text in ["torn-expert/1", "torn/1", "-easy/1", "torn-easy"] {
        assert_eq!(Recipe::read(text), None);
    }
}

#[test]
fn a_race_goes_to_the_most_finds_less_wrong_taps() {
    let mut race = Race::new(20_261_225);
    let places: Vec<_> = race.hunt.carpet().find(race.hunt.pattern()).collect();
    assert_eq!(race.tap(0, Place { x: 6, y: 0 }), Tap::Wrong);
    race.tap(0, places[0]);
    assert_eq!((race.tap(1, places[0]), race.outcome(0)), (Tap::Idle, None));
    places[1..].iter().for_each(|&place| _ = race.tap(1, place));
    assert_eq!(race.points, [0, places.len() as i32 - 1]);
    assert_eq!(
        [0, 1].map(|player| race.outcome(player)),
        [Some(Ordering::Less), Some(Ordering::Greater)]
    );
}

#[test]
fn hints_lead_home_from_any_mistakes() {
    let mut rng = rng(5);
    for seed in 0..150 {
        let mut mending = Mending::new(Puzzle::new(Recipe::plain(pick(&mut rng, &GRADES), seed)));
        for _ in 0..8 {
            let _ = mending.play(&mending.next_yarn(rng.random_range(0..40)));
        }
        follow_hints(&mut mending);
        assert!(mending.is_mended());
    }
}

#[test]
fn a_swatch_is_ticked_off_and_a_square_with_no_swatch_is_marked() {
    let mut save = MendSave::new(Mend::new(Recipe::plain(Grade::Medium, 7)));
    let start = save.game.history.now().clone();
    let (puzzle, left) = (&start.puzzle, |it: &Mending| it.left().iter().sum::<usize>());
    let layings = puzzle
        .corners()
        .flat_map(|corner| (0..puzzle.swatches.len()).map(move |kind| (kind, corner)));
    let layings: Vec<_> =
        layings.map(|(kind, corner)| start.laying(puzzle.swatches[kind].lie(0), corner)).collect();
    assert!(layings.contains(&Err(MendError::Misfit)));
    save.stitch(layings.iter().flatten().next().unwrap()).unwrap();
    assert!(left(save.game.history.now()) < left(&start));
    save.game.history.undo();
    assert_eq!(save.game.history.now(), &start);

    assert!(start.strays().is_empty());
    (0..25).for_each(|square| _ = save.stitch(&[Stitch { square, colour: Some(Colour::Red) }]));
    assert!(!save.game.history.now().strays().is_empty() && !save.game.history.now().is_mended());
}

#[test]
fn going_through_the_yarns_is_one_step_and_a_carpet_is_counted_once() {
    let mut save = MendSave::new(Mend::new(Recipe::plain(Grade::Easy, 3)));
    let puzzle = save.game.history.now().puzzle.clone();
    let holes: Vec<_> = (0..16).filter(|&square| puzzle.given[square].is_none()).collect();
    for &square in &holes {
        while save.game.history.now().squares()[square] != Some(puzzle.solution[square]) {
            save.stitch(&[save.game.history.now().next_yarn(square)]).unwrap();
        }
    }
    assert_eq!(save.game.history.cursor(), holes.len());
    let last = save.game.history.entries()[holes.len() - 1].mv;
    save.game.history.undo();
    let mut save = MendSave::read(&save.write()).unwrap();
    save.stitch(&[last]).unwrap();
    assert_eq!(
        (save.extras.of(Grade::Easy), save.stitch(&[last])),
        ([1, 1], Err(MendError::Mended))
    );

    let linked = Mend::read_link(&save.game.write_link(true)).unwrap();
    assert!(linked.history.now().is_mended() && !linked.holds_work());
    assert_eq!(linked.write_link(false), "easy/3");
    for link in ["easy", "soft/3", "easy/-1", "easy/3/zR", "easy/3/0", "easy/3/1W"] {
        assert!(Mend::read_link(link).is_none(), "{link}");
    }
}
