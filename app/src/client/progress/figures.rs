//! The figures of one mode, kept so that two copies merge with nothing counted twice.

use std::collections::BTreeMap;
use std::iter::Sum;

use serde::{Deserialize, Serialize};
use wildsum_engine::hash::Hash;
use wildsum_p2p::entropy;

use super::Outcome;

/// Names the share of a player's counts that one device adds to. It is random.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Device(pub(super) u32);

impl Device {
    pub fn random() -> Self {
        let [a, b, c, d, ..] = entropy::seed();
        Self(u32::from_le_bytes([a, b, c, d]))
    }
}

/// Each only ever grows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Counts {
    pub games: u32,
    pub wins: u32,
    pub completions: u32,
    pub answers: u32,
    pub skips: u32,
    /// What the answers scored.
    pub points: u32,
}

impl Counts {
    pub fn of_game(outcome: Outcome) -> Self {
        Self {
            games: 1,
            wins: (outcome == Outcome::Won).into(),
            completions: (outcome != Outcome::Left).into(),
            ..Self::default()
        }
    }

    /// Combines each count with the same count of `other`.
    pub fn with(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self {
            games: combine(self.games, other.games),
            wins: combine(self.wins, other.wins),
            completions: combine(self.completions, other.completions),
            answers: combine(self.answers, other.answers),
            skips: combine(self.skips, other.skips),
            points: combine(self.points, other.points),
        }
    }

    pub fn plus(self, other: Self) -> Self {
        self.with(other, u32::saturating_add)
    }

    pub fn minus(self, other: Self) -> Self {
        self.with(other, u32::saturating_sub)
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), Self::plus)
    }
}

/// What version-1 profiles had counted. They kept plain totals, of which two devices may share any
/// part, so only their histories tell which games are the same.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Past {
    /// Every game in any of their histories, by when it ended.
    pub listed: BTreeMap<u64, Outcome>,
    /// The rest of each one's totals, by the time at which its history starts.
    pub unlisted: BTreeMap<u64, Counts>,
}

impl Past {
    /// The most that is sure: one profile's totals, and the games that its history shows it lacks.
    fn total(&self) -> Counts {
        let total = |(since, unlisted): (&u64, &Counts)| {
            let listed = self.listed.range(since..);
            unlisted.plus(listed.map(|(_, end)| Counts::of_game(*end)).sum())
        };
        let totals = self.unlisted.iter().map(total);
        totals.fold(Counts::default(), |most, next| most.with(next, u32::max))
    }
}

/// A run of wins, and its last game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Streak {
    pub length: u32,
    pub at: u64,
    pub game: Option<Hash>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Figures {
    pub devices: BTreeMap<Device, Counts>,
    pub past: Past,
    pub best_score: Option<u32>,
    pub best_millis: Option<u64>,
    pub best_streak: Streak,
    /// After how many games the streak was how long, for one that is older than the history.
    pub last_streak: (u32, u32),
}

impl Figures {
    pub fn total(&self) -> Counts {
        let devices = self.devices.values().copied();
        self.past.total().plus(devices.sum())
    }

    pub fn add(&mut self, device: Device, more: Counts) {
        let counts = self.devices.entry(device).or_default();
        *counts = counts.plus(more);
    }

    pub fn time(&mut self, millis: Option<u64>) {
        self.best_millis = self.best_millis.into_iter().chain(millis).min();
    }
}
