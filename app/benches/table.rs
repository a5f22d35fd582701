//! One frame of the busiest table, from input to triangles, beside one of stock egui widgets.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use eframe::egui::{Context, Pos2, RawInput, Rect, Ui, Vec2, vec2};
use wildsum::client::Client;
use wildsum::games::uno::board::{Player, Scene, UnoBoard};
use wildsum::ui::widgets::Countdown;
use wildsum::ui::{App, Screen, Shell};
use wildsum_engine::catalog::uno::{Card, Uno, scenario};
use wildsum_engine::rules::{Seat, SeededGame};

const NAMES: [&str; 10] = [
    "Brave Otter",
    "Ada",
    "Wolfgang Amadeus",
    "Bo",
    "Пётр",
    "Juno",
    "Pixel",
    "Mango",
    "Kit",
    "Zed",
];

/// Ten seats: thirty cards in the near hand, and seven in each other.
fn busiest_game() -> SeededGame<Uno> {
    let deck: Vec<_> = Card::deck().map(|card| card.code().to_string()).collect();
    let mut deck = (0..deck.len()).map(|index| deck[index * 25 % deck.len()].as_str());
    let mut deal = |count| deck.by_ref().take(count).collect::<Vec<_>>().join(" ");
    let mut script = format!("top {}\nhand P1 {}\n", deal(1), deal(30));
    for seat in 2..=10 {
        script += &format!("hand P{seat} {}\n", deal(7));
    }
    scenario::play(&format!("{script}pile {}", deal(14))).expect("the script is sound")
}

struct Table(SeededGame<Uno>, UnoBoard);

impl Screen for Table {
    fn show(&mut self, ui: &mut Ui, _shell: &mut Shell) {
        let scene = Scene {
            view: self.0.view(Some(Seat(0))),
            players: &NAMES.map(|name| Player {
                name,
                ..Player::default()
            }),
            near: Seat(0),
            playing: true,
            timer: Some(Countdown {
                left: Duration::from_secs(20),
                total: Duration::from_secs(30),
            }),
            elapsed: Duration::from_secs(10),
        };
        self.1.show(ui, &scene);
    }
}

/// The window's width jumps every few frames, which keeps all the cards in flight.
fn frame(ctx: &Context, size: Vec2, show: impl FnMut(&mut Ui)) {
    let jump = if ctx.cumulative_frame_nr() % 16 < 8 {
        0.0
    } else {
        120.0
    };
    let input = RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size + vec2(jump, 0.0))),
        ..RawInput::default()
    };
    let output = ctx.run_ui(input, show);
    black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
}

fn frames(criterion: &mut Criterion) {
    for (name, size) in [
        ("desktop", vec2(1280.0, 800.0)),
        ("phone", vec2(360.0, 740.0)),
    ] {
        let ctx = Context::default();
        let mut app = App::new(&ctx, Client::in_memory());
        app.shell().open(Table(busiest_game(), UnoBoard::default()));
        criterion.bench_function(&format!("frame/busiest table, {name}"), |bencher| {
            bencher.iter(|| frame(&ctx, size, |ui| app.show(ui)));
        });
    }

    let ctx = Context::default();
    let buttons = |ui: &mut Ui| {
        ui.horizontal_wrapped(|ui| {
            (0..108).for_each(|card| drop(ui.button(format!("card {card}"))))
        });
    };
    criterion.bench_function("frame/108 stock egui buttons", |bencher| {
        bencher.iter(|| frame(&ctx, vec2(1280.0, 800.0), buttons));
    });
}

criterion_group!(benches, frames);
criterion_main!(benches);
