//! Keeps the certificate fresh for as long as the node runs.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use httpdate::fmt_http_date;
use tokio::time::sleep;
use tokio_rustls::rustls::pki_types::ServerName;
use wildsum_p2p::net::{NodeUrl, Reach};

use super::authority::Authority;
use super::certificate::{Certificate, Validity};
use super::trouble::{Kind, Trouble};
use super::vault::Vault;
use super::{Credentials, LETS_ENCRYPT, Tls, host_of, is_secure};
use crate::StartError;
use crate::census::lock;
use crate::words::span;

/// How often to look at the calendar, and to ask whether the authority wants an early renewal.
const LOOK_EVERY: Duration = Duration::from_secs(6 * 3600);

pub struct Renewal {
    host: ServerName<'static>,
    directory: String,
    vault: Vault,
    pub credentials: Arc<Credentials>,
}

impl Renewal {
    /// Takes up the stored certificate, if it is for this host. Nothing is sent yet.
    pub fn open(tls: &Tls, url: Option<&NodeUrl>) -> Result<Self, StartError> {
        let host = certifiable(url, &tls.acme_directory).map_err(StartError::Tls)?;
        let (vault, credentials) = (Vault::open(&tls.data)?, Arc::<Credentials>::default());
        let stored = vault
            .issued()
            .and_then(|issued| Certificate::read(issued).ok());
        if let Some(stored) = stored.filter(|stored| stored.names(&host)) {
            credentials.install(stored);
        }
        Ok(Self {
            host,
            directory: tls.acme_directory.clone(),
            vault,
            credentials,
        })
    }

    pub async fn run(mut self) {
        loop {
            self.wait_until_due().await;
            let validity = self.renew().await;
            // Even one that seems due at once, as under a wrong clock, is not replaced in a loop.
            let left = validity.until.duration_since(SystemTime::now());
            let left = left.unwrap_or_else(|_| {
                tracing::warn!(
                    "the new certificate seems to have expired: set this machine's clock"
                );
                validity.lifetime()
            });
            sleep((left / 4).clamp(Duration::from_secs(1), LOOK_EVERY)).await;
        }
    }

    /// One from another authority, such as a staging one, is due at once.
    async fn wait_until_due(&self) {
        let issued = self.vault.issued();
        let same_authority = issued.is_some_and(|issued| issued.acme_directory == self.directory);
        let Some(held) = self.credentials.certificate().filter(|_| same_authority) else {
            return;
        };
        while let Ok(left) = held.validity.renewal().duration_since(SystemTime::now()) {
            if left > LOOK_EVERY
                && let Ok(authority) = Authority::visit(&self.directory, &self.vault).await
                && authority.recalls(&held).await
            {
                return tracing::info!("the authority asks for an early renewal");
            }
            sleep(left.min(LOOK_EVERY)).await;
        }
    }

    /// Tries until it has a new certificate.
    async fn renew(&mut self) -> Validity {
        let mut failures = 0;
        loop {
            let (host, authority) = (self.host.to_str().into_owned(), self.directory.clone());
            tracing::info!(host, authority, "asking for a certificate");
            let trouble = match self.attempt().await {
                Ok(validity) => {
                    let [until, renewal] = [validity.until, validity.renewal()].map(fmt_http_date);
                    tracing::info!(host, until, renewal, "got a certificate");
                    return validity;
                }
                Err(trouble) => trouble,
            };
            let (pause, cause) = (trouble.pause(failures), trouble.to_string());
            let meanwhile = match self.credentials.ailment() {
                None => "the old certificate stays in use",
                Some(_) => "players cannot connect",
            };
            tracing::warn!(
                cause,
                meanwhile,
                retry_in = span(pause),
                "could not get a certificate"
            );
            *lock(&self.credentials.trouble) = Some(cause);
            self.credentials.failures.inc();
            failures = failures.saturating_add(1);
            sleep(pause).await;
        }
    }

    async fn attempt(&mut self) -> Result<Validity, Trouble> {
        let authority = Authority::visit(&self.directory, &self.vault).await?;
        let issued = authority.order(&self.host, &self.credentials).await?;
        let garbled = |cause| Trouble::new(Kind::Garbled, format!("its certificate: {cause}"));
        let certificate = Certificate::read(&issued).map_err(garbled)?;
        if !certificate.names(&self.host) {
            return Err(garbled("it is for another host".into()));
        }
        if let Err(error) = self.vault.keep(issued) {
            let file = self.vault.path.display();
            tracing::error!(%error, %file, "cannot store the certificate, so a restart will ask for another");
        }
        let validity = certificate.validity;
        self.credentials.install(certificate);
        Ok(validity)
    }
}

/// The host to certify, or why there is none.
fn certifiable(
    url: Option<&NodeUrl>,
    directory: &str,
) -> Result<ServerName<'static>, &'static str> {
    let url = url.filter(|url| is_secure(url));
    let url = url.ok_or("give a --public-url that starts with https://")?;
    if url.to_string().matches('/').count() > 2 {
        return Err("only a proxy can serve a node under a path, so take that off --public-url");
    }
    if directory == LETS_ENCRYPT && url.reach() != Reach::Anywhere {
        return Err("Let's Encrypt certifies only a name or an address that the internet reaches");
    }
    host_of(url).ok_or("the host of --public-url is not a valid name")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_public_https_host_is_asked_for() {
        let host = |url: &str| {
            let host = certifiable(url.parse().ok().as_ref(), LETS_ENCRYPT);
            host.map_or_else(str::to_owned, |host| host.to_str().into_owned())
        };
        assert_eq!(host(" Play.Example.org./ "), "play.example.org");
        assert_eq!(host("https://203.0.113.9:8443"), "203.0.113.9");
        assert_eq!(host("https://[2001:db8::1]"), "2001:db8::1");
        for (url, said) in [
            ("", "https://"),
            ("http://example.org", "https://"),
            ("https://example.org/games", "path"),
            ("https://192.168.1.5", "internet"),
            ("https://attic.local", "internet"),
            ("https://a..example.org", "valid name"),
        ] {
            assert!(host(url).contains(said), "{url}: {}", host(url));
        }
    }
}
