//! Tables as a window holds them: offline, resumed, found in the list, and on the next node.

use std::fs;

use wildsum::client::{Client, Error, HostRequest, Session, SessionEvent};
use wildsum_engine::catalog::uno;
use wildsum_engine::catalog::{AnyGame, Move, Options};
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::{BotLevel, Conduct, Need, Rules, Seat, View};
use wildsum_p2p::net::NetError;
use wildsum_p2p::protocol::{Closed, Command, GameView, Place, Role, Settings, Status, TableView};

use crate::cli::{Device, sample};
use crate::process::{Node, eventually};

pub fn settings(options: Options, seats: u8) -> Settings {
    Settings::new(options, seats)
        .with_turn_seconds(None)
        .with_public(true)
}

pub fn uno_for(seats: u8) -> Settings {
    settings(Options::Uno(uno::Options::default()), seats)
}

pub fn casual(settings: Settings) -> HostRequest {
    HostRequest {
        settings,
        rated: false,
        password: None,
        bots: Vec::new(),
    }
}

/// Bots answer at once.
pub fn hurried(client: Client) -> Client {
    client.update(|profile| profile.settings.think_ms = 0);
    client
}

/// The table, if it is waiting for the player to choose.
pub fn my_turn(session: &Session) -> Option<GameView> {
    let TableView::Game(table) = session.state().view.clone() else {
        return None;
    };
    let view = table.game.view();
    let mine = view.state.need() == Need::Move(view.seat?) && AnyGame::forced_move(view).is_none();
    (mine && table.status == Status::Playing).then_some(*table)
}

/// Plays each session's turns, as commands, until all have a result.
pub fn play_out(sessions: &[&Session], mut choose: impl FnMut(View<'_, AnyGame>) -> Move) {
    let mut answered = vec![None; sessions.len()];
    eventually(|| {
        for (session, answered) in sessions.iter().zip(&mut answered) {
            if let Some(table) =
                my_turn(session).filter(|table| Some(&table.game) != answered.as_ref())
            {
                session.send(Command::Play(choose(table.game.view())));
                *answered = Some(table.game);
            }
        }
        sessions
            .iter()
            .all(|session| session.state().finished.is_some())
            .then_some(())
    });
}

pub fn strongest(view: View<'_, AnyGame>) -> Move {
    AnyGame::auto_move(view, &mut Rng::from_number(1)).unwrap()
}

pub fn invite_of(session: &Session) -> String {
    eventually(|| session.state().invite.clone())
        .link
        .to_string()
}

fn seated(session: &Session, count: usize) {
    let is_full =
        |view: &TableView| matches!(view, TableView::Lobby(lobby) if lobby.seats.len() == count);
    eventually(|| is_full(&session.state().view).then_some(()));
}

#[test]
fn an_offline_game_is_resumed_where_it_stopped_and_forgotten_once_left() {
    let device = Device::new();
    let client = hurried(device.open());
    let session = client.tables.play_offline(uno_for(3), &[BotLevel::Easy; 2]);
    let before = eventually(|| my_turn(&session));
    assert_eq!(client.import(client.account.export()), Err(Error::AtTable));
    drop((session, client));

    let client = device.open();
    let session = client.tables.resume().unwrap();
    assert_eq!(eventually(|| my_turn(&session)).game, before.game);
    session.send(Command::Play(Move::Uno(uno::Move::Challenge)));
    let is_refusal = |event: &SessionEvent| matches!(event, SessionEvent::Refused(_));
    eventually(|| session.take_events().into_iter().find(is_refusal));
    session.send(Command::Leave);
    eventually(|| session.has_ended().then_some(()));
    assert!(client.tables.resume().is_none());
}

#[test]
fn the_frozen_table_is_resumed_and_a_damaged_one_is_explained() {
    let device = Device::new();
    let tables = device.profile().join("tables");
    fs::create_dir_all(&tables).unwrap();
    fs::copy(
        sample("identity-v1.json"),
        device.profile().join("identity.json"),
    )
    .unwrap();
    let table = fs::read(sample("table-v1")).unwrap();
    let client = hurried(device.open());

    fs::write(tables.join("0"), &table[..50]).unwrap();
    let damaged = client.tables.resume().unwrap();
    assert!(matches!(
        eventually(|| damaged.state().failure.clone()),
        Error::Table(_)
    ));
    assert!(client.tables.resume().is_none());

    fs::write(tables.join("0"), table).unwrap();
    play_out(&[&client.tables.resume().unwrap()], strongest);
    assert_eq!(client.profile().progress.games(), 1);
}

#[test]
fn quick_play_opens_a_table_that_the_next_player_finds_and_a_third_queues_at() {
    let node = Node::start();
    let [ada, bob, cy] = [(); 3].map(|()| node.client());
    let first = ada.tables.quick_play(uno_for(2));
    let invite = invite_of(&first);
    let listed = eventually(|| bob.rooms.heard().rooms.pop());
    assert_eq!((listed.listing.host, &listed.invite), (ada.key(), &invite));

    let second = bob.tables.quick_play(uno_for(4));
    seated(&second, 2);
    assert_eq!(invite_of(&second), invite);
    assert!(second.state().invite.as_ref().unwrap().in_app);
    let third = cy.tables.join(&invite, Role::Play, None);
    let is_placed = |place| {
        let state = third.state();
        (state.view.room()?.person(cy.key())?.place == place).then_some(())
    };
    eventually(|| is_placed(Place::Queued));

    first.send(Command::Remove(Seat(1)));
    eventually(|| (second.state().view == TableView::Closed(Closed::Kicked)).then_some(()));
    eventually(|| is_placed(Place::Seated));
    first.send(Command::Leave);
    third.send(Command::Leave);
    eventually(|| bob.rooms.heard().rooms.is_empty().then_some(()));
}

#[test]
fn the_history_shows_what_leaving_a_rated_game_cost() {
    let node = Node::start();
    let [ada, bob] = [(); 2].map(|()| hurried(node.client()));
    let hosting = ada.tables.host(HostRequest {
        rated: true,
        ..casual(
            uno_for(2)
                .with_turn_seconds(Some(60))
                .with_start_when_full(true),
        )
    });
    let joined = bob.tables.join(&invite_of(&hosting), Role::Play, None);
    seated(&joined, 2);
    joined.send(Command::Ready(true));
    let is_dealt = |view: &TableView| matches!(view, TableView::Game(table) if table.status == Status::Playing);
    eventually(|| is_dealt(&joined.state().view).then_some(()));
    joined.send(Command::Leave);
    let cost = eventually(|| {
        bob.profile()
            .progress
            .history
            .iter()
            .find_map(|line| line.rating_change)
    });
    assert_eq!(cost, -8);
}

#[test]
fn nobody_sits_at_a_table_whose_witness_is_not_their_node() {
    let node = Node::start();
    let settings = uno_for(2).with_turn_seconds(Some(60));
    let session = node.client().tables.host(casual(settings.clone()));
    seated(&session, 1);
    let elsewhere = Some(Client::in_memory().key());
    session.send(Command::Configure(settings.with_witness(elsewhere)));
    eventually(|| (session.state().view == TableView::Closed(Closed::OtherWitness)).then_some(()));
}

#[test]
fn a_link_to_another_machine_is_not_looked_up_from_loopback() {
    let session =
        Node::start()
            .client()
            .tables
            .join("https://node.invalid/#K7M2QX", Role::Play, None);
    let failure = eventually(|| session.state().failure.clone());
    assert!(
        matches!(failure, Error::Net(NetError::LoopbackOnly(_))),
        "{failure}"
    );
}

#[test]
fn the_next_node_takes_over_from_one_that_is_down() {
    let (mut dead, live) = (Node::start(), Node::start());
    dead.kill();
    let [ada, bob] = [(); 2].map(|()| Client::in_memory());
    for client in [&ada, &bob] {
        client.update(|profile| profile.settings.nodes = vec![dead.url.clone(), live.url.clone()]);
    }
    let hosting = ada.tables.host(casual(uno_for(2)));
    let invite = invite_of(&hosting);
    let (node, code) = invite.split_once("/#").unwrap();
    assert_eq!(node, live.url);
    seated(&bob.tables.join(code, Role::Play, None), 2);

    drop(live);
    let stranded = ada.tables.host(casual(uno_for(2)));
    assert_eq!(
        eventually(|| stranded.state().failure.clone()),
        Error::NodesDown(2)
    );
    assert_eq!(hosting.state().view, TableView::Closed(Closed::Left));
}

#[cfg(unix)]
#[test]
fn a_table_that_cannot_be_saved_plays_on() {
    let device = Device::new();
    let client = hurried(device.open());
    client.tables.set_hidden(true);
    let session = client.tables.play_offline(uno_for(2), &[BotLevel::Easy]);
    eventually(|| my_turn(&session));
    let tables = device.profile().join("tables");
    // As if the folder were on a disk that has been unplugged.
    fs::remove_dir_all(&tables).unwrap();
    std::os::unix::fs::symlink(device.file("gone"), tables).unwrap();

    let table = my_turn(&session).unwrap();
    session.send(Command::Play(strongest(table.game.view())));
    let is_warning = |notice: &_| matches!(notice, wildsum::client::Notice::NotSaving(_));
    eventually(|| client.take_notices().into_iter().find(is_warning));
    play_out(&[&session], strongest);
}
