//! One device's part in a running online game, in a seat or watching.

mod absence;
mod contact;
mod ending;
mod jumps;
mod pause;
mod suspicion;
mod turns;
mod view;

use std::time::Duration;

use wildsum_engine::hash::{Hash, encode};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::{
    Anchor, Evidence, GenesisError, Leave, Participant, Round, Sight, SignedGenesis,
};

use super::log::Follower;
use super::pilot::Pilot;
use super::saved::Note;
use super::{Event, Pace, Player, Status, TableError};
use crate::clock::Time;
use crate::protocol::packet::{GamePacket, Item, Packet, Pause};
use absence::Absence;
use contact::Contact;
use ending::Sealed;
use jumps::Jumps;
use suspicion::Suspicion;
use turns::Turn;

/// Someone who has just fetched part of the log may well ask for more.
const SERVE_FOR: Duration = Duration::from_millis(500);

/// What a game asks of its room, in order.
pub(super) enum Effect {
    Append(Vec<u8>),
    /// To one peer, or else to the room.
    Send(Option<PlayerKey>, Packet),
    Event(Event),
}

pub(super) struct Sitting {
    log: Follower,
    /// `None` for a spectator.
    participant: Option<Participant>,
    pilot: Pilot,
    sight: Sight,
    turn: Turn,
    jumps: Jumps,
    /// The head that `sight`, `turn` and `stage` were worked out for.
    prepared: Option<Anchor>,
    stage: Status,
    /// It was restored, and no peer has said yet how long the log has stood still.
    resumed: bool,
    contact: Contact,
    suspicion: Suspicion,
    absence: Absence,
    pause: Option<Pause>,
    sealed: Option<Sealed>,
    /// Once it has signed a leave, a seat signs nothing more.
    farewell: Option<Item>,
    plays_on_alone: bool,
    announced_end: bool,
    pub effects: Vec<Effect>,
}

impl Sitting {
    /// `seed` is the one behind the seat's nonce; with any other, the player watches.
    pub fn new(
        player: &Player,
        genesis: SignedGenesis,
        seed: &[u8; 32],
        bot_seed: [u8; 32],
        now: Time,
    ) -> Result<Self, GenesisError> {
        let mut log = Follower::new(genesis, now)?;
        let pilot = Pilot::new(player.pace, log.genesis().terms.turn_seconds, bot_seed);
        let participant = Participant::new(&player.identity, seed, log.referee());
        if let Some(participant) = &participant {
            log.sit(participant.seat());
        }
        Ok(Self {
            effects: vec![Effect::Event(Event::Started {
                game: log.referee().at().game,
            })],
            log,
            participant,
            pilot,
            sight: Sight::default(),
            turn: Turn::default(),
            jumps: Jumps::default(),
            prepared: None,
            stage: Status::Dealing,
            resumed: false,
            contact: Contact::new(now),
            suspicion: Suspicion::default(),
            absence: Absence::default(),
            pause: None,
            sealed: None,
            farewell: None,
            plays_on_alone: false,
            announced_end: false,
        })
    }

    /// Takes up a saved game, and saves it afresh in case its last note was torn.
    pub fn restore(&mut self, notes: Vec<Note>, now: Time) -> Result<Vec<u8>, TableError> {
        self.pause = notes.iter().rev().find_map(|note| match note {
            Note::Pause(pause) => Some(*pause),
            _ => None,
        });
        if self.participant.is_none() || !self.log.restore(notes, now) {
            return Err(TableError::Damaged);
        }
        self.resumed = true;
        self.was_absent(self.log.attendance.keep, now);
        let mut notes = self.log.unsaved();
        notes.extend(self.log.items().map(Note::Item));
        notes.extend(self.pause.map(Note::Pause));
        Ok(notes.iter().flat_map(encode).collect())
    }

    pub fn log(&self) -> &Follower {
        &self.log
    }

    pub fn id(&self) -> Hash {
        self.log.referee().at().game
    }

    pub fn is_seated(&self) -> bool {
        self.participant.is_some()
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.pilot.pace = pace;
        self.plan_turn();
    }

    pub fn handle_packet(&mut self, from: PlayerKey, packet: GamePacket, now: Time) {
        // Before anything is heard, so that what has waited in a queue is known as such.
        self.check_contact(now);
        let dismissed = self.log.genesis().terms.witness == Some(from) && self.witness().is_none();
        if dismissed || self.sealed.is_some() || packet.game() != Some(self.log.referee().at().game)
        {
            return;
        }
        if let GamePacket::Heartbeat(beat) = &packet {
            self.learn_time_spent(from, beat, now);
            if let Some(seat) = self.log.genesis().seat_of(from) {
                self.hear_company(seat, beat, now);
            }
        }
        let genesis = self.log.genesis();
        match &packet {
            // From anyone else it could be an old one, replayed to hide the latest.
            GamePacket::Suspect(suspect) if genesis.key(suspect.seat) == Some(from) => {
                self.suspicion.hear(*suspect, genesis)
            }
            GamePacket::Heartbeat(beat) if genesis.terms.witness == Some(from) => {
                self.hear_witness(*beat, now)
            }
            GamePacket::Jump(jump) if genesis.key(jump.seat) == Some(from) => {
                self.jumps.hear((**jump).clone())
            }
            GamePacket::Pause(pause) if let Some(seat) = genesis.seat_of(from) => {
                self.hear_pause(seat, *pause, now)
            }
            _ => {}
        }
        self.log.handle(from, packet, now);
    }

    /// Does everything that is due.
    pub fn drive(&mut self, now: Time) {
        if self.sealed.is_some() {
            return;
        }
        self.check_contact(now);
        loop {
            self.report(now);
            self.prepare(now);
            self.jump(now);
            if self.farewell.is_some() || !(self.stop(now) || self.speak(now) || self.suspect(now))
            {
                break;
            }
        }
        self.beat(now);
    }

    pub fn next_wake(&self, now: Time) -> Option<Time> {
        let own = self.turn_wake().into_iter().chain(self.jump_wake());
        let wake = own
            .filter(|_| self.farewell.is_none())
            .fold(self.log.next_wake(now), Time::min);
        self.sealed.is_none().then_some(wake)
    }

    /// Passes on what the log has to say and to send.
    fn report(&mut self, now: Time) {
        let me = self.participant.as_ref().map(Participant::seat);
        for event in std::mem::take(&mut self.log.news) {
            match &event {
                Event::Moved(played) => {
                    self.pilot.saw_move(played.seat);
                    self.settle_jump(played);
                }
                Event::Back { seat, .. } if me == Some(*seat) => self.pilot.player_is_back(),
                Event::Back { .. } => {}
                Event::Away { seat } | Event::Dropped { seat, .. } if me == Some(*seat) => {
                    self.log.attendance.beat_at_once(now);
                }
                _ => self.stage = Status::Recovering,
            }
            self.effects.push(Effect::Event(event));
        }
        for (to, packet) in std::mem::take(&mut self.log.outbox) {
            match to {
                Some(_) => self.effects.push(Effect::Send(to, Packet::Game(packet))),
                None if self.log.live_seat().is_some() => self.tell_all(packet),
                None => {}
            }
        }
        self.announce_end(now);
    }

    /// Tells the room, and the witness, which listens to no gossip.
    fn tell_all(&mut self, packet: GamePacket) {
        let witness = self.witness().filter(|_| self.is_seated());
        self.effects
            .push(Effect::Send(None, Packet::Game(packet.clone())));
        if witness.is_some() {
            self.effects
                .push(Effect::Send(witness, Packet::Game(packet)));
        }
    }

    /// Saves something that this seat signed, with the log that led to it, and only then sends it.
    fn publish(&mut self, item: Item, now: Time) {
        let referee = self.log.referee();
        if let (Item::Message(message), Round::Reveal) = (&item, referee.round())
            && referee.keeps_seats()
        {
            self.log.spend(referee.key_salt(message.seat));
        }
        let mut notes = self.log.unsaved();
        if matches!(item, Item::Stop(_)) {
            notes.extend(self.log.reasons().map(Note::Item));
        }
        notes.push(Note::Item(item.clone()));
        self.effects
            .push(Effect::Append(notes.iter().flat_map(encode).collect()));
        self.tell_all(GamePacket::Item(item.clone()));
        self.log.take(item, now);
    }

    /// Signs a stop if the seats that are leaving have changed, and tells whether it did.
    fn stop(&mut self, now: Time) -> bool {
        let Some(me) = self.log.live_seat().filter(|_| self.log.is_stopped()) else {
            return false;
        };
        if self.log.stopped().contains(me) || self.log.is_in_spent_stay() {
            return false;
        }
        self.log.take_furthest_log(now);
        let (Some(participant), true) = (&self.participant, self.log.is_stopped()) else {
            return true;
        };
        // With no proof that the others went, the last seat has no claim to a forfeit.
        let alone = (self.log.referee().live() - self.log.leaving()).len() == 1;
        let plays_on = alone && (self.plays_on_alone || !self.log.unproven().is_empty());
        let stop = participant.sign(self.log.referee().stop(self.log.dropping(), plays_on));
        self.publish(Item::Stop(stop), now);
        true
    }

    /// Says or acts on who is late, and tells whether the table now has more seats to drop.
    fn suspect(&mut self, now: Time) -> bool {
        let (Some(me), Some(participant)) = (self.log.live_seat(), &self.participant) else {
            return false;
        };
        let late = self.suspects(now);
        if let Some(suspect) = self.suspicion.reconsider(&self.log, me, late, now) {
            let suspect = participant.sign(suspect);
            self.suspicion.hear(suspect, self.log.referee().genesis());
            self.effects.push(Effect::Send(
                None,
                Packet::Game(GamePacket::Suspect(suspect)),
            ));
        }
        let before = self.log.dropping();
        if let Some(verdict) = self.suspicion.verdict(&self.log) {
            self.log.take(Item::Verdict(verdict), now);
        }
        self.log.dropping() != before
    }

    fn beat(&mut self, now: Time) {
        let (Some(beat), Some(participant)) = (self.log.poll_heartbeat(now), &self.participant)
        else {
            return;
        };
        if let Some(suspect) = self.suspicion.own(participant.seat()) {
            self.effects.push(Effect::Send(
                None,
                Packet::Game(GamePacket::Suspect(suspect)),
            ));
        }
        self.call_witness(now);
        match self.farewell.clone() {
            Some(leave) => self.tell_all(GamePacket::Item(leave)),
            None => {
                self.repeat_pause();
                self.tell_all(GamePacket::Heartbeat(beat));
                self.repeat_wish();
            }
        }
    }

    /// Gives up the seat. After the result there is nothing to give up, and the seat plays its
    /// last rounds instead.
    pub fn leave(&mut self) {
        let referee = self.log.referee();
        let (Some(participant), Some(_), None) =
            (&self.participant, self.log.live_seat(), referee.winners())
        else {
            return;
        };
        let leave = Item::Evidence(Evidence::Leave(participant.sign(Leave(referee.common()))));
        self.farewell = Some(leave.clone());
        self.tell_all(GamePacket::Item(leave));
    }

    pub fn hear_goodbye(&mut self, from: PlayerKey) {
        if let Some(seat) = self.log.genesis().seat_of(from) {
            self.log.hear_goodbye(seat);
        }
    }

    /// Starts to catch up with a game that `peer` says is running.
    pub fn catch_up(&mut self, peer: PlayerKey, now: Time) {
        self.log.fetch(peer, now);
    }

    /// Whether the other seats, and anyone still catching up, need nothing more from this one.
    pub fn can_go(&self, now: Time) -> bool {
        let Some(me) = self.log.live_seat().filter(|_| self.sealed.is_none()) else {
            return true;
        };
        let at = self.log.referee().at();
        let mut others = (self.log.referee().live() - me).iter();
        let finished = self.log.is_over();
        let serving = self.log.last_served.is_some_and(|at| now < at + SERVE_FOR);
        (finished && !serving || self.farewell.is_some())
            && others.all(|seat| {
                self.log
                    .attendance
                    .beat(seat)
                    .is_some_and(|beat| match finished {
                        true => beat.at == at,
                        false => (beat.dropped | beat.leaving).contains(me),
                    })
            })
    }

    pub fn play_on_alone(&mut self, now: Time) -> Result<(), TableError> {
        let alone =
            self.contact.cut_off || self.stranded_since(now).is_some() || self.waits_for_company();
        if !alone || self.log.live_seat().is_none() {
            return Err(TableError::NotNow);
        }
        self.plays_on_alone = true;
        self.log.stop_for(self.log.referee().live(), now);
        Ok(())
    }
}
