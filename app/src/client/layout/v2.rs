//! Version 2 of the profile. `progress` is the player's; `settings` and `habits` are a device's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wildsum_engine::catalog::make24;
use wildsum_engine::catalog::{GameKind, Spec, Unknown};
use wildsum_engine::hash::Hash;
use wildsum_engine::rules::{BotLevel, Named, RuleList};
use wildsum_engine::text::{Line, Name};

use super::format::{Format, FormatError};
use super::parts::{Settings, SoloChoices, convert_values};
use super::progress::Progress;
use crate::client::{self as live, Device, nodes};

#[derive(Serialize, Deserialize)]
pub struct Profile {
    name: Name,
    #[serde(default)]
    avatar: u16,
    #[serde(default)]
    name_chosen: u64,
    #[serde(default)]
    avatar_chosen: u64,
    #[serde(default = "Device::random")]
    device: Device,
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    progress: Progress,
    #[serde(default)]
    habits: Habits,
    #[serde(default)]
    unread: BTreeMap<String, serde_json::Value>,
}

impl Format for Profile {
    const NAME: &'static str = super::PROFILE;
    const VERSION: u32 = 2;
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Habits {
    venue: Option<Venue>,
    hinted_game: Option<Hash>,
    lesson_seen: bool,
    drafts: Vec<Draft>,
    solo: BTreeMap<make24::Mode, SoloChoices>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Venue {
    BuiltIn,
    Node(String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Company {
    Bots,
    People,
}

/// The game and its rules go by name, so this serves any game.
#[derive(Serialize, Deserialize)]
struct Draft {
    game: GameKind,
    company: Company,
    rules: Vec<String>,
    /// The rules of a race, which is then played in place of the game.
    #[serde(default)]
    race: Option<Vec<String>>,
    seats: u8,
    level: BotLevel,
    turn_seconds: Option<u16>,
    grace_seconds: u16,
    rated: bool,
    public: bool,
}

impl Draft {
    fn of(company: live::Company, draft: live::Draft) -> Self {
        Self {
            game: draft.options.kind(),
            company: match company {
                live::Company::Bots => Company::Bots,
                live::Company::People => Company::People,
            },
            rules: draft.options.spec().rules().words().collect(),
            race: draft.race.map(|race| race.to_rules().words().collect()),
            seats: draft.seats,
            level: draft.level,
            turn_seconds: draft.turn_seconds,
            grace_seconds: draft.grace_seconds,
            rated: draft.rated,
            public: draft.public,
        }
    }

    fn open(self) -> Result<(live::Company, live::Draft), FormatError> {
        let game = Line::new(self.game.name()).expect("a game has a short name");
        let listed = |words: &[String]| {
            let rules = RuleList::from_words(words.iter().map(String::as_str));
            rules.ok_or_else(|| FormatError::unknown(&words.join(" ")))
        };
        let race = self.race.map(|words| {
            (listed(&words)?.read()).map_err(|rule| FormatError::unknown(rule.rule()))
        });
        let options =
            Spec::new(game, listed(&self.rules)?)
                .options()
                .map_err(|what| match what {
                    Unknown::Rule(rule) => FormatError::unknown(rule.rule()),
                    _ => FormatError::unknown(self.game.name()),
                })?;
        let company = match self.company {
            Company::Bots => live::Company::Bots,
            Company::People => live::Company::People,
        };
        let draft = live::Draft {
            options,
            race: race.transpose()?,
            seats: self.seats,
            level: self.level,
            turn_seconds: self.turn_seconds,
            grace_seconds: self.grace_seconds,
            rated: self.rated,
            public: self.public,
        };
        Ok((company, draft))
    }
}

impl From<live::Habits> for Habits {
    fn from(live: live::Habits) -> Self {
        let draft = |((_, company), draft)| Draft::of(company, draft);
        Self {
            venue: live.venue.map(|venue| match venue {
                nodes::Venue::BuiltIn => Venue::BuiltIn,
                nodes::Venue::Node(url) => Venue::Node(url.to_string()),
            }),
            hinted_game: live.hinted_game,
            lesson_seen: live.lesson_seen,
            drafts: live.drafts.into_iter().map(draft).collect(),
            solo: convert_values(live.solo),
        }
    }
}

impl TryFrom<Habits> for live::Habits {
    type Error = FormatError;

    fn try_from(stored: Habits) -> Result<Self, FormatError> {
        let venue = stored.venue.map(|venue| match venue {
            Venue::BuiltIn => Ok(nodes::Venue::BuiltIn),
            Venue::Node(url) => {
                (url.parse().map(nodes::Venue::Node)).map_err(|_| FormatError::unknown(&url))
            }
        });
        let mut habits = Self {
            venue: venue.transpose()?,
            hinted_game: stored.hinted_game,
            lesson_seen: stored.lesson_seen,
            drafts: BTreeMap::new(),
            solo: convert_values(stored.solo),
        };
        for draft in stored.drafts {
            let (company, draft) = draft.open()?;
            habits.keep_draft(company, draft);
        }
        Ok(habits)
    }
}

impl From<live::Profile> for Profile {
    fn from(live: live::Profile) -> Self {
        Self {
            name: live.name,
            avatar: live.avatar,
            name_chosen: live.name_chosen,
            avatar_chosen: live.avatar_chosen,
            device: live.device,
            settings: live.settings.into(),
            progress: live.progress.into(),
            habits: live.habits.into(),
            unread: live.unread,
        }
    }
}

impl TryFrom<Profile> for live::Profile {
    type Error = FormatError;

    fn try_from(stored: Profile) -> Result<Self, FormatError> {
        Ok(Self {
            name: stored.name,
            avatar: stored.avatar,
            name_chosen: stored.name_chosen,
            avatar_chosen: stored.avatar_chosen,
            device: stored.device,
            settings: stored.settings.clamped(),
            progress: stored.progress.into(),
            habits: stored.habits.try_into()?,
            unread: stored.unread,
        })
    }
}
