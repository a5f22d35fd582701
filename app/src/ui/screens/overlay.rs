//! The dialogs that can be opened over any screen.

use eframe::egui::Context;

use super::{rules, settings};
use crate::client::{Client, Mode};

pub enum Overlay {
    Rules(Mode),
    Settings,
}

impl Overlay {
    /// Says whether the player closed it.
    pub fn show(&mut self, ctx: &Context, client: &Client) -> bool {
        match self {
            Self::Rules(mode) => rules::show(ctx, mode),
            Self::Settings => settings::dialog(ctx, client),
        }
    }
}
