use wildsum_engine::catalog::GameKind;
use wildsum_engine::catalog::make24::{Date, Difficulty, Mode};
use wildsum_engine::hash::encode;

use super::*;
use crate::rating::Finish;
use crate::testing::*;

fn every_outcome() -> Vec<Outcome> {
    let seats = Vec::from_iter((1..).map(named).zip(Finish::ALL.iter().copied()));
    let games = GameKind::ALL.iter().map(|&kind| Outcome::Game {
        kind,
        seats: seats.clone(),
    });
    let runs = Mode::ALL.iter().flat_map(|&mode| {
        Difficulty::ALL.iter().map(move |&difficulty| Outcome::Run {
            by: named(1),
            mode,
            difficulty,
            score: 7,
            points: 9,
        })
    });
    let daily = Outcome::Daily {
        by: named(1),
        date: Date::from_number(20_000).unwrap(),
        score: 8,
    };
    let others = [daily, Outcome::Rename(named(2))];
    games.chain(runs).chain(others).collect()
}

#[test]
fn a_verdict_comes_back_whole_from_either_layout() {
    for outcome in every_outcome() {
        let verdict = claim(1, 1, outcome).verdict;
        assert_eq!(v2::Verdict::of(&verdict).read().as_ref(), Ok(&verdict));
        if let Some(old) = v1::Verdict::of(&verdict) {
            assert_eq!(old.read(), Some(verdict));
        }
    }
}

/// Modes and difficulties are stored by the names that they display.
#[test]
fn the_names_in_version_2_stay_as_they_are() {
    let bodies = every_outcome().into_iter();
    let stored = bodies.flat_map(|outcome| encode(&v2::Verdict::of(&claim(1, 1, outcome).verdict)));
    let stored = Vec::from_iter(stored);
    let names =
        "record run daily rename uno 24 won lost left classic level challenge easy normal hard";
    for name in names.split(' ').map(encode) {
        assert!(stored.windows(name.len()).any(|bytes| bytes == name));
    }
}

#[test]
fn only_what_the_first_release_can_check_goes_on_its_chain() {
    let record = |evidence: &[u8]| Claim {
        evidence: evidence.to_vec(),
        ..win(1, 1, &[1, 2])
    };
    let mut sealer = sealer(1, 0);
    let places = [
        renaming(1, "Ada", 1),
        record(b"wildsum game\n\x02\0\x02\0"),
        record(b"wildsum game\n\x01\0\x01\0"),
        record(b"wildsum game\n\x01\0\x02\0"),
    ]
    .map(|claim| sealer.seal(claim).seal.place())
    .map(|(chain, number)| (chain.is_v1(), number));
    assert_eq!(places, [(true, 0), (false, 0), (true, 1), (false, 1)]);
}

#[test]
fn what_is_unknown_is_named_safely() {
    let doubt = |kind: &str, game| {
        from_the_future(&mut sealer(1, 0), kind, game)
            .seal
            .verdict()
    };
    let newer = |cause: &str| Err(Doubt::Newer(cause.into()));
    assert_eq!(
        doubt("race", "24"),
        newer("the kind of result \"race\" is unknown")
    );
    assert_eq!(
        doubt("record", "hearts"),
        newer("the game \"hearts\" is unknown")
    );
    assert_eq!(
        doubt("run", "hearts"),
        newer("the run of \"hearts\" is unknown")
    );
    assert_eq!(doubt("record", "uno"), Err(Doubt::Malformed));
    let shown = doubt(&"\x1b[2J".repeat(999), "").unwrap_err().to_string();
    assert!(shown.len() < 200 && !shown.contains('\x1b'), "{shown}");
}

#[test]
fn a_later_seal_cannot_lie_on_a_chain_that_the_first_release_follows() {
    let mut entry = sealed_in_v2(&mut sealer(1, 0), renaming(1, "Ada", 1));
    assert_eq!(borsh::from_slice::<Entry>(&encode(&entry)).unwrap(), entry);
    let Seal::V2(seal) = &mut entry.seal else {
        panic!("it was sealed in version 2")
    };
    seal.value.header.chain = Hash([0; 32]);
    assert!(borsh::from_slice::<Entry>(&encode(&entry)).is_err());
}
