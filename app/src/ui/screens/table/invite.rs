//! An invite as a code, a link and a QR code.

use eframe::egui::{Label, Ui};
use wildsum_p2p::net::Reach;

use crate::client::Invitation;
use crate::ui::art::Icon;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, Dialog, Qr, note, split_row};
use crate::ui::{Shell, text};
use crate::words::t;

#[derive(Default)]
pub struct InviteCard {
    qr: Option<Qr>,
    enlarged: bool,
}

impl InviteCard {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, invitation: &Invitation) {
        let link = invitation.link.to_string();
        if self.qr.as_ref().is_none_or(|qr| qr.text() != link) {
            self.qr = Qr::of(&link);
        }
        let qr = self.qr.as_ref();
        let beside = qr.filter(|_| ui.available_width() >= 400.0);
        ui.horizontal_top(|ui| {
            if let Some(qr) = beside {
                qr.show(ui, 150.0, t!("invite-qr-label"));
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(text::caption(t!("invite-code")));
                let code = invitation.link.code.to_string();
                ui.label(text::strong(code).size(32.0).extra_letter_spacing(3.0));
                ui.add(Label::new(text::caption(&link)).selectable(true).truncate());
                ui.add_space(6.0);
                let enlarge =
                    |ui: &mut Ui| beside.is_none() && Button::new(t!("invite-qr")).show(ui);
                let copy = |ui: &mut Ui| {
                    Button::new(match shell.can_share() {
                        true => t!("invite-share"),
                        false => t!("invite-copy"),
                    })
                    .icon(Icon::Link)
                    .wide()
                    .show(ui)
                };
                let (enlarge, copy) = split_row(ui, enlarge, copy);
                self.enlarged |= enlarge;
                if copy {
                    shell.share(ui, t!("link-copied"), link.clone());
                }
            });
        });
        if let Some(limit) = limit(invitation.link.reach()) {
            note(ui, Tone::Plain, limit);
        }
        if let Some(qr) = qr.filter(|_| self.enlarged) {
            let size = (ui.content_rect().size().min_elem() - 110.0).min(280.0);
            self.enlarged = !Dialog::new(t!("invite-scan")).width(290.0).show(ui, |ui| {
                ui.vertical_centered(|ui| qr.show(ui, size, t!("invite-qr-label")));
            });
        }
    }
}

fn limit(reach: Reach) -> Option<&'static str> {
    match reach {
        Reach::ThisDevice => Some(t!("invite-this-device")),
        Reach::ThisNetwork => Some(t!("invite-this-network")),
        Reach::Anywhere => None,
    }
}
