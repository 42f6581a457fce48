//! The dialogs: the menu, a new game, and the record.

use leptos::prelude::*;

use super::Session;
use crate::{
    games::solitaire::{Game, Ledger, described::Choices},
    midend::words::{fill, t},
    present::minutes,
    saves::solitaire::{Family, MAX_LINK_CHARS},
    web::{
        midend::{lazily, now},
        widgets::{Button, Field, Form, Group, Options, escape, prose},
    },
};

pub fn open(session: Session) {
    session.screen.open_titled(
        |session| session.host().family().deal_name(session.save.read().game.play.deal),
        session,
        |session| lazily!(more, self::menu(session: Session)),
    );
}

fn menu(session: Session) -> AnyView {
    (session.host().menu(session), session.screen.shelf(session.save, move || session.leave_game()))
        .into_any()
}

/// For a button of the menu that acts on the table.
pub fn closing(session: Session, action: fn(Session)) -> Callback<()> {
    Callback::new(move |()| {
        session.screen.close();
        action(session);
    })
}

pub fn restart_button(session: Session) -> AnyView {
    view! { <Button label=t("Restart") on_press=closing(session, Session::restart) /> }.into_any()
}

pub fn record_button(session: Session) -> AnyView {
    view! { <Button label=t("Record") on_press=move || open_record(session) /> }.into_any()
}

pub fn share_buttons(session: Session) -> AnyView {
    view! {
        <Button label=t("Share this deal") on_press=move || share(session, false) />
        <Button label=t("Share with moves") on_press=move || share(session, true) />
    }
    .into_any()
}

fn share(session: Session, with_moves: bool) {
    let deal = &session.save.peek().game;
    match deal.family.write_link(&deal.play, if with_moves { deal.moves() } else { &[] }) {
        link if link.len() > MAX_LINK_CHARS => {
            session.screen.refuse(t("This game is too long for a link."))
        }
        link => session.screen.share(&format!("deal/{link}")),
    }
}

/// `title` is that of the button that leads here.
pub fn open_ways(session: Session, title: &'static str) {
    session.screen.open(title, session, |session| lazily!(more, self::ways(session: Session)));
}

fn ways(session: Session) -> AnyView {
    let screen = session.screen;
    let (family, current) = (session.host().family(), session.game.read().variation());
    // A game of the player's own is none of the family's ways, and has no others.
    let listed = family.ways.iter().position(|way| way.way() == current.way());
    let chosen = RwSignal::new(listed.unwrap_or(0));
    let way = move || {
        let way = listed.map_or(current, |_| family.ways[chosen.get_untracked()]);
        screen.close();
        way
    };
    let make = family.usual().map(|usual| {
        let label = if listed.is_some() { t("Make your own") } else { t("Change the rules") };
        let on_press = move || {
            let changes = Choices::of(way().description().unwrap_or(usual)).write(usual);
            screen.route.go(format!("make/{}/{changes}", family.id).trim_end_matches('/'));
        };
        view! { <Button label on_press /> }
    });
    let number = screen.draft("deal number", "");
    let numbered = move || match number.get_untracked().trim().parse() {
        Ok(deal) => session.open_to_play(Game::new(way(), deal)),
        Err(_) => screen.refuse(t("A deal number runs from 0 to 4294967295.")),
    };
    view! {
            {listed.map(|_| session.host().way_picker(session, chosen))}
            <Button label=t("New deal") kind="primary" on_press=move || session.new_deal(way()) />
            <details>
                <summary>{t("Other deals")}</summary>
                <Button label=t("Deal of the day") on_press=move || session.deal_of_the_day(way(), now().day) />
                <Form on_submit=numbered>
                    <Group kind="row entry">
                        <Field label=t("Deal number") kind="number" value=number />
                        <Button label=t("Play it") />
                    </Group>
                </Form>
            </details>
            {make}
        }
        .into_any()
}

pub fn way_options(family: &Family, chosen: RwSignal<usize>) -> AnyView {
    if family.ways.len() == 1 {
        return ().into_any();
    }
    let labels = family.ways.iter().map(|way| t(way.way().label).into()).collect();
    view! { <Options legend=t("Rules and deck") labels chosen /> }.into_any()
}

fn open_record(session: Session) {
    session.screen.open(
        t("Record"),
        session,
        |session| lazily!(more, self::record(session: Session)),
    );
}

fn record(session: Session) -> AnyView {
    let (host, save) = (session.host(), session.save.peek());
    let (current, mut ways) = (save.game.play.variation(), save.ways_played());
    if save.record(current.way().id).played == 0 {
        ways.push(current);
    }
    let row = |title: &str, cell: &dyn Fn(&Ledger) -> Option<String>| -> String {
        let cells =
            ways.iter().map(|way| cell(save.ledger(way.way().id).unwrap_or(&Ledger::default())));
        let cells: String =
            cells.map(|it| format!("<td>{}", escape(it.as_deref().unwrap_or("–")))).collect();
        format!("<tr><th scope=row>{}{cells}", escape(title))
    };
    let mut table = format!("<tr><th>{}", escape(t("Way")));
    table.extend(ways.iter().map(|&way| format!("<th>{}", escape(&host.family().label_of(way)))));
    table.extend([
        row(t("Played"), &|it| Some(it.record.played.to_string())),
        row(t("Won"), &|it| Some(it.record.won.to_string())),
        row(t("Won with help"), &|it| Some(it.record.won_with_help.to_string())),
        row(t("Wins in all"), &|it| it.percent_won().map(|percent| fill("{0}%", &[&percent]))),
        row(t("Streak"), &|it| Some(it.record.streak.to_string())),
        row(t("Best"), &|it| it.record.best.map(|best| host.result_label(best))),
    ]);
    table
        .extend(host.family().is_timed.then(|| row(t("Best time"), &|it| it.best_ms.map(minutes))));
    view! {
            <table inner_html=table />
            {prose(t("Wins with help are counted apart, and leave the streak and the best as they were. So are wins of a deal that you have won or been shown before."))}
        }
        .into_any()
}
