//! A room over several games, on real sessions through a node on loopback.

use std::time::Duration;

use super::Window;
use super::table::{join, open_table, player};
use super::window::{DESKTOP, PHONE, PHONE_SIDEWAYS};
use crate::process::Node;

fn on(node: &Node, window: Window) -> Window {
    (window.client).update(|profile| profile.settings.nodes = vec![node.url.clone()]);
    window
}

fn autopilot(windows: &[&Window], on: bool) {
    for window in windows {
        (window.client.tables).set_autopilot(on, on.then_some(Duration::ZERO));
    }
}

/// "1. Ada: played 2, won 1, points 34", for each line of the standings.
fn standings(window: &Window) -> Vec<String> {
    let mut lines = window.labels();
    lines.retain(|label| label.contains(": played "));
    lines
}

/// Ada's table, and Bo in its lobby.
fn pair(node: &Node, options: &[&str]) -> (Window, Window, String) {
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| on(node, player(PHONE, name)));
    // This node has no browser client, so the lobby shows only the code.
    let link = format!("{}/#{}", node.url, open_table(&mut ada, options, ""));
    join(&mut bo, &link);
    bo.wait_for("I am ready");
    ada.wait_for("Bo is not ready");
    (ada, bo, link)
}

fn start(ada: &mut Window, bo: &mut Window) {
    bo.click("I am ready");
    ada.wait_for("Start game");
    ada.click("Start game");
    ada.wait_for("Top card");
    bo.wait_for("Top card");
}

#[test]
fn a_latecomer_is_dealt_into_another_game_and_the_standings_go_on() {
    let node = Node::start();
    let (mut ada, mut bo, link) = pair(&node, &[]);
    start(&mut ada, &mut bo);
    let mut cy = player(PHONE_SIDEWAYS, "Cy");
    join(&mut cy, &link);
    cy.wait_for("You are in the next game");

    autopilot(&[&ada, &bo], true);
    for window in [&mut ada, &mut bo, &mut cy] {
        window.wait_for("Standings after 1 game");
        window.check_layout();
    }
    assert_eq!(standings(&ada).len(), 2);
    assert!(standings(&ada)[0].contains("played 1, won 1, points "));
    assert!(standings(&ada) == standings(&bo) && standings(&bo) == standings(&cy));

    bo.click("Rematch");
    ada.click("Change game");
    ada.wait_for("Table options");
    ada.click("24 Classic");
    ada.click("Apply");
    bo.wait_for("24 Classic table");
    assert_eq!(standings(&bo), standings(&cy));
    ada.wait_for("Start game");
    ada.click("Start game");
    cy.wait_for("Round 1");
    autopilot(&[&cy], true);
    for window in [&mut ada, &mut bo, &mut cy] {
        window.wait_for("Standings after 2 games");
    }
    assert!(cy.shows("Cy: played 1") && cy.shows("Bo: played 2"));
    assert!(standings(&ada) == standings(&bo) && standings(&bo) == standings(&cy));
}

#[test]
fn the_queue_moves_up_when_someone_sits_out_and_the_unready_are_left_to_watch() {
    let node = Node::start();
    let (mut ada, mut bo, link) = pair(&node, &["Fewer seats", "Fewer seats"]);
    let mut cy = player(DESKTOP, "Cy");
    join(&mut cy, &link);
    cy.wait_for("You are number 1 in the queue for a seat");
    for window in [&mut ada, &mut bo] {
        window.wait_for("Waiting for a seat: 1");
    }

    bo.click("Sit one out");
    bo.wait_for("You are sitting this game out");
    cy.wait_until("a seat", |cy| !cy.shows("in the queue"));
    ada.wait_for("Sitting out");
    for button in ["Change", "More seats", "Apply"] {
        ada.click(button);
    }
    bo.wait_for("Take a seat");
    bo.click("Take a seat");
    bo.wait_for("Players: 3 of 3");
    bo.wait_for("Wait, I am not ready");
    if cy.shows("Wait, I am not ready") {
        cy.click("Wait, I am not ready");
    }
    ada.wait_for("Start without Cy");
    ada.click("Start without Cy");
    ada.get("Cy is not ready, and will watch this game.");
    ada.click("Start");
    cy.wait_for("Top card");
    cy.wait_for("You are in the next game");
}

#[test]
fn the_host_mutes_removes_and_readmits_a_spectator_in_mid_game() {
    let node = Node::start();
    let (mut ada, mut bo, _) = pair(&node, &["Public"]);
    let mut cy = on(&node, player(PHONE, "Cy"));
    cy.click("Open tables");
    cy.wait_for("Join Ada’s table");
    cy.click("Watch Ada’s table");
    cy.wait_for("Take a seat");
    ada.wait_for("Watching: 1");
    cy.fill("Message", "boo");
    cy.click("Send");
    bo.wait_for("Cy (watching): boo");

    start(&mut ada, &mut bo);
    cy.wait_for("Top card");
    cy.use_tool("Chat");
    ada.use_tool("Players");
    ada.click("Manage Cy");
    ada.click("Mute for everyone");
    cy.wait_for("The host has muted you.");
    ada.wait_for("Muted");
    for button in ["Manage Cy", "Remove from the room", "Cancel"] {
        ada.click(button);
    }
    assert!(ada.shows("Watching: 1"));
    for button in ["Manage Cy", "Remove from the room", "Remove"] {
        ada.click(button);
    }
    cy.wait_for("The host removed you from the room.");
    ada.wait_for("Let Cy back in");
    ada.click("Let Cy back in");
    cy.wait_for("Top card");
    ada.wait_for("Watching: 1");
    ada.click("Manage Bo");
    assert!(!ada.shows("Remove from the room"));
    ada.click("Make host");
    bo.wait_for("You are now the host.");
}

#[test]
fn one_player_pauses_and_another_resumes_and_both_can_react() {
    let node = Node::start();
    let (mut ada, mut bo, _) = pair(&node, &[]);
    start(&mut ada, &mut bo);
    bo.click("Wow");
    ada.wait_for("Bo: Wow");
    ada.use_tool("Chat");
    ada.fill("Message", "good luck");
    ada.click("Send");
    bo.wait_for("Ada: good luck");
    ada.click("Close");
    ada.use_tool("Pause");
    ada.wait_for("You paused the game");
    bo.wait_for("Ada paused the game");
    bo.check_layout();
    ada.use_tool("React");
    ada.click("Hmm");
    bo.wait_for("Ada: Hmm");
    bo.click("Resume");
    ada.wait_until("the game to go on", |ada| !ada.shows("paused"));
}

#[test]
fn namesakes_are_tagged_and_a_newcomer_reads_the_recent_chat() {
    let node = Node::start();
    let (mut ada, mut bo, link) = pair(&node, &[]);
    bo.fill("Message", "hello");
    bo.click("Send");
    ada.wait_for("Bo: hello");

    let mut other = player(DESKTOP, "Bo!");
    let [tag, others] = [&bo, &other].map(|it| wildsum_engine::text::tag(it.client.key()));
    join(&mut other, &link);
    other.wait_for(&format!("Bo {tag}: hello"));
    other.wait_for("Only watch");
    other.click("Only watch");
    ada.wait_for("Watching: 1");
    other.wait_for("Watching: 1");
    other.settle();
    other.fill("Message", "hello");
    other.click("Send");
    ada.wait_for(&format!("{others} (watching): hello"));
    ada.get(&format!("Bo {tag} is not ready"));
    ada.get("Ada");

    other.click("Name and avatar");
    other.fill("Your name", "Cy");
    other.click("Done");
    ada.wait_for("Manage Cy");
}

#[test]
fn the_lobby_says_when_the_node_is_down_and_carries_on_when_it_is_back() {
    let mut node = Node::start();
    let (mut ada, mut bo, _) = pair(&node, &[]);
    node.kill();
    for window in [&mut ada, &mut bo] {
        window.wait_for("The node cannot be reached");
        window.check_layout();
    }
    // They are linked directly, so only Bo holds the game up.
    ada.wait_for("Bo is not ready");
    bo.wait_for("I am ready");
    node.restart();
    for window in [&mut ada, &mut bo] {
        window.wait_until("the node", |it| !it.shows("The node cannot be reached"));
    }
    start(&mut ada, &mut bo);
}

#[test]
fn the_home_screen_leads_back_to_a_recent_room_until_it_is_forgotten() {
    let node = Node::start();
    let (mut ada, mut bo, link) = pair(&node, &[]);
    let code = link.split_once('#').unwrap().1;
    let leave = |bo: &mut Window| {
        bo.click("Back");
        bo.click("Leave");
        bo.wait_for("Recent rooms");
    };
    leave(&mut bo);
    ada.wait_for("Players: 1 of 4");
    bo.check_layout();
    bo.click("Ada");
    bo.wait_for("Players: 2 of 4");
    leave(&mut bo);
    bo.click(&format!("Forget room {code}"));
    assert!(!bo.shows("Recent rooms"));
}

#[test]
fn an_avatar_chosen_at_home_is_kept() {
    let mut ada = player(PHONE, "Ada");
    for button in ["Name and avatar", "Fox", "Teal"] {
        ada.click(button);
    }
    ada.check_layout();
    ada.fill("Your name", "\u{2800}");
    assert!(ada.shows("You are still Ada"));
    ada.click("Done");
    assert_eq!(ada.client.profile().avatar, 0x0303);
}
