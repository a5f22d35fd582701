//! Talk over a board, and a result among people who want more.

use eframe::egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};
use wildsum::client::Client;
use wildsum_engine::catalog::{GameKind, Options};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::Seat;
use wildsum_p2p::protocol::{Event, Status};

use super::tables::crowd;
use crate::ui::Window;
use crate::ui::trouble::{show, show_hearing};
use crate::ui::window::PHONE;

fn line(key: u8, name: &str, text: &str) -> Event {
    Event::Chat {
        from: PlayerKey([key; 32]),
        name: name.parse().unwrap(),
        text: text.parse().unwrap(),
    }
}

#[test]
fn the_latest_line_always_has_a_bubble_and_none_covers_a_card_or_a_control() {
    let long = "123 ".repeat(70);
    for (game, seats) in [
        (GameKind::Uno, 3),
        (GameKind::Uno, 10),
        (GameKind::Make24, 4),
    ] {
        let mut window = Window::new(PHONE, Client::in_memory());
        let lines = vec![
            line(99, "Cy", "123?"),
            line(2, "Bo", &long),
            line(1, "Ada", "123!"),
        ];
        show_hearing(&mut window, lines, |table| {
            crowd(table, Options::usual(game), seats);
            for (key, seat) in (0..).zip(&mut table.seats) {
                seat.player = Some(PlayerKey([key; 32]));
            }
        });
        for (size, name) in super::layouts() {
            window.harness.set_size(size);
            (0..2).for_each(|_| window.step_by(0.0));
            window.get("Ada: 123!");
            let (mut bubbles, mut precious) = (Vec::new(), Vec::new());
            for node in window
                .harness
                .query_all_by(|it| it.bounding_box().is_some())
            {
                let about = node.accesskit_node();
                let label = about.label().or_else(|| node.value()).unwrap_or_default();
                if label.contains(": 123") {
                    bubbles.push(node.rect().shrink(1.0));
                } else if about.role() == Role::Button || label.starts_with("Top card") {
                    precious.push((label, node.rect()));
                }
            }
            for (label, rect) in precious {
                let covered = bubbles.iter().any(|bubble| bubble.intersects(rect));
                assert!(!covered, "{label:?} at {name}, {seats} seats of {game}");
            }
        }
    }
}

#[test]
fn a_result_says_who_wants_a_rematch_at_every_size() {
    let mut window = Window::new(PHONE, Client::in_memory());
    show(&mut window, |table| {
        let (winners, forfeit) = (Seat(1).into(), false);
        table.status = Status::Over { winners, forfeit };
        table.seats[1].ready = true;
    });
    window.wait_for("Wants a rematch");
    window.check_every_size();
}
