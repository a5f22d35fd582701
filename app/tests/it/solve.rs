//! `solve` and `check`.

use serde_json::{Value, json};

use crate::cli::{Device, Ran};

fn solve_file(bytes: &[u8]) -> (Ran, Vec<Value>) {
    let device = Device::new();
    let file = device.file("hands.txt");
    std::fs::write(&file, bytes).unwrap();
    let ran = device.run(&["solve", "--file", &file, "--json"]);
    let objects = ran
        .stdout
        .lines()
        .map(|line| line.parse::<Value>().unwrap());
    let scores = objects.filter_map(|object| object.get("best_score").cloned());
    let scores = scores.collect();
    (ran, scores)
}

#[test]
fn solve_reports_the_best_equation_or_that_there_is_none() {
    let device = Device::new();
    let ran = device.run(&["--json", "solve", "8,3", "8", "3", "--all"]);
    let mut object = ran.json();
    assert!(object["difficulty"].take().as_f64().unwrap() > 20.0);
    let expected = json!({
        "cards": [8, 3, 8, 3], "solvable": true, "best_score": 9, "best": "8÷(3−8÷3)",
        "solutions": 1, "difficulty": null, "all": ["8÷(3−8÷3)"],
    });
    assert_eq!((ran.status, object), (0, expected));

    let none = device.run(&["solve", "a", "A", "1", "1"]);
    assert_eq!(
        (none.status, none.stdout.as_str()),
        (1, "1 1 1 1: no solution\n")
    );
    for bad in ["1 2", "1 2 3 14", "1 2 3 4 5 6"] {
        assert_eq!(device.run(&["solve", bad]).status, 2, "{bad}");
    }
    assert!(!device.profile().exists(), "solving needs no profile");
}

#[test]
fn check_gives_the_score_or_the_reason() {
    let check = |equation| {
        let ran = Device::new().run(&["check", equation, "--cards", "3 3 8 8", "--json"]);
        (ran.status, ran.json())
    };
    let right = json!({ "ok": true, "score": 9, "equation": "8÷(3−8÷3)" });
    assert_eq!(check("8:[3 - 8/3] = 24"), (0, right));
    for (equation, reason) in [
        ("", "the answer is empty"),
        ("3+3+8+8", "this makes 22"),
        ("-3+3+8+8", "a sign cannot stand in front of a number"),
    ] {
        assert_eq!(
            check(equation),
            (1, json!({ "ok": false, "reason": reason }))
        );
    }
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let windows = "\u{feff}sep=,\r\n3,3,8.0,8,\r\n\r\n,,,,\r\n\"1\";\"1\";\"1\";\"1\"\r\n4\t10\t10";
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let old_mac = "# Hands\r3 3 8 8 # hard\r1 1 1 1\r4 10 10\r";
    for bytes in [windows.as_bytes(), &utf16, old_mac.as_bytes()] {
        let (ran, scores) = solve_file(bytes);
        assert_eq!(
            (ran.status, json!(scores)),
            (0, json!([9, null, 2])),
            "{ran:?}"
        );
    }
}

#[test]
fn bad_lines_are_named_and_the_rest_are_solved() {
    let (ran, scores) = solve_file(b"3 3 8 8\n\n1 2 3 #N/A\n4 10 10\n7 7\n");
    assert_eq!((ran.status, json!(scores)), (2, json!([9, 2])));
    assert!(
        ran.stderr.contains("line 3: \"#N/A\" is not a card"),
        "{ran:?}"
    );
    assert!(
        ran.stderr
            .contains("line 5: a hand has 3 to 5 cards, not 2"),
        "{ran:?}"
    );
}

#[test]
fn an_empty_cell_that_may_be_a_card_is_named() {
    let (ran, scores) = solve_file(b",3,8,8\n3;\"\";8;8\n3\t8\t8\t\n3,3,8,8,,\n\t4 10 10,\n");
    assert_eq!((ran.status, json!(scores)), (2, json!([9, 2])));
    for place in ["line 1: cell 1", "line 2: cell 2", "line 3: cell 4"] {
        assert!(ran.stderr.contains(&format!("{place} is empty")), "{ran:?}");
    }
}
