//! The scripts in tests/scenarios, and the runner itself.

use std::fs;

use proptest::prelude::*;
use wildsum_engine::catalog::uno::scenario;

const POSITION: &str = "hand P1 R1 R2 R3\nhand P2 B1 B2\ntop R5\npile G1\n";

#[test]
fn every_scenario_holds() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/scenarios");
    let paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    assert!(paths.len() > 40);
    let failures: Vec<_> = paths
        .iter()
        .filter_map(|path| {
            Some((
                path,
                scenario::run(&fs::read_to_string(path).unwrap()).err()?,
            ))
        })
        .collect();
    assert_eq!(failures, []);
}

#[test]
fn a_line_that_does_not_hold_is_named_with_what_was_found() {
    for (rest, line, reason) in [
        ("expect turn P2", 5, "turn of P1"),
        ("expect cards P2 3", 5, "P2 holds 2"),
        ("expect colour blue", 5, "is red"),
        ("expect top R1", 5, "is R5"),
        ("expect pending 2", 5, "is 0"),
        ("expect pile 2", 5, "is 1"),
        ("expect winner P1", 5, "nobody has won"),
        ("expect score 0", 5, "nobody has won"),
        ("P1 play R1\nexpect refused", 6, "no move was refused"),
        ("P2 draw\nexpect refused no match", 6, "another reason"),
        ("P2 draw", 5, "not your turn"),
        (
            "P2 draw\n\nexpect turn P1\nexpect refused",
            5,
            "not your turn",
        ),
        (
            "P2 draw\nexpect refused\nexpect refused",
            7,
            "no move was refused",
        ),
        ("P1 play X1\nexpect refused", 5, "not a card"),
        ("P3 draw\nexpect refused", 5, "\"P3\""),
        ("P1 draw\npile R1", 6, "must come before"),
        ("top R1", 5, "one `top`"),
        ("hand p1 R1", 5, "taken"),
        ("expect cards P1 -1", 5, "whole number"),
        ("set seven on", 5, "seven-zero"),
        ("expect hand P2 B1", 5, "P2 holds B1 B2"),
    ] {
        let failure = scenario::run(&format!("{POSITION}{rest}")).unwrap_err();
        assert_eq!(failure.line, line, "{rest}: {failure}");
        assert!(failure.reason.contains(reason), "{rest}: {failure}");
    }
}

#[test]
fn a_wrong_winner_or_score_fails() {
    let won = "hand P1 R1\nhand P2 B2\ntop R5\nP1 play R1\n";
    for rest in [
        "expect winner P2",
        "expect winners P1 P2",
        "expect score 3",
        "expect turn P2",
    ] {
        assert_eq!(
            scenario::run(&format!("{won}{rest}")).unwrap_err().line,
            5,
            "{rest}"
        );
    }
}

#[test]
fn an_incomplete_position_fails() {
    let crowded = format!("{POSITION}pile{}", " R1".repeat(108));
    for script in [
        "",
        "# nothing",
        "hand P1 R1\ntop R5",
        "hand A R1\nhand B R2",
        "top W",
        "hand A R1\nhand B R2\nfirst W4",
        &crowded,
    ] {
        assert!(scenario::run(script).is_err(), "{script}");
    }
}

#[test]
fn scripts_are_read_as_people_save_them() {
    let script = format!("{POSITION}P1 play R1 # fine\nexpect color red\nexpect turn P1\n");
    for variant in [
        format!("\u{feff}{}", script.replace('\n', "\r\n")),
        script.replace('\n', "\r"),
        script.replace(' ', "\t\u{a0}"),
        script.replace(" R2 ", ", R2, "),
        script.to_uppercase(),
        script.to_lowercase(),
    ] {
        assert_eq!(scenario::run(&variant).unwrap_err().line, 7, "{variant}");
    }
}

proptest! {
    #![proptest_config(super::properties::seeded(500))]

    #[test]
    fn no_script_panics(
        setup in "(preset official\n|set draw-until-playable on\n)?(hand P[123]( (R1|RD|GD|RR|W|W4)){1,3}\n){2,3}((pile|discards)( (R1|W4|GS)){0,4}\n){0,2}(top|first) (R5|RD|W|W4|W red)\n",
        moves in "((P[123] (play (R1|RD|GD|RR|W red|W4 blue)( uno)?|draw|pass|challenge|call|catch|colour red)(\nexpect refused)?|wait|\\PC{0,6})\n){0,12}",
    ) {
        let script = setup + &moves;
        if let Err(failure) = scenario::run(&script) {
            prop_assert!((1..=script.lines().count()).contains(&failure.line));
        }
    }
}
