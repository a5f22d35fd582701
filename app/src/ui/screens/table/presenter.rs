//! Turns a session's state and news into the lobby or the game.

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::race::RaceError;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::protocol::{Command, Event, Place, RoomView, SeatView, TableError, TableView};

use super::chat::{Chat, Message};
use super::game::GameFrame;
use super::hosting::Hosting;
use super::lobby::Lobby;
use super::namesakes::Namesakes;
use super::race::RaceFrame;
use super::reactions;
use super::speech::{Line, Speech};
use crate::client::{SessionEvent, SessionState};
use crate::sound::Sound;
use crate::ui::Shell;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, dialog_is_open, note};
use crate::words::{Explain, t};

/// Talk that has not been shown yet. The oldest makes way.
const MAX_HEARD: usize = 256;

/// What the parts of a table's screen share for one frame.
pub(super) struct Sitting<'a> {
    pub shell: &'a mut Shell,
    pub state: &'a SessionState,
    pub names: &'a Namesakes,
    pub chat: &'a mut Chat,
    pub speech: &'a mut Speech,
    pub hosting: &'a mut Hosting,
    pub commands: &'a mut Vec<Command>,
}

fn is_muted(room: Option<&RoomView>) -> bool {
    room.and_then(|room| room.person(room.me))
        .is_some_and(|me| me.muted)
}

fn is_hushed(room: Option<&RoomView>) -> bool {
    room.is_some_and(|room| room.manners.hushed && room.host != room.me)
}

pub(super) fn can_react(room: Option<&RoomView>) -> bool {
    room.is_some_and(|room| room.lasting) && !is_muted(room) && !is_hushed(room)
}

impl Sitting<'_> {
    /// Shows a page whose content needs all of these parts.
    pub fn in_page(
        &mut self,
        ui: &mut Ui,
        page: Page<'_>,
        content: impl FnOnce(&mut Ui, &mut Sitting<'_>),
    ) {
        page.show(ui, self.shell, |ui, shell| {
            let mut sitting = Sitting {
                shell,
                state: self.state,
                names: self.names,
                chat: self.chat,
                speech: self.speech,
                hosting: self.hosting,
                commands: self.commands,
            };
            content(ui, &mut sitting)
        });
    }

    pub fn send(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn show_chat(&mut self, ui: &mut Ui, room: Option<&RoomView>, height: f32) {
        self.chat.log(ui, self.names, height);
        match is_muted(room) {
            true => note(ui, Tone::Plain, t!("refused-muted")),
            _ if is_hushed(room) => note(ui, Tone::Plain, t!("refused-hushed")),
            false => self.commands.extend(self.chat.field(ui, self.names)),
        }
    }

    pub fn show_reactions(&mut self, ui: &mut Ui, room: Option<&RoomView>) {
        if can_react(room) {
            self.commands.extend(reactions::rows(ui));
        }
    }
}

/// Shows the lobby or the game of a [`SessionState`], wherever that comes from.
#[derive(Default)]
pub struct TablePresenter {
    lobby: Lobby,
    pub(super) game: GameFrame,
    race: RaceFrame,
    names: Namesakes,
    chat: Chat,
    speech: Speech,
    hosting: Hosting,
    /// It waits for a view, which says who is who.
    heard: Vec<Event>,
    host: Option<PlayerKey>,
}

impl TablePresenter {
    pub fn hear(&mut self, shell: &mut Shell, event: SessionEvent) {
        match event {
            // The board shows that the hand has gone, or that the pad is locked.
            SessionEvent::Refused(TableError::Race(RaceError::Closed | RaceError::Locked)) => {}
            SessionEvent::Refused(why) => {
                shell.toast(Tone::Warning, why.explain());
                shell.play([Sound::Wrong]);
            }
            SessionEvent::Table(
                event @ (Event::Chat { .. } | Event::Recalled { .. } | Event::Reacted { .. }),
            ) => {
                if self.heard.len() == MAX_HEARD {
                    self.heard.remove(0);
                }
                self.heard.push(event);
            }
            SessionEvent::Table(Event::Started { .. }) => {
                (self.game, self.race) = Default::default()
            }
            SessionEvent::Table(Event::Outrun) => {
                shell.toast(Tone::Warning, t!("game-outrun"));
                shell.play([Sound::Wrong]);
            }
            SessionEvent::Table(Event::Missed) => shell.toast(Tone::Plain, t!("room-missed")),
            SessionEvent::Table(event @ (Event::Dropped { .. } | Event::Back { .. })) => {
                self.game.hear(event);
            }
            _ => {}
        }
    }

    /// Returns what the player asked of the table.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, state: &SessionState) -> Vec<Command> {
        let newcomers = self.heard.iter().filter_map(|event| match event {
            Event::Chat { from, name, .. } | Event::Recalled { from, name, .. } => {
                Some((*from, name))
            }
            _ => None,
        });
        let speakers = self.chat.speakers().chain(newcomers);
        self.names.update(&state.view, speakers);
        let view = self.names.apply(&state.view);
        let (seats, room, on_board) = match &*view {
            TableView::Lobby(lobby) => (&lobby.seats[..], Some(&lobby.room), false),
            TableView::Race(race) => (&[][..], race.room.as_ref(), false),
            TableView::Game(table) => (&table.seats[..], table.room.as_ref(), !dialog_is_open(ui)),
            _ => return Vec::new(),
        };
        for event in std::mem::take(&mut self.heard) {
            self.pass_on(shell, event, seats, room, on_board);
        }
        if let Some(room) = room {
            self.follow_host(shell, room);
            self.hosting.begin_frame(shell, state, room);
        }
        self.chat.begin_frame();
        self.speech.begin_frame(ui);

        let mut commands = Vec::new();
        let mut sitting = Sitting {
            shell,
            state,
            names: &self.names,
            chat: &mut self.chat,
            speech: &mut self.speech,
            hosting: &mut self.hosting,
            commands: &mut commands,
        };
        match &*view {
            TableView::Lobby(lobby) => self.lobby.show(ui, &mut sitting, lobby),
            TableView::Game(table) => self.game.show(ui, &mut sitting, table),
            TableView::Race(race) => self.race.show(ui, &mut sitting, race),
            _ => {}
        }
        if self.game.take_wish_to_change() || std::mem::take(&mut self.race.changing) {
            self.lobby.ask_for_options();
        }
        commands
    }

    /// Puts a line or a reaction where the player will see it: `on_board`, that is by the speaker.
    fn pass_on(
        &mut self,
        shell: &mut Shell,
        event: Event,
        seats: &[SeatView],
        room: Option<&RoomView>,
        on_board: bool,
    ) {
        // A race has no seats to go by.
        let is_seated = |player| match room.and_then(|room| room.person(player)) {
            Some(person) if seats.is_empty() => person.place == Place::Seated,
            _ => seats.iter().any(|seat| seat.player == Some(player)),
        };
        let fresh = matches!(event, Event::Chat { .. });
        match event {
            Event::Chat { from, name, text } | Event::Recalled { from, name, text }
                if !self.chat.is_muted(from) =>
            {
                let message = Message {
                    mine: from == shell.client.key(),
                    watching: !is_seated(from),
                    from,
                    name,
                    text,
                };
                let (who, words) = (message.speaker(&self.names), message.text.to_string());
                if fresh && !message.mine {
                    shell.play([Sound::Chat]);
                    self.chat.unread += usize::from(!self.chat.visible);
                    if !on_board && !self.chat.visible {
                        shell.quote(&who, &words);
                    }
                }
                if fresh && on_board {
                    self.speech.say(from, Line { who, words });
                }
                self.chat.add(message);
            }
            Event::Reacted { from, reaction } if !self.chat.is_muted(from) => {
                self.speech.react(from, reaction);
                let person = room.and_then(|room| room.person(from));
                // A spectator has no seat to show it over.
                if let Some(person) = person.filter(|_| on_board && !is_seated(from)) {
                    let who = t!("chat-spectator", name = person.name);
                    let words = reactions::label(reaction).to_owned();
                    self.speech.say(from, Line { who, words });
                }
            }
            _ => {}
        }
    }

    fn follow_host(&mut self, shell: &mut Shell, room: &RoomView) {
        let changed = self
            .host
            .replace(room.host)
            .is_some_and(|old| old != room.host);
        if let Some(host) = room.person(room.host).filter(|_| changed) {
            let words = t!(
                "room-new-host",
                you = room.host == room.me,
                name = host.name
            );
            shell.toast(Tone::Plain, words);
        }
    }
}
