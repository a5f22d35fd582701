//! States that a player meets only now and then, each with its own words.

use eframe::egui::Key;
use wildsum::client::Client;
use wildsum::games::make24::screens as make24;
use wildsum_engine::catalog::make24::{Date, Mode, daily_hand};

use super::Window;
use super::make24::By;
use super::table::{host, join, player};
use super::window::{DESKTOP, PHONE};

#[test]
fn a_bot_gives_its_seat_to_a_person_and_a_missing_table_can_be_tried_again() {
    let (mut ada, mut bo) = (player(PHONE, "Ada"), player(PHONE, "Bo"));
    let link = host(&mut ada, &["Fewer seats", "Fewer seats"], "");
    ada.get("A table needs a second player");
    ada.click("QR code");
    ada.get("Scan to join");
    for button in ["Close", "Add a bot", "Easy", "Copy link"] {
        ada.click(button);
    }
    ada.get("Link copied.");
    ada.wait_for("Start game");

    let (node, _) = link.split_once('#').unwrap();
    join(&mut bo, &format!("{node}#K7M2QX"));
    bo.wait_for("There is no room K7M2QX: it has closed, or the code is mistyped.");
    bo.get("Try again");
    bo.click("Go back");

    join(&mut bo, &link);
    bo.wait_for("I am ready");
    assert!(bo.shows("Players: 2 of 2") && !bo.shows("Easy bot"));
}

#[test]
fn a_bad_node_address_is_explained() {
    let mut window = Window::new(PHONE, Client::in_memory());
    window.click("Settings");
    for (address, words) in [
        ("ftp://localhost", "starts with http:// or https://."),
        ("http://localhost:0", "a number from 1 to 65535."),
    ] {
        window.fill("Node address", address);
        window.click("Add");
        assert!(window.shows(words), "{:#?}", window.labels());
    }
}

#[test]
fn the_pad_says_what_is_wrong_with_an_answer() {
    let date: Date = "2026-12-25".parse().unwrap();
    let mut window = Window::new(DESKTOP, Client::in_memory());
    window.open_24(|shell| make24::open_daily_of(shell, date));
    window.click("Plus");
    window.get("Pick a card first.");
    let [card, other] = [0, 1].map(|place| daily_hand(date).cards()[place]);
    for (typed, words) in [
        (format!("({card}"), "A bracket is never closed."),
        (format!("{card}+"), "A card is missing beside the +."),
        (format!("{card}&"), "'&' has no place in an equation"),
        (format!("{card}"), "That is not an equation."),
        (format!("{card}+{other}"), " are unused."),
    ] {
        window.fill("Equation", &typed);
        window.press(Key::Enter);
        assert!(window.shows(words), "{:#?}", window.labels());
    }
}

#[test]
fn a_run_is_measured_against_the_record() {
    let mut window = Window::new(DESKTOP, Client::in_memory());
    let play = |window: &mut Window, mut answers: usize| {
        while !window.shows("Play again") {
            match answers {
                0 => window.skip(By::Keyboard),
                _ => answers -= usize::from(window.play_hand(By::Keyboard) > 0),
            }
        }
    };
    window.start_run(Mode::Challenge, By::Keyboard);
    play(&mut window, 1);
    for (answers, words) in [(2, "The old one was Stage "), (0, "Your record is Stage ")] {
        window.click("Play again");
        play(&mut window, answers);
        assert!(window.shows(words), "{:#?}", window.labels());
    }
    window.click("Options");
    assert!(window.shows("Your record: Stage "));
}

#[test]
fn a_profile_that_cannot_be_read_is_explained_at_home() {
    for (saved, words) in [
        (
            "{",
            "Your profile could not be read (it is empty or cut off)",
        ),
        (
            r#"{"format": "Wildsum profile", "version": 999}"#,
            "A newer version of Wildsum saved your profile.",
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("profile.json"), saved).unwrap();
        let window = Window::new(PHONE, crate::account::open(folder.path()));
        assert!(window.shows(words), "{:#?}", window.labels());
    }
}
