//! Hands that have been played, each beside its best equation.

use eframe::egui::{Align2, Rect, Ui, pos2, vec2};
use wildsum_engine::catalog::make24::{Equation, Hand, Turn, solve};

use crate::sound::Sound;
use crate::ui::art::card::{self, Face, Pose};
use crate::ui::text;
use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::describe;

/// The height of a line of a list, and of one with a name.
const ROW: f32 = 42.0;
pub const NAMED_ROW: f32 = 56.0;
const SMALL_CARD: f32 = 25.0;

/// A turn and the best that its hand allowed, which is worked out once.
#[derive(Debug, Clone, Copy)]
pub struct Reviewed {
    pub turn: Turn,
    best: Option<Equation>,
}

/// Adds the reviews that `turns` has gained, and says whether there were any.
pub fn review(reviewed: &mut Vec<Reviewed>, turns: &[Turn]) -> bool {
    let same = reviewed
        .iter()
        .zip(turns)
        .take_while(|(old, new)| old.turn == **new)
        .count();
    reviewed.truncate(same);
    reviewed.extend(turns[same..].iter().map(|&turn| Reviewed {
        turn,
        best: solve(&turn.hand).map(|solved| solved.best()),
    }));
    same < turns.len()
}

impl Reviewed {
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

    /// What was done with the hand, and what could have been.
    fn verdict(&self) -> (String, String) {
        let points = self.turn.points();
        let done = match self.turn.answer {
            Some(answer) => format!("{answer} for {points}"),
            None => "Skipped".to_owned(),
        };
        let possible = match self.best {
            None => "No solution".to_owned(),
            Some(best) if best.score() == points => "The best possible".to_owned(),
            Some(best) => format!("Best: {best} for {}", best.score()),
        };
        (done, possible)
    }

    /// Two short lines, such as "Ada skipped 1 1 1 1." and "No solution."
    pub fn news(&self, who: &str) -> String {
        let (done, possible) = self.verdict();
        match self.turn.answer {
            Some(_) => format!("{who} made {done}.\n{possible}."),
            None => format!("{who} skipped {}.\n{possible}.", self.turn.hand),
        }
    }

    /// A line of a list, with the player's name if there are several.
    pub fn row(&self, ui: &mut Ui, who: Option<&str>) {
        let colours = palette(ui);
        let height = if who.is_some() { NAMED_ROW } else { ROW };
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let (done, possible) = self.verdict();
        let name = who.map(|who| format!("{who}: ")).unwrap_or_default();
        describe(
            ui,
            rect,
            id,
            &format!("{}. {name}{done}. {possible}", self.turn.hand),
        );
        if !ui.is_rect_visible(rect) {
            return;
        }
        let left = small_hand(ui, rect, self.turn.hand) + 8.0;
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
fn small_hand(ui: &Ui, rect: Rect, hand: Hand) -> f32 {
    let mut left = rect.left();
    for &value in hand.cards() {
        let centre = pos2(left + SMALL_CARD / 2.0, rect.center().y);
        card::paint(
            ui.painter(),
            Face::Number(value),
            Pose::flat(centre, SMALL_CARD),
        );
        left += SMALL_CARD + 2.0;
    }
    left
}
