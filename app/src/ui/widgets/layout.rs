//! Ways to arrange widgets.

use eframe::egui::{Align, FontId, Frame, Layout, Rect, Stroke, TextWrapMode, Ui, UiBuilder, vec2};

use super::describe;
use crate::ui::text;
use crate::ui::theme::{PANEL_RADIUS, TARGET, is_narrow, is_short, palette};

/// A full-width rounded surface.
pub fn panel<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    let colours = palette(ui);
    Frame::new()
        .fill(colours.surface)
        .stroke(Stroke::new(1.0, colours.outline.gamma_multiply(0.6)))
        .corner_radius(PANEL_RADIUS)
        .inner_margin(panel_margin(ui) - 1.0)
        .show(ui, |ui| {
            ui.take_available_width();
            content(ui)
        })
        .inner
}

/// From a [`panel`]'s outer edge to its content.
pub fn panel_margin(ui: &Ui) -> f32 {
    if is_narrow(ui) { 15.0 } else { 19.0 }
}

/// A [`panel`] with a heading.
pub fn section<R>(ui: &mut Ui, heading: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
    panel(ui, |ui| {
        ui.label(text::heading(heading));
        content(ui)
    })
}

fn line<R>(ui: &mut Ui, layout: Layout, content: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), TARGET);
    ui.allocate_ui_with_layout(size, layout, |ui| {
        ui.set_min_size(size);
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
        content(ui)
    })
    .inner
}

/// A full-width row as tall as a button, in which labels are cut short rather than overflow.
pub fn row<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    line(ui, Layout::left_to_right(Align::Center), content)
}

/// A [`row`] with `trailing` laid from the right edge inwards, and `leading` in what is left.
pub fn split_row<T, L>(
    ui: &mut Ui,
    trailing: impl FnOnce(&mut Ui) -> T,
    leading: impl FnOnce(&mut Ui) -> L,
) -> (T, L) {
    line(ui, Layout::right_to_left(Align::Center), |ui| {
        (trailing(ui), row(ui, leading))
    })
}

/// `count` cells in as many equal columns as fit at `min_width`, with the rows kept even.
pub fn grid(ui: &mut Ui, min_width: f32, count: usize, mut cell: impl FnMut(&mut Ui, usize)) {
    let (width, gap) = (ui.available_width(), ui.spacing().item_spacing.x);
    let fit = (((width + gap) / (min_width + gap)) as usize).max(1);
    let columns = count.div_ceil(count.div_ceil(fit).max(1)).max(1);
    let cell_width = (width + gap) / columns as f32 - gap;
    let id = ui.next_auto_id();
    for first in (0..count).step_by(columns) {
        let room = ui.available_rect_before_wrap();
        let mut height: f32 = 0.0;
        for index in first..count.min(first + columns) {
            let corner = room.min + vec2((index - first) as f32 * (cell_width + gap), 0.0);
            let place = UiBuilder::new()
                .id(id.with(index))
                .layout(Layout::top_down(Align::Min))
                .max_rect(Rect::from_min_size(corner, vec2(cell_width, room.height())));
            let mut child = ui.new_child(place);
            cell(&mut child, index);
            height = height.max(child.min_rect().height());
        }
        ui.allocate_space(vec2(width, height));
    }
}

/// Splits `ui` into a body, and under it a centred strip for the main button, which therefore
/// never scrolls out of reach.
pub fn with_footer(ui: &mut Ui) -> (Ui, Ui) {
    let (whole, colours) = (ui.max_rect(), palette(ui));
    let margin = if is_short(ui) { 5.0 } else { 12.0 };
    let strip = whole.with_min_y(whole.bottom() - 54.0 - 2.0 * margin);
    ui.painter().rect_filled(strip, 0.0, colours.surface);
    let edge = Stroke::new(1.0, colours.outline);
    ui.painter().hline(strip.x_range(), strip.top(), edge);
    let button = Rect::from_center_size(
        strip.center(),
        vec2((whole.width() - 24.0).min(480.0), 54.0),
    );
    let body = UiBuilder::new().max_rect(whole.with_max_y(strip.top() - 4.0));
    (
        ui.new_child(body),
        ui.new_child(UiBuilder::new().max_rect(button)),
    )
}

/// A label that shrinks to what is left of its row.
pub fn one_line(ui: &mut Ui, words: &str, font: FontId) {
    let galley = text::fit(ui.painter(), words, font, ui.available_width());
    let (id, rect) = ui.allocate_space(galley.size());
    ui.painter().galley(rect.min, galley, palette(ui).text);
    describe(ui, rect, id, words);
}

/// Two lines, a strong one over a muted one, as tall as a button.
pub fn two_lines(ui: &mut Ui, first: &str, second: &str) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    let [upper, lower] =
        text::title_over_detail(ui, rect.left_center(), [first, second], rect.width());
    describe(ui, upper, id, first);
    describe(ui, lower, id.with("second"), second);
}
