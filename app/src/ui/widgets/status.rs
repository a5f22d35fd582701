//! Widgets that only tell the player something.

use eframe::egui::{
    Align2, Id, Response, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::{announce, describe, name};
use crate::ui::art::{Icon, pen};
use crate::ui::theme::{RADIUS, Tone, palette};
use crate::ui::{motion, text};
use crate::words::t;

/// A word or two on a small tinted pill.
pub fn chip(ui: &mut Ui, tone: Tone, words: &str) -> Response {
    let colours = palette(ui);
    let room = ui.max_rect().width() - 20.0;
    let galley = text::fit(ui.painter(), words, text::bold(text::SMALL), room);
    let (rect, response) =
        ui.allocate_exact_size(vec2(galley.size().x + 20.0, 26.0), Sense::hover());
    ui.painter().rect_filled(rect, 13.0, colours.wash(tone));
    let ink = colours.ink(tone);
    text::place(
        ui.painter(),
        rect.center(),
        Align2::CENTER_CENTER,
        galley,
        ink,
    );
    name(&response, WidgetType::Label, words);
    response
}

/// A full-width tinted box with a sentence or two.
pub fn note(ui: &mut Ui, tone: Tone, words: &str) {
    let colours = palette(ui);
    let width = ui.available_width();
    let galley = text::wrap(ui, words, text::regular(14.5), width - 54.0);
    let (id, rect) = ui.allocate_space(vec2(width, galley.size().y + 22.0));
    let icon = match tone {
        Tone::Plain | Tone::Accent => Icon::Info,
        Tone::Good => Icon::Check,
        Tone::Warning | Tone::Danger => Icon::Warning,
    };
    let painter = ui.painter();
    painter.rect_filled(rect, RADIUS, colours.wash(tone));
    icon.paint(
        painter,
        rect.min + vec2(22.0, 21.0),
        20.0,
        colours.ink(tone),
    );
    painter.galley(rect.min + vec2(42.0, 11.0), galley, colours.text);
    announce(ui, rect, id, words);
}

/// A large figure over its caption, across the available width. Read out as "label: value".
pub fn stat(ui: &mut Ui, label: &str, value: &str) {
    let colours = palette(ui);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 68.0));
    let painter = ui.painter();
    painter.rect_filled(rect, RADIUS, colours.wash(Tone::Plain));
    for (words, font, y, ink) in [
        (value, text::bold(24.0), 26.0, colours.text),
        (label, text::regular(text::SMALL), 51.0, colours.muted),
    ] {
        let galley = text::fit(painter, words, font, rect.width() - 8.0);
        let centre = rect.center_top() + vec2(0.0, y);
        text::place(painter, centre, Align2::CENTER_CENTER, galley, ink);
    }
    describe(ui, rect, id, &t!("labelled-value", label, value));
}

/// A full-width bar, filled to `fraction`. The label is only for screen readers.
pub fn progress(ui: &mut Ui, tone: Tone, fraction: f32, label: &str) {
    let colours = palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
    let filled = rect.width() * fraction.clamp(0.0, 1.0);
    ui.painter().rect_filled(rect, 4.0, colours.outline);
    if filled > 0.0 {
        let bar = rect.with_max_x(rect.left() + filled.max(8.0));
        ui.painter().rect_filled(bar, 4.0, colours.ink(tone));
    }
    response.widget_info(|| WidgetInfo {
        value: Some(f64::from(fraction) * 100.0),
        ..WidgetInfo::labeled(WidgetType::ProgressIndicator, true, label)
    });
}

/// A spinner's angle. After a few seconds it only ticks, since a wait for people can be long.
fn spin(ui: &Ui, id: Id) -> f32 {
    const SMOOTH_SECONDS: f64 = 4.0;
    let (now, pass) = (ui.time(), ui.cumulative_pass_nr());
    let since = ui.data_mut(|data| {
        let (since, seen) = data.get_temp_mut_or(id, (now, pass));
        if std::mem::replace(seen, pass) + 1 < pass {
            *since = now;
        }
        *since
    });
    let (turns, pause) = match now - since {
        age if age < SMOOTH_SECONDS => (age, 0.05),
        age => (age.floor() / 4.0, 1.0),
    };
    ui.request_repaint_after_secs(pause);
    (turns.fract() * 360.0) as f32
}

/// A spinner beside what is being waited for, centred.
pub fn waiting(ui: &mut Ui, words: &str) {
    const SPINNER: f32 = 30.0;
    let colours = palette(ui);
    let width = ui.available_width();
    let galley = text::wrap(ui, words, text::regular(text::BODY), width - SPINNER);
    let (id, rect) = ui.allocate_space(vec2(width, galley.size().y + 16.0));
    let left = rect.center().x - (galley.size().x + SPINNER) / 2.0;
    let mut turn = 0.0;
    if !motion::reduced(ui) && ui.is_rect_visible(rect) {
        turn = spin(ui, id);
    }
    let centre = pos2(left + 10.0, rect.center().y);
    let arc: Vec<_> = pen::arc(centre, 8.0, turn, turn + 270.0).collect();
    let mut shapes = Vec::new();
    pen::round_line(&mut shapes, &arc, Stroke::new(3.0, colours.accent_text));
    ui.painter().extend(shapes);
    let start = centre + Vec2::X * (SPINNER - 10.0);
    text::place(
        ui.painter(),
        start,
        Align2::LEFT_CENTER,
        galley,
        colours.muted,
    );
    announce(ui, rect, id, words);
}
