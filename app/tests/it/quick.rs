//! Quick play, among people who press it at once and hosts who do not answer.

use wildsum::client::Session;
use wildsum_p2p::protocol::TableView;
use wildsum_p2p::wire::room::RoomCode;

use crate::cli::Device;
use crate::process::{Node, eventually};
use crate::sessions::uno_for;

/// The room, once this many are seated in it.
fn room_of(session: &Session, count: usize) -> Option<RoomCode> {
    match &session.state().view {
        TableView::Lobby(lobby) if lobby.seats.len() == count => Some(lobby.code),
        _ => None,
    }
}

#[test]
fn people_who_press_at_the_same_instant_end_at_one_table() {
    let node = Node::start();
    let clients = [(); 3].map(|()| node.client());
    for client in &clients {
        eventually(|| client.rooms.heard().node).unwrap();
    }
    let sessions = (clients.each_ref()).map(|client| client.tables.quick_play(uno_for(4)));
    let rooms = (sessions.each_ref()).map(|session| eventually(|| room_of(session, 3)));
    assert_eq!(rooms, [rooms[0]; 3]);
}

#[cfg(unix)]
#[test]
fn a_frozen_host_is_passed_over() {
    let (node, device) = (Node::start(), Device::new());
    let mut frozen = device.spawn(&format!("host uno --seats 4 --public --node {}", node.url));
    frozen.invite();
    let [ada, bob] = [(); 2].map(|()| node.client());
    let [listed, _] = [&ada, &bob].map(|client| eventually(|| client.rooms.heard().rooms.pop()));
    frozen.signal("STOP");

    let sessions = [&ada, &bob].map(|client| client.tables.quick_play(uno_for(4)));
    let rooms = (sessions.each_ref()).map(|session| eventually(|| room_of(session, 2)));
    assert_eq!(rooms[0], rooms[1]);
    assert_ne!(rooms[0], listed.listing.code);
}
