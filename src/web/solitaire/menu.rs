//! The dialogs: the menu, a new game, and the record.

use leptos::prelude::*;

use super::Session;
use crate::{
    games::solitaire::Game,
    saves::solitaire::{MAX_LINK_CHARS, write_link},
    web::widgets::{Button, Field, Form, Group, Options, prose},
};

pub fn open(session: Session) {
    let screen = session.screen;
    screen.open("Menu", move || {
        let then_close = move |action: fn(Session)| {
            Callback::new(move |()| {
                screen.close();
                action(session);
            })
        };
        let previous = session.sitting.peek().previous.as_ref().map(|game| {
            let label = format!("Back to unfinished deal {}", game.deal);
            view! { <Button label on_press=then_close(Session::resume_previous) /> }
        });
        let deal = then_close(|session| session.new_deal(session.game.get_untracked().variation()));
        let restart = then_close(|session| session.travel("Restarted.", |game| game.go_to(0)));
        view! {
            <Group kind="grid">
                <Button label="New deal" kind="primary" on_press=deal />
                <Button label="Restart" on_press=restart />
                <Button label="Ways to play" on_press=move || open_ways(session) />
                <Button label="Record" on_press=move || open_record(session) />
                <Button label="Share this deal" on_press=move || share(session, false) />
                <Button label="Share with moves" on_press=move || share(session, true) />
            </Group>
            {previous}
            {session.host().settings()}
        }
        .into_any()
    });
}

pub fn share(session: Session, with_moves: bool) {
    match write_link(session.host().ways(), &session.sitting.peek().game, with_moves) {
        link if link.len() > MAX_LINK_CHARS => {
            session.screen.refuse("This game is too long for a link.")
        }
        link => session.screen.share(&format!("deal/{link}")),
    }
}

fn open_ways(session: Session) {
    let screen = session.screen;
    screen.open("Ways to play", move || {
        let (ways, current) = (session.host().ways(), session.game.read().variation().way());
        let chosen = RwSignal::new(ways.iter().position(|way| way.way() == current).unwrap_or(0));
        let labels = ways.iter().map(|way| way.way().label.into()).collect();
        let way = move || {
            let way = ways[chosen.get_untracked()];
            screen.close();
            way
        };
        let number = RwSignal::new(String::new());
        let numbered = move || match number.get_untracked().trim().parse() {
            Ok(deal) => session.start(Game::new(way(), deal)),
            Err(_) => screen.refuse("A deal number runs from 0 to 4294967295."),
        };
        view! {
            <Options legend="Rules and deck" labels chosen />
            <Group kind="grid">
                <Button label="New deal" kind="primary" on_press=move || session.new_deal(way()) />
                <Button label="Deal of the day" on_press=move || session.deal_of_the_day(way()) />
            </Group>
            <Form on_submit=numbered>
                <Group kind="row entry">
                    <Field label="Deal number" kind="number" value=number />
                    <Button label="Play it" />
                </Group>
            </Form>
        }
        .into_any()
    });
}

pub fn open_record(session: Session) {
    session.screen.open("Record", move || {
        let (host, sitting) = (session.host(), session.sitting.peek());
        // Only our own words and numbers go into this markup.
        let rows = host.ways().iter().map(|way| {
            let record = sitting.record(way.way().id);
            let best = record.best.map_or("–".into(), |best| host.result_label(best));
            let counts = [record.played, record.won, record.won_with_help, record.streak];
            let cells = counts.map(|count| format!("<td>{count}")).concat();
            format!("<tr><th scope=row>{}{cells}<td>{best}", way.way().label)
        });
        let mut table = String::from("<tr><th>Way<th>Played<th>Won<th>Helped<th>Streak<th>Best");
        table.extend(rows);
        view! {
            <table inner_html=table />
            {prose("Wins with help are counted apart, and leave the streak and the best as they were.")}
        }
        .into_any()
    });
}
