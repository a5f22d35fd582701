//! Who is in a room, and who plays next. The host keeps the roster, and everyone keeps saying that
//! they are there, during a game too.

mod first;
mod games;
mod greeting;
mod host;
mod node;
mod roster;
mod seating;
mod succession;
mod view;

use std::collections::BTreeMap;
use std::time::Duration;

use wildsum_engine::identity::{PlayerKey, Signature};
use wildsum_engine::ledger::nonce_hash;
use wildsum_engine::rules::Version;
use zeroize::Zeroizing;

use super::envelope::Refusal;
use super::{Closed, Player, Role, Settings, Wish};
use crate::clock::Time;
use crate::protocol::packet::{Company, LobbyPacket, Presence, Roster, RosterVersion};
use greeting::Evening;
use node::Node;

const REPEAT_EVERY: Duration = Duration::from_secs(1);

/// The game's own heartbeats show that its players are there.
const REPEAT_IN_GAME: Duration = Duration::from_secs(3);

/// A newcomer knocks this often, since its first words may go before its links are up.
const KNOCK_EVERY: Duration = Duration::from_millis(200);

/// As long as an invite outlives its host's connection.
const KNOCK_FOR: Duration = Duration::from_secs(300);

const IDLE_AFTER: Duration = Duration::from_secs(30 * 60);

/// For those who stay, who may well take an hour's break.
const EVENING_IDLE_AFTER: Duration = Duration::from_secs(2 * 60 * 60);

/// Someone loses a place in the lobby after the room's grace, but never sooner than this.
const LEAST_PATIENCE: Duration = Duration::from_secs(10);

/// A host must have been silent this long before another's claim to the lobby is believed.
const QUIET_AFTER: Duration = Duration::from_secs(3);

const MAX_KNOWN: usize = 96;

/// What a lobby asks of its room, in order.
pub(super) enum LobbyEffect {
    /// The roster changed, and must be saved before anything more is sent.
    Changed,
    /// To one peer, or else to the room.
    Send(Option<PlayerKey>, LobbyPacket),
    Refuse(PlayerKey, Refusal),
    Begin(Roster, Vec<Signature>),
    /// The host has put a race in the roster, and its clock starts now.
    Race,
    LookUp,
    Close(Closed),
}

pub(super) struct Lobby {
    pub player: Player,
    version: Version,
    pub wish: Wish,
    /// The source of this seat's secrets in the coming game.
    pub seed: Zeroizing<[u8; 32]>,
    pub ready: bool,
    /// `None` until the room answers.
    pub roster: Option<Roster>,
    node: Node,
    /// Those whose word on the room is believed: its listed players and everyone seen seated.
    known: Vec<PlayerKey>,
    heard: BTreeMap<PlayerKey, Time>,
    /// When this device was last cut off or asleep.
    pub returned: Option<Time>,
    signatures: BTreeMap<PlayerKey, Signature>,
    changed: Time,
    pub last_activity: Time,
    last_said: Option<(Time, LobbyPacket)>,
    evening: Evening,
    pub effects: Vec<LobbyEffect>,
}

impl Lobby {
    pub fn new(
        player: Player,
        role: Role,
        version: Version,
        known: Vec<PlayerKey>,
        seed: [u8; 32],
        now: Time,
    ) -> Self {
        Self {
            ready: player.pace.auto,
            player,
            version,
            wish: match role {
                Role::Play => Wish::Play,
                Role::Watch => Wish::Watch,
            },
            evening: Evening::new(now),
            seed: Zeroizing::new(seed),
            roster: None,
            node: Node::Any,
            known,
            heard: BTreeMap::new(),
            returned: None,
            signatures: BTreeMap::new(),
            changed: now,
            last_activity: now,
            last_said: None,
            effects: Vec::new(),
        }
    }

    /// Makes this player the host of a new room.
    pub fn open(&mut self, settings: Settings, now: Time) {
        self.ready = true;
        let host = self.is_lasting().then(|| self.key());
        let roster = Roster {
            version: RosterVersion::default(),
            settings,
            seats: vec![self.presence().occupant(self.key())],
            ready: vec![self.key()],
            kicked: Vec::new(),
            starting: false,
            company: Box::new(Company {
                host,
                owner: host,
                ..Company::default()
            }),
        };
        self.set_roster(roster, now);
    }

    /// Whether the room is more than its seats, as it is from version 2 on.
    pub fn is_lasting(&self) -> bool {
        self.version > Version::V1
    }

    /// Whether this player waits for a seat, and has the room saved between games.
    pub fn stays(&self) -> bool {
        self.is_lasting() && self.player.stays
    }

    /// A seed serves one game.
    fn renew(&mut self, seed: [u8; 32]) {
        (self.seed, self.ready) = (Zeroizing::new(seed), false);
    }

    pub fn key(&self) -> PlayerKey {
        self.player.identity.key()
    }

    pub fn knows(&self, key: PlayerKey) -> bool {
        self.known.contains(&key)
    }

    pub fn is_seated(&self, key: PlayerKey) -> bool {
        self.roster
            .as_ref()
            .is_some_and(|roster| roster.seat_of(key).is_some())
    }

    pub fn get_to_know(&mut self, keys: impl Iterator<Item = PlayerKey>) {
        for key in keys {
            self.known.retain(|known| *known != key);
            self.known.insert(0, key);
        }
        self.known.truncate(MAX_KNOWN);
    }

    pub fn set_roster(&mut self, roster: Roster, now: Time) {
        let played = roster.company.standings.players();
        self.get_to_know(played.chain(roster.people()).chain(roster.host()));
        self.known.retain(|known| !roster.kicked.contains(known));
        let present = Vec::from_iter(roster.present());
        for key in &present {
            self.heard.entry(*key).or_insert(now);
        }
        self.heard.retain(|key, _| present.contains(key));
        (self.evening.words).retain(|key, _| present.contains(key) || self.known.contains(key));
        // Nobody is ready for terms that they have not seen, unless nothing is at stake.
        let terms = |roster: &Roster| Settings {
            seats: 0,
            ..roster.settings.clone()
        };
        let new_terms = self
            .roster
            .as_ref()
            .is_some_and(|old| terms(old) != terms(&roster));
        let harmless = self.is_lasting() && roster.settings.witness.is_none();
        self.ready &=
            !new_terms || harmless || self.player.pace.auto || roster.host() == Some(self.key());
        if !self
            .roster
            .as_ref()
            .is_some_and(|old| old.starts_like(&roster))
        {
            self.signatures.clear();
            self.changed = now;
        }
        if self
            .roster
            .as_ref()
            .is_none_or(|old| old.version.games != roster.version.games)
        {
            self.evening.opened = now;
        }
        self.last_activity = now;
        self.roster = Some(roster);
        self.effects.push(LobbyEffect::Changed);
    }

    fn presence(&self) -> Presence {
        let roster = self.roster.as_ref();
        let mut presence = Presence {
            games: roster.map(|roster| roster.version.games),
            role: match self.wish {
                Wish::Play => Role::Play,
                Wish::SitOut | Wish::Watch => Role::Watch,
            },
            name: self.player.name.clone(),
            nonce_hash: nonce_hash(&self.seed),
            ready: self.ready && !self.evening.plays,
            signature: None,
        };
        let willing = presence.ready && self.accepts_witness();
        let agreed = |roster: &&Roster| {
            willing && roster.starting && roster.seats.contains(&presence.occupant(self.key()))
        };
        presence.signature = roster
            .filter(agreed)
            .and_then(|roster| roster.genesis().ok())
            .map(|genesis| self.player.identity.signature(&genesis));
        presence
    }

    pub fn handle_packet(&mut self, from: PlayerKey, packet: LobbyPacket, now: Time) {
        match (packet, self.is_lasting()) {
            (LobbyPacket::Roster(roster), false) => self.handle_roster(from, roster, now),
            (LobbyPacket::Presence(presence), false) => self.handle_presence(from, presence, now),
            (LobbyPacket::Goodbye, false) => return self.handle_departure(from, now),
            (LobbyPacket::Sheet(roster, company), true) => {
                self.handle_sheet(from, Roster { company, ..roster }, now)
            }
            (LobbyPacket::Hello(hello), true) => self.handle_hello(from, *hello, now),
            (LobbyPacket::Standings(standings), true) => self.take_standings(from, standings, now),
            (LobbyPacket::Goodbye, true) => return self.handle_goodbye(from, now),
            _ => return,
        }
        self.note_heard(from, now);
    }

    pub fn note_heard(&mut self, from: PlayerKey, now: Time) {
        if let Some(heard) = self.heard.get_mut(&from) {
            *heard = now;
        }
        if let Some(word) = self.evening.words.get_mut(&from) {
            word.heard = now;
        }
        if self.host() == Some(from) && self.follows(from, from) {
            self.evening.hosted_at = now;
        }
    }

    /// How long someone who is silent keeps their place.
    fn patience(&self) -> Duration {
        let roster = self.roster.as_ref();
        let grace = roster.map_or(0, |roster| roster.settings.grace_seconds);
        Duration::from_secs(grace.into()).max(LEAST_PATIENCE)
    }

    /// Whether `time` has passed since `since`, with this device there to hear.
    fn has_waited(&self, since: Time, time: Duration, now: Time) -> bool {
        now >= self.returned.unwrap_or_default().max(since) + time
    }

    /// The others who have not been heard for too long.
    fn silent(&self, now: Time) -> Vec<PlayerKey> {
        let others = self.heard.iter().filter(|(key, _)| **key != self.key());
        let silent = others.filter(|(_, at)| self.has_waited(**at, self.patience(), now));
        silent.map(|(key, _)| *key).collect()
    }

    pub fn drive(&mut self, now: Time) {
        if self.evening.follows.is_some() {
            self.last_activity = now;
        }
        let (limit, why) = match self.roster {
            None => (KNOCK_FOR, Closed::NoAnswer),
            Some(_) if self.stays() => (EVENING_IDLE_AFTER, Closed::Idle),
            Some(_) => (IDLE_AFTER, Closed::Idle),
        };
        if now >= self.last_activity + limit {
            self.effects.push(LobbyEffect::Close(why));
        }
        if self.refuses_witness() {
            self.effects.push(LobbyEffect::Close(Closed::OtherWitness));
        }
        match self.roster {
            None => {}
            Some(_) if self.is_lasting() => self.drive_company(now),
            Some(_) => self.drive_seats(now),
        }
        self.speak(now);
    }

    /// Repeats this device's word, at once if it has changed.
    fn speak(&mut self, now: Time) {
        let word = match self.is_lasting() {
            true => LobbyPacket::Hello(Box::new(self.hello(now))),
            false => self.first_word(),
        };
        let is_due = now >= self.next_wake();
        self.spread_news(is_due, now);
        if is_due
            || self
                .last_said
                .as_ref()
                .is_none_or(|(_, said)| word.is_news(said))
        {
            self.last_said = Some((now, word.clone()));
            self.effects.push(LobbyEffect::Send(None, word));
        }
    }

    pub fn next_wake(&self) -> Time {
        let Some((said, _)) = self.last_said else {
            return self.changed;
        };
        let hurried = self.roster.as_ref().is_none_or(|roster| roster.starting);
        said + if hurried && said < self.changed + QUIET_AFTER {
            KNOCK_EVERY
        } else if self.evening.plays {
            REPEAT_IN_GAME
        } else {
            REPEAT_EVERY
        }
    }
}
