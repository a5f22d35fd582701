//! The solo and Daily boards: one row for each player.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::make24::{Date, Difficulty, Mode};
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::wire::ranking::UnixMillis;

use super::ranks::Merit;
use super::tables::Table;
use super::{Index, Ladder, Result};

pub const SCORES: Table<(ScoreBoard, PlayerKey), Score> = Table::new(b'r');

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

impl Index {
    pub(super) fn add_run(
        &mut self,
        player: PlayerKey,
        board: ScoreBoard,
        score: u32,
        points: u32,
        time: UnixMillis,
    ) -> Result<()> {
        let new = Score {
            score,
            tiebreak: points,
            time,
        };
        // Of equal runs the first stands.
        let worth = |row: Score| (board.merit(row), std::cmp::Reverse(row.time), row.tiebreak);
        match self.tables.get(SCORES, &(board, player))? {
            Some(old) if worth(old) >= worth(new) => Ok(()),
            _ => self.set_score(board, player, new),
        }
    }

    /// An answer that arrives out of order also lengthens the streak of the days after it.
    pub(super) fn add_daily(
        &mut self,
        player: PlayerKey,
        date: Date,
        score: u32,
        time: UnixMillis,
    ) -> Result<()> {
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
        self.rerank(Ladder::Score(board), player, old, Some(board.merit(new)));
        self.tables.put(SCORES, &(board, player), &new);
        Ok(())
    }
}
