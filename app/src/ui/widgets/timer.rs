use std::time::Duration;

use eframe::egui::{Align2, Context, Pos2, Stroke, Ui, Vec2};

use super::describe;
use crate::ui::art::pen;
use crate::ui::text;
use crate::ui::theme::{Tone, palette};
use crate::words::t;

/// Repaints when the whole seconds of a falling time next change.
pub fn repaint_on_the_second(ctx: &Context, left: Duration) {
    if !left.is_zero() {
        ctx.request_repaint_after(Duration::from_millis(u64::from(left.subsec_millis()) + 20));
    }
}

/// Time that is running out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Countdown {
    pub left: Duration,
    pub total: Duration,
}

impl Countdown {
    /// Rounded up, so that 0 means that it has run out.
    pub fn seconds(self) -> u64 {
        self.left.as_millis().div_ceil(1000) as u64
    }

    pub fn fraction(self) -> f32 {
        (self.left.as_secs_f32() / self.total.as_secs_f32().max(0.001)).min(1.0)
    }

    pub fn tone(self) -> Tone {
        match self.seconds() {
            0..=5 => Tone::Danger,
            6..=10 => Tone::Warning,
            _ => Tone::Good,
        }
    }

    /// Paints a ring that drains, and keeps it moving.
    pub fn ring(self, ui: &Ui, centre: Pos2, radius: f32) {
        let colours = palette(ui);
        let arc: Vec<_> =
            pen::arc(centre, radius, 270.0 - 360.0 * self.fraction(), 270.0).collect();
        let mut shapes = Vec::new();
        let line = Stroke::new(4.0, colours.ink(self.tone()));
        ui.painter()
            .circle_stroke(centre, radius - 2.0, Stroke::new(4.0, colours.outline));
        if !self.left.is_zero() {
            pen::round_line(&mut shapes, &arc, line);
            // No more often than the ring's end moves by a pixel.
            let per_pixel = self.total.as_secs_f32() / (std::f32::consts::TAU * radius);
            match per_pixel < 1.0 {
                true => ui.request_repaint_after_secs(per_pixel.max(0.03)),
                false => repaint_on_the_second(ui, self.left),
            }
        }
        ui.painter().extend(shapes);
    }

    /// The ring with the seconds inside it.
    pub fn show(self, ui: &mut Ui, size: f32) {
        let (id, rect) = ui.allocate_space(Vec2::splat(size));
        self.ring(ui, rect.center(), size / 2.0 - 2.0);
        let (font, ink) = (text::bold((size * 0.36).round()), palette(ui).text);
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            self.seconds(),
            font,
            ink,
        );
        describe(ui, rect, id, &t!("seconds-left", seconds = self.seconds()));
    }
}
