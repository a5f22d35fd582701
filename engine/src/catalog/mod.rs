//! The list of games, as enums that let one log, table and witness serve them all.

pub mod make24;
pub mod uno;

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

use crate::rng::Rng;
use crate::rules::{Answer, BotLevel, CardId, Game, Need, Seat, Seats, Slot, View};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a game: write {names}", names = GameKind::ALL.map(GameKind::name).join(" or "))]
pub struct UnknownGame(String);

macro_rules! games {
    ($($variant:ident: $rules:ty = $name:literal,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
        pub enum GameKind {
            $(#[serde(rename = $name)] $variant,)+
        }

        #[derive(Debug, Clone, PartialEq, Eq)]
        #[derive(BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
        pub enum Options {
            $(#[serde(rename = $name)] $variant(<$rules as Game>::Options),)+
        }

        #[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
        pub enum Move {
            $($variant(<$rules as Game>::Move),)+
        }

        #[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
        pub enum Error {
            $(#[error(transparent)] $variant(<$rules as Game>::Error),)+
            #[error("that move belongs to another game")]
            OtherGame,
        }

        /// The public state of whichever game is being played.
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[allow(clippy::large_enum_variant, reason = "a table has one, and matches on it")]
        pub enum AnyGame {
            $($variant($rules),)+
        }

        impl GameKind {
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            /// The game's name in commands and routes.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }
        }

        impl Options {
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$variant(_) => GameKind::$variant,)+ }
            }
        }

        impl fmt::Display for Options {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$variant(options) => options.fmt(f),)+ }
            }
        }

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

// The order is part of every stored format: add at the end.
games! {
    Uno: crate::catalog::uno::Uno = "uno",
    Make24: crate::catalog::make24::Classic = "24",
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl std::str::FromStr for GameKind {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        let named = Self::ALL
            .into_iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(text));
        named.ok_or_else(|| UnknownGame(text.to_owned()))
    }
}

/// A move that was made, with the faces that it turned up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Played {
    pub seat: Seat,
    pub mv: Move,
    pub faces: Vec<CardId>,
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&AnyGame::describe(&self.mv, &self.faces))
    }
}
