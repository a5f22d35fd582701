//! What surrounds the board of any game.

use eframe::egui::{self, Rect, Ui, UiBuilder};
use wildsum_engine::catalog::{AnyGame, GameKind};
use wildsum_engine::rules::{Rules, Seat};
use wildsum_p2p::protocol::{Command, Event, GameView, Status};

use super::bar::{Bar, Tool};
use super::invite::InviteCard;
use super::notice::{Notice, Remedy};
use super::reading::Reading;
use super::result::Scores;
use super::{Sitting, evening, onlookers, people};
use crate::client::Premove;
use crate::games::{self, Table, Welcome};
use crate::ui::text;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Dialog, confirm, section, shortcut, split_row};
use crate::words::t;

const CHAT_WIDTH: f32 = 310.0;

#[derive(Default)]
pub struct GameFrame {
    /// Made at the first sight of a game, with the kind that it is for.
    board: Option<(GameKind, Box<dyn Table<AnyGame>>)>,
    bar: Bar,
    reading: Reading,
    scores: Scores,
    invite: InviteCard,
    /// Who has gone or come back, as far as the player has not been told.
    news: Vec<Event>,
    welcome: Welcome,
    asking_to_play_on: bool,
    asking_for_hint: bool,
    /// The player has agreed that this game is practice.
    practising: bool,
    chatting: bool,
    listing_people: bool,
}

impl GameFrame {
    pub fn hear(&mut self, event: Event) {
        self.news.push(event);
    }

    pub fn show(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, table: &GameView) {
        let table = &*self.reading.follow(ui, sitting, table);
        self.tell_news(sitting, table);
        let mut area = ui.max_rect();
        let wide = area.width() >= 1000.0;
        let chat_beside = self.chatting && wide;
        let side = area.with_min_x(area.right() - CHAT_WIDTH);
        if chat_beside {
            area.max.x = side.left();
        }

        let is_press = |event: &egui::Event| {
            matches!(
                event,
                egui::Event::Key { pressed: true, .. }
                    | egui::Event::PointerButton { pressed: true, .. }
            )
        };
        let stirred = ui.input(|input| input.events.iter().any(is_press));
        if table.away && !table.stepped_away && stirred && table.status == Status::Playing {
            sitting.send(Command::Back);
        }
        let notice = Notice::of(ui, table, self.scores.dismissed);
        // The question lapses once the others are heard again.
        self.asking_to_play_on &= notice.as_ref().is_some_and(Notice::offers_bots);
        let board = self.board.as_ref().filter(|_| table.code.is_none());
        self.bar.can_hint = board.and_then(|(_, board)| board.can_hint());
        self.asking_for_hint |= self.bar.can_hint == Some(true) && shortcut(ui, egui::Key::H);
        let pressed = self.bar.show(ui, &mut area, sitting, table, notice);
        match pressed.remedy {
            Some(Remedy::PlayOnAlone) => self.asking_to_play_on = true,
            Some(Remedy::ComeBack) => sitting.send(Command::Back),
            Some(Remedy::Resume) => sitting.send(Command::Pause(false)),
            Some(Remedy::ShowResult) => self.scores.dismissed = false,
            None => {}
        }
        if let Some(tool) = pressed.tool {
            self.take_up(tool, sitting, table);
        }
        if self.asking_for_hint {
            self.ask_for_hint(ui);
        }

        self.board(&mut child(ui, "board", area), sitting, table);
        let room = table.room.as_ref();
        if chat_beside {
            let side = side.shrink(10.0);
            let height = side.height() - 132.0;
            section(&mut child(ui, "chat", side), t!("game-chat"), |ui| {
                sitting.show_chat(ui, room, height);
            });
        } else if self.chatting && !wide {
            let height = (ui.content_rect().height() - 170.0).clamp(60.0, 260.0);
            self.chatting = !Dialog::new(t!("game-chat")).show(ui, |ui| {
                sitting.show_chat(ui, room, height);
            });
        }
        if self.listing_people {
            self.listing_people = !self.people(ui, sitting, table);
        }
        let command = room.and_then(|room| sitting.hosting.show(ui, room, None));
        sitting.commands.extend(command);
        if self.asking_to_play_on {
            self.ask_to_play_on(ui, sitting, table);
        }
        self.scores.show(ui, sitting, table);
    }

    fn ask_to_play_on(&mut self, ui: &Ui, sitting: &mut Sitting<'_>, table: &GameView) {
        let price = match table.rated {
            true => t!("alone-rated"),
            false => t!("alone-casual"),
        };
        let answer = confirm(ui, t!("alone-question"), price, t!("alone-confirm"));
        self.asking_to_play_on = answer.is_none();
        if answer == Some(true) {
            sitting.send(Command::PlayOnAlone);
        }
    }

    fn ask_for_hint(&mut self, ui: &Ui) {
        let (question, price) = (t!("coach-hint-question"), t!("coach-hint-price"));
        let answer = (self.practising.then_some(true))
            .or_else(|| confirm(ui, question, price, t!("coach-hint-confirm")));
        self.asking_for_hint = answer.is_none();
        if let (Some(true), Some((_, board))) = (answer, &mut self.board) {
            self.practising = true;
            board.give_hint();
        }
    }

    /// The move that the player has made ahead of their turn.
    pub fn premove(&self) -> Option<Premove> {
        let (turn, mv) = self.board.as_ref()?.1.premove()?;
        Some(Premove { turn, mv })
    }

    /// Whether the host has asked to change the game since the last call.
    pub fn take_wish_to_change(&mut self) -> bool {
        std::mem::take(&mut self.scores.changing)
    }

    /// Whether a hint has been shown since the last call.
    pub fn take_hinted(&mut self) -> bool {
        self.board
            .as_mut()
            .is_some_and(|(_, board)| board.take_hinted())
    }

    fn board(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, table: &GameView) {
        let kind = table.settings.options.kind();
        // A new game's view can come a frame before the event that starts it.
        self.board.take_if(|(shown, _)| *shown != kind);
        let (_, board) = self
            .board
            .get_or_insert_with(|| (kind, games::of(kind).table()));
        let area = ui.max_rect();
        let chosen = board.show(ui, sitting.shell, table, table.game.view());
        sitting.commands.extend(chosen.map(Command::Play));
        sitting.speech.show(ui, area, &board.spots(), table);
    }

    fn take_up(&mut self, tool: Tool, sitting: &mut Sitting<'_>, table: &GameView) {
        let shell = &mut *sitting.shell;
        match tool {
            Tool::Chat => self.chatting = !self.chatting || sitting.chat.wants_focus,
            Tool::React => self.bar.reacting = true,
            Tool::Pause => {
                self.reading = Reading::No;
                sitting.send(Command::Pause(table.paused.is_none()));
            }
            Tool::StepAway => sitting.send(Command::StepAway),
            Tool::Hint => self.asking_for_hint = true,
            Tool::Rules => {
                let options = &table.settings.options;
                shell.show_rules(games::of(options.kind()).mode(), Some(options));
            }
            Tool::Mute => (shell.client).update(|profile| profile.settings.muted ^= true),
            Tool::Players => self.listing_people = true,
            Tool::Settings => shell.show_settings(),
        }
    }

    /// Says whether the player closed it.
    fn people(&mut self, ui: &Ui, sitting: &mut Sitting<'_>, table: &GameView) -> bool {
        Dialog::new(t!("game-players")).width(440.0).show(ui, |ui| {
            for (seat, sitter) in (0..).map(Seat).zip(&table.seats) {
                let is_me = table.me == Some(seat);
                let presence = people::presence(sitter, is_me, &sitting.state.links);
                let score = table.game.view().state.score(seat);
                let score = if score > 0 {
                    t!("points", count = score)
                } else {
                    String::new()
                };
                let room = table.room.as_ref();
                let person = room
                    .zip(sitter.player)
                    .and_then(|(room, it)| room.person(it));
                let muted = person.filter(|it| it.muted).map(|_| t!("presence-muted"));
                let remarks = [&presence, &score, muted.unwrap_or("")];
                let manage = |ui: &mut Ui| {
                    if let (Some(room), Some(player)) =
                        (room.filter(|it| it.lasting), sitter.player)
                    {
                        sitting.hosting.button(ui, room, player, &sitter.name);
                    }
                };
                split_row(ui, manage, |ui| {
                    people::nameplate(ui, sitting.speech, sitter, &remarks)
                });
            }
            if let Some(room) = &table.room {
                onlookers::list(ui, sitting, room, &table.seats);
                if table.me.is_none() {
                    onlookers::wishes(ui, sitting, room, None);
                }
                super::direct::node_note(ui, sitting.state, room);
                super::direct::ask(ui, sitting, table.code, room);
                evening::show(ui, room);
            }
            if let Some(invitation) = &sitting.state.invite {
                ui.separator();
                ui.label(text::strong(t!("game-invite")));
                self.invite.show(ui, sitting.shell, invitation);
            }
        })
    }

    fn tell_news(&mut self, sitting: &mut Sitting<'_>, table: &GameView) {
        let name = |seat: Seat| Some(&table.seats.get(seat.index())?.name);
        for event in self.news.drain(..) {
            let (tone, words) = match event {
                Event::Back { seat, kept, dealt } if table.me == Some(seat) => {
                    (Tone::Good, self.welcome.back(table, kept, dealt))
                }
                Event::Back { seat, .. } if let Some(name) = name(seat) => {
                    (Tone::Plain, t!("game-back", name))
                }
                // Of the player's own seat, the notice and the result tell.
                Event::Dropped { seat, .. } if table.me == Some(seat) => continue,
                Event::Dropped { seat, cause } if let Some(name) = name(seat) => (
                    Tone::Warning,
                    t!("game-dropped", name, cause = cause.name()),
                ),
                _ => continue,
            };
            sitting.shell.toast(tone, words);
        }
    }
}

fn child(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id(ui.id().with(name)).max_rect(rect))
}
