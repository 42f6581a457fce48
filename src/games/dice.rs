use rand::Rng;
use rand_pcg::Pcg32;

/// Seeded chance that falls the same way on every platform, for ever.
///
/// rand's own ranges and shuffles may change between versions, and would renumber every deal.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Pcg32);

impl Dice {
    const STREAM: u64 = 54;

    pub(crate) fn new(seed: u32) -> Self {
        Self(Pcg32::new(seed.into(), Self::STREAM))
    }

    /// A number in `0..bound`, each equally likely.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        let biased = bound.wrapping_neg() % bound;
        loop {
            let roll = self.0.next_u32();
            if roll >= biased {
                return roll % bound;
            }
        }
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len() as u32) as usize])
    }

    /// Fisher–Yates, from the last item down.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
