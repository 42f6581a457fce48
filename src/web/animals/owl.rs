//! The owl, its bubble, and the dialogue above them.

use leptos::{ev, html, prelude::*};

use super::Controller;
use crate::{
    midend::words::t,
    present::animals::Speech,
    web::{
        platform::{Job, effect, listen, voice},
        widgets::{Button, Label, confetti, icons, live},
    },
};

/// The latest line, which is also announced and may be read aloud.
pub fn bubble(game: Controller, speech: Memo<Speech>) -> AnyView {
    let reads_aloud = Memo::new(move |_| game.tally.get().reads_aloud);
    effect(move || {
        let said = speech.read().in_full();
        if reads_aloud.get() {
            voice::speak(
                &said,
                &untrack(|| {
                    game.with_named(|it| it.language.clone())
                        .unwrap_or_else(|| t("language").into())
                }),
            );
        }
        game.screen.announce(said);
    });
    on_cleanup(voice::silence);
    listen(ev::visibilitychange, |_| voice::silence());
    let drawn = move || {
        let Speech { aside, line, picture, .. } = speech.get();
        view! {
            <div class="bubble">
                <span aria-hidden="true">{picture}</span>
                <small>{aside}</small>
                <p class="latest" dir="auto">{line}</p>
            </div>
        }
        .into_any()
    };
    live(drawn)
}

/// Turns reading aloud on and off.
pub fn voice_button(game: Controller) -> AnyView {
    // This starts the browser listing its voices.
    voice::find(t("language"));
    let is_on = Signal::derive(move || game.tally.get().reads_aloud);
    let toggle = move || {
        voice::silence();
        if is_on.get() || voice::find(t("language")).is_some() {
            game.screen.hush();
            game.change_tally(|it| it.reads_aloud = !it.reads_aloud);
        } else {
            game.screen.refuse(t("voice.none"));
        }
    };
    view! { <Button label=t("voice") icon=icons::SPEAKER kind="icon" pressed=is_on on_press=toggle /> }.into_any()
}

pub fn party(is_won: Signal<bool>) -> AnyView {
    live(move || is_won.get().then(confetti).into_any())
}

/// `earlier` gives each thing that was asked, with its answer. `caption` stands by the owl, and
/// `below` under it.
pub fn stage(
    game: Controller,
    speech: Memo<Speech>,
    earlier: impl Fn() -> Vec<(String, String)> + Send + 'static,
    caption: Label,
    below: AnyView,
) -> AnyView {
    let line = |(asked, answer): (String, String)| {
        view! { <p><bdi>{asked}</bdi> <b>{answer}</b></p> }.into_any()
    };
    let earlier = move || earlier().into_iter().map(line).collect_view().into_any();
    let (scroller, scrolling) = (NodeRef::<html::Div>::new(), Job::new());
    effect(move || {
        drop(speech.read());
        // Scrolling lays the page out, so it waits until all else has changed.
        if let Some(scroller) = scroller.get() {
            scrolling.before_next_paint(move || scroller.set_scroll_top(0));
        }
    });
    let class = move || format!("owl {}", speech.read().mood.class());
    view! {
        <div class="stage talk" node_ref=scroller tabindex="0" role="group" aria-label=t("play.dialogue")>
            {below}
            <div class="perch">
                {bubble(game, speech)}
                <div class=class inner_html=include_str!("owl.svg") />
                <p class="caption">{caption}</p>
            </div>
            <div class="earlier">{live(earlier)}</div>
        </div>
    }
    .into_any()
}
