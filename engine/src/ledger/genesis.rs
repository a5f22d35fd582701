//! What the seats agree on before the first card.

use std::collections::BTreeSet;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::catalog::{self, AnyGame, Options};
use crate::deck::Stream;
use crate::hash::Hash;
use crate::identity::{PlayerKey, Signable, Signature};
use crate::rules::{BotLevel, Game, Seat, Seats};
use crate::text::Name;

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Occupant {
    Person {
        key: PlayerKey,
        name: Name,
        /// See [`nonce_hash`].
        nonce_hash: Hash,
    },
    /// A bot holds no key. The lowest live seat sees its cards and signs its moves.
    Bot { name: Name, level: BotLevel },
}

impl Occupant {
    pub fn name(&self) -> &Name {
        match self {
            Self::Person { name, .. } | Self::Bot { name, .. } => name,
        }
    }

    pub fn key(&self) -> Option<PlayerKey> {
        match self {
            Self::Person { key, .. } => Some(*key),
            Self::Bot { .. } => None,
        }
    }

    pub fn bot(&self) -> Option<BotLevel> {
        match self {
            Self::Person { .. } => None,
            Self::Bot { level, .. } => Some(*level),
        }
    }
}

/// The commitment to the nonce that a seat derives from its secret seed for one game. The nonces
/// make each game's id new, and once opened they set the order of play.
pub fn nonce_hash(seed: &[u8; 32]) -> Hash {
    commit_to(&nonce(seed))
}

pub(super) fn nonce(seed: &[u8; 32]) -> [u8; 32] {
    Stream::new(seed, "nonce", Hash::default()).bytes()
}

pub(super) fn commit_to(nonce: &[u8; 32]) -> Hash {
    Hash::of("nonce", nonce)
}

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

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenesisError {
    #[error("the game uses version {0} of the rules, which this program does not know")]
    Version(u16),
    #[error(transparent)]
    Rules(#[from] catalog::Error),
    #[error("the turn timer must be from {0} to {1} seconds")]
    TurnSeconds(u16, u16),
    #[error("the grace must be from 1 to 300 seconds")]
    Grace,
    #[error("a table needs at least one person")]
    NoPerson,
    #[error("one key cannot hold two places at a table")]
    SameKey,
    #[error("a rated game needs two or more people and no bots")]
    RatedSeats,
    #[error("a rated game needs a turn timer")]
    RatedTimer,
    #[error("a match of several deals cannot be rated")]
    RatedOptions,
    #[error("someone listed at the table did not sign the game")]
    Unsigned,
}

impl Genesis {
    /// Covers the rules, the deck's proofs and the log's messages.
    pub const VERSION: u16 = 1;

    pub fn id(&self) -> Hash {
        Hash::of("game", self)
    }

    /// The seats that hold a key.
    pub fn people(&self) -> Seats {
        self.keys().map(|(seat, _)| seat).collect()
    }

    pub fn keys(&self) -> impl Iterator<Item = (Seat, PlayerKey)> {
        let seats = (0..=u8::MAX).map(Seat).zip(&self.seats);
        seats.filter_map(|(seat, occupant)| Some((seat, occupant.key()?)))
    }

    pub fn key(&self, seat: Seat) -> Option<PlayerKey> {
        self.seats.get(seat.index())?.key()
    }

    pub fn seat_of(&self, key: PlayerKey) -> Option<Seat> {
        self.keys()
            .find(|(_, seated)| *seated == key)
            .map(|(seat, _)| seat)
    }

    /// Checks the terms that do not depend on who sits down, for a table of `seats`.
    pub fn check_terms(&self, seats: u8) -> Result<AnyGame, GenesisError> {
        if self.version != Self::VERSION {
            return Err(GenesisError::Version(self.version));
        }
        let game = AnyGame::new(&self.options, seats)?;
        let turns = AnyGame::turn_seconds(&self.options);
        let rated = self.witness.is_some();
        if self
            .turn_seconds
            .is_some_and(|seconds| !turns.contains(&seconds))
        {
            Err(GenesisError::TurnSeconds(*turns.start(), *turns.end()))
        } else if !(1..=300).contains(&self.grace_seconds) {
            Err(GenesisError::Grace)
        } else if rated && (seats < 2 || self.people().len() < self.seats.len()) {
            Err(GenesisError::RatedSeats)
        } else if rated && self.turn_seconds.is_none() {
            Err(GenesisError::RatedTimer)
        } else if rated && !AnyGame::can_be_rated(&self.options) {
            Err(GenesisError::RatedOptions)
        } else {
            Ok(game)
        }
    }

    /// The rules' first state, if this table may be played.
    pub fn check(&self) -> Result<AnyGame, GenesisError> {
        let game = self.check_terms(u8::try_from(self.seats.len()).unwrap_or(u8::MAX))?;
        let mut seen = BTreeSet::new();
        let mut keys = self.keys().map(|(_, key)| key).chain(self.witness);
        if self.people().is_empty() {
            Err(GenesisError::NoPerson)
        } else if !keys.all(|key| seen.insert(key)) {
            Err(GenesisError::SameKey)
        } else {
            Ok(game)
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct SignedGenesis {
    pub genesis: Genesis,
    /// One for each person, in seat order.
    pub signatures: Vec<Signature>,
}

impl SignedGenesis {
    pub(super) fn check(&self) -> Result<AnyGame, GenesisError> {
        let game = self.genesis.check()?;
        let mut signed = self.genesis.keys().zip(&self.signatures);
        let all_signed = self.signatures.len() == self.genesis.people().len()
            && signed.all(|((_, key), signature)| key.verify(&self.genesis, signature).is_ok());
        all_signed.then_some(game).ok_or(GenesisError::Unsigned)
    }
}
