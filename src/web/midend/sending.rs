//! The dialog that sends a link: to a friend's phone by any app, or by a code in the same room.

use leptos::prelude::*;

use super::{Lasting, Screen, lazily};
use crate::{
    midend::{
        challenge::{Challenge, Play, Side, tidy_name},
        words::t,
    },
    present::qr,
    web::{
        platform::{effect, files},
        widgets::{Button, Field, Form, Group},
    },
};

impl Lasting for Play {}

impl Screen {
    /// Offers a link to this route, after a few words.
    pub fn send(self, title: &str, words: String, route: String) {
        self.open(title, (self, words, route), |(screen, words, route)| {
            lazily!(more, self::unsigned(screen: Screen, words: String, route: String))
        });
    }

    /// By the phone's own sheet, or else by the clipboard.
    pub fn hand_over(self, text: String) {
        self.run_errand((self, text), |(screen, text)| async move {
            if files::share(&text).await {
                screen.close();
            } else {
                screen.copy(text, t("Copy this text"), t("It is copied. Paste it to your friend."));
            }
        });
    }
}

fn code(link: Signal<String>) -> AnyView {
    let code = move || qr::code(&link.get()).unwrap_or_default();
    view! { <div class="code" role="img" aria-label=t("The link, for a camera") inner_html=code /> }
        .into_any()
}

fn unsigned(screen: Screen, words: String, route: String) -> AnyView {
    let link = screen.route.address_of(&route);
    let text = format!("{words}\n{link}");
    view! {
        {code(link.into())}
        <Button label=t("Send") kind="primary" on_press=move || screen.hand_over(text.clone()) />
    }
    .into_any()
}

pub fn one_game(screen: Screen, play: Play) -> AnyView {
    let words = t("Can you beat me at this?").into();
    signed(screen, words, vec![play], |sender| Challenge { day: None, sender, friend: None })
}

/// `challenge` makes what is sent from the player's side, which has these plays.
pub fn signed(
    screen: Screen,
    words: String,
    plays: Vec<Play>,
    challenge: impl Fn(Side) -> Challenge + Send + Sync + 'static,
) -> AnyView {
    let kept = screen.store.plays();
    let name = RwSignal::new(kept.peek().name.clone());
    effect(move || match tidy_name(&name.get()) {
        Ok(name) if name != kept.peek().name => kept.update(|kept| kept.name = name),
        _ => {}
    });
    let link = Memo::new(move |_| {
        let challenge = challenge(kept.read().side(plays.clone()));
        screen.route.address_of(&format!("challenge/{}", challenge.write()))
    });
    let send = move || match tidy_name(&name.get_untracked()) {
        Ok(_) => screen.hand_over(format!("{words}\n{}", link.get_untracked())),
        Err(refusal) => screen.refuse(refusal),
    };
    view! {
        {code(link.into())}
        <Form on_submit=send>
            <Group kind="row entry">
                <Field label=t("Your name") kind="name" value=name />
                <Button label=t("Send") kind="primary" />
            </Group>
        </Form>
    }
    .into_any()
}
