//! The contract between a game's rules and whoever deals for them.
//!
//! Rules run on public state in which a card is an opaque [`Slot`], and say what they [`Need`]
//! next. [`SeededGame`] answers from a seed and the signed log from the encrypted deck, so the
//! rules are written once.
//!
//! A game implements [`Rules`], on which every verifier must agree, and [`Conduct`], which may
//! change freely. Its options implement [`Named`].

mod conduct;
mod named;
mod seat;
mod seeded;
mod view;

use std::ops::RangeInclusive;
use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};

pub use conduct::{BotLevel, Conduct, Correction};
pub use named::{Named, RuleList, UnknownRule};
pub use seat::{MAX_SEATS, Seat, Seats};
pub use seeded::SeededGame;
pub(crate) use view::Faces;
pub use view::{Snapshot, View};

/// How long a window stays open for seats to react in.
pub const WINDOW: Duration = Duration::from_secs(3);

/// The edition of the rules, the deck's proofs and the log's messages that a game is played under.
/// A released version keeps its behaviour for ever.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(u16);

impl Version {
    pub const V1: Self = Self(1);
    pub const V2: Self = Self(2);
    /// What new games are played under.
    pub const LATEST: Self = Self::V2;

    /// `None` for one that this program does not know.
    pub fn new(number: u16) -> Option<Self> {
        (Self::V1.0..=Self::LATEST.0)
            .contains(&number)
            .then_some(Self(number))
    }

    pub const fn number(self) -> u16 {
        self.0
    }
}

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

/// A whole hand on its way to another seat.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handover {
    pub from: Seat,
    pub to: Seat,
    pub slots: Vec<Slot>,
}

/// What the rules are waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Need<'a> {
    /// A new deal, with cards `0..cards` shuffled into the pile. Gets [`Answer::Shuffled`].
    NewDeck { cards: u8 },
    /// These face-up cards, shuffled to replace the empty pile. Gets [`Answer::Shuffled`].
    Reshuffle(&'a [CardId]),
    /// At least one card, and no more than the pile holds. Gets [`Answer::Dealt`].
    Deal(&'a [Draw]),
    /// A move by this seat, or one that the rules let another seat jump in with.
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
    /// Hands change seats, all at once. Each keeps its slots, among which the dealer may shuffle
    /// its cards. Gets [`Answer::HandedOver`].
    HandOver(&'a [Handover]),
}

/// A dealer's reply to the current [`Need`].
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Answer<'a> {
    Shuffled,
    /// The faces of the draws that went to [`Audience::Everyone`], in order.
    Dealt(&'a [CardId]),
    WindowClosed,
    /// False also when the seat concedes.
    HoldsNone(bool),
    /// Faces by slot number. A slot is `None`, or past the end, if its holder did not show it.
    Showdown(&'a [Option<CardId>]),
    HandedOver,
}

/// What every verifier must agree on. The value is the public state: it never holds a hidden face.
///
/// Records depend on all of it, so a change to what a method does for options that could already
/// be played must depend on the [`Version`].
pub trait Rules: Clone + Sized {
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
    fn new(options: &Self::Options, seats: u8, version: Version) -> Result<Self, Self::Error>;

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

    /// Goes on without the seats that are `away`, if it is one of them that the rules wait for,
    /// and tells whether it was. They turn up no card, and may be back for their next turn.
    fn pass_over(&mut self, away: Seats) -> bool;

    /// The winners of the whole game, from the deciding move on, which may be before the last
    /// [`Need::Showdown`].
    fn winners(&self) -> Option<Seats>;

    /// The seat's points so far.
    fn score(&self, seat: Seat) -> u32;

    /// The move of the face-up bot that replaces a leaver in a rated game.
    fn stand_in_move(view: View<'_, Self>) -> Option<Self::Move>;
}
