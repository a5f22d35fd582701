//! How the player's last online game ended, for when its invite leads to an empty room.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::encode;
use wildsum_engine::text::Name;
use wildsum_p2p::wire::room::RoomCode;

use crate::client::{Error, Tables};

const ENDING: &str = "ending";
const VERSION: u8 = 1;

#[derive(Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Ending {
    pub code: RoomCode,
    /// Empty if the game ended unseen.
    pub winners: Vec<Name>,
}

impl Ending {
    fn read(bytes: &[u8]) -> Option<Self> {
        borsh::from_slice(bytes.strip_prefix(&[VERSION])?).ok()
    }

    pub fn save(&self, tables: &Tables) {
        let storage = &tables.storage;
        storage.saved(storage.store.write(ENDING, &encode(&(VERSION, self))));
    }

    /// What to say if nobody answers in this room, where the last game was played.
    pub fn of_room(tables: &Tables, code: RoomCode) -> Option<Error> {
        let ending = Self::read(&tables.storage.store.read(ENDING).ok()??)?;
        (ending.code == code).then_some(Error::Ended(ending.winners))
    }

    pub fn forget(tables: &Tables) {
        // One that stays names an earlier game of its room, which has ended too.
        let _ = tables.storage.store.remove(ENDING);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frozen_ending_still_reads() {
        let ending = Ending {
            code: "K7M2QX".parse().unwrap(),
            winners: vec!["Ada".parse().unwrap()],
        };
        let frozen = include_bytes!("../../../tests/samples/ending-v1");
        assert_eq!(Ending::read(frozen), Some(ending));
    }
}
