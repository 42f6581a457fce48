use std::collections::BTreeMap;

use parlour::games::animals::{Messages, read_properties};

const ENGLISH: &str = include_str!("../../public/animals.properties");
const SPANISH: &str = include_str!("../../public/animals.es.properties");

#[test]
fn properties_are_read_as_java_reads_them() {
    let cases: Vec<_> = include_str!("../cases/properties_java.jsonl").lines().collect();
    assert!(cases.len() >= 1000);
    for case in cases {
        let (text, java): (String, Option<BTreeMap<_, _>>) = serde_json::from_str(case).unwrap();
        let mut both = [read_properties(&text).ok().map(BTreeMap::from_iter), java];
        // Java makes an empty key of a lone backslash at the end, unless CRLF follows it.
        if text.trim_end_matches(['\r', '\n']).ends_with('\\') {
            both.iter_mut().flatten().for_each(|entries| drop(entries.remove("")));
        }
        assert_eq!(both[0], both[1], "{text:?}");
    }
}

#[test]
fn spanish_has_every_key_with_the_same_blanks() {
    let blanks = |file| -> BTreeMap<_, Vec<_>> {
        let used = |text: &str| (0..10).filter(|n| text.contains(&format!("{{{n}}}"))).collect();
        read_properties(file).unwrap().into_iter().map(|(key, text)| (key, used(&text))).collect()
    };
    assert_eq!(blanks(SPANISH), blanks(ENGLISH));
}

#[test]
fn missing_keys_are_named_and_fall_back() {
    let messages =
        Messages::parse(&format!("\u{feff}{}", SPANISH.replace("\nright =", "\n#"))).unwrap();
    assert_eq!((messages.missing(), messages.get("right")), (&["right"][..], "I guessed it!"));
    assert_eq!(Messages::parse("a=b").unwrap_err().key(), "error.messages");
    let malformed = Messages::parse("a=b\r\nthink=\\u12");
    assert_eq!(malformed.unwrap_err().to_string(), "Line 2 has a malformed \\uXXXX escape.");
}

#[test]
fn articles_and_blanks() {
    let english = Messages::default();
    let guesses =
        ["Elephant", "dog", "a ewe", "An X-ray fish", "ant", "{0}"].map(|n| english.guess(n));
    let expected = ["an Elephant", "a dog", "a ewe", "an X-ray fish", "an ant", "a {0}"];
    assert_eq!(guesses, expected.map(|name| format!("Is it {name}?")));
    let tricky = [
        "a unicorn",
        "a Ewe",
        "an umbrellabird",
        "an hourglass dolphin",
        "a honey bee",
        "an urchin",
    ];
    assert_eq!(tricky.map(|it| english.with_article(it.split_once(' ').unwrap().1)), tricky);
    let french =
        Messages::parse("articles = un une\narticle.vowel = un\narticle.other = un").unwrap();
    assert_eq!(french.with_article("unicorne"), "un unicorne");
    assert_eq!(english.fill("sheet.value", &[&"{1}", &"{0}"]), "{1}: {0}?");
    assert_eq!(Messages::parse(SPANISH).unwrap().guess("una jirafa"), "¿Es una jirafa?");
}

#[test]
fn a_name_from_another_language_gets_no_article_and_accents_make_no_twin() {
    let english = Messages::default();
    assert_eq!(english.guess("un perro"), "Is it un perro?");
    assert_eq!(english.clone().for_tree_in(Some("es")).guess("oso"), "Is it oso?");
    let zoo = crate::sheet::read("name,Fur?\nun León,y\nhen,n", &Default::default()).0;
    assert_eq!(zoo.animal_called("a LEON", &english).map(|it| &**it), Some("un León"));
    assert_eq!(zoo.search("le\u{6f}\u{301}n").len(), 1);
    assert_eq!(
        Messages::parse(&format!("think = {}", "x".repeat(10_001))).unwrap_err().key(),
        "error.message.long"
    );
}

#[test]
fn a_name_cannot_turn_the_pages_sentence_round() {
    let filled = parlour::midend::words::fill("{0} or {1}?", &[&"a\u{2069}\u{202e}b", &"cat"]);
    assert_eq!(filled, "\u{2068}a\u{202e}b\u{2069} or cat?");
}
