use parlour::{
    games::animals::{
        Choices, ColumnName, Import, Messages, Progress, Reading, Role, Text,
        owl::{Fact, Knowledge},
    },
    saves::animals::NamedTree,
};

use crate::support::{pick, rng, shape, text};

const CLEAN: &str =
    "name,Fur?,flies,legs\ndog,yes,no,4\nbat,yes,yes,2\nhen,no,no,2\nbee,no,yes,6\nant,no,no,6\n";
const TREE: &str = "Fur?(flies?(bat, dog), flies?(bee, legs: 2?(hen, ant)))";

fn import(text: &str) -> Result<(String, Vec<String>), String> {
    let import = Import::from_sheet(text, &Messages::default()).map_err(|e| e.to_string())?;
    Ok((shape(&import.tree), import.omissions.iter().map(ToString::to_string).collect()))
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let quoted = format!("\"{}", CLEAN.replace(',', "\",\"").replace('\n', "\"\n\"")) + "\"";
    for text in [
        CLEAN.to_owned(),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        format!("\u{feff}{quoted}"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(',', ";"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', " , "),
        CLEAN.replace('\n', ",,\n\n,,,,,\n"),
        CLEAN.replace("name", ""),
        CLEAN.replace("yes", "TRUE").replace("no", "False"),
        CLEAN.replace("yes", "Y").replace("no", "n"),
        CLEAN.replace("yes", "1").replace("no", "0"),
        format!("Our zoo,,,\nMade by,class 4,,\n\n{CLEAN}"),
        format!("Pets, bugs, and birds\n{}", CLEAN.replace(',', ";")),
        format!("Pets, bugs, and birds\n{CLEAN}"),
        format!("sep=;\n{}", CLEAN.replace(',', ";")),
        format!(",{}", CLEAN.replace('\n', "\n,")),
    ] {
        assert_eq!(import(&text), Ok((TREE.into(), vec![])), "{text:?}");
    }
}

#[test]
fn nothing_is_dropped_silently() {
    let (tree, omitted) =
        import(&format!("{CLEAN}A Dog,no,no,0\ncat,y,n,4\n,y,y,2\nTotal\n")).unwrap();
    assert_eq!(tree, TREE);
    assert_eq!(
        omitted,
        [
            "“A Dog” in row 7 repeats the name in row 2.",
            "Row 9 has no name.",
            "“Total” in row 10 has no answers.",
            "No column tells “cat” from “dog”, which was kept.",
        ]
    );
    let rows: String = (0..14).map(|n| format!("{},a{n},{}\n", n + 50, n % 2)).collect();
    let (_, omitted) = import(&format!("id,name,odd\n{rows}")).unwrap();
    assert_eq!(omitted[0], "The column “id” has too many different values to ask about.");
    assert_eq!(omitted.len(), 13);
}

#[test]
fn a_stray_cell_is_named_by_the_row_and_column_of_the_spreadsheet() {
    for (newline, stray) in [("\n", "mabye"), ("\r\n", "2")] {
        let text = format!("Title\n\n{CLEAN}\n\nfox,yes,{stray},4\n").replace('\n', newline);
        let expected = format!("Row 11, column C (“flies”): “{stray}” is neither yes nor no.");
        assert_eq!(import(&text), Err(expected));
    }
    assert!(
        import("name,fur\na,1\nb,0\nc,1\nd,0\ne,7").unwrap_err().starts_with("Row 6, column B")
    );
}

#[test]
fn counts_that_include_nought_and_one_are_not_yes_and_no() {
    let tree = |text| import(text).unwrap().0;
    assert_eq!(tree("name,legs\nfish,0\ndog,4"), "legs: 0?(fish, dog)");
    let humps = "name,humps\nhorse,0\ndromedary,1\ncamel,2";
    assert_eq!(tree(humps), "humps: 0?(horse, humps: 1?(dromedary, camel))");
}

#[test]
fn what_is_no_table_is_refused_with_the_cause() {
    assert!(import("").unwrap_err().starts_with("No table was found"));
    assert!(import("name,fur\n").unwrap_err().starts_with("No table was found"));
    assert!(import("name,fur\ndog\ncat").unwrap_err().starts_with("No table was found"));
    assert!(import("dog,1,0\ncat,0,1").unwrap_err().starts_with("Row 1 holds answers"));
    let long = import(&format!("name,fur\n{},yes", "x".repeat(201))).unwrap_err();
    assert_eq!(long, "Row 2, column A: A name or a question can have at most 200 characters.");
    let many = import(&format!("name,fur\n{}", "a,y\n".repeat(100_001))).unwrap_err();
    assert_eq!(many, "A tree can hold at most 100000 animals.");
    let unclosed = import(&CLEAN.replace("hen", "\"hen")).unwrap_err();
    assert!(unclosed.starts_with("Row 4"), "{unclosed}");
}

pub fn read(table: &str, choices: &Choices) -> (Knowledge, Reading) {
    let mut reading = Reading::default();
    let (named, _) =
        NamedTree::import(table, "x", choices, &mut reading, &Messages::default()).unwrap();
    (named.knowledge, reading)
}

/// Each animal's answers to the three questions of the samples.
fn answers(table: &str, choices: &Choices) -> Vec<String> {
    let (known, _) = read(table, choices);
    let answers = |name| {
        let facts = known.facts_of(name);
        let answer =
            |asked| facts.iter().find(|it| &*it.0 == asked).map_or("none", |it| it.1.key());
        format!("{name} {:?}", ["Does it have fur?", "Can it fly?", "Does it swim?"].map(answer))
    };
    let mut all: Vec<_> = known.names().map(answers).collect();
    all.sort();
    all
}

const SAMPLE: &str = include_str!("../cases/sheets/clean.csv");

#[test]
fn real_sheets_read_as_the_clean_one_does() {
    let plain = &Choices::default();
    let samples = std::fs::read_dir("tests/cases/sheets")
        .unwrap()
        .map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap());
    let pairs = [
        ("VRAI", "FAUX"),
        ("ИСТИНА", "ЛОЖЬ"),
        ("👍", "👎"),
        ("✔️", "x"),
        ("X", "-"),
        ("☑", "☐"),
        ("🐾", ""),
    ];
    let marked = pairs.map(|(yes, no)| SAMPLE.replace("yes", yes).replace("no", no));
    let cells: Vec<Vec<_>> = SAMPLE.lines().map(|row| row.split(',').collect()).collect();
    let turned = (0..4)
        .map(|n| cells.iter().map(|row| row[n]).collect::<Vec<_>>().join(",") + "\n")
        .collect();
    let unnamed =
        include_str!("../cases/sheets/form_replies.csv").replace("Pupil,Animal", "Wer,Was");
    let tables: Vec<_> = samples.chain(marked).chain([turned, unnamed]).collect();
    assert_eq!(tables.len(), 21);
    for table in tables {
        assert_eq!(answers(&table, plain), answers(SAMPLE, plain), "{table}");
        let (known, reading) = read(&table, plain);
        let is_expected = |it: &str| SAMPLE.contains(it) || it.starts_with("Group");
        assert!(
            known.questions().all(|it| is_expected(it)) && reading.doubts.is_empty(),
            "{table}"
        );
    }
}

#[test]
fn what_is_ambiguous_is_doubted_and_the_teacher_has_the_last_word() {
    let strange = SAMPLE.replace("yes", "jep").replace("no", "nix");
    assert!(import(&strange).unwrap_err().contains("only a guess that “jep” means yes"));
    let flipped = Choices { flipped: vec![2], ..Choices::default() };
    assert_eq!(
        answers(&strange.replace("jep", "@").replace("nix", "%"), &Choices::default()),
        answers(SAMPLE, &Choices::default())
    );
    assert!(answers(SAMPLE, &flipped)[0].starts_with(r#"bat ["answer.yes", "answer.no""#));

    let two = "Latin,Local,Big?\nUrsus,Bär,yes\nMus,Maus,no";
    assert_eq!(import(two).unwrap_err(), "Either “Latin” or “Local” could name the animals.");
    for names in ["local", "B", "2"] {
        let (known, _) = read(
            two,
            &Choices {
                names: Some(ColumnName::Typed(names.into())),
                toggled: vec![0],
                ..Choices::default()
            },
        );
        assert_eq!(shape(known.tree()), "Big?(Bär, Maus)");
    }
}

#[test]
fn a_blank_or_sometimes_among_yeses_and_noes_is_not_known() {
    let (known, _) = read(
        "name,Fur?,Wet?\ndog,yes,sometimes\ncat,no,\neel,no,yes\nhen,yes,no",
        &Choices::default(),
    );
    for name in ["dog", "cat"] {
        let wet = known.facts_of(&text(name)).into_iter().find(|it| &*it.0 == "Wet?");
        assert_eq!(wet.map_or(Fact::UNKNOWN, |it| it.1), Fact::UNKNOWN, "{name}");
    }
    assert_eq!(
        import(&",".repeat(20_000_000)).unwrap_err(),
        "A table can have at most 256 columns."
    );
}

#[test]
fn what_is_not_known_is_no_value_and_no_mark() {
    let facts = |table: &str, animal: &str| {
        let facts = read(table, &Choices::default()).0.facts_of(&text(animal));
        let mut facts: Vec<_> = facts.iter().map(|it| (it.0.to_string(), it.1)).collect();
        facts.sort_by(|a, b| a.0.cmp(&b.0));
        facts
    };
    let wings = "name,wings\ndog,0\ncat,0\nhen,2\nowl,2\nant,?";
    let [none, two] = ["wings: 0?", "wings: 2?"].map(String::from);
    assert_eq!(facts(wings, "ant"), [(none.clone(), Fact::UNKNOWN), (two.clone(), Fact::UNKNOWN)]);
    assert_eq!(facts(wings, "hen"), [(none, Fact::NO), (two, Fact::YES)]);
    let marks = "name,Fur?\ndog,@\nhen,%\nant,unknown";
    assert_eq!(facts(marks, "ant"), [("Fur?".into(), Fact::UNKNOWN)]);
    let lone = "name,Can it fly?\ndog,never\ncat,never";
    assert_eq!(facts(lone, "dog"), [("Can it fly: never?".into(), Fact::YES)]);
}

#[test]
fn odd_headings_and_repeats_cost_no_animal() {
    assert_eq!(import(",Fur?\ndog,yes\nhen,no").unwrap().0, "Fur?(dog, hen)");
    let late = import("name,Fur?,Big?\ndog,,\nhen,no,no\ndog,yes,no").unwrap();
    assert_eq!(late, ("Fur?(dog, hen)".into(), vec!["“dog” in row 2 has no answers.".into()]));
    let by_place = Choices { names: Some(ColumnName::Picked(0)), ..Choices::default() };
    let (known, _) = read("Animal,Fur?,1\ndog,yes,a\nhen,no,b", &by_place);
    assert_eq!(shape(known.tree()), "Fur?(dog, hen)");
}

#[test]
fn a_heading_is_asked_once_however_long_and_however_it_is_spelt() {
    let long = format!("Does it {} fly?", "really ".repeat(15));
    for (first, second) in [("Fur?", "Fur?"), ("Fur?", "fur"), ("¿Pelo?", "PELO"), (&long, &long)]
    {
        let (tree, omitted) =
            import(&format!("name,{first},{second}\ndog,yes,no\nhen,no,yes")).unwrap();
        assert_eq!(tree, format!("{first}(dog, hen)"));
        assert_eq!(omitted, [format!("Column C repeats the heading “{second}”.")]);
    }
    let legs = import("name,Legs?,Legs\neel,no,0\nhen,yes,2\ndog,yes,4");
    assert_eq!(legs, Ok(("Legs?(Legs: 2?(hen, dog), eel)".into(), vec![])));
    let other = long.replace("fly", "swim");
    let alike = import(&format!("name,{long},{other}\ndog,no,no\nhen,yes,no\neel,no,yes"));
    assert_eq!(alike, Ok((format!("{long}(hen, {other}(eel, dog))"), vec![])));
}

#[test]
fn a_long_heading_can_name_the_animals_column() {
    let long = format!("Qué animal {}", "muy ".repeat(25));
    let names = Some(ColumnName::Typed(long.replace('é', "E")));
    let table = format!("Latin,{long},Big?\nUrsus,oso,yes\nMus,ratón,no");
    let (known, _) = read(&table, &Choices { names, toggled: vec![0], ..Choices::default() });
    assert_eq!(shape(known.tree()), "Big?(oso, ratón)");
}

#[test]
fn stray_cells_are_named_together_and_every_column_is_still_reported() {
    let refusal = |table: &str| {
        let (mut reading, words) = (Reading::default(), &Messages::default());
        let refused = NamedTree::import(table, "x", &Choices::default(), &mut reading, words);
        assert!(matches!(reading.columns[2].role, Role::YesOrNo(..)));
        reading.explain(&refused.unwrap_err(), words)
    };
    assert_eq!(
        refusal("name,Fur?,Big?\ndog,yse,no\nhen,no,yes\ncat,yes,nope\neel,no,yes"),
        "Row 2, column B (“Fur?”): “yse” is neither yes nor no. The same goes for C4."
    );
    let row = |n: usize| format!("beast {n},{},no\n", ["yes", "no", "yse"][n % 3]);
    let many = refusal(&format!("name,Fur?,Big?\n{}", (0..90).map(row).collect::<String>()));
    assert!(many.ends_with("for B7, B10, B13, B16, B19, B22, B25, B28, B31, …."), "{many}");
}

#[test]
fn a_class_that_loves_dogs_is_not_taken_for_the_animals_and_weights_are_not_asked() {
    for pupils in ["Your name", "Name"] {
        let rows = "Amy,Dog,yes\nBen,dog,yes\nCal,Dog,yes\nRobin,Parrot,no\nKit,dog,yes";
        let replies = format!("{pupils},Which animal did you choose?,Fur?\n{rows}");
        let (known, reading) = read(&replies, &Choices::default());
        assert_eq!(known.names().map(|it| &**it).collect::<Vec<_>>(), ["Dog", "Parrot"]);
        assert_eq!(reading.doubts, []);
    }
    let weights = "name,kg,legs\nlion,190,4\nhen,2,2\neel,3,0\nbee,0.1,6\ncrab,1,10";
    let homes = "name,Fur,Habitat\nox,y,farm\neel,n,river\nbee,n,hive\ncod,n,sea\nbat,y,cave";
    assert!(names_and_questions(homes).1.contains("Habitat: river?"));
    let (known, _) = read(weights, &Choices::default());
    assert!(known.questions().all(|it| it.starts_with("legs")));
}

#[test]
fn a_stray_cell_of_a_turned_table_is_named_where_it_stands() {
    let cause = import("x,dog,hen,cat,ant\nFur?,yes,no,yes,no\nBig?,yes,no,no,yse").unwrap_err();
    assert!(cause.starts_with("Row 3, column E"), "{cause}");
}

fn names_and_questions(table: &str) -> (String, String) {
    let (known, reading) = read(table, &Choices::default());
    assert_eq!(reading.doubts, [], "{table}");
    let sorted = |texts: Vec<&Text>| {
        let mut texts: Vec<&str> = texts.into_iter().map(|it| &**it).collect();
        texts.sort_unstable();
        texts.dedup();
        texts.join(" ")
    };
    (sorted(known.names().collect()), sorted(known.questions().collect()))
}

#[test]
fn what_a_form_adds_is_never_asked_and_its_pupils_are_not_the_animals() {
    let replies = "Cuándo,Dirección de correo electrónico,Tu nombre,Curso,¿Qué animal?,¿Vuela?\n\
        12/03/2026,ana@c.es,Ana,3A,perro,No\n12/03/2026,leo@c.es,Leo,3B,pato,Sí";
    assert_eq!(names_and_questions(replies), ("pato perro".into(), "¿Vuela?".into()));
    let checked = "name,Fur?,Remarks\ndog,yes,checked\nhen,no,checked";
    assert_eq!(names_and_questions(checked).1, "Fur?");
    let replies = "Start time,Name,Which minibeast did you find?,Legs?\n\
        9:01 AM,Robin,woodlouse,Yes\n9:02 AM,Tom,slug,No\n9:03 AM,Jay,slug,No\n9:04 AM,Amy,mite,Yes";
    assert_eq!(names_and_questions(replies), ("mite slug woodlouse".into(), "Legs?".into()));
    assert_eq!(
        import(&replies.replace("minibeast", "one")).unwrap_err(),
        "Either “Name” or “Which one did you find?” could name the animals."
    );
}

#[test]
fn a_table_is_turned_by_its_corner_or_by_the_animals_across_its_top() {
    for corner_and_names in ["Feature,mite,earwig,slug", ",bee,owl,slug", "Animal,bee,owl,slug"] {
        let table = format!("{corner_and_names}\nWings,no,yes,no\nLegs,yes,yes,no");
        assert_eq!(names_and_questions(&table).1, "Legs? Wings?");
    }
    assert_eq!(names_and_questions(",bee,owl\nStings,yes,no\nHoots,no,yes").0, "bee owl");
    assert_eq!(names_and_questions("Feature,mite,slug\nSlimy,no,yes").0, "mite slug");
    let upright = "Animal,Bird,Fly,Fish\nkiwi,yes,no,no\nmidge,no,yes,no";
    assert_eq!(names_and_questions(upright).0, "kiwi midge");
    assert_eq!(names_and_questions("Features,Big\ndog,yes\nhen,no").0, "dog hen");
    assert_eq!(names_and_questions("Rasgo,Pelo\nlince,sí\nsapo,no").0, "lince sapo");
}

#[test]
fn a_column_of_classes_food_or_latin_does_not_name_the_animals() {
    for (headings, first, second) in [
        ("Name,Animal group", "bird", "fish"),
        ("Name,Pet or wild", "wild", "pet"),
        ("Common name,Species", "Bubo bubo", "Salmo salar"),
    ] {
        let table = format!("{headings},Flies\nowl,{first},yes\nsalmon,{second},no");
        assert_eq!(names_and_questions(&table).0, "owl salmon", "{headings}");
    }
    let prey = "Bird of prey,Eats\nkestrel,mouse\nosprey,fish";
    assert_eq!(names_and_questions(prey).0, "kestrel osprey");
}

#[test]
fn columns_of_values_are_asked_value_by_value_however_they_are_headed() {
    for (heading, cells, asked) in [
        ("Horns", "1 0 0 0 2", "Horns: 0? Horns: 1? Horns: 2?"),
        ("No. legs", "4 2 4 2 2", "No. legs: 2? No. legs: 4?"),
        ("Wings", "- - red blue -", "Wings: blue? Wings: red?"),
        ("Habitat?", "land sea land sea sea", "Habitat: land? Habitat: sea?"),
        ("Is it wet or dry?", "wet dry wet", "Is it wet or dry: dry? Is it wet or dry: wet?"),
        ("Call", "aa bb cc dd ee", "Call: aa? Call: bb? Call: cc? Call: dd? Call: ee?"),
    ] {
        let row = |(n, cell)| format!("\nbeast {n},{cell}");
        let rows: String = cells.split(' ').enumerate().map(row).collect();
        assert_eq!(names_and_questions(&format!("Animal,{heading}{rows}")).1, asked);
    }
}

#[test]
fn marks_that_the_columns_share_are_a_pair_though_no_heading_asks() {
    let table = |yes: &str, no: &str| {
        let marked = "name,Flies,Swims,Purrs\ndog,-,+,-\nduck,+,+,-\ncat,-,-,+";
        marked.replace('+', yes).replace('-', no)
    };
    let tree = "Flies?(duck, Swims?(dog, cat))";
    for (yes, no) in [("S", "N"), ("o", "n"), ("W", "F"), ("✗", ""), ("❌", "")] {
        assert_eq!(import(&table(yes, no)), Ok((tree.into(), vec![])), "{yes}");
    }
    assert_eq!(import("name,Fur\ndog,✗\nhen,").unwrap().0, "Fur?(dog, hen)");
    for (yes, no, doubt) in [
        ("O", "X", "“O” means yes and “X” no."),
        ("jep", "no", "“jep” means yes and “no” no."),
        ("", "no", "a blank means yes, beside “no”."),
    ] {
        assert!(import(&table(yes, no)).unwrap_err().ends_with(doubt), "{yes}");
        assert_eq!(shape(read(&table(yes, no), &Choices::default()).0.tree()), tree);
    }
    let values = "name,Body,Ears,Sex\nhare,small,big,M\nhorse,big,small,F";
    assert!(names_and_questions(values).1.split_inclusive('?').all(|it| it.contains(':')));
}

#[test]
fn a_blank_that_is_not_known_is_not_reported_as_an_answer() {
    let (_, reading) = read("name,A?,B?\ndog,yes,no\nhen,,\neel,yes,no", &Choices::default());
    assert_eq!(reading.columns[1].role, Role::YesOrNo(Some("yes".into()), None));
    assert_eq!(reading.columns[2].role, Role::YesOrNo(None, Some("no".into())));
}

#[test]
fn captions_and_a_tally_are_no_animals_but_a_row_of_blanks_is() {
    let table = "name,Fur,Swims\nPETS,,\ndog,x,x\ncat,x,\nBirds,,\nduck,,x\nhen,,\nKey: x = yes,,";
    assert_eq!(names_and_questions(table).0, "cat dog duck hen");
    assert_eq!(import(table).unwrap().1.len(), 3);
    assert_eq!(names_and_questions("name,Fur\nMammals,x\nBirds,").0, "Birds Mammals");
    let table = "name,Fur,Swims\ndog,1,1\ncat,1,0\nduck,0,1\nHow many,2,2";
    assert_eq!(names_and_questions(table), ("cat dog duck".into(), "Fur? Swims?".into()));
}

#[test]
fn a_table_keeps_its_own_language_whatever_the_game_speaks() {
    let spanish = Messages::parse(include_str!("../../public/animals.es.properties")).unwrap();
    let imported = |table: &str, messages: &Messages| {
        let reading = &mut Reading::default();
        NamedTree::import(table, "x", &Choices::default(), reading, messages).unwrap().0
    };
    let table = "Animal;¿Vuela?\nla vaca;no\nvaca;no\náguila;sí\ngallina;a veces";
    let named = imported(table, &Messages::default());
    assert_eq!((named.language.as_deref(), named.knowledge.animal_count()), (Some("es"), 3));
    let named = imported("Animal;Nada;¿Patas?\npez;sí;0\ngato;no;4", &Messages::default());
    assert!(named.knowledge.questions().any(|it| &**it == "¿Patas: 4?"));
    assert_eq!(imported(SAMPLE, &spanish).language.as_deref(), Some("en"));
    for (headings, language) in [
        ("Animal,Has fur,Nombre en español", "en"),
        ("Animal,Pelo,Pone huevos", "es"),
        ("Animal,Poils,Nombre de pattes", "en"),
    ] {
        let named = imported(&format!("{headings}\ndog,yes,no"), &Messages::default());
        assert_eq!(named.language.as_deref(), Some(language), "{headings}");
    }
    let named = imported(CLEAN, &spanish);
    assert_eq!((named.language.as_deref(), shape(named.tree()).as_str()), (Some("en"), TREE));
    assert_eq!(imported("Animal,Grande\noso,sí", &spanish).language.as_deref(), Some("es"));
}

#[test]
fn a_link_is_found_in_a_sentence_and_a_backup_is_not_called_damaged() {
    let imported = |text: &str| {
        let (reading, words) = (&mut Reading::default(), &Messages::default());
        NamedTree::import(text, "x", &Choices::default(), reading, words).map(|it| it.0)
    };
    let link = imported(CLEAN).unwrap().write_link().unwrap();
    let message = format!("Ours (https://example.org/#/animals/share/{link}). Try it!");
    assert_eq!(shape(imported(&message).unwrap().tree()), TREE);
    let backup = imported(include_str!("../formats/v2/backup.json")).unwrap_err();
    assert!(backup.to_string().starts_with("It is a backup, not a tree."));
}

/// Counts every column afresh at every branch.
fn evenest(rows: &[(usize, Vec<&str>)]) -> String {
    let count = |column: usize, mark| rows.iter().filter(|it| it.1[column] == mark).count() as i32;
    let splits =
        (0..rows[0].1.len()).filter(|&it| (1..rows.len() as i32).contains(&count(it, "y")));
    match splits.min_by_key(|&it| 2 * count(it, "?") - count(it, "y").min(count(it, "n"))) {
        None => format!("beast {}", rows[0].0),
        Some(best) => {
            let (yes, no): (Vec<_>, Vec<_>) =
                rows.iter().cloned().partition(|it| it.1[best] == "y");
            format!("q{best}?({}, {})", evenest(&yes), evenest(&no))
        }
    }
}

#[test]
fn each_branch_asks_what_splits_its_animals_most_evenly() {
    for seed in 0..30 {
        let rng = &mut rng(seed);
        let marks = pick(rng, &[["y", "n", "n", "n"], ["y", "y", "y", "n"], ["y", "n", "n", "?"]]);
        let row = |n| (n, (0..9).map(|_| pick(rng, &marks)).collect::<Vec<_>>());
        let rows: Vec<_> = (0..10 + 5 * seed as usize).map(row).collect();
        let headings: String = (0..9).map(|n| format!(",q{n}?")).collect();
        let lines: String =
            rows.iter().map(|(n, cells)| format!("\nbeast {n},{}", cells.join(","))).collect();
        assert_eq!(import(&format!("name{headings}{lines}")).unwrap().0, evenest(&rows), "{seed}");
    }
}

#[test]
fn progress_only_rises_and_passes_through_every_stage() {
    static TOLD: std::sync::Mutex<Vec<u8>> = std::sync::Mutex::new(Vec::new());
    let row = |n: u32| format!("beast {n},{},{},{}\n", n % 2, n % 3 % 2, n % 7);
    let table = format!("animal,a,b,c\n{}", (0..500).map(row).collect::<String>());
    let progress = Progress(Some(|percent| TOLD.lock().unwrap().push(percent)));
    let mut reading = Reading { progress, ..Reading::default() };
    NamedTree::import(&table, "x", &Choices::default(), &mut reading, &Messages::default())
        .unwrap();

    let told = TOLD.lock().unwrap();
    assert!(told.is_sorted());
    assert!(told.windows(2).all(|pair| pair[1] - pair[0] <= 12), "{told:?}");
    assert!(told[0] == 0 && (75..100).contains(&told[told.len() - 1]));
}
