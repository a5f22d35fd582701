//! Export and import, to play as the same person somewhere else.

use eframe::egui::Ui;

use crate::client::{Client, MAX_EXPORT_BYTES, Replaced, today};
use crate::ui::art::Icon;
use crate::ui::files::{OpenDialog, SaveDialog};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, grid, split_row};
use crate::ui::{Shell, text, words};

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
            replaced: client.replaced(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.label(text::muted(
            "There is no account: your ratings belong to a key on this device. Export it with your \
             progress to keep a copy, or to play as yourself in another browser or on the desktop.",
        ));
        grid(ui, 120.0, 2, |ui, index| match index {
            0 if Button::new("Export").icon(Icon::Download).wide().show(ui) => {
                let about = "Keep the file private. Whoever has it can play as you.";
                let name = format!("wildsum-{}.json", today());
                let export = shell.client.export().into_bytes();
                self.exporting = Some(SaveDialog::new("Export your profile", about, &name, export));
            }
            1 if Button::new("Import").icon(Icon::Upload).wide().show(ui) => {
                let about = "You become the player in the file. Your present profile is kept, and you can switch back.";
                self.importing = Some(OpenDialog::new("Import a profile", about, MAX_EXPORT_BYTES));
            }
            _ => {}
        });
        let mut wanted = None;
        for old in &self.replaced {
            let label = format!("Switch back to {}", old.name);
            let switch = |ui: &mut Ui| Button::new("Switch back").label(&label).show(ui);
            let words = format!("{} · {}", old.name, words::count(old.games, "game"));
            if split_row(ui, switch, |ui| ui.label(words)).0 {
                wanted = Some(old.export.clone());
            }
        }
        if let Some(Err(trouble)) =
            wanted.map(|export| import(&mut self.replaced, export.as_bytes(), shell))
        {
            shell.toast(Tone::Danger, trouble);
        }
        SaveDialog::show(&mut self.exporting, ui, shell);
        OpenDialog::show(&mut self.importing, ui, |export| {
            import(&mut self.replaced, &export, shell)
        });
    }
}

fn import(replaced: &mut Vec<Replaced>, export: &[u8], shell: &mut Shell) -> Result<(), String> {
    shell
        .client
        .import(export)
        .map_err(|cause| cause.to_string())?;
    *replaced = shell.client.replaced();
    shell.toast(
        Tone::Good,
        format!("You are now {}", shell.client.profile().name),
    );
    Ok(())
}
