//! What everyone in a room keeps saying, and what follows from hearing it.

use std::collections::BTreeMap;
use std::time::Duration;

use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;

use super::roster::MAX_PEOPLE;
use super::succession::Rival;
use super::{Lobby, LobbyEffect};
use crate::clock::Time;
use crate::protocol::envelope::Refusal;
use crate::protocol::packet::{Hello, LobbyPacket, Roster, RosterVersion};
use crate::protocol::standings::{Outcome, Standings};
use crate::protocol::throttle::Throttle;
use crate::protocol::{Closed, Wish};

/// Someone is no longer heard after this long.
const HEARD_FOR: Duration = Duration::from_secs(4);

/// How long a request to start is repeated.
const ASK_FOR: Duration = Duration::from_secs(3);

/// How long someone who was removed waits for the host to undo it.
const UNDO_TIME: Duration = Duration::from_secs(30);

/// Someone's latest greeting, and when they last said anything at all.
pub(super) struct Word {
    pub hello: Hello,
    pub heard: Time,
}

/// This device's own part in a lasting room.
pub(super) struct Evening {
    pub words: BTreeMap<PlayerKey, Word>,
    /// Limits how fast those without a seat can change the roster.
    changes: Throttle,
    /// The roster that this device last gave the room as its host.
    told: Option<RosterVersion>,
    /// When the host was last heard to be one.
    pub hosted_at: Time,
    pub host_has_left: bool,
    pub hands_over: bool,
    pub next_look_up: Time,
    pub rival: Option<Rival>,
    /// Standings with more games than the host's, and until when they are offered to it.
    pub offer: Option<(Standings, Time)>,
    pub arrival: Arrival,
    pub removed_at: Option<Time>,
    /// When the lobby of the next game opened.
    pub opened: Time,
    pub asked_to_start: Option<Time>,
    /// The number of the game that the player sits out.
    pub sits_out: u32,
    /// The running game that this device follows, and whether from a seat.
    pub follows: Option<Hash>,
    pub plays: bool,
    /// When anyone was last known to be playing the roster's game.
    pub played_at: Time,
    /// How the last game that this device followed ended.
    pub outcome: Option<Outcome>,
    pub awake_since: Time,
    pub node_down_since: Option<Time>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    Knocking,
    Inside,
    /// The player was inside, and has been gone for too long.
    Returning,
}

impl Evening {
    pub fn new(now: Time) -> Self {
        Self {
            words: BTreeMap::new(),
            changes: Throttle::gestures(),
            told: None,
            hosted_at: now,
            host_has_left: false,
            hands_over: false,
            next_look_up: now,
            rival: None,
            offer: None,
            arrival: Arrival::Knocking,
            removed_at: None,
            opened: now,
            asked_to_start: None,
            sits_out: 0,
            follows: None,
            plays: false,
            played_at: now,
            outcome: None,
            awake_since: now,
            node_down_since: None,
        }
    }
}

impl LobbyPacket {
    /// Everyone answering each revision of the roster would only be noise.
    pub(super) fn is_news(&self, said: &Self) -> bool {
        match (self, said) {
            (Self::Hello(hello), Self::Hello(said)) => {
                let version = said.version;
                Hello {
                    version,
                    ..Hello::clone(hello)
                } != **said
            }
            _ => self != said,
        }
    }
}

impl Lobby {
    pub(super) fn hello(&self, now: Time) -> Hello {
        let (evening, roster) = (&self.evening, self.roster.as_ref());
        Hello {
            presence: self.presence(),
            avatar: self.player.avatar,
            wish: self.wish,
            host: self.host(),
            version: roster.map(|roster| roster.version).unwrap_or_default(),
            hands_over: evening.hands_over,
            starts: evening.asked_to_start.is_some_and(|at| now < at + ASK_FOR),
            follows: evening.follows,
            // Any host sees the end of a race for itself.
            outcome: self.uncounted().filter(|_| !self.is_race()).cloned(),
        }
    }

    /// The latest greeting of someone who is still heard.
    pub(super) fn word_of(&self, key: PlayerKey, now: Time) -> Option<&Hello> {
        let word = self.evening.words.get(&key)?;
        let since = self.evening.node_down_since.unwrap_or_default();
        (now < word.heard + HEARD_FOR && word.heard >= since).then_some(&word.hello)
    }

    /// Whether `key` last said that `host` is its host.
    pub(super) fn follows(&self, key: PlayerKey, host: PlayerKey) -> bool {
        let word = self.evening.words.get(&key);
        word.is_some_and(|word| word.hello.host == Some(host))
    }

    pub fn hears_anyone(&self, now: Time) -> bool {
        let mut others = self.evening.words.keys().filter(|key| **key != self.key());
        others.any(|key| self.word_of(*key, now).is_some())
    }

    pub fn is_inside(&self) -> bool {
        self.evening.arrival == Arrival::Inside
    }

    pub fn is_removed(&self) -> bool {
        self.evening.removed_at.is_some()
    }

    pub fn woke(&mut self, now: Time) {
        (self.returned, self.evening.awake_since) = (Some(now), now);
    }

    pub fn set_node_reachable(&mut self, reachable: bool, now: Time) {
        let since = self
            .evening
            .node_down_since
            .or(Some(now + Duration::from_millis(1)));
        self.evening.node_down_since = since.filter(|_| !reachable);
        self.returned = Some(now);
    }

    pub(super) fn handle_hello(&mut self, from: PlayerKey, hello: Hello, now: Time) {
        let Some(roster) = &self.roster else { return };
        let is_behind = (hello.host, hello.version) != (roster.host(), roster.version);
        let is_given = roster.host() == Some(from)
            && hello.hands_over
            && hello.host == Some(self.key())
            && hello.version >= roster.version;
        if self.heeds(from, &hello, now) {
            self.take_signature(from, &hello.presence);
            let word = Word { hello, heard: now };
            self.evening.words.insert(from, word);
        }
        if is_given {
            self.take_over(true, now);
        } else if self.is_host() {
            self.arrange(now);
            let roster = self.roster.as_ref().filter(|_| is_behind);
            let sheet = roster.map(|roster| LobbyEffect::Send(Some(from), roster.sheet()));
            self.effects.extend(sheet);
        }
    }

    /// Whether to keep a greeting, which for the host lets its sender in.
    fn heeds(&mut self, from: PlayerKey, hello: &Hello, now: Time) -> bool {
        let Some(roster) = self
            .roster
            .as_ref()
            .filter(|roster| !roster.kicked.contains(&from))
        else {
            return false;
        };
        let member = roster.member(from);
        if !self.is_host() || hello.host.is_some_and(|host| host != self.key()) {
            return member.is_some() || self.knows(from);
        }
        if member.is_none() && roster.company.members.len() >= MAX_PEOPLE {
            self.effects.push(LobbyEffect::Refuse(from, Refusal::Full));
            return false;
        }
        let entry = |hello: &Hello| {
            let presence = &hello.presence;
            (
                presence.name.clone(),
                presence.ready,
                hello.avatar,
                hello.wish,
            )
        };
        let said = self.evening.words.get(&from).filter(|_| member.is_some());
        let is_regular = roster.is_regular(from);
        said.is_some_and(|said| entry(&said.hello) == entry(hello))
            || self.evening.changes.allows(from, is_regular, now)
    }

    pub(super) fn handle_goodbye(&mut self, from: PlayerKey, now: Time) {
        self.evening.words.remove(&from);
        if self.is_host() {
            self.amend(now, |roster| roster.dismiss(from));
        } else if let Some(roster) = self
            .roster
            .as_mut()
            .filter(|roster| roster.host() == Some(from))
        {
            roster.dismiss(from);
            (self.evening.host_has_left, self.evening.hosted_at) = (true, now);
        }
    }

    pub(super) fn drive_company(&mut self, now: Time) {
        if let Some(at) = self.evening.removed_at {
            if !self.stays() || now >= at + UNDO_TIME {
                self.effects.push(LobbyEffect::Close(Closed::Kicked));
            }
            return;
        }
        self.watch_host(now);
        if self.is_host() {
            self.settle_game(now);
            self.arrange(now);
            self.start_if_due(now);
            self.collect_signatures(now);
            self.give_room_back(now);
        }
        self.arrive();
    }

    /// Someone who comes to a full table, or in mid-game, is in the next game with no more to do.
    fn arrive(&mut self) {
        let Some(roster) = &self.roster else { return };
        let arrival = match (roster.member(self.key()), self.evening.arrival) {
            (Some(_), _) => Arrival::Inside,
            (None, Arrival::Knocking) => Arrival::Knocking,
            (None, _) => Arrival::Returning,
        };
        let before = std::mem::replace(&mut self.evening.arrival, arrival);
        let waits = self.wish == Wish::Play && roster.seat_of(self.key()).is_none();
        if arrival != Arrival::Inside || before == arrival || !(waits || self.is_race()) {
            return;
        }
        if self.is_race() {
            self.ready |= self.wish == Wish::Play;
        } else if self.stays() || before == Arrival::Returning {
            self.join_next_game();
        } else {
            let started = roster.company.running.is_some() || !roster.is_full();
            let why = if started {
                Closed::Started
            } else {
                Closed::Full
            };
            self.effects.push(LobbyEffect::Close(why));
        }
    }

    /// Gives the room a changed roster, or the host the standings that it lacks.
    pub(super) fn spread_news(&mut self, is_due: bool, now: Time) {
        let Some(roster) = self.roster.as_ref().filter(|_| self.is_lasting()) else {
            return;
        };
        let version = self.is_host().then_some(roster.version);
        if std::mem::replace(&mut self.evening.told, version) != version && version.is_some() {
            self.effects.push(LobbyEffect::Send(None, roster.sheet()));
        }
        let offer = &mut self.evening.offer;
        offer.take_if(|(own, until)| now >= *until || !own.follows(&roster.company.standings));
        if let Some((own, _)) = offer.clone().filter(|_| is_due) {
            let packet = LobbyPacket::Standings(own);
            self.effects.push(LobbyEffect::Send(roster.host(), packet));
        }
    }
}

impl Roster {
    fn sheet(&self) -> LobbyPacket {
        LobbyPacket::Sheet(self.clone(), self.company.clone())
    }
}
