//! The player's name and preferences. Every change is saved as it is made.

use eframe::egui::Ui;
use wildsum_engine::text::Name;

use crate::client::{Client, Settings, Theme, suggest_name};
use crate::ui::art::Icon;
use crate::ui::theme::Tone;
use crate::ui::widgets::{
    Avatar, Button, Page, TextField, choice, note, section, slider, split_row, toggle,
};
use crate::ui::{Screen, Shell, text};

pub struct SettingsScreen {
    /// As typed, which may not be a name yet.
    name: String,
}

impl SettingsScreen {
    pub fn new(client: &Client) -> Self {
        Self {
            name: client.profile().name.to_string(),
        }
    }

    fn name(&mut self, ui: &mut Ui, client: &Client) {
        let suggest = |ui: &mut Ui| Button::icon_only(Icon::Again, "Suggest a name").show(ui);
        let (suggested, typed) = split_row(ui, suggest, |ui| {
            Avatar::person(&self.name).show(ui, 44.0);
            let field = TextField::new(&mut self.name, "Your name").limit(Name::MAX_CHARS);
            field.show(ui).changed()
        });
        if suggested {
            self.name = suggest_name().to_string();
        }
        match Name::new(&self.name) {
            Ok(name) if suggested || typed => client.update(|profile| profile.name = name),
            Ok(_) => {}
            Err(cause) => {
                let kept = &client.profile().name;
                let words = format!("That name cannot be used: {cause}. You are still {kept}.");
                note(ui, Tone::Warning, &words);
            }
        }
    }
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        Page::new("Settings").show(ui, shell, |ui, shell| {
            let saved = shell.client.profile();
            let mut settings = saved.settings.clone();
            section(ui, "Name", |ui| self.name(ui, &shell.client));
            section(ui, "Look", |ui| look(ui, &mut settings));
            section(ui, "Sound", |ui| sound(ui, &mut settings));
            section(ui, "Bots", |ui| {
                let paces = [
                    (2000, "Relaxed"),
                    (1200, "Normal"),
                    (600, "Quick"),
                    (150, "Instant"),
                ];
                let label = "How long bots think, and forced moves wait";
                choice(ui, label, &mut settings.think_ms, &paces);
            });
            if settings != saved.settings {
                shell.client.update(|profile| profile.settings = settings);
            }
        });
    }
}

fn look(ui: &mut Ui, settings: &mut Settings) {
    let themes = [
        (Theme::System, "System"),
        (Theme::Light, "Light"),
        (Theme::Dark, "Dark"),
    ];
    choice(ui, "Theme", &mut settings.theme, &themes);
    let sizes = [
        (0.9, "90%"),
        (1.0, "100%"),
        (1.2, "120%"),
        (1.5, "150%"),
        (2.0, "200%"),
    ];
    choice(ui, "Text size", &mut settings.text_scale, &sizes);
    let hint = "Cards move at once, and nothing shakes or falls";
    toggle(ui, &mut settings.reduced_motion, "Reduce motion", hint);
}

/// The sound settings, which a table offers too.
pub(super) fn sound(ui: &mut Ui, settings: &mut Settings) {
    toggle(ui, &mut settings.muted, "Mute", "");
    ui.add_enabled_ui(!settings.muted, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(text::caption(format!(
            "Volume {:.0}%",
            settings.volume * 100.0
        )));
        slider(ui, "Volume", &mut settings.volume, 0.0..=1.0, 0.05);
    });
}
