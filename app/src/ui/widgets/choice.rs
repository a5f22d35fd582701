//! Picking one of a few values, or one of two.

use eframe::egui::{
    Align2, Color32, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, lerp, pos2, vec2,
};
use wildsum_engine::catalog::make24::Difficulty;

use super::mark_pressable;
use crate::ui::theme::{RADIUS, TARGET, palette};
use crate::ui::{motion, taps, text};
use crate::words::{self, t};

/// [`tabs`] under a caption. Says whether the value changed.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: &[(T, &str)],
) -> bool {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(text::caption(label));
        tabs(ui, value, options)
    })
    .inner
}

pub fn choose_difficulty(ui: &mut Ui, difficulty: &mut Difficulty) {
    let label = t!("solo-cards-up-to", highest = difficulty.highest_card());
    let levels = Difficulty::ALL.map(|level| (level, words::difficulty(level)));
    choice(ui, &label, difficulty, &levels);
}

/// A full-width row of segments, which folds into more rows where it does not fit. Says whether
/// the value changed.
pub fn tabs<T: PartialEq + Copy>(ui: &mut Ui, value: &mut T, options: &[(T, &str)]) -> bool {
    let colours = palette(ui);
    let font = text::bold(15.0);
    let width = ui.available_width();
    let measure = |words| text::fit(ui.painter(), words, font.clone(), width).size().x + 14.0;
    let widest = options.iter().map(|o| measure(o.1)).fold(TARGET, f32::max);
    let rows = options.len().div_ceil(((width / widest) as usize).max(1));
    let columns = options.len().div_ceil(rows.max(1)).max(1);
    let (id, track) = ui.allocate_space(vec2(width, TARGET * rows as f32));
    let size = vec2(width / columns as f32, TARGET);
    let place = |index: usize| vec2((index % columns) as f32, (index / columns) as f32);
    let cell = |place: Vec2| Rect::from_min_size(track.min + place * size, size);

    ui.painter().rect_filled(track, RADIUS, colours.sunken);
    let chosen = options.iter().position(|option| option.0 == *value);
    if let Some(target) = chosen.map(place) {
        let x = motion::spring(ui, id.with("x"), target.x);
        let y = motion::spring(ui, id.with("y"), target.y);
        let thumb = cell(vec2(x, y)).shrink(3.0);
        ui.painter()
            .rect_filled(thumb, RADIUS - 3.0, colours.accent);
    }

    let mut changed = false;
    for (index, &(option, words)) in options.iter().enumerate() {
        let rect = cell(place(index));
        let response = ui.interact(rect, id.with(index), Sense::click());
        let selected = chosen == Some(index);
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::RadioButton, ui.is_enabled(), selected, words)
        });
        mark_pressable(ui, &response, RADIUS);
        let ink = match (selected, response.hovered()) {
            (true, _) => colours.on_accent,
            (false, true) => colours.text,
            (false, false) => colours.muted,
        };
        let galley = text::fit(ui.painter(), words, font.clone(), size.x - 8.0);
        text::place(
            ui.painter(),
            rect.center(),
            Align2::CENTER_CENTER,
            galley,
            ink,
        );
        if response.clicked() && !selected {
            *value = option;
            changed = true;
        }
    }
    changed
}

/// A switch with its label and, unless it is empty, a hint below. Says whether it changed.
pub fn toggle(ui: &mut Ui, on: &mut bool, label: &str, hint: &str) -> bool {
    const SWITCH: Vec2 = vec2(50.0, 30.0);
    let colours = palette(ui);
    let room = ui.available_width() - SWITCH.x - 12.0;
    let title = text::wrap(ui, label, text::bold(text::BODY), room);
    let hint = (!hint.is_empty()).then(|| text::wrap(ui, hint, text::regular(text::SMALL), room));
    let height = title.size().y + hint.as_ref().map_or(0.0, |hint| hint.size().y);
    let size = vec2(ui.available_width(), height.max(TARGET));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    *on ^= response.clicked();
    taps::once(&response);
    response
        .widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, ui.is_enabled(), *on, label));

    let painter = ui.painter();
    let corner = pos2(rect.left(), rect.center().y - height / 2.0);
    let title = text::place(painter, corner, Align2::LEFT_TOP, title, colours.text);
    if let Some(hint) = hint {
        painter.galley(title.left_bottom(), hint, colours.muted);
    }
    let switch = Align2::RIGHT_CENTER.align_size_within_rect(SWITCH, rect);
    let slid = motion::fade(ui, response.id.with("slid"), *on);
    let off = colours.switch_off();
    let radius = SWITCH.y / 2.0;
    painter.rect_filled(switch, radius, off.lerp_to_gamma(colours.accent, slid));
    let x = lerp(switch.left() + radius..=switch.right() - radius, slid);
    painter.circle_filled(pos2(x, switch.center().y), radius - 4.0, Color32::WHITE);
    mark_pressable(ui, &response.clone().with_new_rect(switch), radius);
    response.clicked()
}
