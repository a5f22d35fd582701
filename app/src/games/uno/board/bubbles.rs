//! Words that pop up over the seats.

use eframe::egui::{Align2, LayerId, Order, Rect, Stroke, StrokeKind, Ui, vec2};
use wildsum_engine::catalog::uno::{Cause, Event, Exchange};
use wildsum_engine::rules::Seat;

use super::layout::{Form, Layout};
use crate::ui::theme::palette;
use crate::ui::{motion, text};
use crate::words::t;

struct Bubble {
    seat: Seat,
    words: String,
    alarming: bool,
    since: f64,
}

/// A word that pops up over the seat that something happened to.
#[derive(Default)]
pub struct Bubbles(Vec<Bubble>);

impl Bubbles {
    pub fn add(&mut self, ui: &Ui, news: &[Event]) {
        for event in news {
            let (seat, words, alarming) = match *event {
                Event::Called(seat) => (seat, t!("uno-shout").into(), true),
                Event::Skipped(seat) => (seat, t!("uno-bubble-skipped").into(), false),
                Event::Jumped(seat) => (seat, t!("uno-bubble-jump").into(), true),
                Event::Exchanged(Exchange::Trade { with, .. }) => {
                    (with, t!("uno-bubble-trade").into(), false)
                }
                Event::Passed(seat) => (seat, t!("uno-bubble-pass").into(), false),
                Event::Challenged { by, .. } => (by, t!("uno-bubble-challenge").into(), false),
                Event::Drew { seat, count, cause } => match cause {
                    Cause::Turn => continue,
                    Cause::Caught => (seat, t!("uno-bubble-caught", count), true),
                    Cause::Bluffed => (seat, t!("uno-bubble-bluff", count), true),
                    Cause::Penalty | Cause::LostChallenge => (seat, format!("+{count}"), true),
                },
                _ => continue,
            };
            let since = ui.time();
            self.0.retain(|bubble| bubble.seat != seat);
            self.0.push(Bubble {
                seat,
                words,
                alarming,
                since,
            });
        }
    }

    pub fn show(&mut self, ui: &Ui, layout: &Layout) {
        const SECONDS: f64 = 1.6;
        let over_the_table = LayerId::new(Order::Middle, ui.id().with("bubbles"));
        let (colours, painter) = (palette(ui), &ui.layer_painter(over_the_table));
        self.0.retain(|bubble| ui.time() < bubble.since + SECONDS);
        for bubble in &self.0 {
            ui.request_repaint_after_secs((bubble.since + SECONDS - ui.time()) as f32);
            let id = ui.id().with(("bubble", bubble.seat, &bubble.words));
            let rise = motion::spring_from(ui, id, 18.0, 0.0);
            let size = if layout.form == Form::Roomy {
                20.0
            } else {
                15.0
            };
            let words = text::fit(painter, &bubble.words, text::bold(size), 200.0);
            let size = words.size() + vec2(22.0, 8.0);
            let above = if bubble.seat == layout.near_seat.0 {
                -12.0
            } else {
                16.0
            };
            let centre = layout.seat(bubble.seat).center_top() + vec2(0.0, above + rise);
            let centre = ui.max_rect().shrink2(size / 2.0).clamp(centre);
            let (fill, ink) = if bubble.alarming {
                (colours.danger_fill, colours.on_accent)
            } else {
                (colours.text, colours.background)
            };
            let rect = Rect::from_center_size(centre, size);
            painter.rect(
                rect,
                12.0,
                fill,
                Stroke::new(2.0, colours.surface),
                StrokeKind::Outside,
            );
            text::place(painter, centre, Align2::CENTER_CENTER, words, ink);
        }
    }
}
