//! The controller: the open tree, the round, and the words.

use std::iter::once;

use leptos::{ev, prelude::*};

use crate::{
    games::{
        animals::{
            Branch, Edit, MAX_TEXT, Messages, Problem, Text, Tree,
            owl::{self, Correction, End, Guesser, Input, Knowledge, Owl, Talk},
        },
        history::Entry,
    },
    midend::words::{fill, t},
    present::cues::Cue,
    saves::animals::{
        Album, Change, Feat, NamedTree, OpenRound, RoundSave, Tally, TreeSave, Words,
    },
    web::{
        midend::{Confirmation, Direction, Lasting, Screen, Slot},
        platform::{Job, listen, next_paint, random},
    },
};

#[derive(Clone, Copy)]
pub struct Controller {
    pub screen: Screen,
    pub rounds: Slot<RoundSave>,
    pub words: Slot<Words>,
    pub messages: Memo<Messages>,
    /// The ids of the trees that are stored.
    stored: Memo<Vec<u32>>,
    /// The id of the open tree, and the tree.
    pub open: Memo<(u32, Slot<TreeSave>)>,
    pub tally: Memo<Tally>,
    /// The round on the open tree.
    pub talk: Memo<Talk>,
    pub guesser: Memo<Guesser>,
    /// The zoo that comes with the game, once a riddle has fetched it.
    pub zoo: RwSignal<Option<Guesser>>,
    /// What the round that has just ended teaches, until its end has been painted, and whether
    /// that is undone with the change before.
    unlearned: StoredValue<(Vec<Change>, bool)>,
    learning: Job,
}

impl Lasting for Controller {}
impl Lasting for Branch {}
impl Lasting for Correction {}
impl Lasting for Text {}

impl Controller {
    pub fn new(screen: Screen) -> Self {
        let rounds = screen.store.slot(OpenRound::KEY, RoundSave::default);
        let words = screen.store.slot(Words::KEY, Words::default);
        let own = Memo::new(move |_| words.read().messages().unwrap_or_default());
        let stored: Memo<Vec<u32>> = Memo::new(move |_| {
            let id = |key: &String| key.strip_prefix(NamedTree::KEY_PREFIX)?.parse().ok();
            screen.store.read(|vault| vault.keys()).iter().filter_map(id).collect()
        });
        let open = Memo::new(move |_| {
            // The round's tree may have been deleted, here or in another tab.
            let (wanted, stored) = (rounds.read().game.tree, stored.read());
            let id =
                stored.first().filter(|_| !stored.contains(&wanted)).copied().unwrap_or(wanted);
            (id, untrack(|| tree_slot(screen, own, id)))
        });
        let language = Memo::new(move |_| open.get().1.read().now().language.clone());
        let messages = Memo::new(move |_| own.get().for_tree_in(language.read().as_deref()));
        let talk = Memo::new(move |_| match (&rounds.read().game, open.get()) {
            (round, (id, tree)) if round.tree == id => round.talk(tree.read().now().tree()),
            _ => Talk::default(),
        });
        let tally = Memo::new(move |_| rounds.read().extras);
        let guesser = move |_: Option<&Guesser>| Guesser::new(&open.get().1.read().now().knowledge);
        let guesser = Memo::new_with_compare(guesser, |_, _| true);
        let (zoo, unlearned, learning) = (RwSignal::new(None), StoredValue::default(), Job::new());
        let game = Self {
            screen,
            rounds,
            words,
            messages,
            stored,
            open,
            tally,
            talk,
            guesser,
            zoo,
            unlearned,
            learning,
        };
        listen(ev::visibilitychange, move |_| game.learn());
        on_cleanup(move || game.learn());
        game
    }

    /// Whether the player has no tree yet.
    pub fn is_new(self) -> bool {
        self.stored.read().is_empty() && self.with_known(Knowledge::animal_count) == 0
    }

    pub fn refuse(self, problem: &Problem) {
        self.screen.refuse(problem.in_words(&self.messages.read()));
    }

    /// Says that something worked, unless the more urgent news is that it was not saved.
    pub fn report(self, text: &str) {
        self.screen.say(if self.is_unsaved() { "" } else { text });
    }

    /// Asks before an action that a reload would make final. `action` is the key of its name.
    pub fn confirm<G: Lasting + Send + Sync>(
        self,
        action: &str,
        warning: String,
        given: G,
        go_ahead: fn(G),
    ) {
        self.screen.confirm(Confirmation::new(t(action), &warning, t(action)), given, go_ahead);
    }

    pub fn is_unsaved(self) -> bool {
        self.screen.store.hindrance(&NamedTree::key(self.open.get().0)).is_some()
    }

    pub fn slot(self) -> Slot<TreeSave> {
        self.open.get().1
    }

    pub fn with_named<T>(self, read: impl FnOnce(&NamedTree) -> T) -> T {
        read(self.slot().read().now())
    }

    pub fn with_tree<T>(self, read: impl FnOnce(&Tree) -> T) -> T {
        self.with_named(|named| read(named.tree()))
    }

    pub fn with_known<T>(self, read: impl FnOnce(&Knowledge) -> T) -> T {
        self.with_named(|named| read(&named.knowledge))
    }

    /// With a branch, it is for a lesson there.
    pub fn with_owl<T>(self, at: Option<Branch>, read: impl FnOnce(Owl) -> T) -> T {
        let guesser = (at.is_none() && !self.tally.get().is_classic).then(|| self.guesser.read());
        self.with_known(|knowledge| read(Owl { knowledge, guesser: guesser.as_deref(), at }))
    }

    pub fn score(self) -> String {
        let Tally { guessed, stumped, .. } = self.tally.get();
        fill("play.score", &[&guessed, &stumped])
    }

    pub fn change_tally(self, change: impl FnOnce(&mut Tally)) {
        self.rounds.update(|rounds| change(&mut rounds.extras));
    }

    /// The open tree's name, and how many animals it has, in words.
    pub fn name_and_count(self) -> (String, String) {
        self.with_named(|it| {
            (it.name.clone(), self.messages.read().count(it.knowledge.animal_count()))
        })
    }

    /// Goes on with the round. If what it teaches is refused, the round stays as it was.
    pub fn send(self, shown: &owl::Awaited, input: Input) -> bool {
        self.learn();
        self.screen.hush();
        let take = || {
            let mut talk = self.talk.get();
            (self.with_owl(None, |owl| owl.take(&mut talk, input.clone())), talk)
        };
        let (mut corrections, mut talk) = take();
        // An answer is to what was on the screen, which another tab's news may have changed.
        if !corrections.is_empty() && self.slot().follow() {
            if *shown != self.with_owl(None, |owl| owl.step(&self.talk.read())) {
                self.screen.refuse(t("error.gone"));
                return false;
            }
            (corrections, talk) = take();
        }
        let (was_over, knew_any) =
            (self.talk.read().end.is_some(), self.with_known(Knowledge::animal_count) > 0);
        // What a round teaches in passing is no step of undo of its own. Taking it in copies the
        // tree, so the paint goes first, unless what is to be painted depends on it.
        let is_passing = matches!(corrections.first(), Some(Correction::Meet { .. }));
        let can_wait =
            matches!(corrections[..], [Correction::Meet { .. } | Correction::Settle { .. }])
                && self.with_owl(None, |owl| {
                    owl.disputes(&talk).iter().all(|it| it.outlasts(&corrections))
                });
        let changes: Vec<Change> = corrections.into_iter().map(Change::Correction).collect();
        if can_wait {
            self.unlearned.set_value((changes, is_passing));
            self.learning.start(async move {
                next_paint().await;
                self.learn();
            });
        } else if !changes.is_empty() && !self.push(changes, is_passing) {
            return false;
        }
        let new_end = talk.end.as_ref().filter(|_| !was_over);
        let is_guessed = new_end.map(|end| matches!(end, End::Guessed(_)));
        self.screen.cue(is_guessed.map_or(Cue::Move, |is| if is { Cue::Win } else { Cue::Gain }));
        match new_end {
            Some(End::Missed(animal)) => self.stick(animal, Feat::Stumped),
            Some(End::Taught(animal)) => self.stick(animal, Feat::Taught),
            _ => {}
        }
        self.keep(talk, is_guessed.filter(|_| knew_any));
        true
    }

    pub fn album(self) -> Slot<Album> {
        self.screen.store.slot(Album::KEY, Album::default)
    }

    /// Puts an animal in the album, and says so if it is new there.
    pub fn stick(self, animal: &Text, feat: Feat) {
        if !self.album().peek().has(animal) {
            self.report(t("album.new"));
        }
        self.album().update(|album| album.note(animal, feat));
    }

    fn learn(self) {
        let (changes, is_joined) = std::mem::take(&mut *self.unlearned.write_value());
        if !changes.is_empty() {
            // These name their animal, so they hold whatever another tab has done meanwhile.
            self.slot().follow();
            self.push(changes, is_joined);
        }
    }

    pub fn new_round(self) {
        self.screen.hush();
        self.keep(Talk::default(), None);
    }

    /// `is_guessed` scores a round that has just ended.
    fn keep(self, talk: Talk, is_guessed: Option<bool>) {
        let id = self.open.get().0;
        self.rounds.play(|rounds| {
            turn_to(rounds, id);
            rounds.game = OpenRound::with(id, talk);
            let Tally { guessed, stumped, .. } = &mut rounds.extras;
            if let Some(score) = is_guessed.map(|is| if is { guessed } else { stumped }) {
                *score = score.saturating_add(1);
            }
        });
    }

    pub fn edit(self, edit: Edit) -> bool {
        self.correct(Correction::Edit(edit))
    }

    pub fn correct(self, mend: Correction) -> bool {
        self.change(vec![Change::Correction(mend)])
    }

    /// Changes the newest tree, as one step of undo. Says whether that was accepted.
    pub fn change(self, changes: Vec<Change>) -> bool {
        self.push(changes, false)
    }

    fn push(self, changes: Vec<Change>, is_joined: bool) -> bool {
        // An edit names nodes by number, which another tab's change may have moved.
        if self.slot().follow() {
            self.screen.refuse(t("error.gone"));
            return false;
        }
        if !is_joined {
            self.screen.store.ask_to_persist();
        }
        let mut entries =
            changes.into_iter().zip(0..).map(|(mv, n)| Entry { mv, joined: is_joined || n > 0 });
        let push = |tree: &mut TreeSave| entries.try_for_each(|entry| tree.push(entry));
        self.slot().update(push).map_err(|problem| self.refuse(&problem)).is_ok()
    }

    pub fn can_step(self, step: Direction) -> bool {
        step.is_possible(&self.slot().read())
    }

    pub fn step(self, step: Direction) {
        self.screen.hush();
        self.slot().update(|tree| step.take(tree));
    }

    /// The ids of all trees. With none stored, that is the open one.
    pub fn library(self) -> Vec<u32> {
        Some(self.stored.get()).filter(|ids| !ids.is_empty()).unwrap_or(vec![self.open.get().0])
    }

    pub fn tree(self, id: u32) -> Slot<TreeSave> {
        untrack(|| tree_slot(self.screen, self.messages, id))
    }

    pub fn open(self, id: u32) {
        self.rounds.update(|rounds| turn_to(rounds, id));
        let (name, count) = self.name_and_count();
        self.report(&fill("library.opened", &[&name, &count]));
    }

    /// Adds a tree beside the others, and starts a round with it.
    pub fn add(self, mut named: NamedTree) {
        let text_of = |id: u32| self.screen.store.read(|vault| vault.text(&NamedTree::key(id)));
        let texts = self.stored.get().into_iter().filter_map(text_of);
        let taken: Vec<String> = texts.filter_map(|text| NamedTree::name_in(&text)).collect();
        let stem: String = named.name.chars().take(MAX_TEXT - 10).collect();
        let mut names = once(named.name).chain((2_u32..).map(|copy| format!("{stem} {copy}")));
        named.name = names.find(|name| !taken.contains(name)).unwrap_or_default();
        let id = random();
        self.tree(id).update(|tree| *tree = TreeSave::new(named));
        self.screen.drop_drafts("cells");
        self.screen.close();
        self.open(id);
        self.screen.route.go("animals");
    }

    pub fn add_empty(self, name: &str) {
        self.add(NamedTree::new(t(name), Tree::default()).spoken_as(&self.messages.get()));
    }

    pub fn delete(self, id: u32) {
        self.rounds.update(|rounds| rounds.game = OpenRound::new(id));
        self.screen.store.change(|vault| vault.remove(&NamedTree::key(id)));
        self.open(self.open.get().0);
    }
}

/// Takes up the round that was left in a tree, and shelves the one that is left now.
fn turn_to(rounds: &mut RoundSave, tree: u32) {
    rounds.resume_or_start(OpenRound::new(tree), |round| round.tree == tree);
}

fn tree_slot(screen: Screen, messages: Memo<Messages>, id: u32) -> Slot<TreeSave> {
    let empty = NamedTree::new(messages.read().get("library.first"), Tree::default())
        .spoken_as(&messages.read());
    screen.store.numbered_slot(NamedTree::KEY_PREFIX, id, move || TreeSave::new(empty.clone()))
}
