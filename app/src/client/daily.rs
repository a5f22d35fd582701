//! The Daily: the player's answers, the streak, and the text to share.

use std::collections::BTreeMap;
use std::time::Duration;

use wildsum_engine::catalog::make24::{Date, Equation, Refusal, Solved, daily_hand, solve};
use wildsum_p2p::entropy;
use wildsum_p2p::net::ranking::Paging;
use wildsum_p2p::wire::ranking::{DailyAnswer, Placed};

use super::{Client, Report, Request, unix_time};
use crate::games::make24::DAILY;
use crate::words::t;

/// The equations of the latest days. The statistics keep every day's score.
const EQUATIONS: &str = "24.daily.equations";
const EQUATIONS_KEPT: usize = 7;
const SQUARES: u32 = 5;

fn now() -> Duration {
    Duration::from_secs(unix_time())
}

/// The UTC date by this device's clock.
pub fn today() -> Date {
    Date::at(now())
}

/// How long until the puzzle after that of `date`. Zero once it is out.
pub fn until_next_daily(date: Date) -> Duration {
    date.end().saturating_sub(now())
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DailyError {
    #[error(transparent)]
    Wrong(#[from] Refusal),
    #[error("you have already solved the Daily of {0}, and the first right answer stands")]
    AlreadySolved(Date),
}

/// A Daily that the player has solved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DailyResult {
    pub date: Date,
    /// Forgotten after a week.
    pub equation: Option<Equation>,
    pub score: u32,
    /// Days in a row, up to this one.
    pub streak: u32,
    pub solved: Solved,
}

impl DailyResult {
    pub fn best_score(&self) -> u32 {
        self.solved.best().score()
    }

    /// Holds no card and no number of points, since points tell which operators to use.
    pub fn share_text(&self) -> String {
        let (score, best) = (self.score.min(self.best_score()), self.best_score());
        let filled = (score * SQUARES / best) as usize;
        let squares = "🟩".repeat(filled) + &"⬜".repeat(SQUARES as usize - filled);
        let (date, streak) = (self.date.to_string(), self.streak);
        t!(
            "daily-share-text",
            date,
            squares,
            best = score == best,
            streak
        )
    }
}

impl Client {
    /// `None` until the puzzle of `date` is solved.
    pub fn daily_result(&self, date: Date) -> Option<DailyResult> {
        let progress = &self.profile().progress;
        Some(DailyResult {
            date,
            score: *progress.dailies.get(&date)?,
            equation: self.daily_equations().remove(&date),
            streak: progress.daily_streak(date),
            solved: solve(&daily_hand(date))?,
        })
    }

    /// The player's place on the board of `date`, if any, and the number of players on it.
    pub fn daily_rank(&self, date: Date) -> Request<Option<(u32, u32)>> {
        let paging = Paging {
            limit: 1,
            player: Some(self.key()),
            ..Paging::default()
        };
        self.with_node(async move |node| {
            let page = node.daily_board(date, paging).await;
            page.map(|page| page.own.map(|row| (row.rank, page.total)))
        })
    }

    /// Answers the puzzle that was opened on `date`, whatever the date is by now, and hands the
    /// answer in. `took` is the time spent on it, if that is known.
    pub fn answer_daily(
        &self,
        date: Date,
        equation: Equation,
        took: Option<Duration>,
    ) -> Result<Request<Placed>, DailyError> {
        let profile = self.profile();
        if profile.progress.dailies.contains_key(&date) {
            return Err(DailyError::AlreadySolved(date));
        }
        equation.check(&daily_hand(date))?;

        let mut equations = self.daily_equations();
        equations.insert(date, equation);
        while equations.len() > EQUATIONS_KEPT {
            equations.pop_first();
        }
        self.remember(EQUATIONS, &equations);
        let (mode, score) = (DAILY, equation.score());
        self.report(Report::Answer {
            mode,
            equation,
            took,
        });
        self.report(Report::Daily { date, score });
        Ok(self.hand_in_daily(DailyAnswer {
            date,
            name: profile.name.clone(),
            equation,
            nonce: entropy::seed(),
        }))
    }

    fn daily_equations(&self) -> BTreeMap<Date, Equation> {
        self.recall(EQUATIONS).unwrap_or_default()
    }
}
