//! Where the parts of a puzzle go, from a phone on its side to a desktop.

use eframe::egui::{Pos2, Rect, Ui, Vec2, vec2};

use crate::ui::art::card::{self, ASPECT};
use crate::ui::theme::{TARGET, is_short};

const GAP: f32 = 8.0;
const WIDEST_CARD: f32 = 124.0;
/// The most that the lines over and under the cards take.
const MESSAGE: f32 = 54.0;
const READOUT: f32 = 41.0;
/// What the pad needs under a header, if nothing is to be squeezed.
const COMFORTABLE: f32 = 310.0;

pub struct Layout {
    /// For the mode's clock, score or seats.
    pub header: Rect,
    pub mat: Rect,
    pub ops: Rect,
    pub field: Rect,
    pub tools: Rect,
}

/// Cuts `height` and a gap off the top of `rect`.
pub fn cut_top(rect: &mut Rect, height: f32) -> Rect {
    let (top, rest) = rect.split_top_bottom_at_y(rect.top() + height);
    *rect = rest.with_min_y(rest.top() + GAP);
    top
}

fn is_sideways(ui: &Ui, area: Rect) -> bool {
    is_short(ui) && area.width() > 480.0
}

fn cut_bottom(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let (rest, bottom) = rect.split_top_bottom_at_y(rect.bottom() - height);
    *rect = rest.with_max_y(rest.bottom() - gap);
    bottom
}

/// `rect` as `count` equal columns.
pub fn columns(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let step = (rect.width() + GAP) / count as f32;
    let first = rect.with_max_x(rect.left() + step - GAP);
    (0..count).map(move |column| first.translate(Vec2::X * step * column as f32))
}

impl Layout {
    /// The greatest width worth giving to a puzzle.
    pub fn width(ui: &Ui) -> f32 {
        if is_short(ui) { 860.0 } else { 600.0 }
    }

    /// Whether `area` has room for a header that is `header` tall, with nothing squeezed.
    pub fn has_room(ui: &Ui, area: Rect, header: f32) -> bool {
        let below = if is_sideways(ui, area) {
            3.0 * (TARGET + GAP)
        } else {
            COMFORTABLE
        };
        area.height() >= header + below
    }

    /// Fills `area`. The header is `header` tall, and goes beside the mat on a phone on its side.
    pub fn new(ui: &Ui, area: Rect, header: f32) -> Self {
        let sideways = is_sideways(ui, area);
        let gap = if Self::has_room(ui, area, header) {
            GAP
        } else {
            GAP / 2.0
        };
        let spare = (area.size() - vec2(Self::width(ui), 560.0 + header)).max(Vec2::ZERO);
        // Thumbs are at the bottom of a phone, and eyes above the middle of a desktop.
        let spare = if area.width() < 480.0 {
            Vec2::ZERO
        } else {
            spare
        };
        let area = Rect::from_min_size(area.min + spare * vec2(0.5, 0.3), area.size() - spare);

        let mut column = area;
        if sideways {
            column.min.x = area.right() - (0.45 * area.width()).clamp(264.0, 340.0);
        }
        let header = if header > 0.0 {
            let top = column.with_max_y(column.top() + header);
            column.min.y = top.bottom() + gap;
            top
        } else {
            Rect::NOTHING
        };
        let tools = cut_bottom(&mut column, TARGET, gap);
        let field = cut_bottom(&mut column, TARGET, gap);
        let keys = if sideways {
            column.height().max(TARGET)
        } else {
            (0.17 * column.height()).clamp(TARGET, 68.0)
        };
        let ops = cut_bottom(&mut column, keys, gap);
        let mat = if sideways {
            area.with_max_x(column.left() - GAP)
        } else {
            column
        };
        Self {
            header,
            mat,
            ops,
            field,
            tools,
        }
    }

    /// A mat with no controls.
    pub fn of_mat(mat: Rect) -> Self {
        Self {
            header: Rect::NOTHING,
            mat,
            ops: Rect::NOTHING,
            field: Rect::NOTHING,
            tools: Rect::NOTHING,
        }
    }

    /// The four operators, in two rows where there is room.
    pub fn keys(&self) -> Vec<Rect> {
        let mut lower = self.ops;
        if lower.height() < 2.0 * TARGET + GAP {
            return columns(lower, 4).collect();
        }
        let upper = cut_top(&mut lower, (self.ops.height() - GAP) / 2.0);
        columns(upper, 2).chain(columns(lower, 2)).collect()
    }

    /// The height that the smallest cards leave on the mat.
    fn spare(&self) -> f32 {
        self.mat.height() - ASPECT * TARGET
    }

    pub fn message(&self) -> Rect {
        let height = (0.64 * self.spare()).min(MESSAGE);
        let top = self.mat.with_max_y(self.mat.top() + height - 3.0);
        top.with_min_y(top.top() + (height - 44.0).clamp(1.0, 6.0))
            .shrink2(vec2(10.0, 0.0))
    }

    pub fn readout(&self) -> Rect {
        let height = (0.36 * self.spare()).min(READOUT);
        self.mat
            .with_min_y(self.mat.bottom() - height)
            .shrink2(vec2(14.0, 0.0))
    }

    /// The centres of `count` cards in one row or two, whichever makes them clearly larger, and
    /// their width.
    pub fn cards(&self, count: usize) -> (Vec<Pos2>, f32) {
        let room = self
            .mat
            .with_min_y(self.message().bottom() + 3.0)
            .with_max_y(self.readout().top());
        let room = room.shrink2(vec2(8.0, 3.0));
        let width_in = |rows: usize| {
            let cell = room.size() / vec2(count.div_ceil(rows) as f32, rows as f32);
            let spaced = cell * 0.9;
            spaced.x.min(spaced.y / ASPECT).clamp(TARGET, WIDEST_CARD)
        };
        let rows = if width_in(2) > 1.1 * width_in(1) {
            2
        } else {
            1
        };
        let (width, across) = (width_in(rows), count.div_ceil(rows));
        let mut step = card::size(width) + Vec2::splat(width / 9.0);
        step.x = step.x.min((room.width() / across as f32).max(width));
        let centre = |index: usize| {
            let (row, column) = (index / across, index % across);
            let in_row = across.min(count - row * across);
            let middle = vec2(in_row as f32 - 1.0, rows as f32 - 1.0) / 2.0;
            room.center() + (vec2(column as f32, row as f32) - middle) * step
        };
        ((0..count).map(centre).collect(), width)
    }
}
