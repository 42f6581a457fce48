//! Narcotic's words and helpers on the shared table.

mod choice;
mod coach;
mod guide;
mod lesson;
mod menu;
mod progress;
mod puzzles;
mod review;

use choice::Chooser;
use coach::Coach;
use leptos::prelude::*;

use super::{
    midend::{Direction, Screen, Slot, lazily},
    solitaire::{self, Action, Host, Later, Session},
    widgets::{Banner, Button, icons, live},
};
use crate::{
    games::solitaire::{
        Game, Move, Solitaire, Variation,
        narcotic::{CLEARED, Narcotic, Rules, is_trapped, quick_follow_up, repeated_pass},
    },
    midend::words::{fill, plural, t},
    present::solitaire::{
        Presentation,
        lesson::{DEAL, Idea, Stage, WAY, is_lesson},
    },
    saves::{
        settings::NarcoticSettings,
        solitaire::{Family, NARCOTIC, PUZZLES, SolitaireSave},
    },
    searches::{
        Outlook,
        narcotic::{BestWin, WinnableDeal},
    },
};

pub fn view(screen: Screen) -> AnyView {
    if screen.route.screen() == PUZZLES.id {
        return puzzles::view(screen);
    }
    solitaire::view(screen, NarcoticHost { settings: settings(screen), coach: Coach::default() })
}

fn settings(screen: Screen) -> Slot<NarcoticSettings> {
    screen.store.slot(NarcoticSettings::KEY, NarcoticSettings::default)
}

/// All that stands beside the main button. The rest is in the menu.
fn tools(session: Session, choose_a_game: Callback<()>) -> AnyView {
    view! {
        <Button label=t("New") icon=icons::PLUS kind="tool" on_press=choose_a_game />
        <Button
            label=t("Undo")
            icon=icons::UNDO
            kind="tool"
            disabled=move || !session.can_step(Direction::Undo)
            on_press=move || session.step(Direction::Undo)
        />
        {solitaire::tools::hint(session)}
    }
    .into_any()
}

fn lazy_menu(session: Session, settings: Slot<NarcoticSettings>, chooser: Chooser) -> AnyView {
    lazily!(more, menu::view(session: Session, settings: Slot<NarcoticSettings>, chooser: Chooser))
}

fn rules() -> &'static str {
    t("Clear the table, four cards at a time. When the four cards just dealt are of one \
    rank, remove them and score 4.\n\
    When two piles show the same rank, move the right-hand card onto the left-hand one: tap it or \
    drag it. When all ranks differ, deal again. Stacked cards stay together, so fours build up.\n\
    When the deck is empty, gather the piles and go through them again. Each run is a pass.\n\
    # The one real choice\n\
    You may gather with a pair still showing. Make every move, and 9 deals in 10 go round for \
    ever. Leave the right pairs, and almost all can be won in about 20 passes. Par is the fewest \
    passes that win.\n\
    At a choice you are shown the decks that you can make, the most promising first, with a deal to \
    a row. Gold rows leave the game. Tap a deck to watch its next pass.\n\
    # Traps\n\
    Gold rows aside, a deck with three of a rank on top and the fourth at the bottom is lost: the \
    three are buried, and the fourth comes round last every time. Other decks lead to a trap \
    unseen, but on an Easy deal, sound habits win: shun traps and decks that go round again, and \
    take the most gold.\n\
    # Guided\n\
    A choice that loses is taken back at once, and costs a pass. So you always finish, and play \
    for the fewest passes.\n\
    # Two paces\n\
    By hand, you make every move. Quick makes the forced ones for you, and stops at each choice.\n\
    # Clarke’s rules\n\
    Only the cards just dealt move, onto each other, and the piles are gathered the other way round.")
}

#[derive(Clone, Copy)]
struct NarcoticHost {
    settings: Slot<NarcoticSettings>,
    coach: Coach,
}

/// What the note on the felt is about.
#[derive(Clone, Copy, PartialEq)]
enum Moment {
    Lesson(Stage),
    Opening,
    Choice,
    /// The earlier pass that began as this one did.
    Loop(u32),
    Lost,
    Trapped,
    Ordinary,
}

impl Moment {
    fn of(session: Session, coach: Coach) -> Self {
        let (game, save) = (session.game.read(), session.save.read());
        let is_choice = Narcotic::of(&game).quick_move(game.table()).is_none();
        if session.is_busy() {
            Self::Ordinary
        } else if let Some(stage) = lesson::stage_of(session) {
            if is_choice && matches!(stage, Stage::Learning(..)) {
                Self::Choice
            } else {
                Self::Lesson(stage)
            }
        } else if coach.is_lost(&save.game.play) {
            Self::Lost
        } else if is_trapped(&save.game.play.history) && !guide::is_guided(&game) {
            Self::Trapped
        } else if is_choice {
            Self::Choice
        } else if let Some(pass) = repeated_pass(&save.game.play.history) {
            Self::Loop(pass)
        } else if game.table().pass() == 1 {
            Self::Opening
        } else {
            Self::Ordinary
        }
    }
}

impl NarcoticHost {
    fn is_quick(self, game: &Game) -> bool {
        self.settings.read().is_quick && !is_lesson(game)
    }

    /// Whether the main button leaves the cards alone.
    fn takes_decks_only(self, session: Session) -> bool {
        self.is_quick(&session.save.read().game.play) || lesson::is_choosing(session)
    }
}

impl Host for NarcoticHost {
    fn family(&self) -> &'static Family {
        &NARCOTIC
    }

    fn presentation(&self, game: &Solitaire) -> Box<dyn Presentation> {
        Box::new(Narcotic::of(game))
    }

    fn rules(&self, _: &Solitaire) -> String {
        rules().into()
    }

    fn first_game(&self, random: u32) -> (&'static dyn Variation, u32) {
        if self.settings.exists() { (&Narcotic::STANDARD, random) } else { (&WAY, DEAL) }
    }

    fn start(&self, session: Session) {
        lesson::point_the_way(session);
        guide::watch(session, self.coach);
    }

    fn figures(&self, save: &SolitaireSave) -> Vec<(&'static str, String)> {
        let deal = &save.game;
        let table = deal.play.history.now().table();
        let cards: usize = table.piles().iter().map(|pile| pile.len()).sum();
        let score = format!("{}/{cards}", table.pile(CLEARED).len());
        let pass = match deal.penalties() {
            0 => table.pass().to_string(),
            penalties => format!("{}+{penalties}", table.pass()),
        };
        vec![(t("Score"), score), (t("Pass"), pass)]
    }

    fn prompt(&self, session: Session) -> String {
        let (game, is_quick) = (session.game.read(), self.is_quick(&session.save.read().game.play));
        if session.is_busy() || (is_quick && session.next_follow_up().is_some()) {
            return String::new();
        }
        if let Some(remark) = self.coach.chooser.remark(session) {
            return remark;
        }
        match Narcotic::of(&game).quick_move(game.table()) {
            None if lesson::is_choosing(session) => Idea::Choice.words().1,
            None if is_quick => t("Tap a deck to watch its next pass. Gold rows leave the game."),
            None => t("Tap a deck to watch its next pass, or stack what you like and gather."),
            Some(_) if is_quick => t("The forced moves play themselves, up to your next choice."),
            Some(Move::Shift { .. }) => t("A pair! Tap its right-hand card, or drag it left."),
            Some(Move::Deal) => t("Nothing to stack. Deal."),
            Some(Move::Remove) => t("Four of a kind! Remove them."),
            Some(Move::Gather) => t("The deck is empty. Gather the piles."),
        }
        .into()
    }

    fn main_action(&self, session: Session) -> Option<Action> {
        let (settings, chooser) = (self.settings, self.coach.chooser);
        if session.game.read().is_won() {
            let move_on: Action =
                (t("New game"), Box::new(move || lesson::move_on(session, settings)));
            is_lesson(&session.save.read().game.play).then_some(move_on)
        } else if self.takes_decks_only(session) {
            Some(chooser.quick_action(session))
        } else {
            chooser.take_action(session)
        }
    }

    fn is_main_waiting(&self, session: Session) -> bool {
        self.coach.chooser.is_waiting(session, self.takes_decks_only(session))
    }

    fn outlook(&self, session: Session) -> Later<Outlook> {
        Box::pin(self.coach.outlook(session))
    }

    fn hint(&self, session: Session) -> Later<(Option<Move>, String)> {
        Box::pin(self.coach.hint(session))
    }

    fn appraise(&self, session: Session) -> Later<(String, Option<u32>)> {
        Box::pin(async move {
            let par = session.screen.think(|| BestWin::from_the_start(&session.save.peek().game));
            let (par, passes) = (par.await?, session.game.read_untracked().table().pass());
            let taken = passes + session.save.peek().game.penalties();
            let cleared = if taken > passes {
                fill("Cleared in {0} passes, penalties included.", &[&taken])
            } else {
                plural(taken, "Cleared in 1 pass.", "Cleared in {0} passes.")
            };
            let words = match par.pass() {
                Some(goal) if par.is_shortest => {
                    fill("{0} Par, the fewest possible, is {1}.", &[&cleared, &goal])
                }
                Some(goal) => {
                    fill("{0} The best that the search found is {1}.", &[&cleared, &goal])
                }
                None => {
                    fill("{0} Par is unknown: you found what the search could not.", &[&cleared])
                }
            };
            Some((words, par.pass().map(|goal| taken.saturating_sub(goal))))
        })
    }

    fn result_label(&self, over_par: u32) -> String {
        if over_par == 0 { t("par").into() } else { fill("par +{0}", &[&over_par]) }
    }

    fn follow_up(&self, game: &Game) -> Option<Move> {
        if self.is_quick(game) {
            return quick_follow_up(&game.history);
        }
        let stacks = |mv: &Move| matches!(mv, Move::Shift { .. } | Move::Remove);
        let mv = Narcotic::of(game.history.now()).forced_move(game.history.now().table());
        mv.filter(|mv| stacks(mv) && self.settings.read().auto_stack && !is_lesson(game))
    }

    fn pause_ms(&self) -> u32 {
        self.settings.peek().pause_ms.into()
    }

    fn offered_deal(
        &self,
        session: Session,
        way: &'static dyn Variation,
        from: u32,
        is_daily: bool,
    ) -> Later<u32> {
        let (game, settings) = (Solitaire::deal(way, from), *self.settings.peek());
        let is_graded = !is_daily && Narcotic::of(&game).rules == Rules::Standard;
        let grade = Some(settings.grade).filter(|_| is_graded && settings.winnable_only);
        let any_will_do = !is_daily && !settings.winnable_only && !guide::is_guided(&game);
        // The lesson's deal is the first that a newcomer is offered.
        let (way, any_will_do) = (way.way().id, any_will_do || is_lesson(&Game::new(way, from)));
        Box::pin(async move {
            if any_will_do {
                Some(from)
            } else {
                session.screen.think(|| WinnableDeal { way: way.into(), from, grade }).await
            }
        })
    }

    fn top(&self, session: Session) -> AnyView {
        let Self { settings, coach } = *self;
        let is_lesson = Memo::new(move |_| is_lesson(&session.save.read().game.play));
        let strip = move || {
            if is_lesson.get() {
                untrack(|| lesson::strip(session, settings))
            } else {
                untrack(|| progress::par(session, coach))
            }
        };
        live(strip)
    }

    fn banner(&self, session: Session) -> AnyView {
        let Self { coach, settings } = *self;
        let is_by_hand = Signal::derive(move || !settings.read().is_quick);
        let moment = Memo::new(move |_| Moment::of(session, coach));
        let note = move || match moment.get() {
            Moment::Lesson(stage) => lesson::note(session, stage),
            Moment::Opening => {
                let text = t("Stack pairs to the left, so that they come round together. Four of \
                    a rank dealt at once leave the game. Clear them all to win.");
                view! { <Banner title=t("Deal four of a kind") text kind="quiet" /> }.into_any()
            }
            Moment::Choice => choice::panel(session, coach, is_by_hand),
            Moment::Loop(pass) => coach::loop_warning(session, pass),
            Moment::Lost => coach::way_out(session, t("This cannot be won"), String::new()),
            Moment::Trapped => {
                let text = t(
                    "Three of a kind are on top, and the fourth is at the bottom. They can never meet.",
                );
                coach::way_out(session, t("A trap"), text.into())
            }
            Moment::Ordinary => ().into_any(),
        };
        live(note)
    }

    fn tools(&self, session: Session) -> AnyView {
        let settings = self.settings;
        tools(session, Callback::new(move |()| lesson::move_on(session, settings)))
    }

    fn after_win(&self, session: Session) -> AnyView {
        review::button(session)
    }

    fn way_picker(&self, session: Session, chosen: RwSignal<usize>) -> AnyView {
        let settings = self.settings;
        lazily!(more, menu::way_picker(session: Session, settings: Slot<NarcoticSettings>, chosen: RwSignal<usize>))
    }

    fn menu(&self, session: Session) -> AnyView {
        lazy_menu(session, self.settings, self.coach.chooser)
    }
}
