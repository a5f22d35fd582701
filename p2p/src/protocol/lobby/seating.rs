//! How the host of a lasting room fills its seats and starts its games.

use std::time::Duration;

use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::{GenesisError, Occupant};

use super::greeting::Word;
use super::{Lobby, LobbyEffect};
use crate::clock::Time;
use crate::protocol::packet::{Member, Roster};
use crate::protocol::{TableError, Wish};

/// The silence after which someone is shown as away, and is not ready.
const AWAY_AFTER: Duration = Duration::from_secs(5);

/// How long after a game only the host may start the next without someone.
const SECOND_THOUGHTS: Duration = Duration::from_secs(15);

/// Covers the time between a guest's lobby opening and its host's.
const CLOCK_SLACK: Duration = Duration::from_secs(3);

impl Lobby {
    /// Brings the roster up to date with what everyone has said.
    pub(super) fn arrange(&mut self, now: Time) {
        let Some(mut roster) = self.roster.clone() else {
            return;
        };
        let own = Word {
            hello: self.hello(now),
            heard: now,
        };
        self.evening.words.insert(self.key(), own);
        for key in self.silent(now) {
            self.evening.words.remove(&key);
            roster.dismiss(key);
        }
        for (key, word) in &self.evening.words {
            self.enrol(&mut roster, *key, word, now);
        }
        for member in &mut roster.company.members {
            let heard = self.heard.get(&member.key).copied().unwrap_or(now);
            let is_silent = now >= heard.max(self.evening.awake_since) + AWAY_AFTER;
            member.away = member.key != self.key()
                && self.word_of(member.key, now).is_none()
                && (member.away || is_silent || self.evening.node_down_since.is_some());
            member.ready &= !member.away;
        }
        if roster.company.running.is_none() {
            self.refresh_seats(&mut roster);
            if !roster.starting {
                self.fill_seats(&mut roster, |member| !member.away);
            }
            roster.note_ready();
        }
        self.amend(now, |old| *old = roster);
    }

    fn enrol(&self, roster: &mut Roster, key: PlayerKey, word: &Word, now: Time) {
        let hello = &word.hello;
        let is_ours = hello.host.is_none_or(|host| host == self.key());
        let member = Member {
            key,
            name: hello.presence.name.clone(),
            avatar: hello.avatar,
            wish: hello.wish,
            ready: is_ours
                && hello.wish == Wish::Play
                && hello.presence.ready
                && hello.presence.is_about(roster),
            away: roster.member(key).is_some_and(|member| member.away),
        };
        let is_welcome = is_ours
            && !roster.kicked.contains(&key)
            && (key == self.key() || self.word_of(key, now).is_some());
        let members = &mut roster.company.members;
        match members.iter().position(|member| member.key == key) {
            // Whoever gives up a seat goes to the back of the queue.
            Some(place) if members[place].wish != member.wish => {
                members.remove(place);
                members.push(member);
            }
            Some(place) => members[place] = member,
            None if is_welcome => members.push(member),
            None => {}
        }
    }

    fn occupant(&self, key: PlayerKey) -> Option<Occupant> {
        Some(self.evening.words.get(&key)?.hello.presence.occupant(key))
    }

    fn refresh_seats(&self, roster: &mut Roster) {
        for key in Vec::from_iter(roster.people()) {
            let plays = roster
                .member(key)
                .is_some_and(|member| member.wish == Wish::Play);
            match (roster.seat_of(key), self.occupant(key)) {
                _ if !plays => roster.unseat(key),
                (Some(seat), Some(occupant)) => roster.seats[seat.index()] = occupant,
                _ => {}
            }
        }
    }

    /// Seats those in the queue who are `fit`. A bot gives its seat to a person.
    fn fill_seats(&self, roster: &mut Roster, fit: impl Fn(&Member) -> bool) {
        let waiting = roster.queue().filter(|member| fit(member));
        for occupant in Vec::from_iter(waiting.filter_map(|member| self.occupant(member.key))) {
            if roster.has_room() || roster.unseat_bot() {
                roster.seats.push(occupant);
            }
        }
    }

    /// Whether `asker` may start the game at `now`, and who would then be left out.
    pub(super) fn check_start<'a>(
        &self,
        roster: &'a Roster,
        asker: PlayerKey,
        now: Time,
    ) -> Result<Vec<&'a Occupant>, TableError> {
        let is_host = roster.host() == Some(asker);
        let is_ready = |key| roster.ready.contains(&key) || (is_host && key == asker);
        let unready = |seat: &&Occupant| seat.key().is_some_and(|key| !is_ready(key));
        let left_out = Vec::from_iter(roster.seats.iter().filter(unready));
        let stand_ins = roster
            .queue()
            .filter(|member| member.ready)
            .count()
            .min(left_out.len());
        let playing = roster.people().count() - left_out.len() + stand_ins;
        let bots = roster.seats.len() - roster.people().count();
        let may_ask = roster.version.games > 0
            && is_ready(asker)
            && playing >= left_out.len()
            && now >= self.evening.opened + SECOND_THOUGHTS;
        if roster.settings.race.is_some() {
            // A host who only watches, as a teacher does, keeps the start to itself.
            let may_ask = may_ask && roster.host().is_some_and(|it| roster.seat_of(it).is_some());
            return match roster.people().next() {
                _ if roster.company.running.is_some() => Err(TableError::NotNow),
                None => Err(GenesisError::NoPerson.into()),
                _ if !is_host && !may_ask => Err(TableError::NotHost),
                _ => Ok(Vec::new()),
            };
        }
        let needs_node = roster.settings.witness.is_some() || !left_out.is_empty();
        match left_out.first() {
            _ if roster.company.running.is_some() => Err(TableError::NotNow),
            _ if needs_node && self.evening.node_down_since.is_some() => Err(TableError::NodeDown),
            _ if roster.seats.len() < 2 => Err(TableError::Alone),
            Some(seat) if playing == 0 || playing + bots < 2 => {
                Err(TableError::NotReady(seat.name().clone()))
            }
            _ if playing == 0 => Err(GenesisError::NoPerson.into()),
            _ if !is_host && !may_ask => Err(TableError::NotHost),
            _ => Ok(left_out),
        }
    }

    pub(super) fn ask_to_start(&mut self, now: Time) -> Result<(), TableError> {
        let roster = self.roster.as_ref().ok_or(TableError::NotNow)?;
        self.check_start(roster, self.key(), now)?;
        if self.is_host() {
            self.ready = true;
            self.arrange(now);
            self.start_with_ready(now);
        } else {
            self.evening.asked_to_start = Some(now);
        }
        Ok(())
    }

    pub(super) fn start_if_due(&mut self, now: Time) {
        let Some(roster) = self.roster.as_ref().filter(|roster| !roster.starting) else {
            return;
        };
        let is_asked = |key| {
            self.word_of(key, now).is_some_and(|word| word.starts)
                && self.check_start(roster, key, now + CLOCK_SLACK).is_ok()
        };
        // After the first game, the room does not wait for its empty seats to fill.
        let is_complete = roster.settings.start_when_full
            && (roster.is_full() || roster.version.games > 0)
            && roster.people().all(|key| roster.ready.contains(&key))
            && (self.ready || !self.is_race())
            && self.check_start(roster, self.key(), now).is_ok();
        if is_complete || roster.people().any(is_asked) {
            self.start_with_ready(now);
        }
    }

    fn start_with_ready(&mut self, now: Time) {
        let Some(mut roster) = self.roster.clone() else {
            return;
        };
        if self.is_race() {
            return self.start_race(now);
        }
        let ready = roster.ready.clone();
        (roster.seats).retain(|seat| seat.key().is_none_or(|key| ready.contains(&key)));
        self.fill_seats(&mut roster, |member| member.ready);
        roster.note_ready();
        roster.starting = true;
        self.amend(now, |old| *old = roster);
    }

    /// A race waits for no word and no signature. Whoever is away can still join it late.
    fn start_race(&mut self, now: Time) {
        let seed = *self.seed;
        // Nobody follows it yet, and it must not pass for one that all have left.
        self.evening.played_at = now;
        self.amend(now, |roster| {
            let away = roster.company.members.iter().filter(|member| member.away);
            for key in Vec::from_iter(away.map(|member| member.key)) {
                roster.unseat(key);
            }
            roster.ready.clear();
            roster.company.running = Some(Hash::of("race", &(seed, roster.version)));
        });
        self.effects.push(LobbyEffect::Race);
    }
}

impl Roster {
    /// Those who wait for a seat, first in line first.
    fn queue(&self) -> impl Iterator<Item = &Member> {
        self.company.members.iter().filter(|member| {
            member.wish == Wish::Play
                && self.seat_of(member.key).is_none()
                && self.settings.witness != Some(member.key)
        })
    }

    fn note_ready(&mut self) {
        let is_ready = |key: &PlayerKey| self.member(*key).is_some_and(|member| member.ready);
        self.ready = self.people().filter(is_ready).collect();
    }
}
