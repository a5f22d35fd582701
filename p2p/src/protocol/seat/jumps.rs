//! Moves out of turn. A jump goes to the seat on turn, which passes on the first that it gets as its
//! own message, so that no turn waits for one.

use std::time::Duration;

use wildsum_engine::catalog::{Move, Played};
use wildsum_engine::ledger::{Jump, Message, Round, SignedBy};
use wildsum_engine::rules::Seat;

use super::{Effect, Sitting};
use crate::clock::Time;
use crate::protocol::Event;
use crate::protocol::packet::{GamePacket, Packet};
use crate::protocol::pilot::Plan;

/// In case the packet is lost.
const REPEAT_AFTER: Duration = Duration::from_millis(500);

#[derive(Debug, Default)]
pub(super) struct Jumps {
    /// The player's, until someone has moved.
    wanted: Option<Move>,
    /// For the current head.
    plans: Vec<Plan>,
    /// The latest of each seat, in the order of arrival. It may be for a head that is yet to come.
    offered: Vec<SignedBy<Jump>>,
}

impl Jumps {
    pub fn hear(&mut self, jump: SignedBy<Jump>) {
        if !self.offered.contains(&jump) {
            self.offered.retain(|earlier| earlier.seat != jump.seat);
            self.offered.push(jump);
        }
    }
}

impl Sitting {
    pub(super) fn want_to_jump(&mut self, mv: Move, now: Time) {
        self.jumps.wanted = Some(mv);
        self.plan_jumps(now);
    }

    /// Any move ends the race that the player was in.
    pub(super) fn settle_jump(&mut self, played: &Played) {
        if self.jumps.wanted.take().is_some() && self.log.live_seat() != Some(played.seat) {
            self.effects.push(Effect::Event(Event::Outrun));
        }
    }

    pub(super) fn plan_jumps(&mut self, now: Time) {
        self.jumps.plans.clear();
        let referee = self.log.referee();
        // A jump is for this moment, and not for whenever the table goes on.
        let still_open = match referee.round() {
            Round::Move(mover) => Some(mover) != self.log.live_seat() && !self.is_held(),
            round => round == Round::Ack,
        };
        if self.jumps.wanted.take_if(|_| !still_open).is_some() {
            self.effects.push(Effect::Event(Event::Outrun));
        }
        let (Round::Move(mover), Some(me)) = (referee.round(), self.log.live_seat()) else {
            return;
        };
        for seat in (referee.kept_by(me) - mover).iter() {
            let view = self.sight.view(referee.game(), Some(seat));
            let plan = match self.jumps.wanted.clone().filter(|_| seat == me) {
                Some(mv) => Some(Plan::new(now, seat, mv)),
                None => self.pilot.plan_jump(view, self.bot_at(seat), now),
            };
            self.jumps.plans.extend(plan);
        }
    }

    /// The seat that settles the race, while this one may take part.
    fn judge(&self) -> Option<Seat> {
        let signs = self.farewell.is_none() && !self.log.is_in_spent_stay();
        let open = signs && !self.log.is_stopped() && !self.is_held() && !self.waits_for_company();
        self.log.referee().owed().first().filter(|_| open)
    }

    pub(super) fn jump_wake(&self) -> Option<Time> {
        self.judge()?;
        self.jumps.plans.iter().map(|plan| plan.at).min()
    }

    /// Sends the jumps whose time has come.
    pub(super) fn jump(&mut self, now: Time) {
        let (Some(judge), Some(participant)) = (self.judge(), &mut self.participant) else {
            return;
        };
        let referee = self.log.referee();
        let due = Vec::from_iter(self.jumps.plans.extract_if(.., |plan| plan.at <= now));
        for mut plan in due {
            let Ok(jump) = participant.jump(referee, plan.seat, &plan.mv) else {
                continue;
            };
            if judge == participant.seat() {
                self.jumps.hear(jump);
            } else if let Some(key) = referee.genesis().key(judge) {
                let packet = Packet::Game(GamePacket::Jump(Box::new(jump)));
                self.effects.push(Effect::Send(Some(key), packet));
                plan.at = now + REPEAT_AFTER;
                self.jumps.plans.push(plan);
            }
        }
    }

    /// This seat's message, if a sound jump has come for its turn.
    pub(super) fn give_way(&mut self) -> Option<Message> {
        let (referee, participant) = (self.log.referee(), self.participant.as_ref()?);
        let due = |jump: &mut SignedBy<Jump>| jump.value.at.height <= referee.at().height;
        (self.jumps.offered.extract_if(.., due))
            .filter(|jump| jump.value.at == referee.at())
            .find_map(|jump| participant.pass_on(referee, jump).ok())
    }
}
