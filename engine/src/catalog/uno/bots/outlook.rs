//! A seat's chance of winning, judged from the hands alone.

use super::hand::Hand;
use crate::catalog::uno::card_set::CardSet;
use crate::catalog::uno::{Card, Colour};

pub const CERTAIN: u32 = 1 << 12;

const TRAITS: usize = 12;

/// The largest hand in each band of sizes, and the size from which its cards are counted.
const BANDS: [(u8, u8); 6] = [(1, 1), (2, 2), (3, 3), (5, 4), (8, 7), (u8::MAX, 10)];

/// What each of [`traits`] adds to the logarithm of a hand's odds, in hundredths, with a row for
/// each of the [`BANDS`]. Fitted by logistic regression to 400,000 games of habit against habit.
type Weights = [[i16; TRAITS]; BANDS.len()];

const TWO_SEATS: Weights = [
    [90, 0, 61, 71, 6, -16, -41, -31, -41, 131, 476, 134],
    [88, 0, -12, 138, 63, 45, -84, 34, -39, 130, 31, 54],
    [27, 0, 52, 120, 47, 27, -49, 17, -20, 32, 12, 40],
    [-13, -9, 69, 123, 41, 20, -33, 10, -13, -11, 7, 30],
    [-72, -11, 58, 106, 37, 16, -22, 5, -7, -11, 5, 23],
    [-119, -11, 46, 91, 39, 14, -15, 0, -6, 1, 5, 19],
];

/// Fitted with four.
const MORE_SEATS: Weights = [
    [169, 0, 66, 109, 16, -6, -7, -16, -7, 176, 565, 105],
    [108, 0, 62, 101, 32, 12, -21, 3, -5, 69, 46, 42],
    [40, 0, 88, 121, 31, 11, -7, 2, -3, 9, 24, 29],
    [-10, -35, 72, 103, 30, 9, 1, 2, -1, 0, 15, 21],
    [-113, -28, 59, 88, 29, 8, 7, 2, 0, 0, 12, 16],
    [-195, -22, 49, 77, 30, 7, 7, 3, 1, 8, 9, 14],
];

/// The chance of the first hand out of [`CERTAIN`], when `hands[turn]` is to move.
#[inline]
pub fn chance(hands: &[Hand], turn: usize, playable: CardSet) -> u32 {
    let weights = if hands.len() == 2 {
        &TWO_SEATS
    } else {
        &MORE_SEATS
    };
    let mut odds = hands.iter().enumerate().map(|(place, hand)| {
        let band = BANDS
            .iter()
            .take_while(|(largest, _)| *largest < hand.size())
            .count();
        let traits = traits(hand, BANDS[band].1, place == turn, playable);
        let terms = traits.into_iter().zip(weights[band]);
        exp(terms.map(|(value, weight)| value * i32::from(weight)).sum())
    });
    let first = odds.next().unwrap_or(1);
    (first * u64::from(CERTAIN) / (first + odds.sum::<u64>())) as u32
}

#[inline]
fn traits(hand: &Hand, usual_size: u8, to_move: bool, playable: CardSet) -> [i32; TRAITS] {
    let faces = hand.faces();
    let holds = |wanted: CardSet| !(faces & wanted).is_empty();
    let colours_among = |except: CardSet| {
        let colours = Colour::ALL.into_iter().map(CardSet::of_colour);
        colours.filter(|colour| holds(*colour - except)).count() as i32
    };
    [
        1,
        i32::from(hand.size()) - i32::from(usual_size),
        hand.copies(Card::WILD).into(),
        hand.copies(Card::WILD_FOUR).into(),
        hand.count(CardSet::DRAW_TWOS).into(),
        hand.count(CardSet::ACTIONS - CardSet::DRAW_TWOS).into(),
        colours_among(CardSet::NONE),
        colours_among(CardSet::ACTIONS),
        faces.ranks() as i32,
        holds(CardSet::WILDS).into(),
        (to_move && holds(playable)).into(),
        holds(playable - CardSet::WILDS).into(),
    ]
}

/// Proportional, within 7%, to e to the power of so many hundredths: it doubles every 69.
#[inline]
fn exp(hundredths: i32) -> u64 {
    let above_floor = (hundredths.clamp(-1000, 1200) + 1000) as u64;
    (69 + above_floor % 69) << (above_floor / 69)
}
