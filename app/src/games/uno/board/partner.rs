//! Choosing the seat to trade hands with.

use eframe::egui::{CursorIcon, Sense, Stroke, StrokeKind, Ui, WidgetType};
use wildsum_engine::catalog::uno::Move;

use super::layout::Layout;
use super::{Intent, Scene};
use crate::ui::theme::{RADIUS, palette};
use crate::ui::widgets;
use crate::words::t;

/// Makes a button of each other seat, under its cards and name.
pub fn show(ui: &Ui, scene: &Scene<'_>, layout: &Layout, intent: &mut Intent) {
    let Some(cards) = intent.trading else { return };
    let colours = palette(ui);
    let id = |seat| ui.id().with(("partner", seat));
    super::hand::move_focus(ui, layout.seats.iter().map(|(seat, _)| (id(*seat), true)));
    for &(with, cell) in &layout.seats {
        let response = ui.interact(cell, id(with), Sense::click());
        let (name, count) = (scene.player(with).name, scene.state().hand(with).len());
        widgets::name(
            &response,
            WidgetType::Button,
            &t!("uno-trade-with", name, count),
        );
        let fill = (colours.accent).gamma_multiply(if response.hovered() { 0.35 } else { 0.18 });
        let edge = Stroke::new(2.0, colours.accent_text);
        ui.painter()
            .rect(cell.shrink(1.0), RADIUS, fill, edge, StrokeKind::Inside);
        widgets::mark_pressable(ui, &response, RADIUS);
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            intent.choose(Move::Trade { cards, with });
        }
    }
}
