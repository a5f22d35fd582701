//! Places at a table.

use borsh::{BorshDeserialize, BorshSerialize};

pub const MAX_SEATS: u8 = 10;

/// A place at the table, numbered from 0 in the order of sitting down, not of play.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize,
)]
pub struct Seat(pub u8);

impl Seat {
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// No bit for a number that only a peer could have made up.
    #[inline]
    fn bit(self) -> u16 {
        1u16.checked_shl(self.0.into()).unwrap_or(0)
    }
}

impl std::fmt::Display for Seat {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "seat {}", self.index() + 1)
    }
}

/// A set of seats.
#[derive(
    Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize,
)]
pub struct Seats(u16);

impl Seats {
    pub const NONE: Self = Self(0);

    /// The first `count` seats.
    pub fn all(count: u8) -> Self {
        (0..count).map(Seat).collect()
    }

    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        self.0 & seat.bit() != 0
    }

    pub fn includes(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    #[inline]
    pub(crate) fn insert(&mut self, seat: Seat) {
        self.0 |= seat.bit();
    }

    #[inline]
    pub fn remove(&mut self, seat: Seat) {
        self.0 &= !seat.bit();
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<Seat> {
        self.iter().next()
    }

    /// The seats in ascending order.
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        (0..16).map(Seat).filter(move |seat| self.contains(*seat))
    }
}

impl From<Seat> for Seats {
    fn from(seat: Seat) -> Self {
        Self(seat.bit())
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | seat.bit()))
    }
}

impl<T: Into<Seats>> std::ops::BitOr<T> for Seats {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl std::ops::BitAnd for Seats {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Seats>> std::ops::Sub<T> for Seats {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl std::fmt::Debug for Seats {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set().entries(self.iter().map(|s| s.0)).finish()
    }
}
