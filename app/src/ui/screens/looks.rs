//! Choosing a name and an avatar.

use eframe::egui::{Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use wildsum_engine::text::Name;

use crate::client::Client;
use crate::ui::art::portrait::Creature;
use crate::ui::text;
use crate::ui::theme::{TARGET, Tone, palette};
use crate::ui::widgets::{
    Avatar, Button, Dialog, Portrait, TextField, grid, mark_pressable, name, note, row,
};
use crate::words::{Explain, t};

/// The player's avatar as a button, and the dialog behind it. Every choice is kept at once.
#[derive(Default)]
pub struct Looks {
    /// The name as typed, while the dialog is open.
    name: Option<String>,
}

impl Looks {
    pub fn open(&mut self, client: &Client) {
        self.name = Some(client.profile().name.to_string());
    }

    pub fn button(&mut self, ui: &mut Ui, client: &Client) {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(TARGET), Sense::click());
        let profile = client.profile();
        let avatar = Avatar::person(profile.name.as_str()).chosen(profile.avatar);
        avatar.paint(ui.painter(), rect.center(), 16.0);
        name(&response, WidgetType::Button, t!("looks-title"));
        mark_pressable(ui, &response, TARGET / 2.0);
        if response.on_hover_text(t!("looks-title")).clicked() {
            self.open(client);
        }
    }

    pub fn show(&mut self, ui: &Ui, client: &Client) {
        let Some(typed) = &mut self.name else { return };
        let mut done = false;
        let dismissed = Dialog::new(t!("looks-title")).width(360.0).show(ui, |ui| {
            edit_name(ui, client, typed);
            edit_portrait(ui, client);
            done = Button::new(t!("looks-done")).primary().wide().show(ui);
        });
        if done || dismissed {
            self.name = None;
        }
    }
}

fn edit_name(ui: &mut Ui, client: &Client, typed: &mut String) {
    let field = row(ui, |ui| {
        let profile = client.profile();
        let avatar = Avatar::person(profile.name.as_str()).chosen(profile.avatar);
        avatar.show(ui, TARGET);
        let field = TextField::new(typed, t!("settings-your-name"));
        field.limit(Name::MAX_CHARS).show(ui)
    });
    match Name::new(typed) {
        Ok(name) if field.changed() => client.update(|profile| profile.name = name),
        Ok(_) => {}
        Err(why) => note(
            ui,
            Tone::Warning,
            &t!(
                "settings-bad-name",
                cause = why.explain(),
                kept = client.profile().name
            ),
        ),
    }
}

fn edit_portrait(ui: &mut Ui, client: &Client) {
    let profile = client.profile();
    let current = Portrait::of(profile.avatar, profile.name.as_str());
    let offer = |ui: &mut Ui, portrait: Portrait, label: &str| {
        let size = vec2(ui.available_width(), TARGET + 4.0);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let selected = portrait == current;
        let avatar = Avatar::person(profile.name.as_str()).chosen(portrait.number());
        avatar.paint(ui.painter(), rect.center(), 19.0);
        if selected {
            let ring = Stroke::new(2.5, palette(ui).text);
            ui.painter().circle_stroke(rect.center(), 22.0, ring);
        }
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, selected, label));
        mark_pressable(ui, &response, TARGET / 2.0);
        if response.clicked() {
            client.update(|profile| profile.avatar = portrait.number());
        }
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        ui.label(text::caption(t!("looks-face")));
        grid(ui, 48.0, Creature::ALL.len() + 1, |ui, index| {
            let creature = Creature::ALL.get(index).copied();
            let portrait = Portrait {
                creature,
                ..current
            };
            offer(ui, portrait, creature_name(creature));
        });
        ui.label(text::caption(t!("looks-colours")));
        grid(ui, 48.0, Portrait::COLOURS, |ui, colour| {
            offer(
                ui,
                Portrait { colour, ..current },
                &t!("looks-colour", colour),
            );
        });
    });
}

fn creature_name(creature: Option<Creature>) -> &'static str {
    match creature {
        None => t!("looks-initial"),
        Some(Creature::Cat) => t!("looks-cat"),
        Some(Creature::Dog) => t!("looks-dog"),
        Some(Creature::Fox) => t!("looks-fox"),
        Some(Creature::Bear) => t!("looks-bear"),
        Some(Creature::Rabbit) => t!("looks-rabbit"),
        Some(Creature::Owl) => t!("looks-owl"),
        Some(Creature::Frog) => t!("looks-frog"),
        Some(Creature::Pig) => t!("looks-pig"),
        Some(Creature::Mouse) => t!("looks-mouse"),
        Some(Creature::Chick) => t!("looks-chick"),
        Some(Creature::Fish) => t!("looks-fish"),
        Some(Creature::Ghost) => t!("looks-ghost"),
    }
}
