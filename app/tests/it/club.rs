//! A club's node, and what its bans mean at a terminal.

use std::net::Ipv4Addr;

use tempfile::TempDir;
use tokio::runtime::Runtime;
use wildsum::client::{Client, Config};
use wildsum_engine::identity::PlayerKey;
use wildsum_node::admin::Moderation;

use crate::cli::Device;

/// A node with a name, in this process.
pub struct ClubNode {
    pub url: String,
    _node: wildsum_node::Node,
    _runtime: Runtime,
    pub data: TempDir,
}

impl ClubNode {
    pub fn start() -> Self {
        Self::start_in(tempfile::tempdir().unwrap())
    }

    pub fn start_in(data: TempDir) -> Self {
        let mut config = wildsum_node::Config::new(data.path(), Ipv4Addr::LOCALHOST.into(), 0);
        config.club.name = "Tuesday Club".parse().ok();
        config.club.welcome = "We play at the library from seven, and here all week."
            .parse()
            .ok();
        config.club.contact = "ada@club.test".parse().ok();
        let runtime = Runtime::new().unwrap();
        let node = runtime.block_on(wildsum_node::start(config)).unwrap();
        Self {
            url: node.url().to_string(),
            _node: node,
            _runtime: runtime,
            data,
        }
    }

    pub fn client(&self, name: &str) -> Client {
        Client::in_memory_with(Config {
            node: Some(self.url.clone()),
            name: name.parse().ok(),
            ..Config::default()
        })
    }

    pub fn ban(&self, player: PlayerKey) {
        Moderation::edit(self.data.path(), |lists| lists.banned.insert(player)).unwrap();
    }
}

#[test]
fn a_banned_player_is_turned_out_kept_out_and_told_why() {
    let (node, host, rude) = (ClubNode::start(), Device::new(), Device::new());
    let key = rude.inspect().key();
    let mut table = host.spawn(&format!("host uno --seats 2 --node {}", node.url));
    let invite = table.invite();
    let mut seat = rude.spawn(&format!("join {invite}"));
    seat.expect("started");

    node.ban(key);
    let why = "the node's operator has banned you (contact: ada@club.test)";
    assert_eq!(seat.refusal(), why);
    table.expect_any(&["dropped", "over"]);
    let own_table = format!("host uno --node {}", node.url);
    for words in [
        format!("join {invite}"),
        format!("join {invite} --watch"),
        own_table,
    ] {
        assert_eq!(rude.spawn(&words).refusal(), why, "{words}");
    }
}
