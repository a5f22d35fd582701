//! What a script is told of moves and turns, and that the replay tells them alike.

use serde_json::{Value, json};
use wildsum::games::{self, Narrator, Tense};
use wildsum_engine::catalog::make24::{Hand, check};
use wildsum_engine::catalog::uno::Card;
use wildsum_engine::ledger::replay::Replay;

use crate::cli::Device;

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// The `text` of a move of Uno, made from its other fields.
fn uno_text(event: &Value) -> String {
    match text(&event["action"]) {
        "play" => {
            let [card] = &event["cards"].as_array().unwrap()[..] else {
                panic!("{event}");
            };
            let mut words = format!("plays {}", text(card).parse::<Card>().unwrap());
            words.extend(
                event["colour"]
                    .as_str()
                    .map(|colour| format!(" as {colour}")),
            );
            words.extend((event["uno"] == true).then_some(" and calls UNO"));
            words
        }
        "colour" => format!("names {}", text(&event["colour"])),
        "draw" => "draws".into(),
        "pass" => "passes".into(),
        "challenge" => "challenges the +4".into(),
        "call" => "calls UNO".into(),
        "catch" => "catches a missed UNO".into(),
        other => panic!("no such action: {other}"),
    }
}

/// Plays a game by itself, and checks that its replay words every move as its `move` event did.
fn moves_of(game: &str) -> Vec<Value> {
    let ada = Device::new();
    let file = ada.file("game");
    let mut seat = ada.spawn(&format!("host {game} --auto --think 0 --save {file}"));
    seat.finish();
    let moves = Vec::from_iter(seat.all("move").into_iter().cloned());

    let replay = Replay::open(&std::fs::read(file).unwrap()).unwrap();
    let names = replay.seats.iter().map(|seat| seat.name.as_str());
    let (narrator, game) = (
        Narrator::new(names, Tense::Present),
        games::of(replay.options.kind()),
    );
    let played = replay.steps.iter().filter_map(|step| step.played.as_ref());
    let told =
        played.map(|played| game.tell_move(played.seat, &played.mv, &played.faces, &narrator));
    let printed = |event: &Value| format!("{} {}", text(&event["name"]), text(&event["text"]));
    assert_eq!(
        Vec::from_iter(told),
        Vec::from_iter(moves.iter().map(printed))
    );
    moves
}

#[test]
fn the_fields_of_an_uno_move_say_all_that_its_text_does() {
    let moves = moves_of("uno --seats 4 --bots 3 --preset official");
    assert!(moves.len() >= 7);
    for event in &moves {
        assert_eq!(event["text"], uno_text(event));
    }
}

#[test]
fn a_move_of_24_shows_its_cards_and_an_equation_that_uses_them() {
    let moves = moves_of("24 --seats 3 --bots 2 --bot-level easy --difficulty hard");
    for event in &moves {
        let cards: Vec<u8> = serde_json::from_value(event["cards"].clone()).unwrap();
        let hand = Hand::new(&cards).unwrap();
        if event["action"] == "answer" {
            let equation = check(text(&event["equation"]), &hand).unwrap();
            assert_eq!(
                event["text"],
                format!("scores {} with {equation}", equation.score())
            );
        } else {
            assert_eq!([&event["action"], &event["text"]], ["skip", "skips"]);
            assert!(event["equation"].is_null());
        }
    }
    assert!(moves.iter().any(|event| event["action"] == "answer"));
}

#[test]
fn an_uno_turn_counts_every_seats_cards_and_names_who_is_next() {
    let ada = Device::new();
    let mut seat = ada.spawn("host uno --seats 3 --bots 2 --turn 0 --think 0");
    let me = seat.expect("started")["seat"].clone();
    let mut turn = seat.expect("turn");
    let counts = turn["counts"].as_array().unwrap();
    assert_eq!(counts.len(), 3);
    assert_eq!(
        counts[me.as_u64().unwrap() as usize],
        turn["hand"].as_array().unwrap().len()
    );
    assert_eq!(turn["scores"], json!([0, 0, 0]));

    // Ends the turn without a card, which could skip a seat or turn play round.
    let (order, forward) = (turn["order"].take(), turn["direction"] == "forward");
    assert!(forward || turn["direction"] == "backward");
    if turn["moves"][0] == "red" {
        seat.type_line("red");
        seat.expect("move");
    }
    seat.type_line("draw");
    seat.type_line("pass");
    let next = std::iter::repeat_with(|| seat.expect("move")).find(|event| event["seat"] != me);
    let place = (0..3).find(|place| order[place] == me).unwrap();
    assert_eq!(
        next.unwrap()["seat"],
        order[(place + if forward { 1 } else { 2 }) % 3]
    );
}

#[test]
fn the_flags_of_another_game_are_refused_by_name() {
    for (game, flag, reason) in [
        ("uno", "--hand=5", "--difficulty and --hand are for 24"),
        (
            "24",
            "--match",
            "--preset, --rule, --draw-until-playable, --match and --target are for Uno",
        ),
    ] {
        let ran = Device::new().run(&["host", game, flag]);
        assert_eq!((ran.status, ran.stderr), (2, format!("error: {reason}\n")));
    }
}
