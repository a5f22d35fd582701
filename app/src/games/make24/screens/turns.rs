//! Hands that have been played, each beside its best equation.

use eframe::egui::{Align2, Rect, Ui, pos2, vec2};
use wildsum_engine::catalog::make24::{Equation, Hand, Turn, solve};

use crate::games::make24::narrator;
use crate::games::{Narrator, Tense};
use crate::sound::Sound;
use crate::ui::art::card::{self, Face, Pose};
use crate::ui::text;
use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::describe;
use crate::words::t;

/// The height of a line of a list, and of one with a name.
const ROW: f32 = 42.0;
pub const NAMED_ROW: f32 = 56.0;
const SMALL_CARD: f32 = 25.0;
/// What the words of a line need. Where the cards would leave less, they lie in two rows.
const WORDS: f32 = 180.0;

/// A turn and the best that its hand allowed, which is worked out once.
#[derive(Debug, Clone, Copy)]
pub struct Reviewed {
    pub turn: Turn,
    pub best: Option<Equation>,
}

/// Adds the reviews that `turns` has gained, and says whether there were any.
pub fn review(reviewed: &mut Vec<Reviewed>, turns: &[Turn]) -> bool {
    let same = reviewed
        .iter()
        .zip(turns)
        .take_while(|(old, new)| old.turn == **new)
        .count();
    reviewed.truncate(same);
    reviewed.extend(turns[same..].iter().copied().map(Reviewed::new));
    same < turns.len()
}

impl Reviewed {
    pub fn new(turn: Turn) -> Self {
        let best = solve(&turn.hand).map(|solved| solved.best());
        Self { turn, best }
    }

    pub fn tone(&self) -> Tone {
        match (self.turn.answer, self.best) {
            (None, Some(_)) => Tone::Warning,
            _ => Tone::Good,
        }
    }

    /// For the player's own turn.
    pub fn sound(&self) -> Sound {
        self.turn.answer.map_or(Sound::Skip, |_| Sound::Right)
    }

    /// Two short lines on the player's own turn, such as "You skipped 1 1 1 1." and "No solution."
    pub fn own_news(&self) -> String {
        let you = Some(self.turn.seat);
        narrator::tell(self, &Narrator::new([], Tense::Past { you }))
    }

    /// A line of a list, with the player's name if there are several.
    pub fn row(&self, ui: &mut Ui, who: Option<&str>) {
        let colours = palette(ui);
        let cards = self.turn.hand.cards().len();
        let folded = ui.available_width() < WORDS + cards as f32 * (SMALL_CARD + 2.0);
        let height = if who.is_some() || folded {
            NAMED_ROW
        } else {
            ROW
        };
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let done = match self.turn.answer {
            Some(answer) => t!(
                "classic-row-answer",
                equation = answer.to_string(),
                points = answer.score()
            ),
            None => t!("classic-row-skipped").to_owned(),
        };
        let (hand, possible) = (self.turn.hand.to_string(), narrator::possible(self));
        let label = match who {
            Some(name) => t!("classic-row-of", hand, name, done, possible),
            None => t!("classic-row", hand, done, possible),
        };
        describe(ui, rect, id, &label);
        if !ui.is_rect_visible(rect) {
            return;
        }
        let left = small_hand(ui, rect, self.turn.hand, folded) + 8.0;
        let faultless = self.best.map_or(0, |best| best.score()) == self.turn.points();
        let ink = if faultless {
            colours.good
        } else {
            colours.muted
        };
        for (words, font, y, ink) in [
            (
                who.unwrap_or_default(),
                text::regular(text::SMALL),
                48.0,
                colours.muted,
            ),
            (&done, text::bold(15.0), 30.0, colours.text),
            (&possible, text::regular(text::SMALL), 11.0, ink),
        ] {
            let galley = text::fit(ui.painter(), words, font, rect.right() - left);
            text::place(
                ui.painter(),
                pos2(left, rect.bottom() - y),
                Align2::LEFT_CENTER,
                galley,
                ink,
            );
        }
    }
}

/// Paints the hand at the left of `rect`, and gives where it ends.
pub fn small_hand(ui: &Ui, rect: Rect, hand: Hand, folded: bool) -> f32 {
    let (rows, width) = if folded { (2, 18.0) } else { (1, SMALL_CARD) };
    let (across, step) = (
        hand.cards().len().div_ceil(rows),
        card::size(width) + vec2(2.0, 1.0),
    );
    let corner = rect.left_center() - vec2(0.0, step.y * rows as f32 / 2.0);
    for (index, &value) in hand.cards().iter().enumerate() {
        let place = vec2((index % across) as f32 + 0.5, (index / across) as f32 + 0.5);
        card::paint(
            ui.painter(),
            Face::Number(value),
            Pose::flat(corner + place * step, width),
        );
    }
    rect.left() + step.x * across as f32
}
