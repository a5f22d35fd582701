//! A solo run of Classic, Level or Challenge.

use std::time::Duration;

use eframe::egui::{Align2, LayerId, Order, Rect, Ui, pos2};
use wildsum_engine::catalog::make24::{Action, Hand, Mode, Run};

use super::figures;
use super::layout::Layout;
use super::pad::{Pad, Play, Rules};
use super::result::ResultScreen;
use super::solutions::HandRow;
use super::title;
use super::turns::{Reviewed, review};
use crate::client::SoloRun;
use crate::ui::screens::{rules, settings};
use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::{
    Button, Countdown, Page, confirm, dialog_is_open, remind_in_dialogs, repaint_on_the_second,
};
use crate::ui::{Screen, Shell, motion, text};
use crate::words::{self, Explain, t};

/// The height of the figures and their bar, in a window with room and in one without.
const HEADERS: [f32; 2] = [64.0, 52.0];
const SECOND: Duration = Duration::from_secs(1);
/// How long a change to the clock is shown beside it.
const NUDGE_SECONDS: f32 = 1.2;

pub struct RunScreen {
    /// `None` once it has gone on to the result, or been given up.
    solo: Option<SoloRun>,
    pad: Option<Pad>,
    reviewed: Vec<Reviewed>,
    /// Time won or lost: when, in words, and whether that is good.
    nudge: Option<(f64, String, Tone)>,
    leaving: bool,
}

/// What the screen shows of the run in one frame.
struct Glance {
    mode: Mode,
    hand: Hand,
    over: bool,
    can_finish: bool,
    /// Each with its caption and tone. The middle one is the largest.
    figures: [(&'static str, String, Tone); 3],
    /// How far the run has come, or in Challenge how much time is left.
    bar: f32,
}

impl Glance {
    fn of(ui: &Ui, run: &Run, elapsed: Duration) -> Self {
        let (clock, mode) = (run.clock(elapsed), run.mode());
        let plain = |caption, value: &dyn ToString| (caption, value.to_string(), Tone::Plain);
        let timer = |caption, time| {
            let tone = if run.clock_alarms(elapsed) {
                Tone::Danger
            } else {
                Tone::Plain
            };
            (caption, words::clock(time), tone)
        };
        let counted = |caption, done: u32, all: u32| {
            (
                plain(caption, &format!("{}/{all}", all.min(done + 1))),
                done as f32 / all as f32,
            )
        };
        let points = plain(t!("run-points"), &run.points());
        let (figures, bar) = match mode {
            Mode::Classic => {
                let (hand, bar) = counted(
                    t!("run-hand"),
                    run.turns().len() as u32,
                    run.options().rounds().into(),
                );
                ([hand, points, plain(t!("run-skips"), &run.skips())], bar)
            }
            Mode::Level => {
                repaint_on_the_second(
                    ui,
                    SECOND - Duration::from_nanos(clock.subsec_nanos().max(1).into()),
                );
                let (puzzle, bar) = counted(t!("run-puzzle"), run.solved(), Run::LEVEL_PUZZLES);
                (
                    [
                        puzzle,
                        timer(t!("run-time"), clock),
                        plain(t!("run-penalties"), &run.penalties()),
                    ],
                    bar,
                )
            }
            Mode::Challenge => {
                repaint_on_the_second(ui, clock);
                let countdown = Countdown {
                    left: clock,
                    total: Run::CHALLENGE_START,
                };
                let left = timer(
                    t!("run-time-left"),
                    Duration::from_secs(countdown.seconds()),
                );
                (
                    [plain(t!("run-stage"), &run.stage()), left, points],
                    countdown.fraction(),
                )
            }
        };
        Self {
            mode,
            hand: run.hand(),
            over: run.ending().is_some(),
            can_finish: run.can_finish(elapsed),
            figures,
            bar,
        }
    }

    fn paint(&self, ui: &Ui, mut rect: Rect) {
        let (colours, painter) = (palette(ui), ui.painter());
        let figures = rect.with_max_y(rect.top() + (rect.height() - 6.0).min(50.0));
        rect.min.y = (figures.bottom() + 8.0).min(rect.bottom() - 4.0);
        figures::paint(ui, figures, &self.figures);
        let filled = motion::spring(ui, ui.id().with("bar"), self.bar).clamp(0.0, 1.0);
        let tone = if self.figures[1].2 == Tone::Danger {
            Tone::Danger
        } else {
            Tone::Accent
        };
        painter.rect_filled(rect, 3.0, colours.outline);
        let bar = rect.with_max_x(rect.left() + filled * rect.width());
        painter.rect_filled(bar, 3.0, colours.ink(tone));
    }
}

impl RunScreen {
    pub fn new(solo: SoloRun) -> Self {
        Self {
            solo: Some(solo),
            pad: None,
            reviewed: Vec::new(),
            nudge: None,
            leaving: false,
        }
    }

    fn play(&mut self, ui: &mut Ui, shell: &Shell, solo: &SoloRun, glance: &Glance) {
        let squeezed = !Layout::has_room(ui, ui.max_rect(), HEADERS[0]);
        let layout = Layout::new(ui, ui.max_rect(), HEADERS[usize::from(squeezed)]);
        glance.paint(ui, layout.header);
        self.paint_nudge(ui, layout.header);

        let mode = glance.mode;
        let rules = Rules {
            racing: mode != Mode::Classic,
            blind: mode == Mode::Level,
            hints: !solo.is_ranked(),
            practice: solo.is_practice(),
            skips: true,
            paused: solo.is_paused(),
            ..Rules::default()
        };
        let (tone, news) = match self.reviewed.last() {
            None => (Tone::Plain, t!("make24-how-to").to_owned()),
            // Only time counts in Level, so a better equation would be a distraction.
            Some(last) if mode == Mode::Level && last.turn.answer.is_some() => {
                let left = Run::LEVEL_PUZZLES as usize
                    - self
                        .reviewed
                        .iter()
                        .filter(|each| each.turn.answer.is_some())
                        .count();
                (Tone::Good, t!("run-to-go", left))
            }
            Some(last) if mode == Mode::Classic => (last.tone(), last.own_news()),
            Some(last) => (last.tone(), HandRow::of(last.turn, 0).news()),
        };
        let pad = self.pad.get_or_insert_with(|| Pad::new(ui, glance.hand));
        let action = match pad.show(ui, shell, &layout, rules, (tone, &news)) {
            Some(Play::Right(equation)) => Action::Answer(equation),
            Some(Play::Wrong(refusal)) if !refusal.is_typo() => Action::Wrong,
            Some(Play::Skip) => Action::Skip,
            Some(Play::Hint) => return solo.take_hint(),
            Some(Play::Wrong(_) | Play::Edit) | None => return,
        };
        // It can only be refused because time ran out, which the next frame shows.
        if solo.act(action).is_ok() {
            self.nudge = nudge(mode, action).map(|(words, tone)| (ui.time(), words, tone));
        }
    }

    fn paint_nudge(&self, ui: &Ui, header: Rect) {
        let Some((since, words, tone)) = &self.nudge else {
            return;
        };
        let age = (ui.time() - since) as f32 / NUDGE_SECONDS;
        if age < 1.0 {
            ui.request_repaint();
            let rise = if motion::reduced(ui) { 0.0 } else { 12.0 * age };
            let at = pos2(header.center().x + 38.0, header.top() + 14.0 - rise);
            let ink = palette(ui).ink(*tone).gamma_multiply(1.0 - age.powi(3));
            let passing = ui.layer_painter(LayerId::new(Order::Middle, ui.id().with("nudge")));
            passing.text(at, Align2::LEFT_CENTER, words, text::bold(16.0), ink);
        }
    }

    fn ask_to_leave(&mut self, ui: &Ui, shell: &mut Shell, mode: Mode) {
        let consequence = match mode {
            _ if self.solo.as_ref().is_some_and(SoloRun::is_practice) => {
                t!("run-give-up-practice")
            }
            Mode::Classic => t!("run-give-up-classic"),
            Mode::Level | Mode::Challenge => {
                t!("run-give-up-streak")
            }
        };
        match confirm(
            ui,
            t!("run-give-up-question"),
            consequence,
            t!("run-give-up"),
        ) {
            Some(true) => {
                self.give_up();
                shell.close();
            }
            Some(false) => self.leaving = false,
            None => {}
        }
    }

    fn give_up(&mut self) {
        if let Some(solo) = self.solo.take() {
            solo.give_up();
        }
    }
}

/// Stops a run against the clock while a dialog is open, or says that it cannot.
fn pause_for_dialogs(ui: &Ui, solo: &SoloRun) {
    if solo.read(|run, _| run.mode()) == Mode::Classic {
        return;
    }
    solo.set_paused(dialog_is_open(ui));
    match solo.is_ranked() {
        true => remind_in_dialogs(ui, Tone::Warning, t!("run-not-paused")),
        false => remind_in_dialogs(ui, Tone::Plain, t!("run-paused")),
    }
}

/// What an action does to the middle figure.
fn nudge(mode: Mode, action: Action) -> Option<(String, Tone)> {
    let (sign, time, tone) = match (mode, action) {
        (Mode::Classic, Action::Answer(equation)) => {
            return Some((format!("+{}", equation.score()), Tone::Good));
        }
        (Mode::Level, Action::Wrong | Action::Skip) => ('+', Run::LEVEL_PENALTY, Tone::Danger),
        (Mode::Challenge, Action::Answer(_)) => ('+', Run::CHALLENGE_REWARD, Tone::Good),
        (Mode::Challenge, Action::Skip) => ('−', Run::CHALLENGE_SKIP, Tone::Danger),
        _ => return None,
    };
    let (sign, seconds) = (sign.to_string(), time.as_secs());
    Some((t!("run-nudge", sign, seconds), tone))
}

impl Screen for RunScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(solo) = self.solo.take() else { return };
        pause_for_dialogs(ui, &solo);
        let (glance, moved_on) = solo.read(|run, elapsed| {
            (
                Glance::of(ui, run, elapsed),
                review(&mut self.reviewed, run.turns()),
            )
        });
        if glance.over {
            let reviewed = std::mem::take(&mut self.reviewed);
            let mut result = ResultScreen::new(ui, shell, solo, reviewed);
            result.show(ui, shell);
            return shell.replace(result);
        }
        if let (true, Some(pad), Some(last)) = (moved_on, &mut self.pad, self.reviewed.last()) {
            shell.play([last.sound()]);
            pad.deal(ui, glance.hand, last.turn.answer.is_some());
        }

        let actions = |ui: &mut Ui, shell: &mut Shell| {
            rules::button(ui, shell, glance.mode.into());
            settings::button(ui, shell);
            if glance.can_finish
                && Button::new(t!("run-finish")).show(ui)
                && let Err(refusal) = solo.act(Action::Finish)
            {
                shell.toast(Tone::Warning, refusal.explain());
            }
        };
        let page = Page::new(title(glance.mode))
            .width(Layout::width(ui))
            .fixed();
        page.actions(actions)
            .show(ui, shell, |ui, shell| self.play(ui, shell, &solo, &glance));
        self.solo = Some(solo);
        if self.leaving {
            self.ask_to_leave(ui, shell, glance.mode);
        }
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn may_close(&mut self, _: &mut Shell) -> bool {
        self.leaving = !self.reviewed.is_empty();
        if !self.leaving {
            self.give_up();
        }
        !self.leaving
    }
}
