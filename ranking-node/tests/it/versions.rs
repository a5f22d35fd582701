//! Folders, backups and records of other versions than this program's.

use std::fs;
use std::path::Path;

use wildsum_engine::catalog::{GameKind, Options};
use wildsum_engine::ledger;
use wildsum_engine::rules::Version;
use wildsum_p2p::wire::ranking::ErrorCode;

use crate::frozen::{folder_of, samples};
use crate::support::*;

const SERVE: [&str; 4] = ["--listen", "127.0.0.1", "--port", "0"];

fn version_of(file: &Path) -> u8 {
    fs::read(file).unwrap()[7]
}

#[tokio::test]
async fn a_folder_is_copied_before_its_first_seal_of_version_2() {
    let local = Local::start_in(folder_of("data-v1")).await;
    let data = local.dir.path().to_owned();
    let (journal, copy) = (data.join("journal"), data.join("before-v2"));
    let backups = tempfile::tempdir().unwrap();
    let backup = backups.path().join("backup");
    let back_up = || succeed(&data, &["backup", backup.to_str().unwrap()]);

    let (players, witness) = ([player(5), player(6)], Some(local.node.key()));
    let options = Options::usual(GameKind::Make24);
    let old = ledger::self_play(Version::V1, &players, options, witness, 9);
    let id = ledger::peek(&old).unwrap().id();
    local.client.hand_in(id, &old).await.unwrap();
    back_up();
    assert_eq!((version_of(&journal), version_of(&backup)), (1, 1));
    assert!(!copy.exists());

    let before = fs::read(&journal).unwrap();
    for seed in [1, 2] {
        let game = Game::classic(&[5, 6], local.node.key(), seed);
        local.client.hand_in(game.id, &game.record).await.unwrap();
    }
    assert!(back_up().contains("9 seals"));
    assert_eq!((version_of(&journal), version_of(&backup)), (2, 2));
    assert!(fs::read(copy.join("journal")).unwrap() == before);
    assert!(!data.join("before-v2-2").exists());
    assert!(succeed(&copy, &["audit"]).contains("7 seals: 2 games"));
    let dir = local.stop().await;
    assert!(succeed(dir.path(), &["audit"]).contains("9 seals: 4 games"));
}

#[tokio::test]
async fn a_folder_that_cannot_be_copied_stays_in_version_1() {
    let local = Local::start_in(folder_of("data-v1")).await;
    let (obstacle, journal) = ["before-v2.part", "journal"]
        .map(|name| local.dir.path().join(name))
        .into();
    fs::write(&obstacle, "not a folder").unwrap();
    let game = Game::classic(&[5, 6], local.node.key(), 1);
    let refused = local.client.hand_in(game.id, &game.record).await;
    assert_eq!(
        (refusal(refused), version_of(&journal)),
        (ErrorCode::Unavailable, 1)
    );
    fs::remove_file(obstacle).unwrap();
    local.client.hand_in(game.id, &game.record).await.unwrap();
}

#[test]
fn files_from_a_later_version_are_refused_by_name_and_left_alone() {
    let json = br#"{"version": 3, "pins": 7, "banned": 7}"#;
    for (name, bytes) in [
        (
            "journal",
            &b"wsjrnl\0\x03and what looks like a torn write"[..],
        ),
        ("league.json", json),
        ("moderation.json", json),
    ] {
        let dir = folder_of("data-v1");
        fs::write(dir.path().join(name), bytes).unwrap();
        let ban = ["ban", &player(1).key().to_string()];
        let command = if name == "moderation.json" {
            &ban[..]
        } else {
            &["reindex"]
        };
        for args in [&SERVE[..], command] {
            let complaint = fail(dir.path(), args);
            assert!(
                complaint.contains(name) && complaint.contains("version 3"),
                "{complaint}"
            );
        }
        assert_eq!(fs::read(dir.path().join(name)).unwrap(), bytes);
    }
}

#[test]
fn a_later_backup_is_neither_restored_nor_replaced() {
    let (dir, elsewhere) = (folder_of("data-v1"), tempfile::tempdir().unwrap());
    let [file, empty] = ["backup", "data"].map(|name| elsewhere.path().join(name));
    fs::write(&file, b"wsback\0\x03").unwrap();
    for (data, command) in [(dir.path(), "backup"), (&empty, "restore")] {
        assert!(fail(data, &[command, file.to_str().unwrap()]).contains("version 3"));
    }
    assert_eq!((version_of(&file), empty.exists()), (3, false));
}

#[tokio::test]
async fn a_later_record_is_refused_by_name() {
    let local = Local::start().await;
    let mut game = Game::classic(&[1, 2], local.node.key(), 1);
    game.record[b"wildsum game\n".len()] = 99;
    let refused = local.client.hand_in(game.id, &game.record).await;
    let refused = refused.unwrap_err().to_string();
    assert!(
        refused.contains("update") && refused.contains("version 99"),
        "{refused}"
    );
    let (_, coverage) = get_json(local.client.url(), "api/v1/coverage").await;
    assert_eq!(coverage["partial"], false);
    let (_, page) = get_text(local.client.url(), "leaderboard/uno").await;
    assert!(!page.contains("partial"));
}

/// The sample has the results of the first folder, after one of a kind that no program knows.
#[tokio::test]
async fn a_node_says_everywhere_that_its_boards_are_partial() {
    let dir = folder_of("data-v2");
    let audit = succeed(dir.path(), &["audit"]);
    assert!(
        audit.contains("partial: they leave out 1 seal") && audit.contains("never-to-be"),
        "{audit}"
    );
    assert!(!audit.contains("All is well"));
    let first = succeed(folder_of("data-v1").path(), &["audit"]);
    assert!(
        audit.contains(first.lines().last().unwrap()),
        "the same digest"
    );

    let local = Local::start_in(dir).await;
    let url = local.client.url();
    let (_, coverage) = get_json(url, "api/v1/coverage").await;
    assert_eq!(
        (&coverage["partial"], &coverage["unchecked"]),
        (&true.into(), &1.into())
    );
    for (route, says) in [
        ("leaderboard/24", "These boards are partial"),
        ("games/latest", "These boards are partial"),
        ("metrics", "wildsum_unchecked_seals 1"),
    ] {
        assert!(get_text(url, route).await.1.contains(says), "{route}");
    }
}

#[test]
fn a_backup_of_version_2_still_restores() {
    let (dir, backup) = (tempfile::tempdir().unwrap(), samples().join("backup-v2"));
    let restored = succeed(dir.path(), &["restore", backup.to_str().unwrap()]);
    assert!(
        restored.contains("6 seals") && restored.contains("partial"),
        "{restored}"
    );
    let journal = |folder: &Path| fs::read(folder.join("journal")).unwrap();
    assert!(journal(dir.path()) == journal(&samples().join("data-v2")));
}
