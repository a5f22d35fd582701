//! The Daily: one hand, and then its solutions, the streak and the wait for the next.

use std::time::Duration;

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::{Date, daily_hand};
use wildsum_p2p::clock::{self, Time};

use super::daily_board::BoardNews;
use super::layout::Layout;
use super::pad::{Pad, Play, Rules};
use super::result::{board_button, headline};
use crate::client::{Client, DailyResult, today, until_next_daily};
use crate::games::make24::{DAILY, boards};
use crate::sound::Sound;
use crate::ui::art::Icon;
use crate::ui::screens::rules;
use crate::ui::theme::Tone;
use crate::ui::widgets::{
    Button, Confetti, Page, chip, grid, note, panel, section, split_row, stat,
};
use crate::ui::{Screen, Shell, text};
use crate::words::{self, Explain, t};

pub struct DailyScreen {
    date: Date,
    pad: Option<(Pad, Time)>,
    result: Option<DailyResult>,
    board: Option<BoardNews>,
    confetti: Option<Confetti>,
}

/// A line for the home screen.
pub fn daily_status(client: &Client) -> String {
    let (today, progress) = (today(), &client.profile().progress);
    match (
        progress.dailies.contains_key(&today),
        progress.daily_streak(today),
    ) {
        (true, streak) => t!("daily-status-solved", streak),
        (false, 0) => t!("daily-status-new").to_owned(),
        (false, streak) => t!("daily-status-streak", streak),
    }
}

impl DailyScreen {
    pub fn new(client: &Client, date: Date) -> Self {
        let result = client.daily.result(date);
        Self {
            date,
            pad: None,
            board: result.is_some().then(|| BoardNews::reopened(client, date)),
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
            Ok(_) => (Tone::Good, t!("daily-submit")),
            Err(_) => (Tone::Plain, t!("daily-how")),
        };
        let layout = Layout::new(ui, ui.max_rect(), 0.0);
        if let Some(Play::Right(equation)) = pad.show(ui, shell, &layout, Rules::default(), message)
        {
            match shell
                .client
                .daily
                .answer(date, equation, Some(clock::now() - *shown))
            {
                Ok(placing) => {
                    self.board = Some(BoardNews::Fresh(placing));
                    shell.play([Sound::Victory]);
                    self.confetti = Some(Confetti::burst(ui));
                }
                Err(error) => {
                    shell.toast(Tone::Warning, error.explain());
                    self.board = Some(BoardNews::reopened(&shell.client, date));
                }
            }
            self.result = shell.client.daily.result(date);
        }
    }

    fn conclude(&mut self, ui: &mut Ui, shell: &mut Shell, result: &DailyResult) {
        let wait = until_next_daily(self.date);
        panel(ui, |ui| {
            let answer = result
                .equation
                .map_or(t!("daily-solved").to_owned(), |made| format!("{made} = 24"));
            headline(ui, &answer, &t!("points", count = result.score));
            let figures = [
                (t!("daily-best"), result.best_score().to_string()),
                (t!("daily-streak"), result.streak.to_string()),
            ];
            let count = figures.len();
            grid(ui, 90.0, count, |ui, index| {
                stat(ui, figures[index].0, &figures[index].1)
            });
            let next = if wait.is_zero() {
                t!("daily-now").to_owned()
            } else {
                words::clock(wait)
            };
            stat(ui, t!("daily-next"), &next);
            if result.score == result.best_score() {
                note(ui, Tone::Good, t!("daily-unbeatable"));
            }
            if let Some(board) = &mut self.board {
                board.show(ui, &shell.client);
            }
        });
        if !wait.is_zero() {
            ui.request_repaint_after(Duration::from_secs(1));
        } else if Button::new(t!("daily-play-today")).large().wide().show(ui) {
            let next = Self::new(&shell.client, today());
            shell.replace(next);
        }
        if Button::new(t!("result-share"))
            .icon(Icon::Copy)
            .primary()
            .large()
            .wide()
            .show(ui)
        {
            shell.share(ui, t!("result-copied"), result.share_text());
        }
        if shell.client.nodes.any() && board_button(ui) {
            let board = boards::of_daily(&shell.client);
            shell.open(board);
        }
        let solutions = &result.solved.solutions;
        let hand = daily_hand(self.date).to_string();
        let heading = t!("daily-solutions", count = solutions.len(), hand);
        section(ui, &heading, |ui| {
            ui.label(text::caption(t!("daily-solutions-about")));
            ui.spacing_mut().item_spacing.y = 0.0;
            for solution in solutions {
                let tone = if solution.score() == result.best_score() {
                    Tone::Good
                } else {
                    Tone::Plain
                };
                let points = t!("points", count = solution.score());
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
    fn address(&self) -> Option<crate::ui::Address> {
        Some(crate::ui::Address::Daily)
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let title = t!("daily-title", date = self.date.to_string());
        let page = Page::new(&title).actions(|ui, shell| rules::button(ui, shell, DAILY));
        match self.result.clone() {
            Some(result) => page
                .width(520.0)
                .show(ui, shell, |ui, shell| self.conclude(ui, shell, &result)),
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
