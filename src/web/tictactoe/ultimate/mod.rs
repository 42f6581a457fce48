//! Ultimate tic-tac-toe on the page.

mod board;

use leptos::prelude::*;

use crate::{
    games::tictactoe::{
        Symbol,
        ultimate::{Square, Strength, Ultimate},
    },
    midend::words::{fill, t},
    present::{
        cues::Cue,
        ultimate::{self as words, Rival},
    },
    saves::ultimate::{Bout, KEY, UltimateSave},
    searches::tictactoe::UltimateReply,
    web::{
        midend::{Frame, Lasting, Screen, Slot},
        platform::{Job, effect, now, random, sleep},
        settings,
        widgets::{Button, Group, Label, Options, confetti, icons, live},
    },
};

/// The least time before the computer moves, so that its move is seen as one.
const PAUSE_MS: f64 = 350.0;
const RIVALS: [Rival; 5] = [
    Rival::Computer(Strength::Easy),
    Rival::Computer(Strength::Medium),
    Rival::Computer(Strength::Strong),
    Rival::Friend,
    Rival::Link,
];

fn rules() -> &'static str {
    t("Nine small boards make one large board. Win a small board with three in a row, and win the \
    game with three boards in a row.\n\
    The square that you take sends the other player to the board in the same place: take a top left \
    square, and they must play in the top left board.\n\
    If that board is won or full, they may play in any other. With no square left, it is a draw.")
}

#[derive(Clone, Copy)]
struct Controller {
    screen: Screen,
    save: Slot<UltimateSave>,
    game: Memo<Ultimate>,
    hinted: RwSignal<Option<(Ultimate, Square)>>,
    /// The position that last came or went in a link, and the one that a person has just won in.
    exchanged: RwSignal<Option<Ultimate>>,
    triumph: RwSignal<Option<Ultimate>>,
    search: Job,
}

impl Lasting for Controller {}

impl Controller {
    async fn best_square(self, strength: Strength, seed: u32) -> Option<Square> {
        let question = || UltimateReply(strength, self.save.peek().game.squares(), seed);
        self.screen.think(question).await?.map(Square::numbered)
    }

    fn let_the_computer_move(self) {
        let thinking = Job::new();
        effect(move || {
            thinking.cancel();
            let Some(strength) = self.save.read().game.computer_to_move() else { return };
            let due = now() + PAUSE_MS;
            thinking.start(async move {
                let square = self.best_square(strength, random()).await;
                sleep((due - now()) as u32).await;
                // Another tab may have answered first.
                if let Some(square) = square.filter(|_| !self.save.follow()) {
                    self.take(square, false);
                }
            });
        });
    }

    fn press(self, square: Square) {
        if self.save.peek().game.computer_to_move().is_some() {
            self.screen.refuse(t("It is the computer’s turn."));
        } else {
            self.take(square, true);
        }
    }

    fn take(self, square: Square, is_person: bool) {
        self.search.cancel();
        self.screen.hush();
        let symbol = Symbol::letter(Some(self.game.get_untracked().turn()));
        if let Err(misplay) = self.save.play(|save| save.take(square)) {
            return self.screen.refuse(words::refusal(misplay));
        }
        let game = self.game.get_untracked();
        let is_triumph = is_person && game.winner().is_some();
        self.triumph.set(is_triumph.then_some(game));
        self.screen.cue(match game.winner_of(square.board) {
            _ if is_triumph => Cue::Win,
            Some(_) if is_person => Cue::Gain,
            _ => Cue::Move,
        });
        self.screen.announce(fill("{0} at {1}.", &[&symbol, &words::square_name(square)]));
    }

    fn hint(self) {
        self.search.start(async move {
            if let Some(square) = self.best_square(Strength::Strong, 0).await {
                let game = self.game.get_untracked();
                self.hinted.set(Some((game, square)));
                self.screen.say(words::hint(&game, square));
                self.screen.announce(words::square_name(square));
            }
        });
    }

    fn undo(self) {
        self.screen.hush();
        self.save.play(|save| save.game.history.undo());
    }

    fn start(self, rival: Rival) {
        self.screen.displace(self.save, |save| save.start(Bout::new(random(), rival)));
    }

    fn open_turn(self, link: &str) {
        match UltimateSave::read_turn(link) {
            Ok(bout) => {
                self.exchanged.set(Some(*bout.history.now()));
                self.screen.displace(self.save, |save| save.take_turn(bout));
            }
            Err(cause) => self.screen.refuse(fill("This link cannot be opened: {0}.", &[&cause])),
        }
    }

    fn has_turn_to_send(self) -> bool {
        let game = self.game.get();
        self.save.read().game.rival == Rival::Link
            && game.last().is_some()
            && self.exchanged.get() != Some(game)
    }

    fn main_action(self) -> (&'static str, fn(Self)) {
        if self.has_turn_to_send() {
            (t("Send your move"), Self::send_turn)
        } else if self.game.get().is_over() {
            (t("Next game"), |it| it.start(untrack(|| it.save.read().game.rival)))
        } else {
            (t("Hint"), Self::hint)
        }
    }

    fn send_turn(self) {
        self.exchanged.set(Some(self.game.get_untracked()));
        let route = format!("ultimate/turn/{}", self.save.peek().write_turn());
        self.screen.send(t("Send your move"), t("Your turn!").into(), route);
    }
}

pub fn view(screen: Screen) -> AnyView {
    let save = screen.store.slot(KEY, || UltimateSave::new(Bout::new(random(), RIVALS[0])));
    let game = Memo::new(move |_| *save.read().game.history.now());
    let (hinted, exchanged, triumph) = Default::default();
    let it = Controller { screen, save, game, hinted, exchanged, triumph, search: Job::new() };
    it.let_the_computer_move();
    screen.route.on_link("turn/", move |link| it.open_turn(link));
    let (is_over, is_triumph) = (
        Memo::new(move |_| game.get().is_over()),
        Memo::new(move |_| it.triumph.get() == Some(game.get())),
    );
    let open_menu = move || screen.open(t("Who will you play?"), it, menu);
    let rival = Label::from(move || words::rival_name(save.read().game.rival));
    view! {
        <Frame
            screen
            title=t("Ultimate")
            rules=rules()
            up=Some((t("Tic-tac-toe"), "tictactoe"))
            prompt=move || words::prompt(&game.get(), save.read().game.rival)
            kind="board"
        >
            <Group kind="stage felt">
                {board::view(it)}
                {live(move || is_triumph.get().then(confetti).into_any())}
            </Group>
            <Group kind="controls">
                <Group kind="tools">
                    <Button label=t("Undo") icon=icons::UNDO kind="tool" disabled=move || game.get().last().is_none() on_press=move || it.undo() />
                    <Button label=rival icon=icons::MENU kind="tool" on_press=open_menu />
                </Group>
                <Button label=move || it.main_action().0 kind="primary" deliberate=is_over on_press=move || untrack(|| it.main_action()).1(it) />
            </Group>
        </Frame>
    }
    .into_any()
}

fn menu(it: Controller) -> AnyView {
    let rival = it.save.peek().game.rival;
    let chosen = RwSignal::new(RIVALS.iter().position(|&other| other == rival).unwrap_or(0));
    let labels = RIVALS.iter().map(|&rival| words::rival_name(rival).into()).collect();
    let send_again = (rival == Rival::Link && it.game.get_untracked().last().is_some())
        .then(|| view! { <Button label=t("Send your move") on_press=move || it.send_turn() /> });
    view! {
        {send_again}
        <Options legend=t("Rival") labels chosen />
        <Button label=t("New game") kind="primary" on_press=move || it.start(RIVALS[chosen.get_untracked()]) />
        {settings::button(it.screen)}
        {it.screen.shelf(it.save, || ())}
    }
    .into_any()
}
