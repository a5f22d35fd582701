//! Whole games between real processes.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use wildsum_engine::ledger::verify;

use crate::cli::Device;
use crate::process::{Node, finish_together};

#[test]
fn three_processes_play_a_rated_game_that_survives_a_restart_and_verifies() {
    let mut node = Node::start();
    let [ada, bob, cy] = [(); 3].map(|()| Device::new());
    let file = ada.file("game");
    let url = &node.url;
    let mut host = ada.spawn(&format!(
        "host uno --seats 3 --rated --node {url} --auto --think 0 --save {file}"
    ));
    let invite = host.invite();
    let mut by_link = bob.join(&invite);
    let mut by_code = cy.join(&format!("{} --node {url}", &invite[invite.len() - 6..]));
    let over = finish_together([&mut host, &mut by_link, &mut by_code]);
    for seat in [&host, &by_link, &by_code] {
        assert_eq!(seat.all("started")[0]["game"], over["game"]);
        assert_eq!(seat.all("move"), host.all("move"));
        assert_eq!(seat.events.last().unwrap()["event"], "sealed");
    }
    assert!(host.all("move").len() >= 7);

    node.restart();
    for player in [&ada, &bob, &cy].map(Device::player) {
        let row = node.row("uno", &player);
        let standing = if over["winners"][0] == player {
            (1008, 25)
        } else {
            (996, 0)
        };
        assert_eq!(
            (&row["rating"], &row["points"]),
            (&standing.0.into(), &standing.1.into())
        );
    }

    let record = fs::read(&file).unwrap();
    assert_eq!(
        node.bytes(&format!("games/{}", over["game"].as_str().unwrap())),
        record
    );
    let verdict = ada.run(&["verify", &file, "--json"]).json();
    assert_eq!(verdict["ok"], true);
    for field in ["game", "head", "winners"] {
        assert_eq!(verdict[field], over[field]);
    }
    // A sample of the places, with both ends. The engine's own tests go through the format.
    for at in (0..record.len())
        .step_by(record.len() / 40)
        .chain([record.len() - 1])
    {
        let mut changed = record.clone();
        changed[at] ^= 1;
        assert!(verify(&changed).is_err(), "byte {at} changed");
        assert!(verify(&record[..at]).is_err(), "cut at {at}");
    }
    fs::write(&file, &record[..record.len() - 1]).unwrap();
    let refused = ada.run(&["verify", &file, "--json"]);
    assert_eq!((refused.status, &refused.json()["ok"]), (1, &false.into()));
    assert!(refused.json()["reason"].is_string());
}

#[test]
fn two_processes_play_rated_classic_on_the_built_in_node() {
    let (ada, bob) = (Device::new(), Device::new());
    let mut host =
        ada.spawn("host 24 --seats 2 --bots 0 --rated --difficulty easy --hand 5 --auto --think 0");
    let mut guest = bob.join(&host.invite());
    let over = finish_together([&mut host, &mut guest]);
    assert_eq!(guest.all("move").len(), 8);
    assert_eq!(guest.all("sealed"), host.all("sealed"));
    let tied = over["winners"].as_array().unwrap().len() == 2;
    for seat in host.all("sealed")[0]["players"].as_array().unwrap() {
        let rating = if tied {
            1000
        } else if seat["won"] == true {
            1008
        } else {
            992
        };
        assert_eq!(seat["rating_after"], rating);
    }
}

#[test]
fn a_script_plays_against_bots_by_typing() {
    let ada = Device::new();
    let mut seat = ada.spawn("host 24 --seats 3 --bots 2 --difficulty easy --think 0");
    assert_eq!(seat.expect("turn")["cards"].as_array().unwrap().len(), 4);
    seat.type_line("99");
    seat.expect("refused");
    // Ahead of the game, as from a file.
    (0..6).for_each(|_| seat.type_line("skip"));
    let over = seat.finish();
    assert_eq!(seat.events[0]["event"], "invite");
    assert_eq!((seat.all("move").len(), seat.all("refused").len()), (18, 1));
    assert!(
        seat.all("started")[0]["players"]
            .as_array()
            .unwrap()
            .contains(&over["winners"][0])
    );
}

#[test]
fn a_locked_room_takes_only_those_with_its_password() {
    let node = Node::start();
    let [ada, bob, eve] = [(); 3].map(|()| Device::new());
    let mut host = ada.spawn(&format!(
        "host uno --rated --password sesame --node {} --auto --think 0",
        node.url
    ));
    let invite = host.invite();
    assert!(eve.join(&invite).refusal().contains("needs a password"));
    assert!(
        eve.join(&format!("{invite} --watch"))
            .refusal()
            .contains("needs a password")
    );
    assert!(
        eve.join(&format!("{invite} --password barley"))
            .refusal()
            .contains("not the room's password")
    );
    let mut guest = bob.join(&format!("{invite} --password sesame"));
    finish_together([&mut host, &mut guest]);
    assert_eq!(node.row("uno", &bob.player())["games"], 1);
}

#[test]
fn a_latecomer_is_turned_away_but_can_watch_and_sees_no_hand() {
    let node = Node::start();
    let [ada, bob, cy] = [(); 3].map(|()| Device::new());
    let mut host = ada.spawn(&format!(
        "host uno --turn 0 --node {} --auto --think 0",
        node.url
    ));
    let invite = host.invite();
    let mut slow = bob.spawn(&format!("join {invite} --think 0"));
    let turn = slow.expect("turn");
    assert!(cy.join(&invite).refusal().contains("already started"));
    let mut watcher = cy.spawn(&format!("join {invite} --watch"));
    assert!(watcher.expect("started")["seat"].is_null());
    slow.type_line("say <b>hello</b>");
    assert_eq!(watcher.expect("chat")["text"], "<b>hello</b>");
    slow.type_line(turn["moves"][0].as_str().unwrap());
    watcher.expect("move");

    slow.kill();
    finish_together([&mut host, &mut bob.join(&invite), &mut watcher]);
    assert!(watcher.all("turn").is_empty());
}

#[test]
fn bad_invites_and_dead_nodes_get_plain_words() {
    let mut node = Node::start();
    let (ada, url) = (Device::new(), node.url.clone());
    assert!(ada.join("nonsense!").refusal().contains("invite"));
    assert!(ada.join("K7M2QX").refusal().contains("whole invite link"));
    assert!(
        ada.join(&format!("{url}/#K7M2QX"))
            .refusal()
            .contains("no room K7M2QX")
    );
    assert!(
        ada.spawn("host uno --node ftp://localhost")
            .refusal()
            .contains("does not name a node")
    );
    node.kill();
    assert!(
        ada.join(&format!("{url}/#K7M2QX"))
            .refusal()
            .contains("cannot reach the node")
    );
    assert!(
        ada.spawn(&format!("host uno --node {url}"))
            .refusal()
            .contains("cannot reach the node")
    );

    let mute = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let invite = format!("http://{}/#K7M2QX", mute.local_addr().unwrap());
    assert!(ada.join(&invite).refusal().contains("in time"));
}

#[test]
fn a_table_that_cannot_be_played_is_bad_usage() {
    let ada = Device::new();
    for words in [
        "host chess",
        "host uno --seats 11",
        "host 24 --seats 5",
        "host uno --seats 2 --bots 2",
        "host uno --seats 3 --bots 1 --rated",
        "host uno --rated --turn 0",
        "host uno --turn 5",
        "host uno --grace 0",
        "host uno --hand 5",
        "host 24 --preset official",
        "host uno --save no/such/folder",
    ] {
        assert_eq!(ada.spawn(words).wait(), 2, "{words}");
    }
}

#[test]
fn a_node_of_another_version_is_named_as_such() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let invite = format!("http://{}/#K7M2QX", listener.local_addr().unwrap());
    let ada = Device::new();
    let mut joining = ada.join(&invite);
    let (mut caller, _) = listener.accept().unwrap();
    let lines = BufReader::new(&caller).lines().map_while(Result::ok);
    lines.take_while(|line| !line.is_empty()).for_each(drop);
    let body = r#"{"protocol":99}"#;
    write!(
        caller,
        "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
    .unwrap();
    assert!(joining.refusal().contains("this app needs an update"));
}
