//! Playing as the same person somewhere else: by a link, or by a file.

use eframe::egui::{Label, Ui};

use super::arrival::{Arrival, news_of};
use super::offer::OfferDialog;
use crate::client::{Client, Error, Exported, MAX_EXPORT_BYTES, MoveError, MoveLink, today};
use crate::ui::art::Icon;
use crate::ui::files::{OpenDialog, SaveDialog};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, Dialog, TextField, grid, note, split_row, submitted};
use crate::ui::{Shell, text};
use crate::words::{Explain, t};

pub struct Transfer {
    offering: Option<OfferDialog>,
    /// What has been pasted, and what was wrong with it.
    pasting: Option<(String, Option<MoveError>)>,
    exporting: Option<SaveDialog>,
    importing: Option<OpenDialog>,
    replaced: Vec<Exported>,
}

impl Transfer {
    pub fn new(client: &Client) -> Self {
        Self {
            offering: None,
            pasting: None,
            exporting: None,
            importing: None,
            replaced: client.account.replaced(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.label(text::muted(t!("transfer-about")));
        self.buttons(ui, &shell.client);
        let mut wanted = None;
        for old in &self.replaced {
            let (action, label) = match old.player == shell.client.key() {
                true => (t!("transfer-merge"), t!("transfer-merge-earlier").into()),
                false => (
                    t!("transfer-switch"),
                    t!("transfer-switch-to", name = old.name),
                ),
            };
            let switch = |ui: &mut Ui| Button::new(action).label(&label).show(ui);
            let words = t!("transfer-replaced", name = old.name, count = old.games);
            if split_row(ui, switch, |ui| ui.add(Label::new(words).wrap())).0 {
                wanted = Some(old.export.clone());
            }
        }
        if let Some(Err(trouble)) =
            wanted.map(|export| import(&mut self.replaced, export.as_bytes(), shell))
        {
            shell.toast(Tone::Danger, trouble.explain());
        }
        OfferDialog::show(&mut self.offering, ui, shell);
        self.paste(ui, shell);
        SaveDialog::show(&mut self.exporting, ui, shell);
        OpenDialog::show(&mut self.importing, ui, |export| {
            import(&mut self.replaced, &export, shell)
        });
    }

    fn buttons(&mut self, ui: &mut Ui, client: &Client) {
        let ways = [
            (t!("transfer-offer"), Icon::Send),
            (t!("transfer-paste"), Icon::Link),
            (t!("transfer-export"), Icon::Download),
            (t!("transfer-import"), Icon::Upload),
        ];
        grid(ui, 145.0, ways.len(), |ui, index| {
            let (words, icon) = ways[index];
            if !Button::new(words).icon(icon).wide().show(ui) {
                return;
            }
            match index {
                0 => self.offering = Some(OfferDialog::new(client)),
                1 => self.pasting = Some(Default::default()),
                2 => {
                    let (title, about) = (t!("transfer-export-title"), t!("transfer-export-about"));
                    let name = format!("wildsum-{}.json", today());
                    let export = client.account.export().into_bytes();
                    self.exporting = Some(SaveDialog::new(title, about, &name, export));
                }
                _ => {
                    let (title, about) = (t!("transfer-import-title"), t!("transfer-import-about"));
                    self.importing = Some(OpenDialog::new(title, about, MAX_EXPORT_BYTES));
                }
            }
        });
    }

    fn paste(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some((link, trouble)) = &mut self.pasting else {
            return;
        };
        let mut opened = false;
        let dismissed = Dialog::new(t!("transfer-paste")).show(ui, |ui| {
            ui.label(t!("transfer-paste-about"));
            let field = TextField::new(link, t!("transfer-link")).show(ui);
            let open = Button::new(t!("transfer-open-link")).primary().wide();
            if open.show(ui) || submitted(&field) {
                *trouble = link.parse::<MoveLink>().err();
                opened = trouble.is_none();
            }
            if let Some(trouble) = trouble {
                note(ui, Tone::Danger, &trouble.explain());
            }
        });
        if opened {
            shell.open(Arrival::new(&shell.client, link));
        }
        self.pasting.take_if(|_| opened || dismissed);
    }
}

fn import(replaced: &mut Vec<Exported>, export: &[u8], shell: &mut Shell) -> Result<(), Error> {
    let imported = shell.client.import(export)?;
    *replaced = shell.client.account.replaced();
    shell.toast(Tone::Good, news_of(&imported, &shell.client));
    Ok(())
}
