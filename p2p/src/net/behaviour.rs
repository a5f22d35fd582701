//! The protocols that a peer speaks, and the transports under them.

use libp2p::connection_limits::{self, ConnectionLimits};
use libp2p::swarm::NetworkBehaviour;
use libp2p::{gossipsub, ping, relay};
use wildsum_engine::identity::Identity;

use super::stack::{self, Exchange};
use super::{NetConfig, NetError};
use crate::wire::node::{Ask, Response};

pub type Swarm = libp2p::Swarm<Behaviour>;

#[derive(NetworkBehaviour)]
pub struct Behaviour {
    // First, so that no other protocol hears of a connection that it refuses.
    limits: connection_limits::Behaviour,
    relay: relay::client::Behaviour,
    ping: ping::Behaviour,
    pub gossip: gossipsub::Behaviour,
    pub rooms: Exchange<Ask, Response>,
    direct: direct::Behaviour,
}

pub fn build(identity: &Identity, config: NetConfig) -> Result<Swarm, NetError> {
    let keys = stack::keypair(identity);
    let (circuits, relay) = relay::client::new(keys.public().to_peer_id());
    let limits = ConnectionLimits::default()
        .with_max_pending_incoming(Some(64))
        .with_max_established_incoming(Some(192))
        .with_max_established_per_peer(Some(6));
    let behaviour = Behaviour {
        limits: connection_limits::Behaviour::new(limits),
        relay,
        ping: stack::ping(),
        gossip: stack::gossip(&keys),
        rooms: stack::rooms_asking(),
        direct: direct::behaviour(&keys, config),
    };
    let transport = stack::either(stack::secure(circuits, &keys), stack::websocket(&keys));
    #[cfg(not(target_arch = "wasm32"))]
    if !config.relay_only {
        let transport = stack::either(transport, stack::quic(&keys));
        let mut swarm = stack::swarm(transport, behaviour, &keys);
        direct::listen(&mut swarm, config.listen)?;
        return Ok(swarm);
    }
    Ok(stack::swarm(transport, behaviour, &keys))
}

/// What only a desktop can do: punch holes and find its neighbours.
#[cfg(not(target_arch = "wasm32"))]
pub mod direct {
    use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
    use std::time::Duration;

    use libp2p::identity::Keypair;
    use libp2p::swarm::NetworkBehaviour;
    use libp2p::swarm::behaviour::toggle::Toggle;
    use libp2p::{dcutr, identify, mdns};

    use super::{NetConfig, NetError, Swarm, stack};

    #[derive(NetworkBehaviour)]
    pub struct Behaviour {
        identify: Toggle<identify::Behaviour>,
        punch: Toggle<dcutr::Behaviour>,
        mdns: Toggle<mdns::tokio::Behaviour>,
    }

    pub fn behaviour(keys: &Keypair, config: NetConfig) -> Behaviour {
        let outward = !config.relay_only && !config.listen.is_loopback();
        let me = keys.public().to_peer_id();
        let discovery = mdns::Config {
            ttl: Duration::from_secs(60),
            query_interval: Duration::from_secs(20),
            enable_ipv6: false,
        };
        let mdns = outward.then(|| mdns::tokio::Behaviour::new(discovery, me));
        let mdns = mdns.and_then(|started| {
            let warn = |error: &_| tracing::warn!(%error, "cannot look for nearby rooms");
            started.inspect_err(warn).ok()
        });
        Behaviour {
            identify: outward.then(|| stack::identify(keys)).into(),
            punch: outward.then(|| dcutr::Behaviour::new(me)).into(),
            mdns: mdns.into(),
        }
    }

    pub fn listen(swarm: &mut Swarm, ip: IpAddr) -> Result<(), NetError> {
        let mut listen_on = |ip: IpAddr| swarm.listen_on(stack::quic_address((ip, 0).into()));
        if ip == Ipv4Addr::UNSPECIFIED && listen_on(Ipv6Addr::UNSPECIFIED.into()).is_err() {
            tracing::debug!("this machine has no IPv6");
        }
        listen_on(ip).map(drop).map_err(|_| NetError::Listen {
            ip,
            cause: "it is not an address of this machine, or UDP is not allowed".to_owned(),
        })
    }
}

#[cfg(target_arch = "wasm32")]
pub mod direct {
    pub use libp2p::swarm::dummy::Behaviour;

    pub(crate) fn behaviour(_: &libp2p::identity::Keypair, _: super::NetConfig) -> Behaviour {
        Behaviour
    }
}
