//! Rooms on the local network: mDNS finds the neighbours, and each is asked which room it is in.

use std::collections::BTreeMap;
use std::time::Duration;

use libp2p::request_response::OutboundRequestId;
use libp2p::{Multiaddr, PeerId};

use super::behaviour::Swarm;
use super::uplink::Reply;
use super::{NearbyRoom, NetError};
use crate::clock::Time;
use crate::wire::node::Request;
use crate::wire::room::RoomCode;

const ASK_EVERY: Duration = Duration::from_secs(2);
const SEARCH_FOR: Duration = Duration::from_secs(6);

#[derive(Default)]
struct Neighbour {
    addresses: Vec<Multiaddr>,
    room: Option<NearbyRoom>,
    asking: Option<OutboundRequestId>,
    due: Time,
}

struct Search {
    code: RoomCode,
    until: Time,
    reply: Reply<NearbyRoom>,
}

#[derive(Default)]
pub struct Nearby {
    neighbours: BTreeMap<PeerId, Neighbour>,
    search: Option<Search>,
}

impl Nearby {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn on_mdns(&mut self, event: libp2p::mdns::Event) {
        use libp2p::mdns::Event;

        use super::{Reach, stack};
        use crate::wire::node::MAX_ADDRESSES;

        const MAX_NEIGHBOURS: usize = 128;

        let direct = |(_, address): &(PeerId, Multiaddr)| {
            stack::quic_socket(address).is_some_and(|at| Reach::of(at.ip()) > Reach::ThisDevice)
        };
        match event {
            Event::Discovered(found) => {
                for (peer, address) in found.into_iter().filter(direct) {
                    if self.neighbours.len() < MAX_NEIGHBOURS || self.includes(peer) {
                        let neighbour = self.neighbours.entry(peer).or_default();
                        // Newest first: a neighbour that restarts has a new port.
                        neighbour.addresses.insert(0, address);
                        neighbour.addresses.truncate(MAX_ADDRESSES);
                        neighbour.due = Time::ZERO;
                    }
                }
            }
            Event::Expired(gone) => self.neighbours.retain(|&peer, neighbour| {
                let lives = |address: &Multiaddr| !gone.contains(&(peer, address.clone()));
                neighbour.addresses.retain(lives);
                !neighbour.addresses.is_empty()
            }),
        }
    }

    pub fn includes(&self, peer: PeerId) -> bool {
        self.neighbours.contains_key(&peer)
    }

    pub fn search(&mut self, code: RoomCode, reply: Reply<NearbyRoom>, now: Time) {
        let until = now + SEARCH_FOR;
        self.search = Some(Search { code, until, reply });
        for neighbour in self.neighbours.values_mut() {
            neighbour.due = now;
        }
    }

    /// Asks the neighbours whose turn it is, if anyone wants to know.
    pub fn advance(&mut self, swarm: &mut Swarm, watching: bool, now: Time) {
        if let Some(Search { code, reply, .. }) = self.search.take_if(|s| now >= s.until) {
            reply.send(Err(NetError::NotNearby(code))).ok();
        }
        let code = self.search.as_ref().map(|search| search.code);
        for (peer, neighbour) in &mut self.neighbours {
            if !watching && code.is_none() {
                neighbour.room = None;
            } else if neighbour.asking.is_none() && now >= neighbour.due {
                let (request, at) = (Request::Nearby(code), neighbour.addresses.clone());
                let rooms = &mut swarm.behaviour_mut().rooms;
                neighbour.asking =
                    Some(rooms.send_request_with_addresses(peer, request.into(), at));
                neighbour.due = now + ASK_EVERY;
            }
        }
    }

    /// Takes the answer to request `id`, if that was one of ours. A failure counts as no room.
    pub fn on_answer(&mut self, peer: PeerId, id: OutboundRequestId, room: Option<NearbyRoom>) {
        let asked = |neighbour: &&mut Neighbour| neighbour.asking == Some(id);
        let Some(neighbour) = self.neighbours.get_mut(&peer).filter(asked) else {
            return;
        };
        if let Some(room) = &room
            && let Some(search) = self.search.take_if(|s| s.code == room.listing.code)
        {
            search.reply.send(Ok(room.clone())).ok();
        }
        neighbour.asking = None;
        neighbour.room = room.filter(|room| room.listing.public);
    }

    /// Each public room once, in the order of their codes.
    pub fn rooms(&self) -> Vec<NearbyRoom> {
        let rooms = self.neighbours.values().filter_map(|n| n.room.as_ref());
        let by_code: BTreeMap<_, _> = rooms.map(|room| (room.listing.code, room)).collect();
        by_code.into_values().cloned().collect()
    }
}
