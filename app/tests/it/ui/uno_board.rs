//! The Uno board by itself, on positions written as scenarios.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Ui, UiBuilder, vec2};
use wildsum::games::uno::board::{Player, Scene, UnoBoard};
use wildsum::ui::{Screen, Shell};
use wildsum_engine::catalog::uno::{Card, Colour, Move, Phase, Uno, scenario};
use wildsum_engine::rules::{Seat, SeededGame};

use super::{Window, at_every_size};

const NAMES: [&str; 10] = [
    "Me",
    "Ada",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
    "Bo",
    "Пётр",
    "李雷",
    "🥳",
    "Mango",
    "Kit",
    "Zed",
];

pub struct Position {
    pub game: SeededGame<Uno>,
    pub elapsed: Duration,
    pub made: Vec<Move>,
}

type Shared = Rc<RefCell<Position>>;

struct Board(Shared, UnoBoard);

impl Screen for Board {
    fn show(&mut self, ui: &mut Ui, _shell: &mut Shell) {
        let mut position = self.0.borrow_mut();
        let scene = Scene {
            view: position.game.view(Some(Seat(0))),
            players: &NAMES.map(|name| Player {
                name,
                ..Player::default()
            }),
            near: Seat(0),
            playing: true,
            timer: None,
            elapsed: position.elapsed,
        };
        let under_the_bar = UiBuilder::new().max_rect(ui.max_rect().with_min_y(48.0));
        if let Some(mv) = self.1.show(&mut ui.new_child(under_the_bar), &scene) {
            position.game.play(Seat(0), &mv).unwrap();
            position.made.push(mv);
        }
    }
}

pub fn sit(window: &mut Window, script: &str) -> Shared {
    let position = Rc::new(RefCell::new(Position {
        game: scenario::play(&script.replace("; ", "\n")).unwrap(),
        elapsed: Duration::ZERO,
        made: Vec::new(),
    }));
    window
        .shell()
        .open(Board(position.clone(), UnoBoard::default()));
    window.settle();
    position
}

pub fn top(position: &Shared) -> String {
    position.borrow().game.state().top().unwrap().to_string()
}

const THREE_CARDS: &str = "hand P1 R5 B7 W; hand P2 G1 G2; hand P3 Y1 Y2; top R1; pile R9 B2 B3";

#[test]
fn the_table_says_how_the_game_stands() {
    at_every_size(|window| {
        let script = "hand P1 RR BD G1; hand P2 G2 G3; hand P3 RD Y2 Y3; top R1; pile R9 B2 B3";
        sit(window, &format!("{script}; P1 play RR; P3 play RD"));
        for label in [
            "Play runs anticlockwise",
            "Colour in play: red",
            "Top card: red +2",
            "Penalty of 2 cards pending",
            "Ada faces +2",
            "WWWWWWWWWWWWWWWWWWWWWWWW played red +2",
            "Ada: 2 cards",
        ] {
            window.get(label);
        }
        window.check_layout();
    });
}

#[test]
fn a_card_that_does_not_match_is_refused_with_the_reason() {
    at_every_size(|window| {
        let position = sit(window, THREE_CARDS);
        window.click("blue 7");
        assert!(window.shows("Blue 7 does not match: play a red card, any 1 or a wild."));
        assert!(position.borrow().made.is_empty());
        window.click("red 5, playable");
        assert_eq!(top(&position), "red 5");
        window.get("Ada’s turn");
    });
}

#[test]
fn a_card_is_played_by_dragging_it_out_of_the_hand() {
    let drag = |window: &mut Window, by: f32| {
        let from = window.get("red 5, playable").rect().center();
        let button = |pos: Pos2, pressed| Event::PointerButton {
            pos,
            pressed,
            button: PointerButton::Primary,
            modifiers: Modifiers::NONE,
        };
        let to = from + vec2(30.0, -by);
        for event in [
            Event::PointerMoved(from),
            button(from, true),
            Event::PointerMoved(to),
            button(to, false),
        ] {
            window.harness.event(event);
        }
        window.settle();
    };
    at_every_size(|window| {
        let position = sit(window, THREE_CARDS);
        drag(window, 0.0);
        assert_eq!(top(&position), "red 1");
        drag(window, 150.0);
        assert_eq!(top(&position), "red 5");
    });
}

#[test]
fn the_colour_picker_can_be_cancelled_and_leaves_uno_within_reach() {
    at_every_size(|window| {
        let position = sit(window, "hand P1 W B7; hand P2 G1 G2; top R1; pile R9");
        window.click("Wild, playable");
        window.check_layout();
        let uno = window.get("UNO").rect();
        for label in ["Red", "Yellow", "Green", "Blue", "Cancel"] {
            assert!(
                !window.get(label).rect().intersects(uno),
                "{label} covers UNO"
            );
        }
        window.click("Cancel");
        assert!(!window.shows("Name a colour"));
        window.click("Wild, playable");
        window.press(Key::Escape);
        assert!(window.shows("Your turn") && position.borrow().made.is_empty());

        window.click("Wild, playable");
        window.click("UNO");
        window.click("Blue");
        let position = position.borrow();
        assert_eq!(position.game.state().colour(), Some(Colour::Blue));
        assert!(position.game.state().called().contains(Seat(0)));
    });
}

#[test]
fn uno_can_be_called_late_and_a_miss_caught_after_a_second() {
    at_every_size(|window| {
        let position = sit(
            window,
            "hand P1 R5 B7; hand P2 R2 G2; top R1; pile R9 B2 B3",
        );
        window.click("red 5, playable");
        window.get("Quick, call UNO!");
        window.click("UNO");
        {
            let game = &mut position.borrow_mut().game;
            game.close_window();
            assert!(game.state().called().contains(Seat(0)));
            let (slot, _) = game.view(Some(Seat(1))).playable_cards().next().unwrap();
            game.play(
                Seat(1),
                &Move::Play {
                    slot,
                    colour: None,
                    uno: false,
                },
            )
            .unwrap();
        }
        window.wait_for("Ada has not called UNO");
        window.click("Catch!");
        assert_eq!(position.borrow().made.last(), Some(&Move::Call));
        position.borrow_mut().elapsed = Duration::from_secs(1);
        window.click("Catch!");
        position.borrow_mut().game.close_window();
        window.wait_for("You caught a missed UNO · Ada drew 2 cards");
    });
}

#[test]
fn a_bluff_can_be_challenged() {
    at_every_size(|window| {
        let hands = "hand P1 R5 B7 B8; hand P2 W4 R2 G2; top R1; pile R9 B2 B3 B4 B5 B6";
        sit(
            window,
            &format!("preset official; {hands}; P1 play R5; P2 play W4 green"),
        );
        window.get("Challenge, or draw 4");
        window.check_layout();
        window.click("Challenge");
        window.get("Ada bluffed · Ada drew 4 cards");
    });
}

#[test]
fn the_keyboard_alone_plays_draws_and_names_colours() {
    at_every_size(|window| {
        let position = sit(window, THREE_CARDS);
        window.press(Key::ArrowRight);
        assert!(window.get("red 5, playable").is_focused());
        window.press(Key::ArrowRight);
        window.press(Key::Enter);
        window.press(Key::G);
        window.get("You played Wild as green");

        let position_two = sit(window, THREE_CARDS);
        window.press(Key::D);
        assert!(matches!(
            position_two.borrow().game.state().phase(),
            Phase::Drawn(_)
        ));
        window.press(Key::P);
        assert_eq!(position_two.borrow().made, [Move::Draw, Move::Pass]);
        assert_eq!(position.borrow().made.len(), 1);
    });
}

#[test]
fn thirty_cards_and_any_number_of_seats_fit_without_overlap() {
    let deck: Vec<_> = Card::deck().map(|card| card.code().to_string()).collect();
    at_every_size(|window| {
        for seats in 2..=10 {
            let mut script = format!("top {}; hand P1 {}", deck[0], deck[1..31].join(" "));
            for seat in 2..=seats {
                script += &format!("; hand P{seat} {}", deck[20 + 7 * seat..][..7].join(" "));
            }
            sit(window, &format!("{script}; pile W W"));
            window.check_layout();
            let mut parts: Vec<_> = NAMES[1..seats]
                .iter()
                .map(|name| format!("{name}: 7 cards"))
                .collect();
            parts.extend(
                [
                    "Me: 30 cards",
                    "Draw pile, 2 cards",
                    "Top card: red 0",
                    "Draw",
                    "UNO",
                    "Your turn",
                ]
                .map(String::from),
            );
            for (index, part) in parts.iter().enumerate() {
                let rect = window.get(part).rect().shrink(1.0);
                for other in &parts[..index] {
                    assert!(
                        !window.get(other).rect().intersects(rect),
                        "{seats}: {part} on {other}"
                    );
                }
            }
        }
    });
}

#[test]
fn cards_take_time_to_fly_and_the_board_then_rests() {
    at_every_size(|window| {
        window
            .client
            .update(|profile| profile.settings.reduced_motion = false);
        sit(window, THREE_CARDS);
        window
            .harness
            .set_size(window.harness.ctx.content_rect().size() + vec2(40.0, 0.0));
        window.harness.step();
        assert!(!window.is_idle());
        window.harness.run_steps(8);
        assert!(window.is_idle());
    });
}
