//! The open connections: of which kind each is, how fast, and when to close it.

use std::collections::HashMap;
use std::time::Duration;

use libp2p::PeerId;
use libp2p::swarm::ConnectionId;

use super::LinkKind;
use super::behaviour::Swarm;
use crate::clock::Time;

/// How long a connection stays open after we last had a use for its peer.
const LINGER: Duration = Duration::from_secs(15);
/// How long a relayed connection outlives the direct one that replaces it.
const HANDOVER: Duration = Duration::from_secs(1);

struct Connection {
    peer: PeerId,
    kind: LinkKind,
    ping: Option<Duration>,
    opened: Time,
    wanted: Time,
}

/// A connection leaves this list as soon as we ask to close it.
#[derive(Default)]
pub struct Links(HashMap<ConnectionId, Connection>);

impl Links {
    pub fn opened(&mut self, id: ConnectionId, peer: PeerId, kind: LinkKind, now: Time) {
        let connection = Connection {
            peer,
            kind,
            ping: None,
            opened: now,
            wanted: now,
        };
        self.0.insert(id, connection);
    }

    /// Tells whether the connection was still counted on.
    pub fn close(&mut self, swarm: &mut Swarm, id: ConnectionId) -> bool {
        swarm.close_connection(id);
        self.0.remove(&id).is_some()
    }

    pub fn close_all(&mut self, swarm: &mut Swarm, peer: PeerId) {
        for (id, _) in self.0.extract_if(|_, connection| connection.peer == peer) {
            swarm.close_connection(id);
        }
    }

    pub fn pinged(&mut self, id: ConnectionId, ping: Duration) {
        if let Some(connection) = self.0.get_mut(&id) {
            connection.ping = Some(ping);
        }
    }

    pub fn reaches(&self, peer: PeerId) -> bool {
        self.best(peer).is_some()
    }

    /// The kind and ping of the best connection to `peer`.
    pub fn best(&self, peer: PeerId) -> Option<(LinkKind, Option<Duration>)> {
        let all = self.0.values().filter(|connection| connection.peer == peer);
        let best = all.min_by_key(|connection| (connection.kind, connection.opened))?;
        Some((best.kind, best.ping))
    }

    /// Closes what has been of no use for a while, and relays that a direct link has replaced.
    pub fn prune(&mut self, swarm: &mut Swarm, wanted: impl Fn(PeerId) -> bool, now: Time) {
        let settled = |c: &&Connection| c.kind == LinkKind::Direct && now >= c.opened + HANDOVER;
        // An older direct link may be dead, and the reason why the other side took the relay.
        let direct = self.0.values().filter(settled).map(|c| (c.peer, c.opened));
        let direct: Vec<_> = direct.collect();
        let spare = self.0.extract_if(|_, connection| {
            if wanted(connection.peer) {
                connection.wanted = now;
            }
            let replaces = |&(peer, opened): &(PeerId, Time)| {
                let proven = opened >= connection.opened || now >= connection.opened + LINGER;
                peer == connection.peer && proven
            };
            let replaced = connection.kind == LinkKind::Relayed && direct.iter().any(replaces);
            replaced || now >= connection.wanted + LINGER
        });
        for (id, _) in spare {
            swarm.close_connection(id);
        }
    }
}
