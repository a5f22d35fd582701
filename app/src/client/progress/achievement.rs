//! The achievements, and how each is put to the player.

use serde::{Deserialize, Serialize};

use crate::words::t;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Achievement {
    FirstUnoWin,
    Catch,
    PassTheStack,
    MultiplayerWin,
    FirstAnswer,
    TenAnswers,
    HundredPoints,
    QuickAnswer,
    ThreeTimes,
    TenPointTurn,
    Fraction,
    ClassicWithNoSkip,
    CleanLevel,
    StageTen,
    FirstDaily,
    WeekStreak,
}

impl Achievement {
    pub const ALL: [Self; 16] = [
        Self::FirstUnoWin,
        Self::Catch,
        Self::PassTheStack,
        Self::MultiplayerWin,
        Self::FirstAnswer,
        Self::TenAnswers,
        Self::HundredPoints,
        Self::QuickAnswer,
        Self::ThreeTimes,
        Self::TenPointTurn,
        Self::Fraction,
        Self::ClassicWithNoSkip,
        Self::CleanLevel,
        Self::StageTen,
        Self::FirstDaily,
        Self::WeekStreak,
    ];

    pub fn title(self) -> &'static str {
        self.facts().0
    }

    /// What earns it.
    pub fn task(self) -> &'static str {
        self.facts().1
    }

    /// How far the player must get. 1 for what is done in one go.
    pub fn goal(self) -> u32 {
        self.facts().2
    }

    fn facts(self) -> (&'static str, &'static str, u32) {
        match self {
            Self::FirstUnoWin => (t!("award-first-uno-win"), t!("award-first-uno-win-task"), 1),
            Self::Catch => (t!("award-catch"), t!("award-catch-task"), 1),
            Self::PassTheStack => (
                t!("award-pass-the-stack"),
                t!("award-pass-the-stack-task"),
                8,
            ),
            Self::MultiplayerWin => (
                t!("award-multiplayer-win"),
                t!("award-multiplayer-win-task"),
                1,
            ),
            Self::FirstAnswer => (t!("award-first-answer"), t!("award-first-answer-task"), 1),
            Self::TenAnswers => (t!("award-ten-answers"), t!("award-ten-answers-task"), 10),
            Self::HundredPoints => (
                t!("award-hundred-points"),
                t!("award-hundred-points-task"),
                100,
            ),
            Self::QuickAnswer => (t!("award-quick-answer"), t!("award-quick-answer-task"), 1),
            Self::ThreeTimes => (t!("award-three-times"), t!("award-three-times-task"), 3),
            Self::TenPointTurn => (
                t!("award-ten-point-turn"),
                t!("award-ten-point-turn-task"),
                10,
            ),
            Self::Fraction => (t!("award-fraction"), t!("award-fraction-task"), 1),
            Self::ClassicWithNoSkip => (
                t!("award-classic-with-no-skip"),
                t!("award-classic-with-no-skip-task"),
                1,
            ),
            Self::CleanLevel => (t!("award-clean-level"), t!("award-clean-level-task"), 1),
            Self::StageTen => (t!("award-stage-ten"), t!("award-stage-ten-task"), 10),
            Self::FirstDaily => (t!("award-first-daily"), t!("award-first-daily-task"), 1),
            Self::WeekStreak => (t!("award-week-streak"), t!("award-week-streak-task"), 7),
        }
    }
}
