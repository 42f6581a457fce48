//! A small game, written from "Adding a game" in docs/architecture.md: count to three.

use leptos::prelude::*;
use parlour::{
    midend::{
        Format, GameSave, Kind, Playable, SaveError,
        words::{fill, t},
    },
    page,
    web::{
        Listed,
        midend::{Frame, Screen},
        widgets::{Button, Group},
    },
};

const KEY: &str = "parlour.counting";

#[derive(Default)]
struct Count(u8);

impl Playable for Count {
    const FORMAT: Format = Format { kind: "counting", migrations: &[] };
    type Stored = u8;
    type Extras = u32;

    fn store(&self) -> u8 {
        self.0
    }

    fn load(&count: &u8) -> Result<Self, SaveError> {
        if count < 3 { Ok(Self(count)) } else { Err(SaveError::damaged("it has counted too far")) }
    }

    fn title(count: &u8) -> String {
        fill("At {0}", &[count])
    }

    fn summary(&self, _: &u32) -> String {
        fill("Counting: at {0}", &[&self.0])
    }

    fn holds_work(&self) -> bool {
        self.0 > 0
    }

    fn resume(&self, _: &u32) -> Option<&'static str> {
        self.holds_work().then_some("counting")
    }
}

fn view(screen: Screen) -> AnyView {
    let save = screen.store.slot(KEY, GameSave::<Count>::default);
    let count = move || {
        save.play(|save| {
            save.game.0 = (save.game.0 + 1) % 3;
            save.extras += u32::from(save.game.0 == 0);
        });
    };
    view! {
        <Frame screen title=t("Counting") rules=t("Count to three.")>
            <Group kind="controls">
                <Button label=move || save.read().game.0.to_string() on_press=count />
            </Group>
        </Frame>
    }
    .into_any()
}

pub const LISTING: Listed = Listed {
    id: "counting",
    title: "Counting",
    gist: "One, two, three.",
    picture: "<circle cx='32' cy='32' r='20'/>",
    routes: &["counting"],
    page: page!(counting, view),
    saves: &[Kind::of::<GameSave<Count>>(KEY)],
    referee: None,
    records: |stored| {
        let wins = stored.read::<GameSave<Count>>(KEY).map(|save| save.extras.to_string());
        wins.map(|wins| (t("Counted to three").into(), wins)).into_iter().collect()
    },
    dailies: &[],
};
