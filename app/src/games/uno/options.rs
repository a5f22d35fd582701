//! Choosing Uno's rules, and saying what they are.

use eframe::egui::Ui;
use wildsum_engine::catalog::uno::{Length, MATCH_POINTS, Options};

use crate::ui::text;
use crate::ui::widgets::{choice, tabs, toggle};
use crate::words::t;

pub fn terms(options: &Options) -> Vec<String> {
    let mut terms = match (options.stacking, options.challenge) {
        (true, false) => vec![t!("uno-term-stacking")],
        (false, true) => vec![t!("uno-term-official")],
        (false, false) => vec![t!("uno-term-no-stacking"), t!("uno-term-no-challenge")],
        (true, true) => vec![t!("uno-term-both")],
    };
    terms.extend(options.draw_until_playable.then(|| t!("uno-term-drawing")));
    let goal = (options.length == Length::Match).then(|| t!("uno-term-match", goal = MATCH_POINTS));
    terms.into_iter().map(String::from).chain(goal).collect()
}

pub fn edit(ui: &mut Ui, options: &mut Options) {
    let mut penalties = (options.stacking, options.challenge);
    let presets = [
        ((true, false), t!("uno-preset-stacking")),
        ((false, true), t!("uno-preset-official")),
        ((false, false), t!("uno-preset-plain")),
    ];
    tabs(ui, &mut penalties, &presets);
    (options.stacking, options.challenge) = penalties;
    ui.label(text::caption(match penalties {
        (true, _) => t!("uno-preset-stacking-hint"),
        (_, true) => t!("uno-preset-official-hint"),
        _ => t!("uno-preset-plain-hint"),
    }));
    toggle(
        ui,
        &mut options.draw_until_playable,
        t!("uno-draw-until-playable"),
        t!("uno-draw-until-playable-hint"),
    );
    let to_goal = t!("uno-length-match", goal = MATCH_POINTS);
    let lengths = [
        (Length::OneDeal, t!("uno-length-one-deal")),
        (Length::Match, &to_goal),
    ];
    choice(ui, t!("uno-length"), &mut options.length, &lengths);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_and_the_terminal_name_the_rules_alike() {
        for bits in 0..16 {
            let mut options = Options::default();
            options.stacking = bits & 1 > 0;
            options.challenge = bits & 2 > 0;
            options.draw_until_playable = bits & 4 > 0;
            options.length = [Length::OneDeal, Length::Match][bits / 8];
            assert_eq!(terms(&options).join(", "), options.to_string());
        }
    }
}
