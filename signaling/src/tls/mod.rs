//! The node's own certificate: getting it from an ACME authority, keeping it, and showing it.

mod authority;
mod certificate;
mod renewal;
mod trouble;
mod vault;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::crypto::{CryptoProvider, aws_lc_rs};
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::server::{ClientHello, ResolvesServerCert, ServerConfig};
use tokio_rustls::rustls::sign::CertifiedKey;
use wildsum_p2p::net::NodeUrl;

use self::certificate::Certificate;
pub use self::certificate::Validity;
pub use self::renewal::Renewal;
pub use self::vault::TLS_FILE;
use crate::census::lock;

pub(crate) const LETS_ENCRYPT: &str = instant_acme::LetsEncrypt::Production.url();
pub(crate) const HTTP_PORT: u16 = 80;

/// Has a node serve HTTPS, with a certificate for the host of its public URL. Using an authority
/// agrees to its terms.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Tls {
    /// Where the certificate and its keys are kept.
    pub data: PathBuf,
    /// The URL of the authority's ACME directory.
    pub acme_directory: String,
    /// The TCP port for redirects and the authority's challenges. With 0, any that is free.
    pub http_port: u16,
}

impl Tls {
    /// With Let's Encrypt, and port 80.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self {
            data: data.into(),
            acme_directory: LETS_ENCRYPT.to_owned(),
            http_port: HTTP_PORT,
        }
    }
}

pub fn cryptography() -> Arc<CryptoProvider> {
    Arc::new(aws_lc_rs::default_provider())
}

pub fn is_secure(url: &NodeUrl) -> bool {
    url.to_string().starts_with("https:")
}

/// What a certificate for `url` must name. None if it is no valid name.
pub fn host_of(url: &NodeUrl) -> Option<ServerName<'static>> {
    let uri: axum::http::Uri = url.to_string().parse().ok()?;
    let host = uri.host()?.trim_matches(['[', ']']).trim_end_matches('.');
    host.to_owned().try_into().ok()
}

/// What [`Renewal`] has for the front door to show.
#[derive(Debug, Default)]
pub struct Credentials {
    certificate: Mutex<Option<Certificate>>,
    /// The token of the latest challenge, and its answer.
    challenge: Mutex<Option<(String, String)>>,
    /// Why the latest attempt failed.
    trouble: Mutex<Option<String>>,
    expiry: Gauge,
    failures: Counter,
}

impl Credentials {
    /// Each handshake takes the certificate of its moment, so a renewal touches no connection.
    pub fn acceptor(self: Arc<Self>) -> TlsAcceptor {
        let mut config = ServerConfig::builder_with_provider(cryptography())
            .with_safe_default_protocol_versions()
            .expect("the library has both versions of TLS")
            .with_no_client_auth()
            .with_cert_resolver(self);
        config.alpn_protocols = vec![b"http/1.1".to_vec(), b"http/1.0".to_vec()];
        Arc::new(config).into()
    }

    pub fn answer(&self, token: &str) -> Option<String> {
        let (asked, answer) = lock(&self.challenge).clone()?;
        (asked == token).then_some(answer)
    }

    /// Why no player can connect, if none can.
    pub fn ailment(&self) -> Option<String> {
        let state = match self.certificate() {
            Some(held) if held.validity.until > SystemTime::now() => return None,
            Some(_) => "the node's certificate has expired",
            None => "the node has no certificate yet",
        };
        Some(match &*lock(&self.trouble) {
            Some(trouble) => format!("{state}: {trouble}"),
            None => state.to_owned(),
        })
    }

    pub fn register(&self, registry: &mut Registry) {
        let own = registry.sub_registry_with_prefix("wildsum_certificate");
        let expiry = "When the certificate expires, in Unix time; 0 with none";
        own.register("expiry_seconds", expiry, self.expiry.clone());
        own.register(
            "failures",
            "Failed attempts to get one",
            self.failures.clone(),
        );
    }

    fn certificate(&self) -> Option<Certificate> {
        lock(&self.certificate).clone()
    }

    fn install(&self, certificate: Certificate) {
        let expiry = certificate
            .validity
            .until
            .duration_since(SystemTime::UNIX_EPOCH);
        self.expiry.set(expiry.unwrap_or_default().as_secs() as i64);
        *lock(&self.certificate) = Some(certificate);
        *lock(&self.trouble) = None;
    }
}

impl ResolvesServerCert for Credentials {
    /// Whatever name is asked for: a client of a bare address gives none.
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        self.certificate().map(|certificate| certificate.keyed)
    }
}
