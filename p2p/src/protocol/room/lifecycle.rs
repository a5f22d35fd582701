//! From lobby to game and back, and what is listed along the way.

use wildsum_engine::identity::{PlayerKey, Signature};
use wildsum_engine::ledger::SignedGenesis;

use super::{Begun, Room};
use crate::clock::Time;
use crate::protocol::lobby::LobbyEffect;
use crate::protocol::packet::{LobbyPacket, Packet, Roster};
use crate::protocol::seat::{Effect, Sitting};
use crate::protocol::{Closed, Event, Output, Wish};
use crate::wire::room::Listing;

impl Room {
    /// Whether the lobby has a part to play now. That of version 1 rests during a game.
    pub(super) fn lobby_is_open(&self) -> bool {
        (self.in_lobby() || self.lobby.is_lasting()) && self.leaving_since.is_none() && !self.closed
    }

    pub(super) fn drive_lobby(&mut self, now: Time) {
        if !self.lobby_is_open() {
            return;
        }
        self.lobby.drive(now);
        let mut is_saved = false;
        for effect in std::mem::take(&mut self.lobby.effects) {
            // A game, or its result, stays on the screen even if the room behind it has gone.
            let at_table = (self.game.is_some() || self.race.is_some()) && !self.left_result;
            match effect {
                _ if !self.lobby_is_open() => {}
                // A table that resumes speaks before it can be told its node.
                LobbyEffect::Changed if is_saved || !self.lobby.accepts_witness() => {}
                LobbyEffect::Changed => {
                    self.save();
                    is_saved = true;
                }
                LobbyEffect::Send(to, packet) => self.send(to, Packet::Lobby(packet)),
                LobbyEffect::Refuse(to, why) => self.refuse(to, why),
                LobbyEffect::LookUp => self.outputs.push(Output::LookUp),
                LobbyEffect::Close(_) if self.plays() => {}
                LobbyEffect::Close(Closed::Deserted | Closed::OtherWitness) if at_table => {}
                LobbyEffect::Close(why) => self.close(why),
                LobbyEffect::Race => self.join_race(0, now),
                LobbyEffect::Begin(roster, signatures) => {
                    self.begin(self.lobby.key(), roster.clone(), signatures.clone(), now);
                    // Those who watch follow only a game that the roster names.
                    if self.lobby.running().is_some() {
                        self.drive_lobby(now);
                    }
                    self.send(None, Packet::Begin(roster, signatures));
                    break;
                }
            }
        }
    }

    pub(super) fn handle_lobby_packet(&mut self, from: PlayerKey, packet: LobbyPacket, now: Time) {
        let running = self.running().map(|sitting| sitting.id());
        let lacks_game = match &packet {
            LobbyPacket::Hello(hello) => {
                let seen = hello.outcome.as_ref().map(|outcome| outcome.game);
                hello.follows != running && seen != running
            }
            LobbyPacket::Presence(presence) => self.is_still_on(presence.games),
            LobbyPacket::Roster(roster) => self.is_still_on(Some(roster.version.games)),
            _ => false,
        };
        let lacks_race = matches!(&packet, LobbyPacket::Hello(hello) if hello.follows.is_none());
        if let (LobbyPacket::Goodbye, Some((_, gossip))) = (&packet, &mut self.race) {
            gossip.forget(from);
        }
        if let (LobbyPacket::Goodbye, Some(sitting)) = (&packet, self.running()) {
            sitting.hear_goodbye(from);
        }
        if self.lobby_is_open() {
            self.lobby.handle_packet(from, packet, now);
            self.drive_lobby(now);
        }
        if lacks_race && !self.is_shut_out(from) {
            self.welcome_to_race(from, now);
        }
        // Someone still in the lobby missed the start, or has come to watch.
        let game = self
            .game
            .as_ref()
            .filter(|_| self.plays() && running.is_some());
        if let Some(game) = game.filter(|_| lacks_game && !self.is_shut_out(from)) {
            let begin = Packet::Begin(game.roster.clone(), game.signatures.clone());
            self.send(Some(from), begin);
        }
    }

    fn is_still_on(&self, games: Option<u32>) -> bool {
        let own = self.game.as_ref().map(|game| game.roster.version.games);
        games.is_none_or(|games| Some(games) <= own)
    }

    /// Whether the host has removed `key`, who has no seat in the game either.
    pub(super) fn is_shut_out(&self, key: PlayerKey) -> bool {
        let roster = self.lobby.roster.as_ref();
        self.lobby.is_lasting()
            && roster.is_some_and(|roster| roster.kicked.contains(&key))
            && !self.is_member(key)
    }

    pub(super) fn sit_down(
        &mut self,
        roster: Roster,
        signatures: Vec<Signature>,
        now: Time,
    ) -> Option<Begun> {
        let genesis = SignedGenesis::new(roster.genesis().ok()?, signatures.clone());
        let bot_seed = self.fresh();
        let sitting =
            Sitting::new(&self.lobby.player, genesis, &self.lobby.seed, bot_seed, now).ok()?;
        Some(Begun {
            roster,
            signatures,
            sitting,
            done: false,
        })
    }

    pub(super) fn begin(
        &mut self,
        from: PlayerKey,
        roster: Roster,
        signatures: Vec<Signature>,
        now: Time,
    ) {
        if self.lobby.is_lasting() {
            return self.follow(roster, signatures, now);
        }
        let own = self.lobby.roster.as_ref();
        if own.is_some_and(|own| roster.version.games < own.version.games) || !roster.is_sound() {
            return;
        }
        let listed = roster.seat_of(self.lobby.key()).is_some();
        // Anyone can pass on an old game or sign one among friends. Only the game that the host
        // has begun, with the nonce that it promised in this lobby, leaves a guest behind.
        let is_new = self.is_new(&signatures);
        let by_host = own.is_none_or(|own| {
            let host = own.seats.iter().find(|seat| seat.key().is_some());
            host.is_some_and(|host| {
                host.key() == Some(from) || (is_new && roster.seats.contains(host))
            })
        });
        let Some(game) = self.sit_down(roster.clone(), signatures, now) else {
            return;
        };
        if game.sitting.is_seated() || (by_host && (listed || self.lobby.wish == Wish::Watch)) {
            self.lobby.set_roster(roster, now);
            self.lobby.effects.clear();
            (self.game, self.left_result) = (Some(game), false);
            self.save_whole();
        } else if by_host {
            self.close(Closed::Started);
        }
    }

    fn is_new(&self, signatures: &[Signature]) -> bool {
        (self.game.as_ref()).is_none_or(|last| last.signatures != signatures)
    }

    /// Takes up a game of a lasting room, if this device has signed it or the room is playing it.
    fn follow(&mut self, roster: Roster, signatures: Vec<Signature>, now: Time) {
        let is_new = self.is_new(&signatures);
        if !is_new || !roster.is_table() || self.lobby.roster.is_none() {
            return;
        }
        let Some(game) = self.sit_down(roster, signatures, now) else {
            return;
        };
        let (id, plays) = (game.sitting.id(), game.sitting.is_seated());
        if plays || (self.in_lobby() && self.lobby.expects(id, &game.roster)) {
            self.lobby.note_begun(id, &game.roster, plays, now);
            (self.game, self.race, self.left_result) = (Some(game), None, false);
            self.save_whole();
        }
    }

    /// Lets go of a game whose end this device will not see, or else of the whole room.
    pub(super) fn check_game(&mut self, now: Time) {
        let Some(game) = self.game.as_ref().filter(|game| !game.done && !self.closed) else {
            return;
        };
        let is_behind = self.lobby.has_moved_on(&game.roster) && game.sitting.is_left_behind(now);
        let why = game
            .sitting
            .gives_up(now)
            .or(is_behind.then_some(Closed::Missed));
        let can_stay = self.lobby.stays() && (is_behind || self.lobby.hears_anyone(now));
        match why {
            None if !self.lobby.is_removed() => return,
            Some(why) if !can_stay => return self.close(why),
            Some(_) => self.outputs.push(Output::Event(Event::Missed)),
            None => {}
        }
        let seed = self.fresh();
        self.game = None;
        self.lobby.note_ended(None, seed);
        self.save_whole();
        self.drive_lobby(now);
    }

    /// Runs the game, and tells whether it has just ended.
    pub(super) fn drive_game(&mut self, now: Time) -> bool {
        let Some(game) = self.game.as_mut().filter(|_| !self.closed) else {
            return false;
        };
        game.sitting.set_node_reachable(self.node_reachable);
        game.sitting.drive(now);
        let ended = game.sitting.is_over() && !std::mem::replace(&mut game.done, true);
        let referee = game.sitting.log().referee().clone();
        for effect in std::mem::take(&mut game.sitting.effects) {
            match effect {
                Effect::Append(_) if self.leaving_since.is_some() => {}
                Effect::Append(bytes) => self.outputs.push(Output::Append(bytes)),
                Effect::Send(to, packet) => self.send(to, packet),
                Effect::Event(event) => self.outputs.push(Output::Event(event)),
            }
        }
        if ended {
            self.outputs.push(Output::Forget);
            let seed = self.fresh();
            if self.lobby.is_lasting() {
                let outcome = self.game.as_ref().map(|game| game.sitting.outcome());
                self.lobby.note_ended(outcome, seed);
                self.save_whole();
            } else {
                let gone = referee.dropped().iter();
                let gone = gone.filter_map(|seat| referee.genesis().key(seat));
                self.lobby.reopen(gone, seed, now);
            }
        }
        ended
    }

    /// The host lists the room. In version 1, where a game has no host, its lowest live seat does.
    pub(super) fn list(&mut self) {
        if self.lobby.is_lasting() && !self.lobby.lists() {
            return self.listed = None;
        }
        let Some(mut roster) = self.lobby.roster.clone() else {
            return;
        };
        let taken = roster.seats.len() as u8;
        let lasting = self.lobby.is_lasting();
        if let Some(game) = self.game.as_ref().filter(|game| !game.done && !lasting) {
            let referee = game.sitting.log().referee();
            let gone = referee
                .replaced()
                .iter()
                .filter_map(|seat| referee.genesis().key(seat));
            gone.for_each(|key| roster.unseat(key));
        }
        let salt = self.lock.as_ref().map(|lock| lock.salt);
        let started = !self.in_lobby() || self.lobby.running().is_some();
        let lists =
            |listing: &Listing| listing.host == self.lobby.key() || (lasting && self.lobby.lists());
        let mine = roster
            .listing(self.code, salt, started)
            .filter(|listing| lists(listing) && !self.closed);
        let mine = mine.map(|listing| Listing { taken, ..listing });
        if mine != self.listed {
            self.outputs.extend(mine.clone().map(Output::List));
            self.listed = mine;
        }
    }
}
