//! The player's name and preferences. Every change is saved as it is made.

use eframe::egui::{Context, Ui, Vec2};
use wildsum_engine::text::Name;
use wildsum_p2p::net::NodeUrl;

use crate::client::{Client, Settings, Theme, suggest_name};
use crate::ui::art::Icon;
use crate::ui::theme::{self, Tone};
use crate::ui::widgets::{
    Avatar, Button, Dialog, Page, TextField, choice, note, panel, row, section, slider, split_row,
    submitted, tabs, toggle,
};
use crate::ui::{Screen, Shell, text};
use crate::words::{Explain, Locale, t};

pub struct SettingsScreen {
    /// As typed, which may not be a name yet.
    name: String,
    /// The name before the typing began, which stands while what is typed is none.
    old_name: Name,
    /// The address of a node to add, as typed.
    node: String,
    node_error: Option<String>,
}

impl SettingsScreen {
    pub fn new(client: &Client) -> Self {
        Self {
            name: client.profile().name.to_string(),
            old_name: client.profile().name.clone(),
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
        let (suggested, field) = split_row(ui, suggest, |ui| {
            Avatar::person(&self.name)
                .chosen(client.profile().avatar)
                .show(ui, 44.0);
            let field =
                TextField::new(&mut self.name, t!("settings-your-name")).limit(Name::MAX_CHARS);
            field.show(ui)
        });
        if suggested {
            self.name = suggest_name().to_string();
        }
        let typed = Name::new(&self.name);
        if suggested || field.changed() {
            let name = typed.as_ref().unwrap_or(&self.old_name).clone();
            client.update(|profile| profile.name = name);
        }
        if suggested || field.clicked() || field.lost_focus() {
            self.old_name = client.profile().name.clone();
        }
        if let Err(cause) = typed {
            let words = t!(
                "settings-bad-name",
                cause = cause.explain(),
                kept = self.old_name
            );
            note(ui, Tone::Warning, &words);
        }
    }
}

/// The button that opens the [`dialog`], for the bar of a game.
pub fn button(ui: &mut Ui, shell: &mut Shell) {
    if Button::icon_only(Icon::Settings, t!("settings-title"))
        .quiet()
        .show(ui)
    {
        shell.show_settings();
    }
}

/// The settings that matter during a game. Says whether the player closed them.
pub(super) fn dialog(ctx: &Context, client: &Client) -> bool {
    Dialog::new(t!("settings-title"))
        .width(460.0)
        .show(ctx, |ui| {
            edit(client, |settings| {
                sound(ui, settings);
                look(ui, settings);
                pace(ui, settings);
                direct_links(ui, settings);
                language(ui, settings);
            });
        })
}

/// It comes first, under a globe and with each language's own name, for those who read no English.
fn language(ui: &mut Ui, settings: &mut Settings) {
    row(ui, |ui| {
        let (_, globe) = ui.allocate_space(Vec2::splat(24.0));
        Icon::Globe.paint(ui.painter(), globe.center(), 24.0, theme::palette(ui).text);
        ui.label(text::heading(t!("settings-language")));
    });
    let named = Locale::ALL.iter().map(|it| (Some(it), it.name));
    let system = (None, t!("settings-language-system"));
    let mut chosen = Locale::first_of(&settings.language);
    if tabs(ui, &mut chosen, &Vec::from_iter(named.chain([system]))) {
        settings.language = chosen.map(|it| it.tag.to_owned());
        ui.request_repaint();
    }
}

fn edit(client: &Client, form: impl FnOnce(&mut Settings)) {
    let saved = client.profile();
    let mut settings = saved.settings.clone();
    form(&mut settings);
    if settings != saved.settings {
        client.update(|profile| profile.settings = settings);
    }
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        Page::new(t!("settings-title")).show(ui, shell, |ui, shell| {
            edit(&shell.client, |settings| {
                panel(ui, |ui| language(ui, settings))
            });
            section(ui, t!("settings-name"), |ui| self.name(ui, &shell.client));
            edit(&shell.client.clone(), |settings| {
                section(ui, t!("settings-look"), |ui| look(ui, settings));
                section(ui, t!("settings-sound"), |ui| {
                    sound(ui, settings);
                    crate::ui::attention::setting(ui, shell, &mut settings.notify);
                });
                section(ui, t!("settings-bots"), |ui| pace(ui, settings));
                section(ui, t!("settings-nodes"), |ui| {
                    self.nodes(ui, &mut settings.nodes);
                    direct_links(ui, settings);
                });
            });
        });
    }
}

fn direct_links(ui: &mut Ui, settings: &mut Settings) {
    if cfg!(target_arch = "wasm32") {
        let (label, hint) = (t!("direct-setting"), t!("direct-setting-hint"));
        toggle(ui, &mut settings.direct_links, label, hint);
    }
}

fn pace(ui: &mut Ui, settings: &mut Settings) {
    let paces = [
        (2000, t!("settings-pace-relaxed")),
        (1200, t!("settings-pace-normal")),
        (600, t!("settings-pace-quick")),
        (150, t!("settings-pace-instant")),
    ];
    choice(ui, t!("settings-pace"), &mut settings.think_ms, &paces);
}

/// Marks the size in use, which in a small window may be less than the one that was chosen.
fn text_size(ui: &mut Ui, settings: &mut Settings) {
    let scales = Vec::from_iter(theme::text_scales(theme::unscaled_size(ui)));
    let name = |scale: &f32| t!("settings-percent", percent = (scale * 100.0).round() as u8);
    let names = Vec::from_iter(scales.iter().map(name));
    let sizes = Vec::from_iter(scales.into_iter().zip(names.iter().map(String::as_str)));
    let mut scale = theme::text_zoom(ui, settings.text_scale);
    if choice(ui, t!("settings-text-size"), &mut scale, &sizes) {
        settings.text_scale = scale;
    }
}

fn look(ui: &mut Ui, settings: &mut Settings) {
    let themes = [
        (Theme::System, t!("settings-theme-system")),
        (Theme::Light, t!("settings-theme-light")),
        (Theme::Dark, t!("settings-theme-dark")),
    ];
    choice(ui, t!("settings-theme"), &mut settings.theme, &themes);
    text_size(ui, settings);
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
