//! What the owl says, and how it looks. Every word comes from the messages.

use crate::games::animals::{
    Answer, Messages, Problem, Text,
    owl::{Awaited, Dispute, End, Prompt, Reply, Turn},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Thinking,
    Eager,
    Gloating,
    Stumped,
}

impl Mood {
    pub fn class(self) -> &'static str {
        ["calm", "thinking", "eager", "gloating", "stumped"][self as usize]
    }
}

/// What stands in the owl's bubble.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Speech {
    pub mood: Mood,
    /// A remark before the line, or nothing.
    pub aside: String,
    pub line: String,
    /// An emoji, or nothing.
    pub picture: String,
}

impl Speech {
    pub fn new(mood: Mood, aside: impl Into<String>, line: impl Into<String>) -> Self {
        Self { mood, aside: aside.into(), line: line.into(), picture: String::new() }
    }

    #[must_use]
    pub fn of(self, animal: &str, messages: &Messages) -> Self {
        Self { picture: messages.emoji(animal).into(), ..self }
    }

    pub fn in_full(&self) -> String {
        format!("{} {}", self.aside, self.line).trim().into()
    }
}

/// `knows_any` is whether the tree has an animal.
pub fn speech(step: &Awaited, turns: &[Turn], knows_any: bool, messages: &Messages) -> Speech {
    let (say, an) = (|key: &str| messages.get(key), |name: &Text| messages.with_article(name));
    let one_of = |key: &str| {
        let all: Vec<&str> = messages.list(key).collect();
        all[turns.len() % all.len()]
    };
    let was_wrong = matches!(turns.last(), Some((Prompt::Guess(_), _)));
    let aside = match turns.last() {
        None => say("think"),
        Some(_) if was_wrong => say("wrong"),
        Some((_, Reply::Unsure)) => one_of("owl.unsure"),
        Some(_) => "",
    };
    match step {
        Awaited::Prompt(Prompt::Ask(question)) => Speech::new(Mood::Thinking, aside, &**question),
        Awaited::Prompt(Prompt::Guess(animal)) => {
            let aside = if aside.is_empty() { one_of("owl.guess") } else { aside };
            Speech::new(Mood::Eager, aside, messages.guess(animal)).of(animal, messages)
        }
        Awaited::Name if !knows_any => {
            Speech::new(Mood::Eager, say("owl.empty"), say("ask.animal"))
        }
        Awaited::Name if turns.is_empty() => Speech::new(Mood::Eager, "", say("ask.animal")),
        Awaited::Name => Speech::new(Mood::Stumped, say("giveup"), say("ask.animal")),
        Awaited::More { animal, question } => {
            let aside = messages.fill("teach.more", &[&an(animal)]);
            Speech::new(Mood::Thinking, aside, &**question).of(animal, messages)
        }
        Awaited::Question { animal, rival } => {
            let line = match rival {
                Some(rival) => messages.fill("teach.apart", &[&an(animal), &an(rival)]),
                None => messages.fill("teach.alone", &[&an(animal)]),
            };
            Speech::new(Mood::Eager, "", line).of(animal, messages)
        }
        Awaited::Answer { animal, question } => {
            let aside = messages.fill("teach.for", &[&an(animal)]);
            Speech::new(Mood::Thinking, aside, &**question).of(animal, messages)
        }
        Awaited::Check { animal, question, answer, rival } => {
            let side = |name: &Text, answer: Answer| {
                messages.fill("teach.side", &[&say(answer.key()), &an(name)])
            };
            let other = rival.as_ref().map(|rival| side(rival, answer.other()));
            let line =
                format!("{question}\n{}\n{}", side(animal, *answer), other.unwrap_or_default());
            Speech::new(Mood::Calm, say("teach.check"), line.trim_end()).of(animal, messages)
        }
        Awaited::Dispute(end, dispute) => {
            let Speech { aside, line, mood, picture } = ending(end, turns, messages);
            let aside = if matches!(end, End::Guessed(_)) { line } else { aside };
            Speech { mood, aside, line: disagreement(dispute, messages), picture }
        }
        Awaited::Over(end) => ending(end, turns, messages),
    }
}

fn ending(end: &End, turns: &[Turn], messages: &Messages) -> Speech {
    let about = |key: &str, animal: &Text| messages.fill(key, &[&messages.with_article(animal)]);
    match end {
        End::Guessed(animal) => {
            let boasts: Vec<&str> = messages.list("owl.boast").collect();
            let boast = boasts[(turns.len() + animal.len()) % boasts.len()];
            Speech::new(Mood::Gloating, boast, messages.get("right")).of(animal, messages)
        }
        End::Missed(animal) => {
            let speech =
                Speech::new(Mood::Stumped, about("owl.missed", animal), messages.get("owl.next"));
            speech.of(animal, messages)
        }
        End::Taught(animal) => {
            Speech::new(Mood::Gloating, "", about("teach.done", animal)).of(animal, messages)
        }
        End::Skipped => Speech::new(Mood::Stumped, "", messages.get("owl.skipped")),
    }
}

/// As in "You said that a bat lays eggs. I thought not.", where the question's opening words are
/// among those that the messages can turn into a statement.
pub fn disagreement(Dispute { animal, question, said }: &Dispute, messages: &Messages) -> String {
    let animal = messages.with_article(animal);
    let [forms, sentence] = match said {
        Answer::Yes => ["claim.yes", "dispute.yes"],
        Answer::No => ["claim.no", "dispute.no"],
    };
    let claim = messages.list(forms).find_map(|form| {
        let (opening, verb) = form.split_once('>')?;
        let rest = question.strip_prefix(opening.trim())?.strip_suffix('?')?;
        (rest.is_empty() || rest.starts_with(' ')).then(|| format!("{}{rest}", verb.trim()))
    });
    match claim {
        Some(claim) => messages.fill(sentence, &[&animal, &claim]),
        None => {
            let [said, thought] = [*said, said.other()].map(|answer| messages.get(answer.key()));
            messages.fill("dispute.other", &[&animal, question, &said, &thought])
        }
    }
}

/// A question or a guess, as it is asked.
pub fn asked(prompt: &Prompt, messages: &Messages) -> String {
    match prompt {
        Prompt::Ask(question) => question.to_string(),
        Prompt::Guess(animal) => messages.guess(animal),
    }
}

/// The name with its emoji before it, if it has one.
pub fn pictured(animal: &str, messages: &Messages) -> String {
    format!("{} {animal}", messages.emoji(animal)).trim_start().into()
}

/// A typed question with its capital and its question marks.
pub fn tidy_question(typed: &str, messages: &Messages) -> Result<Text, Problem> {
    let typed = Text::new(typed)?;
    if typed.ends_with(['？', '؟']) {
        return Ok(typed);
    }
    let words = Text::new(typed.trim_start_matches('¿').trim_end_matches(['?', '.', '!', ' ']))?;
    let mut letters = words.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    Text::new(&messages.fill("sheet.question", &[&(capital + letters.as_str())]))
}
