//! Those in a room who have no seat, and what the player can do about their own place.

use eframe::egui::Ui;
use wildsum_p2p::protocol::{Command, GameView, PersonView, Place, RoomView, SeatView, Wish};

use super::{Sitting, people};
use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::widgets::{Avatar, Button, grid, split_row, two_lines};
use crate::words::t;

pub fn own_place(room: &RoomView) -> Option<Place> {
    Some(room.person(room.me)?.place)
}

fn queue(room: &RoomView) -> impl Iterator<Item = &PersonView> {
    (room.people.iter()).filter(|person| person.place == Place::Queued)
}

/// What lies ahead for a player with no seat, when `free` seats will go to the queue.
pub fn prospect(room: &RoomView, free: usize) -> Option<String> {
    match queue(room).position(|person| person.player == room.me) {
        Some(ahead) if ahead < free => Some(t!("place-next-game").into()),
        Some(ahead) => Some(t!("place-queued", place = ahead + 1)),
        None => (own_place(room)? == Place::SittingOut).then(|| t!("place-sitting-out").into()),
    }
}

/// The [`prospect`] of someone who watches `table`.
pub fn outlook(table: &GameView) -> Option<String> {
    let room = table.room.as_ref().filter(|_| table.me.is_none())?;
    if own_place(room)? == Place::Seated {
        return Some(t!("place-next-game").into());
    }
    // Bots give their seats to people.
    let seated = room.people.iter().filter(|it| it.place == Place::Seated);
    let free = usize::from(table.settings.seats).saturating_sub(seated.count());
    prospect(room, free)
}

/// The queue and the spectators, and for the host whoever has been removed.
pub fn list(ui: &mut Ui, sitting: &mut Sitting<'_>, room: &RoomView, seats: &[SeatView]) {
    // A place can be ahead of the seats: after a game, or until the host has heard a wish.
    let unseated = |it: &&PersonView| seats.iter().all(|seat| seat.player != Some(it.player));
    let (queued, watching): (Vec<_>, Vec<_>) = (room.people.iter().filter(unseated))
        .partition(|it| matches!(it.place, Place::Seated | Place::Queued));
    for (title, group) in [
        (t!("onlookers-queue", count = queued.len()), queued),
        (t!("onlookers-watching", count = watching.len()), watching),
    ] {
        if !group.is_empty() {
            ui.label(text::strong(title));
        }
        for (place, person) in (1..).zip(group) {
            ui.push_id(person.player, |ui| row(ui, sitting, room, person, place));
        }
    }
    if room.host == room.me && room.lasting && !room.removed.is_empty() {
        ui.label(text::strong(t!("onlookers-removed")));
        for (player, name) in &room.removed {
            let label = t!("onlookers-readmit-name", name);
            let undo = |ui: &mut Ui| Button::new(t!("onlookers-readmit")).label(&label).show(ui);
            let plate = |ui: &mut Ui| two_lines(ui, name.as_str(), "");
            if ui.push_id(player, |ui| split_row(ui, undo, plate)).inner.0 {
                sitting.send(Command::Readmit(*player));
            }
        }
    }
}

fn row(ui: &mut Ui, sitting: &mut Sitting<'_>, room: &RoomView, person: &PersonView, place: usize) {
    let in_queue = t!("onlookers-place", place);
    let flags = [
        (person.player == room.me, t!("you")),
        (person.player == room.host, t!("lobby-host")),
        (person.place == Place::Queued, &in_queue),
        (
            person.place == Place::SittingOut,
            t!("presence-sitting-out"),
        ),
        (person.away, t!("presence-away")),
        (person.muted, t!("presence-muted")),
    ];
    let remarks = flags.map(|(applies, words)| if applies { words } else { "" });
    let (name, reaction) = (person.name.as_str(), sitting.speech.reaction(person.player));
    let avatar = Avatar::person(name).chosen(person.avatar.0);
    split_row(
        ui,
        |ui| {
            sitting
                .hosting
                .button(ui, room, person.player, &person.name)
        },
        |ui| people::plate(ui, avatar, reaction, name, &remarks),
    );
}

/// The ways out of the player's present place, apart from `shown`, which has a button elsewhere.
pub fn wishes(ui: &mut Ui, sitting: &mut Sitting<'_>, room: &RoomView, shown: Option<Wish>) {
    let play = (Wish::Play, Icon::Play, t!("wish-play"));
    let sit_out = (Wish::SitOut, Icon::Clock, t!("wish-sit-out"));
    let watch = (Wish::Watch, Icon::Eye, t!("wish-watch"));
    let mut offers = match own_place(room).filter(|_| room.lasting) {
        Some(Place::Seated | Place::Queued) => vec![sit_out, watch],
        Some(Place::SittingOut) => vec![play, watch],
        Some(_) => vec![play],
        None => Vec::new(),
    };
    offers.retain(|offer| Some(offer.0) != shown);
    grid(ui, 110.0, offers.len(), |ui, index| {
        let (wish, icon, words) = offers[index];
        let button = Button::new(words).icon(icon).text_size(15.0).wide();
        if ui.push_id(words, |ui| button.show(ui)).inner {
            sitting.send(Command::Wish(wish));
        }
    });
}
