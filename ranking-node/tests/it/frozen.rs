//! Files that the first version wrote. If one of these fails, a format has changed: give it a new
//! version, and go on reading the old.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use wildsum_engine::catalog::GameKind;
use wildsum_p2p::net::ranking::{Paging, RankBy};

use crate::support::*;

/// A game, a run of each mode, a Daily and a renaming.
const CONTENT: &str = "6 seals: 1 game, 3 players";

pub fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples")
}

pub fn folder_of(sample: &str) -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    for file in fs::read_dir(samples().join(sample))
        .unwrap()
        .map(Result::unwrap)
    {
        fs::copy(file.path(), dir.path().join(file.file_name())).unwrap();
    }
    let test_key = format!("wildsum node key 1\n{}\n", "07".repeat(32));
    fs::write(dir.path().join("node.key"), test_key).unwrap();
    dir
}

#[tokio::test]
async fn the_first_data_folder_still_verifies_and_serves() {
    let dir = folder_of("data-v1");
    assert!(succeed(dir.path(), &["audit"]).contains(CONTENT));
    let Local {
        node: _node,
        client,
        dir,
    } = Local::start_in(dir).await;
    let board = client
        .rated_board(GameKind::Make24, RankBy::Rating, Paging::default())
        .await
        .unwrap();
    let rows: Vec<_> = board
        .entries
        .iter()
        .map(|row| (row.who.name.as_str(), row.standing.rating))
        .collect();
    assert_eq!(rows, [("Ada", 1008), ("Player", 992)]);
    assert_eq!(
        client
            .player(player(3).key())
            .await
            .unwrap()
            .unwrap()
            .bests
            .len(),
        3
    );
    let league = fs::read_to_string(dir.path().join("league.json")).unwrap();
    assert!(
        league.contains(&player(9).key().to_string()),
        "the pin is kept"
    );
}

#[test]
fn the_first_backup_still_restores() {
    let (dir, backup) = (tempfile::tempdir().unwrap(), samples().join("backup-v1"));
    assert!(succeed(dir.path(), &["restore", backup.to_str().unwrap()]).contains(CONTENT));
    let journal = |folder: &Path| fs::read(folder.join("journal")).unwrap();
    assert!(journal(dir.path()) == journal(&samples().join("data-v1")));
}
