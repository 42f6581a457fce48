//! Every parser that we wrote, fed with mutated input. None may panic, and what one accepts
//! must survive being written and read again.

use parlour::{
    games::animals::owl::Guesser,
    games::{animals::Messages, cards::Deck, carpet::Pattern, tictactoe::Board},
    midend::{
        Save,
        thinking::{Thinker, asking},
        vault::Backup,
    },
    saves::{
        animals::NamedTree,
        carpet,
        solitaire::{KLONDIKE, NARCOTIC},
    },
    searches::{SEARCHES, tictactoe::Appraisal},
};
use rand::RngExt;

use crate::{
    formats::{BACKUP_V1, BACKUP_V2},
    support::{chain, pick, rng},
};

const SCRAPS: [&str; 24] = [
    "",
    "\"",
    "\\",
    "\\u",
    ",",
    ";",
    "\t",
    "\n",
    "\r",
    "{",
    "}",
    "[",
    "/",
    ".",
    "0",
    "1",
    "-1",
    "4294967295",
    "99999999999999999999",
    "null",
    "é",
    "🐘",
    "\u{feff}",
    "{0}",
];

/// The sample must be accepted and some of its mutations refused, so that the test is not idle.
fn mutate(sample: &str, accepts: impl Fn(&str) -> bool) {
    assert!(accepts(sample), "{sample}");
    let (mut rng, mut refused) = (rng(sample.len() as u32), 0);
    for _ in 0..1500 {
        let mut chars: Vec<char> = sample.chars().collect();
        for _ in 0..rng.random_range(1..4) {
            let start = rng.random_range(0..=chars.len());
            let end = chars.len().min(start + pick(&mut rng, &[0, 1, 1, 2, 9, 9999]));
            let scrap = if rng.random_bool(0.2) {
                chars[rng.random_range(0..=start)..start].iter().collect()
            } else {
                pick(&mut rng, &SCRAPS).to_owned()
            };
            chars.splice(start..end, scrap.chars());
        }
        refused += usize::from(!accepts(&String::from_iter(chars)));
    }
    assert!(refused > 0, "{sample}");
}

#[test]
fn files() {
    let english = Messages::default();
    let sheet = "Zoo\nname,fur,legs\ndog,yes,4\n\"hen\",no,2\nbee,no,6\n";
    for sample in
        [sheet, &NamedTree::new("x", chain(4)).write(), include_str!("../formats/v2/animals.json")]
    {
        mutate(sample, |text| {
            let Ok((named, _)) = NamedTree::import(
                text,
                "x",
                &Default::default(),
                &mut Default::default(),
                &english,
            ) else {
                return false;
            };
            assert!(NamedTree::read(&named.write()).unwrap().write() == named.write());
            assert_eq!(
                Guesser::new(&named.knowledge).next(&[]).is_some(),
                named.knowledge.animal_count() > 0
            );
            true
        });
    }
    mutate("# c\nguess = Is \\\n  it {0}\\u00e9?\narticles:a an\n", |text| {
        Messages::parse(text).map(|messages| messages.guess("an ox")).is_ok()
    });
}

#[test]
fn saves_and_backups() {
    for backup in [BACKUP_V1, BACKUP_V2] {
        for (key, sample) in Backup::read(backup).unwrap().0 {
            mutate(&sample, |text| {
                let kinds = crate::support::kinds();
                let Ok(save) = kinds.read(&key, text) else { return false };
                assert!(!save.summary().is_empty());
                kinds
                    .read(&key, &kinds.merge(&key, text, &sample).unwrap().0)
                    .map(|_| true)
                    .unwrap()
            });
        }
        mutate(backup, |text| Backup::open(text, crate::support::kinds()).is_ok());
    }
}

#[test]
fn questions_for_the_worker() {
    mutate(&asking(1, &Appraisal::of("XO_ _X_ __O".parse().unwrap())), |message| {
        let mut thinker = Thinker::new(SEARCHES);
        thinker.receive(message);
        let mut replies =
            std::iter::from_fn(|| thinker.is_busy().then(|| thinker.step())).flatten();
        replies.any(|reply| reply.ends_with(']'))
    });
}

#[test]
fn links_and_typed_text() {
    mutate("1/standard", |link| NARCOTIC.read_link(link).is_ok());
    mutate("1/draw-3/dd.ddddddg", |link| KLONDIKE.read_link(link).is_ok());
    mutate("3x2/RGBYWR", |link| matches!(carpet::read_link(link), Some(Ok(_))));
    let tree = NamedTree::new("x", chain(2)).write_link().unwrap();
    mutate(&tree, |link| NamedTree::read_link(link).is_ok());
    let deck = &include_str!("../cases/narcotic_decks.tsv").lines().nth(3).unwrap()[..155];
    mutate(deck, |text| text.parse::<Deck>().is_ok());
    mutate("BRYG", |text| text.parse::<Pattern>().is_ok());
    mutate("XO_ _X_ __O", |text| text.parse::<Board>().is_ok());
}
