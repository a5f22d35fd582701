//! Checking a folder from first principles: every proof, every link, and then the boards.

use std::collections::BTreeMap;
use std::path::Path;

use wildsum_engine::hash::Hash;

use super::backup::all_frames;
use super::{Boards, Progress, Stopped};
use crate::acknowledged::Acknowledged;
use crate::error::{At, Error};
use crate::index::{Index, guarded};
use crate::journal::JOURNAL;
use crate::judge;
use crate::seal::{ChainId, Doubt, Entry, Kept};
use crate::{files, limits};

const LISTED_FAULTS: usize = 100;
/// Entries that are read, and then verified on all cores.
const CHUNK: usize = 128;

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Audit {
    /// What the journal comes to.
    pub boards: Boards,
    /// Empty if all is well. Of faulty seals, only the first hundred are listed.
    pub faults: Vec<String>,
    /// What this program does not know, of the seals that it has to leave unchecked.
    pub unknown: Vec<String>,
    /// Seals that were lost, and that the operator has given up.
    pub given_up: u64,
}

/// Verifies every seal and its evidence, folds the journal afresh, and compares with the index.
pub fn audit(data: &Path, progress: Progress) -> Result<Audit, Error> {
    let stopped = Stopped::open(data)?;
    let count = Acknowledged::survey(data, stopped.key)?;
    let mut faults = Vec::from_iter(count.loss().map(|loss| loss.to_string()));
    faults.extend(check_journal(&stopped, &count, progress)?);
    let scratch = stopped.dir.join("sled.audit");
    let boards = stopped
        .build_index(&scratch, progress)
        .and_then(|index| Ok((Boards::of(&index)?, index.coverage().unknown.clone())));
    let removed = std::fs::remove_dir_all(&scratch).at(&scratch);
    let (boards, unknown) = boards.and_then(|boards| removed.map(|()| boards))?;
    let (folder, journal) = (
        stopped.dir.join(files::INDEX),
        stopped.dir.join(files::JOURNAL),
    );
    let live = guarded(|| {
        let mut index = Index::load(&folder, &journal, &stopped.policy, &|_| ())?;
        index.scrub(usize::MAX)?;
        Ok(index)
    });
    match live
        .map_err(Error::from)
        .and_then(|index| Boards::of(&index))
    {
        Ok(live) if live == boards => {}
        Ok(_) => {
            faults.push("the boards differ from what the journal comes to: run reindex".into())
        }
        Err(cause) => faults.push(format!("{cause}: run reindex")),
    }
    Ok(Audit {
        boards,
        faults,
        unknown,
        given_up: count.accepted.unwrap_or(0),
    })
}

fn check_journal(
    stopped: &Stopped,
    count: &Acknowledged,
    progress: Progress,
) -> Result<Vec<String>, Error> {
    let path = stopped.dir.join(files::JOURNAL);
    let mut frames = all_frames(&path, JOURNAL)?;
    let (mut faults, mut chains) = (Vec::new(), BTreeMap::<ChainId, Links>::new());
    loop {
        let mut entries = Vec::new();
        while entries.len() < CHUNK
            && let Some((_, payload)) = frames.next_frame().at(&path)?
        {
            entries.push(Kept::from_bytes(&payload).at(&path)?.entry);
        }
        if entries.is_empty() {
            break;
        }
        for (Entry { seal, .. }, judged) in entries.iter().zip(judge_all(&entries)) {
            let (chain, number) = seal.place();
            let linked = match number < stopped.policy.allowance(&chain) {
                true => chains.entry(chain).or_default().add(
                    number,
                    seal.header().previous,
                    seal.hash(),
                ),
                false => Ok(()),
            };
            if let Err(cause) = judged.and(linked) {
                faults.push(format!(
                    "seal {number} of witness {}: {cause}",
                    chain.witness
                ));
            }
        }
        faults.truncate(LISTED_FAULTS);
        progress("Verifying", frames.end, frames.limit());
    }
    // Gaps and dead bytes outlast a loss that has been accepted or mended.
    let is_lost = count.loss().is_some();
    chains.retain(|_, links| !links.early.is_empty() && (is_lost || count.accepted.is_none()));
    for (chain, links) in &chains {
        faults.push(format!(
            "seal {} of witness {} is missing",
            links.next, chain.witness
        ));
    }
    if frames.damaged > 0 && is_lost {
        faults.push(format!(
            "the journal has unreadable bytes in {} place(s)",
            frames.damaged
        ));
    }
    Ok(faults)
}

/// A seal that only a later program can check is no fault. The boards count those.
fn fault_in(entry: &Entry) -> Result<(), Doubt> {
    match judge::entry(entry) {
        Ok(_) | Err(Doubt::Newer(_)) => Ok(()),
        Err(cause) => Err(cause),
    }
}

fn judge_all(entries: &[Entry]) -> Vec<Result<(), Doubt>> {
    std::thread::scope(|scope| {
        let shares = entries.chunks(entries.len().div_ceil(limits::workers()));
        let judge = |share: &[Entry]| share.iter().map(fault_in).collect::<Vec<_>>();
        let workers: Vec<_> = shares
            .map(|share| scope.spawn(move || judge(share)))
            .collect();
        let done = workers.into_iter().map(|worker| worker.join());
        done.flat_map(|share| share.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}

/// Follows one chain, whose seals are out of order only where a gap was filled in later.
#[derive(Default)]
struct Links {
    next: u64,
    hash: Hash,
    /// The `previous` and the hash of each seal beyond a gap.
    early: BTreeMap<u64, (Hash, Hash)>,
}

impl Links {
    fn add(&mut self, number: u64, previous: Hash, hash: Hash) -> Result<(), Doubt> {
        let mut linked = number >= self.next;
        if linked {
            self.early.insert(number, (previous, hash));
        }
        while let Some((previous, hash)) = self.early.remove(&self.next) {
            linked &= previous == self.hash;
            (self.next, self.hash) = (self.next + 1, hash);
        }
        linked.then_some(()).ok_or(Doubt::Link)
    }
}
