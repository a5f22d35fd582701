//! The desktop's store: one file for each blob, and a lock that the system frees on a crash.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use wildsum_signal::atomic_file;

use super::{Memory, Opened, Store, StoreError};
use crate::client::Config;

/// The ending of a draft that an older version left behind. Ours are hidden files.
const UNFINISHED: &str = ".new";

/// A program that has just been stopped may hold the lock a moment longer.
const LOCK_TRIES: u32 = 20;
const LOCK_PAUSE: Duration = Duration::from_millis(25);

struct Folder {
    root: PathBuf,
    _lock: Option<File>,
}

fn default_folder() -> Option<PathBuf> {
    let dirs = directories::ProjectDirs::from("", "", "Wildsum")?;
    Some(dirs.data_dir().to_owned())
}

pub fn open(config: &Config) -> Result<Opened, StoreError> {
    let root = config.profile.clone().or_else(default_folder);
    let root = root.ok_or(StoreError::NoFolder)?;
    Ok(match take_lock(&root).map_err(at(&root))? {
        None => Opened::Guest {
            owners: Box::new(Folder::unlocked(root)),
            own: Box::new(Memory::default()),
        },
        lock => Opened::Owner(Box::new(Folder { root, _lock: lock })),
    })
}

fn take_lock(root: &Path) -> io::Result<Option<File>> {
    fs::create_dir_all(root)?;
    // Windows cannot lock a file that is open only for appending.
    let file = private().write(true).open(root.join("lock"))?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Ok(()) => return Ok(Some(file)),
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    Ok(None)
}

/// Creates files that only their owner can read, since they hold keys and hands.
fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    move |error| match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StoreError::Full,
        _ => StoreError::Io(format!("{}: {error}", path.display())),
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// Reads a file up to one byte past `limit`, which lets its parser refuse it as too long.
pub fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(at(path))?;
    Ok(bytes)
}

/// Writes a file whole or not at all, readable only by its owner.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    atomic_file::replace(path, bytes).map_err(at(path))
}

impl Folder {
    fn unlocked(root: PathBuf) -> Self {
        Self { root, _lock: None }
    }

    fn prepare(&self, name: &str) -> Result<PathBuf, StoreError> {
        let path = self.root.join(name);
        let folder = path.parent().unwrap_or(&self.root);
        fs::create_dir_all(folder).map_err(at(folder))?;
        Ok(path)
    }
}

impl Store for Folder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let path = self.root.join(name);
        unless_missing(fs::read(&path)).map_err(at(&path))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        write_file(&self.prepare(name)?, bytes)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let path = self.prepare(name)?;
        let file = private().append(true).open(&path);
        // A seat that forgot what it had signed would sign again, which is cheating.
        file.and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_data()))
            .map_err(at(&path))
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        let path = self.root.join(name);
        let removed = unless_missing(atomic_file::patiently(|| fs::remove_file(&path)));
        removed.map(drop).map_err(at(&path))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let path = self.root.join(folder);
        let entries = unless_missing(fs::read_dir(&path)).map_err(at(&path))?;
        let mut names: Vec<_> = (entries.into_iter().flatten())
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .filter(|name| !name.ends_with(UNFINISHED) && !name.starts_with('.'))
            .map(|name| format!("{folder}/{name}"))
            .collect();
        names.sort();
        Ok(names)
    }

    fn locate(&self, name: &str) -> String {
        self.root.join(name).display().to_string()
    }

    fn folder(&self) -> Option<&Path> {
        Some(&self.root)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blobs_are_replaced_extended_listed_and_removed() {
        let dir = tempfile::tempdir().unwrap();
        let folder = Folder::unlocked(dir.path().to_owned());
        let stores: [&dyn Store; 2] = [&folder, &Memory::default()];
        for store in stores {
            assert_eq!(store.read("tables/b"), Ok(None));
            store.write("tables/b", b"old").unwrap();
            store.write("tables/b", b"one").unwrap();
            store.append("tables/b", b" two").unwrap();
            store.append("tables/a", b"fresh").unwrap();
            assert_eq!(store.read("tables/b").unwrap().unwrap(), b"one two");
            assert_eq!(store.list("tables").unwrap(), ["tables/a", "tables/b"]);
            store.remove("tables/a").unwrap();
            store.remove("tables/a").unwrap();
            assert_eq!(store.list("tables").unwrap(), ["tables/b"]);
            assert!(store.list("records").unwrap().is_empty());
        }
    }

    #[test]
    fn a_write_that_fails_spoils_nothing_and_drafts_are_not_listed() {
        let dir = tempfile::tempdir().unwrap();
        let folder = Folder::unlocked(dir.path().to_owned());
        folder.write("tables/a", b"old").unwrap();
        assert!(folder.write("tables", b"new").is_err());
        assert_eq!(folder.read("tables/a").unwrap().unwrap(), b"old");
        for draft in ["tables/b.new", "tables/.tmp0.part"] {
            fs::write(dir.path().join(draft), b"half").unwrap();
        }
        assert_eq!(folder.list("tables").unwrap(), ["tables/a"]);
    }
}
