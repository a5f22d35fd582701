//! The switch that opens a table on the built-in node to the internet, and what came of it.

use eframe::egui::{Ui, UiBuilder};
use wildsum_p2p::net::{Invite, Reach};

use crate::client::{Internet, Invitation, Nodes, Obstacle};
use crate::ui::theme::Tone;
use crate::ui::widgets::{note, tabs, toggle, waiting};
use crate::words::t;

#[derive(Default)]
pub struct Switch {
    /// Many routers do not let their own home in by the outside address.
    for_home: bool,
}

impl Switch {
    pub fn choose_invite(
        &mut self,
        ui: &mut Ui,
        state: &Internet,
        invitation: &Invitation,
    ) -> Invite {
        let mut invite = invitation.link.clone();
        self.for_home &= matches!(state, Internet::Open(_));
        if let Internet::Open(outside) = state {
            let guests = [
                (false, t!("internet-elsewhere")),
                (true, t!("internet-home")),
            ];
            tabs(ui, &mut self.for_home, &guests);
            if !self.for_home {
                invite.node = Some(outside.clone());
            }
        }
        invite
    }

    pub fn show(&self, ui: &mut Ui, nodes: &Nodes, state: &Internet, invitation: &Invitation) {
        let mut on = *state != Internet::Closed;
        // It keeps the focus as things come and go above it.
        let own_id = UiBuilder::new().id(ui.id().with("internet"));
        let switch = |ui: &mut Ui| toggle(ui, &mut on, t!("internet-switch"), t!("internet-hint"));
        if ui.scope_builder(own_id, switch).inner {
            match on {
                true => nodes.open_to_internet(invitation),
                false => nodes.close_to_internet(),
            }
            ui.request_repaint();
        }
        match state {
            Internet::Closed if invitation.link.reach() == Reach::ThisDevice => {
                note(ui, Tone::Plain, t!("internet-this-device"));
            }
            Internet::Closed => note(ui, Tone::Plain, t!("internet-this-network")),
            Internet::Asking => waiting(ui, t!("internet-asking")),
            Internet::Open(_) => note(ui, Tone::Good, t!("internet-open")),
            Internet::Failed(obstacle) => note(ui, Tone::Warning, &explain(*obstacle)),
        }
    }
}

fn explain(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::LoopbackOnly => t!("internet-loopback").into(),
        Obstacle::NoRouter => t!("internet-no-router").into(),
        Obstacle::CarrierNat => t!("internet-carrier-nat").into(),
        Obstacle::DoubleNat(ip) => t!("internet-double-nat", address = ip.to_string()),
        Obstacle::NoAddress => t!("internet-no-address").into(),
        Obstacle::Refused => t!("internet-refused").into(),
        Obstacle::Silent => t!("internet-silent").into(),
    }
}
