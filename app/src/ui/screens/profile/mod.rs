//! The player's own page: ratings, statistics, achievements and history.

mod achievements;
mod aftermath;
mod arrival;
mod calendar;
mod history;
mod offer;
mod rating;
mod stats;
mod transfer;

use eframe::egui::{Label, Ui};
use wildsum_engine::catalog::make24::Date;
use wildsum_engine::identity::PlayerKey;

use crate::client::{Achievement, Client, Mode};
use crate::games;
use crate::games::make24::screens::TrainingProgress;
use crate::ui::art::Icon;
use crate::ui::theme::is_narrow;
use crate::ui::widgets::{Avatar, Button, Page, grid, one_line, panel, section, split_row, tabs};
use crate::ui::{Screen, Shell, text};
use crate::words::t;
pub use arrival::Arrival;
pub use calendar::ArchiveScreen;
use calendar::Calendar;
use history::History;
pub(super) use history::ago;
use rating::Ratings;
pub(crate) use rating::paint_curve;
use transfer::Transfer;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tab {
    Overview,
    Achievements,
    History,
}

pub struct ProfileScreen {
    /// Whose page this is, which an import changes.
    player: PlayerKey,
    tab: Tab,
    mode: Mode,
    ratings: Ratings,
    calendar: Calendar,
    training: TrainingProgress,
    history: History,
    transfer: Transfer,
}

fn date_of(unix_seconds: u64) -> Date {
    crate::client::date_at(unix_seconds)
}

impl ProfileScreen {
    pub fn new(client: &Client) -> Self {
        let latest = client
            .profile()
            .progress
            .history
            .last()
            .map(|line| line.mode);
        Self {
            player: client.key(),
            tab: Tab::Overview,
            mode: latest
                .filter(|mode| games::of_mode(*mode).is_some())
                .unwrap_or(games::first().mode()),
            ratings: Ratings::new(client),
            calendar: Calendar::default(),
            training: TrainingProgress::default(),
            history: History::new(client),
            transfer: Transfer::new(client),
        }
    }

    fn overview(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let progress = &shell.client.profile().progress;
        section(ui, t!("profile-statistics"), |ui| {
            stats::show(ui, &mut self.mode, progress)
        });
        grid(ui, 340.0, 2, |ui, index| {
            panel(ui, |ui| match index {
                0 => self.ratings.show(ui, &shell.client),
                _ => self.calendar.show(ui, shell),
            });
        });
        self.training.show(ui, shell);
        section(ui, t!("profile-transfer"), |ui| {
            self.transfer.show(ui, shell)
        });
    }
}

impl Screen for ProfileScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.player != shell.client.key() {
            *self = Self::new(&shell.client);
        }
        Page::new(t!("profile-title"))
            .width(860.0)
            .show(ui, shell, |ui, shell| {
                panel(ui, |ui| header(ui, shell));
                let options = [
                    (Tab::Overview, t!("profile-overview")),
                    (
                        Tab::Achievements,
                        if is_narrow(ui) {
                            t!("profile-achievements-short")
                        } else {
                            t!("profile-achievements")
                        },
                    ),
                    (Tab::History, t!("profile-history")),
                ];
                tabs(ui, &mut self.tab, &options);
                match self.tab {
                    Tab::Overview => self.overview(ui, shell),
                    Tab::Achievements => achievements::show(ui, &shell.client.profile().progress),
                    Tab::History => self.history.show(ui, shell),
                }
            });
    }
}

fn header(ui: &mut Ui, shell: &mut Shell) {
    let (profile, key) = (shell.client.profile(), shell.client.key().to_string());
    let progress = &profile.progress;
    let games = progress.games();
    let earned = Achievement::ALL
        .iter()
        .filter(|a| progress.earned(**a).is_some());
    let summary = match shell.client.account.is_guest() {
        true => t!("profile-guest").to_owned(),
        false => t!("profile-summary", count = games, earned = earned.count()),
    };
    let copy = |ui: &mut Ui| {
        Button::icon_only(Icon::Copy, t!("profile-copy-key"))
            .quiet()
            .show(ui)
    };
    let (copied, ()) = split_row(ui, copy, |ui| {
        Avatar::person(profile.name.as_str())
            .chosen(profile.avatar)
            .show(ui, 46.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            one_line(ui, profile.name.as_str(), text::bold(text::HEADING));
            ui.add(Label::new(text::caption(summary)).wrap());
        });
    });
    if copied {
        shell.copy(ui, t!("profile-key-copied"), key);
    }
}
