//! How much the journal should hold, kept apart from it so that a loss cannot pass unseen.
//!
//! It is written after the journal and before the answer to a player, so it may lag the journal
//! and never leads it. Its file has a signature like the journal's, its fields, and their CRC-32.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;
use std::{fmt, fs, io};

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::make24::Date;
use wildsum_engine::hash::encode;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::count;
use wildsum_p2p::wire::ranking::UnixMillis;
use wildsum_signal::atomic_file;

use crate::error::{At, Error, newer_format};
use crate::files;
use crate::journal::{FIRST_FRAME, JOURNAL, Mark, Reader};
use crate::league::League;
use crate::seal::{Kept, Seal};

const KIND: &[u8; 7] = b"wsackd\0";
const VERSION: u8 = 1;

#[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Acknowledged {
    /// The node's own.
    pub key: PlayerKey,
    /// The journal's last frame.
    pub last: Option<Mark>,
    witnesses: BTreeMap<PlayerKey, Count>,
    /// Something was wrong with the journal when there was no count to compare it with.
    uncounted: bool,
    /// How many seals the operator has given up, if they have ever accepted a loss.
    pub accepted: Option<u64>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
struct Count {
    held: u64,
    missing: u64,
    /// The latest time of a seal. It stands still while any is missing.
    latest: UnixMillis,
}

/// What a node has acknowledged and no longer holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    pub seals: u64,
    /// Of those, how many this node made. A league gives the others back.
    pub own: u64,
    /// There may be more, which could not be counted.
    pub uncounted: bool,
    latest: UnixMillis,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.seals > 0 {
            let (seals, own) = (count(self.seals as usize, "acknowledged seal"), self.own);
            let latest = Date::at(Duration::from_millis(self.latest));
            write!(
                f,
                "the journal is missing {seals} ({own} by this node, up to {latest}): "
            )?;
        }
        if self.uncounted {
            f.write_str(
                "seals may be missing, and how many cannot be told, since the journal \
                         or the key has been damaged or the file `acknowledged` is unreadable: ",
            )?;
        }
        f.write_str(
            "stop the node, and run `wildsum-node mend BACKUP` or `wildsum-node accept-loss`",
        )
    }
}

enum Stored {
    Whole(Acknowledged),
    Damaged,
    /// As in a new folder, a restored one, or one of the first release.
    Absent,
}

fn read(dir: &Path) -> Result<Stored, Error> {
    let path = dir.join(files::ACKNOWLEDGED);
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Stored::Absent),
        read => read.at(&path)?,
    };
    let checked = bytes.split_last_chunk();
    let checked = checked.filter(|(body, sum)| crc32fast::hash(body).to_le_bytes() == **sum);
    match checked.and_then(|(body, _)| body.strip_prefix(KIND)?.split_first()) {
        Some((&VERSION, fields)) => Ok(Stored::Whole(borsh::from_slice(fields).at(&path)?)),
        Some((&other, _)) => Err(newer_format(other.into(), VERSION.into())).at(&path),
        None => Ok(Stored::Damaged),
    }
}

impl Acknowledged {
    /// As it was last saved, without a look at the journal.
    pub fn load(dir: &Path) -> Result<Option<Self>, Error> {
        Ok(match read(dir)? {
            Stored::Whole(stored) => Some(stored),
            Stored::Damaged | Stored::Absent => None,
        })
    }

    pub fn save(&self, dir: &Path) -> Result<(), Error> {
        let (mut bytes, path) = (
            encode(&(KIND, VERSION, self)),
            dir.join(files::ACKNOWLEDGED),
        );
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        atomic_file::replace(&path, &bytes).at(&path)
    }

    /// Reads the whole journal, to find what it lacks. The node may be running.
    pub fn survey(dir: &Path, key: PlayerKey) -> Result<Self, Error> {
        let stored = read(dir)?;
        let mut counted = match &stored {
            Stored::Whole(stored) => stored.clone(),
            Stored::Damaged | Stored::Absent => Self {
                key,
                last: None,
                witnesses: BTreeMap::new(),
                uncounted: matches!(stored, Stored::Damaged),
                accepted: None,
            },
        };
        let is_whole = counted.recount(&dir.join(files::JOURNAL))?;
        if matches!(stored, Stored::Absent) {
            let pins = League::load(dir)?.pins;
            let mut known = pins.values().chain([&key]);
            let is_ours = counted.witnesses.is_empty()
                || known.any(|witness| counted.witnesses.contains_key(witness));
            counted.uncounted = !is_whole || !is_ours;
        }
        Ok(counted)
    }

    /// Says whether every byte of the journal could be read.
    fn recount(&mut self, journal: &Path) -> Result<bool, Error> {
        let end = self.last.take().map_or(FIRST_FRAME, Mark::end);
        for count in self.witnesses.values_mut() {
            count.missing += std::mem::take(&mut count.held);
        }
        let mut frames = match Reader::open(journal, JOURNAL) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(false),
            reader => reader
                .and_then(|reader| reader.frames(FIRST_FRAME))
                .at(journal)?,
        };
        while let Some((mark, payload)) = frames.next_frame().at(journal)? {
            let seal = Kept::from_bytes(&payload).at(journal)?.entry.seal;
            self.add(mark, &seal, mark.end() <= end);
        }
        Ok(frames.damaged == 0 && frames.end == frames.limit())
    }

    /// Notes a seal that this node has just made.
    pub fn sealed(&mut self, mark: Mark, seal: &Seal) {
        self.add(mark, seal, false);
    }

    /// Notes a seal from a league or a backup, which may be one that was missing.
    pub fn fetched(&mut self, mark: Mark, seal: &Seal) {
        let count = self.witnesses.get(&seal.witness());
        let is_old = count.is_some_and(|count| seal.header().time <= count.latest);
        self.add(mark, seal, is_old || seal.witness() == self.key);
    }

    fn add(&mut self, mark: Mark, seal: &Seal, was_missing: bool) {
        let count = self.witnesses.entry(seal.witness()).or_default();
        if count.missing == 0 {
            count.latest = count.latest.max(seal.header().time);
        }
        count.held += 1;
        count.missing = count.missing.saturating_sub(was_missing.into());
        self.last = Some(mark);
    }

    /// Whether the journal still ends as it should, which takes no time to tell.
    pub fn ends_whole(&self, dir: &Path) -> bool {
        let journal = Reader::open(&dir.join(files::JOURNAL), JOURNAL);
        journal.is_ok_and(|mut journal| self.last.is_none_or(|last| journal.holds(last)))
    }

    pub fn held(&self) -> u64 {
        self.witnesses.values().map(|count| count.held).sum()
    }

    /// The latest time on a seal of this node's own.
    pub fn latest_own(&self) -> Option<UnixMillis> {
        self.witnesses.get(&self.key).map(|own| own.latest)
    }

    pub fn loss(&self) -> Option<Loss> {
        let short = self.witnesses.values().filter(|count| count.missing > 0);
        let loss = Loss {
            seals: short.clone().map(|count| count.missing).sum(),
            own: self.witnesses.get(&self.key).map_or(0, |own| own.missing),
            uncounted: self.uncounted,
            latest: short.map(|count| count.latest).max().unwrap_or(0),
        };
        (loss.seals > 0 || loss.uncounted).then_some(loss)
    }

    /// Takes the journal as it stands for all that there is.
    pub fn accept_loss(&mut self) {
        let missing = self.witnesses.values_mut();
        let given_up = missing.map(|count| std::mem::take(&mut count.missing));
        *self.accepted.get_or_insert(0) += given_up.sum::<u64>();
        self.uncounted = false;
    }
}
