//! "You guess": the wall, a child's own words, and the album.

use std::collections::{HashMap, HashSet};

use parlour::{
    games::animals::{
        Answer, Messages, Text,
        owl::{Fact, Guesser, Ideas, Listener, Phrasebook, Prompt, Riddle, Verdict, WALL},
    },
    midend::Save,
    present::{
        animals::{Mood, pictured},
        riddle::{Setup, pictured_animals, speech},
    },
    saves::{
        animals::{Album, Feat, OpenRiddle, RiddleSave},
        replays,
    },
};

use crate::{
    asker::Asker,
    support::{table, text},
    zoo::zoo,
};

const PHRASES: [&str; 2] =
    [include_str!("../../public/phrases.en.txt"), include_str!("../../public/phrases.es.txt")];

fn in_spanish() -> HashMap<String, String> {
    serde_json::from_str(include_str!("../../words/es.zoo.json")).unwrap()
}

/// In English and in Spanish.
fn guessers() -> [Guesser; 2] {
    let spanish = in_spanish();
    [zoo(), zoo().translated(&|it| text(&spanish[&**it]))].map(|it| Guesser::new(&it))
}

fn about(animal: &str, guesser: &Guesser) -> Riddle {
    Riddle::new(guesser, Riddle::seed_for(guesser, &text(animal), 0).unwrap()).unwrap()
}

#[test]
fn each_animal_of_a_wall_has_a_picture_to_itself_in_both_languages() {
    let spanish = Messages::parse(include_str!("../../public/animals.es.properties")).unwrap();
    let (names, zoo) = (in_spanish(), Guesser::new(&zoo()));
    let mut pictures = HashSet::new();
    for name in pictured_animals() {
        let picture = pictured(name, &Messages::default()).replace(name, "");
        assert_eq!(pictured(&names[name], &spanish).replace(&names[name], ""), picture);
        assert!(zoo.knows(name) && !picture.is_empty() && pictures.insert(picture), "{name}");
    }
    let riddle = Setup { seed: 1, has_wall: true }.riddle(&zoo).unwrap();
    assert_eq!(riddle.tiles(&zoo).len(), WALL);
}

#[test]
fn blind_pressing_wins_under_a_quarter_and_thought_nearly_all() {
    let zoo = Guesser::new(&zoo());
    let wins = [Asker::Bottom, Asker::Random, Asker::Thoughtful].map(|it| it.wins(&zoo, 400));
    assert!(wins[0] < 100 && wins[1] < 100 && wins[2] >= 392, "{wins:?} of 400");
}

#[test]
fn it_varies_costs_no_try_and_a_robin_is_a_bird() {
    let (zoo, messages) = (Guesser::new(&zoo()), Messages::default());
    let mut riddle = about("dog", &zoo);
    riddle.ask(&zoo, Prompt::Ask(text("Is it brown?")));
    assert_eq!((riddle.tries_left(), riddle.standing(&zoo).len()), (20, 310));
    assert_eq!(speech(&riddle, &zoo, &messages).line, "It varies. That one is free!");

    let mut riddle = about("robin", &zoo);
    riddle.ask(&zoo, Prompt::Guess(text("bird")));
    assert_eq!(speech(&riddle, &zoo, &messages).line, "Yes! But which kind?");
    let standing = riddle.standing(&zoo);
    let stands = ["penguin", "bat", "bird"].map(|it| standing.contains(&text(it)));
    assert_eq!((riddle.verdict(), stands), (None, [true, false, false]));
    riddle.ask(&zoo, Prompt::Guess(text("robin")));
    let said = speech(&riddle, &zoo, &messages);
    assert_eq!((said.mood, &*said.line), (Mood::Gloating, "Yes, a robin! You beat me!"));
}

#[test]
fn a_question_of_kind_is_not_paid_for_twice() {
    let zoo = Guesser::new(&zoo());
    let (kind, bird) = (Prompt::Ask(text("Is it a kind of bird?")), Prompt::Guess(text("bird")));
    let answered = ["cat", "robin"].map(|animal| {
        let mut riddle = about(animal, &zoo);
        riddle.ask(&zoo, kind.clone());
        riddle.answered(&zoo, &bird).cloned()
    });
    assert_eq!(answered, [Some(kind), None]);
}

#[test]
fn a_days_seed_in_the_other_form_is_not_the_days_riddle() {
    let zoo = Guesser::new(&zoo());
    for (seed, has_wall) in [(20_261_225, false), (2_027_010_400, true)] {
        let counts = [has_wall, !has_wall].map(|has_wall| {
            OpenRiddle { tree: None, riddle: Setup { seed, has_wall }.riddle(&zoo) }
                .attempt()
                .is_some()
        });
        assert_eq!(counts, [true, false]);
    }
}

#[test]
fn a_wall_from_a_lopsided_tree_can_still_be_won() {
    let columns: String = (0..29).map(|n| format!(",Is it number {n}?")).collect();
    let row = |n| {
        (0..29).fold(format!("\nbeast {n}"), |row, it| row + [",n", ",y"][usize::from(it == n)])
    };
    let sheet = format!("name{columns}{}", (0..30).map(row).collect::<String>());
    let guesser = Guesser::new(&crate::sheet::read(&sheet, &Default::default()).0);
    for seed in 0..20 {
        let played = Riddle::at_any_wall(&guesser, seed).unwrap().played_by_the_owl(&guesser);
        assert!(played.verdict() == Some(Verdict::Found) && played.tries_left() > 0, "{seed}");
    }
}

#[test]
fn no_question_as_children_type_them_gets_a_false_answer() {
    let (guessers, spanish) = (guessers(), in_spanish());
    let listeners = [0, 1].map(|it| Listener::new(&guessers[it], Phrasebook::read(PHRASES[it])));
    let (mut understood, mut false_answers, mut missed) = ([0, 0], Vec::new(), Vec::new());
    for row in table(include_str!("../cases/childrens_questions.tsv")) {
        let language = usize::from(row[0] == "es");
        let (zoo, ideas) = (&guessers[language], listeners[language].hear(row[1]));
        let Some(prompt) = ideas.understood.first() else {
            missed.push((row[1], ideas.related.first().cloned()));
            continue;
        };
        understood[language] += 1;
        for (animals, truth) in row[2..].iter().zip(Answer::BOTH) {
            for animal in animals.split(',').map(str::trim).filter(|it| !it.is_empty()) {
                let name = if language == 0 { animal } else { &spanish[animal] };
                if about(name, zoo).reply(zoo, prompt).answer() == Some(truth.other()) {
                    false_answers.push((row[1], prompt.clone(), animal));
                }
            }
        }
    }
    println!("understood {understood:?}, and not {missed:?}");
    assert_eq!(false_answers, []);
    assert!(understood[0] >= 80 && understood[1] >= 40, "{understood:?}");
}

#[test]
fn what_is_typed_is_a_question_first_and_otherwise_a_name() {
    let [english, spanish] =
        [0, 1].map(|it| Listener::new(&guessers()[it], Phrasebook::read(PHRASES[it])));
    let (ask, guess) = (|it| Prompt::Ask(text(it)), |it| Prompt::Guess(text(it)));
    for (listener, typed, meant) in [
        (&english, "can it fly", vec![ask("Can it fly?")]),
        (&english, "is it a fly", vec![guess("fly")]),
        (&english, "FLY", vec![ask("Can it fly?"), guess("fly")]),
        (&english, "is it an insect", vec![ask("Is it an insect?")]),
        (&english, "has it got 4 legs", vec![ask("Does it have four legs?")]),
        (&english, "is it a mamal", vec![ask("Is it a mammal?")]),
        (&english, "bunnies", vec![guess("rabbit")]),
        (&english, "Are you a puppy?", vec![guess("dog")]),
        (&english, "a ladybug", vec![guess("ladybird")]),
        (&english, "is it a hippopotamus", vec![guess("hippo")]),
        (&english, "does it not fly", vec![]),
        (&english, "does it eat people", vec![]),
        (&spanish, "vuela", vec![ask("¿Puede volar?")]),
        (&spanish, "es un mamifero", vec![ask("¿Es un mamífero?")]),
        (&spanish, "es un ave?", vec![guess("un pájaro")]),
        (&spanish, "es mas grande que yo", vec![ask("¿Es más grande que tú?")]),
        (&spanish, "es una arana", vec![guess("una araña")]),
        (&english, "is it a clam", vec![]),
        (&spanish, "leones", vec![guess("un león")]),
    ] {
        assert_eq!(listener.hear(typed).understood, meant, "{typed}");
    }
    assert_eq!(english.hear("does it not fly").related[0], ask("Can it fly?"));
    assert_eq!(english.hear("does it eat people").related, [ask("Is it dangerous to people?")]);
    for nothing in ["is it a", "xylophone", "does it eat pizza", "", "🦄", &"é".repeat(100_000)]
    {
        assert_eq!(english.hear(nothing), Ideas::default());
    }
}

#[test]
fn every_phrase_means_something_in_the_zoo_and_nothing_else() {
    for (guesser, file) in guessers().iter().zip(PHRASES) {
        let listener = Listener::new(guesser, Phrasebook::read(file));
        let (phrases, near) =
            file.split_once("\n[phrases]").unwrap().1.split_once("[near]").unwrap();
        for (section, is_near) in [(phrases, false), (near, true)] {
            for (meaning, list) in section.lines().filter_map(|line| line.split_once(" = ")) {
                let meant =
                    if guesser.knows(meaning) { Prompt::Guess } else { Prompt::Ask }(text(meaning));
                for phrase in list.split(", ") {
                    let Ideas { understood, related } = listener.hear(phrase);
                    let is_heard = if is_near {
                        related.contains(&meant)
                    } else {
                        understood == [meant.clone()]
                            || (guesser.knows(meaning) && understood.contains(&meant))
                    };
                    assert!(is_heard, "{phrase}: {understood:?} {related:?}");
                }
            }
        }
    }
}

#[test]
fn a_wall_is_kept_with_its_folds_and_replayed_from_a_challenge() {
    let (sample, zoo) =
        (include_str!("../formats/v1/animals-wall.json").trim_end(), Guesser::new(&zoo()));
    let mut save = RiddleSave::read(sample).unwrap();
    assert_eq!((save.write(), save.extras.by_hand), (sample.into(), true));
    let riddle = save.game.riddle.clone().unwrap();
    let fresh = Setup::of(&riddle).riddle(&zoo).unwrap();
    assert_eq!((&fresh.wall, &fresh.animal), (&riddle.wall, &riddle.animal));
    assert_eq!((riddle.tries.len(), riddle.tries_left(), riddle.folded.len()), (2, 6, 1));
    assert_eq!(riddle.reply(&zoo, &riddle.tries[1]), Fact::VARIES);

    save.change(|it| it.ask(&zoo, Prompt::Guess(riddle.animal.clone())));
    let play = save.game.finished_play(&zoo).unwrap();
    let replayed = replays::riddle(&play, include_str!("../../public/zoo.json")).unwrap();
    assert_eq!((replayed.score, &*replayed.route), (Some(2), "animals/riddle/wall/7"));
}

#[test]
fn the_album_has_each_animal_once_and_joins_with_another() {
    let sample = include_str!("../formats/v1/animals-album.json").trim_end();
    let mut album = Album::read(sample).unwrap();
    assert_eq!(album.write(), sample);
    let mut other = Album::default();
    other.note(&text("A Dog"), Feat::Taught);
    album.note(&text("a Quokka"), Feat::Taught);
    other.note(&text("quokka"), Feat::Taught);
    assert!(album.absorb(other) && album.has(&text("DOG")) && !album.has(&text("cat")));
    let stickers: Vec<(&Text, usize)> =
        album.0.iter().map(|it| (&it.animal, it.feats.len())).collect();
    assert_eq!(stickers, [(&text("dog"), 3), (&text("quokka"), 1)]);
}
