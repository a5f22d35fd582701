//! What a table shows of players who go and come back.

use std::time::Duration;

use wildsum::client::{Client, Company, Draft, HostRequest};
use wildsum_engine::catalog::GameKind;
use wildsum_engine::rules::Seat;
use wildsum_p2p::clock;
use wildsum_p2p::protocol::{Command, GameView, Status};

use super::at_every_size;
use super::table::{host, join, player};
use super::trouble::show;
use super::window::{DESKTOP, PHONE};
use crate::sessions::{casual, invite_of, uno_for};

fn set_away(table: &mut GameView, seat: usize) {
    table.seats[seat].away = true;
    table.seats[seat].awaited_until = Some(clock::now() + Duration::from_secs(179));
}

#[test]
fn the_table_says_who_is_away_and_for_how_long_the_seat_is_kept() {
    at_every_size(|window| {
        show(window, |table| set_away(table, 1));
        assert!(window.shows("Ada is away. The seat is kept for 2:"));
        assert!(window.shows("Ada: away"));
        show(window, |table| {
            (1..3).for_each(|seat| set_away(table, seat));
            table.status = Status::Waiting;
        });
        assert!(window.shows("Everyone else is away. Waiting for 2:"));
        show(window, |table| table.status = Status::Stranded);
        window.get("The game may have ended while you were away");
        show(window, |table| set_away(table, 0));
        window.get("Getting your seat back…");
    });
}

#[test]
fn giving_up_a_rated_game_for_bots_is_spelled_out_and_then_plainly_unrated() {
    at_every_size(|window| {
        let witness = Some(window.client.key());
        let sent = show(window, |table| {
            (table.settings.witness, table.rated) = (witness, true);
            table.status = Status::Reconnecting;
        });
        window.click("Play on with bots");
        assert!(window.shows("You give up the rated game") && sent.borrow().is_empty());
        window.check_layout();
        window.click("Cancel");

        show(window, |table| {
            table.settings.witness = witness;
            let (winners, forfeit) = (Seat(0).into(), false);
            table.status = Status::Over { winners, forfeit };
        });
        window.wait_for("This game is not rated.");
        assert!(window.shows("Not rated") && !window.shows("Rated"));
    });
}

#[test]
fn a_player_whose_seat_went_to_a_bot_can_ask_for_a_rematch() {
    at_every_size(|window| {
        let sent = show(window, |table| {
            let (winners, forfeit) = (Seat(1).into(), true);
            table.status = Status::Over { winners, forfeit };
            table.seats[0].dropped = true;
            let mut view = table.game.view();
            view.seat = None;
            table.game = view.snapshot();
        });
        window.wait_for("Ada won");
        assert!(window.shows("You were away for too long"));
        window.click("Rematch");
        assert_eq!(*sent.borrow(), [Command::Rematch]);
    });
}

#[test]
fn a_player_steps_away_and_is_welcomed_back_to_the_same_cards() {
    let (mut ada, mut bo) = (player(DESKTOP, "Ada"), player(PHONE, "Bo"));
    let link = host(&mut ada, &[], "");
    join(&mut bo, &link);
    bo.wait_for("I am ready");
    bo.click("I am ready");
    ada.wait_for("Start game");
    ada.click("Start game");
    bo.wait_for("Top card");
    bo.check_layout();
    bo.use_tool("Step away");
    bo.use_tool("Step away");
    bo.click("Close");
    ada.wait_for("Everyone else is away");
    bo.wait_for("Your seat is kept for");
    assert!(!bo.shows("That cannot be done now"));
    bo.check_layout();
    bo.click("I am back");
    bo.wait_for("Welcome back.");
    assert!(bo.shows("You have the same cards.") || bo.shows("You kept 7 cards"));
    ada.wait_for("Bo is back.");
}

#[test]
fn a_guest_is_warned_of_a_rated_table_with_a_short_grace() {
    let settings = uno_for(2).with_turn_seconds(Some(60)).with_grace_seconds(5);
    let client = Client::in_memory();
    client.update(|profile| profile.name = "Ada".parse().unwrap());
    let hosting = client.tables.host(HostRequest {
        rated: true,
        ..casual(settings)
    });
    let mut bo = player(PHONE, "Bo");
    join(&mut bo, &invite_of(&hosting));
    bo.wait_for("This table gives you only 5 s to reconnect");
    bo.check_layout();
    bo.click("I am ready");
    bo.wait_for("Wait, I am not ready");
}

#[test]
fn a_remembered_table_opens_casual_and_keeps_seats_for_a_locked_phone() {
    let client = Client::in_memory();
    for (rated, grace_seconds, kept) in [(true, 30, 180), (false, 30, 180), (false, 300, 300)] {
        let usual = Draft::usual(GameKind::Uno, Company::People);
        let last = Draft {
            rated,
            grace_seconds,
            seats: 6,
            ..usual
        };
        last.remember(&client, Company::People);
        let next = Draft::recall(&client, GameKind::Uno, Company::People);
        assert_eq!(
            (next.rated, next.grace_seconds, next.seats),
            (false, kept, 6)
        );
    }
}
