//! The leaderboards, against a real node.

use egui_kittest::kittest::Queryable;
use wildsum::client::{Client, today};
use wildsum::ui::screens::leaderboard::LeaderboardScreen;
use wildsum_engine::catalog::make24::{daily_hand, solve};

use super::window::{DESKTOP, PHONE, PHONE_SIDEWAYS};
use super::{Window, at_every_size};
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
