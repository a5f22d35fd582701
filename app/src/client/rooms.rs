//! The public rooms of the player's node and of the local network.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures::StreamExt;
use wildsum_engine::identity::Identity;
use wildsum_engine::rules::Version;
use wildsum_p2p::clock::{self, Time};
use wildsum_p2p::entropy;
use wildsum_p2p::net::{Invite, NearbyRoom, NetEvent, NodeStatus, NodeUrl, timeout};
use wildsum_p2p::wire::room::{Listing, RoomCode};

use super::{Error, Nodes, Wake, lock, task};

/// The list stays live for this long after a screen last asked for it.
const LINGER: Duration = Duration::from_secs(20);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Room {
    pub listing: Listing,
    /// What to pass to [`Tables::join`](super::Tables::join).
    pub invite: String,
    /// Found on the local network, and not on the player's node.
    pub nearby: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Rooms {
    pub rooms: Vec<Room>,
    /// Whether the node has sent its list, or why not. `None` while connecting.
    pub node: Option<Result<(), Error>>,
}

/// A list that is being kept live.
struct Watch {
    asked: Time,
    rooms: Rooms,
}

/// Listens for rooms while a screen asks for them.
pub struct RoomFinder {
    nodes: Arc<Nodes>,
    wake: Wake,
    watch: Mutex<Option<Watch>>,
}

impl RoomFinder {
    pub(super) fn new(nodes: Arc<Nodes>, wake: Wake) -> Self {
        Self {
            nodes,
            wake,
            watch: Mutex::default(),
        }
    }

    /// The rooms as last heard. The list is live while it is asked for at least every 20 s.
    pub fn heard(self: &Arc<Self>) -> Rooms {
        let mut watch = lock(&self.watch);
        let watch = watch.get_or_insert_with(|| {
            task::spawn(self.clone().watch_rooms());
            Watch {
                asked: Time::ZERO,
                rooms: Rooms::default(),
            }
        });
        watch.asked = clock::now();
        watch.rooms.clone()
    }

    /// Whether the list, if it is live, has this room.
    pub(super) fn lists(&self, code: RoomCode) -> bool {
        let watch = lock(&self.watch);
        let mut rooms = watch.iter().flat_map(|watch| &watch.rooms.rooms);
        rooms.any(|room| room.listing.code == code)
    }

    async fn watch_rooms(self: Arc<Self>) {
        // The player's own key may be at a table, and a node expects one swarm for each key.
        let onlooker = Identity::from_secret(&entropy::seed());
        let (net, mut events) = match self.nodes.start_net(&onlooker) {
            Ok(started) => started,
            Err(error) => return self.show_rooms(Vec::new(), Some(Err(error))),
        };
        net.watch_up_to(Version::LATEST);
        net.watch_rooms(true);
        let url = self.nodes.home().await;
        if let Ok(url) = &url {
            // The outcome comes as an event.
            drop(net.connect(url.clone()));
        }
        let mut node = url.clone().err().map(Err);
        let (mut listed, mut nearby) = (Vec::new(), Vec::new());
        while self.rooms_are_wanted() {
            let rooms = merge(url.as_ref().ok(), &listed, &nearby);
            self.show_rooms(rooms, node.clone());
            match timeout(LINGER / 4, events.next()).await {
                Some(Some(NetEvent::Rooms(rooms))) => (listed, node) = (rooms, Some(Ok(()))),
                Some(Some(NetEvent::Nearby(rooms))) => nearby = rooms,
                Some(Some(NetEvent::Node(NodeStatus::Reconnecting(cause)))) => {
                    (listed, node) = (Vec::new(), Some(Err(cause.into())));
                }
                Some(None) => return self.show_rooms(Vec::new(), Some(Err(Error::Interrupted))),
                _ => {}
            }
        }
    }

    /// Ends the watch if not.
    fn rooms_are_wanted(&self) -> bool {
        let mut watch = lock(&self.watch);
        watch.take_if(|watch| clock::now() > watch.asked + LINGER);
        watch.is_some()
    }

    fn show_rooms(&self, rooms: Vec<Room>, node: Option<Result<(), Error>>) {
        let rooms = Rooms { rooms, node };
        let changed = (lock(&self.watch).as_mut())
            .is_some_and(|watch| std::mem::replace(&mut watch.rooms, rooms.clone()) != rooms);
        if changed {
            (self.wake)();
        }
    }
}

/// Rooms that can be joined come first, the fullest at the top.
fn merge(node: Option<&NodeUrl>, listed: &[Listing], nearby: &[NearbyRoom]) -> Vec<Room> {
    let room = |node: Option<&NodeUrl>, listing: &Listing, nearby| Room {
        invite: Invite {
            node: node.cloned(),
            code: listing.code,
        }
        .to_string(),
        listing: listing.clone(),
        nearby,
    };
    let unlisted = |near: &&NearbyRoom| listed.iter().all(|l| l.code != near.listing.code);
    let near = nearby
        .iter()
        .filter(unlisted)
        .filter(|near| near.listing.public);
    let mut rooms: Vec<_> = (listed.iter().map(|listing| room(node, listing, false)))
        .chain(near.map(|near| room(Some(&near.node), &near.listing, true)))
        .collect();
    rooms.sort_by_key(|Room { listing, .. }| {
        let free = listing.seats.saturating_sub(listing.taken);
        (listing.started, free == 0, free, listing.code)
    });
    rooms
}
