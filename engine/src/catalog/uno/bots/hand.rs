//! A hand as counts, which is all that a bot's thinking needs.

use crate::catalog::uno::card_set::CardSet;
use crate::catalog::uno::{Card, Colour};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hand {
    faces: CardSet,
    copies: [u8; Card::FACES],
    /// By colour, and then the wilds.
    suits: [u8; 5],
    size: u8,
}

impl Hand {
    pub const EMPTY: Self = Self {
        faces: CardSet::NONE,
        copies: [0; Card::FACES],
        suits: [0; 5],
        size: 0,
    };

    #[inline]
    pub fn add(&mut self, card: Card) {
        self.faces = self.faces | CardSet::of(card);
        self.copies[usize::from(card.0)] += 1;
        self.suits[suit(card)] += 1;
        self.size += 1;
    }

    /// Takes out a card that the hand holds.
    #[inline]
    pub fn remove(&mut self, card: Card) {
        self.copies[usize::from(card.0)] -= 1;
        if self.copies(card) == 0 {
            self.faces = self.faces - CardSet::of(card);
        }
        self.suits[suit(card)] -= 1;
        self.size -= 1;
    }

    #[inline]
    pub fn faces(&self) -> CardSet {
        self.faces
    }

    #[inline]
    pub fn copies(&self, card: Card) -> u8 {
        self.copies[usize::from(card.0)]
    }

    #[inline]
    pub fn of_colour(&self, colour: Colour) -> u8 {
        self.suits[colour as usize]
    }

    /// How many of its cards show one of `faces`.
    #[inline]
    pub fn count(&self, faces: CardSet) -> u8 {
        (self.faces & faces)
            .iter()
            .map(|card| self.copies(card))
            .sum()
    }

    #[inline]
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The last of the colours that tie.
    #[inline]
    pub fn commonest_colour(&self) -> Colour {
        let commonest = Colour::ALL
            .into_iter()
            .max_by_key(|colour| self.of_colour(*colour));
        commonest.unwrap_or(Colour::Red)
    }
}

impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut hand = Self::EMPTY;
        cards.into_iter().for_each(|card| hand.add(card));
        hand
    }
}

#[inline]
fn suit(card: Card) -> usize {
    card.colour().map_or(4, |colour| colour as usize)
}
