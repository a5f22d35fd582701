//! A profile's way from one window to another, by a link.

use eframe::egui::Key;
use wildsum::client::Client;

use super::Window;
use super::profile::open;
use super::window::{DESKTOP, PHONE};
use crate::cli::Device;
use crate::merging::{levels, play_level};
use crate::moves::link_from;
use crate::process::Node;

fn named(client: Client, name: &str) -> Client {
    client.update(|profile| profile.name = name.parse().unwrap());
    play_level(&client);
    client.take_notices();
    client
}

fn follow(window: &mut Window, link: &str) {
    window.harness.state_mut().as_mut().unwrap().join(link);
    window.settle();
}

#[test]
fn a_pasted_link_asks_before_it_changes_the_player_and_later_merges_unasked() {
    let node = Node::start();
    let old = &mut Window::new(PHONE, named(node.client(), "Ada"));
    open(old);
    old.click("Make a link");
    old.wait_for("It works once, for 10 minutes");
    old.check_layout();
    let link = old.copy_by("Copy link");

    let new = &mut Window::new(DESKTOP, named(Client::in_memory(), "Bob"));
    let bob = new.client.key();
    open(new);
    new.click("Paste a link");
    new.fill("The link", &link[..link.len() - 4]);
    new.click("Open the link");
    assert!(new.shows("The link is cut short"));
    new.fill("The link", &link);
    new.click("Open the link");
    new.wait_for("Play as Ada on this device?");
    new.check_layout();
    assert_eq!(new.client.key(), bob);
    old.wait_for("The link has been opened");
    new.click("Yes, that’s me");
    assert!(new.shows("You are now Ada") && new.client.key() == old.client.key());
    new.click("Done");
    assert!(new.shows("Bob · 1 game") && new.client.nodes.any());

    play_level(&new.client);
    follow(old, &link_from(&new.client));
    old.wait_for("Your progress from the other device is added");
    assert_eq!(levels(&old.client), 2);
}

#[test]
fn a_link_that_is_declined_or_cannot_be_used_changes_nothing() {
    let (node, device) = (Node::start(), Device::new());
    let link = link_from(&named(node.client(), "Ada"));
    let window = &mut Window::new(PHONE, device.open());
    let before = window.client.account.export();

    let second_tab = &mut Window::new(PHONE, device.open());
    follow(second_tab, &link);
    second_tab.wait_for("The link is still unused");
    assert_eq!(second_tab.copy_by("Copy link"), link);

    follow(window, &link);
    window.wait_for("Play as Ada on this device?");
    window.click("Cancel");
    window.fill("Invite link or code", &link);
    window.press(Key::Enter);
    window.wait_for("This link has been used");
    window.check_layout();
    assert_eq!(window.client.account.export(), before);
}
