//! Naming the colour of a wild.

use eframe::egui::{Align2, Key, Modifiers, Rect, Sense, Ui, WidgetType, vec2};
use wildsum_engine::catalog::uno::{Card, Colour, Move};

use super::layout::Layout;
use super::{Intent, Scene};
use crate::games::uno::wording;
use crate::ui::art::{Icon, suit};
use crate::ui::theme::{RADIUS, TARGET, palette};
use crate::ui::widgets::{self, Button, shortcut};
use crate::ui::{motion, text};
use crate::words::t;

const KEYS: [Key; 4] = [Key::R, Key::Y, Key::G, Key::B];

pub fn is_open(scene: &Scene<'_>, intent: &Intent) -> bool {
    intent.picking.is_some() || scene.can(Move::Colour(Colour::Red))
}

pub fn warning(scene: &Scene<'_>, intent: &Intent) -> Option<&'static str> {
    let four = scene.view.card(intent.picking?) == Some(Card::WILD_FOUR);
    let matches = |(_, card): (_, Card)| card.colour() == scene.state().colour();
    let bluff = four && scene.state().options().challenge && scene.view.my_cards().any(matches);
    bluff.then_some(t!("uno-bluff-warning"))
}

/// Takes the key, which would otherwise leave the table.
pub fn escaped(ui: &Ui) -> bool {
    shortcut(ui, Key::Escape)
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
}

pub fn show(ui: &Ui, scene: &Scene<'_>, layout: &Layout, intent: &mut Intent) {
    if !is_open(scene, intent) {
        return;
    }
    let id = ui.id().with("picker");
    let mut area = layout.picker;
    ui.painter()
        .rect_filled(area.expand(3.0), RADIUS + 3.0, palette(ui).surface);
    if intent.picking.is_some() {
        let cancel = area.with_min_x(area.right() - TARGET);
        area.max.x = cancel.left();
        let button = Button::icon_only(Icon::Close, t!("cancel")).quiet();
        if button.at(ui, cancel, id.with("cancel")).clicked() || escaped(ui) {
            intent.picking = None;
            ui.request_repaint();
            return;
        }
    }

    let pitch = area.width() / 4.0;
    let gap = (pitch - TARGET).clamp(0.0, 5.0);
    let rise = motion::spring_from(ui, id, 14.0, 0.0);
    for (index, (colour, key)) in Colour::ALL.into_iter().zip(KEYS).enumerate() {
        let corner = area.min + vec2(pitch * index as f32, rise);
        let rect = Rect::from_min_size(corner, vec2(pitch - gap, area.height()));
        if swatch(ui, rect, colour) || shortcut(ui, key) {
            intent.choose(match intent.picking {
                Some(slot) => Move::Play {
                    slot,
                    colour: Some(colour),
                    uno: intent.calling,
                },
                None => Move::Colour(colour),
            });
            return;
        }
    }
}

fn swatch(ui: &Ui, rect: Rect, colour: Colour) -> bool {
    let name = wording::colour_label(colour);
    let response = ui.interact(rect, ui.id().with(("swatch", colour)), Sense::click());
    widgets::name(&response, WidgetType::Button, &name);
    let (fill, ink) = suit::key(colour);
    let top = widgets::key_cap(ui, &response, fill, RADIUS);
    let painter = ui.painter();
    let pip = top.center() - vec2(0.0, 7.0);
    painter.add(suit::shape(colour, pip, 0.2 * top.height(), ink));
    let foot = top.center_bottom() - vec2(0.0, 2.0);
    // Where a long word has no room, the shape still tells the colour.
    if let Some(name) = text::first_fitting(painter, [name], text::bold(12.5), top.width() - 2.0) {
        text::place(painter, foot, Align2::CENTER_BOTTOM, name, ink);
    }
    response.clicked()
}
