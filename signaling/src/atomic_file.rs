//! Files that a crash leaves wholly old or wholly new.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Where a file is written before [`publish`] gives it its name.
pub fn draft_of(path: &Path) -> PathBuf {
    path.with_added_extension("part")
}

/// Writes a file that only its owner can read.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = folder_of(path)?;
    let mut draft = tempfile::Builder::new()
        .suffix(".part")
        .tempfile_in(&folder)?;
    draft.write_all(bytes)?;
    keep_owner(draft.as_file(), path);
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    sync_folder(&folder)
}

/// A file that root writes in a service's folder must stay readable to that service.
#[cfg(unix)]
fn keep_owner(file: &File, path: &Path) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let is_data = |dir: &&Path| dir.join("lock").exists();
    if let Some(Ok(owner)) = path.parent().filter(is_data).map(Path::metadata) {
        // Only root may, and only root needs to.
        let _ = fchown(file, Some(owner.uid()), Some(owner.gid()));
    }
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &Path) {}

/// Renames a finished file, and makes the new name last.
pub fn publish(draft: &Path, path: &Path) -> io::Result<()> {
    std::fs::rename(draft, path)?;
    sync_folder(&folder_of(path)?)
}

fn folder_of(path: &Path) -> io::Result<PathBuf> {
    let mut folder = std::path::absolute(path)?;
    folder.pop();
    Ok(folder)
}

/// Windows cannot open a folder, and does not need to.
fn sync_folder(folder: &Path) -> io::Result<()> {
    match cfg!(unix) {
        true => File::open(folder)?.sync_all(),
        false => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_is_private_and_leaves_no_draft_even_if_it_fails() {
        let dir = tempfile::tempdir().unwrap();
        let [file, folder] = ["file", "folder"].map(|name| dir.path().join(name));
        std::fs::create_dir(&folder).unwrap();
        assert!(replace(&folder, b"refused").is_err());
        replace(&file, b"old").and(replace(&file, b"new")).unwrap();
        assert_eq!(std::fs::read(&file).unwrap(), b"new");
        assert_eq!(dir.path().read_dir().unwrap().count(), 2);
        #[cfg(unix)]
        assert_eq!(
            std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o77,
            0
        );
    }
}
