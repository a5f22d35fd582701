//! The Daily: one hand, and then its solutions, the streak and the wait for the next.

use std::time::Duration;

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::{Date, daily_hand};
use wildsum_p2p::clock::{self, Time};
use wildsum_p2p::wire::ranking::Placed;

use super::layout::Layout;
use super::pad::{Pad, Play, Rules};
use super::result::{board_button, headline, standing};
use crate::client::{Client, DailyResult, Error, Request, today, until_next_daily};
use crate::sound::Sound;
use crate::ui::art::Icon;
use crate::ui::screens::leaderboard::{self, LeaderboardScreen};
use crate::ui::screens::rules::{self, Topic};
use crate::ui::theme::Tone;
use crate::ui::widgets::{
    Button, Confetti, Page, chip, grid, note, panel, section, split_row, stat,
};
use crate::ui::{Screen, Shell, text, words};

pub struct DailyScreen {
    date: Date,
    pad: Option<(Pad, Time)>,
    result: Option<DailyResult>,
    board: Option<Board>,
    confetti: Option<Confetti>,
}

/// The node's word on the player's answer.
enum Board {
    HandingIn(Request<Placed>),
    /// The rank, if the player has one, and the number of players.
    Asking(Request<Option<(u32, u32)>>),
}

/// A line for the home screen.
pub fn daily_status(client: &Client) -> String {
    let (today, progress) = (today(), &client.profile().progress);
    match (
        progress.dailies.contains_key(&today),
        progress.daily_streak(today),
    ) {
        (true, streak) => format!("Solved · {streak}-day streak"),
        (false, 0) => "Today's puzzle, the same for everyone".to_owned(),
        (false, streak) => format!("Keep up your {streak}-day streak"),
    }
}

impl DailyScreen {
    pub fn new(client: &Client, date: Date) -> Self {
        let result = client.daily_result(date);
        let ask = || Board::Asking(client.daily_rank(date));
        Self {
            date,
            pad: None,
            board: (result.is_some() && client.has_node()).then(ask),
            result,
            confetti: None,
        }
    }

    fn play(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let date = self.date;
        let (pad, shown) = self
            .pad
            .get_or_insert_with(|| (Pad::new(ui, daily_hand(date)), clock::now()));
        let message = match pad.board().answer() {
            Ok(_) => (
                Tone::Good,
                "That makes 24. Submit it, or undo and look for more points.",
            ),
            Err(_) => (
                Tone::Plain,
                "Make 24 with every card. Tries are free, and your first right answer stands.",
            ),
        };
        let layout = Layout::new(ui, ui.max_rect(), 0.0);
        if let Some(Play::Right(equation)) = pad.show(ui, shell, &layout, Rules::default(), message)
        {
            match shell
                .client
                .answer_daily(date, equation, Some(clock::now() - *shown))
            {
                Ok(placing) => {
                    self.board = shell.client.has_node().then_some(Board::HandingIn(placing));
                    shell.play([Sound::Victory]);
                    self.confetti = Some(Confetti::burst(ui));
                }
                Err(error) => shell.toast(Tone::Warning, error),
            }
            self.result = shell.client.daily_result(date);
        }
    }

    fn board_news(&self) -> Option<(Tone, String)> {
        let ranked = |(rank, total)| (Tone::Good, standing(rank, total));
        match self.board.as_ref()? {
            Board::Asking(rank) => rank.get()?.clone().ok()?.map(ranked),
            Board::HandingIn(placing) => Some(match placing.get()? {
                Ok(placed) => ranked((placed.row.rank, placed.total)),
                Err(Error::Queued(_)) => (
                    Tone::Plain,
                    "Your answer is saved, and goes to the board when the node can be reached."
                        .to_owned(),
                ),
                Err(error) => (
                    Tone::Warning,
                    words::sentence(format!("your answer is not on the board: {error}")),
                ),
            }),
        }
    }

    fn conclude(&self, ui: &mut Ui, shell: &mut Shell, result: &DailyResult) {
        let wait = until_next_daily(self.date);
        panel(ui, |ui| {
            let answer = result
                .equation
                .map_or("Solved".to_owned(), |made| format!("{made} = 24"));
            headline(ui, &answer, &words::count(result.score as usize, "point"));
            let figures = [
                ("Best possible", result.best_score().to_string()),
                ("Day streak", result.streak.to_string()),
            ];
            let count = figures.len();
            grid(ui, 90.0, count, |ui, index| {
                stat(ui, figures[index].0, &figures[index].1)
            });
            let next = if wait.is_zero() {
                "Now".to_owned()
            } else {
                words::clock(wait)
            };
            stat(ui, "Next puzzle", &next);
            if result.score == result.best_score() {
                note(ui, Tone::Good, "Nobody can score more.");
            }
            if let Some((tone, words)) = self.board_news() {
                note(ui, tone, &words);
            }
        });
        if !wait.is_zero() {
            ui.request_repaint_after(Duration::from_secs(1));
        } else if Button::new("Play today's puzzle").large().wide().show(ui) {
            let next = Self::new(&shell.client, today());
            shell.replace(next);
        }
        if Button::new("Share")
            .icon(Icon::Copy)
            .primary()
            .large()
            .wide()
            .show(ui)
        {
            shell.copy(ui, "Result", result.share_text());
        }
        if shell.client.has_node() && board_button(ui) {
            let board = LeaderboardScreen::of(&shell.client, leaderboard::Board::Daily);
            shell.open(board);
        }
        let solutions = &result.solved.solutions;
        let heading = format!(
            "{} for {}",
            words::count(solutions.len(), "solution"),
            daily_hand(self.date)
        );
        section(ui, &heading, |ui| {
            ui.label(text::caption(
                "Each is written in the way that scores the most.",
            ));
            ui.spacing_mut().item_spacing.y = 0.0;
            for solution in solutions {
                let tone = if solution.score() == result.best_score() {
                    Tone::Good
                } else {
                    Tone::Plain
                };
                let points = words::count(solution.score() as usize, "point");
                split_row(
                    ui,
                    |ui| chip(ui, tone, &points),
                    |ui| ui.label(text::strong(solution.to_string())),
                );
            }
        });
    }
}

impl Screen for DailyScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let title = format!("Daily 24 · {}", self.date);
        let page = Page::new(&title).actions(|ui, shell| rules::button(ui, shell, Topic::Daily));
        match &self.result {
            Some(result) => page
                .width(520.0)
                .show(ui, shell, |ui, shell| self.conclude(ui, shell, result)),
            None => page
                .width(Layout::width(ui))
                .fixed()
                .show(ui, shell, |ui, shell| self.play(ui, shell)),
        }
        if let Some(confetti) = self.confetti {
            confetti.show(ui);
        }
    }
}
