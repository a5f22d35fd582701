//! A certificate with its key, and when it is to be renewed.

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use instant_acme::CertificateIdentifier;
use serde::{Deserialize, Serialize};
use tokio_rustls::rustls::client::verify_server_name;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use tokio_rustls::rustls::sign::CertifiedKey;
use x509_parser::extensions::ParsedExtension;
use x509_parser::parse_x509_certificate;
use x509_parser::time::ASN1Time;

/// Let's Encrypt asks that a certificate which lasts less be renewed half way through.
const SHORT_LIFE: Duration = Duration::from_secs(10 * 24 * 3600);

/// As it came from the authority, and as it is stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Issued {
    pub acme_directory: String,
    /// In PEM, as is the key.
    pub chain: String,
    pub key: String,
}

#[derive(Debug, Clone)]
pub struct Certificate {
    pub keyed: Arc<CertifiedKey>,
    pub validity: Validity,
}

impl Certificate {
    pub fn read(issued: &Issued) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let chain = CertificateDer::pem_slice_iter(issued.chain.as_bytes());
        let key = PrivateKeyDer::from_pem_slice(issued.key.as_bytes())?;
        let chain = chain.collect::<Result<_, _>>()?;
        let keyed = CertifiedKey::from_der(chain, key, &super::cryptography())?;
        let validity = Validity::of(keyed.end_entity_cert()?).ok_or("it has no dates")?;
        let keyed = Arc::new(keyed);
        Ok(Self { keyed, validity })
    }

    pub fn names(&self, host: &ServerName) -> bool {
        let own = self.keyed.end_entity_cert().and_then(TryInto::try_into);
        own.is_ok_and(|own| verify_server_name(&own, host).is_ok())
    }

    /// What its authority knows it by.
    pub fn id(&self) -> Option<CertificateIdentifier<'static>> {
        let (_, own) = parse_x509_certificate(self.keyed.cert.first()?).ok()?;
        let issuer = own
            .iter_extensions()
            .find_map(|part| match part.parsed_extension() {
                ParsedExtension::AuthorityKeyIdentifier(issuer) => issuer.key_identifier.as_ref(),
                _ => None,
            })?;
        Some(CertificateIdentifier::new(
            issuer.0.into(),
            own.raw_serial().into(),
        ))
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Validity {
    pub from: SystemTime,
    pub until: SystemTime,
}

impl Validity {
    pub fn of(certificate: &[u8]) -> Option<Self> {
        let (_, parsed) = parse_x509_certificate(certificate).ok()?;
        let time = |at: ASN1Time| {
            SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(at.timestamp().max(0) as u64))
        };
        Some(Self {
            from: time(parsed.validity.not_before)?,
            until: time(parsed.validity.not_after)?,
        })
    }

    pub fn lifetime(self) -> Duration {
        self.until.duration_since(self.from).unwrap_or_default()
    }

    pub fn renewal(self) -> SystemTime {
        let lifetime = self.lifetime();
        self.until - lifetime / if lifetime < SHORT_LIFE { 2 } else { 3 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn renewal_leaves_a_third_of_a_long_life_and_half_of_a_short_one() {
        let hour = |number: u64| SystemTime::UNIX_EPOCH + Duration::from_secs(3600 * number);
        for (from, until, renewal) in [(0, 90 * 24, 60 * 24), (0, 160, 80), (9, 5, 5)] {
            let (from, until) = (hour(from), hour(until));
            assert_eq!(Validity { from, until }.renewal(), hour(renewal));
        }
    }
}
