//! Classic: each round deals every seat a hand, which it solves or skips.

use std::ops::RangeInclusive;

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Difficulty, Equation, Hand, HandSize, Refusal, bot, solve};
use crate::rng::Rng;
use crate::rules::{
    Answer, Audience, BotLevel, CardId, Conduct, Draw, Named, Need, RuleList, Rules, Seat, Seats,
    Slot, Version, View,
};

/// Of each value, for each seat.
const COPIES: u8 = 4;

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    BorshSerialize,
    BorshDeserialize,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Options {
    pub difficulty: Difficulty,
    pub hand: HandSize,
}

impl Options {
    /// How many hands each seat plays.
    pub fn rounds(&self) -> u8 {
        COPIES * self.difficulty.highest_card() / self.hand.cards()
    }
}

impl Named for Options {
    fn to_rules(&self) -> RuleList {
        RuleList::default()
            .with("difficulty", Some(self.difficulty))
            .with("cards", Some(self.hand.cards()))
    }

    fn from_rules(rules: &RuleList) -> Self {
        Self {
            difficulty: rules.get("difficulty").unwrap_or_default(),
            hand: rules.get("cards").unwrap_or_default(),
        }
    }
}

impl std::fmt::Display for Options {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}, {} cards", self.difficulty, self.hand.cards())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Move {
    Answer(Equation),
    Skip,
}

impl Move {
    pub(crate) fn equation(self) -> Option<Equation> {
        match self {
            Self::Answer(equation) => Some(equation),
            Self::Skip => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("Classic is for 1 to 4 seats, not {0}")]
    Seats(u8),
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("those cards are not a hand from this deck")]
    NotAHand,
    #[error(transparent)]
    Wrong(#[from] Refusal),
}

/// A hand that has been played, and so is open to all.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    pub hand: Hand,
    /// `None` for a skip.
    pub answer: Option<Equation>,
}

impl Turn {
    pub fn points(&self) -> u32 {
        self.answer.map_or(0, |answer| answer.score())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phase {
    Shuffling,
    Dealing,
    Playing,
    Over { winners: Seats },
}

/// The public state of a game of Classic.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Classic {
    options: Options,
    order: Vec<Seat>,
    phase: Phase,
    /// This round's cards, seat by seat.
    draws: Vec<Draw>,
    /// The slots of `draws`.
    slots: Vec<Slot>,
    turns: Vec<Turn>,
    /// The places, among all turns, of those that were lost by being away.
    missed: Vec<usize>,
    absent: Seats,
}

impl Classic {
    pub fn options(&self) -> Options {
        self.options
    }

    /// The seats in order of play.
    pub fn order(&self) -> &[Seat] {
        &self.order
    }

    /// The round being played, from 1 to [`Options::rounds`].
    pub fn round(&self) -> u8 {
        (self.rounds_done() + 1).min(self.options.rounds())
    }

    /// Every hand played so far, oldest first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Every turn so far in the order of play, round after round: the seat, and its hand unless
    /// it lost the turn by being away.
    pub fn all_turns(&self) -> impl Iterator<Item = (Seat, Option<&Turn>)> {
        let mut played = self.turns.iter();
        (0..self.turns_over()).map(move |place| {
            let turn = (!self.missed.contains(&place)).then(|| played.next());
            (self.order[place % self.order.len()], turn.flatten())
        })
    }

    /// The seat to move.
    pub fn turn(&self) -> Option<Seat> {
        (self.phase == Phase::Playing).then(|| self.order[self.played_this_round()])
    }

    /// Whether `seat` has a hand that it is yet to play.
    pub fn holds_cards(&self, seat: Seat) -> bool {
        self.phase == Phase::Playing && self.order[self.played_this_round()..].contains(&seat)
    }

    /// The hand that `seat` is yet to play, if this viewer may see it.
    pub fn hand(view: View<'_, Self>, seat: Seat) -> Option<Hand> {
        let slots = view
            .state
            .holds_cards(seat)
            .then(|| view.state.slots_of(seat))?;
        let faces: Option<Vec<_>> = slots.iter().map(|&slot| view.face(slot)).collect();
        view.state.hand_of(&faces?)
    }

    /// The hand that these faces make. The deck runs through its values again and again.
    pub fn hand_of(&self, faces: &[CardId]) -> Option<Hand> {
        let values = self.options.difficulty.highest_card();
        let value = |face: &CardId| (face.0 < self.deck_size()).then_some(face.0 % values + 1);
        Hand::new(&faces.iter().map(value).collect::<Option<Vec<_>>>()?).ok()
    }

    fn turns_over(&self) -> usize {
        self.turns.len() + self.missed.len()
    }

    fn rounds_done(&self) -> u8 {
        (self.turns_over() / self.order.len()) as u8
    }

    fn played_this_round(&self) -> usize {
        self.turns_over() % self.order.len()
    }

    fn slots_of(&self, seat: Seat) -> &[Slot] {
        let size = usize::from(self.options.hand.cards());
        &self.slots[seat.index() * size..][..size]
    }

    fn deck_size(&self) -> u8 {
        COPIES * self.options.difficulty.highest_card() * self.order.len() as u8
    }

    fn deal_round(&mut self) {
        let size = u32::from(self.options.hand.cards());
        let cards = size * self.order.len() as u32;
        let first = cards * u32::from(self.rounds_done());
        let draw = |card| Draw {
            slot: Slot(first + card),
            to: Audience::Only(Seat((card / size) as u8)),
        };
        self.draws = (0..cards).map(draw).collect();
        self.slots = self.draws.iter().map(|draw| draw.slot).collect();
        self.phase = Phase::Dealing;
    }

    fn end_turn(&mut self) {
        if self.rounds_done() == self.options.rounds() {
            self.phase = Phase::Over {
                winners: self.leaders(),
            };
        } else if self.played_this_round() == 0 {
            self.deal_round();
        }
    }

    fn leaders(&self) -> Seats {
        let stayers = (Seats::all(self.order.len() as u8) - self.absent).iter();
        let best = stayers.clone().map(|seat| self.score(seat)).max();
        stayers
            .filter(|&seat| Some(self.score(seat)) == best)
            .collect()
    }
}

impl Rules for Classic {
    type Options = Options;
    type Move = Move;
    type Error = Error;

    fn seat_range(_: &Options) -> RangeInclusive<u8> {
        1..=4
    }

    fn turn_seconds(_: &Options) -> RangeInclusive<u16> {
        30..=300
    }

    fn can_be_rated(_: &Options) -> bool {
        true
    }

    fn new(options: &Options, seats: u8, _: Version) -> Result<Self, Error> {
        if !Self::seat_range(options).contains(&seats) {
            return Err(Error::Seats(seats));
        }
        Ok(Self {
            options: *options,
            order: (0..seats).map(Seat).collect(),
            phase: Phase::Shuffling,
            draws: Vec::new(),
            slots: Vec::new(),
            turns: Vec::new(),
            missed: Vec::new(),
            absent: Seats::NONE,
        })
    }

    fn need(&self) -> Need<'_> {
        match self.phase {
            Phase::Shuffling => Need::NewDeck {
                cards: self.deck_size(),
            },
            Phase::Dealing => Need::Deal(&self.draws),
            Phase::Playing => Need::Move(self.order[self.played_this_round()]),
            Phase::Over { .. } => Need::Nothing,
        }
    }

    fn set_order(&mut self, order: &[Seat]) {
        self.order = order.to_vec();
    }

    fn answer(&mut self, answer: Answer<'_>) {
        match (self.phase, answer) {
            (Phase::Shuffling, Answer::Shuffled) => self.deal_round(),
            (Phase::Dealing, Answer::Dealt(_)) => self.phase = Phase::Playing,
            _ => {}
        }
    }

    fn opens<'a>(&'a self, seat: Seat, _: &'a Move) -> Result<&'a [Slot], Error> {
        if self.turn() != Some(seat) {
            return Err(Error::NotYourTurn);
        }
        Ok(self.slots_of(seat))
    }

    fn play(&mut self, seat: Seat, mv: &Move, faces: &[CardId]) -> Result<(), Error> {
        let whole_hand = self.opens(seat, mv)?.len() == faces.len();
        let hand = self
            .hand_of(faces)
            .filter(|_| whole_hand)
            .ok_or(Error::NotAHand)?;
        let answer = mv.equation();
        if let Some(equation) = answer {
            equation.check(&hand)?;
        }
        self.turns.push(Turn { seat, hand, answer });
        self.end_turn();
        Ok(())
    }

    fn set_absent(&mut self, absent: Seats, _emptied: Seats) {
        self.absent = absent;
    }

    fn pass_over(&mut self, away: Seats) -> bool {
        let missed = self.turn().is_some_and(|seat| away.contains(seat));
        if missed {
            self.missed.push(self.turns_over());
            self.end_turn();
        }
        missed
    }

    fn winners(&self) -> Option<Seats> {
        match self.phase {
            Phase::Over { winners } => Some(winners),
            _ => None,
        }
    }

    fn score(&self, seat: Seat) -> u32 {
        let own = self.turns.iter().filter(|turn| turn.seat == seat);
        own.map(Turn::points).sum()
    }

    fn stand_in_move(view: View<'_, Self>) -> Option<Move> {
        view.state.turn().map(|_| Move::Skip)
    }
}

/// No move is forced: spotting that a hand cannot be solved is part of the game.
impl Conduct for Classic {
    fn usual_turn_seconds(_: &Options) -> u16 {
        60
    }

    fn bot_move(view: View<'_, Self>, level: BotLevel, rng: &mut Rng) -> Option<Move> {
        Some(bot::choose(&hand_to_play(view)?, level, rng))
    }

    fn auto_move(view: View<'_, Self>, _: &mut Rng) -> Option<Move> {
        let solved = solve(&hand_to_play(view)?);
        Some(solved.map_or(Move::Skip, |solved| Move::Answer(solved.best())))
    }

    fn timeout_move(view: View<'_, Self>) -> Option<Move> {
        Self::stand_in_move(view)
    }

    fn held(&self, seat: Seat) -> &[Slot] {
        match self.holds_cards(seat) {
            true => self.slots_of(seat),
            false => &[],
        }
    }

    fn describe(mv: &Move, _: &[CardId]) -> String {
        match mv {
            Move::Answer(equation) => format!("scores {} with {equation}", equation.score()),
            Move::Skip => "skips".to_owned(),
        }
    }
}

fn hand_to_play(view: View<'_, Classic>) -> Option<Hand> {
    let seat = view.seat.filter(|&seat| view.state.turn() == Some(seat))?;
    Classic::hand(view, seat)
}
