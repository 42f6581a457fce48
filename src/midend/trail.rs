//! Keeps the browser's history so that Back closes what is open, then leaves the game, then the app.
//!
//! Each entry is marked with its distance from the home screen's. Entries that a closed dialog or a
//! link leaves behind are not removed, which could only be done by a race with the player's next
//! move: they are used again, or jumped over.

/// The browser's history.
pub trait Entries {
    fn push(&mut self, depth: u32, path: &str);
    fn replace(&mut self, depth: u32, path: &str);
    /// It ends, later, in [`Trail::arrive`].
    fn go_back(&mut self, steps: u32);
}

/// What an arrival closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closes {
    Nothing,
    TopLayer,
    AllLayers,
}

pub struct Trail<E> {
    pub entries: E,
    depth: u32,
    /// It is empty on the home screen.
    path: String,
    /// How many dialogs, lessons and the like are open.
    layers: u32,
    is_heading_home: bool,
}

impl<E: Entries> Trail<E> {
    /// `mark` is that of the entry on which the page was loaded.
    pub fn new(entries: E, mark: Option<u32>, path: String) -> Self {
        let depth = mark.unwrap_or(0);
        let mut trail = Self { entries, depth, path, layers: 0, is_heading_home: false };
        trail.write();
        trail
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn is_heading_home(&self) -> bool {
        self.is_heading_home
    }

    /// Goes to another screen or tab. The way home is back, so it takes until an arrival.
    pub fn go(&mut self, path: &str) {
        if self.is_heading_home {
            return;
        }
        if path.is_empty() && self.depth > 0 {
            self.is_heading_home = true;
            self.entries.go_back(self.depth);
        } else {
            path.clone_into(&mut self.path);
            self.write();
        }
    }

    pub fn set_layers(&mut self, layers: u32) {
        self.layers = layers;
        if !self.is_heading_home && self.depth < self.depth_needed() {
            self.write();
        }
    }

    /// The browser has gone to an entry with this mark and address. A new link has no mark.
    pub fn arrive(&mut self, mark: Option<u32>, address: &str) -> Closes {
        let Some(depth) = mark else {
            self.depth += u32::from(address != self.path);
            return self.jump_to(address);
        };
        let is_back = depth < std::mem::replace(&mut self.depth, depth);
        if self.is_heading_home {
            return self.give_up_waiting();
        }
        match (is_back, self.path.is_empty()) {
            (false, true) => self.jump_to(address),
            (false, false) => {
                self.write();
                Closes::Nothing
            }
            (true, true) => {
                self.write();
                self.entries.go_back(depth + 1);
                Closes::Nothing
            }
            (true, false) if depth == 0 => self.jump_to(""),
            (true, false) if self.layers > 0 => {
                self.layers -= 1;
                self.write();
                Closes::TopLayer
            }
            (true, false) => {
                self.go("");
                Closes::Nothing
            }
        }
    }

    /// Makes this entry the home screen's, if that is where we are heading: a browser keeps only
    /// so many entries, and does not answer a request for one that it has dropped.
    pub fn give_up_waiting(&mut self) -> Closes {
        if !self.is_heading_home {
            return Closes::Nothing;
        }
        self.depth = 0;
        self.jump_to("")
    }

    fn jump_to(&mut self, path: &str) -> Closes {
        (self.layers, self.is_heading_home) = (0, false);
        path.clone_into(&mut self.path);
        self.write();
        Closes::AllLayers
    }

    fn depth_needed(&self) -> u32 {
        u32::from(!self.path.is_empty()) + self.layers
    }

    fn write(&mut self) {
        self.entries.replace(self.depth, if self.depth == 0 { "" } else { &self.path });
        while self.depth < self.depth_needed() {
            self.depth += 1;
            self.entries.push(self.depth, &self.path);
        }
    }
}

/// What follows `start` in a link, without the rest of the message that it was pasted from.
pub fn pasted_link<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let link = text.split_once(start)?.1.split(char::is_whitespace).next()?;
    Some(link.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '”', '»']))
}
