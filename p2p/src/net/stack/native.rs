//! The transports of desktops and nodes.

use std::net::IpAddr;
use std::sync::OnceLock;
use std::time::Duration;

use futures::FutureExt;
use libp2p::core::muxing::StreamMuxerBox;
use libp2p::identity::Keypair;
use libp2p::multiaddr::Protocol;
use libp2p::tcp::tokio::TcpStream;
use libp2p::{Multiaddr, Transport};
use libp2p_websocket::tls;

use super::dialer::{Dialer, Dialing};
use super::{Secured, ip_of, secure};
use crate::net::http::proxy;
use crate::wire::address::{Host, NodeUrl};

pub fn quic(keys: &Keypair) -> Secured {
    let mut config = libp2p::quic::Config::new(keys);
    // Silence is the only sign that the other side was killed.
    config.max_idle_timeout = 7_000;
    config.keep_alive_interval = Duration::from_secs(2);
    config.max_stream_data = 1 << 20;
    config.max_connection_data = 4 << 20;
    libp2p::quic::tokio::Transport::new(config)
        .map(|(peer, connection), _| (peer, StreamMuxerBox::new(connection)))
        .boxed()
}

/// Dials `ws://` and `wss://`.
pub fn websocket(keys: &Keypair) -> Secured {
    let mut trust = tls::Config::builder();
    for root in system_roots() {
        if let Err(error) = trust.add_trust(&tls::Certificate::new(root.clone())) {
            tracing::debug!(%error, "skipped one of the system's certificates");
        }
    }
    let mut transport = libp2p_websocket::Config::new(Dialer(dial_tcp));
    transport.set_tls_config(trust.finish());
    transport.set_max_data_size(1 << 20);
    secure(transport, keys)
}

/// Names go to the system's resolver. libp2p's own would miss `.local` names, and does not
/// start on a machine with no name server.
fn dial_tcp(address: &Multiaddr) -> Option<Dialing<TcpStream>> {
    let mut parts = address.iter();
    let host = match parts.next()? {
        Protocol::Dns(name) => name.into_owned(),
        _ => ip_of(address)?.to_string(),
    };
    let Protocol::Tcp(port) = parts.next()? else {
        return None;
    };
    let dialing = async move {
        let stream = proxy::connect(&host, port).await?;
        stream.set_nodelay(true)?;
        Ok(TcpStream(stream))
    };
    Some(dialing.boxed())
}

/// The addresses of a node's host; none if its name is unknown.
pub async fn resolve(url: &NodeUrl) -> Vec<IpAddr> {
    match &url.host {
        Host::Ip(ip) => vec![*ip],
        Host::Name(name) => {
            let found = tokio::net::lookup_host((name.as_str(), url.port)).await;
            found.into_iter().flatten().map(|at| at.ip()).collect()
        }
    }
}

/// The authorities that this machine trusts, or those in `SSL_CERT_FILE`, in DER.
pub fn system_roots() -> &'static [Vec<u8>] {
    static ROOTS: OnceLock<Vec<Vec<u8>>> = OnceLock::new();
    ROOTS.get_or_init(|| {
        let roots = rustls_native_certs::load_native_certs().certs;
        roots.iter().map(|root| root.to_vec()).collect()
    })
}
