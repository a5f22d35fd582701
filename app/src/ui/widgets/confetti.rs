use eframe::egui::{Context, Id, LayerId, Order, Shape, Stroke, Vec2, emath::Rot2, pos2, vec2};
use wildsum_engine::catalog::uno::Colour;
use wildsum_engine::rng::Rng;

use crate::ui::art::suit;
use crate::ui::motion;

const PIECES: usize = 140;
const SECONDS: f32 = 3.6;

/// A burst of paper over the whole window. With reduced motion it shows nothing.
#[derive(Debug, Clone, Copy)]
pub struct Confetti {
    since: f64,
}

impl Confetti {
    pub fn burst(ctx: &Context) -> Self {
        Self { since: ctx.time() }
    }

    /// Call it in every frame; it stops by itself.
    pub fn show(self, ctx: &Context) {
        let age = (ctx.time() - self.since) as f32;
        if age > SECONDS || motion::reduced(ctx) {
            return;
        }
        ctx.request_repaint();
        let window = ctx.content_rect();
        let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("confetti")));
        // The same seed in every frame, so each piece's flight follows from its age alone.
        let mut rng = Rng::from_number(self.since.to_bits());
        let mut unit = || rng.below(1000) as f32 / 1000.0;
        let opacity = ((SECONDS - age) / 0.6).min(1.0);
        for piece in 0..PIECES {
            let side = if piece % 2 == 0 { 1.0 } else { -1.0 };
            let cannon = pos2(
                window.center().x - side * window.width() / 2.0,
                window.bottom(),
            );
            let reach = vec2(side * (0.05 + 0.7 * unit()), -0.5 - 0.75 * unit()) * window.size();
            let time = (age - 0.25 * unit()).max(0.0);
            let fall = window.height() * (0.1 + 0.08 * unit()) * time.powf(1.5);
            let sway = 14.0 * (time * 4.0 + 6.0 * unit()).sin();
            let centre = cannon + reach * (1.0 - (-3.5 * time).exp()) + vec2(sway, fall);
            let turn = Rot2::from_angle(time * (8.0 * unit() - 4.0));
            let half = vec2(6.0, 0.6 + 3.4 * (time * (5.0 + 6.0 * unit())).cos().abs());
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|corner| centre + turn * (half * Vec2::from(corner)));
            let fill = suit::fill(Colour::ALL[piece / 2 % 4]).gamma_multiply(opacity);
            painter.add(Shape::convex_polygon(corners.into(), fill, Stroke::NONE));
        }
    }
}
