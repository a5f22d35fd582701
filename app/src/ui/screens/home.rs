//! The first screen.

use eframe::egui::Ui;

use super::rules::Topic;
use super::settings::SettingsScreen;
use crate::client::Notice;
use crate::ui::art::Icon;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, Tile, note};
use crate::ui::{Screen, Shell, text};

#[derive(Default)]
pub struct Home {
    warnings: Vec<Notice>,
}

impl Home {
    pub fn warn(&mut self, notice: Notice) {
        if !self.warnings.contains(&notice) {
            self.warnings.push(notice);
        }
    }
}

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        Page::scrolled_column(ui, (ui.available_width() - 24.0).min(640.0), |ui| {
            ui.label(text::title("Wildsum"));
            for warning in &self.warnings {
                note(ui, Tone::Warning, &warning.to_string());
            }
            if Tile::new(Icon::Help, "Rules", "How each game is played").show(ui) {
                shell.show_rules(Topic::Uno);
            }
            if Tile::new(Icon::Settings, "Settings", "Name, look and sound").show(ui) {
                shell.open(SettingsScreen::new(&shell.client));
            }
        });
    }
}
