//! Getting a file in or out: by its path on the desktop, and through the browser on the web.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

use eframe::egui::Context;

#[cfg(target_arch = "wasm32")]
use browser::{Picker, Saver};
#[cfg(not(target_arch = "wasm32"))]
use desktop::{Picker, Saver};

use super::Shell;
use super::theme::Tone;
use super::widgets::{Dialog, note};
use crate::words::{Explain, t};

/// A dialog that offers some bytes as a file.
pub struct SaveDialog {
    title: &'static str,
    about: &'static str,
    bytes: Vec<u8>,
    saver: Saver,
    trouble: Option<String>,
}

impl SaveDialog {
    pub fn new(title: &'static str, about: &'static str, name: &str, bytes: Vec<u8>) -> Self {
        Self {
            title,
            about,
            bytes,
            saver: Saver::new(name),
            trouble: None,
        }
    }

    /// Shows the dialog if there is one, and takes it away once it is done with.
    pub fn show(slot: &mut Option<Self>, ctx: &Context, shell: &mut Shell) {
        let Some(dialog) = slot else { return };
        let mut saved = false;
        let dismissed = Dialog::new(dialog.title).width(480.0).show(ctx, |ui| {
            ui.label(dialog.about);
            match dialog.saver.show(ui, &dialog.bytes) {
                Some(Ok(place)) => {
                    shell.toast(Tone::Good, t!("file-saved", place));
                    saved = true;
                }
                Some(Err(trouble)) => dialog.trouble = Some(trouble.explain()),
                None => {}
            }
            dialog
                .trouble
                .iter()
                .for_each(|trouble| note(ui, Tone::Danger, trouble));
        });
        slot.take_if(|_| saved || dismissed);
    }
}

/// A dialog that asks for a file, which may also be dropped on the window.
pub struct OpenDialog {
    title: &'static str,
    about: &'static str,
    picker: Picker,
    trouble: Option<String>,
}

impl OpenDialog {
    /// A file is read up to one byte past `limit`, which lets its parser refuse it as too long.
    pub fn new(title: &'static str, about: &'static str, limit: usize) -> Self {
        Self {
            title,
            about,
            picker: Picker::new(limit),
            trouble: None,
        }
    }

    /// Shows the dialog if there is one, until it is dismissed or `take` accepts a file.
    pub fn show<E: Explain>(
        slot: &mut Option<Self>,
        ctx: &Context,
        take: impl FnOnce(Vec<u8>) -> Result<(), E>,
    ) {
        let Some(dialog) = slot else { return };
        let mut taken = false;
        let dismissed = Dialog::new(dialog.title).width(480.0).show(ctx, |ui| {
            ui.label(dialog.about);
            match dialog.picker.show(ui).map(|picked| picked.map(take)) {
                Some(Ok(Ok(()))) => taken = true,
                Some(Ok(Err(refusal))) => dialog.trouble = Some(refusal.explain()),
                Some(Err(trouble)) => dialog.trouble = Some(trouble.explain()),
                None => {}
            }
            dialog
                .trouble
                .iter()
                .for_each(|trouble| note(ui, Tone::Danger, trouble));
        });
        slot.take_if(|_| taken || dismissed);
    }
}
