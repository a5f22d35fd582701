//! Catching up from one other node, believing nothing that cannot be checked.

use wildsum_engine::hash::Hash;
use wildsum_p2p::wire::ranking::ApiError;

use super::protocol::{ENTRIES_PER_REPLY, HEADS_PER_REPLY, Request, Response};
use crate::index::{Bookmark, Policy};
use crate::judge;
use crate::seal::{ChainId, Doubt, Entry, Fork, Head, Kept, Seal};
use crate::store::{Store, stopping, unavailable};

/// Far more pages of heads than an honest league has, so that a liar cannot keep us for ever.
const MAX_PAGES: usize = 64;

/// Another node, or a test's stand-in for one.
pub trait Source {
    async fn ask(&self, request: Request) -> Result<Response, PullError>;
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PullError {
    #[error("it does not answer: {0}")]
    Unreachable(String),
    #[error("its answer makes no sense")]
    Garbled,
    #[error("seal {number} of witness {} is refused, because {cause}", chain.witness)]
    BadSeal {
        chain: ChainId,
        number: u64,
        cause: Doubt,
    },
    #[error(transparent)]
    Storage(#[from] ApiError),
}

/// What a pull found besides entries.
#[derive(Debug, Default)]
pub struct Findings {
    /// Not checked yet.
    pub forks: Vec<Fork>,
    /// Why some chains could not be followed to their ends.
    pub refusals: Vec<PullError>,
    /// The status that has been dealt with, to give to the next pull.
    pub seen: Option<Hash>,
    /// The same, for [`Pull::resume`].
    pub bookmark: Option<Bookmark>,
    /// Some chains were not looked at, since they are as they were at the last pull.
    pub is_partial: bool,
}

pub struct Pull<'a, S> {
    pub source: &'a S,
    pub store: &'a Store,
    pub policy: &'a Policy,
}

impl<S: Source> Pull<'_, S> {
    pub async fn run(&self, seen: Option<Hash>) -> Result<Findings, PullError> {
        let (mut findings, mut after) = (Findings::default(), None);
        for page in 0..MAX_PAGES {
            let witnesses = self.policy.witnesses.clone();
            let status = match self
                .source
                .ask(Request::Heads {
                    witnesses,
                    after,
                    seen,
                })
                .await?
            {
                Response::Unchanged => {
                    let is_partial = true;
                    return Ok(Findings {
                        seen,
                        is_partial,
                        ..findings
                    });
                }
                Response::Status(status) if status.heads.len() <= HEADS_PER_REPLY => status,
                _ => return Err(PullError::Garbled),
            };
            self.follow_all(status.heads.clone(), &mut findings).await?;
            if status.heads.len() < HEADS_PER_REPLY {
                findings.seen = (page == 0).then(|| status.digest());
                findings.forks.extend(status.forks);
                break;
            }
            after = status.heads.last().map(|(chain, _)| *chain);
        }
        Ok(findings)
    }

    /// Looks only at the chains that have moved, so that a league's age costs it nothing.
    pub async fn resume(&self, since: Option<Bookmark>) -> Result<Findings, PullError> {
        let witnesses = self.policy.witnesses.clone();
        let asked = self.source.ask(Request::Moved { witnesses, since });
        let (bookmark, findings) = match asked.await? {
            Response::Moved(bookmark, None) => (bookmark, self.run(None).await?),
            Response::Moved(bookmark, Some(moved)) if moved.heads.len() <= HEADS_PER_REPLY => {
                let mut findings = Findings {
                    forks: moved.forks,
                    is_partial: true,
                    ..Findings::default()
                };
                self.follow_all(moved.heads, &mut findings).await?;
                (bookmark, findings)
            }
            _ => return Err(PullError::Garbled),
        };
        let bookmark = Some(bookmark);
        Ok(Findings {
            bookmark,
            ..findings
        })
    }

    async fn follow_all(
        &self,
        heads: Vec<(ChainId, Head)>,
        findings: &mut Findings,
    ) -> Result<(), PullError> {
        let differing = self.store.read(|index| {
            let mut differing = Vec::new();
            for (chain, theirs) in heads {
                if index.head(&chain)? != theirs {
                    differing.push((chain, theirs));
                }
            }
            Ok(differing)
        });
        for (chain, theirs) in differing.await? {
            match self.follow(chain, theirs).await {
                Ok(fork) => findings.forks.extend(fork),
                // One bad chain holds up no other.
                Err(refusal @ (PullError::BadSeal { .. } | PullError::Garbled)) => {
                    findings.refusals.push(refusal)
                }
                Err(other) => return Err(other),
            }
        }
        Ok(())
    }

    /// Takes what the source has of a chain beyond our head, or finds where the two part.
    async fn follow(&self, chain: ChainId, theirs: Head) -> Result<Option<Fork>, PullError> {
        let end = theirs.next.min(self.policy.allowance(&chain));
        let mut reached = 0;
        loop {
            let ours = self.store.read(move |index| index.head(&chain)).await?;
            if ours.next < reached {
                return Err(unavailable("the node did not keep what it fetched").into());
            }
            if ours == theirs || end == 0 {
                return Ok(None);
            }
            if ours.next >= end {
                let agree = self.ours(chain, end - 1).await?.hash() == theirs.hash;
                return if agree {
                    Ok(None)
                } else {
                    self.find_fork(chain, end).await
                };
            }
            let count = (end - ours.next).min(ENTRIES_PER_REPLY.into()) as u32;
            let entries = self.theirs(chain, ours.next, count).await?;
            if entries[0].seal.header().previous != ours.hash
                && let Some(fork) = self.find_fork(chain, ours.next).await?
            {
                return Ok(Some(fork));
            }
            let checked = tokio::task::spawn_blocking(move || sound_prefix(entries, ours.hash));
            let (sound, flaw) = checked.await.map_err(|_| stopping())?;
            reached = ours.next + sound.len() as u64;
            self.store.admit(sound).await?;
            if let Some(cause) = flaw {
                return Err(PullError::BadSeal {
                    chain,
                    number: reached,
                    cause,
                });
            }
        }
    }

    /// The first number below `end` at which the source holds another seal than we do.
    async fn find_fork(&self, chain: ChainId, end: u64) -> Result<Option<Fork>, PullError> {
        let (mut low, mut high, mut fork) = (0, end, None);
        while low < high {
            // The last first: if that agrees, so do all before it.
            let number = if fork.is_none() {
                high - 1
            } else {
                low.midpoint(high)
            };
            let ours = self.ours(chain, number).await?;
            let theirs = self.theirs(chain, number, 1).await?.swap_remove(0).seal;
            if ours.hash() == theirs.hash() {
                low = number + 1;
            } else {
                (high, fork) = (number, Some(Fork(ours, theirs)));
            }
        }
        Ok(fork)
    }

    async fn ours(&self, chain: ChainId, number: u64) -> Result<Seal, PullError> {
        let entry = self
            .store
            .read(move |index| index.chain_entry(chain, number))
            .await?;
        Ok(entry.ok_or(PullError::Garbled)?.seal)
    }

    /// From one to `count` entries, with the numbers asked for.
    async fn theirs(&self, chain: ChainId, from: u64, count: u32) -> Result<Vec<Entry>, PullError> {
        let in_place = |(entry, number): (&Entry, u64)| entry.seal.place() == (chain, number);
        match self
            .source
            .ask(Request::Entries { chain, from, count })
            .await?
        {
            Response::Entries(entries)
                if (1..=count as usize).contains(&entries.len())
                    && entries.iter().zip(from..).all(in_place) =>
            {
                Ok(entries)
            }
            _ => Err(PullError::Garbled),
        }
    }
}

/// The entries up to the first that is false, and what is wrong with that one. One that only a
/// later program can check is taken on its header, and marked to be judged when it can be.
fn sound_prefix(entries: Vec<Entry>, mut previous: Hash) -> (Vec<Kept>, Option<Doubt>) {
    let mut sound = Vec::new();
    for entry in entries {
        if std::mem::replace(&mut previous, entry.seal.hash()) != entry.seal.header().previous {
            return (sound, Some(Doubt::Link));
        }
        let checked = match judge::entry(&entry) {
            Ok(_) => true,
            Err(Doubt::Newer(_)) => false,
            Err(cause) => return (sound, Some(cause)),
        };
        sound.push(Kept { entry, checked });
    }
    (sound, None)
}
