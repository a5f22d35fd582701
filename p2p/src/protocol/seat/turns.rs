//! What this seat says in each round, and when.

use std::time::Duration;

use wildsum_engine::catalog::Move;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::{Message, Round, Sight};
use wildsum_engine::rules::{BotLevel, Need, Rules, Seat, Seats};

use super::Sitting;
use crate::clock::Time;
use crate::protocol::log::{DEAL_PAUSE, STAND_IN_PAUSE};
use crate::protocol::packet::{Heartbeat, Item};
use crate::protocol::pilot::Plan;
use crate::protocol::window::Window;
use crate::protocol::{Status, TableError};

/// A peer's word on the time spent never leaves a player less than this.
const LEAST_TURN: Duration = Duration::from_secs(4);

/// This device's intentions for the current round.
#[derive(Debug, Default)]
pub(super) struct Turn {
    plan: Option<Plan>,
    pub window: Option<Window>,
    /// The player's move, which waits if the last one is not acknowledged yet.
    chosen: Option<Move>,
    /// The player does not want the pause between deals.
    hurried: bool,
    /// The part of the turn that passed before this device restarted.
    pub spent: Duration,
}

impl Sitting {
    /// Looks at a new head, and at the moves that have come in its window.
    pub(super) fn prepare(&mut self, now: Time) {
        let referee = self.log.referee().clone();
        if self.prepared.replace(referee.at()) != Some(referee.at()) {
            self.sight = match &mut self.participant {
                Some(participant) => participant.look(&referee),
                None => Sight::public(&referee),
            };
            let my_turn = self
                .log
                .live_seat()
                .is_some_and(|me| referee.round() == Round::Move(me));
            let chosen = self.turn.chosen.take().filter(|_| my_turn);
            self.turn = Turn {
                chosen,
                ..Turn::default()
            };
            self.stage = match (referee.round(), self.stage) {
                (Round::Keys, _) if referee.deals() > 0 => Status::BetweenDeals,
                (Round::Move(_) | Round::StandIn(_) | Round::Window, _) => Status::Playing,
                (Round::Attend | Round::Rejoin, _) | (_, Status::Recovering) => Status::Recovering,
                (Round::Keys | Round::Shuffle(_), _) => Status::Dealing,
                (_, stage) => stage,
            };
            self.plan_turn();
            self.plan_jumps(now);
            if referee.round() == Round::Window {
                self.open_window(now);
            }
        }
        if let Some(window) = &mut self.turn.window {
            for (seat, mv) in self.log.pending().flat_map(Message::reactions) {
                window.see(*seat, mv, now);
            }
        }
    }

    /// Who plays `seat` on this device, or `None` for the player.
    pub(super) fn bot_at(&self, seat: Seat) -> Option<BotLevel> {
        let referee = self.log.referee();
        let replaced = referee
            .replaced()
            .contains(seat)
            .then_some(BotLevel::Normal);
        referee.genesis().seats[seat.index()].bot().or(replaced)
    }

    /// This seat, if it owes a message that it is free to sign.
    fn due(&self) -> Option<Seat> {
        let me = self.log.live_seat()?;
        (!self.log.is_stopped() && !self.log.is_in_spent_stay() && self.log.awaited().contains(me))
            .then_some(me)
    }

    pub(super) fn plan_turn(&mut self) {
        let referee = self.log.referee();
        if let (Round::Move(seat), Some(_)) = (referee.round(), self.due())
            && !self.waits_for_company()
        {
            let view = self.sight.view(referee.game(), Some(seat));
            let plan = self
                .pilot
                .plan_turn(view, self.bot_at(seat), self.log.attendance.since());
            self.turn.plan = plan.map(|plan| plan.sooner(self.turn.spent));
        }
    }

    /// A restart must not restart the turn timer, since the others would find the seat late first.
    pub(super) fn learn_time_spent(&mut self, from: PlayerKey, beat: &Heartbeat, now: Time) {
        let seated = self.log.referee().genesis().seat_of(from).is_some();
        if seated && beat.at == self.log.referee().at() && std::mem::take(&mut self.resumed) {
            let waited = Duration::from_millis(beat.waited_millis.into());
            let unseen = waited.saturating_sub(now.saturating_sub(self.log.attendance.since()));
            self.turn.spent = unseen.min(
                self.pilot
                    .turn
                    .unwrap_or_default()
                    .saturating_sub(LEAST_TURN),
            );
            self.plan_turn();
        }
    }

    fn open_window(&mut self, now: Time) {
        let referee = self.log.referee();
        let me = self.due();
        let person = me.filter(|_| !self.pilot.pace.auto);
        let bots = me.map_or(Seats::NONE, |me| referee.kept_by(me))
            - person.into_iter().collect::<Seats>();
        let mut plans = Vec::new();
        for seat in bots.iter() {
            let view = self.sight.view(referee.game(), Some(seat));
            plans.extend(self.pilot.plan_reaction(view, self.bot_at(seat), now));
        }
        self.turn.window = Some(Window::new(referee.game(), plans, person, now));
    }

    /// When this seat will next speak, if nobody else does.
    pub(super) fn turn_wake(&self) -> Option<Time> {
        self.due().filter(|_| !self.is_held())?;
        let (referee, pace) = (self.log.referee(), self.pilot.pace);
        let pause = match referee.round() {
            Round::Move(_) => return self.turn.plan.as_ref().map(|plan| plan.at),
            Round::Window => return self.turn.window.as_ref().map(Window::next_wake),
            Round::StandIn(_) => pace.think.min(STAND_IN_PAUSE),
            Round::Keys if referee.deals() == 0 => self.opening_pause()?,
            Round::Keys if self.turn.hurried || pace.hidden => Time::ZERO,
            Round::Keys if pace.auto => pace.think.min(DEAL_PAUSE),
            Round::Keys => DEAL_PAUSE,
            _ => Time::ZERO,
        };
        Some(self.log.attendance.since() + pause)
    }

    /// Sends this seat's message if its time has come, and tells whether it did.
    pub(super) fn speak(&mut self, now: Time) -> bool {
        let Some(message) = self.message(now) else {
            return false;
        };
        let at = message.at;
        self.publish(Item::Message(Box::new(message)), now);
        // The referee refuses none of an honest seat's messages, but a loop here would never end.
        self.log.referee().at() != at || self.due().is_none()
    }

    fn message(&mut self, now: Time) -> Option<Message> {
        self.due().filter(|_| !self.is_held())?;
        if let Some(message) = self.roll_message(now) {
            return Some(message);
        }
        let referee = self.log.referee().clone();
        if self.turn.chosen.is_none()
            && let Some(message) = self.give_way()
        {
            return Some(message);
        }
        let paused = self.turn_wake().is_none_or(|at| now < at);
        let returning = self.returning(now);
        let participant = self.participant.as_mut()?;
        match referee.round() {
            Round::Move(_) => {
                let chosen = self.turn.chosen.take();
                let mv = chosen.or_else(|| {
                    let plan = self.turn.plan.take_if(|plan| plan.at <= now)?;
                    self.pilot.carried_out(&plan);
                    Some(plan.mv)
                })?;
                participant.play(&referee, &mv).ok()
            }
            Round::Window => {
                let window = self.turn.window.as_mut()?;
                let done = window.advance(self.pilot.pace, now);
                done.then(|| participant.react(&referee, window.made().to_vec()))
            }
            _ if paused => None,
            _ => participant.respond(&referee, returning),
        }
    }

    /// Takes the player's move, or refuses it with its reason and changes nothing.
    pub fn play(&mut self, mv: Move, now: Time) -> Result<(), TableError> {
        let me = self.log.live_seat().ok_or(TableError::Watching)?;
        let referee = self.log.referee().clone();
        if self.log.is_stopped() || self.waits_for_company() || self.is_held() {
            return Err(TableError::Paused);
        }
        if let Some(window) = &mut self.turn.window {
            window.player_moves(me, mv, now)?;
        } else {
            let view = self.sight.view(referee.game(), Some(me));
            let faces = view.faces(referee.game().opens(me, &mv)?);
            referee.game().clone().play(me, &mv, &faces)?;
            let open = matches!(referee.round(), Round::Move(_) | Round::Ack);
            match referee.game().need() {
                _ if !open || self.stage == Status::Recovering => return Err(TableError::Paused),
                Need::Move(mover) if mover == me => self.turn.chosen = Some(mv),
                Need::Move(_) => self.want_to_jump(mv, now),
                _ => return Err(TableError::Paused),
            }
        }
        self.pilot.player_is_back();
        Ok(())
    }

    pub fn hurry(&mut self) {
        self.turn.hurried = true;
    }

    pub fn player_is_back(&mut self, now: Time) {
        if std::mem::take(&mut self.absence.stepped_away) {
            self.log.attendance.beat_at_once(now);
        }
        self.pilot.player_is_back();
        self.plan_turn();
    }
}
