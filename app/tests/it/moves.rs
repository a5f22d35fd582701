//! Moving a profile by a link, through a real node.

use wildsum::client::{Client, Error, MoveError};
use wildsum_engine::identity::Identity;
use wildsum_engine::rules::BotLevel;
use wildsum_p2p::wire::ranking::MoveState;

use crate::cli::Device;
use crate::merging::{levels, play_level};
use crate::process::{Node, eventually};
use crate::sessions::{my_turn, uno_for};

pub fn link_from(client: &Client) -> String {
    client.moves.offer().wait().unwrap().link.to_string()
}

fn refusal(client: &Client, link: &str) -> Error {
    client.moves.take(link).wait().err().unwrap()
}

#[test]
fn a_link_works_once_and_says_why_when_it_does_not() {
    let mut node = Node::start();
    let (old, new) = (node.client(), Client::in_memory());
    play_level(&old);
    let offer = old.moves.offer().wait().unwrap().clone();
    let link = offer.link.to_string();
    let state = || old.moves.status(&offer).wait().unwrap().state;
    let cut = &link[..link.len() - 1];
    assert_eq!(refusal(&new, cut), MoveError::CutShort.into());
    assert_eq!(state(), MoveState::Waiting);

    let fetched = new.moves.take(&link).wait().unwrap().clone();
    assert_eq!((fetched.player, fetched.games), (old.key(), 1));
    assert!(new.key() != old.key() && state() == MoveState::Taken);
    new.import(fetched.export).unwrap();
    assert_eq!((new.key(), levels(&new)), (old.key(), 1));
    assert_eq!(refusal(&new, &link), MoveError::Used.into());

    let link = link_from(&old);
    node.restart();
    assert_eq!(refusal(&new, &link), MoveError::Expired.into());
}

#[test]
fn a_device_that_could_not_import_leaves_the_link_unused() {
    let (node, device) = (Node::start(), Device::new());
    let link = link_from(&node.client());
    let (owner, guest) = (device.open(), device.open());
    assert_eq!(refusal(&guest, &link), Error::Guest);
    assert_eq!(guest.moves.offer().wait().err(), Some(Error::Guest));
    let table = owner.tables.play_offline(uno_for(2), &[BotLevel::Easy]);
    eventually(|| my_turn(&table));
    assert_eq!(refusal(&owner, &link), Error::AtTable);
    assert!(Client::in_memory().moves.take(&link).wait().is_ok());
}

#[test]
fn a_desktop_with_no_node_offers_its_own() {
    let old = Client::in_memory();
    let fetching = Client::in_memory().moves.take(&link_from(&old));
    assert_eq!(fetching.wait().unwrap().player, old.key());
    old.shut_down();
}

#[test]
fn a_node_without_the_routes_is_said_to_need_an_update() {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let server = runtime.block_on(async {
        let config = wildsum_signal::Config::new([127, 0, 0, 1].into(), 0);
        let identity = Identity::from_secret(&[1; 32]);
        let server = wildsum_signal::Server::bind(config, &identity).await;
        server.unwrap().start(Default::default())
    });
    let (client, url) = (Client::in_memory(), server.local_url());
    client.update(|profile| profile.settings.nodes = vec![url.to_string()]);
    let link = format!("{url}/#move={}", "0".repeat(32));
    let too_old = Error::from(MoveError::OldNode(url));
    assert_eq!(refusal(&client, &link), too_old);
    assert_eq!(client.moves.offer().wait().err(), Some(too_old));
}
