/// The keys of the positions that a search has reached, by open addressing.
pub struct Seen {
    keys: Vec<u64>,
    /// Beside each key, the least lateness that it has been reached with.
    latenesses: Vec<u16>,
    len: usize,
}

impl Seen {
    pub fn new() -> Self {
        Self::with_slots(1 << 11)
    }

    fn with_slots(slots: usize) -> Self {
        Self { keys: vec![0; slots], latenesses: vec![0; slots], len: 0 }
    }

    /// Says whether the key, which must not be 0, was new, or is now reached less late than before.
    pub fn insert(&mut self, key: u64, lateness: u16) -> bool {
        if self.len * 4 >= self.keys.len() * 3 {
            self.grow();
        }
        let slot = self.slot_for(key);
        if self.keys[slot] == 0 {
            (self.keys[slot], self.len) = (key, self.len + 1);
        } else if self.latenesses[slot] <= lateness {
            return false;
        }
        self.latenesses[slot] = lateness;
        true
    }

    pub fn contains(&self, key: u64) -> bool {
        self.keys[self.slot_for(key)] == key
    }

    fn slot_for(&self, key: u64) -> usize {
        let last = self.keys.len() - 1;
        let mut slot =
            ((key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 36) as usize & last;
        while self.keys[slot] != 0 && self.keys[slot] != key {
            slot = (slot + 1) & last;
        }
        slot
    }

    /// In few steps, as a wasm's memory keeps all that it has ever used.
    #[cold]
    fn grow(&mut self) {
        let old = std::mem::replace(self, Self::with_slots(self.keys.len() * 4));
        for (key, lateness) in old.keys.into_iter().zip(old.latenesses) {
            if key != 0 {
                self.insert(key, lateness);
            }
        }
    }
}
