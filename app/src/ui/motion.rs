//! Springs and other movement, all of which stands still when the player asks for reduced motion.

use eframe::egui::{Context, Id};

/// Stiffness, as an angular frequency in radians a second.
const BRISK: f32 = 20.0;
/// Under 1, so that things overshoot a little and feel thrown.
const DAMPING: f32 = 0.8;

fn reduced_id() -> Id {
    Id::new("reduced motion")
}

pub(super) fn set_reduced(ctx: &Context, reduced: bool) {
    ctx.data_mut(|data| data.insert_temp(reduced_id(), reduced));
}

pub fn reduced(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(reduced_id())) == Some(true)
}

/// How many seconds springs should advance in this frame. With reduced motion it is so long that
/// they arrive at once.
pub fn step(ctx: &Context) -> f32 {
    if reduced(ctx) {
        60.0
    } else {
        ctx.input(|input| input.stable_dt).min(0.25)
    }
}

/// A value that follows a target like a damped spring.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Spring {
    pub value: f32,
    velocity: f32,
}

impl Spring {
    pub fn at(value: f32) -> Self {
        Self {
            value,
            velocity: 0.0,
        }
    }

    /// Advances by `seconds`, and says whether it is still moving. The motion is solved exactly,
    /// so it is the same at any frame rate.
    pub fn follow(&mut self, target: f32, stiffness: f32, seconds: f32) -> bool {
        let decay = DAMPING * stiffness;
        let frequency = stiffness * (1.0 - DAMPING * DAMPING).sqrt();
        let offset = self.value - target;
        let swing = (self.velocity + decay * offset) / frequency;
        let (sin, cos) = (frequency * seconds).sin_cos();
        let fade = (-decay * seconds).exp();
        let left = fade * (offset * cos + swing * sin);
        self.velocity = fade * frequency * (swing * cos - offset * sin) - decay * left;
        self.value = target + left;
        let moving = left.abs() > 0.004 || self.velocity.abs() > 0.05;
        if !moving {
            *self = Self::at(target);
        }
        moving
    }
}

/// A value that springs to `target`, remembered under `id`. It starts there.
pub fn spring(ctx: &Context, id: Id, target: f32) -> f32 {
    spring_from(ctx, id, target, target)
}

/// Like [`spring`], but it starts at `start` whenever it was not asked for in the last frame.
pub fn spring_from(ctx: &Context, id: Id, start: f32, target: f32) -> f32 {
    let (seconds, pass) = (step(ctx), ctx.cumulative_pass_nr());
    let (value, moving) = ctx.data_mut(|data| {
        let (spring, seen) = data.get_temp_mut_or(id, (Spring::at(start), pass));
        if std::mem::replace(seen, pass) + 1 < pass {
            *spring = Spring::at(start);
        }
        let moving = spring.follow(target, BRISK, seconds);
        (spring.value, moving)
    });
    if moving {
        ctx.request_repaint();
    }
    value
}

/// [`spring`] between 0 and 1, with no overshoot, for mixing colours.
pub fn fade(ctx: &Context, id: Id, on: bool) -> f32 {
    spring(ctx, id, f32::from(on)).clamp(0.0, 1.0)
}

/// The sideways offset of something that was refused at `since`, in [`Context::time`].
pub fn shake(ctx: &Context, since: f64) -> f32 {
    const SECONDS: f32 = 0.4;
    let age = (ctx.time() - since) as f32;
    if age >= SECONDS || reduced(ctx) {
        return 0.0;
    }
    ctx.request_repaint();
    9.0 * (1.0 - age / SECONDS) * (age * 48.0).sin()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spring_moves_alike_at_any_frame_rate_and_comes_to_rest() {
        let (mut fast, mut slow) = (Spring::at(0.0), Spring::at(0.0));
        for _ in 0..12 {
            fast.follow(100.0, BRISK, 0.1 / 12.0);
        }
        assert!(slow.follow(100.0, BRISK, 0.1));
        assert!((fast.value - slow.value).abs() < 0.01);
        assert!(!slow.follow(100.0, BRISK, 2.0));
        assert_eq!(slow, Spring::at(100.0));
    }
}
