//! What the player does, and how each thing is counted.

use std::time::Duration;

use wildsum_engine::catalog::make24::{Date, Difficulty, Equation, Hand, Op};
use wildsum_engine::hash::Hash;
use wildsum_engine::text::Name;

use super::{Achievement, Counts, Device, Match, Mode, Outcome, Placing, Progress};
use crate::client::date_at;
use crate::games::make24::{CHALLENGE, DAILY, LEVEL};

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
    /// A hand of Training, solved or else failed.
    Trained {
        hand: Hand,
        solved: bool,
        rated: bool,
    },
    /// A hand of another mode, for Training to bring back.
    Missed(Hand),
    /// A solved Daily.
    Daily {
        date: Date,
        score: u32,
    },
}

/// Where and when a report is made.
#[derive(Debug, Clone, Copy)]
pub struct Occasion {
    pub device: Device,
    /// Seconds since 1970.
    pub at: u64,
    /// The outbox's name for the result, if it goes to a board.
    pub result: Option<Hash>,
}

impl Progress {
    /// Counts a report, and gives the achievements that it earned.
    pub(in crate::client) fn record(&mut self, report: Report, on: Occasion) -> Vec<Achievement> {
        self.earning(on.at, |progress| {
            if let Some(line) = progress.count(report, on) {
                progress.log(line, on.device);
            }
        })
    }

    /// Gives the history's new line, if the report ends a game.
    fn count(&mut self, report: Report, on: Occasion) -> Option<Match> {
        let nth = self.next_in_second(on.at);
        let ended = |mode, outcome| Match {
            at: on.at,
            nth,
            device: Some(on.device),
            mode,
            outcome,
            score: None,
            millis: None,
            stage: None,
            difficulty: None,
            opponents: Vec::new(),
            game: None,
            rating_change: None,
            board: on.result.map(|result| (result, Placing::Waiting)),
        };
        match report {
            Report::Answer {
                mode,
                equation,
                took,
            } => {
                self.count_answer(on.device, mode, equation, took);
                None
            }
            Report::Skip { mode } => {
                let skip = Counts {
                    skips: 1,
                    ..Counts::default()
                };
                self.stats.entry(mode).or_default().add(on.device, skip);
                None
            }
            Report::Reached(achievement, value) => {
                self.reach(achievement, value);
                None
            }
            Report::Game {
                game: Some(game), ..
            } if self.played(game).is_some() => None,
            Report::Game {
                mode,
                outcome,
                score,
                feats,
                opponents,
                multiplayer,
                game,
            } => {
                let beat_people = outcome == Outcome::Won && multiplayer;
                let win = beat_people.then_some(Achievement::MultiplayerWin);
                for feat in feats.into_iter().chain(win) {
                    match game.filter(|_| multiplayer) {
                        Some(game) => self.claim(feat, on.at, game),
                        None => self.reach(feat, feat.goal()),
                    }
                }
                Some(Match {
                    score: Some(score),
                    opponents,
                    game,
                    ..ended(mode, outcome)
                })
            }
            Report::Level {
                difficulty,
                millis,
                penalties,
            } => {
                self.reach(Achievement::CleanLevel, penalties == 0);
                self.stats.entry(LEVEL).or_default().time(Some(millis));
                let record = self.level_records.entry(difficulty).or_insert(millis);
                *record = millis.min(*record);
                Some(Match {
                    millis: Some(millis),
                    difficulty: Some(difficulty),
                    ..ended(LEVEL, Outcome::Completed)
                })
            }
            Report::Challenge {
                difficulty,
                stage,
                score,
            } => {
                self.reach(Achievement::StageTen, stage);
                let record = self.challenge_records.entry(difficulty).or_default();
                *record = (stage, score).max(*record);
                Some(Match {
                    score: Some(score),
                    stage: Some(stage),
                    difficulty: Some(difficulty),
                    ..ended(CHALLENGE, Outcome::Completed)
                })
            }
            Report::Trained {
                hand,
                solved,
                rated,
            } => {
                (self.training).record(hand, solved, rated, on.at, date_at(on.at));
                None
            }
            Report::Missed(hand) => {
                self.training.miss(hand, on.at, date_at(on.at));
                None
            }
            Report::Abandoned { mode } => Some(ended(mode, Outcome::Left)),
            Report::Daily { date, .. } if self.dailies.contains_key(&date) => None,
            Report::Daily { date, score } => {
                self.dailies.insert(date, score);
                self.reach(Achievement::FirstDaily, true);
                Some(Match {
                    score: Some(score),
                    ..ended(DAILY, Outcome::Completed)
                })
            }
        }
    }

    fn count_answer(&mut self, by: Device, mode: Mode, made: Equation, took: Option<Duration>) {
        let answer = Counts {
            answers: 1,
            points: made.score(),
            ..Counts::default()
        };
        let figures = self.stats.entry(mode).or_default();
        figures.add(by, answer);
        let timed = took.filter(|_| mode != LEVEL);
        figures.time(timed.map(|took| took.as_millis().try_into().unwrap_or(u64::MAX)));
        let times = made.ops().filter(|op| *op == Op::Multiply).count();
        let quick = took.is_some_and(|took| took <= QUICK_ANSWER);
        self.reach(Achievement::FirstAnswer, true);
        self.reach(Achievement::QuickAnswer, quick);
        self.reach(Achievement::ThreeTimes, times as u32);
        self.reach(Achievement::TenPointTurn, made.score());
        self.reach(Achievement::Fraction, made.needs_fraction());
    }

    fn reach(&mut self, achievement: Achievement, value: impl Into<u32>) {
        let value = value.into().min(achievement.goal());
        if value > self.counted(achievement) {
            self.reached.insert(achievement, value);
        }
    }
}
