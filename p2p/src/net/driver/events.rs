//! What a peer does about each thing that its swarm reports.

use libp2p::gossipsub::{self, MessageAcceptance};
use libp2p::request_response::{self, Message, OutboundRequestId};
use libp2p::swarm::{ConnectionId, SwarmEvent};
use libp2p::{PeerId, ping, relay};

use super::Driver;
use crate::clock::Time;
use crate::net::behaviour::BehaviourEvent;
use crate::net::uplink::Uplink;
use crate::net::{LinkKind, NearbyRoom, NetError, NetEvent, Refusal, stack};
use crate::wire::node::{Ask, Claim, Gossiped, MAX_LISTED_ROOMS, Request, Response, Roster};
use crate::wire::room::RoomCode;

impl Driver {
    pub(super) fn on_swarm(&mut self, event: SwarmEvent<BehaviourEvent>, now: Time) {
        match event {
            SwarmEvent::Behaviour(event) => self.on_behaviour(event, now),
            SwarmEvent::ConnectionEstablished { peer_id, .. }
                if self.shunned.contains(&peer_id) =>
            {
                self.swarm.disconnect_peer_id(peer_id).ok();
            }
            SwarmEvent::ConnectionEstablished {
                peer_id: peer,
                connection_id: id,
                endpoint,
                ..
            } => {
                let kind = match endpoint.is_relayed() {
                    true => LinkKind::Relayed,
                    false => LinkKind::Direct,
                };
                tracing::debug!(%peer, ?kind, at = %endpoint.get_remote_address(), "linked");
                self.links.opened(id, peer, kind, now);
                self.calls.connected(peer, id);
                // The peer has given the direct link up, which would swallow half of what we send.
                if let Some(dead) = self.calls.link_to(peer).filter(|_| endpoint.is_relayed()) {
                    self.close(peer, dead, now);
                }
                if let Some(uplink) = &mut self.uplink {
                    uplink.on_connected(&mut self.swarm, peer, id);
                }
                if let Some(mesh) = &mut self.mesh {
                    mesh.dialled(id);
                    mesh.connected(&mut self.swarm, &self.links, peer, now);
                }
            }
            SwarmEvent::ConnectionClosed {
                peer_id: peer,
                connection_id: id,
                cause,
                ..
            } => {
                tracing::debug!(%peer, ?cause, "a link closed");
                self.close(peer, id, now);
            }
            SwarmEvent::OutgoingConnectionError {
                connection_id: id,
                error,
                ..
            } => {
                tracing::debug!(%error, "a dial failed");
                self.mesh.iter_mut().for_each(|mesh| mesh.dialled(id));
                self.calls.ended(id, now);
                self.check_uplink(id, now);
            }
            _ => {}
        }
    }

    pub(super) fn close(&mut self, peer: PeerId, id: ConnectionId, now: Time) {
        let lost = self.links.close(&mut self.swarm, id) && !self.links.reaches(peer);
        self.calls.ended(id, now);
        self.check_uplink(id, now);
        if let Some(mesh) = self.mesh.as_mut().filter(|_| lost) {
            mesh.disconnected(peer, now);
        }
    }

    fn check_uplink(&mut self, closed: ConnectionId, now: Time) {
        if let Some(uplink) = &mut self.uplink
            && let Some(error) = uplink.on_closed(closed)
        {
            uplink.fail(&mut self.swarm, &self.inbox, error, now);
        }
    }

    fn on_behaviour(&mut self, event: BehaviourEvent, now: Time) {
        match event {
            BehaviourEvent::Relay(relay::client::Event::ReservationReqAccepted {
                renewal: false,
                ..
            }) => {
                (self.roster_revision, self.rooms_revision) = (0, 0);
                self.calls.hurry();
                if let Some(uplink) = &mut self.uplink {
                    uplink.on_reserved(&self.inbox);
                }
            }
            BehaviourEvent::Ping(ping::Event {
                peer,
                connection,
                result,
            }) => match result {
                Ok(ping) => self.links.pinged(connection, ping),
                Err(_) => self.close(peer, connection, now),
            },
            BehaviourEvent::Gossip(event) => self.on_gossip(event),
            BehaviourEvent::Rooms(event) => self.on_exchange(event, now),
            #[cfg(not(target_arch = "wasm32"))]
            BehaviourEvent::Direct(crate::net::behaviour::direct::BehaviourEvent::Mdns(event)) => {
                self.nearby.on_mdns(event);
            }
            _ => {}
        }
    }

    fn on_gossip(&mut self, event: gossipsub::Event) {
        let Some(mesh) = &mut self.mesh else { return };
        match event {
            gossipsub::Event::Message {
                propagation_source: link,
                message_id,
                message,
            } => {
                let author = message.source.filter(|_| mesh.is_about(&message.topic));
                let key = author.and_then(stack::player_key);
                let gossiped = key.zip(borsh::from_slice(&message.data).ok());
                let onward = gossiped.is_some_and(|(from, Gossiped { pass_on, packet })| {
                    self.inbox.deliver(link, from, packet) && pass_on
                });
                // Passing on a stranger's gossip would let it spend our share of the others' queues.
                let verdict = match onward && author.is_some_and(|author| self.is_seated(author)) {
                    true => MessageAcceptance::Accept,
                    false => MessageAcceptance::Ignore,
                };
                let gossip = &mut self.swarm.behaviour_mut().gossip;
                gossip.report_message_validation_result(&message_id, &link, verdict);
            }
            gossipsub::Event::Subscribed { peer_id, topic, .. } if mesh.is_about(&topic) => {
                mesh.heard_from(peer_id);
            }
            gossipsub::Event::Unsubscribed { peer_id, topic } if mesh.is_about(&topic) => {
                mesh.unsubscribed(peer_id);
            }
            _ => {}
        }
    }

    fn is_seated(&self, peer: PeerId) -> bool {
        let listing = self.claim.as_ref().map(Claim::listing);
        let key = stack::player_key(peer);
        listing.zip(key).is_some_and(|(l, key)| l.seats_player(key))
    }

    fn on_exchange(&mut self, event: request_response::Event<Ask, Response>, now: Time) {
        match event {
            request_response::Event::Message { peer, message, .. } => match message {
                Message::Request {
                    request, channel, ..
                } => {
                    let response = match request {
                        Ask::First(request) => self.answer(peer, request, now),
                        Ask::Call(call) => {
                            let stun = self.uplink.as_ref().and_then(Uplink::stun_server);
                            (self.calls).on_call(&mut self.swarm, peer, call, stun.as_deref(), now);
                            Response::Done
                        }
                        Ask::Parcels(parcels) => self.on_parcels(peer, parcels),
                        order => self.obey(peer, order),
                    };
                    let rooms = &mut self.swarm.behaviour_mut().rooms;
                    rooms.send_response(channel, response).ok();
                }
                Message::Response {
                    request_id,
                    response,
                } => self.on_answer(peer, request_id, Some(response), now),
            },
            request_response::Event::OutboundFailure {
                peer, request_id, ..
            } => self.on_answer(peer, request_id, None, now),
            _ => {}
        }
    }

    fn answer(&mut self, peer: PeerId, request: Request, now: Time) -> Response {
        let from_node = self.uplink.as_ref().and_then(Uplink::peer) == Some(peer);
        match request {
            Request::Packet { room, packet } => {
                if let Some(mesh) = self.mesh.as_mut().filter(|mesh| mesh.room == room)
                    && let Some(from) = stack::player_key(peer)
                {
                    if !from_node {
                        mesh.heard_from(peer);
                    }
                    self.inbox.deliver(peer, from, packet);
                }
            }
            Request::Flush => {}
            Request::Roster(roster) if from_node => self.on_roster(roster, now),
            Request::Rooms {
                revision,
                mut listings,
            } if from_node => {
                if revision >= self.rooms_revision && self.watching {
                    self.rooms_revision = revision;
                    listings.retain(|listing| listing.version() <= self.reads.number());
                    listings.truncate(MAX_LISTED_ROOMS);
                    self.inbox.report(NetEvent::Rooms(listings));
                }
            }
            Request::Nearby(code) => return Response::Nearby(self.own_room(code)),
            _ => return Response::Refused(Refusal::Unexpected),
        }
        Response::Done
    }

    fn on_roster(&mut self, mut roster: Roster, now: Time) {
        let dialable = self.dialable();
        let Some(mesh) = self.mesh.as_mut().filter(|mesh| mesh.room == roster.room) else {
            return;
        };
        if roster.revision < self.roster_revision {
            return;
        }
        self.roster_revision = roster.revision;
        let is_listed = |peer| {
            roster
                .members
                .iter()
                .any(|(key, _)| stack::peer_id(*key) == Some(peer))
        };
        self.shunned.retain(|&peer| !is_listed(peer));
        if let Some(listing) = roster.listing.take()
            && !matches!(self.claim, Some(Claim::Announce(_)))
        {
            self.claim = Some(Claim::Remember(listing));
        }
        mesh.apply(&mut self.swarm, &mut self.links, roster, dialable, now);
    }

    fn own_room(&self, code: Option<RoomCode>) -> Option<NearbyRoom> {
        let listing = self.claim.as_ref()?.listing();
        let uplink = self.uplink.as_ref().filter(|up| up.ready().is_some())?;
        let node = uplink.invite_url.clone()?;
        let shown = listing.public || code == Some(listing.code);
        let seated = self.is_seated(*self.swarm.local_peer_id());
        (shown && seated).then(|| NearbyRoom {
            node,
            listing: listing.clone(),
        })
    }

    /// `response` is None when the request failed.
    fn on_answer(
        &mut self,
        peer: PeerId,
        id: OutboundRequestId,
        response: Option<Response>,
        now: Time,
    ) {
        self.flushes.remove(&id);
        if let Some((code, reply)) = self.lookups.remove(&id) {
            let found = match response {
                Some(Response::Listing(listing)) => listing
                    .filter(|listing| listing.code == code)
                    .ok_or(NetError::NoSuchRoom(code)),
                Some(Response::Refused(refusal)) => Err(refusal.into()),
                _ => Err(NetError::ConnectionLost),
            };
            reply.send(found).ok();
            return;
        }
        // The node lets us in even where it refuses our listing, so that is not worth repeating.
        let taken = matches!(
            response,
            Some(Response::Done | Response::Refused(Refusal::NotYourRoom))
        );
        let uplink = self.uplink.as_mut();
        let Some(told) = uplink.and_then(|uplink| uplink.on_answer(id, taken, now)) else {
            let room = match response {
                Some(Response::Nearby(room)) => room,
                _ => None,
            };
            return self.nearby.on_answer(peer, id, room);
        };
        if let Some(Response::Refused(refusal)) = response {
            self.inbox.report(NetEvent::Refused(refusal));
        }
        // An announcement is made once: repeated later, it could undo another player's.
        if let Some(Claim::Announce(listing)) = told.stay.and_then(|stay| stay.claim)
            && taken
            && self.claim.as_ref().map(Claim::listing) == Some(&listing)
        {
            self.claim = Some(Claim::Remember(listing));
        }
    }
}
