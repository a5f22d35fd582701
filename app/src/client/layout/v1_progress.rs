//! A player's progress as version 1 stored it: plain totals, and a history.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wildsum_engine::catalog::make24::{Date, Difficulty};
use wildsum_engine::hash::Hash;
use wildsum_engine::text::Name;

use crate::client::progress::{self as live, Achievement, Counts, MAX_HISTORY, Mode, Outcome};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stats {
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

#[derive(Serialize, Deserialize)]
struct Match {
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

impl Stats {
    /// Splits the totals into the games that `history` lists and the rest.
    fn open(self, mode: Mode, history: &[live::Match]) -> live::Figures {
        let times = history.iter().map(|line| line.at);
        let since = times.min().filter(|_| history.len() == MAX_HISTORY);
        let lines = history.iter().filter(|line| line.mode == mode);
        let listed = BTreeMap::from_iter(lines.map(|line| (line.at, line.outcome)));
        let totals = Counts {
            games: self.games,
            wins: self.wins,
            completions: self.completions,
            answers: self.answers,
            skips: self.skips,
            points: 0,
        };
        let rest = totals.minus(listed.values().copied().map(Counts::of_game).sum());
        let unlisted = [(since.unwrap_or(0), rest)].into();
        live::Figures {
            devices: BTreeMap::new(),
            past: live::Past { listed, unlisted },
            best_score: self.best_score,
            best_millis: self.best_millis,
            best_streak: live::Streak {
                length: self.best_streak,
                ..live::Streak::default()
            },
            last_streak: (self.games, self.streak),
        }
    }
}

impl From<Progress> for live::Progress {
    fn from(stored: Progress) -> Self {
        let mut progress = Self {
            reached: stored.reached,
            earned: stored.earned,
            level_records: stored.level_records,
            challenge_records: stored.challenge_records,
            dailies: stored.dailies,
            ..Self::default()
        };
        let surplus = stored.history.len().saturating_sub(MAX_HISTORY);
        for line in stored.history.into_iter().skip(surplus) {
            progress.history.push(live::Match {
                at: line.at,
                nth: progress.next_in_second(line.at),
                device: None,
                mode: line.mode,
                outcome: line.outcome,
                score: line.score,
                millis: line.millis,
                stage: line.stage,
                difficulty: line.difficulty,
                opponents: line.opponents,
                game: line.game,
                rating_change: line.rating_change,
                board: None,
            });
        }
        let open = |(mode, stats): (Mode, Stats)| (mode, stats.open(mode, &progress.history));
        progress.stats = stored.stats.into_iter().map(open).collect();
        progress.bridge_to_own_days(crate::client::date_at);
        progress
    }
}
