//! What counts as a tap, for every control at once.
//!
//! A finger is aimed at what was there a moment ago. So a control that has just appeared, moved or
//! been uncovered takes no tap, whether that is the second of two or one that came too late.

use std::collections::VecDeque;

use eframe::egui::{Context, Event, Id, Plugin, Pos2, RawInput, Rect, Response, Ui, Vec2};

/// Longer than the gap in a double tap, and than the time to notice a change and hold back.
const SETTLE_SECONDS: f64 = 0.5;
/// How far a finger may roll during a tap.
const SLIP: f32 = 12.0;

pub(super) fn install(ctx: &Context) {
    ctx.options_mut(|options| {
        options.input_options.max_click_dist = SLIP;
        // Nothing here has a menu for a long press to open.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    ctx.add_plugin(Taps::default());
}

/// Treats whatever is in `rect` as new, for a control that stays but now means something else.
pub fn renew(ctx: &Context, rect: Rect) {
    let now = ctx.time();
    ctx.with_plugin(|taps: &mut Taps| taps.renewed = Some((now, rect)));
}

/// Makes two quick taps on this control count as one.
pub fn once(response: &Response) {
    if response.clicked() {
        renew(&response.ctx, response.rect);
    }
}

/// The seconds from this frame until the control at `pos` takes a tap.
pub fn wait_at(ctx: &Context, pos: Pos2) -> f64 {
    let steady = ctx.with_plugin(|taps: &mut Taps| taps.steady_from(pos));
    steady
        .flatten()
        .map_or(0.0, |at| (at - ctx.time()).max(0.0))
}

/// Whether the latest press was on a control that had been there for long enough.
pub fn was_aimed(ctx: &Context) -> bool {
    ctx.with_plugin(|taps: &mut Taps| taps.astray) != Some(true)
}

#[derive(PartialEq)]
struct Spot {
    id: Id,
    rect: Rect,
    /// A button that is only waiting to be enabled is not new when it is.
    live: bool,
}

/// Where everything lay, topmost first, from `since` until the next one.
struct Arrangement {
    since: f64,
    spots: Vec<Spot>,
}

impl Arrangement {
    fn at(&self, pos: Pos2) -> impl Iterator<Item = &Spot> {
        (self.spots.iter()).filter(move |spot| spot.rect.contains(pos))
    }
}

#[derive(Default)]
struct Taps {
    /// The latest first, and back for [`SETTLE_SECONDS`].
    recent: VecDeque<Arrangement>,
    renewed: Option<(f64, Rect)>,
    /// The latest press was aimed at something else.
    astray: bool,
}

impl Taps {
    /// When the control at `pos` will have been there for long enough, if it has lately come.
    fn steady_from(&self, pos: Pos2) -> Option<f64> {
        let control = self.recent.front()?.at(pos).find(|spot| spot.live)?.id;
        let was_there = |arrangement: &Arrangement| {
            let top = (arrangement.at(pos)).find(|spot| spot.live || spot.id == control);
            top.is_some_and(|spot| spot.id == control)
        };
        let mut changes = self.recent.iter().zip(self.recent.iter().skip(1));
        let came = changes.find_map(|(after, before)| (!was_there(before)).then_some(after.since));
        let renewed = self.renewed.filter(|(_, rect)| rect.contains(pos));
        let times = came.into_iter().chain(renewed.map(|(since, _)| since));
        Some(times.reduce(f64::max)? + SETTLE_SECONDS)
    }
}

fn spots(ui: &Ui) -> Vec<Spot> {
    let mut layers = ui.memory(|memory| Vec::from_iter(memory.layer_ids()));
    layers.sort_by_key(|layer| layer.order);
    ui.viewport(|viewport| {
        let widgets = &viewport.this_pass.widgets;
        let all = layers.iter().flat_map(|layer| widgets.get_layer(*layer));
        let mut spots = Vec::from_iter(all.map(|widget| Spot {
            id: widget.id,
            rect: widget.interact_rect,
            live: widget.enabled && widget.sense.senses_click(),
        }));
        spots.reverse();
        spots
    })
}

impl Plugin for Taps {
    fn debug_name(&self) -> &'static str {
        "taps"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let (now, spots) = (ui.time(), spots(ui));
        let scrolling = ui.input(|input| {
            let dragging = input.pointer.any_down() && input.pointer.is_decidedly_dragging();
            dragging || input.smooth_scroll_delta != Vec2::ZERO
        });
        if self.recent.front().is_none_or(|last| last.spots != spots) {
            self.recent.push_front(Arrangement { since: now, spots });
        }
        // What the player moves by hand is no surprise.
        let settled = |each: &Arrangement| scrolling || each.since + SETTLE_SECONDS <= now;
        if let Some(oldest) = self.recent.iter().position(settled) {
            self.recent.truncate(oldest + 1);
        }
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = (input.time).unwrap_or_else(|| ctx.time() + f64::from(input.predicted_dt));
        for event in std::mem::take(&mut input.events) {
            if let Event::PointerButton { pos, pressed, .. } = event {
                if pressed {
                    self.astray = self.steady_from(pos).is_some_and(|steady| now < steady);
                } else if self.astray {
                    // A press that has been away and back is no click, but it can still scroll.
                    let away = pos + Vec2::splat(4.0 * SLIP);
                    input.events.extend([away, pos].map(Event::PointerMoved));
                }
            }
            input.events.push(event);
        }
    }
}
