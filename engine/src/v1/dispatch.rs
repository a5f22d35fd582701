//! The released `Game` trait for 24, and for either game.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::adapt::{Adapter, adapt};
use super::game::{Answer, BotLevel, CardId, Game, Need, Seat, Seats, Slot, View};
use super::games::{AnyGame, Error, Move, Options};
use super::uno::Uno;
use crate::catalog::make24::{self, Classic};
use crate::rng::Rng;

impl Adapter for Classic {
    type Live = Self;

    fn live(&self) -> &Self {
        self
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        change(self)
    }
}

adapt!(Classic, make24::Options, make24::Move, make24::Error, wrap: |live, _| live, own_move: Some, opens: Rules::opens);

macro_rules! dispatch {
    ($($variant:ident: $rules:ty,)+) => {
        impl Game for AnyGame {
            type Options = Options;
            type Move = Move;
            type Error = Error;

            fn seat_range(options: &Options) -> RangeInclusive<u8> {
                match options { $(Options::$variant(options) => <$rules>::seat_range(options),)+ }
            }

            fn turn_seconds(options: &Options) -> RangeInclusive<u16> {
                match options { $(Options::$variant(options) => <$rules>::turn_seconds(options),)+ }
            }

            fn can_be_rated(options: &Options) -> bool {
                match options { $(Options::$variant(options) => <$rules>::can_be_rated(options),)+ }
            }

            fn new(options: &Options, seats: u8) -> Result<Self, Error> {
                match options {
                    $(Options::$variant(options) => {
                        <$rules>::new(options, seats).map(Self::$variant).map_err(Error::$variant)
                    })+
                }
            }

            fn need(&self) -> Need<'_> {
                match self { $(Self::$variant(game) => game.need(),)+ }
            }

            fn set_order(&mut self, order: &[Seat]) {
                match self { $(Self::$variant(game) => game.set_order(order),)+ }
            }

            fn answer(&mut self, answer: Answer<'_>) {
                match self { $(Self::$variant(game) => game.answer(answer),)+ }
            }

            fn opens<'a>(&'a self, seat: Seat, mv: &'a Move) -> Result<&'a [Slot], Error> {
                match (self, mv) {
                    $((Self::$variant(game), Move::$variant(mv)) => {
                        game.opens(seat, mv).map_err(Error::$variant)
                    })+
                    _ => Err(Error::OtherGame),
                }
            }

            fn play(&mut self, seat: Seat, mv: &Move, faces: &[CardId]) -> Result<(), Error> {
                match (self, mv) {
                    $((Self::$variant(game), Move::$variant(mv)) => {
                        game.play(seat, mv, faces).map_err(Error::$variant)
                    })+
                    _ => Err(Error::OtherGame),
                }
            }

            fn set_absent(&mut self, absent: Seats, emptied: Seats) {
                match self { $(Self::$variant(game) => game.set_absent(absent, emptied),)+ }
            }

            fn winners(&self) -> Option<Seats> {
                match self { $(Self::$variant(game) => game.winners(),)+ }
            }

            fn score(&self, seat: Seat) -> u32 {
                match self { $(Self::$variant(game) => game.score(seat),)+ }
            }

            fn bot_move(view: View<'_, Self>, level: BotLevel, rng: &mut Rng) -> Option<Move> {
                match view.state {
                    $(Self::$variant(game) => <$rules>::bot_move(view.with(game), level, rng).map(Move::$variant),)+
                }
            }

            fn auto_move(view: View<'_, Self>, rng: &mut Rng) -> Option<Move> {
                match view.state {
                    $(Self::$variant(game) => <$rules>::auto_move(view.with(game), rng).map(Move::$variant),)+
                }
            }

            fn forced_move(view: View<'_, Self>) -> Option<Move> {
                match view.state {
                    $(Self::$variant(game) => <$rules>::forced_move(view.with(game)).map(Move::$variant),)+
                }
            }

            fn timeout_move(view: View<'_, Self>) -> Option<Move> {
                match view.state {
                    $(Self::$variant(game) => <$rules>::timeout_move(view.with(game)).map(Move::$variant),)+
                }
            }

            fn stand_in_move(view: View<'_, Self>) -> Option<Move> {
                match view.state {
                    $(Self::$variant(game) => <$rules>::stand_in_move(view.with(game)).map(Move::$variant),)+
                }
            }

            fn window_delay(mv: &Move) -> Duration {
                match mv { $(Move::$variant(mv) => <$rules>::window_delay(mv),)+ }
            }

            fn window_settled(&self, seat: Seat) -> bool {
                match self { $(Self::$variant(game) => game.window_settled(seat),)+ }
            }

            fn describe(mv: &Move, faces: &[CardId]) -> String {
                match mv { $(Move::$variant(mv) => <$rules>::describe(mv, faces),)+ }
            }
        }
    };
}

dispatch! {
    Uno: Uno,
    Make24: Classic,
}
