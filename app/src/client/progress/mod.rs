//! Statistics, achievements and match history, all worked out from [`Report`]s of play.

mod achievement;
mod mode;

use std::collections::BTreeMap;
use std::iter::successors;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wildsum_engine::catalog::make24::{Date, Difficulty, Equation, Op, Options};
use wildsum_engine::hash::Hash;
use wildsum_engine::text::Name;

pub use achievement::Achievement;
pub use mode::Mode;

use crate::games::make24::{CHALLENGE, DAILY, LEVEL};

const MAX_HISTORY: usize = 200;
const QUICK_ANSWER: Duration = Duration::from_secs(10);

/// Something that the player has just done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Report {
    /// A right answer at 24.
    Answer {
        mode: Mode,
        equation: Equation,
        /// Since the hand was first shown, if that is known.
        took: Option<Duration>,
    },
    Skip {
        mode: Mode,
    },
    /// How far the player got towards an achievement in one go.
    Reached(Achievement, u32),
    /// A game has ended for the player.
    Game {
        mode: Mode,
        outcome: Outcome,
        score: u32,
        /// The achievements that its ending earns.
        feats: Vec<Achievement>,
        opponents: Vec<Name>,
        /// Whether any opponent was a person.
        multiplayer: bool,
        /// Reporting one game twice counts it once.
        game: Option<Hash>,
    },
    /// A finished Level run, with its penalties included in `millis`.
    Level {
        difficulty: Difficulty,
        millis: u64,
        penalties: u32,
    },
    Challenge {
        difficulty: Difficulty,
        stage: u32,
        score: u32,
    },
    /// A Level or Challenge run given up.
    Abandoned {
        mode: Mode,
    },
    /// A solved Daily.
    Daily {
        date: Date,
        score: u32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Left,
    /// Played to the end with nobody to beat.
    Completed,
}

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

/// One line of the history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    /// When it ended, in seconds since 1970.
    pub at: u64,
    pub mode: Mode,
    pub outcome: Outcome,
    pub score: Option<u32>,
    pub millis: Option<u64>,
    pub stage: Option<u32>,
    pub difficulty: Option<Difficulty>,
    pub opponents: Vec<Name>,
    pub game: Option<Hash>,
    /// Known once a rated game is sealed.
    pub rating_change: Option<i32>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress {
    pub(super) stats: BTreeMap<Mode, Stats>,
    /// How far the player has got towards each goal.
    pub(super) reached: BTreeMap<Achievement, u32>,
    /// When each was earned, in seconds since 1970.
    pub(super) earned: BTreeMap<Achievement, u64>,
    /// The lowest time in milliseconds, by difficulty.
    pub level_records: BTreeMap<Difficulty, u64>,
    /// The highest stage, and then score, by difficulty.
    pub challenge_records: BTreeMap<Difficulty, (u32, u32)>,
    /// The most points alone at Classic, for each choice of options.
    pub classic_records: Vec<(Options, u32)>,
    /// The score of each solved Daily.
    pub dailies: BTreeMap<Date, u32>,
    /// The answers to the latest Dailies.
    pub daily_equations: BTreeMap<Date, Equation>,
    /// The latest 200 games, oldest first.
    pub history: Vec<Match>,
}

fn bump(count: &mut u32) {
    *count = count.saturating_add(1);
}

impl Stats {
    fn set_streak(&mut self, streak: u32) {
        self.streak = streak;
        self.best_streak = self.best_streak.max(streak);
    }

    fn time(&mut self, millis: u64) {
        self.best_millis = Some(self.best_millis.map_or(millis, |best| best.min(millis)));
    }
}

impl Progress {
    pub fn stats(&self, mode: Mode) -> Stats {
        self.stats.get(&mode).cloned().unwrap_or_default()
    }

    /// In every mode together.
    pub fn games(&self) -> usize {
        self.stats.values().map(|stats| stats.games as usize).sum()
    }

    /// From 0 to the achievement's goal.
    pub fn reached(&self, achievement: Achievement) -> u32 {
        let reached = self.reached.get(&achievement).copied().unwrap_or(0);
        reached.min(achievement.goal())
    }

    /// When it was earned, in seconds since 1970.
    pub fn earned(&self, achievement: Achievement) -> Option<u64> {
        self.earned.get(&achievement).copied()
    }

    /// The Dailies solved in a row up to `today`, or up to yesterday while today's is open.
    pub fn daily_streak(&self, today: Date) -> u32 {
        let solved = |date: &Date| self.dailies.contains_key(date);
        let last = Some(today).filter(solved).or(today.previous());
        successors(last, |date| date.previous())
            .take_while(solved)
            .count() as u32
    }

    /// Counts a report made at `now`, and gives the achievements that it earned.
    pub(super) fn record(&mut self, report: Report, now: u64) -> Vec<Achievement> {
        self.count(report, now);
        let is_new = |a: &Achievement| self.reached(*a) == a.goal() && self.earned(*a).is_none();
        let new: Vec<_> = Achievement::ALL.into_iter().filter(is_new).collect();
        self.earned.extend(new.iter().map(|earned| (*earned, now)));
        new
    }

    fn count(&mut self, report: Report, now: u64) {
        let ended = |mode, outcome| Match {
            at: now,
            mode,
            outcome,
            score: None,
            millis: None,
            stage: None,
            difficulty: None,
            opponents: Vec::new(),
            game: None,
            rating_change: None,
        };
        match report {
            Report::Answer {
                mode,
                equation,
                took,
            } => {
                let stats = self.stats.entry(mode).or_default();
                bump(&mut stats.answers);
                if let Some(took) = took.filter(|_| mode != LEVEL) {
                    stats.time(took.as_millis().try_into().unwrap_or(u64::MAX));
                }
                let times = equation.ops().filter(|op| *op == Op::Multiply).count();
                self.reach(Achievement::FirstAnswer, true);
                self.advance(Achievement::TenAnswers, 1);
                self.advance(Achievement::HundredPoints, equation.score());
                self.reach(
                    Achievement::QuickAnswer,
                    took.is_some_and(|t| t <= QUICK_ANSWER),
                );
                self.reach(Achievement::ThreeTimes, times as u32);
                self.reach(Achievement::TenPointTurn, equation.score());
                self.reach(Achievement::Fraction, equation.needs_fraction());
            }
            Report::Skip { mode } => bump(&mut self.stats.entry(mode).or_default().skips),
            Report::Reached(achievement, value) => self.reach(achievement, value),
            Report::Game {
                game: Some(game), ..
            } if self.played(game).is_some() => {}
            Report::Game {
                mode,
                outcome,
                score,
                feats,
                opponents,
                multiplayer,
                game,
            } => {
                let won = outcome == Outcome::Won;
                feats
                    .into_iter()
                    .for_each(|feat| self.reach(feat, feat.goal()));
                self.reach(Achievement::MultiplayerWin, won && multiplayer);

                if !opponents.is_empty() {
                    self.count_streak(mode, won);
                }
                self.log(Match {
                    score: Some(score),
                    opponents,
                    game,
                    ..ended(mode, outcome)
                });
            }
            Report::Level {
                difficulty,
                millis,
                penalties,
            } => {
                self.reach(Achievement::CleanLevel, penalties == 0);
                self.stats.entry(LEVEL).or_default().time(millis);
                let record = self.level_records.entry(difficulty).or_insert(millis);
                *record = millis.min(*record);
                self.count_streak(LEVEL, true);
                self.log(Match {
                    millis: Some(millis),
                    difficulty: Some(difficulty),
                    ..ended(LEVEL, Outcome::Completed)
                });
            }
            Report::Challenge {
                difficulty,
                stage,
                score,
            } => {
                self.reach(Achievement::StageTen, stage);
                let record = self.challenge_records.entry(difficulty).or_default();
                *record = (stage, score).max(*record);
                self.count_streak(CHALLENGE, true);
                self.log(Match {
                    score: Some(score),
                    stage: Some(stage),
                    difficulty: Some(difficulty),
                    ..ended(CHALLENGE, Outcome::Completed)
                });
            }
            Report::Abandoned { mode } => {
                self.count_streak(mode, false);
                self.log(ended(mode, Outcome::Left));
            }
            Report::Daily { date, .. } if self.dailies.contains_key(&date) => {}
            Report::Daily { date, score } => {
                self.dailies.insert(date, score);
                self.log(Match {
                    score: Some(score),
                    ..ended(DAILY, Outcome::Completed)
                });
                let latest = self.dailies.keys().next_back().map_or(date, |date| *date);
                let streak = self.daily_streak(latest);
                self.stats.entry(DAILY).or_default().set_streak(streak);
                self.reach(Achievement::FirstDaily, true);
                self.reach(Achievement::WeekStreak, streak);
            }
        }
    }

    /// The history's line for a game.
    pub fn played(&self, game: Hash) -> Option<&Match> {
        self.history.iter().find(|line| line.game == Some(game))
    }

    /// Makes a game's line, and what was counted from it, agree with the witness's seal.
    pub(super) fn note_seal(&mut self, game: Hash, outcome: Outcome, change: i32) {
        let Some(line) = self.history.iter_mut().find(|line| line.game == Some(game)) else {
            return;
        };
        line.rating_change = Some(change);
        let (mode, believed) = (line.mode, std::mem::replace(&mut line.outcome, outcome));
        let stats = self.stats.entry(mode).or_default();
        let recount = |count: &mut u32, counts: fn(Outcome) -> bool| {
            *count = count
                .saturating_add(counts(outcome).into())
                .saturating_sub(counts(believed).into());
        };
        recount(&mut stats.wins, |outcome| outcome == Outcome::Won);
        recount(&mut stats.completions, |outcome| outcome != Outcome::Left);
        if (believed == Outcome::Won) != (outcome == Outcome::Won) {
            let latest_first = self.history.iter().rev();
            let contests =
                latest_first.filter(|line| line.mode == mode && !line.opponents.is_empty());
            let wins = contests.take_while(|line| line.outcome == Outcome::Won);
            stats.set_streak(wins.count() as u32);
        }
    }

    fn count_streak(&mut self, mode: Mode, goes_on: bool) {
        let stats = self.stats.entry(mode).or_default();
        stats.set_streak(if goes_on {
            stats.streak.saturating_add(1)
        } else {
            0
        });
    }

    fn log(&mut self, line: Match) {
        let stats = self.stats.entry(line.mode).or_default();
        bump(&mut stats.games);
        if line.outcome != Outcome::Left {
            bump(&mut stats.completions);
            stats.best_score = stats.best_score.max(line.score);
        }
        if line.outcome == Outcome::Won {
            bump(&mut stats.wins);
        }
        self.history.push(line);
        self.history
            .drain(..self.history.len().saturating_sub(MAX_HISTORY));
    }

    fn reach(&mut self, achievement: Achievement, value: impl Into<u32>) {
        let value = value.into().min(achievement.goal());
        if value > self.reached(achievement) {
            self.reached.insert(achievement, value);
        }
    }

    fn advance(&mut self, achievement: Achievement, by: u32) {
        self.reach(achievement, self.reached(achievement).saturating_add(by));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seal_overrules_what_the_table_showed() {
        let (mode, mut progress) = (crate::games::uno::MODE, Progress::default());
        for number in 0..3 {
            let won = Report::Game {
                mode,
                outcome: Outcome::Won,
                score: 0,
                feats: Vec::new(),
                opponents: vec!["Ada".parse().unwrap()],
                multiplayer: true,
                game: Some(Hash([number; 32])),
            };
            progress.record(won, 0);
        }
        for (outcome, counts) in [
            (Outcome::Left, (2, 2, 1)),
            (Outcome::Left, (2, 2, 1)),
            (Outcome::Lost, (2, 3, 1)),
            (Outcome::Won, (3, 3, 3)),
        ] {
            progress.note_seal(Hash([1; 32]), outcome, 0);
            let stats = progress.stats(mode);
            assert_eq!((stats.wins, stats.completions, stats.streak), counts);
            assert_eq!((stats.games, progress.history[1].outcome), (3, outcome));
        }
    }
}
