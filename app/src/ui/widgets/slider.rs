//! Picking a number.

use std::ops::RangeInclusive;

use eframe::egui::{
    Align2, Color32, EventFilter, Key, Pos2, Rect, Response, Sense, Stroke, Ui, WidgetInfo,
    accesskit, pos2, remap_clamp, vec2,
};

use super::{Button, describe, mark_pressable, split_row};
use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::theme::{RADIUS, TARGET, palette};
use crate::words::t;

/// A full-width rail that moves in multiples of `step`, by pointer or arrow keys. The label is
/// only for screen readers. Says whether the value changed.
pub fn slider(
    ui: &mut Ui,
    label: &str,
    value: &mut f32,
    range: RangeInclusive<f32>,
    step: f32,
) -> bool {
    const KNOB: f32 = 12.0;
    let colours = palette(ui);
    let size = vec2(ui.available_width(), TARGET);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let travel = rect.left() + KNOB..=rect.right() - KNOB;

    let mut steps = ui.input(|input| {
        let asked = |action| input.num_accesskit_action_requests(response.id, action) as f32;
        asked(accesskit::Action::Increment) - asked(accesskit::Action::Decrement)
    });
    if response.has_focus() {
        let arrows = EventFilter {
            horizontal_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        steps += ui.input(|input| {
            input.num_presses(Key::ArrowRight) as f32 - input.num_presses(Key::ArrowLeft) as f32
        });
    }
    let wanted = match pointed_at(ui, &response) {
        Some(pointer) => Some(remap_clamp(pointer.x, travel.clone(), range.clone())),
        None => (steps != 0.0).then_some(*value + steps * step),
    };
    let before = *value;
    if let Some(wanted) = wanted {
        *value = ((wanted / step).round() * step).clamp(*range.start(), *range.end());
    }
    response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), f64::from(*value), label));
    ui.accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(f64::from(*range.start()));
        node.set_max_numeric_value(f64::from(*range.end()));
        node.add_action(accesskit::Action::Increment);
        node.add_action(accesskit::Action::Decrement);
    });

    let knob = pos2(remap_clamp(*value, range, travel), rect.center().y);
    let rail = Rect::from_center_size(rect.center(), vec2(rect.width(), 8.0));
    let painter = ui.painter();
    painter.rect_filled(rail, 4.0, colours.outline);
    painter.rect_filled(rail.with_max_x(knob.x), 4.0, colours.accent);
    let rim = Stroke::new(3.0, colours.accent);
    painter.circle(knob, KNOB - rim.width, Color32::WHITE, rim);
    mark_pressable(ui, &response, RADIUS);
    *value != before
}

/// What a press that began on a slider has turned out to be.
#[derive(Clone, Copy, Default, PartialEq)]
enum Grip {
    #[default]
    None,
    Undecided,
    Sliding,
}

/// Where the rail was tapped or is being slid to. A finger that sets off up or down is scrolling.
fn pointed_at(ui: &Ui, response: &Response) -> Option<Pos2> {
    const DECISIVE: f32 = 8.0;
    let pointer = ui.input(|input| input.pointer.clone());
    let held = pointer.press_origin().zip(pointer.latest_pos());
    let moved = held.map(|(from, to)| (to - from).abs());
    let began = pointer.any_pressed() && response.enabled() && response.contains_pointer();
    let grip = ui.data_mut(|data| {
        let grip = data.get_temp_mut_or_default(response.id);
        if began {
            *grip = Grip::Undecided;
        }
        *grip = match (*grip, moved) {
            (_, None) => Grip::None,
            (Grip::Undecided, Some(moved)) if moved.y > moved.x.max(DECISIVE) => Grip::None,
            (Grip::Undecided, Some(moved)) if moved.x > DECISIVE => Grip::Sliding,
            (grip, _) => grip,
        };
        *grip
    });
    if grip == Grip::Sliding {
        // Or the page would follow every wobble of the finger.
        ui.stop_dragging();
    }
    pointer
        .interact_pos()
        .filter(|_| grip == Grip::Sliding || (response.clicked() && pointer.any_click()))
}

/// A labelled count between a minus and a plus. Says whether it changed.
pub fn stepper(ui: &mut Ui, label: &str, value: &mut u8, range: RangeInclusive<u8>) -> bool {
    let before = *value;
    let controls = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;

        let more = t!("stepper-more", label);
        let plus = Button::icon_only(Icon::Plus, &more).enabled(before < *range.end());
        *value += u8::from(plus.show(ui));
        let (id, rect) = ui.allocate_space(vec2(TARGET, TARGET));
        let (font, ink) = (text::bold(text::HEADING), palette(ui).text);
        ui.painter()
            .text(rect.center(), Align2::CENTER_CENTER, *value, font, ink);
        describe(ui, rect, id, &t!("labelled-value", label, value = *value));
        let fewer = t!("stepper-fewer", label);
        let minus = Button::icon_only(Icon::Minus, &fewer).enabled(before > *range.start());
        *value -= u8::from(minus.show(ui));
    };
    split_row(ui, controls, |ui| ui.label(text::strong(label)));
    *value != before
}
