//! Gathers every sentence of the page into `words/en.json`, as xgettext would.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use parlour::{
    collection::GAMES,
    games::{
        cards::Deck,
        carpet::{CarpetError, Colour, Dimensions, HuntSize},
        tictactoe::{LESSONS, Level, MarkError, Size},
    },
    present::solitaire::narcotic::way_name,
    saves::solitaire::Family,
};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// The calls whose string literals are sentences.
const MARKERS: [&str; 5] = ["t", "fill", "plural", "Refusal", "unless"];

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

fn in_tokens(tokens: TokenStream, is_marked: bool, found: &mut Vec<String>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        match (token, &tokens[..at]) {
            (TokenTree::Literal(literal), _) if is_marked => {
                found.extend(
                    syn::parse_str::<syn::LitStr>(&literal.to_string()).map(|it| it.value()),
                );
            }
            // A method of that name is Animals', whose words are in its own files.
            (TokenTree::Group(group), [.., TokenTree::Punct(dot), _]) if dot.as_char() == '.' => {
                in_tokens(group.stream(), false, found);
            }
            (TokenTree::Group(group), before) => {
                let is_call = group.delimiter() == Delimiter::Parenthesis;
                let name = before.last().map(ToString::to_string).unwrap_or_default();
                in_tokens(group.stream(), is_call && MARKERS.contains(&&*name), found);
            }
            _ => {}
        }
    }
}

fn in_rust(path: &Path, found: &mut Vec<String>) {
    if path.is_dir() {
        fs::read_dir(path).unwrap().for_each(|entry| in_rust(&entry.unwrap().path(), found));
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        in_tokens(fs::read_to_string(path).unwrap().parse().unwrap(), false, found);
    }
}

fn between(text: &str, start: &str, end: &str) -> Vec<String> {
    text.split(start).skip(1).map(|rest| rest.split(end).next().unwrap().into()).collect()
}

/// What the library says in English, and the page looks up.
fn in_the_library() -> Vec<String> {
    let ways = || Family::all().flat_map(|family| family.ways);
    let mut names: Vec<_> = ways().map(|way| way.name()).collect();
    names.extend(ways().filter(|way| way_name(**way).is_none()).map(|way| way.way().label));
    names
        .extend(Colour::ALL.map(Colour::name).into_iter().chain(HuntSize::ALL.map(HuntSize::name)));
    names.extend(Level::ALL.into_iter().flat_map(|level| Size::ALL.map(|size| level.name(size))));
    names.extend(LESSONS.into_iter().flat_map(|lesson| [lesson.title, lesson.task, lesson.moral]));
    for game in GAMES {
        names.extend(
            [game.title, game.gist].into_iter().chain(game.dailies.iter().map(|it| it.name)),
        );
    }
    let mut found: Vec<_> = names.into_iter().map(String::from).collect();
    for card in Deck::full().cards() {
        found.extend([card.to_string(), card.rank().name().into(), card.rank().plural()]);
    }
    found.extend(
        [MarkError::Taken, MarkError::OffBoard, MarkError::GameOver].map(|it| it.to_string()),
    );
    let too_large = CarpetError::TooLarge(Dimensions::PAGE_LIMIT);
    let errors =
        [CarpetError::TooSmall, too_large, CarpetError::WrongAmount, CarpetError::UnknownColour];
    found.extend(errors.map(|error| error.to_string()));
    found
}

#[test]
fn the_catalogue_holds_every_sentence_and_no_other() {
    let mut found = in_the_library();
    in_rust(&Path::new(ROOT).join("src"), &mut found);
    found.extend(between(&read("index.html"), " data-words>", "<"));
    for opening in ["(t(\"", "[t(\"", " t(\""] {
        found.extend(between(&read("public/boot.js"), opening, "\")"));
    }
    // Animals' words are in its own files, and are looked up by their keys.
    let keys =
        parlour::games::animals::read_properties(&read("public/animals.properties")).unwrap();
    let mut elsewhere = Vec::new();
    for folder in
        ["collection", "games", "present", "saves", "web/carpet", "web/narcotic", "web/shell"]
    {
        in_rust(&Path::new(ROOT).join("src").join(folder), &mut elsewhere);
    }
    assert!(keys.iter().all(|(key, _)| !elsewhere.contains(key)), "a sentence is also a key");
    found.retain(|sentence| keys.iter().all(|(key, _)| key != sentence));
    let catalogue: BTreeMap<_, _> = found.iter().map(|english| (english, english)).collect();
    let catalogue = serde_json::to_string_pretty(&catalogue).unwrap() + "\n";
    if std::env::var_os("UPDATE_WORDS").is_some() {
        fs::write(Path::new(ROOT).join("words/en.json"), &catalogue).unwrap();
    }
    assert!(read("words/en.json") == catalogue, "run `UPDATE_WORDS=1 cargo test words`");
}

#[test]
fn whatever_can_be_continued_leads_into_its_own_game() {
    let saves = parlour::midend::vault::Backup::read(crate::formats::BACKUP_V2).unwrap().0;
    let mut continued = BTreeSet::new();
    for (key, text) in saves {
        let Some(route) = crate::support::kinds().read(&key, &text).unwrap().resume() else {
            continue;
        };
        let game = GAMES.iter().find(|game| game.saves.iter().any(|kind| kind.key == key)).unwrap();
        assert!(game.has_route(route), "{route}");
        continued.insert(game.id);
    }
    assert_eq!(continued.len(), 5);
    assert!(GAMES.iter().all(|game| game.dailies.iter().all(|it| game.has_route(it.route))));
}

#[test]
fn spanish_has_every_text_with_its_blanks_and_no_other() {
    let catalogue = |path| serde_json::from_str::<BTreeMap<String, String>>(&read(path)).unwrap();
    let outline = |text: &str| {
        (
            text.lines().count(),
            (0..10).filter(|n| text.contains(&format!("{{{n}}}"))).collect::<Vec<_>>(),
        )
    };
    let [english, spanish, zoo] =
        ["words/en.json", "words/es.json", "words/es.zoo.json"].map(catalogue);
    let lacking = |ours: &BTreeMap<String, String>, theirs: &BTreeMap<String, String>| {
        ours.keys().filter(|it| !theirs.contains_key(*it)).cloned().collect::<Vec<_>>()
    };
    assert_eq!([lacking(&english, &spanish), lacking(&spanish, &english)], [[""; 0]; 2]);
    spanish.iter().for_each(|(key, text)| assert_eq!(outline(key), outline(text), "{key}"));

    let known = crate::zoo::zoo();
    let texts: BTreeSet<_> =
        known.names().chain(known.questions()).map(ToString::to_string).collect();
    assert!(zoo.keys().eq(&texts) && lacking(&zoo, &english).len() == zoo.len());
    assert_eq!(zoo.values().collect::<BTreeSet<_>>().len(), zoo.len());
}
