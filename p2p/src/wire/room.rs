//! How a room is named and listed.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::make24::race;
use wildsum_engine::catalog::{Options, Spec};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::{Named, RuleList, Version};
use wildsum_engine::text::{Line, Name, plain};

use crate::protocol::Settings;

/// Leaves out 0, 1, I, L and O, which people confuse.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/// The six characters that name a room on its node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize)]
pub struct RoomCode([u8; 6]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a room code is six letters and digits, such as K7M2QX")]
pub struct BadRoomCode;

impl RoomCode {
    pub fn from_seed(seed: [u8; 32]) -> Self {
        let mut rng = wildsum_engine::rng::Rng::from_seed(seed);
        Self(std::array::from_fn(|_| ALPHABET[rng.below(ALPHABET.len())]))
    }

    fn checked(bytes: [u8; 6]) -> Result<Self, BadRoomCode> {
        let known = bytes.iter().all(|byte| ALPHABET.contains(byte));
        known.then_some(Self(bytes)).ok_or(BadRoomCode)
    }
}

impl std::str::FromStr for RoomCode {
    type Err = BadRoomCode;

    /// Takes either case and any width, with spaces or dashes anywhere.
    fn from_str(text: &str) -> Result<Self, BadRoomCode> {
        let mut text = plain(text).to_ascii_uppercase();
        text.retain(|c| !c.is_whitespace() && c != '-');
        Self::checked(text.as_bytes().try_into().map_err(|_| BadRoomCode)?)
    }
}

impl std::fmt::Display for RoomCode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.0))
    }
}

impl std::fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

impl BorshDeserialize for RoomCode {
    fn deserialize_reader<R: std::io::Read>(reader: &mut R) -> std::io::Result<Self> {
        Self::checked(BorshDeserialize::deserialize_reader(reader)?).map_err(std::io::Error::other)
    }
}

/// What a directory knows of a room. Its host announces it again whenever it changes.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Listing {
    pub code: RoomCode,
    pub host: PlayerKey,
    pub host_name: Name,
    /// The game's name in commands and routes: `uno`, `24` or `race`.
    pub game: Line<16>,
    /// The options, which [`Self::options`] reads: in version 1 a few English words, and later the
    /// version and as many named rules as fit, such as `v2 stacking target=500`.
    pub summary: Line<80>,
    pub seats: u8,
    /// People and bots.
    pub taken: u8,
    /// The seated people, any of whom may take over the listing.
    pub players: Vec<PlayerKey>,
    pub rated: bool,
    /// Shown in the list of rooms, and not only found by its code.
    pub public: bool,
    /// In a room with a password, the salt of its key.
    pub lock: Option<[u8; 16]>,
    pub started: bool,
}

impl Listing {
    /// A room's `game` and `summary`.
    pub(crate) fn describe(settings: &Settings) -> Option<(Line<16>, Line<80>)> {
        let (version, options) = (settings.version(), &settings.options);
        let spec = match &settings.race {
            Some(race) => Spec::new(Line::new(race::Options::NAME).ok()?, race.to_rules()),
            None => options.spec(),
        };
        if version == Version::V1 {
            return Some((spec.game().clone(), Line::new(&options.to_string()).ok()?));
        }
        let mut summary = Line::new(&format!("v{}", version.number())).ok()?;
        for rule in spec.rules().words() {
            summary = Line::new(&format!("{summary} {rule}")).unwrap_or(summary);
        }
        Some((spec.game().clone(), summary))
    }

    /// The number of the room's [`Version`], which may be newer than this program.
    pub fn version(&self) -> u16 {
        let first = self.summary.as_str().split(' ').next();
        let number = first.and_then(|word| word.strip_prefix('v')?.parse().ok());
        number.unwrap_or(Version::V1.number())
    }

    /// What is played there, or `None` for a [race](Self::race) and for what takes a newer program.
    pub fn options(&self) -> Option<Options> {
        if Version::new(self.version())? == Version::V1 {
            return crate::v1::options_in_words(self.game.as_str(), self.summary.as_str());
        }
        Spec::new(self.game.clone(), self.rules()?).options().ok()
    }

    pub fn is_race(&self) -> bool {
        self.game.as_str() == race::Options::NAME
    }

    /// The options of a race, without its host's list of hands.
    pub fn race(&self) -> Option<race::Options> {
        Version::new(self.version()).filter(|_| self.is_race())?;
        self.rules()?.read().ok()
    }

    fn rules(&self) -> Option<RuleList> {
        RuleList::from_words(self.summary.as_str().split(' ').skip(1))
    }

    /// The options in a few English words, or as they were announced if they are unknown here.
    pub fn words(&self) -> String {
        let race = || self.race().map(|race| race.to_string());
        let known = self.options().map(|options| options.to_string());
        known.or_else(race).unwrap_or(self.summary.to_string())
    }

    /// Whether `key` is the host or one of the seated people.
    pub fn seats_player(&self, key: PlayerKey) -> bool {
        self.host == key || self.players.contains(&key)
    }
}
