use parlour::games::{
    history::{Entry, History},
    solitaire::{Solitaire, klondike::Klondike, narcotic::Narcotic},
    tictactoe::{Board, Size},
};

use crate::support::{legal_moves, pick, rng};

#[test]
fn undo_undoes_and_redo_redoes_at_any_length() {
    for &variation in Narcotic::WAYS.iter().chain(Klondike::WAYS) {
        let mut rng = rng(1);
        let mut history = History::new(Solitaire::deal(variation, 5));
        let mut tables = vec![history.now().table().clone()];
        while tables.len() < 400 && !history.now().is_won() {
            history.play(pick(&mut rng, &legal_moves(history.now()))).unwrap();
            tables.push(history.now().table().clone());
        }
        for table in tables.iter().rev() {
            assert_eq!(history.now().table(), table);
            history.undo();
        }
        for table in &tables {
            assert_eq!(history.now().table(), table);
            history.redo();
        }
        assert!(!history.can_redo());
    }
}

#[test]
fn joined_moves_go_together_and_only_an_accepted_move_forgets_the_future() {
    let mut history = History::new(Board::new(Size::Three));
    for (mv, joined) in [(0, false), (1, true), (2, false), (3, true), (4, true)] {
        history.push(Entry { mv, joined }).unwrap();
    }
    history.undo();
    assert_eq!(history.cursor(), 2);
    assert!(history.play(0).is_err());
    history.redo();
    assert_eq!(history.cursor(), 5);
    history.undo();
    history.play(8).unwrap();
    assert_eq!((history.entries().len(), history.can_redo()), (3, false));
}
