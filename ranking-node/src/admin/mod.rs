//! What an operator does to a data folder.

mod audit;
mod backup;
mod mend;
mod schedule;
mod synthetic;

use std::io;
use std::path::Path;

use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{Identity, PlayerKey};

pub use self::audit::{Audit, audit};
pub use self::backup::{Copied, backup, restore};
pub(crate) use self::mend::mend_signature;
pub use self::mend::{Mended, accept_loss, mend};
pub use self::schedule::Backups;
#[doc(hidden)]
pub use self::synthetic::{synthesize, synthesize_until, synthetic_player};
use crate::acknowledged::Acknowledged;
pub use crate::acknowledged::Loss;
use crate::error::{At, Error};
use crate::files::{self, DataDir};
use crate::index::{Index, Policy};
use crate::journal::{JOURNAL, Reader};
use crate::league::League;
pub use crate::moderation::Moderation;

/// Hears of a long job: its present stage, and how many bytes of how many are done.
pub type Progress<'a> = &'a dyn Fn(&'static str, u64, u64);

/// What a folder's boards come to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Boards {
    pub seals: u64,
    /// Seals that only a newer program can check. Unless it is 0, the boards are partial.
    pub unchecked: u64,
    pub games: u32,
    pub players: u32,
    /// A hash of every name, rating and score. Nodes that agree have the same one.
    pub digest: Hash,
}

impl Boards {
    fn of(index: &Index) -> Result<Self, Error> {
        let totals = index.totals();
        let digest = crate::index::guarded(|| index.digest())?;
        Ok(Self {
            seals: totals.seals,
            unchecked: index.coverage().unchecked,
            games: totals.games,
            players: totals.players,
            digest,
        })
    }
}

/// The folder of a node that is not running, with the settings of its last start.
struct Stopped {
    dir: DataDir,
    key: PlayerKey,
    policy: Policy,
}

impl Stopped {
    fn open(path: &Path) -> Result<Self, Error> {
        files::require_data(path)?;
        let dir = DataDir::lock(path)?;
        refuse_unreadable(path)?;
        let key = identity(path)?.key();
        let policy = League::load(path)?.policy(key);
        Ok(Self { dir, key, policy })
    }

    fn build_index(&self, folder: &Path, progress: Progress) -> Result<Index, Error> {
        let journal = self.dir.join(files::JOURNAL);
        let total = journal.metadata().at(&journal)?.len();
        let progress = |done| progress("Indexing", done, total);
        Ok(Index::rebuild(folder, &journal, &self.policy, &progress)?)
    }
}

/// Throws the index away and builds it again from the journal.
pub fn reindex(data: &Path, progress: Progress) -> Result<Boards, Error> {
    let stopped = Stopped::open(data)?;
    let folder = stopped.dir.join(files::INDEX);
    let index = stopped.build_index(&folder, progress)?;
    let boards = Boards::of(&index)?;
    index.close(&folder)?;
    Ok(boards)
}

/// The key of the node that uses this folder.
pub fn key(data: &Path) -> Result<PlayerKey, Error> {
    files::require_data(data)?;
    Ok(identity(data)?.key())
}

/// What a folder's node has acknowledged, and its journal lacks. The node may be running.
pub fn loss(data: &Path) -> Result<Option<Loss>, Error> {
    Ok(Acknowledged::survey(data, key(data)?)?.loss())
}

/// Refuses a folder that needs its operator. A node inside an app has none, and goes on.
pub(crate) fn ready_to_start(data: &Path, in_app: bool) -> Result<(), Error> {
    if files::had_journal(data) && !in_app {
        files::require_data(data)?;
    }
    mend_signature(data)?;
    refuse_unreadable(data)
}

/// Comes before anything is written, so that a later program's folder is left as it is.
fn refuse_unreadable(data: &Path) -> Result<(), Error> {
    let journal = data.join(files::JOURNAL);
    if journal.exists() {
        let remedy = |cause: io::Error| {
            let advice = "If its first bytes are only damaged, `wildsum-node mend` repairs them";
            io::Error::new(cause.kind(), format!("{cause}. {advice}"))
        };
        Reader::open(&journal, JOURNAL)
            .map_err(remedy)
            .at(&journal)?;
    }
    Acknowledged::load(data)?;
    League::load(data).map(drop)
}

/// Makes a key only for a new folder: with another key, the node would disown its own seals.
pub(crate) fn identity(data: &Path) -> Result<Identity, Error> {
    let key = data.join(files::KEY);
    if !key.exists() && data.join(files::JOURNAL).exists() {
        return Err(Error::Storage(format!(
            "{} is missing, and the journal was sealed with it: put it back, or restore a backup",
            key.display()
        )));
    }
    let identity = wildsum_signal::load_identity(data)?;
    match Acknowledged::load(data)? {
        Some(count) if count.key != identity.key() => Err(Error::Storage(format!(
            "{} is damaged or another node's: put back the key of {}, or restore a backup, or give \
             up that node's results with `wildsum-node accept-loss`",
            key.display(),
            count.key
        ))),
        _ => Ok(identity),
    }
}
