//! The dialogs that show and change what is known of one animal.

use std::collections::HashSet;

use leptos::prelude::*;

use super::{Controller, corrections, owl};
use crate::{
    games::animals::{
        Answer, Branch, Text, folded,
        owl::{Correction, Fact, Knowledge},
    },
    midend::words::t,
    present::animals::{Mood, Speech, pictured},
    web::widgets::{Button, Field, Group, live},
};

const ROWS: usize = 40;
const CHOICES: [Fact; 4] = [Fact::YES, Fact::NO, Fact::VARIES, Fact::UNKNOWN];

/// The questions that hold these words: the animal's yeses first, as they say most about it.
fn rows(known: &Knowledge, animal: &Text, words: &str) -> Vec<(Text, Fact)> {
    let facts = known.facts_of(animal);
    let (telling, others): (Vec<_>, Vec<_>) =
        facts.into_iter().partition(|it| it.1.answer() != Some(Answer::No));
    let all = telling
        .into_iter()
        .chain(others)
        .chain(known.questions().map(|it| (it.clone(), Fact::UNKNOWN)));
    let (words, mut seen) = (folded(words.trim()), HashSet::<String>::new());
    let is_wanted = |(question, _): &(Text, Fact)| {
        folded(question).contains(&words) && seen.insert(question.to_string())
    };
    all.filter(is_wanted).take(ROWS + 1).collect()
}

fn lookalike_place(game: Controller, animal: &Text) -> Option<Branch> {
    game.with_known(|known| {
        known.lookalike_places().into_iter().find(|it| it.0 == animal).map(|it| it.1)
    })
}

pub fn open(game: Controller, animal: Text) {
    let title = pictured(&animal, &game.messages.read());
    game.screen.open(title, (game, animal), |(game, animal)| {
        let (animal, value) = (StoredValue::new(animal), RwSignal::new(String::new()));
        // A changed fact does not move its row from under the finger.
        let list = move || {
            let words = value.get();
            let rows =
                untrack(|| game.with_known(|known| rows(known, &animal.read_value(), &words)));
            let more = (rows.len() > ROWS).then(|| t("facts.more"));
            let rows = rows
                .into_iter()
                .take(ROWS)
                .map(|(question, fact)| row(game, animal, question, fact));
            view! { {rows.collect_view()} <p class="small">{more}</p> }.into_any()
        };
        let without_place = move || {
            let place = lookalike_place(game, &animal.read_value())?;
            let teach = move || corrections::open_teaching(game, place, Some(animal.get_value()));
            let delete = move || {
                corrections::confirm_deleting(
                    game,
                    &animal.read_value(),
                    Correction::DeleteLookalike(animal.get_value()),
                )
            };
            Some(view! {
                <p>{t("facts.lookalike")}</p>
                <Group kind="grid">
                    <Button label=t("facts.teach") on_press=teach />
                    <Button label=t("mend.delete") on_press=delete />
                </Group>
            })
        };
        view! {
            {live(move || without_place().into_any())}
            <Field label=t("facts.search") example=t("facts.search") kind="bare" value />
            <Group kind="facts">{live(list)}</Group>
        }
        .into_any()
    });
}

fn row(game: Controller, animal: StoredValue<Text>, question: Text, fact: Fact) -> AnyView {
    let option = |choice: Fact| {
        view! { <option value=choice.key() selected=choice.key() == fact.key()>{t(choice.key())}</option> }.into_any()
    };
    let label = question.to_string();
    let change = move |event: leptos::ev::Event| {
        let Some(fact) = CHOICES.into_iter().find(|it| it.key() == event_target_value(&event))
        else {
            return;
        };
        if game.correct(Correction::Settle {
            animal: animal.get_value(),
            facts: vec![(question.clone(), fact)],
        }) {
            game.report(t("mend.done"));
        }
    };
    let options = CHOICES.into_iter().map(option).collect_view();
    view! { <label><bdi>{label}</bdi><select on:change=change>{options}</select></label> }
        .into_any()
}

/// Asks the tree's questions anew, and moves the animal to where the answers lead.
pub fn open_moving(game: Controller, animal: Text) {
    game.screen.open(t("mend.move"), (game, animal), |(game, animal)| {
        corrections::close_when_the_tree_changes(game);
        let (animal, answers) = (StoredValue::new(animal), RwSignal::new(Vec::<(Text, Fact)>::new()));
        let question = move || {
            game.with_tree(|tree| {
                let answers = answers.read();
                let at = tree.descend(|_, asked| answers.iter().find(|it| it.0 == *asked)?.1.answer());
                tree.at(at).filter(|(_, node)| !node.is_animal()).map(|(_, node)| node.text().clone())
            })
        };
        let speech = Memo::new(move |_| {
            let (messages, animal) = (game.messages.read(), animal.read_value());
            let aside = messages.fill("teach.for", &[&messages.with_article(&animal)]);
            Speech::new(Mood::Thinking, aside, question().map(|it| it.to_string()).unwrap_or_default()).of(&animal, &messages)
        });
        let answer = move |answer: Answer| {
            let on_press = move || {
                if let Some(question) = question() {
                    answers.write().push((question, Fact::firm(answer)));
                }
                if question().is_none() && game.correct(Correction::Settle { animal: animal.get_value(), facts: answers.get() }) {
                    game.screen.close();
                    game.report(t("mend.done"));
                    if let Some(place) = lookalike_place(game, &animal.read_value()) {
                        corrections::open_teaching(game, place, Some(animal.get_value()));
                    }
                }
            };
            let meaning = move || answers.read().len().to_string();
            view! { <Button label=t(answer.key()) meaning on_press /> }.into_any()
        };
        view! { {owl::bubble(game, speech)} <Group kind="answers">{answer(Answer::Yes)}{answer(Answer::No)}</Group> }.into_any()
    });
}
