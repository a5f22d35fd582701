//! A club's name, its bans and its reports, in the window.

use serde_json::Value;
use wildsum::client::{Client, HostRequest, Session, today};
use wildsum::ui::screens::table::TableScreen;
use wildsum_engine::catalog::Options;
use wildsum_engine::catalog::make24::{daily_hand, solve};
use wildsum_p2p::protocol::{Role, Settings};

use super::Window;
use super::window::PHONE;
use crate::club::ClubNode;
use crate::process::{Node, eventually};

fn public_table(host: &Client) -> (Session, String) {
    let session = host.tables.host(HostRequest {
        settings: Settings::new(Options::Uno(Default::default()), 4).with_public(true),
        rated: false,
        password: None,
        bots: Vec::new(),
    });
    let invite = eventually(|| session.state().invite.clone());
    (session, invite.link.to_string())
}

fn solve_daily(client: &Client) {
    let best = solve(&daily_hand(today())).unwrap().best();
    let answer = client.daily.answer(today(), best, None).unwrap();
    answer.wait().unwrap();
}

/// Sends the open report, and gives the latest that the node has.
fn send(window: &mut Window, node: &ClubNode) -> Value {
    window.check_layout();
    window.click("Send report");
    window.wait_for("The operator has your report");
    window.click("Done");
    let file = std::fs::read(node.data.path().join("reports.json")).unwrap();
    let file: Value = serde_json::from_slice(&file).unwrap();
    file["reports"].as_array().unwrap().last().unwrap().clone()
}

fn report_on_the_daily_board(window: &mut Window, name: &str) {
    window.click("Leaderboards");
    window.click("Daily");
    window.wait_for(name);
    window.click("Report a name");
    let row = window.labels().into_iter().find(|it| it.contains(name));
    window.click(&row.unwrap());
}

#[test]
fn a_guest_sees_the_club_reports_a_table_and_is_told_of_a_ban() {
    let node = ClubNode::start();
    let host = node.client("Mallory");
    let (_table, invite) = public_table(&host);
    let mut window = Window::new(PHONE, node.client("Bo"));
    window.wait_for("Tuesday Club");
    assert!(window.shows("We play at the library") && window.shows("Contact: ada@club.test"));
    window.check_layout();

    window.click("Open tables");
    window.wait_for("Mallory");
    window.click("Report Mallory’s table");
    window.fill("What is wrong? (optional)", " Insults   in the chat ");
    let report = send(&mut window, &node);
    assert!(invite.ends_with(report["room"].as_str().unwrap()));
    assert_eq!(report["reason"], "Insults in the chat");

    let screen = TableScreen::join(&window.client, &invite, Role::Play);
    window.shell().open(screen);
    window.wait_for("More about Mallory");
    window.click("More about Mallory");
    assert!(!window.shows("Remove from the room") && !window.shows("Make host"));
    window.click("Report this name");
    window.settle();
    let report = send(&mut window, &node);
    assert_eq!(
        (&report["name"], &report["room"]),
        (&"Mallory".into(), &Value::Null)
    );

    node.ban(window.client.key());
    window.wait_for("has banned you");
    assert!(window.shows("ada@club.test") && !window.shows("Try again"));
    assert!(window.client.tables.resume().is_none());
    window.check_layout();
}

#[test]
fn a_name_is_reported_from_a_board_unless_nobody_would_read_it() {
    let node = ClubNode::start();
    let rude = node.client("Mallory");
    solve_daily(&rude);
    let mut window = Window::new(PHONE, node.client("Bo"));
    window.wait_for("Tuesday Club");
    report_on_the_daily_board(&mut window, "Mallory");
    assert_eq!(send(&mut window, &node)["player"], rude.key().to_string());

    let in_an_app = Node::start();
    let rude = in_an_app.client();
    rude.update(|profile| profile.name = "Mallory".parse().unwrap());
    solve_daily(&rude);
    let mut window = Window::new(PHONE, in_an_app.client());
    report_on_the_daily_board(&mut window, "Mallory");
    window.click("Send report");
    window.wait_for("takes no reports");
}
