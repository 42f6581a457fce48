//! The owl, its bubble, and the dialogue above them.

use leptos::{ev, html, prelude::*};

use super::Controller;
use crate::{
    midend::words::t,
    present::animals::Speech,
    web::{
        platform::{Job, effect, listen, voice},
        widgets::{Label, live},
    },
};

/// The latest line, which is also announced and may be read aloud.
pub fn bubble(game: Controller, speech: Memo<Speech>) -> AnyView {
    effect(move || {
        let said = speech.read().in_full();
        if game.tally.get_untracked().reads_aloud {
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

/// `earlier` gives each thing that was asked, with its answer. `caption` stands by the owl.
pub fn stage(
    game: Controller,
    speech: Memo<Speech>,
    earlier: impl Fn() -> Vec<(String, String)> + Send + 'static,
    caption: Label,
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
