//! Version 1 of [`rules`], whose [`Game`] is both `Rules` and `Conduct`.

use std::ops::RangeInclusive;
use std::time::Duration;

pub use crate::rules::{
    Audience, BotLevel, CardId, Draw, MAX_SEATS, Seat, Seats, Slot, Snapshot, View, WINDOW,
};

use crate::alike;
use crate::rng::Rng;
use crate::rules::{self, Rules, Version};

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

impl<'a> Need<'a> {
    pub(super) fn from_live(need: rules::Need<'a>) -> Self {
        alike!(need, rules::Need => Need {
            NewDeck { cards }, Reshuffle(cards), Deal(draws), Move(seat), Window,
            HoldsNone { seat, slots, cards }, Showdown,
        }, _ => Self::Nothing)
    }
}

impl<'a> Answer<'a> {
    pub(super) fn to_live(self) -> rules::Answer<'a> {
        alike!(self, Answer => rules::Answer {
            Shuffled, Dealt(faces), WindowClosed, HoldsNone(none), Showdown(faces),
        })
    }
}

/// Lets the live dealer deal for any [`Game`].
#[derive(Debug, Clone)]
struct AsRules<G>(G);

impl<G: Game> Rules for AsRules<G> {
    type Options = G::Options;
    type Move = G::Move;
    type Error = G::Error;

    fn seat_range(options: &G::Options) -> RangeInclusive<u8> {
        G::seat_range(options)
    }

    fn turn_seconds(options: &G::Options) -> RangeInclusive<u16> {
        G::turn_seconds(options)
    }

    fn can_be_rated(options: &G::Options) -> bool {
        G::can_be_rated(options)
    }

    fn new(options: &G::Options, seats: u8, _: Version) -> Result<Self, G::Error> {
        G::new(options, seats).map(Self)
    }

    fn need(&self) -> rules::Need<'_> {
        alike!(self.0.need(), Need => rules::Need {
            NewDeck { cards }, Reshuffle(cards), Deal(draws), Move(seat), Window,
            HoldsNone { seat, slots, cards }, Showdown, Nothing,
        })
    }

    fn set_order(&mut self, order: &[Seat]) {
        self.0.set_order(order);
    }

    fn answer(&mut self, answer: rules::Answer<'_>) {
        self.0.answer(alike!(answer, rules::Answer => Answer {
            Shuffled, Dealt(faces), WindowClosed, HoldsNone(none), Showdown(faces),
        }, _ => return));
    }

    fn opens<'a>(&'a self, seat: Seat, mv: &'a G::Move) -> Result<&'a [Slot], G::Error> {
        self.0.opens(seat, mv)
    }

    fn play(&mut self, seat: Seat, mv: &G::Move, faces: &[CardId]) -> Result<(), G::Error> {
        self.0.play(seat, mv, faces)
    }

    fn set_absent(&mut self, absent: Seats, emptied: Seats) {
        self.0.set_absent(absent, emptied);
    }

    fn pass_over(&mut self, _: Seats) -> bool {
        false
    }

    fn winners(&self) -> Option<Seats> {
        self.0.winners()
    }

    fn score(&self, seat: Seat) -> u32 {
        self.0.score(seat)
    }

    fn stand_in_move(view: View<'_, Self>) -> Option<G::Move> {
        G::stand_in_move(view.with(&view.state.0))
    }
}

/// A game dealt from a seed, as by [`rules::SeededGame`].
#[derive(Debug, Clone)]
pub struct SeededGame<G>(rules::SeededGame<AsRules<G>>);

impl<G: Game> SeededGame<G> {
    pub fn new(state: G, rng: Rng) -> Self {
        Self(rules::SeededGame::new(AsRules(state), rng))
    }

    /// The cards of `dealer`, whose state is the live form of `state`.
    pub(super) fn from_live(dealer: &rules::SeededGame<impl Rules>, state: G) -> Self {
        Self(dealer.with_state(AsRules(state)))
    }

    pub fn state(&self) -> &G {
        &self.0.state().0
    }

    pub fn view(&self, seat: Option<Seat>) -> View<'_, G> {
        self.0.view(seat).with(self.state())
    }

    pub fn play(&mut self, seat: Seat, mv: &G::Move) -> Result<(), G::Error> {
        self.0.play(seat, mv)
    }

    pub fn close_window(&mut self) {
        self.0.close_window();
    }

    pub fn next_deal(&mut self) {
        self.0.next_deal();
    }

    pub fn set_absent(&mut self, absent: Seats) {
        self.0.set_absent(absent);
    }
}
