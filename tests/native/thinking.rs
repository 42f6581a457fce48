use parlour::{
    games::{
        history::State,
        tictactoe::{Board, Level, Size},
    },
    midend::{
        from_json,
        thinking::{Search, Thinker, asking, cancelling, split_ticket},
    },
    saves::solitaire::{Deal, NARCOTIC},
    searches::{
        Outlook, SEARCHES,
        narcotic::{BestWin, Prospect, WinnableDeal},
        tictactoe::Reply,
    },
};

fn deal(link: &str) -> Deal {
    Deal::new(&NARCOTIC, NARCOTIC.read_link(link).unwrap())
}

fn replies(thinker: &mut Thinker) -> Vec<String> {
    std::iter::from_fn(|| thinker.is_busy().then(|| thinker.step())).flatten().collect()
}

#[test]
fn searches_take_turns_and_each_answers_as_it_would_alone() {
    let (mut thinker, board) = (Thinker::new(SEARCHES), Board::new(Size::Three));
    let deal = deal("1/standard/d");
    thinker.receive(&asking(1, &BestWin::after(&deal, &[])));
    thinker.receive(&asking(2, &Reply::new(Level::Classic, board, 0)));
    let replies = replies(&mut thinker);
    assert_eq!(replies[0], "2 4");
    let prospect: Prospect = from_json(split_ticket(&replies[1]).unwrap().1).unwrap();
    assert_eq!(Some(&prospect), BestWin::after(&deal, &[]).finish().as_ref());

    let mut game = deal.play.history.now().clone();
    prospect.outlook.moves().iter().for_each(|mv| game.play(mv).unwrap());
    assert!(game.is_won() && prospect.pass() == Some(22) && prospect.is_shortest);
}

#[test]
fn a_cancelled_search_says_no_more_and_a_senseless_one_says_nothing() {
    let mut thinker = Thinker::new(SEARCHES);
    thinker.receive(&asking(1, &BestWin::from_the_start(&deal("1"))));
    assert_eq!(thinker.step(), None);
    thinker.receive(&cancelling(1));
    thinker.receive("2 chess {}");
    assert_eq!(replies(&mut thinker), ["2 "]);
}

#[test]
fn a_deal_that_cannot_be_won_is_passed_over() {
    let outlook = |number| {
        BestWin::from_the_start(&deal(&format!("{number}/standard-4")))
            .finish()
            .map(|it| it.outlook)
    };
    let lost = (0..500).find(|&number| outlook(number) == Some(Outlook::CannotBeWon)).unwrap();
    let offered =
        WinnableDeal { way: "standard-4".into(), from: lost, grade: None }.finish().unwrap();
    assert!(offered > lost && matches!(outlook(offered), Some(Outlook::Won(..))));
}
