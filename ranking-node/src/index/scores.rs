//! The solo and Daily boards: one row for each player.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::make24::{Date, Difficulty, Mode};
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::wire::ranking::UnixMillis;

use super::boards::Ranked;
use super::ranks::Merit;
use super::tables::Table;
use super::{Index, Ladder, Result};

pub const SCORES: Table<(ScoreBoard, PlayerKey), Score> = Table::new(b'r');
const SOLVED: Table<(PlayerKey, Date), ()> = Table::new(b'd');

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub enum ScoreBoard {
    Solo(Mode, Difficulty),
    Daily(Date),
}

#[derive(Clone, Copy, BorshSerialize, BorshDeserialize)]
pub struct Score {
    pub score: u32,
    /// A Challenge's points or a Daily's streak.
    pub tiebreak: u32,
    pub time: UnixMillis,
}

impl ScoreBoard {
    pub fn solo() -> impl Iterator<Item = (Mode, Difficulty)> {
        Mode::ALL
            .into_iter()
            .flat_map(|mode| Difficulty::ALL.map(|difficulty| (mode, difficulty)))
    }

    pub(super) fn ranked(self) -> Ranked {
        Ranked::Ladder(Ladder::Score(self))
    }

    /// Of equal runs the first stands.
    pub(super) fn prefers(self, new: Score, old: Option<Score>) -> bool {
        let worth = |row: Score| (self.merit(row), std::cmp::Reverse(row.time), row.tiebreak);
        old.is_none_or(|old| worth(new) > worth(old))
    }

    pub(super) fn merit(self, row: Score) -> Merit {
        let [score, tiebreak] =
            [row.score, row.tiebreak].map(|n| i32::try_from(n).unwrap_or(i32::MAX));
        match self {
            Self::Solo(Mode::Classic, _) => (score, 0),
            Self::Solo(Mode::Level, _) => (-score, 0),
            Self::Solo(Mode::Challenge, _) | Self::Daily(_) => (score, tiebreak),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dailies {
    pub total: u32,
    /// Newest first.
    pub latest: Vec<Solved>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Solved {
    pub date: Date,
    pub score: u32,
    pub streak: u32,
}

impl Index {
    pub(super) fn add_run(
        &mut self,
        player: PlayerKey,
        (mode, difficulty): (Mode, Difficulty),
        run: Score,
    ) -> Result<()> {
        let board = ScoreBoard::Solo(mode, difficulty);
        if board.prefers(run, self.tables.get(SCORES, &(board, player))?) {
            self.set_score(board, player, run)?;
        }
        self.add_run_in_spans(player, (mode, difficulty), run)
    }

    pub fn dailies(&self, player: PlayerKey, count: usize) -> Result<Dailies> {
        let dates = self.tables.scan(SOLVED, &player).map(|row| Ok(row?.0.1));
        let mut dates: Vec<_> = dates.collect::<Result<_>>()?;
        dates.sort_unstable();
        let latest = dates.iter().rev().take(count).map(|&date| {
            let row = self
                .tables
                .require(SCORES, &(ScoreBoard::Daily(date), player))?;
            let (score, streak) = (row.score, row.tiebreak);
            Ok(Solved {
                date,
                score,
                streak,
            })
        });
        Ok(Dailies {
            total: dates.len() as u32,
            latest: latest.collect::<Result<_>>()?,
        })
    }

    /// An answer that arrives out of order also lengthens the streak of the days after it.
    pub(super) fn add_daily(
        &mut self,
        player: PlayerKey,
        date: Date,
        score: u32,
        time: UnixMillis,
    ) -> Result<()> {
        self.tables.put(SOLVED, &(player, date), &());
        let mut streak = self
            .answer(player, date.previous())?
            .map_or(0, |(_, row)| row.tiebreak);
        let mut day = Some((
            date,
            Score {
                score,
                tiebreak: 0,
                time,
            },
        ));
        while let Some((date, row)) = day {
            streak += 1;
            self.set_score(
                ScoreBoard::Daily(date),
                player,
                Score {
                    tiebreak: streak,
                    ..row
                },
            )?;
            day = self.answer(player, date.next())?;
        }
        Ok(())
    }

    fn answer(&self, player: PlayerKey, date: Option<Date>) -> Result<Option<(Date, Score)>> {
        let Some(date) = date else { return Ok(None) };
        let row = self
            .tables
            .get(SCORES, &(ScoreBoard::Daily(date), player))?;
        Ok(row.map(|row| (date, row)))
    }

    fn set_score(&mut self, board: ScoreBoard, player: PlayerKey, new: Score) -> Result<()> {
        let old = self
            .tables
            .get(SCORES, &(board, player))?
            .map(|old| board.merit(old));
        self.rerank(board.ranked(), player, old, Some(board.merit(new)));
        self.tables.put(SCORES, &(board, player), &new);
        Ok(())
    }
}
