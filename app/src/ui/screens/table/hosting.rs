//! What the host can do about one person: hand over to them, mute them or remove them.

use eframe::egui::Ui;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::Seat;
use wildsum_engine::text::Name;
use wildsum_p2p::protocol::{Command, PersonView, Place, RoomView, SeatView};

use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::widgets::{Button, Dialog, confirm};
use crate::words::t;

/// It holds a person's key, since seats move up while a dialog is open.
#[derive(Default, Clone, Copy)]
pub enum Hosting {
    #[default]
    Idle,
    Choosing(PlayerKey),
    Removing(PlayerKey),
}

impl Hosting {
    /// The way to the dialog, which only the host has, and only for others.
    pub fn button(&mut self, ui: &mut Ui, room: &RoomView, player: PlayerKey, name: &Name) {
        let label = t!("hosting-manage", name);
        if room.host == room.me
            && player != room.me
            && room.person(player).is_some()
            && Button::icon_only(Icon::More, &label).quiet().show(ui)
        {
            *self = Self::Choosing(player);
        }
    }

    /// `seats` are the lobby's, and `None` during a game, whose players cannot be removed.
    pub fn show(
        &mut self,
        ui: &Ui,
        room: &RoomView,
        seats: Option<&[SeatView]>,
    ) -> Option<Command> {
        let (Self::Choosing(player) | Self::Removing(player)) = *self else {
            return None;
        };
        let Some(person) = room.person(player).filter(|_| room.host == room.me) else {
            *self = Self::Idle;
            return None;
        };
        let is_theirs = |seat: &SeatView| seat.player == Some(player);
        let removal = match seats.map(|seats| seats.iter().position(is_theirs)) {
            _ if room.lasting && (seats.is_some() || person.place != Place::Seated) => {
                Some(Command::Expel(player))
            }
            Some(Some(seat)) => Some(Command::Remove(Seat(seat as u8))),
            _ => None,
        };
        if let (Self::Removing(_), Some(_)) = (*self, &removal) {
            let question = t!("hosting-remove-question", name = person.name);
            let price = t!("hosting-remove-price", undoable = room.lasting);
            let answer = confirm(ui, &question, &price, t!("hosting-remove"))?;
            *self = Self::Idle;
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
            if room.lasting {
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
            if !removable {
                ui.label(text::caption(t!("hosting-playing")));
            } else if offer(t!("hosting-remove-from-room"), Icon::Leave).show(ui) {
                *self = Self::Removing(player);
            }
        });
        if dismissed || command.is_some() {
            *self = Self::Idle;
        }
        command
    }
}
