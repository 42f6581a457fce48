use parlour::{
    collection::GAMES,
    midend::{Attempt, Day, Outcome, Progress, Save, Stored, dailies_of},
    saves::{
        diary::{Diary, Now, Streak},
        mend::{Mend, MendSave},
        solitaire::{Deal, KLONDIKE, SolitaireSave},
    },
};

fn win(diary: &mut Diary, game: &str, id: u32, score: u32) {
    diary.note(game, Attempt { id, progress: Progress::Over(Outcome::Won(score)), score });
}

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

fn at(text: &str, zone: i8) -> Now {
    Now { day: day(text), zone }
}

fn play(diary: &mut Diary, dealt: &str, now: Now) {
    diary.begin(day(dealt), "hunt", day(dealt).number(), None, now);
    win(diary, "hunt", day(dealt).number(), 61_000);
}

#[test]
fn the_calendar() {
    let months = (0..1200).filter_map(|months| Day::FIRST.months_on(months));
    let days: Vec<Day> = months.flat_map(Day::days_of_month).collect();
    assert_eq!(days.len(), 36_525);
    assert!(days.windows(2).all(|pair| pair[0].ordinal() + 1 == pair[1].ordinal()));
    assert_eq!([day("2026-12-25").weekday(), day("2000-02-29").weekday()], [4, 1]);
    assert_eq!((day("2027-01-05").name(), Day::FIRST.months_on(-1)), ("5 January".into(), None));
    for wrong in
        ["2100-02-29", "2026-13-01", "2026-1-205", "20261225", "1999-12-31", "+2026-12-25", "é"]
    {
        assert_eq!(Day::parse(wrong), None, "{wrong}");
    }
    assert!(
        at("2026-12-25", 0).day_in("2026-12-27").is_ok()
            && at("2026-12-25", 0).day_in("2026-12-28").is_err()
    );
}

#[test]
fn only_the_first_attempt_counts() {
    let (mut diary, now) = (Diary::default(), at("2026-12-25", 0));
    play(&mut diary, "2026-12-25", now);
    assert!(!diary.begin(now.day, "hunt", 20_261_225, None, now));
    win(&mut diary, "hunt", 20_261_225, 1_000);
    diary.begin(now.day, "klondike", 7, None, now);
    for progress in [Progress::Untouched, Progress::UnderWay, Progress::Untouched] {
        diary.note("klondike", Attempt { id: 7, progress, score: 0 });
    }
    win(&mut diary, "klondike", 7, 90);
    win(&mut diary, "mend", 7, 0);
    assert_eq!(
        diary.share(&dailies_of(GAMES), now.day, now),
        "Parlour, 25 December: 5 of 15 stars\n··· You guess\n★★★ Hunt\n★★☆ Klondike\n··· Mend\n··· Puzzle"
    );
}

#[test]
fn a_game_belongs_to_the_day_that_dealt_it_and_a_past_day_mends_no_streak() {
    let mut diary = Diary::default();
    diary.begin(day("2026-12-31"), "mend", 1, None, at("2026-12-31", 0));
    assert_eq!(diary.streak(at("2027-01-01", 0)).days, 0);
    win(&mut diary, "mend", 1, 0);
    assert_eq!([diary.stars_on(day("2026-12-31")), diary.stars_on(day("2027-01-01"))], [3, 0]);
    play(&mut diary, "2027-01-01", at("2027-01-01", 0));
    assert_eq!(
        ["2027-01-01", "2027-01-02", "2027-01-03"].map(|it| diary.streak(at(it, 0)).days),
        [2, 2, 0]
    );
    play(&mut diary, "2027-01-02", at("2027-01-03", 0));
    play(&mut diary, "2027-01-03", at("2027-01-03", 0));
    assert_eq!(
        (diary.streak(at("2027-01-03", 0)).days, diary.longest_streak(), diary.finished()),
        (1, 2, 4)
    );
}

#[test]
fn a_change_of_time_zone_or_a_wrong_clock_breaks_nothing() {
    let mut diary = Diary::default();
    play(&mut diary, "2027-03-01", at("2027-03-01", -8));
    // A flight from Los Angeles to Sydney skips the 2nd.
    assert_eq!(
        [at("2027-03-03", 11), at("2027-03-03", -7)].map(|now| diary.streak(now).days),
        [1, 0]
    );
    play(&mut diary, "2027-03-03", at("2027-03-03", 11));
    assert_eq!(diary.streak(at("2027-03-02", -8)).days, 2);
    play(&mut diary, "2031-01-01", at("2031-01-01", 11));
    play(&mut diary, "2027-03-04", at("2027-03-04", 11));
    assert_eq!(diary.streak(at("2027-03-04", 11)).days, 3);
}

#[test]
fn two_tabs_keep_each_others_results() {
    let (mut ours, mut theirs, now) = (Diary::default(), Diary::default(), at("2027-01-02", 0));
    ours.begin(now.day, "hunt", now.day.number(), None, now);
    play(&mut ours, "2027-01-01", at("2027-01-01", 0));
    play(&mut theirs, "2027-01-02", now);
    assert!(ours.absorb(theirs));
    assert_eq!(Diary::read(&ours.write()).unwrap().streak(now).days, 2);
}

#[test]
fn the_records_gather_every_game() {
    let saves = parlour::midend::vault::Backup::read(crate::formats::BACKUP_V2).unwrap().0;
    let text = |key: &str| saves.iter().find(|it| it.0 == key).map(|it| it.1.clone());
    let records = |stored| GAMES.iter().flat_map(|game| (game.records)(stored)).collect::<Vec<_>>();
    let page = format!("{:?}", records(Stored(&text)));
    assert_eq!(
        Stored(&text).read::<Diary>(Diary::KEY).unwrap().streak(at("2026-12-26", 0)).days,
        1
    );
    for line in [
        r#"("Puzzle: Win in 2", "won 1 of 2")"#,
        r#"("You guess: fewest tries", "9")"#,
        "2 mended, 1 with",
    ] {
        assert!(page.contains(line), "{line} in {page}");
    }
    assert!(records(Stored(&|_| None)).is_empty());
}

#[test]
fn a_friends_mend_touches_neither_the_day_nor_the_players_own_carpet() {
    let (mut diary, now) = (Diary::default(), at("2026-12-28", 0));
    let grade = parlour::present::today::mend_grade(now.day);
    let fresh = || Mend::new(parlour::games::carpet::mend::Recipe::plain(grade, now.day.number()));
    let stitch = |save: &mut MendSave| {
        let mending = save.game.history.now();
        let square = mending.squares().iter().position(Option::is_none).unwrap();
        let colour = Some(mending.puzzle.solution[square]);
        save.stitch(&[parlour::games::carpet::mend::Stitch { square, colour }]).unwrap();
    };
    let finish = |save: &mut MendSave| {
        while !save.game.history.now().is_mended() {
            stitch(save);
        }
    };
    let (mut ours, mut friends) = (MendSave::new(fresh()), MendSave::new(fresh()));
    diary.begin(now.day, "mend", now.day.number(), None, now);
    stitch(&mut ours);
    assert!(diary.note("mend", ours.game.attempt().unwrap()));
    finish(&mut friends);

    ours.open(Mend::read_link(&friends.game.write_link(true)).unwrap());
    let mut ours = MendSave::read(&ours.write()).unwrap();
    assert!(!diary.note("mend", ours.game.attempt().unwrap()));
    ours.open(fresh());
    assert_eq!(ours.game.history.cursor(), 1);
    finish(&mut ours);
    diary.note("mend", ours.game.attempt().unwrap());
    assert_eq!(diary.result(now.day, "mend"), Some(Outcome::Won(0)));
}

#[test]
fn a_friends_klondike_does_not_mark_the_players_own_as_helped() {
    let game = |link: &str| KLONDIKE.read_link(link).unwrap();
    let mut save = SolitaireSave::new(Deal::new(&KLONDIKE, game("40")));
    let deal =
        parlour::games::history::Entry { mv: parlour::games::solitaire::Move::Deal, joined: false };
    save.play(deal).unwrap();
    save.open(game("40/draw-1/ddd"));
    let mut save = SolitaireSave::read(&save.write()).unwrap();
    assert_eq!(save.game.attempt(&save.game.play, false).progress, Progress::Borrowed);
    save.open_own(game("40"));
    assert_eq!((save.game.moves().len(), save.game.took_help), (1, false));
    assert_eq!(save.game.attempt(&save.game.play, false).progress, Progress::UnderWay);
}

/// A game of the day with a par of 100, and what became of it.
fn finish(diary: &mut Diary, now: Now, game: &str, score: u32, steps: &[Progress]) {
    diary.begin(now.day, game, now.day.number(), Some(100), now);
    for &progress in steps {
        diary.note(game, Attempt { id: now.day.number(), progress, score });
    }
}

#[test]
fn stars_go_by_par_and_help_and_going_back_cost_one_each() {
    use {Outcome::*, Progress::*};
    for (score, steps, stars) in [
        (100, &[Over(Won(100))][..], Some(3)),
        (101, &[Over(Won(101))], Some(2)),
        (150, &[Over(Won(150))], Some(2)),
        (151, &[Over(Won(151))], Some(1)),
        (90, &[Over(Helped)], Some(2)),
        (120, &[Over(Helped)], Some(1)),
        (90, &[Setback, UnderWay, Setback, Over(Won(90))], Some(2)),
        (90, &[Setback, Over(Helped)], Some(1)),
        (500, &[Setback, Over(Helped)], Some(1)),
        (5, &[Over(Missed), Over(Won(5))], Some(0)),
        (5, &[Setback], None),
    ] {
        let (mut diary, now) = (Diary::default(), at("2027-01-04", 0));
        finish(&mut diary, now, "hunt", score, steps);
        assert_eq!(Diary::read(&diary.write()).unwrap().stars(now.day, "hunt"), stars, "{steps:?}");
    }
}

#[test]
fn a_fortnight_on_a_phone_and_a_tablet() {
    let (mut phone, mut tablet) = (Diary::default(), Diary::default());
    let on = |date: u32, zone| at(&format!("2027-01-{date:02}"), zone);
    let won = [Progress::Over(Outcome::Won(100))];
    let streak = |days, grace| Streak { days, grace };
    // Giving up kept the streak until the new sets began, and no longer does.
    finish(&mut phone, at("2026-12-31", 0), "riddle", 0, &[Progress::Over(Outcome::Missed)]);
    finish(&mut phone, on(1, 0), "riddle", 0, &[Progress::Over(Outcome::Missed)]);
    assert_eq!([on(1, 0), on(2, 0)].map(|now| phone.streak(now)), [streak(1, 0), streak(0, 0)]);
    // A game is begun on the 1st, and won after midnight.
    finish(&mut phone, on(1, 0), "hunt", 0, &[Progress::UnderWay]);
    win(&mut phone, "hunt", on(1, 0).day.number(), 120);
    assert_eq!((phone.streak(on(2, 0)), phone.stars_on(on(1, 0).day)), (streak(2, 0), 2));
    (2..=6).for_each(|date| finish(&mut phone, on(date, -8), "hunt", 100, &won));
    assert_eq!(phone.streak(on(6, -8)), streak(7, 1));
    // A flight east skips the 7th, at no cost. The 9th is missed, and takes the day of grace.
    finish(&mut phone, on(8, 11), "hunt", 100, &won);
    assert_eq!(
        [9, 10, 11].map(|date| phone.streak(on(date, 11))),
        [streak(8, 1), streak(8, 0), streak(0, 0)]
    );
    finish(&mut phone, on(10, 11), "hunt", 100, &won);
    // The next days are played on the tablet, which knows nothing of the others.
    finish(&mut tablet, on(10, 11), "hunt", 400, &[Progress::Over(Outcome::Helped)]);
    (11..=13).for_each(|date| finish(&mut tablet, on(date, 11), "mend", 100, &won));
    finish(&mut phone, on(14, 11), "hunt", 100, &won);
    assert_eq!([&phone, &tablet].map(|it| it.streak(on(14, 11)).days), [1, 4]);

    let mut joined = phone.clone();
    joined.absorb(tablet.clone());
    tablet.absorb(phone);
    for diary in [&joined, &tablet] {
        let stars: Vec<_> = (1..=14).map(|date| diary.stars_on(on(date, 11).day)).collect();
        assert_eq!(stars, [2, 3, 3, 3, 3, 3, 0, 3, 0, 3, 3, 3, 3, 3]);
        assert_eq!(diary.streak(on(14, 11)), streak(13, 0));
    }
}

#[test]
fn grace_stops_at_two_days_and_revives_no_old_streak() {
    let mut diary = Diary::default();
    let days = |month| day(month).days_of_month();
    let mut keep = |day: Day| {
        finish(&mut diary, Now { day, zone: 0 }, "hunt", 1, &[Progress::Over(Outcome::Won(1))])
    };
    days("2026-12-01").take(29).chain(days("2027-01-01").take(28)).for_each(&mut keep);
    let streaks = ["2027-01-28", "2027-01-31", "2027-02-01"].map(|date| diary.streak(at(date, 0)));
    assert_eq!(streaks.map(|it| (it.days, it.grace)), [(28, 2), (28, 0), (0, 0)]);
    assert_eq!(diary.longest_streak(), 29);
    assert_eq!(diary.streak(at("2026-12-20", 0)).grace, 0, "none is shown that would not count");
}
