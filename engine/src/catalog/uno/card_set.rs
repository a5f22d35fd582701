//! Sets of faces, one bit each, and which faces go on which.

use std::ops::{BitAnd, BitOr, Sub};

use super::card::{DRAW_TWO, RANKS, REVERSE, SKIP};
use super::{Card, Colour, Options};

const ONE_COLOUR: u64 = (1 << RANKS) - 1;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct CardSet(u64);

impl CardSet {
    pub const NONE: Self = Self(0);
    pub const WILDS: Self = Self(0b11 << Card::WILD.0);
    pub const DRAW_TWOS: Self = Self::of_rank(DRAW_TWO);
    /// Skip, Reverse and +2.
    pub const ACTIONS: Self =
        Self(Self::of_rank(SKIP).0 | Self::of_rank(REVERSE).0 | Self::DRAW_TWOS.0);

    const fn of_rank(rank: u8) -> Self {
        Self((1 | 1 << RANKS | 1 << (2 * RANKS) | 1 << (3 * RANKS)) << rank)
    }

    #[inline]
    pub fn of(card: Card) -> Self {
        Self(1 << card.0)
    }

    #[inline]
    pub fn of_colour(colour: Colour) -> Self {
        Self(ONE_COLOUR << (colour as u8 * RANKS))
    }

    /// The card's number or symbol in every colour. Nothing for a wild.
    #[inline]
    pub fn like(card: Card) -> Self {
        match card.is_wild() {
            true => Self::NONE,
            false => Self::of_rank(card.0 % RANKS),
        }
    }

    /// What may go on `top` while `colour` is active and no penalty is pending.
    #[inline]
    pub fn matching(top: Card, colour: Colour) -> Self {
        Self::WILDS | Self::of_colour(colour) | Self::like(top)
    }

    /// What may be stacked on the penalty card `top`.
    #[inline]
    pub fn stacking_on(top: Card) -> Self {
        match top {
            Card::WILD_FOUR => Self::of(Card::WILD_FOUR),
            _ => Self::of(Card::WILD_FOUR) | Self::DRAW_TWOS,
        }
    }

    /// What may go on `top` with a penalty of `pending` cards, which may be none.
    #[inline]
    pub fn playable(top: Card, colour: Colour, pending: u8, options: Options) -> Self {
        match pending {
            0 => Self::matching(top, colour),
            _ if options.stacking => Self::stacking_on(top),
            _ => Self::NONE,
        }
    }

    #[inline]
    pub fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many different numbers and symbols the coloured faces show.
    #[inline]
    pub fn ranks(self) -> u32 {
        let pairs = (self - Self::WILDS).0 | (self - Self::WILDS).0 >> (2 * RANKS);
        ((pairs | pairs >> RANKS) & ONE_COLOUR).count_ones()
    }

    /// The faces in ascending order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| Card(bits.trailing_zeros() as u8))?;
            bits &= bits - 1;
            Some(lowest)
        })
    }
}

impl BitOr for CardSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CardSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
