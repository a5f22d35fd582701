//! Turning players out of the rooms that they are in.

use std::time::{Duration, Instant};

use libp2p::PeerId;
use libp2p::request_response::{OutboundRequestId, ResponseChannel};
use libp2p::swarm::ConnectionId;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::net::stack;
use wildsum_p2p::wire::node::{Ask, Dismissal, Response};
use wildsum_p2p::wire::room::RoomCode;

use super::{Rooms, push};
use crate::hub::{Barred, Swarm};

/// How long a player has to hear why, and to give up their seat, before their links are cut.
const NOTICE: Duration = Duration::from_secs(2);

pub struct Eviction {
    due: Instant,
    key: PlayerKey,
    room: RoomCode,
    connection: ConnectionId,
}

/// A request may go down any of a peer's connections, such as a last run's that is just closing.
const TRIES: u8 = 4;

/// Why a request is refused, and the refusal that follows it.
pub struct Explanation {
    peer: PeerId,
    why: Dismissal,
    channel: ResponseChannel<Response>,
    response: Response,
    tries: u8,
}

impl Explanation {
    pub fn new(
        peer: PeerId,
        why: Dismissal,
        channel: ResponseChannel<Response>,
        response: Response,
    ) -> Self {
        Self {
            peer,
            why,
            channel,
            response,
            tries: 0,
        }
    }
}

impl Rooms {
    pub(super) fn explain(&mut self, swarm: &mut Swarm, mut explanation: Explanation) {
        let why = Ask::Dismissed(explanation.why.clone());
        let telling = (swarm.behaviour_mut().rooms).send_request(&explanation.peer, why);
        explanation.tries += 1;
        self.explaining.insert(telling, explanation);
    }

    pub(super) fn on_explained(&mut self, swarm: &mut Swarm, id: OutboundRequestId, heard: bool) {
        match self.explaining.remove(&id) {
            Some(it) if !heard && it.tries < TRIES && it.channel.is_open() => {
                self.explain(swarm, it)
            }
            Some(it) => drop((swarm.behaviour_mut().rooms).send_response(it.channel, it.response)),
            None => {}
        }
    }

    pub fn bar(&mut self, swarm: &mut Swarm, barred: Barred, now: Instant) {
        let inside = |&key: &PlayerKey| Some((key, self.directory.room_of(key)?));
        let inside = Vec::from_iter(barred.banned.keys().filter_map(inside));
        self.doorman.barred = barred;
        for (key, room) in inside {
            self.directory.leave(key, room, now);
            self.dismiss(swarm, key, room, now);
        }
        self.list_is_stale = true;
        self.send_rosters(swarm);
    }

    pub fn close(&mut self, swarm: &mut Swarm, room: RoomCode, now: Instant) -> bool {
        let Some(members) = self.directory.close(room) else {
            return false;
        };
        self.doorman.close(room, &members, now);
        for key in members {
            self.dismiss(swarm, key, room, now);
        }
        self.list_is_stale = true;
        true
    }

    pub fn allows_relaying(&self, peer: PeerId) -> bool {
        stack::player_key(peer).is_none_or(|key| self.doorman.allows_relaying(key))
    }

    fn dismiss(&mut self, swarm: &mut Swarm, key: PlayerKey, room: RoomCode, now: Instant) {
        if let Some(present) = self.present.get(&key)
            && let Some(why) = self.doorman.objection(key, room)
        {
            push(swarm, present.peer, Ask::Dismissed(why));
            self.evictions.push(Eviction {
                due: now + NOTICE,
                key,
                room,
                connection: present.connection,
            });
        }
    }

    /// An app that cannot read its notice, or ignores it, loses its links all the same.
    pub(super) fn evict(&mut self, swarm: &mut Swarm, now: Instant) {
        for eviction in self.evictions.extract_if(.., |it| now >= it.due) {
            let Eviction { key, room, .. } = eviction;
            if self.doorman.objection(key, room).is_none() {
                continue;
            }
            swarm.close_connection(eviction.connection);
            let members = self.directory.members(room);
            for member in members.iter().filter_map(|key| self.present.get(key)) {
                push(swarm, member.peer, Ask::Shun(room, key));
            }
        }
    }
}
