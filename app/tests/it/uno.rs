//! `arena` and `scenario`.

use std::fs;

use serde_json::json;

use crate::cli::Device;

const SCRIPT: &str =
    "hand P1 RR R1 G2\r\nhand P2 B1 B2\r\ntop R5\r\nP1 play RR\r\nexpect turn P1\r\n";

#[test]
fn the_arena_counts_wins_in_the_order_given_and_repeats_itself() {
    let device = Device::new();
    let args = "arena uno --bots random,normal --games 1001 --seed 7 --preset official --json";
    let run = || device.run(&args.split(' ').collect::<Vec<_>>()).json();
    let result = run();
    let [random, normal] = [0, 1].map(|bot| result["wins"][bot].as_u64().unwrap());
    assert_eq!((&result["games"], random + normal), (&json!(1001), 1001));
    assert!(normal > 550, "{result}");
    assert_eq!(run(), result);
}

#[test]
fn a_bad_arena_is_bad_usage_and_says_why() {
    for (args, reason) in [
        ("uno --bots hard", "2 to 10"),
        ("uno --bots hard,clever", "not a bot"),
        ("uno --bots hard,easy --games 0", "--games"),
        ("uno --bots hard,easy --preset house", "not a preset"),
        ("24 --bots hard,easy", "uno"),
    ] {
        let ran = Device::new().run(&format!("arena {args}").split(' ').collect::<Vec<_>>());
        assert!(
            ran.status == 2 && ran.stderr.contains(reason),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn a_scenario_that_does_not_hold_is_named_with_its_line() {
    let device = Device::new();
    let (good, bad) = (device.file("good.txt"), device.file("bad.txt"));
    let utf16 = "\u{feff}".encode_utf16().chain(SCRIPT.encode_utf16());
    fs::write(&good, utf16.flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    fs::write(&bad, SCRIPT.replace("turn P1", "turn P2")).unwrap();

    assert_eq!(device.run(&["scenario", &good]).status, 0);
    let ran = device.run(&["scenario", &good, &bad, &good]);
    assert_eq!(
        (ran.status, ran.stderr),
        (1, format!("{bad}:5: it is the turn of P1\n"))
    );
    assert_eq!(device.run(&["scenario", &bad, "--json"]).json()["line"], 5);
    assert_eq!(
        device
            .run(&["scenario", &device.file("missing.txt")])
            .status,
        2
    );
}
