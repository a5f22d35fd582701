//! A hand's plainest solution and its idea, for the modes in which points do not decide.

use eframe::egui::{Align2, Ui, pos2, vec2};
use wildsum_engine::catalog::make24::{Equation, Hand, Idea, Turn, solve};

use super::turns::{NAMED_ROW, small_hand};
use crate::ui::text;
use crate::ui::theme::palette;
use crate::ui::widgets::describe;
use crate::words::{self, t};

/// Below this width a row's cards lie two by two.
const ONE_ROW_OF_CARDS: f32 = 340.0;

pub fn idea_name(idea: Idea) -> &'static str {
    match idea {
        Idea::ThreeEights => t!("idea-three-eights"),
        Idea::FourSixes => t!("idea-four-sixes"),
        Idea::TwoTwelves => t!("idea-two-twelves"),
        Idea::Difference => t!("idea-difference"),
        Idea::Quotient => t!("idea-quotient"),
        Idea::Fraction => t!("idea-fraction"),
        _ => t!("idea-sum"),
    }
}

/// How to look for it.
pub fn idea_advice(idea: Idea) -> &'static str {
    match idea {
        Idea::ThreeEights => t!("idea-three-eights-advice"),
        Idea::FourSixes => t!("idea-four-sixes-advice"),
        Idea::TwoTwelves => t!("idea-two-twelves-advice"),
        Idea::Difference => t!("idea-difference-advice"),
        Idea::Quotient => t!("idea-quotient-advice"),
        Idea::Fraction => t!("idea-fraction-advice"),
        _ => t!("idea-sum-advice"),
    }
}

/// "Plainest: 6×4+7−7 · Idea: 4 × 6".
pub fn plainest_words(plainest: Option<Equation>) -> String {
    plainest.map_or(t!("idea-none").to_owned(), |equation| {
        let idea = idea_name(Idea::of(&equation));
        t!("idea-plainest", equation = equation.to_string(), idea)
    })
}

/// A line of a list: a hand, what became of it, and its plainest solution.
pub struct HandRow {
    hand: Hand,
    outcome: String,
    solved: bool,
    plainest: Option<Equation>,
}

impl HandRow {
    pub fn new(hand: Hand, outcome: String, solved: bool) -> Self {
        Self {
            hand,
            outcome,
            solved,
            plainest: solve(&hand).map(|solved| solved.plainest),
        }
    }

    /// The player's own hand, with the time that it took.
    pub fn timed(hand: Hand, answer: Option<Equation>, skipped: bool, millis: u32) -> Self {
        let time = words::stopwatch(millis.into());
        let outcome = match answer {
            Some(answer) => t!("idea-row-solved", time, equation = answer.to_string()),
            None => t!("idea-row-missed", time, skipped),
        };
        Self::new(hand, outcome, answer.is_some())
    }

    pub(super) fn of(turn: Turn, millis: u32) -> Self {
        Self::timed(turn.hand, turn.answer, true, millis)
    }

    /// What is said over the next hand.
    pub(super) fn news(&self) -> String {
        let (hand, plainest) = (self.hand.to_string(), plainest_words(self.plainest));
        t!("idea-news", solved = self.solved, hand, plainest)
    }

    pub fn show(&self, ui: &mut Ui) {
        let (colours, width) = (palette(ui), ui.available_width());
        let (id, rect) = ui.allocate_space(vec2(width, NAMED_ROW));
        let (hand, plainest) = (self.hand.to_string(), plainest_words(self.plainest));
        let label = t!(
            "classic-row",
            hand,
            done = self.outcome,
            possible = plainest
        );
        describe(ui, rect, id, &label);
        if !ui.is_rect_visible(rect) {
            return;
        }
        let left = small_hand(ui, rect, self.hand, width < ONE_ROW_OF_CARDS) + 8.0;
        let ink = match self.solved {
            true => colours.text,
            false => colours.warning,
        };
        let (painter, room) = (ui.painter(), rect.right() - left);
        let outcome = text::fit(painter, &self.outcome, text::bold(15.0), room);
        let plainest = text::block(
            painter,
            &plainest,
            text::regular(text::SMALL),
            vec2(room, 34.0),
        );
        let top = rect.center().y - (outcome.size().y + plainest.size().y) / 2.0;
        let above = text::place(painter, pos2(left, top), Align2::LEFT_TOP, outcome, ink);
        let below = above.left_bottom();
        text::place(painter, below, Align2::LEFT_TOP, plainest, colours.muted);
    }
}
