//! Version 1 of [`catalog::uno`](crate::catalog::uno), which documents what each item means.

mod options;
mod state;

use borsh::{BorshDeserialize, BorshSerialize};

pub use crate::catalog::uno::{
    Card, Cause, Colour, DECK_SIZE, Direction, Error, MATCH_POINTS, ParseCardError, Rank,
    UnknownPreset,
};
pub use options::{Length, Options, Preset};
pub use state::{Event, History, Phase, Uno};

use crate::alike;
use crate::catalog::uno as live;
use crate::rules::Slot;

#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Move {
    Play {
        slot: Slot,
        /// Named for a wild, and for no other card.
        colour: Option<Colour>,
        /// Calls UNO if the play leaves one card, and otherwise means nothing.
        uno: bool,
    },
    /// Takes one card, or the whole of a pending penalty.
    Draw,
    Pass,
    /// Accuses the player of the pending +4 of bluffing.
    Challenge,
    /// Names the colour of a Wild that was turned to open the deal.
    Colour(Colour),
    /// Calls UNO in the window.
    Call,
    /// Catches, in the window, the seat that has not called.
    Catch,
}

impl From<Move> for live::Move {
    fn from(mv: Move) -> Self {
        alike!(mv, Move => live::Move {
            Play { slot, colour, uno }, Draw, Pass, Challenge, Colour(colour), Call, Catch,
        })
    }
}

impl Move {
    pub(super) fn from_live(mv: live::Move) -> Option<Self> {
        Some(alike!(mv, live::Move => Move {
            Play { slot, colour, uno }, Draw, Pass, Challenge, Colour(colour), Call, Catch,
        }, _ => return None))
    }
}

/// Bots against bots, to measure them.
pub mod arena {
    pub use super::live::arena::{Entrant, UnknownEntrant};

    use super::{Error, Options, Uno, live};
    use crate::v1::game::Game;

    /// A run of games, the same for the same seed. The entrants move on one seat after each.
    #[derive(Debug, Clone)]
    pub struct Arena(live::arena::Arena);

    impl Arena {
        pub fn new(options: Options, entrants: &[Entrant], seed: u64) -> Result<Self, Error> {
            Uno::new(&options, u8::try_from(entrants.len()).unwrap_or(u8::MAX))?;
            live::arena::Arena::new(options.into(), entrants, seed).map(Self)
        }

        pub fn play(&mut self, games: u64) {
            self.0.play(games);
        }

        pub fn wins(&self) -> &[u64] {
            self.0.wins()
        }
    }
}

/// Positions and moves as text.
pub mod scenario {
    pub use super::live::scenario::Failure;

    use super::{Uno, live};
    use crate::rules::Version;
    use crate::v1::game::SeededGame;

    pub fn run(script: &str) -> Result<(), Failure> {
        play(script).map(drop)
    }

    /// Runs a script, and gives the game as the script leaves it.
    pub fn play(script: &str) -> Result<SeededGame<Uno>, Failure> {
        let dealer = live::scenario::play_under(Version::V1, script)?;
        let state = Uno::from_live(dealer.state().clone()).ok_or_else(|| Failure {
            line: 1,
            reason: "version 1 of the rules does not have these options".into(),
        })?;
        Ok(SeededGame::from_live(&dealer, state))
    }
}
