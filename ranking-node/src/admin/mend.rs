//! Ending a loss: with what a backup holds, or by giving it up.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::backup::{Entries, Places};
use super::{Boards, Loss, Progress, identity, reindex};
use crate::acknowledged::Acknowledged;
use crate::error::{At, Error};
use crate::files::{self, DataDir};
use crate::journal::{Appender, FIRST_FRAME, JOURNAL, Mark, Reader, of_version, sign_again};
use crate::seal::Kept;

/// Entries that share one sync of the journal.
const GROUP: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mended {
    /// Seals that came back from the backup.
    pub added: u64,
    pub boards: Boards,
    /// What is still missing.
    pub loss: Option<Loss>,
}

/// Repairs the journal's first bytes, and adds what `backup` holds and the journal lacks.
pub fn mend(data: &Path, backup: Option<&Path>, progress: Progress) -> Result<Mended, Error> {
    let backup = backup.map(Entries::open).transpose()?;
    let dir = open_damaged(data)?;
    let key = identity(data)?.key();
    let mut count = Acknowledged::survey(data, key)?;
    count.save(data)?;
    let held = count.held();
    if let Some(backup) = backup {
        refill(&dir.join(files::JOURNAL), backup, &mut count, progress)?;
    }
    drop(dir);
    Ok(Mended {
        added: count.held() - held,
        boards: reindex(data, progress)?,
        loss: count.loss(),
    })
}

fn refill(
    journal: &Path,
    mut backup: Entries,
    count: &mut Acknowledged,
    progress: Progress,
) -> Result<(), Error> {
    let (mut places, data) = (Places::default(), journal.parent().unwrap_or(journal));
    let reader = Reader::open(journal, JOURNAL).at(journal)?;
    if backup.version > reader.version() {
        let cause =
            "the backup is of a later version than the journal: restore it to an empty folder";
        return Err(Error::Storage(cause.into()));
    }
    let mut frames = reader.frames(FIRST_FRAME).at(journal)?;
    while let Some((_, payload)) = frames.next_frame().at(journal)? {
        places.insert(&Kept::from_bytes(&payload).at(journal)?);
    }
    let end = count.last.map_or(FIRST_FRAME, Mark::end);
    let mut appender = Appender::resume(journal, end).at(journal)?;
    loop {
        let mut group = Vec::new();
        while group.len() < GROUP
            && let Some(kept) = backup.next(progress)?
        {
            group.extend(places.insert(&kept).then_some(kept));
        }
        if group.is_empty() {
            return Ok(());
        }
        let payloads = Vec::from_iter(group.iter().map(Kept::to_bytes));
        for (mark, kept) in appender
            .append(&payloads)
            .at(journal)?
            .into_iter()
            .zip(&group)
        {
            count.fetched(mark, &kept.entry.seal);
        }
        count.save(data)?;
    }
}

/// Takes the journal and the key as they stand, and gives what was given up.
pub fn accept_loss(data: &Path) -> Result<Option<Loss>, Error> {
    let dir = open_damaged(data)?;
    let key = wildsum_signal::load_identity(data)?.key();
    let mut count = Acknowledged::survey(data, key)?;
    let loss = count.loss();
    count.accept_loss();
    count.key = key;
    count.save(data)?;
    drop(dir);
    reindex(data, &|_, _, _| ()).map(|_| loss)
}

/// Leaves the folder with a journal that opens.
fn open_damaged(data: &Path) -> Result<DataDir, Error> {
    match files::require_data(data) {
        Ok(()) | Err(Error::NoJournal(_)) => {}
        Err(other) => return Err(other),
    }
    let (dir, journal) = (DataDir::lock(data)?, data.join(files::JOURNAL));
    Appender::create(&journal, JOURNAL).at(&journal)?;
    if let Err(cause) = Reader::open(&journal, JOURNAL) {
        let is_ours = holds_seals(&journal).at(&journal)?;
        let is_ours = is_ours.unwrap_or(cause.kind() == ErrorKind::InvalidData);
        if !is_ours || !data.join(files::KEY).exists() {
            return Err(cause).at(&journal);
        }
        resign(&journal).at(&journal)?;
    }
    Ok(dir)
}

/// Repairs the first bytes of what is plainly a journal, unless they name a later version.
pub(crate) fn mend_signature(data: &Path) -> Result<(), Error> {
    let journal = data.join(files::JOURNAL);
    let is_damaged = |cause: io::Error| cause.kind() == ErrorKind::InvalidData;
    if Reader::open(&journal, JOURNAL).is_err_and(is_damaged) {
        let was_counted = Acknowledged::load(data)?.is_some();
        if holds_seals(&journal).at(&journal)?.unwrap_or(was_counted) {
            resign(&journal).at(&journal)?;
        }
    }
    Ok(())
}

/// Whether all its whole frames are seals that this program reads, or `None` if it has none.
fn holds_seals(journal: &Path) -> io::Result<Option<bool>> {
    let mut frames = Reader::open_unsigned(journal)?.frames(FIRST_FRAME)?;
    while let Some((_, payload)) = frames.next_frame()? {
        if Kept::from_bytes(&payload).is_err() {
            return Ok(Some(false));
        }
    }
    Ok((frames.end > FIRST_FRAME).then_some(true))
}

fn resign(journal: &Path) -> io::Result<()> {
    let signature = match Reader::open_unsigned(journal)?.version() {
        1 => of_version(JOURNAL, 1),
        _ => JOURNAL,
    };
    tracing::warn!("the journal's first bytes are damaged, and are written again");
    sign_again(journal, signature)
}
