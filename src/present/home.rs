//! The home screen and the day's set, as markup. The published `index.html` holds the same, so
//! that it shows before the wasm arrives; `data-words` marks what public/boot.js then translates.

use super::{escape, today};
use crate::midend::{Daily, Day, Listing, dailies_of, words::t};

/// What the home screen says of the player's saves.
#[derive(Default)]
pub struct News {
    /// The date and the streak.
    pub today: String,
    pub day: Option<Day>,
    /// For each game of the day, and for each game, in order.
    pub stars: Vec<Option<u32>>,
    pub resumptions: Vec<Option<&'static str>>,
    pub has_copy_to_offer: bool,
}

fn words(tag: &str, translated: &str) -> String {
    format!("<{tag} data-words>{}</{tag}>", escape(translated))
}

fn svg(picture: &str) -> String {
    format!("<svg aria-hidden='true' viewBox='0 0 64 64'>{picture}</svg>")
}

/// A link to each game of the day. `link` names it by its date, or as `today`.
pub fn set(dailies: &[&Daily], day: Option<Day>, link: &str, stars: &[Option<u32>]) -> String {
    let tile = |(index, daily): (usize, &&Daily)| {
        let stars = stars.get(index).copied().flatten();
        let class = if stars.is_some() { "finished" } else { "" };
        let said = |count: u32| escape(&today::stars_said(count));
        let result = stars.map_or(String::new(), |count| {
            format!("<span role='img' aria-label='{}'>{}</span>", said(count), today::stars(count))
        });
        let (route, picture, name) =
            (daily.route, svg(daily.picture), words("b", daily.title(day)));
        format!(
            "<a class='{class}' href='#/{route}{link}'>{picture}{name}<small>{result}</small></a>"
        )
    };
    dailies.iter().enumerate().map(tile).collect()
}

/// `mark` stands beside the title.
fn tile_contents(picture: &str, title: &str, gist: &str, mark: &str) -> String {
    let (title, gist) = (words("strong", title), words("span", gist));
    format!("{}<div>{title}<em>{}</em></div>{gist}", svg(picture), escape(mark))
}

fn tile<Page>(game: &Listing<Page>, resumption: Option<&str>) -> String {
    let mark = if resumption.is_some() { t("Continue") } else { "" };
    let contents = tile_contents(game.picture, t(game.title), t(game.gist), mark);
    let (route, routes) = (resumption.unwrap_or(game.routes[0]), game.routes.join(" "));
    format!(
        "<a class='tile' href='#/{route}' data-part='{}' data-routes='{routes}'>{contents}</a>",
        game.id
    )
}

pub fn markup<Page>(games: &[Listing<Page>], news: &News) -> String {
    let (heading, date) = (words("h2", t("Today")), escape(&news.today));
    let set = set(&dailies_of(games), news.day, "today", &news.stars);
    let mut markup = format!(
        "<section class='today'><a class='heading' href='#/today'>{heading}<span>{date}</span></a>\
         <div class='set'>{set}</div></section>"
    );
    for (index, game) in games.iter().enumerate() {
        markup += &tile(game, news.resumptions.get(index).copied().flatten());
    }
    let offer = if news.has_copy_to_offer { t("A save was set aside. Bring it back") } else { "" };
    markup +=
        &format!("<a class='button offer' href='#/data'>{}</a><div class='row'>", escape(offer));
    for (route, name) in
        [("records", t("Records")), ("settings", t("Settings")), ("data", t("Your data"))]
    {
        markup +=
            &format!("<a class='button quiet' href='#/{route}' data-words>{}</a>", escape(name));
    }
    markup + "</div>"
}
