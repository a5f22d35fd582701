use std::time::Duration;

use eframe::egui::{Key, Theme, vec2};
use wildsum::client::Client;
use wildsum_engine::catalog::make24::Mode;

use super::make24::By;
use super::table::player;
use super::window::{DESKTOP, PHONE, PHONE_SIDEWAYS};
use super::{Window, at_every_size};

#[test]
fn settings_apply_at_once_and_a_bad_name_is_not_kept() {
    at_every_size(|window| {
        window.click("Settings");
        window.check_layout();

        window.fill("Your name", "Ада");
        assert_eq!(window.client.profile().name.as_str(), "Ада");
        window.fill("Your name", "  ");
        assert!(window.shows("it is empty. You are still Ада."));

        window.click("Light");
        assert_eq!(window.harness.ctx.theme(), Theme::Light);
        window.click("Mute");
        assert!(window.client.profile().settings.muted);

        window.press(Key::Escape);
        assert!(!window.shows("Reduce motion"));
    });
}

#[test]
fn escape_closes_the_rules_and_nothing_else() {
    at_every_size(|window| {
        window.click("Settings");
        window.shell().show_rules(wildsum::games::uno::MODE, None);
        window.wait_for("Empty your hand first");
        window.check_layout();
        window.click("Daily");
        assert!(window.shows("One puzzle a day"));
        window.press(Key::Escape);
        assert!(!window.shows("How to play") && window.shows("Reduce motion"));
    });
}

#[test]
fn a_name_deleted_letter_by_letter_stays_but_one_that_is_only_shortened_changes() {
    let mut window = player(PHONE, "Манго");
    let erase = |window: &mut Window, letters| {
        window.press(Key::End);
        (0..letters).for_each(|_| window.press(Key::Backspace));
        window.client.profile().name.to_string()
    };
    window.click("Settings");
    window.click("Your name");
    assert_eq!(erase(&mut window, 5), "Манго");
    assert!(window.shows("You are still Манго."));
    window.get("Your name").type_text("Боб");
    assert_eq!(erase(&mut window, 3), "Манго");
    window.get("Your name").type_text("Боб");
    assert_eq!(erase(&mut window, 1), "Бо");
}

#[test]
fn only_text_sizes_that_work_are_offered_and_the_one_in_use_is_marked() {
    for (size, largest) in [
        (vec2(320.0, 568.0), 1.0),
        (PHONE, 1.2),
        (vec2(640.0, 360.0), 1.2),
        (DESKTOP, 2.0),
    ] {
        let mut window = Window::new(size, Client::in_memory());
        window.click("Settings");
        let percent = |label: &String| label.strip_suffix('%')?.parse::<f32>().ok();
        let offered = window.labels().iter().filter_map(percent).reduce(f32::max);
        assert_eq!(offered.map(|percent| percent / 100.0), Some(largest));

        (window.client).update(|profile| profile.settings.text_scale = 2.0);
        window.harness.run_steps(2);
        // A real window keeps its pixels, where this one would keep its points.
        window.harness.set_size(size / largest);
        window.settle();
        assert_eq!(window.harness.ctx.zoom_factor(), largest);
        assert!(window.is_on(&format!("{:.0}%", 100.0 * largest)));
    }
}

#[test]
fn the_rules_are_complete_and_scroll_by_keyboard() {
    let mut window = Window::new(PHONE_SIDEWAYS, Client::in_memory());
    window.shell().show_rules(wildsum::games::uno::MODE, None);
    window.wait_for("another person can catch you");
    let place = |window: &Window| window.get("Keyboard").rect().top();
    for heading in ["Catch!", "The turn timer", "Draw until playable"] {
        window.get(heading);
    }
    window.press(Key::Tab);
    window.press(Key::Tab);
    let (first, mut last) = (place(&window), place(&window));
    for key in [Key::ArrowDown, Key::PageDown, Key::End] {
        window.press(key);
        assert!(
            place(&window) < std::mem::replace(&mut last, place(&window)),
            "{key:?}"
        );
    }
    assert!(last < PHONE_SIDEWAYS.y);
    window.press(Key::Home);
    assert_eq!(place(&window), first);
    window.click("Challenge");
    assert!(window.shows("Finish ends the run early"));
}

#[test]
fn options_are_kept_while_looking_at_the_other_game() {
    let mut window = Window::new(DESKTOP, Client::in_memory());
    for label in [
        "Host a table",
        "More seats",
        "Official",
        "24 Classic",
        "5 cards",
        "Uno",
    ] {
        window.click(label);
    }
    assert!(window.shows("Seats: 5") && window.is_on("Official"));
    window.click("24 Classic");
    assert!(window.is_on("5 cards"));
}

#[test]
fn the_clock_of_a_run_stops_under_the_rules_and_settings_and_then_goes_on() {
    let mut window = Window::new(PHONE, Client::in_memory());
    window.start_run(Mode::Level, By::Mouse);
    let clock = |window: &Window| {
        window
            .labels()
            .into_iter()
            .find(|it| it.starts_with("Time: "))
    };
    for dialog in ["Rules", "Settings"] {
        window.click(dialog);
        window.get("The clock is stopped.");
        let stopped = clock(&window);
        std::thread::sleep(Duration::from_millis(1100));
        window.settle();
        assert_eq!(clock(&window), stopped);
        window.click("Close");
        window.wait_until("a later time", |window| clock(window) != stopped);
    }
}

#[test]
fn a_language_is_chosen_by_its_own_name_and_kept() {
    // The pseudo-language's reader would take Spanish for English written in the code.
    if super::pseudo::is_on() {
        return;
    }
    let client = Client::in_memory();
    let mut window = Window::new(PHONE, client.clone());
    window.click("Settings");
    window.click("Español");
    assert!(window.shows("Idioma") && !window.shows("Text size"));
    drop(window);
    wildsum::words::choose(None);
    let mut window = Window::new(PHONE, client);
    window.click("Ajustes");
    window.click("English");
    assert!(window.shows("Text size"));
}
