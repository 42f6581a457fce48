//! The felt: it keeps the cards and the piles as the model has them, and takes the player's input.

use leptos::{ev, html, prelude::*};
use web_sys::{Element, Event};

use super::{Session, cards::Cards, drag::Drag, keys::Selection, piles::Piles};
use crate::{
    games::{
        cards::Deck,
        solitaire::{Grip, Move},
    },
    midend::words::t,
    present::{
        Point,
        settings::Faces,
        solitaire::{
            card_art,
            cascade::{FLIGHT_MS, cascade},
            geometry::Geometry,
            places::{self, Ring},
            scene::{Manner, Scene},
        },
    },
    web::{
        midend::faces,
        platform::{Job, effect, listen, listen_first, motion::Animation, next_paint, sleep},
        widgets::{prevent_fling, use_size},
    },
};

/// The last card comes to rest before the cascade begins.
const LANDING_MS: u32 = 350;

type Local<T> = StoredValue<Option<T>, LocalStorage>;

/// `note` lies on the felt, where no card does.
pub fn view(session: Session, note: AnyView) -> AnyView {
    let (felt, pixels) = (NodeRef::<html::Div>::new(), RwSignal::new(Point::default()));
    use_size(felt, pixels);
    let (settings, way) =
        (session.screen.settings, Memo::new(move |_| session.game.read().variation().way()));
    let geometry = Memo::new(move |_| {
        let presentation = way.with(|_| untrack(|| session.presentation()));
        presentation.geometry(pixels.get(), settings.read().hand)
    });
    let (drag, selection) = (Drag::new(session, geometry), Selection::new(session, geometry));
    let [piles, cards] = [(); 2].map(|()| NodeRef::<html::Div>::new());
    keep_piles(session, geometry, piles, drag, selection);
    keep_cards(session, geometry, cards, drag);

    let pile_of =
        |event: &Event| event_target::<Element>(event).get_attribute("data-pile")?.parse().ok();
    // Assistive technology clicks without a pointer.
    let click = move |event: ev::MouseEvent| {
        if let Some(pile) = pile_of(&event).filter(|_| event.detail() == 0) {
            session.tap(Grip::top(pile));
        }
    };
    let sizes = move || {
        let Point { x, y } = geometry.read().card;
        format!("--card-width:{}px;--card-height:{}px", x as i32, y as i32)
    };
    let note_style = move || {
        let Geometry { note, size, .. } = *geometry.read();
        let [above, before, width, height] =
            [note.from.y, note.from.x, size.x, size.y].map(|it| it as i32);
        let place = places::style_of(note, Point::default());
        format!(
            "{place};--above:{above}px;--before:{before}px;--table-width:{width}px;--table-height:{height}px"
        )
    };
    view! {
        <div
            class="table"
            role="group"
            aria-label=t("Table")
            node_ref=felt
            style=sizes
            data-deal=move || session.deal.get()
            on:pointerdown=move |event| drag.down(&event)
            on:pointermove=move |event| drag.moved(&event)
            on:pointerup=move |event| drag.up(&event)
            on:pointercancel=move |_| drag.let_go()
            on:touchstart=prevent_fling
            on:keydown=move |event| pile_of(&event).into_iter().for_each(|pile| selection.press(pile, &event))
            on:click=click
        >
            <div aria-hidden="true" inner_html=card_art::DEFINITIONS />
            <div node_ref=piles />
            <div aria-hidden="true" node_ref=cards />
        </div>
        <div class="note" style=note_style>{note}</div>
    }
    .into_any()
}

fn keep_piles(
    session: Session,
    geometry: Memo<Geometry>,
    root: NodeRef<html::Div>,
    drag: Drag,
    selection: Selection,
) {
    let (taker, is_dragging) =
        (Memo::new(move |_| drag.taker()), Memo::new(move |_| drag.held().is_some()));
    let (piles, placing): (Local<Piles>, Job) = (StoredValue::new_local(None), Job::new());
    Effect::new(move |drawn_in: Option<Option<Geometry>>| {
        let show_places = move || {
            let (game, geometry) = (session.game.read_untracked(), geometry.read_untracked());
            let mut piles = piles.write_value();
            piles
                .iter_mut()
                .filter(|it| it.are_of(&game))
                .for_each(|it| it.show_places(&game, &geometry));
        };
        let (root, game, geometry) = (root.get()?, session.game.read(), geometry.get());
        let mut piles = piles.write_value();
        piles.take_if(|piles| !piles.are_of(&game));
        let piles = piles.get_or_insert_with(|| Piles::new(&root, game.table().piles().len()));
        if drawn_in.flatten().as_ref() != Some(&geometry) {
            piles.forget();
            piles.show_places(&game, &geometry);
        }
        placing.start(async move {
            next_paint().await;
            show_places();
        });
        let (taker, is_dragging, hint) = (taker.get(), is_dragging.get(), session.hint.get());
        let (blamed, presentation) = (session.blamed.get(), session.presentation());
        let (chosen, example) = (session.chosen.get(), session.host().example(session));
        let ring = |pile: usize| -> Option<Ring> {
            if is_dragging {
                return (taker == Some(pile)).then_some(("taking", 1));
            }
            if let Some(chosen) = chosen {
                let is_partner =
                    game.check(Move::Shift { grip: Grip::top(chosen), to: pile }).is_ok();
                return if pile == chosen {
                    Some(("selected", 1))
                } else {
                    is_partner.then_some(("marked", 1))
                };
            }
            match (selection.count_in(pile), hint) {
                (count @ 1.., _) => Some(("selected", count)),
                (_, Some(hint)) => {
                    places::hint_ring(hint, pile).or_else(|| places::blame_ring(blamed?, pile))
                }
                _ => match example {
                    Some(mv) => places::example_ring(mv, pile),
                    None => presentation.is_marked(game.table(), pile).then_some(("marked", 1)),
                },
            }
        };
        piles.show(&game, &geometry, &*presentation, ring);
        piles.set_deck_meaning(session.deck_meaning());
        Some(geometry)
    });
}

/// When any of this changes, the cards do not just glide on.
#[derive(PartialEq)]
struct Showing {
    faces: Faces,
    deck: Deck,
    size: Point,
    deal: String,
}

fn keep_cards(session: Session, geometry: Memo<Geometry>, root: NodeRef<html::Div>, drag: Drag) {
    let cards: Local<Cards> = StoredValue::new_local(None);
    let faces = Memo::new(move |_| faces(&session.screen.settings.read()));
    let deck =
        Memo::new(move |_| session.deal.with(|_| untrack(|| session.presentation().cards())));
    Effect::new(move |before: Option<Option<Showing>>| {
        let (root, game, geometry) = (root.get()?, session.game.read(), geometry.read());
        let presentation = session.presentation();
        let now = Showing {
            faces: faces.get(),
            deck: deck.get(),
            size: geometry.size,
            deal: session.deal.get(),
        };
        let mut scene = Scene::of(&geometry, game.table(), drag.held());
        let piles = 0..game.table().piles().len();
        scene.dim(
            &piles.map(|pile| presentation.dimmed(game.table(), pile)).collect::<Vec<usize>>(),
        );
        // Until it is measured, the table has no size.
        (geometry.size.x > 0.0).then_some(())?;
        let (before, mut cards) = (before.flatten(), cards.write_value());
        if before.as_ref().is_none_or(|before| before.faces != now.faces || before.deck != now.deck)
        {
            *cards = Some(Cards::new(root.into(), now.faces, &now.deck));
        }
        let (cards, manner) = (cards.as_mut()?, presentation.manner());
        let is_untouched = session.save.peek().game.play.history.entries().is_empty();
        match before {
            Some(before) if before == now => cards.show(scene, manner),
            Some(before) if before.deal == now.deal => cards.show(scene, Manner::AtOnce),
            _ if is_untouched && manner == Manner::Gliding => {
                cards.start_from(scene.undealt(&geometry));
                cards.show(scene, Manner::Dealing);
            }
            _ => cards.start_from(scene),
        }
        Some(now)
    });
    let shake = move || {
        let Grip { pile, count } = session.refused.get()?;
        let game = session.game.read_untracked();
        let stack = game.table().pile(pile).cards();
        // Cards that are squared up lie exactly beneath the top one, and would stay behind.
        let count = if count == 1 && !stack.last()?.is_face_up() { 2 } else { count };
        cards.read_value().as_ref()?.shake(&stack[stack.len().saturating_sub(count)..]);
        Some(())
    };
    effect(move || _ = shake());
    celebrate(session, geometry, cards);
}

fn celebrate(session: Session, geometry: Memo<Geometry>, cards: Local<Cards>) {
    let (flying, waiting): (Local<Vec<Animation>>, Job) =
        (StoredValue::new_local(None), Job::new());
    let end = move || {
        waiting.cancel();
        flying.write_value().take().iter().flatten().for_each(Animation::cancel);
    };
    listen_first(ev::pointerdown, move |_| end());
    listen(ev::keydown, move |_| end());
    effect(move || geometry.with(|_| end()));
    effect(move || {
        end();
        if session.has_just_won.get().is_some() {
            waiting.start(async move {
                sleep(LANDING_MS).await;
                let flights = cards.write_value().as_mut().map(|cards| {
                    let flights = cascade(&cards.shown, &geometry.read_untracked());
                    flying.set_value(Some(cards.fly(&flights)));
                    flights
                });
                sleep(flights.iter().flatten().last().map_or(0, |last| last.wait_ms + FLIGHT_MS))
                    .await;
                end();
            });
        }
    });
}
