//! The Daily: the player's answers, the streak, and the text to share.

use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, Local, Offset};
use wildsum_engine::catalog::make24::{Date, Equation, Refusal, Solved, daily_hand, solve};
use wildsum_p2p::entropy;
use wildsum_p2p::net::Reach;
use wildsum_p2p::net::ranking::Paging;
use wildsum_p2p::wire::ranking::DailyAnswer;

use super::outbox::daily_result;
use super::{Account, Error, Nodes, Outbox, Placing, Posting, Report, Request, unix_time};
use crate::games::make24::DAILY;
use crate::words::t;

const SQUARES: u32 = 5;

/// The date on this device's calendar, so many seconds after 1970 began in UTC.
pub fn date_at(unix: u64) -> Date {
    let moment = i64::try_from(unix)
        .ok()
        .and_then(DateTime::from_timestamp_secs);
    let offset = moment.map_or(0, |it| {
        it.with_timezone(&Local).offset().fix().local_minus_utc()
    });
    Date::at(Duration::from_secs(
        unix.saturating_add_signed(offset.into()),
    ))
}

/// By this device's clock and time zone.
pub fn today() -> Date {
    date_at(unix_time())
}

/// How long until the puzzle after that of `date`. Zero once it is out.
pub fn until_next_daily(date: Date) -> Duration {
    // Every zone's midnight is on a quarter of an hour, the days on which its clocks change too.
    const QUARTER: u64 = 15 * 60;
    let now = unix_time();
    let mut quarters = (now / QUARTER..).take(400).map(|quarter| quarter * QUARTER);
    let midnight = quarters.find(|at| date_at(*at) > date);
    Duration::from_secs(midnight.unwrap_or(date.end().as_secs()).saturating_sub(now))
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DailyError {
    #[error(transparent)]
    Wrong(#[from] Refusal),
    #[error("you have already solved the Daily of {0}, and the first right answer stands")]
    AlreadySolved(Date),
    #[error("you gave up the Daily of {0}, and have seen its solutions")]
    GaveUp(Date),
}

/// A Daily that the player has solved or given up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DailyResult {
    pub date: Date,
    /// Forgotten after a week.
    pub equation: Option<Equation>,
    /// 0 if it was given up.
    pub score: u32,
    /// It was solved on its day, and so counts for the streak and the board.
    pub counts: bool,
    /// Days in a row, up to this one.
    pub streak: u32,
    pub solved: Solved,
}

impl DailyResult {
    pub fn best_score(&self) -> u32 {
        self.solved.best().score()
    }

    /// Holds no card and no number of points, since points tell which operators to use.
    pub fn share_text(&self, link: Option<String>) -> String {
        let (score, best) = (self.score.min(self.best_score()), self.best_score());
        let filled = (score * SQUARES / best) as usize;
        let squares = "🟩".repeat(filled) + &"⬜".repeat(SQUARES as usize - filled);
        let (date, streak) = (self.date.to_string(), self.streak);
        let text = t!("daily-share-text", date, squares, best = score == best);
        let streak = self.counts.then(|| t!("daily-share-streak", streak));
        Vec::from_iter([Some(text), streak, link].into_iter().flatten()).join("\n")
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

    /// `None` until the puzzle of `date` is solved or given up.
    pub fn result(&self, date: Date) -> Option<DailyResult> {
        let progress = &self.account.profile().progress;
        let on_its_day = progress.dailies.get(&date);
        Some(DailyResult {
            date,
            score: *on_its_day.or(progress.other_dailies.get(&date))?,
            counts: on_its_day.is_some(),
            equation: progress.daily_equations.get(&date).copied(),
            streak: progress.daily_streak(date),
            solved: solve(&daily_hand(date))?,
        })
    }

    /// Where a friend can play it, if the player's node can be reached from elsewhere.
    pub fn link(&self) -> Option<String> {
        let node = self.nodes.shareable()?;
        (node.reach() == Reach::Anywhere).then(|| node.join("?daily"))
    }

    fn check_open(&self, date: Date) -> Result<(), DailyError> {
        match self.result(date).map(|result| result.score) {
            None => Ok(()),
            Some(0) => Err(DailyError::GaveUp(date)),
            Some(_) => Err(DailyError::AlreadySolved(date)),
        }
    }

    /// Answers a puzzle of the archive, for no streak and no board.
    pub fn answer_late(&self, date: Date, equation: Equation) -> Result<(), DailyError> {
        self.check_open(date)?;
        equation.check(&daily_hand(date))?;
        let score = equation.score();
        (self.account).update(|profile| profile.progress.other_dailies.insert(date, score));
        Ok(())
    }

    pub fn give_up(&self, date: Date) -> Result<(), DailyError> {
        self.check_open(date)?;
        (self.account).update(|profile| profile.progress.other_dailies.insert(date, 0));
        self.account.report(Report::Missed(daily_hand(date)));
        Ok(())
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
        self.check_open(date)?;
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
