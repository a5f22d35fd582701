//! One worked example, which a new player taps through.

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::{Equation, Hand, Op, Ratio};

use super::layout::Layout;
use super::pad::{Pad, Play, Pointer, Rules};
use super::{board::Board, enter_pressed};
use crate::sound::Sound;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, Confetti, Page, panel};
use crate::ui::{Screen, Shell, text};
use crate::words::t;

const CARDS: [u8; 4] = [7, 5, 4, 3];

/// Each merge of (7−5)×4×3: the value that it starts from, its operator, and the words before
/// choosing the operator and before choosing the next card.
fn merges() -> [(i32, Op, &'static str, &'static str); 3] {
    [
        (
            7,
            Op::Subtract,
            t!("lesson-first-operator"),
            t!("lesson-first-card"),
        ),
        (
            2,
            Op::Multiply,
            t!("lesson-second-operator"),
            t!("lesson-second-card"),
        ),
        (
            8,
            Op::Multiply,
            t!("lesson-third-operator"),
            t!("lesson-third-card"),
        ),
    ]
}

#[derive(Default)]
pub struct LessonScreen {
    pad: Option<Pad>,
    solved: Option<(Equation, Confetti)>,
}

/// Opens the example over the screen just opened, the first time only.
pub fn teach_if_new(shell: &mut Shell) {
    if !shell.client.profile().habits.lesson_seen {
        (shell.client).update(|profile| profile.habits.lesson_seen = true);
        shell.open(LessonScreen::default());
    }
}

/// What to tap next. A player who strays is free to find another way.
fn coach(board: &Board) -> (Option<Pointer>, &'static str) {
    let on_course = merges().into_iter().enumerate().find(|(place, merge)| {
        let held = board
            .equation_at(*place)
            .filter(|made| made.ops().count() == *place);
        let rest_as_dealt = (place + 1..CARDS.len()).all(|later| {
            board
                .equation_at(later)
                .is_some_and(|card| card.ops().count() == 0)
        });
        rest_as_dealt && held.is_some_and(|made| made.value() == Ratio::whole(merge.0))
    });
    let Some((place, (_, op, before_op, before_card))) = on_course else {
        return (None, t!("lesson-astray"));
    };
    if board.is_typed() {
        (None, t!("lesson-typing"))
    } else if board.selected() != Some(place) {
        let words = match place {
            0 => t!("lesson-start"),
            _ => t!("lesson-made-card"),
        };
        (Some(Pointer::Card(place)), words)
    } else if board.op() != Some(op) {
        (Some(Pointer::Op(op)), before_op)
    } else {
        (Some(Pointer::Card(place + 1)), before_card)
    }
}

impl LessonScreen {
    fn guide(&mut self, ui: &mut Ui, shell: &Shell) {
        let hand = Hand::new(&CARDS).expect("these are cards");
        let pad = self.pad.get_or_insert_with(|| Pad::new(ui, hand));
        let (pointer, words) = coach(pad.board());
        pad.pointer = pointer;
        let rules = Rules {
            racing: true,
            ..Rules::default()
        };
        let layout = Layout::new(ui, ui.max_rect(), 0.0);
        if let Some(Play::Right(equation)) =
            pad.show(ui, shell, &layout, rules, (Tone::Accent, words))
        {
            shell.play([Sound::Right]);
            self.solved = Some((equation, Confetti::burst(ui)));
        }
    }
}

fn conclude(ui: &mut Ui, shell: &mut Shell, equation: Equation) {
    panel(ui, |ui| {
        ui.label(text::title(format!("{equation} = 24")));
        ui.label(t!("lesson-scored", count = equation.score()));
        ui.label(text::muted(t!("lesson-more")));
    });
    if Button::new(t!("lesson-play"))
        .primary()
        .large()
        .wide()
        .show(ui)
        || enter_pressed(ui)
    {
        shell.close();
    }
}

impl Screen for LessonScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = Page::new(t!("lesson-title")).width(Layout::width(ui));
        if let Some((equation, confetti)) = self.solved {
            page.show(ui, shell, |ui, shell| conclude(ui, shell, equation));
            return confetti.show(ui);
        }
        let skip = |ui: &mut Ui, shell: &mut Shell| {
            if Button::new(t!("lesson-skip"))
                .label(t!("lesson-skip-label"))
                .quiet()
                .show(ui)
            {
                shell.close();
            }
        };
        page.fixed()
            .actions(skip)
            .show(ui, shell, |ui, shell| self.guide(ui, shell));
    }
}
