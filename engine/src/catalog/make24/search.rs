//! Finds every equation that makes 24.
//!
//! All that each smaller set of the cards can make is listed once. The whole hand is never listed:
//! for each way to split it, one side's value says what the other side must be.

use std::ops::Range;

use super::hand::MAX_CARDS;
use super::{Equation, Hand, Op, TARGET};

/// A fraction that is never reduced: comparing by cross-multiplying is cheaper than a gcd.
type Value = (i32, i32);

/// The six ways to join two values: the operator, and whether they swap sides.
const JOINS: [(Op, bool); 6] = [
    (Op::Add, false),
    (Op::Multiply, false),
    (Op::Subtract, false),
    (Op::Subtract, true),
    (Op::Divide, false),
    (Op::Divide, true),
];

/// Eight 16-bit numbers fill a vector register, so the compiler tests a whole block at once.
const LANES: usize = 8;

/// A block's number times [`LANES`], plus a lane.
type Place = usize;

/// One card, or the [`JOINS`] of two earlier values. Four cards make no part above 13⁴, which
/// fits. A lane with no value, or a division by zero, has 0 at the bottom.
struct Block {
    tops: [i16; LANES],
    bottoms: [i16; LANES],
    /// `None` for a card.
    sides: Option<(u16, u16)>,
}

impl Block {
    #[inline]
    fn new(values: impl IntoIterator<Item = Value>, sides: Option<(u16, u16)>) -> Self {
        let (mut tops, mut bottoms) = ([1; LANES], [0; LANES]);
        for (lane, (top, bottom)) in values.into_iter().enumerate() {
            (tops[lane], bottoms[lane]) = (top as i16, bottom as i16);
        }
        Self {
            tops,
            bottoms,
            sides,
        }
    }

    /// For each lane, a bit for each `wanted` fraction that it may equal. The products wrap, so a
    /// bit can be set wrongly but is never missing.
    #[inline]
    fn candidates(&self, wanted: &[Value; JOINS.len()]) -> [u16; LANES] {
        let mut bits = [0; LANES];
        for (join, &(top, bottom)) in wanted.iter().enumerate() {
            for (lane, bits) in bits.iter_mut().enumerate() {
                let equal = self.tops[lane].wrapping_mul(bottom as i16)
                    == self.bottoms[lane].wrapping_mul(top as i16);
                *bits |= u16::from(equal) << join;
            }
        }
        bits
    }
}

struct Search {
    blocks: Vec<Block>,
    /// The blocks of each set of cards, by the set's bit mask.
    lists: [Range<usize>; 1 << MAX_CARDS],
    /// For each set, the lowest one that holds the same values.
    twins: [usize; 1 << MAX_CARDS],
}

/// Every equation for `hand`. The two sides of a + or a × come in one order only.
pub(super) fn equations(hand: &Hand) -> Vec<Equation> {
    let hand = hand.sorted();
    let cards = hand.cards();
    let whole = (1usize << cards.len()) - 1;
    let repeats = (1..cards.len()).fold(0, |bits, i| {
        bits | usize::from(cards[i] == cards[i - 1]) << i
    });
    let mut search = Search {
        blocks: Vec::with_capacity(if cards.len() < MAX_CARDS { 82 } else { 2895 }),
        lists: Default::default(),
        twins: [0; 1 << MAX_CARDS],
    };
    for set in 1..whole {
        let movable = set & repeats & !(set << 1);
        if movable != 0 {
            search.twins[set] = search.twins[set - (1 << (movable.trailing_zeros() - 1))];
            continue;
        }
        search.twins[set] = set;
        let start = search.blocks.len();
        if set.is_power_of_two() {
            let card = cards[set.trailing_zeros() as usize];
            search.blocks.push(Block::new([(card.into(), 1)], None));
        }
        search.each_split(set, Search::list);
        search.lists[set] = start..search.blocks.len();
    }
    let mut found = Vec::with_capacity(32);
    search.each_split(whole, |search, a, others| {
        search.complete(a, others, &mut found)
    });
    found
}

impl Search {
    /// For each different way to part `set` in two, pairs every value of the shorter list with
    /// the blocks of the longer.
    #[inline]
    fn each_split(&mut self, set: usize, mut visit: impl FnMut(&mut Self, Place, Range<usize>)) {
        let mut part = (set - 1) & set;
        while part != 0 {
            let rest = self.twins[set ^ part];
            if self.twins[part] == part && part <= rest {
                let (mut few, mut many) = (self.lists[part].clone(), self.lists[rest].clone());
                if few.len() > many.len() || rest.is_power_of_two() {
                    (few, many) = (many, few);
                }
                for block in few {
                    for a in self.places(block) {
                        if self.value(a).1 != 0 {
                            visit(self, a, many.clone());
                        }
                    }
                }
            }
            part = (part - 1) & set;
        }
    }

    #[inline]
    fn places(&self, block: usize) -> Range<Place> {
        let lanes = self.blocks[block].sides.map_or(1, |_| JOINS.len());
        block * LANES..block * LANES + lanes
    }

    #[inline]
    fn value(&self, place: Place) -> Value {
        let (block, lane) = (&self.blocks[place / LANES], place % LANES);
        (block.tops[lane].into(), block.bottoms[lane].into())
    }

    /// Lists the joins of the value at `a` with each of `others`.
    #[inline]
    fn list(&mut self, a: Place, others: Range<usize>) {
        let left = self.value(a);
        for block in others {
            for b in self.places(block) {
                let right = self.value(b);
                if right.1 != 0 {
                    let values = JOINS.iter().map(|&(op, swapped)| match swapped {
                        false => op.unreduced(left, right),
                        true => op.unreduced(right, left),
                    });
                    self.blocks
                        .push(Block::new(values, Some((a as u16, b as u16))));
                }
            }
        }
    }

    /// Finds the values among `others` that make 24 with the one at `a`.
    fn complete(&self, a: Place, others: Range<usize>, found: &mut Vec<Equation>) {
        let (target, value) = ((TARGET, 1), self.value(a));
        // What the other side must be, for each of the joins.
        let wanted = [
            Op::Subtract.unreduced(target, value),
            Op::Divide.unreduced(target, value),
            Op::Subtract.unreduced(value, target),
            Op::Add.unreduced(target, value),
            Op::Divide.unreduced(value, target),
            Op::Multiply.unreduced(target, value),
        ];
        for block in others {
            let candidates = self.blocks[block].candidates(&wanted);
            if candidates == [0; LANES] {
                continue;
            }
            for (b, mut joins) in self.places(block).zip(candidates) {
                while joins != 0 {
                    let join = joins.trailing_zeros() as usize;
                    joins &= joins - 1;
                    let ((n, d), (top, bottom)) = (self.value(b), wanted[join]);
                    let by_zero = d == 0 || (value.0 == 0 && JOINS[join].0.binds_tightly());
                    if n * bottom == top * d && !by_zero {
                        found.push(self.joined(a, join, b));
                    }
                }
            }
        }
    }

    fn joined(&self, a: Place, join: usize, b: Place) -> Equation {
        let side = |place: Place| {
            let block = &self.blocks[place / LANES];
            match block.sides {
                None => Equation::leaf(block.tops[0] as u8),
                Some((a, b)) => self.joined(a.into(), place % LANES, b.into()),
            }
        };
        let (a, b, (op, swapped)) = (side(a), side(b), JOINS[join]);
        // `(1+2)×8` reads more naturally than `8×(1+2)`.
        if swapped || (op.commutes() && a.tokens().len() < b.tokens().len()) {
            b.join_unchecked(op, a)
        } else {
            a.join_unchecked(op, b)
        }
    }
}
