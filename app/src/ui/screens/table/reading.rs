//! A game against bots waits while the player is in a dialog.

use std::borrow::Cow;

use eframe::egui::Ui;
use wildsum_p2p::protocol::{Command, GameView, Status};

use super::Sitting;
use crate::ui::theme::Tone;
use crate::ui::widgets::{dialog_is_open, remind_in_dialogs};
use crate::words::t;

/// Whether the game is paused for a dialog, and not because the player asked.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Reading {
    #[default]
    No,
    Yes,
    /// The dialog has gone, and the view has yet to show the game going on.
    Done,
}

impl Reading {
    /// Gives the table to show, in which such a pause is none.
    pub fn follow<'a>(
        &mut self,
        ui: &Ui,
        sitting: &mut Sitting<'_>,
        table: &'a GameView,
    ) -> Cow<'a, GameView> {
        let pausable = table.code.is_none() && table.status == Status::Playing;
        if pausable {
            remind_in_dialogs(ui, Tone::Plain, t!("game-waits"));
        }
        let running = table.paused.is_none();
        *self = match (*self, pausable && dialog_is_open(ui)) {
            (Self::No, true) if !running => Self::No,
            (Self::No | Self::Done, true) => {
                sitting.send(Command::Pause(true));
                Self::Yes
            }
            (Self::Yes, false) => {
                sitting.send(Command::Pause(false));
                Self::Done
            }
            (Self::Done, false) if running => Self::No,
            (unchanged, _) => unchanged,
        };
        let mut shown = Cow::Borrowed(table);
        if *self != Self::No {
            shown.to_mut().paused = None;
        }
        shown
    }
}
