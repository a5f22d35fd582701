mod ages;
mod upkeep;

use std::sync::Arc;

use prometheus_client::registry::Registry;
use tempfile::TempDir;

use super::protocol::{self, Request, Response, Version, pack, unpack};
use super::pull::{Findings, Pull, PullError, Source};
use super::trust::League;
use crate::files::DataDir;
use crate::index::Policy;
use crate::metrics::Metrics;
use crate::seal::{Claim, Doubt, Entry, Fork, Kept, Seal, Sealer};
use crate::store::Store;
use crate::testing::*;

/// The witness whose chains these tests pass around.
const WITNESS: u8 = 1;

struct Peer {
    store: Store,
    policy: Policy,
    league: League,
    /// What it is asked in.
    version: Version,
    _dir: TempDir,
}

impl Source for Peer {
    async fn ask(&self, request: Request) -> Result<Response, PullError> {
        let forks = self.league.forks.clone();
        let asked = (self.version, request);
        let reply = self
            .store
            .read(|index| protocol::reply(asked, index, forks));
        let (version, response) = unpack(&reply.await?).unwrap();
        assert_eq!(version, self.version);
        Ok(response)
    }
}

impl Peer {
    /// It takes `entries` unchecked, as a dishonest node might.
    async fn new(trusted: &[u8], entries: Vec<Entry>) -> Self {
        let (dir, mut league) = (tempfile::tempdir().unwrap(), League::default());
        for number in trusted {
            league.trusted.push(number.to_string());
            league
                .pins
                .insert(number.to_string(), identity(*number).key());
        }
        let (data, policy) = (
            DataDir::lock(dir.path()).unwrap(),
            league.policy(identity(0).key()),
        );
        let metrics = Metrics::register(&mut Registry::default());
        let store = Store::open(Arc::new(data), identity(0), policy.clone(), metrics).unwrap();
        store
            .admit(entries.into_iter().map(Kept::checked).collect())
            .await
            .unwrap();
        Self {
            store,
            policy,
            league,
            version: Version::V2,
            _dir: dir,
        }
    }

    async fn pull(&mut self, source: &impl Source) -> Findings {
        let findings = Pull {
            source,
            store: &self.store,
            policy: &self.policy,
        }
        .run(None)
        .await
        .unwrap();
        for fork in findings.forks.clone() {
            self.league.learn(fork, identity(0).key());
        }
        self.policy = self.league.policy(identity(0).key());
        self.store.adopt(self.policy.clone()).await.unwrap();
        findings
    }

    async fn seals(&self) -> u64 {
        self.store
            .read(|index| Ok(index.totals().seals))
            .await
            .unwrap()
    }

    async fn name(&self) -> String {
        self.store
            .read(|index| index.who(identity(7).key()))
            .await
            .unwrap()
            .to_string()
    }
}

fn renamings(sealer: &mut Sealer, prefix: &str, times: std::ops::Range<u64>) -> Vec<Entry> {
    times
        .map(|time| sealer.seal(renaming(7, &format!("{prefix} {time}"), time)))
        .collect()
}

/// A chain whose first six seals every branch shares.
fn branch(prefix: &str, length: u64) -> Vec<Entry> {
    let mut sealer = sealer(WITNESS, 0);
    [
        renamings(&mut sealer, "Trunk", 0..6),
        renamings(&mut sealer, prefix, 6..length),
    ]
    .concat()
}

#[tokio::test]
async fn a_new_node_fills_itself_from_those_it_trusts_only() {
    let (long, other) = (
        branch("A", 600),
        renamings(&mut sealer(2, 0), "Stranger", 900..903),
    );
    let source = Peer::new(&[WITNESS, 2], [long, other].concat()).await;
    let mut node = Peer::new(&[WITNESS], vec![]).await;
    let seen = node.pull(&source).await.seen;
    assert_eq!(
        (node.seals().await, node.name().await),
        (600, "A 599".into())
    );
    let again = Request::Heads {
        witnesses: node.policy.witnesses.clone(),
        after: None,
        seen,
    };
    assert_eq!(source.ask(again).await, Ok(Response::Unchanged));
}

#[tokio::test]
async fn a_chain_that_cannot_be_read_holds_up_no_other() {
    /// Its first chain cannot be read.
    struct Newer(Peer);
    impl Source for Newer {
        async fn ask(&self, request: Request) -> Result<Response, PullError> {
            let heads = self.0.store.read(|index| index.heads()).await?;
            match request {
                Request::Entries { chain, .. } if chain == heads[0].0 => Err(PullError::Garbled),
                _ => self.0.ask(request).await,
            }
        }
    }
    let chains = [0, 1].map(|id| renamings(&mut sealer(WITNESS, id), &format!("N{id}"), 0..3));
    let source = Newer(Peer::new(&[WITNESS], chains.concat()).await);
    let mut node = Peer::new(&[WITNESS], vec![]).await;
    assert_eq!(node.pull(&source).await.refusals, [PullError::Garbled]);
    assert_eq!(node.seals().await, 3);
}

#[tokio::test]
async fn a_false_seal_stops_its_own_chain_and_no_other() {
    let mut liar = sealer(WITNESS, 0);
    let mut entries = renamings(&mut liar, "A", 0..3);
    entries.push(liar.seal(Claim {
        verdict: renaming(7, "Forged", 3).verdict,
        ..renaming(7, "A 3", 3)
    }));
    entries.extend(renamings(&mut liar, "A", 4..6));
    entries.extend(renamings(&mut sealer(WITNESS, 1), "B", 0..2));
    let mut node = Peer::new(&[WITNESS], vec![]).await;
    let refusals = node
        .pull(&Peer::new(&[WITNESS], entries).await)
        .await
        .refusals;
    assert!(matches!(
        refusals[..],
        [PullError::BadSeal {
            number: 3,
            cause: Doubt::Verdict,
            ..
        }]
    ));
    assert_eq!((node.seals().await, node.name().await), (5, "A 2".into()));
}

#[tokio::test]
async fn a_forked_chain_is_ignored_from_the_fork_on_by_all_who_hear() {
    for theirs in [7, 11, 20] {
        let mut finder = Peer::new(&[WITNESS], branch("A", 11)).await;
        let mut other = Peer::new(&[WITNESS], branch("B", theirs)).await;
        finder.pull(&other).await;
        other.pull(&finder).await;
        for node in [finder, other] {
            assert_eq!(
                (node.seals().await, node.name().await),
                (6, "Trunk 5".into())
            );
        }
    }
}

#[tokio::test]
async fn a_gap_in_a_chain_is_filled_from_the_league() {
    let mut damaged = branch("A", 9);
    damaged.remove(4);
    let mut node = Peer::new(&[WITNESS], damaged).await;
    assert!(
        node.pull(&Peer::new(&[WITNESS], branch("A", 9)).await)
            .await
            .forks
            .is_empty()
    );
    assert_eq!(node.seals().await, 9);
}

#[test]
fn only_its_witness_can_make_a_chain_look_forked() {
    let (a, b) = (branch("A", 8), branch("B", 8));
    let learns = |fork, own| League::default().learn(fork, identity(own).key());
    let fork = Fork(a[6].seal.clone(), b[6].seal.clone());
    assert!(learns(fork.clone(), WITNESS));
    assert!(
        !learns(fork.clone(), 2),
        "an untrusted witness is of no interest"
    );
    assert!(!learns(Fork(a[5].seal.clone(), b[5].seal.clone()), WITNESS));
    assert!(!learns(Fork(a[6].seal.clone(), a[7].seal.clone()), WITNESS));
    let mut forged = fork;
    let Seal::V1(seal) = &mut forged.1 else {
        panic!("version 1 can hold a renaming")
    };
    seal.value.header.time += 1;
    assert!(!learns(forged, WITNESS));
}

#[test]
fn the_first_version_of_a_request_still_reads() {
    let (witness, id) = (player(1), wildsum_engine::hash::Hash([2; 32]));
    let frozen = [
        &[1, 1][..],
        &[1; 32],
        &[2; 32],
        &[7, 0, 0, 0, 0, 0, 0, 0],
        &[3, 0, 0, 0],
    ]
    .concat();
    let chain = crate::seal::ChainId { witness, id };
    assert_eq!(
        unpack(&frozen),
        Some((
            Version::V1,
            Request::Entries {
                chain,
                from: 7,
                count: 3
            }
        ))
    );
    assert_eq!(unpack::<Request>(&[&[3], &frozen[1..]].concat()), None);
}
