//! Who is at the table, and how each is connected.

use eframe::egui::{Ui, Vec2};
use wildsum_p2p::net::{Link, LinkKind};
use wildsum_p2p::protocol::{Reaction, SeatView};

use super::reactions;
use super::speech::Speech;
use crate::ui::art::reaction;
use crate::ui::screens::draft::level_name;
use crate::ui::widgets::{Avatar, announce, two_lines};
use crate::words::t;

const FACE: f32 = 38.0;

/// A seat's avatar and name over `remarks`.
pub fn nameplate(ui: &mut Ui, speech: &Speech, seat: &SeatView, remarks: &[&str]) {
    let reaction = seat.player.and_then(|player| speech.reaction(player));
    plate(ui, Avatar::of(seat), reaction, seat.name.as_str(), remarks);
}

/// A reaction takes the avatar's place while it lasts.
pub fn plate(
    ui: &mut Ui,
    avatar: Avatar<'_>,
    reaction: Option<Reaction>,
    name: &str,
    remarks: &[&str],
) {
    let (id, face) = ui.allocate_space(Vec2::splat(FACE));
    match reaction {
        Some(which) => {
            reaction::paint(ui.painter(), which, face.center(), FACE);
            let label = t!("chat-quote", name, words = reactions::label(which));
            announce(ui, face, id, &label);
        }
        None => avatar.paint(ui.painter(), face.center(), FACE / 2.0),
    }
    let remarks = Vec::from_iter(remarks.iter().copied().filter(|it| !it.is_empty()));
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
