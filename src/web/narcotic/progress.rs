//! The strip above the table: par, and how far the game has come.

use leptos::prelude::*;

use super::coach::Coach;
use crate::{
    midend::words::{fill, plural, t},
    searches::{
        Outlook,
        narcotic::{BestWin, Prospect},
    },
    web::{
        platform::{Job, after_paint, effect},
        solitaire::Session,
        widgets::escape,
    },
};

/// Words, then a pip for each pass up to the goal. Those that have begun are filled.
pub fn strip(state: impl Fn() -> (String, u32, u32) + Send + Sync + 'static) -> AnyView {
    let markup = after_paint(move || {
        let (words, begun, goal) = state();
        let class = |pass: u32| {
            if pass > begun {
                ""
            } else if begun > goal {
                "over"
            } else {
                "done"
            }
        };
        let pips: String =
            (1..=goal).map(|pass| format!("<i class='{}'></i>", class(pass))).collect();
        format!("<span>{}</span><span class='pips'>{pips}</span>", escape(&words))
    });
    view! { <p class="top progress" inner_html=markup /> }.into_any()
}

pub fn par(session: Session, coach: Coach) -> AnyView {
    let (par, seeking) = (RwSignal::new(None::<Prospect>), Job::new());
    effect(move || {
        session.deal.track();
        par.set(None);
        seeking.start(async move {
            let question = || BestWin::from_the_start(&session.save.peek().game);
            let Some(found) = session.screen.think(question).await else { return };
            coach.note(session.save.peek().game.play.history.state_at(0), &found);
            par.set(Some(found));
        });
    });
    let pass = Memo::new(move |_| {
        let deal = &session.save.read().game;
        let game = deal.play.history.now();
        (game.table().pass() + deal.penalties(), game.is_won())
    });
    strip(move || {
        let ((pass, is_won), par) = (pass.get(), par.get());
        let words = par.as_ref().map_or(t("Par …").into(), |par| par_words(par, pass, is_won));
        (words, pass, par.and_then(|par| par.pass()).unwrap_or(0))
    })
}

fn par_words(par: &Prospect, pass: u32, is_won: bool) -> String {
    let goal = match par.outlook {
        Outlook::Won(goal, _) => goal,
        Outlook::CannotBeWon => return t("No par: this deal cannot be won").into(),
        Outlook::Undecided => return t("No par: the search found no win").into(),
    };
    let name =
        if par.is_shortest { fill("Par {0}", &[&goal]) } else { fill("Par {0} or less", &[&goal]) };
    let progress = match goal.checked_sub(pass) {
        Some(_) if is_won => t("made").into(),
        Some(0) => t("none to spare").into(),
        Some(left) => plural(left, "1 pass to go", "{0} passes to go"),
        None => plural(pass - goal, "1 pass over", "{0} passes over"),
    };
    format!("{name} · {progress}")
}
