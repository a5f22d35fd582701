//! The protocols that a node speaks, and their limits.

use std::time::{Duration, Instant};

use libp2p::connection_limits::{self, ConnectionLimits};
use libp2p::identity::Keypair;
use libp2p::swarm::NetworkBehaviour;
use libp2p::{Multiaddr, PeerId, gossipsub, identify, ping, relay};
use wildsum_p2p::net::stack::{self, BorshCodec, Exchange};
use wildsum_p2p::wire::node::{Ask, MAX_MEMBERS, Response};

use super::handshakes::Handshakes;
use crate::census::Census;
use crate::config::Limits;
use crate::door::Sockets;
use crate::rate::{RateLimiter, network_of};

pub(crate) const MAX_LEAGUE_REQUEST_BYTES: usize = 64 * 1024;
pub const MAX_LEAGUE_RESPONSE_BYTES: usize = 8 << 20;
/// Borsh puts a length before the bytes.
const LENGTH_BYTES: usize = 4;

/// A circuit that reaches either is closed, and its peers open another.
const MAX_CIRCUIT_BYTES: u64 = 64 << 20;
const MAX_CIRCUIT_DURATION: Duration = Duration::from_secs(12 * 3600);

pub type Swarm = libp2p::Swarm<Behaviour>;

#[derive(NetworkBehaviour)]
pub struct Behaviour {
    // First, so that no other protocol hears of a connection that it refuses.
    limits: connection_limits::Behaviour,
    handshakes: Handshakes,
    relay: relay::Behaviour,
    ping: ping::Behaviour,
    identify: identify::Behaviour,
    pub rooms: Exchange<Ask, Response>,
    pub gossip: gossipsub::Behaviour,
    pub league: Exchange<Vec<u8>, Vec<u8>>,
}

pub fn build(keys: &Keypair, sockets: Sockets, limits: Limits, circuits: Census) -> Swarm {
    let per_peer = ConnectionLimits::default().with_max_established_per_peer(Some(8));
    let league = BorshCodec::new(
        MAX_LEAGUE_REQUEST_BYTES + LENGTH_BYTES,
        MAX_LEAGUE_RESPONSE_BYTES + LENGTH_BYTES,
    );
    let behaviour = Behaviour {
        limits: connection_limits::Behaviour::new(per_peer),
        handshakes: Handshakes::new(limits),
        relay: relay::Behaviour::new(keys.public().to_peer_id(), relay_config(limits, circuits)),
        ping: stack::ping(),
        identify: stack::identify(keys),
        rooms: stack::rooms_asking(),
        gossip: stack::gossip(keys),
        league: stack::exchange(stack::protocol("league"), league, Duration::from_secs(60)),
    };
    let dialling = stack::either(stack::quic(keys), stack::websocket(keys));
    let transport = stack::either(stack::secure(sockets, keys), dialling);
    stack::swarm(transport, behaviour, keys)
}

/// libp2p's defaults end a circuit after two minutes or 128 KiB, and would refuse a classroom.
fn relay_config(limits: Limits, circuits: Census) -> relay::Config {
    let per_address = || -> Vec<Box<dyn relay::RateLimiter>> {
        let mut limiter = RateLimiter::from(limits.address_rate());
        vec![Box::new(
            move |_: PeerId, from: &Multiaddr, now: Instant| {
                limiter.spend(stack::ip_of(from).map(network_of), 1, now)
            },
        )]
    };
    let mut circuit_limits = per_address();
    circuit_limits.push(Box::new(move |_: PeerId, from: &Multiaddr, _: Instant| {
        stack::ip_of(from).is_some_and(|ip| circuits.has_space(ip))
    }));
    let clients = limits.clients as usize;
    relay::Config {
        // A renewal counts as one more.
        max_reservations: 2 * clients,
        max_reservations_per_peer: 8,
        reservation_duration: Duration::from_secs(3600),
        reservation_rate_limiters: per_address(),
        max_circuits: limits.circuits().clients as usize,
        max_circuits_per_peer: 3 * MAX_MEMBERS,
        max_circuit_duration: MAX_CIRCUIT_DURATION,
        max_circuit_bytes: MAX_CIRCUIT_BYTES,
        circuit_src_rate_limiters: circuit_limits,
    }
}
