//! Lobbies and games on real sessions, through the built-in node on loopback.

use std::time::Duration;

use eframe::egui::{Key, Vec2};
use wildsum::client::Client;

use super::window::{DESKTOP, PHONE, PHONE_SIDEWAYS};
use super::{Window, at_every_size};

pub fn player(size: Vec2, name: &str) -> Window {
    let client = Client::in_memory();
    client.update(|profile| profile.name = name.parse().unwrap());
    Window::new(size, client)
}

/// Opens a table with these options pressed, and returns its code.
pub fn open_table(window: &mut Window, options: &[&str], password: &str) -> String {
    window.click("Host a table");
    options.iter().for_each(|option| window.click(option));
    window.fill("Password", password);
    window.click("Open the table");
    window.wait_for("Room code");
    let labels = window.labels().into_iter();
    labels.skip_while(|it| it != "Room code").nth(1).unwrap()
}

/// [`open_table`], and returns the link that the lobby offers.
pub fn host(window: &mut Window, options: &[&str], password: &str) -> String {
    open_table(window, options, password);
    window
        .labels()
        .into_iter()
        .find(|label| label.starts_with("http://"))
        .unwrap()
}

pub fn join(window: &mut Window, link: &str) {
    window.fill("Invite link or code", link);
    window.press(Key::Enter);
}

fn hurry(window: &Window) {
    window
        .client
        .tables
        .set_autopilot(true, Some(Duration::ZERO));
}

#[test]
fn a_game_against_bots_ends_in_a_result_and_one_click_deals_again() {
    at_every_size(|window| {
        window
            .client
            .tables
            .set_autopilot(true, Some(Duration::from_millis(2)));
        window.click("Play now");
        window.wait_for("Play again");
        window.check_layout();
        assert!(window.shows(" won") && window.shows(" left"));
        let shared = window.copy_by("Share");
        assert_eq!(shared.lines().count(), 5, "{shared}");
        assert!(shared.starts_with("Wildsum · Uno\n🏆 "), "{shared}");
        window.click("Close");
        window.click("Show scores");
        window.click("Replay");
        window.wait_for("Top card");
        window.click("Back");
        // Or the next game could be over before a frame shows it.
        window.client.tables.set_autopilot(false, None);
        window.click("Play again");
        window.wait_until("a new deal", |window| {
            window.shows("Top card") && !window.shows("won the deal") && !window.shows("Play again")
        });
    });
}

#[test]
fn two_players_finish_a_rated_game_and_see_their_ratings() {
    let (mut ada, mut bo) = (player(DESKTOP, "Ada"), player(PHONE, "Bo"));
    hurry(&ada);
    hurry(&bo);
    let link = host(&mut ada, &["Fewer seats", "Fewer seats", "Rated"], "");
    for words in [
        "only on this device",
        "also runs the witness",
        "offline for over 30 s, counts as a loss",
        "QR code of the invite",
    ] {
        assert!(ada.shows(words), "{words}");
    }
    join(&mut bo, &link);
    ada.wait_for("Start game");
    ada.click("Start game");
    for window in [&mut ada, &mut bo] {
        window.wait_for("Provisional rating");
        window.check_layout();
        assert!(window.shows("1008 (+8)") && window.shows("992 (−8)"));
    }
    assert_ne!(ada.shows("You won!"), bo.shows("You won!"));
    ada.click("Rematch");
    ada.wait_for("Players: 2 of 2");
}

#[test]
fn a_locked_lobby_takes_a_password_and_has_chat_bots_and_kicks() {
    for (hosts, guests) in [(DESKTOP, PHONE), (PHONE, PHONE_SIDEWAYS)] {
        let (mut ada, mut bo) = (player(hosts, "Ada"), player(guests, "Bo"));
        let link = host(&mut ada, &[], "sesame");
        join(&mut bo, &link);
        bo.wait_for("This table is locked");
        bo.check_layout();
        bo.fill("Password", "barley");
        bo.click("Enter");
        bo.wait_for("That is not the room's password.");
        bo.fill("Password", "sesame");
        bo.press(Key::Enter);
        bo.wait_for("Players: 2 of 4");
        assert!(bo.shows("Casual") && bo.shows("Seats are kept for 3 min"));
        assert!(!bo.shows("counts as a loss"));

        bo.fill("Message", "<b>你好</b>");
        bo.press(Key::Enter);
        ada.wait_for("Bo: <b>你好</b>");
        for button in ["Mute players", "Mute Bo", "Close"] {
            ada.click(button);
        }
        ada.harness.run_steps(30);
        assert!(!ada.shows("你好"));

        for button in ["Change", "Rated", "Apply"] {
            ada.click(button);
        }
        bo.wait_for("counts as a loss");
        ada.wait_for("counts as a loss");
        ada.click("Add a bot");
        ada.click("Hard");
        bo.wait_for("The bots run on Ada’s device");
        for button in ["Change", "Official", "Apply"] {
            ada.click(button);
        }
        bo.wait_for("Official rules");
        assert!(bo.shows("Casual") && bo.shows("Hard bot"));
        bo.click("I am ready");
        ada.wait_for("Start game");
        ada.wait_for("Direct");
        ada.check_layout();
        bo.check_layout();

        for button in ["Manage Bo", "Remove from the room", "Remove"] {
            ada.click(button);
        }
        bo.wait_for("The host removed you from the room.");
        bo.click("Go back");
        bo.get("Play now");
    }
}

#[test]
fn a_latecomer_finds_the_table_in_the_list_and_watches_without_seeing_a_card() {
    let (mut ada, mut cy) = (player(DESKTOP, "Ada"), player(PHONE, "Cy"));
    let link = host(&mut ada, &["Public"], "");
    ada.click("Add a bot");
    ada.click("Easy");
    ada.wait_for("Start game");
    ada.click("Start game");
    ada.wait_for("Top card");

    cy.click("Settings");
    cy.fill("Node address", link.split('#').next().unwrap());
    cy.click("Add");
    cy.click("Back");
    cy.click("Open tables");
    cy.wait_for("Watch Ada’s table");
    cy.check_layout();
    cy.click("Watch Ada’s table");
    cy.wait_for("Top card");
    assert!(cy.shows("Watching"));
    let is_card = |label: &&String| {
        ["red ", "yellow ", "green ", "blue ", "Wild"]
            .iter()
            .any(|start| label.starts_with(start))
    };
    assert_eq!(cy.labels().iter().filter(is_card).count(), 0);
    assert!(ada.labels().iter().filter(is_card).count() >= 7);
}

#[test]
fn opening_an_invite_never_gives_up_a_seat() {
    let mut ada = player(DESKTOP, "Ada");
    let link = host(&mut ada, &[], "");
    ada.click("Add a bot");
    ada.click("Easy");
    ada.wait_for("Start game");
    ada.click("Start game");
    ada.wait_for("Top card");
    for invite in [link.as_str(), "K7M2QX"] {
        ada.harness.state_mut().as_mut().unwrap().join(invite);
        ada.settle();
        assert!(ada.shows("Top card"));
    }
    assert!(ada.shows("You have a seat at a table."));
}
