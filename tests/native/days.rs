use parlour::{
    midend::{Day, Format, Save},
    present::today::{Daily, Outcome},
    saves::{
        diary::{Diary, Now},
        records::records,
    },
};

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

fn at(text: &str, zone: i8) -> Now {
    Now { day: day(text), zone }
}

fn play(diary: &mut Diary, dealt: &str, now: Now) {
    diary.begin(day(dealt), Daily::Hunt, day(dealt).number(), now);
    diary.finish(Daily::Hunt, day(dealt).number(), Outcome::Won(61_000));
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
    assert!(!diary.begin(now.day, Daily::Hunt, 20_261_225, now));
    diary.finish(Daily::Hunt, 20_261_225, Outcome::Won(1_000));
    diary.begin(now.day, Daily::Klondike, 7, now);
    diary.retry(Daily::Klondike, 7);
    diary.finish(Daily::Klondike, 7, Outcome::Won(90));
    diary.finish(Daily::Mend, 7, Outcome::Won(0));
    assert_eq!(
        diary.share(now.day, now),
        "Parlour, 25 December\n⬜ Narcotic\n✅ Klondike · later try\n⬜ Mend\n✅ Hunt · 1:01\n⬜ Owl"
    );
}

#[test]
fn a_game_belongs_to_the_day_that_dealt_it_and_a_past_day_mends_no_streak() {
    let mut diary = Diary::default();
    diary.begin(day("2026-12-31"), Daily::Mend, 1, at("2026-12-31", 0));
    assert_eq!(diary.streak(at("2027-01-01", 0)), 0);
    diary.finish(Daily::Mend, 1, Outcome::Won(0));
    assert_eq!(
        [diary.finished_on(day("2026-12-31")), diary.finished_on(day("2027-01-01"))],
        [1, 0]
    );
    play(&mut diary, "2027-01-01", at("2027-01-01", 0));
    assert_eq!(
        ["2027-01-01", "2027-01-02", "2027-01-03"].map(|it| diary.streak(at(it, 0))),
        [2, 2, 0]
    );
    play(&mut diary, "2027-01-02", at("2027-01-03", 0));
    play(&mut diary, "2027-01-03", at("2027-01-03", 0));
    assert_eq!(
        (diary.streak(at("2027-01-03", 0)), diary.longest_streak(), diary.finished()),
        (1, 2, 4)
    );
}

#[test]
fn a_change_of_time_zone_or_a_wrong_clock_breaks_nothing() {
    let mut diary = Diary::default();
    play(&mut diary, "2027-03-01", at("2027-03-01", -8));
    // A flight from Los Angeles to Sydney skips the 2nd.
    assert_eq!([at("2027-03-03", 11), at("2027-03-03", -7)].map(|now| diary.streak(now)), [1, 0]);
    play(&mut diary, "2027-03-03", at("2027-03-03", 11));
    assert_eq!(diary.streak(at("2027-03-02", -8)), 2);
    play(&mut diary, "2031-01-01", at("2031-01-01", 11));
    play(&mut diary, "2027-03-04", at("2027-03-04", 11));
    assert_eq!(diary.streak(at("2027-03-04", 11)), 3);
}

#[test]
fn two_tabs_keep_each_others_results() {
    let (mut ours, mut theirs, now) = (Diary::default(), Diary::default(), at("2027-01-02", 0));
    ours.begin(now.day, Daily::Hunt, now.day.number(), now);
    play(&mut ours, "2027-01-01", at("2027-01-01", 0));
    play(&mut theirs, "2027-01-02", now);
    assert!(ours.absorb(theirs));
    assert_eq!(Diary::read(&ours.write()).unwrap().streak(now), 2);
}

#[test]
fn the_records_gather_every_game() {
    let saves = parlour::midend::vault::Backup::read(crate::formats::BACKUP_V2).unwrap().0;
    let text = |key: &str| saves.iter().find(|it| it.0 == key).map(|it| it.1.clone());
    let page = format!("{:?}", records(&text, at("2026-12-26", 0)));
    for line in [
        r#"("Streak", "1")"#,
        r#"("Win in 2", "won 1 of 2")"#,
        r#"("Fewest tries", "9")"#,
        "2 mended, 1 with",
    ] {
        assert!(page.contains(line), "{line} in {page}");
    }
    assert!(records(&|_| None, at("2026-12-26", 0)).iter().all(|section| section.2.is_empty()));
}
