//! The people and bots of a lobby.

use eframe::egui::{Stroke, Ui, Vec2};
use wildsum_engine::rules::{BotLevel, Seat};
use wildsum_p2p::protocol::{Command, LobbyView, SeatView, Wish};

use super::is_host;
use crate::ui::art::Icon;
use crate::ui::screens::draft::{Company, Draft, levels};
use crate::ui::screens::table::{Sitting, direct, onlookers, people};
use crate::ui::text;
use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::{Button, Dialog, chip, grid, note, one_line, split_row};
use crate::words::t;

#[derive(Default)]
pub struct Seats {
    choosing_bot: bool,
}

impl Seats {
    pub fn show(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView) {
        let (taken, all) = (lobby.seats.len(), usize::from(lobby.settings.capacity()));
        ui.label(text::heading(t!("lobby-players", taken, all)));
        grid(ui, 270.0, taken, |ui, index| {
            let (seat, sitter) = (Seat(index as u8), &lobby.seats[index]);
            let id = (sitter.player, &sitter.name);
            ui.push_id(id, |ui| seat_row(ui, sitting, lobby, seat, sitter));
        });
        if taken < all {
            let add = |ui: &mut Ui| {
                is_host(lobby) && Button::new(t!("lobby-add-bot")).icon(Icon::Bot).show(ui)
            };
            let (add, ()) = split_row(ui, add, |ui| {
                if ui.available_width() > 130.0 {
                    let (_, place) = ui.allocate_space(Vec2::splat(38.0));
                    let rim = Stroke::new(2.0, palette(ui).outline);
                    ui.painter().circle_stroke(place.center(), 17.0, rim);
                }
                let free = t!("lobby-free-seats", count = all - taken);
                one_line(ui, &free, text::regular(text::BODY));
            });
            self.choosing_bot |= add;
        }
        // The bots' cards are with the first person in the seats.
        let keeper = lobby.seats.iter().find(|seat| seat.player.is_some());
        let keeper = keeper.filter(|_| lobby.settings.race.is_none());
        if let Some(keeper) = keeper.filter(|_| lobby.seats.iter().any(|seat| seat.bot.is_some())) {
            ui.label(text::caption(t!("lobby-bots-run-on", host = keeper.name)));
        }
        onlookers::list(ui, sitting, &lobby.room, &lobby.seats);
        // A teacher steps aside before anyone comes, to show the code to the class.
        if lobby.room.people.len() > 1 || lobby.me.is_none() || lobby.settings.race.is_some() {
            let in_footer = (!is_host(lobby)).then_some(Wish::Play);
            onlookers::wishes(ui, sitting, &lobby.room, in_footer);
        }
        direct::ask(ui, sitting, Some(lobby.code), &lobby.room);
    }

    pub fn choose_bot(&mut self, ui: &Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView) {
        self.choosing_bot &= is_host(lobby);
        if !self.choosing_bot {
            return;
        }
        let rated = lobby.settings.witness.is_some();
        let mut chosen: Option<BotLevel> = None;
        let dismissed = Dialog::new(t!("lobby-add-bot")).show(ui, |ui| {
            if rated {
                note(ui, Tone::Warning, t!("lobby-bot-unrates"));
            }
            grid(ui, 70.0, levels().len(), |ui, index| {
                let (level, name) = levels()[index];
                if Button::new(name).wide().show(ui) {
                    chosen = Some(level);
                }
            });
        });
        if let Some(level) = chosen {
            if rated {
                let usual = Draft::usual(lobby.settings.options.kind(), Company::People);
                let casual = lobby.settings.clone().with_witness(None);
                let casual = casual.with_grace_seconds(usual.grace_seconds);
                sitting.send(Command::Configure(casual));
            }
            sitting.send(Command::AddBot(level));
        }
        self.choosing_bot = chosen.is_none() && !dismissed;
    }
}

fn seat_row(
    ui: &mut Ui,
    sitting: &mut Sitting<'_>,
    lobby: &LobbyView,
    seat: Seat,
    sitter: &SeatView,
) {
    let room = &lobby.room;
    let person = sitter.player.and_then(|player| room.person(player));
    let away = person.is_some_and(|person| person.away);
    let muted = person.filter(|it| it.muted).map(|_| t!("presence-muted"));
    let presence = people::presence(sitter, lobby.me == Some(seat), &sitting.state.links);
    let remarks = [if away { "" } else { &presence }, muted.unwrap_or("")];
    let status = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if let Some(player) = sitter.player {
            sitting.hosting.button(ui, room, player, &sitter.name);
        } else if is_host(lobby) {
            let label = t!("lobby-remove", name = sitter.name);
            if Button::icon_only(Icon::Close, &label).quiet().show(ui) {
                sitting.commands.push(Command::Remove(seat));
            }
        }
        match sitter.ready {
            _ if away => chip(ui, Tone::Warning, t!("presence-away")),
            _ if sitter.player == Some(room.host) => chip(ui, Tone::Accent, t!("lobby-host")),
            true => chip(ui, Tone::Good, t!("lobby-ready")),
            false => chip(ui, Tone::Plain, t!("lobby-not-ready")),
        };
    };
    split_row(ui, status, |ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        people::nameplate(ui, sitting.speech, sitter, &remarks);
    });
}
