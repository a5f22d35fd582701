//! Before a solo run: its difficulty, and the ticket that ranks it.

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::{HandSize, Mode};

use super::lesson::LessonScreen;
use super::run::RunScreen;
use super::{enter_pressed, record_words, title};
use crate::client::{Client, Entry, Request, SoloChoices, SoloRun};
use crate::ui::art::Icon;
use crate::ui::screens::rules;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, Page, choice, choose_difficulty, panel, stat, toggle, waiting};
use crate::ui::{Screen, Shell, text};
use crate::words::{Explain, t};

pub struct SetupScreen {
    mode: Mode,
    choices: SoloChoices,
    entry: Option<Request<Entry>>,
    start_at_once: bool,
}

impl SetupScreen {
    pub fn new(client: &Client, mode: Mode) -> Self {
        let last = client.profile().habits.solo.get(&mode).copied();
        Self {
            mode,
            choices: last.unwrap_or_default(),
            entry: None,
            start_at_once: false,
        }
    }

    /// Starts another run like the last.
    pub fn again(client: &Client, mode: Mode) -> Self {
        Self {
            start_at_once: true,
            ..Self::new(client, mode)
        }
    }

    fn can_rank(&self, client: &Client) -> bool {
        client.solo.has_boards() && SoloRun::can_be_ranked(self.choices.options)
    }

    fn start(&mut self, shell: &mut Shell) {
        (shell.client).update(|profile| profile.habits.solo.insert(self.mode, self.choices));
        if self.can_rank(&shell.client) && !self.choices.unranked {
            self.entry = Some(
                shell
                    .client
                    .solo
                    .enter(self.mode, self.choices.options.difficulty),
            );
        } else {
            self.start_unranked(shell);
        }
    }

    fn start_unranked(&self, shell: &mut Shell) {
        let run = SoloRun::unranked(&shell.client.solo, self.mode, self.choices.options);
        shell.replace(RunScreen::new(run));
    }

    fn await_ticket(&self, ui: &mut Ui, shell: &mut Shell, entry: &Request<Entry>) {
        match entry.get() {
            Some(Ok(entry)) => {
                let run = SoloRun::ranked(&shell.client.solo, entry.clone());
                shell.replace(RunScreen::new(run));
            }
            Some(Err(error)) => {
                shell.toast(
                    Tone::Warning,
                    t!("solo-not-ranked", cause = error.explain()),
                );
                self.start_unranked(shell);
            }
            None => {
                waiting(ui, t!("solo-asking"));
                if Button::new(t!("solo-unranked")).wide().show(ui) {
                    self.start_unranked(shell);
                }
            }
        }
    }

    fn form(&mut self, ui: &mut Ui, shell: &mut Shell) {
        panel(ui, |ui| {
            ui.label(match self.mode {
                Mode::Classic => t!("solo-classic"),
                Mode::Level => t!("solo-level"),
                Mode::Challenge => t!("solo-challenge"),
            });
            let options = &mut self.choices.options;
            choose_difficulty(ui, &mut options.difficulty);
            if self.mode == Mode::Classic {
                let sizes = [
                    (HandSize::Four, t!("solo-four-cards")),
                    (HandSize::Five, t!("solo-five-cards")),
                ];
                choice(ui, t!("solo-hand"), &mut options.hand, &sizes);
            }
            let mut ranked = self.can_rank(&shell.client);
            if ranked {
                ranked = !self.choices.unranked;
                toggle(ui, &mut ranked, t!("solo-ranked"), t!("solo-ranked-hint"));
                self.choices.unranked = !ranked;
            }
            if !ranked {
                ui.label(text::caption(t!("solo-hints")));
            }
        });
        if Button::new(t!("solo-start"))
            .icon(Icon::Play)
            .primary()
            .large()
            .wide()
            .show(ui)
            || enter_pressed(ui)
        {
            self.start(shell);
        }
        if let Some(record) = shell.client.solo.record(self.mode, self.choices.options) {
            stat(ui, t!("solo-record"), &record_words(self.mode, record));
        }
        if Button::new(t!("solo-example")).quiet().wide().show(ui) {
            shell.open(LessonScreen::default());
        }
    }
}

impl Screen for SetupScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if std::mem::take(&mut self.start_at_once) {
            return self.start(shell);
        }
        let mode = self.mode;
        let page = Page::new(title(mode)).width(520.0);
        let page = page.actions(|ui, shell| rules::button(ui, shell, mode.into()));
        page.show(ui, shell, |ui, shell| match self.entry.clone() {
            Some(entry) => self.await_ticket(ui, shell, &entry),
            None => self.form(ui, shell),
        });
    }
}
