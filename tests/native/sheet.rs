use parlour::games::animals::{Import, Messages};

use crate::support::shape;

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
    for (newline, stray) in [("\n", "maybe"), ("\r\n", ""), ("\r\n", "2")] {
        let text = format!("Title\n\n{CLEAN}\n\nfox,yes,{stray},4\n").replace('\n', newline);
        let expected = match stray {
            "" => "Row 11, column C (“flies”) is empty. It needs a yes or a no.".into(),
            _ => format!("Row 11, column C (“flies”): “{stray}” is neither yes nor no."),
        };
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
