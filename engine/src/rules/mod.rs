//! The contract between a game's rules and whoever deals for them.
//!
//! Rules run on public state in which a card is an opaque [`Slot`], and say what they [`Need`]
//! next. [`SeededGame`] answers from a seed and the signed log from the encrypted deck, so the
//! rules are written once.

mod seat;
mod seeded;
mod view;

use std::ops::RangeInclusive;
use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};

pub use seat::{MAX_SEATS, Seat, Seats};
pub use seeded::SeededGame;
pub(crate) use view::Faces;
pub use view::{Snapshot, View};

use crate::rng::Rng;

/// How long a window stays open for seats to react in.
pub const WINDOW: Duration = Duration::from_secs(3);

/// A card of the game's deck, with duplicates numbered apart.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize,
)]
pub struct CardId(pub u8);

/// A dealt card, whatever its face. The rules count slots up from 0 in each deal.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize,
)]
pub struct Slot(pub u32);

impl Slot {
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Who may see a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Only(Seat),
    Everyone,
}

impl Audience {
    #[inline]
    fn includes(self, seat: Option<Seat>) -> bool {
        match self {
            Self::Only(holder) => seat == Some(holder),
            Self::Everyone => true,
        }
    }
}

/// The top card of the pile, going into a new slot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Draw {
    pub slot: Slot,
    pub to: Audience,
}

/// What the rules are waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need<'a> {
    /// A new deal, with cards `0..cards` shuffled into the pile. Gets [`Answer::Shuffled`].
    NewDeck { cards: u8 },
    /// These face-up cards, shuffled to replace the empty pile. Gets [`Answer::Shuffled`].
    Reshuffle(&'a [CardId]),
    /// At least one card, and no more than the pile holds. Gets [`Answer::Dealt`].
    Deal(&'a [Draw]),
    /// A move by this seat.
    Move(Seat),
    /// Up to one move by each seat, in any order to the same effect, opening no card.
    /// Then it gets [`Answer::WindowClosed`].
    Window,
    /// Whether `seat` holds none of `cards` in `slots`, without showing them.
    /// Gets [`Answer::HoldsNone`].
    HoldsNone {
        seat: Seat,
        slots: &'a [Slot],
        cards: &'a [CardId],
    },
    /// The deal is over and the hands are turned up. Gets [`Answer::Showdown`].
    Showdown,
    /// Nothing: the game is over.
    Nothing,
}

/// A dealer's reply to the current [`Need`].
#[derive(Debug, Clone, Copy)]
pub enum Answer<'a> {
    Shuffled,
    /// The faces of the draws that went to [`Audience::Everyone`], in order.
    Dealt(&'a [CardId]),
    WindowClosed,
    /// False also when the seat concedes.
    HoldsNone(bool),
    /// Faces by slot number. A slot is `None`, or past the end, if its holder did not show it.
    Showdown(&'a [Option<CardId>]),
}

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

/// A game's rules. The value is the public state: it never holds a hidden face.
pub trait Game: Clone + Sized {
    type Options;
    type Move: Clone;
    type Error: std::error::Error;

    /// How many may play with these options.
    fn seat_range(options: &Self::Options) -> RangeInclusive<u8>;

    /// The turn timers on offer, in seconds.
    fn turn_seconds(options: &Self::Options) -> RangeInclusive<u16>;

    /// Whether a game with these options may be rated.
    fn can_be_rated(options: &Self::Options) -> bool;

    /// Refuses options that contradict each other and a number of seats out of range.
    fn new(options: &Self::Options, seats: u8) -> Result<Self, Self::Error>;

    fn need(&self) -> Need<'_>;

    /// Sets the order of play, a permutation of the seats. It is called at most once, just before
    /// the first [`Answer::Dealt`], so who gets which slot must not depend on it.
    fn set_order(&mut self, order: &[Seat]);

    /// Takes the reply to the current need, and ignores one that does not fit it.
    fn answer(&mut self, answer: Answer<'_>);

    /// Checks what can be checked of a move with no face known, and names the slots of `seat`
    /// that it would turn up.
    fn opens<'a>(&'a self, seat: Seat, mv: &'a Self::Move) -> Result<&'a [Slot], Self::Error>;

    /// Makes a move, given the faces of the slots that it [opens](Self::opens). It checks
    /// everything, and a refused move changes nothing.
    fn play(&mut self, seat: Seat, mv: &Self::Move, faces: &[CardId]) -> Result<(), Self::Error>;

    /// Tells the rules who is now `absent`: such a seat is still played, but cannot win. The
    /// dealer puts other cards into the hidden slots of the `emptied` seats, which therefore can
    /// no longer prove what they held. A game that is already decided keeps its winners.
    fn set_absent(&mut self, absent: Seats, emptied: Seats);

    /// The winners of the whole game, from the deciding move on, which may be before the last
    /// [`Need::Showdown`].
    fn winners(&self) -> Option<Seats>;

    /// The seat's points so far.
    fn score(&self, seat: Seat) -> u32;

    /// A bot's move, on its turn or in a window. `None` lets a window pass.
    fn bot_move(view: View<'_, Self>, level: BotLevel, rng: &mut Rng) -> Option<Self::Move>;

    /// A strong move that never forgets a call, for a person's seat that plays itself.
    fn auto_move(view: View<'_, Self>, rng: &mut Rng) -> Option<Self::Move>;

    /// The move of a seat whose turn it is and who has no choice.
    fn forced_move(view: View<'_, Self>) -> Option<Self::Move>;

    /// The least that the seat whose turn it is can do, for when its time runs out.
    fn timeout_move(view: View<'_, Self>) -> Option<Self::Move>;

    /// The move of the face-up bot that replaces a leaver in a rated game. Every verifier computes
    /// it, so changing it changes the rules version.
    fn stand_in_move(view: View<'_, Self>) -> Option<Self::Move>;

    /// How far into a window this move becomes allowed.
    fn window_delay(_mv: &Self::Move) -> Duration {
        Duration::ZERO
    }

    /// Whether the moves made in the open window leave `seat` nothing to wait for.
    fn window_settled(&self, _seat: Seat) -> bool {
        true
    }

    /// A few plain words on a move and the faces that it opened, such as "plays red 5".
    fn describe(mv: &Self::Move, faces: &[CardId]) -> String;
}
