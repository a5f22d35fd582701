//! What a seat can do, and why it may be refused.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Card, Colour};
use crate::rules::{Seat, Slot};

/// The deck has this many cards of one number.
const MAX_RUN: usize = 8;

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
    /// Plays several cards of one number.
    Several {
        cards: Run,
        uno: bool,
    },
    /// Plays one 7 or several, and trades hands.
    Trade {
        cards: Run,
        with: Seat,
    },
}

/// One to eight cards, in the order in which they are played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Run {
    slots: [Slot; MAX_RUN],
    count: u8,
}

impl Run {
    pub fn new(slots: &[Slot]) -> Option<Self> {
        let mut run = Self::from(*slots.first()?);
        run.slots.get_mut(..slots.len())?.copy_from_slice(slots);
        run.count = slots.len() as u8;
        Some(run)
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots[..self.count.into()]
    }
}

impl From<Slot> for Run {
    fn from(slot: Slot) -> Self {
        Self {
            slots: [slot; MAX_RUN],
            count: 1,
        }
    }
}

impl BorshSerialize for Run {
    fn serialize<W: std::io::Write>(&self, writer: &mut W) -> std::io::Result<()> {
        self.slots().serialize(writer)
    }
}

impl BorshDeserialize for Run {
    fn deserialize_reader<R: std::io::Read>(reader: &mut R) -> std::io::Result<Self> {
        Self::new(&Vec::deserialize_reader(reader)?)
            .ok_or_else(|| std::io::Error::other("not one to eight cards"))
    }
}

impl Move {
    /// The play of these cards, none of them a wild. With a trade, `uno` means nothing.
    pub fn of_run(cards: Run, trade: Option<Seat>, uno: bool) -> Self {
        match (trade, cards.slots()) {
            (Some(with), _) => Self::Trade { cards, with },
            (None, &[slot]) => Self::Play {
                slot,
                colour: None,
                uno,
            },
            (None, _) => Self::Several { cards, uno },
        }
    }

    /// The cards that it plays, with the new top card last.
    #[inline]
    pub fn slots(&self) -> &[Slot] {
        match self {
            Self::Play { slot, .. } => std::slice::from_ref(slot),
            Self::Several { cards, .. } | Self::Trade { cards, .. } => cards.slots(),
            _ => &[],
        }
    }

    /// The colour that it names for a wild that it plays.
    #[inline]
    pub fn named_colour(&self) -> Option<Colour> {
        match self {
            Self::Play { colour, .. } => *colour,
            _ => None,
        }
    }

    #[inline]
    pub fn trades_with(&self) -> Option<Seat> {
        match self {
            Self::Trade { with, .. } => Some(*with),
            _ => None,
        }
    }

    /// Whether it is a play that calls UNO.
    pub fn calls(&self) -> bool {
        matches!(
            self,
            Self::Play { uno: true, .. } | Self::Several { uno: true, .. }
        )
    }

    pub(super) fn describe(self, cards: &[Card]) -> String {
        match self {
            Self::Play { .. } | Self::Several { .. } | Self::Trade { .. } => {
                let cards = match cards {
                    [] => "a card".into(),
                    cards => crate::text::list(cards.iter().map(Card::to_string)),
                };
                let colour = self.named_colour().map(|colour| format!(" as {colour}"));
                let trade = self
                    .trades_with()
                    .map(|seat| format!(" and trades with {seat}"));
                let call = if self.calls() { " and calls UNO" } else { "" };
                format!(
                    "plays {cards}{}{call}",
                    colour.or(trade).unwrap_or_default()
                )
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
    #[error("a match goes to between 50 and 1000 points, not {0}")]
    Target(u32),
    #[error("version 1 of the rules has no house rules")]
    HouseRules,
    #[error("name the player to trade hands with")]
    TradeMissing,
    #[error("hands are traded only under 7-0, with a 7 that is not your last card")]
    TradeUnwanted,
    #[error("you cannot trade hands with yourself")]
    TradeWithSelf,
    #[error("that seat is not at this table")]
    NoSuchSeat,
    #[error("these rules allow one card at a time")]
    OneAtATime,
    #[error("cards that are played together must all show one number")]
    MixedNumbers,
    #[error("it is not your turn, and only another {0} can jump in")]
    NoTwin(Card),
    #[error("it is not your turn, and too late to jump in")]
    JumpTooLate,
    #[error("it is not your turn, and nobody jumps in on the first card, a wild or a penalty")]
    NothingToJumpOn,
    #[error("jump in with one card")]
    JumpWithOne,
}

fn wanted(top: Card, colour: Colour) -> String {
    if top.is_wild() {
        format!("a {colour} card or a wild")
    } else {
        format!("a {colour} card, any {} or a wild", top.rank())
    }
}
