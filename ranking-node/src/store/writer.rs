//! The storage thread.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use tokio::sync::watch;
use wildsum_engine::identity::Identity;
use wildsum_p2p::entropy;
use wildsum_p2p::wire::ranking::{ApiError, Coverage};

use super::keeper::Keeper;
use super::{Health, Job, Reply, SharedIndex, unavailable, upgrade};
use crate::acknowledged::Acknowledged;
use crate::clock::{self, unix_millis};
use crate::error::{At, Error};
use crate::files::{self, DataDir};
use crate::index::{Index, IndexError, Policy, guarded};
use crate::journal::{Appender, JOURNAL, Mark, Reader};
use crate::metrics::{self, Metrics};
use crate::moderation::Moderation;
use crate::seal::{Claim, Kept, Kind, Outcome, Seal, Sealer};

/// Claims that share one sync of the journal.
const GROUP: usize = 64;
/// Results are refused below this much free space, so that the index never meets a full disk
/// and the boards stay readable.
const RESERVE_BYTES: u64 = 16 << 20;
const CHORES: Duration = Duration::from_secs(1);
const REBUILD_RETRY: Duration = Duration::from_secs(10);
/// The scrub holds the index for about a millisecond at a time, and then lets readers in.
const SCRUB_STEP: usize = 200;
const SCRUB_PAUSE: Duration = Duration::from_millis(4);

pub struct Writer {
    dir: Arc<DataDir>,
    identity: Identity,
    policy: Policy,
    moderation: Moderation,
    index: Arc<SharedIndex>,
    /// Dropped together after any failure, so that no seal's number is ever used twice.
    open: Option<(Appender, Sealer)>,
    /// The journal is still one that the first release can open.
    journal_is_v1: bool,
    keeper: Keeper,
    clock: clock::Watch,
    pub health: watch::Sender<Health>,
    next_rebuild: Instant,
    coverage: watch::Sender<Coverage>,
    announce: watch::Sender<()>,
    metrics: Metrics,
    /// The last trouble logged by the chores, which would otherwise repeat it every second.
    complaint: Option<String>,
}

impl Writer {
    pub fn open(
        dir: Arc<DataDir>,
        identity: Identity,
        policy: Policy,
        index: Arc<SharedIndex>,
        announce: watch::Sender<()>,
        metrics: Metrics,
    ) -> Result<Self, Error> {
        let (journal, moderation) = (dir.join(files::JOURNAL), Moderation::load(dir.path())?);
        Appender::create(&journal, JOURNAL).at(&journal)?;
        let journal_is_v1 = Reader::open(&journal, JOURNAL).at(&journal)?.version() == 1;
        let keeper = Keeper::open(dir.path(), identity.key())?;
        *index.slot() = Some(Index::open(
            &dir.join(files::INDEX),
            &journal,
            &policy,
            &|_| (),
        )?);
        let next_rebuild = Instant::now();
        let mut writer = Self {
            dir,
            identity,
            policy,
            moderation,
            index,
            open: None,
            journal_is_v1,
            keeper,
            clock: clock::Watch::new(unix_millis(), Instant::now()),
            health: watch::Sender::default(),
            next_rebuild,
            coverage: watch::Sender::default(),
            announce,
            metrics,
            complaint: None,
        };
        // If this finds damage, the chores rebuild the index.
        let _ = writer
            .index
            .with(|index| index.moderate(writer.moderation.clone()));
        let sealed = writer.keeper.count.latest_own();
        writer.note_clock(sealed.and_then(|sealed| writer.clock.doubt(sealed)));
        writer.chores();
        Ok(writer)
    }

    pub fn coverage(&self) -> watch::Receiver<Coverage> {
        self.coverage.subscribe()
    }

    pub fn run(mut self, queue: &Receiver<Job>) {
        let (mut jobs, mut next_chores) = (VecDeque::new(), Instant::now());
        let stopped = loop {
            if jobs.is_empty() {
                let scrubbed = self
                    .index
                    .with(|index| index.scrub(SCRUB_STEP))
                    .unwrap_or(true);
                if !self.keeper.patrol() {
                    self.distrust_index();
                }
                let is_idle = scrubbed && !self.keeper.is_on_patrol();
                match queue.recv_timeout(if is_idle { CHORES } else { SCRUB_PAUSE }) {
                    Ok(job) => {
                        jobs.extend(std::iter::once(job).chain(queue.try_iter().take(GROUP - 1)))
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break None,
                }
            }
            let mut claims = Vec::new();
            while let Some(Job::Seal(claim, reply)) =
                jobs.pop_front_if(|job| matches!(job, Job::Seal(..)))
            {
                claims.push((claim, reply));
            }
            self.seal_group(claims);
            match jobs.pop_front() {
                Some(Job::Admit(entries, reply)) => drop(reply.send(self.admit(entries))),
                Some(Job::Settle(reply)) => drop(reply.send(self.settle())),
                Some(Job::Adopt(policy, reply)) => drop(reply.send(self.adopt(policy))),
                Some(Job::Stop(reply)) => break Some(reply),
                Some(Job::Seal(..)) | None => {}
            }
            if Instant::now() >= next_chores {
                self.chores();
                next_chores = Instant::now() + CHORES;
            }
        };
        let (index, folder) = (self.index.slot().take(), self.dir.join(files::INDEX));
        if let Some(Err(cause)) = index.map(|index| guarded(|| index.close(&folder))) {
            tracing::warn!(%cause, "the next start will catch the index up");
        }
        drop(self);
        stopped.map(|reply| reply.send(Ok(())));
    }

    fn seal_group(&mut self, group: Vec<(Claim, Reply<Seal>)>) {
        let (claims, replies): (Vec<_>, Vec<_>) = group.into_iter().unzip();
        if claims.is_empty() {
            return;
        }
        match self.seal(claims) {
            Ok(seals) => replies
                .into_iter()
                .zip(seals)
                .for_each(|(reply, seal)| drop(reply.send(Ok(seal)))),
            Err(error) => replies
                .into_iter()
                .for_each(|reply| drop(reply.send(Err(error.clone())))),
        }
    }

    fn seal(&mut self, mut claims: Vec<Claim>) -> Result<Vec<Seal>, ApiError> {
        self.prepare()?;
        let about = |claim: &Claim| (claim.verdict.subject, claim.verdict.outcome.kind());
        let subjects: Vec<_> = claims.iter().map(about).collect();
        let mut fresh = BTreeSet::new();
        self.index.with(|index| {
            subjects.iter().try_for_each(|(subject, _)| {
                fresh.extend(index.counted_entry(subject)?.is_none().then_some(*subject));
                Ok(())
            })
        })?;
        claims.retain(|claim| fresh.remove(&claim.verdict.subject));
        for claim in &mut claims {
            // The latest name wins on every node, and a wrong clock may have dated the last one.
            if let Outcome::Rename(by) = &claim.verdict.outcome {
                let named = self.index.with(|index| index.named_at(&by.player))?;
                claim.time = claim
                    .time
                    .max(named.map_or(0, |time| time.saturating_add(1)));
            }
        }
        let (_, sealer) = self.prepare()?;
        let sealed: Vec<_> = claims.iter().map(about).collect();
        let entries = claims
            .into_iter()
            .map(|claim| Kept::checked(sealer.seal(claim)));
        let entries: Vec<_> = entries.collect();
        self.append(&entries, Acknowledged::sealed)?;
        for (subject, kind) in sealed {
            metrics::count(&self.metrics.sealed, "kind", kind.name());
            tracing::info!(?kind, %subject, "sealed");
        }
        self.index.with(|index| {
            let counted = subjects.iter().map(|(subject, kind)| {
                let entry = index
                    .counted_entry(subject)?
                    .ok_or(IndexError::Damaged("it lost a new seal"))?;
                if *kind == Kind::Record && index.receipt(subject)?.is_none() {
                    index.settle()?;
                }
                Ok(entry.seal)
            });
            counted.collect()
        })
    }

    fn admit(&mut self, entries: Vec<Kept>) -> Result<(), ApiError> {
        self.prepare()?;
        let mut fresh = Vec::new();
        for kept in entries {
            let (chain, number) = kept.entry.seal.place();
            if !self.index.with(|index| index.holds(chain, number))? {
                fresh.push(kept);
            }
        }
        self.append(&fresh, Acknowledged::fetched)?;
        self.metrics.replicated.inc_by(fresh.len() as u64);
        Ok(())
    }

    fn settle(&mut self) -> Result<(), ApiError> {
        self.prepare()?;
        self.index.with(Index::settle)?;
        self.report();
        Ok(())
    }

    fn adopt(&mut self, policy: Policy) -> Result<(), ApiError> {
        self.policy = policy;
        // An index that does not suit the policy fails here, and `prepare` rebuilds it.
        let _ = self.index.with(|index| index.adopt(&self.policy));
        self.prepare().map(drop)
    }

    fn append(
        &mut self,
        entries: &[Kept],
        note: fn(&mut Acknowledged, Mark, &Seal),
    ) -> Result<(), ApiError> {
        // Taken out, so that every early return leaves it closed.
        let Some((mut journal, sealer)) = self.open.take() else {
            return Err(cannot_write());
        };
        if self.journal_is_v1 && !entries.iter().all(Kept::is_v1) {
            let raised = upgrade::keep_copy(self.dir.path(), RESERVE_BYTES)
                .and_then(|()| journal.raise_to(JOURNAL));
            raised.map_err(|cause| {
                tracing::error!(%cause, "the folder cannot be copied before it goes to version 2");
                cannot_write()
            })?;
            self.journal_is_v1 = false;
        }
        if !entries.is_empty() {
            let began = Instant::now();
            let marks = journal
                .append(&entries.iter().map(Kept::to_bytes).collect::<Vec<_>>())
                .map_err(|cause| {
                    tracing::error!(%cause, "the journal cannot be written");
                    cannot_write()
                })?;
            for (mark, kept) in marks.iter().zip(entries) {
                note(&mut self.keeper.count, *mark, &kept.entry.seal);
            }
            self.keeper.save();
            self.metrics
                .sync_seconds
                .observe(began.elapsed().as_secs_f64());
            self.index.with(|index| {
                marks
                    .into_iter()
                    .zip(entries)
                    .try_for_each(|(mark, kept)| index.add(mark, kept))?;
                index.commit()
            })?;
            self.announce.send_replace(());
            self.report();
        }
        self.open = Some((journal, sealer));
        Ok(())
    }

    /// Mends whatever stands in the way of a write.
    fn prepare(&mut self) -> Result<&mut (Appender, Sealer), ApiError> {
        if fs2::available_space(self.dir.path()).is_ok_and(|free| free < RESERVE_BYTES) {
            return Err(unavailable("the node's disk is full"));
        }
        if self.index.slot().is_none() && Instant::now() >= self.next_rebuild {
            self.rebuild();
        }
        let end = self.index.with(|index| Ok(index.end()))?;
        let open = match self.open.take() {
            Some(open) => open,
            None => {
                let journal = Appender::resume(&self.dir.join(files::JOURNAL), end)
                    .map_err(|_| cannot_write())?;
                (journal, Sealer::new(self.identity.clone(), entropy::seed()))
            }
        };
        Ok(self.open.insert(open))
    }

    fn rebuild(&mut self) {
        self.open = None;
        self.metrics.rebuilds.inc();
        if let Err(cause) = self.keeper.survey() {
            tracing::error!(%cause, "the journal cannot be counted");
        }
        let (folder, journal) = (self.dir.join(files::INDEX), self.dir.join(files::JOURNAL));
        let rebuilt = guarded(|| {
            let mut index = Index::rebuild(&folder, &journal, &self.policy, &|_| ())?;
            index.moderate(self.moderation.clone())?;
            Ok(index)
        });
        match rebuilt {
            Ok(index) => *self.index.slot() = Some(index),
            Err(cause) => {
                tracing::error!(%cause, "the index cannot be rebuilt");
                self.next_rebuild = Instant::now() + REBUILD_RETRY;
            }
        }
    }

    /// The next write or round of chores counts the journal again, and rebuilds the index.
    fn distrust_index(&mut self) {
        let lost = || Err::<(), _>(IndexError::Stale("the journal has been damaged"));
        let _ = self.index.with(|_| lost());
    }

    fn note_clock(&self, oddity: Option<String>) {
        if let Some(oddity) = oddity {
            tracing::warn!("{oddity}: results are dated by it, so see that it is right");
            self.metrics.clock_jumps.inc();
            self.health
                .send_modify(|health| health.clock = Some(oddity));
        }
    }

    fn chores(&mut self) {
        let jump = self.clock.jump(unix_millis(), Instant::now());
        self.note_clock(jump);
        if !self.keeper.count.ends_whole(self.dir.path()) {
            self.distrust_index();
        }
        let writable = self.prepare().map(drop).map_err(|error| error.to_string());
        self.metrics.writable.set(writable.is_ok().into());
        self.health
            .send_modify(|health| health.writable = writable.is_ok());
        let moderated = self.reload_moderation().map_err(|error| error.to_string());
        let complaint = writable.and(moderated).err();
        if complaint != self.complaint {
            match &complaint {
                Some(cause) => tracing::error!(cause, "storage needs attention"),
                None => tracing::info!("storage is well again"),
            }
            self.complaint = complaint;
        }
        self.report();
    }

    fn reload_moderation(&mut self) -> Result<(), Error> {
        let moderation = Moderation::load(self.dir.path())?;
        if moderation != self.moderation {
            let (banned, hidden_names) = (moderation.banned.len(), moderation.hidden_names.len());
            tracing::info!(banned, hidden_names, "moderation has changed");
            self.moderation = moderation.clone();
            let _ = self.index.with(|index| index.moderate(moderation));
        }
        Ok(())
    }

    fn report_loss(&self) {
        let loss = self.keeper.count.loss();
        let missing = loss.map_or(0, |loss| loss.seals.max(1));
        self.metrics.missing.set(missing as i64);
        let loss = loss.map(|loss| loss.to_string());
        if loss != self.health.borrow().loss {
            match &loss {
                Some(loss) => tracing::error!("{loss}"),
                None => tracing::info!("every missing seal is back"),
            }
            self.health.send_modify(|health| health.loss = loss);
        }
    }

    fn report(&self) {
        self.report_loss();
        if let Ok((totals, end)) = self.index.with(|index| Ok((index.totals(), index.end()))) {
            self.metrics.seals.set(totals.seals as i64);
            self.metrics.games.set(totals.games.into());
            self.metrics.players.set(totals.players.into());
            self.metrics.journal_bytes.set(end as i64);
        }
        if let Ok(coverage) = self.index.with(|index| Ok(index.coverage().clone())) {
            self.metrics.unchecked.set(coverage.unchecked as i64);
            if coverage.partial && coverage.unknown != self.coverage.borrow().unknown {
                let (seals, unknown) = (coverage.unchecked, &coverage.unknown);
                tracing::warn!(
                    seals,
                    ?unknown,
                    "the boards are partial until this node is updated"
                );
            }
            self.coverage.send_replace(coverage);
        }
    }
}

fn cannot_write() -> ApiError {
    unavailable("the node cannot write to its disk")
}
