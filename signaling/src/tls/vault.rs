//! The file that holds the certificate, its key and the account's key, so that they change together.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use instant_acme::Key;
use serde::{Deserialize, Serialize};
use tokio_rustls::rustls::pki_types::{PrivateKeyDer, PrivatePkcs8KeyDer};

use super::certificate::{Certificate, Issued};
use crate::{StartError, atomic_file};

/// In the data folder. It holds secret keys, and belongs in a backup.
#[doc(hidden)]
pub const TLS_FILE: &str = "tls.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// PKCS #8, in hexadecimal. Any authority finds the account by it, or makes one.
    account_key: String,
    certificate: Option<Issued>,
}

pub struct Vault {
    pub path: PathBuf,
    stored: Stored,
}

impl Vault {
    /// Reads the file, or makes it. A damaged one is never replaced.
    pub fn open(data: &Path) -> Result<Self, StartError> {
        let path = data.join(TLS_FILE);
        let opened = match fs::read(&path) {
            Ok(bytes) => Self::parse(path.clone(), &bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => Self::create(data),
            Err(error) => Err(error),
        };
        opened.map_err(|cause| StartError::Key { path, cause })
    }

    fn create(data: &Path) -> io::Result<Self> {
        fs::create_dir_all(data)?;
        let (_, key) = Key::generate_pkcs8().map_err(io::Error::other)?;
        let stored = Stored {
            version: VERSION,
            account_key: hex::encode(key.secret_pkcs8_der()),
            certificate: None,
        };
        let path = data.join(TLS_FILE);
        let vault = Self { path, stored };
        vault.save().map(|()| vault)
    }

    fn parse(path: PathBuf, bytes: &[u8]) -> io::Result<Self> {
        let damaged =
            || io::Error::other("it is damaged: delete it, and the node gets a new certificate");
        let json: serde_json::Value = serde_json::from_slice(bytes).map_err(|_| damaged())?;
        if let Some(later) = json["version"].as_u64().filter(|&n| n > VERSION.into()) {
            let message = format!("it is in format version {later}, which needs a newer program");
            return Err(io::Error::other(message));
        }
        let stored = serde_json::from_value(json).map_err(|_| damaged())?;
        let vault = Self { path, stored };
        let reads = vault
            .issued()
            .is_none_or(|issued| Certificate::read(issued).is_ok());
        let sound = reads && vault.account_key().is_ok();
        sound.then_some(vault).ok_or_else(damaged)
    }

    pub fn account_key(&self) -> Result<(Key, PrivateKeyDer<'static>), instant_acme::Error> {
        let der = hex::decode(&self.stored.account_key).unwrap_or_default();
        let der = PrivatePkcs8KeyDer::from(der);
        Ok((Key::from_pkcs8_der(der.clone_key())?, der.into()))
    }

    pub fn issued(&self) -> Option<&Issued> {
        self.stored.certificate.as_ref()
    }

    /// It is held from now on, even if it cannot be written.
    pub fn keep(&mut self, issued: Issued) -> io::Result<()> {
        self.stored.certificate = Some(issued);
        self.save()
    }

    fn save(&self) -> io::Result<()> {
        atomic_file::replace(&self.path, &serde_json::to_vec_pretty(&self.stored)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FROZEN: &str = include_str!("../../tests/frozen/tls-1.json");

    #[test]
    fn the_first_format_still_reads() {
        let vault = Vault::parse(PathBuf::new(), FROZEN.as_bytes()).unwrap();
        let issued = vault.issued().unwrap();
        assert_eq!(issued.acme_directory, "https://acme.example/directory");
        let names = |host: &str| {
            Certificate::read(issued)
                .unwrap()
                .names(&host.try_into().unwrap())
        };
        assert!(names("play.example.org") && !names("example.org"));
    }

    #[test]
    fn a_damaged_or_later_file_is_named_and_left_alone() {
        let data = tempfile::tempdir().unwrap();
        let path = data.path().join(TLS_FILE);
        for (text, said) in [
            (FROZEN[..100].to_owned(), "damaged"),
            (FROZEN.replace("\"3081", "\"zz"), "damaged"),
            (FROZEN.replace("BEGIN CERTIFICATE", "BEGIN"), "damaged"),
            (r#"{"version":2}"#.to_owned(), "version 2"),
        ] {
            fs::write(&path, &text).unwrap();
            let message = Vault::open(data.path()).err().unwrap().to_string();
            assert!(
                message.contains(TLS_FILE) && message.contains(said),
                "{message}"
            );
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}
