//! Talk in a room: lines, reactions, and the recent lines for whoever has missed them.

use std::collections::VecDeque;
use std::time::Duration;

use wildsum_engine::hash::encode;
use wildsum_engine::identity::{PlayerKey, Signed};
use wildsum_engine::text::{ChatText, Name};

use super::Room;
use crate::clock::Time;
use crate::protocol::packet::{Line, Packet, Talk};
use crate::protocol::saved::Note;
use crate::protocol::throttle::Throttle;
use crate::protocol::{Event, Output, Reaction, TableError};

/// How many lines are told apart, so that a repeated packet is shown once.
const REMEMBERED: usize = 128;

/// How many lines are kept for those who come later.
const RECENT: usize = 30;

const RECALL_EVERY: Duration = Duration::from_secs(2);
const RECALL_TRIES: u8 = 8;

pub(super) struct Chat {
    lines: Throttle,
    reactions: Throttle,
    recalls: Throttle,
    seen: VecDeque<(PlayerKey, u64)>,
    recent: VecDeque<Signed<Line>>,
    /// When to ask for the recent lines next, and how many more times.
    recall: Option<(Time, u8)>,
}

impl Default for Chat {
    fn default() -> Self {
        Self {
            lines: Throttle::chat(),
            reactions: Throttle::gestures(),
            recalls: Throttle::chat(),
            seen: VecDeque::new(),
            recent: VecDeque::new(),
            recall: Some((Time::ZERO, RECALL_TRIES)),
        }
    }
}

impl Chat {
    /// This device may have missed some lines.
    pub fn catch_up(&mut self) {
        self.recall = Some((Time::ZERO, RECALL_TRIES));
    }

    pub fn notes(&self) -> impl Iterator<Item = Note> {
        self.recent.iter().cloned().map(Note::Chat)
    }

    fn remember(&mut self, from: PlayerKey, id: u64) {
        self.seen.push_front((from, id));
        self.seen.truncate(REMEMBERED);
    }

    fn keep(&mut self, line: Signed<Line>) {
        if self.recent.len() == RECENT {
            self.recent.pop_front();
        }
        self.recent.push_back(line);
    }
}

impl Room {
    fn is_silenced(&self, key: PlayerKey) -> bool {
        let roster = self.lobby.roster.as_ref();
        roster.is_some_and(|roster| {
            roster.kicked.contains(&key) || roster.company.muted.contains(&key)
        })
    }

    fn is_hushed(&self, key: PlayerKey) -> bool {
        let roster = self.lobby.roster.as_ref();
        roster.is_some_and(|roster| roster.company.manners.hushed && roster.host() != Some(key))
    }

    /// Whether `key` is in the room. Version 1 does not know who watches.
    fn is_inside(&self, key: PlayerKey) -> bool {
        let roster = self.lobby.roster.as_ref();
        !self.lobby.is_lasting() || roster.is_some_and(|roster| roster.member(key).is_some())
    }

    /// The name that the room knows `key` by.
    fn name_of(&self, key: PlayerKey) -> Option<Name> {
        let roster = self.lobby.roster.as_ref()?;
        let seated = || Some(roster.seats[roster.seat_of(key)?.index()].name());
        roster
            .member(key)
            .map(|member| &member.name)
            .or_else(seated)
            .cloned()
    }

    fn check_voice(&self) -> Result<(), TableError> {
        match self.lobby.key() {
            me if self.is_silenced(me) => Err(TableError::Muted),
            me if self.is_hushed(me) => Err(TableError::Hushed),
            me if !self.is_inside(me) => Err(TableError::NotNow),
            _ => Ok(()),
        }
    }

    pub(super) fn say(&mut self, text: ChatText, now: Time) -> Result<(), TableError> {
        self.check_voice()?;
        let random = self.fresh();
        let id = u64::from_le_bytes(std::array::from_fn(|i| random[i]));
        let name = self.lobby.player.name.clone();
        if !self.hear(self.lobby.key(), id, name.clone(), text.clone(), now) {
            return Err(TableError::TooFast);
        }
        if self.lobby.is_lasting() {
            let room = self.code;
            let line = self.lobby.player.identity.sign(Line {
                room,
                id,
                name,
                text,
            });
            self.keep_line(line.clone());
            self.send(None, Packet::Talk(Talk::Line(line)));
        } else {
            self.send(None, Packet::Chat { id, name, text });
        }
        Ok(())
    }

    /// Shows a line, and tells whether it did.
    pub(super) fn hear(
        &mut self,
        from: PlayerKey,
        id: u64,
        name: Name,
        text: ChatText,
        now: Time,
    ) -> bool {
        let trusted = self.lobby.is_seated(from) || from == self.lobby.key();
        if self.is_silenced(from)
            || self.is_hushed(from)
            || !self.is_inside(from)
            || self.chat.seen.contains(&(from, id))
            || !self.chat.lines.allows(from, trusted, now)
        {
            return false;
        }
        if trusted {
            self.lobby.last_activity = now;
        }
        self.chat.remember(from, id);
        let name = self.name_of(from).unwrap_or(name);
        self.outputs
            .push(Output::Event(Event::Chat { from, name, text }));
        true
    }

    fn keep_line(&mut self, line: Signed<Line>) {
        self.chat.keep(line.clone());
        self.save_aside(encode(&Note::Chat(line)));
    }

    pub(super) fn react(&mut self, reaction: Reaction, now: Time) -> Result<(), TableError> {
        self.check_voice()?;
        if !self.lobby.is_lasting() {
            return Err(TableError::NotNow);
        }
        if !self.see_reaction(self.lobby.key(), reaction, now) {
            return Err(TableError::TooFast);
        }
        self.send(None, Packet::Talk(Talk::Reaction(reaction)));
        Ok(())
    }

    fn see_reaction(&mut self, from: PlayerKey, reaction: Reaction, now: Time) -> bool {
        let shown = self.is_inside(from)
            && !self.is_silenced(from)
            && !self.is_hushed(from)
            && self
                .chat
                .reactions
                .allows(from, self.lobby.is_seated(from), now);
        let event = Output::Event(Event::Reacted { from, reaction });
        self.outputs.extend(shown.then_some(event));
        shown
    }

    pub(super) fn handle_talk(&mut self, from: PlayerKey, talk: Talk, now: Time) {
        // The host answers everyone, and everyone who has played answers the host.
        let host = self.lobby.host();
        let answers = |who| host == Some(who) || self.lobby.knows(who);
        match talk {
            Talk::Line(line) if line.signer == from && self.is_genuine(&line) => {
                let Line { id, name, text, .. } = line.value.clone();
                if self.hear(from, id, name, text, now) {
                    self.keep_line(line);
                }
            }
            Talk::Reaction(reaction) => drop(self.see_reaction(from, reaction, now)),
            Talk::Recall
                if (self.lobby.is_host() || (host == Some(from) && answers(self.lobby.key())))
                    && self.is_inside(from)
                    && self
                        .chat
                        .recalls
                        .allows(from, self.lobby.is_seated(from), now) =>
            {
                let recent = self.chat.recent.iter().cloned().collect();
                self.send(Some(from), Packet::Talk(Talk::Recent(recent)));
            }
            Talk::Recent(lines) if answers(from) && self.chat.recall.take().is_some() => {
                self.recall(lines.into_iter().take(RECENT));
            }
            Talk::Line(_) | Talk::Recall | Talk::Recent(_) => {}
        }
    }

    fn is_genuine(&self, line: &Signed<Line>) -> bool {
        line.value.room == self.code && line.verify().is_ok()
    }

    pub(super) fn recall(&mut self, lines: impl Iterator<Item = Signed<Line>>) {
        for line in lines {
            let (from, Line { id, name, text, .. }) = (line.signer, line.value.clone());
            if !self.chat.seen.contains(&(from, id))
                && !self.is_silenced(from)
                && self.is_genuine(&line)
            {
                self.chat.remember(from, id);
                self.chat.keep(line);
                let name = self.name_of(from).unwrap_or(name);
                self.outputs
                    .push(Output::Event(Event::Recalled { from, name, text }));
            }
        }
    }

    /// Needs no timer of its own, since a room wakes for each greeting.
    pub(super) fn ask_for_recent(&mut self, now: Time) {
        let roster = self.lobby.roster.as_ref();
        let has_company = roster.is_some_and(|roster| roster.company.members.len() > 1);
        let can_ask = has_company && self.is_inside(self.lobby.key());
        if let Some((_, tries)) = self.chat.recall.filter(|(at, _)| can_ask && now >= *at) {
            self.chat.recall = tries
                .checked_sub(1)
                .map(|tries| (now + RECALL_EVERY, tries));
            self.send(None, Packet::Talk(Talk::Recall));
        }
    }
}
