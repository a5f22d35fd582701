//! What can be done about one person. Anyone can report them, and the host can hand over to them,
//! mute them or remove them.

use eframe::egui::Ui;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::Seat;
use wildsum_engine::text::Name;
use wildsum_p2p::net::NodeUrl;
use wildsum_p2p::protocol::{Command, PersonView, Place, RoomView, SeatView};

use crate::client::SessionState;
use crate::ui::art::Icon;
use crate::ui::screens::report::ReportDialog;
use crate::ui::widgets::{Button, Dialog, confirm};
use crate::ui::{Shell, text};
use crate::words::t;

/// It holds a person's key, since seats move up while a dialog is open.
#[derive(Default, Clone, Copy)]
enum Step {
    #[default]
    Idle,
    Choosing(PlayerKey),
    Removing(PlayerKey),
    Reporting(PlayerKey),
}

#[derive(Default)]
pub struct Hosting {
    step: Step,
    /// The room's node, if it has an operator to report to.
    node: Option<NodeUrl>,
}

impl Hosting {
    /// Opens the report that was asked for in the last frame.
    pub fn begin_frame(&mut self, shell: &mut Shell, state: &SessionState, room: &RoomView) {
        let invite = state.invite.as_ref().filter(|invite| !invite.in_app);
        self.node = invite.and_then(|invite| invite.link.node.clone());
        if let Step::Reporting(player) = self.step {
            self.step = Step::Idle;
            if let Some(person) = room.person(player) {
                shell.report(ReportDialog::new(
                    self.node.clone(),
                    player,
                    person.name.clone(),
                ));
            }
        }
    }

    /// The way to the dialog, which is only for others.
    pub fn button(&mut self, ui: &mut Ui, room: &RoomView, player: PlayerKey, name: &Name) {
        let label = match room.host == room.me {
            true => t!("hosting-manage", name),
            false => t!("report-more-about", name),
        };
        if self.has_choices(room)
            && player != room.me
            && room.person(player).is_some()
            && Button::icon_only(Icon::More, &label).quiet().show(ui)
        {
            self.step = Step::Choosing(player);
        }
    }

    fn has_choices(&self, room: &RoomView) -> bool {
        room.host == room.me || self.node.is_some()
    }

    /// `seats` are the lobby's, and `None` during a game at a table, whose players cannot be removed.
    pub fn show(
        &mut self,
        ui: &Ui,
        room: &RoomView,
        seats: Option<&[SeatView]>,
    ) -> Option<Command> {
        let (Step::Choosing(player) | Step::Removing(player)) = self.step else {
            return None;
        };
        let Some(person) = room.person(player).filter(|_| self.has_choices(room)) else {
            self.step = Step::Idle;
            return None;
        };
        let is_theirs = |seat: &SeatView| seat.player == Some(player);
        let removal = match seats.map(|seats| seats.iter().position(is_theirs)) {
            _ if room.host != room.me => None,
            _ if room.lasting && (seats.is_some() || person.place != Place::Seated) => {
                Some(Command::Expel(player))
            }
            Some(Some(seat)) => Some(Command::Remove(Seat(seat as u8))),
            _ => None,
        };
        if let (Step::Removing(_), Some(_)) = (self.step, &removal) {
            let question = t!("hosting-remove-question", name = person.name);
            let price = t!("hosting-remove-price", undoable = room.lasting);
            let answer = confirm(ui, &question, &price, t!("hosting-remove"))?;
            self.step = Step::Idle;
            return removal.filter(|_| answer);
        }
        self.choose(ui, room, person, removal.is_some())
    }

    fn choose(
        &mut self,
        ui: &Ui,
        room: &RoomView,
        person: &PersonView,
        removable: bool,
    ) -> Option<Command> {
        let (player, mut command) = (person.player, None);
        let offer = |words, icon| Button::new(words).icon(icon).wide();
        let dialog = Dialog::new(person.name.as_str()).width(320.0);
        let dismissed = dialog.show(ui, |ui| {
            let is_host = room.host == room.me;
            if is_host && room.lasting {
                let hand_over = offer(t!("hosting-hand-over"), Icon::Crown);
                if hand_over.enabled(!person.away).show(ui) {
                    command = Some(Command::HandOver(player));
                }
                let mute = match person.muted {
                    true => offer(t!("hosting-unmute"), Icon::Sound),
                    false => offer(t!("hosting-mute"), Icon::Muted),
                };
                if mute.show(ui) {
                    command = Some(Command::Mute(player, !person.muted));
                }
            }
            if removable && offer(t!("hosting-remove-from-room"), Icon::Leave).show(ui) {
                self.step = Step::Removing(player);
            }
            if self.node.is_some() && offer(t!("report-this-name"), Icon::Flag).show(ui) {
                self.step = Step::Reporting(player);
                ui.request_repaint();
            }
            if is_host && !removable {
                ui.label(text::caption(t!("hosting-playing")));
            }
        });
        if dismissed || command.is_some() {
            self.step = Step::Idle;
        }
        command
    }
}
