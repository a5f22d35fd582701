//! Where everything goes, for any window and 2 to 10 seats.

use eframe::egui::{Align2, Pos2, Rect, Ui, Vec2, lerp, pos2, vec2};
use wildsum_engine::rules::Seat;

use super::Scene;
use super::fan::Fan;
use crate::ui::art::card::{ASPECT, Pose};
use crate::ui::motion;
use crate::ui::theme::TARGET;

/// On a larger window the table stays this size, so that the eye need not travel.
const LARGEST: Vec2 = vec2(1320.0, 940.0);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Roomy,
    Upright,
    Sideways,
}

pub struct Layout {
    pub form: Form,
    pub mat: Rect,
    /// Each other seat's cards and name.
    pub seats: Vec<(Seat, Rect)>,
    pub pile: Pose,
    pub discard: Pose,
    /// The middle of the label that names the active colour.
    pub colour: Pos2,
    /// Whose turn it is, and what just happened.
    pub prompt: Rect,
    pub near_seat: (Seat, Rect),
    pub actions: Rect,
    pub uno: Rect,
    /// It never overlaps `uno`.
    pub picker: Rect,
    pub fan: Fan,
    pub hand: Rect,
}

impl Layout {
    pub fn new(ui: &Ui, scene: &Scene<'_>) -> Self {
        let area =
            Rect::from_center_size(ui.max_rect().center(), ui.max_rect().size().min(LARGEST));
        let form = match area.size() {
            Vec2 { x, y } if y < 470.0 && x > 1.2 * y => Form::Sideways,
            Vec2 { x, y } if x >= 720.0 && y >= 560.0 => Form::Roomy,
            _ => Form::Upright,
        };
        let (widest_card, max_rows, below) = match form {
            Form::Roomy => ((area.height() * 0.145).min(124.0), 2, 22.0),
            Form::Upright if area.height() < 600.0 => (62.0, 3, 8.0),
            Form::Upright => (72.0, 4, 18.0),
            // The cards' lower edge says nothing, so it may hang out of the window.
            Form::Sideways => (62.0, 2, -14.0),
        };
        let cards = scene.state().hand(scene.near).len();
        let fan = Fan::new(cards, area.width() - 4.0, widest_card, max_rows);
        let wanted = fan.height().max(ASPECT * widest_card) + below;
        let height = motion::spring(ui, ui.id().with("hand height"), wanted);
        let hand = area.with_min_y(area.bottom() - height);
        let table = area.with_max_y(hand.top() - 0.17 * widest_card - 6.0);

        let mut layout = Self {
            form,
            mat: table,
            seats: Vec::new(),
            pile: Pose::flat(table.center(), 0.0),
            discard: Pose::flat(table.center(), 0.0),
            colour: table.center(),
            prompt: table,
            near_seat: (scene.near, table),
            actions: table,
            uno: table,
            picker: table,
            fan,
            hand,
        };
        match form {
            Form::Sideways => layout.side_by_side(table, scene),
            Form::Roomy | Form::Upright => layout.stacked(table, scene, area.height()),
        }
        layout
    }

    /// Seats around the piles, then the prompt, then the buttons.
    fn stacked(&mut self, table: Rect, scene: &Scene<'_>, full_height: f32) {
        let roomy = self.form == Form::Roomy;
        let (row_height, near_width, uno_width) = if roomy {
            (52.0, 176.0, 124.0)
        } else {
            (48.0, 48.0, 78.0)
        };
        let row_size = vec2((table.width() - 20.0).min(760.0), row_height);
        let row = Align2::CENTER_BOTTOM.align_size_within_rect(row_size, table);
        self.near_seat.1 = row.with_max_x(row.left() + near_width);
        self.uno = row.with_min_x(row.right() - uno_width);
        let right = if roomy { near_width } else { uno_width };
        self.actions = Rect::from_x_y_ranges(
            row.left() + near_width + 8.0..=row.right() - right - 8.0,
            row.y_range(),
        );
        self.picker = if roomy {
            self.actions
        } else {
            row.with_max_x(self.uno.left() - 6.0)
        };
        let prompt_height = if roomy { 60.0 } else { 50.0 };
        self.prompt = Rect::from_x_y_ranges(
            row.x_range(),
            row.top() - prompt_height - 6.0..=row.top() - 6.0,
        );

        let arena = table.with_max_y(self.prompt.top()).shrink2(vec2(4.0, 0.0));
        let others = scene.state().order().len() - 1;
        let (cell, wanted_sides) = if roomy {
            let sides = usize::from(others >= 3) + usize::from(others >= 7);
            (vec2((arena.width() / 5.0).min(190.0), 100.0), sides)
        } else {
            let sides = usize::from(others >= 5) + usize::from(others >= 8);
            (vec2(arena.width() / 5.0, 76.0), sides)
        };
        // Counted from the whole height, so that no seat moves over when the hand grows a row.
        let sides = wanted_sides.min((full_height / 240.0) as usize);
        self.seat_others(scene, arena, cell, sides);

        let inset = if roomy { cell.x / 2.0 } else { 2.0 };
        let mat_top = arena.top() + cell.y - if roomy { 24.0 } else { 34.0 };
        self.mat = arena.shrink2(vec2(inset, 0.0)).with_min_y(mat_top);
        self.mat.max.y = if roomy {
            row.center().y
        } else {
            row.top() - 4.0
        };
        let side_width = if sides > 0 { cell.x } else { 12.0 };
        let middle = arena
            .with_min_y(arena.top() + cell.y)
            .shrink2(vec2(side_width, 0.0));
        let width = ((middle.height() - 48.0) / ASPECT).min(middle.width() / 3.5);
        let width = width.clamp(36.0, if roomy { 116.0 } else { 88.0 });
        self.place_piles(middle.center() - vec2(0.0, 15.0), width);
        self.colour = middle.center() + vec2(0.0, ASPECT * width / 2.0 + 10.0);
    }

    /// Seats in one line, and under it the prompt, the piles and the buttons.
    fn side_by_side(&mut self, table: Rect, scene: &Scene<'_>) {
        let cell = vec2(150.0, 66.0);
        self.seat_others(scene, table.shrink2(vec2(4.0, 0.0)), cell, 0);
        self.mat = table
            .with_min_y(table.top() + cell.y + 2.0)
            .shrink2(vec2(6.0, 0.0));
        let band = self.mat.shrink2(vec2(8.0, 0.0));
        let width = ((band.height() - 34.0) / ASPECT).clamp(36.0, 64.0);
        self.place_piles(band.center() - vec2(0.0, 10.0), width);
        self.colour = band.center() + vec2(0.0, ASPECT * width / 2.0 + 3.0);

        let row = Rect::from_center_size(band.center(), vec2(band.width(), 48.0));
        let clear = 1.8 * width;
        self.near_seat.1 = row.with_max_x(row.left() + 48.0);
        self.prompt = band
            .with_min_x(row.left() + 52.0)
            .with_max_x(band.center().x - clear);
        self.uno = row.with_min_x(row.right() - 72.0);
        self.actions = row
            .with_min_x(row.center().x + clear)
            .with_max_x(self.uno.left() - 6.0);
        self.picker = row.with_max_x(self.uno.left() - 6.0);
        self.picker.min.x = self.prompt.right().min(self.picker.right() - 6.0 * TARGET);
    }

    fn place_piles(&mut self, centre: Pos2, width: f32) {
        self.pile = Pose {
            face_up: 0.0,
            ..Pose::flat(centre - vec2(0.66 * width, 0.0), width)
        };
        self.discard = Pose::flat(centre + vec2(0.62 * width, 0.0), width);
    }

    /// Up the left side, along the top and down the right side.
    fn seat_others(&mut self, scene: &Scene<'_>, arena: Rect, cell: Vec2, sides: usize) {
        let on_top = scene.state().order().len() - 1 - 2 * sides;
        let roomy = self.form == Form::Roomy;
        let margin = if roomy && sides > 0 && on_top < 5 {
            cell.x * 0.7
        } else {
            0.0
        };
        let pitch = (arena.width() - 2.0 * margin) / on_top as f32;
        let side = |x: f32, rank: usize| {
            let heights = arena.top() + cell.y..=arena.bottom() + if roomy { 24.0 } else { 0.0 };
            let y = lerp(heights, (rank as f32 + 0.5) / sides as f32);
            Rect::from_center_size(pos2(x, y), cell)
        };
        let top = |rank: usize| {
            let x = arena.left() + margin + pitch * (rank as f32 + 0.5);
            let size = vec2(pitch.min(if roomy { 230.0 } else { 150.0 }), cell.y);
            Rect::from_center_size(pos2(x, arena.top() + cell.y / 2.0), size)
        };
        let left = (0..sides)
            .rev()
            .map(|rank| side(arena.left() + cell.x / 2.0, rank));
        let right = (0..sides).map(|rank| side(arena.right() - cell.x / 2.0, rank));
        let cells = left.chain((0..on_top).map(top)).chain(right);
        self.seats = scene.others().zip(cells).collect();
    }

    pub fn seat(&self, seat: Seat) -> Rect {
        let found = self.seats.iter().find(|other| other.0 == seat);
        found.unwrap_or(&self.near_seat).1
    }

    pub fn centre(&self) -> Pos2 {
        self.pile.centre.lerp(self.discard.centre, 0.5)
    }
}
