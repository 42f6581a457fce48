//! The mounted app, with the browser's real localStorage.
#![cfg(target_arch = "wasm32")]

use leptos::{mount::mount_to, prelude::*};
use parlour::{
    collection::GAMES,
    midend::Save,
    saves::{solitaire::SolitaireSave, tictactoe::ContestSave},
    web::{Collection, app},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, Storage};

wasm_bindgen_test_configure!(run_in_browser);

mod counting;

/// With the one line that adds a game.
static LISTED: [parlour::web::Listed; GAMES.len() + 1] = {
    let mut games = [counting::LISTING; GAMES.len() + 1];
    games.split_at_mut(GAMES.len()).0.copy_from_slice(GAMES);
    games
};
const GAMES_AND_ONE_MORE: Collection =
    Collection { at_first: &LISTED, whole: || Box::pin(async { Some(&LISTED[..]) }) };

fn storage() -> Storage {
    window().local_storage().unwrap().unwrap()
}

fn stored(key: &str) -> String {
    storage().get_item(key).unwrap().unwrap()
}

async fn settle() {
    let frame =
        || js_sys::Promise::new(&mut |wake, _| drop(window().request_animation_frame(&wake)));
    for _ in 0..3 {
        JsFuture::from(frame()).await.unwrap();
    }
}

/// The app stays mounted until the result is dropped.
async fn open(route: &str) -> impl Drop {
    window().location().set_hash(route).unwrap();
    settle().await;
    let app = mount_to(document().body().unwrap(), || app(GAMES_AND_ONE_MORE));
    settle().await;
    app
}

fn find(selector: &str) -> Element {
    document().query_selector(selector).unwrap().expect(selector)
}

fn text(selector: &str) -> String {
    find(selector).text_content().unwrap()
}

async fn press(selector: &str) {
    find(selector).unchecked_into::<HtmlElement>().click();
    settle().await;
}

#[wasm_bindgen_test]
async fn a_deal_is_drawn_saved_and_resumed() {
    storage().clear().unwrap();
    let first_pile = || find("[data-pile='1']").get_attribute("aria-label").unwrap();
    let app = open("/narcotic/deal/1").await;
    assert_eq!(first_pile(), "pile 1: ace of spades");
    press(".controls > .primary").await;
    assert_eq!(SolitaireSave::read(&stored("parlour.narcotic")).unwrap().game.moves().len(), 1);
    drop(app);

    let _app = open("/narcotic").await;
    assert_eq!(first_pile(), "pile 1: ten of hearts, over 1 more");
}

#[wasm_bindgen_test]
async fn a_taught_animal_is_guessed_by_the_next_mount() {
    storage().clear().unwrap();
    let app = open("/animals").await;
    press(".controls > button").await;
    for typed in ["owl", "hoo"] {
        find(".field input").unchecked_into::<HtmlInputElement>().set_value(typed);
        find(".field input").dispatch_event(&Event::new("input").unwrap()).unwrap();
        press("form .primary").await;
    }
    for button in [".answers button", ".controls > .primary", ".controls > .primary"] {
        press(button).await;
    }
    drop(app);

    let _app = open("/animals").await;
    assert_eq!(text(".latest"), "Hoo?");
    press(".answers .primary").await;
    assert_eq!(text(".latest"), "Is it an owl?");
}

#[wasm_bindgen_test]
async fn a_damaged_save_is_kept_aside_and_play_goes_on() {
    storage().clear().unwrap();
    storage().set_item("parlour.tictactoe", "{oops").unwrap();
    let _app = open("/tictactoe").await;
    assert!(text(".notice").contains("“tictactoe” cannot be opened"));
    find(".rivals button").dispatch_event(&Event::new("click").unwrap()).unwrap();
    settle().await;
    find("[data-square='4']").dispatch_event(&Event::new("click").unwrap()).unwrap();
    settle().await;
    assert_eq!(stored("parlour.aside.tictactoe.1"), "{oops");
    assert_eq!(
        ContestSave::read(&stored("parlour.tictactoe")).unwrap().game.series.game.entries()[0].mv,
        4
    );
}

#[wasm_bindgen_test]
async fn a_shared_carpet_is_searched() {
    storage().clear().unwrap();
    let _app = open("/carpet/share/3x2/RRRRRR").await;
    for _ in 0..4 {
        press(".swatch[aria-label=red]").await;
    }
    assert_eq!(text("main > .status"), "Matches found: 2");
    assert_eq!(text(".found"), "(1, 1)(2, 1)");
}

#[wasm_bindgen_test]
async fn a_listed_game_has_its_tile_route_save_backup_record_and_continue() {
    storage().clear().unwrap();
    let app = open("/").await;
    assert_eq!(text("[data-part=counting] strong"), "Counting");
    assert_eq!(text("[data-part=counting] em"), "");
    press("[data-part=counting]").await;
    for _ in 0..4 {
        press(".controls button").await;
    }
    drop(app);

    let app = open("/counting").await;
    assert_eq!(text(".controls button"), "1");
    press("header a").await;
    assert_eq!(text("[data-part=counting] em"), "Continue");
    drop(app);
    let app = open("/records").await;
    assert!(text(".records").ends_with("CountingCounted to three1"));
    drop(app);
    let _app = open("/data").await;
    assert!(text(".lines").contains("Counting: at 1"));
    assert!(document().query_selector(".leftover").unwrap().is_none());
}
