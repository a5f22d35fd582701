//! Files that a crash leaves wholly old or wholly new.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

const RETRIES: u32 = 9;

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
    let mut draft = Some(draft.into_temp_path());
    patiently(|| {
        let renamed = draft.take().map_or(Ok(()), |draft| draft.persist(path));
        renamed.map_err(|refusal| {
            draft = Some(refusal.path);
            refusal.error
        })
    })?;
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
    patiently(|| std::fs::rename(draft, path))?;
    sync_folder(&folder_of(path)?)
}

/// Repeats a rename or a removal that Windows refuses while a virus scanner has the file open.
#[doc(hidden)]
pub fn patiently(change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    // Access denied, a sharing violation and a lock violation.
    let passing: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };
    retry(passing, change)
}

/// Gives up after about a second.
fn retry(passing: &[i32], mut change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let may_pass = |error: &io::Error| error.raw_os_error().is_some_and(|n| passing.contains(&n));
    for doubling in 0..RETRIES {
        match change() {
            Err(error) if may_pass(&error) => sleep(Duration::from_millis(2 << doubling)),
            outcome => return outcome,
        }
    }
    change()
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
    fn only_a_passing_refusal_is_tried_again_and_not_for_ever() {
        let tries = |code, refusals| {
            let mut tries = 0;
            let outcome = retry(&[32], || {
                tries += 1;
                match tries > refusals {
                    true => Ok(()),
                    false => Err(io::Error::from_raw_os_error(code)),
                }
            });
            (outcome.map_err(|error| error.raw_os_error()), tries)
        };
        assert_eq!(tries(32, 2), (Ok(()), 3));
        assert_eq!(tries(2, 2), (Err(Some(2)), 1));
        assert_eq!(tries(32, 100), (Err(Some(32)), RETRIES + 1));
    }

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
