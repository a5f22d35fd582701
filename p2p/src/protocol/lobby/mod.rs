//! A room before its game. The host keeps the roster, and the guests keep saying that they are there.

mod host;
mod node;
mod roster;

use std::collections::BTreeMap;
use std::time::Duration;

use wildsum_engine::identity::{PlayerKey, Signature};
use wildsum_engine::ledger::{Occupant, nonce_hash};
use zeroize::Zeroizing;

use super::envelope::Refusal;
use super::{Closed, LobbyView, Player, Role, SeatView, Settings};
use crate::clock::Time;
use crate::protocol::packet::{LobbyPacket, Presence, Roster, RosterVersion};
use crate::wire::room::RoomCode;
use node::Node;

const REPEAT_EVERY: Duration = Duration::from_secs(1);

/// A newcomer knocks this often, since its first words may go before its links are up.
const KNOCK_EVERY: Duration = Duration::from_millis(200);

/// As long as an invite outlives its host's connection.
const KNOCK_FOR: Duration = Duration::from_secs(300);

const IDLE_AFTER: Duration = Duration::from_secs(30 * 60);

/// Someone loses a place in the lobby after the room's grace, but never sooner than this.
const LEAST_PATIENCE: Duration = Duration::from_secs(10);

/// A host must have been silent this long before another's claim to the lobby is believed.
const QUIET_AFTER: Duration = Duration::from_secs(3);

const MAX_KNOWN: usize = 64;

/// What a lobby asks of its room, in order.
pub(super) enum LobbyEffect {
    /// The roster changed, and must be saved before anything more is sent.
    Changed,
    /// To one peer, or else to the room.
    Send(Option<PlayerKey>, LobbyPacket),
    Refuse(PlayerKey, Refusal),
    Begin(Roster, Vec<Signature>),
    Close(Closed),
}

pub(super) struct Lobby {
    pub player: Player,
    pub role: Role,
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
    pub effects: Vec<LobbyEffect>,
}

impl Lobby {
    pub fn new(
        player: Player,
        role: Role,
        known: Vec<PlayerKey>,
        seed: [u8; 32],
        now: Time,
    ) -> Self {
        Self {
            ready: player.pace.auto,
            player,
            role,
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
        let host = Occupant::Person {
            key: self.key(),
            name: self.player.name.clone(),
            nonce_hash: nonce_hash(&self.seed),
        };
        let roster = Roster {
            version: RosterVersion::default(),
            settings,
            seats: vec![host],
            ready: vec![self.key()],
            kicked: Vec::new(),
            starting: false,
        };
        self.set_roster(roster, now);
    }

    /// Opens the lobby that follows a game.
    pub fn reopen(&mut self, gone: impl Iterator<Item = PlayerKey>, seed: [u8; 32], now: Time) {
        (self.seed, self.ready) = (Zeroizing::new(seed), false);
        self.heard.clear();
        if let Some(roster) = self.roster.take() {
            self.set_roster(roster.for_rematch(gone), now);
        }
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

    pub fn set_roster(&mut self, roster: Roster, now: Time) {
        for key in roster.people() {
            self.heard.entry(key).or_insert(now);
            self.known.retain(|known| *known != key);
            self.known.insert(0, key);
        }
        self.known.retain(|known| !roster.kicked.contains(known));
        self.known.truncate(MAX_KNOWN);
        self.heard.retain(|key, _| roster.seat_of(*key).is_some());
        // Nobody is ready for terms that they have not seen.
        let terms = |roster: &Roster| Settings {
            seats: 0,
            ..roster.settings.clone()
        };
        let new_terms = self
            .roster
            .as_ref()
            .is_some_and(|old| terms(old) != terms(&roster));
        self.ready &= !new_terms || self.player.pace.auto || roster.host() == Some(self.key());
        self.signatures.clear();
        (self.changed, self.last_activity) = (now, now);
        self.roster = Some(roster);
        self.effects.push(LobbyEffect::Changed);
    }

    fn presence(&self) -> Presence {
        let me = Occupant::Person {
            key: self.key(),
            name: self.player.name.clone(),
            nonce_hash: nonce_hash(&self.seed),
        };
        let willing = self.ready && self.accepts_witness();
        let agreed = |roster: &&Roster| willing && roster.starting && roster.seats.contains(&me);
        let roster = self.roster.as_ref();
        Presence {
            games: roster.map(|roster| roster.version.games),
            role: self.role,
            name: self.player.name.clone(),
            nonce_hash: nonce_hash(&self.seed),
            ready: self.ready,
            signature: roster
                .filter(agreed)
                .and_then(|roster| roster.genesis().ok())
                .map(|genesis| self.player.identity.signature(&genesis)),
        }
    }

    pub fn handle_packet(&mut self, from: PlayerKey, packet: LobbyPacket, now: Time) {
        match packet {
            LobbyPacket::Roster(roster) => self.handle_roster(from, roster, now),
            LobbyPacket::Presence(presence) if self.is_host() => {
                let (newcomer, before) = (presence.games.is_none(), self.roster.clone());
                self.seat(from, &presence, now);
                if let Some(roster) =
                    before.filter(|before| newcomer && Some(before) == self.roster.as_ref())
                {
                    self.effects
                        .push(LobbyEffect::Send(Some(from), LobbyPacket::Roster(roster)));
                }
            }
            LobbyPacket::Presence(_) => {}
            LobbyPacket::Goodbye => return self.handle_departure(from, now),
        }
        if let Some(heard) = self.heard.get_mut(&from) {
            *heard = now;
        }
    }

    fn handle_roster(&mut self, from: PlayerKey, roster: Roster, now: Time) {
        if roster.host() != Some(from) || !self.knows(from) || !roster.is_sound() {
            return;
        }
        let believed = self.roster.as_ref().is_none_or(|own| {
            // A guest cannot take the lobby from a host who is there.
            let vacant = match own.host() {
                Some(host) if host == self.key() => {
                    self.returned.is_some_and(|at| now < at + LEAST_PATIENCE)
                }
                host => host
                    .and_then(|host| self.heard.get(&host))
                    .is_none_or(|at| now >= *at + QUIET_AFTER),
            };
            let heir = own.seat_of(from).is_some() || own.people().count() == 1;
            roster.version > own.version && (own.host() == Some(from) || (vacant && heir))
        });
        if believed && roster.kicked.contains(&self.key()) {
            self.effects.push(LobbyEffect::Close(Closed::Kicked));
        } else if believed {
            self.set_roster(roster, now);
        }
    }

    /// The host unseats someone who has gone. If it is the host who has, everyone does, and the
    /// next person takes over.
    fn handle_departure(&mut self, key: PlayerKey, now: Time) {
        let hosted = self
            .roster
            .clone()
            .filter(|roster| roster.host() == Some(key));
        if let Some(mut roster) = hosted {
            roster.unseat(key);
            roster.starting = false;
            roster.version.term = roster.version.term.saturating_add(1);
            roster.version.revision = 0;
            self.set_roster(roster, now);
        } else if self.is_host() {
            self.amend(now, |roster| roster.unseat(key));
        }
    }

    /// The others who have not been heard for too long.
    fn silent(&self, now: Time) -> Vec<PlayerKey> {
        let grace = self
            .roster
            .as_ref()
            .map_or(0, |roster| roster.settings.grace_seconds);
        let patience = Duration::from_secs(grace.into()).max(LEAST_PATIENCE);
        let silent = |at: &Time| now >= self.returned.unwrap_or_default().max(*at) + patience;
        let others = self
            .heard
            .iter()
            .filter(|(key, at)| **key != self.key() && silent(at));
        others.map(|(key, _)| *key).collect()
    }

    pub fn drive(&mut self, now: Time) {
        let Some(roster) = &self.roster else {
            if now >= self.last_activity + KNOCK_FOR {
                self.effects.push(LobbyEffect::Close(Closed::NoAnswer));
            }
            return self.speak(now);
        };
        match roster.host() {
            None => self.effects.push(LobbyEffect::Close(Closed::Deserted)),
            Some(_) if now >= self.last_activity + IDLE_AFTER => {
                self.effects.push(LobbyEffect::Close(Closed::Idle));
            }
            Some(host) if self.silent(now).contains(&host) => self.handle_departure(host, now),
            Some(_) => {}
        }
        if self.refuses_witness() {
            self.effects.push(LobbyEffect::Close(Closed::OtherWitness));
        }
        if self.is_host() {
            self.act_as_host(now);
        }
        self.speak(now);
    }

    /// Repeats this device's word, at once if it has changed.
    fn speak(&mut self, now: Time) {
        let word = match self.roster.as_ref().filter(|_| self.is_host()) {
            Some(roster) => LobbyPacket::Roster(roster.clone()),
            None => LobbyPacket::Presence(self.presence()),
        };
        if now >= self.next_wake()
            || self
                .last_said
                .as_ref()
                .is_none_or(|(_, said)| *said != word)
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
        } else {
            REPEAT_EVERY
        }
    }

    pub fn view(&self, code: RoomCode, locked: bool) -> Option<LobbyView> {
        let roster = self.roster.as_ref()?;
        let me = roster.seat_of(self.key());
        let ready = |key| {
            if key == self.key() {
                self.ready
            } else {
                roster.ready.contains(&key)
            }
        };
        let seats = roster
            .seats
            .iter()
            .map(|seat| SeatView::of(seat, seat.key().is_none_or(ready)));
        (me.is_some() || self.role == Role::Watch).then_some(LobbyView {
            code,
            settings: roster.settings.clone(),
            locked,
            seats: seats.collect(),
            host: roster.seat_of(roster.host()?)?,
            me,
            cannot_start: roster.check_start().err(),
            starting: roster.starting,
        })
    }
}
