//! What surrounds the board of either game.

use eframe::egui::{Align2, Event, Key, Rect, Ui, UiBuilder, vec2};
use wildsum_engine::catalog::uno::{self, Length, Uno};
use wildsum_engine::catalog::{AnyGame, Move};
use wildsum_engine::rules::{Conduct, Rules, Seat, Version, View};
use wildsum_p2p::clock;
use wildsum_p2p::protocol::{Command, DropCause, GameView, Status};

use super::invite::InviteCard;
use super::notice::{Notice, Remedy};
use super::result::Scores;
use super::{Sitting, ask_for_attention, people};
use crate::games::uno::cues::UnoCues;
use crate::sound::Sound;
use crate::ui::art::Icon;
use crate::ui::screens::draft::{game_title, rules_of};
use crate::ui::screens::make24::ClassicTable;
use crate::ui::screens::rules;
use crate::ui::screens::uno::{Player, Scene, UnoBoard};
use crate::ui::theme::{TARGET, Tone, palette};
use crate::ui::widgets::{Button, Countdown, Dialog, row, section, shortcut, split_row, two_lines};
use crate::ui::{text, words};

const BAR: f32 = 48.0;
const CHAT_WIDTH: f32 = 310.0;

#[derive(Default)]
pub struct GameFrame {
    uno: UnoBoard,
    cues: UnoCues,
    pub classic: ClassicTable,
    scores: Scores,
    invite: InviteCard,
    /// Drops that the player has not been told of.
    drops: Vec<(Seat, DropCause)>,
    chatting: bool,
    listing_people: bool,
}

impl GameFrame {
    pub fn dropped(&mut self, seat: Seat, cause: DropCause) {
        self.drops.push((seat, cause));
    }

    pub fn show(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, table: &GameView) {
        self.tell_of_drops(sitting, table);
        let mut area = ui.max_rect();
        let wide = area.width() >= 1000.0;
        let chat_beside = self.chatting && wide;
        let side = area.with_min_x(area.right() - CHAT_WIDTH);
        if chat_beside {
            area.max.x = side.left();
        }
        let bar = area.with_max_y(area.top() + BAR).shrink2(vec2(4.0, 2.0));
        area.min.y += BAR;

        let is_press = |event: &Event| {
            matches!(
                event,
                Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. }
            )
        };
        let stirred = ui.input(|input| input.events.iter().any(is_press));
        if table.away && stirred && table.status == Status::Playing {
            sitting.send(Command::Back);
        }
        let notice = Notice::of(ui, table, sitting.shell.client.key(), self.scores.dismissed);
        let in_bar = bar.width() >= 700.0;
        let titled = notice.is_none() || !in_bar || bar.width() >= 1000.0;
        self.bar(&mut child(ui, "bar", bar), sitting, table, titled);
        if let Some(notice) = notice {
            let place = match in_bar {
                true if titled => Rect::from_center_size(bar.center(), vec2(460.0, TARGET)),
                true => bar
                    .with_min_x(bar.left() + BAR)
                    .with_max_x(bar.right() - 4.0 * BAR),
                false => {
                    area.min.y += BAR;
                    bar.translate(vec2(0.0, BAR - 2.0))
                }
            };
            match notice.show(ui, place) {
                Some(Remedy::PlayOnAlone) => sitting.send(Command::PlayOnAlone),
                Some(Remedy::ComeBack) => sitting.send(Command::Back),
                Some(Remedy::ShowResult) => self.scores.dismissed = false,
                None => {}
            }
        }

        self.board(&mut child(ui, "board", area), sitting, table);
        if chat_beside {
            let side = side.shrink(10.0);
            let height = side.height() - 132.0;
            let said = section(&mut child(ui, "chat", side), "Chat", |ui| {
                sitting.chat.show(ui, height)
            });
            sitting.commands.extend(said);
        } else if self.chatting && !wide {
            let height = (ui.content_rect().height() - 170.0).clamp(60.0, 260.0);
            self.chatting = !Dialog::new("Chat").show(ui, |ui| {
                sitting.commands.extend(sitting.chat.show(ui, height));
            });
        }
        if self.listing_people {
            self.listing_people = !self.people(ui, sitting, table);
        }
        self.scores.show(ui, sitting, table);
    }

    fn board(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, table: &GameView) {
        let view = table.game.view();
        let chosen = match view.state {
            AnyGame::Uno(state) => self
                .uno(ui, sitting, table, view.with(state))
                .map(Move::Uno),
            AnyGame::Make24(state) => {
                let chosen = self
                    .classic
                    .show(ui, sitting.shell, table, view.with(state));
                chosen.map(Move::Make24)
            }
        };
        sitting.commands.extend(chosen.map(Command::Play));
    }

    fn uno(
        &mut self,
        ui: &mut Ui,
        sitting: &Sitting<'_>,
        table: &GameView,
        view: View<'_, Uno>,
    ) -> Option<uno::Move> {
        let seats = table.seats.iter().map(|seat| Player {
            name: seat.name.as_str(),
            bot: seat.bot.is_some(),
            dropped: seat.dropped,
            awaited: seat.awaited_until.is_some(),
        });
        let players: Vec<_> = seats.collect();

        let now = clock::now();
        let timer = table.deadline.map(|deadline| Countdown {
            left: deadline.saturating_sub(now),
            total: deadline.saturating_sub(table.since),
        });
        let scene = Scene {
            view,
            players: &players,
            near: view.seat.unwrap_or(Seat(0)),
            playing: view.seat.is_some() && !matches!(table.status, Status::Over { .. }),
            timer: timer.filter(|_| table.status == Status::Playing),
            elapsed: now.saturating_sub(table.since),
        };
        let chosen = self.uno.show(ui, &scene);
        let sounds = self.cues.follow(view);
        if sounds.contains(&Sound::YourTurn) && table.code.is_some() {
            ask_for_attention(ui);
        }
        sitting.shell.play(sounds);
        if self.uno.just_refused(ui) {
            sitting.shell.play([Sound::Wrong]);
        }
        chosen
    }

    fn bar(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, table: &GameView, titled: bool) {
        let game = table.settings.options.kind();
        ui.spacing_mut().item_spacing.x = 0.0;
        let buttons = |ui: &mut Ui| {
            rules::button(ui, sitting.shell, rules_of(game));
            let client = &sitting.shell.client;
            let muted = client.profile().settings.muted;
            let (icon, label) = if muted {
                (Icon::Muted, "Unmute")
            } else {
                (Icon::Sound, "Mute")
            };
            if Button::icon_only(icon, label).quiet().show(ui) {
                client.update(|profile| profile.settings.muted = !muted);
            }
            if table.code.is_some() {
                self.chat_button(ui, sitting);
            }
            self.listing_people |= Button::icon_only(Icon::People, "Players").quiet().show(ui);
        };
        let ((), leave) = split_row(ui, buttons, |ui| {
            let leave = Button::icon_only(Icon::Back, "Leave the table")
                .quiet()
                .show(ui);
            if titled {
                let room = vec2(ui.available_width().min(220.0), TARGET);
                ui.allocate_ui(room, |ui| two_lines(ui, game_title(game), &subtitle(table)));
            }
            leave
        });
        if leave {
            sitting.shell.back();
        }
    }

    fn chat_button(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>) {
        let unread = sitting.chat.unread;
        let label = if unread == 0 {
            "Chat".into()
        } else {
            format!("Chat, {unread} unread")
        };
        let button = ui.add(Button::icon_only(Icon::Chat, &label).quiet());
        if unread > 0 {
            let (colours, centre) = (palette(ui), button.rect.center() + vec2(11.0, -10.0));
            ui.painter().circle_filled(centre, 9.0, colours.danger_fill);
            let font = text::bold(12.0);
            ui.painter().text(
                centre,
                Align2::CENTER_CENTER,
                unread.min(9),
                font,
                colours.on_accent,
            );
        }
        if shortcut(ui, Key::T) {
            // The key's own letter would otherwise land in the field.
            ui.input_mut(|input| input.events.clear());
            (self.chatting, sitting.chat.wants_focus) = (true, true);
        } else if button.clicked() {
            self.chatting = !self.chatting;
        }
    }

    /// Says whether the player closed it.
    fn people(&mut self, ui: &Ui, sitting: &mut Sitting<'_>, table: &GameView) -> bool {
        Dialog::new("Players").width(440.0).show(ui, |ui| {
            for (seat, sitter) in (0..).map(Seat).zip(&table.seats) {
                let is_me = table.game.view().seat == Some(seat);
                let presence = people::presence(sitter, is_me, &sitting.state.links);
                let score = table.game.view().state.score(seat);
                let score = if score > 0 {
                    words::count(score as usize, "point")
                } else {
                    String::new()
                };
                row(ui, |ui| people::nameplate(ui, sitter, &[&presence, &score]));
            }
            if let Some(invitation) = &sitting.state.invite {
                ui.separator();
                ui.label(text::strong("Invite someone to watch"));
                self.invite.show(ui, sitting.shell, invitation);
            }
        })
    }

    fn tell_of_drops(&mut self, sitting: &mut Sitting<'_>, table: &GameView) {
        for (seat, cause) in self.drops.drain(..) {
            if let Some(sitter) = table.seats.get(seat.index()) {
                sitting
                    .shell
                    .toast(Tone::Warning, format!("{} {cause}", sitter.name));
            }
        }
    }
}

fn child(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id(ui.id().with(name)).max_rect(rect))
}

/// "Watching · Rated · deal 2 · stacking".
fn subtitle(table: &GameView) -> String {
    let view = table.game.view();
    let deal = match view.state {
        AnyGame::Uno(uno) if uno.options().length == Length::Match => {
            Some(uno.deal_number().max(1))
        }
        _ => None,
    };
    let parts = [
        view.seat.is_none().then(|| "watching".to_owned()),
        table.settings.witness.map(|_| "rated".to_owned()),
        deal.map(|deal| format!("deal {deal}")),
        Some(table.settings.options.to_string()),
    ];
    words::capitalised(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}
