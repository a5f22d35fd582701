//! A running table as the device stores it: a header, and then notes that are only ever appended.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::{Hash, encode};
use wildsum_engine::identity::{PlayerKey, Signature, Signed};
use wildsum_engine::ledger::Entry;
use wildsum_engine::rules::Version;

use super::lock::Lock;
use super::race::RaceNote;
use super::settings::{Layout, in_layout};
use super::standings::Outcome;
use super::{Settings, TableError, Wish};
use crate::protocol::packet::{Company, Item, Line, Pause, Roster, RosterVersion};
use crate::wire::room::RoomCode;

const MAGIC: &[u8] = b"wildsum table\n";

#[derive(BorshSerialize, BorshDeserialize)]
pub(super) enum Saved<S: Clone = Settings> {
    Offline {
        settings: S,
        record: Vec<u8>,
    },
    Room(Box<SavedRoom<S>>),
    /// On one device.
    Race(RaceNote),
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct SavedRoom<S = Settings> {
    pub player: PlayerKey,
    pub code: RoomCode,
    pub lock: Option<Lock>,
    /// The source of all the seat's secrets in this game.
    pub seed: [u8; 32],
    pub roster: Roster<S>,
    /// Those of the genesis, once the game has begun.
    pub signatures: Option<Vec<Signature>>,
}

#[derive(Debug, BorshSerialize, BorshDeserialize)]
pub(super) enum Note {
    /// Replaces whatever the log had from this height on.
    Entry(u32, Entry),
    /// Something that this seat signed, or its reason for stopping.
    Item(Item),
    /// A deck key or a stay that this seat must not take up again, in whichever log.
    Spent(Hash),
    /// This and the rest are outside the game's log.
    Pause(Pause),
    Room(Box<RoomNote>),
    Chat(Signed<Line>),
    Race(RaceNote),
}

/// What can change in a room while its game runs, and what version 1 does not save.
#[derive(Debug, Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct RoomNote {
    pub version: RosterVersion,
    pub kicked: Vec<PlayerKey>,
    pub company: Box<Company>,
    pub wish: Wish,
    pub ready: bool,
    pub outcome: Option<Outcome>,
}

impl<S: Clone> Saved<S> {
    fn convert<T: Clone, E>(self, convert: impl FnOnce(S) -> Result<T, E>) -> Result<Saved<T>, E> {
        Ok(match self {
            Self::Offline { settings, record } => Saved::Offline {
                settings: convert(settings)?,
                record,
            },
            Self::Room(room) => Saved::Room(Box::new(SavedRoom {
                player: room.player,
                code: room.code,
                lock: room.lock,
                seed: room.seed,
                roster: room.roster.convert(convert)?,
                signatures: room.signatures,
            })),
            Self::Race(note) => Saved::Race(note),
        })
    }
}

impl Saved {
    fn version(&self) -> Version {
        match self {
            Self::Offline { settings, .. } => settings.version,
            Self::Room(room) => room.roster.settings.version,
            Self::Race(_) => Version::V2,
        }
    }

    /// In the layout of the table's own version.
    pub fn into_bytes(self) -> Vec<u8> {
        fn write<L: Layout>(saved: Saved) -> Vec<u8> {
            let saved = saved.convert(|settings| L::write(settings).ok_or(()));
            encode(&saved.expect("a table's settings are checked against its version"))
        }
        let version = self.version();
        [
            MAGIC,
            &encode(&version.number()),
            &in_layout!(version, write(self)),
        ]
        .concat()
    }

    /// A torn last note is left out: nothing in it was sent.
    pub fn from_bytes(bytes: &[u8], newest: Version) -> Result<(Self, Vec<Note>), TableError> {
        fn read<L: Layout>(rest: &mut &[u8]) -> Result<Saved, TableError> {
            let saved = Saved::<L>::deserialize(rest).map_err(|_| TableError::Damaged)?;
            saved
                .convert(L::read)
                .map_err(|what| TableError::Terms(what.into()))
        }
        let mut rest = bytes.strip_prefix(MAGIC).ok_or(TableError::Damaged)?;
        let number = u16::deserialize(&mut rest).map_err(|_| TableError::Damaged)?;
        let version = Version::new(number).filter(|version| *version <= newest);
        let header = in_layout!(version.ok_or(TableError::Version(number))?, read(&mut rest))?;
        let notes = std::iter::from_fn(|| Note::deserialize(&mut rest).ok());
        Ok((header, notes.collect()))
    }
}
