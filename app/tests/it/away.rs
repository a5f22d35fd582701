//! Seats that sleep, step away or come back too late, as real processes.

use serde_json::Value;
use wildsum::client::{Outcome, Session};
use wildsum::games::make24::CLASSIC;
use wildsum::games::uno;
use wildsum_p2p::protocol::{Command, GameView, Role, Status, TableView};

use crate::cli::Device;
use crate::process::{Node, Process, eventually, finish_together};
use crate::sessions::{hurried, my_turn, play_out, strongest};

/// Answers a `turn` of Uno without playing a card.
#[cfg(unix)]
fn stall(seat: &mut Process, turn: &Value) {
    let moves = turn["moves"].as_array().unwrap();
    let offered = |word: &&str| moves.iter().any(|offer| offer == word);
    seat.type_line(["red", "pass", "draw"].into_iter().find(offered).unwrap());
}

#[cfg(unix)]
#[test]
fn a_casual_game_goes_on_through_a_frozen_seat_which_returns_to_its_hand() {
    use std::time::{Duration, Instant};

    let seconds =
        std::env::var("WILDSUM_TEST_AWAY_SECONDS").map_or(10, |text| text.parse().unwrap());
    let node = Node::start();
    let [ada, bob, cy, dee] = [(); 4].map(|()| Device::new());
    // The game waits whenever it is the host's turn, so it cannot end too soon.
    let mut host = ada.spawn(&format!(
        "host uno --seats 4 --turn 0 --grace 180 --node {} --think 0",
        node.url
    ));
    let invite = host.invite();
    let [mut second, mut third, mut sleeper] = [&bob, &cy, &dee].map(|device| device.join(&invite));
    let mut turn = host.expect("turn");
    sleeper.signal("STOP");
    let stopped = Instant::now();
    let player = sleeper.expect("started");
    let player = &player["players"][player["seat"].as_u64().unwrap() as usize];
    let moves_without_it = |host: &Process| {
        let is_away = |event: &&Value| event["event"] == "away" && event["player"] == *player;
        let since = host.events.iter().skip_while(|event| !is_away(event));
        since.filter(|event| event["event"] == "move").count()
    };
    while moves_without_it(&host) < 3 {
        stall(&mut host, &turn);
        turn = host.expect("turn");
    }
    println!("three moves without it after {:?}", stopped.elapsed());
    std::thread::sleep(Duration::from_secs(seconds).saturating_sub(stopped.elapsed()));

    sleeper.signal("CONT");
    let woken = Instant::now();
    let own = |event: &Value| event["player"] == *player;
    let back = std::iter::repeat_with(|| sleeper.expect("back")).find(own);
    println!("back after {:?}", woken.elapsed());
    assert!(woken.elapsed() < Duration::from_secs(8));
    let back = back.unwrap();
    assert!(back["kept"].as_u64().unwrap() > 0, "{back}");

    while turn["event"] == "turn" {
        stall(&mut host, &turn);
        turn = host.expect_any(&["turn", "over"]);
    }
    finish_together([&mut host, &mut second, &mut third, &mut sleeper]);
    assert!(host.all("back").contains(&&back) && host.all("dropped").is_empty());
    assert_eq!(sleeper.all("move"), host.all("move"));
}

#[test]
fn a_player_steps_away_from_classic_and_the_missed_turns_are_not_counted() {
    let node = Node::start();
    let [ada, bob, cy] = [(); 3].map(|()| Device::new());
    let player = bob.player();
    let mut host = ada.spawn(&format!(
        "host 24 --seats 3 --turn 0 --grace 180 --node {} --think 0",
        node.url
    ));
    let invite = host.invite();
    let (mut guest, mut third) = (bob.spawn(&format!("join {invite}")), cy.join(&invite));
    host.type_line("skip");
    guest.expect("turn");
    guest.type_line("away");
    guest.type_line("away");
    assert_eq!(host.expect("away")["player"], player);
    (0..2).for_each(|_| host.type_line("skip"));
    while host.expect("turn")["round"] != 4 {}

    guest.type_line("back");
    assert_eq!(guest.expect("back")["player"], player);
    for seat in [&mut host, &mut guest] {
        (0..12).for_each(|_| seat.type_line("skip"));
    }
    finish_together([&mut host, &mut guest, &mut third]);
    let moves = |seat: &Value| {
        (host.all("move").iter())
            .filter(|mv| mv["player"] == *seat)
            .count()
    };
    let made = moves(&player.into());
    assert!(made > 0 && made + 3 <= moves(&ada.player().into()));
    let profile = bob.open().profile();
    assert_ne!(profile.progress.history[0].outcome, Outcome::Left);
    assert_eq!(profile.progress.stats(CLASSIC).skips as usize, made);
}

/// Freezes the second seat of a game for two until the first has won and gone. Gives the
/// winner's `over`, and the sleeper, awake.
#[cfg(unix)]
fn oversleep(node: &Node, device: &Device, flags: &str) -> (Value, Process) {
    let (ada, url) = (Device::new(), &node.url);
    let mut host = ada.spawn(&format!("host uno {flags} --node {url} --auto --think 0"));
    let mut guest = device.spawn(&format!("join {} --think 0", host.invite()));
    guest.expect("turn");
    guest.signal("STOP");
    let over = host.finish();
    guest.signal("CONT");
    (over, guest)
}

#[track_caller]
fn assert_not_won(device: &Device) {
    let profile = device.open().profile();
    let outcomes = profile.progress.history.iter().map(|line| line.outcome);
    assert_eq!(Vec::from_iter(outcomes), [Outcome::Left]);
    assert_eq!(profile.progress.stats(uno::MODE).wins, 0);
}

#[cfg(unix)]
#[test]
fn a_seat_that_sleeps_through_its_rated_game_is_told_how_it_ended() {
    let (node, bob) = (Node::start(), Device::new());
    let (over, mut guest) = oversleep(&node, &bob, "--rated --grace 5");
    assert_eq!(guest.finish(), over);
    assert_eq!(guest.all("sealed").len(), 1);
    assert_not_won(&bob);
}

#[cfg(unix)]
#[test]
fn a_seat_that_sleeps_through_its_casual_game_does_not_win_it() {
    let (node, bob) = (Node::start(), Device::new());
    let (_, mut guest) = oversleep(&node, &bob, "--grace 5");
    assert!(guest.refusal().contains("ended while you were away"));
    assert!(guest.all("over").is_empty());
    assert_not_won(&bob);
}

fn game_where(session: &Session, wanted: impl Fn(&GameView) -> bool) {
    eventually(|| {
        matches!(&session.state().view, TableView::Game(table) if wanted(table)).then_some(())
    });
}

#[test]
fn playing_on_with_bots_makes_a_game_unrated_and_no_win() {
    let mut node = Node::start();
    let (ada, bob) = (Device::new(), Device::new());
    let mut host = ada.spawn(&format!(
        "host uno --rated --turn 300 --node {} --auto --think 0",
        node.url
    ));
    let client = hurried(bob.open());
    client.tables.set_hidden(true);
    let session = client.tables.join(&host.invite(), Role::Play, None);
    eventually(|| matches!(session.state().view, TableView::Lobby(_)).then_some(()));
    session.send(Command::Ready(true));
    assert!(eventually(|| my_turn(&session)).rated);
    node.kill();
    host.kill();
    game_where(&session, |table| table.status == Status::Reconnecting);
    session.send(Command::PlayOnAlone);
    game_where(&session, |table| !table.rated);
    play_out(&[&session], strongest);
    let profile = client.profile();
    assert_eq!(profile.progress.history[0].outcome, Outcome::Left);
    assert_eq!(profile.progress.games(), 1);
}

#[test]
fn the_invite_of_a_game_that_has_just_ended_tells_its_result() {
    let mut node = Node::start();
    let (ada, bob) = (Device::new(), Device::new());
    let mut host = ada.spawn(&format!("host uno --node {} --auto --think 0", node.url));
    let invite = host.invite();
    let client = bob.open();
    client.tables.set_autopilot(true, Some(Default::default()));
    let session = client.tables.join(&invite, Role::Play, None);
    let won = host.finish()["winners"][0] == client.key().to_string();
    let winner = if won {
        client.profile()
    } else {
        ada.open().profile()
    };
    eventually(|| session.state().finished.clone());
    // It stops without leaving, so the node still lists the room.
    drop((session, client));
    eventually(|| (!bob.open().account.is_guest()).then_some(()));

    let told = format!("has ended, and nobody is in its room: {} won", winner.name);
    assert!(bob.join(&invite).refusal().ends_with(&told));
    node.restart();
    assert!(bob.join(&invite).refusal().ends_with(&told));
}

#[test]
fn a_guest_is_told_what_leaving_costs_and_warned_of_a_short_grace() {
    let node = Node::start();
    for (grace, warned) in [(14, true), (15, false)] {
        let ada = Device::new();
        let mut host = ada.spawn(&format!(
            "host 24 --rated --grace {grace} --node {} --auto --think 0",
            node.url
        ));
        let ran = Device::new().run(&["join", &host.invite(), "--auto", "--think", "0"]);
        assert_eq!(ran.status, 0, "{ran:?}");
        let stakes = format!("offline for over {grace} s, counts as a loss");
        assert_eq!(ran.stdout.matches(&stakes).count(), 1);
        assert_eq!(ran.stderr.contains("to reconnect"), warned);
    }
}
