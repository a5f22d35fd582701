//! The task that owns a peer's swarm.

mod crowds;
mod dismissals;
mod events;

use std::collections::{HashMap, HashSet};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use futures::channel::mpsc;
use futures::{FutureExt, StreamExt, future, select};
use libp2p::PeerId;
use libp2p::request_response::OutboundRequestId;
use wildsum_engine::identity::Identity;
use wildsum_engine::rules::Version;

use super::behaviour::Swarm;
use super::calls::{self, Calls};
use super::handle::Command;
use super::inbox::Inbox;
use super::links::Links;
use super::mesh::Mesh;
use super::nearby::Nearby;
use super::uplink::{Probed, Reply, Uplink};
use super::{Link, NearbyRoom, NetConfig, NetError, NetEvent, Reach, sleep, stack, timeout};
use crate::clock::{self, Time};
use crate::wire::node::{Claim, Contact, MAX_ADDRESSES, Presence, Request, Stay};
use crate::wire::room::{Listing, RoomCode};

/// The longest wait between two looks at what is due.
const TICK: Duration = Duration::from_secs(1);
/// After so long with no look at all, the other ends have given our links up, or are about to.
const ASLEEP_AFTER: Duration = Duration::from_secs(6);
const FLUSH_PATIENCE: Duration = Duration::from_secs(2);
const HANG_UP_PATIENCE: Duration = Duration::from_millis(300);

pub struct Driver {
    swarm: Swarm,
    identity: Identity,
    config: NetConfig,
    inbox: Inbox,
    run: u64,
    links: Links,
    uplink: Option<Uplink>,
    mesh: Option<Mesh>,
    calls: Calls,
    nearby: Nearby,
    claim: Option<Claim>,
    left: Option<RoomCode>,
    /// The banned former members of this room.
    shunned: HashSet<PeerId>,
    watching: bool,
    reads: Version,
    lookups: HashMap<OutboundRequestId, (RoomCode, Reply<Listing>)>,
    flushes: HashSet<OutboundRequestId>,
    /// The latest that this connection to the node has brought.
    roster_revision: u64,
    rooms_revision: u64,
    reported_links: Vec<Link>,
    reported_nearby: Vec<NearbyRoom>,
}

impl Driver {
    pub fn new(swarm: Swarm, identity: Identity, config: NetConfig, inbox: Inbox) -> Self {
        let seed = crate::entropy::seed();
        Self {
            swarm,
            identity,
            config,
            inbox,
            run: u64::from_le_bytes(std::array::from_fn(|i| seed[i])),
            links: Links::default(),
            uplink: None,
            mesh: None,
            calls: Calls::default(),
            nearby: Nearby::default(),
            claim: None,
            left: None,
            shunned: HashSet::new(),
            watching: false,
            reads: Version::V1,
            lookups: HashMap::new(),
            flushes: HashSet::new(),
            roster_revision: 0,
            rooms_revision: 0,
            reported_links: Vec::new(),
            reported_nearby: Vec::new(),
        }
    }

    /// Deadlines are checked after every event, since a hidden tab's timers are slow.
    pub async fn run(mut self, mut commands: mpsc::UnboundedReceiver<Command>) {
        let mut alarm = (Time::ZERO, sleep(Duration::ZERO).fuse());
        let (mut looked, mut had_relay) = (clock::now(), false);
        let closing = loop {
            let now = clock::now();
            if now > std::mem::replace(&mut looked, now) + ASLEEP_AFTER {
                self.start_afresh(had_relay, now);
            }
            let due = self.advance(now);
            had_relay = self.has_relay();
            if due < alarm.0 || alarm.0 <= now {
                alarm = (due, sleep(due.saturating_sub(now)).fuse());
            }
            select! {
                event = self.swarm.select_next_some() => self.on_swarm(event, clock::now()),
                probed = probed(&mut self.uplink).fuse() => self.on_probed(probed, clock::now()),
                (to, call) = self.calls.drafted().fuse() => calls::send(&mut self.swarm, to, call),
                command = commands.next() => match command {
                    Some(Command::Close(reply)) => break Some(reply),
                    Some(command) => self.on_command(command, clock::now()),
                    None => break None,
                },
                () = &mut alarm.1 => alarm.0 = Time::ZERO,
            }
        };
        timeout(FLUSH_PATIENCE, self.flush()).await;
        timeout(HANG_UP_PATIENCE, self.hang_up()).await;
        drop(closing);
    }

    /// Dials everyone again, since pings would take many seconds to find the old links dead.
    fn start_afresh(&mut self, had_relay: bool, now: Time) {
        tracing::debug!("the device has been asleep");
        for peer in self.connected_peers() {
            // Only a node could make a call's link again, and its silence soon shows if it is dead.
            if had_relay || self.calls.link_to(peer).is_none() {
                self.links.close_all(&mut self.swarm, peer);
            }
        }
        if let Some(uplink) = &mut self.uplink {
            uplink.start_afresh(&mut self.swarm, &self.inbox);
        }
        if let Some(mesh) = &mut self.mesh {
            mesh.start_afresh(now);
        }
    }

    async fn flush(&mut self) {
        for peer in self.connected_peers() {
            let rooms = &mut self.swarm.behaviour_mut().rooms;
            self.flushes
                .insert(rooms.send_request(&peer, Request::Flush.into()));
        }
        while !self.flushes.is_empty() || self.uplink.as_ref().is_some_and(Uplink::is_telling) {
            let event = self.swarm.select_next_some().await;
            self.on_swarm(event, clock::now());
            self.advance(clock::now());
        }
    }

    /// Says goodbye, so that the others need not wait for our silence.
    async fn hang_up(&mut self) {
        for peer in self.connected_peers() {
            self.swarm.disconnect_peer_id(peer).ok();
        }
        while self.swarm.connected_peers().next().is_some() {
            self.swarm.select_next_some().await;
        }
        // QUIC's last packet leaves from another task.
        sleep(Duration::from_millis(20)).await;
    }

    fn has_relay(&self) -> bool {
        self.uplink.as_ref().and_then(Uplink::ready).is_some()
    }

    fn connected_peers(&self) -> Vec<PeerId> {
        self.swarm.connected_peers().copied().collect()
    }

    fn on_command(&mut self, command: Command, now: Time) {
        let (swarm, links) = (&mut self.swarm, &self.links);
        match command {
            Command::Connect(url, reply) => {
                if let Some(mut other) = self.uplink.take_if(|uplink| uplink.url != url) {
                    other.hang_up(swarm);
                }
                let uplink = self.uplink.get_or_insert(Uplink::new(url, self.config));
                uplink.await_ready(reply, now);
            }
            Command::Lookup(code, reply) => match self.uplink.as_ref().and_then(Uplink::ready) {
                Some(node) => {
                    let rooms = &mut swarm.behaviour_mut().rooms;
                    let id = rooms.send_request(&node, Request::Lookup(code).into());
                    self.lookups.insert(id, (code, reply));
                }
                None => drop(reply.send(Err(NetError::NotConnected))),
            },
            Command::FindNearby(code, reply) => {
                if self.config.relay_only || self.config.listen.is_loopback() {
                    reply.send(Err(NetError::NotNearby(code))).ok();
                } else {
                    self.nearby.search(code, reply, now);
                }
            }
            Command::WatchRooms(watching) => self.watching = watching,
            Command::ReadUpTo(version) => {
                self.reads = version;
                self.uplink.iter_mut().for_each(Uplink::tell_again);
            }
            Command::Abilities(reply) => {
                let abilities = self.uplink.as_ref().and_then(Uplink::abilities);
                reply
                    .send(abilities.cloned().ok_or(NetError::NotConnected))
                    .ok();
            }
            Command::Enter(code) => self.enter(code),
            Command::Announce(listing) => {
                self.enter(listing.code);
                self.claim = Some(Claim::Announce(listing));
            }
            Command::Leave => self.leave(),
            Command::ShowAddress(members) if cfg!(target_arch = "wasm32") => {
                self.calls
                    .allow(members.into_iter().filter_map(stack::peer_id));
            }
            Command::ShowAddress(_) => {}
            Command::Broadcast(packet) => {
                if let Some(mesh) = &mut self.mesh {
                    mesh.broadcast(swarm, links, packet, now);
                }
            }
            Command::Send(to, packet) => {
                if let (Some(mesh), Some(to)) = (&mut self.mesh, stack::peer_id(to)) {
                    mesh.send(swarm, links, to, packet, now);
                }
            }
            Command::Wake => {
                self.uplink.iter_mut().for_each(Uplink::hurry);
                self.mesh.iter_mut().for_each(|mesh| mesh.hurry(now));
                self.calls.hurry();
            }
            Command::Close(_) => unreachable!("the loop in `run` takes it"),
        }
    }

    fn enter(&mut self, code: RoomCode) {
        if self.mesh.as_ref().is_none_or(|mesh| mesh.room != code) {
            self.calls.allow(std::iter::empty());
            // Leaving and coming straight back must still bring a roster.
            self.uplink.iter_mut().for_each(Uplink::tell_again);
            self.leave();
            self.left.take_if(|left| *left == code);
            self.mesh = Some(Mesh::enter(&mut self.swarm, code));
        }
    }

    fn leave(&mut self) {
        if let Some(mesh) = self.mesh.take() {
            (self.left, self.claim) = (Some(mesh.room), None);
            mesh.leave(&mut self.swarm);
            self.inbox.clear_packets();
            self.shunned.clear();
        }
    }

    fn on_probed(&mut self, probed: Result<Probed, NetError>, now: Time) {
        match (probed, &mut self.uplink) {
            (Ok(node), Some(uplink)) => uplink.on_probed(&mut self.swarm, node, now),
            (Err(error), Some(uplink)) => uplink.fail(&mut self.swarm, &self.inbox, error, now),
            (_, None) => {}
        }
    }

    /// Does what is due, reports what has changed, and says when to be called again.
    fn advance(&mut self, now: Time) -> Time {
        for (peer, id) in self.calls.spent(self.has_relay(), now) {
            self.close(peer, id, now);
        }
        self.choose_courier();
        let presence = self.presence();
        let swarm = &mut self.swarm;
        let mut due = vec![now + TICK];
        if let Some(uplink) = &mut self.uplink {
            due.extend(uplink.advance(swarm, &self.inbox, now));
            uplink.tell(swarm, presence, self.reads, now);
        }
        if let Some(mesh) = &mut self.mesh {
            let relay = self.uplink.as_ref().and_then(Uplink::relay);
            due.extend(mesh.advance(swarm, &self.links, relay.as_ref(), now));
            self.calls.advance(swarm, &self.links, now);
        }
        self.nearby.advance(swarm, self.watching, now);

        let node = self.uplink.as_ref().and_then(Uplink::peer);
        let wanted = |peer| {
            let member = self.mesh.as_ref().is_some_and(|mesh| mesh.includes(peer));
            member || node == Some(peer) || self.nearby.includes(peer)
        };
        self.links.prune(swarm, wanted, now);

        let links = self.mesh.as_ref().map(|mesh| mesh.links(&self.links));
        if let Some(links) = changed(&mut self.reported_links, links.unwrap_or_default()) {
            self.inbox.report(NetEvent::Links(links));
        }
        let mut nearby = self.nearby.rooms();
        nearby.retain(|room| room.listing.version() <= self.reads.number());
        if let Some(rooms) = changed(&mut self.reported_nearby, nearby) {
            self.inbox.report(NetEvent::Nearby(rooms));
        }
        due.into_iter().min().unwrap_or(now)
    }

    fn presence(&self) -> Presence {
        let stay = |mesh: &Mesh| {
            let listening = self.swarm.listeners().filter_map(stack::quic_socket);
            let mut addresses: Vec<_> = listening.filter(|at| is_unicast(at.ip())).collect();
            addresses.sort();
            addresses.truncate(MAX_ADDRESSES);
            let run = self.run;
            Stay {
                room: mesh.room,
                contact: Contact { run, addresses },
                claim: self.claim.clone(),
            }
        };
        Presence {
            stay: self.mesh.as_ref().map(stay),
            left: self.left,
            watching: self.watching,
        }
    }

    /// Which of the addresses that other peers give us may be dialled.
    fn dialable(&self) -> impl Fn(&SocketAddr) -> bool + use<> {
        let config = self.config;
        let on_this_device = |uplink: &Uplink| uplink.url.reach() == Reach::ThisDevice;
        let node_is_local = self.uplink.as_ref().is_some_and(on_this_device);
        move |at| {
            let in_reach = match at.ip().to_canonical().is_loopback() {
                true => config.listen.is_loopback() || node_is_local,
                false => !config.listen.is_loopback(),
            };
            in_reach && is_unicast(at.ip()) && !config.relay_only
        }
    }
}

/// One machine's address that needs no interface named with it.
fn is_unicast(ip: IpAddr) -> bool {
    let special = match ip.to_canonical() {
        IpAddr::V4(ip) => ip.is_broadcast() || ip.is_link_local() || ip.is_multicast(),
        IpAddr::V6(ip) => ip.is_unicast_link_local() || ip.is_multicast(),
    };
    !special && !ip.to_canonical().is_unspecified()
}

async fn probed(uplink: &mut Option<Uplink>) -> Result<Probed, NetError> {
    match uplink {
        Some(uplink) => uplink.probed().await,
        None => future::pending().await,
    }
}

/// Stores `new`, and gives it if it differs from what was there.
fn changed<T: Clone + PartialEq>(stored: &mut T, new: T) -> Option<T> {
    (*stored != new).then(|| {
        stored.clone_from(&new);
        new
    })
}
