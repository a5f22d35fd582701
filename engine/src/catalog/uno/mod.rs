//! Uno for 2 to 10 seats.
//!
//! [`Uno`] is the public state. A [`View`] of it adds one seat's cards, and can list that seat's
//! moves and say why a card cannot be played.

pub mod arena;
mod bots;
mod card;
mod card_set;
mod deal;
mod defaults;
mod event;
mod house;
mod moves;
mod options;
pub mod scenario;
mod state;
mod turn;
mod view;

use std::ops::RangeInclusive;
use std::time::Duration;

pub use card::{Card, Colour, DECK_SIZE, ParseCardError, Rank};
pub use event::{Cause, Event, History};
pub use house::Exchange;
pub use moves::{Error, Move, Run};
pub use options::{
    Length, MATCH_POINTS, Options, Preset, Switch, TARGETS, UnknownPreset, UnknownSwitch,
};
pub use state::{Direction, Phase, Uno};

use crate::rng::Rng;
use crate::rules::{
    Answer, BotLevel, CardId, Conduct, Correction, MAX_SEATS, Need, Rules, Seat, Seats, Slot,
    Version, View,
};

/// A catch has to wait this long, so that ping decides nothing.
const CATCH_DELAY: Duration = Duration::from_secs(1);

impl Rules for Uno {
    type Options = Options;
    type Move = Move;
    type Error = Error;

    fn seat_range(_: &Options) -> RangeInclusive<u8> {
        2..=MAX_SEATS
    }

    fn turn_seconds(_: &Options) -> RangeInclusive<u16> {
        15..=300
    }

    fn can_be_rated(options: &Options) -> bool {
        options.length == Length::OneDeal && !options.has_house_rules()
    }

    fn new(options: &Options, seats: u8, version: Version) -> Result<Self, Error> {
        if !Self::seat_range(options).contains(&seats) {
            return Err(Error::SeatCount(seats));
        }
        if !TARGETS.contains(&options.target) {
            return Err(Error::Target(options.target));
        }
        if version == Version::V1 && options.stacking && options.challenge {
            return Err(Error::ChallengeWithStacking);
        }
        if version == Version::V1 && (options.bends_plays() || options.target != MATCH_POINTS) {
            return Err(Error::HouseRules);
        }
        let room = |seat| if seat < usize::from(seats) { 32 } else { 0 };
        Ok(Self {
            options: *options,
            seats,
            order: std::array::from_fn(|place| Seat(place as u8)),
            absent: Seats::NONE,
            scores: Default::default(),
            winners: None,
            deal: 0,
            phase: Phase::BetweenDeals,
            place: 0,
            direction: Direction::Forward,
            hands: std::array::from_fn(|seat| Vec::with_capacity(room(seat))),
            next_slot: 0,
            pile: DECK_SIZE,
            discards: Vec::with_capacity(DECK_SIZE.into()),
            colour: None,
            pending: 0,
            wild_four: None,
            called: Seats::NONE,
            dry_passes: 0,
            debt: None,
            draws: Vec::with_capacity(8 * usize::from(seats)),
            handovers: Vec::new(),
            top_is_fresh: false,
            deal_winners: None,
            history: History::new(),
        })
    }

    #[inline]
    fn need(&self) -> Need<'_> {
        match self.phase() {
            Phase::Dealing if self.draws.is_empty() => Need::Reshuffle(self.recyclable()),
            Phase::Dealing => Need::Deal(&self.draws),
            Phase::NameColour | Phase::Turn | Phase::Drawn(_) => Need::Move(self.turn()),
            Phase::Window { .. } => Need::Window,
            Phase::Challenged => self
                .wild_four
                .map_or(Need::Nothing, |four| Need::HoldsNone {
                    seat: four.seat,
                    slots: &self.hand(four.seat)[..four.held],
                    cards: four.colour.card_ids(),
                }),
            Phase::Exchanging(_) => Need::HandOver(&self.handovers),
            Phase::Showdown => Need::Showdown,
            Phase::BetweenDeals => Need::NewDeck { cards: DECK_SIZE },
            Phase::Over => Need::Nothing,
        }
    }

    fn set_order(&mut self, order: &[Seat]) {
        let seats = usize::from(self.seats);
        if order.len() == seats
            && order.iter().copied().collect::<Seats>() == Seats::all(self.seats)
        {
            self.order[..seats].copy_from_slice(order);
        }
    }

    #[inline]
    fn answer(&mut self, answer: Answer<'_>) {
        match (self.phase(), answer) {
            (Phase::BetweenDeals, Answer::Shuffled) => self.start_deal(),
            (Phase::Dealing, Answer::Shuffled) if self.draws.is_empty() => self.reshuffled(),
            (Phase::Dealing, Answer::Dealt(faces)) if !self.draws.is_empty() => self.dealt(faces),
            (Phase::Window { seat, catchers }, Answer::WindowClosed) => {
                self.close_window(seat, catchers)
            }
            (Phase::Challenged, Answer::HoldsNone(honest)) => self.judge_challenge(honest),
            (Phase::Exchanging(exchange), Answer::HandedOver) => self.finish_exchange(exchange),
            (Phase::Showdown, Answer::Showdown(faces)) => self.score_deal(faces),
            _ => {}
        }
    }

    #[inline]
    fn opens<'a>(&'a self, seat: Seat, mv: &'a Move) -> Result<&'a [Slot], Error> {
        self.check(seat, *mv)?;
        Ok(mv.slots())
    }

    #[inline]
    fn play(&mut self, seat: Seat, mv: &Move, faces: &[CardId]) -> Result<(), Error> {
        self.make(seat, *mv, faces)
    }

    fn set_absent(&mut self, absent: Seats, emptied: Seats) {
        self.absent = absent;
        if let Some(four) = &mut self.wild_four {
            four.provable &= !emptied.contains(four.seat);
        }
        self.concede_if_unprovable();
    }

    fn pass_over(&mut self, away: Seats) -> bool {
        self.go_on_without(away)
    }

    #[inline]
    fn winners(&self) -> Option<Seats> {
        self.winners
    }

    fn score(&self, seat: Seat) -> u32 {
        self.scores.get(seat.index()).copied().unwrap_or(0)
    }

    fn stand_in_move(view: View<'_, Self>) -> Option<Move> {
        defaults::stand_in(view)
    }
}

impl Conduct for Uno {
    fn bot_move(view: View<'_, Self>, level: BotLevel, rng: &mut Rng) -> Option<Move> {
        bots::bot_move(view, level, rng)
    }

    fn bot_jump(view: View<'_, Self>, level: BotLevel, rng: &mut Rng) -> Option<(Move, Duration)> {
        bots::jump(view, level, rng)
    }

    fn chance(view: View<'_, Self>, rng: &mut Rng) -> Option<f32> {
        bots::coach::chance(view, rng)
    }

    fn correct(view: View<'_, Self>, made: &Move, rng: &mut Rng) -> Option<Correction<Move>> {
        bots::coach::correct(view, *made, rng)
    }

    fn forced_move(view: View<'_, Self>) -> Option<Move> {
        defaults::forced(view)
    }

    fn timeout_move(view: View<'_, Self>) -> Option<Move> {
        defaults::timeout(view)
    }

    fn held(&self, seat: Seat) -> &[Slot] {
        self.hand(seat)
    }

    fn standing_points(&self, seat: Seat) -> u32 {
        self.score(seat)
    }

    fn window_delay(mv: &Move) -> Duration {
        match mv {
            Move::Catch => CATCH_DELAY,
            _ => Duration::ZERO,
        }
    }

    /// A call makes every catch pointless, and a seat that has seen a catch is too late to call.
    fn window_settled(&self, _: Seat) -> bool {
        match self.phase() {
            Phase::Window { seat, catchers } => self.called.contains(seat) || !catchers.is_empty(),
            _ => true,
        }
    }

    fn describe(mv: &Move, faces: &[CardId]) -> String {
        mv.describe(&Vec::from_iter(
            faces.iter().copied().filter_map(Card::from_id),
        ))
    }
}
