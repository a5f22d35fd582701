//! After a solo run: the result, the record, the board, and each hand's solution.

use eframe::egui::{RichText, Ui};
use wildsum_engine::catalog::make24::{Ending, Mode, Run};
use wildsum_p2p::wire::ranking::Placed;

use super::setup::SetupScreen;
use super::solutions::HandRow;
use super::turns::Reviewed;
use super::{enter_pressed, outcome_words, record_words, title};
use crate::client::{Client, Error, SoloRun};
use crate::games::make24::boards;
use crate::sound::Sound;
use crate::ui::art::Icon;
use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::{Button, Confetti, Page, grid, note, panel, section, stat, waiting};
use crate::ui::{Screen, Shell, text};
use crate::words::{self, Explain, t};

/// Enter starts another run only after this, so that the last answer's cannot.
const PAUSE_SECONDS: f64 = 0.7;

pub struct ResultScreen {
    solo: SoloRun,
    run: Run,
    /// In Classic, where points decide. The other modes have `timed`.
    reviewed: Vec<Reviewed>,
    timed: Vec<HandRow>,
    opened: f64,
    confetti: Option<Confetti>,
}

/// A result in large type under a few words, in the middle of a panel.
pub fn headline(ui: &mut Ui, words: &str, result: &str) {
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(text::muted(words));
        ui.label(
            RichText::new(result)
                .font(text::bold(38.0))
                .color(palette(ui).accent_text),
        );
    });
}

pub fn board_button(ui: &mut Ui) -> bool {
    Button::new(t!("run-leaderboard"))
        .icon(Icon::Trophy)
        .wide()
        .show(ui)
}

pub fn standing(rank: u32, total: u32) -> String {
    t!("run-standing", rank, total)
}

impl ResultScreen {
    pub fn new(ui: &Ui, shell: &Shell, solo: SoloRun, reviewed: Vec<Reviewed>) -> Self {
        let run = solo.read(|run, _| run.clone());
        shell.play([match run.ending() {
            _ if solo.set_a_record() => Sound::Victory,
            Some(Ending::TimeUp) => Sound::Defeat,
            _ => Sound::Right,
        }]);
        let timed = run.turns().iter().zip(run.times());
        Self {
            timed: Vec::from_iter(timed.map(|(turn, millis)| HandRow::of(*turn, millis))),
            run,
            confetti: solo.set_a_record().then(|| Confetti::burst(ui)),
            opened: ui.time(),
            solo,
            reviewed,
        }
    }

    fn summary(&self, ui: &mut Ui) {
        let (run, mode) = (&self.run, self.run.mode());
        let (Some(ending), Some(outcome)) = (run.ending(), run.outcome()) else {
            return;
        };
        let words = match (ending, mode) {
            (Ending::Completed, Mode::Classic) => t!("run-played-out"),
            (Ending::Completed, _) => t!("run-all-solved"),
            (Ending::TimeUp, _) => t!("run-time-up"),
            (Ending::FinishedEarly, _) => t!("run-finished-early"),
            (Ending::Cleared, _) => t!("run-cleared"),
        };
        headline(ui, words, &outcome_words(mode, outcome));
        let record = self
            .solo
            .record_before()
            .map(|record| record_words(mode, record));
        let figures = [
            (
                t!("run-difficulty"),
                words::difficulty(run.options().difficulty).to_owned(),
            ),
            match mode {
                Mode::Classic => (
                    t!("run-solved"),
                    format!("{}/{}", run.solved(), run.turns().len()),
                ),
                Mode::Level => (t!("run-penalties"), run.penalties().to_string()),
                Mode::Challenge => (t!("run-points"), run.points().to_string()),
            },
        ];
        grid(ui, 100.0, figures.len(), |ui, index| {
            stat(ui, figures[index].0, &figures[index].1)
        });
        match (self.solo.set_a_record(), record) {
            _ if self.solo.is_practice() => note(ui, Tone::Plain, t!("run-no-record")),
            (true, Some(old)) => note(ui, Tone::Good, &t!("run-new-record", old)),
            (true, None) => note(ui, Tone::Good, t!("run-first-record")),
            (false, Some(old)) => note(ui, Tone::Plain, &t!("run-old-record", old)),
            (false, None) => {}
        }
    }

    fn hands(&self, ui: &mut Ui) {
        if self.run.mode() == Mode::Classic {
            return self.reviewed.iter().for_each(|each| each.row(ui, None));
        }
        if self.run.skips() > 0 {
            ui.label(text::caption(t!("training-sent", count = self.run.skips())));
        }
        self.timed.iter().for_each(|row| row.show(ui));
    }

    fn ways_on(&self, ui: &mut Ui, shell: &mut Shell) {
        let (client, mode) = (shell.client.clone(), self.run.mode());
        grid(
            ui,
            150.0,
            1 + usize::from(client.nodes.any()),
            |ui, index| {
                if index == 1 && board_button(ui) {
                    let difficulty = self.run.options().difficulty;
                    shell.open(boards::of_runs(&client, mode, difficulty));
                }
                if index == 0
                    && Button::new(t!("run-options"))
                        .icon(Icon::Settings)
                        .wide()
                        .show(ui)
                {
                    shell.replace(SetupScreen::new(&client, mode));
                }
            },
        );
    }

    fn placing(&self, ui: &mut Ui, client: &Client) {
        let Some(placing) = self.solo.placing() else {
            let why = match client.account.is_guest() {
                true => t!("placing-guest"),
                false => t!("placing-unranked"),
            };
            return note(ui, Tone::Plain, why);
        };
        match placing.get() {
            None => waiting(ui, t!("run-handing-in")),
            Some(Ok(Placed { score, row, total })) => {
                let words = if self.run.mode() == Mode::Level {
                    let time = words::stopwatch((*score).into());
                    t!("run-standing-timed", rank = row.rank, total, time)
                } else {
                    standing(row.rank, *total)
                };
                note(ui, Tone::Good, &words);
            }
            Some(Err(Error::Queued(_))) => {
                let timed = self.run.mode() != Mode::Classic;
                note(ui, Tone::Plain, &t!("run-queued", timed));
            }
            Some(Err(error)) => {
                let words = t!("run-not-placed", cause = error.explain());
                note(ui, Tone::Warning, &words);
            }
        }
    }
}

impl Screen for ResultScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mode = self.run.mode();
        Page::new(title(mode))
            .width(520.0)
            .show(ui, shell, |ui, shell| {
                panel(ui, |ui| {
                    self.summary(ui);
                    self.placing(ui, &shell.client);
                });
                let again = Button::new(t!("run-again"))
                    .icon(Icon::Again)
                    .primary()
                    .large()
                    .wide();
                if again.show(ui) || (ui.time() > self.opened + PAUSE_SECONDS && enter_pressed(ui))
                {
                    let setup = SetupScreen::again(&shell.client, mode);
                    shell.replace(setup);
                }
                self.ways_on(ui, shell);
                if !self.reviewed.is_empty() {
                    section(ui, t!("run-hands"), |ui| self.hands(ui));
                }
            });
        if let Some(confetti) = self.confetti {
            confetti.show(ui);
        }
    }
}
