//! One hand to solve: tap cards together, or type. Every mode plays on it.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Event, Id, Key, Modifiers, Rect, Stroke, StrokeKind, TextEdit, Ui, UiBuilder};
use wildsum_engine::catalog::make24::{Equation, Hand, Op, Refusal};

use super::advice::hints;
use super::board::Board;
use super::layout::{Layout, columns};
use super::mat::{self, Scene};
use crate::sound::Sound;
use crate::ui::art::Icon;
use crate::ui::theme::{RADIUS, Tone};
use crate::ui::widgets::{Button, TextField, confirm, submitted};
use crate::ui::{Shell, taps};
use crate::words::{Explain, t};

/// What a mode allows.
#[derive(Debug, Clone, Copy, Default)]
pub struct Rules {
    /// The last merge is the answer, for modes in which time matters more than points.
    pub racing: bool,
    /// Keeps the value of typed text to itself, where a wrong answer has a price.
    pub blind: bool,
    pub hints: bool,
    /// A hint has been taken already, so another costs nothing and is given without a question.
    pub practice: bool,
    pub skips: bool,
    /// [`Play::Skip`] shows the solution, and its button says so.
    pub gives_up: bool,
    /// The clock is stopped, so the cards are not to be seen.
    pub paused: bool,
    /// For so many seconds more, an answer can only be taken back.
    pub locked: Option<u64>,
}

/// What the player did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Play {
    Right(Equation),
    Wrong(Refusal),
    Skip,
    Hint,
    /// Any other change to the answer.
    Edit,
}

/// What a lesson points at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Card(usize),
    Op(Op),
}

#[derive(Debug, Clone, Copy)]
enum Input {
    Card(usize),
    Op(Op),
    Typed,
    Undo,
    Clear,
    Hint,
    Skip,
    Submit,
}

pub struct Pad {
    board: Board,
    scene: Scene,
    /// Shown until the answer next changes.
    complaint: Option<String>,
    /// How many hints were asked for, and the latest.
    hint: Option<(usize, String)>,
    asking_to_hint: bool,
    cheered: Option<f64>,
    field: Option<Id>,
    /// To be played when the pad is next shown.
    sound: Option<Sound>,
    pub pointer: Option<Pointer>,
}

impl Pad {
    pub fn new(ui: &Ui, hand: Hand) -> Self {
        Self {
            board: Board::new(hand),
            scene: Scene {
                dealt: ui.time(),
                ..Scene::default()
            },
            complaint: None,
            hint: None,
            asking_to_hint: false,
            cheered: None,
            field: None,
            sound: Some(Sound::Flip),
            pointer: None,
        }
    }

    /// Moves on to `hand`, with a cheer if the last one was `solved`.
    pub fn deal(&mut self, ui: &Ui, hand: Hand, solved: bool) {
        // The second half of a double tap was meant for the last hand.
        taps::renew(ui, ui.max_rect());
        *self = Self {
            field: self.field,
            cheered: solved.then(|| ui.time()),
            ..Self::new(ui, hand)
        };
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Says what is wrong, and shakes the cards.
    fn complain(&mut self, ui: &Ui, words: impl Into<String>) {
        self.complaint = Some(words.into());
        self.scene.refused = Some(ui.time());
        self.sound = Some(Sound::Wrong);
    }

    /// `message` is shown unless the pad has something of its own to say.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        layout: &Layout,
        rules: Rules,
        message: (Tone, &str),
    ) -> Option<Play> {
        shell.play(self.sound.take());
        let (tone, message) = match (&self.complaint, self.command(rules), &self.hint) {
            (Some(complaint), ..) => (Tone::Danger, complaint.as_str()),
            (_, Some(Input::Skip), _) => (Tone::Accent, t!("pad-enter-skips")),
            (_, Some(_), _) => (Tone::Accent, t!("pad-enter-hints")),
            (.., Some((_, hint))) => (Tone::Accent, hint.as_str()),
            _ => message,
        };
        match rules.locked {
            Some(seconds) => mat::lay(
                ui,
                layout,
                Tone::Danger,
                &t!("pad-locked", message, seconds),
            ),
            None => mat::lay(ui, layout, tone, message),
        }
        self.scene.pointed = match self.pointer {
            Some(Pointer::Card(place)) => Some(place),
            _ => None,
        };
        self.scene.face_down = rules.paused;
        let inputs = [
            self.keys(ui),
            mat::cards(ui, layout, &self.board, self.scene).map(Input::Card),
            self.operators(ui, layout.keys(), rules),
            self.entry(ui, layout.field, rules),
            self.tools(ui, layout.tools, rules),
        ];
        if !rules.paused {
            self.readout(ui, layout, rules);
        }
        if let Some(since) = self.cheered {
            mat::cheer(ui, layout.mat, since);
        }
        if self.asking_to_hint {
            let answer = confirm(ui, t!("hint-question"), t!("hint-price"), t!("hint-take"));
            self.asking_to_hint = answer.is_none();
            return answer?.then(|| self.give_hint());
        }
        let is_allowed = |input: &Input| {
            rules.locked.is_none() || matches!(input, Input::Typed | Input::Undo | Input::Clear)
        };
        let input = inputs.into_iter().flatten().find(is_allowed)?;
        ui.request_repaint();
        self.take(ui, input, rules)
    }

    fn take(&mut self, ui: &Ui, input: Input, rules: Rules) -> Option<Play> {
        let refused = self.complaint.take().is_some();
        match input {
            Input::Card(place) => match self.board.tap_card(place) {
                Ok(true) if rules.racing && self.board.is_merged() => return Some(self.judge(ui)),
                Ok(true) => match self.board.answer() {
                    Err(refusal) if self.board.is_merged() => self.complain(ui, refusal.explain()),
                    _ => self.sound = Some(Sound::Draw),
                },
                Ok(false) => {}
                Err(refusal) => self.complain(ui, refusal.explain()),
            },
            Input::Op(op) if self.board.tap_op(op) => {}
            Input::Op(_) if self.board.is_merged() => self.complain(ui, t!("pad-all-used")),
            Input::Op(_) => self.complain(ui, t!("pad-card-first")),
            Input::Typed => self.board.unmerge(),
            Input::Undo => self.board.undo(),
            Input::Clear => self.board = Board::new(self.board.hand()),
            Input::Hint if rules.practice => return Some(self.give_hint()),
            Input::Hint => {
                self.asking_to_hint = true;
                return None;
            }
            Input::Skip => return Some(Play::Skip),
            Input::Submit => {
                let Some(command) = self.command(rules) else {
                    // An Enter that is held down must not pay for one answer again and again.
                    let repeated = |play: &Play| refused && matches!(play, Play::Wrong(_));
                    return Some(self.judge(ui)).filter(|play| !repeated(play));
                };
                self.board.text.clear();
                return self.take(ui, command, rules);
            }
        }
        Some(Play::Edit)
    }

    fn give_hint(&mut self) -> Play {
        let mut all = hints(&self.board.hand());
        let given = self
            .hint
            .as_ref()
            .map_or(0, |hint| hint.0)
            .min(all.len() - 1);
        self.hint = Some((given + 1, all.swap_remove(given)));
        Play::Hint
    }

    fn judge(&mut self, ui: &Ui) -> Play {
        match self.board.answer() {
            Ok(equation) => Play::Right(equation),
            Err(refusal) => {
                self.complain(ui, refusal.explain());
                Play::Wrong(refusal)
            }
        }
    }

    /// The start of "skip" or "hint", typed in place of an equation.
    fn command(&self, rules: Rules) -> Option<Input> {
        let typed = self.board.text.trim().to_lowercase();
        let commands = [
            ("skip", rules.skips || rules.gives_up, Input::Skip),
            ("hint", rules.hints, Input::Hint),
        ];
        let meant = |(word, allowed, _): &(&str, bool, _)| *allowed && word.starts_with(&typed);
        commands
            .into_iter()
            .find(meant)
            .filter(|_| !typed.is_empty())
            .map(|command| command.2)
    }

    /// Typing anywhere goes to the field, so that no click is needed to start.
    fn keys(&self, ui: &Ui) -> Option<Input> {
        let (focused, covered) = ui.memory(|m| (m.focused(), m.top_modal_layer().is_some()));
        if covered || (ui.text_edit_focused() && focused != self.field) {
            return None;
        }
        let starts = |event: &Event| match event {
            Event::Text(text) => text.chars().any(starts_an_answer),
            Event::Paste(_) => true,
            _ => false,
        };
        let erases = self.board.is_typed() && ui.input(|input| input.key_pressed(Key::Backspace));
        if let Some(field) = self.field.filter(|&field| focused != Some(field))
            && (erases || ui.input(|input| input.events.iter().any(starts)))
        {
            let mut state = TextEdit::load_state(ui, field).unwrap_or_default();
            let end = CCursor::new(self.board.text.chars().count());
            state.cursor.set_char_range(Some(CCursorRange::one(end)));
            state.store(ui, field);
            ui.memory_mut(|memory| memory.request_focus(field));
            return None;
        }
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        let undoes =
            || pressed(Modifiers::NONE, Key::Backspace) || pressed(Modifiers::COMMAND, Key::Z);
        if !self.board.is_typed() && !self.board.is_untouched() && undoes() {
            Some(Input::Undo)
        } else if focused.is_none()
            && !self.board.is_untouched()
            && pressed(Modifiers::NONE, Key::Enter)
        {
            Some(Input::Submit)
        } else {
            None
        }
    }

    fn operators(&self, ui: &Ui, keys: Vec<Rect>, rules: Rules) -> Option<Input> {
        let mut pressed = None;
        let names = [
            t!("pad-plus"),
            t!("pad-minus"),
            t!("pad-times"),
            t!("pad-divide"),
        ];
        for ((op, name), rect) in Op::ALL.into_iter().zip(names).zip(keys) {
            let symbol = op.symbol().to_string();
            let key = Button::new(&symbol).label(name).text_size(40.0);
            let key = key.enabled(rules.locked.is_none());
            let key = if self.board.op() == Some(op) {
                key.primary()
            } else {
                key
            };
            if key.at(ui, rect, ui.id().with(name)).clicked() {
                pressed = Some(Input::Op(op));
            }
            if self.pointer == Some(Pointer::Op(op)) {
                let ring = Stroke::new(4.0, super::POINTER);
                ui.painter()
                    .rect_stroke(rect, RADIUS, ring, StrokeKind::Outside);
            }
        }
        pressed
    }

    fn entry(&mut self, ui: &mut Ui, row: Rect, rules: Rules) -> Option<Input> {
        let (field, button) = row.split_left_right_at_x(row.right() - 96.0);
        let place = UiBuilder::new()
            .id_salt("entry")
            .max_rect(field.with_max_x(field.right() - 8.0));
        let field = TextField::new(&mut self.board.text, t!("pad-equation"))
            .hint(t!("pad-type"))
            .limit(120)
            .text_size(18.0)
            .show(&mut ui.new_child(place));
        self.field = Some(field.id);

        let right = self.board.answer().is_ok() && !rules.blind;
        let submit =
            Button::new(t!("pad-submit")).enabled(self.board.is_typed() || self.board.is_merged());
        let submit = match rules.locked {
            Some(_) => submit.enabled(false),
            None => submit,
        };
        let submit = if right { submit.primary() } else { submit };
        let clicked = submit.at(ui, button, ui.id().with("submit")).clicked();
        let entered = submitted(&field);
        // A phone's keyboard stays up for the next hand, and a wrong answer stays open to edit.
        let wrong = self.board.answer().is_err() && self.command(rules).is_none();
        if entered && (wrong || ui.input(|input| input.has_touch_screen())) {
            field.request_focus();
        }
        if clicked || (entered && !self.board.is_untouched()) {
            Some(Input::Submit)
        } else {
            field.changed().then_some(Input::Typed)
        }
    }

    fn tools(&self, ui: &Ui, row: Rect, rules: Rules) -> Option<Input> {
        let touched = !self.board.is_untouched();
        let tools = [
            Some((t!("pad-undo"), Icon::Undo, touched, Input::Undo)),
            Some((t!("pad-clear"), Icon::Erase, touched, Input::Clear)),
            rules
                .hints
                .then_some((t!("pad-hint"), Icon::Info, true, Input::Hint)),
            rules.skips.then_some((
                t!("pad-skip"),
                Icon::Last,
                rules.locked.is_none(),
                Input::Skip,
            )),
            (rules.gives_up).then_some((t!("pad-give-up"), Icon::Flag, true, Input::Skip)),
        ];
        let tools: Vec<_> = tools.into_iter().flatten().collect();
        let mut pressed = None;
        for (&(name, icon, enabled, input), rect) in tools.iter().zip(columns(row, tools.len())) {
            let button = Button::new(name).quiet().enabled(enabled);
            let button = if rect.width() > 76f32.max(36.0 + 8.0 * name.chars().count() as f32) {
                button.icon(icon)
            } else {
                button
            };
            let button = button.repeats(matches!(input, Input::Undo));
            if button.at(ui, rect, ui.id().with(name)).clicked() {
                pressed = Some(input);
            }
        }
        pressed
    }

    fn readout(&self, ui: &Ui, layout: &Layout, rules: Rules) {
        let hidden = rules.blind && self.board.is_typed();
        let working = match self.board.working() {
            Some((how, Some(value))) if !hidden => format!("{how} = {value}"),
            Some((how, _)) => how,
            None => String::new(),
        };
        let right = !hidden && self.board.answer().is_ok();
        let tone = if right { Tone::Good } else { Tone::Plain };
        mat::readout(ui, layout, &working, self.board.points(), tone);
    }
}

/// Other letters are left to the shortcuts of the screen around the pad.
fn starts_an_answer(c: char) -> bool {
    !(c.is_whitespace() || c.is_ascii_alphabetic()) || "ajqkxsh".contains(c.to_ascii_lowercase())
}
