//! A node's whole state in one file: frames like the journal's, holding the small files, then the
//! journal's entries, then a count that shows nothing was cut off. It has the version of its
//! journal, so a program can restore any backup whose journal it could open.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::encode;
use wildsum_engine::text::count;
use wildsum_signal::atomic_file;

use super::{Boards, Loss, Progress};
use crate::error::{At, Error};
use crate::files::{self, DataDir};
use crate::journal::{Appender, FIRST_FRAME, Frames, JOURNAL, Reader, Signature, of_version};
use crate::seal::{ChainId, Kept};

const BACKUP: Signature = *b"wsback\0\x02";
const BYTES_PER_SYNC: usize = 8 << 20;

#[derive(BorshSerialize, BorshDeserialize)]
enum Part {
    Files(BTreeMap<String, Vec<u8>>),
    Entry(Vec<u8>),
    End { entries: u64 },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Copied {
    pub entries: u64,
    /// Stretches of the journal that could not be read, and are not in the backup.
    pub damaged: u64,
    /// What the node has acknowledged, and the backup lacks.
    pub loss: Option<Loss>,
}

/// A set of seals, by their places in their chains.
#[derive(Default)]
pub(super) struct Places(BTreeMap<ChainId, BTreeSet<u64>>);

impl Places {
    /// False if it was there already.
    pub fn insert(&mut self, kept: &Kept) -> bool {
        let (chain, number) = kept.entry.seal.place();
        self.0.entry(chain).or_default().insert(number)
    }
}

/// All the seals that can be read from a backup, even a damaged one.
pub(super) struct Entries {
    path: PathBuf,
    pub version: u8,
    frames: Frames,
}

impl Entries {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let reader = Reader::open(path, BACKUP).at(path)?;
        Ok(Self {
            path: path.to_owned(),
            version: reader.version(),
            frames: reader.frames(FIRST_FRAME).at(path)?,
        })
    }

    pub fn next(&mut self, progress: Progress) -> Result<Option<Kept>, Error> {
        while let Some((mark, payload)) = self.frames.next_frame().at(&self.path)? {
            progress("Comparing", mark.end(), self.frames.limit());
            if let Part::Entry(entry) = borsh::from_slice(&payload).at(&self.path)? {
                return Kept::from_bytes(&entry).at(&self.path).map(Some);
            }
        }
        Ok(None)
    }
}

/// A new file of frames, which takes its name only when it is whole.
pub(super) struct Draft<'a> {
    path: &'a Path,
    file: Appender,
    queued: Vec<Vec<u8>>,
    bytes: usize,
}

impl<'a> Draft<'a> {
    pub fn create(path: &'a Path, signature: Signature) -> io::Result<Self> {
        let draft = atomic_file::draft_of(path);
        atomic_file::replace(&draft, &signature)?;
        Ok(Self {
            path,
            file: Appender::resume(&draft, FIRST_FRAME)?,
            queued: Vec::new(),
            bytes: 0,
        })
    }

    pub fn push(&mut self, payload: Vec<u8>) -> io::Result<()> {
        self.bytes += payload.len();
        self.queued.push(payload);
        if self.bytes >= BYTES_PER_SYNC {
            self.bytes = 0;
            self.file.append(&std::mem::take(&mut self.queued))?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.file.append(&self.queued)?;
        atomic_file::publish(&atomic_file::draft_of(self.path), self.path)
    }
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        // After `finish` there is nothing by this name.
        let _ = std::fs::remove_file(atomic_file::draft_of(self.path));
    }
}

pub(super) fn all_frames(path: &Path, signature: Signature) -> Result<Frames, Error> {
    Reader::open(path, signature)
        .and_then(|reader| reader.frames(FIRST_FRAME))
        .at(path)
}

/// Copies everything acknowledged so far, the node's secret key included. The node may be running.
/// It replaces only a backup that holds nothing more.
pub fn backup(data: &Path, to: &Path, progress: Progress) -> Result<Copied, Error> {
    files::require_data(data)?;
    super::refuse_unreadable(data)?;
    let loss = super::loss(data)?;
    let replaces = to.metadata().is_ok_and(|present| present.len() > 0);
    if replaces {
        let left_alone = |cause: io::Error| match cause.kind() {
            io::ErrorKind::Unsupported => cause,
            _ => io::Error::other("it exists and is not a backup, so it is left alone"),
        };
        Reader::open(to, BACKUP).map_err(left_alone).at(to)?;
    }
    let mut small = BTreeMap::new();
    for name in files::SMALL
        .into_iter()
        .filter(|name| data.join(name).exists())
    {
        small.insert(
            name.to_owned(),
            std::fs::read(data.join(name)).at(&data.join(name))?,
        );
    }
    let journal = data.join(files::JOURNAL);
    let mut frames = all_frames(&journal, JOURNAL)?;
    // Read after the frames' end is fixed, since a running node may raise it at any time.
    let version = Reader::open(&journal, JOURNAL).at(&journal)?.version();
    let mut draft = Draft::create(to, of_version(BACKUP, version)).at(to)?;
    draft.push(encode(&Part::Files(small))).at(to)?;
    let (mut entries, mut places) = (0, Places::default());
    while let Some((mark, payload)) = frames.next_frame().at(&journal)? {
        places.insert(&Kept::from_bytes(&payload).at(&journal)?);
        draft.push(encode(&Part::Entry(payload))).at(to)?;
        entries += 1;
        progress("Copying", mark.end(), frames.limit());
    }
    if replaces {
        refuse_if_fuller(to, places, progress)?;
    }
    draft
        .push(encode(&Part::End { entries }))
        .and_then(|()| draft.finish())
        .at(to)?;
    Ok(Copied {
        entries,
        damaged: frames.damaged,
        loss,
    })
}

fn refuse_if_fuller(old: &Path, mut new: Places, progress: Progress) -> Result<(), Error> {
    let (mut entries, mut more) = (Entries::open(old)?, 0);
    while let Some(kept) = entries.next(progress)? {
        more += usize::from(new.insert(&kept));
    }
    if more == 0 {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "it holds {} missing from the journal, so it is left alone: bring them back with \
         `wildsum-node mend`, naming this file, or back up to another",
        count(more, "seal")
    )))
    .at(old)
}

/// Fills a folder that holds no journal. A damaged backup restores nothing.
pub fn restore(from: &Path, data: &Path, progress: Progress) -> Result<Boards, Error> {
    let backup = Reader::open(from, BACKUP).at(from)?;
    let version = backup.version();
    let mut frames = backup.frames(FIRST_FRAME).at(from)?;
    let (dir, journal) = (DataDir::lock(data)?, data.join(files::JOURNAL));
    if journal.try_exists().at(&journal)? {
        return Err(Error::Occupied(data.to_owned()));
    }
    let damaged = || Err(io::Error::other("the backup is damaged or cut short")).at(from);
    let mut draft = Draft::create(&journal, of_version(JOURNAL, version)).at(&journal)?;
    let (mut small, mut copied) = (BTreeMap::new(), 0);
    loop {
        let Some((mark, payload)) = frames.next_frame().at(from)? else {
            return damaged();
        };
        progress("Copying", mark.end(), frames.limit());
        match borsh::from_slice(&payload).at(from)? {
            Part::Files(files) => small = files,
            Part::Entry(entry) => {
                draft.push(entry).at(&journal)?;
                copied += 1;
            }
            Part::End { entries } if entries == copied && small.contains_key(files::KEY) => break,
            Part::End { .. } => return damaged(),
        }
    }
    if std::fs::read(dir.join(files::KEY)).is_ok_and(|present| present != small[files::KEY]) {
        return Err(Error::Occupied(data.to_owned()));
    }
    for (name, bytes) in files::SMALL
        .into_iter()
        .filter_map(|name| Some((name, small.get(name)?)))
    {
        atomic_file::replace(&dir.join(name), bytes).at(&dir.join(name))?;
    }
    draft.finish().at(&journal)?;
    drop(dir);
    super::reindex(data, progress)
}
