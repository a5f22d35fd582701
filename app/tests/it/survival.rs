//! Tables that outlive their processes.

use wildsum::client::{Client, Outcome, Placing};

use crate::cli::Device;
use crate::process::{Node, Process, eventually, finish_together};

/// A rated game for two, at which the second seat sits on its first turn.
fn stalled_game(node: &Node, host: &Device, guest: &Device) -> (Process, Process, String) {
    let url = &node.url;
    let mut hosting = host.spawn(&format!(
        "host uno --rated --turn 300 --node {url} --auto --think 0"
    ));
    let invite = hosting.invite();
    let mut stalling = guest.spawn(&format!("join {invite} --think 0"));
    stalling.expect("turn");
    (hosting, stalling, invite)
}

#[test]
fn the_host_is_killed_and_the_rest_finish_a_rated_game() {
    let node = Node::start();
    let [ada, bob, cy] = [(); 3].map(|()| Device::new());
    let mut host = ada.spawn(&format!(
        "host uno --seats 3 --rated --grace 5 --node {} --think 0",
        node.url
    ));
    let invite = host.invite();
    let (mut first, mut second) = (bob.join(&invite), cy.join(&invite));
    host.expect("turn");
    host.kill();

    let over = finish_together([&mut first, &mut second]);
    let leaver = ada.player();
    assert_eq!(first.all("dropped").len(), 1);
    assert_eq!(first.all("dropped")[0]["player"], leaver);
    assert_ne!(over["winners"][0], leaver);
    assert_eq!(node.row("uno", &leaver)["rating"], 992);
}

#[test]
fn a_seat_that_is_killed_and_restarted_keeps_its_hand() {
    let node = Node::start();
    let (ada, bob) = (Device::new(), Device::new());
    let (mut host, mut guest, invite) = stalled_game(&node, &ada, &bob);
    let before = guest.all("turn")[0].clone();
    guest.kill();
    let mut again = bob.spawn(&format!("join {invite} --think 0"));
    assert_eq!(again.expect("turn"), before);
    again.kill();

    finish_together([&mut host, &mut bob.join(&invite)]);
    assert!(host.all("dropped").is_empty());
}

#[test]
fn a_host_that_is_killed_with_its_built_in_node_brings_both_back() {
    let (ada, bob) = (Device::new(), Device::new());
    let mut host = ada.spawn("host uno --rated --turn 300 --think 0");
    let invite = host.invite();
    let mut guest = bob.join(&invite);
    host.expect("turn");
    host.kill();

    finish_together([&mut ada.join(&invite), &mut guest]);
    assert!(guest.all("dropped").is_empty());
    assert_eq!(guest.all("sealed").len(), 1);
}

#[cfg(unix)]
#[test]
fn a_seat_frozen_for_twenty_seconds_loses_nothing() {
    let node = Node::start();
    let (ada, bob) = (Device::new(), Device::new());
    let mut host = ada.spawn(&format!(
        "host uno --rated --node {} --auto --think 0",
        node.url
    ));
    let mut guest = bob.spawn(&format!("join {} --auto --think 100", host.invite()));
    guest.expect("move");
    guest.signal("STOP");
    std::thread::sleep(std::time::Duration::from_secs(20));
    guest.signal("CONT");

    finish_together([&mut host, &mut guest]);
    assert!(!host.all("waiting").is_empty() && host.all("dropped").is_empty());
    assert_eq!(guest.all("move"), host.all("move"));
}

#[test]
fn a_seat_that_quits_takes_the_loss() {
    let node = Node::start();
    let (ada, bob) = (Device::new(), Device::new());
    let (mut host, mut guest, _) = stalled_game(&node, &ada, &bob);
    guest.type_line("quit");
    assert_eq!(guest.wait(), 0);
    assert_eq!(host.finish()["winners"][0], ada.player());
    // The witness's answer to the leave can overtake it.
    let cause = &host.all("dropped")[0]["cause"];
    assert!(cause == "left" || cause == "absent", "{cause}");
    assert_eq!(node.row("uno", &bob.player())["rating"], 992);
}

/// Two seats finish a game of 24 after its node has been killed.
fn outlive(node: &mut Node, ada: &Device, bob: &Device) -> [Process; 2] {
    let mut host = ada.spawn(&format!(
        "host 24 --rated --difficulty easy --node {} --auto --think 0",
        node.url
    ));
    let mut guest = bob.spawn(&format!("join {}", host.invite()));
    guest.expect("turn");
    eventually(|| {
        guest.type_line("links");
        (guest.expect("links")["links"][0]["direct"] == true).then_some(())
    });
    node.kill();
    (0..6).for_each(|_| guest.type_line("skip"));
    assert_eq!(host.expect("over"), guest.expect("over"));
    [host, guest]
}

#[test]
fn a_game_outlives_its_node_and_is_sealed_when_that_returns() {
    let mut node = Node::start();
    let (ada, bob) = (Device::new(), Device::new());
    let [mut host, mut guest] = outlive(&mut node, &ada, &bob);
    node.restart();
    finish_together([&mut host, &mut guest]);
    assert_eq!(node.row("24", &bob.player())["games"], 1);
}

#[test]
fn a_record_that_was_never_taken_is_handed_in_on_a_later_run() {
    let mut node = Node::start();
    let (ada, bob) = (Device::new(), Device::new());
    drop(outlive(&mut node, &ada, &bob));
    let placing = |client: &Client| client.profile().progress.history[0].board.map(|it| it.1);
    assert_eq!(placing(&bob.inspect()), Some(Placing::Waiting));
    node.restart();
    let player = bob.player();
    assert!(node.row("24", &player).is_null());

    let client = bob.open();
    let change = eventually(|| client.profile().progress.history[0].rating_change);
    assert_eq!(node.row("24", &player)["rating"], 1000 + change);
    eventually(|| {
        bob.profile()
            .join("outbox")
            .read_dir()
            .unwrap()
            .next()
            .is_none()
            .then_some(())
    });
    assert_eq!(placing(&client), Some(Placing::Placed));
}

#[test]
fn a_seat_that_returns_after_the_end_learns_of_its_loss_from_the_witness() {
    let mut node = Node::start();
    for witness_has_the_log in [true, false] {
        let (ada, bob) = (Device::new(), Device::new());
        let url = &node.url;
        let mut host = ada.spawn(&format!(
            "host uno --rated --grace 5 --node {url} --auto --think 0"
        ));
        let invite = host.invite();
        let mut guest = bob.spawn(&format!("join {invite} --think 0"));
        guest.expect("turn");
        guest.kill();
        let over = host.finish();

        if !witness_has_the_log {
            node.restart();
        }
        let mut back = bob.spawn(&format!("join {invite}"));
        assert_eq!(back.finish(), over);
        let client = bob.open();
        let line = &client.profile().progress.history[0];
        assert_eq!(
            (line.outcome, line.rating_change),
            (Outcome::Left, Some(-8))
        );
        assert!(client.tables.resume().is_none());
    }
}
