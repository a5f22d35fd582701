//! A running online game, for the screen.

use wildsum_engine::ledger::{Occupant, Round};
use wildsum_engine::rules::{Rules, Seat, WINDOW};

use super::Sitting;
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
            _ if !self.log.leaving().is_empty() => Status::Recovering,
            _ => self.stage,
        };
        let length = match (status, referee.round()) {
            (Status::Playing, Round::Move(_)) => self.pilot.turn,
            (Status::Playing, Round::Window) => Some(WINDOW),
            (Status::BetweenDeals, _) => Some(DEAL_PAUSE),
            _ => None,
        };
        let since = self.log.attendance.since();
        let seats = (0..).map(Seat).zip(&referee.genesis().seats);
        GameView {
            code: Some(code),
            settings,
            seats: seats
                .map(|(seat, occupant)| self.seat_view(seat, occupant, now))
                .collect(),
            game: self.sight.view(state, self.log.live_seat()).snapshot(),
            status,
            since,
            deadline: length.map(|length| (since + length).saturating_sub(self.turn.spent)),
            away: self.pilot.is_away(),
        }
    }

    fn seat_view(&self, seat: Seat, occupant: &Occupant, now: Time) -> SeatView {
        let attendance = &self.log.attendance;
        // A seat that is merely thinking is not shown as awaited.
        let worrying = |deadline: &Time| {
            !self.contact.cut_off && now + attendance.grace >= *deadline + attendance.quiet_after()
        };
        SeatView {
            dropped: self.log.referee().dropped().contains(seat),
            awaited_until: self
                .log
                .deadline(seat)
                .filter(worrying)
                .map(|at| at + self.witness_patience()),
            ..SeatView::of(occupant, false)
        }
    }
}
