//! Short messages that go by themselves, and cover nothing.
//!
//! A screen with a bar [offers](offer) the place of its title. Otherwise, and under a dialog, a
//! message gets a strip at the foot of the window, which the screen or the dialog keeps clear of.

use std::collections::VecDeque;

use eframe::egui::{
    Align2, Area, Context, Id, Order, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::theme::{RADIUS, TARGET, Tone, palette};
use super::{text, widgets};

/// Older ones make way.
const MAX_WAITING: usize = 3;
const WIDEST: f32 = 460.0;
const MARGIN: f32 = 6.0;
const PADDING: Vec2 = vec2(8.0, 1.0);

struct Toast {
    tone: Tone,
    words: String,
    /// Set when it is first shown, so that none expires unseen in a hidden window.
    since: Option<f64>,
}

impl Toast {
    fn seconds(&self) -> f64 {
        2.5 + self.words.chars().count() as f64 / 18.0
    }
}

/// What the toasts and the screen agree on during a frame.
#[derive(Clone, Copy, Default)]
struct Stage {
    showing: bool,
    offered: Option<Rect>,
}

fn stage<R>(ctx: &Context, with: impl FnOnce(&mut Stage) -> R) -> R {
    ctx.data_mut(|data| with(data.get_temp_mut_or_default(Id::new("toasts"))))
}

/// Offers `rect` for toasts, and says whether one is there, so that nothing else should be.
pub fn offer(ctx: &Context, rect: Rect) -> bool {
    let free = !widgets::dialog_is_open(ctx);
    stage(ctx, |stage| {
        stage.offered = Some(rect);
        stage.showing && free
    })
}

/// The window without the strip at its foot, while a toast is showing.
pub fn clear_of_foot(ctx: &Context) -> Rect {
    let window = ctx.content_rect();
    match stage(ctx, |stage| stage.showing) {
        true => window.with_max_y(foot(ctx).top() - MARGIN),
        false => window,
    }
}

fn foot(ctx: &Context) -> Rect {
    let window = ctx.content_rect().shrink(MARGIN);
    window.with_min_y(window.bottom() - TARGET)
}

/// The latest is shown, and those that it interrupted come back after it.
#[derive(Default)]
pub(super) struct Toasts(VecDeque<Toast>);

impl Toasts {
    pub fn push(&mut self, tone: Tone, words: String) {
        self.0.retain(|toast| toast.words != words);
        if self.0.len() == MAX_WAITING {
            self.0.pop_front();
        }
        let since = None;
        self.0.push_back(Toast { tone, words, since });
    }

    /// Starts a frame, and gives the room that is left for the screen.
    pub fn room(&mut self, ctx: &Context) -> Rect {
        let now = ctx.time();
        self.0.retain(|toast| {
            toast
                .since
                .is_none_or(|since| now < since + toast.seconds())
        });
        let fresh = Stage {
            showing: !self.0.is_empty(),
            offered: None,
        };
        match stage(ctx, |stage| std::mem::replace(stage, fresh)).offered {
            Some(_) => ctx.content_rect(),
            None => clear_of_foot(ctx),
        }
    }

    pub fn show(&mut self, ctx: &Context) {
        let Stage { showing, offered } = stage(ctx, |stage| *stage);
        if self.0.is_empty() {
            return;
        } else if !showing {
            return ctx.request_repaint();
        }
        let place = offered.filter(|_| !widgets::dialog_is_open(ctx));
        let place = place.unwrap_or_else(|| foot(ctx));
        let rect = Rect::from_center_size(place.center(), place.size().min(Vec2::splat(WIDEST)));
        let id = Id::new("toasts");
        let area = Area::new(id).order(Order::Tooltip).constrain(false);
        area.fixed_pos(rect.min).show(ctx, |ui| {
            ui.advance_cursor_after_rect(rect);
            for toast in &self.0 {
                widgets::announce(ui, rect, id.with(&toast.words), &toast.words);
            }
            if let Some(toast) = self.0.back_mut() {
                paint(ui, rect, toast);
            }
            if ui
                .interact(rect, id.with("dismiss"), Sense::CLICK)
                .clicked()
            {
                self.0.pop_back();
                ctx.request_repaint();
            }
        });
    }
}

/// Words that are too many for the place are shown a part at a time.
fn paint(ui: &Ui, rect: Rect, toast: &mut Toast) {
    let (colours, painter) = (palette(ui), ui.painter());
    let (fill, ink) = (colours.wash(toast.tone), colours.ink(toast.tone));
    painter.rect(
        rect,
        RADIUS,
        fill,
        Stroke::new(1.0, ink),
        StrokeKind::Inside,
    );
    let room = rect.shrink2(PADDING).size();
    let lay = |words: &str| text::block(painter, words, text::regular(14.5), room);
    let parts = parts(&toast.words, |words| !lay(words).elided);
    let age = ui.time() - *toast.since.get_or_insert(ui.time());
    let each = toast.seconds() / parts.len() as f64;
    ui.request_repaint_after_secs((each - age % each) as f32);
    let galley = lay(&parts[((age / each) as usize).min(parts.len() - 1)]);
    let centre = rect.center();
    text::place(painter, centre, Align2::CENTER_CENTER, galley, colours.text);
}

/// `words` in as few even parts as all fit, or else one by one.
fn parts(words: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    // Some scripts have no spaces, and an address can be longer than any line.
    const LONGEST_WORD: usize = 24;
    let letters = |word: &str| Vec::from_iter(word.chars());
    let words = Vec::from_iter(words.split_inclusive(' ').map(letters));
    let pieces = Vec::from_iter(words.iter().flat_map(|word| word.chunks(LONGEST_WORD)));
    let split = |count: usize| {
        let parts = pieces.chunks(pieces.len().div_ceil(count));
        Vec::from_iter(parts.map(|part| String::from_iter(part.concat())))
    };
    let good = |parts: &Vec<String>| parts.len() == pieces.len() || parts.iter().all(|p| fits(p));
    let found = (1..=pieces.len()).map(split).find(good);
    found.unwrap_or_else(|| vec![String::new()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_words_are_shown_in_parts_and_none_is_lost() {
        let within = |most| move |part: &str| part.chars().count() <= most;
        assert_eq!(parts("one two three", within(13)), ["one two three"]);
        assert_eq!(parts("one two three", within(9)), ["one two ", "three"]);
        assert_eq!(parts("one two", within(0)), ["one ", "two"]);
        assert_eq!(parts(&"好".repeat(96), within(50)).len(), 2);
        assert_eq!(parts("", within(9)), [""]);
    }
}
