//! A journal that the release wrote, and what the released node served from it.
//!
//! It holds a rated game of each kind, runs of every mode and difficulty, two Daily answers and a
//! renaming. The node's key is the one of `data-v1`.

use std::collections::BTreeMap;
use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::*;

fn served() -> BTreeMap<String, Value> {
    serde_json::from_str(include_str!("../samples/boards-v1/served.json")).unwrap()
}

fn folder() -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    let key = format!("wildsum node key 1\n{}\n", "07".repeat(32));
    let journal = include_bytes!("../samples/boards-v1/journal");
    fs::write(dir.path().join("journal"), journal).unwrap();
    fs::write(dir.path().join("node.key"), key).unwrap();
    dir
}

/// Drops the fields that have been added since `released`, which break no reader.
fn forget_additions(today: &mut Value, released: &Value) {
    match (today, released) {
        (Value::Object(today), Value::Object(released)) => today.retain(|field, value| {
            let known = released.get(field);
            known.map(|known| forget_additions(value, known)).is_some()
        }),
        (Value::Array(today), Value::Array(released)) => {
            for (value, known) in today.iter_mut().zip(released) {
                forget_additions(value, known);
            }
        }
        _ => {}
    }
}

#[test]
fn the_sample_has_a_row_on_every_board() {
    let served = served();
    let rows = |board: &str| served[&format!("api/v1/{board}")]["total"].as_u64();
    for mode in ["classic", "level", "challenge"] {
        let boards = ["easy", "normal", "hard"]
            .map(|difficulty| rows(&format!("leaderboard/{mode}?difficulty={difficulty}")));
        assert_eq!(boards, [Some(1), Some(2), Some(1)], "{mode}");
    }
    for board in ["leaderboard/uno", "leaderboard/24", "daily/2026-12-25"] {
        assert_eq!(rows(board), Some(2), "{board}");
    }
    let renamed = &served[&format!("api/v1/players/{}", player(1).key())];
    assert_eq!(renamed["name"], "Ada");
}

#[test]
fn the_released_journal_audits_to_the_same_boards() {
    let report = succeed(folder().path(), &["audit"]);
    let digest = "033d835f311984a34844e1f2c4fd9f2e3d980a2be9104f6736313c2a49554d64";
    assert!(report.contains("17 seals: 2 games, 3 players"), "{report}");
    assert!(report.contains(digest), "{report}");
}

#[tokio::test]
async fn the_released_journal_is_served_as_the_release_served_it() {
    let local = Local::start_in(folder()).await;
    for (route, released) in served() {
        let (status, mut today) = get_json(local.client.url(), &route).await;
        forget_additions(&mut today, &released);
        assert_eq!((status, today), (200, released), "{route}");
    }
}
