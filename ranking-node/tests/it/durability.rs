use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;
use wildsum_engine::catalog::make24::Date;
use wildsum_engine::rng::Rng;
use wildsum_p2p::net::ranking::RankingClient;

use crate::support::*;

pub fn start(data: &Path) -> (Process, RankingClient) {
    let mut process = Process::spawn(Command::new(PROGRAM), data, 0);
    let client = process.client();
    (process, client)
}

/// The folder of a stopped node with a few results, and its boards.
pub async fn used_folder(date: Date) -> (TempDir, Vec<Value>) {
    let local = Local::start().await;
    for seed in [1, 2] {
        let game = Game::uno(&[1, 2], local.node.key(), seed);
        local.client.hand_in(game.id, &game.record).await.unwrap();
    }
    for by in 0..29 {
        local
            .client
            .answer_daily(daily_answer(by, date))
            .await
            .unwrap();
    }
    let shown = boards(local.client.url(), date).await;
    (local.stop().await, shown)
}

pub async fn assert_shows(data: &Path, date: Date, expected: &[Value]) {
    let (_process, client) = start(data);
    assert_eq!(boards(client.url(), date).await, expected);
}

pub fn edit(path: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, bytes).unwrap();
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths.filter(|path| path.is_file()).collect()
}

#[tokio::test]
async fn a_deleted_or_damaged_sled_folder_loses_nothing() {
    let (date, mut rng) = (today(), Rng::from_number(1));
    let (dir, shown) = used_folder(date).await;
    let sled = dir.path().join("sled");
    for damage in 0..16 {
        let (db, noise) = (sled.join("db"), |bytes: &mut [u8], rng: &mut Rng| {
            bytes.fill_with(|| rng.below(256) as u8)
        });
        // A node that is killed just after a rebuild may leave nothing to damage.
        if fs::read(&db)
            .unwrap()
            .iter()
            .filter(|byte| **byte > 1)
            .count()
            < 1000
        {
            succeed(dir.path(), &["reindex"]);
        }
        match damage {
            0 => fs::remove_dir_all(&sled).unwrap(),
            1 => fs::remove_file(&db).unwrap(),
            2 => edit(&db, |bytes| bytes.truncate(5000)),
            3 => files_in(&sled)
                .iter()
                .for_each(|file| edit(file, |bytes| noise(bytes, &mut rng))),
            _ => edit(&db, |bytes| {
                let used = bytes.iter().rposition(|byte| *byte > 1).unwrap();
                noise(
                    &mut bytes[rng.below(used.min(30_000) - 64)..][..64],
                    &mut rng,
                );
            }),
        }
        assert_shows(dir.path(), date, &shown).await;
        // Every other round meets an index that was closed cleanly.
        if damage % 2 == 0 {
            succeed(dir.path(), &["reindex"]);
        }
    }
}

#[tokio::test]
async fn a_backup_restores_everything_or_nothing() {
    let date = today();
    let (dir, shown) = used_folder(date).await;
    let elsewhere = tempfile::tempdir().unwrap();
    let [file, data] = ["node.backup", "data"].map(|name| elsewhere.path().join(name));
    let backup = file.to_str().unwrap();
    succeed(dir.path(), &["hide-name", &player(77).key().to_string()]);
    assert!(succeed(dir.path(), &["backup", backup]).contains("31 seals"));
    assert!(fail(dir.path(), &["restore", backup]).contains("already holds"));
    assert!(
        fail(
            dir.path(),
            &["backup", dir.path().join("journal").to_str().unwrap()]
        )
        .contains("not a backup")
    );
    assert!(fail(&data, &["backup", backup]).contains("holds no node's data"));

    let whole = fs::read(&file).unwrap();
    for at in [20, whole.len() / 2, whole.len() - 1] {
        edit(&file, |bytes| bytes[at] ^= 1);
        assert!(fail(&data, &["restore", backup]).contains("damaged"));
        fs::write(&file, &whole[..at]).unwrap();
        assert!(fail(&data, &["restore", backup]).contains("damaged"));
        fs::write(&file, &whole).unwrap();
    }
    succeed(&data, &["restore", backup]);
    assert_eq!(key_of(&data), key_of(dir.path()));
    assert_eq!(
        fs::read(data.join("moderation.json")).unwrap(),
        fs::read(dir.path().join("moderation.json")).unwrap()
    );
    assert_shows(&data, date, &shown).await;
}

#[tokio::test]
async fn a_torn_write_is_cut_off_and_rot_is_found_by_an_audit() {
    let date = today();
    let (dir, shown) = used_folder(date).await;
    let journal = dir.path().join("journal");
    edit(&journal, |bytes| bytes.extend_from_within(8..500));
    assert_shows(dir.path(), date, &shown).await;
    assert!(succeed(dir.path(), &["audit"]).contains("31 seals"));

    edit(&journal, |bytes| bytes[1000] ^= 1);
    let faults = fail(dir.path(), &["audit"]);
    assert!(
        faults.contains("seal 0 of witness") && faults.contains("unreadable"),
        "{faults}"
    );
    assert!(succeed(dir.path(), &["reindex"]).contains("30 seals"));
}

#[tokio::test]
async fn a_folder_serves_one_node_and_never_under_a_new_key() {
    let local = Local::start().await;
    let serve = ["--listen", "127.0.0.1", "--port", "0"];
    assert!(fail(local.dir.path(), &serve).contains("in use"));
    assert!(fail(local.dir.path(), &["reindex"]).contains("in use"));
    let dir = local.stop().await;
    fs::remove_file(dir.path().join("node.key")).unwrap();
    assert!(fail(dir.path(), &serve).contains("node.key is missing"));
}

/// A limit on the size of files makes writes fail part-way, as a full disk does, and needs no root.
#[cfg(unix)]
#[tokio::test]
async fn a_disk_that_fills_up_refuses_results_and_keeps_those_it_took() {
    let dir = tempfile::tempdir().unwrap();
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1100; exec \"$0\" \"$@\"",
        PROGRAM,
    ]);
    let mut process = Process::spawn(limited, dir.path(), 0);
    let (client, witness) = (process.client(), key_of(dir.path()));
    let mut taken = Vec::new();
    let refused = loop {
        let game = Game::uno(&[1, 2], witness, taken.len() as u64);
        match client.hand_in(game.id, &game.record).await {
            Ok(_) => taken.push(game),
            Err(error) => {
                assert!(error.code().is_some() && !error.is_final(), "{error}");
                break game;
            }
        }
        assert!(taken.len() < 100, "the limit does not bite");
    };
    assert_eq!(
        client.record(taken[0].id).await.as_ref(),
        Ok(&taken[0].record)
    );
    client.rename(&player(1), name("Still fits")).await.ok();
    drop(process);

    let (process, client) = start(dir.path());
    for game in &taken {
        assert!(client.receipt(game.id).await.unwrap().is_some());
    }
    client.hand_in(refused.id, &refused.record).await.unwrap();
    drop(process);
    assert!(succeed(dir.path(), &["audit"]).contains(&format!("{} games", taken.len() + 1)));
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_signal_ends_the_node_cleanly() {
    let dir = tempfile::tempdir().unwrap();
    let (mut process, client) = start(dir.path());
    client.answer_daily(daily_answer(1, today())).await.unwrap();
    Command::new("sh")
        .args(["-c", &format!("kill -TERM {}", process.0.id())])
        .status()
        .unwrap();
    assert!(process.0.wait().unwrap().success());
    assert!(succeed(dir.path(), &["audit"]).contains(" 1 seal:"));
}
