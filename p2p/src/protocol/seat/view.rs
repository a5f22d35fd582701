//! A running online game, for the screen.

use wildsum_engine::ledger::{Occupant, Participant, Round};
use wildsum_engine::rules::{Rules, Seat, WINDOW};

use super::Sitting;
use super::ending::Sealed;
use crate::clock::Time;
use crate::protocol::log::DEAL_PAUSE;
use crate::protocol::window::Window;
use crate::protocol::{GameView, SeatView, Settings, Status};
use crate::wire::room::RoomCode;

impl Sitting {
    pub fn view(&self, code: RoomCode, settings: Settings, now: Time) -> GameView {
        let referee = self.log.referee();
        let state = self
            .turn
            .window
            .as_ref()
            .map_or(referee.game(), Window::state);
        let status = match referee.winners() {
            Some(winners) if self.log.is_over() => Status::Over {
                winners,
                forfeit: state.winners().is_none(),
            },
            _ if self.contact.cut_off => Status::Reconnecting,
            _ if self.stranded_since(now).is_some() => Status::Stranded,
            _ if !self.log.leaving().is_empty() => Status::Recovering,
            _ if self.waits_for_company() => Status::Waiting,
            _ => self.stage,
        };
        let length = match (status, referee.round()) {
            _ if self.is_held() => None,
            (Status::Playing, Round::Move(_)) => self.pilot.turn,
            (Status::Playing, Round::Window) => Some(WINDOW),
            (Status::BetweenDeals, _) => Some(DEAL_PAUSE),
            _ => None,
        };
        let since = self.log.attendance.since();
        let seats = (0..).map(Seat).zip(&referee.genesis().seats);
        let me = self.participant.as_ref().map(Participant::seat);
        let own_seat = me.filter(|me| !referee.replaced().contains(*me));
        let mut view = GameView {
            code: Some(code),
            room: None,
            settings,
            seats: seats
                .map(|(seat, occupant)| self.seat_view(seat, occupant, now))
                .collect(),
            me,
            rated: referee.is_ratable(),
            can_step_away: self.can_step_away(),
            stepped_away: self.absence.stepped_away,
            can_pause: self.pauser().is_some(),
            paused: self.paused(),
            game: self.sight.view(state, own_seat).snapshot(),
            status,
            since,
            deadline: length.map(|length| (since + length).saturating_sub(self.turn.spent)),
            away: self.pilot.is_away(),
        };
        if let Some(Sealed { verdict, position }) = &self.sealed {
            let forfeit = position.view().state.winners().is_none();
            view.status = Status::Over {
                winners: verdict.winners,
                forfeit,
            };
            (view.game, view.rated, view.deadline) = (position.clone(), true, None);
            for (seat, view) in (0..).map(Seat).zip(&mut view.seats) {
                (view.dropped, view.awaited_until) = (verdict.left.contains(seat), None);
            }
        }
        view
    }

    fn seat_view(&self, seat: Seat, occupant: &Occupant, now: Time) -> SeatView {
        let (attendance, referee) = (&self.log.attendance, self.log.referee());
        let away = referee.away().contains(seat);
        // A seat that is merely thinking is not shown as awaited.
        let worrying = |deadline: &Time| {
            let patience = attendance.keep.max(attendance.grace);
            !self.contact.cut_off
                && !self.is_unsure()
                && now + patience >= *deadline + attendance.quiet_after()
        };
        let awaited = self.log.deadline(seat).map(|_| self.log.last_chance(seat));
        let awaited = awaited
            .filter(worrying)
            .map(|at| at + self.witness_patience());
        SeatView {
            dropped: referee.replaced().contains(seat),
            away,
            awaited_until: awaited
                .or((away && !self.is_over()).then(|| self.log.kept_until(seat)))
                .filter(|_| self.paused().is_none()),
            ..SeatView::of(occupant, false)
        }
    }
}
