//! What was said a moment ago, shown by whoever said it: reactions and speech bubbles.

use std::sync::Arc;

use eframe::egui::{
    Align2, Color32, Galley, Id, LayerId, Order, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2,
    pos2, vec2,
};
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::protocol::{GameView, Reaction};

use super::reactions;
use crate::games::Spots;
use crate::ui::art::reaction;
use crate::ui::theme::palette;
use crate::ui::widgets::announce;
use crate::ui::{motion, text};
use crate::words::t;

const REACTION_SECONDS: f64 = 3.0;
/// Of each kind. The oldest makes way.
const MAX_SHOWN: usize = 16;
const PADDING: Vec2 = vec2(10.0, 5.0);
const TAIL: f32 = 8.0;
/// A bubble further from its seat than this has no tail, and says who is speaking.
const REACH: f32 = 28.0;

struct Remark<T> {
    from: PlayerKey,
    what: T,
    /// Set at its first frame, so that none runs out in a hidden window.
    until: Option<f64>,
    /// Where its bubble was, so that it stays put for as long as it can.
    place: Option<Rect>,
}

#[derive(Default)]
pub struct Speech {
    reactions: Vec<Remark<Reaction>>,
    lines: Vec<Remark<Line>>,
}

pub struct Line {
    /// As the chat names the speaker.
    pub who: String,
    pub words: String,
}

fn add<T>(remarks: &mut Vec<Remark<T>>, from: PlayerKey, what: T) {
    remarks.retain(|remark| remark.from != from);
    if remarks.len() == MAX_SHOWN {
        remarks.remove(0);
    }
    remarks.push(Remark {
        from,
        what,
        until: None,
        place: None,
    });
}

fn expire<T>(ui: &Ui, remarks: &mut Vec<Remark<T>>, seconds: impl Fn(&T) -> f64) {
    remarks.retain_mut(|remark| {
        let left = *(remark.until).get_or_insert(ui.time() + seconds(&remark.what)) - ui.time();
        if left > 0.0 {
            ui.request_repaint_after_secs(left as f32);
        }
        left > 0.0
    });
}

impl Speech {
    pub fn react(&mut self, from: PlayerKey, reaction: Reaction) {
        add(&mut self.reactions, from, reaction);
    }

    pub fn say(&mut self, from: PlayerKey, line: Line) {
        add(&mut self.lines, from, line);
    }

    pub fn begin_frame(&mut self, ui: &Ui) {
        expire(ui, &mut self.reactions, |_| REACTION_SECONDS);
        expire(ui, &mut self.lines, |line| {
            (4.0 + line.words.chars().count() as f64 / 15.0).min(10.0)
        });
    }

    pub fn reaction(&self, player: PlayerKey) -> Option<Reaction> {
        let remark = self.reactions.iter().find(|remark| remark.from == player);
        remark.map(|remark| remark.what)
    }

    /// Draws over a board that fills `area`.
    pub fn show(&mut self, ui: &Ui, area: Rect, spots: &Spots, table: &GameView) {
        let seat_of = |player| {
            let is_theirs = |seat: usize| table.seats.get(seat)?.player.filter(|it| *it == player);
            let mut seats = spots.seats.iter();
            seats.find_map(|(seat, cell)| is_theirs(seat.index()).map(|_| *cell))
        };
        let mut taken = spots.keep_clear.clone();
        taken.extend(spots.seats.iter().map(|seat| seat.1).chain([spots.caption]));
        let mut caption = Some(spots.caption);
        for remark in self.lines.iter_mut().rev() {
            let (seat, Line { who, words }) = (seat_of(remark.from), &remark.what);
            let quote = t!("chat-quote", name = who, words);
            let bubble = Bubble::beside(ui, area, &taken, seat, remark.place, [words, &quote])
                .or_else(|| Some(Bubble::within(ui, caption.take()?, &quote)));
            if let Some(bubble) = bubble {
                remark.place = Some(bubble.rect);
                taken.push(bubble.rect.expand(2.0));
                announce(ui, bubble.rect, ui.id().with(("said", remark.from)), &quote);
                bubble.paint(ui);
            }
        }
        for Remark { from, what, .. } in &self.reactions {
            let sitter = table.seats.iter().find(|seat| seat.player == Some(*from));
            if let (Some(cell), Some(sitter)) = (seat_of(*from), sitter) {
                let rect = pop(ui, *from, *what, cell);
                let label = t!(
                    "chat-quote",
                    name = sitter.name,
                    words = reactions::label(*what)
                );
                announce(ui, rect, ui.id().with(("reacted", from)), &label);
            }
        }
    }
}

/// Above the cards in flight, and below any dialog.
fn over_board(ui: &Ui) -> Painter {
    ui.layer_painter(LayerId::new(Order::Middle, Id::new("speech")))
}

fn pop(ui: &Ui, from: PlayerKey, what: Reaction, cell: Rect) -> Rect {
    let id = ui.id().with(("pop", from, reactions::label(what)));
    let full = cell.size().min_elem().min(44.0) - 6.0;
    let size = full * motion::spring_from(ui, id, 0.2, 1.0);
    let centre = match cell.width() > 2.0 * cell.height() {
        true => cell.left_center() + Vec2::X * (full / 2.0 + 3.0),
        false => cell.center_top() + Vec2::Y * (full / 2.0 + 3.0),
    };
    let (painter, colours) = (&over_board(ui), palette(ui));
    let rim = Stroke::new(1.0, colours.outline);
    painter.circle(centre, size / 2.0 + 3.0, colours.surface, rim);
    reaction::paint(painter, what, centre, size);
    Rect::from_center_size(centre, Vec2::splat(full))
}

struct Bubble {
    rect: Rect,
    words: Arc<Galley>,
    /// The seat that its tail points to.
    seat: Option<Rect>,
}

impl Bubble {
    /// The bare words next to the speaker's seat, or else the quote wherever it covers nothing.
    fn beside(
        ui: &Ui,
        area: Rect,
        taken: &[Rect],
        seat: Option<Rect>,
        earlier: Option<Rect>,
        [words, quote]: [&str; 2],
    ) -> Option<Self> {
        let anchor = seat.unwrap_or(Rect::from_pos(area.left_top()));
        let attempt = |words: &str, width: f32, reach: f32| {
            let words = text::block(ui.painter(), words, text::bold(14.5), vec2(width, 76.0));
            let size = words.size() + 2.0 * PADDING;
            let is_free = |rect: &Rect| {
                area.contains_rect(*rect)
                    && gap(*rect, anchor) <= reach
                    && !taken.iter().any(|other| other.intersects(*rect))
            };
            let distance = |rect: &Rect| rect.center().distance_sq(anchor.center());
            let kept = earlier.filter(|rect| (rect.size() - size).length() < 0.5 && is_free(rect));
            let rect = kept.or_else(|| {
                let free = places(area, taken, anchor, size).filter(is_free);
                free.min_by(|one, other| distance(one).total_cmp(&distance(other)))
            })?;
            let seat = seat.filter(|_| gap(rect, anchor) <= REACH);
            Some(Self { rect, words, seat })
        };
        let widths = [220.0, 130.0];
        let near = seat.and_then(|_| widths.iter().find_map(|it| attempt(words, *it, REACH)));
        near.or_else(|| widths.iter().find_map(|it| attempt(quote, *it, f32::MAX)))
    }

    fn within(ui: &Ui, rect: Rect, quote: &str) -> Self {
        let room = rect.size() - vec2(2.0 * PADDING.x, 4.0);
        let words = text::block(ui.painter(), quote, text::bold(14.5), room);
        let seat = None;
        Self { rect, words, seat }
    }

    fn paint(self, ui: &Ui) {
        let (painter, colours) = (&over_board(ui), palette(ui));
        painter.rect_filled(self.rect, 14.0, colours.text);
        if let Some(seat) = self.seat {
            painter.add(tail(self.rect, seat.center(), colours.text));
        }
        let (centre, ink) = (self.rect.center(), colours.background);
        text::place(painter, centre, Align2::CENTER_CENTER, self.words, ink);
    }
}

fn gap(one: Rect, other: Rect) -> f32 {
    let apart = (one.center() - other.center()).abs() - (one.size() + other.size()) / 2.0;
    apart.max(Vec2::ZERO).length()
}

/// Rectangles of `size` that are in line with `anchor`, or lie against something.
fn places(area: Rect, taken: &[Rect], anchor: Rect, size: Vec2) -> impl Iterator<Item = Rect> {
    let middles = |axis: usize| {
        let (half, clear) = (size[axis] / 2.0, size[axis] / 2.0 + TAIL);
        let sides = taken
            .iter()
            .flat_map(|it| [it.min[axis] - clear, it.max[axis] + clear]);
        let ends = [area.min[axis] + half + 4.0, area.max[axis] - half - 4.0];
        Vec::from_iter(sides.chain(ends).chain([anchor.center()[axis]]))
    };
    let (across, down) = (middles(0), middles(1));
    (0..across.len() * down.len()).map(move |at| {
        Rect::from_center_size(
            pos2(across[at % across.len()], down[at / across.len()]),
            size,
        )
    })
}

fn tail(bubble: Rect, towards: Pos2, fill: Color32) -> Shape {
    let root = bubble.shrink(12.0).clamp(towards);
    let edge = bubble.clamp(towards);
    let way = (towards - root).normalized();
    let corners = vec![
        root + 10.0 * way.rot90(),
        edge + (TAIL - 1.0) * way,
        root - 10.0 * way.rot90(),
    ];
    Shape::convex_polygon(corners, fill, Stroke::NONE)
}
