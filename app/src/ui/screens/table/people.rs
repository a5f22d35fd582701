//! Who is at the table, and how each is connected.

use eframe::egui::Ui;
use wildsum_p2p::net::{Link, LinkKind};
use wildsum_p2p::protocol::SeatView;

use crate::ui::screens::draft::level_name;
use crate::ui::widgets::{Avatar, two_lines};
use crate::words::t;

/// A seat's avatar and name over `remarks`.
pub fn nameplate(ui: &mut Ui, seat: &SeatView, remarks: &[&str]) {
    let (name, bot) = (seat.name.as_str(), seat.bot.is_some());
    Avatar { name, bot }.show(ui, 38.0);
    let remarks: Vec<_> = remarks
        .iter()
        .copied()
        .filter(|remark| !remark.is_empty())
        .collect();
    two_lines(ui, name, &remarks.join(" · "));
}

/// "You", "Hard bot" or "Relayed · 48 ms".
pub fn presence(seat: &SeatView, is_me: bool, links: &[Link]) -> String {
    if is_me {
        return t!("you").into();
    }
    if seat.dropped {
        return t!("presence-left").into();
    }
    if seat.away {
        return t!("presence-away").into();
    }
    if let Some(level) = seat.bot {
        return t!("presence-bot", level = level_name(level));
    }
    let Some(link) = links.iter().find(|link| Some(link.peer) == seat.player) else {
        return t!("presence-via-node").into();
    };
    let kind = match link.kind {
        LinkKind::Direct => t!("presence-direct"),
        LinkKind::Relayed => t!("presence-relayed"),
    };
    match link.ping {
        Some(ping) => t!(
            "presence-ping",
            kind,
            millis = ping.as_millis().max(1) as u64
        ),
        None => kind.into(),
    }
}
