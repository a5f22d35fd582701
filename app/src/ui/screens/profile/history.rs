//! The latest games, each a press away from its replay.

use eframe::egui::Ui;
use wildsum_engine::hash::Hash;
use wildsum_engine::ledger::MAX_RECORD_BYTES;

use super::{aftermath, date_of};
use crate::client::{Client, Match, Outcome, unix_time};
use crate::games;
use crate::ui::Shell;
use crate::ui::art::Icon;
use crate::ui::files::OpenDialog;
use crate::ui::screens::replay::ReplayScreen;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Badge, Button, Dialog, Entry, note, panel};
use crate::words::{self, t};

pub struct History {
    recorded: Vec<Hash>,
    opening: Option<OpenDialog>,
    /// The line with no replay that the player has pressed.
    explained: Option<Match>,
}

impl History {
    pub fn new(client: &Client) -> Self {
        Self {
            recorded: client.records.games(),
            opening: None,
            explained: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if Button::new(t!("history-file")).icon(Icon::Upload).show(ui) {
            let about = t!("history-file-hint");
            self.opening = Some(OpenDialog::new(t!("history-open"), about, MAX_RECORD_BYTES));
        }
        OpenDialog::show(&mut self.opening, ui, |record| {
            shell.open(ReplayScreen::new(&shell.client, record));
            Ok::<_, crate::client::Error>(())
        });

        let profile = shell.client.profile();
        let history = &profile.progress.history;
        if history.is_empty() {
            return note(ui, Tone::Plain, t!("history-none"));
        }
        let is_elsewhere = |line: &Match| {
            line.device != Some(profile.device)
                && line.game.is_some()
                && self.replay(line).is_none()
        };
        if history.iter().any(is_elsewhere) {
            note(ui, Tone::Plain, t!("history-replays-stay"));
        }
        panel(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for line in history.iter().rev() {
                let game = self.replay(line);
                match (entry(ui, line, game.is_some()), game) {
                    (true, Some(game)) => shell.open(ReplayScreen::of_game(&shell.client, game)),
                    (true, None) => self.explained = Some(line.clone()),
                    (false, _) => {}
                }
            }
        });
        self.explained.take_if(|pressed| {
            // A node may answer while the dialog is open.
            let line = history.iter().find(|line| line.is_same_game(pressed));
            let line = line.unwrap_or(pressed);
            Dialog::new(&heading(line).0).show(ui, |ui| {
                if let Some((tone, _, words)) = aftermath::board(line) {
                    note(ui, tone, words);
                }
                ui.label(aftermath::no_replay(line, profile.device));
            })
        });
    }

    /// A node keeps every game that it has rated.
    fn replay(&self, line: &Match) -> Option<Hash> {
        (line.game).filter(|game| self.recorded.contains(game) || line.rating_change.is_some())
    }
}

fn heading(line: &Match) -> (String, Badge<'static>) {
    let (mode, icon) = match games::of_mode(line.mode).map(|game| game.label(line.mode)) {
        Some(label) => (label.title, label.icon),
        None => (line.mode.name(), Icon::Cards),
    };
    let (title, icon, tone) = match line.outcome {
        Outcome::Won => (t!("history-won", mode), Icon::Crown, Tone::Good),
        Outcome::Lost => (t!("history-lost", mode), Icon::Cards, Tone::Plain),
        Outcome::Left => (t!("history-left", mode), Icon::Leave, Tone::Warning),
        Outcome::Completed => (mode.to_owned(), icon, Tone::Accent),
    };
    (title, Badge::Icon(icon, tone))
}

fn entry(ui: &mut Ui, line: &Match, replayable: bool) -> bool {
    let (title, badge) = heading(line);
    let (figure, tone) = match *line {
        Match {
            rating_change: Some(by @ 0..),
            ..
        } => (format!("+{by}"), Some(Tone::Good)),
        Match {
            rating_change: Some(by),
            ..
        } => (format!("−{}", by.unsigned_abs()), Some(Tone::Danger)),
        Match {
            millis: Some(millis),
            ..
        } => (words::stopwatch(millis), None),
        Match {
            stage: Some(stage), ..
        } => (t!("figure-stage", stage), None),
        Match {
            mode: games::make24::RACE,
            score: Some(count),
            ..
        } => (t!("race-hands", count), None),
        Match {
            score: Some(score @ 1..),
            ..
        } => (t!("figure-points", count = score), None),
        _ => (String::new(), None),
    };
    let mut details = vec![ago(line.at, unix_time())];
    details.extend(aftermath::summary(line, replayable).map(str::to_owned));
    details.extend(
        line.difficulty
            .map(|level| t!("difficulty-within", difficulty = level.to_string())),
    );
    let opponents = Vec::from_iter(line.opponents.iter().map(|name| name.as_str())).join(", ");
    details.extend(Some(opponents).filter(|names| !names.is_empty()));
    Entry::new(badge, &title, &details.join(" · "))
        .figure(&figure, tone)
        .action(Some(if replayable { Icon::Play } else { Icon::Info }))
        .show(ui)
}

/// Recent times are given as distances, which need no time zone.
pub fn ago(then: u64, now: u64) -> String {
    match now.saturating_sub(then) / 60 {
        0 => t!("history-now").to_owned(),
        minutes @ 1..60 => t!("history-minutes-ago", minutes),
        minutes @ 60..1440 => t!("history-hours-ago", hours = minutes / 60),
        _ => words::day(date_of(then)),
    }
}
