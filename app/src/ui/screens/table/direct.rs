//! What a player is asked and told about direct links.

use std::time::Duration;

use eframe::egui::Ui;
use wildsum_p2p::clock::{self, Time};
use wildsum_p2p::net::LinkKind;
use wildsum_p2p::protocol::{RoomView, TableView};
use wildsum_p2p::wire::room::RoomCode;

use super::Sitting;
use crate::client::SessionState;
use crate::ui::Shell;
use crate::ui::theme::Tone;
use crate::ui::widgets::{note, toggle};
use crate::words::t;

/// A node that only restarts is not worth a word.
const BRIEF_OUTAGE: Duration = Duration::from_secs(3);

/// The switch of a public room, once there is someone to link to.
pub fn ask(ui: &mut Ui, sitting: &Sitting<'_>, code: Option<RoomCode>, room: &RoomView) {
    if let Some(mut agreed) = sitting.state.shows_address
        && let Some(code) = code
        && (agreed || room.people.len() > 1)
        && toggle(ui, &mut agreed, t!("direct-ask"), t!("direct-ask-hint"))
    {
        sitting.shell.client.tables.show_address(code, agreed);
    }
}

/// Whether the node is down, and everyone who is here can do without it.
fn is_unaided(state: &SessionState, room: &RoomView) -> bool {
    let links = || state.links.iter();
    let is_direct = |key| links().any(|link| link.peer == key && link.kind == LinkKind::Direct);
    let mut others = room.people.iter().filter(|it| it.player != room.me);
    room.node_down && room.people.len() > 1 && others.all(|it| is_direct(it.player))
}

fn unaided_words() -> &'static str {
    match cfg!(target_arch = "wasm32") {
        true => t!("direct-node-down-page"),
        false => t!("direct-node-down"),
    }
}

/// What it means for the room that its node is down, if it is.
pub fn node_note(ui: &mut Ui, state: &SessionState, room: &RoomView) {
    if is_unaided(state, room) {
        note(ui, Tone::Warning, unaided_words());
    } else if room.node_down {
        note(ui, Tone::Danger, t!("lobby-node-down"));
    }
}

/// Says once in a game that it goes on without the node.
#[derive(Default)]
pub struct Outage {
    since: Option<Time>,
    told: bool,
}

impl Outage {
    pub fn follow(&mut self, ui: &Ui, shell: &mut Shell, state: &SessionState) {
        let Some(room) = state.view.room().filter(|room| room.node_down) else {
            *self = Self::default();
            return;
        };
        if self.told || !is_unaided(state, room) || !matches!(state.view, TableView::Game(_)) {
            return;
        }
        let due = *self.since.get_or_insert_with(clock::now) + BRIEF_OUTAGE;
        match due.checked_sub(clock::now()) {
            Some(left) => ui.ctx().request_repaint_after(left),
            None => {
                self.told = true;
                shell.toast(Tone::Warning, t!("direct-playing-on"));
            }
        }
    }
}
