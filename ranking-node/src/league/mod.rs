//! Leagues: nodes that pull each other's seals, verify them, and so show the same boards.

pub mod protocol;
mod pull;
#[cfg(test)]
mod tests;
mod trust;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::future::join_all;
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::task::JoinSet;
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::entropy;
use wildsum_p2p::net::NodeUrl;
use wildsum_signal::{Handle, LeagueEvent};

use self::protocol::{News, Request, Response, Version, pack, unpack};
use self::pull::{Pull, PullError, Source};
pub use self::trust::{DEFAULT_PAIR_LIMIT, League, Trusted};
use crate::files::DataDir;
use crate::index::Bookmark;
use crate::metrics::Metrics;
use crate::store::Store;

/// Gossip may be lost, so every trusted node is also asked this often.
const POLL: Duration = Duration::from_secs(5);
/// News that comes faster than this is taken together.
const NEWS_GAP: Duration = Duration::from_millis(250);
/// This often, all chains are compared even if the other node has nothing new.
const FULL_PULL: Duration = Duration::from_secs(300);
/// Requests being answered at once, for strangers and for trusted nodes each.
const ANSWERING: usize = 8;

/// This node's part in its league.
#[derive(Clone)]
pub struct Member {
    pub own: PlayerKey,
    pub dir: Arc<DataDir>,
    pub league: watch::Sender<League>,
    pub store: Store,
    pub network: Handle,
    pub metrics: Metrics,
}

struct Remote<'a> {
    network: &'a Handle,
    key: PlayerKey,
    version: Version,
}

impl<'a> Remote<'a> {
    /// Finds whether the node is up, and which version to speak with it.
    async fn greet(network: &'a Handle, key: PlayerKey) -> Result<Self, PullError> {
        let hello = network.request(key, pack(Version::V1, &protocol::hello()));
        let reply = tokio::time::timeout(POLL, hello).await;
        let reply = reply.map_err(silent)?.map_err(silent)?;
        let version = Version::shared(&reply).ok_or(PullError::Garbled)?;
        Ok(Self {
            network,
            key,
            version,
        })
    }
}

impl Source for Remote<'_> {
    async fn ask(&self, request: Request) -> Result<Response, PullError> {
        let reply = self.network.request(self.key, pack(self.version, &request));
        let (_, response) = unpack(&reply.await.map_err(silent)?).ok_or(PullError::Garbled)?;
        Ok(response)
    }
}

fn silent(cause: impl ToString) -> PullError {
    PullError::Unreachable(cause.to_string())
}

/// What is remembered of a trusted node between pulls.
#[derive(Default)]
struct Contact {
    seen: Option<Hash>,
    bookmark: Option<Bookmark>,
    /// The last trouble logged, which would otherwise be logged at every poll.
    trouble: Option<PullError>,
}

impl Member {
    pub fn spawn(
        self,
        trust: &[Trusted],
        events: mpsc::Receiver<LeagueEvent>,
        tasks: &mut JoinSet<()>,
    ) {
        self.show();
        for node in trust {
            let pin = self.league.borrow().pin_of(&node.url);
            // Every node of a league can be given the same list, itself included.
            if pin != Some(self.own) {
                self.network.follow(node.url.clone(), pin);
            }
        }
        let (wake, woken) = watch::channel(());
        tasks.spawn(self.clone().listen(events, wake));
        tasks.spawn(self.clone().tell());
        tasks.spawn(self.catch_up(woken));
    }

    fn show(&self) {
        let league = self.league.borrow();
        self.network.set_trusted(self.others());
        self.metrics.forks.set(league.forks.len() as i64);
    }

    fn others(&self) -> Vec<PlayerKey> {
        let witnesses = self.league.borrow().policy(self.own).witnesses;
        witnesses
            .into_iter()
            .filter(|key| *key != self.own)
            .collect()
    }

    async fn listen(self, mut events: mpsc::Receiver<LeagueEvent>, wake: watch::Sender<()>) {
        let [strangers, trusted] = [(); 2].map(|()| Arc::new(Semaphore::new(ANSWERING)));
        while let Some(event) = events.recv().await {
            match event {
                LeagueEvent::Connected { url, key } => {
                    self.pin(&url, key);
                    wake.send_replace(());
                }
                LeagueEvent::News { from, bytes } => {
                    if unpack::<News>(&bytes).is_some() && self.others().contains(&from) {
                        wake.send_replace(());
                    }
                }
                LeagueEvent::Request { from, bytes, reply } => {
                    let desks = if self.others().contains(&from) {
                        &trusted
                    } else {
                        &strangers
                    };
                    let (Some(request), Ok(turn)) =
                        (unpack(&bytes), desks.clone().try_acquire_owned())
                    else {
                        continue;
                    };
                    let (store, forks) = (self.store.clone(), self.league.borrow().forks.clone());
                    tokio::spawn(async move {
                        if let Ok(response) = store
                            .read(|index| protocol::reply(request, index, forks))
                            .await
                        {
                            let _ = reply.send(response);
                        }
                        drop(turn);
                    });
                }
            }
        }
    }

    fn pin(&self, url: &NodeUrl, key: PlayerKey) {
        self.amend(|league| {
            let first_contact = league.pin_of(url).is_none();
            if first_contact {
                tracing::info!(%url, %key, "pinned the key of a trusted node");
                league.pins.insert(url.to_string(), key);
            }
            first_contact
        });
    }

    /// Applies a change, and saves the league if `change` says that it made one.
    fn amend(&self, change: impl FnOnce(&mut League) -> bool) {
        if self.league.send_if_modified(change) {
            self.league.borrow().save(self.dir.path());
            self.show();
        }
    }

    async fn tell(self) {
        let mut appended = self.store.appended();
        while appended.changed().await.is_ok() {
            self.network.publish(pack(
                Version::V1,
                &News {
                    nonce: entropy::seed(),
                },
            ));
            tokio::time::sleep(NEWS_GAP).await;
        }
    }

    async fn catch_up(self, mut woken: watch::Receiver<()>) {
        let mut contacts = BTreeMap::<PlayerKey, Contact>::new();
        let mut adopted = self.league.borrow().policy(self.own);
        let (mut compared, mut known_loss) = (Instant::now(), None);
        loop {
            let _ = tokio::time::timeout(POLL, woken.changed()).await;
            // What we have lost lies on chains that have not moved there.
            let loss = self.store.health().loss;
            if compared.elapsed() >= FULL_PULL || loss != known_loss {
                (compared, known_loss) = (Instant::now(), loss);
                for contact in contacts.values_mut() {
                    (contact.seen, contact.bookmark) = (None, None);
                }
            }
            let policy = self.league.borrow().policy(self.own);
            if policy != adopted {
                if self.store.adopt(policy.clone()).await.is_err() {
                    continue;
                }
                adopted = policy;
                contacts.clear();
            }
            // Probed together and pulled from in turn: a node that is down delays nobody for long,
            // and no record is fetched and verified twice.
            let others = self.others();
            let probes = others.iter().map(|key| Remote::greet(&self.network, *key));
            for (key, probe) in others.iter().zip(join_all(probes).await) {
                let contact = contacts.entry(*key).or_default();
                let trouble = match probe {
                    Ok(source) => {
                        let pull = Pull {
                            source: &source,
                            store: &self.store,
                            policy: &adopted,
                        };
                        self.pull(pull, contact).await.err()
                    }
                    Err(cause) => Some(cause),
                };
                if trouble != contact.trouble {
                    match &trouble {
                        Some(cause) => {
                            tracing::warn!(node = %key, %cause, "cannot catch up from a trusted node")
                        }
                        None => tracing::info!(node = %key, "caught up from a trusted node"),
                    }
                    contact.trouble = trouble;
                }
            }
            if !others.is_empty() {
                // A failure is logged by the storage thread, and the next round tries again.
                let _ = self.store.settle().await;
            }
            if self.league.borrow().policy(self.own) != adopted {
                woken.mark_changed();
            }
            tokio::time::sleep(NEWS_GAP).await;
        }
    }

    async fn pull(
        &self,
        pull: Pull<'_, Remote<'_>>,
        contact: &mut Contact,
    ) -> Result<(), PullError> {
        let mut findings = match pull.source.version {
            Version::V1 => pull.run(contact.seen.take()).await?,
            Version::V2 => pull.resume(contact.bookmark.take()).await?,
        };
        (contact.seen, contact.bookmark) = (findings.seen, findings.bookmark);
        for fork in findings.forks {
            let (chain, number) = fork.place();
            self.amend(|league| {
                let news = league.learn(fork, self.own);
                if news {
                    tracing::error!(witness = %chain.witness, chain = %chain.id, number, "a witness has forked its chain");
                }
                news
            });
        }
        self.metrics
            .rejected_seals
            .inc_by(findings.refusals.len() as u64);
        match (findings.refusals.pop(), &contact.trouble) {
            (Some(refusal), _) => Err(refusal),
            // What was refused before has not been looked at again.
            (None, Some(refusal @ (PullError::BadSeal { .. } | PullError::Garbled)))
                if findings.is_partial =>
            {
                Err(refusal.clone())
            }
            (None, _) => Ok(()),
        }
    }
}
