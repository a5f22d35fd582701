//! The latest games, and the streaks that they show.

use serde::{Deserialize, Serialize};
use wildsum_engine::catalog::make24::Difficulty;
use wildsum_engine::hash::Hash;
use wildsum_engine::text::Name;

use super::{Counts, Device, Mode, Progress, Streak};
use crate::games::make24::{CHALLENGE, LEVEL};

pub const MAX_HISTORY: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Left,
    /// Played to the end with nobody to beat.
    Completed,
}

/// How far a rated game, a ranked run or a Daily has got towards its board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Placing {
    Waiting,
    Refused,
    Placed,
}

/// One line of the history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    /// When it ended, in seconds since 1970.
    pub at: u64,
    /// Orders the lines of one second.
    pub nth: u32,
    /// Version 1 did not say where a game was played.
    pub device: Option<Device>,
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
    /// For a result that is meant for a board: its name in the outbox, and what has become of it.
    pub board: Option<(Hash, Placing)>,
}

impl Match {
    /// All that no news from a node can change, in the history's order.
    fn identity(&self) -> impl Ord {
        let figures = (self.score, self.millis, self.stage, self.difficulty);
        let what = (self.mode, self.game, figures, &self.opponents);
        (self.at, self.nth, self.device, what)
    }

    pub fn is_same_game(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }

    /// Whether the game lengthens its mode's streak or ends it. `None` if it does neither.
    fn keeps_streak(&self) -> Option<bool> {
        match self.mode {
            LEVEL | CHALLENGE => Some(self.outcome != Outcome::Left),
            _ if self.opponents.is_empty() => None,
            _ => Some(self.outcome == Outcome::Won),
        }
    }
}

impl Progress {
    /// The history's line for a game.
    pub fn played(&self, game: Hash) -> Option<&Match> {
        self.history.iter().find(|line| line.game == Some(game))
    }

    /// What has become of a result that went to the outbox, for as long as the history has it.
    pub fn placing(&self, result: Hash) -> Option<Placing> {
        let boards = self.history.iter().filter_map(|line| line.board);
        let same = boards.filter(|(name, _)| *name == result);
        same.map(|(_, placing)| placing).max()
    }

    /// Notes that a rated game waits for its seal. Its result goes by the game's own id.
    pub(in crate::client) fn await_seal(&mut self, game: Hash) {
        if let Some(line) = self.history.iter_mut().find(|line| line.game == Some(game)) {
            line.board.get_or_insert((game, Placing::Waiting));
        }
    }

    pub(in crate::client) fn note_placing(&mut self, result: Hash, news: Placing) {
        let boards = self.history.iter_mut().flat_map(|line| &mut line.board);
        for (_, placing) in boards.filter(|(name, _)| *name == result) {
            *placing = news.max(*placing);
        }
    }

    /// Puts the lines in order, makes one of each that is there twice, and keeps the latest.
    pub(super) fn tidy_history(&mut self) {
        let history = &mut self.history;
        history.sort_by(|one, other| one.identity().cmp(&other.identity()));
        history.dedup_by(|twin, kept| {
            let same = twin.is_same_game(kept);
            if same {
                (kept.rating_change, kept.outcome) =
                    (kept.rating_change, kept.outcome).max((twin.rating_change, twin.outcome));
                kept.board = kept.board.max(twin.board);
            }
            same
        });
        history.drain(..history.len().saturating_sub(MAX_HISTORY));
    }

    /// The `nth` of a new line that ends `at`.
    pub(in crate::client) fn next_in_second(&self, at: u64) -> u32 {
        let same = self.history.iter().filter(|line| line.at == at);
        same.map(|line| line.nth.saturating_add(1))
            .max()
            .unwrap_or(0)
    }

    /// The streak as it stands, through the games of every device.
    pub(super) fn streak(&self, mode: Mode) -> Streak {
        let mut streak = Streak::default();
        for line in self.history.iter().rev().filter(|line| line.mode == mode) {
            match line.keeps_streak() {
                Some(false) => return streak,
                Some(true) if streak.length > 0 => streak.length += 1,
                Some(true) => (streak.length, streak.at, streak.game) = (1, line.at, line.game),
                None => {}
            }
        }
        let noted = self.stats.get(&mode).map_or(0, |mode| mode.last_streak.1);
        streak.length = streak.length.max(noted);
        streak
    }

    pub(super) fn log(&mut self, line: Match, device: Device) {
        let (mode, before) = (line.mode, self.streak(line.mode));
        let figures = self.stats.entry(mode).or_default();
        figures.add(device, Counts::of_game(line.outcome));
        if line.outcome != Outcome::Left {
            figures.best_score = figures.best_score.max(line.score);
        }
        if let Some(kept) = line.keeps_streak() {
            let after = Streak {
                length: before.length.saturating_add(1) * u32::from(kept),
                at: line.at,
                game: line.game,
            };
            figures.last_streak = (figures.total().games, after.length);
            figures.best_streak = figures.best_streak.max(before).max(after);
        }
        self.history.push(line);
        self.tidy_history();
    }
}
