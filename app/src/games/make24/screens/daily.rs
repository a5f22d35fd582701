//! The Daily: one hand, and then its solutions, the streak and the wait for the next.

use std::time::Duration;

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::{Date, daily_hand};
use wildsum_p2p::clock::{self, Time};

use super::daily_board::BoardNews;
use super::layout::Layout;
use super::pad::{Pad, Play, Rules};
use super::result::{board_button, headline};
use super::solutions::plainest_words;
use crate::client::{Client, DailyResult, today, until_next_daily};
use crate::games::make24::{DAILY, boards};
use crate::sound::Sound;
use crate::ui::art::Icon;
use crate::ui::screens::profile::ArchiveScreen;
use crate::ui::screens::rules;
use crate::ui::theme::Tone;
use crate::ui::widgets::{
    Button, Confetti, Page, chip, confirm, grid, note, panel, section, split_row, stat,
};
use crate::ui::{Screen, Shell, text};
use crate::words::{self, Explain, t};

pub struct DailyScreen {
    date: Date,
    /// It was opened after its day, and counts for no streak or board.
    late: bool,
    giving_up: bool,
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
        _ if progress.other_dailies.contains_key(&today) => t!("daily-status-given-up").to_owned(),
        (false, 0) => t!("daily-status-new").to_owned(),
        (false, streak) => t!("daily-status-streak", streak),
    }
}

impl DailyScreen {
    pub fn new(client: &Client, date: Date) -> Self {
        let result = client.daily.result(date);
        let counts = result.as_ref().is_some_and(|result| result.counts);
        Self {
            date,
            late: false,
            giving_up: false,
            pad: None,
            board: counts.then(|| BoardNews::reopened(client, date)),
            result,
            confetti: None,
        }
    }

    pub fn late(self, late: bool) -> Self {
        Self { late, ..self }
    }

    fn play(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let date = self.date;
        let (pad, shown) = self
            .pad
            .get_or_insert_with(|| (Pad::new(ui, daily_hand(date)), clock::now()));
        let message = match pad.board().answer() {
            Ok(_) => (Tone::Good, t!("daily-submit")),
            Err(_) if self.late => (Tone::Plain, t!("daily-how-late")),
            Err(_) => (Tone::Plain, t!("daily-how")),
        };
        let layout = Layout::new(ui, ui.max_rect(), 0.0);
        let rules = Rules {
            gives_up: true,
            ..Rules::default()
        };
        let (daily, took) = (shell.client.daily.clone(), clock::now() - *shown);
        let equation = match pad.show(ui, shell, &layout, rules, message) {
            Some(Play::Right(equation)) => equation,
            play => return self.ask_to_give_up(ui, shell, play == Some(Play::Skip)),
        };
        let answered = match self.late {
            true => daily.answer_late(date, equation).map(|()| None),
            false => daily.answer(date, equation, Some(took)).map(Some),
        };
        *self = Self::new(&shell.client, date).late(self.late);
        match answered {
            Ok(placing) => {
                self.board = placing.map(BoardNews::Fresh);
                self.result
                    .iter_mut()
                    .for_each(|it| it.equation = Some(equation));
                shell.play([Sound::Victory]);
                self.confetti = Some(Confetti::burst(ui));
            }
            Err(error) => shell.toast(Tone::Warning, error.explain()),
        }
    }

    fn ask_to_give_up(&mut self, ui: &Ui, shell: &mut Shell, asked: bool) {
        self.giving_up |= asked;
        if !self.giving_up {
            return;
        }
        let price = t!("daily-give-up-price", late = self.late);
        let answer = confirm(
            ui,
            t!("daily-give-up-question"),
            &price,
            t!("daily-show-solutions"),
        );
        self.giving_up = answer.is_none();
        if answer == Some(true) {
            // It is refused only if another window has settled it, which the result then shows.
            shell.client.daily.give_up(self.date).ok();
            *self = Self::new(&shell.client, self.date).late(self.late);
        }
    }

    fn summary(&mut self, ui: &mut Ui, client: &Client, result: &DailyResult, wait: Duration) {
        let answer = (result.equation).map_or(t!("daily-solved").into(), |it| format!("{it} = 24"));
        match result.score {
            0 => headline(
                ui,
                t!("daily-given-up"),
                &result.solved.plainest.to_string(),
            ),
            count => headline(ui, &answer, &t!("points", count)),
        }
        let figures = [
            (t!("daily-best"), result.best_score().to_string()),
            (t!("daily-streak"), result.streak.to_string()),
        ];
        grid(ui, 90.0, 1 + usize::from(result.counts), |ui, index| {
            stat(ui, figures[index].0, &figures[index].1)
        });
        match wait.is_zero() {
            _ if self.late => {}
            true => stat(ui, t!("daily-next"), t!("daily-now")),
            false => stat(ui, t!("daily-next"), &words::clock(wait)),
        }
        if result.score == result.best_score() {
            note(ui, Tone::Good, t!("daily-unbeatable"));
        }
        note(
            ui,
            Tone::Accent,
            &plainest_words(Some(result.solved.plainest)),
        );
        if let Some(board) = &mut self.board {
            board.show(ui, client);
        }
    }

    fn conclude(&mut self, ui: &mut Ui, shell: &mut Shell, result: &DailyResult) {
        let wait = until_next_daily(self.date);
        panel(ui, |ui| self.summary(ui, &shell.client, result, wait));
        if !wait.is_zero() {
            ui.request_repaint_after(Duration::from_secs(1));
        } else if !self.late && Button::new(t!("daily-play-today")).large().wide().show(ui) {
            let next = Self::new(&shell.client, today());
            shell.replace(next);
        }
        let share = Button::new(t!("result-share")).icon(Icon::Copy).primary();
        if result.score > 0 && share.large().wide().show(ui) {
            let link = shell.client.daily.link().map(|link| shell.link(&link));
            shell.share(ui, t!("result-copied"), result.share_text(link));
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
        (!self.late).then_some(crate::ui::Address::Daily)
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let title = t!("daily-title", date = self.date.to_string());
        let offers_archive = !self.late;
        let page = Page::new(&title).actions(|ui, shell| {
            rules::button(ui, shell, DAILY);
            let archive = Button::icon_only(Icon::Calendar, t!("daily-archive"));
            if offers_archive && archive.quiet().show(ui) {
                shell.open(ArchiveScreen::default());
            }
        });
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
