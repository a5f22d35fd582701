//! Peers meeting in rooms.

use std::time::Duration;

use axum::Router;
use axum::routing::get;
use futures::future::join_all;
use tokio::net::TcpListener;
use wildsum_p2p::net::LinkKind::{Direct, Relayed};
use wildsum_p2p::net::{NetError, NetEvent, NodeStatus, NodeUrl, Refusal};
use wildsum_p2p::wire::node::{Club, Dismissal, MAX_BROADCAST_BYTES, MAX_PACKET_BYTES};
use wildsum_p2p::wire::room::RoomCode;
use wildsum_signal::{Barred, Config};

use crate::fixture::*;

#[tokio::test]
async fn what_is_sent_on_entering_reaches_desktops_and_browsers() {
    let node = start(config()).await;
    let mut host = Peer::connected(1, Direct, &node).await;
    host.net.announce(listing(&[1]));
    let mut browser = Peer::connected(2, Relayed, &node).await;
    browser.net.enter(room());
    browser.net.send(host.key, b"knock".to_vec());
    host.receives(browser.key, b"knock").await;

    let mut desktop = Peer::connected(3, Direct, &node).await;
    assert_eq!(desktop.net.lookup(room()).await, Ok(listing(&[1])));
    desktop.net.enter(room());
    desktop.net.broadcast(b"hello".to_vec());
    host.receives(desktop.key, b"hello").await;
    browser.receives(desktop.key, b"hello").await;

    desktop.has_links(&[Direct, Relayed]).await;
    browser.has_links(&[Relayed, Relayed]).await;
}

#[tokio::test]
async fn the_relay_carries_the_largest_packets_past_libp2ps_default_limit() {
    let node = start(config()).await;
    let mut ada = Peer::connected(1, Relayed, &node).await;
    let mut bo = Peer::connected(2, Relayed, &node).await;
    ada.net.enter(room());
    bo.net.enter(room());
    ada.has_links(&[Relayed]).await;
    for round in 0..2 {
        ada.net.send(bo.key, vec![round; MAX_PACKET_BYTES]);
        bo.receives(ada.key, &vec![round; MAX_PACKET_BYTES]).await;
        bo.net.broadcast(vec![round; MAX_BROADCAST_BYTES]);
        ada.receives(bo.key, &vec![round; MAX_BROADCAST_BYTES])
            .await;
    }
}

#[tokio::test]
async fn the_list_is_live_and_an_invite_outlives_its_host() {
    let node = start(config()).await;
    let mut watcher = Peer::connected(9, Relayed, &node).await;
    watcher.net.watch_rooms(true);
    watcher.until(|e| *e == NetEvent::Rooms(vec![])).await;
    let host = Peer::connected(1, Direct, &node).await;
    host.net.announce(listing(&[1]));
    let listed = NetEvent::Rooms(vec![listing(&[1])]);
    watcher.until(|e| *e == listed).await;

    drop(host);
    watcher.until(|e| *e == NetEvent::Rooms(vec![])).await;
    assert_eq!(watcher.net.lookup(room()).await, Ok(listing(&[1])));
    watcher.net.announce(listing(&[9]));
    let refused = NetEvent::Refused(Refusal::NotYourRoom);
    watcher.until(|e| *e == refused).await;

    let host = Peer::connected(1, Direct, &node).await;
    host.net.enter(room());
    watcher.until(|e| *e == listed).await;
    host.net.leave();
    host.net.close().await;
    let gone = Err(NetError::NoSuchRoom(room()));
    assert_eq!(watcher.net.lookup(room()).await, gone);
}

#[tokio::test]
async fn a_room_outlives_its_node_and_a_restarted_peer_finds_it_again() {
    let node = start(config()).await;
    let url = node.url();
    let mut host = Peer::connected(1, Direct, &node).await;
    let mut guest = Peer::connected(2, Direct, &node).await;
    host.net.announce(listing(&[1, 2]));
    guest.net.enter(room());
    guest.has_links(&[Direct]).await;
    host.has_links(&[Direct]).await;

    node.stop().await;
    let lost = |e: &NetEvent| matches!(e, NetEvent::Node(NodeStatus::Reconnecting(_)));
    guest.until(lost).await;
    host.net.broadcast(b"still here".to_vec());
    guest.receives(host.key, b"still here").await;

    drop(host);
    let mut host = Peer::new(1, Direct);
    assert!(host.net.connect(url.clone()).await.is_err());
    host.net.enter(room());
    let _node = start(Config::new(LOOPBACK, port_of(&url))).await;
    host.has_links(&[Direct]).await;
    host.net.broadcast(b"back".to_vec());
    guest.receives(host.key, b"back").await;
    assert_eq!(host.net.lookup(room()).await, Ok(listing(&[1, 2])));
}

#[tokio::test]
async fn a_peer_that_returns_before_its_old_links_die_is_heard_and_hears() {
    let node = start(config()).await;
    let mut ada = Peer::connected(1, Direct, &node).await;
    ada.net.enter(room());
    // A runtime that is no longer driven stands for a process that has frozen.
    let (url, (done, finish)) = (node.url(), std::sync::mpsc::channel::<()>());
    let (frozen, has_frozen) = tokio::sync::oneshot::channel();
    std::thread::spawn(move || {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.enable_all().build().unwrap();
        let _bo = runtime.block_on(async {
            let mut bo = Peer::new(2, Direct);
            bo.net.connect(url).await.unwrap();
            bo.net.enter(room());
            bo.has_links(&[Direct]).await;
            bo
        });
        frozen.send(()).unwrap();
        finish.recv().ok();
    });
    soon(has_frozen).await.unwrap();

    let mut bo = Peer::connected(2, Direct, &node).await;
    bo.net.enter(room());
    bo.net.broadcast(b"back".to_vec());
    ada.receives(bo.key, b"back").await;
    for number in 0..8 {
        ada.net.broadcast(vec![number]);
        ada.net.send(bo.key, vec![number, number]);
        bo.receives(ada.key, &[number]).await;
        bo.receives(ada.key, &[number, number]).await;
    }
    drop(done);
}

#[tokio::test]
async fn the_last_words_before_closing_arrive() {
    let node = start(config()).await;
    for (first, kind) in [(1, Direct), (3, Relayed)] {
        let mut leaver = Peer::connected(first, kind, &node).await;
        let mut stayer = Peer::connected(first + 1, kind, &node).await;
        let code = RoomCode::from_seed([first; 32]);
        leaver.net.enter(code);
        stayer.net.enter(code);
        leaver.has_links(&[kind]).await;
        leaver.net.broadcast(vec![7; 20_000]);
        leaver.net.leave();
        leaver.net.close().await;
        stayer.receives(leaver.key, &[7; 20_000]).await;
        stayer.has_links(&[]).await;
    }
}

#[tokio::test]
async fn the_witness_hears_a_seat_and_answers_it() {
    let mut server = bind(config()).await;
    let (mut packets, handle) = (server.take_packets(), server.handle());
    let node = server.start(Router::new());
    let mut seat = Peer::new(1, Relayed);
    let info = seat.net.connect(node.url()).await.unwrap();
    assert!(info.witness);
    seat.net.enter(room());
    seat.net.send(info.key, b"genesis".to_vec());
    let heard = soon(packets.recv()).await.unwrap();
    assert_eq!((heard.room, heard.from), (room(), seat.key));
    assert_eq!(
        (heard.address, &heard.packet[..]),
        (LOOPBACK, &b"genesis"[..])
    );
    handle.send(room(), seat.key, b"seen".to_vec());
    seat.receives(info.key, b"seen").await;
}

#[tokio::test]
async fn forty_players_behind_one_address_are_all_seated() {
    let node = start(config()).await;
    let mut players = Vec::new();
    for number in 1..=40 {
        players.push(Peer::connected(number, Relayed, &node).await);
    }
    for (number, player) in (0..).zip(&players) {
        player.net.enter(RoomCode::from_seed([number / 4; 32]));
    }
    join_all(players.iter_mut().map(|p| p.has_links(&[Relayed; 3]))).await;
    let metrics = wildsum_p2p::net::http::get(node.url().join("metrics")).await;
    let metrics = String::from_utf8(metrics.unwrap().body).unwrap();
    assert!(metrics.contains("wildsum_clients 40\n"), "{metrics}");
    assert!(!metrics.contains("wildsum_refusals_total{"), "{metrics}");
}

#[tokio::test]
async fn a_full_node_says_so_and_takes_the_client_later() {
    let mut config = config();
    config.limits.per_address = 1;
    let node = start(config).await;
    let first = Peer::connected(1, Relayed, &node).await;
    let mut second = Peer::new(2, Direct);
    let refused = second.net.connect(node.url()).await;
    assert_eq!(refused, Err(NetError::NodeFull(node.url())));
    drop(first);
    let connected = |e: &NetEvent| matches!(e, NetEvent::Node(NodeStatus::Connected(_)));
    second.until(connected).await;
}

/// Why connecting to a web server with these routes fails. With None it never answers.
async fn failure(routes: Option<Router>) -> String {
    let listener = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
    let url = NodeUrl::from(listener.local_addr().unwrap());
    tokio::spawn(async {
        match routes {
            Some(routes) => axum::serve(listener, routes).await.unwrap(),
            None => tokio::time::sleep(Duration::from_secs(60)).await,
        }
    });
    let peer = Peer::new(1, Direct);
    soon(peer.net.connect(url)).await.unwrap_err().to_string()
}

#[tokio::test]
async fn each_kind_of_wrong_server_has_its_own_message() {
    let answering = |body: String| Some(Router::new().route("/api/v1/node", get(body)));
    let without_socket = format!(
        r#"{{"key":"{}","protocol":1,"version":"0.1.0","url":"http://127.0.0.1","addresses":[],
        "quic_port":null,"witness":false,"trusted":[],"accepting":true}}"#,
        identity(0).key()
    );
    for (routes, words) in [
        (Some(Router::new()), "it is not a Wildsum node"),
        (
            answering(r#"{"protocol":9}"#.into()),
            "this app needs an update",
        ),
        (
            answering(r#"{"protocol":0}"#.into()),
            "the node needs an update",
        ),
        (answering(without_socket), "blocking WebSockets"),
        (None, "it did not answer in time"),
    ] {
        let message = failure(routes).await;
        assert!(message.ends_with(words), "{message}");
    }
}

fn dismissal(closed: Option<RoomCode>, reason: Option<&str>) -> NetError {
    let reason = reason.map(|words| words.parse().unwrap());
    NetError::Dismissed(Dismissal::new(closed, reason, &Club::default()))
}

#[tokio::test]
async fn the_banned_are_told_why_and_lose_every_link_even_if_they_stay() {
    let server = bind(config()).await;
    let (operator, node) = (server.handle(), server.start(Router::new()));
    let mut host = Peer::connected(1, Direct, &node).await;
    host.net.announce(listing(&[1]));
    let mut desktop = Peer::connected(2, Direct, &node).await;
    let mut browser = Peer::connected(3, Relayed, &node).await;
    desktop.net.enter(room());
    browser.net.enter(room());
    host.has_links(&[Direct, Relayed]).await;

    let banned = [desktop.key, browser.key].map(|key| (key, "Spam".parse().ok()));
    operator.bar(Barred {
        banned: banned.into(),
        hidden_names: [host.key].into(),
        ..Barred::default()
    });
    let why = dismissal(None, Some("Spam"));
    let told = NetEvent::Node(NodeStatus::Reconnecting(why.clone()));
    desktop.until(|event| *event == told).await;
    browser.until(|event| *event == told).await;
    assert_eq!(desktop.net.lookup(room()).await, Err(why));
    host.has_links(&[]).await;
    assert_eq!(operator.overview().await.rooms[0].members, [host.key]);
    host.net.watch_rooms(true);
    let nameless = |event: &NetEvent| matches!(event, NetEvent::Rooms(rooms) if rooms[0].host_name.as_str() == "Player");
    host.until(nameless).await;

    operator.bar(Barred::default());
    host.has_links(&[Direct, Relayed]).await;
}

#[tokio::test]
async fn a_closed_room_stays_closed_and_its_players_can_meet_in_another() {
    let server = bind(config()).await;
    let (operator, node) = (server.handle(), server.start(Router::new()));
    let mut host = Peer::connected(1, Relayed, &node).await;
    let mut guest = Peer::connected(2, Relayed, &node).await;
    host.net.announce(listing(&[1]));
    guest.net.enter(room());
    host.has_links(&[Relayed]).await;

    assert!(operator.close_room(room()).await);
    let why = dismissal(Some(room()), None);
    let told = NetEvent::Node(NodeStatus::Reconnecting(why.clone()));
    guest.until(|event| *event == told).await;
    assert_eq!(guest.net.lookup(room()).await, Err(why));
    host.has_links(&[]).await;
    let refused = NetEvent::Refused(Refusal::Unexpected);
    host.until(|event| *event == refused).await;
    assert_eq!(operator.overview().await.rooms, []);

    let another = "ZZ22ZZ".parse().unwrap();
    host.net.enter(another);
    guest.net.enter(another);
    host.has_links(&[Relayed]).await;
}
