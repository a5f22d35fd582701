//! The achievements, and how each is put to the player.

use serde::{Deserialize, Serialize};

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
            Self::FirstUnoWin => ("Empty-handed", "Win a game of Uno", 1),
            Self::Catch => ("Caught you", "Catch a player who forgot to call UNO", 1),
            Self::PassTheStack => ("Hot potato", "Pass on a stack of 8 or more cards", 8),
            Self::MultiplayerWin => ("Good company", "Win a game against another person", 1),
            Self::FirstAnswer => ("Twenty-four", "Make 24 for the first time", 1),
            Self::TenAnswers => ("Warmed up", "Make 24 ten times", 10),
            Self::HundredPoints => ("Century", "Score 100 points in all at 24", 100),
            Self::QuickAnswer => ("At a glance", "Answer within 10 seconds", 1),
            Self::ThreeTimes => ("Times table", "Use three × in one equation", 3),
            Self::TenPointTurn => ("Showpiece", "Score 10 points in one turn", 10),
            Self::Fraction => ("In pieces", "Give an answer that needs a fraction", 1),
            Self::ClassicWithNoSkip => ("Every hand", "Finish a Classic game with no skip", 1),
            Self::CleanLevel => ("Spotless", "Finish a Level run with no penalty", 1),
            Self::StageTen => ("Long haul", "Reach stage 10 in Challenge", 10),
            Self::FirstDaily => ("Day one", "Solve a Daily", 1),
            Self::WeekStreak => ("Full week", "Solve the Daily 7 days in a row", 7),
        }
    }
}
