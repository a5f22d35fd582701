//! What a host chooses, and its layout in each version.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::{AnyGame, GameKind, Options, Unknown};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::{GenesisError, Occupant, StoredGenesis, StoredTerms, Terms};
use wildsum_engine::rules::{Conduct, Version};

/// What the host chooses and everyone sees.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    pub options: Options,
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

    fn on_terms(terms: Terms, seats: u8, version: Version) -> Self {
        Self {
            options: terms.options,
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
    pub(super) fn check(&self, bots: bool) -> Result<(), GenesisError> {
        self.genesis(Vec::new())?;
        self.terms().check(self.version, self.seats, bots).map(drop)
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
}

impl Layout for LayoutV2 {
    fn write(settings: Settings) -> Option<Self> {
        Some(Self {
            terms: StoredTerms::new(&settings.terms()),
            seats: settings.seats,
            public: settings.public,
            start_when_full: settings.start_when_full,
        })
    }

    fn read(self) -> Result<Settings, Unknown> {
        Ok(Settings {
            public: self.public,
            start_when_full: self.start_when_full,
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
