use std::collections::HashSet;

use parlour::games::{
    history::State,
    solitaire::{
        DECK, Grip, Move, Solitaire,
        klondike::{COLUMNS, FOUNDATIONS, Klondike, WASTE},
    },
};

use crate::support::{assert_whole_deck, legal_moves, pick, rng};

fn assert_legal(game: &Solitaire) {
    assert_whole_deck(game);
    for column in COLUMNS.map(|pile| game.table().pile(pile)) {
        let hidden = column.len() - column.face_up_count();
        assert!(column.top().is_none_or(|top| top.is_face_up()));
        assert!(column.cards()[..hidden].iter().all(|card| !card.is_face_up()));
        for pair in column.cards()[hidden..].windows(2) {
            assert_eq!(pair[0].rank().number(), pair[1].rank().number() + 1);
            assert_ne!(pair[0].suit().is_red(), pair[1].suit().is_red());
        }
    }
    for foundation in FOUNDATIONS.map(|pile| game.table().pile(pile)) {
        for (card, number) in foundation.cards().iter().zip(1..) {
            assert_eq!((card.rank().number(), Some(card.suit())), (number, foundation.suit()));
        }
    }
}

#[test]
fn the_deal_and_the_redeal() {
    let mut game = Solitaire::deal(&Klondike::DrawThree, 1);
    let start = game.table().clone();
    let columns: Vec<_> =
        COLUMNS.map(|p| (start.pile(p).len(), start.pile(p).face_up_count())).collect();
    assert_eq!(columns, (1..=7).map(|cards| (cards, 1)).collect::<Vec<_>>());
    for drawn in (3..=24).step_by(3) {
        game.play(&game.tap(Grip::top(DECK)).unwrap()).unwrap();
        assert_eq!(game.table().pile(WASTE).len(), drawn);
    }
    assert_eq!(game.tap(Grip::top(DECK)), Ok(Move::Gather));
    game.play(&Move::Gather).unwrap();
    assert_eq!(game.table().piles(), start.piles());
}

#[test]
fn random_play_keeps_52_cards_and_only_legal_columns() {
    let (mut runs, mut given_back, mut gaps_filled) = (0, 0, 0);
    for (&variation, deal) in Klondike::WAYS.iter().cycle().zip(0..60) {
        let (mut game, mut rng) = (Solitaire::deal(variation, deal), rng(deal));
        for _ in 0..400 {
            let mv = pick(&mut rng, &legal_moves(&game));
            if let Move::Shift { grip, to } = mv {
                runs += usize::from(grip.count > 1);
                given_back += usize::from(FOUNDATIONS.contains(&grip.pile) && to >= COLUMNS.start);
                if COLUMNS.contains(&to) && game.table().pile(to).is_empty() {
                    let base = game.table().pile(grip.pile).base_of_top(grip.count).unwrap();
                    assert_eq!(base.rank().number(), 13);
                    gaps_filled += 1;
                }
            }
            game.play(&mv).unwrap();
            assert_legal(&game);
        }
    }
    assert!(runs > 0 && given_back > 0 && gaps_filled > 0);
}

#[test]
fn hints_never_go_round_and_a_finish_once_begun_wins() {
    let (mut won, mut stuck) = (0, 0);
    for (&variation, deal) in Klondike::WAYS.iter().cycle().zip(0..400) {
        let mut game = Solitaire::deal(variation, deal);
        let klondike: Klondike = game.rules().unwrap();
        let mut seen = HashSet::new();
        while klondike.finishing_move(game.table()).is_none() {
            let Some(mv) = klondike.hint(game.table()) else { break };
            game.play(&mv).unwrap();
            assert!(seen.insert(game.table().piles().to_vec()) || mv == Move::Deal, "deal {deal}");
            assert!(game.table().pass() < 60, "deal {deal}");
        }
        let finishing = klondike.finishing_move(game.table()).is_some();
        while let Some(mv) = klondike.finishing_move(game.table()) {
            game.play(&mv).unwrap();
        }
        assert_eq!(game.is_won(), finishing);
        assert_legal(&game);
        *(if finishing { &mut won } else { &mut stuck }) += 1;
    }
    assert!(won > 50 && stuck > 50, "{won} won, {stuck} stuck");
}
