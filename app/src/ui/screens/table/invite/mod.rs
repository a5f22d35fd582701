//! An invite as a code and, where a browser could open them, a link and a QR code.

#[cfg(not(target_arch = "wasm32"))]
mod internet;

use eframe::egui::{Label, Ui};
use wildsum_p2p::net::{Invite, Reach};

use crate::client::{BrowserClient, BrowserClientWatch, Invitation};
use crate::ui::art::Icon;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, Dialog, Qr, note, split_row, waiting};
use crate::ui::{Shell, text};
use crate::words::t;

#[derive(Default)]
pub struct InviteCard {
    /// The size of a QR code that is to be scanned from across a room.
    pub poster: Option<f32>,
    qr: Option<Qr>,
    enlarged: bool,
    browser_client: Option<BrowserClientWatch>,
    #[cfg(not(target_arch = "wasm32"))]
    switch: internet::Switch,
}

impl InviteCard {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, invitation: &Invitation) {
        let client = self.browser_client(shell, invitation);
        if client == BrowserClient::Asking {
            return waiting(ui, t!("lobby-getting-invite"));
        }
        #[cfg(not(target_arch = "wasm32"))]
        if invitation.built_in && invitation.link.reach() != Reach::Anywhere {
            let nodes = shell.client.nodes.clone();
            let state = nodes.internet(invitation);
            let invite = self.switch.choose_invite(ui, &state, invitation);
            self.offer(ui, shell, &invite, &client, true);
            return self.switch.show(ui, &nodes, &state, invitation);
        }
        self.offer(ui, shell, &invitation.link, &client, invitation.built_in);
        if let Some(limit) = limit(invitation.link.reach()) {
            note(ui, Tone::Plain, limit);
        }
    }

    fn browser_client(&mut self, shell: &Shell, invitation: &Invitation) -> BrowserClient {
        if shell.is_on_static_host() {
            return BrowserClient::Served;
        }
        self.browser_client.take_if(|old| !old.is_for(invitation));
        let watch = || shell.client.nodes.watch_browser_client(invitation);
        self.browser_client.get_or_insert_with(watch).get()
    }

    fn offer(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        invite: &Invite,
        client: &BrowserClient,
        own_node: bool,
    ) {
        let link = invite.to_string();
        let (tone, why) = match client {
            BrowserClient::Served => return self.offer_link(ui, shell, invite),
            BrowserClient::Building => (Tone::Accent, t!("invite-client-building").into()),
            BrowserClient::Failed(detail) => (Tone::Warning, t!("invite-client-failed", detail)),
            BrowserClient::Missing => (Tone::Warning, t!("invite-client-missing", own_node)),
            _ => (Tone::Warning, t!("invite-client-unknown").into()),
        };
        ui.vertical(|ui| show_code(ui, invite, self.poster));
        let copy = Button::new(t!("invite-copy-for-app")).icon(Icon::Link);
        if copy.wide().show(ui) {
            // In a sentence, since whoever gets a bare link will tap it.
            shell.share(ui, t!("invite-copied"), t!("invite-for-app", link));
        }
        note(ui, tone, &why);
    }

    fn offer_link(&mut self, ui: &mut Ui, shell: &mut Shell, invite: &Invite) {
        let link = shell.link(invite);
        if self.qr.as_ref().is_none_or(|qr| qr.text() != link) {
            self.qr = Qr::of(&link);
        }
        let qr = self.qr.as_ref();
        if let Some((qr, size)) = qr.zip(self.poster) {
            ui.vertical_centered(|ui| {
                qr.show(ui, size.min(ui.available_width()), t!("invite-qr-label"));
                show_code(ui, invite, Some(size));
                let address = text::muted(&link).size((size / 22.0).max(text::SMALL));
                ui.add(Label::new(address).selectable(true).wrap());
            });
            return;
        }
        let beside = qr.filter(|_| ui.available_width() >= 400.0);
        ui.horizontal_top(|ui| {
            if let Some(qr) = beside {
                qr.show(ui, 150.0, t!("invite-qr-label"));
            }
            ui.vertical(|ui| {
                show_code(ui, invite, None);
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
        if let Some(qr) = qr.filter(|_| self.enlarged) {
            let size = (ui.content_rect().size().min_elem() - 110.0).min(280.0);
            self.enlarged = !Dialog::new(t!("invite-scan")).width(290.0).show(ui, |ui| {
                ui.vertical_centered(|ui| qr.show(ui, size, t!("invite-qr-label")));
            });
        }
    }
}

fn show_code(ui: &mut Ui, invite: &Invite, poster: Option<f32>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.label(text::caption(t!("invite-code")));
    let code = invite.code.to_string();
    let size = poster.map_or(0.0, |qr| qr / 6.5).max(32.0);
    ui.label(text::strong(code).size(size).extra_letter_spacing(3.0));
}

fn limit(reach: Reach) -> Option<&'static str> {
    match reach {
        Reach::ThisDevice => Some(t!("invite-this-device")),
        Reach::ThisNetwork => Some(t!("invite-this-network")),
        Reach::Anywhere => None,
    }
}
