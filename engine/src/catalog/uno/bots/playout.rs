//! A quick model of the next few turns, with every hand guessed and every UNO called.

use super::belief::{Guess, STOCK};
use super::habit::{self, Situation};
use super::hand::Hand;
use super::outlook::{self, CERTAIN};
use crate::catalog::uno::card_set::CardSet;
use crate::catalog::uno::state::SEATS;
use crate::catalog::uno::{Card, Colour, DECK_SIZE, Direction, Options, Rank, Uno};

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
    pub fn new(state: &Uno, guess: &'a Guess) -> Self {
        let order = state.order();
        let seats = order.len();
        let mut hands = [Hand::EMPTY; SEATS];
        for (place, hand) in hands[..seats].iter_mut().enumerate() {
            *hand = guess.hands[order[(usize::from(state.place) + place) % seats].index()];
        }
        Self {
            options: state.options(),
            seats,
            hands,
            turn: 0,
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
        match habit::choose(&self.hands[self.turn], situation) {
            Some(card) => self.play(card, None),
            None => self.draw(),
        }
    }

    /// A wild with no colour `named` takes the commonest of its hand.
    #[inline]
    pub fn play(&mut self, card: Card, named: Option<Colour>) {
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
            Rank::Number(_) | Rank::Wild => {}
        }
        self.pass();
    }

    /// Takes the penalty; or draws, and plays the card if it goes.
    #[inline]
    pub fn draw(&mut self) {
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
            if self.playable().contains(card) && self.hands[self.turn].copies(card) > 0 {
                return self.play(card, None);
            }
        }
        self.pass();
    }

    /// Challenges the +4 of the previous place, which was played on `before`.
    pub fn challenge(&mut self, before: Colour) {
        let accused = (self.turn + self.seats - self.step) % self.seats;
        if self.hands[accused].of_colour(before) > 0 {
            self.charge(accused);
        } else {
            self.pending += 2;
            self.draw();
        }
    }

    pub fn name(&mut self, colour: Colour) {
        self.colour = colour;
    }

    #[inline]
    pub fn pass(&mut self) {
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
    use crate::catalog::uno::bots::belief::Belief;
    use crate::catalog::uno::{Move, Preset};
    use crate::rng::Rng;
    use crate::rules::{Need, Rules, Seat, SeededGame, Version};

    #[test]
    fn the_model_plays_a_card_as_the_rules_do() {
        for seed in 0..200 {
            let options = Preset::ALL[seed % 2].into();
            let state = Uno::new(&options, 2 + (seed % 3) as u8, Version::LATEST).unwrap();
            let mut rng = Rng::from_number(seed as u64);
            let mut game = SeededGame::new(state, Rng::from_seed(rng.bytes()));
            while let Need::Move(seat) = game.state().need() {
                let view = game.view(Some(seat));
                let mv = habit::turn_move(view, &mut rng).unwrap();
                let guess = Belief::new(view).guess(&mut rng);
                let mut model = Playout::new(view.state, &guess);
                let played = match mv {
                    Move::Play { slot, colour, .. } => {
                        view.card(slot).map(|card| model.play(card, colour))
                    }
                    _ => None,
                };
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
                }
                assert_eq!(state.winners(), model.winner.map(|_| seat.into()));
            }
        }
    }
}
