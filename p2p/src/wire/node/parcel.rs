//! A packet that a node carries between the members of a crowded room.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::identity::{PlayerKey, Signable};

use crate::wire::room::RoomCode;

/// Its author signs it, since no link of the author's vouches for it.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Parcel {
    pub room: RoomCode,
    pub packet: Vec<u8>,
}

impl Signable for Parcel {
    const DOMAIN: &'static str = "parcel";
}

/// The start of a member's key. Two who share one only get each other's packets as well.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Addressee([u8; 4]);

impl From<PlayerKey> for Addressee {
    fn from(key: PlayerKey) -> Self {
        Self(std::array::from_fn(|i| key.0[i]))
    }
}
