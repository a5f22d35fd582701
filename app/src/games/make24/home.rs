//! 24's panel on the home screen.

use eframe::egui::Ui;
use wildsum_engine::catalog::Listed;
use wildsum_engine::catalog::make24::{Classic, Mode};

use super::screens;
use crate::ui::art::Icon;
use crate::ui::screens::home::{banner, opponents};
use crate::ui::screens::setup::SetupScreen;
use crate::ui::theme::{GAP, TARGET, Tone};
use crate::ui::widgets::{Tile, grid, panel_margin};
use crate::ui::{Shell, text};
use crate::words::t;

/// Beside the other column, it stretches to end level with it, at `foot`.
pub fn show(ui: &mut Ui, shell: &mut Shell, foot: f32) {
    ui.spacing_mut().item_spacing.y = GAP;
    banner(ui, shell, Classic::KIND);
    let status = screens::daily_status(&shell.client);
    let daily = Tile::new(Icon::Calendar, t!("make24-daily"), &status);
    if daily.tone(Tone::Good).show(ui) {
        screens::open_daily(shell);
    }
    let race = Tile::new(Icon::Flag, t!("race-name"), t!("race-pitch"));
    if race.tone(Tone::Warning).show(ui) {
        shell.open(SetupScreen::race(&shell.client));
        screens::teach_if_new(shell);
    }
    ui.label(text::caption(t!("make24-on-your-own")));
    solo_modes(ui, shell);
    let last_row = TARGET + panel_margin(ui) + 2.0 * GAP + text::SMALL;
    ui.add_space((foot - last_row - ui.cursor().top()).max(0.0));
    ui.label(text::caption(t!("make24-in-turns")));
    let bots = [t!("make24-with-bots"), t!("make24-with-bots-label")];
    if opponents(ui, shell, Classic::KIND, bots) {
        screens::teach_if_new(shell);
    }
}

fn solo_modes(ui: &mut Ui, shell: &mut Shell) {
    let training = screens::training_status(&shell.client);
    let modes = [
        (None, Icon::Chart, t!("training-name"), training.as_str()),
        (
            Some(Mode::Classic),
            Icon::Cards,
            t!("make24-classic"),
            t!("make24-classic-pitch"),
        ),
        (
            Some(Mode::Level),
            Icon::Stopwatch,
            t!("make24-level"),
            t!("make24-level-pitch"),
        ),
        (
            Some(Mode::Challenge),
            Icon::Flame,
            t!("make24-challenge"),
            t!("make24-challenge-pitch"),
        ),
    ];
    grid(ui, 210.0, modes.len(), |ui, index| {
        let (mode, icon, title, detail) = modes[index];
        match (Tile::new(icon, title, detail).show(ui), mode) {
            (true, Some(mode)) => screens::open(shell, mode),
            (true, None) => screens::open_training(shell, None),
            (false, _) => {}
        }
    });
}
