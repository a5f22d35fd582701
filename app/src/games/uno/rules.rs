//! Uno's page of rules.

use eframe::egui::{Ui, vec2};

use wildsum_engine::catalog::uno::{MATCH_POINTS, Options};

use super::face;
use crate::ui::art::card::{self, Pose};
use crate::ui::screens::rules::rule;
use crate::words::t;

/// At a table, the rules that it has chosen come first, and those that it has not are left out.
pub fn show(ui: &mut Ui, table: Option<&Options>) {
    rule(ui, t!("uno-rule-aim"), t!("uno-rule-aim-text"));
    if table.is_some() {
        optional(ui, table);
    }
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
    if table.is_none() {
        optional(ui, table);
    }
    let goal = table.map_or(MATCH_POINTS, |options| options.target);
    rule(ui, t!("uno-rule-points"), &t!("uno-rule-points-text", goal));
    rule(ui, t!("uno-rule-keys"), t!("uno-rule-keys-text"));
}

fn optional(ui: &mut Ui, table: Option<&Options>) {
    let on = |switch: fn(&Options) -> bool| table.is_none_or(switch);
    for (on, heading, words) in [
        (
            on(|it| it.seven_zero),
            t!("uno-seven-zero"),
            t!("uno-rule-seven-zero"),
        ),
        (
            on(|it| it.jump_in),
            t!("uno-jump-in"),
            t!("uno-rule-jump-in"),
        ),
        (
            on(|it| it.multi_play),
            t!("uno-multi-play"),
            t!("uno-rule-multi-play"),
        ),
        (
            on(|it| it.stacking),
            t!("uno-rule-stacking"),
            t!("uno-rule-stacking-text"),
        ),
        (
            on(|it| it.challenge),
            t!("uno-rule-challenge"),
            t!("uno-rule-challenge-text"),
        ),
        (
            on(|it| it.draw_until_playable),
            t!("uno-rule-drawing"),
            t!("uno-rule-drawing-text"),
        ),
    ] {
        if on {
            rule(ui, heading, words);
        }
    }
}
