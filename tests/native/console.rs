use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
};

use tempfile::tempdir;

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn spawn(folder: &Path, arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(arguments.split(' ')).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, input: &str) -> Run {
    // A program that refuses its arguments may be gone before its input arrives.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn run_in(folder: &Path, arguments: &str, input: &str) -> Run {
    finish(spawn(folder, arguments), input)
}

fn run(arguments: &str, input: &str) -> Run {
    run_in(tempdir().unwrap().path(), arguments, input)
}

#[test]
fn the_reference_dialogues_also_as_windows_saves_them() {
    for game in ["carpet", "animals"] {
        let case =
            |ending| fs::read_to_string(format!("tests/cases/{game}_dialogue.{ending}")).unwrap();
        for input in [case("in"), format!("\u{feff}{}", case("in").replace('\n', "\r\n"))] {
            let run = run(game, &input);
            assert_eq!((run.status, run.out, run.err), (0, case("out"), String::new()));
        }
    }
}

#[test]
fn help_and_version() {
    assert!(run("--help", "").out.contains("tictactoe"));
    assert_eq!(run("--version", "").out.trim(), concat!("parlour ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_end_of_input_and_a_closed_pipe_end_cleanly() {
    let deck = include_str!("../cases/narcotic_decks.tsv");
    let games = [
        ("carpet", "900 900 r 1"),
        ("tictactoe", "Ann\nBo\n11"),
        ("animals", "ox"),
        ("narcotic fate", deck),
    ];
    for (game, input) in games {
        let folder = tempdir().unwrap();
        let mut closed = spawn(folder.path(), game);
        drop(closed.stdout.take());
        for run in [finish(closed, input), run(game, input)] {
            assert_eq!((run.status, run.err.as_str()), (0, ""), "{game}");
        }
    }
}

#[test]
fn carpet_refusals() {
    for (input, message) in [
        ("1 5", "Error: Carpet cannot be smaller than pattern.\n"),
        ("5 -3", "Error: Carpet cannot be smaller than pattern.\n"),
        ("4097 2", "Error: Carpet cannot be larger than 4096 x 4096.\n"),
        ("2 99999999999999999999999", "Error: Carpet cannot be larger than 4096 x 4096.\n"),
        ("ten 5", "must be whole numbers, not \"ten\".\n"),
        ("2 2 r -1", "from 0 to 4294967295, not \"-1\".\n"),
    ] {
        let run = run("carpet", input);
        assert!(run.status == 1 && (run.out + &run.err).ends_with(message), "{input}");
    }
}

#[test]
fn tictactoe_explains_and_declares() {
    let draw = run("tictactoe", "COMPUTER\nCOMPUTER\n");
    assert!(draw.out.ends_with("The winner is NIL (_): a draw.\n"));
    let fork = run("tictactoe --level classic", "Ann Lee\nCOMPUTER\n11\n22\nx\n40\n33\n3 1\n32\n");
    assert!(
        fork.out.contains("X _ _\n_ O _\n_ _ _\n") && fork.out.contains("That square is taken.")
    );
    assert_eq!(fork.out.matches("A move is two digits").count(), 2);
    assert!(fork.out.ends_with("The winner is Ann Lee (X).\n"), "{}", fork.out);
}

#[test]
fn animals_are_remembered_and_a_damaged_save_is_kept_aside() {
    let folder = tempdir().unwrap();
    let play = |input| run_in(folder.path(), "animals --save pets.json", input);
    play("  \nowl\nDoes it hoot?\n");
    let again = play("what\nY\nq\n").out;
    assert!(again.starts_with("Loading game from pets.json.\n") && again.contains("Is it an owl?"));
    assert_eq!(again.matches("Q: Does it hoot?").count(), 2);

    for (copy, text) in [(1, "{\"kind\""), (2, r#"{"kind":"animals-tree","version":9}"#)] {
        fs::write(folder.path().join("pets.json"), text).unwrap();
        let aside = format!("pets.json.aside-{copy}");
        assert!(play("q").err.contains(&aside));
        assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), text);
    }
    let nowhere = run("animals --save no/such/folder.json", "owl\nHoot?\n");
    assert!(
        nowhere.status == 1 && nowhere.out.is_empty() && nowhere.err.contains("Unable to save")
    );
}

#[test]
#[cfg(unix)]
fn a_link_to_a_damaged_save_stays_a_link() {
    let folder = tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::write(at("real.json"), "{").unwrap();
    std::os::unix::fs::symlink("real.json", at("pets.json")).unwrap();
    run_in(folder.path(), "animals --save pets.json", "owl\nDoes it hoot?\n");
    assert!(at("pets.json").is_symlink());
    assert!(fs::read_to_string(at("real.json")).unwrap().contains("owl"));
    assert_eq!(fs::read_to_string(at("pets.json.aside-1")).unwrap(), "{");
}

#[test]
fn forgiving_animals_takes_doubt_goes_on_after_a_wrong_guess_and_makes_no_twin() {
    let folder = tempdir().unwrap();
    let play = |input| run_in(folder.path(), "animals --forgiving", input);
    run_in(folder.path(), "animals", "bat\nCan it fly?\ny\nn\nhen\nDoes it lay eggs?\n");
    let slip = play("y\ny\nn\ny\nq\n");
    let lines =
        "Q: Does it lay eggs?\nIs it a hen?\nOops, I guessed wrong.\nIs it a bat?\nI guessed it!\n";
    assert!(slip.out.contains(lines), "{}", slip.out);
    assert_eq!(slip.err, "You said that a bat lays eggs. I thought not.\n");
    assert!(play("?\nn\ny\n").out.contains("Is it a bat?\nI guessed it!"));
    assert_eq!(run_in(folder.path(), "animals", "?\n").out.matches("Can it fly?").count(), 2);

    let named = play("y\ny\nn\nn\nA Bat\nq\n").out;
    assert!(
        named.contains("I give up.\nWhat animal is it?\nPlease think of an animal."),
        "{named}"
    );
    let save = fs::read_to_string(folder.path().join("animals.json")).unwrap();
    assert_eq!(save.matches(r#""animal":"#).count(), 2);
}

#[test]
fn animals_takes_its_words_from_a_file() {
    let missing = run("animals --messages none.properties", "");
    assert!(
        missing.status == 1 && missing.err.starts_with("Unable to load properties file.\nnone.")
    );

    let folder = tempdir().unwrap();
    fs::copy("public/animals.es.properties", folder.path().join("animals.properties")).unwrap();
    let spanish = run_in(folder.path(), "animals", "un búho\n¿Vuela?\ns\nSÍ\nq\n");
    assert!(
        spanish.out.contains("P: ¿Vuela?\n¿Es un búho?\n¡Lo adiviné!\n") && spanish.err.is_empty()
    );
}

#[test]
fn an_import_fills_only_a_new_save() {
    let folder = tempdir().unwrap();
    let import = |table: &[u8]| {
        fs::write(folder.path().join("t.csv"), table).unwrap();
        run_in(folder.path(), "animals --import t.csv", "")
    };
    assert!(import(b"name;fur\nm\xf6we;no").err.contains("not UTF-8"));
    assert!(!folder.path().join("animals.json").exists());
    let imported = import(b"name;fur\ndog;yes\ncat;yes\nhen;no").out;
    assert!(imported.starts_with("Imported 2 animals from t.csv.\nNo column tells “cat”"));
    assert_eq!(import(b"name;fur\nox;yes").status, 1);
    assert!(run_in(folder.path(), "animals --forgiving", "y\nn\n").out.contains("Is it a cat?"));
    assert!(run_in(folder.path(), "animals", "n\n").out.contains("Is it a hen?"));
}

#[test]
fn an_import_is_turned_as_it_is_told_and_a_missing_folder_is_named() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("t.csv"), ",bee,owl,ant\nWings,y,y,n\nLegs,y,n,y").unwrap();
    let import = |more: &str| run_in(folder.path(), &format!("animals --import t.csv {more}"), "");
    assert!(import("--save a --turned").out.starts_with("Imported 3 animals"));
    assert!(import("--save b --turned=false").out.starts_with("Imported 2 animals"));
    assert!(import("--save gone/c").err.contains("There is no folder"));
}

#[test]
fn fate_prints_the_other_five_columns_and_names_wrong_decks() {
    let table = include_str!("../cases/narcotic_decks.tsv");
    let rows = || table.lines().skip(1).map(|row| row.split_once('\t').unwrap());
    let fates: String = rows().map(|(_, fate)| format!("{fate}\n")).collect();
    let decks: String =
        rows().map(|(deck, _)| format!("{}\r\n\r\n", deck.to_lowercase())).collect();
    for input in [table, &table.replace('\t', ";"), &table.replace('\n', "\r"), &decks] {
        assert_eq!(run("narcotic fate", input).out, fates);
    }
    let wrong = run("narcotic fate", &format!("AC 2C\n\nAC AC\nXX\n{decks}"));
    assert_eq!((wrong.status, wrong.out), (1, fates));
    let causes = "line 1: the deck is short: 2 of 52 cards\nline 3: the card AC appears twice\nline 4: unknown card";
    assert!(wrong.err.starts_with(causes), "{}", wrong.err);
    assert!(run("narcotic fate", "\twon\t1\n").err.contains("0 of 52 cards"));
}

#[test]
fn the_census_prints_win_rates() {
    let census = run("narcotic census 20", "");
    assert!(census.out.contains("Best play: wins 20 (100.00%)") && census.err.is_empty());
    assert!(run("narcotic census many", "").err.contains("invalid value 'many'"));
}

#[test]
fn klondike_fates_come_from_numbers_decks_and_rows_and_a_wrong_line_is_named() {
    let deck = parlour::games::cards::Deck::full().shuffled(2);
    let deck: Vec<_> = deck.cards().iter().map(|card| card.code()).collect();
    let input = format!(
        "\u{feff}Deal;draw_1\r\n2\r\n\r\n{}\n\"2\",won,87\n-1\nAC AC\n7 8\n",
        deck.join(" ")
    );
    let fates = run("klondike fate --draw 3", &input);
    let lines: Vec<Vec<_>> = fates.out.lines().map(|line| line.split('\t').collect()).collect();
    assert!(lines.len() == 3 && lines.iter().all(|line| *line == lines[0] && line[0] == "won"));
    let link = parlour::saves::solitaire::KLONDIKE.read_link(&format!("2/draw-3/{}", lines[0][2]));
    assert!(link.unwrap().history.now().is_won());
    let causes = "line 6: a deal number runs from 0 to 4294967295\nline 7: the card AC appears twice\n\
 line 8: a deal number is followed by \"8\"\n";
    assert_eq!((fates.status, &*fates.err), (1, causes));
    assert_eq!(run("klondike fate --draw 2", "").status, 2);
}

#[test]
fn a_klondike_census_counts_as_the_cases_do() {
    let cases = crate::support::table(include_str!("../cases/klondike_deals.tsv"));
    let census = run("klondike census 20", "").out;
    for (way, column) in [("Draw one", 1), ("Draw three", 3)] {
        let won = cases[..20].iter().filter(|row| row[column] == "won").count();
        assert!(census.contains(&format!("{way}: wins {won} ({}.00%)", won * 5)), "{census}");
    }
}

#[test]
fn any_solitaires_fates_come_from_numbers_and_from_decks_of_its_own_cards() {
    use parlour::games::solitaire::{Variation, described::catalogue::SPIDER_TWO_SUITS};
    let deck = SPIDER_TWO_SUITS.shuffled(3);
    let deck: Vec<_> = deck.cards().iter().map(|card| card.code().to_lowercase()).collect();
    let input = format!("\u{feff}deck\r\n3\r\n{}\nAC\nAS AS AS AS AS\nKH\n", deck.join(","));
    let fates = run("solitaire fate spider --way suits=2", &input);
    let lines: Vec<Vec<_>> = fates.out.lines().map(|line| line.split('\t').collect()).collect();
    assert!(lines.len() == 2 && lines[0] == lines[1]);
    let spider = parlour::saves::solitaire::Family::with_id("spider").unwrap();
    assert!(
        spider.read_link(&format!("3/suits=2/{}", lines[0][2])).unwrap().history.now().is_won()
    );
    let causes = "line 4: the card AC is not in this game's deck\nline 5: the card AS appears more than 4 times\n\
line 6: the deck is short: 1 of 104 cards\n";
    assert_eq!((fates.status, &*fates.err), (1, causes));
    assert!(run("solitaire fate FreeCell", "11982").out.starts_with("lost\t"));
}

#[test]
fn a_census_takes_changes_to_the_rules_and_the_list_names_them() {
    // Of the first 32,000 deals, 31,801 can be won with three cells, and 69 with none.
    for (way, wins) in
        [("cells=3", "FreeCell: 3 cells: wins 40 "), ("cells=0", "FreeCell: no cells: wins 0 ")]
    {
        let census = run(&format!("solitaire census freecell 40 --way {way}"), "").out;
        assert!(census.contains(wins) && census.contains("undecided 0 "), "{census}");
    }
    let refused = run("solitaire census klondike 5 --way columns=12", "");
    assert_eq!(
        (refused.status, &*refused.err),
        (1, "--way: so many columns need 78 cards, and there are only 52\n")
    );
    assert_eq!(run("solitaire census chess 5", "").status, 2);
    let list = run("solitaire list", "").out;
    assert!(
        list.contains("\ngolf\tGolf\tcolumns=7,draw=1,wraps=no\n") && list.lines().count() == 12
    );
}

#[test]
fn an_import_says_what_it_chose_and_refuses_a_guess() {
    let import = |table: &str, more: &str| {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("t.csv"), table).unwrap();
        run_in(folder.path(), format!("animals --import t.csv {more}").trim(), "")
    };
    let out = import("Pupil,Animal,Fur?\nA,dog,✓\nB,hen,✗\n", "").out;
    assert!(
        out.contains("from column B, “Animal”.\n“✓” is read as yes, and “✗” as no.\n"),
        "{out}"
    );
    let two = "Latin,Local,Big?\nUrsus,Bär,yes\nMus,Maus,no";
    assert!(import(two, "").err.ends_with("could name the animals. Say which with --names.\n"));
    assert_eq!([import(two, "--names Local").status, import(two, "--names Z").status], [0, 1]);
    for table in ["name,\x1b[2Jx,Fur?\ndog,,y\nhen,,n", "name,Fur?\na,y\nb,n\nc,\u{9b}2J"] {
        let Run { out, err, .. } = import(table, "");
        assert!((out + &err).contains("\u{fffd}"), "{table}");
    }
}

#[test]
fn two_consoles_on_one_save_keep_each_others_animals() {
    let folder = tempdir().unwrap();
    run_in(folder.path(), "animals", "dog\nBarks?\n");
    let mut slow = spawn(folder.path(), "animals");
    let mut lines = BufReader::new(slow.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "Q: Barks?"));
    run_in(folder.path(), "animals", "n\ncat\nPurrs?\n");
    assert_eq!(finish(slow, "n\nhen\nClucks?\n").err, "");
    let save = fs::read_to_string(folder.path().join("animals.json")).unwrap();
    assert!(["dog", "cat", "hen"].iter().all(|name| save.contains(name)), "{save}");
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_followed_and_a_read_only_save_is_left_alone() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let [link, real] = ["animals.json", "real.json"].map(|name| folder.path().join(name));
    symlink("real.json", &link).unwrap();
    run_in(folder.path(), "animals", "dog\nBarks?\n");
    assert!(link.is_symlink() && fs::read_to_string(&real).unwrap().contains("dog"));
    fs::set_permissions(&real, PermissionsExt::from_mode(0o444)).unwrap();
    let refused = run_in(folder.path(), "animals", "n\ncat\nPurrs?\n");
    assert!(refused.status == 1 && refused.err.contains("read-only"));
}
