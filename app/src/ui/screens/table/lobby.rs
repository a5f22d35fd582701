//! A table before its game: seats, options, the invite and the chat.

use eframe::egui::{Stroke, Ui, Vec2};
use wildsum_engine::rules::{BotLevel, Seat};
use wildsum_p2p::protocol::{Command, LobbyView, SeatView, TableError};

use super::invite::InviteCard;
use super::{Sitting, ask_for_attention, people};
use crate::client::is_hasty;
use crate::games;
use crate::sound::Sound;
use crate::ui::art::Icon;
use crate::ui::screens::draft::{Company, Draft, length_of_time, levels};
use crate::ui::screens::rules;
use crate::ui::text;
use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::{
    Button, Dialog, Page, chip, grid, note, panel, section, split_row, waiting, with_footer,
};
use crate::words::{Explain, t};

#[derive(Default)]
pub struct Lobby {
    invite: InviteCard,
    /// The options, while the host is changing them.
    editing: Option<Draft>,
    choosing_bot: bool,
    /// How many people were seated in the last frame.
    people: usize,
}

fn is_host(lobby: &LobbyView) -> bool {
    lobby.room.me == lobby.room.host
}

impl Lobby {
    pub fn show(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView) {
        let game = games::of(lobby.settings.options.kind());
        let people = lobby
            .seats
            .iter()
            .filter(|seat| seat.player.is_some())
            .count();
        if (1..people).contains(&std::mem::replace(&mut self.people, people)) {
            sitting.shell.play([Sound::Chat]);
            ask_for_attention(ui);
        }
        let (mut body, mut footer) = with_footer(ui);
        let Sitting {
            shell,
            state,
            chat,
            commands,
        } = sitting;
        Page::new(&t!("lobby-title", game = game.title()))
            .width(960.0)
            .actions(|ui, shell| rules::button(ui, shell, game.mode()))
            .show(&mut body, shell, |ui, shell| {
                let mut sitting = Sitting {
                    shell,
                    state,
                    chat,
                    commands: Vec::new(),
                };
                self.panels(ui, &mut sitting, lobby);
                commands.append(&mut sitting.commands);
            });
        main_button(&mut footer, sitting, lobby);
        if is_host(lobby) {
            self.edit_options(ui, sitting, lobby);
            self.choose_bot(ui, sitting, lobby);
        }
    }

    fn panels(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView) {
        let seconds = lobby.settings.grace_seconds;
        if lobby.settings.witness.is_some() && lobby.me.is_some() {
            note(ui, Tone::Plain, &t!("lobby-stakes", seconds));
            if is_hasty(&lobby.settings) {
                note(ui, Tone::Warning, &t!("lobby-hasty", seconds));
            }
        }
        let two_columns = ui.available_width() >= 700.0;
        grid(ui, 345.0, 2, |ui, column| {
            if column == 0 {
                panel(ui, |ui| match &sitting.state.invite {
                    Some(invitation) => self.invite.show(ui, sitting.shell, invitation),
                    None => waiting(ui, t!("lobby-getting-invite")),
                });
            } else {
                panel(ui, |ui| self.seats(ui, sitting, lobby));
            }
            // In one column the seats come straight after the invite.
            if column == usize::from(!two_columns) {
                panel(ui, |ui| self.options(ui, sitting, lobby));
            }
            if column == 1 {
                let said = section(ui, t!("lobby-chat"), |ui| sitting.chat.show(ui, 130.0));
                sitting.commands.extend(said);
            }
        });
    }

    fn seats(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView) {
        let (taken, all) = (lobby.seats.len(), usize::from(lobby.settings.seats));
        ui.label(text::heading(t!("lobby-players", taken, all)));
        for (seat, sitter) in (0..).map(Seat).zip(&lobby.seats) {
            ui.push_id(seat, |ui| seat_row(ui, sitting, lobby, seat, sitter));
        }
        if taken < all {
            let add = |ui: &mut Ui| {
                is_host(lobby) && Button::new(t!("lobby-add-bot")).icon(Icon::Bot).show(ui)
            };
            let (add, ()) = split_row(ui, add, |ui| {
                let (_, place) = ui.allocate_space(Vec2::splat(38.0));
                let rim = Stroke::new(2.0, palette(ui).outline);
                ui.painter().circle_stroke(place.center(), 17.0, rim);
                ui.label(text::muted(t!("lobby-free-seats", count = all - taken)));
            });
            self.choosing_bot |= add;
        }
        let host = lobby.room.person(lobby.room.host);
        if let Some(host) = host.filter(|_| lobby.seats.iter().any(|seat| seat.bot.is_some())) {
            ui.label(text::caption(t!("lobby-bots-run-on", host = host.name)));
        }
    }

    fn options(&mut self, ui: &mut Ui, sitting: &Sitting<'_>, lobby: &LobbyView) {
        let settings = &lobby.settings;
        let change = |ui: &mut Ui| {
            is_host(lobby)
                && Button::new(t!("lobby-change"))
                    .icon(Icon::Settings)
                    .show(ui)
        };
        if split_row(ui, change, |ui| {
            ui.label(text::heading(t!("lobby-options")))
        })
        .0
        {
            self.editing = Some(Draft::of(settings));
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(6.0);
            match settings.witness {
                Some(_) => chip(ui, Tone::Accent, t!("lobby-rated")),
                None => chip(ui, Tone::Plain, t!("lobby-casual")),
            };
            let timer = settings
                .turn_seconds
                .map(|seconds| t!("lobby-turn-timer", seconds));
            let terms = games::of(settings.options.kind()).terms(&settings.options);
            let facts = terms.iter().map(wildsum_engine::text::capitalised).chain([
                timer.unwrap_or_else(|| t!("lobby-no-timer").into()),
                match (settings.witness, settings.grace_seconds) {
                    (Some(_), seconds) => t!("lobby-grace", seconds),
                    (None, seconds) => t!("lobby-seats-kept", time = length_of_time(seconds)),
                },
                if settings.public {
                    t!("lobby-public")
                } else {
                    t!("lobby-private")
                }
                .into(),
            ]);
            for fact in facts.chain(lobby.locked.then(|| t!("lobby-password").into())) {
                chip(ui, Tone::Plain, &fact);
            }
        });
        let invitation = sitting.state.invite.as_ref();
        if settings.witness.is_some() && invitation.is_some_and(|invitation| invitation.in_app) {
            let words = t!("lobby-host-witnesses");
            note(ui, Tone::Plain, words);
        }
    }

    fn edit_options(&mut self, ui: &Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView) {
        let Some(draft) = &mut self.editing else {
            return;
        };
        let witness = sitting.state.witness;
        let mut applied = false;
        let dismissed = Dialog::new(t!("lobby-table-options"))
            .width(440.0)
            .show(ui, |ui| {
                draft.edit_seats(ui, Company::People, lobby.seats.len() as u8);
                draft.edit_rules(ui);
                draft.edit_room(ui, witness.is_some());
                applied = Button::new(t!("lobby-apply")).primary().wide().show(ui);
            });
        if applied {
            sitting.send(Command::Configure(
                draft
                    .settings(witness)
                    .with_start_when_full(lobby.settings.start_when_full),
            ));
        }
        if applied || dismissed {
            self.editing = None;
        }
    }

    fn choose_bot(&mut self, ui: &Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView) {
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
    let is_me = lobby.me == Some(seat);
    let status = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let label = t!("lobby-remove", name = sitter.name);
        let removed =
            is_host(lobby) && !is_me && Button::icon_only(Icon::Close, &label).quiet().show(ui);
        match (sitter.player == Some(lobby.room.host), sitter.ready) {
            (true, _) => chip(ui, Tone::Accent, t!("lobby-host")),
            (_, true) => chip(ui, Tone::Good, t!("lobby-ready")),
            (_, false) => chip(ui, Tone::Plain, t!("lobby-not-ready")),
        };
        removed
    };
    let presence = people::presence(sitter, is_me, &sitting.state.links);
    let plate = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 10.0;
        people::nameplate(ui, sitter, &[&presence]);
    };
    if split_row(ui, status, plate).0 {
        sitting.send(Command::Remove(seat));
    }
}

fn main_button(ui: &mut Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView) {
    let me = lobby.me.and_then(|seat| lobby.seats.get(seat.index()));
    let cannot_start = lobby.cannot_start.as_ref().map(|why| match why {
        TableError::Alone => t!("lobby-alone").to_owned(),
        TableError::NotReady(name) => t!("lobby-awaiting", name),
        other => other.explain(),
    });
    let idle = |words| (Button::new(words).enabled(false), None);
    let (button, command) = match (me, &cannot_start) {
        _ if lobby.starting => idle(t!("lobby-starting")),
        (None, _) => idle(t!("lobby-watching")),
        (Some(_), Some(why)) if is_host(lobby) => idle(why),
        (Some(_), None) if is_host(lobby) => (
            Button::new(t!("lobby-start")).primary(),
            Some(Command::Start),
        ),
        (Some(me), _) if me.ready => (
            Button::new(t!("lobby-get-unready")),
            Some(Command::Ready(false)),
        ),
        (Some(_), _) => (
            Button::new(t!("lobby-get-ready"))
                .icon(Icon::Check)
                .primary(),
            Some(Command::Ready(true)),
        ),
    };
    let button = button.large().wide();
    let button = if command.is_none() {
        button.text_size(text::BODY)
    } else {
        button
    };
    if button.show(ui) {
        sitting.commands.extend(command);
    }
}
