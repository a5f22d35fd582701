//! Uno's house rules and its coach.

use eframe::egui::Key;
use wildsum::client::{Client, Company, Draft};
use wildsum::ui::screens::replay::ReplayScreen;
use wildsum::ui::screens::table::TableScreen;
use wildsum_engine::catalog::uno::{self, Preset, Uno};
use wildsum_engine::catalog::{AnyGame, GameKind, Listed, Move, Options};
use wildsum_engine::ledger::{Action, OfflineGame, OfflineSeat};
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::{BotLevel, Conduct, Need, Rules, Seat, Version};

use super::uno_board::{sit, top};
use super::window::{DESKTOP, PHONE};
use super::{Window, at_every_size};

const OTHERS: &str = "hand P2 G1 G2; hand P3 Y1 Y2 Y3; top R4; pile B8 B9";

#[test]
fn a_seven_trades_with_the_seat_that_is_tapped_or_goes_back() {
    at_every_size(|window| {
        let position = sit(window, &format!("preset party; hand P1 R7 B1 B2; {OTHERS}"));
        window.click("red 7, playable");
        assert!(window.shows("Tap a player to trade"));
        window.check_layout();
        window.click("Cancel");
        assert!(position.borrow().made.is_empty() && !window.shows("Trade with"));
        window.click("red 7, playable");
        window.click("Trade with Ada, 2 cards");
        assert!(window.shows("You played red 7 · You traded hands with Ada"));
        window.get("green 1");
    });
}

#[test]
fn several_cards_take_two_taps_and_one_card_still_takes_one() {
    let script = format!("preset party; hand P1 R5 G5 B5 B1; {OTHERS}");
    at_every_size(|window| {
        let position = sit(window, &script);
        window.click("red 5, playable");
        assert_eq!(top(&position), "red 5");

        let position = sit(window, &script);
        window.check_layout();
        window.click("Several");
        assert!(window.shows("Blue 5 goes on top"));
        window.check_layout();
        window.click("blue 1");
        assert!(window.shows("must all show one number"));
        window.click("red 5, picked");
        window.click("Play 2");
        assert!(window.shows("does not match") && position.borrow().made.is_empty());
        window.click("red 5, playable");
        window.click("UNO");
        window.click("Play 3");
        assert!(position.borrow().made[0].calls());
        assert!(window.shows("You played red 5, green 5 and blue 5"));
    });
}

#[test]
fn a_twin_lights_up_and_jumps_with_one_tap() {
    at_every_size(|window| {
        let script = "preset party; hand P1 R1 R5 G5 B1; hand P2 R5 G1 G2; hand P3 Y1 Y2; top R4";
        sit(window, &format!("{script}; P1 play R1; P2 play R5"));
        assert!(window.shows("You can jump in!"));
        window.click("green 5");
        assert!(window.shows("only another red 5 can jump in"));
        window.click("red 5, playable");
        assert!(window.shows("You jumped in with red 5") && window.shows("Ada’s turn"));
    });
}

#[test]
fn every_house_rule_is_played_by_keyboard() {
    let mut window = Window::new(DESKTOP, Client::in_memory());
    let position = sit(
        &mut window,
        &format!("preset party; hand P1 R7 G7 B1; {OTHERS}"),
    );
    for key in [
        Key::S,
        Key::Escape,
        Key::S,
        Key::S,
        Key::ArrowLeft,
        Key::Enter,
    ] {
        assert!(position.borrow().made.is_empty());
        window.press(key);
    }
    assert_eq!(top(&position), "green 7");
    assert_eq!(position.borrow().made[0].trades_with(), Some(Seat(2)));

    let position = sit(
        &mut window,
        "preset party; hand P1 R1 R1 B1 B2; hand P2 G1 G2; top R4; P1 play R1",
    );
    window.press(Key::J);
    assert_eq!(position.borrow().made.len(), 1);
}

#[test]
fn chosen_rules_are_remembered_and_the_table_explains_just_those() {
    let mut window = Window::new(PHONE, Client::in_memory());
    window.click("Uno options");
    for label in [
        "Party",
        "Custom",
        "Jump-in",
        "Challenge a +4",
        "Match",
        "200",
    ] {
        window.click(label);
        window.check_layout();
    }
    window.click("Start game");
    window.wait_for("Draw pile");
    let chosen = uno::Options::from(Preset::Party)
        .with_challenge(true)
        .with_target(200);
    let draft = Draft::recall(&window.client, GameKind::Uno, Company::Bots);
    assert_eq!(
        draft.options,
        Options::Uno(chosen.with(uno::Switch::JumpIn, false))
    );
    window.use_tool("Rules");
    assert!(window.shows("With a 7, tap a player") && window.shows("A match goes to 200"));
    assert!(!window.shows("it lights up"));
}

#[test]
fn a_hint_is_asked_for_first_and_makes_the_game_practice() {
    let mut window = Window::new(PHONE, Client::in_memory());
    let mut draft = Draft::usual(GameKind::Uno, Company::Bots);
    draft.seats = 2;
    let session = draft.play_bots(&window.client);
    window.shell().open(TableScreen::new(session));
    // On these turns no move is made for the player.
    let turns = ["Your turn", "Name the first colour", "Stack, or draw"];
    window.wait_until("a turn", |it| turns.iter().any(|turn| it.shows(turn)));
    window.click("Hint");
    assert!(
        window.shows("becomes practice") && window.client.profile().habits.hinted_game.is_none()
    );
    window.click("Show the hint");
    assert!(window.shows("Hint: "));
    window.wait_until("practice", |it| {
        it.client.profile().habits.hinted_game.is_some()
    });
}

/// The first seat starts by drawing whenever it can.
pub fn badly_played() -> Vec<u8> {
    let seats = [None, Some(BotLevel::Normal)].map(|bot| OfflineSeat {
        name: if bot.is_some() { "Bo" } else { "Ada" }.parse().unwrap(),
        bot,
    });
    let options = Options::Uno(Preset::Party.into());
    let mut game = OfflineGame::new(Version::LATEST, options, seats.into(), [4; 32]).unwrap();
    let mut rng = Rng::from_number(1);
    while let Need::Move(seat) = game.dealer().state().need() {
        let view = game.dealer().view(Some(seat));
        let draws = seat == Seat(0)
            && game.record().len() < 220
            && view
                .with(Uno::of(view.state).unwrap())
                .check(uno::Move::Draw)
                .is_ok();
        let mv = match draws {
            true => Move::Uno(uno::Move::Draw),
            false => AnyGame::auto_move(view, &mut rng).unwrap(),
        };
        game.act(&Action::Move(seat, mv)).unwrap();
    }
    game.record().to_vec()
}

#[test]
fn the_coach_lists_the_costliest_moves_and_each_leads_to_its_step() {
    let record = badly_played();
    for size in [DESKTOP, PHONE] {
        let mut window = Window::new(size, Client::in_memory());
        let screen = ReplayScreen::new(&window.client, record.clone());
        window.shell().open(screen);
        window.wait_for("The cards are dealt");
        window.at_this_size(|window| {
            if size == PHONE {
                window.click("Coach");
            }
            window.wait_for("Ada draws. Better: play ");
            assert!(window.shows("Ada’s chance of winning: "));
            window.check_layout();
            let labels = window.labels();
            let worst = labels.iter().find(|it| it.contains("Better: ")).unwrap();
            window.click(worst);
            window.get(worst.split_once(". ").unwrap().1);
        });
    }
}
