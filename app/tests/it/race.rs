//! Races between real processes.

use serde_json::{Value, json};
use wildsum_engine::catalog::make24::{Hand, solve};

use crate::cli::Device;
use crate::process::{Node, Process};

fn cards(event: &Value) -> Hand {
    serde_json::from_value(event["cards"].clone()).unwrap()
}

fn answer_next(racer: &mut Process) -> Hand {
    let hand = cards(&racer.expect("hand"));
    racer.type_line(&solve(&hand).unwrap().plainest.to_string());
    hand
}

fn column(over: &Value, field: &str) -> Value {
    let lines = over["standings"].as_array().unwrap().iter();
    lines.map(|line| line[field].clone()).collect()
}

#[test]
fn a_class_races_on_its_teachers_list_and_the_report_keeps_names_as_text() {
    let [teacher, quick, slow] = [(); 3].map(|()| Device::new());
    let (list, report) = (teacher.file("hands.csv"), teacher.file("report.csv"));
    let text = "\u{feff}sep=;\r\n1;2;3;4;\r\n\r\n\"8\";3;8;3 # hard\r\n";
    std::fs::write(
        &list,
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .unwrap();
    let words = format!("host race --watch --seats 2 --file {list} --report {report}");
    let mut host = teacher.spawn(&words);
    let invite = host.invite();
    let mut bot = quick.spawn(&format!("join {invite} --auto --think 0 --name 小明"));
    let mut pupil = slow.spawn(&format!("join {invite} --name =1+1;@A1"));

    assert_eq!(cards(&pupil.expect("hand")).to_string(), "1 2 3 4");
    for line in ["what?", "1+2+3+4"] {
        pupil.type_line(line);
        pupil.expect("refused");
    }
    pupil.type_line("24=(1+2+3)х4");
    assert_eq!(cards(&pupil.expect("hand")).to_string(), "8 3 8 3");
    pupil.type_line("skip");
    let overs = [&mut host, &mut bot, &mut pupil].map(|it| it.expect("over"));
    assert!(
        overs
            .iter()
            .all(|it| it["standings"] == overs[0]["standings"])
    );
    let seen = ["name", "solved", "rank"].map(|field| column(&overs[0], field));
    assert_eq!(
        seen,
        [json!(["小明", "=1+1;@A1"]), json!([2, 1]), json!([1, 2])]
    );
    assert_eq!(host.expect("standings")["players"][0]["wins"], 1);
    assert!(
        [&mut host, &mut bot, &mut pupil]
            .iter_mut()
            .all(|it| it.wait() == 0)
    );
    let is_copyable = |it: &&Value| it["name"] == "小明" && !it["equation"].is_null();
    assert_eq!(pupil.all("solved").into_iter().find(is_copyable), None);

    let report = std::fs::read(report).unwrap();
    let mut reader = csv::Reader::from_reader(report.strip_prefix(b"\xef\xbb\xbf").unwrap());
    let rows = Vec::from_iter(reader.records().map(Result::unwrap));
    let gist = |row: &csv::StringRecord| [1, 3, 4, 5, 8].map(|cell| &row[cell]).join("|");
    let expected = [
        "小明|1|1 2 3 4|solved|0",
        "小明|2|8 3 8 3|solved|0",
        "'=1+1;'@A1|1|1 2 3 4|solved|1",
        "'=1+1;'@A1|2|8 3 8 3|skipped|0",
    ];
    assert_eq!(Vec::from_iter(rows.iter().map(gist)), expected);
    assert_eq!(&rows[2][6], "(1+2+3)×4");
    assert!(rows[2][7].parse::<f64>().unwrap() >= 3.0, "{rows:?}");
    let progress = &slow.inspect().profile().progress;
    let missed = Vec::from_iter(progress.training.misses.keys().map(Hand::to_string));
    assert_eq!(
        (missed, progress.history.len()),
        (vec!["3 3 8 8".to_owned()], 1)
    );
}

#[test]
fn every_bad_line_of_a_list_is_named_and_no_room_opens() {
    let device = Device::new();
    let list = device.file("hands.txt");
    std::fs::write(&list, "1 2 3 4\n1 1 1 1\n3 3 8 fish\n").unwrap();
    let ran = device.run(&["host", "race", "--file", &list]);
    assert_eq!(ran.status, 2);
    for fault in [
        "line 2: 1 1 1 1 cannot make 24",
        "line 3: \"fish\" is not a card",
    ] {
        assert!(ran.stderr.contains(fault), "{ran:?}");
    }
    for (words, why) in [
        ("host race --seats 41", "from 1 to 40"),
        ("host race --rated", "never rated"),
        ("host race --format duel --seconds 9", "for a Sprint"),
        ("host uno --seconds 9", "for a race"),
    ] {
        let ran = device.run(&Vec::from_iter(words.split(' ')));
        assert!(ran.status == 2 && ran.stderr.contains(why), "{ran:?}");
    }
}

#[test]
fn a_challenge_link_plays_the_same_hands_later_with_no_node() {
    let (sender, friend) = (Device::new(), Device::new());
    let mut first = sender.spawn("host race --seats 1 --hands 2 --auto --think 0 --name Ada");
    let link = first.expect("over")["challenge"]
        .as_str()
        .unwrap()
        .to_owned();
    assert_eq!(first.wait(), 0);
    let mut later = friend.spawn(&format!("join {link}. --name Bo"));
    let hands = [(); 2].map(|()| answer_next(&mut later));
    assert_eq!(
        Vec::from_iter(first.all("hand").into_iter().map(cards)),
        hands
    );
    let over = later.expect("over");
    assert_eq!(column(&over, "solved"), json!([2, 2]));
    assert_eq!(
        (column(&over, "name"), later.wait()),
        (json!(["Ada", "Bo"]), 0)
    );
    let cut = friend
        .spawn(&format!("join {}", &link[..link.len() - 8]))
        .refusal();
    assert!(cut.contains("cut off"), "{cut}");
}

#[test]
fn a_released_challenge_link_keeps_its_hands() {
    let link = include_str!("../samples/challenge-v1").trim();
    let device = Device::new();
    let mut racer = device.spawn(&format!("join {link} --auto --think 0"));
    racer.expect("over");
    let hands = Vec::from_iter(
        racer
            .all("hand")
            .into_iter()
            .map(|it| cards(it).to_string()),
    );
    assert_eq!(hands, ["4 4 10 1", "1 2 6 3", "2 1 9 3"]);
}

#[test]
fn a_duel_shows_who_took_each_hand_and_how_and_counts_in_the_evening() {
    let (host, guest) = (Device::new(), Device::new());
    let mut quick = host.spawn("host race,24 --format duel --hands 1 --auto --think 0 --name Ada");
    let mut slow = guest.spawn(&format!("join {} --games 2", quick.invite()));
    let hand = cards(&slow.expect("hand"));
    let taken = slow.expect("solved");
    let plainest = solve(&hand).unwrap().plainest;
    assert_eq!(
        (&taken["name"], &taken["equation"]),
        (&json!("Ada"), &json!(plainest))
    );
    slow.type_line(&plainest.to_string());
    assert_eq!(slow.expect("refused")["reason"], "that hand is not open");
    assert_eq!(slow.expect("standings")["players"][0]["wins"], 1);
    assert!(slow.expect("turn")["cards"].is_array());
}

#[test]
fn a_racer_who_is_killed_comes_back_to_the_same_hand_and_a_latecomer_is_let_in() {
    let (node, [host, guest, late]) = (Node::start(), [(); 3].map(|()| Device::new()));
    let mut hosting = host.spawn(&format!(
        "host race --seconds 600 --hands 2 --node {}",
        node.url
    ));
    let join = format!("join {}", hosting.invite());
    let mut first = guest.spawn(&join);
    answer_next(&mut first);
    let second_hand = cards(&first.expect("hand"));
    first.kill();
    let (mut back, mut latecomer) = (guest.spawn(&join), late.spawn(&join));
    for racer in [&mut latecomer, &mut hosting] {
        (0..2).for_each(|_| _ = answer_next(racer));
    }
    assert_eq!(answer_next(&mut back), second_hand);
    for racer in [&mut hosting, &mut back, &mut latecomer] {
        assert_eq!(column(&racer.expect("over"), "solved"), json!([2, 2, 2]));
    }
}
