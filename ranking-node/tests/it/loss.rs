//! Damage to a data folder, none of which may pass unseen.

use std::fs;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use wildsum_engine::rng::Rng;
use wildsum_node::{Config, admin};

use crate::durability::{assert_shows, edit, files_in, start, used_folder};
use crate::frozen::{folder_of, samples};
use crate::support::*;

const SERVE: [&str; 4] = ["--listen", "127.0.0.1", "--port", "0"];

/// `None` if a node on this folder is healthy, and otherwise what it says and its metric.
async fn ailment(data: &Path) -> Option<String> {
    let (_process, client) = start(data);
    let (status, health) = get_text(client.url(), "healthz").await;
    let (_, metrics) = get_text(client.url(), "metrics").await;
    let metric = metrics
        .lines()
        .find(|line| line.starts_with("wildsum_missing_seals"));
    assert_eq!(metric == Some("wildsum_missing_seals 0"), status == 200);
    (status != 200).then(|| format!("{health} {}", metric.unwrap()))
}

fn backed_up(data: &Path) -> (TempDir, String) {
    let elsewhere = tempfile::tempdir().unwrap();
    let file = elsewhere.path().join("backup").display().to_string();
    succeed(data, &["backup", &file]);
    (elsewhere, file)
}

#[tokio::test]
async fn a_damaged_last_seal_is_set_aside_and_reported_until_it_is_mended() {
    let date = today();
    let (dir, shown) = used_folder(date).await;
    let (data, journal) = (dir.path(), dir.path().join("journal"));
    let (_elsewhere, backup) = backed_up(data);
    edit(&journal, |bytes| *bytes.last_mut().unwrap() ^= 1);
    let damaged = fs::read(&journal).unwrap();
    for _restart in 0..2 {
        let said = ailment(data).await.unwrap();
        assert!(
            said.contains("missing 1 acknowledged seal") && said.ends_with(" 1"),
            "{said}"
        );
    }
    let aside = fs::read(&files_in(&data.join("cut"))[0]).unwrap();
    assert!([fs::read(&journal).unwrap(), aside].concat() == damaged);
    assert!(fail(data, &["audit"]).contains("missing 1 acknowledged seal"));

    assert!(succeed(data, &["mend", &backup]).contains("Brought back 1 seal"));
    assert_eq!(ailment(data).await, None);
    assert_shows(data, date, &shown).await;
    assert!(succeed(data, &["audit"]).contains("All is well. Verified 31 seals"));
}

#[tokio::test]
async fn a_zeroed_end_fails_every_command_until_it_is_accepted() {
    let (dir, _) = used_folder(today()).await;
    let (data, (elsewhere, old)) = (dir.path(), backed_up(dir.path()));
    let new = elsewhere.path().join("new").display().to_string();
    edit(&data.join("journal"), |bytes| bytes[100..].fill(0));
    let missing = "missing 31 acknowledged seals";
    assert!(fail(data, &["backup", &new]).contains(missing));
    assert!(succeed(data, &["reindex"]).contains(missing));
    assert!(fail(data, &["audit"]).contains(missing));

    assert!(succeed(data, &["accept-loss"]).contains("Gave up 31 seals"));
    assert!(succeed(data, &["audit"]).contains("Given up for good: 31 lost seals"));
    let (_process, client) = start(data);
    assert_eq!(get_text(client.url(), "healthz").await.0, 200);
    // The journal grows past the old backup, and still does not hold what that does.
    for by in 100..140 {
        client
            .answer_daily(daily_answer(by, today()))
            .await
            .unwrap();
    }
    assert!(succeed(data, &["backup", &new]).contains("40 seals"));
    assert!(fail(data, &["backup", &old]).contains("holds 31 seals missing from the journal"));
}

#[tokio::test]
async fn a_node_without_its_journal_starts_only_when_told_to() {
    let date = today();
    let (dir, shown) = used_folder(date).await;
    let (data, (_elsewhere, backup)) = (dir.path(), backed_up(dir.path()));
    let (journal, saved) = (data.join("journal"), fs::read(&backup).unwrap());
    for remedy in ["restore", "mend"] {
        fs::remove_file(&journal).unwrap();
        for args in [&SERVE[..], &["backup", &backup], &["audit"]] {
            assert!(fail(data, args).contains("the journal is missing from"));
        }
        succeed(data, &[remedy, &backup]);
        assert_eq!(ailment(data).await, None);
        assert_shows(data, date, &shown).await;
    }
    fs::remove_file(&journal).unwrap();
    succeed(data, &["accept-loss"]);
    assert_eq!(ailment(data).await, None);
    assert!(fail(data, &["backup", &backup]).contains("left alone"));
    assert!(fs::read(&backup).unwrap() == saved);
}

#[tokio::test]
async fn damage_to_the_first_bytes_loses_nothing() {
    let date = today();
    let (dir, shown) = used_folder(date).await;
    let (data, journal) = (dir.path(), dir.path().join("journal"));
    let whole = fs::read(&journal).unwrap();
    for (at, bit, looks_newer) in [(0, 1, false), (6, 64, false), (7, 2, false), (7, 1, true)] {
        edit(&journal, |bytes| bytes[at] ^= bit);
        assert!(fail(data, &["audit"]).contains("`wildsum-node mend` repairs"));
        if looks_newer {
            assert!(fail(data, &SERVE).contains("`wildsum-node mend` repairs"));
            succeed(data, &["mend"]);
        }
        assert_shows(data, date, &shown).await;
        assert!(fs::read(&journal).unwrap() == whole);
    }
    // A backup that was copied into its place is no damaged journal.
    let (_elsewhere, backup) = backed_up(data);
    fs::copy(&backup, &journal).unwrap();
    for args in [&SERVE[..], &["mend"]] {
        assert!(fail(data, args).contains("not the kind of file"));
    }
    assert!(fs::read(&journal).unwrap() == fs::read(&backup).unwrap());
}

#[tokio::test]
async fn a_folder_of_the_first_release_owns_up_to_damage_that_it_cannot_count() {
    let dir = folder_of("data-v1");
    edit(&dir.path().join("journal"), |bytes| {
        *bytes.last_mut().unwrap() ^= 1
    });
    for _restart in 0..2 {
        assert!(
            ailment(dir.path())
                .await
                .unwrap()
                .contains("seals may be missing")
        );
    }
}

#[test]
fn the_first_count_still_reads() {
    let dir = folder_of("data-v1");
    fs::copy(
        samples().join("acknowledged-v1"),
        dir.path().join("acknowledged"),
    )
    .unwrap();
    assert_eq!(admin::loss(dir.path()).unwrap(), None);
    edit(&dir.path().join("journal"), |bytes| bytes.truncate(8));
    assert_eq!(admin::loss(dir.path()).unwrap().unwrap().own, 6);
}

fn damage(file: &Path, rng: &mut Rng) -> String {
    let length = fs::metadata(file).unwrap().len().max(1) as usize;
    // sled's file is mostly unused, and most seals are in the last few kB of the journal.
    let at = match rng.below(3) {
        0 => rng.below(length.min(16_000)),
        1 => length - 1 - rng.below(length.min(16_000)),
        _ => rng.below(length),
    };
    let (how, size) = (rng.below(4), 1 << rng.below(16));
    edit(file, |bytes| match how {
        0 => bytes
            .iter_mut()
            .skip(at)
            .take(1)
            .for_each(|byte| *byte ^= 1 << (at % 8)),
        1 => bytes
            .iter_mut()
            .skip(at)
            .take(size)
            .for_each(|byte| *byte = 0),
        _ => bytes.truncate(at),
    });
    if how == 3 {
        fs::remove_file(file).unwrap();
    }
    let how = ["flipped", "zeroed", "cut", "deleted"][how];
    format!("{} {how} at {at}", file.display())
}

/// What the node says of itself and how many results it shows, or why it does not start.
async fn look(data: &Path) -> Result<(u16, String, u64), String> {
    let config = Config::new(data, Ipv4Addr::LOCALHOST.into(), 0);
    let node = wildsum_node::start(config)
        .await
        .map_err(|cause| cause.to_string())?;
    let (url, daily) = (node.url(), format!("api/v1/daily/{}", today()));
    let rated = get_json(&url, "api/v1/leaderboard/uno").await.1;
    let shown = [
        &get_json(&url, &daily).await.1["total"],
        &rated["entries"][0]["games"],
    ]
    .map(|count| count.as_u64().unwrap_or(0));
    let (status, health) = get_text(&url, "healthz").await;
    node.stop().await;
    Ok((status, health, shown.iter().sum()))
}

#[tokio::test]
async fn after_any_damage_each_result_is_there_or_reported_missing() {
    let (dir, _) = used_folder(today()).await;
    succeed(dir.path(), &["hide-name", &player(77).key().to_string()]);
    fs::write(
        dir.path().join("league.json"),
        r#"{"version": 1, "pair_limit": 10}"#,
    )
    .unwrap();
    let files = [dir.path().to_owned(), dir.path().join("sled")].map(|dir| files_in(&dir));
    let mut names = Vec::from_iter(
        files
            .iter()
            .flatten()
            .map(|file| file.strip_prefix(dir.path()).unwrap()),
    );
    names.sort();
    let mut outcomes = [0; 3];
    for seed in 0..1000 {
        let (copy, mut rng) = (tempfile::tempdir().unwrap(), Rng::from_number(seed));
        fs::create_dir(copy.path().join("sled")).unwrap();
        let mut hit = Vec::<PathBuf>::new();
        let mut done = Vec::new();
        for (place, name) in names.iter().enumerate() {
            let file = copy.path().join(name);
            fs::copy(dir.path().join(name), &file).unwrap();
            if place == seed as usize % names.len()
                || rng.chance(if *name == "journal" { 50 } else { 12 })
            {
                done.push(damage(&file, &mut rng));
                hit.push(name.into());
            }
        }
        let is_hit = |name: &str| hit.iter().any(|hit| hit == Path::new(name));
        let case = format!("seed {seed}: {done:?}");
        match look(copy.path()).await {
            Ok((200, _, shown)) => {
                assert_eq!(shown, 31, "a loss is hidden, at {case}");
                outcomes[0] += 1;
            }
            Ok((_, health, shown)) => {
                let is_counted = health.contains(&format!("missing {} acknowledged", 31 - shown));
                let is_uncounted = health.contains("may be missing") && is_hit("acknowledged");
                assert!(
                    is_counted || is_uncounted,
                    "{health}, with {shown} shown, at {case}"
                );
                assert!(admin::loss(copy.path()).unwrap().is_some(), "{case}");
                outcomes[1] += 1;
            }
            Err(refusal) => {
                let named = [
                    "journal",
                    "node.key",
                    "league.json",
                    "moderation.json",
                    "operator.secret",
                ];
                let is_named = |name| is_hit(name) && refusal.contains(name);
                assert!(named.into_iter().any(is_named), "{refusal}, at {case}");
                outcomes[2] += 1;
            }
        }
    }
    println!("Whole, reported as a loss, and refused by name: {outcomes:?}, in {names:?}");
    assert!(outcomes.iter().all(|count| *count > 50));
}
