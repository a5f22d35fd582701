//! Choosing Classic's deck and hands, and saying what they are.

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::{Difficulty, HandSize, Options};

use crate::ui::widgets::choice;
use crate::words::t;

pub fn terms(options: &Options) -> Vec<String> {
    vec![
        t!(
            "difficulty-within",
            difficulty = options.difficulty.to_string()
        ),
        t!("game-cards", count = options.hand.cards()),
    ]
}

pub fn edit(ui: &mut Ui, options: &mut Options) {
    let levels = Difficulty::ALL;
    let ranges = levels.map(|level| t!("classic-values-to", highest = level.highest_card()));
    let ranges = Vec::from_iter(levels.into_iter().zip(ranges.iter().map(String::as_str)));
    choice(ui, t!("classic-values"), &mut options.difficulty, &ranges);

    let sizes = [HandSize::Four, HandSize::Five];
    let counts = sizes.map(|size| t!("game-cards", count = size.cards()));
    let counts = Vec::from_iter(sizes.into_iter().zip(counts.iter().map(String::as_str)));
    choice(ui, t!("classic-hand"), &mut options.hand, &counts);
}
