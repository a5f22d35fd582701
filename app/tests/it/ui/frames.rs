//! A screen that is only waiting asks for no more frames than it has changes to show.

use std::time::Duration;

use eframe::egui::Ui;
use wildsum::client::Client;
use wildsum::ui::widgets::waiting;
use wildsum::ui::{Screen, Shell};

use super::Window;
use super::table::{host, join, player};
use super::window::PHONE;

/// The longest sleep that any of the next frames allows, once things have come to rest.
fn longest_sleep(window: &mut Window) -> Duration {
    window
        .client
        .update(|profile| profile.settings.reduced_motion = false);
    window.harness.run_steps(40);
    let sleep = |_| {
        // Timers run on the real clock, and the next second may be only just ahead.
        std::thread::sleep(Duration::from_millis(90));
        window.harness.step();
        let viewports = window.harness.output().viewport_output.values();
        let asked = viewports.map(|viewport| viewport.repaint_delay).min();
        // egui wakes one frame early, and the harness's frames are long.
        let early = window.harness.ctx.input(|input| input.predicted_dt);
        asked
            .filter(|asked| !asked.is_zero())
            .map(|asked| asked.saturating_add(Duration::from_secs_f32(early)))
    };
    (0..12).filter_map(sleep).max().unwrap_or_default()
}

#[test]
fn a_lobby_sleeps_and_a_table_wakes_only_for_its_timer() {
    for game in ["Uno", "24 Classic"] {
        let (mut ada, mut bo) = (player(PHONE, "Ada"), player(PHONE, "Bo"));
        let link = host(&mut ada, &[game, "5 min"], "");
        assert_eq!(longest_sleep(&mut ada), Duration::MAX);
        join(&mut bo, &link);
        bo.wait_for("I am ready");
        bo.click("I am ready");
        ada.wait_until("everyone ready", super::device::can_start);
        ada.click("Start game");
        for window in [&mut ada, &mut bo] {
            window.wait_until("the deal", |window| {
                window.shows("Top card") || window.shows("Card ")
            });
            let sleep = longest_sleep(window);
            assert!(sleep > Duration::from_millis(600), "{game}: {sleep:?}");
        }
    }
}

struct Spinner;

impl Screen for Spinner {
    fn show(&mut self, ui: &mut Ui, _: &mut Shell) {
        waiting(ui, "…");
    }
}

#[test]
fn a_spinner_slows_to_a_tick() {
    let mut window = Window::new(PHONE, Client::in_memory());
    window.shell().open(Spinner);
    assert_eq!(longest_sleep(&mut window).as_secs_f32().round(), 1.0);
}
