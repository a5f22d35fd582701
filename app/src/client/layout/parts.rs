//! What versions 1 and 2 of the profile store alike.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wildsum_engine::catalog::make24::{Date, Difficulty};
use wildsum_engine::hash::Hash;
use wildsum_engine::text::Name;

use crate::client::{self as live, Achievement, Mode, Outcome, Theme};

/// A layout with the fields that a live type has today. Once they differ, it no longer compiles.
macro_rules! mirror {
    ($(#[$option:meta])* $name:ident of $live:ty { $($field:ident: $kind:ty,)+ }) => {
        #[derive(Serialize, Deserialize)]
        $(#[$option])*
        pub struct $name {
            $($field: $kind,)+
        }

        impl From<$live> for $name {
            fn from(live: $live) -> Self {
                Self { $($field: live.$field,)+ }
            }
        }

        impl From<$name> for $live {
            fn from(stored: $name) -> Self {
                Self { $($field: stored.$field,)+ }
            }
        }
    };
}

mirror! {
    #[serde(default)]
    Settings of live::Settings {
        theme: Theme,
        text_scale: f32,
        reduced_motion: bool,
        read_aloud: bool,
        volume: f32,
        muted: bool,
        notify: bool,
        think_ms: u32,
        nodes: Vec<String>,
    }
}

impl Default for Settings {
    fn default() -> Self {
        live::Settings::default().into()
    }
}

impl Settings {
    pub fn clamped(self) -> live::Settings {
        let mut settings = live::Settings::from(self);
        settings.clamp();
        settings
    }
}

mirror! {
    #[derive(Default)]
    #[serde(default)]
    Stats of live::Stats {
        games: u32,
        wins: u32,
        completions: u32,
        answers: u32,
        skips: u32,
        best_score: Option<u32>,
        best_millis: Option<u64>,
        streak: u32,
        best_streak: u32,
    }
}

mirror! {
    Match of live::Match {
        at: u64,
        mode: Mode,
        outcome: Outcome,
        score: Option<u32>,
        millis: Option<u64>,
        stage: Option<u32>,
        difficulty: Option<Difficulty>,
        opponents: Vec<Name>,
        game: Option<Hash>,
        rating_change: Option<i32>,
    }
}

mirror! {
    #[derive(Default)]
    #[serde(default)]
    SoloChoices of live::SoloChoices {
        options: wildsum_engine::make24::Options,
        unranked: bool,
    }
}

/// All of the progress but the Classic records and the Dailies' equations.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    stats: BTreeMap<Mode, Stats>,
    reached: BTreeMap<Achievement, u32>,
    earned: BTreeMap<Achievement, u64>,
    level_records: BTreeMap<Difficulty, u64>,
    challenge_records: BTreeMap<Difficulty, (u32, u32)>,
    dailies: BTreeMap<Date, u32>,
    history: Vec<Match>,
}

pub fn convert_values<K: Ord, A, B: From<A>>(map: BTreeMap<K, A>) -> BTreeMap<K, B> {
    let convert = |(key, value): (K, A)| (key, value.into());
    map.into_iter().map(convert).collect()
}

impl From<live::Progress> for Progress {
    fn from(live: live::Progress) -> Self {
        Self {
            stats: convert_values(live.stats),
            reached: live.reached,
            earned: live.earned,
            level_records: live.level_records,
            challenge_records: live.challenge_records,
            dailies: live.dailies,
            history: live.history.into_iter().map(Into::into).collect(),
        }
    }
}

impl From<Progress> for live::Progress {
    fn from(stored: Progress) -> Self {
        Self {
            stats: convert_values(stored.stats),
            reached: stored.reached,
            earned: stored.earned,
            level_records: stored.level_records,
            challenge_records: stored.challenge_records,
            dailies: stored.dailies,
            history: stored.history.into_iter().map(Into::into).collect(),
            classic_records: Vec::new(),
            daily_equations: BTreeMap::new(),
        }
    }
}
