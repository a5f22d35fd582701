//! Taking a folder from version 1 to version 2, which waits for the first entry that needs it.
//! Until then the first release can still open the folder.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use wildsum_signal::atomic_file;

use crate::files;

/// A whole data folder but for the index, inside the one that it is a copy of.
const COPY: &str = "before-v2";

/// Copies the folder as it stands, and leaves `reserve` bytes of the disk free.
pub fn keep_copy(dir: &Path, reserve: u64) -> io::Result<()> {
    let draft = atomic_file::draft_of(&dir.join(COPY));
    if draft.exists() {
        fs::remove_dir_all(&draft)?;
    }
    let size = dir.join(files::JOURNAL).metadata()?.len();
    if fs2::available_space(dir).is_ok_and(|free| free < size + reserve) {
        let cause = format!("the disk has no room for another {size} bytes");
        return Err(io::Error::new(io::ErrorKind::StorageFull, cause));
    }
    fs::create_dir(&draft)?;
    let names = files::SMALL.into_iter().chain([files::JOURNAL]);
    for name in names.filter(|name| dir.join(name).exists()) {
        let part = atomic_file::draft_of(&draft.join(name));
        fs::copy(dir.join(name), &part)?;
        File::options().write(true).open(&part)?.sync_all()?;
        atomic_file::publish(&part, &draft.join(name))?;
    }
    // An operator who went back may have run the old program on an earlier copy.
    let (mut copy, mut number) = (dir.join(COPY), 1);
    while copy.exists() {
        number += 1;
        copy = dir.join(format!("{COPY}-{number}"));
    }
    atomic_file::publish(&draft, &copy)?;
    tracing::info!(copy = %copy.display(), "the journal goes to version 2; the old folder is kept");
    Ok(())
}
