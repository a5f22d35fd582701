//! Solo runs of 24 across a restart.

use std::fs;
use std::time::Duration;

use wildsum::client::{self, Outcome};
use wildsum::games;
use wildsum_engine::catalog::make24::{Action, Difficulty, Mode};

use crate::cli::{Device, sample};
use crate::progress::{answer, solo};

#[test]
fn a_run_is_resumed_where_it_stopped_counted_once_and_then_forgotten() {
    let device = Device::new();
    let run = solo(&device.open(), Mode::Level);
    answer(&run, 3);
    run.act(Action::Wrong).unwrap();
    let (before, elapsed) = run.read(|run, elapsed| (run.clone(), elapsed));
    drop(run);
    let closed = Duration::from_millis(200);
    std::thread::sleep(closed);

    let client = device.open();
    let run = client.solo.resume().unwrap();
    run.read(|run, now| {
        assert_eq!((run.hand(), run.log()), (before.hand(), before.log()));
        assert!(now >= elapsed + closed / 2);
    });
    answer(&run, 7);
    assert!(client.solo.resume().is_none());
    let stats = client.profile().progress.stats(games::make24::LEVEL);
    assert_eq!((stats.games, stats.completions, stats.answers), (1, 1, 10));
}

#[test]
fn a_hint_outlasts_a_restart_and_a_new_run_gives_up_the_saved_one() {
    let client = client::Client::in_memory();
    answer(&solo(&client, Mode::Level), 1);
    solo(&client, Mode::Classic).take_hint();
    assert!(client.solo.resume().unwrap().is_practice());
    let profile = client.profile();
    let outcomes = profile.progress.history.iter().map(|line| line.outcome);
    assert_eq!(outcomes.collect::<Vec<_>>(), [Outcome::Left]);
}

#[test]
fn the_frozen_run_is_resumed_by_its_player_as_far_as_it_is_whole() {
    let (device, frozen) = (Device::new(), fs::read(sample("run-v1")).unwrap());
    let file = device.profile().join("run");
    fs::create_dir_all(device.profile()).unwrap();
    fs::write(&file, &frozen).unwrap();
    assert!(device.open().solo.resume().is_none(), "another player's");

    fs::copy(
        sample("identity-v1.json"),
        device.profile().join("identity.json"),
    )
    .unwrap();
    let client = device.open();
    let resumed = client.solo.resume().unwrap();
    assert!(resumed.is_practice());
    resumed.read(|run, elapsed| {
        assert_eq!(
            (run.mode(), run.options().difficulty),
            (Mode::Level, Difficulty::Hard)
        );
        assert_eq!((run.skips(), run.penalties()), (1, 2));
        assert!(elapsed > Duration::from_secs(365 * 24 * 60 * 60));
    });

    // Cut inside the skip, which is then made again.
    fs::write(&file, &frozen[..frozen.len() - 3]).unwrap();
    client.solo.resume().unwrap().act(Action::Skip).unwrap();
    assert_eq!(
        client.solo.resume().unwrap().read(|run, _| run.penalties()),
        2
    );
    fs::write(&file, &frozen[..50]).unwrap();
    assert!(client.solo.resume().is_none());
}
