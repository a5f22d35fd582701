//! Which results reach a board, and which games count.

use wildsum::client::{Client, Error, Outcome, Placing, SoloRun, today};
use wildsum_engine::catalog::make24::{Action, Difficulty, Mode, daily_hand, solve};
use wildsum_engine::catalog::{GameKind, Options};
use wildsum_engine::rules::BotLevel;
use wildsum_p2p::protocol::Command;

use crate::cli::Device;
use crate::process::{Node, eventually};
use crate::sessions::{hurried, my_turn, settings, strongest};

fn ranked(client: &Client) -> SoloRun {
    let entry = client.solo.enter(Mode::Classic, Difficulty::Normal);
    SoloRun::ranked(&client.solo, entry.wait().unwrap().clone())
}

pub fn on_node(client: Client, node: &Node) -> Client {
    client.update(|profile| profile.settings.nodes = vec![node.url.clone()]);
    client
}

fn placing(client: &Client) -> Placing {
    client.profile().progress.history[0].board.unwrap().1
}

fn play_out(run: &SoloRun) {
    while run.placing().is_none() {
        let solved = run.read(|run, _| solve(&run.hand()));
        let action = solved.map_or(Action::Skip, |solved| Action::Answer(solved.best()));
        run.act(action).unwrap();
    }
}

fn finish_offline(client: &Client, node: &mut Node) {
    let run = ranked(client);
    node.kill();
    play_out(&run);
    let posting = run.placing().unwrap();
    assert!(matches!(posting.wait(), Err(Error::Queued(_))));
    assert_eq!(placing(client), Placing::Waiting);
}

#[test]
fn a_ranked_run_finished_offline_is_handed_in_by_a_later_program() {
    let (mut node, device) = (Node::start(), Device::new());
    finish_offline(&on_node(device.open(), &node), &mut node);
    let client = eventually(|| Some(device.open()).filter(|next| !next.account.is_guest()));
    node.restart();
    eventually(|| (placing(&client) == Placing::Placed).then_some(()));
    let score = client.profile().progress.history[0].score.unwrap();
    assert_eq!(node.row("classic", &device.player())["score"], score);
}

#[test]
fn the_next_ticket_does_not_cancel_a_run_that_is_waiting() {
    let mut node = Node::start();
    let client = node.client();
    finish_offline(&client, &mut node);
    node.restart();
    ranked(&client);
    assert_eq!(placing(&client), Placing::Placed);
}

#[test]
fn a_run_that_the_node_refuses_is_marked_so() {
    let node = Node::start();
    let (desk, phone) = (node.client(), node.client());
    phone.import(desk.account.export()).unwrap();
    let cancelled = ranked(&desk);
    ranked(&phone);
    play_out(&cancelled);
    assert!(cancelled.placing().unwrap().wait().unwrap_err().is_final());
    assert_eq!(placing(&desk), Placing::Refused);
}

#[test]
fn a_guest_gets_no_ticket_and_hands_in_no_daily() {
    let (node, device, date) = (Node::start(), Device::new(), today());
    let (_owner, guest) = (device.open(), on_node(device.open(), &node));
    let entry = guest.solo.enter(Mode::Level, Difficulty::Easy);
    assert_eq!(entry.wait().err(), Some(Error::GuestResult));
    let best = solve(&daily_hand(date)).unwrap().best();
    let posting = guest.daily.answer(date, best, None).unwrap();
    assert_eq!(posting.wait(), Err(Error::GuestResult));
    assert!(guest.daily.result(date).is_some() && !guest.daily.is_queued(date));
    assert_eq!(node.json(&format!("daily/{date}"))["total"], 0);
}

#[test]
fn leaving_a_resumed_game_counts_only_after_a_move() {
    for (game, moves) in [
        (GameKind::Uno, 0),
        (GameKind::Make24, 0),
        (GameKind::Make24, 1),
    ] {
        let device = Device::new();
        let client = hurried(device.open());
        client.tables.set_hidden(true);
        let settings = settings(Options::usual(game), 2);
        let session = client.tables.play_offline(settings, &[BotLevel::Easy]);
        for _ in 0..moves {
            let before = eventually(|| my_turn(&session));
            session.send(Command::Play(strongest(before.game.view())));
            eventually(|| my_turn(&session).filter(|now| now.game != before.game));
        }
        eventually(|| my_turn(&session));
        drop((session, client));

        let client = eventually(|| Some(device.open()).filter(|next| !next.account.is_guest()));
        let session = client.tables.resume().unwrap();
        eventually(|| my_turn(&session));
        session.send(Command::Leave);
        eventually(|| session.has_ended().then_some(()));
        let profile = client.profile();
        let outcomes = profile.progress.history.iter().map(|line| line.outcome);
        assert_eq!(Vec::from_iter(outcomes), vec![Outcome::Left; moves]);
    }
}
