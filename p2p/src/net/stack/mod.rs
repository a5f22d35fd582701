//! The pieces of libp2p that peers and nodes must set up alike.

mod codec;
mod dialer;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use futures::{AsyncRead, AsyncWrite};
use libp2p::core::muxing::StreamMuxerBox;
use libp2p::core::transport::Boxed;
use libp2p::core::upgrade::Version;
use libp2p::identity::{Keypair, PublicKey, ed25519};
use libp2p::multiaddr::Protocol;
use libp2p::swarm::NetworkBehaviour;
use libp2p::{Multiaddr, PeerId, Swarm, Transport, gossipsub, identify, noise, ping, yamux};
use wildsum_engine::identity::{Identity, PlayerKey};

pub use self::codec::{BorshCodec, Exchange, exchange};
#[cfg(not(target_arch = "wasm32"))]
pub use self::native::{quic, websocket};
#[cfg(not(target_arch = "wasm32"))]
pub(super) use self::native::{resolve, system_roots};
#[cfg(target_arch = "wasm32")]
pub use self::web::websocket;
#[cfg(target_arch = "wasm32")]
pub(super) use self::web::{Pipe, address_of};
pub use super::backoff::Backoff;
use super::{NetError, NodeInfo, NodeUrl, http};
use crate::wire::PROTOCOL_VERSION;
use crate::wire::address::Host;
use crate::wire::node::{
    Abilities, INFO_ROUTE, MAX_BROADCAST_BYTES, MAX_PACKET_BYTES, Request, Response, SOCKET_ROUTE,
};

/// A transport whose connections are authenticated and carry many streams.
pub type Secured = Boxed<(PeerId, StreamMuxerBox)>;

/// Room for a message's own fields around the packet that it carries.
const ENVELOPE_BYTES: usize = 1024;

pub fn keypair(identity: &Identity) -> Keypair {
    Keypair::ed25519_from_bytes(&mut *identity.secret()).expect("any 32 bytes are a secret key")
}

/// None if the bytes are not an ed25519 key.
pub fn peer_id(key: PlayerKey) -> Option<PeerId> {
    let key = ed25519::PublicKey::try_from_bytes(&key.0).ok()?;
    Some(PublicKey::from(key).to_peer_id())
}

/// None if the peer has another kind of key.
pub fn player_key(peer: PeerId) -> Option<PlayerKey> {
    // An ed25519 peer id is the key itself behind a fixed multihash and protobuf prefix.
    const PREFIX: [u8; 6] = [0, 36, 8, 1, 18, 32];
    let key = peer.to_bytes().strip_prefix(&PREFIX)?.try_into().ok()?;
    Some(PlayerKey(key))
}

/// Adds Noise and Yamux to a transport of plain byte streams.
pub fn secure<T>(transport: T, keys: &Keypair) -> Secured
where
    T: Transport + Send + Unpin + 'static,
    T::Output: AsyncRead + AsyncWrite + Send + Unpin + 'static,
    T::Error: Send + Sync + 'static,
    T::Dial: Send + 'static,
    T::ListenerUpgrade: Send + 'static,
{
    transport
        .upgrade(Version::V1Lazy)
        .authenticate(noise::Config::new(keys).expect("an ed25519 key can sign"))
        .multiplex(yamux::Config::default())
        .timeout(Duration::from_secs(15))
        .boxed()
}

/// Dials with whichever of the two knows the address.
pub fn either(first: Secured, second: Secured) -> Secured {
    let both = first.or_transport(second);
    both.map(|output, _| output.into_inner()).boxed()
}

/// A swarm whose connections stay open until its owner closes them.
pub fn swarm<B: NetworkBehaviour>(transport: Secured, behaviour: B, keys: &Keypair) -> Swarm<B> {
    let config = libp2p::swarm::Config::with_executor(super::spawn)
        // A request goes out with its protocol's name, and not a round trip after it.
        .with_substream_upgrade_protocol_override(Version::V1Lazy)
        .with_idle_connection_timeout(Duration::from_secs(7 * 24 * 3600));
    Swarm::new(transport, behaviour, keys.public().to_peer_id(), config)
}

/// The requests of [`crate::wire::node`].
pub fn rooms() -> Exchange<Request, Response> {
    rooms_asking()
}

#[doc(hidden)]
pub fn rooms_asking<Q: codec::Message>() -> Exchange<Q, Response> {
    let codec = BorshCodec::new(MAX_PACKET_BYTES + ENVELOPE_BYTES, 16 * 1024);
    exchange(protocol("rooms"), codec, Duration::from_secs(8))
}

/// The name of one of our protocols, at this version.
pub fn protocol(name: &str) -> String {
    format!("/wildsum/{name}/{PROTOCOL_VERSION}")
}

/// Two pings lost in a row are reported as a failure, at most 14 s after the link died.
pub fn ping() -> ping::Behaviour {
    let config = ping::Config::new().with_interval(Duration::from_secs(3));
    ping::Behaviour::new(config.with_timeout(Duration::from_secs(4)))
}

/// Tells the other side which address it is seen at, which hole punching needs.
pub fn identify(keys: &Keypair) -> identify::Behaviour {
    let config = identify::Config::new(protocol("id"), keys.public());
    identify::Behaviour::new(config.with_hide_listen_addrs(true).with_cache_size(0))
}

/// Signed gossip whose author sends it straight to every subscriber that it is linked to.
/// A thin mesh passes it on when the author asks, for the pairs that have no link.
pub fn gossip(keys: &Keypair) -> gossipsub::Behaviour {
    let config = gossipsub::ConfigBuilder::default()
        .protocol_id(protocol("gossip"), gossipsub::Version::V1_1)
        .max_transmit_size(MAX_BROADCAST_BYTES + ENVELOPE_BYTES)
        .flood_publish(true)
        .mesh_outbound_min(0)
        .mesh_n_low(1)
        .mesh_n(2)
        .mesh_n_high(4)
        .heartbeat_initial_delay(Duration::from_secs(1))
        .duplicate_cache_time(Duration::from_secs(20))
        .connection_handler_queue_len(512)
        .validate_messages()
        .build()
        .expect("the mesh sizes are in order");
    gossipsub::Behaviour::new(gossipsub::MessageAuthenticity::Signed(keys.clone()), config)
        .expect("signing suits strict validation")
}

/// Asks a node who it is, and checks that we can talk to it.
pub async fn node_info(url: &NodeUrl) -> Result<NodeInfo, NetError> {
    Ok(about_node(url).await?.0)
}

pub(super) async fn about_node(url: &NodeUrl) -> Result<(NodeInfo, Abilities), NetError> {
    #[derive(serde::Deserialize)]
    struct AnyVersion {
        protocol: u16,
    }

    let unreachable = |cause| NetError::Unreachable {
        url: url.clone(),
        cause,
    };
    let failed = |cause: http::Cause| Err(unreachable(cause.into()));
    let response = http::get(url.join(INFO_ROUTE)).await.map_err(unreachable)?;
    match response.status {
        300..400 => return failed(http::Cause::Redirects),
        429 => return Err(NetError::NodeFull(url.clone())),
        500.. => return failed(http::Cause::ServerError),
        _ => {}
    }
    let not_a_node = |_| NetError::NotANode(url.clone());
    let AnyVersion { protocol } = serde_json::from_slice(&response.body).map_err(not_a_node)?;
    if protocol != PROTOCOL_VERSION {
        return Err(NetError::WrongVersion(protocol));
    }
    let info: NodeInfo = serde_json::from_slice(&response.body).map_err(not_a_node)?;
    if !info.accepting {
        return Err(NetError::NodeFull(url.clone()));
    }
    Ok((
        info,
        serde_json::from_slice(&response.body).map_err(not_a_node)?,
    ))
}

/// Where a node takes WebSockets.
pub fn socket_address(url: &NodeUrl) -> Multiaddr {
    let host = match &url.host {
        Host::Ip(ip) => Protocol::from(*ip),
        Host::Name(name) => Protocol::Dns(name.into()),
    };
    let socket = Protocol::Ws(format!("{}{SOCKET_ROUTE}", url.path).into());
    let tls = url.secure.then_some(Protocol::Tls);
    [Some(host), Some(Protocol::Tcp(url.port)), tls, Some(socket)]
        .into_iter()
        .flatten()
        .collect()
}

pub fn quic_address(address: SocketAddr) -> Multiaddr {
    Multiaddr::from(address.ip())
        .with(Protocol::Udp(address.port()))
        .with(Protocol::QuicV1)
}

/// The reverse of [`quic_address`]. None for any other kind of address, a relayed one too.
pub(super) fn quic_socket(address: &Multiaddr) -> Option<SocketAddr> {
    let parts: Vec<_> = address.iter().collect();
    match parts[..] {
        [_, Protocol::Udp(port), Protocol::QuicV1]
        | [_, Protocol::Udp(port), Protocol::QuicV1, Protocol::P2p(_)] => {
            Some(SocketAddr::new(ip_of(address)?, port))
        }
        _ => None,
    }
}

pub fn ip_of(address: &Multiaddr) -> Option<IpAddr> {
    match address.iter().next()? {
        Protocol::Ip4(ip) => Some(ip.into()),
        Protocol::Ip6(ip) => Some(ip.to_canonical()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_key_and_a_peer_id_are_one_key() {
        let identity = Identity::from_secret(&[7; 32]);
        let peer = keypair(&identity).public().to_peer_id();
        assert_eq!(peer_id(identity.key()), Some(peer));
        assert_eq!(player_key(peer), Some(identity.key()));
        assert_eq!(player_key(PeerId::random()), None);
    }

    #[test]
    fn a_url_gives_the_address_of_its_socket() {
        let address = |url: &str| socket_address(&url.parse().unwrap()).to_string();
        assert_eq!(
            address("https://example.org/games"),
            "/dns/example.org/tcp/443/tls/x-parity-ws/%2Fgames%2Fp2p"
        );
        assert_eq!(
            address("10.0.0.2:2424"),
            "/ip4/10.0.0.2/tcp/2424/x-parity-ws/%2Fp2p"
        );
    }
}
