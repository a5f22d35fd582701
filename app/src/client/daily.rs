//! The Daily: the player's answers, the streak, and the text to share.

use std::sync::Arc;
use std::time::Duration;

use wildsum_engine::catalog::make24::{Date, Equation, Refusal, Solved, daily_hand, solve};
use wildsum_p2p::entropy;
use wildsum_p2p::net::ranking::Paging;
use wildsum_p2p::wire::ranking::DailyAnswer;

use super::outbox::daily_result;
use super::{Account, Error, Nodes, Outbox, Placing, Posting, Report, Request, unix_time};
use crate::games::make24::DAILY;
use crate::words::t;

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

/// The player's Dailies.
#[derive(Clone)]
pub struct Daily {
    account: Arc<Account>,
    nodes: Arc<Nodes>,
    outbox: Arc<Outbox>,
}

impl Daily {
    pub(super) fn new(account: Arc<Account>, nodes: Arc<Nodes>, outbox: Arc<Outbox>) -> Self {
        Self {
            account,
            nodes,
            outbox,
        }
    }

    /// `None` until the puzzle of `date` is solved.
    pub fn result(&self, date: Date) -> Option<DailyResult> {
        let progress = &self.account.profile().progress;
        Some(DailyResult {
            date,
            score: *progress.dailies.get(&date)?,
            equation: progress.daily_equations.get(&date).copied(),
            streak: progress.daily_streak(date),
            solved: solve(&daily_hand(date))?,
        })
    }

    /// What has become of the answer of `date`, as far as this device knows.
    pub fn placing(&self, date: Date) -> Option<Placing> {
        let result = daily_result(self.account.key(), date);
        self.account.profile().progress.placing(result)
    }

    /// Whether the answer of `date` is in the outbox, which takes reading the store.
    pub fn is_queued(&self, date: Date) -> bool {
        self.outbox.holds(daily_result(self.account.key(), date))
    }

    /// The player's place on the board of `date`, if any, and the number of players on it.
    pub fn rank(&self, date: Date) -> Request<Option<(u32, u32)>> {
        let paging = Paging {
            limit: 1,
            player: Some(self.account.key()),
            ..Paging::default()
        };
        self.nodes.ask(async move |node| {
            let page = node.daily_board(date, paging).await;
            page.map(|page| page.own.map(|row| (row.rank, page.total)))
        })
    }

    /// Answers the puzzle that was opened on `date`, whatever the date is by now, and hands the
    /// answer in unless it is a guest's. `took` is the time spent on it, if that is known.
    pub fn answer(
        &self,
        date: Date,
        equation: Equation,
        took: Option<Duration>,
    ) -> Result<Posting, DailyError> {
        let profile = self.account.profile();
        if profile.progress.dailies.contains_key(&date) {
            return Err(DailyError::AlreadySolved(date));
        }
        equation.check(&daily_hand(date))?;

        self.account.update(|profile| {
            profile.progress.daily_equations.insert(date, equation);
            profile.progress.tidy();
        });
        let (mode, score) = (DAILY, equation.score());
        self.account.report(Report::Answer {
            mode,
            equation,
            took,
        });
        let solved = Report::Daily { date, score };
        if self.account.is_guest() {
            self.account.report(solved);
            return Ok(Posting::refused(Error::GuestResult));
        }
        let result = daily_result(self.account.key(), date);
        self.account.report_result(solved, Some(result));
        Ok(self.outbox.hand_in_daily(DailyAnswer {
            date,
            name: profile.name.clone(),
            equation,
            nonce: entropy::seed(),
        }))
    }
}
