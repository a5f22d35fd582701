//! Turning players out of the rooms that they are in.

use std::time::{Duration, Instant};

use libp2p::PeerId;
use libp2p::swarm::ConnectionId;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::net::stack;
use wildsum_p2p::wire::node::Ask;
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

impl Rooms {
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
