//! What the screens say of a result's way to its board, and of a missing replay.

use eframe::egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};
use wildsum::client::{Client, today};
use wildsum::games::make24::screens as make24;
use wildsum::ui::screens::leaderboard::LeaderboardScreen;
use wildsum_engine::catalog::make24::{Mode, daily_hand, solve};
use wildsum_engine::rules::BotLevel;

use super::Window;
use super::make24::By;
use super::window::PHONE;
use crate::cli::Device;
use crate::placing::on_node;
use crate::process::Node;
use crate::sessions::{hurried, play_out, strongest, uno_for};

fn open_history(window: &mut Window) {
    super::profile::open(window);
    window.click("History");
}

fn press_line(window: &mut Window, words: &str) {
    let line = window.labels().into_iter().find(|it| it.contains(words));
    window.click(&line.unwrap());
}

fn play_ten(window: &mut Window) {
    (0..10).for_each(|_| _ = window.play_hand(By::Keyboard));
}

#[test]
fn a_classic_finished_offline_waits_after_back_and_the_history_follows_it() {
    let mut node = Node::start();
    let window = &mut Window::new(PHONE, node.client());
    window.start_run(Mode::Classic, By::Keyboard);
    node.kill();
    play_ten(window);
    window.wait_for("This run is saved, and goes to the board");
    window.click("Back");
    open_history(window);
    press_line(window, "Waiting");
    assert!(window.shows("goes to the board when the node can be reached"));
    window.check_layout();
    node.restart();
    window.wait_for("This result is on the board");
    assert!(window.shows("On the board"));
    assert_eq!(node.json("leaderboard/classic")["total"], 1);
}

#[test]
fn an_unranked_run_says_so_at_its_end_and_in_the_history() {
    let window = &mut Window::new(PHONE, Client::in_memory());
    window.start_run(Mode::Classic, By::Keyboard);
    play_ten(window);
    window.wait_for("This run is unranked");
    open_history(window);
    press_line(window, "Unranked");
    assert!(window.shows("This run is unranked") && window.shows("played alone have no replay"));
}

#[test]
fn a_reopened_daily_says_where_its_answer_is_with_the_node_up_or_down() {
    let (mut node, date) = (Node::start(), today());
    node.kill();
    let window = &mut Window::new(PHONE, node.client());
    let best = solve(&daily_hand(date)).unwrap().best();
    window.client.daily.answer(date, best, None).unwrap();
    window.open_24(|shell| make24::open_daily_of(shell, date));
    window.wait_for("Your answer is saved, and goes to the board");
    node.restart();
    window.wait_for("You are number 1 of 1 on the board");
    node.kill();
    window.open_24(|shell| make24::open_daily_of(shell, date));
    window.wait_for("This result is on the board");
}

#[test]
fn a_guest_is_told_that_the_daily_stays_off_the_board_and_is_offered_no_ranked_run() {
    let (node, device, date) = (Node::start(), Device::new(), today());
    let _owner = device.open();
    let window = &mut Window::new(PHONE, on_node(device.open(), &node));
    window.open_24(|shell| make24::open_daily_of(shell, date));
    window.play_hand(By::Keyboard);
    window.wait_for("A guest’s results stay off the boards");
    window.start_run(Mode::Classic, By::Keyboard);
    assert!(window.shows("Hint"), "only an unranked run has hints");
    assert_eq!(node.json(&format!("daily/{date}"))["total"], 0);
}

#[test]
fn after_an_import_the_history_says_where_the_replays_are() {
    let old = hurried(Client::in_memory());
    old.tables.set_hidden(true);
    let table = old.tables.play_offline(uno_for(2), &[BotLevel::Easy]);
    play_out(&[&table], strongest);
    let window = &mut Window::new(PHONE, Client::in_memory());
    window.client.import(old.account.export()).unwrap();
    open_history(window);
    assert!(window.shows("A replay stays on the device where its game was played"));
    press_line(window, "No replay");
    assert!(window.shows("This game was played on another device"));
}

#[test]
fn the_pinned_row_leads_to_the_players_place_among_112_who_are_tied() {
    let (node, date) = (Node::start(), today());
    let best = solve(&daily_hand(date)).unwrap().best();
    let mut players = Vec::from_iter((0..112).map(|_| node.client()));
    players.sort_by_key(Client::key);
    let answer = |player: &Client| player.daily.answer(date, best, None).unwrap();
    for posting in Vec::from_iter(players.iter().map(answer)) {
        posting.wait().unwrap();
    }
    for (place, page) in [(45, "1 to 50"), (80, "51 to 100"), (111, "101 to 112")] {
        let me = players[place].clone();
        me.update(|profile| profile.name = "Ada".parse().unwrap());
        me.take_notices();
        let window = &mut Window::new(PHONE, me);
        let screen = LeaderboardScreen::new(&window.client);
        window.shell().open(screen);
        window.settle();
        window.click("Daily");
        window.wait_for("1 to 50 of 112");
        let is_pinned = |window: &Window| {
            let mut rows = window.harness.query_all_by_label_contains("1. Ada");
            rows.any(|row| row.accesskit_node().role() == Role::Button)
        };
        assert!(is_pinned(window));
        let mut rows = window.harness.query_all_by_label_contains("1. Ada");
        let pinned = rows.find(|row| row.accesskit_node().role() == Role::Button);
        pinned.unwrap().click();
        drop(rows);
        window.at_this_size(|window| {
            window.wait_until(page, |window| window.shows(page) && !is_pinned(window));
            window.harness.run_steps(10);
            let row = window.harness.get_by_label_contains("1. Ada").rect();
            assert!(window.harness.ctx.content_rect().contains_rect(row));
        });
    }
}
