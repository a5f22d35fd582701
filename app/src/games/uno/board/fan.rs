//! How the near hand is spread, from one card to the whole deck.

use eframe::egui::{Rect, pos2, vec2};

use crate::ui::art::card::{ASPECT, Pose};
use crate::ui::theme::TARGET;

/// A hand in as many rows as it takes to leave a finger's width of every card uncovered. Only when
/// the rows run out do the cards close up.
#[derive(Debug, Clone, Copy)]
pub struct Fan {
    count: usize,
    rows: usize,
    per_row: usize,
    pub card_width: f32,
    step: f32,
    row_step: f32,
}

impl Fan {
    /// How much smaller cards are in more rows than one.
    pub const SHRUNK: f32 = 0.84;

    pub fn new(count: usize, width: f32, widest_card: f32, max_rows: usize) -> Self {
        let fits = ((width - 0.8 * widest_card) / TARGET).max(0.0) as usize + 1;
        let rows = count.div_ceil(fits).clamp(1, max_rows);
        let per_row = count.div_ceil(rows).max(1);
        let gaps = (per_row - 1) as f32;
        let widest_card = widest_card * if rows > 1 { Self::SHRUNK } else { 1.0 };
        let card_width = (width - gaps * TARGET).min(widest_card).max(TARGET + 4.0);
        let spread = |width: f32| (width - card_width) / gaps.max(1.0);
        // A margin for the tilt of the outer cards, if the targets can spare it.
        let step = spread((width - 28.0).min(8.5 * card_width))
            .min(0.78 * card_width)
            .max(TARGET);
        Self {
            count,
            rows,
            per_row,
            card_width,
            step: step.min(spread(width)),
            row_step: TARGET.max(0.52 * card_width),
        }
    }

    pub fn height(self) -> f32 {
        ASPECT * self.card_width + (self.rows - 1) as f32 * self.row_step
    }

    /// How far a playable card stands out, which must not hide the row behind it.
    pub fn raise(self) -> f32 {
        self.card_width * if self.rows == 1 { 0.17 } else { 0.1 }
    }

    /// Where a card rests in a hand that hangs from the top of `area`, and the part of it that no
    /// later card covers.
    pub fn place(self, index: usize, area: Rect) -> (Pose, Rect) {
        let (row, column) = (index / self.per_row, index % self.per_row);
        let in_row = self.per_row.min(self.count - row * self.per_row);
        let offset = (column as f32 - (in_row - 1) as f32 / 2.0) * self.step;
        let top = area.top() + row as f32 * self.row_step;
        let centre = pos2(
            area.center().x + offset,
            top + ASPECT * self.card_width / 2.0,
        );
        let flat = Pose::flat(centre, self.card_width);

        let mut target = flat.rect();
        if column + 1 < in_row {
            target.set_width(self.step.min(self.card_width));
        }
        if row + 1 < self.rows {
            target.set_height(self.row_step);
        }

        let half_span = (in_row - 1) as f32 * self.step / 2.0;
        let radius = (half_span * half_span / (0.3 * self.card_width)).max(13.0 * self.card_width);
        let angle = if self.rows == 1 { offset / radius } else { 0.0 };
        let pose = Pose {
            centre: centre + vec2(0.0, angle * offset / 2.0),
            angle,
            ..flat
        };
        (pose, target)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_of_up_to_32_is_a_full_target_on_a_phone_and_none_overlap() {
        let area = Rect::from_min_size(pos2(2.0, 0.0), vec2(356.0, 300.0));
        for count in 1..=108 {
            let fan = Fan::new(count, area.width(), 72.0, 4);
            let targets: Vec<_> = (0..count).map(|index| fan.place(index, area).1).collect();
            for (index, target) in targets.iter().enumerate() {
                assert!(
                    area.expand(0.1).contains_rect(*target),
                    "{index} of {count}"
                );
                assert!(
                    count > 32 || target.size().min_elem() > TARGET - 0.01,
                    "{count}"
                );
                let covers = |other: &Rect| other.shrink(0.1).intersects(*target);
                assert!(!targets[..index].iter().any(covers), "{index} of {count}");
            }
        }
    }
}
