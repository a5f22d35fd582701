//! What a host chooses, and its layout in each version.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::make24::race::{self, MAX_RACERS, OptionsError};
use wildsum_engine::catalog::{AnyGame, GameKind, Options, Unknown};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::{GenesisError, Occupant, StoredGenesis, StoredTerms, Terms};
use wildsum_engine::rules::{Conduct, Version};

use super::TableError;

/// What the host chooses and everyone sees.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    pub options: Options,
    /// With this the room races, in place of playing `options` at a table.
    pub race: Option<race::Options>,
    /// A race takes more people than that, if they come.
    pub seats: u8,
    /// The node that witnesses the game, which makes it rated.
    pub witness: Option<PlayerKey>,
    pub turn_seconds: Option<u16>,
    pub grace_seconds: u16,
    pub public: bool,
    /// Start as soon as every seat is taken and ready, with no word from the host.
    pub start_when_full: bool,
    pub(crate) version: Version,
}

wildsum_engine::setters!(Settings {
    with_options => options: Options,
    with_race => race: Option<race::Options>,
    with_seats => seats: u8,
    with_witness => witness: Option<PlayerKey>,
    with_turn_seconds => turn_seconds: Option<u16>,
    with_grace_seconds => grace_seconds: u16,
    with_public => public: bool,
    with_start_when_full => start_when_full: bool,
});

impl Settings {
    pub const USUAL_GRACE_SECONDS: u16 = Terms::USUAL_GRACE_SECONDS;

    pub fn usual_turn_seconds(game: GameKind) -> u16 {
        AnyGame::usual_turn_seconds(&Options::usual(game))
    }

    /// A private, casual table with the usual timers, which its host starts.
    pub fn new(options: Options, seats: u8) -> Self {
        Self::on_terms(Terms::new(options), seats, Version::LATEST)
    }

    /// A private race, which its host starts.
    pub fn for_race(options: race::Options, seats: u8) -> Self {
        Self::new(Options::usual(GameKind::Make24), seats).with_race(Some(options))
    }

    /// How many can have a seat.
    pub fn capacity(&self) -> u8 {
        self.race.as_ref().map_or(self.seats, |_| MAX_RACERS)
    }

    fn on_terms(terms: Terms, seats: u8, version: Version) -> Self {
        Self {
            options: terms.options,
            race: None,
            seats,
            witness: terms.witness,
            turn_seconds: terms.turn_seconds,
            grace_seconds: terms.grace_seconds,
            public: false,
            start_when_full: false,
            version,
        }
    }

    /// That of the room's games and packets. It is the host's when the room opens, and stays.
    pub fn version(&self) -> Version {
        self.version
    }

    fn terms(&self) -> Terms {
        let mut terms = Terms::new(self.options.clone());
        terms.turn_seconds = self.turn_seconds;
        terms.grace_seconds = self.grace_seconds;
        terms.witness = self.witness;
        terms
    }

    pub(super) fn genesis(&self, seats: Vec<Occupant>) -> Result<StoredGenesis, GenesisError> {
        StoredGenesis::new(self.version, &self.terms(), seats)
    }

    /// Whether a full table could be played on these terms, with or without `bots` at it.
    pub(super) fn check(&self, bots: bool) -> Result<(), TableError> {
        self.genesis(Vec::new())?;
        let seats = match &self.race {
            None => self.seats,
            Some(_) if self.version == Version::V1 => {
                return Err(GenesisError::NotInVersion(self.version.number()).into());
            }
            Some(_) if self.witness.is_some() => return Err(OptionsError::Rated.into()),
            Some(_) if !(1..=MAX_RACERS).contains(&self.seats) => {
                return Err(OptionsError::Seats.into());
            }
            Some(race) => race.check().map(|()| 2)?,
        };
        self.terms().check(self.version, seats, bots)?;
        Ok(())
    }
}

/// How one version stores and sends [`Settings`].
pub(crate) trait Layout: Clone + BorshSerialize + BorshDeserialize {
    /// `None` for settings that the version cannot have, which no table of it takes.
    fn write(settings: Settings) -> Option<Self>;
    fn read(self) -> Result<Settings, Unknown>;
}

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct LayoutV2 {
    terms: StoredTerms,
    seats: u8,
    public: bool,
    start_when_full: bool,
    race: Option<race::Stored>,
}

impl Layout for LayoutV2 {
    fn write(settings: Settings) -> Option<Self> {
        Some(Self {
            terms: StoredTerms::new(&settings.terms()),
            seats: settings.seats,
            public: settings.public,
            start_when_full: settings.start_when_full,
            race: settings.race.as_ref().map(race::Options::stored),
        })
    }

    fn read(self) -> Result<Settings, Unknown> {
        Ok(Settings {
            public: self.public,
            start_when_full: self.start_when_full,
            race: self.race.map(race::Stored::open).transpose()?,
            ..Settings::on_terms(self.terms.open()?, self.seats, Version::V2)
        })
    }
}

/// Calls a function that is generic over a [`Layout`], with that of a version.
macro_rules! in_layout {
    ($version:expr, $function:ident($($argument:expr),*)) => {
        match $version {
            wildsum_engine::rules::Version::V1 => $function::<$crate::v1::table::Settings>($($argument),*),
            _ => $function::<$crate::protocol::settings::LayoutV2>($($argument),*),
        }
    };
}
pub(super) use in_layout;
