//! Fingers, which come late, twice, for long and askew.

use std::time::Duration;

use eframe::egui::{
    Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2,
};
use wildsum::client::Client;
use wildsum_engine::catalog::make24::Mode;
use wildsum_engine::catalog::uno::Move;

use super::make24::By;
use super::uno_board::{sit, top};
use super::window::PHONE;
use super::{Window, at_every_size};

const FRAME: f64 = 0.02;

impl Window {
    fn quick_frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.step_by(FRAME);
    }

    fn pass_time(&mut self, seconds: f64) {
        (0..3).for_each(|_| self.step_by(FRAME));
        self.step_by(seconds - 3.0 * FRAME);
    }

    /// Puts a finger down, keeps it there for `seconds`, slides it and lifts it, as a browser
    /// reports that.
    pub fn stroke(&mut self, from: Pos2, seconds: f64, slide: Vec2) {
        let touch = |phase, pos| Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(0),
            phase,
            pos,
            force: None,
        };
        let button = |pos, pressed| Event::PointerButton {
            pos,
            pressed,
            button: PointerButton::Primary,
            modifiers: Modifiers::NONE,
        };
        self.quick_frame([button(from, true), touch(TouchPhase::Start, from)]);
        if seconds > 0.0 {
            self.pass_time(seconds);
        }
        for part in [0.25, 0.5, 1.0].into_iter().filter(|_| slide != Vec2::ZERO) {
            let pos = from + part * slide;
            self.quick_frame([Event::PointerMoved(pos), touch(TouchPhase::Move, pos)]);
        }
        let to = from + slide;
        self.quick_frame([
            button(to, false),
            Event::PointerGone,
            touch(TouchPhase::End, to),
        ]);
    }

    fn touch(&mut self, at: Pos2) {
        self.stroke(at, 0.0, Vec2::ZERO);
    }

    /// Where a control is, once it has been there for a while.
    pub fn aim(&mut self, label: &str) -> Pos2 {
        self.get(label).scroll_to_me();
        self.settle();
        self.settle();
        self.get(label).rect().center()
    }

    fn touch_twice(&mut self, label: &str) -> Pos2 {
        let at = self.aim(label);
        self.touch(at);
        self.pass_time(0.2);
        self.touch(at);
        self.settle();
        at
    }
}

const CARDS: &str = "hand P1 R5 B7 W; hand P2 G1 G2; top R1; pile R9 R8 B3";

#[test]
fn a_late_tap_on_catch_does_not_draw_but_a_prompt_one_catches() {
    let script = "hand P1 R5 B7 B8; hand P2 R2 G2; top R1; pile R9 B2 B3; P1 play R5; P2 play R2";
    at_every_size(|window| {
        let position = sit(window, script);
        let at = window.aim("Catch!");
        position.borrow_mut().game.close_window();
        window.pass_time(0.4);
        assert!(window.get("Draw").rect().contains(at));
        window.touch(at);
        assert_eq!(position.borrow().made, []);
        window.pass_time(0.2);
        window.touch(at);
        assert_eq!(position.borrow().made, [Move::Draw]);

        let position = sit(window, script);
        let at = window.aim("Catch!");
        position.borrow_mut().elapsed = Duration::from_secs(1);
        window.quick_frame([]);
        window.touch(at);
        assert_eq!(position.borrow().made, [Move::Catch]);
    });
}

#[test]
fn two_taps_on_draw_the_pile_a_skip_or_a_wild_are_one() {
    let skips = "hand P1 RS RR RD; hand P2 G1 G2; top R1; pile R9 B2";
    let drawing = format!("set draw-until-playable on; {CARDS}");
    at_every_size(|window| {
        for (script, label) in [
            (CARDS, "Draw"),
            (&drawing, "Draw"),
            (&drawing, "Draw pile, 3 cards"),
            (skips, "red Skip, playable"),
        ] {
            let position = sit(window, script);
            window.touch_twice(label);
            assert_eq!(position.borrow().made.len(), 1, "{label}");
        }
        sit(window, CARDS);
        window.touch_twice("Wild, playable");
        window.get("Name a colour");
    });
}

#[test]
fn two_taps_on_cancel_do_not_reach_what_was_under_it() {
    let mut window = Window::new(PHONE, Client::in_memory());
    let position = sit(&mut window, CARDS);
    window.click("Wild, playable");
    let at = window.touch_twice("Cancel");
    assert!(window.get("Draw").rect().contains(at));
    assert_eq!(position.borrow().made, []);
}

#[test]
fn two_taps_open_one_dialog_go_back_one_screen_and_skip_one_hand() {
    at_every_size(|window| {
        window.start_run(Mode::Level, By::Mouse);
        window.touch_twice("Skip");
        window.get("Penalties: 1");
        window.touch_twice("Back");
        window.get("Give up this run?");
        window.click("Give up");

        window.open_24(|shell| wildsum::games::make24::screens::open(shell, Mode::Level));
        window.click("Show me an example");
        window.touch_twice("Back");
        window.get("Show me an example");
    });
}

#[test]
fn two_taps_flip_a_switch_and_pick_a_card_once_but_a_stepper_counts_both() {
    let mut window = Window::new(PHONE, Client::in_memory());
    window.click("Host a table");
    window.touch_twice("More seats");
    window.get("Seats: 6");
    window.touch_twice("Public");
    assert!(window.is_on("Public"));

    window.open_24(wildsum::games::make24::screens::open_daily);
    let card = format!("Card {}", window.hand().cards()[0]);
    window.touch_twice(&card);
    assert!(window.is_on(&card));
}

#[test]
fn a_long_press_or_a_short_slide_plays_the_card_and_presses_a_button() {
    at_every_size(|window| {
        for (seconds, slide) in [(1.0, 0.0), (5.0, 3.0), (0.0, 9.0), (0.0, -9.0), (1.0, 15.0)] {
            let position = sit(window, CARDS);
            let at = window.aim("red 5, playable");
            window.stroke(at, seconds, vec2(slide, 0.0));
            assert_eq!(top(&position), "red 5", "{seconds} s, {slide} px");
        }
        let position = sit(window, CARDS);
        let at = window.aim("Draw");
        window.stroke(at, 1.0, vec2(0.0, 9.0));
        assert_eq!(position.borrow().made, [Move::Draw]);
    });
}

#[test]
fn settings_scroll_from_the_volume_slider_which_follows_only_a_tap_or_a_sideways_slide() {
    let mut window = Window::new(vec2(360.0, 640.0), Client::in_memory());
    let volume = |window: &Window| (window.client.profile().settings.volume * 100.0).round();
    window.touch_twice("Settings");
    let at = window.aim("Volume");
    window.stroke(at, 0.1, vec2(10.0, -80.0));
    assert!(window.get("Volume").rect().center().y < at.y - 50.0);
    assert_eq!(volume(&window), 70.0);

    window.harness.run_steps(12);
    let at = window.aim("Volume");
    window.touch(at);
    assert_eq!(volume(&window), 50.0);
    window.stroke(at, 0.1, vec2(-200.0, 30.0));
    assert_eq!(volume(&window), 0.0);
    assert!((window.get("Volume").rect().center().y - at.y).abs() < 10.0);
}
