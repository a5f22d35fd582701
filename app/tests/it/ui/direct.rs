//! What a lobby asks and says about direct links.

use wildsum::client::{Rating, SessionState};
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_p2p::clock;
use wildsum_p2p::net::{Link, LinkKind};
use wildsum_p2p::protocol::{Player, Table, TableView};

use super::trouble::freeze;
use super::{Window, at_every_size};
use crate::sessions::uno_for;

/// Shows a lobby whose node is down, with one other person at the end of a link of this `kind`.
fn show(window: &mut Window, kind: LinkKind, shows_address: Option<bool>) {
    let me = Player::new(Identity::from_secret(&[0; 32]), "Me".parse().unwrap());
    let code = "K7M2QX".parse().unwrap();
    let table = Table::host(me, uno_for(2), code, None, [0; 32], clock::now());
    let TableView::Lobby(mut lobby) = table.unwrap().view() else {
        panic!()
    };
    let (mut other, peer) = (lobby.room.people[0].clone(), PlayerKey([1; 32]));
    other.player = peer;
    lobby.room.people.push(other);
    lobby.room.node_down = true;
    let state = SessionState {
        view: TableView::Lobby(lobby),
        failure: None,
        invite: None,
        witness: None,
        links: vec![Link {
            peer,
            kind,
            ping: None,
        }],
        shows_address,
        finished: None,
        rating: Rating::Unrated,
    };
    freeze(window, state, Vec::new());
}

#[test]
fn a_lobby_asks_before_showing_an_address_and_says_whether_it_needs_its_node() {
    at_every_size(|window| {
        show(window, LinkKind::Relayed, Some(false));
        assert!(!window.is_on("Link directly"));
        assert!(window.shows("The room carries on when it is back"));

        show(window, LinkKind::Direct, Some(true));
        assert!(window.is_on("Link directly"));
        assert!(window.shows("linked directly, and can play on"));

        show(window, LinkKind::Direct, None);
        assert!(!window.shows("Link directly"));
    });
}
