//! The first three of a race.

use eframe::egui::{Align2, CornerRadius, Rect, Ui, pos2, vec2};
use wildsum_p2p::protocol::RaceView;

use super::track::Shown;
use crate::ui::art::Icon;
use crate::ui::theme::{Tone, palette};
use crate::ui::{motion, text};

/// Where the first, second and third stand, counted from the left.
const STANDS: [f32; 3] = [1.0, 0.0, 2.0];

/// The list below it says the same in words.
pub fn show(ui: &mut Ui, view: &RaceView) {
    let placed = Vec::from_iter(Shown::all(view).take(3).filter(|it| it.racer.solved > 0));
    if placed.is_empty() {
        return;
    }
    let width = ui.available_width();
    let unit = (width / 3.0).min(210.0);
    let (id, rect) = ui.allocate_space(vec2(width, 1.62 * unit));
    let (colours, painter) = (palette(ui), ui.painter());
    for (shown, stand) in placed.iter().zip(STANDS) {
        let (rank, x) = (shown.racer.rank, rect.center().x + (stand - 1.0) * unit);
        let risen = motion::spring_from(ui, id.with(shown.racer.lane), 0.2, 1.0);
        let top = rect.bottom() - unit * (0.86 - 0.16 * f32::from(rank)) * risen;
        let block = Rect::from_x_y_ranges(x - 0.47 * unit..=x + 0.47 * unit, top..=rect.bottom());
        let tone = if rank == 1 {
            Tone::Warning
        } else {
            Tone::Accent
        };
        let corners = CornerRadius {
            nw: 12,
            ne: 12,
            sw: 0,
            se: 0,
        };
        painter.rect_filled(block, corners, colours.wash(tone));
        let font = text::bold(0.26 * unit);
        painter.text(
            block.center(),
            Align2::CENTER_CENTER,
            rank,
            font,
            colours.ink(tone),
        );
        let font = text::bold((0.13 * unit).max(14.0));
        let name = text::fit(painter, shown.name(), font, 0.96 * unit);
        let name = text::place(
            painter,
            pos2(x, top - 3.0),
            Align2::CENTER_BOTTOM,
            name,
            colours.text,
        );
        let face = pos2(x, name.top() - 0.23 * unit);
        shown.paint_face(ui, face, 0.21 * unit);
        if rank == 1 {
            Icon::Crown.paint(
                painter,
                face - vec2(0.0, 0.32 * unit),
                0.24 * unit,
                colours.warning,
            );
        }
    }
}
