//! How devices play a game: its bots and its pacing.

use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};

use super::{CardId, Rules, Seat, Slot, View};
use crate::rng::Rng;

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    BorshSerialize,
    BorshDeserialize,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum BotLevel {
    Easy,
    Normal,
    Hard,
}

/// A move that was clearly better than the one made.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Correction<M> {
    pub better: M,
    /// How much higher the chance of winning would have been, from 0 to 1.
    pub gain: f32,
}

impl<M> Correction<M> {
    pub(crate) fn map<N>(self, wrap: impl FnOnce(M) -> N) -> Correction<N> {
        Correction {
            better: wrap(self.better),
            gain: self.gain,
        }
    }
}

/// What no record depends on. Devices at one table may differ in all of it.
pub trait Conduct: Rules {
    /// The turn timer that a host is offered first.
    fn usual_turn_seconds(_options: &Self::Options) -> u16 {
        30
    }

    /// A bot's move, on its turn or in a window. `None` lets a window pass.
    fn bot_move(view: View<'_, Self>, level: BotLevel, rng: &mut Rng) -> Option<Self::Move>;

    /// The move that a bot would jump in with while another seat is on turn, and how long it
    /// takes to see it.
    fn bot_jump(
        _view: View<'_, Self>,
        _level: BotLevel,
        _rng: &mut Rng,
    ) -> Option<(Self::Move, Duration)> {
        None
    }

    /// The viewer's chance of winning the deal, from 0 to 1, in a game that has a coach.
    fn chance(_view: View<'_, Self>, _rng: &mut Rng) -> Option<f32> {
        None
    }

    /// The coach's word on a move that the viewer made on its turn, if it was clearly not the best.
    fn correct(
        _view: View<'_, Self>,
        _made: &Self::Move,
        _rng: &mut Rng,
    ) -> Option<Correction<Self::Move>> {
        None
    }

    /// A strong move that never forgets a call, for a person's seat that plays itself.
    fn auto_move(view: View<'_, Self>, rng: &mut Rng) -> Option<Self::Move> {
        Self::bot_move(view, BotLevel::Hard, rng)
    }

    /// The move of a seat whose turn it is and who has no choice.
    fn forced_move(_view: View<'_, Self>) -> Option<Self::Move> {
        None
    }

    /// The least that the seat whose turn it is can do, for when its time runs out.
    fn timeout_move(view: View<'_, Self>) -> Option<Self::Move>;

    /// The cards that `seat` holds now, to tell a player who is back how many of them are new.
    fn held(&self, _seat: Seat) -> &[Slot] {
        &[]
    }

    /// What a finished game adds to the points of `seat` in a room's standings.
    fn standing_points(&self, _seat: Seat) -> u32 {
        0
    }

    /// How far into a window this move becomes allowed.
    fn window_delay(_mv: &Self::Move) -> Duration {
        Duration::ZERO
    }

    /// Whether the moves made in the open window leave `seat` nothing to wait for.
    fn window_settled(&self, _seat: Seat) -> bool {
        true
    }

    /// A few English words on a move and the faces that it opened, such as "plays red 5".
    fn describe(mv: &Self::Move, faces: &[CardId]) -> String;
}
