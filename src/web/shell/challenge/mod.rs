//! A challenge's page: what there is to beat, and then both results side by side.

mod watching;

use std::cmp::Ordering;

use leptos::prelude::*;

use super::Games;
use crate::{
    midend::{
        challenge::{Challenge, Play, Referee, Replayed, Side},
        dailies_of,
        words::{fill, t},
    },
    web::{
        midend::{Frame, Lasting, Screen, sending},
        platform::{Job, effect, files},
        widgets::{Button, Group, icons, live, prose},
    },
};

impl Lasting for Challenge {}

/// A play that has been replayed, with the help that it took.
#[derive(Clone)]
struct Judged {
    replayed: Replayed,
    help: u32,
}

/// One game: the sender's, and the friend's once that is finished.
#[derive(Clone)]
struct Row {
    senders: Judged,
    friends: Option<Judged>,
}

#[derive(Clone)]
struct Sheet {
    /// With the player's own side as the friend's, if the link has none.
    challenge: Challenge,
    is_an_answer: bool,
    rows: Vec<Row>,
}

impl Row {
    /// The better play is the lesser: a win, then less help, then the lower score.
    fn order(&self) -> Option<Ordering> {
        let rank = |it: &Judged| (it.replayed.score.is_none(), it.help, it.replayed.score);
        Some(rank(&self.senders).cmp(&rank(self.friends.as_ref()?)))
    }
}

fn name_of(side: &Side) -> &str {
    if side.name.is_empty() { t("A friend") } else { &side.name }
}

pub fn title(challenge: &Challenge) -> String {
    fill("{0} challenges you", &[&name_of(&challenge.sender)])
}

async fn judge(games: Games, play: &Play) -> Result<Judged, String> {
    let referee = games.iter().filter_map(|game| game.referee).find(|it| (it.judges)(&play.game));
    let Referee { file, replay, .. } =
        referee.ok_or(t("it has a game that this version does not know"))?;
    let text = match file {
        Some(file) => files::fetch(file).await.unwrap_or_default(),
        None => String::new(),
    };
    Ok(Judged { replayed: replay(play, &text)?, help: play.help })
}

/// The error is the cause, in words.
async fn read(screen: Screen, games: Games, link: &str) -> Result<Sheet, String> {
    let (mut challenge, kept) = (Challenge::read(link)?, screen.store.plays());
    let is_an_answer = challenge.friend.is_some();
    let own =
        challenge.sender.plays.iter().filter_map(|play| kept.peek().like(play).cloned()).collect();
    let friend = challenge.friend.get_or_insert_with(|| kept.peek().side(own));
    let mut rows: Vec<Row> = Vec::new();
    for play in &challenge.sender.plays {
        let friends = match friend.play_like(play) {
            Some(play) => Some(judge(games, play).await?),
            None => None,
        };
        rows.push(Row { senders: judge(games, play).await?, friends });
    }
    if !is_an_answer {
        kept.update(|kept| kept.receive(link));
    }
    Ok(Sheet { challenge, is_an_answer, rows })
}

pub fn view(screen: Screen, games: Games) -> AnyView {
    let (sheet, reading): (RwSignal<Option<Result<Sheet, String>>>, Job) =
        (RwSignal::new(None), Job::new());
    effect(move || {
        let link = screen.route.rest();
        reading.start(async move { sheet.set(Some(read(screen, games, &link).await)) });
    });
    let content = move || match sheet.get() {
        None => ().into_any(),
        Some(Ok(sheet)) => untrack(|| results(screen, games, &sheet)),
        Some(Err(cause)) => view! {
            {prose(&fill("This link cannot be opened: {0}.", &[&cause]))}
            <a class="button primary" href="#/">{t("See all games")}</a>
        }
        .into_any(),
    };
    view! {
        <Frame screen title=t("Challenge") kind="text">
            <Group kind="page challenge">{live(content)}</Group>
        </Frame>
    }
    .into_any()
}

/// A day's game is played as the day's, so that it counts for the friend's own streak.
fn route_of(games: Games, challenge: &Challenge, row: &Row) -> String {
    let daily = dailies_of(games).into_iter().find(|it| it.id == row.senders.replayed.daily);
    match daily.zip(challenge.day) {
        Some((daily, day)) => format!("#/{}{day}", daily.route),
        None => format!("#/{}", row.senders.replayed.route),
    }
}

fn verdict(rows: &[Row], [sender, friend]: [&str; 2]) -> String {
    let count = |order: Ordering| rows.iter().filter(|row| row.order() == Some(order)).count();
    let (senders, friends) = (count(Ordering::Less), count(Ordering::Greater));
    let (winner, most, least) =
        if senders > friends { (sender, senders, friends) } else { (friend, friends, senders) };
    match rows.len() {
        _ if senders == friends => t("A draw.").into(),
        1 => fill("The winner is {0}.", &[&winner]),
        _ => fill("The winner is {0}, by {1} to {2}.", &[&winner, &most, &least]),
    }
}

fn results(
    screen: Screen,
    games: Games,
    Sheet { challenge, is_an_answer, rows }: &Sheet,
) -> AnyView {
    let friend = challenge.friend.as_ref().filter(|it| *is_an_answer || !it.name.is_empty());
    let names = [name_of(&challenge.sender), friend.map_or(t("You"), name_of)];
    let row = |row: &Row| {
        let cell = |judged: &Judged, name: &str, wins: Ordering| {
            let (replayed, class) =
                (judged.replayed.clone(), if row.order() == Some(wins) { "best" } else { "" });
            // The moves would spoil a game that is still to be played.
            if row.friends.is_none() && !is_an_answer {
                return view! { <td>{replayed.words}</td> }.into_any();
            }
            let (label, name) = (replayed.words.clone(), name.to_owned());
            let watch = move || watching::open(screen, &name, replayed.clone());
            view! { <td class=class><Button label icon=icons::PLAY on_press=watch /></td> }
                .into_any()
        };
        let friends = match &row.friends {
            Some(judged) => cell(judged, names[1], Ordering::Greater),
            None if *is_an_answer || rows.len() == 1 => view! { <td>"–"</td> }.into_any(),
            None => view! { <td><a class="button" href=route_of(games, challenge, row)>{t("Play")}</a></td> }.into_any(),
        };
        view! { <tr><th scope="row">{row.senders.replayed.title.clone()}</th>{cell(&row.senders, names[0], Ordering::Less)}{friends}</tr> }
    };
    let unplayed = rows.iter().find(|row| row.friends.is_none()).filter(|_| !is_an_answer);
    let heading = match unplayed {
        Some(_) => fill("{0} challenges you", &[&names[0]]),
        None => verdict(rows, names),
    };
    let play = unplayed.map(|row| {
        view! { <a class="button primary" href=route_of(games, challenge, row)>{t("Take the challenge")}</a> }
    });
    let answer = (!is_an_answer && rows.iter().any(|row| row.friends.is_some())).then(|| {
        let (challenge, kind) = (challenge.clone(), if unplayed.is_none() { "primary" } else { "" });
        view! { <Button label=t("Send your answer") kind deliberate=true on_press=move || send_answer(screen, challenge.clone()) /> }
    });
    let note = match unplayed {
        Some(_) => t("You get the very same game. The moves stay hidden until you have played it."),
        None => t("Tap a result to watch how it was played."),
    };
    view! {
        <h2>{heading}</h2>
        <table>
            <tr>
                <th scope="col">{challenge.day.map_or(t("Game").into(), |day| day.name())}</th>
                {names.map(|name| view! { <th scope="col" dir="auto">{name.to_owned()}</th> })}
            </tr>
            {rows.iter().map(row).collect_view()}
        </table>
        <p class="small">{note}</p>
        {play}
        {answer}
    }
    .into_any()
}

fn send_answer(screen: Screen, challenge: Challenge) {
    screen.open(t("Send your answer"), (screen, challenge), |(screen, challenge)| {
        let plays = challenge.friend.clone().map(|side| side.plays).unwrap_or_default();
        let answered = move |friend: Side| Challenge { friend: Some(friend), ..challenge.clone() };
        sending::signed(screen, t("Here is how I did.").into(), plays, answered)
    });
}
