//! Where a link from the player's other device leads.

use eframe::egui::Ui;

use crate::client::{Client, Error, Exported, Imported, Request};
use crate::ui::art::Icon;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Avatar, Button, Page, grid, note, panel, row, two_lines, waiting};
use crate::ui::{Screen, Shell};
use crate::words::{Explain, t};

pub struct Arrival {
    link: String,
    fetching: Request<Exported>,
    /// What came of importing it.
    outcome: Option<Result<Imported, Error>>,
}

impl Arrival {
    pub fn new(client: &Client, link: &str) -> Self {
        Self {
            link: link.to_owned(),
            fetching: client.moves.take(link),
            outcome: None,
        }
    }

    fn import(&mut self, client: &Client, other: &Exported) {
        let outcome = client.import(&other.export);
        if outcome.is_ok() {
            client.moves.follow_to_node(&self.link);
        }
        self.outcome = Some(outcome);
    }

    fn ask(&mut self, ui: &mut Ui, shell: &mut Shell, other: &Exported) {
        let own = shell.client.profile();
        let (name, count) = (&own.name, own.progress.games());
        ui.label(t!("arrival-question", other = other.name, name, count));
        grid(ui, 150.0, 2, |ui, index| {
            if index == 0 && Button::new(t!("arrival-accept")).primary().wide().show(ui) {
                self.import(&shell.client, other);
            }
            if index == 1 && Button::new(t!("cancel")).wide().show(ui) {
                shell.close();
            }
        });
    }

    fn arrived(&mut self, ui: &mut Ui, shell: &mut Shell, other: &Exported) {
        if self.outcome.is_none() && other.player == shell.client.key() {
            self.import(&shell.client, other);
        }
        let own = shell.client.profile();
        match self.outcome.clone() {
            Some(Ok(_)) => introduce(ui, own.name.as_str(), own.avatar, own.progress.games()),
            _ => introduce(ui, other.name.as_str(), other.avatar, other.games),
        }
        match self.outcome.clone() {
            None => self.ask(ui, shell, other),
            Some(Ok(imported)) => {
                note(ui, Tone::Good, &news_of(&imported, &shell.client));
                if Button::new(t!("arrival-done")).primary().wide().show(ui) {
                    shell.close();
                }
            }
            Some(Err(error)) => {
                note(ui, Tone::Danger, &error.explain());
                if Button::new(t!("try-again")).wide().show(ui) {
                    self.import(&shell.client, other);
                }
            }
        }
    }

    fn failed(&mut self, ui: &mut Ui, shell: &mut Shell, error: &Error) {
        // A scanned code opens a new tab, where the player is a guest if the old one is still open.
        let words = match error {
            Error::Guest => t!("arrival-guest").to_owned(),
            _ => error.explain(),
        };
        note(ui, Tone::Warning, &words);
        match error {
            Error::Move(_) | Error::BadImport(_) => {}
            Error::Guest | Error::AtTable => {
                let copy = Button::new(t!("offer-copy")).icon(Icon::Link);
                if copy.wide().show(ui) {
                    shell.copy(ui, t!("link-copied"), self.link.clone());
                }
            }
            _ => {
                if Button::new(t!("try-again")).wide().show(ui) {
                    self.fetching = shell.client.moves.take(&self.link);
                }
            }
        }
    }
}

/// What to tell the player after an import.
pub fn news_of(imported: &Imported, client: &Client) -> String {
    match imported.merged {
        true => t!("transfer-merged").to_owned(),
        false => t!("transfer-imported", name = client.profile().name),
    }
}

fn introduce(ui: &mut Ui, name: &str, avatar: u16, games: usize) {
    row(ui, |ui| {
        Avatar::person(name).chosen(avatar).show(ui, 46.0);
        two_lines(ui, name, &t!("games-count", count = games));
    });
}

impl Screen for Arrival {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let fetching = self.fetching.clone();
        Page::new(t!("arrival-title"))
            .width(480.0)
            .show(ui, shell, |ui, shell| {
                panel(ui, |ui| match fetching.get() {
                    None => waiting(ui, t!("arrival-fetching")),
                    Some(Ok(other)) => self.arrived(ui, shell, other),
                    Some(Err(error)) => self.failed(ui, shell, error),
                });
            });
    }
}
