//! A round: the dialogue so far, and the answers under the thumb.

use leptos::{html, prelude::*};

use super::{Controller, teach};
use crate::{
    games::animals::{Answer, Round, Stage},
    present::cues::Cue,
    web::widgets::{Button, Group, icons},
};

/// A chain can be thousands of questions long. Only so many of the latest are drawn.
const LINES_SHOWN: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Answer,
    NewRound,
    Lesson,
}

pub fn view(game: Controller) -> AnyView {
    let wanted = Memo::new(move |_| {
        game.with_tree(|tree| match game.round.read().stage(tree) {
            Stage::Ask(_) | Stage::Guess(_) => Wanted::Answer,
            Stage::Guessed => Wanted::NewRound,
            Stage::Learn => Wanted::Lesson,
        })
    });
    let new_round = move || game.change_round(|round, _| *round = Round::default());
    let lesson = move || {
        let at = move || game.with_tree(|tree| game.round.read().branch(tree).0);
        let form = || teach::form(game, "round", Callback::new(move |()| at()), new_round.into());
        (wanted.get() == Wanted::Lesson).then(|| untrack(form)).into_any()
    };
    let answer = move |answer: Answer, kind: &'static str| {
        let give = move || {
            game.change_round(|round, tree| round.answer(tree, answer));
            game.screen.cue(if wanted.get() == Wanted::NewRound { Cue::Win } else { Cue::Move });
        };
        // An answer is to one question: a second tap must not answer the next.
        let meaning = move || game.round.read().answers().len().to_string();
        view! { <Button label=game.label(answer.key()) kind meaning on_press=give /> }
    };
    let is_empty = Memo::new(move |_| game.with_tree(|tree| tree.animal_count() == 0));
    let controls = move || match (wanted.get(), is_empty.get()) {
        (Wanted::Lesson, true) => {
            view! { <Button label=game.label("play.zoo") on_press=move || game.load_zoo() /> }
                .into_any()
        }
        (wanted, _) => {
            let main = match wanted {
                Wanted::Answer => view! {
                    <Group kind="answers">{answer(Answer::Yes, "primary")}{answer(Answer::No, "")}</Group>
                }
                .into_any(),
                Wanted::NewRound => {
                    view! { <Button label=game.label("play.again") kind="primary" on_press=new_round /> }.into_any()
                }
                Wanted::Lesson => ().into_any(),
            };
            view! {
                <Button
                    label=game.label("play.back")
                    icon=icons::UNDO
                    kind="quiet"
                    disabled=move || game.round.read().answers().is_empty()
                    on_press=move || game.change_round(Round::step_back)
                />
                {main}
            }
            .into_any()
        }
    };

    let scroller = NodeRef::<html::Div>::new();
    Effect::new(move || {
        drop(game.round.read());
        scroller.get().inspect(|scroller| scroller.set_scroll_top(0));
    });
    view! {
        <div class="stage talk" node_ref=scroller tabindex="0" role="group" aria-label=game.label("play.dialogue")>
            <div>{move || dialogue(game)} {lesson}</div>
        </div>
        <Group kind="controls">{controls}</Group>
    }
    .into_any()
}

fn dialogue(game: Controller) -> AnyView {
    let (saved, round, messages) = (game.slot().read(), game.round.read(), game.messages.read());
    let tree = &saved.now().tree;
    let answered = round.dialogue(tree);
    let skipped = answered.len().saturating_sub(LINES_SHOWN);

    let mut lines: Vec<(&str, String)> = vec![("asked", messages.get("think").into())];
    lines.extend((skipped > 0).then(|| ("asked", messages.fill("play.earlier", &[&skipped]))));
    for (node, answer) in
        answered[skipped..].iter().filter_map(|&(id, a)| Some((tree.node(id)?, a)))
    {
        let text = node.text();
        let asked = if node.is_animal() {
            messages.guess(text)
        } else {
            messages.fill("question", &[text])
        };
        lines.extend([("asked", asked), ("answered", messages.get(answer.key()).into())]);
    }
    let latest = match round.stage(tree) {
        Stage::Ask(question) => messages.fill("question", &[question]),
        Stage::Guess(animal) => messages.guess(animal),
        Stage::Guessed => messages.get("right").into(),
        Stage::Learn if tree.at(round.branch(tree).0).is_none() => messages.get("giveup").into(),
        Stage::Learn => format!("{} {}", messages.get("wrong"), messages.get("giveup")),
    };
    game.screen.announce(latest.clone());
    lines.push(("asked latest", latest));
    let line = |(class, text): (&'static str, String)| {
        view! { <p class=class dir="auto">{text}</p> }.into_any()
    };
    lines.into_iter().map(line).collect_view().into_any()
}
