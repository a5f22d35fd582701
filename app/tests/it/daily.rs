//! `daily`.

use std::time::Duration;

use serde_json::{Value, json};
use wildsum::client::{today, unix_time};
use wildsum_engine::catalog::make24::{Date, daily_hand, solve};

use crate::cli::{Device, Ran};
use crate::process::Node;

/// Names the date, so that a test which runs across midnight still plays one puzzle.
fn answer(device: &Device, date: Date, equation: &str, more: &[&str]) -> Ran {
    let date = date.to_string();
    device.run(
        &[
            &["daily", "--json", "--date", &date, "--answer", equation],
            more,
        ]
        .concat(),
    )
}

fn best(date: Date) -> String {
    solve(&daily_hand(date)).unwrap().best().to_string()
}

fn date_in(hours_east: i64) -> Date {
    Date::at(Duration::from_secs(
        unix_time().saturating_add_signed(3600 * hours_east),
    ))
}

#[test]
fn today_is_the_players_own_and_a_date_has_one_puzzle_everywhere() {
    let in_zone = |zone: &str, args: &[&str]| -> Vec<Value> {
        let output = Device::new()
            .command(args)
            .env("TZ", zone)
            .output()
            .unwrap();
        let lines = String::from_utf8(output.stdout).unwrap();
        lines.lines().map(|line| line.parse().unwrap()).collect()
    };
    // At any hour, one of these two is on another date than UTC.
    for (zone, hours) in [("EAST-14", 14), ("WEST+12", -12)] {
        let today = || date_in(hours);
        let before = today();
        let shown = in_zone(zone, &["daily", "--json"]).remove(0);
        let date: Date = shown["date"].as_str().unwrap().parse().unwrap();
        assert!((before..=today()).contains(&date));
        assert_eq!(shown, json!({ "date": date, "cards": daily_hand(date) }));

        let days = in_zone(
            zone,
            &["daily", "--json", "--date", "2028-02-28", "--days", "3"],
        );
        let dates: Vec<_> = days.iter().map(|day| &day["date"]).collect();
        assert_eq!(dates, ["2028-02-28", "2028-02-29", "2028-03-01"]);
    }
    assert_eq!(
        Device::new().run(&["daily", "--date", "2027-02-29"]).status,
        2
    );
}

#[test]
fn only_the_first_right_answer_of_an_open_day_stands() {
    let (node, device, date) = (Node::start(), Device::new(), today());
    let on_node = ["--node", &node.url];
    assert_eq!(answer(&device, date, "1+", &on_node).status, 1);
    let later = date.next().unwrap().next().unwrap();
    let early = answer(&device, later, &best(later), &on_node);
    assert!(
        early.status == 1 && early.stderr.contains("is not open"),
        "{early:?}"
    );

    let right = answer(&device, date, &best(date), &on_node);
    let object = right.json();
    assert_eq!(
        (right.status, &object["rank"], &object["streak"]),
        (0, &json!(1), &json!(1))
    );
    let again = answer(&device, date, &best(date), &on_node);
    assert!(again.status == 1 && again.stderr.contains("first right answer stands"));
    assert_eq!(
        node.json(&format!("daily/{date}"))["entries"][0]["score"],
        object["best_score"]
    );
}

#[test]
fn an_answer_made_offline_is_handed_in_by_a_later_run() {
    let (device, date) = (Device::new(), today());
    let offline = answer(&device, date, &best(date), &[]);
    assert_eq!(
        (offline.status, &offline.json()["queued"]),
        (0, &json!(true))
    );

    let node = Node::start();
    assert_eq!(device.run(&["daily", "--node", &node.url]).status, 0);
    assert_eq!(
        node.json(&format!("daily/{date}"))["entries"][0]["player"],
        device.player()
    );
}

#[test]
fn a_streak_follows_the_players_own_days_in_the_terminal_and_on_the_board() {
    // Twenty-four hours apart, so that this device lives through two days in a row.
    let (node, device) = (Node::start(), Device::new());
    for (streak, zone, hours) in [(1, "WEST+11", -11), (2, "EAST-13", 13)] {
        let date = date_in(hours);
        let (day, best) = (date.to_string(), best(date));
        let words = [
            "daily", "--json", "--node", &node.url, "--date", &day, "--answer", &best,
        ];
        let output = device.command(&words).env("TZ", zone).output().unwrap();
        let object: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            (&object["streak"], &object["rank"]),
            (&json!(streak), &json!(1))
        );
        let board = node.json(&format!("daily/{date}"));
        assert_eq!(board["entries"][0]["streak"], streak);
    }
}

#[test]
fn a_past_puzzle_counts_for_no_streak_and_one_that_is_given_up_stays_closed() {
    let (device, past) = (Device::new(), "2026-01-05".parse().unwrap());
    let played = answer(&device, past, &best(past), &[]).json();
    let seen = ["ok", "counts", "streak", "queued"].map(|field| played[field].clone());
    assert_eq!(seen, [json!(true), json!(false), json!(0), json!(false)]);
    assert_eq!(answer(&device, past, &best(past), &[]).status, 1);

    let date = today();
    let given_up = device.run(&["daily", "--json", "--give-up", "--date", &date.to_string()]);
    let plainest = solve(&daily_hand(date)).unwrap().plainest;
    assert_eq!(given_up.json()["plainest"], json!(plainest));
    let late = answer(&device, date, &best(date), &[]);
    assert!(
        late.status == 1 && late.stderr.contains("gave up"),
        "{late:?}"
    );
    let progress = &device.inspect().profile().progress;
    assert!(progress.dailies.is_empty() && progress.training.misses.len() == 1);
}
