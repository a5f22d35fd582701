//! The node's key, kept in its data folder.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use wildsum_engine::identity::Identity;

use crate::{StartError, atomic_file};

const FILE: &str = "node.key";
/// The file is this, the secret in hexadecimal, and a newline.
const HEADER: &str = "wildsum node key 1\n";

/// Reads `dir/node.key`, or makes it. A damaged one is never replaced.
pub fn load_identity(dir: &Path) -> Result<Identity, StartError> {
    let path = dir.join(FILE);
    let loaded = match fs::read(&path) {
        Ok(bytes) => parse(&bytes).ok_or_else(|| io::Error::other("it is not a node's key")),
        Err(error) if error.kind() == ErrorKind::NotFound => create(dir, &path),
        Err(error) => Err(error),
    };
    loaded.map_err(|cause| StartError::Key { path, cause })
}

fn parse(bytes: &[u8]) -> Option<Identity> {
    let mut secret = [0; 32];
    let digits = bytes.strip_prefix(HEADER.as_bytes())?.trim_ascii();
    hex::decode_to_slice(digits, &mut secret).ok()?;
    Some(Identity::from_secret(&secret))
}

fn create(dir: &Path, path: &Path) -> io::Result<Identity> {
    fs::create_dir_all(dir)?;
    let identity = Identity::from_secret(&wildsum_p2p::entropy::seed());
    let text = format!("{HEADER}{}\n", hex::encode(*identity.secret()));
    atomic_file::replace(path, text.as_bytes())?;
    Ok(identity)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_made_once_and_never_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let dir = folder.path().join("data");
        let key = load_identity(&dir).unwrap().key();
        assert_eq!(load_identity(&dir).unwrap().key(), key);
        fs::write(dir.join(FILE), "scribble").unwrap();
        assert!(load_identity(&dir).is_err());
        assert_eq!(fs::read(dir.join(FILE)).unwrap(), b"scribble");
    }

    #[test]
    fn the_first_format_still_reads() {
        let frozen = format!("wildsum node key 1\n{}\n", "07".repeat(32));
        assert_eq!(*parse(frozen.as_bytes()).unwrap().secret(), [7; 32]);
    }
}
