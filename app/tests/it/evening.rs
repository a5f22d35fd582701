//! One room over several games, with real programs and a real node.

use serde_json::{Value, json};
use wildsum::client::Session;
use wildsum_engine::catalog::{GameKind, Options};
use wildsum_p2p::protocol::{Command, Role, RoomView};

use crate::cli::Device;
use crate::process::{Node, eventually};
use crate::sessions::{casual, hurried, invite_of, play_out, settings, strongest};

#[test]
fn a_list_of_games_is_played_in_turn_and_a_latecomer_is_dealt_in() {
    let (node, devices) = (Node::start(), [(); 4].map(|()| Device::new()));
    let mut host = devices[0].spawn(&format!(
        "host uno,24 --seats 3 --bots 1 --games 3 --difficulty easy --auto --think 0 --node {}",
        node.url
    ));
    let invite = host.invite();
    let mut first = devices[1].spawn(&format!("join {invite} --think 0 --games 3"));
    first.expect("started");
    first.type_line("pause");
    host.expect("paused");
    assert!(
        devices[2]
            .join(&invite)
            .refusal()
            .contains("already started")
    );
    let mut late = devices[3].spawn(&format!("join {invite} --auto --think 0 --games 2"));
    assert_eq!(late.expect("started")["seat"], Value::Null);
    first.kill();
    let mut first = devices[1].spawn(&format!("join {invite} --think 0 --games 3"));
    first.expect("paused");
    first.type_line("resume");
    host.expect("resumed");
    first.kill();
    let mut first = devices[1].spawn(&format!("join {invite} --auto --think 0 --games 3"));

    let standings = [&mut host, &mut first, &mut late].map(|seat| {
        seat.finish();
        Vec::from_iter(seat.all("standings").into_iter().cloned())
    });
    assert!(
        standings
            .iter()
            .all(|told| told.len() == 3 && *told == standings[0])
    );
    let players = standings[0][2]["players"].as_array().unwrap();
    let mut games = Vec::from_iter(players.iter().map(|player| player["games"].as_u64()));
    games.sort();
    assert_eq!(games, [Some(2), Some(3), Some(3)]);
    let is_24 = |event: &&Value| [json!("answer"), json!("skip")].contains(&event["action"]);
    let mut kinds = Vec::from_iter(host.all("move").iter().map(is_24));
    kinds.dedup();
    assert_eq!(kinds, [false, true, false]);
}

fn room_with(session: &Session, people: usize) -> RoomView {
    eventually(|| {
        session
            .state()
            .view
            .room()
            .filter(|room| room.people.len() == people)
            .cloned()
    })
}

#[test]
fn a_recent_room_opens_again_on_its_link_after_everyone_has_left_and_the_node_restarted() {
    let mut node = Node::start();
    let (ada, bo) = (hurried(node.client()), hurried(node.client()));
    let mut request =
        casual(settings(Options::usual(GameKind::Make24), 2).with_start_when_full(true));
    request.password = Some("sesame".into());
    let hosting = ada.tables.host(request);
    let invite = invite_of(&hosting);
    let visiting = bo.tables.join(&invite, Role::Play, Some("sesame".into()));
    room_with(&visiting, 2);
    visiting.send(Command::Ready(true));
    play_out(&[&hosting, &visiting], strongest);
    let standings = room_with(&hosting, 2).standings;
    assert_eq!(standings.len(), 2);
    for session in [hosting, visiting] {
        session.send(Command::Leave);
        eventually(|| session.has_ended().then_some(()));
    }
    node.restart();

    let [recent] = &bo.tables.recent()[..] else {
        panic!()
    };
    assert_eq!(
        (recent.game, &recent.names[..]),
        (GameKind::Make24, &[ada.profile().name.clone()][..])
    );
    let hosting = bo.tables.reopen(recent);
    assert_eq!(invite_of(&hosting), invite);
    let visiting = ada.tables.join(&invite, Role::Play, None);
    for session in [&hosting, &visiting] {
        assert_eq!(room_with(session, 2).standings, standings);
    }
    assert_eq!(room_with(&hosting, 2).host, room_with(&visiting, 2).host);
    bo.tables.forget_recent(recent.code);
    assert_eq!(bo.tables.recent(), []);
}
