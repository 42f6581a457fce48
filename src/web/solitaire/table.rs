//! Draws the piles, and above them the cards that are held or on their way.

use leptos::{ev, html, prelude::*};

use super::{
    Session, card_art,
    drag::{Drag, Lift, Motion},
    geometry::Geometry,
    keys::Selection,
};
use crate::{
    games::solitaire::{DECK, Fan, Grip, Move},
    midend::words::t,
    present::solitaire::speech,
    web::widgets::{Point, prevent_fling, use_size},
};

pub fn view(session: Session) -> AnyView {
    let (element, pixels) = (NodeRef::<html::Div>::new(), RwSignal::new(Point::default()));
    use_size(element, pixels);
    let geometry =
        Memo::new(move |_| Geometry::fit(session.game.read().variation().layouts(), pixels.get()));
    let (drag, selection) = (Drag::new(session, geometry), Selection::new(session));
    let piles = 0..session.game.read_untracked().table().piles().len();
    let deal = move || {
        let deal = &session.save.read().game;
        deal.family.write_link(&deal.play, &[])
    };
    let view_box = move || geometry.with(|it| format!("0 0 {} {}", it.size.x, it.size.y));

    view! {
        <div class="table" node_ref=element data-deal=deal>
            <svg
                viewBox=view_box
                role="group"
                aria-label=t("Table")
                on:pointerdown=move |event| drag.down(&event)
                on:pointermove=move |event| drag.moved(&event)
                on:pointerup=move |event| drag.up(&event)
                on:pointercancel=move |event| drag.cancel(&event)
                on:touchstart=prevent_fling
            >
                <g inner_html=card_art::DEFINITIONS />
                <g>{piles.map(|pile| pile_view(session, geometry, selection, pile)).collect_view()}</g>
                {floating(session, geometry, drag)}
            </svg>
        </div>
    }
    .into_any()
}

fn pile_view(
    session: Session,
    geometry: Memo<Geometry>,
    selection: Selection,
    pile: usize,
) -> AnyView {
    let drawing =
        Memo::new(move |_| draw_pile(session, &geometry.read(), pile, selection.count_in(pile)));
    let label = move || {
        speech::pile_label(
            &*session.wording(),
            session.game.read().table(),
            pile,
            geometry.read().fan(pile),
        )
    };
    // Assistive technology clicks without a pointer.
    let click = move |event: ev::MouseEvent| {
        if event.detail() == 0 {
            session.tap(Grip::top(pile));
        }
    };
    view! {
        <g
            class="pile"
            role="button"
            tabindex="0"
            data-pile=pile.to_string()
            aria-label=label
            data-tap=move || (pile == DECK).then(|| session.deck_meaning())
            inner_html=move || drawing.get()
            on:keydown=move |event| selection.press(pile, &event)
            on:click=click
        />
    }
    .into_any()
}

fn draw_pile(session: Session, geometry: &Geometry, pile: usize, selected: usize) -> String {
    let game = session.game.read();
    let mut stack = game.table().pile(pile).clone();
    let corners = geometry.corners(pile, &stack);
    let outline = |class: &str, count: usize| {
        let (from, to) =
            (geometry.corner_of_top(pile, &stack, count), geometry.bounds(pile, &stack).1);
        let (Point { x, y }, Point { x: width, y: height }) = (from, to - from);
        format!("<rect class='{class}' x='{x}' y='{y}' width='{width}' height='{height}' rx='9'/>")
    };
    let marks = outline("focus", stack.len())
        + &match session.hint.get() {
            Some(Move::Shift { grip, .. }) if grip.pile == pile => outline("hinted", grip.count),
            Some(Move::Shift { to, .. }) if to == pile => outline("hinted target", 1),
            Some(Move::Deal | Move::Gather | Move::Remove) if pile == DECK => outline("hinted", 1),
            None if session.host().is_marked(&game, pile) => outline("marked", 1),
            _ => String::new(),
        };

    let lifted = session.lift.get().filter(|lift| lift.grip.pile == pile);
    stack.select_top(lifted.map_or(0, |lift| lift.grip.count));
    stack.lift_selected();
    stack.select_top(selected);

    let Point { x, y } = geometry.home(pile);
    let mut place = String::new();
    if !matches!(geometry.fan(pile), Fan::Sets(_)) {
        place.push_str("<rect width='100' height='140' rx='9'/>");
    }
    if pile == DECK {
        place.push_str("<path d='M72 70a22 22 0 1 1-8-17M66 38v17H49'/>");
    }
    if geometry.fan(pile) == Fan::Counted && !stack.is_empty() {
        place += &format!("<text x='50' y='168'>{}</text>", stack.len());
    }
    let cards = card_art::draw(stack.cards(), &corners);
    format!("<g class='place' transform='translate({x} {y})'>{place}</g>{cards}{marks}")
}

/// The lifted cards are drawn where they will rest, and shifted from there by one transform.
fn floating(session: Session, geometry: Memo<Geometry>, drag: Drag) -> impl IntoView {
    let cards = move |Lift { grip, motion }: Lift| {
        let (game, geometry) = (session.game.read_untracked(), geometry.read());
        let stack = game.table().pile(grip.pile);
        let base = stack.len().saturating_sub(grip.count);
        let corners = &geometry.corners(grip.pile, stack)[base..];
        let rest = geometry.corner_of_top(grip.pile, stack, grip.count);
        let start = match motion {
            Motion::Held => None,
            Motion::Dropped(corner) => Some(corner - rest),
            Motion::Sent { from } => {
                Some(geometry.corner_of_top(from, game.table().pile(from), 1) - rest)
            }
        };
        let style = move || {
            let Point { x, y } = start.unwrap_or_else(|| drag.offset.get());
            format!("transform:translate({x}px,{y}px)")
        };
        view! {
            <g
                class=if start.is_some() { "floating gliding" } else { "floating held" }
                style=style
                inner_html=card_art::draw(&stack.cards()[base..], corners)
                on:animationend=move |_| session.lift.set(None)
            />
        }
    };
    // Keyed, so that each lift gets a new element and its animation starts afresh.
    let turn = StoredValue::new(0_u32);
    let each = move || {
        geometry.with(|_| ());
        turn.update_value(|turn| *turn = turn.wrapping_add(1));
        session.lift.get().map(|lift| (turn.get_value(), lift))
    };
    view! { <For each key=|(turn, _)| *turn children=move |(_, lift)| untrack(|| cards(lift)) /> }
}
