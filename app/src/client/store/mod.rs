//! Named blobs that outlive the program: files on the desktop, local storage in a browser.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod folder;

use std::collections::BTreeMap;
use std::sync::Mutex;

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::end_dead_lease;
#[cfg(target_arch = "wasm32")]
pub(super) use browser::open;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use folder::open;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{read_file, write_file};

use super::lock;

/// Why something could not be read or saved.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("there is no space left to save in")]
    Full,
    #[error("this browser does not let the page store anything")]
    Blocked,
    #[error("the profile is now open in another tab")]
    TakenOver,
    #[error("this account has no data folder: use --profile")]
    NoFolder,
    /// The path, and the operating system's own words.
    #[error("{0}")]
    Io(String),
}

/// A name is a file name, with at most one folder before it: `tables/3`.
pub(super) trait Store: Send + Sync {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError>;

    /// Replaces the blob whole or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError>;

    /// In a folder, the bytes are on the disk when it returns.
    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError>;

    /// Succeeds if there is no such blob.
    fn remove(&self, name: &str) -> Result<(), StoreError>;

    /// The full names of the blobs in `folder`, sorted.
    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError>;

    /// Where a person would find the blob.
    fn locate(&self, name: &str) -> String;

    /// The folder on disk, if there is one.
    #[cfg(not(target_arch = "wasm32"))]
    fn folder(&self) -> Option<&std::path::Path> {
        None
    }
}

/// What opening the saved data gave.
pub(super) enum Opened {
    Owner(Box<dyn Store>),
    /// Another window or tab has the profile.
    Guest {
        /// Only to be read.
        owners: Box<dyn Store>,
        own: Box<dyn Store>,
    },
}

/// A store that is gone with the program.
#[derive(Default)]
pub(super) struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Store for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(lock(&self.0).get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        lock(&self.0).insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let mut blobs = lock(&self.0);
        blobs.entry(name.to_owned()).or_default().extend(bytes);
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        lock(&self.0).remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let prefix = format!("{folder}/");
        let blobs = lock(&self.0);
        let inside = blobs.keys().filter(|name| name.starts_with(&prefix));
        Ok(inside.cloned().collect())
    }

    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }
}
