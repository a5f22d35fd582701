//! A quick model of the next few turns, with every hand guessed and every UNO called.
//! Nobody jumps in.

use super::belief::{Guess, STOCK};
use super::habit::{self, Situation, Swaps};
use super::hand::Hand;
use super::outlook::{self, CERTAIN};
use crate::catalog::uno::card_set::CardSet;
use crate::catalog::uno::house::{SEVEN, ZERO};
use crate::catalog::uno::state::SEATS;
use crate::catalog::uno::{Card, Colour, DECK_SIZE, Direction, Move, Options, Rank, Uno};
use crate::rules::View;

/// Seats are places in the order of play, counted from the seat that is thinking.
#[derive(Debug, Clone)]
pub struct Playout<'a> {
    options: Options,
    seats: usize,
    hands: [Hand; SEATS],
    turn: usize,
    /// Added to `turn`, modulo the seats.
    step: usize,
    top: Card,
    colour: Colour,
    pending: u8,
    stock: &'a [Card; STOCK],
    /// Each place draws its own share of the stock, so that it gets the same cards whichever
    /// move is being tried. That takes much of the luck out of comparing them.
    next_draw: [usize; SEATS],
    winner: Option<usize>,
}

impl<'a> Playout<'a> {
    pub fn new(view: View<'_, Uno>, guess: &'a Guess) -> Self {
        let (state, order) = (view.state, view.state.order());
        let own = usize::from(view.seat.map_or(0, |seat| state.place_of(seat)));
        let seats = order.len();
        let mut hands = [Hand::EMPTY; SEATS];
        for (place, hand) in hands[..seats].iter_mut().enumerate() {
            *hand = guess.hands[order[(own + place) % seats].index()];
        }
        Self {
            options: state.options(),
            seats,
            hands,
            turn: (usize::from(state.place) + seats - own) % seats,
            step: match state.direction() {
                Direction::Forward => 1,
                Direction::Backward => seats - 1,
            },
            top: state.top().unwrap_or(Card::WILD),
            colour: state.colour().unwrap_or(Colour::Red),
            pending: state.pending(),
            stock: &guess.stock,
            next_draw: std::array::from_fn(|place| place),
            winner: None,
        }
    }

    /// Makes a move on the viewer's turn. A +4 may be `challenged`.
    pub fn make(&mut self, view: View<'_, Uno>, mv: &Move, challenged: bool) {
        let state = view.state;
        let mut cards = mv.slots().iter().filter_map(|slot| view.card(*slot));
        match (mv, cards.next_back()) {
            (_, Some(top)) => {
                cards.for_each(|card| self.hands[0].remove(card));
                let place = |seat| {
                    (usize::from(state.place_of(seat)) + self.seats - usize::from(state.place))
                        % self.seats
                };
                self.play(top, mv.named_colour(), mv.trades_with().map(place));
                if let Some(before) = state
                    .colour()
                    .filter(|_| challenged && top == Card::WILD_FOUR)
                {
                    self.challenge(before);
                }
            }
            (Move::Draw, _) => self.draw(),
            (Move::Colour(colour), _) => self.colour = *colour,
            (Move::Challenge, _) => {
                if let Some(four) = state.wild_four {
                    self.challenge(four.colour);
                }
            }
            _ => self.pass(),
        }
    }

    /// Plays on by habit for some turns, and gives the first place's chance out of [`CERTAIN`].
    pub fn finish(&mut self, turns: usize) -> u32 {
        let mut left = turns;
        while self.winner.is_none() && (left > 0 || self.pending > 0) {
            left = left.saturating_sub(1);
            self.habitual_turn();
        }
        match self.winner {
            Some(0) => CERTAIN,
            Some(_) => 0,
            None => outlook::chance(&self.hands[..self.seats], self.turn, self.playable()),
        }
    }

    #[inline]
    fn playable(&self) -> CardSet {
        CardSet::playable(self.top, self.colour, self.pending, self.options)
    }

    #[inline]
    fn habitual_turn(&mut self) {
        let situation = Situation {
            playable: self.playable(),
            duel: self.seats == 2,
            next_holds: self.hands[self.next()].size().into(),
        };
        let hand = &self.hands[self.turn];
        let choice = match self.swaps() {
            Some(swaps) => habit::choose_with_swaps(hand, situation, swaps),
            None => habit::choose(hand, situation),
        };
        match choice {
            Some(card) if self.options.multi_play => self.play_number(card),
            Some(card) => self.play(card, None, None),
            None => self.draw(),
        }
    }

    #[inline]
    fn swaps(&self) -> Option<Swaps> {
        self.options.seven_zero.then(|| Swaps {
            smallest: self.hands[self.smallest_other()].size(),
            previous: self.hands[self.previous()].size(),
            multi_play: self.options.multi_play,
        })
    }

    fn smallest_other(&self) -> usize {
        let others = (0..self.seats).filter(|place| *place != self.turn);
        let smallest = others.min_by_key(|place| self.hands[*place].size());
        smallest.unwrap_or(self.turn)
    }

    /// Plays a card with all the others of its number, and ends on the best colour.
    fn play_number(&mut self, first: Card) {
        let hand = &mut self.hands[self.turn];
        let number = CardSet::like(first) - CardSet::ACTIONS;
        let mut top = first;
        if hand.count(number) > 1 {
            hand.remove(first);
            let followers = |card: &Card| card.colour().map(|colour| hand.of_colour(colour));
            top = (hand.faces() & number)
                .iter()
                .max_by_key(followers)
                .unwrap_or(first);
            while let Some(card) = (hand.faces() & number).iter().next() {
                hand.remove(card);
            }
            hand.add(top);
        }
        self.play(top, None, None);
    }

    #[inline(never)]
    fn exchange(&mut self, card: Card, partner: Option<usize>) {
        match card.rank() {
            SEVEN => {
                let partner = partner.unwrap_or_else(|| self.smallest_other());
                self.hands.swap(self.turn, partner);
            }
            ZERO => self.hands[..self.seats].rotate_right(self.step),
            _ => {}
        }
    }

    /// A wild with no colour `named` takes the commonest of its hand, and a 7 with no `partner`
    /// the smallest hand.
    #[inline]
    fn play(&mut self, card: Card, named: Option<Colour>, partner: Option<usize>) {
        let hand = &mut self.hands[self.turn];
        let colour = card
            .colour()
            .or(named)
            .unwrap_or_else(|| hand.commonest_colour());
        hand.remove(card);
        if hand.size() == 0 {
            self.winner = Some(self.turn);
        }
        (self.top, self.colour) = (card, colour);
        match card.rank() {
            Rank::Skip => self.pass(),
            Rank::Reverse if self.seats == 2 => self.pass(),
            Rank::Reverse => self.step = self.seats - self.step,
            Rank::DrawTwo => self.pending = self.pending.saturating_add(2),
            Rank::WildFour => self.pending = self.pending.saturating_add(4),
            Rank::Number(_) if self.options.seven_zero => self.exchange(card, partner),
            Rank::Number(_) | Rank::Wild => {}
        }
        self.pass();
    }

    /// Takes the penalty; or draws, and plays the card if it goes.
    #[inline]
    fn draw(&mut self) {
        if self.pending > 0 {
            self.charge(self.turn);
            return self.pass();
        }
        let tries = if self.options.draw_until_playable {
            STOCK
        } else {
            1
        };
        for _ in 0..tries {
            let card = self.give(self.turn);
            let hand = &self.hands[self.turn];
            if self.playable().contains(card)
                && hand.copies(card) > 0
                && !self
                    .swaps()
                    .is_some_and(|swaps| swaps.is_ruinous(hand, card))
            {
                return self.play(card, None, None);
            }
        }
        self.pass();
    }

    /// Challenges the +4 of the previous place, which was played on `before`.
    fn challenge(&mut self, before: Colour) {
        let accused = self.previous();
        if self.hands[accused].of_colour(before) > 0 {
            self.charge(accused);
        } else {
            self.pending += 2;
            self.draw();
        }
    }

    fn previous(&self) -> usize {
        (self.turn + self.seats - self.step) % self.seats
    }

    #[inline]
    fn pass(&mut self) {
        self.turn = self.next();
    }

    #[inline]
    fn next(&self) -> usize {
        let next = self.turn + self.step;
        next.checked_sub(self.seats).unwrap_or(next)
    }

    fn charge(&mut self, place: usize) {
        for _ in 0..std::mem::take(&mut self.pending) {
            self.give(place);
        }
    }

    #[inline]
    fn give(&mut self, place: usize) -> Card {
        let card = self.stock[self.next_draw[place] % STOCK];
        self.next_draw[place] += self.seats;
        // Going round the stock could otherwise overflow the counts.
        if self.hands[place].size() < DECK_SIZE {
            self.hands[place].add(card);
        }
        card
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::uno::Preset;
    use crate::catalog::uno::bots::belief::Belief;
    use crate::rng::Rng;
    use crate::rules::{Need, Rules, Seat, SeededGame, Version};

    #[test]
    fn the_model_plays_a_card_as_the_rules_do() {
        for seed in 0..300 {
            let options = Preset::ALL[seed / 3 % 3].into();
            let state = Uno::new(&options, 2 + (seed % 3) as u8, Version::LATEST).unwrap();
            let mut rng = Rng::from_number(seed as u64);
            let mut game = SeededGame::new(state, Rng::from_seed(rng.bytes()));
            while let Need::Move(seat) = game.state().need() {
                let view = game.view(Some(seat));
                let mv = habit::turn_move(view, &mut rng).unwrap();
                let guess = Belief::new(view).guess(&mut rng);
                let mut model = Playout::new(view, &guess);
                let played = (mv.slots().first()).map(|_| model.make(view, &mv, false));
                game.play(seat, &mv).unwrap();
                let state = game.state();
                if played.is_some() && model.winner.is_none() {
                    assert_eq!(
                        state.turn(),
                        Seat(((seat.index() + model.turn) % model.seats) as u8)
                    );
                    assert_eq!(
                        (state.playable(), state.pending()),
                        (model.playable(), model.pending)
                    );
                    for (place, hand) in model.hands[..model.seats].iter().enumerate() {
                        let holder = Seat(((seat.index() + place) % model.seats) as u8);
                        assert_eq!(state.hand(holder).len(), usize::from(hand.size()));
                    }
                }
                assert_eq!(state.winners(), model.winner.map(|_| seat.into()));
            }
        }
    }
}
