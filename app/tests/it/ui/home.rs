use eframe::egui::Key;
use wildsum::client::{Client, Config};

use super::window::{DESKTOP, PHONE};
use super::{Window, at_every_size};

#[test]
fn home_leads_everywhere_and_back_and_is_otherwise_idle() {
    at_every_size(|window| {
        for (button, arrival) in [
            ("Uno options", "Party"),
            ("24 with bots", "Card values"),
            ("Host a table", "Open the table"),
            ("Open tables", "Quick Uno"),
            ("Settings", "Reduce motion"),
            ("Profile", "Overview"),
            ("Leaderboards", "Daily"),
        ] {
            window.check_layout();
            window.click(button);
            if window.shows("Skip the example") {
                window.click("Skip the example");
            }
            window.wait_for(arrival);
            window.check_layout();
            window.click("Back");
        }
        window.get("Play now");
        window.harness.run_steps(12);
        assert!(
            window.is_idle(),
            "{:?}",
            window.harness.ctx.repaint_causes()
        );
    });
}

#[test]
fn a_game_against_bots_is_one_click_away_and_leaving_asks_first() {
    at_every_size(|window| {
        window.click("Play now");
        window.wait_for("Top card");
        window.check_layout();
        window.press(Key::Escape);
        window.click("Cancel");
        window.click("Leave the table");
        window.get("This game will end.");
        window.click("Leave");
        window.get("Play now");
    });
}

#[test]
fn the_last_options_are_those_of_the_next_game() {
    at_every_size(|window| {
        window.get("3 normal bots · stacking");
        window.click("Uno options");
        for option in ["Fewer bots", "Hard", "Official", "Match", "Start game"] {
            window.click(option);
        }
        window.wait_for("Deal 1 · official rules, match to 500");
        window.click("Leave the table");
        window.click("Leave");
        window.get("2 hard bots · official rules, match to 500");
    });
}

#[test]
fn a_bad_invite_is_explained_where_it_was_typed() {
    at_every_size(|window| {
        window.fill("Invite link or code", "hello");
        window.click("Join");
        assert!(window.shows("K7M2QX") && window.shows("Play now"));
    });
}

#[test]
fn the_largest_text_still_fits_a_phone() {
    let client = Client::in_memory();
    client.update(|profile| profile.settings.text_scale = 2.0);
    let mut window = Window::new(PHONE, client);
    window.settle();
    assert!(window.harness.ctx.zoom_factor() > 1.15);
    window.check_layout();
}

#[test]
fn a_second_window_is_a_guest_and_a_restart_goes_back_to_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let open = || {
        let config = Config {
            profile: Some(folder.path().into()),
            listen: Some([127, 0, 0, 1].into()),
            ..Config::default()
        };
        Window::new(DESKTOP, Client::open(config, || ()))
    };
    let mut first = open();
    assert!(!first.shows("as a guest") && open().shows("as a guest"));

    first.click("Play now");
    first.wait_for("Top card");
    drop(first);
    // The table's thread holds the profile for a moment longer.
    let mut again = std::iter::repeat_with(open)
        .take(500)
        .find(|window| !window.client.account.is_guest())
        .unwrap();
    again.wait_for("Top card");
}
