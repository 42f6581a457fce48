use std::collections::HashMap;

use parlour::{
    games::{
        carpet::{
            Colour,
            mend::{Grade, Hint, MendError, Mending, Puzzle, Reason, Stitch},
        },
        history::State,
    },
    midend::{Playable, Save},
    saves::mend::{Mend, MendSave},
};
use rand::RngExt;

use crate::support::{pick, rng};

const GRADES: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

/// Tries every colour on every hole in turn, with none of the game's reasoning.
fn solutions(
    puzzle: &Puzzle,
    carpet: &mut Vec<Colour>,
    left: &mut HashMap<[Colour; 4], usize>,
) -> usize {
    let (at, side) = (carpet.len(), puzzle.side);
    let Some(given) = puzzle.given.get(at) else { return 1 };
    let mut found = 0;
    for colour in Colour::ALL.into_iter().filter(|&it| given.is_none_or(|given| given == it)) {
        let closes = at > side && at % side > 0;
        let swatch =
            closes.then(|| [carpet[at - side - 1], carpet[at - side], carpet[at - 1], colour]);
        let is_known = left.keys().any(|known| known.contains(&colour));
        if !is_known || swatch.is_some_and(|it| left.get(&it).is_none_or(|&count| count == 0)) {
            continue;
        }
        swatch.inspect(|it| *left.get_mut(it).unwrap() -= 1);
        carpet.push(colour);
        found += solutions(puzzle, carpet, left);
        carpet.pop();
        swatch.inspect(|it| *left.get_mut(it).unwrap() += 1);
    }
    found
}

fn count(puzzle: &Puzzle) -> usize {
    let mut left = puzzle.swatches.iter().map(|&(pattern, count)| (pattern.0, count)).collect();
    solutions(puzzle, &mut Vec::new(), &mut left)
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

#[test]
fn a_thousand_seeds_of_each_grade_have_one_solution_and_fall_to_its_hints() {
    for (grade, reason) in
        GRADES.into_iter().zip([Reason::OnlySwatch, Reason::Agreement, Reason::OnlyPlace])
    {
        for seed in 1..=1000 {
            let puzzle = Puzzle::new(grade, seed);
            assert_eq!(count(&puzzle), 1, "{grade:?} {seed}");
            let mut mending = Mending::new(puzzle);
            assert_eq!(follow_hints(&mut mending), Some(reason), "{grade:?} {seed}");
            assert!(mending.is_mended() && mending.left().iter().all(|&left| left == 0));
        }
    }
}

#[test]
fn the_count_finds_more_solutions_once_the_given_squares_are_gone() {
    let bare = |seed| Puzzle { given: vec![None; 16], ..Puzzle::new(Grade::Easy, seed) };
    assert!((1..20).any(|seed| count(&bare(seed)) > 1));
}

#[test]
fn hints_lead_home_from_any_mistakes() {
    let mut rng = rng(5);
    for seed in 0..150 {
        let mut mending = Mending::new(Puzzle::new(pick(&mut rng, &GRADES), seed));
        for _ in 0..8 {
            let _ = mending.play(&mending.next_yarn(rng.random_range(0..40)));
        }
        follow_hints(&mut mending);
        assert!(mending.is_mended());
    }
}

#[test]
fn a_swatch_is_ticked_off_and_a_square_with_no_swatch_is_marked() {
    let mut save = MendSave::new(Mend::new(Grade::Medium, 7));
    let start = save.game.history.now().clone();
    let (puzzle, left) = (&start.puzzle, |it: &Mending| it.left().iter().sum::<usize>());
    let layings = puzzle
        .corners()
        .flat_map(|corner| (0..puzzle.swatches.len()).map(move |kind| (kind, corner)));
    let layings: Vec<_> = layings.map(|(kind, corner)| start.laying(kind, corner)).collect();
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
    let mut save = MendSave::new(Mend::new(Grade::Easy, 3));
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
