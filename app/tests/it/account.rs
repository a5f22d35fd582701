//! The saved identity and profile: kept, shared between windows, damaged and moved.

use std::fs;
use std::path::Path;

use wildsum::client::{Achievement, Client, Config, Error, FormatError, Notice, Theme};
use wildsum::games;

use crate::cli::sample;

const SAMPLE_PLAYER: &str = "ea4a6c63e29c520abef5507b132ec5f9954776aebebe7b92421eea691446d22c";

pub fn open(folder: &Path) -> Client {
    let config = Config {
        profile: Some(folder.to_owned()),
        ..Config::default()
    };
    Client::open(config, || ())
}

#[test]
fn identity_settings_and_habits_come_back() {
    let dir = tempfile::tempdir().unwrap();
    let first = open(dir.path());
    first.update(|profile| profile.settings.theme = Theme::Dark);
    first.update(|profile| profile.settings.volume = f32::NAN);
    first.update(|profile| profile.habits.lesson_seen = true);
    let (key, profile) = (first.key(), first.profile());
    drop(first);

    let again = open(dir.path());
    assert_eq!((again.key(), again.profile()), (key, profile));
    assert!(again.profile().habits.lesson_seen);
    assert_eq!(again.take_notices(), []);
}

#[test]
fn a_second_window_is_a_guest_who_changes_nothing() {
    let dir = tempfile::tempdir().unwrap();
    let owner = open(dir.path());
    owner.update(|profile| profile.settings.muted = true);
    owner.account.flush();
    let saved = fs::read(dir.path().join("profile.json")).unwrap();

    let guest = open(dir.path());
    assert_eq!(guest.take_notices(), [Notice::Guest]);
    assert!(guest.account.is_guest() && guest.key() != owner.key());
    assert!(guest.profile().settings.muted);
    guest.update(|profile| profile.settings.think_ms = 2);
    drop(guest);
    assert_eq!(fs::read(dir.path().join("profile.json")).unwrap(), saved);
}

#[test]
fn each_damaged_profile_is_set_aside_and_the_identity_survives() {
    let dir = tempfile::tempdir().unwrap();
    let key = open(dir.path()).key();
    let damages: [&[u8]; 4] = [
        b"",
        b"{\"format\": \"Wildsum pro",
        b"\xff\0",
        br#"{"format": "Wildsum profile", "version": 1, "name": 7}"#,
    ];
    let kept = damages.map(|damage| {
        fs::write(dir.path().join("profile.json"), damage).unwrap();
        let client = open(dir.path());
        assert_eq!(client.key(), key);
        match &client.take_notices()[..] {
            [Notice::SetAside { kept_at, .. }] => kept_at.clone(),
            other => panic!("{other:?}"),
        }
    });
    assert_eq!(kept.map(|path| fs::read(path).unwrap()), damages);
    assert_eq!(open(dir.path()).take_notices(), []);
}

#[test]
fn a_changed_digit_of_the_secret_is_noticed() {
    let dir = tempfile::tempdir().unwrap();
    let identity = fs::read_to_string(sample("identity-v1.json")).unwrap();
    fs::write(
        dir.path().join("identity.json"),
        identity.replacen("0707", "0708", 1),
    )
    .unwrap();
    let notices = open(dir.path()).take_notices();
    assert!(matches!(
        notices[..],
        [Notice::SetAside {
            what: "identity",
            ..
        }]
    ));
}

#[test]
fn a_profile_from_a_newer_version_is_left_alone() {
    let dir = tempfile::tempdir().unwrap();
    let key = open(dir.path()).key();
    let newer = r#"{"format": "Wildsum profile", "version": 3}"#;
    fs::write(dir.path().join("profile.json"), newer).unwrap();
    let client = open(dir.path());
    client.update(|profile| profile.settings.think_ms = 3);
    client.account.flush();
    assert_eq!(
        client.take_notices(),
        [Notice::NewerProfile(FormatError::Newer(3))]
    );
    assert_eq!(client.key(), key);
    assert_eq!(
        fs::read_to_string(dir.path().join("profile.json")).unwrap(),
        newer
    );
}

#[test]
fn a_save_that_fails_is_told_once_and_made_up_later() {
    let dir = tempfile::tempdir().unwrap();
    let client = open(dir.path());
    let obstacle = dir.path().join("profile.json");
    fs::remove_file(&obstacle).unwrap();
    fs::create_dir(&obstacle).unwrap();
    for think_ms in [2, 3] {
        client.update(|profile| profile.settings.think_ms = think_ms);
        client.account.flush();
    }
    assert!(matches!(client.take_notices()[..], [Notice::NotSaving(_)]));
    fs::remove_dir(obstacle).unwrap();
    drop(client);
    assert_eq!(open(dir.path()).profile().settings.think_ms, 3);
}

#[test]
fn a_wrong_import_changes_nothing() {
    let client = Client::in_memory();
    let before = client.account.export();
    let good = fs::read_to_string(sample("export-v1.json")).unwrap();
    let wrong = [
        "hello".to_owned(),
        good[..good.len() / 2].to_owned(),
        good.replacen("0707", "0708", 1),
        good.replacen("\"version\": 1", "\"version\": 9", 1),
        fs::read_to_string(sample("profile-v1.json")).unwrap(),
    ];
    for text in wrong {
        assert!(
            matches!(client.import(&text), Err(Error::BadImport(_))),
            "{text}"
        );
    }
    assert_eq!(client.account.export(), before);
    assert!(client.account.replaced().is_empty());
}

#[test]
fn the_frozen_samples_still_open() {
    let dir = tempfile::tempdir().unwrap();
    fs::copy(sample("identity-v1.json"), dir.path().join("identity.json")).unwrap();
    fs::copy(sample("profile-v1.json"), dir.path().join("profile.json")).unwrap();
    let (stored, imported) = (open(dir.path()), Client::in_memory());
    let replaced = imported.key();
    imported
        .import(fs::read(sample("export-v1.json")).unwrap())
        .unwrap();
    assert_eq!(imported.account.replaced()[0].player, replaced);

    for client in [stored, imported] {
        let profile = client.profile();
        assert_eq!(client.key().to_string(), SAMPLE_PLAYER);
        assert_eq!(profile.name.as_str(), "Ada");
        assert_eq!(profile.settings.theme, Theme::Dark);
        assert_eq!(profile.progress.stats(games::uno::MODE).wins, 1);
        assert_eq!(
            profile.progress.earned(Achievement::FirstUnoWin),
            Some(1_798_000_000)
        );
        assert_eq!(
            profile.progress.daily_streak("2026-12-24".parse().unwrap()),
            2
        );
        assert_eq!(
            profile.progress.level_records.values().next(),
            Some(&93_400)
        );
        assert_eq!(profile.progress.history[0].rating_change, Some(8));
        assert!(client.account.export().contains(r#""tutorial": true"#));
    }
}
