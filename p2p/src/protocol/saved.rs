//! A running table as the device stores it: a header, and then notes that are only ever appended.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::encode;
use wildsum_engine::identity::{PlayerKey, Signature};
use wildsum_engine::ledger::Entry;

use super::lock::Lock;
use super::{Settings, TableError};
use crate::wire::room::RoomCode;
use crate::wire::table::{Item, Roster};

const MAGIC: &[u8] = b"wildsum table\n";
const VERSION: u16 = 1;

#[derive(BorshSerialize, BorshDeserialize)]
pub(super) enum Saved {
    Offline { settings: Settings, record: Vec<u8> },
    Room(Box<SavedRoom>),
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct SavedRoom {
    pub player: PlayerKey,
    pub code: RoomCode,
    pub lock: Option<Lock>,
    /// The source of all the seat's secrets in this game.
    pub seed: [u8; 32],
    pub roster: Roster,
    /// Those of the genesis, once the game has begun.
    pub signatures: Option<Vec<Signature>>,
}

#[derive(Debug, BorshSerialize, BorshDeserialize)]
pub(super) enum Note {
    /// Replaces whatever the log had from this height on.
    Entry(u32, Entry),
    /// Something that this seat signed, or its reason for stopping.
    Item(Item),
}

impl Saved {
    pub fn to_bytes(&self) -> Vec<u8> {
        [MAGIC, &encode(&(VERSION, self))].concat()
    }

    /// A torn last note is left out: nothing in it was sent.
    pub fn from_bytes(bytes: &[u8]) -> Result<(Self, Vec<Note>), TableError> {
        let mut rest = bytes.strip_prefix(MAGIC).ok_or(TableError::Damaged)?;
        match u16::deserialize(&mut rest).map_err(|_| TableError::Damaged)? {
            VERSION => {}
            other => return Err(TableError::Version(other)),
        }
        let header = Self::deserialize(&mut rest).map_err(|_| TableError::Damaged)?;
        let notes = std::iter::from_fn(|| Note::deserialize(&mut rest).ok());
        Ok((header, notes.collect()))
    }
}
