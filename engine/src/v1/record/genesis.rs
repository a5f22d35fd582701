//! The layout of a version-1 genesis.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{GenesisError, Occupant};
use crate::hash::Hash;
use crate::identity::{PlayerKey, Signable, Signature};
use crate::ledger::{self, Seating, StoredGenesis, Terms};
use crate::rules::{Seat, Seats, Version};
use crate::v1::games::{AnyGame, Options};

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Genesis {
    /// [`Self::VERSION`] of the programs that played the game.
    pub version: u16,
    pub options: Options,
    pub turn_seconds: Option<u16>,
    pub grace_seconds: u16,
    pub seats: Vec<Occupant>,
    /// The node that witnesses the game, which makes it rated.
    pub witness: Option<PlayerKey>,
}

impl Signable for Genesis {
    const DOMAIN: &'static str = "genesis";
}

impl Genesis {
    /// Covers the rules, the deck's proofs and the log's messages.
    pub const VERSION: u16 = 1;

    pub(crate) fn from_live(version: Version, terms: &Terms, seats: Vec<Occupant>) -> Option<Self> {
        let genesis = Self {
            version: version.number(),
            options: Options::from_live(&terms.options)?,
            turn_seconds: terms.turn_seconds,
            grace_seconds: terms.grace_seconds,
            seats,
            witness: terms.witness,
        };
        (genesis.terms() == *terms).then_some(genesis)
    }

    fn terms(&self) -> Terms {
        Terms {
            options: self.options.clone().into(),
            turn_seconds: self.turn_seconds,
            grace_seconds: self.grace_seconds,
            witness: self.witness,
        }
    }

    /// Only version 1 is ever signed in this layout.
    pub(crate) fn known_terms(&self) -> Result<Terms, ledger::GenesisError> {
        match self.version {
            Self::VERSION => Ok(self.terms()),
            other => Err(ledger::GenesisError::Version(other)),
        }
    }

    pub fn id(&self) -> Hash {
        let stored = |version| StoredGenesis::new(version, &self.terms(), self.seats.clone()).ok();
        let stored = Version::new(self.version).and_then(stored);
        stored
            .unwrap_or_else(|| StoredGenesis::v1(self.clone()))
            .id()
    }

    /// The seats that hold a key.
    pub fn people(&self) -> Seats {
        self.seats.people()
    }

    pub fn keys(&self) -> impl Iterator<Item = (Seat, PlayerKey)> {
        self.seats.keys()
    }

    pub fn key(&self, seat: Seat) -> Option<PlayerKey> {
        self.seats.key(seat)
    }

    pub fn seat_of(&self, key: PlayerKey) -> Option<Seat> {
        self.seats.seat_of(key)
    }

    /// Checks the terms that do not depend on who sits down, for a table of `seats`.
    pub fn check_terms(&self, seats: u8) -> Result<AnyGame, GenesisError> {
        let bots = self.people().len() < self.seats.len();
        own(&self.known_terms()?.check(Version::V1, seats, bots)?)
    }

    /// The rules' first state, if this table may be played.
    pub fn check(&self) -> Result<AnyGame, GenesisError> {
        own(&StoredGenesis::v1(self.clone()).open()?.check()?)
    }
}

/// Version 1's options give version 1's games, so this does not fail for one of its own.
pub(super) fn own(game: &crate::catalog::AnyGame) -> Result<AnyGame, GenesisError> {
    AnyGame::from_live(game).ok_or(GenesisError::Version(Version::LATEST.number()))
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct SignedGenesis {
    pub genesis: Genesis,
    /// One for each person, in seat order.
    pub signatures: Vec<Signature>,
}

impl From<SignedGenesis> for ledger::SignedGenesis {
    fn from(signed: SignedGenesis) -> Self {
        Self::new(StoredGenesis::v1(signed.genesis), signed.signatures)
    }
}
