//! The secret that opens the operator's page.

use std::io::ErrorKind;
use std::path::Path;

use wildsum_engine::hash::Hash;
use wildsum_engine::text::plain;
use wildsum_p2p::entropy;
use wildsum_signal::atomic_file;

use crate::error::{At, Error};

pub const FILE: &str = "operator.secret";
const DIGITS: usize = 32;

/// A file that is lost or damaged gives way to a new secret, so that the page never has a weak one.
pub fn current(data: &Path) -> Result<String, Error> {
    let path = data.join(FILE);
    let stored = match std::fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return renew(data),
        read => tidy(&String::from_utf8_lossy(&read.at(&path)?)),
    };
    if stored.len() == DIGITS && stored.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Ok(stored);
    }
    tracing::warn!("{FILE} does not hold {DIGITS} hexadecimal digits, so it gets a new secret");
    renew(data)
}

pub fn renew(data: &Path) -> Result<String, Error> {
    let (path, mut secret) = (data.join(FILE), Hash(entropy::seed()).to_string());
    secret.truncate(DIGITS);
    atomic_file::replace(&path, format!("{secret}\n").as_bytes()).at(&path)?;
    Ok(secret)
}

/// The same however the secret was copied. Comparing these tells nothing by the time that it takes.
pub fn fingerprint(secret: &str) -> Hash {
    Hash::of("operator's secret", &tidy(secret))
}

fn tidy(text: &str) -> String {
    let mut text = plain(text).to_lowercase();
    text.retain(char::is_alphanumeric);
    text
}
