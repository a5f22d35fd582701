//! The data folder, and its small JSON files.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wildsum_signal::atomic_file;

use crate::error::{At, Error, newer_format};

pub const KEY: &str = "node.key";
pub const LEAGUE: &str = "league.json";
pub const MODERATION: &str = "moderation.json";
pub const SMALL: [&str; 4] = [KEY, LEAGUE, MODERATION, wildsum_signal::TLS_FILE];
pub const JOURNAL: &str = "journal";
pub const ACKNOWLEDGED: &str = "acknowledged";
/// Holds whatever has been cut from the journal.
pub const CUT: &str = "cut";
pub const INDEX: &str = "sled";

const VERSION: u32 = 1;

/// A data folder that no other node or command is using.
pub struct DataDir {
    path: PathBuf,
    lock: File,
}

impl DataDir {
    /// Makes the folder if need be.
    pub fn lock(path: &Path) -> Result<Self, Error> {
        std::fs::create_dir_all(path).at(path)?;
        let lock_path = path.join("lock");
        let lock = File::create(&lock_path).at(&lock_path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Self {
                path: path.to_owned(),
                lock,
            }),
            Err(TryLockError::WouldBlock) => Err(Error::InUse(path.to_owned())),
            Err(TryLockError::Error(cause)) => Err(cause).at(&lock_path),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }
}

impl Drop for DataDir {
    /// Closing is not enough: a child that another thread is starting shares the open file.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}

/// Refuses a folder that no node has used, which is most likely a slip in `--data`.
pub fn require_data(dir: &Path) -> Result<(), Error> {
    match dir.join(JOURNAL).try_exists().at(dir)? {
        true => Ok(()),
        false if had_journal(dir) => Err(Error::NoJournal(dir.to_owned())),
        false => Err(Error::NoData(dir.to_owned())),
    }
}

/// These are made after the journal, so they show that there was one.
pub fn had_journal(dir: &Path) -> bool {
    [ACKNOWLEDGED, INDEX]
        .iter()
        .any(|name| dir.join(name).exists())
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// A missing file reads as the default.
pub fn read_json<T: DeserializeOwned + Default>(path: &Path) -> Result<T, Error> {
    let bytes = match std::fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
        read => read.at(path)?,
    };
    parse_json(&bytes).at(path)
}

/// The version is read first, since the rest of a later one may have any shape.
fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> io::Result<T> {
    let damaged = |cause: serde_json::Error| {
        let (line, column) = (cause.line(), cause.column());
        io::Error::other(format!(
            "it is damaged at line {line}, column {column}: correct it, or move it away to do without"
        ))
    };
    match serde_json::from_slice::<Versioned<()>>(bytes)
        .map_err(damaged)?
        .version
    {
        VERSION => serde_json::from_slice(bytes).map_err(damaged),
        other => Err(newer_format(other, VERSION)),
    }
}

pub fn write_json(path: &Path, content: &impl Serialize) -> Result<(), Error> {
    let text = serde_json::to_string_pretty(&Versioned {
        version: VERSION,
        content,
    });
    atomic_file::replace(
        path,
        (text.map_err(io::Error::from).at(path)? + "\n").as_bytes(),
    )
    .at(path)
}
