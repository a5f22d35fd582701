//! Export and import, to play as the same person somewhere else.

use eframe::egui::Ui;

use crate::client::{Client, Error, MAX_EXPORT_BYTES, Replaced, today};
use crate::ui::art::Icon;
use crate::ui::files::{OpenDialog, SaveDialog};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, grid, split_row};
use crate::ui::{Shell, text};
use crate::words::{Explain, t};

pub struct Transfer {
    exporting: Option<SaveDialog>,
    importing: Option<OpenDialog>,
    replaced: Vec<Replaced>,
}

impl Transfer {
    pub fn new(client: &Client) -> Self {
        Self {
            exporting: None,
            importing: None,
            replaced: client.account.replaced(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.label(text::muted(t!("transfer-about")));
        grid(ui, 120.0, 2, |ui, index| match index {
            0 if Button::new(t!("transfer-export"))
                .icon(Icon::Download)
                .wide()
                .show(ui) =>
            {
                let about = t!("transfer-export-about");
                let name = format!("wildsum-{}.json", today());
                let export = shell.client.account.export().into_bytes();
                self.exporting = Some(SaveDialog::new(
                    t!("transfer-export-title"),
                    about,
                    &name,
                    export,
                ));
            }
            1 if Button::new(t!("transfer-import"))
                .icon(Icon::Upload)
                .wide()
                .show(ui) =>
            {
                let about = t!("transfer-import-about");
                self.importing = Some(OpenDialog::new(
                    t!("transfer-import-title"),
                    about,
                    MAX_EXPORT_BYTES,
                ));
            }
            _ => {}
        });
        let mut wanted = None;
        for old in &self.replaced {
            let label = t!("transfer-switch-to", name = old.name);
            let switch = |ui: &mut Ui| Button::new(t!("transfer-switch")).label(&label).show(ui);
            let words = t!("transfer-replaced", name = old.name, count = old.games);
            if split_row(ui, switch, |ui| ui.label(words)).0 {
                wanted = Some(old.export.clone());
            }
        }
        if let Some(Err(trouble)) =
            wanted.map(|export| import(&mut self.replaced, export.as_bytes(), shell))
        {
            shell.toast(Tone::Danger, trouble.explain());
        }
        SaveDialog::show(&mut self.exporting, ui, shell);
        OpenDialog::show(&mut self.importing, ui, |export| {
            import(&mut self.replaced, &export, shell)
        });
    }
}

fn import(replaced: &mut Vec<Replaced>, export: &[u8], shell: &mut Shell) -> Result<(), Error> {
    shell.client.import(export)?;
    *replaced = shell.client.account.replaced();
    shell.toast(
        Tone::Good,
        t!("transfer-imported", name = shell.client.profile().name),
    );
    Ok(())
}
