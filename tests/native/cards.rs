use parlour::games::cards::{Card, Deck, DeckError, Stack, Suit};

fn stack(codes: &str) -> Stack {
    codes.split_whitespace().map(|code| code.parse::<Card>().unwrap()).collect()
}

#[test]
fn a_new_deck_runs_clubs_to_spades_and_ace_to_king() {
    let deck = Deck::full();
    let codes = [0, 12, 13, 26, 51].map(|position| deck.cards()[position].code());
    assert_eq!(codes, ["AC", "KC", "AD", "AH", "KS"]);
    assert_eq!(deck.into_stack().top().unwrap().code(), "AC");
}

#[test]
fn the_five_questions() {
    let answers = |stack: &Stack, range: std::ops::Range<usize>| {
        let run = stack.range(range);
        let colours = [run.has_alternating_colours(), run.has_same_colour()];
        (colours, [run.has_same_rank(), run.is_ascending(), run.is_descending()])
    };
    let cards = stack("KS 9H 2C 2S 5S");
    assert_eq!(answers(&cards, 0..3), ([true, false], [false, true, false]));
    assert_eq!(answers(&cards, 2..4), ([false, true], [true, false, false]));
    assert_eq!(answers(&cards, 3..99), ([false, true], [false, false, true]));
    assert_eq!(answers(&cards, 0..5), ([false; 2], [false; 3]));
    assert_eq!(answers(&cards, 1..2), ([true; 2], [true; 3]));
    assert_eq!(answers(&cards, 7..9), ([true; 2], [true; 3]));
}

#[test]
fn selected_cards_lift_off_in_order() {
    let mut cards = stack("KS 9H 2C");
    assert_eq!((cards.rank().unwrap().number(), cards.suit()), (2, Some(Suit::Clubs)));
    cards.select_top(9);
    cards.select_top(2);
    assert_eq!(cards.lift_selected(), stack("9H 2C"));
    assert_eq!(cards.lift_selected(), Stack::default());
    assert_eq!(cards, stack("KS"));
}

#[test]
fn a_wrong_deck_is_named_by_its_cause() {
    let cause = |text: &str| text.parse::<Deck>().unwrap_err();
    assert_eq!(cause("ac, 10h"), DeckError::Short(2));
    assert_eq!(cause("AC 2C ac").to_string(), "the card AC appears twice");
    assert!(cause("AC é").to_string().starts_with("unknown card \"é\""));
}
