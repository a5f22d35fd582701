//! `wildsum-cli id`, and the flags that every command takes.

use std::fs;

use crate::cli::Device;

#[test]
fn flags_go_before_or_after_the_command_and_a_name_is_kept() {
    let device = Device::new();
    let first = device.run(&["--json", "--name", "Ada", "id"]).json();
    assert_eq!(first["name"], "Ada");
    assert_eq!(first["player"].as_str().unwrap().len(), 64);
    assert_eq!(device.run(&["id", "--json"]).json(), first);
    assert_eq!(
        device.run(&["id", "--name", "李雷", "--json"]).json()["name"],
        "李雷"
    );
}

#[test]
fn bad_usage_exits_with_two() {
    let device = Device::new();
    for args in [
        &["deal"][..],
        &["id", "--name", " "],
        &["id", "import", "missing.json"],
        &[],
    ] {
        let ran = device.run(args);
        assert_eq!(ran.status, 2, "{ran:?}");
        assert!(!ran.stderr.is_empty());
    }
}

#[test]
fn an_identity_moves_and_the_one_it_replaces_can_be_brought_back() {
    let (old, new) = (Device::new(), Device::new());
    let (file, before) = (old.file("me.json"), new.player());
    assert_eq!(old.run(&["id", "export", &file]).status, 0);
    let imported = new.run(&["id", "import", &file, "--json"]).json();
    assert_eq!(new.player(), old.player());
    new.run(&["id", "import", imported["replaced"].as_str().unwrap()]);
    assert_eq!(new.player(), before);
}

#[test]
fn an_export_replaces_only_the_same_players_export() {
    let (ada, bob) = (Device::new(), Device::new());
    let file = ada.file("me.json");
    ada.run(&["id", "export", &file]);
    assert_eq!(ada.run(&["id", "export", &file]).status, 0);
    let adas = fs::read(&file).unwrap();
    assert_eq!(bob.run(&["id", "export", &file]).status, 1);
    assert_eq!(fs::read(&file).unwrap(), adas);
}

#[test]
fn a_profile_in_use_is_shown_but_not_replaced() {
    let (device, other) = (Device::new(), Device::new());
    let file = other.file("other.json");
    other.run(&["id", "export", &file]);
    let window = device.open();
    let refused = device.run(&["id", "import", &file]);
    assert_eq!(refused.status, 1);
    assert!(refused.stderr.contains("open elsewhere"), "{refused:?}");
    assert_eq!(device.player(), window.key().to_string());
}

#[test]
fn what_an_error_quotes_from_a_file_is_escaped_and_cut_short() {
    let (device, dir) = (Device::new(), tempfile::tempdir().unwrap());
    let path = dir.path().join("file");
    let file = path.to_str().unwrap();
    assert_eq!(device.run(&["id", "export", file]).status, 0);
    let word = format!("\x1b[2J{}", "w".repeat(900_000));
    let mut export: serde_json::Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    export["version"] = word.as_str().into();
    for (text, command) in [
        (export.to_string(), &["id", "import"][..]),
        (word, &["scenario"]),
    ] {
        fs::write(file, text).unwrap();
        let ran = device.run(&[command, &[file, "--json"]].concat());
        let said = ran.stdout + &ran.stderr;
        assert!(ran.status != 0 && said.len() < 2000, "{command:?}");
        assert!(said.contains("www…www") && !said.contains('\x1b'), "{said}");
    }
}
