//! Whether players would trust the node's certificate, and for how long.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::SystemTime;

use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{CertificateError, ClientConfig, Error, RootCertStore};
use wildsum_p2p::net::{NodeUrl, Reach, http};

use super::{PATIENCE, Report, route};
use crate::tls::{Validity, cryptography, is_secure};
use crate::words::span;

const TOPIC: &str = "Certificate";
const READ_THE_LOG: &str = "The node's log says why it gets no new one; most often TCP port 80 is closed. Behind a proxy, renew the proxy's.";

/// None if players would be turned away at one of the addresses.
pub async fn examine(
    url: &NodeUrl,
    host: &ServerName<'static>,
    open: &[SocketAddr],
    report: &mut Report,
) -> Option<()> {
    if !is_secure(url) {
        let seen = "There is none, so browsers cannot install the app or play offline.";
        match url.reach() {
            Reach::Anywhere => report.note(
                TOPIC,
                seen,
                "Start the node with --tls --public-url https://HOST.",
            ),
            _ => report.fine(TOPIC, "Plain http:// needs none on your own network."),
        }
        return Some(());
    }
    let mut shown = Vec::new();
    for &address in open {
        match handshake(host, address).await {
            Ok(validity) => shown.push(validity),
            Err(error) => {
                let (seen, remedy) = explain(&error);
                report.fault(TOPIC, &format!("At {address} {seen}."), remedy);
                return None;
            }
        }
    }
    let validity = shown.into_iter().min_by_key(|validity| validity.until)?;
    let left = validity
        .until
        .duration_since(SystemTime::now())
        .unwrap_or_default();
    // The node, certbot and Caddy all renew with a third left, or sooner.
    match left < validity.lifetime() / 6 {
        true => report.fault(
            TOPIC,
            &format!(
                "It expires in {}, and should have been renewed by now.",
                span(left)
            ),
            READ_THE_LOG,
        ),
        false => report.fine(
            TOPIC,
            &format!("It is trusted, and good for {} more.", span(left)),
        ),
    }
    Some(())
}

async fn handshake(host: &ServerName<'static>, address: SocketAddr) -> io::Result<Validity> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(http::trusted_roots().iter().map(|der| der[..].into()));
    let config = ClientConfig::builder_with_provider(cryptography())
        .with_safe_default_protocol_versions()
        .map_err(io::Error::other)?
        .with_root_certificates(roots)
        .with_no_client_auth();
    let connecting =
        TlsConnector::from(Arc::new(config)).connect(host.clone(), route::dial(address).await?);
    let stream = tokio::time::timeout(PATIENCE, connecting).await??;
    let own = stream
        .get_ref()
        .1
        .peer_certificates()
        .and_then(<[_]>::first);
    let validity = own.and_then(|own| Validity::of(own));
    validity.ok_or_else(|| io::Error::other("its dates cannot be read"))
}

fn explain(error: &io::Error) -> (String, &'static str) {
    use CertificateError::*;
    let (seen, remedy) = match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(Error::InvalidCertificate(Expired | ExpiredContext { .. })) => {
            ("it has expired, by this machine's clock", READ_THE_LOG)
        }
        Some(Error::InvalidCertificate(NotValidYet | NotValidYetContext { .. })) => (
            "it is not valid yet",
            "This machine's clock is probably behind: set it.",
        ),
        Some(Error::InvalidCertificate(NotValidForName | NotValidForNameContext { .. })) => (
            "it is for another host",
            "Use the host of the node's --public-url, and check that its DNS leads to the right server.",
        ),
        Some(Error::InvalidCertificate(_)) => (
            "it is not from an authority that this machine trusts",
            "Leave out --acme-directory, or have the proxy send its whole chain. For an authority of your own, name its root in SSL_CERT_FILE.",
        ),
        Some(Error::AlertReceived(_)) => ("the server has none to show", READ_THE_LOG),
        Some(Error::InvalidMessage(_)) => (
            "the server does not speak TLS",
            "Start the node with --tls, or use http:// in its address.",
        ),
        _ => {
            let remedy = "Check that this port leads to the node, or to its proxy.";
            return (format!("the TLS handshake failed: {error}"), remedy);
        }
    };
    (seen.to_owned(), remedy)
}
