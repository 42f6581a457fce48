//! The settings of the whole app, and the controls that any settings are built from.

use leptos::prelude::*;

use super::{
    midend::{Confirmation, Frame, Lasting, Screen, Slot, faces, lazily},
    platform::{dispatch, effect, sound::can_vibrate},
    widgets::{Button, Group, Options, Toggle},
};
use crate::{
    midend::{Save, words::t},
    present::{
        cues::Cue,
        settings::{Back, Cloth, Faces, Hand, Inks, Language, Settings, Speed, Theme},
        solitaire::card_art,
    },
};

/// A signal that shows a stored value, and stores what it is set to.
pub fn bound<V: Copy + PartialEq + Send + Sync + 'static>(
    stored: Signal<V>,
    store: Callback<V>,
) -> RwSignal<V> {
    let shown = RwSignal::new(stored.get_untracked());
    effect(move || shown.set(stored.get()));
    effect(move || match shown.get() {
        value if value != stored.get_untracked() => store.run(value),
        _ => {}
    });
    shown
}

impl<S: Save + Clone> Slot<S> {
    pub fn toggle(self, label: &'static str, field: fn(&mut S) -> &mut bool) -> AnyView {
        let store = Callback::new(move |on: bool| self.update(|it| *field(it) = on));
        let on = bound(Signal::derive(move || *field(&mut self.read().clone())), store);
        view! { <Toggle label on /> }.into_any()
    }
}

impl<S: Save> Slot<S> {
    /// One of a few values, each with its label.
    pub fn options<V: Copy + PartialEq + Send + Sync + 'static>(
        self,
        legend: &str,
        values: impl Into<Vec<(V, &'static str)>>,
        get: fn(&S) -> V,
        set: fn(&mut S, V),
    ) -> AnyView {
        let values: Vec<(V, &str)> = values.into();
        let labels = values.iter().map(|it| it.1.into()).collect();
        let values = StoredValue::new(values);
        let index = move || {
            values.read_value().iter().position(|it| it.0 == get(&self.read())).unwrap_or(0)
        };
        let store = Callback::new(move |index: usize| {
            self.update(|it| set(it, values.read_value()[index].0))
        });
        view! { <Options legend labels chosen=bound(Signal::derive(index), store) /> }.into_any()
    }
}

fn form(screen: Screen) -> AnyView {
    let slot = screen.settings;
    let samples = move || {
        let draw = |(code, class): (&str, &str)| {
            Some(card_art::markup(code.parse().ok()?, faces(&slot.read()), class))
        };
        let cards = [
            ("AS", "card"),
            ("AS", "card up"),
            ("7H", "card up"),
            ("QC", "card up"),
            ("TD", "card up"),
        ];
        let cards: String = cards.into_iter().filter_map(draw).collect();
        format!("{}{cards}", card_art::DEFINITIONS)
    };
    let is_heard = Memo::new(move |_| (slot.read().sound, slot.read().vibration));
    Effect::new(move |before: Option<()>| {
        is_heard.with(|_| before.map_or((), |()| screen.cue(Cue::Gain)))
    });
    let kinds = [(Faces::Large, t("Large index")), (Faces::Classic, t("Classic"))];
    let inks = [
        (Inks::Two, t("Two colours")),
        (Inks::Four, t("Four colours")),
        (Inks::None, t("No colour")),
    ];
    let hands = [(Hand::Left, t("Left hand")), (Hand::Right, t("Right hand"))];
    let themes =
        [(Theme::System, t("System")), (Theme::Light, t("Light")), (Theme::Dark, t("Dark"))];
    let mut backs =
        vec![(Back::Diamond, t("Diamond")), (Back::Lattice, t("Lattice")), (Back::Sun, t("Sun"))];
    backs.extend(slot.peek().rug.map(|_| (Back::Rug, t("Rug"))));
    let cloths = [(Cloth::Green, t("Green")), (Cloth::Blue, t("Blue")), (Cloth::Wine, t("Wine"))];
    let speeds = [(Speed::Slow, t("Slow")), (Speed::Normal, t("Normal")), (Speed::Fast, t("Fast"))];
    view! {
        <div class="samples felt" aria-hidden="true" inner_html=samples />
        {slot.options(t("Card faces"), kinds, faces, |it, faces| it.faces = Some(faces))}
        {slot.options(t("Suits"), inks, |it| it.inks, |it, inks| it.inks = inks)}
        <details>
            <summary>{t("Backs, cloth and speed")}</summary>
            {slot.options(t("Card backs"), backs, |it| it.back, |it, back| it.back = back)}
            {slot.options(t("Cloth"), cloths, |it| it.cloth, |it, cloth| it.cloth = cloth)}
            {slot.options(t("Motion"), speeds, |it| it.speed, |it, speed| it.speed = speed)}
        </details>
        {slot.options(t("Played with"), hands, |it| it.hand, |it, hand| it.hand = hand)}
        {slot.options(t("Theme"), themes, |it| it.theme, |it, theme| it.theme = theme)}
        {languages(screen)}
        {slot.toggle(t("Sound"), |it: &mut Settings| &mut it.sound)}
        {can_vibrate().then(|| slot.toggle(t("Vibration"), |it| &mut it.vibration))}
    }
    .into_any()
}

impl Lasting for Language {}

/// The catalogue is set once for the page, so another language takes a reload.
fn languages(screen: Screen) -> AnyView {
    let languages = [(Language::En, "English"), (Language::Es, "Español")];
    let shown = usize::from(t("en") == "es");
    let chosen = RwSignal::new(shown);
    effect(move || {
        let language = languages[chosen.get()].0;
        if chosen.get() == shown {
            return;
        }
        if screen.store.is_unsaved() {
            chosen.set(shown);
            screen.confirm(losing_the_unsaved(), (screen, language), reload_in);
        } else {
            reload_in((screen, language));
        }
    });
    let labels = languages.iter().map(|it| it.1.into()).collect();
    view! { <Options legend=t("Language") labels chosen /> }.into_any()
}

fn losing_the_unsaved() -> Confirmation {
    let warning =
        t("That reloads the page, and what storage could not hold will be lost. To keep \
        it, back up first, under Your data.");
    Confirmation::new(t("Change the language?"), warning, t("Change it anyway"))
}

fn reload_in((screen, language): (Screen, Language)) {
    screen.settings.update(|it| it.language = Some(language));
    // Storage may have refused the wish. The window's name lasts through a reload without it.
    let _ = window().set_name(if language == Language::Es { "parlour-es" } else { "parlour-en" });
    dispatch("parlour-reload");
}

pub fn page(screen: Screen) -> AnyView {
    view! {
        <Frame screen title=t("Settings") kind="text">
            <Group kind="page">{form(screen)}</Group>
        </Frame>
    }
    .into_any()
}

/// For a game's menu.
pub fn button(screen: Screen) -> AnyView {
    let open = move || {
        screen.open(t("Settings"), screen, |screen| lazily!(more, self::form(screen: Screen)))
    };
    view! { <Button label=t("Settings") on_press=open /> }.into_any()
}
