//! A secret permutation whose use touches memory in a fixed order.

use subtle::{Choice, ConditionallySelectable, ConstantTimeGreater};
use zeroize::Zeroizing;

use crate::deck::transcript::Stream;

/// The swaps that a sorting network made while sorting random keys.
pub(super) struct Permutation {
    pairs: Vec<(usize, usize)>,
    swapped: Zeroizing<Vec<u8>>,
}

impl Permutation {
    pub fn random(len: usize, randomness: &mut Stream) -> Self {
        let keys = (0..len).map(|_| u64::from_le_bytes(randomness.bytes()));
        let mut keys = Zeroizing::new(keys.collect::<Vec<_>>());
        let pairs = merge_exchange(len);
        let sort = |&(low, high): &(usize, usize)| {
            let out_of_order = keys[low].ct_gt(&keys[high]);
            swap_if(&mut keys, (low, high), out_of_order);
            out_of_order.unwrap_u8()
        };
        let swapped = Zeroizing::new(pairs.iter().map(sort).collect());
        Self { pairs, swapped }
    }

    pub fn apply<T: ConditionallySelectable>(&self, items: &mut [T]) {
        for (&pair, &swapped) in self.pairs.iter().zip(self.swapped.iter()) {
            swap_if(items, pair, swapped.into());
        }
    }

    pub fn undo<T: ConditionallySelectable>(&self, items: &mut [T]) {
        for (&pair, &swapped) in self.pairs.iter().zip(self.swapped.iter()).rev() {
            swap_if(items, pair, swapped.into());
        }
    }
}

fn swap_if<T: ConditionallySelectable>(items: &mut [T], (low, high): (usize, usize), swap: Choice) {
    let (front, back) = items.split_at_mut(high);
    T::conditional_swap(&mut front[low], &mut back[0], swap);
}

/// The comparators of Batcher's network, by Knuth's algorithm 5.2.2M.
fn merge_exchange(len: usize) -> Vec<(usize, usize)> {
    let top = len.next_power_of_two() / 2;
    let mut pairs = Vec::new();
    let mut p = top;
    while p > 0 {
        let (mut q, mut r, mut distance) = (top, 0, p);
        loop {
            let lows = (0..len - distance).filter(|low| low & p == r);
            pairs.extend(lows.map(|low| (low, low + distance)));
            if q == p {
                break;
            }
            (distance, q, r) = (q - p, q / 2, p);
        }
        p /= 2;
    }
    pairs
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::hash::Hash;
    use crate::rng::Rng;

    #[test]
    fn the_network_sorts_every_size_of_deck() {
        let mut rng = Rng::from_number(1);
        for len in 0..=255 {
            let mut items: Vec<_> = (0..len).collect();
            rng.shuffle(&mut items);
            for (low, high) in merge_exchange(len) {
                if items[low] > items[high] {
                    items.swap(low, high);
                }
            }
            assert!(items.is_sorted(), "{len} items");
        }
    }

    #[test]
    fn every_order_is_about_as_likely_and_can_be_undone() {
        let mut stream = Stream::new(&[7; 32], "test", Hash::default());
        let mut seen = BTreeMap::new();
        for _ in 0..4800 {
            let permutation = Permutation::random(4, &mut stream);
            let mut items = [0u8, 1, 2, 3];
            permutation.apply(&mut items);
            *seen.entry(items).or_insert(0) += 1;
            permutation.undo(&mut items);
            assert_eq!(items, [0, 1, 2, 3]);
        }
        assert_eq!(seen.len(), 24);
        assert!(seen.values().all(|n| (150..250).contains(n)), "{seen:?}");
    }
}
