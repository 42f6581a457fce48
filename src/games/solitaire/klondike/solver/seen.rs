/// The keys of the positions that a search has reached, by open addressing.
pub struct Seen {
    slots: Vec<u64>,
    len: usize,
}

impl Seen {
    pub fn new() -> Self {
        Self { slots: vec![0; 1 << 10], len: 0 }
    }

    /// Says whether the key, which must not be 0, was new.
    pub fn insert(&mut self, key: u64) -> bool {
        if self.len * 4 >= self.slots.len() * 3 {
            // In few steps, as a wasm's memory keeps all that it has ever used.
            let larger = Self { slots: vec![0; self.slots.len() * 4], len: 0 };
            let old = std::mem::replace(self, larger).slots;
            old.into_iter().filter(|&key| key != 0).for_each(|key| _ = self.insert(key));
        }
        let last = self.slots.len() - 1;
        let mut slot =
            ((key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 36) as usize & last;
        while self.slots[slot] != 0 {
            if self.slots[slot] == key {
                return false;
            }
            slot = (slot + 1) & last;
        }
        (self.slots[slot], self.len) = (key, self.len + 1);
        true
    }
}
