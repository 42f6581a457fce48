use std::collections::{HashMap, HashSet};

use parlour::games::{
    history::History,
    tictactoe::{
        Analysis, Board, Inquest, LESSONS, Level, MarkError, Reason, Series, Size, Symbol, Value,
    },
};
use parlour::{
    midend::thinking::Search,
    searches::tictactoe::{Appraisal, LosingMove},
};

use crate::support::{pick, rng, table};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn after_each_move(board: Board) -> impl Iterator<Item = Board> {
    board.free().filter_map(move |square| board.marked(square).ok())
}

/// Wins of X, wins of O, and draws, over every game in which `moves` gives the choices.
fn count_games(board: Board, moves: &mut impl FnMut(Board) -> Vec<Board>) -> [u32; 3] {
    let mut counts = [0; 3];
    if let Some(outcome) = board.outcome() {
        counts[outcome.winner().map_or(2, |winner| winner as usize)] = 1;
    }
    for next in moves(board) {
        counts.iter_mut().zip(count_games(next, moves)).for_each(|(sum, n)| *sum += n);
    }
    counts
}

fn against_everyone(level: Level, symbol: Symbol, seeds: &[Option<u32>]) -> [u32; 3] {
    count_games(Board::new(Size::Three), &mut |board| {
        if board.turn() != symbol {
            return after_each_move(board).collect();
        }
        let squares: HashSet<_> = seeds.iter().filter_map(|&s| level.choose(board, s)).collect();
        squares.into_iter().map(|square| board.marked(square).unwrap()).collect()
    })
}

#[test]
fn there_are_255_168_games_and_5_478_positions() {
    let mut positions = HashSet::new();
    let counts = count_games(Board::new(Size::Three), &mut |board| {
        positions.insert(board);
        after_each_move(board).collect()
    });
    assert_eq!((counts, positions.len()), ([131_184, 77_904, 46_080], 5_478));
}

#[test]
fn every_reference_position() {
    for row in table(include_str!("../cases/tictactoe_positions.tsv")) {
        let sign = |value| match value {
            Value::Win(_) => 1,
            Value::Draw => 0,
            Value::Loss(_) => -1,
            Value::Open => panic!("3×3 is searched to its end"),
        };
        let values: HashMap<_, _> = Analysis::of(board(row[0])).values().collect();
        let value = values.values().map(|&value| sign(value)).max().unwrap();
        let keeps = (0..9).filter(|square| values.get(square).is_some_and(|&v| sign(v) == value));
        let keeps: String = keeps.map(|square| square.to_string()).collect();
        let classic = Level::Classic.choose(board(row[0]), None).unwrap();
        assert_eq!([value.to_string(), classic.to_string(), keeps], row[1..]);
    }
}

/// Plain minimax: the value to the player who has just moved.
fn minimax(board: Board, known: &mut HashMap<Board, Value>) -> Value {
    if let Some(&value) = known.get(&board) {
        return value;
    }
    let replies: Vec<_> = after_each_move(board).map(|next| minimax(next, known)).collect();
    let best = replies.into_iter().max_by_key(|value| match *value {
        Value::Win(moves) => 100 - moves as i32,
        Value::Loss(moves) => moves as i32 - 100,
        _ => 0,
    });
    let value = match (board.outcome().and_then(|outcome| outcome.winner()), best) {
        (Some(_), _) => Value::Win(1),
        (_, Some(Value::Win(moves))) => Value::Loss(moves),
        (_, Some(Value::Loss(moves))) => Value::Win(moves + 1),
        _ => Value::Draw,
    };
    *known.entry(board).or_insert(value)
}

#[test]
fn the_coach_agrees_with_plain_minimax_everywhere() {
    let mut known = HashMap::new();
    minimax(Board::new(Size::Three), &mut known);
    for &board in known.keys() {
        let values: Vec<_> = Analysis::of(board).values().collect();
        let truth = |square| Some((square, known[&board.marked(square).ok()?]));
        assert_eq!(values, board.free().filter_map(truth).collect::<Vec<_>>(), "{board}");
    }
}

#[test]
fn classic_loses_12_of_489_games_and_perfect_loses_none() {
    let classic = against_everyone(Level::Classic, Symbol::O, &[None]);
    assert_eq!((classic[0], classic.iter().sum::<u32>()), (12, 489));
    let seeds: Vec<_> = (0..12).map(Some).chain([None]).collect();
    assert_eq!(against_everyone(Level::Best, Symbol::O, &seeds)[0], 0);
    assert_eq!(against_everyone(Level::Best, Symbol::X, &seeds)[1], 0);
}

#[test]
fn on_the_page_perfect_varies_among_the_moves_with_most_traps() {
    let squares = |level: Level, text| {
        (0..60).filter_map(|seed| level.choose(board(text), Some(seed))).collect::<HashSet<_>>()
    };
    assert_eq!(Level::Best.choose(board("_________"), None), Some(4));
    assert_eq!(squares(Level::Best, "_________"), HashSet::from([0, 2, 6, 8]));
    assert_eq!(squares(Level::Easy, "XX_OO____"), HashSet::from([2]));
    assert_eq!(squares(Level::Easy, "XX__O____").len(), 6);
}

#[test]
fn a_taken_square_changes_nothing() {
    let mut series = Series::default();
    series.mark(4).unwrap();
    assert_eq!(series.mark(4), Err(MarkError::Taken));
    assert_eq!(series.mark(usize::MAX), Err(MarkError::OffBoard));
    assert_eq!(series.board(), board("____X____"));
}

#[test]
fn the_tally_follows_undo_and_the_seats() {
    let mut series = Series { take_turns: true, ..Series::default() };
    let x_wins = |series: &mut Series| [0, 3, 1, 4, 2].map(|square| series.mark(square).unwrap());
    x_wins(&mut series);
    series.game.undo();
    assert_eq!(series.tally(), [0, 0, 0]);
    series.game.redo();
    series.next_game();
    assert_eq!(series.computer_to_move(), Some(Level::Best));
    x_wins(&mut series);
    assert_eq!(series.tally(), [1, 1, 0]);
}

#[test]
fn hints_give_reasons_and_the_losing_move_is_found() {
    let reasons = [("XX_OO____", 2), ("XX__O____", 2), ("XO__X___O", 6), ("X___O___X", 1)];
    let reasons = reasons.map(|(text, square)| Reason::of(board(text), square));
    assert_eq!(reasons, [Reason::Win, Reason::Block, Reason::Fork, Reason::Force]);

    let mut game = History::new(Board::new(Size::Three));
    [0, 4, 8, 2, 6, 3, 7].into_iter().for_each(|square| game.play(square).unwrap());
    let mut inquest = Inquest::new(&game).unwrap();
    assert_eq!(std::iter::repeat_with(|| inquest.step()).flatten().next(), Some(3));
}

#[test]
fn the_lessons_say_what_the_solver_finds() {
    let answers = LESSONS.map(|lesson| lesson.answers());
    assert_eq!(answers, [vec![1, 3, 5, 7], vec![4], vec![2, 6], vec![6, 3], vec![2, 6]]);
    assert!(answers[3].iter().all(|&s| Reason::of(LESSONS[3].board(), s) == Reason::Fork));
    assert!(answers[4].iter().all(|&s| Reason::of(LESSONS[4].board(), s) == Reason::Force));
}

fn wins_at_once(board: Board) -> bool {
    after_each_move(board).any(|next| next.outcome().is_some_and(|end| end.winner().is_some()))
}

#[test]
fn on_large_boards_it_never_misses_a_win_in_two_or_a_block() {
    let wins_in_two = |after: Board| {
        after.outcome().is_none()
            && !wins_at_once(after)
            && after_each_move(after).all(wins_at_once)
    };
    let (mut forks, mut blocks) = (0, 0);
    for seed in 0..200 {
        let (mut rng, mut board) = (rng(seed), Board::new(Size::ALL[1 + seed as usize % 2]));
        while let Some(square) = Level::Best.choose(board, Some(seed)) {
            let after = board.marked(square).unwrap();
            if wins_at_once(board) {
                assert!(after.outcome().is_some(), "{board}");
            } else if after_each_move(board).any(wins_in_two) {
                assert!(wins_in_two(after), "{board}");
                forks += 1;
            } else if !after_each_move(board).all(wins_at_once) {
                assert!(!wins_at_once(after), "{board}");
                blocks += usize::from(after_each_move(board).any(wins_at_once));
            }
            board = pick(&mut rng, &after_each_move(board).collect::<Vec<_>>());
        }
    }
    assert!(forks > 50 && blocks > 50, "{forks} forks, {blocks} blocks");
}

fn assert_loses_none(size: Size) {
    for game in 0..1000 {
        let opponent = [Level::Easy, Level::Classic][game as usize % 2];
        let strong = [Symbol::X, Symbol::O][game as usize / 2 % 2];
        let mut board = Board::new(size);
        for seed in game * 25.. {
            let level = if board.turn() == strong { Level::Best } else { opponent };
            let Some(square) = level.choose(board, Some(seed)) else { break };
            board = board.marked(square).unwrap();
        }
        assert_ne!(board.outcome().unwrap().winner(), Some(strong.other()), "game {game}");
    }
}

#[test]
fn strong_loses_none_of_1000_games_on_4x4() {
    assert_loses_none(Size::Four);
}

#[test]
#[ignore = "it takes a minute: scripts/test slow runs it"]
fn strong_loses_none_of_1000_games_on_5x5() {
    assert_loses_none(Size::Five);
}

/// Whether `mine`, to move, can force a win in so many moves. Marks are bits.
fn wins_within(fours: &[u32], mine: u32, theirs: u32, moves: u32) -> bool {
    let wins = |own: u32, other: u32| {
        let gaps = fours.iter().filter(|&four| four & other == 0).map(|four| four & !own);
        gaps.filter(|gap| gap.count_ones() == 1).fold(0, |all, gap| all | gap)
    };
    let squares = |bits: u32| (0..25).map(|n| 1 << n).filter(move |bit| bits & bit != 0);
    let forces = |mine: u32| {
        let threats = wins(mine, theirs);
        let mut replies = squares(if threats == 0 { !(mine | theirs) } else { threats });
        wins(theirs, mine) == 0
            && replies.all(|it| wins_within(fours, mine, theirs | it, moves - 1))
    };
    wins(mine, theirs) != 0 || (moves > 1 && squares(!(mine | theirs)).any(|it| forces(mine | it)))
}

#[test]
fn on_5x5_a_loss_is_called_exact_only_if_there_is_no_quicker_one() {
    let steps =
        (0..25).flat_map(|at| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|step| (at % 5, at / 5, step)));
    let fits = |&(x, y, (dx, dy)): &(i32, i32, (i32, i32))| {
        (0..5).contains(&(x + 3 * dx)) && y + 3 * dy < 5
    };
    let four = |(x, y, (dx, dy)): (i32, i32, (i32, i32))| {
        (0..4).map(|n| 1 << ((y + n * dy) * 5 + x + n * dx)).sum()
    };
    let fours: Vec<u32> = steps.filter(fits).map(four).collect();
    let (mut rng, mut exact, mut too_long) = (crate::support::rng(2), 0, 0);
    for _ in 0..500 {
        let (mut board, mut marks) = (Board::new(Size::Five), [0, 0]);
        for turn in 0..7 {
            let square = crate::support::pick(&mut rng, &board.free().collect::<Vec<_>>());
            board = board.marked(square).unwrap_or(board);
            marks[turn % 2] |= 1 << square;
        }
        for (square, value, is_quickest) in
            Appraisal::of(board).finish().into_iter().flat_map(|it| it.1)
        {
            let Value::Loss(moves @ 2..=5) = value else { continue };
            let is_too_long = wins_within(&fours, marks[0], marks[1] | 1 << square, moves - 1);
            assert!(!(is_quickest && is_too_long), "{board} {square}");
            (exact, too_long) =
                (exact + usize::from(is_quickest), too_long + usize::from(is_too_long));
        }
    }
    assert!(exact > 100 && too_long > 0, "{exact} {too_long}");
}

#[test]
fn a_move_is_blamed_only_if_another_is_proved_to_hold() {
    let is_proved = |size, opening: &[usize]| {
        let mut game = History::new(Board::new(size));
        opening.iter().for_each(|&square| game.play(square).unwrap());
        while let Some(square) = Level::Best.choose(*game.now(), None) {
            game.play(square).unwrap();
        }
        LosingMove::of(&game).finish().unwrap().1
    };
    assert!(is_proved(Size::Three, &[0, 1]));
    assert!(!is_proved(Size::Five, &[3, 0, 6, 1, 17, 2, 21, 16]));
}
