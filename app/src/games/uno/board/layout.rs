//! Where everything goes, for any window and 2 to 10 seats.

use eframe::egui::{Align2, Pos2, Rect, Ui, Vec2, lerp, pos2, vec2};
use wildsum_engine::rules::Seat;

use super::Scene;
use super::fan::Fan;
use crate::games::Spots;
use crate::ui::art::card::{ASPECT, Pose};
use crate::ui::motion;
use crate::ui::theme::TARGET;

/// On a larger window the table stays this size, so that the eye need not travel.
const LARGEST: Vec2 = vec2(1320.0, 940.0);
/// A narrower table is never laid out sideways.
const SIDEWAYS_WIDTH: f32 = 500.0;
/// The room for the label that names the active colour.
const COLOUR: Vec2 = vec2(84.0, 26.0);
/// The piles and their arrows, in card widths.
const PILES: f32 = 3.5;
/// What a match adds to a seat, for its score.
const SCORE_LINE: f32 = 13.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Roomy,
    Upright,
    /// Upright, and as low as above a keyboard.
    Squat,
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
    /// In less than this, parts of a table that is `width` wide would overlap.
    pub fn least_height(width: f32) -> f32 {
        if width < SIDEWAYS_WIDTH { 330.0 } else { 230.0 }
    }

    pub fn new(ui: &Ui, scene: &Scene<'_>) -> Self {
        let area =
            Rect::from_center_size(ui.max_rect().center(), ui.max_rect().size().min(LARGEST));
        let form = match area.size() {
            Vec2 { x, y } if x >= 720.0 && y >= 560.0 => Form::Roomy,
            Vec2 { y, .. } if y >= 470.0 => Form::Upright,
            Vec2 { x, .. } if x >= SIDEWAYS_WIDTH => Form::Sideways,
            _ => Form::Squat,
        };
        let (widest_card, max_rows, below) = match form {
            Form::Roomy => ((area.height() * 0.145).min(124.0), 2, 22.0),
            Form::Upright if area.height() < 600.0 => (62.0, 3, 8.0),
            Form::Upright => (72.0, 4, 18.0),
            // The cards' lower edge says nothing, so it may hang out of the window.
            Form::Sideways if area.height() < 290.0 => (56.0, 2, -22.0),
            Form::Squat | Form::Sideways => (62.0, 2, -14.0),
        };
        let headroom = 0.17 * widest_card + 4.0;
        // Seats are placed for the largest hand, so that none moves over when the hand grows a row.
        let tallest = ASPECT * widest_card * Fan::SHRUNK + (max_rows - 1) as f32 * TARGET;
        let least_table = area.height() - (tallest + below) - headroom;
        let cards = scene.state().hand(scene.near).len();
        let fan = Fan::new(cards, area.width() - 4.0, widest_card, max_rows);
        let wanted = fan.height().max(ASPECT * widest_card) + below;
        let height = motion::spring(ui, ui.id().with("hand height"), wanted);
        let hand = area.with_min_y(area.bottom() - height);
        let table = area.with_max_y(hand.top() - headroom);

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
            Form::Sideways => layout.side_by_side(table, scene, least_table),
            _ => layout.stacked(table, scene, least_table),
        }
        layout
    }

    /// Seats around the piles, then the prompt, then the buttons.
    fn stacked(&mut self, table: Rect, scene: &Scene<'_>, least_table: f32) {
        let roomy = self.form == Form::Roomy;
        let row = self.button_row(table);
        let (prompt_height, gap) = match self.form {
            Form::Roomy => (60.0, 6.0),
            Form::Upright => (54.0, 4.0),
            _ => (50.0, 2.0),
        };
        self.prompt = Rect::from_x_y_ranges(
            row.x_range(),
            row.top() - prompt_height - gap..=row.top() - gap,
        );

        let arena = table.with_max_y(self.prompt.top()).shrink2(vec2(4.0, 0.0));
        let others = scene.state().order().len() - 1;
        let wanted = |first, second| usize::from(others >= first) + usize::from(others >= second);
        let (width, score) = (arena.width() / 5.0, score_line(scene));
        let (cell, wanted_sides) = match self.form {
            Form::Roomy => (vec2(width.min(190.0), 100.0), wanted(3, 7)),
            Form::Upright => (vec2(width, 76.0 + score), wanted(5, 8)),
            _ => (vec2(width, 44.0 + score), 0),
        };
        let least_arena = least_table - (table.height() - arena.height());
        let sides = wanted_sides.min((least_arena / cell.y - 1.0) as usize);
        self.seat_others(scene, arena, cell, sides);

        let (inset, rim, foot) = match self.form {
            Form::Roomy => (cell.x / 2.0, 24.0, row.center().y),
            Form::Upright => (2.0, 34.0 + score, row.top() - gap),
            _ => (2.0, -1.0, row.top() - gap),
        };
        let heights = arena.top() + cell.y - rim..=foot;
        self.mat = Rect::from_x_y_ranges(arena.x_range().shrink(inset), heights);
        let side_width = if sides > 0 { cell.x } else { 12.0 };
        let middle = arena
            .with_min_y(arena.top() + cell.y)
            .shrink2(vec2(side_width, 0.0));
        if self.form == Form::Squat {
            return self.piles_beside_colour(middle);
        }
        let width = ((middle.height() - 48.0) / ASPECT).min(middle.width() / PILES);
        let width = width.clamp(32.0, if roomy { 116.0 } else { 88.0 });
        let gap = (0.14 * width).min(12.0);
        self.place_piles(middle.center() - Vec2::Y * (COLOUR.y + gap) / 2.0, width);
        self.colour = middle.center() + Vec2::Y * (ASPECT * width + gap) / 2.0;
    }

    /// The near seat, the moves and UNO, along the foot of `table`.
    fn button_row(&mut self, table: Rect) -> Rect {
        let roomy = self.form == Form::Roomy;
        let (height, near_width, uno_width, margin) = match table.width() {
            _ if roomy => (52.0, 176.0, 124.0, 20.0),
            350.0.. => (48.0, 48.0, 78.0, 20.0),
            _ => (48.0, 48.0, 60.0, 12.0),
        };
        let size = vec2((table.width() - margin).min(760.0), height);
        let row = Align2::CENTER_BOTTOM.align_size_within_rect(size, table);
        self.near_seat.1 = row.with_max_x(row.left() + near_width);
        self.uno = row.with_min_x(row.right() - uno_width);
        let right = if roomy { near_width } else { uno_width };
        self.actions = Rect::from_x_y_ranges(
            row.left() + near_width + 8.0..=row.right() - right - 6.0,
            row.y_range(),
        );
        self.picker = if roomy {
            self.actions
        } else {
            row.with_max_x(self.uno.left() - 6.0)
        };
        row
    }

    /// Seats in one line, then the piles beside the buttons, and then the prompt.
    fn side_by_side(&mut self, table: Rect, scene: &Scene<'_>, least_table: f32) {
        const PROMPT: f32 = 28.0;
        let spare = least_table - PROMPT - 56.0;
        let cell = vec2(150.0, spare.clamp(40.0, 66.0 + score_line(scene)));
        self.seat_others(scene, table.shrink2(vec2(4.0, 0.0)), cell, 0);
        let rest = table.with_min_y(table.top() + cell.y + 1.0);
        (self.mat, self.prompt) =
            (rest.shrink2(vec2(6.0, 0.0))).split_top_bottom_at_y(rest.bottom() - PROMPT);

        let band = self.mat.shrink2(vec2(6.0, 0.0));
        let row = Rect::from_center_size(band.center(), vec2(band.width(), 48.0));
        let near_width = if row.width() > 700.0 { 160.0 } else { 48.0 };
        self.near_seat.1 = row.with_max_x(row.left() + near_width);
        self.uno = row.with_min_x(row.right() - 66.0);
        let ending = |width: f32| {
            let right = self.uno.left() - 6.0;
            Rect::from_x_y_ranges(right - width..=right, row.y_range())
        };
        self.actions = ending((0.3 * row.width()).min(220.0));
        self.picker = ending((0.45 * row.width()).max(5.0 * TARGET));
        let between = self.near_seat.1.right() + 6.0..=self.actions.left() - 4.0;
        self.piles_beside_colour(Rect::from_x_y_ranges(between, band.y_range()));
    }

    fn piles_beside_colour(&mut self, room: Rect) {
        // The discards lie askew, and so take more height than a card.
        let width =
            ((room.height() - 2.0) / (1.17 * ASPECT)).min((room.width() - COLOUR.x) / PILES);
        let width = width.clamp(30.0, 68.0);
        self.place_piles(room.center() + Vec2::X * COLOUR.x / 2.0, width);
        self.colour = room.center() - Vec2::X * PILES * width / 2.0;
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
            let size = vec2(pitch.min(if roomy { 230.0 } else { 170.0 }), cell.y);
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

    pub fn spots(&self) -> Spots {
        let piles = self.pile.rect().union(self.discard.rect());
        let colour = Rect::from_center_size(self.colour, COLOUR);
        Spots {
            seats: [&self.seats[..], &[self.near_seat]].concat(),
            keep_clear: vec![piles, colour, self.hand, self.actions, self.uno],
            caption: self.prompt,
        }
    }

    pub fn centre(&self) -> Pos2 {
        self.pile.centre.lerp(self.discard.centre, 0.5)
    }
}

fn score_line(scene: &Scene<'_>) -> f32 {
    if scene.is_match() { SCORE_LINE } else { 0.0 }
}
