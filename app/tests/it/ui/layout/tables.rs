//! The fullest tables, which ordinary games seldom reach.

use std::time::Duration;

use eframe::egui::epaint::ClippedShape;
use eframe::egui::{Key, Shape};
use wildsum::client::Client;
use wildsum::ui::theme::Tone;
use wildsum_engine::catalog::make24::{self, Difficulty, HandSize, Mode};
use wildsum_engine::catalog::uno::{self, Card};
use wildsum_engine::catalog::{AnyGame, Options};
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::{BotLevel, Conduct, Need, Rules, Seat, SeededGame, Version};
use wildsum_p2p::clock;
use wildsum_p2p::protocol::{GameView, Status};

use crate::ui::Window;
use crate::ui::make24::By;
use crate::ui::trouble::show;
use crate::ui::uno_board::sit;
use crate::ui::window::PHONE;

const ME: Seat = Seat(0);
const WELCOME: &str = "Welcome back. You missed 2 turns. You kept 5 cards, and 1 is new.";

fn phone() -> Window {
    Window::new(PHONE, Client::in_memory())
}

/// The first seat holds `cards` and a Wild, and faces a +4 that it may challenge.
fn facing_a_four(seats: usize, cards: usize) -> String {
    let deck = Card::deck().filter(|card| !card.is_wild());
    let mut deck = deck.map(|card| card.code().to_string());
    let mut deal = |count| Vec::from_iter(deck.by_ref().take(count)).join(" ");
    let mut setup = format!(
        "preset official; top {}; hand P1 W {}",
        deal(1),
        deal(cards)
    );
    let mut moves = String::new();
    for seat in 2..=seats {
        setup += &format!("; hand P{seat} {}", deal(5));
        moves += &format!("; P{0} draw; P{0} pass", seat - 1);
    }
    format!(
        "{setup} W4; pile {}{moves}; P{seats} play W4 yellow",
        deal(18)
    )
}

#[test]
fn uno_fits_facing_a_four_with_any_hand_and_any_number_of_seats() {
    let mut window = phone();
    for (seats, cards) in [(2, 6), (4, 12), (6, 30), (10, 6), (10, 30)] {
        sit(&mut window, &facing_a_four(seats, cards));
        window.get("Challenge");
        window.check_every_size();
    }
    sit(
        &mut window,
        "hand P1 W4 R5 B7; hand P2 G1 G2; top R1; pile R9",
    );
    window.click("Wild +4, playable");
    window.check_every_size();
}

/// A match past its first deal, in which the first seat has only drawn, and holds three rows.
fn late_in_a_match(options: &Options, seats: u8) -> SeededGame<AnyGame> {
    let play = |seed| {
        let state = AnyGame::new(options, seats, Version::LATEST).unwrap();
        let (mut game, mut rng) = (
            SeededGame::new(state, Rng::from_number(seed)),
            Rng::from_number(0),
        );
        let mut scored = false;
        loop {
            match game.state().need() {
                Need::Move(ME) if scored && game.state().held(ME).len() > 13 => return Some(game),
                Need::Move(seat) => {
                    let view = game.view(Some(seat));
                    let mv = match seat {
                        ME => AnyGame::timeout_move(view),
                        _ => AnyGame::bot_move(view, BotLevel::Easy, &mut rng),
                    };
                    game.play(seat, &mv?).unwrap();
                }
                Need::Window => game.close_window(),
                _ if std::mem::replace(&mut scored, true) => return None,
                _ => game.next_deal(),
            }
        }
    };
    (0..200).find_map(play).unwrap()
}

#[test]
fn a_match_shows_every_score_and_your_own_at_every_size() {
    let options = Options::Uno(uno::Options::default().with_length(uno::Length::Match));
    let mut window = phone();
    for seats in [2, 3, 4, 6, 10] {
        let game = late_in_a_match(&options, seats);
        show(&mut window, |table| {
            crowd(table, options.clone(), seats);
            table.game = game.view(Some(ME)).snapshot();
        });
        window.check_every_size();
        for (size, name) in super::layouts() {
            window.harness.set_size(size);
            window.step_by(0.0);
            let is_score = |each: &&ClippedShape| matches!(&each.shape, Shape::Text(it) if it.galley.text().ends_with(" pts") || it.galley.text().starts_with('('));
            let scores = window.harness.output().shapes.iter().filter(is_score);
            assert_eq!(scores.count(), usize::from(seats), "{name}");
        }
    }
}

/// A table of `options` with a turn timer, at which every name is long.
pub(super) fn crowd(table: &mut GameView, options: Options, seats: u8) {
    let state = AnyGame::new(&options, seats, Version::LATEST).unwrap();
    table.game = SeededGame::new(state, Rng::from_number(1))
        .view(Some(ME))
        .snapshot();
    table.settings.options = options;
    table.seats = vec![table.seats[1].clone(); seats.into()];
    for seat in &mut table.seats {
        seat.name = "Mellow Quokka".parse().unwrap();
    }
    table.deadline = Some(clock::now() + Duration::from_secs(14));
    table.can_step_away = true;
}

#[test]
fn a_notice_and_a_toast_cover_nothing_at_a_full_table_of_either_game() {
    let five = make24::Options {
        difficulty: Difficulty::Hard,
        hand: HandSize::Five,
    };
    let mut window = phone();
    for (options, seats) in [
        (Options::Uno(Default::default()), 10),
        (Options::Make24(five), 4),
    ] {
        for status in [Status::Playing, Status::Stranded] {
            show(&mut window, |table| {
                crowd(table, options.clone(), seats);
                (table.status, table.seats[2].dropped) = (status, true);
            });
            window.check_every_size();
            window.shell().toast(Tone::Good, WELCOME);
            window.settle();
            window.get(WELCOME);
            window.check_every_size();
            window.harness.run_steps(30);
        }
    }
}

#[test]
fn the_working_under_a_chosen_card_is_clear_of_it() {
    let mut window = phone();
    window.start_run(Mode::Classic, By::Mouse);
    let cards = Vec::from_iter(window.hand().cards().iter().map(u8::to_string));
    let (first, rest) = (&cards[0], cards[1..].join("+"));
    for step in format!("{first}/({rest})")
        .parse::<make24::Equation>()
        .unwrap()
        .steps()
    {
        window.tap(step.left, step.op, step.right);
    }
    assert!(window.shows("÷("));
    window.check_every_size();
}

#[test]
fn the_reason_for_a_wrong_answer_can_be_read_under_a_toast_at_every_size() {
    let mut window = phone();
    window.start_run(Mode::Level, By::Mouse);
    window.fill("Equation", &format!("{}&", window.hand().cards()[0]));
    window.press(Key::Enter);
    window
        .shell()
        .toast(Tone::Good, "Achievements: First steps · Quick thinker.");
    window.settle();
    assert!(window.shows("has no place in an equation"));
    window.check_every_size();
}

#[test]
fn a_result_says_whole_who_wants_a_rematch_and_an_achievement_covers_no_score() {
    let options = Options::Uno(uno::Options::default().with_length(uno::Length::Match));
    let mut window = phone();
    let game = late_in_a_match(&options, 4);
    show(&mut window, |table| {
        crowd(table, options, 4);
        table.game = game.view(Some(ME)).snapshot();
        table.seats.iter_mut().for_each(|seat| seat.ready = true);
        let (winners, forfeit) = (Seat(1).into(), false);
        table.status = Status::Over { winners, forfeit };
    });
    window.wait_for("Wants a rematch");
    window.check_every_size();
    window.shell().toast(Tone::Good, "Achievement: First win.");
    window.settle();
    window.check_every_size();
}
