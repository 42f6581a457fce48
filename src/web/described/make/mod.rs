//! Make your own: a solitaire's rules as controls, with its table and its odds as they change.
//! The address holds the rules, so a reload keeps them, and with a name it is the link to send.

mod controls;
mod sampling;

use leptos::prelude::*;

use crate::{
    games::solitaire::{
        Variation,
        described::{Choices, Description},
    },
    midend::{
        challenge::{MAX_NAME, tidy_name},
        words::{fill, t},
    },
    present::solitaire::described::{own, picture, rules},
    saves::solitaire::{DESCRIBED, Family, OwnGame, OwnGames},
    searches::described::Tally,
    web::{
        midend::{Frame, Screen, Slot},
        platform::effect,
        widgets::{Button, Field, Form, Group, Label, live},
    },
};

#[derive(Clone, Copy)]
struct Maker {
    screen: Screen,
    family: &'static Family,
    usual: &'static Description,
    choices: RwSignal<Choices>,
    /// The error is why they cannot be dealt.
    game: Memo<Result<&'static Description, String>>,
    name: RwSignal<String>,
    tally: RwSignal<Tally>,
    kept: Slot<OwnGames>,
}

pub fn view(screen: Screen) -> AnyView {
    let id = Memo::new(move |_| screen.route.rest().split('/').next().map(String::from));
    live(move || {
        let family = DESCRIBED.iter().find(|family| Some(family.id) == id.read().as_deref());
        untrack(|| workshop(Maker::new(screen, family.unwrap_or(&DESCRIBED[0]))))
    })
}

impl Maker {
    fn new(screen: Screen, family: &'static Family) -> Self {
        let usual = family.usual().expect("the described solitaires have descriptions");
        let choices = RwSignal::new(Choices::of(usual));
        let game = Memo::new(move |_| match choices.get().way(usual, family.ways) {
            Ok(way) => Ok(way.description().unwrap_or(usual)),
            Err(change) => Err(own::cause(usual, &change)),
        });
        let maker = Self {
            screen,
            family,
            usual,
            choices,
            game,
            name: screen.draft(&format!("name of {}", family.id), ""),
            tally: RwSignal::default(),
            kept: screen.store.slot(OwnGames::KEY, OwnGames::default),
        };
        maker.read_address();
        effect(move || {
            screen.route.path();
            untrack(|| maker.read_address());
        });
        maker
    }

    fn address(self) -> String {
        format!("{}/{}", self.family.id, self.choices.get_untracked().write(self.usual))
    }

    /// A link's name goes into the field, and leaves the address.
    fn read_address(self) {
        let rest = self.screen.route.rest();
        let [id, changes, name] = {
            let mut parts = rest.splitn(3, '/');
            [(); 3].map(|()| parts.next().unwrap_or_default())
        };
        if self.screen.route.screen() != "make" || id != self.family.id {
            return;
        }
        let refuse =
            |cause: String| self.screen.refuse(fill("This link cannot be opened: {0}.", &[&cause]));
        match Choices::read(self.usual, changes) {
            Ok(choices) if choices != self.choices.get_untracked() => self.choices.set(choices),
            Ok(_) => {}
            Err(change) => refuse(own::cause(self.usual, &change)),
        }
        if !name.is_empty() {
            let name = js_sys::decode_uri_component(name).map(String::from).unwrap_or_default();
            self.name.set(name.chars().take(MAX_NAME).collect());
            self.screen.route.go(&format!("make/{}", self.address()));
        }
    }

    fn choose(self, choices: Choices) {
        self.screen.hush();
        self.choices.set(choices);
        self.screen.route.go(format!("make/{}", self.address()).trim_end_matches('/'));
    }

    fn kept_name(self) -> Option<String> {
        let game = self.game.get().ok()?;
        self.kept.read().name_of(self.family.id, game.way.id).map(String::from)
    }

    /// What the game is called while the field is empty.
    fn plain_name(self) -> String {
        self.kept_name().unwrap_or_else(|| fill("My {0}", &[&t(self.usual.name)]))
    }

    /// The rules and their name, or else a refusal on the status line.
    fn named_game(self) -> Option<(&'static Description, String)> {
        let named =
            self.game.get_untracked().map_err(|cause| undealable(&cause)).and_then(|game| {
                let name = tidy_name(&self.name.get_untracked())?;
                Ok((game, if name.is_empty() { untrack(|| self.plain_name()) } else { name }))
            });
        named.map_err(|refusal| self.screen.refuse(refusal)).ok()
    }

    fn play(self) {
        let Some((game, name)) = self.named_game() else { return };
        let (id, way) = (self.family.id, game.way().id);
        let own = OwnGame { name, game: id.into(), way: way.into() };
        if game.is_own
            && let Err(refusal) = self.kept.update(|kept| kept.keep(own))
        {
            return self.screen.refuse(refusal);
        }
        self.screen.drop_drafts("name of ");
        self.screen.route.go(&match self.tally.get_untracked().example {
            Some(deal) => format!("{id}/deal/{deal}/{way}"),
            None => format!("{id}/way/{way}"),
        });
    }

    fn share(self) {
        if let Some((_, name)) = self.named_game() {
            // A message's last full stop or bracket is taken for no part of a link.
            let name = String::from(js_sys::encode_uri_component(&name));
            let name = [('.', "%2E"), ('!', "%21"), (')', "%29")]
                .iter()
                .fold(name, |name, it| name.replace(it.0, it.1));
            self.screen.share(&format!("{}/{name}", self.address()));
        }
    }

    /// The rules and the name stay on the screen, so Play undoes it.
    fn remove(self) {
        let (Ok(game), Some(name)) = (self.game.get_untracked(), untrack(|| self.kept_name()))
        else {
            return;
        };
        self.kept.update(|kept| kept.remove(self.family.id, game.way.id));
        self.screen.say(fill("{0} is off your list. Play puts it back.", &[&name]));
        self.name.set(name);
    }
}

fn undealable(cause: &str) -> String {
    fill("This cannot be dealt: {0}.", &[&cause])
}

fn workshop(maker: Maker) -> AnyView {
    let Maker { screen, usual, game, .. } = maker;
    sampling::keep_sampling(maker);
    // Rules that cannot be dealt leave the last table in place.
    let shown = Memo::new(move |last: Option<&&Description>| {
        game.get().unwrap_or(last.copied().unwrap_or(usual))
    });
    let table = move || picture(shown.get());
    let is_kept = Memo::new(move |_| maker.kept_name().is_some());
    let remove = move || {
        is_kept
            .get()
            .then(|| view! { <Button label=t("Remove") on_press=move || maker.remove() /> })
            .into_any()
    };
    view! {
        <Frame
            screen
            title=t("Make your own")
            rules=move || rules(shown.get())
            up=Some((t(usual.name), maker.family.id))
            kind="text make"
        >
            <Group kind="preview">
                <svg role="img" aria-label=t("Table") viewBox="0 0 64 64" inner_html=table />
                {sampling::view(maker)}
            </Group>
            <Group kind="page">
                {controls::view(maker)}
            </Group>
            <Group kind="naming">
                <Form on_submit=move || maker.play()>
                    <Group kind="row entry">
                        <Field label=t("Name") kind="bare name" value=maker.name example=Label::from(move || maker.plain_name()) />
                        {live(remove)}
                        <Button label=t("Share") on_press=move || maker.share() />
                        <Button label=t("Play") kind="primary" />
                    </Group>
                </Form>
            </Group>
        </Frame>
    }
    .into_any()
}
