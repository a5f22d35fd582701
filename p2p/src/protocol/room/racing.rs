//! A race in a room: taking it up, passing its packets, and counting it.

use wildsum_engine::catalog::make24::race::{Attempt, Race};
use wildsum_engine::identity::PlayerKey;

use super::Room;
use crate::clock::Time;
use crate::protocol::packet::{Packet, RacePacket};
use crate::protocol::race::{CATCH_UP, Gossip, RaceNote, Racing};
use crate::protocol::standings::Outcome;
use crate::protocol::{Event, Output, RaceView, TableError, Wish};

impl Room {
    pub(super) fn is_racing(&self) -> bool {
        (self.race.as_ref()).is_some_and(|(racing, _)| !racing.is_over)
    }

    /// Takes up the race that the roster names, so many milliseconds after its start.
    pub(super) fn join_race(&mut self, since_start: u32, now: Time) {
        let roster = self.lobby.roster.as_ref();
        let Some((roster, id)) = roster.zip(self.lobby.running()) else {
            return;
        };
        let Some(options) = roster.settings.race.clone().filter(|_| !self.plays()) else {
            return;
        };
        let starters = roster.seats.iter().map(Into::into).collect();
        let mut racing = Racing::new(Race::new(id, options, starters), since_start, now);
        racing.watches = self.lobby.wish != Wish::Play && !racing.race.is_starter(self.lobby.key());
        let is_late = racing.clock.countdown(now).is_none();
        let has_just_woken = self.lobby.returned.is_some_and(|at| now < at + CATCH_UP);
        self.take_up(racing, now);
        if is_late || has_just_woken {
            self.race.iter_mut().for_each(|it| it.1.came_back(now));
        }
        self.save_whole();
    }

    pub(super) fn restore_race(&mut self, note: &RaceNote, now: Time) {
        if let Some(mut racing) = Racing::restore(note, now) {
            racing.unsure_until = (!racing.is_over).then_some(now + CATCH_UP);
            racing.look(now);
            self.take_up(racing, now);
            self.race.iter_mut().for_each(|it| it.1.came_back(now));
        }
    }

    fn take_up(&mut self, racing: Racing, now: Time) {
        let game = racing.race.id();
        if !racing.is_over {
            self.lobby.note_racing(game);
            self.outputs.push(Output::Event(Event::Started { game }));
        }
        (self.game, self.left_result) = (None, false);
        self.race = Some((racing, Gossip::new(self.lobby.key(), now)));
    }

    pub(super) fn attempt(
        &mut self,
        hand: u16,
        attempt: Attempt,
        now: Time,
    ) -> Result<(), TableError> {
        let (racing, _) = self.race.as_mut().ok_or(TableError::NotNow)?;
        racing.attempt(&self.lobby.player, hand, attempt, now)?;
        self.save_whole();
        Ok(())
    }

    pub(super) fn handle_race_packet(&mut self, from: PlayerKey, packet: RacePacket, now: Time) {
        let roster = self.lobby.roster.as_ref();
        if roster.is_none_or(|roster| roster.member(from).is_none()) {
            return;
        }
        if let RacePacket::Beat(beat) = &packet
            && let Some(since_start) = beat.since_start
            && self.lobby.awaits_race(beat.race)
            && (self.race.as_ref()).is_none_or(|(racing, _)| racing.race.id() != beat.race)
        {
            self.join_race(since_start, now);
        }
        if let Some((racing, gossip)) = &mut self.race
            && gossip.handle(racing, from, packet, now)
            && racing.is_over
        {
            self.save_whole();
        }
    }

    /// As the host, tells the time to someone who has yet to take the race up.
    pub(super) fn welcome_to_race(&mut self, to: PlayerKey, now: Time) {
        let race = self.race.as_ref().filter(|_| self.lobby.is_host());
        if let Some((racing, _)) = race.filter(|(racing, _)| !racing.is_over) {
            self.send(Some(to), Packet::Race(Gossip::beat(racing, now)));
        }
    }

    /// Runs the race, and tells whether the lobby has news to act on.
    pub(super) fn drive_race(&mut self, now: Time) -> bool {
        let Some((racing, gossip)) = self.race.as_mut().filter(|_| !self.closed) else {
            return false;
        };
        let (id, lobby) = (racing.race.id(), &self.lobby);
        let is_replaced = lobby.running().is_some_and(|running| running != id);
        if !racing.is_over && (is_replaced || lobby.is_removed()) {
            self.race = None;
            self.outputs.push(Output::Event(Event::Missed));
            return self.end_race(None);
        }
        if (lobby.roster.as_ref()).is_some_and(|roster| racing.race.bar(&roster.kicked)) {
            racing.look(now);
        }
        let has_played = racing.drive(&lobby.player, now);
        gossip.drive(racing, now);
        if self.leaving_since.is_some() {
            gossip.tell_turns(racing, now);
        }
        let is_done = !racing.is_over && gossip.is_settled(racing, now);
        let outcome = is_done.then(|| {
            racing.is_over = true;
            racing.look(now);
            // A terminal leaves at once, and the others need not wait for its silence.
            gossip.outbox.push((None, Gossip::beat(racing, now)));
            Outcome::of_race(id, racing.results())
        });
        let packets = std::mem::take(&mut gossip.outbox);
        if has_played {
            self.save_whole();
        }
        for (to, packet) in packets {
            self.send(to, Packet::Race(packet));
        }
        if is_done {
            self.end_race(outcome);
            self.outputs.push(Output::Event(Event::RaceOver));
        }
        is_done
    }

    fn end_race(&mut self, outcome: Option<Outcome>) -> bool {
        let seed = self.fresh();
        self.outputs.push(Output::Forget);
        self.lobby.note_ended(outcome, seed);
        self.save_whole();
        true
    }

    pub(super) fn race_view(&self) -> Option<RaceView> {
        let (racing, _) = self.race.as_ref().filter(|_| !self.left_result)?;
        let mut view = racing.view(self.lobby.key());
        (view.code, view.room) = (Some(self.code), self.lobby.room_view(self.now));
        Some(view)
    }
}
