//! The boards of the Daily and of the solo runs.

use std::time::Duration;

use eframe::egui::Ui;
use wildsum_engine::catalog::Listed;
use wildsum_engine::catalog::make24::{Classic, Date, Difficulty, Mode};
use wildsum_p2p::net::ranking::{Contest, RankingClient};
use wildsum_p2p::wire::ranking::{Period, ScoreRow};

use super::Make24Module;
use crate::client::{Client, today};
use crate::games::Module;
use crate::ui::screens::leaderboard::{Boards, LeaderboardScreen, Row, Rows, Start, ask, stepper};
use crate::ui::widgets::tabs;
use crate::words::{self, t};

/// `None` is the Daily.
const TABS: [Option<Mode>; 4] = [
    None,
    Some(Mode::Classic),
    Some(Mode::Level),
    Some(Mode::Challenge),
];

/// The leaderboards, open at today's Daily.
pub fn of_daily(client: &Client) -> LeaderboardScreen {
    open(client, None, Difficulty::default())
}

/// The leaderboards, open at one kind of run.
pub fn of_runs(client: &Client, mode: Mode, difficulty: Difficulty) -> LeaderboardScreen {
    open(client, Some(mode), difficulty)
}

fn open(client: &Client, mode: Option<Mode>, difficulty: Difficulty) -> LeaderboardScreen {
    let tab = TABS.iter().position(|tab| *tab == mode).unwrap_or(0);
    let boards = Box::new(SoloBoards::at(difficulty));
    LeaderboardScreen::at(client, Classic::KIND, boards, tab)
}

pub(super) struct SoloBoards {
    difficulty: Difficulty,
    date: Date,
}

impl SoloBoards {
    pub fn at(difficulty: Difficulty) -> Self {
        let date = today();
        Self { difficulty, date }
    }
}

impl Boards for SoloBoards {
    fn tabs(&self) -> Vec<&'static str> {
        let modes = TABS.map(|tab| tab.map_or(super::DAILY, Into::into));
        modes.map(|mode| Make24Module.label(mode).tab).into()
    }

    fn name(&self, tab: usize) -> String {
        ["daily", "classic", "level", "challenge"][tab].to_owned()
    }

    fn edit(&mut self, ui: &mut Ui, tab: usize, _: Period) -> bool {
        if TABS[tab].is_some() {
            let levels = Difficulty::ALL.map(|level| (level, words::difficulty(level)));
            return tabs(ui, &mut self.difficulty, &levels);
        }
        let (date, today) = (self.date, today());
        let words = if date == today {
            t!("make24-board-today").to_owned()
        } else {
            words::day(date)
        };
        let later = date.next().filter(|date| *date <= today);
        let arrows = [
            (date.previous(), t!("make24-board-day-before")),
            (later, t!("make24-board-day-after")),
        ];
        stepper(ui, &words, &mut self.date, arrows);
        self.date != date
    }

    fn contest(&self, tab: usize) -> Option<Contest> {
        TABS[tab].map(|mode| Contest::Solo(mode, self.difficulty))
    }

    fn figure(&self, tab: usize, score: u32) -> String {
        figure(TABS[tab], score)
    }

    fn when_empty(&self, tab: usize) -> &'static str {
        match TABS[tab] {
            Some(_) => t!("make24-board-no-runs"),
            None => t!("make24-board-no-dailies"),
        }
    }

    fn ask(&self, client: &Client, tab: usize, period: Period, start: Start) -> Rows {
        let (mode, difficulty, date) = (TABS[tab], self.difficulty, self.date);
        let fetch = move |node: RankingClient, paging| async move {
            match mode {
                Some(mode) => node.solo_board_of(period, mode, difficulty, paging).await,
                None => node.daily_board(date, paging).await,
            }
        };
        ask(client, start, fetch, move |row| score_row(mode, row))
    }
}

fn figure(mode: Option<Mode>, score: u32) -> String {
    match mode {
        Some(Mode::Level) => words::stopwatch(score.into()),
        Some(Mode::Challenge) => t!("figure-stage", stage = score),
        _ => t!("figure-points", count = score),
    }
}

fn score_row(mode: Option<Mode>, row: ScoreRow) -> Row {
    let ScoreRow {
        score,
        streak,
        points,
        time,
        ..
    } = row;
    Row::new(row.rank, row.who, move || {
        let detail = match (streak, points) {
            (Some(count), _) => t!("make24-board-streak", count),
            (_, Some(count)) => t!("points", count),
            _ => words::day(Date::at(Duration::from_millis(time))),
        };
        (figure(mode, score), detail)
    })
}
