//! What a host chooses for a race, and the hands that follow from it.

use std::fmt;
use std::str::FromStr;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::catalog::make24::ladder::Ladder;
use crate::catalog::make24::{Difficulty, Hand, solve};
use crate::hash::Hash;
use crate::rng::Rng;
use crate::rules::{Named, RuleList, UnknownRule};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Each at their own pace, until the time is up.
    #[default]
    Sprint,
    /// One hand for everyone at once, which the quickest takes.
    Duel,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Options {
    pub format: Format,
    pub difficulty: Difficulty,
    /// The length of a Sprint.
    pub seconds: u16,
    /// With none, a Duel has ten or its whole list, and a Sprint as many as there are.
    pub hands: Option<u16>,
    /// What each hand takes a bot, in place of a person's time.
    pub bot_millis: Option<u16>,
    list: Vec<Hand>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionsError {
    #[error("a Sprint lasts from 1 to {} seconds", Options::MAX_SECONDS)]
    Seconds,
    #[error("a race has from 1 to {} hands", Options::MAX_HANDS)]
    Hands,
    #[error("{0} cannot make 24")]
    Unsolvable(Hand),
    #[error("a race has from 1 to {} seats", super::MAX_RACERS)]
    Seats,
    #[error("a race is never rated")]
    Rated,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            format: Format::Sprint,
            difficulty: Difficulty::Normal,
            seconds: 180,
            hands: None,
            bot_millis: None,
            list: Vec::new(),
        }
    }
}

impl Options {
    /// A race's name in commands and listings.
    pub const NAME: &str = "race";
    pub const MAX_SECONDS: u16 = 30 * 60;
    pub const MAX_HANDS: u16 = 300;

    /// The host's own hands, in order. Empty if they are dealt.
    pub fn list(&self) -> &[Hand] {
        &self.list
    }

    pub fn set_list(&mut self, list: Vec<Hand>) -> Result<(), OptionsError> {
        if list.len() > Self::MAX_HANDS.into() {
            return Err(OptionsError::Hands);
        }
        if let Some(hand) = list.iter().find(|hand| solve(hand).is_none()) {
            return Err(OptionsError::Unsolvable(*hand));
        }
        self.list = list;
        Ok(())
    }

    pub fn check(&self) -> Result<(), OptionsError> {
        let fits = |hands| (1..=Self::MAX_HANDS).contains(&hands);
        if !(1..=Self::MAX_SECONDS).contains(&self.seconds) {
            Err(OptionsError::Seconds)
        } else if !self.hands.is_none_or(fits) || self.list.len() > Self::MAX_HANDS.into() {
            Err(OptionsError::Hands)
        } else {
            Ok(())
        }
    }

    /// The most hands that are played. An easy deck has fewer for a Sprint.
    pub fn length(&self) -> u16 {
        match (self.list.len() as u16, self.format) {
            (0, Format::Duel) => self.hands.unwrap_or(10),
            (0, Format::Sprint) => self.hands.unwrap_or(Self::MAX_HANDS),
            (listed, _) => listed.min(self.hands.unwrap_or(listed)),
        }
    }

    pub(super) fn millis(&self) -> u32 {
        u32::from(self.seconds) * 1000
    }

    /// Challenge links depend on this, so it never changes.
    pub(super) fn deal(&self, race: Hash) -> Vec<Hand> {
        let length = usize::from(self.length());
        if !self.list.is_empty() {
            return self.list[..length].to_vec();
        }
        // Only the very quickest get as far as the hardest hands.
        let climb = match self.format {
            Format::Sprint => (usize::from(self.seconds) / 6).min(length * 3 / 2),
            Format::Duel => length * 3 / 2,
        };
        let rng = Rng::from_seed(Hash::of("race hands", &race).0);
        let mut ladder = Ladder::new(self.difficulty, climb.max(10), rng);
        (0..length).map_while(|dealt| ladder.deal(dealt)).collect()
    }

    #[doc(hidden)]
    pub fn stored(&self) -> Stored {
        Stored(self.to_rules(), self.list.clone())
    }
}

/// [`Options`] as they are stored and sent.
#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Stored(RuleList, Vec<Hand>);

impl Stored {
    pub fn open(self) -> Result<Options, UnknownRule> {
        Ok(Options {
            list: self.1,
            ..self.0.read()?
        })
    }
}

/// Without the list of hands.
impl Named for Options {
    fn to_rules(&self) -> RuleList {
        fn unusual<T: PartialEq>(value: T, usual: T) -> Option<T> {
            (value != usual).then_some(value)
        }
        let usual = Self::default();
        RuleList::default()
            .with("format", unusual(self.format, usual.format))
            .with("difficulty", unusual(self.difficulty, usual.difficulty))
            .with("seconds", unusual(self.seconds, usual.seconds))
            .with("hands", self.hands)
            .with("bot-millis", self.bot_millis)
    }

    fn from_rules(rules: &RuleList) -> Self {
        let usual = Self::default();
        Self {
            format: rules.get("format").unwrap_or(usual.format),
            difficulty: rules.get("difficulty").unwrap_or(usual.difficulty),
            seconds: rules.get("seconds").unwrap_or(usual.seconds),
            hands: rules.get("hands"),
            bot_millis: rules.get("bot-millis"),
            ..usual
        }
    }
}

/// A few English words, such as "sprint, 180 s, normal".
impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.format {
            Format::Sprint => write!(f, "sprint, {} s", self.seconds)?,
            Format::Duel => write!(f, "duel, {} hands", self.length())?,
        }
        match self.list.is_empty() {
            true => write!(f, ", {}", self.difficulty),
            false => f.write_str(", the host's hands"),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Sprint => "sprint",
            Self::Duel => "duel",
        })
    }
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        [Self::Sprint, Self::Duel]
            .into_iter()
            .find(|format| format.to_string().eq_ignore_ascii_case(text))
            .ok_or("the formats are sprint and duel")
    }
}
