//! Whether the links that games use can be made: the WebSocket, QUIC and STUN.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use futures::future::{join, join_all};
use libp2p::core::Endpoint;
use libp2p::core::muxing::StreamMuxerExt;
use libp2p::core::transport::{DialOpts, PortUse};
use libp2p::identity::Keypair;
use libp2p::{Multiaddr, PeerId, Transport};
use tokio::net::UdpSocket;
use tokio::time::timeout;
use wildsum_p2p::net::{NodeInfo, NodeUrl, stack};
use wildsum_p2p::wire::node::{Abilities, SOCKET_ROUTE};

use super::{PATIENCE, Report};
use crate::own_address::any_like;
use crate::stun;

const STUN_TRIES: usize = 4;
const STUN_PATIENCE: Duration = Duration::from_secs(1);

/// Who proves to be at `address`.
async fn meet(transport: fn(&Keypair) -> stack::Secured, address: Multiaddr) -> Option<PeerId> {
    let mut transport = transport(&Keypair::generate_ed25519());
    let how = DialOpts {
        role: Endpoint::Dialer,
        port_use: PortUse::New,
    };
    let dialling = transport.dial(address, how).ok()?;
    let (peer, connection) = timeout(PATIENCE, dialling).await.ok()?.ok()?;
    timeout(PATIENCE, connection.close()).await.ok();
    Some(peer)
}

pub async fn websocket(url: &NodeUrl, info: &NodeInfo, report: &mut Report) {
    const TOPIC: &str = "WebSocket";
    match meet(stack::websocket, stack::socket_address(url)).await {
        Some(peer) if stack::player_key(peer) == Some(info.key) => report.fine(TOPIC, "It opens, and the node proves its key."),
        Some(_) => report.fault(TOPIC, "It leads to another node than the pages do.", "Send every path to one node."),
        None => report.fault(
            TOPIC,
            "It does not open, so no browser can play.",
            &format!("A proxy must pass on the Upgrade and Connection headers for {SOCKET_ROUTE}, over HTTP/1.1."),
        ),
    }
}

pub async fn udp(open: &[SocketAddr], info: &NodeInfo, abilities: &Abilities, report: &mut Report) {
    let at = |port: Option<u16>| {
        open.iter()
            .filter_map(move |tcp| Some(SocketAddr::new(tcp.ip(), port?)))
    };
    let quic = at(info.quic_port).map(|address| async move {
        let peer = meet(stack::quic, stack::quic_address(address)).await;
        (address, peer.and_then(stack::player_key) == Some(info.key))
    });
    let stun = at(abilities.stun_port)
        .map(|address| async move { (address, ask_stun(address).await.is_ok()) });
    let (quic, stun) = join(join_all(quic), join_all(stun)).await;
    for (service, tries, players, flag) in [
        ("QUIC", quic, "desktops", "--port"),
        ("STUN", stun, "browsers", "--stun-port"),
    ] {
        let cost = format!("so {players} play through the relay, which is slower");
        if tries.is_empty() {
            let remedy =
                format!("If the node's log says that the port is taken, choose another {flag}.");
            report.note("UDP", &format!("It offers no {service}, {cost}."), &remedy);
        }
        for (address, answered) in tries {
            let port = address.port();
            match answered {
                true => report.fine("UDP", &format!("{service} answers at {address}.")),
                false => report.fault(
                    "UDP",
                    &format!("{service} does not answer at {address}, {cost}."),
                    &format!("Open UDP port {port} in the firewall, and lead it to the same number on the node."),
                ),
            }
        }
    }
}

async fn ask_stun(address: SocketAddr) -> io::Result<()> {
    let socket = UdpSocket::bind((any_like(address.ip()), 0)).await?;
    socket.connect(address).await?;
    let ((request, is_answer), mut packet) = (stun::question(), [0; 1500]);
    for _ in 0..STUN_TRIES {
        socket.send(&request).await?;
        if let Ok(length) = timeout(STUN_PATIENCE, socket.recv(&mut packet)).await
            && is_answer(&packet[..length?])
        {
            return Ok(());
        }
    }
    Err(io::ErrorKind::TimedOut.into())
}
