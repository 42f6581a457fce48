//! Rounds, lessons and what the owl says.

use parlour::{
    games::{
        animals::{
            Answer, Edit, MAX_ANIMALS, Messages,
            owl::{
                Awaited, Correction, Dispute, End, Fact, Guesser, Input, Knowledge, Owl, Reply,
                Talk, guesses_in,
            },
        },
        history::State,
    },
    midend::Save,
    present::animals::{disagreement, pictured, speech, tidy_question},
    saves::animals::NamedTree,
};

use crate::support::{chain, shape, text};

#[derive(Default)]
pub struct Game {
    pub known: Knowledge,
    talk: Talk,
    is_classic: bool,
}

impl Game {
    fn with_owl<T>(&mut self, act: impl FnOnce(Owl, &mut Talk) -> T) -> T {
        let guesser = (!self.is_classic).then(|| Guesser::new(&self.known));
        act(Owl { knowledge: &self.known, guesser: guesser.as_ref(), at: None }, &mut self.talk)
    }

    fn send(&mut self, input: Input) {
        let corrections = self.with_owl(|owl, talk| owl.take(talk, input));
        let mut lasting = self.with_owl(|owl, talk| owl.disputes(talk));
        lasting.retain(|dispute| dispute.outlasts(&corrections));
        corrections.iter().for_each(|mend| self.known.play(mend).unwrap());
        let disputes = self.with_owl(|owl, talk| owl.disputes(talk));
        assert!(lasting.iter().all(|dispute| disputes.contains(dispute)));
    }

    /// Says each word in turn, and gives the owl's last line.
    pub fn say(&mut self, words: &str) -> String {
        for word in words.split_terminator(',') {
            match word {
                "again" => self.talk = Talk::default(),
                "y" => self.send(Input::Reply(Reply::Yes)),
                "n" => self.send(Input::Reply(Reply::No)),
                "?" => self.send(Input::Reply(Reply::Unsure)),
                "ok" => self.send(Input::Confirm),
                "back" => self.send(Input::Back),
                "skip" => self.send(Input::Skip),
                _ if word.ends_with('?') => self.send(Input::Question(text(word))),
                _ => self.send(Input::Name(text(word))),
            }
        }
        let knows_any = self.known.animal_count() > 0;
        self.with_owl(|owl, talk| {
            speech(&owl.step(talk), owl.turns(talk), knows_any, &Messages::default()).line
        })
    }

    pub fn fact(&self, animal: &str, question: &str) -> Fact {
        let facts = self.known.facts_of(&text(animal));
        facts.iter().find(|it| &*it.0 == question).map_or(Fact::UNKNOWN, |it| it.1)
    }
}

/// Taught in the classic game, and then played in the forgiving one.
pub fn pets() -> Game {
    let mut game = Game { is_classic: true, ..Game::default() };
    game.say("bat,Can it fly?,y,ok,again,y,n,hen,Does it lay eggs?,y,ok,again");
    game.say("n,dog,Does it bark?,y,ok,again,n,n,cat,Does it purr?,y,ok,again");
    assert_eq!(
        shape(game.known.tree()),
        "Can it fly?(Does it lay eggs?(hen, bat), Does it bark?(dog, Does it purr?(cat, -)))"
    );
    Game { is_classic: false, ..game }
}

#[test]
fn a_small_tree_is_followed_and_then_the_likeliest_slip_is_tried() {
    let mut game = pets();
    let lines = ["", "y", "y", "n"].map(|word| game.say(word));
    assert_eq!(lines, ["Can it fly?", "Does it lay eggs?", "Is it a hen?", "Is it a bat?"]);
    assert_eq!(game.say("y"), "You said that a bat lays eggs. I thought not.");
    game.send(Input::Settle(Fact::NO));
    assert_eq!(
        (game.say(""), game.fact("bat", "Does it lay eggs?")),
        ("I guessed it!".into(), Fact::NO)
    );
}

#[test]
fn the_classic_game_guesses_once_and_drops_answers_to_questions_that_have_changed() {
    let mut game = Game { is_classic: true, ..pets() };
    assert_eq!(game.say("y,y,n"), "What animal is it?");
    let (eggs, _) = game.known.tree().walk().nth(1).unwrap();
    game.known.play(&Correction::Edit(Edit::Reword(eggs, text("Does it cluck?")))).unwrap();
    assert_eq!([game.say(""), game.say("n")], ["Does it cluck?", "Is it a bat?"]);
}

#[test]
fn it_gives_up_after_three_guesses_and_a_known_name_makes_no_twin() {
    let mut game = pets();
    while game.say("n") != "What animal is it?" {}
    assert_eq!(guesses_in(&game.talk.turns), 3);
    game.say("hen");
    assert_eq!((&game.talk.end, game.known.animal_count()), (&Some(End::Missed(text("hen"))), 4));
    let Awaited::Dispute(_, dispute) = game.with_owl(|owl, talk| owl.step(talk)) else {
        panic!("no dispute")
    };
    assert_eq!(&*dispute.question, "Can it fly?");
    game.send(Input::Settle(Fact::NO));
    assert_eq!(game.fact("hen", "Can it fly?"), Fact::NO);
    crate::owl_mending::assert_tree_agrees_with_facts(&game.known);
}

#[test]
fn a_round_that_is_won_teaches_what_was_not_known() {
    let mut game = pets();
    game.say("?");
    while game.say("") != "Is it a dog?" {
        let barks = game.say("") == "Does it bark?";
        game.say(if barks { "y" } else { "n" });
    }
    game.say("y");
    assert_eq!(game.fact("dog", "Does it lay eggs?").answer(), Some(Answer::No));
}

#[test]
fn a_lesson_asks_one_thing_at_a_time_reads_it_back_and_can_be_left() {
    let mut game = Game { is_classic: true, ..pets() };
    assert_eq!(game.say("n,y,n,seal"), "What question tells a seal from a dog?");
    assert_eq!(game.say("Does it have legs?,ok"), "Does it have legs?");
    assert_eq!(game.say("y,back,n"), "Does it have legs?\nNo for a seal.\nYes for a dog.");
    assert_eq!(game.say("back,back,back"), "What animal is it?");
    assert_eq!(
        (game.say("skip"), game.known.animal_count()),
        ("You win. Keep your secret, then!".into(), 4)
    );
}

#[test]
fn a_place_reached_by_not_sure_is_not_taken_for_knowledge() {
    let mut game = pets();
    while !game.say("").starts_with("What") {
        let is_guess = game.say("").starts_with("Is it");
        game.say(if is_guess { "n" } else { "?" });
    }
    game.say("yeti");
    while !game.say("").starts_with("What") {
        game.say("?");
    }
    assert_eq!(game.say("Is it a myth?,y,ok"), "Thank you! Now I know a yeti.");
    assert_eq!(
        [game.fact("yeti", "Can it fly?"), game.fact("yeti", "Is it a myth?")],
        [Fact::UNKNOWN, Fact::YES]
    );
}

#[test]
fn a_chain_of_100_000_is_weighed_and_learned_from_without_writing_its_facts_out() {
    let mut game = Game { known: chain(MAX_ANIMALS).into(), ..Game::default() };
    let before = NamedTree::new("x", game.known.clone()).write().len();
    assert!(game.say("").starts_with("Is it"));
    let (animal, facts) = (text("animal 0"), vec![(text("Is it 5?"), Fact::VARIES)]);
    game.known.play(&Correction::Settle { animal, facts }).unwrap();
    assert!(NamedTree::new("x", game.known.clone()).write().len() < before + 100);
}

#[test]
fn the_owls_words() {
    let english = Messages::default();
    let spanish = Messages::parse(include_str!("../../public/animals.es.properties")).unwrap();
    let tidy = |typed, messages| {
        tidy_question(typed, messages).map(|it| it.to_string()).map_err(|it| it.key())
    };
    for typed in ["does it purr", " Does it purr ??", "does it purr."] {
        assert_eq!(tidy(typed, &english), Ok("Does it purr?".into()));
    }
    assert_eq!(tidy("¿él vuela", &spanish), Ok("¿Él vuela?".into()));
    assert_eq!(
        (tidy("?", &english), tidy("هل يطير؟", &english)),
        (Err("error.blank"), Ok("هل يطير؟".into()))
    );
    assert_eq!(["A Dog", "dogfish"].map(|name| pictured(name, &english)), ["🐕 A Dog", "dogfish"]);

    let said = |question, said| {
        disagreement(&Dispute { animal: text("owl"), question: text(question), said }, &english)
    };
    assert_eq!(
        said("Can it fly?", Answer::No),
        "You said that an owl cannot fly. I thought otherwise."
    );
    assert_eq!(
        said("Is its tail long?", Answer::Yes),
        "For an owl, you answered “Is its tail long?” with Yes. I thought: No."
    );
}
