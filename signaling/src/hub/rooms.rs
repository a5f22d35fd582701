//! Answers peers from the directory, and keeps them told of its changes.

mod dismissals;
mod post;

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Instant;

use libp2p::PeerId;
use libp2p::request_response::{Event, Message, OutboundRequestId, ResponseChannel};
use libp2p::swarm::ConnectionId;
use tokio::sync::mpsc;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::Version;
use wildsum_p2p::net::stack;
use wildsum_p2p::wire::node::{
    Ask, Dismissal, MAX_LISTED_ROOMS, Presence, Refusal, Request, Response,
};
use wildsum_p2p::wire::room::{Listing, RoomCode};

use self::dismissals::{Eviction, Explanation};
use self::post::Post;
use super::doorman::Doorman;
use super::{Caller, Clients, RoomPacket, Swarm};
use crate::config::Limits;
use crate::directory::{Directory, OpenRoom};
use crate::metrics::Metrics;
use crate::rate::{Rate, RateLimiter, network_of};

/// One peer's allowance, which a table of bots with no delay stays within.
const PEER_RATE: Rate = Rate {
    burst: 8000,
    per_second: 500,
};
/// A packet costs one token, and one more for each of these.
const BYTES_PER_TOKEN: usize = 2048;
/// A presence is sent on to a whole room.
const PRESENCE_COST: u32 = 50;
/// Packets waiting for the witness. Large ones may fill only the first sixteenth.
const QUEUE_LENGTH: usize = 4096;
const LARGE_PACKET_BYTES: usize = 16 * 1024;

/// A peer that has told us its presence.
struct Present {
    peer: PeerId,
    connection: ConnectionId,
    /// The newest version whose rooms it is shown, if it watches the list.
    watching: Option<u16>,
}

enum No {
    Refused(Refusal),
    Dismissed(Dismissal),
}

impl From<Refusal> for No {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub struct Rooms {
    directory: Directory,
    doorman: Doorman,
    /// Refusals that wait for the peer to have heard why, or to have failed to read that.
    explaining: HashMap<OutboundRequestId, Explanation>,
    evictions: Vec<Eviction>,
    post: Post,
    present: HashMap<PlayerKey, Present>,
    /// The public list and its revision.
    listed: (Vec<Listing>, u64),
    /// The last revision that every watcher was sent.
    sent_revision: u64,
    list_is_stale: bool,
    witness: Option<mpsc::Sender<RoomPacket>>,
    peer_rate: RateLimiter<PeerId>,
    lookup_rate: RateLimiter<IpAddr>,
    metrics: Metrics,
}

impl Rooms {
    pub fn new(limits: Limits, metrics: Metrics) -> Self {
        Self {
            directory: Directory::new(limits),
            doorman: Doorman::default(),
            explaining: HashMap::new(),
            evictions: Vec::new(),
            post: Post::default(),
            present: HashMap::new(),
            listed: (Vec::new(), 0),
            sent_revision: 0,
            list_is_stale: false,
            witness: None,
            peer_rate: PEER_RATE.into(),
            lookup_rate: limits.address_rate().into(),
            metrics,
        }
    }

    pub fn take_packets(&mut self) -> mpsc::Receiver<RoomPacket> {
        let (witness, packets) = mpsc::channel(QUEUE_LENGTH);
        self.witness = Some(witness);
        packets
    }

    pub(super) fn public(&mut self) -> Vec<Listing> {
        self.refresh_list();
        self.shown(u16::MAX)
    }

    pub(super) fn all(&self) -> Vec<OpenRoom> {
        self.directory.all()
    }

    pub(super) fn send(&self, swarm: &mut Swarm, room: RoomCode, to: PlayerKey, packet: Vec<u8>) {
        if let Some(present) = self.present.get(&to) {
            push(swarm, present.peer, Request::Packet { room, packet });
        }
    }

    pub(super) fn on_exchange(
        &mut self,
        swarm: &mut Swarm,
        clients: &Clients,
        event: Event<Ask, Response>,
    ) {
        match event {
            Event::Message {
                connection_id,
                message:
                    Message::Request {
                        request, channel, ..
                    },
                ..
            } => {
                if let Some(caller) = clients.caller(connection_id) {
                    self.on_request(swarm, caller, request, channel);
                }
            }
            Event::Message {
                message: Message::Response { request_id, .. },
                ..
            } => self.on_explained(swarm, request_id, true),
            Event::OutboundFailure { request_id, .. } => {
                self.on_explained(swarm, request_id, false)
            }
            _ => {}
        }
    }

    fn on_request(
        &mut self,
        swarm: &mut Swarm,
        caller: Caller,
        ask: Ask,
        channel: ResponseChannel<Response>,
    ) {
        let is_lookup = matches!(ask, Ask::First(Request::Lookup(_)));
        let answer = self.answer(swarm, caller, ask, Instant::now());
        let rooms = &mut swarm.behaviour_mut().rooms;
        match answer {
            Ok(response) => drop(rooms.send_response(channel, response)),
            Err(No::Refused(refusal)) => {
                self.metrics.refused(match refusal {
                    Refusal::TooManyRooms => "rooms",
                    Refusal::Crowded => "members",
                    Refusal::TooFast => "peer_rate",
                    Refusal::NotYourRoom | Refusal::Unexpected => "not_allowed",
                });
                (rooms.send_response(channel, Response::Refused(refusal))).ok();
            }
            Err(No::Dismissed(why)) => {
                self.metrics.refused("operator");
                // The nearest that an app of the first release has words for.
                let response = match is_lookup && why.closed.is_some() {
                    true => Response::Listing(None),
                    false => Response::Refused(Refusal::Unexpected),
                };
                self.explain(swarm, Explanation::new(caller.peer, why, channel, response));
            }
        }
        self.send_rosters(swarm);
    }

    fn answer(
        &mut self,
        swarm: &mut Swarm,
        caller: Caller,
        ask: Ask,
        now: Instant,
    ) -> Result<Response, No> {
        let from = stack::player_key(caller.peer).ok_or(Refusal::Unexpected)?;
        let (request, reads) = match ask {
            Ask::Spread(..) if !self.peer_rate.spend(caller.peer, 1, now) => {
                return Err(Refusal::TooFast.into());
            }
            Ask::Spread(to, parcel) => {
                self.spread(swarm, from, &to, parcel, now)?;
                return Ok(Response::Done);
            }
            Ask::First(request) => (request, Version::V1.number()),
            Ask::Presence(presence, reads) => (Request::Presence(presence), reads),
            Ask::Dismissed(_) | Ask::Shun(..) | Ask::Call(_) | Ask::Parcels(_) => {
                return Err(Refusal::Unexpected.into());
            }
        };
        let cost = match &request {
            Request::Packet { packet, .. } => 1 + (packet.len() / BYTES_PER_TOKEN) as u32,
            Request::Presence(_) => PRESENCE_COST,
            _ => 1,
        };
        if !self.peer_rate.spend(caller.peer, cost, now) {
            return Err(Refusal::TooFast.into());
        }
        // Guessing is limited by address, since keys are free and a code is a private room's only
        // guard. Entering a room tells as much as looking it up.
        let address = caller.address;
        let names_a_room = matches!(request, Request::Lookup(_) | Request::Presence(_));
        if names_a_room && !self.lookup_rate.spend(network_of(address), 1, now) {
            return Err(Refusal::TooFast.into());
        }
        match request {
            Request::Packet { room, .. } if self.doorman.objection(from, room).is_some() => {
                return Err(Refusal::Unexpected.into());
            }
            Request::Packet { room, packet } => self.pass_to_witness(RoomPacket {
                room,
                from,
                address,
                packet,
            })?,
            Request::Flush => {}
            Request::Presence(mut presence) => {
                let room = presence.stay.as_ref().map(|stay| stay.room);
                let objection = room.and_then(|room| self.doorman.objection(from, room));
                match objection {
                    Some(_) => presence.stay = None,
                    None => self.doorman.moved_on(from),
                }
                self.update(swarm, caller, from, presence, reads, now)?;
                objection.map_or(Ok(()), |why| Err(No::Dismissed(why)))?
            }
            Request::Lookup(code) => {
                return match self.doorman.objection(from, code) {
                    Some(why) => Err(No::Dismissed(why)),
                    None => Ok(Response::Listing(self.directory.lookup(code))),
                };
            }
            _ => return Err(Refusal::Unexpected.into()),
        }
        Ok(Response::Done)
    }

    fn pass_to_witness(&self, packet: RoomPacket) -> Result<(), Refusal> {
        let witness = self.witness.as_ref().ok_or(Refusal::Unexpected)?;
        let busy = QUEUE_LENGTH - witness.capacity() > QUEUE_LENGTH / 16;
        if busy && packet.packet.len() > LARGE_PACKET_BYTES {
            return Err(Refusal::TooFast);
        }
        witness.try_send(packet).map_err(|_| Refusal::TooFast)
    }

    fn update(
        &mut self,
        swarm: &mut Swarm,
        caller: Caller,
        key: PlayerKey,
        presence: Presence,
        reads: u16,
        now: Instant,
    ) -> Result<(), Refusal> {
        let watching = presence.watching.then_some(reads);
        let present = Present {
            peer: caller.peer,
            connection: caller.connection,
            watching,
        };
        let mut was_watching = None;
        match self.present.insert(key, present) {
            Some(old) if old.connection == caller.connection => was_watching = old.watching,
            // The peer restarted or changed network, and half of what we send would go the old way.
            Some(old) => drop(swarm.close_connection(old.connection)),
            None => {}
        }
        if let Some(code) = presence.left {
            self.directory.leave(key, code, now);
        }
        if watching.is_some() && watching != was_watching {
            self.refresh_list();
            push(swarm, caller.peer, self.list(reads));
        }
        self.list_is_stale = true;
        match presence.stay {
            Some(stay) => self.directory.enter(key, caller.address, stay, now),
            None => {
                self.directory.lose(key, now);
                Ok(())
            }
        }
    }

    pub(super) fn closed(
        &mut self,
        swarm: &mut Swarm,
        peer: PeerId,
        id: ConnectionId,
        now: Instant,
    ) {
        if let Some(key) = stack::player_key(peer)
            && self.present.get(&key).is_some_and(|p| p.connection == id)
        {
            self.present.remove(&key);
            self.directory.lose(key, now);
            self.list_is_stale = true;
            self.send_rosters(swarm);
        }
    }

    pub(super) fn tick(&mut self, swarm: &mut Swarm, now: Instant) {
        self.directory.expire(now);
        self.doorman.expire(now);
        self.evict(swarm, now);
        self.metrics.rooms.set(self.directory.len() as i64);
        self.refresh_list();
        if std::mem::replace(&mut self.sent_revision, self.listed.1) != self.listed.1 {
            for watcher in self.present.values() {
                if let Some(reads) = watcher.watching {
                    push(swarm, watcher.peer, self.list(reads));
                }
            }
        }
    }

    fn refresh_list(&mut self) {
        if std::mem::take(&mut self.list_is_stale) {
            let listings = self.directory.public().into_iter();
            let listings = Vec::from_iter(listings.map(|listing| self.doorman.censor(listing)));
            if listings != self.listed.0 {
                self.listed = (listings, self.listed.1 + 1);
            }
        }
    }

    fn shown(&self, reads: u16) -> Vec<Listing> {
        let readable = (self.listed.0.iter()).filter(|listing| listing.version() <= reads);
        readable.take(MAX_LISTED_ROOMS).cloned().collect()
    }

    fn list(&self, reads: u16) -> Request {
        let (listings, revision) = (self.shown(reads), self.listed.1);
        Request::Rooms { revision, listings }
    }

    fn send_rosters(&mut self, swarm: &mut Swarm) {
        while let Some(roster) = self.directory.poll_roster() {
            let members = roster.members.iter();
            for member in members.filter_map(|(key, _)| self.present.get(key)) {
                push(swarm, member.peer, Request::Roster(roster.clone()));
            }
        }
    }
}

fn push(swarm: &mut Swarm, to: PeerId, request: impl Into<Ask>) {
    swarm
        .behaviour_mut()
        .rooms
        .send_request(&to, request.into());
}
