//! The leaderboards, against a real node.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use egui_kittest::kittest::Queryable;
use wildsum::client::{Client, today};
use wildsum::ui::screens::leaderboard::LeaderboardScreen;
use wildsum_engine::catalog::make24::{daily_hand, solve};

use super::window::{DESKTOP, PHONE, PHONE_SIDEWAYS};
use super::{Window, at_every_size};
use crate::club::ClubNode;
use crate::process::Node;
use crate::progress::sealed_game;

fn open(window: &mut Window) {
    let screen = LeaderboardScreen::new(&window.client);
    window.shell().open(screen);
    window.settle();
}

fn named(client: Client, name: &str) -> Client {
    client.update(|profile| profile.name = name.parse().unwrap());
    client
}

#[test]
fn no_node_and_a_dead_node_are_explained() {
    let mut node = Node::start();
    node.kill();
    at_every_size(|window| {
        open(window);
        window.wait_for("Boards are kept by nodes");
        window
            .client
            .update(|profile| profile.settings.nodes = vec![node.url.clone()]);
        window.click("Refresh");
        window.wait_for("Cannot reach the node");
        window.check_layout();
    });
}

#[test]
fn a_rated_game_is_on_both_ladders_and_a_new_name_follows() {
    let node = Node::start();
    let [ada, bob] = ["Ada", "Bob"].map(|name| named(node.client(), name));
    let won = sealed_game(&ada, &bob).of(ada.key()).unwrap().won;
    let mut window = Window::new(PHONE, named(if won { ada } else { bob }, "Champion"));
    open(&mut window);
    window.wait_for("1. Champion, 1008, 1 won of 1 · provisional");
    window.click("By points");
    window.wait_for("1. Champion, 25");
    for board in ["24 rated", "Classic", "Level", "Challenge", "Daily"] {
        window.click(board);
        window.wait_for("Nobody has");
        window.check_layout();
    }
}

#[test]
fn the_players_own_row_is_in_view_from_any_page() {
    let node = Node::start();
    let (date, me) = (today(), named(node.client(), "Last One"));
    let best = solve(&daily_hand(date)).unwrap().best();
    let others = (0..54).map(|_| named(node.client(), &"W".repeat(24)));
    for client in others.chain([me.clone()]) {
        client
            .daily
            .answer(date, best, None)
            .unwrap()
            .wait()
            .unwrap();
    }
    me.take_notices();
    for size in [DESKTOP, PHONE, PHONE_SIDEWAYS] {
        let mut window = Window::new(size, me.clone());
        open(&mut window);
        window.click("Daily");
        window.wait_for("1 to 50 of 55");
        window.check_layout();
        let screen = window.harness.ctx.content_rect();
        let mut own = window.harness.query_all_by_label_contains("Last One");
        assert!(own.any(|row| screen.contains_rect(row.rect())));
        drop(own);
        assert!(window.shows(", #"), "namesakes are told apart");
        // Scrolling past the player's row pins it below the list, which then scrolls further.
        window.get("Lower ranks").scroll_to_me();
        window.harness.run_steps(10);
        window.click("Lower ranks");
        window.wait_for("51 to 55 of 55");
    }
}

#[test]
fn a_newcomer_comes_first_this_week_and_past_winners_are_kept() {
    let data = tempfile::tempdir().unwrap();
    wildsum_node::admin::synthesize_until(data.path(), 4, 60, 1_700_000_000_000).unwrap();
    let node = ClubNode::start_in(data);
    let [ada, bob] = ["Ada", "Bob"].map(|name| node.client(name));
    let won = sealed_game(&ada, &bob).of(ada.key()).unwrap().won;
    let mut window = Window::new(PHONE, named(if won { ada } else { bob }, "Newcomer"));
    open(&mut window);
    window.click("By points");
    window.wait_for("1. Guest");
    for (period, when) in [("Week", "13 Nov to 19 Nov 2023"), ("Month", "Nov 2023")] {
        window.click(period);
        window.wait_for("1. Newcomer, 25, 1 won of 1");
        window.wait_for(when);
        assert!(!window.shows(". Guest") && !window.shows("By rating"));
        window.check_layout();
    }
    window.click("Level");
    window.wait_for("Nobody is on this month’s board");
}

#[test]
fn a_node_that_ignores_the_period_is_not_believed() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let row = r#""name":"Veteran","namesake":false,"rank":1,"rating":1200,"points":900,"games":50,"wins":40,"provisional":false"#;
    let player = "ab".repeat(32);
    let page = format!(r#"{{"entries":[{{"player":"{player}",{row}}}],"offset":0,"total":1}}"#);
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            lines.take_while(|line| !line.is_empty()).for_each(drop);
            write!(stream, "HTTP/1.1 200 OK\r\nconnection: close\r\n\r\n{page}").ok();
        }
    });
    let client = Client::in_memory();
    client.update(|profile| profile.settings.nodes = vec![url]);
    let mut window = Window::new(PHONE, client);
    open(&mut window);
    window.wait_for("1. Veteran");
    window.click("Week");
    window.wait_for("needs an update before it has weekly");
    assert!(!window.shows("Veteran"));
}
