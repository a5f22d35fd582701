//! One player on two devices, with exports carried between them.

use std::fs;

use serde_json::Value;
use wildsum::client::{Achievement, Client, Error, FormatError, Theme, today};
use wildsum::games::{make24, uno};
use wildsum_engine::catalog::make24::{Mode, daily_hand, solve};

use crate::cli::{Device, sample};
use crate::progress::{answer, solo};

pub fn play_level(client: &Client) {
    answer(&solo(client, Mode::Level), 10);
}

pub fn levels(client: &Client) -> u32 {
    client.profile().progress.stats(make24::LEVEL).games
}

fn carry(from: &Client, to: &Client) -> bool {
    to.import(from.account.export()).unwrap().merged
}

#[test]
fn exports_carried_both_ways_leave_each_device_all_progress_and_its_own_settings() {
    let (desk, phone) = (Client::in_memory(), Client::in_memory());
    play_level(&desk);
    assert!(!carry(&desk, &phone));
    let outdated = desk.account.export();
    desk.update(|profile| profile.settings.theme = Theme::Dark);
    desk.update(|profile| profile.habits.lesson_seen = true);
    phone.update(|profile| profile.settings.text_scale = 1.5);
    let own = |client: &Client| {
        let profile = client.profile();
        (profile.settings.clone(), profile.habits.clone())
    };
    let before = [&desk, &phone].map(own);

    let date = today();
    let best = solve(&daily_hand(date)).unwrap().best();
    phone.daily.answer(date, best, None).unwrap();
    [&desk, &desk, &phone].into_iter().for_each(play_level);
    for _ in 0..2 {
        assert!(carry(&desk, &phone) && carry(&phone, &desk));
        phone.import(&outdated).unwrap();
    }
    let progress = &desk.profile().progress;
    assert_eq!(*progress, phone.profile().progress);
    assert_eq!((levels(&desk), progress.history.len()), (4, 5));
    assert_eq!(progress.stats(make24::LEVEL).answers, 40);
    assert_eq!(desk.daily.result(date).unwrap().equation, Some(best));
    assert!(progress.earned(Achievement::FirstDaily).is_some());
    assert_eq!([&desk, &phone].map(own), before);
    assert!(desk.account.replaced().is_empty());
}

#[test]
fn the_later_choice_of_name_and_of_avatar_stands() {
    let (desk, phone) = (Client::in_memory(), Client::in_memory());
    desk.update(|profile| profile.name = "Zoe".parse().unwrap());
    carry(&desk, &phone);
    phone.update(|profile| profile.name = "Ada".parse().unwrap());
    desk.update(|profile| profile.avatar = 7);
    carry(&desk, &phone);
    carry(&phone, &desk);
    for profile in [desk.profile(), phone.profile()] {
        assert_eq!((profile.name.as_str(), profile.avatar), ("Ada", 7));
    }
}

#[test]
fn switching_players_keeps_the_devices_settings_and_an_old_export_takes_nothing_away() {
    let (device, other) = (Client::in_memory(), Client::in_memory());
    device.update(|profile| profile.settings.muted = true);
    play_level(&device);
    let outdated = device.account.export();
    play_level(&device);
    carry(&other, &device);
    assert!(device.profile().settings.muted && levels(&device) == 0);

    device.import(outdated).unwrap();
    play_level(&device);
    assert_eq!(levels(&device), 3);
    let offered = device.account.replaced();
    assert!(offered.iter().map(|old| old.player).eq([other.key()]));
}

#[test]
fn a_run_that_outlasts_its_player_counts_for_nobody_else() {
    let client = Client::in_memory();
    let run = solo(&client, Mode::Level);
    carry(&Client::in_memory(), &client);
    answer(&run, 10);
    assert_eq!(client.profile().progress, Default::default());
}

#[test]
fn the_command_line_merges_and_a_released_export_counts_once() {
    let (desk, laptop) = (Device::new(), Device::new());
    let released = sample("export-full-v1.json").display().to_string();
    let import = |device: &Device, file: &str| {
        let object = device.run(&["id", "import", file, "--json"]).json();
        assert!(fs::exists(object["replaced"].as_str().unwrap()).unwrap());
        object["merged"].as_bool().unwrap()
    };
    for device in [&desk, &laptop] {
        assert!(!import(device, &released));
        play_level(&device.open());
    }
    let file = laptop.file("me.json");
    laptop.run(&["id", "export", &file]);
    assert!(import(&desk, &file) && import(&desk, &released) && import(&desk, &file));
    let client = desk.open();
    let uno = client.profile().progress.stats(uno::MODE);
    assert_eq!((uno.games, uno.wins, levels(&client)), (1, 1, 2));
}

#[test]
fn no_changed_digit_of_the_progress_is_merged_but_another_spacing_is() {
    let client = Client::in_memory();
    let export = fs::read_to_string(sample("export-v2.json")).unwrap();
    client.import(&export).unwrap();
    let before = client.account.export();
    let progress = export.find("\"progress\"").unwrap()..export.find("\"habits\"").unwrap();
    let digits = progress.filter(|at| export.as_bytes()[*at].is_ascii_digit());
    let mut altered = 0;
    for at in digits.step_by(5) {
        let mut damaged = export.clone().into_bytes();
        damaged[at] ^= 1;
        let Err(Error::BadImport(cause)) = client.import(damaged) else {
            panic!("a change of byte {at} was taken");
        };
        altered += usize::from(cause == FormatError::Altered);
    }
    assert!(altered > 20 && client.account.export() == before);

    let respaced = export.parse::<Value>().unwrap().to_string();
    for text in [respaced, format!("\u{feff}{export}").replace('\n', "\r\n")] {
        assert!(client.import(text).unwrap().merged);
    }
    assert_eq!(client.account.export(), before);
}

#[test]
fn an_export_with_a_stray_comma_is_called_damaged_at_its_line() {
    let export = fs::read_to_string(sample("export-v2.json")).unwrap();
    let stray = export.replacen("\"Ada\",", "\"Ada\",,", 1);
    let refusal = Client::in_memory().import(stray).unwrap_err().to_string();
    assert!(
        refusal.contains("damaged") && refusal.contains("line 10"),
        "{refusal}"
    );
}
