//! 24's pages of rules.

use eframe::egui::Ui;

use super::{CHALLENGE, DAILY, LEVEL, RACE, TRAINING};
use crate::client::Mode;
use crate::ui::screens::rules::rule;
use crate::words::t;

pub fn show(ui: &mut Ui, mode: Mode) {
    rule(ui, t!("make24-rule-aim"), t!("make24-rule-aim-text"));
    match mode {
        LEVEL => rule(ui, t!("make24-level"), t!("make24-rule-level")),
        CHALLENGE => rule(ui, t!("make24-challenge"), t!("make24-rule-challenge")),
        DAILY => rule(ui, t!("make24-daily"), t!("make24-rule-daily")),
        TRAINING => rule(ui, t!("training-name"), t!("training-rule")),
        RACE => {
            rule(ui, t!("race-sprint"), t!("race-rule-sprint"));
            rule(ui, t!("race-duel"), t!("race-rule-duel"));
        }
        _ => rule(ui, t!("make24-classic"), t!("make24-rule-classic")),
    }
    if matches!(mode, LEVEL | CHALLENGE) {
        rule(ui, t!("make24-rule-clock"), t!("make24-rule-clock-text"));
    }
    if !matches!(mode, DAILY | RACE | TRAINING) {
        rule(ui, t!("make24-rule-hints"), t!("make24-rule-hints-text"));
    }
    if !matches!(mode, RACE | TRAINING) {
        rule(ui, t!("make24-rule-score"), t!("make24-rule-score-text"));
    }
    rule(ui, t!("make24-rule-input"), t!("make24-rule-input-text"));
}
