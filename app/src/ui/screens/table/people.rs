//! Who is at the table, and how each is connected.

use eframe::egui::Ui;
use wildsum_p2p::net::{Link, LinkKind};
use wildsum_p2p::protocol::SeatView;

use crate::ui::screens::draft::level_name;
use crate::ui::widgets::{Avatar, two_lines};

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
        return "You".into();
    }
    if seat.dropped {
        return "Left, and a bot plays on".into();
    }
    if let Some(level) = seat.bot {
        return format!("{} bot", level_name(level));
    }
    let Some(link) = links.iter().find(|link| Some(link.peer) == seat.player) else {
        return "Via the node".into();
    };
    let kind = match link.kind {
        LinkKind::Direct => "Direct",
        LinkKind::Relayed => "Relayed",
    };
    match link.ping {
        Some(ping) => format!("{kind} · {} ms", ping.as_millis().max(1)),
        None => kind.into(),
    }
}
