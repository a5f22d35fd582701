//! Classic at a table with bots and with people.

use std::time::Duration;

use wildsum::client::Client;
use wildsum::games;

use super::Window;
use super::make24::{By, each_way};
use super::table::{host, join, player};
use super::window::{DESKTOP, PHONE};

fn sit_with_three_bots(window: &mut Window) {
    window
        .client
        .tables
        .set_autopilot(false, Some(Duration::ZERO));
    window.click("24 with bots");
    window.click("Skip the example");
    for option in ["More bots", "More bots", "1 to 6", "5 cards", "Start game"] {
        window.click(option);
    }
    window.wait_for("Card ");
}

/// How many played hands are listed.
fn rows(window: &Window) -> usize {
    let is_row = |label: &String| label.starts_with(char::is_numeric) && label.contains(". ");
    window.labels().into_iter().filter(is_row).count()
}

#[test]
fn classic_is_played_against_bots_to_its_result() {
    each_way(|window, by| {
        sit_with_three_bots(window);
        let mut points = 0;
        for round in [
            "Round 1 of 4",
            "Round 2 of 4",
            "Round 3 of 4",
            "Final round",
        ] {
            window.wait_for(&format!("{round} · Your turn"));
            window.check_layout();
            assert!(window.shows(&format!("You: {points} points")));
            points += window.play_hand(by);
        }
        window.wait_for("Play again");
        window.click("Close");
        assert!(window.shows(&format!("You: {points} points")));
        let beside_the_mat = rows(window);
        window.click("Hands played");
        assert_eq!(rows(window) - beside_the_mat, 16);
    });
}

#[test]
fn a_move_made_early_goes_out_on_its_turn_even_if_no_frame_is_drawn() {
    let (mut ada, mut bo) = (player(DESKTOP, "Ada"), player(PHONE, "Bo"));
    let link = host(&mut ada, &["24 Classic", "Rated"], "");
    join(&mut bo, &link);
    bo.wait_for("I am ready");
    bo.click("I am ready");
    ada.wait_for("Start game");
    ada.click("Start game");
    for window in [&mut ada, &mut bo] {
        window.wait_for("Card ");
        assert!(!window.shows("Hint"), "the game is rated");
    }
    let (mut first, mut second) = if ada.shows("Your turn") {
        (ada, bo)
    } else {
        (bo, ada)
    };

    let hidden = second.hand();
    second.skip(By::Mouse);
    assert!(second.shows("You will skip when your turn comes"));
    first.play_hand(By::Keyboard);
    first.wait_for("Round 2 of 10 · Your turn");
    assert!(first.shows(&format!("skipped {hidden}")));
}

#[test]
fn a_hint_at_a_table_stops_that_game_counting_even_after_a_restart() {
    let play = |window: &mut Window, rounds: &[&str]| {
        for round in rounds {
            window.wait_for(&format!("{round} · Your turn"));
            window.play_hand(By::Keyboard);
        }
    };
    let client = Client::in_memory();
    let mut window = Window::new(DESKTOP, client.clone());
    sit_with_three_bots(&mut window);
    window.wait_for("Round 1 of 4 · Your turn");
    window.click("Hint");
    window.click("Show the hint");
    play(&mut window, &["Round 1 of 4"]);
    window.wait_for("Round 2 of 4 · Your turn");
    drop(window);

    let mut window = Window::new(DESKTOP, client.clone());
    play(
        &mut window,
        &["Round 2 of 4", "Round 3 of 4", "Final round"],
    );
    window.wait_for("Play again");
    assert_eq!(client.profile().progress, Default::default());

    window.click("Play again");
    play(&mut window, &["Round 1 of 4"]);
    window.wait_for("Round 2 of 4 · Your turn");
    let stats = client.profile().progress.stats(games::make24::CLASSIC);
    assert_eq!(stats.answers + stats.skips, 1);
}
