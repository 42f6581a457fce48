use parlour::{
    games::animals::{
        Choices, ColumnName, Import, Messages, Progress, Reading, Role, Text,
        owl::{Fact, Knowledge},
    },
    midend::Save,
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
    let counts = with(&[("fur", Role::YesOrNo)]);
    assert!(refusal("name,fur\na,1\nb,0\nc,1\nd,0\ne,7", &counts).starts_with("Row 6, column B"));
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

fn with(roles: &[(&str, Role)]) -> Choices {
    let roles = roles.iter().map(|&(column, role)| (ColumnName::Typed(column.into()), role));
    Choices { roles: roles.collect(), ..Choices::default() }
}

fn refusal(table: &str, choices: &Choices) -> String {
    let (reading, words) = (&mut Reading::default(), &Messages::default());
    NamedTree::import(table, "x", choices, reading, words).unwrap_err().to_string()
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
        ("VERDADERO", "FALSO"),
        ("👍", "👎"),
        ("✔️", "x"),
        ("X", "-"),
        ("☑", "☐"),
        ("✅", ""),
        ("S", "N"),
    ];
    let marked = pairs.map(|(yes, no)| SAMPLE.replace("yes", yes).replace("no", no));
    let cells: Vec<Vec<_>> = SAMPLE.lines().map(|row| row.split(',').collect()).collect();
    let turned = (0..4)
        .map(|n| cells.iter().map(|row| row[n]).collect::<Vec<_>>().join(",") + "\n")
        .collect();
    let unnamed = include_str!("../cases/sheets/form_replies.csv")
        .replace("Pupil,Animal", "Name,Which animal did you choose?");
    let tables: Vec<_> = samples.chain(marked).chain([turned, unnamed]).collect();
    assert_eq!(tables.len(), 22);
    for table in tables {
        assert_eq!(answers(&table, plain), answers(SAMPLE, plain), "{table}");
        let (known, reading) = read(&table, plain);
        let is_expected = |it: &str| SAMPLE.contains(it) || it.starts_with("Group");
        assert!(known.questions().all(|it| is_expected(it)) && reading.doubt.is_none(), "{table}");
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
    let lone = "name,Can it fly?\ndog,never\ncat,never";
    assert_eq!(facts(lone, "dog"), [("Can it fly: never?".into(), Fact::YES)]);
}

#[test]
fn odd_headings_and_repeats_cost_no_animal() {
    assert_eq!(import(",Fur?\ndog,yes\nhen,no").unwrap().0, "Fur?(dog, hen)");
    let late = import("name,Fur?,Big?\ndog,,\nhen,no,no\ndog,yes,no").unwrap();
    assert_eq!(late, ("Fur?(dog, hen)".into(), vec!["“dog” in row 2 has no answers.".into()]));
    let by_place =
        Choices { roles: vec![(ColumnName::Picked(0), Role::Names)], ..Choices::default() };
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
    let table = format!("Latin,{long},Big?\nUrsus,oso,yes\nMus,ratón,no");
    let (known, _) = read(&table, &with(&[(&long.replace('é', "E"), Role::Names)]));
    assert_eq!(shape(known.tree()), "Big?(oso, ratón)");
}

#[test]
fn stray_cells_are_named_together_and_every_column_is_still_reported() {
    let refusal = |table: &str| {
        let (mut reading, words) = (Reading::default(), &Messages::default());
        let refused = NamedTree::import(table, "x", &Choices::default(), &mut reading, words);
        assert_eq!(reading.columns[2].role, Role::YesOrNo);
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
fn a_stray_cell_of_a_turned_table_is_named_where_it_stands() {
    let cause = import("x,dog,hen,cat,ant\nFur?,yes,no,yes,no\nBig?,yes,no,no,yse").unwrap_err();
    assert!(cause.starts_with("Row 3, column E"), "{cause}");
}

fn names_and_questions(table: &str) -> (String, String) {
    let (known, reading) = read(table, &Choices::default());
    assert_eq!(reading.doubt, None, "{table}");
    let sorted = |texts: Vec<&Text>| {
        let mut texts: Vec<&str> = texts.into_iter().map(|it| &**it).collect();
        texts.sort_unstable();
        texts.dedup();
        texts.join(" ")
    };
    (sorted(known.names().collect()), sorted(known.questions().collect()))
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
fn a_blank_that_is_not_known_is_not_reported_as_an_answer() {
    let (_, reading) = read("name,A?,B?\ndog,yes,no\nhen,,\neel,yes,no", &Choices::default());
    assert_eq!(reading.columns[1].marks, [Some("yes".into()), None]);
    assert_eq!(reading.columns[2].marks, [None, Some("no".into())]);
}

#[test]
fn a_word_that_is_a_mark_elsewhere_is_a_value_among_values() {
    let homes = "Animal,Lives in\ncrab,sand\nfish,water\nworm,sand\nowl,trees";
    assert_eq!(names_and_questions(homes).1, "Lives in: sand? Lives in: trees? Lives in: water?");
    assert_eq!(names_and_questions("name,Sex\nox,M\nhen,F\newe,F").1, "Sex: F? Sex: M?");
}

#[test]
fn the_teacher_has_the_last_word_on_each_column() {
    let (clean, all) = (answers(SAMPLE, &Choices::default()), ["B", "can it FLY?", "4"]);
    let as_answers = with(&all.map(|column| (column, Role::YesOrNo)));
    for (yes, no) in [("O", "N"), ("🐾", ""), ("yes", "nix")] {
        let table = SAMPLE.replace("yes", yes).replace("no", no);
        assert!(names_and_questions(&table).1.contains(':'), "{yes}");
        assert_eq!(answers(&table, &as_answers), clean, "{yes}");
    }
    // Of two marks that mean nothing to us, the first in its column is the yes.
    let strange = SAMPLE.replace("yes", "jep").replace("no", "nix");
    assert_ne!(answers(&strange, &as_answers), clean);
    let flipped = Choices { flipped: vec![ColumnName::Picked(2)], ..as_answers };
    assert_eq!(answers(&strange, &flipped), clean);

    let asked = |table: &str, roles: &[(&str, Role)]| shape(read(table, &with(roles)).0.tree());
    let two = "Latin,Local,Big?\nUrsus,Bär,yes\nMus,Maus,no";
    assert_eq!(import(two).unwrap_err(), "Either “Latin” or “Local” could name the animals.");
    assert_eq!(asked(two, &[("A", Role::Names), ("local", Role::Names)]), "Big?(Bär, Maus)");
    assert_eq!(asked(two, &[("Latin", Role::Values)]), "Latin: Ursus?(Bär, Maus)");
    assert_eq!(asked(two, &[("B", Role::LeftOut), ("C", Role::Values)]), "Big: yes?(Ursus, Mus)");
    assert_eq!(refusal(two, &with(&[("Small?", Role::Values)])), "No column is called “Small?”.");
}

#[test]
fn the_names_are_found_by_their_heading_and_then_by_their_variety() {
    for (table, names) in [
        ("Name,Which animal did you choose?,Fur?\nAmy,dog,yes\nBen,dog,yes\nKit,hen,no", "dog hen"),
        ("Name,Animal group,Flies\nowl,bird,yes\ncod,fish,no", "cod owl"),
        ("Kind,Beast\nbird,owl\nbird,hen", "hen owl"),
    ] {
        assert_eq!(names_and_questions(table).0, names);
    }
}

#[test]
fn the_result_does_not_depend_on_the_games_language() {
    let spanish = Messages::parse(include_str!("../../public/animals.es.properties")).unwrap();
    let imported = |table: &str, messages: &Messages| {
        let reading = &mut Reading::default();
        NamedTree::import(table, "x", &Choices::default(), reading, messages).unwrap().0
    };
    for (table, language, tree) in [
        (
            ",dog,cat,hen,shark\nBarks,1,0,0,0\nPurrs,0,1,0,0\nWet,0,0,0,1",
            None,
            "Barks?(dog, Purrs?(cat, Wet?(shark, hen)))",
        ),
        (",perro,gato\n¿Ladra?,x,", Some("es"), "¿Ladra?(perro, gato)"),
        ("Animal;Vuela\nla vaca;no\nvaca;no\náguila;sí", Some("es"), "¿Vuela?(águila, la vaca)"),
        (
            "Animal;¿Patas?\npez;0\ngato;4\nmono;a veces",
            Some("es"),
            "¿Patas: 0?(pez, ¿Patas: 4?(gato, mono))",
        ),
        (CLEAN, Some("en"), TREE),
    ] {
        let named = imported(table, &Messages::default());
        assert_eq!((named.language.as_deref(), shape(named.tree()).as_str()), (language, tree));
        assert_eq!(imported(table, &spanish).write(), named.write());
    }
    for key in ["sheet.yes", "sheet.no", "sheet.varies", "sheet.unknown"] {
        let table = format!("name,A?\ndog,{}\ncat,1\nhen,0", spanish.get(key));
        assert_eq!(
            imported(&table, &spanish).write(),
            imported(&table, &Messages::default()).write()
        );
    }
}

#[test]
fn excels_plain_csv_is_refused_with_the_way_out() {
    let lost = [("?", "?"), ("?", ""), ("??", "??")]
        .map(|(yes, no)| import(&SAMPLE.replace("yes", yes).replace("no", no)).unwrap_err());
    let latin = parlour::games::animals::file_text(b"name,Fur?\nB\xe4r,yes".to_vec());
    for cause in lost.into_iter().chain([latin.unwrap_err().to_string()]) {
        assert!(cause.contains("Windows-1252") && cause.contains("paste the cells"), "{cause}");
    }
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
