//! Choosing Uno's rules, and saying what they are.

use eframe::egui::Ui;
use wildsum_engine::catalog::uno::{Length, MATCH_POINTS, Options, Preset};

use crate::ui::text;
use crate::ui::widgets::{choice, tabs, toggle};
use crate::words::t;

const TARGETS: [u32; 4] = [100, 200, 300, MATCH_POINTS];

pub fn terms(options: &Options) -> Vec<String> {
    let mut terms = match (options.stacking, options.challenge) {
        (true, false) => vec![t!("uno-term-stacking")],
        (false, true) => vec![t!("uno-term-official")],
        (false, false) => vec![t!("uno-term-no-stacking"), t!("uno-term-no-challenge")],
        (true, true) => vec![t!("uno-term-both")],
    };
    terms.extend(options.draw_until_playable.then(|| t!("uno-term-drawing")));
    terms.extend(options.seven_zero.then(|| t!("uno-term-seven-zero")));
    terms.extend(options.jump_in.then(|| t!("uno-term-jump-in")));
    terms.extend(options.multi_play.then(|| t!("uno-term-multi-play")));
    let goal =
        (options.length == Length::Match).then(|| t!("uno-term-match", goal = options.target));
    terms.into_iter().map(String::from).chain(goal).collect()
}

pub fn edit(ui: &mut Ui, options: &mut Options) {
    edit_rules(ui, options);
    let lengths = [
        (Length::OneDeal, t!("uno-length-one-deal")),
        (Length::Match, t!("uno-length-match")),
    ];
    choice(ui, t!("uno-length"), &mut options.length, &lengths);
    if options.length == Length::Match {
        let names = TARGETS.map(|target| target.to_string());
        let targets = Vec::from_iter(TARGETS.into_iter().zip(names.iter().map(String::as_str)));
        choice(ui, t!("uno-target"), &mut options.target, &targets);
    } else {
        options.target = MATCH_POINTS;
    }
}

fn with_preset(options: &Options, preset: Preset) -> Options {
    let rules = Options::from(preset).with_target(options.target);
    rules.with_length(options.length)
}

/// A preset, or else a switch for each rule.
fn edit_rules(ui: &mut Ui, options: &mut Options) {
    let opened = ui.id().with("switches");
    let fits = |preset: &Preset| with_preset(options, *preset) == *options;
    let mut preset = (Preset::ALL.iter().copied().find(fits))
        .filter(|_| !ui.data(|data| data.get_temp(opened).unwrap_or(false)));
    let presets = [
        (Some(Preset::Stacking), t!("uno-preset-stacking")),
        (Some(Preset::Official), t!("uno-preset-official")),
        (Some(Preset::Party), t!("uno-preset-party")),
        (None, t!("uno-preset-own")),
    ];
    tabs(ui, &mut preset, &presets);
    ui.data_mut(|data| data.insert_temp(opened, preset.is_none()));
    if let Some(preset) = preset {
        *options = with_preset(options, preset);
        ui.label(text::caption(match preset {
            Preset::Official => t!("uno-preset-official-hint"),
            Preset::Party => t!("uno-preset-party-hint"),
            _ => t!("uno-preset-stacking-hint"),
        }));
        return;
    }
    for (on, label, hint) in [
        (
            &mut options.stacking,
            t!("uno-switch-stacking"),
            t!("uno-preset-stacking-hint"),
        ),
        (
            &mut options.challenge,
            t!("uno-switch-challenge"),
            t!("uno-switch-challenge-hint"),
        ),
        (
            &mut options.seven_zero,
            t!("uno-seven-zero"),
            t!("uno-seven-zero-hint"),
        ),
        (
            &mut options.jump_in,
            t!("uno-jump-in"),
            t!("uno-jump-in-hint"),
        ),
        (
            &mut options.multi_play,
            t!("uno-multi-play"),
            t!("uno-multi-play-hint"),
        ),
        (
            &mut options.draw_until_playable,
            t!("uno-draw-until-playable"),
            t!("uno-draw-until-playable-hint"),
        ),
    ] {
        toggle(ui, on, label, hint);
    }
}

#[cfg(test)]
mod tests {
    use wildsum_engine::catalog::uno::Switch;

    use super::*;

    #[test]
    fn the_window_and_the_terminal_name_the_rules_alike() {
        for bits in 0..128 {
            let switches = Switch::ALL.iter().enumerate();
            let options = switches
                .fold(Options::default().with_target(200), |it, (bit, switch)| {
                    it.with(*switch, bits >> bit & 1 > 0)
                });
            let options = options.with_length([Length::OneDeal, Length::Match][bits / 64]);
            assert_eq!(terms(&options).join(", "), options.to_string());
        }
    }
}
