//! The player's name and preferences. Every change is saved as it is made.

use eframe::egui::Ui;
use wildsum_engine::text::Name;
use wildsum_p2p::net::NodeUrl;

use crate::client::{Client, Settings, Theme, suggest_name};
use crate::ui::art::Icon;
use crate::ui::theme::Tone;
use crate::ui::widgets::{
    Avatar, Button, Page, TextField, choice, note, section, slider, split_row, submitted, toggle,
};
use crate::ui::{Screen, Shell, text};
use crate::words::{Explain, t};

pub struct SettingsScreen {
    /// As typed, which may not be a name yet.
    name: String,
    /// The address of a node to add, as typed.
    node: String,
    node_error: Option<String>,
}

impl SettingsScreen {
    pub fn new(client: &Client) -> Self {
        Self {
            name: client.profile().name.to_string(),
            node: String::new(),
            node_error: None,
        }
    }

    fn nodes(&mut self, ui: &mut Ui, nodes: &mut Vec<String>) {
        ui.label(text::muted(t!("settings-nodes-about")));
        nodes.retain(|node| {
            let label = t!("settings-remove-node", node);
            let remove = |ui: &mut Ui| Button::icon_only(Icon::Close, &label).quiet().show(ui);
            !split_row(ui, remove, |ui| ui.label(node)).0
        });
        let field = TextField::new(&mut self.node, t!("settings-node-address")).hint("https://…");
        let (pressed, field) = split_row(
            ui,
            |ui| Button::new(t!("settings-add-node")).show(ui),
            |ui| field.show(ui),
        );
        if pressed || submitted(&field) {
            let url = self.node.parse::<NodeUrl>().map(|url| url.to_string());
            self.node_error = url.as_ref().err().map(Explain::explain);
            if let Ok(url) = url {
                self.node.clear();
                nodes.retain(|node| *node != url);
                nodes.insert(0, url);
            }
        }
        if let Some(error) = &self.node_error {
            note(ui, Tone::Danger, error);
        }
    }

    fn name(&mut self, ui: &mut Ui, client: &Client) {
        let suggest =
            |ui: &mut Ui| Button::icon_only(Icon::Again, t!("settings-suggest-name")).show(ui);
        let (suggested, typed) = split_row(ui, suggest, |ui| {
            Avatar::person(&self.name).show(ui, 44.0);
            let field =
                TextField::new(&mut self.name, t!("settings-your-name")).limit(Name::MAX_CHARS);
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
                let words = t!("settings-bad-name", cause = cause.explain(), kept);
                note(ui, Tone::Warning, &words);
            }
        }
    }
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        Page::new(t!("settings-title")).show(ui, shell, |ui, shell| {
            let saved = shell.client.profile();
            let mut settings = saved.settings.clone();
            section(ui, t!("settings-name"), |ui| self.name(ui, &shell.client));
            section(ui, t!("settings-look"), |ui| look(ui, &mut settings));
            section(ui, t!("settings-sound"), |ui| {
                sound(ui, &mut settings);
                crate::ui::attention::setting(ui, shell, &mut settings.notify);
            });
            section(ui, t!("settings-bots"), |ui| {
                let paces = [
                    (2000, t!("settings-pace-relaxed")),
                    (1200, t!("settings-pace-normal")),
                    (600, t!("settings-pace-quick")),
                    (150, t!("settings-pace-instant")),
                ];
                let label = t!("settings-pace");
                choice(ui, label, &mut settings.think_ms, &paces);
            });
            section(ui, t!("settings-nodes"), |ui| {
                self.nodes(ui, &mut settings.nodes)
            });
            if settings != saved.settings {
                shell.client.update(|profile| profile.settings = settings);
            }
        });
    }
}

fn look(ui: &mut Ui, settings: &mut Settings) {
    let themes = [
        (Theme::System, t!("settings-theme-system")),
        (Theme::Light, t!("settings-theme-light")),
        (Theme::Dark, t!("settings-theme-dark")),
    ];
    choice(ui, t!("settings-theme"), &mut settings.theme, &themes);
    let sizes = [
        (0.9, "90%"),
        (1.0, "100%"),
        (1.2, "120%"),
        (1.5, "150%"),
        (2.0, "200%"),
    ];
    choice(
        ui,
        t!("settings-text-size"),
        &mut settings.text_scale,
        &sizes,
    );
    let hint = t!("settings-reduce-motion-hint");
    toggle(
        ui,
        &mut settings.reduced_motion,
        t!("settings-reduce-motion"),
        hint,
    );
    if cfg!(target_arch = "wasm32") {
        let hint = t!("settings-read-aloud-hint");
        toggle(
            ui,
            &mut settings.read_aloud,
            t!("settings-read-aloud"),
            hint,
        );
    }
}

fn sound(ui: &mut Ui, settings: &mut Settings) {
    toggle(ui, &mut settings.muted, t!("settings-mute"), "");
    ui.add_enabled_ui(!settings.muted, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let percent = (settings.volume * 100.0).round() as u8;
        ui.label(text::caption(t!("settings-volume-at", percent)));
        slider(
            ui,
            t!("settings-volume"),
            &mut settings.volume,
            0.0..=1.0,
            0.05,
        );
    });
}
