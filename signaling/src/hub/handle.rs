//! What a ranking node asks of the swarm, and hears from it.

use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use libp2p::{Multiaddr, PeerId};
use tokio::sync::{mpsc, oneshot};
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::net::NodeUrl;
use wildsum_p2p::wire::room::{Listing, RoomCode};

use super::Barred;
use crate::census::lock;
use crate::directory::OpenRoom;

/// A table's packet that a peer sent to the node.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoomPacket {
    pub room: RoomCode,
    /// Authenticated, but not necessarily in the room.
    pub from: PlayerKey,
    /// The client's own address, even behind a named proxy.
    pub address: IpAddr,
    pub packet: Vec<u8>,
}

#[derive(Debug)]
pub enum LeagueEvent {
    /// A followed node has been reached, for the first time or again.
    Connected { url: NodeUrl, key: PlayerKey },
    /// Gossip from a followed node. It may be lost.
    News { from: PlayerKey, bytes: Vec<u8> },
    /// A request from anyone at all.
    Request {
        from: PlayerKey,
        bytes: Vec<u8>,
        reply: oneshot::Sender<Vec<u8>>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LeagueError {
    #[error("the node is not connected")]
    NotConnected,
    #[error("the node did not answer: {0}")]
    NoAnswer(String),
}

/// What the swarm is carrying.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Overview {
    pub clients: usize,
    pub circuits: usize,
    pub rooms: Vec<OpenRoom>,
}

pub type LeagueReply = oneshot::Sender<Result<Vec<u8>, LeagueError>>;

pub enum Command {
    Send(RoomCode, PlayerKey, Vec<u8>),
    PublicRooms(oneshot::Sender<Vec<Listing>>),
    Overview(oneshot::Sender<Overview>),
    Bar(Barred),
    CloseRoom(RoomCode, oneshot::Sender<bool>),
    Follow(NodeUrl, Option<PlayerKey>),
    /// Dials a followed node. `Watch::up` is answered once it is connected.
    Dial(PeerId, Multiaddr, Watch),
    Publish(Vec<u8>),
    Request(PlayerKey, Vec<u8>, LeagueReply),
    Stop,
}

/// Dropped when its connection fails or ends.
pub struct Watch {
    pub up: Option<oneshot::Sender<()>>,
    pub _alive: oneshot::Sender<()>,
}

/// The node's side of its swarm. After the server has stopped, it does nothing.
#[derive(Clone)]
pub struct Handle {
    commands: mpsc::UnboundedSender<Command>,
    trusted: Arc<Mutex<Vec<PlayerKey>>>,
}

impl Handle {
    pub(crate) fn new(commands: mpsc::UnboundedSender<Command>) -> Self {
        let trusted = Arc::default();
        Self { commands, trusted }
    }

    /// Sends a table's packet to a peer, if it is connected.
    pub fn send(&self, room: RoomCode, to: PlayerKey, packet: Vec<u8>) {
        self.tell(Command::Send(room, to, packet));
    }

    /// Sets the witnesses that `/api/v1/node` lists.
    pub fn set_trusted(&self, keys: Vec<PlayerKey>) {
        *lock(&self.trusted) = keys;
    }

    /// Stays connected to the node at `url`, which must have the `pinned` key, or keep its first.
    pub fn follow(&self, url: NodeUrl, pinned: Option<PlayerKey>) {
        self.tell(Command::Follow(url, pinned));
    }

    /// Gossips up to 60 KiB to the nodes that follow this one.
    pub fn publish(&self, bytes: Vec<u8>) {
        self.tell(Command::Publish(bytes));
    }

    /// Asks a connected node.
    pub async fn request(&self, node: PlayerKey, bytes: Vec<u8>) -> Result<Vec<u8>, LeagueError> {
        let (reply, answer) = oneshot::channel();
        self.tell(Command::Request(node, bytes, reply));
        answer.await.unwrap_or(Err(LeagueError::NotConnected))
    }

    /// Replaces the operator's orders, and turns the banned out of the rooms that they are in.
    #[doc(hidden)]
    pub fn bar(&self, barred: Barred) {
        self.tell(Command::Bar(barred));
    }

    /// Turns everyone out of a room and retires its code. Says whether it was open.
    #[doc(hidden)]
    pub async fn close_room(&self, room: RoomCode) -> bool {
        let (reply, answer) = oneshot::channel();
        self.tell(Command::CloseRoom(room, reply));
        answer.await.unwrap_or_default()
    }

    #[doc(hidden)]
    pub async fn overview(&self) -> Overview {
        let (reply, answer) = oneshot::channel();
        self.tell(Command::Overview(reply));
        answer.await.unwrap_or_default()
    }

    pub(crate) fn trusted(&self) -> Vec<PlayerKey> {
        lock(&self.trusted).clone()
    }

    /// None if the swarm has stopped.
    pub(crate) async fn public_rooms(&self) -> Option<Vec<Listing>> {
        let (reply, answer) = oneshot::channel();
        self.tell(Command::PublicRooms(reply));
        answer.await.ok()
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.commands.is_closed()
    }

    pub(crate) fn tell(&self, command: Command) {
        self.commands.send(command).ok();
    }
}
