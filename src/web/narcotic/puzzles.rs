//! Narcotic's puzzles, on the same table.

use leptos::prelude::*;

use super::{choice, coach::Coach, lazy_menu, progress, review, settings, tools};
use crate::{
    games::solitaire::{
        Game, Move, Solitaire, Variation,
        narcotic::{CLEARED, Narcotic, Puzzle},
    },
    midend::{
        Day,
        words::{fill, plural, t},
    },
    present::{solitaire::Presentation, today},
    saves::{
        settings::NarcoticSettings,
        solitaire::{Family, PUZZLES, SolitaireSave},
    },
    searches::{Outlook, narcotic::NextPuzzle},
    web::{
        midend::{Screen, Slot},
        platform::{Job, effect},
        solitaire::{self, Action, Host, Later, Session, menu::open_ways},
        widgets::{Banner, Button, Options, live},
    },
};

pub fn view(screen: Screen) -> AnyView {
    let (coach, answer) = Default::default();
    solitaire::view(screen, PuzzleHost { settings: settings(screen), coach, answer })
}

/// The first deal that makes a puzzle of two passes.
const FIRST_DEAL: u32 = 43;
/// After so many of one length, the next puzzle is a pass longer.
const SOLVED_TO_MOVE_UP: u32 = 3;

#[derive(Clone, Default, PartialEq)]
enum Answer {
    #[default]
    Unknown,
    /// With the deal that it is for.
    Solution(u32, Vec<Move>),
    /// The number was typed or linked, and its deal has no single right line.
    NoPuzzle,
}

#[derive(Clone, Copy)]
struct PuzzleHost {
    settings: Slot<NarcoticSettings>,
    coach: Coach,
    answer: RwSignal<Answer>,
}

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    Choice,
    Playing,
    /// A wrong choice is being played out.
    Failing,
    /// The same, after an undo has stopped it.
    Astray,
    Failed,
    NoPuzzle,
}

fn puzzle_of(game: &Solitaire) -> Puzzle {
    game.rules().unwrap_or(Puzzle { passes: 2 })
}

fn solved(save: &SolitaireSave, way: &dyn Variation) -> u32 {
    let record = save.record(way.way().id);
    record.won.saturating_add(record.won_with_help)
}

fn next_puzzle(session: Session) {
    let passes = puzzle_of(&session.game.read_untracked()).passes;
    let [same, longer] =
        [passes - 2, passes - 1].map(|level| Puzzle::WAYS.get(level as usize).copied());
    let count = |way: &dyn Variation| solved(&session.save.peek(), way);
    let has_earned = same.is_some_and(|way| count(way) >= SOLVED_TO_MOVE_UP);
    match longer.filter(|&way| has_earned && count(way) < SOLVED_TO_MOVE_UP) {
        Some(way) => session.new_deal(way),
        None => session.deal_again(),
    }
}

impl PuzzleHost {
    fn wrong_turn(self, game: &Game) -> Option<usize> {
        match &*self.answer.read() {
            Answer::Solution(deal, moves) if *deal == game.deal => {
                Puzzle::wrong_turn(&game.history, moves)
            }
            _ => None,
        }
    }

    fn moment(self, session: Session) -> Moment {
        let game = &session.save.read().game.play;
        let table = game.history.now().table();
        if *self.answer.read() == Answer::NoPuzzle {
            Moment::NoPuzzle
        } else if puzzle_of(game.history.now()).is_over(table) {
            Moment::Failed
        } else if self.wrong_turn(game).is_some() {
            if session.next_follow_up().is_some() { Moment::Failing } else { Moment::Astray }
        } else if Puzzle::RULES.quick_move(table).is_none() && !session.is_busy() {
            Moment::Choice
        } else {
            Moment::Playing
        }
    }

    fn try_again(self, session: Session) {
        let moves = self.wrong_turn(&session.save.peek().game.play).unwrap_or(0);
        review::return_to(session, moves, t("This is where it went wrong. Try another deck."));
    }
}

impl Host for PuzzleHost {
    fn family(&self) -> &'static Family {
        &PUZZLES
    }

    fn title(&self, _: &Solitaire) -> String {
        t("Puzzle").into()
    }

    fn presentation(&self, _: &Solitaire) -> Box<dyn Presentation> {
        Box::new(Puzzle::RULES)
    }

    fn rules(&self, _: &Solitaire) -> String {
        t("This is Narcotic with a few cards, which must be cleared in so many passes. Only one \
        line of choices does it.\n\
        Each deck is shown as it will be dealt, four cards to a row. A row of one rank leaves the \
        game. From any other, a card moves onto a pile further left that shows its rank. The next \
        deck is pile 1 from the bottom up, then piles 2, 3 and 4.\n\
        Tap a deck to watch its next pass, deal the rest in your head, and take the deck that you trust.")
        .into()
    }

    fn first_game(&self, _: u32) -> (&'static dyn Variation, u32) {
        (Puzzle::WAYS[0], FIRST_DEAL)
    }

    fn start(&self, session: Session) {
        let (answer, solving) = (self.answer, Job::new());
        let question = move || {
            let game = &session.save.peek().game.play;
            NextPuzzle { passes: puzzle_of(game.history.now()).passes, from: game.deal }
        };
        effect(move || {
            session.deal.track();
            answer.set(Answer::Unknown);
            solving.start(async move {
                match session.screen.think(question).await {
                    Some((deal, win)) if deal == question().from => {
                        answer.set(Answer::Solution(deal, win.moves()));
                    }
                    Some(_) => answer.set(Answer::NoPuzzle),
                    None => {}
                }
            });
        });
    }

    fn daily(&self) -> (&'static str, fn(u32) -> String) {
        (today::PUZZLE, |_| t("first try").into())
    }

    fn daily_way(&self, day: Day) -> Option<&'static str> {
        Some(today::puzzle_way(day))
    }

    fn is_astray(&self, game: &Game) -> bool {
        self.wrong_turn(game).is_some()
    }

    fn figures(&self, save: &SolitaireSave) -> Vec<(&'static str, String)> {
        let deal = &save.game;
        let cleared = deal.play.history.now().table().pile(CLEARED).len();
        vec![(t("Cards"), (deal.play.variation().deck().cards().len() - cleared).to_string())]
    }

    fn prompt(&self, session: Session) -> String {
        match self.moment(session) {
            Moment::Choice if *self.answer.read() == Answer::Unknown => "",
            Moment::Choice => {
                let task = || {
                    t("Only one of these decks wins in time. Tap one to watch its next pass.")
                        .into()
                };
                return self.coach.chooser.remark(session).unwrap_or_else(task);
            }
            Moment::Failing => t("Watch what becomes of that deck."),
            Moment::Failed => t("Out of passes."),
            Moment::Playing | Moment::Astray | Moment::NoPuzzle => "",
        }
        .into()
    }

    fn main_action(&self, session: Session) -> Option<Action> {
        if session.game.read().is_won() || self.moment(session) == Moment::NoPuzzle {
            Some((t("Next puzzle"), Box::new(move || next_puzzle(session))))
        } else {
            Some(self.coach.chooser.quick_action(session))
        }
    }

    fn is_main_waiting(&self, session: Session) -> bool {
        self.moment(session) != Moment::NoPuzzle && self.coach.chooser.is_waiting(session, true)
    }

    fn outlook(&self, session: Session) -> Later<Outlook> {
        Box::pin(self.coach.outlook(session))
    }

    fn hint(&self, session: Session) -> Later<(Option<Move>, String)> {
        Box::pin(self.coach.hint(session))
    }

    fn appraise(&self, session: Session) -> Later<(String, Option<u32>)> {
        let way = session.game.read().variation();
        let count = solved(&session.save.peek(), way);
        let words = fill("{0}: {1} solved so far.", &[&t(way.way().label), &count]);
        Box::pin(async move { Some((words, None)) })
    }

    fn result_label(&self, result: u32) -> String {
        result.to_string()
    }

    /// A wrong choice is played out to its failure, with every move made.
    fn follow_up(&self, game: &Game) -> Option<Move> {
        let now = game.history.now();
        if puzzle_of(now).is_over(now.table()) {
            return None;
        }
        match self.wrong_turn(game) {
            Some(_) => Some(Puzzle::RULES.plain_move(now.table())),
            None => Narcotic::of(now).quick_move(now.table()),
        }
    }

    /// Slower than in a game, as these moves are there to be studied.
    fn pause_ms(&self) -> u32 {
        2 * u32::from(self.settings.peek().pause_ms)
    }

    fn offered_deal(
        &self,
        session: Session,
        way: &'static dyn Variation,
        from: u32,
        _: bool,
    ) -> Later<u32> {
        let level = Puzzle::WAYS.iter().position(|it| it.way() == way.way()).unwrap_or(0);
        let found = session.screen.think(move || NextPuzzle { passes: level as u32 + 2, from });
        Box::pin(async move { Some(found.await?.0) })
    }

    fn top(&self, session: Session) -> AnyView {
        progress::strip(move || {
            let game = session.game.read();
            let (puzzle, begun) = (puzzle_of(&game), game.table().pass() - 1);
            let left = plural(puzzle.passes - begun, "1 pass to go", "{0} passes to go");
            let left = if begun == puzzle.passes { t("last pass") } else { &left };
            (format!("{} · {left}", t(puzzle.way().label)), begun, puzzle.passes)
        })
    }

    fn banner(&self, session: Session) -> AnyView {
        let host = *self;
        let moment = Memo::new(move |_| host.moment(session));
        let warning = move |title: &'static str, text: &'static str| {
            view! {
                <Banner title text kind="warning">
                    <Button label=t("Try again") kind="primary" on_press=move || host.try_again(session) />
                </Banner>
            }
            .into_any()
        };
        let note = move || match moment.get() {
            Moment::Choice => choice::panel(session, host.coach, false.into()),
            Moment::Astray => warning(t("Not that deck"), t("It cannot be cleared in time.")),
            Moment::Failed => {
                warning(t("Out of passes"), t("These cards never came round as fours in time."))
            }
            Moment::NoPuzzle => {
                let text = t("This deal does not have just one right line.");
                view! { <Banner title=t("Not a puzzle") text kind="warning" /> }.into_any()
            }
            Moment::Playing | Moment::Failing => ().into_any(),
        };
        live(note)
    }

    fn way_picker(&self, session: Session, chosen: RwSignal<usize>) -> AnyView {
        let label = |&way: &&dyn Variation| match solved(&session.save.peek(), way) {
            0 => t(way.way().label).into(),
            count => fill("{0} ({1} solved)", &[&t(way.way().label), &count]).into(),
        };
        let labels = Puzzle::WAYS.iter().map(label).collect();
        view! { <Options legend=t("Passes") labels chosen /> }.into_any()
    }

    fn tools(&self, session: Session) -> AnyView {
        tools(session, Callback::new(move |()| open_ways(session, t("New game"))))
    }

    fn menu(&self, session: Session) -> AnyView {
        lazy_menu(session, self.settings, self.coach.chooser)
    }
}
