//! Bounds unfinished QUIC handshakes, in all and by address. The front door counts WebSockets.

use std::collections::HashMap;
use std::convert::Infallible;
use std::task::{Context, Poll};

use libp2p::core::Endpoint;
use libp2p::core::transport::PortUse;
use libp2p::multiaddr::Protocol;
use libp2p::swarm::{ConnectionDenied, ConnectionId, FromSwarm, NetworkBehaviour, ToSwarm, dummy};
use libp2p::{Multiaddr, PeerId};
use wildsum_p2p::net::stack;

use crate::census::{Census, Place};
use crate::config::Limits;

pub struct Handshakes {
    census: Census,
    pending: HashMap<ConnectionId, Place>,
}

impl Handshakes {
    pub fn new(limits: Limits) -> Self {
        Self {
            census: Census::new(limits),
            pending: HashMap::new(),
        }
    }
}

impl NetworkBehaviour for Handshakes {
    type ConnectionHandler = dummy::ConnectionHandler;
    type ToSwarm = Infallible;

    fn handle_pending_inbound_connection(
        &mut self,
        id: ConnectionId,
        _: &Multiaddr,
        remote: &Multiaddr,
    ) -> Result<(), ConnectionDenied> {
        if remote.iter().any(|part| part == Protocol::QuicV1) {
            let place = stack::ip_of(remote).and_then(|ip| self.census.admit(ip));
            let place = place.ok_or_else(|| ConnectionDenied::new("too many handshakes"))?;
            self.pending.insert(id, place);
        }
        Ok(())
    }

    fn handle_established_inbound_connection(
        &mut self,
        id: ConnectionId,
        _: PeerId,
        _: &Multiaddr,
        _: &Multiaddr,
    ) -> Result<dummy::ConnectionHandler, ConnectionDenied> {
        self.pending.remove(&id);
        Ok(dummy::ConnectionHandler)
    }

    fn handle_established_outbound_connection(
        &mut self,
        _: ConnectionId,
        _: PeerId,
        _: &Multiaddr,
        _: Endpoint,
        _: PortUse,
    ) -> Result<dummy::ConnectionHandler, ConnectionDenied> {
        Ok(dummy::ConnectionHandler)
    }

    fn on_swarm_event(&mut self, event: FromSwarm) {
        if let FromSwarm::ListenFailure(failure) = event {
            self.pending.remove(&failure.connection_id);
        }
    }

    fn on_connection_handler_event(&mut self, _: PeerId, _: ConnectionId, never: Infallible) {
        match never {}
    }

    fn poll(&mut self, _: &mut Context<'_>) -> Poll<ToSwarm<Infallible, Infallible>> {
        Poll::Pending
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_use_up_the_handshakes_of_others() {
        let mut handshakes = Handshakes::new(Limits {
            clients: 9,
            per_address: 1,
        });
        let mut admits = |id, address: &str| {
            let (id, remote) = (ConnectionId::new_unchecked(id), address.parse().unwrap());
            let answer = handshakes.handle_pending_inbound_connection(id, &remote, &remote);
            answer.is_ok()
        };
        assert!(admits(1, "/ip4/192.0.2.1/udp/1/quic-v1"));
        assert!(!admits(2, "/ip4/192.0.2.1/udp/2/quic-v1"));
        assert!(admits(3, "/ip4/192.0.2.2/udp/1/quic-v1"));
        assert!(admits(4, "/ip4/192.0.2.1"), "its WebSocket still works");
    }
}
