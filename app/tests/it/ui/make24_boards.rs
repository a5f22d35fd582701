//! Solo runs and the Daily, from the window to a real node's boards and back.

use wildsum::client::today;
use wildsum::games::make24::screens as make24;
use wildsum_engine::catalog::make24::{Mode, Options};

use super::Window;
use super::make24::By;
use super::window::PHONE;
use crate::process::{Node, eventually};

fn ada_on(node: &Node) -> Window {
    let client = node.client();
    client.update(|profile| profile.name = "Ada".parse().unwrap());
    Window::new(PHONE, client)
}

/// Follows the result to the board in the app, and gives the score that the node serves.
fn score_on_board(window: &mut Window, node: &Node, route: &str) -> u64 {
    window.wait_for("You are number 1 of 1 on the board");
    window.check_layout();
    window.click("Leaderboard");
    window.wait_for("1. Ada");
    let row = &node.json(route)["entries"][0];
    assert_eq!(row["player"], window.client.key().to_string());
    window.click("Back");
    window.click("Back");
    row["score"].as_u64().unwrap()
}

#[test]
fn every_solo_mode_reaches_its_board() {
    let node = Node::start();
    let window = &mut ada_on(&node);

    window.start_run(Mode::Classic, By::Keyboard);
    assert!(!window.shows("Hint"), "a ranked run has no hints");
    let points: u32 = (0..10).map(|_| window.play_hand(By::Keyboard)).sum();
    assert_eq!(
        score_on_board(window, &node, "leaderboard/classic"),
        u64::from(points)
    );

    window.open_24(|shell| make24::open(shell, Mode::Level));
    window.click("Hard");
    window.click("Start");
    window.wait_for("Puzzle: 1/10");
    window.skip(By::Mouse);
    (0..10).for_each(|_| _ = window.play_hand(By::Keyboard));
    let millis = score_on_board(window, &node, "leaderboard/level?difficulty=hard");
    let own_clock = window.client.profile().progress.level_records.clone();
    let own_clock = own_clock.into_values().next().unwrap();
    assert!(
        10_000 < own_clock && own_clock <= millis + 1,
        "{own_clock} and {millis}"
    );
    assert_eq!(node.json("leaderboard/level")["total"], 0);

    window.start_run(Mode::Challenge, By::Keyboard);
    (0..3).for_each(|_| _ = window.play_hand(By::Keyboard));
    window.finish_early(By::Mouse);
    assert_eq!(score_on_board(window, &node, "leaderboard/challenge"), 4);

    let date = today();
    window.open_24(|shell| make24::open_daily_of(shell, date));
    let points = window.play_hand(By::Keyboard);
    assert_eq!(
        score_on_board(window, &node, &format!("daily/{date}")),
        u64::from(points)
    );
    window.open_24(|shell| make24::open_daily_of(shell, date));
    window.wait_for("You are number 1 of 1 on the board");
}

#[test]
fn with_the_node_down_a_run_is_unranked_and_the_daily_waits_for_it() {
    let mut node = Node::start();
    node.kill();
    let window = &mut ada_on(&node);

    window.start_run(Mode::Classic, By::Mouse);
    assert!(window.shows("This run is not ranked") && window.shows("Hint"));
    let points: u32 = (0..10).map(|_| window.play_hand(By::Keyboard)).sum();
    let record = window.client.solo.record(Mode::Classic, Options::default());
    assert_eq!(record.unwrap().points, points);

    let date = today();
    window.open_24(|shell| make24::open_daily_of(shell, date));
    let points = window.play_hand(By::Keyboard);
    window.wait_for("Your answer is saved");
    node.restart();
    let score = eventually(|| node.json(&format!("daily/{date}"))["entries"][0]["score"].as_u64());
    assert_eq!(score, u64::from(points));
}

#[test]
fn a_ranked_run_is_resumed_by_the_next_window_and_reaches_its_board() {
    let node = Node::start();
    let mut first = ada_on(&node);
    first.start_run(Mode::Classic, By::Keyboard);
    let before: u32 = (0..3).map(|_| first.play_hand(By::Keyboard)).sum();
    let (client, hand) = (first.client.clone(), first.hand());
    drop(first);

    let window = &mut Window::new(PHONE, client);
    window.wait_for("Hand: 4/10");
    assert_eq!(window.hand(), hand);
    let after: u32 = (0..7).map(|_| window.play_hand(By::Keyboard)).sum();
    let score = score_on_board(window, &node, "leaderboard/classic");
    assert_eq!(score, u64::from(before + after));
}

#[test]
fn a_ranked_run_does_not_pause_and_says_so() {
    let node = Node::start();
    let window = &mut ada_on(&node);
    window.start_run(Mode::Level, By::Keyboard);
    window.click("Rules");
    window.get("This run is ranked, so its clock keeps running.");
    window.wait_until("a later time", |window| !window.shows("Time: 0:00"));
}
