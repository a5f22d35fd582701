//! Version 1 of the profile, which is only read. It kept some values under text keys.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wildsum_engine::make24::Mode;
use wildsum_engine::rules::BotLevel;
use wildsum_engine::text::Name;

use super::format::Format;
use super::parts::{Settings, SoloChoices};
use super::v1_progress::Progress;
use crate::client::{self as live, Company};

const DRAFTS: [(&str, Company); 4] = [
    ("table.uno.bots", Company::Bots),
    ("table.uno.people", Company::People),
    ("table.24.bots", Company::Bots),
    ("table.24.people", Company::People),
];
const SOLO_CHOICES: [(&str, Mode); 3] = [
    ("24.classic.choices", Mode::Classic),
    ("24.level.choices", Mode::Level),
    ("24.challenge.choices", Mode::Challenge),
];

#[derive(Serialize, Deserialize)]
pub struct Profile {
    name: Name,
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    progress: Progress,
    #[serde(default)]
    remembered: BTreeMap<String, Value>,
}

impl Format for Profile {
    const NAME: &'static str = super::PROFILE;
    const VERSION: u32 = 1;
}

#[derive(Deserialize)]
struct Draft {
    options: wildsum_engine::games::Options,
    seats: u8,
    level: BotLevel,
    turn_seconds: Option<u16>,
    grace_seconds: u16,
    rated: bool,
    public: bool,
}

impl From<Draft> for live::Draft {
    fn from(stored: Draft) -> Self {
        Self {
            options: stored.options.into(),
            race: None,
            seats: stored.seats,
            level: stored.level,
            turn_seconds: stored.turn_seconds,
            grace_seconds: stored.grace_seconds,
            rated: stored.rated,
            public: stored.public,
        }
    }
}

/// A canonical encoding as hexadecimal text.
struct Packed<T>(T);

impl<'de, T: borsh::BorshDeserialize> Deserialize<'de> for Packed<T> {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        use serde::de::Error;
        let bytes = hex::decode(String::deserialize(from)?).map_err(Error::custom)?;
        borsh::from_slice(&bytes).map(Self).map_err(Error::custom)
    }
}

/// A value that does not read as a `T` stays where it is.
fn take<T: DeserializeOwned>(remembered: &mut BTreeMap<String, Value>, key: &str) -> Option<T> {
    let value = T::deserialize(remembered.get(key)?).ok()?;
    remembered.remove(key);
    Some(value)
}

impl From<Profile> for live::Profile {
    fn from(stored: Profile) -> Self {
        let mut rest = stored.remembered;
        let mut progress = live::Progress {
            classic_records: take(&mut rest, "24.classic.records").unwrap_or_default(),
            daily_equations: take(&mut rest, "24.daily.equations").unwrap_or_default(),
            ..stored.progress.into()
        };
        progress.tidy();
        let mut habits = live::Habits {
            venue: take(&mut rest, "client.venue").map(|Packed(venue)| venue),
            hinted_game: take(&mut rest, "24.hinted").flatten(),
            lesson_seen: take(&mut rest, "24.lesson.seen").unwrap_or_default(),
            ..live::Habits::default()
        };
        for (key, company) in DRAFTS {
            if let Some(draft) = take::<Draft>(&mut rest, key) {
                habits.keep_draft(company, draft.into());
            }
        }
        for (key, mode) in SOLO_CHOICES {
            if let Some(choices) = take::<SoloChoices>(&mut rest, key) {
                habits.solo.insert(mode, choices.into());
            }
        }
        Self {
            name: stored.name,
            avatar: 0,
            // It was the name at least until the last game.
            name_chosen: progress.latest(),
            avatar_chosen: 0,
            device: live::Device::random(),
            settings: stored.settings.clamped(),
            progress,
            habits,
            unread: rest,
        }
    }
}
