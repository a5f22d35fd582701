//! The dialog with a link that takes the player's profile to another device.

use std::time::Duration;

use eframe::egui::Ui;
use wildsum_p2p::net::Reach;
use wildsum_p2p::wire::ranking::{MoveState, MoveStatus};

use crate::client::{Client, Offer, Request};
use crate::ui::art::Icon;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, Dialog, Qr, note, waiting};
use crate::ui::{Shell, text};
use crate::words::{Explain, t};

const ASK_EVERY_SECONDS: f64 = 2.0;

pub struct OfferDialog {
    offer: Request<Offer>,
    qr: Option<Qr>,
    /// The node's last word on the link.
    status: Option<MoveStatus>,
    /// The latest question about it, and when that was asked.
    asking: Option<(Request<MoveStatus>, f64)>,
}

impl OfferDialog {
    pub fn new(client: &Client) -> Self {
        Self {
            offer: client.moves.offer(),
            qr: None,
            status: None,
            asking: None,
        }
    }

    /// Shows the dialog if there is one. Its link goes on working once it is closed.
    pub fn show(slot: &mut Option<Self>, ui: &Ui, shell: &mut Shell) {
        let Some(dialog) = slot else { return };
        let (request, mut again) = (dialog.offer.clone(), false);
        let dismissed = Dialog::new(t!("offer-title")).show(ui, |ui| {
            let state = dialog.status.map(|status| status.state);
            let (tone, words) = match (request.get(), state) {
                (None, _) => return waiting(ui, t!("offer-making")),
                (Some(Ok(offer)), None | Some(MoveState::Waiting)) => {
                    dialog.follow(ui, &shell.client, offer);
                    return dialog.link(ui, shell, offer);
                }
                (Some(Ok(_)), Some(MoveState::Taken)) => (Tone::Good, t!("offer-taken").into()),
                (Some(Ok(_)), _) => (Tone::Plain, t!("offer-expired").into()),
                (Some(Err(error)), _) => (Tone::Warning, error.explain()),
            };
            note(ui, tone, &words);
            again = Button::new(t!("offer-again")).wide().show(ui);
        });
        if again {
            *dialog = Self::new(&shell.client);
        }
        slot.take_if(|_| dismissed);
    }

    /// Keeps asking whether the link is still waiting.
    fn follow(&mut self, ui: &Ui, client: &Client, offer: &Offer) {
        ui.request_repaint_after(Duration::from_secs_f64(ASK_EVERY_SECONDS));
        if let Some((request, asked)) = &self.asking {
            let Some(answer) = request.get() else { return };
            if let Ok(status) = answer
                && self.status.replace(*status) != Some(*status)
            {
                ui.request_repaint();
            }
            if ui.time() < asked + ASK_EVERY_SECONDS {
                return;
            }
        }
        self.asking = Some((client.moves.status(offer), ui.time()));
    }

    fn link(&mut self, ui: &mut Ui, shell: &mut Shell, offer: &Offer) {
        let link = shell.link(&offer.link);
        self.qr = self.qr.take().or_else(|| Qr::of(&link));
        if let Some(qr) = &self.qr {
            let size = (ui.content_rect().height() - 170.0).clamp(150.0, 220.0);
            ui.vertical_centered(|ui| qr.show(ui, size, t!("offer-qr")));
        }
        let copy = Button::new(t!("offer-copy")).icon(Icon::Link);
        if copy.primary().wide().show(ui) {
            shell.copy(ui, t!("link-copied"), link);
        }
        let seconds = self.status.map_or(offer.seconds, |now| now.seconds_left);
        ui.label(t!("offer-how", minutes = seconds.div_ceil(60).max(1)));
        match offer.link.node.reach() {
            Reach::ThisDevice => note(ui, Tone::Plain, t!("offer-this-device")),
            Reach::ThisNetwork => note(ui, Tone::Plain, t!("offer-this-network")),
            Reach::Anywhere => {}
        }
        ui.label(text::caption(t!("offer-private")));
    }
}
