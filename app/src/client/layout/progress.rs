//! A player's progress as version 2 stores it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use wildsum_engine::catalog::make24::{self, Date, Difficulty, Equation, Hand};
use wildsum_engine::hash::Hash;
use wildsum_engine::text::Name;

use super::parts::{convert_values, mirror};
use crate::client::progress::{self as live, Achievement, Device, Mode, Outcome, Placing};

mirror! {
    #[derive(Default)]
    #[serde(default)]
    Counts of live::Counts {
        games: u32,
        wins: u32,
        completions: u32,
        answers: u32,
        skips: u32,
        points: u32,
    }
}

mirror! {
    #[derive(Default)]
    Streak of live::Streak {
        length: u32,
        at: u64,
        game: Option<Hash>,
    }
}

mirror! {
    Claim of live::Claim {
        achievement: Achievement,
        at: u64,
        game: Hash,
    }
}

mirror! {
    Overruled of live::Overruled {
        mode: Mode,
        counted: Outcome,
        sealed: Outcome,
    }
}

mirror! {
    Match of live::Match {
        at: u64,
        nth: u32,
        device: Option<Device>,
        mode: Mode,
        outcome: Outcome,
        score: Option<u32>,
        millis: Option<u64>,
        stage: Option<u32>,
        difficulty: Option<Difficulty>,
        opponents: Vec<Name>,
        game: Option<Hash>,
        rating_change: Option<i32>,
        board: Option<(Hash, Placing)>,
    }
}

mirror! {
    Exercise of live::Exercise {
        at: u64,
        hand: Hand,
        solved: bool,
        rating: u16,
    }
}

mirror! {
    Miss of live::Miss {
        at: u64,
        due: Option<Date>,
        solved: u8,
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Figures {
    devices: BTreeMap<Device, Counts>,
    past_listed: BTreeMap<u64, Outcome>,
    past_unlisted: BTreeMap<u64, Counts>,
    best_score: Option<u32>,
    best_millis: Option<u64>,
    best_streak: Streak,
    last_streak: (u32, u32),
}

impl From<live::Figures> for Figures {
    fn from(live: live::Figures) -> Self {
        Self {
            devices: convert_values(live.devices),
            past_listed: live.past.listed,
            past_unlisted: convert_values(live.past.unlisted),
            best_score: live.best_score,
            best_millis: live.best_millis,
            best_streak: live.best_streak.into(),
            last_streak: live.last_streak,
        }
    }
}

impl From<Figures> for live::Figures {
    fn from(stored: Figures) -> Self {
        Self {
            devices: convert_values(stored.devices),
            past: live::Past {
                listed: stored.past_listed,
                unlisted: convert_values(stored.past_unlisted),
            },
            best_score: stored.best_score,
            best_millis: stored.best_millis,
            best_streak: stored.best_streak.into(),
            last_streak: stored.last_streak,
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    stats: BTreeMap<Mode, Figures>,
    reached: BTreeMap<Achievement, u32>,
    earned: BTreeMap<Achievement, u64>,
    claims: Vec<Claim>,
    overruled: BTreeMap<Hash, Overruled>,
    level_records: BTreeMap<Difficulty, u64>,
    challenge_records: BTreeMap<Difficulty, (u32, u32)>,
    classic_records: Vec<(make24::Options, u32)>,
    dailies: BTreeMap<Date, u32>,
    daily_equations: BTreeMap<Date, Equation>,
    other_dailies: BTreeMap<Date, u32>,
    bridged_dailies: BTreeSet<Date>,
    exercises: Vec<Exercise>,
    misses: Vec<(Hand, Miss)>,
    history: Vec<Match>,
}

impl From<live::Progress> for Progress {
    fn from(live: live::Progress) -> Self {
        Self {
            stats: convert_values(live.stats),
            reached: live.reached,
            earned: live.earned,
            claims: live.claims.into_iter().map(Into::into).collect(),
            overruled: convert_values(live.overruled),
            level_records: live.level_records,
            challenge_records: live.challenge_records,
            classic_records: live.classic_records,
            dailies: live.dailies,
            daily_equations: live.daily_equations,
            other_dailies: live.other_dailies,
            bridged_dailies: live.bridged_dailies,
            exercises: Vec::from_iter(live.training.exercises.into_iter().map(Into::into)),
            misses: Vec::from_iter(convert_values(live.training.misses)),
            history: live.history.into_iter().map(Into::into).collect(),
        }
    }
}

impl From<Progress> for live::Progress {
    fn from(stored: Progress) -> Self {
        let mut progress = Self {
            stats: convert_values(stored.stats),
            reached: stored.reached,
            earned: stored.earned,
            claims: stored.claims.into_iter().map(Into::into).collect(),
            overruled: convert_values(stored.overruled),
            level_records: stored.level_records,
            challenge_records: stored.challenge_records,
            classic_records: stored.classic_records,
            dailies: stored.dailies,
            daily_equations: stored.daily_equations,
            other_dailies: stored.other_dailies,
            bridged_dailies: stored.bridged_dailies,
            training: live::Training {
                exercises: stored.exercises.into_iter().map(Into::into).collect(),
                misses: convert_values(stored.misses.into_iter().collect()),
            },
            history: stored.history.into_iter().map(Into::into).collect(),
        };
        progress.tidy();
        progress
    }
}
