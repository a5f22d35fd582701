//! A peer's libp2p swarm, on the desktop and in the browser, behind the [`Net`] handle.
//!
//! It keeps one connection to a node and one link to each member of its room, and carries
//! packets that it never reads. They may be lost, repeated or reordered.

mod backoff;
mod behaviour;
mod calls;
mod courier;
mod driver;
mod handle;
pub mod http;
mod inbox;
mod links;
mod mesh;
mod nearby;
mod outbox;
pub mod ranking;
mod runtime;
pub mod stack;
mod uplink;

use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use wildsum_engine::identity::PlayerKey;

pub use self::handle::Net;
pub use self::inbox::NetEvents;
pub use self::runtime::{MaybeSend, sleep, spawn, timeout};
use crate::wire::PROTOCOL_VERSION;
pub use crate::wire::address::{BadNodeUrl, NodeUrl, Reach};
pub use crate::wire::invite::{BadInvite, Invite};
pub use crate::wire::node::{NearbyRoom, NodeInfo, Refusal};
use crate::wire::room::{Listing, RoomCode};

/// How a desktop peer meets the network. A browser ignores it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NetConfig {
    /// Where to take direct links. With a loopback address nothing goes to any other interface.
    pub listen: IpAddr,
    /// Use only the node's WebSocket and relay, as a browser does with a desktop.
    pub relay_only: bool,
}

impl Default for NetConfig {
    fn default() -> Self {
        Self {
            listen: Ipv4Addr::UNSPECIFIED.into(),
            relay_only: false,
        }
    }
}

/// Everything but a packet is a state, and replaces the last of its kind.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NetEvent {
    /// From a member of the room, or from the node. `from` is authenticated.
    Packet {
        from: PlayerKey,
        packet: Vec<u8>,
    },
    Node(NodeStatus),
    /// The node's public rooms, while they are watched.
    Rooms(Vec<Listing>),
    /// Public rooms on the local network, while they are watched.
    Nearby(Vec<NearbyRoom>),
    /// The members of the room that can be reached now.
    Links(Vec<Link>),
    /// The node would not let us enter or announce the room.
    Refused(Refusal),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NodeStatus {
    Connected(NodeInfo),
    /// Why the connection ended, or the last attempt failed.
    Reconnecting(NetError),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Link {
    pub peer: PlayerKey,
    pub kind: LinkKind,
    /// The last round trip.
    pub ping: Option<Duration>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LinkKind {
    Direct,
    Relayed,
}

/// What went wrong, in words for the player.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetError {
    #[error("cannot reach the node at {url}: {cause}")]
    Unreachable {
        url: NodeUrl,
        cause: http::HttpError,
    },
    #[error("{0} answers, but it is not a Wildsum node")]
    NotANode(NodeUrl),
    #[error(
        "the node speaks protocol version {0} and this app speaks version {PROTOCOL_VERSION}: {older} needs an update",
        older = if *.0 > PROTOCOL_VERSION { "this app" } else { "the node" }
    )]
    WrongVersion(u16),
    #[error("the node at {0} is full; try again later, or use another node")]
    NodeFull(NodeUrl),
    #[error(
        "the node at {0} answers, but its game connection fails; a proxy may be blocking WebSockets"
    )]
    NoSocket(NodeUrl),
    #[error("{0} is not on this device, and a loopback --listen keeps all traffic here")]
    LoopbackOnly(NodeUrl),
    #[error("the connection to the node was lost")]
    ConnectionLost,
    #[error("not connected to a node")]
    NotConnected,
    #[error("there is no room {0}: it has closed, or the code is mistyped")]
    NoSuchRoom(RoomCode),
    #[error("nobody on this network is in room {0}: use the whole invite link, or name its node")]
    NotNearby(RoomCode),
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// For someone who is in the room already, it comes as [`NodeStatus::Reconnecting`].
    #[error("{0}")]
    Dismissed(crate::wire::node::Dismissal),
    #[error("cannot listen on {ip}: {cause}")]
    Listen { ip: IpAddr, cause: String },
}
