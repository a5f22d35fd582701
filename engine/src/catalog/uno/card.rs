//! The 108 cards.

use std::fmt;
use std::str::FromStr;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::rules::CardId;

pub const DECK_SIZE: u8 = 108;

pub(super) const RANKS: u8 = 13;
const CARDS_PER_COLOUR: u8 = 25;
pub(super) const SKIP: u8 = 10;
pub(super) const REVERSE: u8 = 11;
pub(super) const DRAW_TWO: u8 = 12;

/// The face of each [`CardId`]: colour by colour, then the wilds.
const DECK: [Card; DECK_SIZE as usize] = {
    let mut deck = [Card::WILD_FOUR; DECK_SIZE as usize];
    let mut id = 0;
    while id < 4 * CARDS_PER_COLOUR {
        let rank = (id % CARDS_PER_COLOUR).div_ceil(2);
        deck[id as usize] = Card(id / CARDS_PER_COLOUR * RANKS + rank);
        id += 1;
    }
    while id < 4 * CARDS_PER_COLOUR + 4 {
        deck[id as usize] = Card::WILD;
        id += 1;
    }
    deck
};

static IDS: [CardId; DECK_SIZE as usize] = {
    let mut ids = [CardId(0); DECK_SIZE as usize];
    let mut id = 0;
    while id < DECK_SIZE {
        ids[id as usize] = CardId(id);
        id += 1;
    }
    ids
};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize,
)]
pub enum Colour {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];

    pub fn name(self) -> &'static str {
        ["red", "yellow", "green", "blue"][self as usize]
    }

    fn initial(self) -> char {
        ['R', 'Y', 'G', 'B'][self as usize]
    }

    /// The 25 cards of this colour.
    pub(super) fn card_ids(self) -> &'static [CardId] {
        let count = usize::from(CARDS_PER_COLOUR);
        &IDS[self as usize * count..][..count]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a colour's name or its first letter, in either case.
impl FromStr for Colour {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let spelt = |word: &str| word.eq_ignore_ascii_case(text);
        Self::ALL
            .into_iter()
            .find(|colour| spelt(colour.name()) || spelt(&colour.name()[..1]))
            .ok_or_else(|| ParseCardError::Colour(text.into()))
    }
}

/// What a card shows apart from its colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    Number(u8),
    Skip,
    Reverse,
    DrawTwo,
    Wild,
    WildFour,
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Skip => f.pad("Skip"),
            Self::Reverse => f.pad("Reverse"),
            Self::DrawTwo => f.pad("+2"),
            Self::Wild => f.pad("Wild"),
            Self::WildFour => f.pad("+4"),
        }
    }
}

/// A card's face, so duplicates are equal. Faces sort by colour and then rank, with wilds last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(super) u8);

impl Card {
    /// How many different faces there are.
    pub(super) const FACES: usize = 4 * RANKS as usize + 2;
    pub const WILD: Self = Self(4 * RANKS);
    pub const WILD_FOUR: Self = Self(4 * RANKS + 1);

    /// `None` for a number past the end of the deck.
    #[inline]
    pub fn from_id(id: CardId) -> Option<Self> {
        DECK.get(usize::from(id.0)).copied()
    }

    /// The id of this face's first copy.
    pub(super) fn id(self) -> CardId {
        CardId(DECK.partition_point(|card| *card < self) as u8)
    }

    /// The 108 cards in the order of their ids.
    pub fn deck() -> impl Iterator<Item = Self> {
        DECK.into_iter()
    }

    /// `None` for a wild.
    #[inline]
    pub fn colour(self) -> Option<Colour> {
        Colour::ALL.get(usize::from(self.0 / RANKS)).copied()
    }

    #[inline]
    pub fn rank(self) -> Rank {
        match (self, self.0 % RANKS) {
            (Self::WILD, _) => Rank::Wild,
            (Self::WILD_FOUR, _) => Rank::WildFour,
            (_, SKIP) => Rank::Skip,
            (_, REVERSE) => Rank::Reverse,
            (_, DRAW_TWO) => Rank::DrawTwo,
            (_, number) => Rank::Number(number),
        }
    }

    #[inline]
    pub fn is_wild(self) -> bool {
        self >= Self::WILD
    }

    /// What the card gives the winner when it is left in a hand.
    pub(crate) fn points(self) -> u32 {
        match self.rank() {
            Rank::Number(number) => number.into(),
            Rank::Skip | Rank::Reverse | Rank::DrawTwo => 20,
            Rank::Wild | Rank::WildFour => 50,
        }
    }

    /// The short name that scenarios use and [`FromStr`] reads, such as `R5`, `GS` or `W4`.
    pub fn code(self) -> String {
        let initial = self.colour().map_or('W', Colour::initial);
        match self.rank() {
            Rank::Number(number) => format!("{initial}{number}"),
            Rank::Skip => format!("{initial}S"),
            Rank::Reverse => format!("{initial}R"),
            Rank::DrawTwo => format!("{initial}D"),
            Rank::Wild => initial.into(),
            Rank::WildFour => format!("{initial}4"),
        }
    }
}

/// In words, such as "red 5" or "Wild +4".
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.colour(), self.rank()) {
            (Some(colour), rank) => write!(f, "{colour} {rank}"),
            (None, Rank::WildFour) => f.write_str("Wild +4"),
            (None, rank) => rank.fmt(f),
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code())
    }
}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::deck()
            .find(|card| card.code().eq_ignore_ascii_case(text))
            .ok_or_else(|| ParseCardError::Card(text.into()))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCardError {
    #[error("{0:?} is not a card: write R, Y, G or B followed by 0-9, S, R or D; or W; or W4")]
    Card(String),
    #[error("{0:?} is not a colour: write red, yellow, green or blue")]
    Colour(String),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deck_is_the_standard_one() {
        assert_eq!(Card::deck().map(Card::points).sum::<u32>(), 1240);
        for card in Card::deck() {
            let copies = match card.rank() {
                Rank::Number(0) => 1,
                Rank::Wild | Rank::WildFour => 4,
                _ => 2,
            };
            assert_eq!(Card::deck().filter(|c| *c == card).count(), copies);
        }
        assert_eq!(Card::from_id(CardId(DECK_SIZE)), None);
    }

    #[test]
    fn a_challenge_asks_about_exactly_the_cards_of_one_colour() {
        for colour in Colour::ALL {
            for (id, card) in IDS.iter().zip(DECK) {
                let listed = colour.card_ids().contains(id);
                assert_eq!(listed, card.colour() == Some(colour));
            }
        }
    }

    #[test]
    fn codes_read_back() {
        for card in Card::deck() {
            assert_eq!(card.code().to_lowercase().parse(), Ok(card));
        }
        for text in ["", "R", "R10", "W2", "X5", "é"] {
            assert!(text.parse::<Card>().is_err(), "{text}");
        }
    }
}
