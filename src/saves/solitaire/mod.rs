//! A solitaire is stored as its deal and its moves. Loading replays them.

mod family;
mod moves;
mod own;

pub use family::{DESCRIBED, Family, KLONDIKE, MAX_LINK_CHARS, NARCOTIC, PUZZLES};
pub use moves::{entries_of, read_moves, write_moves};
pub use own::{OwnGame, OwnGames};
use serde::{Deserialize, Serialize};

use crate::{
    games::{
        history::Entry,
        solitaire::{
            Game, Ledger, Move, Record, Refusal, Standing, Variation,
            klondike::vegas_score,
            narcotic::{self, deck_name},
        },
    },
    midend::{
        Attempt, Format, GameSave, Line, Outcome, Playable, Progress, SaveError,
        challenge::Play,
        from_json,
        words::{fill, t},
    },
    present::minutes,
};

pub type SolitaireSave = GameSave<Deal>;

/// A game, and the solitaire that it is a game of.
pub struct Deal {
    pub family: &'static Family,
    pub play: Game,
    /// Time spent on the deal, over all attempts. `None` if it is not timed, or was begun untimed.
    pub elapsed_ms: Option<u32>,
    /// Whether the player asked for help. A game is also counted as helped, without that, if it is
    /// borrowed, or its deal was won or shown before.
    pub took_help: bool,
    /// Whether it came with someone else's moves, in a link.
    pub is_borrowed: bool,
    /// Under Vegas scoring, the most cards that any attempt at the deal has had home.
    cards_paid: u32,
    /// In Narcotic's guided way, the decks that were taken back in any attempt. Each costs a pass.
    pub lost_decks: Vec<String>,
}

impl Deal {
    pub fn new(family: &'static Family, play: Game) -> Self {
        Self {
            family,
            took_help: false,
            is_borrowed: play.helped,
            cards_paid: play.history.now().cards_paid(),
            lost_decks: Vec::new(),
            play,
            elapsed_ms: family.is_timed.then_some(0),
        }
    }

    /// Takes a clock's reading. The furthest counts, so no undo or restart turns the clock back.
    /// The time of a win is final.
    pub fn note_elapsed(&mut self, milliseconds: u32) {
        if self.play.standing != Standing::Won {
            self.elapsed_ms = self.elapsed_ms.map(|elapsed| elapsed.max(milliseconds));
        }
    }

    pub fn penalties(&self) -> u32 {
        self.lost_decks.len() as u32
    }

    fn note_lost(&mut self, deck: &str) {
        if !self.lost_decks.iter().any(|lost| lost == deck) {
            self.lost_decks.push(deck.into());
        }
    }

    /// Goes back to the choice that so many moves lead to, and charges for the deck that was taken there.
    pub fn take_back(&mut self, choice: usize) {
        let history = &mut self.play.history;
        let taken = history.landmarks().find(|&(moves, _)| moves > choice);
        if let Some(deck) = taken.map(|(_, game)| deck_name(game.table())) {
            history.go_to(choice);
            self.note_lost(&deck);
        }
    }

    /// The moves that lead to the position on the table.
    pub fn moves(&self) -> &[Entry<Move>] {
        &self.play.history.entries()[..self.play.history.cursor()]
    }

    /// `end` is the game once the moves that make themselves are made, so that a win is not lost with
    /// a tab that closes on them. `is_astray` if it cannot be won without going back.
    pub fn attempt(&self, end: &Game, is_astray: bool) -> Attempt {
        let score = end.history.cursor() as u32;
        let progress = match (self.is_borrowed, end.history.now().is_won()) {
            (true, _) => Progress::Borrowed,
            (_, true) if self.took_help => Progress::Over(Outcome::Helped),
            (_, true) => Progress::Over(Outcome::Won(score)),
            _ if is_astray => Progress::Setback,
            _ => Progress::of(!self.play.history.entries().is_empty(), None),
        };
        Attempt { id: self.play.deal, progress, score }
    }

    /// If that `end` is a win of the player's own.
    pub fn finished_play(&self, end: &Game) -> Option<Play> {
        let mut moves = write_moves(&end.history.entries()[..end.history.cursor()]);
        if self.penalties() > 0 {
            moves = format!("{moves}-{}", self.penalties());
        }
        (end.history.now().is_won() && !self.is_borrowed).then(|| Play {
            help: self.play.helped.into(),
            ..Play::new(self.family.id, self.family.write_link(end, &[]), moves)
        })
    }

    /// Whether it came, finished, in someone else's link.
    pub fn is_anothers_win(&self) -> bool {
        self.play.standing == Standing::Fresh && self.play.history.now().is_won()
    }
}

/// By the id of the way of playing.
type Ledgers = Vec<(String, Ledger)>;

fn ledger_of<'a>(ledgers: &'a mut Ledgers, way: &str) -> &'a mut Ledger {
    let index = ledgers.iter().position(|(id, _)| id == way).unwrap_or_else(|| {
        ledgers.push((way.into(), Ledger::default()));
        ledgers.len() - 1
    });
    &mut ledgers[index].1
}

impl SolitaireSave {
    /// Makes a move, and counts the game when it begins and when it is won.
    pub fn play(&mut self, entry: Entry<Move>) -> Result<(), Refusal> {
        let is_spent_as_twin = self.is_spent_as_twin(&self.game.play);
        let game = &mut self.game.play;
        game.history.push(entry)?;
        game.helped |= is_spent_as_twin && game.standing != Standing::Won;
        let way = game.variation().way().id;
        let ledger = ledger_of(&mut self.extras, way);
        ledger.count(game, self.game.elapsed_ms);
        // No undo or restart has a card paid for twice.
        let newly_paid = game.history.now().cards_paid().saturating_sub(self.game.cards_paid);
        if newly_paid > 0 {
            self.game.cards_paid += newly_paid;
            ledger.cards_paid = Some(ledger.cards_paid.unwrap_or(0).saturating_add(newly_paid));
        }
        // Another attempt at this deal must not be counted again when it comes off the shelf.
        for attempt in self.shelf.iter_mut().filter(|shelved| shelved.is_deal_of(game)) {
            attempt.standing = attempt.standing.max(game.standing);
        }
        Ok(())
    }

    /// Notes how well the game on the table was won, unless that was with help.
    pub fn note_result(&mut self, result: u32) {
        let game = &self.game.play;
        if !game.helped && game.history.now().is_won() {
            ledger_of(&mut self.extras, game.variation().way().id).record.note_result(result);
        }
    }

    /// Whether help would change how this game is counted.
    pub fn minds_help(&self) -> bool {
        let Deal { took_help, is_borrowed, ref play, .. } = self.game;
        !took_help && !is_borrowed && play.standing != Standing::Won
    }

    /// A win from here on is counted apart. One that has been counted stays as it is.
    pub fn note_help(&mut self) {
        if self.game.play.standing != Standing::Won {
            (self.game.play.helped, self.game.took_help) = (true, true);
            self.remember();
        }
    }

    /// Goes back to an earlier move. The later ones wait to be redone, and since the next move would
    /// write over them, the game as it stands goes on the shelf as well.
    pub fn jump_back(&mut self, moves: usize) {
        self.shelve_a_copy();
        self.game.play.history.go_to(moves);
    }

    fn remember(&mut self) {
        let game = &self.game.play;
        ledger_of(&mut self.extras, game.variation().way().id).remember(game);
    }

    pub fn ledger(&self, way: &str) -> Option<&Ledger> {
        self.extras.iter().find(|(id, _)| id == way).map(|(_, ledger)| ledger)
    }

    /// Under Vegas scoring, over all games in this way, the one on the table among them.
    pub fn vegas_total(&self) -> i64 {
        let (way, is_fresh) =
            (self.game.play.variation().way().id, self.game.play.standing == Standing::Fresh);
        let paid = self.ledger(way).and_then(|ledger| ledger.cards_paid).unwrap_or(0);
        vegas_score(self.record(way).played.saturating_add(is_fresh.into()), paid)
    }

    /// The family's own ways that have been played, and then the player's.
    pub fn ways_played(&self) -> Vec<&'static dyn Variation> {
        let family = self.game.family;
        let stored = self.extras.iter().filter_map(|(id, _)| family.way(id).ok());
        let own = stored.filter(|way| way.description().is_some_and(|game| game.is_own));
        let ways = family.ways.iter().copied().chain(own);
        ways.filter(|way| self.record(way.way().id).played > 0).collect()
    }

    /// The deal that is under way in this way of playing: the table's, or else the shelf's latest.
    pub fn deal_under_way(&self, way: &str) -> Option<u32> {
        let Game { deal, history, .. } = &self.game.play;
        let on_table = history.now().variation().way().id == way && !history.now().is_won();
        let shelved = self.shelf.iter().find(|game| game.way == way && !game.borrowed);
        on_table.then_some(*deal).or(shelved.map(|game| game.deal))
    }

    /// A line for each way that has been played.
    pub fn record_lines(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        for way in self.ways_played() {
            let Some(ledger) = self.ledger(way.way().id) else { continue };
            let Record { won, won_with_help, played, streak, .. } = ledger.record;
            let mut parts =
                vec![fill("won {0} of {1}", &[&won.saturating_add(won_with_help), &played])];
            parts.extend((won_with_help > 0).then(|| fill("{0} with help", &[&won_with_help])));
            parts.extend((streak > 1).then(|| fill("streak {0}", &[&streak])));
            parts.extend(ledger.best_ms.map(|time| fill("best {0}", &[&minutes(time)])));
            lines.push((self.game.family.title_of(way), parts.join(", ")));
        }
        lines
    }

    pub fn record(&self, way: &str) -> Record {
        self.ledger(way).map(|ledger| ledger.record).unwrap_or_default()
    }

    /// Whether these very cards were won or shown under the same rules, with or without the guide.
    fn is_spent_as_twin(&self, play: &Game) -> bool {
        let ledger = narcotic::twin_way(play.history.now()).and_then(|way| self.ledger(way));
        ledger.is_some_and(|it| it.is_spent(play.deal))
    }

    /// The game as one to be put on the table: with help, if its deal is spent.
    fn admit(&mut self, play: Game) -> Deal {
        self.remember();
        let ledger = self.ledger(play.variation().way().id);
        let is_spent =
            ledger.is_some_and(|it| it.is_spent(play.deal)) || self.is_spent_as_twin(&play);
        let mut deal = Deal::new(self.game.family, play);
        deal.play.helped |= is_spent;
        deal
    }

    /// The same deal from its start. Says whether the attempt so far went on the shelf.
    pub fn restart(&mut self) -> bool {
        let deal = self.admit(Game::new(self.game.play.variation(), self.game.play.deal));
        self.start(deal)
    }

    /// Like [`start`](Self::start), but a bare deal that is on the table or the shelf is resumed.
    pub fn open(&mut self, play: Game) -> bool {
        let deal = self.admit(play);
        if deal.play.history.can_undo() || self.game.is_anothers_win() {
            return self.start(deal);
        }
        let asked = deal.store();
        self.resume_or_start(deal, |other| other.is_same_deal(&asked))
    }

    /// The same, but only an attempt of the player's own is resumed.
    pub fn open_own(&mut self, play: Game) -> bool {
        let deal = self.admit(play);
        let asked = deal.store();
        self.resume_or_start(deal, |other| other.is_same_deal(&asked) && !other.borrowed)
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct StoredDeal {
    #[serde(default)]
    solitaire: String,
    way: String,
    deal: u32,
    moves: String,
    cursor: usize,
    standing: Standing,
    helped: bool,
    /// It counts as helped, though the player asked for none.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    repeated: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    borrowed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paid: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lost: Vec<String>,
    elapsed_ms: Option<u32>,
}

impl StoredDeal {
    fn took_help(&self) -> bool {
        self.helped && !self.repeated
    }

    fn is_deal_of(&self, game: &Game) -> bool {
        self.deal == game.deal && self.way == game.variation().way().id
    }

    fn is_same_deal(&self, other: &Self) -> bool {
        (self.deal, &self.way) == (other.deal, &other.way)
    }

    fn family(&self) -> Result<&'static Family, String> {
        Family::with_id(&self.solitaire).ok_or_else(|| t("there is no such solitaire").into())
    }
}

/// Version 1 went by the solitaire's name, kept one displaced game, and had bare records.
fn add_shelf(data: &str) -> Result<String, SaveError> {
    #[derive(Deserialize)]
    struct First {
        solitaire: String,
        game: StoredDeal,
        previous: Option<StoredDeal>,
        records: Vec<(String, Record)>,
    }
    let First { solitaire, game, previous, records } = from_json(data)?;
    let mut games: Vec<StoredDeal> = [game].into_iter().chain(previous).collect();
    games.iter_mut().for_each(|game| game.solitaire = solitaire.to_ascii_lowercase());
    let ledger = |(way, record): (String, Record)| {
        let latest = games.iter().find(|game| game.way == way && game.standing == Standing::Begun);
        (way, Ledger::of(record, latest.map_or(0, |game| game.deal)))
    };
    Ok(SolitaireSave::data_of(&games[0], &games[1..], &records.into_iter().map(ledger).collect()))
}

impl Playable for Deal {
    const FORMAT: Format = Format { kind: "solitaire", migrations: &[add_shelf] };
    type Stored = StoredDeal;
    type Extras = Ledgers;

    fn store(&self) -> StoredDeal {
        let Game { deal, standing, helped, ref history } = self.play;
        StoredDeal {
            solitaire: self.family.id.into(),
            way: self.play.variation().way().id.into(),
            deal,
            moves: write_moves(history.entries()),
            cursor: history.cursor(),
            standing,
            helped,
            borrowed: self.is_borrowed,
            paid: Some(self.cards_paid).filter(|&cards| cards > 0),
            lost: self.lost_decks.clone(),
            repeated: helped && !self.took_help,
            elapsed_ms: self.elapsed_ms,
        }
    }

    fn load(stored: &StoredDeal) -> Result<Self, SaveError> {
        let load = || -> Result<Self, String> {
            let (family, &StoredDeal { deal, standing, helped, .. }) = (stored.family()?, stored);
            let way = family.way(&stored.way)?;
            let history = family::replay(way, deal, &stored.moves, Some(stored.cursor))?;
            Ok(Self {
                family,
                play: Game { deal, history, standing, helped },
                elapsed_ms: stored.elapsed_ms,
                took_help: stored.took_help(),
                is_borrowed: stored.borrowed,
                cards_paid: stored.paid.unwrap_or(0),
                lost_decks: stored.lost.clone(),
            })
        };
        load().map_err(SaveError::damaged)
    }

    fn title(stored: &StoredDeal) -> String {
        let family = stored.family().unwrap_or(&NARCOTIC);
        let way = family.way(&stored.way).map_or("?".into(), |way| family.label_of(way));
        let name = family.deal_name(stored.deal);
        fill("{0} ({1}), at move {2}", &[&name, &way, &stored.cursor])
    }

    fn summary(&self, ledgers: &Ledgers) -> String {
        let played: u64 = ledgers.iter().map(|(_, it)| u64::from(it.record.played)).sum();
        let Game { deal, history, .. } = &self.play;
        let name = t(self.play.variation().name());
        fill("{0}: deal {1} at move {2}; {3} played", &[&name, deal, &history.cursor(), &played])
    }

    fn holds_work(&self) -> bool {
        self.play.is_under_way()
    }

    fn resume(&self, _: &Ledgers) -> Option<&'static str> {
        // The described games share a tile, which leads to their shelf.
        let is_described = self.play.variation().description().is_some();
        self.play.is_under_way().then_some(if is_described { "solitaires" } else { self.family.id })
    }

    fn covers(newer: &StoredDeal, older: &StoredDeal) -> bool {
        // A count of cards after the last shared letter would make it another move.
        let further = newer.moves.strip_prefix(&older.moves);
        // Someone else's moves are no stand-in for the player's own, though they are the same.
        let is_as_much_theirs = newer.standing >= older.standing
            && newer.helped <= older.helped
            && newer.borrowed <= older.borrowed;
        newer.is_same_deal(older)
            && is_as_much_theirs
            && older.lost.iter().all(|deck| newer.lost.contains(deck))
            && further.is_some_and(|it| !it.starts_with(char::is_numeric))
    }

    fn is_slight(shelved: &StoredDeal, _: &StoredDeal) -> bool {
        shelved.standing != Standing::Begun
    }

    fn is_tried_in(&self, other: &StoredDeal) -> bool {
        other.is_deal_of(&self.play)
    }

    /// Attempts at one deal are one game in the record, and help with one is help with all.
    fn inherit(&mut self, other: &StoredDeal) {
        // What the guide has said of a deal is help in the unguided way.
        let is_twin = other.deal == self.play.deal
            && narcotic::twin_way(self.play.history.now()) == Some(&other.way);
        self.play.helped |= is_twin && !other.lost.is_empty();
        if self.is_tried_in(other) {
            self.play.helped |= other.helped;
            self.took_help |= other.took_help();
            self.cards_paid = self.cards_paid.max(other.paid.unwrap_or(0));
            if other.standing != Standing::Won {
                other.lost.iter().for_each(|deck| self.note_lost(deck));
            }
            self.elapsed_ms =
                self.elapsed_ms.zip(other.elapsed_ms).map(|(ours, its)| ours.max(its));
            if !self.is_anothers_win() {
                self.play.standing = self.play.standing.max(other.standing);
            }
        }
    }

    fn absorb_extras(ours: &mut Ledgers, theirs: Ledgers) {
        theirs.into_iter().for_each(|(way, theirs)| ledger_of(ours, &way).join(theirs));
    }

    fn belongs_under(&self, key: &str) -> bool {
        self.family.key == key
    }
}
