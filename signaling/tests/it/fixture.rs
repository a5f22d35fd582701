//! A node and its peers, in this process.

use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use axum::Router;
use futures::StreamExt;
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_p2p::net::{LinkKind, Net, NetConfig, NetEvent, NetEvents, NodeUrl};
use wildsum_p2p::wire::room::{Listing, RoomCode};
use wildsum_signal::{Config, Running, Server};

pub const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

pub fn identity(number: u8) -> Identity {
    Identity::from_secret(&[number; 32])
}

pub fn config() -> Config {
    Config::new(LOOPBACK, 0)
}

pub async fn bind(config: Config) -> Server {
    Server::bind(config, &identity(0)).await.unwrap()
}

pub async fn start(config: Config) -> Running {
    bind(config).await.start(Router::new())
}

pub fn port_of(url: &NodeUrl) -> u16 {
    let url = url.to_string();
    url.rsplit(':').next().unwrap().parse().unwrap()
}

/// Fails the test if `future` hangs.
pub async fn soon<T>(future: impl Future<Output = T>) -> T {
    let answer = tokio::time::timeout(Duration::from_secs(60), future).await;
    answer.expect("it never happened")
}

pub fn room() -> RoomCode {
    "K7M2QX".parse().unwrap()
}

/// [`room`], hosted by the first of these peers.
pub fn listing(players: &[u8]) -> Listing {
    Listing {
        code: room(),
        host: identity(players[0]).key(),
        host_name: "Ada".parse().unwrap(),
        game: "uno".parse().unwrap(),
        summary: "Stacking".parse().unwrap(),
        seats: 4,
        taken: players.len() as u8,
        players: players.iter().map(|&n| identity(n).key()).collect(),
        rated: false,
        public: true,
        lock: None,
        started: false,
    }
}

pub struct Peer {
    pub key: PlayerKey,
    pub net: Net,
    events: NetEvents,
    /// Packets that came while something else was awaited.
    packets: Vec<(PlayerKey, Vec<u8>)>,
    links: Vec<LinkKind>,
}

impl Peer {
    /// A peer that offers no more than links of this `kind`.
    pub fn new(number: u8, kind: LinkKind) -> Self {
        let config = NetConfig {
            listen: LOOPBACK,
            relay_only: kind == LinkKind::Relayed,
        };
        let (net, events) = Net::start(&identity(number), config).unwrap();
        Self {
            key: identity(number).key(),
            net,
            events,
            packets: Vec::new(),
            links: Vec::new(),
        }
    }

    pub async fn connected(number: u8, kind: LinkKind, node: &Running) -> Self {
        let peer = Self::new(number, kind);
        peer.net.connect(node.url()).await.unwrap();
        peer
    }

    async fn next(&mut self) -> NetEvent {
        let event = self.events.next().await.expect("the network stopped");
        match &event {
            NetEvent::Packet { from, packet } => self.packets.push((*from, packet.clone())),
            NetEvent::Links(links) => {
                let measured = links.iter().filter(|link| link.ping.is_some());
                self.links = measured.map(|link| link.kind).collect();
                self.links.sort();
            }
            _ => {}
        }
        event
    }

    pub async fn until(&mut self, wanted: impl Fn(&NetEvent) -> bool) {
        soon(async { while !wanted(&self.next().await) {} }).await;
    }

    pub async fn receives(&mut self, from: PlayerKey, packet: &[u8]) {
        soon(async {
            while !self.packets.contains(&(from, packet.to_vec())) {
                self.next().await;
            }
        })
        .await;
    }

    /// Waits until its links, each with a measured ping, are of these kinds.
    pub async fn has_links(&mut self, kinds: &[LinkKind]) {
        soon(async {
            while self.links != kinds {
                self.next().await;
            }
        })
        .await;
    }
}
