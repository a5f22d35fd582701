//! Statistics, achievements and match history, all worked out from [`Report`]s of play.

mod achievement;
mod figures;
mod history;
mod merge;
mod mode;
mod report;
mod seals;
mod training;

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use wildsum_engine::catalog::make24::{Date, Difficulty, Equation, Options};
use wildsum_engine::hash::Hash;

pub use achievement::Achievement;
pub use figures::{Counts, Device, Figures, Past, Streak};
pub use history::{MAX_HISTORY, Match, Outcome, Placing};
pub use merge::unite;
pub use mode::Mode;
pub use report::{Occasion, Report};
pub use seals::{Claim, Overruled};
pub use training::{Exercise, Miss, Training};

use crate::games::make24::DAILY;

/// A mode's figures over all of the player's devices.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stats {
    pub games: u32,
    pub wins: u32,
    /// Games played to their end.
    pub completions: u32,
    pub answers: u32,
    pub skips: u32,
    pub best_score: Option<u32>,
    /// The fastest run in Level, and the fastest answer elsewhere.
    pub best_millis: Option<u64>,
    /// In a row: wins at a table, finished runs in Level and Challenge, days in the Daily.
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress {
    pub(super) stats: BTreeMap<Mode, Figures>,
    /// How far the player has got towards each goal, apart from what the counts show.
    pub(super) reached: BTreeMap<Achievement, u32>,
    /// When each was earned for good, in seconds since 1970.
    pub(super) earned: BTreeMap<Achievement, u64>,
    pub(super) claims: BTreeSet<Claim>,
    pub(super) overruled: BTreeMap<Hash, Overruled>,
    /// The lowest time in milliseconds, by difficulty.
    pub level_records: BTreeMap<Difficulty, u64>,
    /// The highest stage, and then score, by difficulty.
    pub challenge_records: BTreeMap<Difficulty, (u32, u32)>,
    /// The most points alone at Classic, for each choice of options.
    pub classic_records: Vec<(Options, u32)>,
    /// The score of each solved Daily.
    pub dailies: BTreeMap<Date, u32>,
    /// The score of each Daily that was played after its day, and 0 for one that was given up.
    pub other_dailies: BTreeMap<Date, u32>,
    /// A date that was passed over when the Daily turned from UTC to the player's own days.
    pub(super) bridged_dailies: BTreeSet<Date>,
    /// The answers to the latest Dailies.
    pub daily_equations: BTreeMap<Date, Equation>,
    pub training: Training,
    /// The latest 200 games, oldest first.
    pub history: Vec<Match>,
}

impl Progress {
    pub fn stats(&self, mode: Mode) -> Stats {
        let Some(figures) = self.stats.get(&mode) else {
            return Stats::default();
        };
        let mut counts = self.as_sealed(mode, figures.total());
        let (mut streak, best) = (self.streak(mode).length, figures.best_streak);
        let undone = best.game.is_some_and(|game| self.is_lost_by_seal(game));
        let mut best_streak = best.length.saturating_sub(undone.into());
        if mode == DAILY {
            // A day that two devices solved counts once.
            let days = self.dailies.len() as u32;
            (counts.games, counts.completions) = (days, days);
            streak = self.runs_of_days().last().unwrap_or(0);
            best_streak = self.runs_of_days().max().unwrap_or(0);
        }
        Stats {
            games: counts.games,
            wins: counts.wins,
            completions: counts.completions,
            answers: counts.answers,
            skips: counts.skips,
            best_score: figures.best_score,
            best_millis: figures.best_millis,
            streak,
            best_streak: best_streak.max(streak),
        }
    }

    /// In every mode together.
    pub fn games(&self) -> usize {
        let games = self.stats.keys().map(|mode| self.stats(*mode).games);
        games.fold(0, u32::saturating_add) as usize
    }

    /// From 0 to the achievement's goal.
    pub fn reached(&self, achievement: Achievement) -> u32 {
        match self.earned(achievement) {
            Some(_) => achievement.goal(),
            None => self.counted(achievement),
        }
    }

    /// When it was earned, in seconds since 1970.
    pub fn earned(&self, achievement: Achievement) -> Option<u64> {
        // One that two devices reach only together dates from the latest game.
        let together = || (self.counted(achievement) == achievement.goal()).then(|| self.latest());
        let for_good = self.earned.get(&achievement).copied().or_else(together);
        self.standing_claims(achievement).chain(for_good).min()
    }

    /// The Dailies solved in a row up to `today`, or up to yesterday while today's is open.
    pub fn daily_streak(&self, today: Date) -> u32 {
        let solved = |date: &Date| self.dailies.contains_key(date);
        let is_open = !self.other_dailies.contains_key(&today);
        let last = (Some(today).filter(solved)).or(today.previous().filter(|_| is_open));
        successors(last, |date| date.previous())
            .take_while(|date| solved(date) || self.bridged_dailies.contains(date))
            .filter(solved)
            .count() as u32
    }

    /// Version 1 gave the UTC date's puzzle. Someone east of Greenwich who solved it in their morning
    /// has played that day, whose own puzzle they may never see.
    pub(super) fn bridge_to_own_days(&mut self, date_at: impl Fn(u64) -> Date) {
        let line = self.history.iter().rfind(|line| line.mode == DAILY);
        let after = self.dailies.keys().next_back().and_then(|last| last.next());
        let played = line.map(|line| date_at(line.at));
        (self.bridged_dailies).extend(played.filter(|played| Some(*played) == after));
    }

    /// When the latest game ended, or 0.
    pub(super) fn latest(&self) -> u64 {
        self.history.last().map_or(0, |line| line.at)
    }

    /// For each solved Daily, how many in a row it made.
    fn runs_of_days(&self) -> impl Iterator<Item = u32> {
        self.dailies.keys().scan((None, 0), |(last, run), date| {
            let mut earlier = successors(date.previous(), |date| date.previous());
            let is_bridge = |date: &Date| {
                self.bridged_dailies.contains(date) && !self.dailies.contains_key(date)
            };
            let follows = last.replace(*date) == earlier.find(|date| !is_bridge(date));
            *run = if follows { *run + 1 } else { 1 };
            Some(*run)
        })
    }

    /// How far the player has got in ways that no seal can undo.
    fn counted(&self, achievement: Achievement) -> u32 {
        let noted = self.reached.get(&achievement).copied().unwrap_or(0);
        let all = || self.stats.values().map(Figures::total).sum::<Counts>();
        let reached = match achievement {
            Achievement::TenAnswers => noted.max(all().answers),
            // Version 1 noted its points here, and counted none.
            Achievement::HundredPoints => noted.saturating_add(all().points),
            Achievement::WeekStreak => self.runs_of_days().fold(noted, u32::max),
            _ => noted,
        };
        reached.min(achievement.goal())
    }

    /// Makes a change `at` some time, and gives the achievements that it earns.
    fn earning(&mut self, at: u64, change: impl FnOnce(&mut Self)) -> Vec<Achievement> {
        self.date_achievements(self.latest());
        let mut open = Vec::from(Achievement::ALL);
        open.retain(|achievement| self.earned(*achievement).is_none());
        change(self);
        self.date_achievements(at);
        open.retain(|achievement| self.earned(*achievement).is_some());
        open
    }

    fn date_achievements(&mut self, at: u64) {
        for achievement in Achievement::ALL {
            if self.counted(achievement) == achievement.goal() {
                self.earned.entry(achievement).or_insert(at);
            }
        }
    }
}
