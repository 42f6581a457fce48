use super::order::Order;

/// The orders that a search has reached, numbered as they came, each with the one it came from.
pub(super) struct Seen {
    /// The latest node in each bucket, counted from 1.
    buckets: Vec<u32>,
    blocks: Vec<Vec<Node>>,
    len: u32,
}

#[derive(Clone, Copy)]
struct Node {
    order: Order,
    /// A root is its own parent.
    parent: u32,
    next_in_bucket: u32,
}

/// Large, because a browser is slow to grow the wasm's memory, however little is asked for.
const BLOCK: usize = 1 << 16;
const MOST_BUCKETS: usize = 1 << 19;

impl Seen {
    pub(super) fn new() -> Self {
        Self { buckets: vec![0; 1 << 10], blocks: Vec::new(), len: 0 }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> u32 {
        self.len
    }

    #[inline(always)]
    fn node(&self, number: u32) -> &Node {
        &self.blocks[number as usize / BLOCK][number as usize % BLOCK]
    }

    #[inline(always)]
    pub(super) fn order(&self, number: u32) -> &Order {
        &self.node(number).order
    }

    /// Adds the order, unless it has been seen. Says whether it was new.
    #[inline(always)]
    pub(super) fn insert(&mut self, order: &Order, parent: Option<u32>) -> bool {
        let bucket = order.hash() as usize & (self.buckets.len() - 1);
        let first = self.buckets[bucket];
        let mut link = first;
        while link != 0 {
            let node = self.node(link - 1);
            if node.order == *order {
                return false;
            }
            link = node.next_in_bucket;
        }
        let block = self.len as usize / BLOCK;
        if block == self.blocks.len() {
            self.blocks.push(Vec::with_capacity(BLOCK));
        }
        let parent = parent.unwrap_or(self.len);
        self.blocks[block].push(Node { order: *order, parent, next_in_bucket: first });
        self.len += 1;
        self.buckets[bucket] = self.len;
        if self.len as usize > self.buckets.len() / 2 && self.buckets.len() < MOST_BUCKETS {
            self.grow();
        }
        true
    }

    /// Most searches are small, and their buckets should stay in the processor's cache.
    #[cold]
    fn grow(&mut self) {
        self.buckets = vec![0; self.buckets.len() * 8];
        let mask = self.buckets.len() - 1;
        for (node, number) in self.blocks.iter_mut().flatten().zip(1..) {
            let first = &mut self.buckets[node.order.hash() as usize & mask];
            node.next_in_bucket = std::mem::replace(first, number);
        }
    }

    /// The orders from this one back to its root.
    pub(super) fn lineage(&self, number: u32) -> Vec<Order> {
        let parent = |&child: &u32| Some(self.node(child).parent).filter(|&up| up != child);
        std::iter::successors(Some(number), parent).map(|n| *self.order(n)).collect()
    }
}
