//! The vault on localStorage, and the values that the page has taken from it.

use leptos::{ev, prelude::*, reactive::owner::WeakOwner};

use crate::{
    midend::{
        Kind, Kinds, Save,
        vault::{Hindrance, News, Report, Vault},
    },
    web::platform::{Job, LocalStorage, effect, listen, next_paint, sleep},
};

/// By this many saves, there is something worth asking the browser to keep.
const WRITES_WORTH_KEEPING: u32 = 5;
/// No event says that storage has room again.
const RETRY_MS: u32 = 2_000;

/// The value under a key. It outlives the screens that use it, and with it its undo.
#[derive(Default)]
pub(super) struct Held {
    pub(super) value: Option<Box<dyn Save>>,
    /// Gives the value while nothing is stored.
    pub(super) blank: Option<Box<dyn Fn() -> Box<dyn Save> + Send + Sync>>,
    pub(super) exists: bool,
    pub(super) loads: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cell {
    key: StoredValue<String>,
    kind: StoredValue<Kind>,
    pub(super) held: RwSignal<Held>,
}

#[derive(Clone, Copy)]
pub struct Store {
    vault: StoredValue<Vault<LocalStorage>>,
    cells: StoredValue<Vec<Cell>>,
    /// The values that have changed, and wait for the paint to be saved.
    unsent: StoredValue<Vec<Cell>>,
    sending: Job,
    changed: Trigger,
    pub reports: RwSignal<Vec<Report>>,
    writes: StoredValue<u32>,
    /// The app's. Were it held strongly, it could never end, nor its listeners.
    owner: StoredValue<Option<WeakOwner>>,
}

impl Store {
    pub(super) fn new() -> Self {
        let store = Self {
            vault: StoredValue::new(Vault::new(LocalStorage, Kinds(&[]))),
            cells: StoredValue::default(),
            unsent: StoredValue::default(),
            sending: Job::new(),
            changed: Trigger::new(),
            reports: RwSignal::default(),
            writes: StoredValue::new(0),
            owner: StoredValue::new(Owner::current().map(|owner| owner.downgrade())),
        };
        listen(ev::storage, move |event| {
            let key = event.key().unwrap_or_default();
            store.change(|vault| vault.hear(&key, event.old_value(), event.new_value()));
        });
        store.keep_retrying();
        store
    }

    fn keep_retrying(self) {
        let (hindrance, retrying) = (Memo::new(move |_| self.hindrance("")), Job::new());
        effect(move || match hindrance.get() {
            None | Some(Hindrance::Blocked) => retrying.cancel(),
            Some(_) => retrying.start(async move {
                loop {
                    sleep(RETRY_MS).await;
                    self.change(Vault::retry);
                }
            }),
        });
        listen(ev::pagehide, move |_| _ = self.is_unsaved());
        listen(ev::visibilitychange, move |_| _ = self.is_unsaved());
        // public/boot.js asks before it reloads the page, or lets the browser close it.
        listen(ev::Custom::<ev::Event>::new("parlour-leaving"), move |event| {
            if self.is_unsaved() {
                event.prevent_default();
            }
        });
    }

    /// Tries once more to store everything. Says whether a reload would still lose something.
    pub fn is_unsaved(self) -> bool {
        self.flush();
        self.vault.write_value().retry();
        self.vault.read_value().hindrance("").is_some()
    }

    pub fn read<R>(self, read: impl FnOnce(&Vault<LocalStorage>) -> R) -> R {
        self.changed.track();
        self.vault.with_value(read)
    }

    /// Changes the vault, and brings every value up to date with it.
    pub fn change<R>(self, change: impl FnOnce(&mut Vault<LocalStorage>) -> R) -> R {
        self.flush();
        let result = change(&mut self.vault.write_value());
        self.cells.get_value().into_iter().for_each(|cell| _ = self.follow(cell));
        self.tell();
        result
    }

    /// Why something under this prefix is held only in memory.
    pub fn hindrance(self, prefix: &str) -> Option<Hindrance> {
        self.read(|vault| vault.hindrance(prefix))
    }

    /// The route that goes on with the first of these saves that has something under way.
    pub fn resumption(self, kinds: &[Kind]) -> Option<&'static str> {
        let mut cells =
            kinds.iter().filter(|it| !it.is_numbered()).map(|it| self.cell(*it, it.key));
        cells.find_map(|cell| cell.held.read().value.as_ref()?.resume())
    }

    pub(super) fn cell(self, kind: Kind, key: &str) -> Cell {
        let open = self.cells.read_value().iter().copied().find(|it| *it.key.read_value() == key);
        open.unwrap_or_else(|| {
            let new = || Cell {
                key: StoredValue::new(key.into()),
                kind: StoredValue::new(kind),
                held: RwSignal::default(),
            };
            let cell =
                self.owner.get_value().and_then(|it| it.upgrade()).unwrap_or_default().with(new);
            self.vault.write_value().admit(kind);
            self.cells.write_value().push(cell);
            self.follow(cell);
            cell
        })
    }

    /// Takes in what has been stored since we last looked. Says whether there was anything.
    pub(super) fn follow(self, cell: Cell) -> bool {
        if self.unsent.read_value().contains(&cell) {
            self.flush();
        }
        let news = self.vault.write_value().load(&cell.key.read_value());
        if !self.vault.read_value().reports.is_empty() {
            self.tell();
        }
        let value = match news {
            News::None => return false,
            News::Changed(value) => Some(value),
            News::Gone => None,
        };
        let mut held = cell.held.write();
        (held.exists, held.loads) = (value.is_some(), held.loads + 1);
        held.value = value.or_else(|| held.blank.as_ref().map(|blank| blank()));
        true
    }

    /// Whatever looks at storage, or ends the page, saves it sooner.
    pub(super) fn save_after_paint(self, cell: Cell) {
        self.unsent.write_value().push(cell);
        if document().hidden() {
            return self.flush();
        }
        self.sending.start(async move {
            next_paint().await;
            self.flush();
        });
    }

    fn flush(self) {
        let unsent = std::mem::take(&mut *self.unsent.write_value());
        unsent.into_iter().for_each(|cell| self.save(cell));
    }

    pub(super) fn save(self, cell: Cell) {
        let Some(text) =
            cell.held.read_untracked().value.as_deref().map(|it| cell.kind.get_value().write(it))
        else {
            return;
        };
        let was_merged = self.vault.write_value().save(&cell.key.read_value(), text);
        if was_merged {
            self.follow(cell);
        }
        self.writes.update_value(|writes| *writes = writes.saturating_add(1));
        self.tell();
    }

    fn tell(self) {
        let reports = std::mem::take(&mut self.vault.write_value().reports);
        if !reports.is_empty() {
            self.reports.write().extend(reports);
        }
        self.changed.notify();
    }

    /// Firefox asks the player in turn, so this waits for a moment when no game is being played.
    pub fn at_a_quiet_moment(self) {
        if self.writes.get_value() >= WRITES_WORTH_KEEPING {
            self.ask_to_persist();
        }
    }

    /// Asks the browser, once, to keep what is stored.
    pub fn ask_to_persist(self) {
        if std::mem::replace(&mut *self.writes.write_value(), u32::MAX) < u32::MAX {
            LocalStorage::ask_to_persist();
        }
    }
}
