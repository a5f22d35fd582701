//! The next game and its rules, which the host can change.

use eframe::egui::{Ui, Vec2};
use wildsum_engine::catalog::AnyGame;
use wildsum_engine::rules::Rules;
use wildsum_engine::text::capitalised;
use wildsum_p2p::protocol::{Command, LobbyView, Place};

use super::is_host;
use crate::client::Client;
use crate::games;
use crate::games::make24::race;
use crate::ui::art::Icon;
use crate::ui::files::OpenDialog;
use crate::ui::screens::draft::{Company, Draft, Pick, length_of_time, picks};
use crate::ui::screens::race_options;
use crate::ui::screens::table::Sitting;
use crate::ui::text;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, Dialog, chip, note, one_line, split_row, tabs};
use crate::words::t;

#[derive(Default)]
pub struct Options {
    /// The dialog is to open.
    pub wanted: bool,
    editing: Option<Draft>,
    file: Option<OpenDialog>,
}

impl Options {
    pub fn show(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView) {
        let settings = &lobby.settings;
        let change = Button::new(t!("lobby-change")).icon(Icon::Settings);
        let (change, ()) = split_row(
            ui,
            |ui| is_host(lobby) && change.show(ui),
            |ui| one_line(ui, t!("lobby-options"), text::bold(text::HEADING)),
        );
        self.wanted |= change;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(6.0);
            if let Some(options) = &settings.race {
                chip(ui, Tone::Accent, t!("race-title"));
                let lock = lobby.locked.then(|| t!("lobby-password").into());
                for fact in race::terms(options).iter().map(capitalised).chain(lock) {
                    chip(ui, Tone::Plain, &fact);
                }
                return;
            }
            let game = games::of(settings.options.kind());
            chip(ui, Tone::Accent, game.title());
            match settings.witness {
                Some(_) => chip(ui, Tone::Accent, t!("lobby-rated")),
                None => chip(ui, Tone::Plain, t!("lobby-casual")),
            };
            let terms = game.terms(&settings.options);
            let facts = terms.iter().map(capitalised).chain([
                match settings.turn_seconds {
                    Some(seconds) => t!("lobby-turn-timer", seconds),
                    None => t!("lobby-no-timer").into(),
                },
                match (settings.witness, settings.grace_seconds) {
                    (Some(_), seconds) => t!("lobby-grace", seconds),
                    (None, seconds) => t!("lobby-seats-kept", time = length_of_time(seconds)),
                },
                match settings.public {
                    true => t!("lobby-public").into(),
                    false => t!("lobby-private").into(),
                },
            ]);
            for fact in facts.chain(lobby.locked.then(|| t!("lobby-password").into())) {
                chip(ui, Tone::Plain, &fact);
            }
        });
        let invitation = sitting.state.invite.as_ref();
        if settings.witness.is_some() && invitation.is_some_and(|invitation| invitation.in_app) {
            note(ui, Tone::Plain, t!("lobby-host-witnesses"));
        }
        let room = &lobby.room;
        if settings.race.is_some() || room.manners.hushed {
            sitting
                .commands
                .extend(super::super::race::manners(ui, room));
        }
    }

    pub fn edit(&mut self, ui: &Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView) {
        if std::mem::take(&mut self.wanted) {
            self.editing = Some(Draft::of(&lobby.settings));
        }
        self.editing.take_if(|_| !is_host(lobby));
        let Some(draft) = &mut self.editing else {
            return;
        };
        let (client, witness) = (&sitting.shell.client, sitting.state.witness);
        let mut applied = false;
        let dialog = Dialog::new(t!("lobby-table-options")).width(440.0);
        let dismissed = dialog.show(ui, |ui| {
            let (mut game, mut all) = (draft.pick(), picks());
            all.retain(|(pick, _)| *pick != Pick::Race || lobby.room.lasting);
            if tabs(ui, &mut game, &all) {
                *draft = switched(client, lobby, game);
            }
            let least = if lobby.room.lasting {
                2
            } else {
                lobby.seats.len()
            };
            draft.edit_seats(ui, Company::People, least as u8);
            let count = players(lobby).saturating_sub(draft.seats.into());
            if count > 0 && lobby.room.lasting && draft.race.is_none() {
                note(ui, Tone::Plain, &t!("lobby-surplus", count));
            }
            draft.edit_rules(ui, &mut self.file);
            draft.edit_room(ui, witness.is_some());
            applied = Button::new(t!("lobby-apply")).primary().wide().show(ui);
        });
        race_options::ask_for_list(ui, draft.race.as_mut(), &mut self.file);
        if applied {
            // So that coming back to a game brings back its rules.
            Draft::of(&lobby.settings).remember(client, Company::People);
            draft.remember(client, Company::People);
            let settings = draft.settings(witness);
            let by_itself = lobby.settings.start_when_full;
            sitting.send(Command::Configure(settings.with_start_when_full(by_itself)));
        }
        if applied || dismissed {
            self.editing = None;
        }
    }
}

/// How many people want to play.
fn players(lobby: &LobbyView) -> usize {
    let places = lobby.room.people.iter().map(|person| person.place);
    (places.filter(|place| matches!(place, Place::Seated | Place::Queued))).count()
}

/// The same room for another game, with a seat for as many of its people as the game allows.
fn switched(client: &Client, lobby: &LobbyView, game: Pick) -> Draft {
    let room = Draft::of(&lobby.settings);
    if room.pick() == game {
        return room;
    }
    let last = Draft::recall(client, game, Company::People);
    let most = *AnyGame::seat_range(&last.options).end();
    let size = room.race.as_ref().map_or(room.seats, |_| last.seats);
    Draft {
        seats: match game {
            Pick::Race => last.seats,
            Pick::Table(_) => players(lobby).max(size.into()).min(most.into()) as u8,
        },
        options: last.options,
        race: last.race,
        turn_seconds: last.turn_seconds,
        ..room
    }
}
