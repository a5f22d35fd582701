//! The dialogs that can be opened over any screen.

use eframe::egui::Context;

use super::report::ReportDialog;
use super::{rules, settings};
use crate::client::{Client, Mode};

pub enum Overlay {
    Rules(Mode),
    Settings,
    Report(Box<ReportDialog>),
}

impl Overlay {
    /// Says whether the player closed it.
    pub fn show(&mut self, ctx: &Context, client: &Client) -> bool {
        match self {
            Self::Rules(mode) => rules::show(ctx, mode),
            Self::Settings => settings::dialog(ctx, client),
            Self::Report(dialog) => dialog.show(ctx, client),
        }
    }
}
