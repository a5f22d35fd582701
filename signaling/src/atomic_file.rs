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
    let draft = draft_of(path);
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options
        .write(true)
        .create(true)
        .truncate(true)
        .open(&draft)?;
    file.write_all(bytes)?;
    keep_owner(&file, path);
    file.sync_all()?;
    publish(&draft, path)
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
    if cfg!(unix) {
        let absolute = std::path::absolute(path)?;
        File::open(absolute.parent().unwrap_or(&absolute))?.sync_all()?;
    }
    Ok(())
}
