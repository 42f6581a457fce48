//! The solver on the page: hints, and the way back from a game that is going nowhere.

use leptos::prelude::*;

use super::{choice::Chooser, guide, review};
use crate::{
    games::solitaire::{
        Game, Move, Solitaire,
        narcotic::{Narcotic, Puzzle},
    },
    midend::words::{fill, plural, t},
    present::solitaire::Presentation,
    searches::{
        KnownWin, Outlook,
        narcotic::{BestWin, LastHope, Prospect},
    },
    web::{
        midend::Lasting,
        solitaire::{Later, Session, outlook_words},
        widgets::{Banner, Button},
    },
};

#[derive(Clone, Copy, Default)]
pub struct Coach {
    /// The latest win that was found, and whether it is a shortest.
    win: StoredValue<Option<(KnownWin, bool)>>,
    /// A position of which the player has been told that it is lost.
    lost: RwSignal<Option<Solitaire>>,
    /// The number and the way of a guided deal that no choice can win.
    hopeless: RwSignal<Option<(u32, &'static str)>>,
    pub chooser: Chooser,
}

impl Lasting for Chooser {}

impl Coach {
    pub fn note(self, from: Solitaire, prospect: &Prospect) {
        if prospect.pass().is_some() {
            let win = KnownWin { from, outlook: prospect.outlook.clone() };
            self.win.set_value(Some((win, prospect.is_shortest)));
        }
    }

    /// The rest of the latest win, if it leads through this position.
    pub fn known(self, game: &Solitaire) -> Option<Prospect> {
        let (win, is_shortest) = self.win.get_value()?;
        // It may have been found a whole loop earlier.
        let moves = win.rest(game)?.moves();
        let gathers = moves.iter().filter(|&&mv| mv == Move::Gather).count() as u32;
        Some(Prospect { outlook: Outlook::won(game.table().pass() + gathers, &moves), is_shortest })
    }

    /// From the position on the table, after these further moves. A puzzle must be won in time.
    pub async fn seek(session: Session, further: &[Move]) -> Option<Prospect> {
        let question = || BestWin::after(&session.save.peek().game, further);
        let mut prospect = session.screen.think(question).await?;
        let puzzle: Option<Puzzle> = session.game.read_untracked().rules();
        if puzzle.is_some_and(|puzzle| prospect.pass() > Some(puzzle.last_pass())) {
            prospect.outlook = Outlook::CannotBeWon;
        }
        Some(prospect)
    }

    pub async fn prospect(self, session: Session) -> Option<Prospect> {
        let game = session.game.get_untracked();
        let prospect = match self.known(&game) {
            Some(known) => known,
            None => Self::seek(session, &[]).await?,
        };
        self.lost.set((prospect.outlook == Outlook::CannotBeWon).then(|| game.clone()));
        self.note(game, &prospect);
        Some(prospect)
    }

    pub async fn outlook(self, session: Session) -> Option<Outlook> {
        Some(self.prospect(session).await?.outlook)
    }

    pub async fn hint(self, session: Session) -> Option<(Option<Move>, String)> {
        let prospect = self.prospect(session).await?;
        session.note_outlook(&prospect.outlook);
        let (Some(pass), Some(&mv)) = (prospect.pass(), prospect.outlook.moves().first()) else {
            return Some((None, outlook_words(&prospect.outlook).into()));
        };
        let game = session.game.get_untracked();
        let advice = Narcotic::of(&game).advice(game.table(), mv);
        let words = match pass - game.table().pass() {
            0 => fill("{0} You can win in this pass.", &[&advice]),
            1 => fill("{0} You can win in the next pass.", &[&advice]),
            more if prospect.is_shortest => {
                fill("{0} You can win in {1} more passes.", &[&advice, &more])
            }
            more => fill(
                "{0} You can win in {1} more passes, which may not be the fewest.",
                &[&advice, &more],
            ),
        };
        Some((Some(mv), words))
    }

    pub fn give_up_on(self, game: &Game) {
        self.hopeless.set(Some((game.deal, game.variation().way().id)));
    }

    /// Whether the player has been told that the game is lost as it stands.
    pub fn is_lost(self, game: &Game) -> bool {
        self.lost.read().as_ref() == Some(game.history.now())
            || self.hopeless.get() == Some((game.deal, game.variation().way().id))
    }
}

/// To the latest choice from which the game can still be won.
fn go_back(session: Session) {
    let ask = |(), session: Session| -> Later<Option<usize>> {
        Box::pin(session.screen.think(move || LastHope::of(&session.save.peek().game)))
    };
    session.ask_for_help((), ask, |(), session, hope| match hope {
        Some(moves) => {
            session.note_help();
            let words = t("It can still be won from here. Choose differently this time.");
            review::return_to(session, moves, words);
        }
        None => session.screen.say(t("No choice of yours lost it. Take a new deal.")),
    });
}

/// `pass` began as this one did.
pub fn loop_warning(session: Session, pass: u32) -> AnyView {
    let text =
        fill("The deck is as it was in pass {0}. Choose differently, or it never ends.", &[&pass]);
    session.screen.announce(format!("{}. {text}", t("Going round in circles")));
    if guide::is_guided(&session.game.read_untracked()) {
        // The guide would have said so if the game were lost.
        return view! { <Banner title=t("Going round in circles") text kind="warning" /> }
            .into_any();
    }
    way_out(session, t("Going round in circles"), text)
}

pub fn way_out(session: Session, title: &'static str, text: String) -> AnyView {
    view! {
        <Banner title text kind="warning">
            <Button label=t("Last good choice") on_press=move || go_back(session) />
            <Button label=t("New deal") on_press=move || session.deal_again() />
        </Banner>
    }
    .into_any()
}

/// Words for what follows from a choice that is made in this pass.
pub fn verdict(prospect: &Prospect, pass: u32) -> String {
    match prospect.outlook {
        Outlook::Won(last, _) if prospect.is_shortest => {
            plural(last - pass, "wins next pass", "wins in {0}")
        }
        Outlook::Won(last, _) => fill("wins in {0} or fewer", &[&(last - pass)]),
        Outlook::CannotBeWon => t("cannot be won").into(),
        Outlook::Undecided => t("undecided").into(),
    }
}
