//! The figures over a hand, such as its clock and its score.

use eframe::egui::{Align2, Rect, Ui, Vec2};

use super::layout::columns;
use crate::ui::text;
use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::describe;
use crate::words::t;

/// Each with its caption and tone. The middle one is the largest.
pub fn paint(ui: &Ui, row: Rect, figures: &[(&'static str, String, Tone); 3]) {
    let (colours, painter) = (palette(ui), ui.painter());
    for ((index, (caption, value, tone)), cell) in figures.iter().enumerate().zip(columns(row, 3)) {
        let font = text::bold(if index == 1 { 30.0 } else { 22.0 });
        let ink = if *tone == Tone::Plain {
            colours.text
        } else {
            colours.ink(*tone)
        };
        let centre = cell.center_top() + Vec2::Y * (cell.height() - 18.0) / 2.0;
        let figure = text::fit(painter, value, font, cell.width());
        text::place(painter, centre, Align2::CENTER_CENTER, figure, ink);
        let small = text::regular(text::SMALL);
        painter.text(
            cell.center_bottom(),
            Align2::CENTER_BOTTOM,
            caption,
            small,
            colours.muted,
        );
        describe(
            ui,
            cell,
            ui.id().with(caption),
            &t!("labelled-value", label = caption, value),
        );
    }
}
