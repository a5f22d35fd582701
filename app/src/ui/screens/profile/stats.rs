//! The figures of each mode.

use eframe::egui::Ui;

use crate::client::{Mode, Progress};
use crate::games::{self, Figure};
use crate::ui::widgets::{grid, stat, tabs};

pub fn show(ui: &mut Ui, mode: &mut Mode, progress: &Progress) {
    tabs(ui, mode, &games::mode_tabs());
    let Some(game) = games::of_mode(*mode) else {
        return;
    };
    let figures = game.figures(*mode, progress);
    grid(ui, 92.0, figures.len(), |ui, index| {
        let Figure { label, value } = &figures[index];
        stat(ui, label, value.as_deref().unwrap_or("–"));
    });
}
