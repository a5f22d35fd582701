//! `daily`.

use serde_json::{Value, json};
use wildsum::client::today;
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

#[test]
fn the_puzzles_are_the_same_in_every_time_zone() {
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
    for zone in ["EAST-14", "WEST+12"] {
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
