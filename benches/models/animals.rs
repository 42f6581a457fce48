//! What ten times the animals cost.

use parlour::{
    games::{
        animals::{
            Answer, Branch, Choices, Edit, Messages, Reading, Round, Text, Tree, owl::Guesser,
        },
        history::State,
    },
    midend::Save,
    saves::animals::NamedTree,
};

use super::{least_ms, timed};

/// Just under the limit, so that one more can be taught.
const SIZES: [usize; 3] = [999, 9_990, 99_900];

/// Each gives a count, so that its work cannot be left out.
type Task = fn(&NamedTree, &str) -> usize;

const TASKS: [(&str, Task); 6] = [
    ("load", |_, file| NamedTree::read(file).expect("a saved tree").tree().animal_count()),
    ("save", |named, _| named.write().len()),
    ("search", |named, _| named.tree().search("Beast 77").len()),
    ("lay out", |named, _| named.tree().outline(|_, _| true).len()),
    ("lay out for guessing, and ask", |named, _| {
        Guesser::new(&named.knowledge).next(&[]).iter().count()
    }),
    ("play and teach", |named, _| {
        let mut tree = named.tree().clone();
        let (at, answers) = Round::new(vec![Answer::No; tree.animal_count()]).branch(&tree);
        teach(&mut tree, at, 0);
        answers
    }),
];

/// The cells of a row, after its name.
type Cells<'a> = &'a dyn Fn(usize) -> String;

/// Tables as large as the limits allow, each imported and saved once.
fn importing() {
    let heading =
        |columns: usize| (0..columns).fold(String::from("name"), |line, n| format!("{line},q{n}"));
    let sparse = |row: usize| format!("{}v{}", ",".repeat(1 + row % 255), row / 255 % 12);
    let mix = |row: usize, column: usize| {
        (((row * 100 + column) as u64)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .rotate_left(29)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            >> 40) as usize
    };
    let full = |row: usize, marks: &[u8]| {
        (0..90).flat_map(|it| [',', marks[mix(row, it) % marks.len()].into()]).collect::<String>()
    };
    let tables: [(&str, usize, usize, Cells); 3] = [
        ("one value in each row", 10_000, 255, &sparse),
        ("yes and no", 100_000, 90, &|row| full(row, b"yn")),
        ("12 values", 100_000, 90, &|row| full(row, b"abcdeghiklmp")),
    ];
    for (name, rows, columns, cells) in tables {
        let table = (0..rows)
            .fold(heading(columns), |table, row| table + &format!("\nbeast {row}") + &cells(row));
        let import = || {
            NamedTree::import(
                &table,
                "x",
                &Choices::default(),
                &mut Reading::default(),
                &Messages::default(),
            )
        };
        let (bytes, time) = timed(|| import().expect("a table").0.write().len());
        println!(
            "import {rows} rows of {name}, {} bytes: {time:.0} ms, and a save of {bytes}",
            table.len()
        );
    }
}

pub fn run() {
    importing();
    for (shape, is_chain) in [("balanced", false), ("chain", true)] {
        let trees = SIZES.map(|animals| NamedTree::new(shape, grow(animals, is_chain)));
        let files = trees.each_ref().map(Save::write);
        for (name, task) in TASKS {
            let [a, b, c] = least_ms(|n| task(&trees[n], &files[n]));
            println!(
                "{shape}, {name}: {a:.3} ms, {b:.3} ms and {c:.3} ms for {SIZES:?} animals; \
                 steps of {:.1} and {:.1}",
                b / a,
                c / b
            );
        }
    }
}

fn teach(tree: &mut Tree, at: Branch, number: usize) {
    let [animal, question] = [format!("beast {number}"), format!("Is it {number}?")]
        .map(|text| Text::new(&text).expect("a short text"));
    tree.play(&Edit::Teach { at, animal, question, answer: Answer::Yes }).expect("room for it");
}

/// A balanced tree fills level by level.
fn grow(animals: usize, is_chain: bool) -> Tree {
    let (mut tree, mut branches): (Tree, Vec<Branch>) = (Tree::default(), vec![Branch::Root]);
    for number in 0..animals {
        let at = if is_chain { Branch::Root } else { branches[number] };
        teach(&mut tree, at, number);
        let (question, _) = tree.at(at).expect("the new question");
        branches.extend(Answer::BOTH.map(|answer| Branch::Of(question, answer)));
    }
    tree
}
