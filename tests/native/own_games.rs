//! Solitaires with rules of the player's own.

use parlour::{
    games::{
        history::Entry,
        solitaire::{
            Game, Solitaire, Variation,
            described::{Choices, Rule},
        },
    },
    midend::{Save, challenge::tidy_name},
    present::solitaire::described::{odds, picture, rules},
    saves::solitaire::{DESCRIBED, Deal, Family, OwnGame, OwnGames, SolitaireSave},
    searches::described::Tally,
};
use rand::RngExt;

use crate::{
    described::assert_can_be_made,
    support::{assert_whole_deck, legal_moves, pick, rng},
};

fn way(game: &str, changes: &str) -> Result<&'static dyn Variation, String> {
    Family::with_id(game).unwrap().way(changes)
}

fn heights(game: &str, changes: &str) -> Vec<usize> {
    let game = Solitaire::deal(way(game, changes).unwrap(), 1);
    let columns = game.variation().description().unwrap().piles().tableau;
    columns.map(|pile| game.table().pile(pile).len()).collect()
}

#[test]
fn one_set_of_rules_has_one_id_however_it_is_written() {
    for (game, changes, id) in [
        (
            "freecell",
            "cells=2,columns=7,build=suit,spaces=kings",
            "columns=7,cells=2,build=suit,spaces=kings",
        ),
        ("freecell", " Cells = 2 ,,BUILD=Alternate", "cells=2"),
        ("freecell", "cells=4", "standard"),
        ("klondike", "draw=3", "draw-3"),
        ("klondike", "spaces=any,passes=3", "draw=1,passes=3,spaces=any"),
        ("klondike", "draw=2,passes=2", "draw=2,passes=2"),
        ("spider", "suits=4,columns=10", "suits=4"),
        ("pyramid", "passes=unlimited", "passes=unlimited"),
    ] {
        assert_eq!(way(game, changes).unwrap().way().id, id);
    }
}

#[test]
fn other_columns_are_dealt_in_the_games_own_pattern() {
    assert_eq!(heights("freecell", "columns=7"), [8, 8, 8, 7, 7, 7, 7]);
    assert_eq!(heights("klondike", "columns=5"), [1, 2, 3, 4, 5]);
    assert_eq!(heights("golf", "columns=9"), [5; 9]);
    assert_eq!(heights("spider", "columns=8"), [8; 8]);
    assert_eq!(heights("seahaven", "cells=1"), [6, 5, 5, 5, 5, 5, 5, 5, 5, 5]);
    assert_eq!(heights("black-hole", "columns=13").iter().sum::<usize>(), 51);
}

#[test]
fn rules_that_cannot_be_dealt_are_refused_with_the_cause() {
    for (game, changes, cause) in [
        ("klondike", "columns=10", "so many columns need 55 cards, and there are only 52"),
        ("golf", "columns=11", "so many columns need 56 cards, and there are only 52"),
        ("freecell", "build=up", "“build” must be one of: alternate, suit, any"),
        ("freecell", "cells=-1", "“cells” must be one of: 0, 1, 2, 3, 4, 5, 6, 7, 8"),
        ("freecell", "cells=1,cells=2", "“cells” is given twice"),
        ("pyramid", "cells=1", "Pyramid has no rule “cells” to change, only: passes"),
        ("freecell", "hard", "there is no such way of playing"),
        ("narcotic", "cells=1", "there is no such way of playing"),
    ] {
        assert_eq!(way(game, changes).unwrap_err(), cause);
    }
}

#[test]
fn any_rules_can_be_played_on_any_screen_saved_and_sent() {
    let mut made = 0;
    for (family, seed) in DESCRIBED.iter().cycle().zip(0..120) {
        let (usual, rng) = (family.usual().unwrap(), &mut rng(seed));
        let choose = |rule: Rule| match rule.values(usual).len() {
            0 => rule.choice_in(usual),
            values => rng.random_range(0..values),
        };
        let Ok(way) = Choices(Rule::ALL.map(choose)).way(usual, family.ways) else { continue };
        let game = way.description().unwrap();
        assert!(!rules(game).is_empty() && !picture(game).contains("NaN"));
        let mut save = SolitaireSave::new(Deal::new(family, Game::new(way, seed)));
        for turn in 0..30 {
            let now = save.game.play.history.now().clone();
            assert_whole_deck(&now);
            let moves = legal_moves(&now);
            moves.iter().for_each(|&mv| assert_can_be_made(&now, mv, turn));
            if !moves.is_empty() {
                save.play(Entry { mv: pick(rng, &moves), joined: false }).unwrap();
            }
        }
        let link = family.write_link(&save.game.play, save.game.moves());
        let loaded = SolitaireSave::read(&save.write()).unwrap();
        assert_eq!(loaded.game.play.history.now(), save.game.play.history.now());
        assert_eq!(family.read_link(&link).unwrap().history.now(), save.game.play.history.now());
        made += usize::from(game.is_own);
    }
    assert!(made > 80, "{made}");
}

#[test]
fn a_game_of_ones_own_has_its_own_record_and_waits_on_the_shelf() {
    let (family, own) =
        (Family::with_id("freecell").unwrap(), way("freecell", "columns=7,cells=1").unwrap());
    let mut save = SolitaireSave::new(Deal::new(family, Game::new(own, 5)));
    save.play(Entry { mv: legal_moves(save.game.play.history.now())[0], joined: false }).unwrap();
    save.open(Game::new(family.ways[0], 9));
    assert_eq!(save.record_lines(), [("FreeCell: 7 columns, 1 cell".into(), "won 0 of 1".into())]);
    let under_way = [own.way().id, "standard", "cells=3"].map(|way| save.deal_under_way(way));
    assert_eq!(under_way, [Some(5), Some(9), None]);
}

#[test]
fn one_set_of_rules_has_one_name_and_the_list_has_a_limit() {
    let own = |name: &str, way: String| OwnGame { name: name.into(), game: "freecell".into(), way };
    let mut games = OwnGames::default();
    (0..OwnGames::MOST).for_each(|n| games.keep(own("Old", format!("cells={n}"))).unwrap());
    assert!(games.keep(own("Another", "columns=7".into())).is_err());
    games.keep(own("New", "cells=2".into())).unwrap();
    assert_eq!(
        (games.0.len(), games.name_of("freecell", "cells=2")),
        (OwnGames::MOST, Some("New"))
    );
    assert_eq!(games.0.iter().filter_map(OwnGame::rules).count(), 9);
    assert_eq!(tidy_name("  Two\n cells\u{7}").unwrap(), "Two cells");
    assert!(tidy_name(&"é".repeat(25)).is_err());
}

#[test]
fn the_odds_say_their_doubt_and_keep_the_undecided_apart() {
    let said = |won, undecided| odds(Tally { deals: 100, won, undecided, example: None });
    assert_eq!(
        said(60, 7),
        (
            "About 6 in 10 can be won".into(),
            "Likely 50 to 70%, from 100 deals. 7 were undecided.".into()
        )
    );
    let headlines = [0, 3, 97].map(|won| said(won, 0).0);
    assert_eq!(
        headlines,
        ["No win found yet", "Fewer than 1 in 10 can be won", "Nearly all can be won"]
    );
}
