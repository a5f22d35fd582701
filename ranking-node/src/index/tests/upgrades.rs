//! Seals that one program steps over, and a later one can check.

use super::*;

impl Bench {
    /// Takes entries in as an earlier program would that knew nothing of the first.
    fn behind_the_times(entries: &[Entry]) -> Self {
        let (mut bench, entry) = (Self::new(&trusting(&[1])), entries[0].clone());
        let checked = false;
        let kept = Kept { entry, checked };
        let mark = bench.journal.append(&[kept.to_bytes()]).unwrap()[0];
        let unknown = || Err(Doubt::Newer("renaming is unknown".into()));
        bench.index.add_as(mark, &kept.entry.seal, unknown).unwrap();
        bench.add(&entries[1..]);
        assert_eq!(bench.index.coverage().unchecked, 1);
        assert_eq!(bench.index.totals().seals, entries.len() as u64 - 1);
        bench
    }
}

#[test]
fn a_seal_that_was_stepped_over_counts_after_an_upgrade() {
    let mut sealer = sealer(1, 0);
    let entries = [renaming(7, "Ada", 1), win(1, 2, &[1, 2])];
    let entries = entries.map(|claim| sealed_in_v2(&mut sealer, claim));
    let mut upgraded = Bench::behind_the_times(&entries).reopened(&trusting(&[1]));
    let mut always_able = Bench::new(&trusting(&[1]));
    always_able.add(&entries);
    assert_eq!(upgraded.shown(), always_able.shown());
    assert_eq!(upgraded.index.coverage(), &Coverage::default());
}

#[test]
fn a_seal_that_turns_out_false_after_an_upgrade_ends_its_chain() {
    let forged = Claim {
        verdict: renaming(7, "Forged", 1).verdict,
        ..renaming(7, "Ada", 1)
    };
    let mut sealer = sealer(1, 0);
    let entries = [forged, win(1, 2, &[1, 2])].map(|claim| sealed_in_v2(&mut sealer, claim));
    let upgraded = Bench::behind_the_times(&entries).reopened(&trusting(&[1]));
    let mut restarted = upgraded.reopened(&trusting(&[1]));
    restarted.add(&[sealer.seal(win(2, 3, &[1, 2]))]);
    let mut always_able = Bench::new(&trusting(&[1]));
    assert_eq!(restarted.shown(), always_able.shown());

    // That node never held the false seal, so it would take a sound one in its place.
    let mut sealer = crate::testing::sealer(1, 0);
    let sound = [3, 4].map(|id| sealer.seal(win(id, 5, &[3, 4])));
    restarted.add(&sound);
    always_able.add(&sound);
    assert_eq!(restarted.shown(), always_able.shown());
    assert_eq!(restarted.index.totals().games, 2);
}

#[test]
fn seals_that_are_still_unknown_cost_no_rebuild() {
    let (policy, mut sealer) = (trusting(&[1]), sealer(1, 0));
    let mut bench = Bench::new(&policy);
    let kinds = (0..20).map(|number| format!("kind {}", number % 10));
    bench.add(&Vec::from_iter(
        kinds.map(|kind| from_the_future(&mut sealer, &kind, "")),
    ));
    let coverage = bench.index.coverage().clone();
    assert_eq!((coverage.unchecked, coverage.unknown.len()), (20, 8));
    let [folder, journal] = ["sled", "journal"].map(|name| bench.dir.path().join(name));
    bench.index.close(&folder).unwrap();
    let index = Index::load(&folder, &journal, &policy, &|_| ()).unwrap();
    assert_eq!(index.coverage(), &coverage);
}
