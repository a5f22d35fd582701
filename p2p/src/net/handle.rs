//! The commands that a peer's network takes.

use futures::channel::{mpsc, oneshot};
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_engine::rules::Version;

use super::driver::Driver;
use super::inbox::Inbox;
use super::uplink::Reply;
use super::{NearbyRoom, NetConfig, NetError, NetEvents, NodeInfo, NodeUrl, behaviour};
use crate::wire::node::Abilities;
use crate::wire::room::{Listing, RoomCode};

pub enum Command {
    Connect(NodeUrl, Reply<NodeInfo>),
    Lookup(RoomCode, Reply<Listing>),
    FindNearby(RoomCode, Reply<NearbyRoom>),
    WatchRooms(bool),
    ReadUpTo(Version),
    Abilities(Reply<Abilities>),
    Enter(RoomCode),
    Announce(Listing),
    Leave,
    ShowAddress(Vec<PlayerKey>),
    Broadcast(Vec<u8>),
    Send(PlayerKey, Vec<u8>),
    Wake,
    Close(Reply<()>),
}

/// A peer's network. Commands take effect in the order given, whether or not their futures are
/// awaited. It stops when the last clone is dropped.
#[derive(Clone)]
pub struct Net(mpsc::UnboundedSender<Command>);

impl Net {
    /// On the desktop, call it inside a tokio runtime.
    pub fn start(identity: &Identity, config: NetConfig) -> Result<(Self, NetEvents), NetError> {
        let config = NetConfig {
            relay_only: config.relay_only || cfg!(target_arch = "wasm32"),
            ..config
        };
        let swarm = behaviour::build(identity, config)?;
        let (inbox, events) = Inbox::new();
        let (commands, queue) = mpsc::unbounded();
        super::spawn(Driver::new(swarm, identity.clone(), config, inbox).run(queue));
        Ok((Self(commands), events))
    }

    /// Answers within ten seconds. Either way the connection is made again whenever it is down,
    /// until another node is named.
    pub fn connect(
        &self,
        url: NodeUrl,
    ) -> impl Future<Output = Result<NodeInfo, NetError>> + use<> {
        self.ask(|reply| Command::Connect(url, reply))
    }

    /// What the connected node can do.
    pub fn abilities(&self) -> impl Future<Output = Result<Abilities, NetError>> + use<> {
        self.ask(Command::Abilities)
    }

    /// Asks the node for a room, public or not.
    pub fn lookup(
        &self,
        code: RoomCode,
    ) -> impl Future<Output = Result<Listing, NetError>> + use<> {
        self.ask(|reply| Command::Lookup(code, reply))
    }

    /// Asks the desktops on the local network for a room, public or not.
    pub fn find_nearby(
        &self,
        code: RoomCode,
    ) -> impl Future<Output = Result<NearbyRoom, NetError>> + use<> {
        self.ask(|reply| Command::FindNearby(code, reply))
    }

    /// Starts or stops following the public rooms, of the node and of the local network.
    pub fn watch_rooms(&self, watching: bool) {
        self.tell(Command::WatchRooms(watching));
    }

    /// Sets the newest version whose rooms are followed, which is version 1 at first.
    pub fn watch_up_to(&self, version: Version) {
        self.tell(Command::ReadUpTo(version));
    }

    /// Links up with a room's members, in place of any other room's. The room needs no listing,
    /// and the node may be down for now.
    pub fn enter(&self, code: RoomCode) {
        self.tell(Command::Enter(code));
    }

    /// Enters the listing's room and puts it in the directory.
    pub fn announce(&self, listing: Listing) {
        self.tell(Command::Announce(listing));
    }

    /// Leaves on purpose. When all of a room's players have, its invite stops working at once.
    pub fn leave(&self) {
        self.tell(Command::Leave);
    }

    /// Names the members whom a browser may show its address, so as to link directly. At first there
    /// are none, and naming none again puts every link back on the relay. A desktop ignores it.
    pub fn show_address_to(&self, members: Vec<PlayerKey>) {
        self.tell(Command::ShowAddress(members));
    }

    /// Sends to everyone else in the room.
    pub fn broadcast(&self, packet: Vec<u8>) {
        self.tell(Command::Broadcast(packet));
    }

    /// Sends to one member of the room, or to the node.
    pub fn send(&self, to: PlayerKey, packet: Vec<u8>) {
        self.tell(Command::Send(to, packet));
    }

    /// Retries whatever is down without waiting: the device is back online, or the tab is shown.
    pub fn wake(&self) {
        self.tell(Command::Wake);
    }

    /// Gives what has been sent up to two seconds to arrive, then hangs up and stops.
    pub fn close(&self) -> impl Future<Output = ()> + use<> {
        let closed = self.ask(Command::Close);
        async { drop(closed.await) }
    }

    fn tell(&self, command: Command) {
        // After `close` there is nobody to tell.
        self.0.unbounded_send(command).ok();
    }

    fn ask<T>(&self, command: impl FnOnce(Reply<T>) -> Command) -> Answer<T> {
        let (reply, answer) = oneshot::channel();
        self.tell(command(reply));
        futures::FutureExt::map(answer, |sent| sent.unwrap_or(Err(NetError::NotConnected)))
    }
}

type Answer<T> = futures::future::Map<
    oneshot::Receiver<Result<T, NetError>>,
    fn(Result<Result<T, NetError>, oneshot::Canceled>) -> Result<T, NetError>,
>;
