//! What a seat can do, and why it may be refused.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Card, Colour};
use crate::rules::Slot;

// Moves are signed as they are encoded, so a new kind is a new variant at the end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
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

impl Move {
    pub(super) fn describe(self, card: Option<Card>) -> String {
        match self {
            Self::Play { colour, uno, .. } => {
                let card = card.map_or("a card".into(), |card| card.to_string());
                let colour = colour.map_or(String::new(), |colour| format!(" as {colour}"));
                let call = if uno { " and calls UNO" } else { "" };
                format!("plays {card}{colour}{call}")
            }
            Self::Draw => "draws".into(),
            Self::Pass => "passes".into(),
            Self::Challenge => "challenges the +4".into(),
            Self::Colour(colour) => format!("names {colour}"),
            Self::Call => "calls UNO".into(),
            Self::Catch => "catches a missed UNO".into(),
        }
    }
}

/// Why a game or a move was refused, in words for the player who tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("Uno is for 2 to 10 players, not {0}")]
    SeatCount(u8),
    #[error("the +4 challenge cannot be on together with stacking")]
    ChallengeWithStacking,
    #[error("you have no seat in this game")]
    NoSeat,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("wait for the cards")]
    Dealing,
    #[error("the deal is over")]
    DealOver,
    #[error("wait a moment: UNO may still be called or caught")]
    WindowOpen,
    #[error("name the colour of the opening Wild first")]
    NameColourFirst,
    #[error("you do not hold that card")]
    NotHeld,
    #[error("after drawing, you may play only the card that you drew")]
    OnlyDrawnCard,
    #[error("{card} does not match: play {}", wanted(*.top, *.colour))]
    NoMatch {
        card: Card,
        top: Card,
        colour: Colour,
    },
    #[error("you must draw {0}: these rules have no stacking")]
    NoStacking(u8),
    #[error("stack a +2 or a +4, or draw {0}")]
    StackOnDrawTwo(u8),
    #[error("only a +4 goes on a +4: stack one, or draw {0}")]
    StackOnWildFour(u8),
    #[error("name a colour for the wild")]
    ColourMissing,
    #[error("a colour is named only for a wild")]
    ColourUnwanted,
    #[error("you have drawn already: play that card or pass")]
    AlreadyDrew,
    #[error("nothing is left to draw: play a card or pass")]
    NothingToDraw,
    #[error("draw a card before you pass")]
    DrawBeforePassing,
    #[error("you cannot pass a penalty: draw {0}")]
    PenaltyPending(u8),
    #[error("keep drawing until you play a card")]
    KeepDrawing,
    #[error("these rules have no +4 challenge")]
    ChallengeOff,
    #[error("there is no +4 to challenge")]
    NothingToChallenge,
    #[error("call UNO as you go down to one card")]
    NothingToCall,
    #[error("there is nobody to catch")]
    NobodyToCatch,
    #[error("you have done that already")]
    Repeated,
}

fn wanted(top: Card, colour: Colour) -> String {
    if top.is_wild() {
        format!("a {colour} card or a wild")
    } else {
        format!("a {colour} card, any {} or a wild", top.rank())
    }
}
