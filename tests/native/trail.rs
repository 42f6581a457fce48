//! Back, in a browser that is only a list of entries.

use parlour::midend::trail::{Closes, Entries, Trail};
use rand::RngExt;

use crate::support::{pick, rng};

/// The first entry is another site's.
struct History {
    entries: Vec<(Option<u32>, String)>,
    at: usize,
    going_back: Option<u32>,
}

impl History {
    fn add(&mut self, mark: Option<u32>, path: &str) {
        self.at += 1;
        self.entries.truncate(self.at);
        self.entries.push((mark, path.into()));
    }
}

impl Entries for History {
    fn push(&mut self, depth: u32, path: &str) {
        self.add(Some(depth), path);
    }

    fn replace(&mut self, depth: u32, path: &str) {
        self.entries[self.at] = (Some(depth), path.into());
    }

    fn go_back(&mut self, steps: u32) {
        self.going_back = Some(steps);
    }
}

struct Browser {
    trail: Trail<History>,
    layers: u32,
}

impl Browser {
    fn load(history: History) -> Self {
        let (mark, path) = history.entries[history.at].clone();
        Self { trail: Trail::new(history, mark, path), layers: 0 }
    }

    fn has_left(&self) -> bool {
        self.trail.entries.at == 0
    }

    fn set_layers(&mut self, layers: u32) {
        self.layers = layers;
        self.trail.set_layers(layers);
    }

    fn arrive(&mut self) {
        let (mark, path) = self.trail.entries.entries[self.trail.entries.at].clone();
        match self.trail.arrive(mark, &path) {
            Closes::Nothing => {}
            Closes::TopLayer => self.set_layers(self.layers - 1),
            Closes::AllLayers => self.set_layers(0),
        }
        self.settle();
    }

    fn settle(&mut self) {
        if let Some(steps) = self.trail.entries.going_back.take() {
            self.trail.entries.at -= steps as usize;
            if !self.has_left() {
                self.arrive();
            }
        }
    }

    fn back(&mut self) {
        self.trail.entries.go_back(1);
        self.settle();
    }
}

#[test]
fn back_closes_each_layer_then_the_game_then_the_app_whatever_came_before() {
    const PATHS: [&str; 5] = ["", "klondike", "carpet", "carpet/paint", "klondike/deal/7"];
    for seed in 0..2_000 {
        let mut rng = rng(seed);
        let entries = vec![(None, "elsewhere".into()), (None, pick(&mut rng, &PATHS).into())];
        let mut browser = Browser::load(History { entries, at: 1, going_back: None });
        for _ in 0..rng.random_range(0..30) {
            let (path, is_home) = (pick(&mut rng, &PATHS), browser.trail.path().is_empty());
            let history = &mut browser.trail.entries;
            match rng.random_range(0..7) {
                0 if browser.layers == 0 => {
                    browser.trail.go(path);
                    browser.settle();
                    assert_eq!(browser.trail.path(), path);
                }
                1 if history.entries[history.at].1 != path => {
                    history.add(None, path);
                    browser.arrive();
                    assert_eq!(browser.trail.path(), path);
                }
                2 if history.at + 1 < history.entries.len() => {
                    history.at += 1;
                    browser.arrive();
                }
                3 if !is_home => browser.set_layers(browser.layers + 1),
                4 => browser.set_layers(browser.layers.saturating_sub(1)),
                5 if !is_home => browser.back(),
                6 => browser = Browser::load(browser.trail.entries),
                _ => {}
            }
            let history = &browser.trail.entries;
            assert_eq!(history.entries[history.at].1, browser.trail.path(), "seed {seed}");
        }

        let path = browser.trail.path().to_owned();
        for layers in (0..browser.layers).rev() {
            browser.back();
            assert_eq!((browser.layers, browser.trail.path()), (layers, &*path), "seed {seed}");
        }
        if !path.is_empty() {
            browser.back();
            assert_eq!((browser.trail.path(), browser.has_left()), ("", false), "seed {seed}");
        }
        browser.back();
        assert!(browser.has_left(), "seed {seed}");
    }
}
