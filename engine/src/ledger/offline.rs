//! A game on one device, whose record is its seed and what was done. It proves nothing.

use borsh::{BorshDeserialize, BorshSerialize};

use super::file::Reader;
use super::{GenesisError, MAX_HEIGHT, RecordError, Refusal};
use crate::catalog::{self, AnyGame, Move, Options, Played, Spec};
use crate::hash::{Hash, encode};
use crate::rng::Rng;
use crate::rules::{BotLevel, Rules, Seat, SeededGame, Version};
use crate::text::Name;
use crate::v1;

pub(super) const MAGIC: &[u8] = b"wildsum offline game\n";

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct OfflineSeat {
    pub name: Name,
    pub bot: Option<BotLevel>,
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Action {
    Move(Seat, Move),
    CloseWindow,
    NextDeal,
}

/// A seeded game that keeps its own record.
#[derive(Debug, Clone)]
pub struct OfflineGame {
    id: Hash,
    version: Version,
    options: Options,
    seats: Vec<OfflineSeat>,
    dealer: SeededGame<AnyGame>,
    record: Vec<u8>,
}

impl OfflineGame {
    pub fn new(
        version: Version,
        options: Options,
        seats: Vec<OfflineSeat>,
        seed: [u8; 32],
    ) -> Result<Self, GenesisError> {
        let count = u8::try_from(seats.len()).unwrap_or(u8::MAX);
        let state = AnyGame::new(&options, count, version)?;
        let (id, header) = match version {
            Version::V1 => {
                let options = v1::games::Options::from_live(&options);
                let options = options.ok_or(GenesisError::NotInVersion(version.number()))?;
                header(&(options, &seats, seed))
            }
            _ => header(&(options.spec(), &seats, seed)),
        };
        Ok(Self {
            dealer: SeededGame::new(state, Rng::from_seed(seed)),
            record: [MAGIC, &encode(&version.number()), &header].concat(),
            id,
            version,
            options,
            seats,
        })
    }

    pub(crate) fn is_record(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    /// Plays a record again, showing `visit` the opening deal and then each action with its move.
    pub fn open(
        bytes: &[u8],
        mut visit: impl FnMut(&Self, Option<&Action>, Option<Played>),
    ) -> Result<Self, RecordError> {
        let (version, mut reader) = Reader::open(bytes, MAGIC)?;
        let options = match version {
            Version::V1 => reader.read::<v1::games::Options>()?.into(),
            _ => reader
                .read::<Spec>()?
                .options()
                .map_err(GenesisError::Unknown)?,
        };
        let (seats, seed) = reader.read()?;
        let mut game = Self::new(version, options, seats, seed)?;
        visit(&game, None, None);
        for height in 0..MAX_HEIGHT {
            if reader.is_empty() {
                return Ok(game);
            }
            let action = reader.read()?;
            let played = game.act(&action).map_err(Refusal::Illegal);
            let played = played.map_err(|why| RecordError::Entry { height, why })?;
            visit(&game, Some(&action), played);
        }
        Err(RecordError::TooLarge)
    }

    /// A refused move changes nothing.
    pub fn act(&mut self, action: &Action) -> Result<Option<Played>, catalog::Error> {
        let mut played = None;
        match action.clone() {
            Action::Move(seat, mv) => {
                let view = self.dealer.view(Some(seat));
                let faces = view.faces(view.state.opens(seat, &mv)?);
                self.dealer.play(seat, &mv)?;
                played = Some(Played { seat, mv, faces });
            }
            Action::CloseWindow => self.dealer.close_window(),
            Action::NextDeal => self.dealer.next_deal(),
        }
        self.record.extend(encode(action));
        Ok(played)
    }

    pub fn dealer(&self) -> &SeededGame<AnyGame> {
        &self.dealer
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn seats(&self) -> &[OfflineSeat] {
        &self.seats
    }

    pub fn id(&self) -> Hash {
        self.id
    }

    pub fn record(&self) -> &[u8] {
        &self.record
    }
}

/// A game's id, and the bytes that it is the hash of.
fn header(layout: &impl BorshSerialize) -> (Hash, Vec<u8>) {
    (Hash::of("offline game", layout), encode(layout))
}
