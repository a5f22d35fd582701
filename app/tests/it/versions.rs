//! What older and newer programs saved: the first opens whole, the second is left untouched.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use wildsum::client::{
    Achievement, Client, Company, Draft, Error, FormatError, Notice, SoloChoices,
};
use wildsum_engine::catalog::make24::{self, Difficulty, HandSize, Mode};
use wildsum_engine::catalog::{GameKind, Options, uno};
use wildsum_engine::hash::Hash;
use wildsum_engine::rules::BotLevel;
use wildsum_p2p::wire::ranking::DailyAnswer;

use crate::cli::{Device, sample};
use crate::process::eventually;
use crate::progress::{answer, solo};
use crate::sessions::settings;

fn frozen(name: &str) -> Vec<u8> {
    fs::read(sample(name)).unwrap()
}

fn frozen_json(name: &str) -> Value {
    serde_json::from_slice(&frozen(name)).unwrap()
}

/// The samples' player, with one more file.
fn device_with(name: &str, bytes: &[u8]) -> (Device, PathBuf) {
    let device = Device::new();
    let path = device.profile().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let identity = device.profile().join("identity.json");
    fs::write(identity, frozen("identity-v1.json")).unwrap();
    fs::write(&path, bytes).unwrap();
    (device, path)
}

fn files_in(folder: &Path) -> Vec<Vec<u8>> {
    let entries = folder.read_dir().into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    let is_draft = |path: &PathBuf| path.extension().is_some_and(|end| end == "part");
    let whole = paths.filter(|path| !is_draft(path));
    whole.map(|path| fs::read(path).unwrap()).collect()
}

fn change(client: &Client) {
    client.update(|profile| profile.settings.think_ms += 1);
    client.account.flush();
}

fn holds_every_value(client: &Client) {
    let profile = client.profile();
    let (habits, progress) = (&profile.habits, &profile.progress);
    let options = |difficulty, hand| make24::Options { difficulty, hand };
    let hard_five = options(Difficulty::Hard, HandSize::Five);
    assert_eq!(progress.history[0].rating_change, Some(8));
    let usual = options(Difficulty::Normal, HandSize::Four);
    assert_eq!(progress.classic_records, [(usual, 41), (hard_five, 57)]);
    let daily = client.daily.result("2026-12-23".parse().unwrap()).unwrap();
    assert_eq!(daily.equation, Some("8/(3-8/3)".parse().unwrap()));
    assert_eq!(progress.daily_equations.len(), 2);
    assert_eq!(habits.hinted_game, Some(Hash([0xcd; 32])));
    assert!(habits.lesson_seen);
    assert!(
        client
            .account
            .export()
            .contains(r#""node": "http://127.0.0.1:2424"#)
    );

    let chosen = |options, unranked| SoloChoices { options, unranked };
    assert_eq!(
        Mode::ALL.map(|mode| habits.solo[&mode]),
        [
            chosen(hard_five, false),
            chosen(options(Difficulty::Easy, HandSize::Four), true),
            chosen(options(Difficulty::Hard, HandSize::Four), false),
        ]
    );
    let rules = uno::Options::default()
        .with_stacking(false)
        .with_challenge(true)
        .with_draw_until_playable(true)
        .with_length(uno::Length::Match);
    let against_bots = Draft {
        race: None,
        options: Options::Uno(rules),
        seats: 3,
        level: BotLevel::Hard,
        turn_seconds: None,
        grace_seconds: 30,
        rated: false,
        public: false,
    };
    let draft = |game, company| habits.draft(game, company).unwrap();
    assert_eq!(*draft(GameKind::Uno, Company::Bots), against_bots);
    let online = draft(GameKind::Uno, Company::People);
    assert!(online.rated && online.public && online.turn_seconds == Some(15));
    assert_eq!(
        draft(GameKind::Make24, Company::Bots).options,
        Options::Make24(options(Difficulty::Easy, HandSize::Five))
    );
    assert_eq!(draft(GameKind::Make24, Company::People).grace_seconds, 10);
}

#[test]
fn every_value_of_each_version_is_read_and_outlasts_a_save() {
    for version in ["full-v1", "v2"] {
        let profile = frozen(&format!("profile-{version}.json"));
        let (device, path) = device_with("profile.json", &profile);
        holds_every_value(&device.open());
        change(&device.open());
        holds_every_value(&device.open());
        let saved: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        assert_eq!(
            (&saved["version"], &saved["unread"]),
            (&json!(2), &json!({}))
        );

        let imported = Client::in_memory();
        let export = frozen(&format!("export-{version}.json"));
        imported.import(export).unwrap();
        holds_every_value(&imported);
    }
}

#[test]
fn the_frozen_version_2_counts_each_device_the_past_and_the_seals() {
    let (device, _) = device_with("profile.json", &frozen("profile-v2.json"));
    let client = device.open();
    let stored = client.profile();
    client.import(frozen("export-v2.json")).unwrap();
    assert_eq!(client.profile(), stored);
    let profile = client.profile();
    let uno = profile.progress.stats(wildsum::games::uno::MODE);
    assert_eq!((uno.games, uno.wins, uno.best_streak), (2, 1, 1));
    assert_eq!(profile.progress.earned(Achievement::MultiplayerWin), None);
    assert_eq!(profile.progress.reached(Achievement::HundredPoints), 9);
    assert_eq!(profile.avatar, 3);
}

#[test]
fn a_version_1_profile_is_copied_before_its_first_change_and_not_before() {
    let old = frozen("profile-full-v1.json");
    let (device, path) = device_with("profile.json", &old);
    let copies = || files_in(&device.profile().join("before-v2"));
    let export = device.file("export.json");
    for command in [&["id"][..], &["id", "export", &export], &["daily"]] {
        assert_eq!(device.run(command).status, 0, "{command:?}");
    }
    assert_eq!((fs::read(&path).unwrap(), copies()), (old.clone(), vec![]));
    change(&device.open());
    change(&device.open());
    assert_eq!(copies(), std::slice::from_ref(&old));

    let (device, _) = device_with("profile.json", &old);
    device.open().import(frozen("export-v2.json")).unwrap();
    assert_eq!(files_in(&device.profile().join("before-v2")), [old]);
}

#[test]
fn a_version_1_profile_that_cannot_be_copied_is_not_rewritten() {
    let old = frozen("profile-full-v1.json");
    let (device, path) = device_with("profile.json", &old);
    fs::write(device.profile().join("before-v2"), "in the way").unwrap();
    let client = device.open();
    change(&client);
    assert!(matches!(client.take_notices()[..], [Notice::NotSaving(_)]));
    assert_eq!(fs::read(path).unwrap(), old);
}

#[test]
fn a_version_1_value_that_cannot_be_read_is_carried_along() {
    let mut old = frozen_json("profile-full-v1.json");
    let odd = json!([["odd", 99]]);
    old["remembered"]["24.classic.records"] = odd.clone();
    let (device, path) = device_with("profile.json", old.to_string().as_bytes());
    change(&device.open());
    change(&device.open());
    let saved: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert_eq!(saved["unread"], json!({ "24.classic.records": odd }));
}

#[test]
fn whatever_a_newer_program_adds_is_refused_by_name() {
    let additions = [
        ("", "training", json!({}), "training"),
        ("/settings", "dialect", json!("fr"), "dialect"),
        ("/progress", "races", json!(1), "races"),
        ("/progress/stats/uno", "draws", json!(1), "draws"),
        ("/progress/history/0", "place", json!(1), "place"),
        ("/progress/earned", "podium", json!(1), "podium"),
        ("/habits/drafts/0", "game", json!("go"), "go"),
        ("/habits/drafts/0", "rules", json!(["no-mercy"]), "no-mercy"),
    ];
    for (place, field, value, name) in additions {
        let cause = FormatError::Unknown(name.to_owned());
        let mut profile = frozen_json("profile-v2.json");
        profile.pointer_mut(place).unwrap()[field] = value.clone();
        let (device, path) = device_with("profile.json", profile.to_string().as_bytes());
        let client = device.open();
        change(&client);
        assert_eq!(client.take_notices(), [Notice::NewerProfile(cause.clone())]);
        assert_eq!(fs::read_to_string(path).unwrap(), profile.to_string());

        let mut export = frozen_json("export-v2.json");
        export["profile"].pointer_mut(place).unwrap()[field] = value;
        let imported = Client::in_memory().import(export.to_string());
        assert_eq!(imported, Err(Error::BadImport(cause)));
    }
}

/// Plays until the new table is in the store, and gives the files there.
fn tables_after_a_new_one(device: &Device, client: &Client, before: &[u8]) -> Vec<Vec<u8>> {
    let settings = settings(Options::usual(GameKind::Uno), 2);
    let session = client.tables.play_offline(settings, &[BotLevel::Easy]);
    eventually(|| crate::sessions::my_turn(&session));
    let tables = files_in(&device.profile().join("tables"));
    // The release would delete a table that starts with 1 and that it cannot resume.
    assert!(tables.iter().any(|file| file != before && file[0] == 2));
    tables
}

#[test]
fn a_newer_table_is_refused_and_outlasts_the_next_table() {
    let newer = b"\x03a table";
    let (device, path) = device_with("tables/0", newer);
    let client = device.open();
    assert!(client.tables.resume().is_none());
    tables_after_a_new_one(&device, &client, newer);
    let (what, version) = ("table", 3);
    assert_eq!(client.take_notices(), [Notice::NewerFile { what, version }]);
    assert_eq!(fs::read(path).unwrap(), newer);
}

#[test]
fn a_table_under_newer_rules_outlasts_the_next_table_and_a_known_one_does_not() {
    const MAGIC: &[u8] = b"wildsum table\n";
    let known = frozen("table-v1");
    let start = known.windows(MAGIC.len()).position(|bytes| bytes == MAGIC);
    let mut newer = known.clone();
    newer[start.unwrap() + MAGIC.len()] = 99;
    let (device, path) = device_with("tables/0", &newer);
    let client = device.open();
    let refused = client.tables.resume().unwrap();
    let failure = eventually(|| refused.state().failure.clone());
    assert!(failure.to_string().contains("99"), "{failure}");
    tables_after_a_new_one(&device, &client, &newer);
    assert_eq!(fs::read(path).unwrap(), newer);

    let (device, _) = device_with("tables/0", &known);
    assert_eq!(
        tables_after_a_new_one(&device, &device.open(), &known).len(),
        1
    );
}

#[test]
fn a_newer_run_outlasts_a_whole_other_run() {
    let (device, path) = device_with("run", b"\x02a run");
    let client = device.open();
    assert!(client.solo.resume().is_none());
    let (what, version) = ("run", 2);
    assert_eq!(client.take_notices(), [Notice::NewerFile { what, version }]);
    answer(&solo(&client, Mode::Level), 10);
    assert_eq!(client.profile().progress.games(), 1);
    assert_eq!(fs::read(path).unwrap(), b"\x02a run");
}

#[test]
fn a_newer_result_is_not_given_up_by_a_full_outbox() {
    let (device, path) = device_with("outbox/0", b"\x02a result");
    let (outbox, known) = (path.parent().unwrap(), frozen("outbox-daily-v1"));
    let client = device.open();
    for number in 0..256 {
        fs::write(outbox.join(format!("0.{number:03}")), &known).unwrap();
    }
    client.outbox.hand_in_daily(DailyAnswer {
        date: "2026-12-23".parse().unwrap(),
        name: client.profile().name.clone(),
        equation: "8/(3-8/3)".parse().unwrap(),
        nonce: [0; 32],
    });
    let (what, version) = ("result", 2);
    assert_eq!(client.take_notices(), [Notice::NewerFile { what, version }]);
    assert!(!outbox.join("0.000").exists() && outbox.join("0.001").exists());
    assert_eq!(fs::read(&path).unwrap(), b"\x02a result");
}
