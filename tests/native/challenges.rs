//! Finished games, and turns, as links.

use parlour::{
    collection::GAMES,
    games::{
        animals::{
            Text,
            owl::{Guesser, Riddle},
        },
        tictactoe::Contest,
    },
    midend::{
        Save,
        challenge::{Challenge, Play, Replayed, Side, seal},
    },
    present::{qr, today::NEW_SETS},
    saves::{animals::NamedTree, hunt, plays::Plays, tictactoe::ContestSave},
};
use rand::RngExt;

use crate::{
    sets::{self, zoo},
    support::{pick, rng},
};

const ZOO: &str = include_str!("../../public/zoo.json");

fn replay(play: &Play) -> Result<Replayed, String> {
    let referee = GAMES.iter().filter_map(|game| game.referee).find(|it| (it.judges)(&play.game));
    (referee.ok_or("unknown")?.replay)(play, ZOO)
}

fn a_days_plays() -> Vec<Play> {
    let (day, zoo) = (NEW_SETS, zoo());
    let [solitaire, puzzle] =
        [sets::solitaire(day), sets::puzzle(day)].map(|it| it.finished_play(&it.play));
    let riddle = sets::riddle(day, &zoo).0.finished_play(&zoo);
    [
        riddle,
        hunt::finished_play(&sets::hunt(day)),
        solitaire,
        sets::mend(day).finished_play(),
        puzzle,
    ]
    .map(Option::unwrap)
    .into()
}

fn a_days_challenge() -> Challenge {
    let side = |name: &str| Side { name: name.into(), plays: a_days_plays() };
    Challenge { day: Some(NEW_SETS), sender: side("<b>Añn</b>~:!/"), friend: Some(side("")) }
}

#[test]
fn a_day_goes_there_and_back_in_a_link_that_fits_a_code() {
    let challenge = a_days_challenge();
    let link = challenge.write();
    assert_eq!(Challenge::read(&link), Ok(challenge.clone()));
    assert!(link.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_.~:!/=,".contains(&it)));
    assert!(link.len() < 2_000 && qr::code(&link).is_some(), "{}", link.len());
    for play in &challenge.sender.plays {
        let replayed = replay(play).unwrap();
        assert!(
            replayed.score.is_some() && GAMES.iter().any(|game| game.has_route(&replayed.route))
        );
        assert_ne!((replayed.frame)(0), (replayed.frame)(replayed.steps), "{}", play.game);
    }
}

#[test]
fn a_result_is_worked_out_from_the_moves() {
    let plays = a_days_plays();
    let cut = |play: &Play, chars: usize| Play {
        moves: play.moves[..play.moves.len() - chars].into(),
        ..play.clone()
    };
    let unfinished = Err("its game is not finished".to_owned());
    let last_tap = plays[1].moves.len() - plays[1].moves.rfind('.').unwrap();
    for (play, chars) in [(&plays[1], last_tap), (&plays[2], 2), (&plays[3], plays[3].moves.len())]
    {
        assert_eq!(replay(&cut(play, chars)).map(|it| it.words), unfinished, "{}", play.game);
    }
    let guessless =
        Play { moves: plays[0].moves.split('a').next().unwrap().into(), ..plays[0].clone() };
    assert_eq!(replay(&guessless).unwrap().score, None);
    // A wrong tap costs its five seconds, whatever the link says of the time.
    let fumbled = Play { moves: format!("168.{}", plays[1].moves), ..plays[1].clone() };
    assert_eq!(replay(&fumbled).unwrap().score, replay(&plays[1]).unwrap().score.map(|it| it + 50));
}

#[test]
fn a_link_that_is_cut_or_changed_is_refused_with_its_cause() {
    let link = a_days_challenge().write();
    for end in 0..link.len() {
        assert!(Challenge::read(&link[..end]).is_err(), "{end}");
    }
    assert_eq!(Challenge::read(&link[..link.len() - 3]), Err("it is cut short"));
    assert_eq!(
        Challenge::read(&link.replacen('q', "a", 1)),
        Err("it has changed since it was made")
    );
    assert_eq!(
        Challenge::read(&seal("-!QQ")),
        Err("it is not written as Parlour writes its links")
    );
    assert_eq!(Challenge::read(&"a".repeat(50_000)), Err("it is too long"));
}

#[test]
fn no_play_that_a_link_can_hold_panics() {
    let (plays, rng, mut refused) = (a_days_plays(), &mut rng(1), 0);
    for _ in 0..150 {
        let mut play = pick(rng, &plays);
        let text = if rng.random_bool(0.5) { &mut play.setup } else { &mut play.moves };
        let at = rng.random_range(0..text.len());
        text.replace_range(at..=at, pick(rng, &["", "9", "/", "é", "99999999999", "Z", ".", "a"]));
        play.time_ms = pick(rng, &[0, u32::MAX]);
        match replay(&play) {
            Ok(replayed) => assert!(!(replayed.frame)(replayed.steps).is_empty()),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 75, "{refused}");
}

#[test]
fn only_the_first_finish_is_kept_and_a_challenge_is_found_by_its_game() {
    let (mut kept, plays) = (Plays::default(), a_days_plays());
    kept.add(Some(NEW_SETS), plays[1].clone());
    kept.add(None, Play { time_ms: 1, ..plays[1].clone() });
    let sender = kept.side(plays[..2].into());
    let link = Challenge { day: Some(NEW_SETS), sender, friend: None }.write();
    kept.receive(&link);
    let kept = Plays::read(&kept.write()).unwrap();
    assert_eq!(kept.of_day(NEW_SETS), plays[1..2]);
    assert_eq!([0, 2].map(|it| kept.challenge_for(&plays[it])), [Some(&*link), None]);
    assert_eq!(kept.challenges_of(NEW_SETS).count(), 1);
}

#[test]
fn a_riddle_of_ones_choosing_is_the_same_in_spanish() {
    let spanish: std::collections::HashMap<String, String> =
        serde_json::from_str(include_str!("../../words/es.zoo.json")).unwrap();
    let translate = |text: &Text| Text::new(&spanish[&**text]).unwrap();
    let knowledge = NamedTree::from_file(ZOO).unwrap().knowledge;
    let (english, spanish) =
        (Guesser::new(&knowledge), Guesser::new(&knowledge.clone().translated(&translate)));
    for (animal, from) in knowledge.names().step_by(20).zip(0..) {
        let seed = Riddle::seed_for(&english, animal, from).unwrap();
        let mut riddle = Riddle::new(&english, seed).unwrap().played_by_the_owl(&english);
        let tries = riddle.write_tries(&english).unwrap();
        let there = Riddle::new(&spanish, seed).unwrap().replay(&spanish, &tries).unwrap();
        assert_eq!(riddle.animal, *animal);
        riddle.texts_mut().for_each(|text| *text = translate(text));
        assert_eq!(there, riddle);
    }
}

#[test]
fn turns_go_to_and_fro_and_an_old_link_takes_nothing_back() {
    let [mut ann, mut bo] =
        [7, 8].map(|number| ContestSave::new(Contest { number, ..Contest::default() }));
    let mut links = Vec::new();
    for square in [0, 3, 1, 4, 2] {
        ann.game.series.mark(square).unwrap();
        links.push(ann.write_turn());
        bo.take_turn(ContestSave::read_turn(&links[links.len() - 1]).unwrap());
        std::mem::swap(&mut ann, &mut bo);
    }
    ann.take_turn(ContestSave::read_turn(&links[1]).unwrap());
    for save in [&ann, &bo] {
        assert_eq!((save.game.tally(), save.shelf.len()), ([1, 0, 0], 0));
    }
    assert_eq!(
        ContestSave::read_turn(&links[0][1..]).err().unwrap(),
        "it has changed since it was made"
    );
}

#[test]
fn a_game_first_played_from_a_link_joins_the_day_that_deals_it() {
    let (mut kept, first) = (Plays::default(), a_days_plays().remove(0));
    kept.add(None, first.clone());
    kept.add(Some(NEW_SETS), Play { time_ms: 1, ..first.clone() });
    assert_eq!(kept.of_day(NEW_SETS), [first]);
}
