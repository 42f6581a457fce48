//! The frozen samples of each format version. They must open, whole, for ever.

use parlour::{
    games::{carpet::HuntSize, solitaire::solver::Grade},
    midend::{Day, Playable, Save, challenge::Challenge, vault::Backup},
    present::settings::{Back, Cloth, Settings, Speed},
    saves::{
        animals::{NamedTree, RoundSave, Words},
        carpet::CarpetSave,
        diary::Diary,
        hunt::HuntSave,
        mend::MendSave,
        plays::Plays,
        settings::{MendSettings, NarcoticSettings, SolitaireSettings},
        solitaire::{OwnGames, SolitaireSave},
        tictactoe::ContestSave,
        ultimate::UltimateSave,
    },
};

use crate::support::{shape, text};

pub const BACKUP_V1: &str = include_str!("../formats/v1/backup.json");
pub const BACKUP_V2: &str = include_str!("../formats/v2/backup.json");

/// The save under a key, once it has been written in the newest version and read again.
fn open<S: Save>(backup: &str, key: &str) -> S {
    let Backup(entries) = Backup::open(backup, crate::support::kinds()).unwrap();
    let (_, text) = entries.iter().find(|(name, _)| name == key).unwrap();
    S::read(&S::read(text).unwrap().write()).unwrap()
}

#[test]
fn solitaires_of_version_1() {
    let mut narcotic: SolitaireSave = open(BACKUP_V1, "parlour.narcotic");
    let history = &narcotic.game.play.history;
    assert_eq!((history.cursor(), history.now().table().pass(), history.can_redo()), (15, 2, true));
    assert_eq!(narcotic.record("standard-4").won_with_help, 1);
    assert_eq!(["standard", "clarke"].map(|way| narcotic.record(way).played), [1, 1]);
    assert_eq!(narcotic.bring_back(0), Ok(true));
    assert_eq!(
        (narcotic.game.play.variation().way().id, narcotic.game.moves().len()),
        ("clarke", 1)
    );
    let settings: NarcoticSettings = open(BACKUP_V1, "parlour.narcotic.settings");
    assert!(settings.auto_stack && !settings.is_quick);
    let klondike: SolitaireSave = open(BACKUP_V1, "parlour.klondike");
    assert_eq!(klondike.game.play.history.now().table().pile(1).len(), 6);
}

#[test]
fn animals_of_version_1() {
    let export = NamedTree::read(include_str!("../formats/v1/animals.json")).unwrap();
    assert_eq!(shape(export.tree()), "Does it bark?(dog, Does it \"hoot\"?(an owl 🦉, -))");
    assert!(open::<NamedTree>(BACKUP_V1, "parlour.animals.tree.0").knowledge == export.knowledge);
    let round: RoundSave = open(BACKUP_V1, "parlour.animals");
    assert_eq!(round.game.talk(export.tree()).turns.len(), 1);
    assert_eq!(open::<Words>(BACKUP_V1, "parlour.animals.words").language, "en");
}

#[test]
fn animals_of_version_2() {
    let known = NamedTree::read(include_str!("../formats/v2/animals.json")).unwrap().knowledge;
    assert_eq!(shape(known.tree()), "Does it bark?(dog, Can it fly?(owl, cat))");
    assert_eq!(known.lookalikes().collect::<Vec<_>>(), [&text("lynx")]);
    let facts = known.facts_of(&text("dog"));
    let facts: Vec<_> = facts.iter().map(|(question, fact)| (&**question, fact.key())).collect();
    assert_eq!(
        facts,
        [
            ("Does it bark?", "answer.yes"),
            ("Can it fly?", "answer.no"),
            ("Is it brown?", "fact.varies")
        ]
    );
}

#[test]
fn tictactoe_and_carpets_of_version_1() {
    let series = open::<ContestSave>(BACKUP_V1, "parlour.tictactoe").game.series;
    assert_eq!(series.board().to_string().replace([' ', '\n'], ""), "X_________O_____");
    assert_eq!((&*series.seats[0].name, series.take_turns), ("Zoë", true));
    let mut carpet: CarpetSave = open(BACKUP_V1, "parlour.carpet");
    assert_eq!([&carpet.game.0.now().letters(), &carpet.extras.pattern], ["RGBYWR", "GBWR"]);
    carpet.bring_back(0).unwrap();
    assert_eq!(carpet.game.0.now().letters(), "RGBY");
    let hunt = open::<HuntSave>(BACKUP_V1, "parlour.hunt").game;
    assert_eq!((hunt.is_under_way(), hunt.size, hunt.elapsed_ms()), (true, HuntSize::Medium, 105));
    let timed = r#"{"kind":"hunt","version":1,"data":{"size":"small","seed":null,"taps":[],
        "elapsed_ms":0,"best_ms":[0,7000,0]}}"#;
    assert_eq!(HuntSave::read(timed).unwrap().extras.of(HuntSize::Medium), Some(7000));
}

/// While a format is the newest, its sample is written back to the letter.
#[test]
fn every_kind_of_version_2() {
    let backup = Backup::open(BACKUP_V2, crate::support::kinds()).unwrap();
    assert_eq!(backup.write(), BACKUP_V2);
    assert_eq!(backup.0.len(), 15);
    for (key, text) in backup.0.iter().filter(|(key, _)| key != "parlour.mend") {
        assert_eq!(crate::support::kinds().rewrite(key, text).as_ref(), Some(text));
    }
    fn shelf_opens<G: Playable>(key: &str) -> bool {
        let shelf = open::<parlour::midend::GameSave<G>>(BACKUP_V2, key).shelf;
        !shelf.is_empty() && shelf.iter().all(|game| G::load(game).is_ok_and(|it| it.holds_work()))
    }
    assert!(shelf_opens::<parlour::saves::solitaire::Deal>("parlour.narcotic"));
    assert!(shelf_opens::<parlour::saves::carpet::Painting>("parlour.carpet"));
    assert!(shelf_opens::<parlour::games::tictactoe::Contest>("parlour.tictactoe"));
    assert!(shelf_opens::<parlour::games::carpet::TimedHunt>("parlour.hunt"));
}

#[test]
fn described_solitaires_and_their_settings() {
    let backup = include_str!("../formats/v2/solitaires.json");
    let settings: SolitaireSettings = open(backup, SolitaireSettings::KEY);
    let order: Vec<_> = settings.in_order().iter().map(|family| family.id).collect();
    assert_eq!(
        (&order[..4], settings.shows_clock),
        (&["pyramid", "spider", "klondike", "freecell"][..], true)
    );
    let [pyramid, spider, vegas]: [SolitaireSave; 3] =
        ["parlour.pyramid", "parlour.spider", "parlour.klondike"].map(|key| open(backup, key));
    assert!(pyramid.game.play.history.now().is_won() && spider.game.play.history.now().is_won());
    assert_eq!(vegas.vegas_total(), 208);
    let look: Settings = open(backup, Settings::KEY);
    assert_eq!((look.back, look.cloth, look.speed), (Back::Sun, Cloth::Wine, Speed::Fast));
}

#[test]
fn games_of_the_players_own() {
    let backup = include_str!("../formats/v2/own-solitaires.json");
    let (own, save): (OwnGames, SolitaireSave) =
        (open(backup, OwnGames::KEY), open(backup, "parlour.freecell"));
    let game = save.game.play.history.now();
    assert_eq!(own.name_of("freecell", game.variation().way().id), Some("Tight corner"));
    let heights: Vec<_> = game.table().piles()[5..].iter().map(|pile| pile.len()).collect();
    assert_eq!(heights, [1, 0, 7, 8, 8, 7, 7, 7, 7]);
    assert_eq!(open::<SolitaireSettings>(backup, SolitaireSettings::KEY).grade, Some(Grade::Hard));
}

#[test]
fn stars_plays_and_ultimate() {
    let (backup, day) =
        (include_str!("../formats/v2/challenges.json"), Day::parse("2027-01-04").unwrap());
    assert_eq!(open::<Diary>(backup, Diary::KEY).stars_on(day), 2);
    let plays: Plays = open(backup, Plays::KEY);
    let challenge = Challenge::read(plays.challenge_for(&plays.of_day(day)[0]).unwrap()).unwrap();
    assert_eq!(
        (&*plays.name, &*challenge.sender.name, challenge.sender.plays[0].time_ms),
        ("Bo", "Ann", 9_000)
    );
    let save: UltimateSave = open(backup, "parlour.ultimate");
    assert_eq!((save.game.squares(), save.shelf.len()), (vec![36, 4], 1));
    assert_eq!(save.record_lines(), [("Ultimate: Easy".into(), "won 2, drawn 0, lost 1".into())]);
}

#[test]
fn mend_of_both_versions() {
    let first: MendSave = open(BACKUP_V2, "parlour.mend");
    assert!(first.game.history.can_undo() && first.extras.rugs.is_empty());
    assert_eq!((first.game.write_link(true), first.game.hints), ("easy/3/0R.1Y".into(), 1));
    let sample = include_str!("../formats/v2/mend.json").trim_end();
    let mut save = MendSave::read(sample).unwrap();
    assert_eq!(save.write(), sample);
    assert_eq!(save.game.write_link(true), "expert/57/_cR");
    assert_eq!((save.game.marks.len(), save.game.elapsed_ms), (2, Some(61_000)));
    assert_eq!(String::from(save.extras.rugs[0].motif), "1:3:012120201");
    assert_eq!((save.bring_back(0), save.game.write_link(true)), (Ok(true), "torn-hard/7".into()));
    let settings = MendSettings::read(include_str!("../formats/v1/mend-settings.json"));
    assert!(settings.unwrap().shows_fits);
}
