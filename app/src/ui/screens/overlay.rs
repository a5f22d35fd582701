//! The dialogs that can be opened over any screen.

use eframe::egui::Context;
use wildsum_engine::catalog::Options;

use super::report::ReportDialog;
use super::{rules, settings};
use crate::client::{Client, Mode};

pub enum Overlay {
    /// With the options of the table in view.
    Rules(Mode, Option<Options>),
    Settings,
    Report(Box<ReportDialog>),
}

impl Overlay {
    /// Says whether the player closed it.
    pub fn show(&mut self, ctx: &Context, client: &Client) -> bool {
        match self {
            Self::Rules(mode, table) => rules::show(ctx, mode, table.as_ref()),
            Self::Settings => settings::dialog(ctx, client),
            Self::Report(dialog) => dialog.show(ctx, client),
        }
    }
}
