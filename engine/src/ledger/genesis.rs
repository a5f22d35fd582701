//! What the seats agree on before the first card.

use std::collections::BTreeSet;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::catalog::{self, AnyGame, Options, Unknown};
use crate::deck::Stream;
use crate::hash::Hash;
use crate::identity::PlayerKey;
use crate::rules::{BotLevel, Conduct, Rules, Seat, Seats, Version};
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

/// Who holds which seat, in a list of occupants.
pub(crate) trait Seating: AsRef<[Occupant]> {
    fn people(&self) -> Seats {
        self.keys().map(|(seat, _)| seat).collect()
    }

    fn keys(&self) -> impl Iterator<Item = (Seat, PlayerKey)> {
        let seats = (0..=u8::MAX).map(Seat).zip(self.as_ref());
        seats.filter_map(|(seat, occupant)| Some((seat, occupant.key()?)))
    }

    fn key(&self, seat: Seat) -> Option<PlayerKey> {
        self.as_ref().get(seat.index())?.key()
    }

    fn seat_of(&self, key: PlayerKey) -> Option<Seat> {
        self.keys()
            .find(|(_, seated)| *seated == key)
            .map(|(seat, _)| seat)
    }
}

impl Seating for [Occupant] {}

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

/// What is played, and how, whoever sits down.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    pub options: Options,
    pub turn_seconds: Option<u16>,
    pub grace_seconds: u16,
    /// The node that witnesses the game, which makes it rated.
    pub witness: Option<PlayerKey>,
}

/// A table as its seats signed it, read from a [`StoredGenesis`](super::StoredGenesis).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Genesis {
    pub version: Version,
    pub terms: Terms,
    pub seats: Vec<Occupant>,
    pub(super) id: Hash,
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
    #[error("a match of several deals cannot be rated, and neither can house rules")]
    RatedOptions,
    #[error("someone listed at the table did not sign the game")]
    Unsigned,
    #[error(transparent)]
    Unknown(#[from] Unknown),
    #[error("version {0} of the rules does not have these options")]
    NotInVersion(u16),
}

impl GenesisError {
    /// Whether a newer program might take the game.
    pub fn is_newer(&self) -> bool {
        matches!(self, Self::Version(_) | Self::Unknown(_))
    }
}

impl Terms {
    pub const USUAL_GRACE_SECONDS: u16 = 30;

    /// A casual game with the usual timers.
    pub fn new(options: Options) -> Self {
        Self {
            turn_seconds: Some(AnyGame::usual_turn_seconds(&options)),
            grace_seconds: Self::USUAL_GRACE_SECONDS,
            witness: None,
            options,
        }
    }

    /// The rules' first state, if `seats` could play on these terms, with or without `bots` among them.
    pub fn check(&self, version: Version, seats: u8, bots: bool) -> Result<AnyGame, GenesisError> {
        let game = AnyGame::new(&self.options, seats, version)?;
        let turns = AnyGame::turn_seconds(&self.options);
        let rated = self.witness.is_some();
        if self
            .turn_seconds
            .is_some_and(|seconds| !turns.contains(&seconds))
        {
            Err(GenesisError::TurnSeconds(*turns.start(), *turns.end()))
        } else if !(1..=300).contains(&self.grace_seconds) {
            Err(GenesisError::Grace)
        } else if rated && (seats < 2 || bots) {
            Err(GenesisError::RatedSeats)
        } else if rated && self.turn_seconds.is_none() {
            Err(GenesisError::RatedTimer)
        } else if rated && !AnyGame::can_be_rated(&self.options) {
            Err(GenesisError::RatedOptions)
        } else {
            Ok(game)
        }
    }
}

impl Genesis {
    /// The hash of the bytes that were signed.
    pub fn id(&self) -> Hash {
        self.id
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

    /// The rules' first state, if this table may be played.
    pub fn check(&self) -> Result<AnyGame, GenesisError> {
        let seats = u8::try_from(self.seats.len()).unwrap_or(u8::MAX);
        let bots = self.people().len() < self.seats.len();
        let game = self.terms.check(self.version, seats, bots)?;
        let mut seen = BTreeSet::new();
        let mut keys = self.keys().map(|(_, key)| key).chain(self.terms.witness);
        if self.people().is_empty() {
            Err(GenesisError::NoPerson)
        } else if !keys.all(|key| seen.insert(key)) {
            Err(GenesisError::SameKey)
        } else {
            Ok(game)
        }
    }
}
