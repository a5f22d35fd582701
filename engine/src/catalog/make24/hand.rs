//! Cards, hands and the ranges that they are drawn from.

use std::fmt;
use std::str::FromStr;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

use super::parse::narrow;

/// A card's value, from 1 to 13.
pub type Card = u8;

pub(super) const HIGHEST_CARD: Card = 13;
pub(super) const MAX_CARDS: usize = 5;
const MIN_CARDS: usize = 3;

/// The value that A, J, Q or K stands for, in either case.
pub(super) fn court_card(letter: char) -> Option<Card> {
    match letter.to_ascii_uppercase() {
        'A' => Some(1),
        'J' => Some(11),
        'Q' => Some(12),
        'K' => Some(13),
        _ => None,
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandError {
    #[error("{0:?} is not a card: use 1 to 13, or A, J, Q and K")]
    NotACard(String),
    #[error("a hand has 3 to 5 cards, not {0}")]
    Size(usize),
}

/// Three to five cards, in the order dealt.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Vec<Card>", into = "Vec<Card>")]
pub struct Hand {
    cards: [Card; MAX_CARDS],
    len: u8,
}

impl Hand {
    pub fn new(cards: &[Card]) -> Result<Self, HandError> {
        if let Some(bad) = cards.iter().find(|c| !(1..=HIGHEST_CARD).contains(*c)) {
            return Err(HandError::NotACard(bad.to_string()));
        }
        if !(MIN_CARDS..=MAX_CARDS).contains(&cards.len()) {
            return Err(HandError::Size(cards.len()));
        }
        let mut hand = Self {
            cards: [0; MAX_CARDS],
            len: cards.len() as u8,
        };
        hand.cards[..cards.len()].copy_from_slice(cards);
        Ok(hand)
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.len.into()]
    }

    pub(super) fn cards_mut(&mut self) -> &mut [Card] {
        &mut self.cards[..self.len.into()]
    }

    #[must_use]
    pub fn sorted(mut self) -> Self {
        self.cards_mut().sort_unstable();
        self
    }

    /// Every sorted hand of `size` cards, in ascending order. None if no hand has that size.
    pub fn all(size: usize, difficulty: Difficulty) -> impl Iterator<Item = Self> {
        let first = Self::new(&vec![1; size.min(MAX_CARDS + 1)]).ok();
        std::iter::successors(first, move |hand| {
            let mut next = *hand;
            let cards = next.cards_mut();
            let raise = cards.iter().rposition(|&c| c < difficulty.highest_card())?;
            let raised = cards[raise] + 1;
            cards[raise..].fill(raised);
            Some(next)
        })
    }
}

impl TryFrom<Vec<Card>> for Hand {
    type Error = HandError;

    fn try_from(cards: Vec<Card>) -> Result<Self, HandError> {
        Self::new(&cards)
    }
}

impl From<Hand> for Vec<Card> {
    fn from(hand: Hand) -> Self {
        hand.cards().to_vec()
    }
}

impl BorshSerialize for Hand {
    fn serialize<W: std::io::Write>(&self, writer: &mut W) -> std::io::Result<()> {
        BorshSerialize::serialize(self.cards(), writer)
    }
}

impl BorshDeserialize for Hand {
    fn deserialize_reader<R: std::io::Read>(reader: &mut R) -> std::io::Result<Self> {
        Self::new(&Vec::deserialize_reader(reader)?).map_err(std::io::Error::other)
    }
}

/// Reads cards separated by spaces, commas or semicolons, quoted or not.
impl FromStr for Hand {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        let text: String = text.chars().map(narrow).collect();
        let cards = text
            .split([' ', ',', ';', '"', '[', ']'])
            .filter(|word| !word.is_empty())
            .map(|word| {
                // Spreadsheets and pandas write 3 as 3.0.
                let digits = word.strip_suffix(".0").unwrap_or(word);
                let number = digits.bytes().all(|b| b.is_ascii_digit());
                let card = match digits.parse() {
                    Ok(card) if number => Some(card),
                    _ => word.parse().ok().and_then(court_card),
                };
                card.ok_or_else(|| HandError::NotACard(word.chars().take(20).collect()))
            })
            .collect::<Result<Vec<_>, _>>()?;
        Self::new(&cards)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards: Vec<_> = self.cards().iter().map(Card::to_string).collect();
        f.pad(&cards.join(" "))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().fmt(f)
    }
}

/// The range of card values in play.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    BorshSerialize,
    BorshDeserialize,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn highest_card(self) -> Card {
        match self {
            Self::Easy => 6,
            Self::Normal => 10,
            Self::Hard => HIGHEST_CARD,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        })
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|difficulty| difficulty.to_string().eq_ignore_ascii_case(text))
            .ok_or("the difficulties are easy, normal and hard")
    }
}

/// How many cards Classic deals to a seat.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    BorshSerialize,
    BorshDeserialize,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum HandSize {
    #[default]
    Four,
    Five,
}

impl HandSize {
    pub(crate) const ALL: [Self; 2] = [Self::Four, Self::Five];

    pub fn cards(self) -> u8 {
        match self {
            Self::Four => 4,
            Self::Five => 5,
        }
    }
}

impl FromStr for HandSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|size| text.parse() == Ok(size.cards()))
            .ok_or("a hand has 4 or 5 cards")
    }
}
