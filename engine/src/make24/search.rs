//! Finds every equation that makes 24.
//!
//! All that each smaller set of the cards can make is listed once. The whole hand is never listed:
//! for each way to split it, one side's value says what the other side must be.

use super::hand::MAX_CARDS;
use super::{Card, Equation, Hand, Op, TARGET};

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

/// How a value was made, from earlier places in the list.
#[derive(Clone, Copy)]
enum Origin {
    Card(Card),
    Join(u16, Op, u16),
}

struct Search<'a> {
    cards: &'a [Card],
    values: Vec<Value>,
    origins: Vec<Origin>,
    /// Where the values of each set of cards lie, by the set's bit mask, once listed.
    listed: [Option<(u16, u16)>; 1 << MAX_CARDS],
}

/// Every equation for `hand`. The two sides of a + or a × come in one order only.
pub(super) fn equations(hand: &Hand) -> Vec<Equation> {
    let hand = hand.sorted();
    let cards = hand.cards();
    let room = if cards.len() < MAX_CARDS { 512 } else { 18_000 };
    let mut search = Search {
        cards,
        values: Vec::with_capacity(room),
        origins: Vec::with_capacity(room),
        listed: [None; 1 << MAX_CARDS],
    };
    let mut found = Vec::with_capacity(32);
    for (few, many) in splits(cards, (1 << cards.len()) - 1) {
        let (few, many) = (search.list(few), search.list(many));
        for a in few {
            search.complete(a, many.clone(), &mut found);
        }
    }
    found
}

/// The ways to part `set` in two, the smaller part first. Of equal cards the smaller part takes
/// the earliest, since any other choice would repeat the same equations.
fn splits(cards: &[Card], set: usize) -> impl Iterator<Item = (usize, usize)> {
    let twins = (1..cards.len())
        .filter(|&i| cards[i] == cards[i - 1])
        .fold(0, |twins, i| twins | 1 << i);
    let subsets = std::iter::successors(Some(set), move |&part| Some(part.checked_sub(1)? & set));
    subsets.filter_map(move |part| {
        let rest = set ^ part;
        let skips_a_twin = part & twins & (rest << 1) != 0;
        let smaller =
            (part.count_ones(), part.trailing_zeros()) < (rest.count_ones(), rest.trailing_zeros());
        (part != 0 && smaller && !skips_a_twin).then_some((part, rest))
    })
}

impl Search<'_> {
    /// The places of everything that `set` can make.
    fn list(&mut self, set: usize) -> std::ops::Range<u16> {
        if let Some((start, end)) = self.listed[set] {
            return start..end;
        }
        for (few, many) in splits(self.cards, set) {
            self.list(few);
            self.list(many);
        }
        let start = self.values.len() as u16;
        if set.is_power_of_two() {
            let card = self.cards[set.trailing_zeros() as usize];
            self.values.push((card.into(), 1));
            self.origins.push(Origin::Card(card));
        }
        for (few, many) in splits(self.cards, set) {
            for a in self.list(few) {
                for b in self.list(many) {
                    self.join(a, b);
                }
            }
        }
        let end = self.values.len() as u16;
        self.listed[set] = Some((start, end));
        start..end
    }

    #[inline]
    fn join(&mut self, a: u16, b: u16) {
        for (op, swapped) in JOINS {
            let (left, right) = if swapped { (b, a) } else { (a, b) };
            let value = op.unreduced(self.values[left as usize], self.values[right as usize]);
            if value.1 != 0 {
                self.values.push(value);
                self.origins.push(Origin::Join(left, op, right));
            }
        }
    }

    /// Finds the values among `others` that make 24 with the one at `a`.
    fn complete(&self, a: u16, others: std::ops::Range<u16>, found: &mut Vec<Equation>) {
        let (target, value) = ((TARGET, 1), self.values[a as usize]);
        let needed = [
            Op::Subtract.unreduced(target, value),
            Op::Divide.unreduced(target, value),
            Op::Subtract.unreduced(value, target),
            Op::Add.unreduced(target, value),
            Op::Divide.unreduced(value, target),
            Op::Multiply.unreduced(target, value),
        ];
        let candidates = &self.values[others.start as usize..others.end as usize];
        for ((op, swapped), (top, bottom)) in JOINS.into_iter().zip(needed) {
            if value.0 == 0 && op.binds_tightly() {
                continue;
            }
            for (b, &(n, d)) in others.clone().zip(candidates) {
                if n * bottom == top * d {
                    let (left, right) = if swapped { (b, a) } else { (a, b) };
                    found.push(self.equation(Origin::Join(left, op, right)));
                }
            }
        }
    }

    fn equation(&self, origin: Origin) -> Equation {
        match origin {
            Origin::Card(card) => Equation::leaf(card),
            Origin::Join(left, op, right) => {
                let side = |place: u16| self.equation(self.origins[place as usize]);
                let (left, right) = (side(left), side(right));
                // `(1+2)×8` reads more naturally than `8×(1+2)`.
                if op.commutes() && left.cards().count() < right.cards().count() {
                    right.join_unchecked(op, left)
                } else {
                    left.join_unchecked(op, right)
                }
            }
        }
    }
}
