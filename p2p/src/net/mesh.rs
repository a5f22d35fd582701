//! One room: a link to each of its members, and the packets that go over them.

use std::collections::{BTreeMap, HashSet};
use std::net::SocketAddr;
use std::time::Duration;

use libp2p::gossipsub::{IdentTopic, TopicHash};
use libp2p::swarm::ConnectionId;
use libp2p::swarm::dial_opts::{DialOpts, PeerCondition};
use libp2p::{Multiaddr, PeerId};
use wildsum_engine::hash::encode;

use super::backoff::Backoff;
use super::behaviour::Swarm;
use super::courier::{CROWD, Courier};
use super::links::Links;
use super::outbox::Outbox;
use super::{Link, stack};
use crate::clock::Time;
use crate::wire::node::{Contact, Gossiped, MAX_ADDRESSES, MAX_CROWD, Request, Roster};
use crate::wire::room::RoomCode;

/// How long a direct attempt runs alone before the relay is tried beside it.
pub const HEAD_START: Duration = Duration::from_millis(300);
/// How long the earlier of two members leaves the dialling to the later.
const COURTESY: Duration = Duration::from_millis(1500);

/// Starts a connection, whatever others exist or are being made.
pub fn dial(swarm: &mut Swarm, peer: PeerId, addresses: Vec<Multiaddr>) -> Option<ConnectionId> {
    let options = DialOpts::peer_id(peer).condition(PeerCondition::Always);
    let options = options.addresses(addresses).build();
    let id = options.connection_id();
    swarm.dial(options).ok().map(|()| id)
}

#[derive(Default)]
struct Member {
    /// None until a roster names it.
    contact: Option<Contact>,
    /// The last roster named it. Others are members only while they are linked.
    listed: bool,
    /// It arrived before us, so the dialling is ours to do.
    earlier: bool,
    direct: Attempts,
    relayed: Attempts,
}

/// The attempts at one kind of link to one member.
#[derive(Default)]
struct Attempts {
    due: Time,
    backoff: Backoff,
    running: Option<ConnectionId>,
}

impl Attempts {
    fn restart(&mut self, due: Time) {
        (self.due, self.backoff) = (due, Backoff::default());
    }

    /// Dials if it is time to, and says when to ask again.
    fn advance(&mut self, now: Time, dial: impl FnOnce() -> Option<ConnectionId>) -> Option<Time> {
        if self.running.is_none() && now >= self.due {
            self.running = dial();
            self.due = now + self.backoff.pause();
        }
        self.running.is_none().then_some(self.due)
    }
}

impl Member {
    fn addresses(&self) -> &[SocketAddr] {
        self.contact.as_ref().map_or(&[], |known| &known.addresses)
    }

    fn start_dialling(&mut self, now: Time) {
        self.dial_from(if self.earlier { now } else { now + COURTESY });
    }

    fn dial_from(&mut self, start: Time) {
        let relay_only = self.addresses().is_empty();
        self.direct.restart(start);
        self.relayed.restart(if relay_only {
            start
        } else {
            start + HEAD_START
        });
    }
}

pub struct Mesh {
    pub room: RoomCode,
    topic: IdentTopic,
    members: BTreeMap<PeerId, Member>,
    has_roster: bool,
    outbox: Outbox,
    /// While there is one, it carries what has no direct link.
    pub courier: Option<Courier>,
}

impl Mesh {
    pub fn enter(swarm: &mut Swarm, room: RoomCode) -> Self {
        let topic = IdentTopic::new(room.to_string());
        if let Err(error) = swarm.behaviour_mut().gossip.subscribe(&topic) {
            tracing::warn!(%error, "cannot follow the room's gossip");
        }
        Self {
            room,
            topic,
            members: BTreeMap::new(),
            has_roster: false,
            outbox: Outbox::default(),
            courier: None,
        }
    }

    pub fn leave(self, swarm: &mut Swarm) {
        swarm.behaviour_mut().gossip.unsubscribe(&self.topic);
    }

    pub fn is_about(&self, topic: &TopicHash) -> bool {
        self.topic.hash() == *topic
    }

    pub fn includes(&self, peer: PeerId) -> bool {
        self.members.contains_key(&peer)
    }

    /// By the node's roster, so that all members agree.
    pub fn is_crowded(&self) -> bool {
        self.members.values().filter(|it| it.listed).count() >= CROWD
    }

    /// Takes the node's word for who is here. Only addresses that pass `allowed` are ever dialled.
    pub fn apply(
        &mut self,
        swarm: &mut Swarm,
        links: &mut Links,
        roster: Roster,
        allowed: impl Fn(&SocketAddr) -> bool,
        now: Time,
    ) {
        let listed_before: HashSet<_> = (self.members.iter_mut())
            .filter_map(|(&peer, member)| std::mem::take(&mut member.listed).then_some(peer))
            .collect();
        let mut earlier = true;
        for (key, mut contact) in roster.members.into_iter().take(2 * MAX_CROWD) {
            let Some(peer) = stack::peer_id(key) else {
                continue;
            };
            if peer == *swarm.local_peer_id() {
                earlier = false;
                continue;
            }
            contact.addresses.retain(&allowed);
            contact.addresses.truncate(MAX_ADDRESSES);
            let member = self.members.entry(peer).or_default();
            let old = member.contact.as_ref();
            if old.is_some_and(|old| old.run != contact.run) {
                links.close_all(swarm, peer);
                (member.direct, member.relayed) = Default::default();
            }
            let news = old != Some(&contact) || !listed_before.contains(&peer);
            let moved = member.earlier != earlier;
            (member.contact, member.listed, member.earlier) = (Some(contact), true, earlier);
            if news || moved {
                member.start_dialling(now);
            }
        }
        self.has_roster = true;
        for packet in self.outbox.take(None) {
            self.broadcast(swarm, links, packet, now);
        }
    }

    /// Counts in a peer that speaks to the room, so that it needs no node to be heard back.
    pub fn heard_from(&mut self, peer: PeerId) {
        if self.members.len() < MAX_CROWD {
            self.members.entry(peer).or_default();
        }
    }

    pub fn unsubscribed(&mut self, peer: PeerId) {
        self.members.remove(&peer);
    }

    pub fn connected(&mut self, swarm: &mut Swarm, links: &Links, peer: PeerId, now: Time) {
        for packet in self.outbox.take(Some(peer)) {
            self.send(swarm, links, peer, packet, now);
        }
    }

    pub fn disconnected(&mut self, peer: PeerId, now: Time) {
        if let Some(member) = self.members.get_mut(&peer) {
            // Not at once: a peer that hangs up on every call would keep us spinning.
            member.start_dialling(now + Backoff::default().pause());
        }
    }

    /// An attempt has ended, one way or the other.
    pub fn dialled(&mut self, id: ConnectionId) {
        for member in self.members.values_mut() {
            member.direct.running.take_if(|running| *running == id);
            member.relayed.running.take_if(|running| *running == id);
        }
    }

    /// Tries every missing link again without waiting.
    pub fn hurry(&mut self, now: Time) {
        for member in self.members.values_mut() {
            member.dial_from(now);
        }
    }

    /// [`Self::hurry`], with no regard for the attempts that are under way.
    pub fn start_afresh(&mut self, now: Time) {
        for member in self.members.values_mut() {
            (member.direct, member.relayed) = Default::default();
        }
        self.hurry(now);
    }

    /// Dials the members that we have no link to, and says when to be called again.
    pub fn advance(
        &mut self,
        swarm: &mut Swarm,
        links: &Links,
        relay: Option<&Multiaddr>,
        now: Time,
    ) -> Option<Time> {
        self.outbox.expire(now);
        self.members
            .retain(|&peer, member| member.listed || links.reaches(peer));
        let mut wake_ups = Vec::new();
        for (&peer, member) in &mut self.members {
            if links.reaches(peer) {
                continue;
            }
            let addresses = member.addresses().iter().copied();
            let direct: Vec<_> = addresses.map(stack::quic_address).collect();
            if !direct.is_empty() {
                wake_ups.extend(member.direct.advance(now, || dial(swarm, peer, direct)));
            }
            if let Some(relay) = relay.filter(|_| self.courier.is_none()) {
                let through_relay = || dial(swarm, peer, vec![relay.clone()]);
                wake_ups.extend(member.relayed.advance(now, through_relay));
            }
        }
        wake_ups.into_iter().min()
    }

    pub fn send(
        &mut self,
        swarm: &mut Swarm,
        links: &Links,
        to: PeerId,
        packet: Vec<u8>,
        now: Time,
    ) {
        if links.reaches(to) {
            let room = self.room;
            let rooms = &mut swarm.behaviour_mut().rooms;
            rooms.send_request(&to, Request::Packet { room, packet }.into());
        } else if let Some(courier) = &self.courier {
            courier.send(swarm, self.room, &[to], packet);
        } else {
            self.outbox.push(Some(to), packet, now);
        }
    }

    /// Gossip reaches only those whose subscription has arrived, so the rest get their own copy.
    pub fn broadcast(&mut self, swarm: &mut Swarm, links: &Links, packet: Vec<u8>, now: Time) {
        if !self.has_roster {
            self.outbox.push(None, packet.clone(), now);
        }
        let gossip = &mut swarm.behaviour_mut().gossip;
        let topic = self.topic.hash();
        let unlinked = self.members.keys().any(|peer| !links.reaches(*peer));
        let gossiped = Gossiped {
            pass_on: unlinked && self.courier.is_none(),
            packet: packet.clone(),
        };
        let published = gossip.publish(topic.clone(), encode(&gossiped)).is_ok();
        let reached: HashSet<_> = (gossip.all_peers())
            .filter(|(peer, topics)| published && topics.contains(&&topic) && links.reaches(**peer))
            .map(|(&peer, _)| peer)
            .collect();
        let missed = self.members.keys().filter(|peer| !reached.contains(peer));
        let is_carried = |peer: &PeerId| self.courier.is_some() && !links.reaches(*peer);
        let (carried, missed): (Vec<_>, Vec<_>) = missed.copied().partition(is_carried);
        if let Some(courier) = &self.courier {
            courier.send(swarm, self.room, &carried, packet.clone());
        }
        for peer in missed {
            self.send(swarm, links, peer, packet.clone(), now);
        }
    }

    pub fn links(&self, links: &Links) -> Vec<Link> {
        let link = |&id: &PeerId| {
            let (kind, ping) = links.best(id)?;
            let peer = stack::player_key(id)?;
            Some(Link { peer, kind, ping })
        };
        self.members.keys().filter_map(link).collect()
    }
}
