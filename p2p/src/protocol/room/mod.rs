//! An online table through its whole life: a lobby, a game, and the lobby of the next.

mod chat;
mod lifecycle;
mod post;
mod racing;
mod saving;

use std::time::Duration;

use wildsum_engine::identity::{PlayerKey, Signature};
use wildsum_engine::rules::{MAX_SEATS, Version};
use zeroize::Zeroizing;

use super::lobby::Lobby;
use super::lock::Lock;
use super::race::{Gossip, Racing};
use super::seat::Sitting;
use super::throttle::Throttle;
use super::{Closed, Command, Event, Output, TableError, TableView, Wish};
use crate::clock::Time;
use crate::protocol::packet::{LobbyPacket, Packet, Roster};
use crate::wire::room::{Listing, RoomCode};
use chat::Chat;

/// The longest that a leaver stays to make sure that its last words have arrived.
const FAREWELL: Duration = Duration::from_secs(3);

/// A longer gap between two calls means that the device was asleep.
const ASLEEP_AFTER: Duration = Duration::from_secs(5);

pub(super) struct Room {
    code: RoomCode,
    version: Version,
    lock: Option<Lock>,
    lobby: Lobby,
    /// The running game, or the last one until the next begins.
    game: Option<Begun>,
    /// The same for a race. There is never both.
    race: Option<(Racing, Gossip)>,
    /// The player has turned from the last game's result to the next lobby.
    left_result: bool,
    chat: Chat,
    throttle: Throttle,
    entropy: Zeroizing<[u8; 32]>,
    drawn: u64,
    listed: Option<Listing>,
    node_reachable: bool,
    leaving_since: Option<Time>,
    closed: bool,
    now: Time,
    pub outputs: Vec<Output>,
}

struct Begun {
    roster: Roster,
    signatures: Vec<Signature>,
    sitting: Sitting,
    /// The game is over, and the lobby has opened again.
    done: bool,
}

impl Room {
    pub fn new(
        code: RoomCode,
        version: Version,
        lock: Option<Lock>,
        lobby: Lobby,
        entropy: [u8; 32],
        now: Time,
    ) -> Self {
        Self {
            code,
            version,
            lock,
            lobby,
            game: None,
            race: None,
            left_result: false,
            chat: Chat::default(),
            throttle: Throttle::packets(),
            entropy: Zeroizing::new(entropy),
            drawn: 0,
            listed: None,
            node_reachable: true,
            leaving_since: None,
            closed: false,
            now,
            outputs: Vec::new(),
        }
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    #[cfg(test)]
    pub(crate) fn log(&self) -> Option<&super::log::Follower> {
        self.game.as_ref().map(|game| game.sitting.log())
    }

    fn running(&mut self) -> Option<&mut Sitting> {
        self.game
            .as_mut()
            .filter(|game| !game.done)
            .map(|game| &mut game.sitting)
    }

    fn in_lobby(&self) -> bool {
        self.game.as_ref().is_none_or(|game| game.done) && !self.is_racing()
    }

    /// Whether this device has a seat in a running game.
    fn plays(&self) -> bool {
        let running = self.game.as_ref().filter(|game| !game.done);
        running.is_some_and(|game| game.sitting.is_seated())
    }

    pub fn handle_listing(&mut self, listing: &Listing) {
        if self.lobby.is_lasting() && listing.code == self.code {
            let players = listing.players.iter().take(MAX_SEATS.into());
            self.lobby
                .get_to_know(players.copied().chain([listing.host]));
            self.lobby.note_listed(listing.host, self.now);
        }
    }

    pub fn set_node_reachable(&mut self, reachable: bool, now: Time) {
        if reachable && !self.node_reachable {
            self.catch_up(now);
        }
        self.node_reachable = reachable;
        self.lobby.set_node_reachable(reachable, now);
        self.handle_timeout(now);
    }

    pub fn set_node_key(&mut self, key: Option<PlayerKey>, now: Time) {
        self.lobby.set_node_key(key);
        self.handle_timeout(now);
    }

    pub fn handle_command(&mut self, command: Command, now: Time) -> Result<(), TableError> {
        self.note_time(now);
        let in_lobby = self.in_lobby();
        match command {
            Command::Leave => self.leave(now),
            _ if self.leaving_since.is_some() => return Err(TableError::NotNow),
            Command::Chat(text) => self.say(text, now)?,
            Command::React(reaction) => self.react(reaction, now)?,
            Command::SetLooks(name, avatar) => {
                (self.lobby.player.name, self.lobby.player.avatar) = (name, avatar)
            }
            Command::Pause(paused) => self
                .running()
                .ok_or(TableError::NotNow)?
                .set_paused(paused, now)?,
            Command::SetPace(pace) => {
                self.lobby.player.pace = pace;
                if let Some(sitting) = self.running() {
                    sitting.set_pace(pace);
                }
            }
            Command::Play(mv) => self.running().ok_or(TableError::NotNow)?.play(mv, now)?,
            Command::Attempt(hand, attempt) => self.attempt(hand, attempt, now)?,
            Command::Continue => self.running().ok_or(TableError::NotNow)?.hurry(),
            Command::Back => self
                .running()
                .ok_or(TableError::NotNow)?
                .player_is_back(now),
            Command::StepAway => self.running().ok_or(TableError::NotNow)?.step_away(now)?,
            Command::Conclude(record) => {
                self.running().ok_or(TableError::NotNow)?.conclude(record)?
            }
            Command::PlayOnAlone => self
                .running()
                .ok_or(TableError::NotNow)?
                .play_on_alone(now)?,
            _ if !self.lobby_is_open() => return Err(TableError::NotNow),
            Command::HandOver(key) => self.lobby.hand_over(key, now)?,
            Command::Mute(key, muted) => self.lobby.mute(key, muted, now)?,
            Command::Expel(key) => self.lobby.expel(key, now)?,
            Command::SetManners(manners) => self.lobby.set_manners(manners, now)?,
            Command::Readmit(key) => self.lobby.readmit(key, now)?,
            Command::Wish(wish) => {
                self.lobby.set_wish(wish)?;
                if let Some((racing, _)) = &mut self.race {
                    racing.watches &= wish != Wish::Play;
                }
                self.save();
            }
            _ if self.plays() => return Err(TableError::NotNow),
            Command::Ready(ready) => self.lobby.ready = ready,
            _ if !in_lobby => return Err(TableError::NotNow),
            Command::Rematch => {
                if self.lobby.wish == Wish::SitOut {
                    self.lobby.wish = Wish::Play;
                }
                (self.left_result, self.lobby.ready) = (true, true);
                self.save();
            }
            Command::ToLobby => {
                (self.left_result, self.lobby.ready) = (true, false);
                self.lobby.hold_start(now);
                self.save();
            }
            Command::Start => self.lobby.start(now)?,
            Command::AddBot(level) => self.lobby.add_bot(level, now)?,
            Command::Remove(seat) => self.lobby.remove(seat, now)?,
            Command::Configure(settings) => self.lobby.configure(settings, now)?,
        }
        self.handle_timeout(now);
        Ok(())
    }

    pub fn handle_packet(&mut self, from: PlayerKey, bytes: &[u8], now: Time) {
        self.note_time(now);
        let Some(packet) = self.receive(from, bytes, now) else {
            return;
        };
        let lasting = self.lobby.is_lasting();
        if lasting {
            self.lobby.note_heard(from, now);
        }
        match packet {
            Packet::Game(_) if self.is_shut_out(from) => {}
            Packet::Game(packet) => {
                if let Some(game) = &mut self.game {
                    game.sitting.handle_packet(from, packet, now);
                }
            }
            _ if self.leaving_since.is_some() => {}
            Packet::Lobby(packet) => self.handle_lobby_packet(from, packet, now),
            _ if self.lobby.is_removed() => {}
            Packet::Begin(roster, signatures)
                if (self.in_lobby() || (lasting && !self.plays())) && self.lobby.knows(from) =>
            {
                self.begin(from, roster, signatures, now);
                if let Some(sitting) = self.running().filter(|sitting| !sitting.is_seated()) {
                    sitting.catch_up(from, now);
                }
            }
            Packet::Chat { id, name, text } if !lasting => {
                self.hear(from, id, name, text, now);
            }
            Packet::Talk(talk) if lasting => self.handle_talk(from, talk, now),
            Packet::Race(packet) => {
                self.handle_race_packet(from, packet, now);
                // Forty racers send many of these, and few mean anything to the lobby.
                if !self.drive_race(now) {
                    return;
                }
            }
            Packet::Begin(..) | Packet::Witness(_) | Packet::Chat { .. } | Packet::Talk(_) => {}
        }
        self.handle_timeout(now);
    }

    /// This device may have missed something.
    fn catch_up(&mut self, now: Time) {
        self.chat.catch_up();
        if let Some((_, gossip)) = &mut self.race {
            gossip.came_back(now);
        }
    }

    fn note_time(&mut self, now: Time) {
        if now > self.now + ASLEEP_AFTER {
            self.lobby.woke(now);
            self.catch_up(now);
        } else if !self.node_reachable && !self.lobby.hears_anyone(now) {
            self.lobby.returned = Some(now);
        }
        self.now = now;
    }

    pub fn handle_timeout(&mut self, now: Time) {
        self.note_time(now);
        // A table with one person and quick bots can pass through all of these at once.
        self.drive_lobby(now);
        if self.drive_game(now) || self.drive_race(now) {
            self.drive_lobby(now);
        }
        self.check_game(now);
        self.ask_for_recent(now);
        self.list();
        if let Some(since) = self.leaving_since {
            let heard = self
                .game
                .as_ref()
                .is_none_or(|game| game.sitting.can_go(now));
            if heard || now >= since + FAREWELL {
                self.send(None, Packet::Lobby(LobbyPacket::Goodbye));
                self.close(Closed::Left);
            }
        }
    }

    fn leave(&mut self, now: Time) {
        if self.leaving_since.is_none() {
            self.leaving_since = Some(now);
            self.outputs.push(Output::Forget);
            if let Some(sitting) = self.running() {
                sitting.leave();
            }
        }
    }

    fn close(&mut self, why: Closed) {
        // Someone who will not wait gives up their place in the queue.
        if self.lobby.is_lasting() && matches!(why, Closed::Full | Closed::Started) {
            self.send(None, Packet::Lobby(LobbyPacket::Goodbye));
        }
        if !std::mem::replace(&mut self.closed, true) {
            self.outputs
                .extend([Output::Forget, Output::Event(Event::Closed(why))]);
        }
    }

    pub fn poll_timeout(&self) -> Option<Time> {
        let game = self
            .game
            .as_ref()
            .and_then(|game| game.sitting.next_wake(self.now));
        let other = match self.leaving_since {
            Some(since) => Some(since + FAREWELL),
            None => self.lobby_is_open().then(|| self.lobby.next_wake()),
        };
        let race = self.race.iter().flat_map(|(racing, gossip)| {
            let own = racing.next_wake(&self.lobby.player);
            own.into_iter().chain([gossip.next_wake(racing)])
        });
        game.into_iter().chain(race).chain(other).min()
    }

    pub fn view(&self) -> TableView {
        if self.lobby.is_removed() {
            return TableView::Closed(Closed::Kicked);
        }
        if let Some(race) = self.race_view() {
            return TableView::Race(Box::new(race));
        }
        let shown = |game: &&Begun| !(game.done && self.left_result);
        let Some(game) = self.game.as_ref().filter(shown) else {
            let lobby = self.lobby.view(self.code, self.lock.is_some(), self.now);
            return lobby
                .map(Box::new)
                .map_or(TableView::Joining, TableView::Lobby);
        };
        let mut view = game
            .sitting
            .view(self.code, game.roster.settings.clone(), self.now);
        view.room = self.lobby.room_view(self.now);
        for seat in &mut view.seats {
            let person = view
                .room
                .as_ref()
                .zip(seat.player)
                .and_then(|(room, key)| room.person(key));
            if let Some(person) = person {
                (seat.avatar, seat.ready) = (person.avatar, person.ready && game.done);
            }
        }
        TableView::Game(Box::new(view))
    }
}
