//! Nodes of different ages in one league.

use wildsum_engine::catalog::Options;
use wildsum_engine::ledger;

use super::*;
use crate::judge;
use crate::seal::Kind;

/// A record that is sound but for its version, sealed as a later program would.
fn later_record() -> Claim {
    let (players, witness) = ([identity(2), identity(3)], identity(WITNESS).key());
    let options = Options::Make24(Default::default());
    let mut evidence = ledger::self_play(
        wildsum_engine::rules::Version::LATEST,
        &players,
        options,
        Some(witness),
        1,
    );
    let verdict = judge::evidence(Kind::Record, &evidence, witness, 1).unwrap();
    evidence[b"wildsum game\n".len()] = 99;
    let time = 1;
    Claim {
        time,
        evidence,
        verdict,
    }
}

/// Two seals of version 1, and four of version 2 of which only the last can be checked.
fn mixed() -> Vec<Entry> {
    let mut sealer = sealer(WITNESS, 0);
    let later = vec![
        from_the_future(&mut sealer, "race", "24"),
        from_the_future(&mut sealer, "record", "hearts"),
        sealer.seal(later_record()),
        sealed_in_v2(&mut sealer, renaming(7, "Later", 9)),
    ];
    [later, renamings(&mut sealer, "Old", 0..2)].concat()
}

#[tokio::test]
async fn what_cannot_be_checked_is_kept_passed_on_and_stepped_over() {
    let mut source = Peer::new(&[WITNESS], mixed()).await;
    for _hop in 0..2 {
        let mut node = Peer::new(&[WITNESS], vec![]).await;
        assert_eq!(node.pull(&source).await.refusals, []);
        assert_eq!((node.seals().await, node.name().await), (3, "Later".into()));
        let coverage = node.store.coverage();
        assert_eq!((coverage.partial, coverage.unchecked), (true, 3));
        for name in ["race", "hearts", "99"] {
            assert!(coverage.unknown.concat().contains(name), "{coverage:?}");
        }
        source = node;
    }
}

#[tokio::test]
async fn an_unknown_seal_still_needs_its_signature_and_its_evidence() {
    let sound = from_the_future(&mut sealer(WITNESS, 0), "race", "");
    let (mut unsigned, mut swapped) = (sound.clone(), sound);
    if let Seal::V2(seal) = &mut unsigned.seal {
        seal.value.verdict.body.push(0);
    }
    swapped.evidence.push(0);
    for (entry, doubt) in [
        (unsigned, Doubt::Signature),
        (swapped, Doubt::OtherEvidence),
    ] {
        let mut node = Peer::new(&[WITNESS], vec![]).await;
        let findings = node.pull(&Peer::new(&[WITNESS], vec![entry]).await).await;
        assert!(
            matches!(&findings.refusals[..], [PullError::BadSeal { cause, .. }] if *cause == doubt)
        );
        assert!(!node.store.coverage().partial);
    }
}

fn later_fork() -> Fork {
    let [a, b] = ["a", "b"].map(|kind| from_the_future(&mut sealer(WITNESS, 5), kind, "").seal);
    Fork(a, b)
}

#[tokio::test]
async fn a_node_that_asks_in_version_1_hears_of_nothing_later() {
    let mut source = Peer::new(&[WITNESS], mixed()).await;
    assert!(source.league.learn(later_fork(), identity(0).key()));
    source.version = Version::V1;
    let mut node = Peer::new(&[WITNESS], vec![]).await;
    let findings = node.pull(&source).await;
    assert_eq!((findings.refusals, findings.forks), (vec![], vec![]));
    assert_eq!((node.seals().await, node.name().await), (2, "Old 1".into()));
    assert!(!node.store.coverage().partial);
    let (chain, from) = from_the_future(&mut sealer(WITNESS, 0), "race", "")
        .seal
        .place();
    let by_name = source.ask(Request::Entries {
        chain,
        from,
        count: 9,
    });
    assert_eq!(by_name.await, Ok(Response::Entries(vec![])));
}

#[tokio::test]
async fn two_nodes_speak_the_latest_version_that_both_know() {
    let (node, hello) = (
        Peer::new(&[], vec![]).await,
        (Version::V1, protocol::hello()),
    );
    let ours = node
        .store
        .read(|index| protocol::reply(hello, index, vec![]));
    assert_eq!(Version::shared(&ours.await.unwrap()), Some(Version::V2));
    let first_release = [1, 1, 0, 0, 0, 0, 0, 0, 0, 0];
    assert_eq!(Version::shared(&first_release), Some(Version::V1));
    assert_eq!(Version::shared(&[7, 0]), Some(Version::V2));
    assert_eq!(Version::shared(&[]), None);
}

#[test]
fn a_later_fork_is_saved_where_the_first_release_does_not_look() {
    let (dir, mut league) = (tempfile::tempdir().unwrap(), League::default());
    let without = serde_json::to_value(&league).unwrap();
    league.forks.push(later_fork());
    assert_eq!(
        serde_json::to_value(&league).unwrap()["forks"],
        without["forks"]
    );
    league.save(dir.path());
    assert_eq!(League::load(dir.path()).unwrap(), league);
}

#[test]
fn a_frozen_reply_of_version_2_reads_and_is_passed_on_byte_for_byte() {
    let frozen = include_bytes!("../../../tests/samples/league-v2");
    let Some((version, Response::Entries(entries))) = unpack(frozen) else {
        panic!("it no longer reads")
    };
    let judged = entries.iter().map(|entry| match judge::entry(entry) {
        Ok(verdict) => verdict.outcome.kind().name(),
        Err(Doubt::Newer(_)) => "newer",
        Err(other) => panic!("{other}"),
    });
    let kinds = ["newer", "record", "rename", "run", "run", "run", "daily"];
    assert_eq!(Vec::from_iter(judged), kinds);
    assert!(pack(version, &Response::Entries(entries)) == frozen);
}
