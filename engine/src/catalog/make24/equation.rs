//! Equations: how they are built, scored, written and stored.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};

use super::hand::{HIGHEST_CARD, MAX_CARDS};
use super::{Card, Hand, Ratio, Refusal, TARGET};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Op {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub fn symbol(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }

    pub(crate) fn points(self) -> u32 {
        [1, 1, 2, 3][self as usize]
    }

    /// × and ÷ bind more tightly than + and −.
    pub(super) fn binds_tightly(self) -> bool {
        matches!(self, Self::Multiply | Self::Divide)
    }

    pub(super) fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }

    /// Works on (numerator, denominator). A denominator of 0 comes back for a division by zero.
    #[inline]
    pub(super) fn unreduced(self, (a, b): (i32, i32), (c, d): (i32, i32)) -> (i32, i32) {
        match self {
            Self::Add => (a * d + c * b, b * d),
            Self::Subtract => (a * d - c * b, b * d),
            Self::Multiply => (a * c, b * d),
            Self::Divide => (a * d, b * c),
        }
    }
}

/// The points for some operators, and for the cards that so many operators join.
pub fn points(ops: impl IntoIterator<Item = Op>) -> u32 {
    let mut uses = [0u32; 4];
    for op in ops {
        uses[op as usize] += 1;
    }
    let base: u32 = Op::ALL
        .iter()
        .zip(uses)
        .map(|(op, n)| op.points() * n)
        .sum();
    let repeated = |op: Op| u32::from(uses[op as usize] >= 2);
    let card_bonus = match uses.iter().sum::<u32>() + 1 {
        4 => 1,
        5 => 2,
        _ => 0,
    };
    base + repeated(Op::Multiply) + repeated(Op::Divide) + card_bonus
}

/// One operation of an equation, worked out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub left: Ratio,
    pub op: Op,
    pub right: Ratio,
    pub result: Ratio,
}

pub(super) enum Side {
    Left,
    Right,
}

impl Step {
    /// The side that changes nothing, as the 1 does in `×1` and the 0 in `0+`.
    #[inline]
    pub(super) fn idle_side(&self) -> Option<Side> {
        let idle = Ratio::whole(self.op.binds_tightly().into());
        if self.right == idle {
            Some(Side::Right)
        } else {
            (self.left == idle && self.op.commutes()).then_some(Side::Left)
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (left, op, right) = (self.left, self.op.symbol(), self.right);
        write!(f, "{left} {op} {right} = {}", self.result)
    }
}

const MAX_TOKENS: usize = 2 * MAX_CARDS - 1;
/// A token below this is a card, and from here up an operator.
const FIRST_OP: u8 = 16;
const TOKEN_BITS: usize = 5;

/// One to five cards joined by operators, never dividing by zero. It need not make 24.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Equation {
    /// Postfix, from the lowest bits up. No token is 0.
    tokens: u64,
}

impl Equation {
    /// Each card of the hand, as an equation to build on.
    pub fn leaves(hand: &Hand) -> impl Iterator<Item = Self> {
        hand.cards().iter().copied().map(Self::leaf)
    }

    pub(super) fn leaf(card: Card) -> Self {
        Self {
            tokens: card.into(),
        }
    }

    pub fn join(self, op: Op, right: Self) -> Result<Self, Refusal> {
        if self.tokens().len() + right.tokens().len() >= MAX_TOKENS {
            Err(Refusal::TooLong)
        } else if op == Op::Divide && right.value() == Ratio::whole(0) {
            Err(Refusal::DivisionByZero)
        } else {
            Ok(self.join_unchecked(op, right))
        }
    }

    /// For callers that have already counted the cards and ruled out a zero divisor.
    #[inline]
    pub(super) fn join_unchecked(self, op: Op, right: Self) -> Self {
        let append = |a: Self, tokens: u64| Self {
            tokens: a.tokens | tokens << (TOKEN_BITS * a.tokens().len()),
        };
        append(append(self, right.tokens), (FIRST_OP + op as u8).into())
    }

    #[inline]
    pub(super) fn tokens(self) -> impl ExactSizeIterator<Item = u8> {
        let count = self.tokens.ilog2() as usize / TOKEN_BITS + 1;
        (0..count).map(move |i| (self.tokens >> (TOKEN_BITS * i)) as u8 % (1 << TOKEN_BITS))
    }

    fn to_bytes(self) -> [u8; MAX_TOKENS] {
        let mut tokens = self.tokens();
        std::array::from_fn(|_| tokens.next().unwrap_or(0))
    }

    /// The cards, from left to right.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        self.tokens().filter(|&t| t < FIRST_OP)
    }

    pub fn ops(self) -> impl Iterator<Item = Op> {
        self.tokens().filter_map(op_of)
    }

    /// Works from the cards up, in the order in which a person would.
    #[inline]
    pub(super) fn fold<T>(
        &self,
        mut card: impl FnMut(Card) -> T,
        mut join: impl FnMut(T, Op, T) -> T,
    ) -> T {
        let mut stack: [Option<T>; MAX_CARDS] = Default::default();
        let mut depth = 0;
        let take = |slot: &mut Option<T>| slot.take().expect("equations are well formed");
        for token in self.tokens() {
            let made = match op_of(token) {
                None => card(token),
                Some(op) => {
                    depth -= 2;
                    join(take(&mut stack[depth]), op, take(&mut stack[depth + 1]))
                }
            };
            stack[depth] = Some(made);
            depth += 1;
        }
        take(&mut stack[0])
    }

    /// Like [`Self::fold`], with each operation worked out.
    #[inline]
    pub(super) fn fold_steps<T>(
        &self,
        mut card: impl FnMut(Card) -> T,
        mut join: impl FnMut(T, Step, T) -> T,
    ) -> (Ratio, T) {
        self.fold(
            |value| (Ratio::whole(value.into()), card(value)),
            |(left, a), op, (right, b)| {
                let result = left.apply(op, right).expect("no divisor is zero");
                let step = Step {
                    left,
                    op,
                    right,
                    result,
                };
                (result, join(a, step, b))
            },
        )
    }

    pub fn value(&self) -> Ratio {
        self.fold_steps(|_| (), |(), _, ()| ()).0
    }

    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.fold_steps(|_| (), |(), step, ()| steps.push(step));
        steps
    }

    pub fn score(&self) -> u32 {
        points(self.ops())
    }

    /// Whether a fraction is added or subtracted, which no reordering avoids. `8÷3×9` has none.
    pub fn needs_fraction(&self) -> bool {
        let whole = |step: &Step| step.left.is_whole() && step.right.is_whole();
        self.steps()
            .iter()
            .any(|step| !step.op.binds_tightly() && !whole(step))
    }

    /// Whether this answers `hand`: every card once, making 24.
    pub fn check(&self, hand: &Hand) -> Result<(), Refusal> {
        let mut unused = hand.cards().to_vec();
        for card in self.cards() {
            take_card(&mut unused, card, hand)?;
        }
        if !unused.is_empty() {
            unused.sort_unstable();
            return Err(Refusal::Unused(unused));
        }
        match self.value() {
            value if value == Ratio::whole(TARGET) => Ok(()),
            value => Err(Refusal::Makes(value)),
        }
    }

    fn from_bytes(tokens: [u8; MAX_TOKENS]) -> Option<Self> {
        let mut stack: Vec<Self> = Vec::new();
        for &token in tokens.iter().take_while(|&&token| token != 0) {
            let made = match op_of(token) {
                Some(op) => {
                    let right = stack.pop()?;
                    stack.pop()?.join(op, right).ok()?
                }
                None if token <= HIGHEST_CARD => Self::leaf(token),
                None => return None,
            };
            stack.push(made);
        }
        stack.pop().filter(|whole| whole.to_bytes() == tokens)
    }
}

#[inline]
fn op_of(token: u8) -> Option<Op> {
    Op::ALL
        .get(usize::from(token.checked_sub(FIRST_OP)?))
        .copied()
}

/// Crosses `card` off the `unused` cards of `hand`.
pub(super) fn take_card(unused: &mut Vec<Card>, card: Card, hand: &Hand) -> Result<(), Refusal> {
    match unused.iter().position(|&held| held == card) {
        Some(place) => {
            unused.remove(place);
            Ok(())
        }
        None if hand.cards().contains(&card) => Err(Refusal::Overused(card)),
        None => Err(Refusal::NotHeld(card.to_string())),
    }
}

/// Writes only the brackets that change the value, as in `8÷(3−8÷3)`.
impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bracket = |text: String, needed| if needed { format!("({text})") } else { text };
        let (text, _) = self.fold(
            |card| (card.to_string(), None),
            |(left, left_op), op, (right, right_op)| {
                let is_sum = |op: Option<Op>| op.is_some_and(|op| !op.binds_tightly());
                let right_needs = match op {
                    Op::Add => false,
                    Op::Subtract | Op::Multiply => is_sum(right_op),
                    Op::Divide => right_op.is_some(),
                };
                let left = bracket(left, op.binds_tightly() && is_sum(left_op));
                let right = bracket(right, right_needs);
                (format!("{left}{}{right}", op.symbol()), Some(op))
            },
        );
        f.pad(&text)
    }
}

impl fmt::Debug for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Nine bytes: the postfix tokens, padded with zeros.
impl BorshSerialize for Equation {
    fn serialize<W: std::io::Write>(&self, writer: &mut W) -> std::io::Result<()> {
        self.to_bytes().serialize(writer)
    }
}

impl BorshDeserialize for Equation {
    fn deserialize_reader<R: std::io::Read>(reader: &mut R) -> std::io::Result<Self> {
        Self::from_bytes(BorshDeserialize::deserialize_reader(reader)?)
            .ok_or_else(|| std::io::Error::other("not an equation"))
    }
}

/// Written as text, for saved data and JSON.
impl serde::Serialize for Equation {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Equation {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        <String as serde::Deserialize>::deserialize(from)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}
