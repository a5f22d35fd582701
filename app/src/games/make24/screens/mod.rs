//! The screens of the 24 puzzle.

mod advice;
mod board;
mod daily;
mod daily_board;
mod figures;
mod layout;
mod lesson;
mod mat;
mod pad;
mod race_board;
mod result;
mod run;
mod setup;
mod solutions;
mod table;
mod training;
mod training_progress;
mod turns;

use eframe::egui::{Color32, Event, Key, Ui};
use wildsum_engine::catalog::make24::{Date, Idea, Mode, Outcome};

pub use daily::daily_status;
pub use lesson::teach_if_new;
pub use race_board::RaceBoard;
pub use solutions::HandRow;
pub use table::ClassicTable;
pub use training::training_status;
pub use training_progress::TrainingProgress;
pub use turns::{Reviewed, review};

use crate::client::today;

use super::Make24Module;
use crate::games::Module;
use crate::ui::Shell;
use crate::ui::theme::rgb;
use crate::ui::widgets::shortcut;
use crate::words::{self, t};

/// The light on what to tap next, which shows on both themes.
const POINTER: Color32 = rgb(0xF5A800);

/// Opens a solo mode at its choice of difficulty.
pub fn open(shell: &mut Shell, mode: Mode) {
    let setup = setup::SetupScreen::new(&shell.client, mode);
    shell.open(setup);
    teach_if_new(shell);
}

/// Goes back to the solo run that was left running, if there is one.
pub fn resume(shell: &mut Shell) {
    if let Some(solo) = shell.client.solo.resume() {
        shell.open(run::RunScreen::new(solo));
    }
}

/// Opens today's puzzle, or its result.
pub fn open_daily(shell: &mut Shell) {
    open_daily_of(shell, today());
}

/// Opens the puzzle of `date`, which it counts for however late it is solved.
pub fn open_daily_of(shell: &mut Shell, date: Date) {
    let daily = daily::DailyScreen::new(&shell.client, date);
    shell.open(daily);
    teach_if_new(shell);
}

/// Opens the puzzle of a date from the calendar, which counts only if that is today.
pub fn open_from_calendar(shell: &mut Shell, date: Date) {
    shell.open(daily::DailyScreen::new(&shell.client, date).late(date != today()));
    teach_if_new(shell);
}

/// Opens Training at its next hand, or the practice of one idea.
pub fn open_training(shell: &mut Shell, idea: Option<Idea>) {
    shell.open(training::TrainingScreen::new(idea));
    teach_if_new(shell);
}

fn title(mode: Mode) -> &'static str {
    Make24Module.label(mode.into()).title
}

/// A result in the mode's own unit.
fn outcome_words(mode: Mode, outcome: Outcome) -> String {
    match mode {
        Mode::Classic => t!("points", count = outcome.points),
        Mode::Level => words::stopwatch(outcome.score),
        Mode::Challenge => t!("figure-stage", stage = outcome.score),
    }
}

/// A record, with the points that settle a tie in Challenge.
fn record_words(mode: Mode, record: Outcome) -> String {
    match mode {
        Mode::Challenge => t!(
            "make24-stage-with-points",
            stage = record.score,
            count = record.points
        ),
        _ => outcome_words(mode, record),
    }
}

/// Whether Enter was pressed with nothing focused, which stands for a screen's main button.
pub(crate) fn enter_pressed(ui: &Ui) -> bool {
    let free = shortcut(ui, Key::Enter) && ui.memory(|memory| memory.focused().is_none());
    let fresh = |event: &_| {
        matches!(
            event,
            Event::Key {
                key: Key::Enter,
                pressed: true,
                repeat: false,
                ..
            }
        )
    };
    free && ui.input(|input| input.events.iter().any(fresh))
}
