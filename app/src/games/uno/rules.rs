//! Uno's page of rules.

use eframe::egui::{Ui, vec2};

use super::face;
use crate::ui::art::card::{self, Pose};
use crate::ui::screens::rules::rule;
use crate::words::t;

pub fn show(ui: &mut Ui) {
    rule(ui, t!("uno-rule-aim"), t!("uno-rule-aim-text"));
    for (code, heading, words) in [
        ("RS", t!("uno-skip"), t!("uno-rule-skip")),
        ("GR", t!("uno-reverse"), t!("uno-rule-reverse")),
        ("BD", t!("uno-draw-two"), t!("uno-rule-draw-two")),
        ("W", t!("uno-wild"), t!("uno-rule-wild")),
        ("W4", t!("uno-draw-four"), t!("uno-rule-draw-four")),
    ] {
        ui.horizontal_top(|ui| {
            let (_, rect) = ui.allocate_space(card::size(36.0) + vec2(4.0, 0.0));
            card::paint(ui.painter(), face(code), Pose::flat(rect.center(), 36.0));
            rule(ui, heading, words);
        });
    }
    rule(ui, t!("uno-rule-call"), t!("uno-rule-call-text"));
    rule(ui, t!("uno-rule-catch"), t!("uno-rule-catch-text"));
    rule(ui, t!("uno-rule-timer"), t!("uno-rule-timer-text"));
    rule(ui, t!("uno-rule-stacking"), t!("uno-rule-stacking-text"));
    rule(ui, t!("uno-rule-official"), t!("uno-rule-official-text"));
    rule(ui, t!("uno-rule-drawing"), t!("uno-rule-drawing-text"));
    rule(ui, t!("uno-rule-points"), t!("uno-rule-points-text"));
    rule(ui, t!("uno-rule-keys"), t!("uno-rule-keys-text"));
}
