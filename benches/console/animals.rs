//! One answer in twenty is wrong, and one in ten is `?`.

#[path = "../../tests/oracles/player.rs"]
#[expect(dead_code, reason = "only its answers are needed here")]
mod player;

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use anyhow::{Context, ensure};
use parlour::{
    games::animals::{Messages, Text},
    midend::Save,
    saves::animals::NamedTree,
};

const ROUNDS: usize = 3_000;
const NO_QUESTION: &str = "Who can say?";

pub fn run() -> anyhow::Result<()> {
    let table = std::env::args().skip(1).find(|it| !it.starts_with("--"));
    let table = table.unwrap_or("public/zoo.csv".into());
    let save = tempfile::tempdir()?;
    let save = save.path().join("animals.json");
    let parlour = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
        command
            .arg("animals")
            .arg("--save")
            .arg(&save)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        command
    };
    ensure!(parlour().args(["--import", &table]).output()?.status.success(), "{table} was refused");
    let truth = NamedTree::read(&std::fs::read_to_string(&save)?)?.knowledge;
    let (mut player, messages) = (player::Player::new(&truth, 1), Messages::default());
    // Look-alikes cannot be told apart, so only the animals of the tree are thought of.
    player.animals.truncate(truth.tree().animal_count());

    let mut child = parlour().arg("--forgiving").stdin(Stdio::piped()).spawn()?;
    let mut input = child.stdin.take().context("no input")?;
    let (mut animal, mut rounds, mut found, mut questions, mut guesses) =
        (player.pick(), 0, 0, 0, 0);
    for line in BufReader::new(child.stdout.take().context("no output")?).lines() {
        let line = line?;
        if line == messages.get("think") && rounds == ROUNDS {
            break;
        } else if line == messages.get("think") {
            (animal, rounds) = (player.pick(), rounds + 1);
        } else if line == messages.get("ask.question") {
            // Slips have made a look-alike of it. This player has nothing to teach.
            writeln!(input, "{NO_QUESTION}")?;
        } else if line.ends_with(NO_QUESTION) {
            questions += 1;
            writeln!(input, "?")?;
        } else if let Some(question) = line.strip_prefix("Q: ") {
            questions += 1;
            writeln!(
                input,
                "{}",
                ["y", "n", "?"][player.reply(&animal, &Text::new(question)?) as usize]
            )?;
        } else if line.starts_with("Is it ") {
            guesses += 1;
            writeln!(input, "{}", if line == messages.guess(&animal) { "y" } else { "n" })?;
        } else if line == messages.get("ask.animal") {
            writeln!(input, "{animal}")?;
        } else if line == messages.get("right") {
            found += 1;
        }
    }
    drop(input);
    child.wait()?;
    let mean = |count: i32| f64::from(count) / ROUNDS as f64;
    let (animals, all) = (player.animals.len(), truth.animal_count());
    println!(
        "{animals} of {all} animals, {ROUNDS} rounds: {:.1}% found, in {:.2} questions and {:.2} guesses",
        100.0 * mean(found),
        mean(questions),
        mean(guesses)
    );
    Ok(())
}
