//! Short messages that show over any screen and go by themselves.

use std::collections::VecDeque;

use eframe::egui::{Align2, Area, Context, Frame, Id, Order, Sense, Stroke, vec2};

use super::theme::{RADIUS, Tone, palette};
use super::{motion, widgets};

/// Older ones make way.
const MAX_SHOWN: usize = 3;

struct Toast {
    tone: Tone,
    words: String,
    /// Set when it is first shown, so that none expires unseen in a hidden window.
    until: Option<f64>,
}

#[derive(Default)]
pub(super) struct Toasts(VecDeque<Toast>);

impl Toasts {
    pub fn push(&mut self, tone: Tone, words: String) {
        self.0.retain(|toast| toast.words != words);
        if self.0.len() == MAX_SHOWN {
            self.0.pop_front();
        }
        let until = None;
        self.0.push_back(Toast { tone, words, until });
    }

    pub fn show(&mut self, ctx: &Context) {
        let now = ctx.time();
        self.0
            .retain(|toast| toast.until.is_none_or(|until| until > now));
        if self.0.is_empty() {
            return;
        }
        let colours = palette(ctx);
        let id = Id::new("toasts");
        let drop = motion::spring_from(ctx, id.with("drop"), 20.0, 54.0);
        let area = Area::new(id).order(Order::Tooltip);
        area.anchor(Align2::CENTER_TOP, vec2(0.0, drop))
            .show(ctx, |ui| {
                ui.set_width((ctx.content_rect().width() - 24.0).min(420.0));
                for toast in &mut self.0 {
                    let reading_time = 2.5 + toast.words.chars().count() as f64 / 18.0;
                    let until = *toast.until.get_or_insert(now + reading_time);
                    ctx.request_repaint_after_secs((until - now) as f32);
                    let shown = Frame::new()
                        .corner_radius(RADIUS)
                        .stroke(Stroke::new(1.0, colours.ink(toast.tone)))
                        .shadow(colours.drop_shadow())
                        .show(ui, |ui| widgets::note(ui, toast.tone, &toast.words));
                    let dismiss =
                        ui.interact(shown.response.rect, id.with(&toast.words), Sense::CLICK);
                    if dismiss.clicked() {
                        toast.until = Some(now);
                        ctx.request_repaint();
                    }
                }
            });
    }
}
