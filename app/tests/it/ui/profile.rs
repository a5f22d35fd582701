//! The profile screen.

use wildsum::client::{Client, today};
use wildsum::ui::screens::profile::ProfileScreen;
use wildsum::words;
use wildsum_engine::catalog::make24::{daily_hand, solve};
use wildsum_engine::rules::BotLevel;

use super::window::{DESKTOP, PHONE};
use super::{Window, at_every_size};
use crate::cli::Device;
use crate::process::Node;
use crate::progress::sealed_game;
use crate::sessions::{hurried, play_out, strongest, uno_for};

pub fn open(window: &mut Window) {
    let screen = ProfileScreen::new(&window.client);
    window.shell().open(screen);
    window.settle();
}

fn open_achievements(window: &mut Window) {
    window.click(if window.shows("Awards") {
        "Awards"
    } else {
        "Achievements"
    });
}

#[test]
fn a_new_player_sees_empty_pages_that_fit() {
    at_every_size(|window| {
        window
            .client
            .update(|profile| profile.name = "W".repeat(24).parse().unwrap());
        open(window);
        window.wait_for("No rated game yet");
        for mode in ["Classic", "Level", "Challenge", "Daily", "Uno"] {
            window.click(mode);
            window.check_layout();
        }
        assert!(window.shows("Games: 0") && window.shows("Win rate: –"));
        open_achievements(window);
        assert!(window.shows("0 of 100"));
        window.check_layout();
        window.click("History");
        assert!(window.shows("Your games will be listed here"));
    });
}

#[test]
fn play_shows_in_the_statistics_calendar_achievements_and_history() {
    at_every_size(|window| {
        let client = hurried(window.client.clone());
        client.tables.set_hidden(true);
        play_out(
            &[&client.tables.play_offline(uno_for(2), &[BotLevel::Easy])],
            strongest,
        );
        let mut dates =
            Vec::from_iter(std::iter::successors(Some(today()), |date| date.previous()).take(32));
        dates.reverse();
        for &date in &dates {
            let best = solve(&daily_hand(date)).unwrap().best();
            client.daily.answer(date, best, None).unwrap();
        }
        client.take_notices();

        open(window);
        assert!(
            window.shows("Streak: 32") && window.shows(&format!("{}: solved", words::day(today())))
        );
        window.click("Earlier month");
        assert!(
            !window.shows(&format!("{}: solved", words::day(today()))) && window.shows(": solved")
        );
        window.click("Uno");
        assert!(window.shows("Games: 1"));
        open_achievements(window);
        assert!(window.shows(&words::day(today())));
        window.click("History");
        window.check_layout();
        let game = window
            .labels()
            .into_iter()
            .find(|label| label.contains(" at Uno"));
        window.click(&game.unwrap());
        window.wait_for("The cards are dealt");
    });
}

#[test]
fn a_rated_game_draws_the_chart() {
    let node = Node::start();
    let (ada, bob) = (node.client(), node.client());
    let rating = sealed_game(&ada, &bob).of(ada.key()).unwrap().rating_after;
    for size in [DESKTOP, PHONE] {
        let mut window = Window::new(size, ada.clone());
        open(&mut window);
        window.wait_for(&format!("Rating from 1000 to {rating} over 1 game"));
        assert!(window.shows("Provisional"));
        window.check_layout();
    }
}

#[test]
fn a_profile_moves_by_export_and_import_and_can_be_switched_back() {
    let device = Device::new();
    let (file, junk) = (device.file("me.json"), device.file("junk.json"));
    std::fs::write(&junk, "junk").unwrap();
    let mut old = Window::new(DESKTOP, Client::in_memory());
    open(&mut old);
    old.click("Export");
    for (path, outcome) in [(&junk, "a file of that name already"), (&file, "Saved as")] {
        old.fill("Path of the file", path);
        old.click("Save");
        assert!(old.shows(outcome));
    }

    let mut new = Window::new(PHONE, Client::in_memory());
    let (key, name) = (new.client.key(), new.client.profile().name.clone());
    open(&mut new);
    new.click("Import");
    new.fill("Path of the file", &junk);
    new.click("Open");
    assert!(new.shows("not a Wildsum export") && new.client.key() == key);
    new.check_layout();
    new.fill("Path of the file", &file);
    new.click("Open");
    assert_eq!(new.client.key(), old.client.key());
    new.click(&format!("Switch back to {name}"));
    assert_eq!(new.client.key(), key);
}
