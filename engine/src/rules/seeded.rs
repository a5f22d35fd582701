//! A dealer that knows every card, for games on one device.

use super::{Answer, Audience, CardId, Faces, Need, Rules, Seat, Seats, Slot, Snapshot, View};
use crate::rng::Rng;

/// A game dealt from a seed. Between calls it needs a move, a window, a new deal or nothing.
#[derive(Debug, Clone)]
pub struct SeededGame<G> {
    state: G,
    /// The top card is last.
    pile: Vec<CardId>,
    faces: Faces,
    slots_dealt: u32,
    /// The faces that the latest move or deal turned up.
    opened: Vec<CardId>,
    rng: Rng,
}

impl<G: Rules> SeededGame<G> {
    /// Deals for a game fresh from [`Rules::new`].
    pub fn new(state: G, rng: Rng) -> Self {
        let mut game = Self::from_position(state, &[], Vec::new(), rng);
        game.next_deal();
        game
    }

    /// Takes over a position, given the faces of its slots and its pile from the top.
    pub(crate) fn from_position(
        state: G,
        dealt: &[(Slot, CardId, Audience)],
        mut pile: Vec<CardId>,
        rng: Rng,
    ) -> Self {
        let mut faces = Faces::default();
        for &(slot, card, audience) in dealt {
            faces.set(slot, card, audience);
        }
        pile.reverse();
        let mut game = Self {
            state,
            pile,
            faces,
            slots_dealt: dealt.iter().map(|card| card.0.0 + 1).max().unwrap_or(0),
            opened: Vec::new(),
            rng,
        };
        game.settle();
        game
    }

    /// The same cards over another form of the same state.
    pub(crate) fn with_state<H>(&self, state: H) -> SeededGame<H> {
        SeededGame {
            state,
            pile: self.pile.clone(),
            faces: self.faces.clone(),
            slots_dealt: self.slots_dealt,
            opened: Vec::new(),
            rng: self.rng.clone(),
        }
    }

    pub fn state(&self) -> &G {
        &self.state
    }

    /// What `seat` sees, or with `None` a spectator.
    pub fn view(&self, seat: Option<Seat>) -> View<'_, G> {
        View::new(&self.state, seat, &self.faces)
    }

    /// The state with every hand open, for a replay.
    pub(crate) fn open_snapshot(&self) -> Snapshot<G> {
        let mut faces = self.faces.clone();
        faces.turn_up();
        View::new(&self.state, None, &faces).snapshot()
    }

    /// Makes a move and deals whatever it calls for. A refused move changes nothing.
    pub fn play(&mut self, seat: Seat, mv: &G::Move) -> Result<(), G::Error> {
        let slots = self.state.opens(seat, mv)?;
        self.opened.clear();
        self.opened
            .extend(slots.iter().filter_map(|slot| self.faces.peek(*slot)));
        self.state.play(seat, mv, &self.opened)?;
        self.settle();
        Ok(())
    }

    /// Closes the open window, if there is one.
    pub fn close_window(&mut self) {
        self.state.answer(Answer::WindowClosed);
        self.settle();
    }

    /// Starts the next deal, if the rules are waiting for one.
    pub fn next_deal(&mut self) {
        if let Need::NewDeck { cards } = self.state.need() {
            self.faces.clear();
            self.slots_dealt = 0;
            self.pile.clear();
            self.pile.extend((0..cards).map(CardId));
            self.shuffle();
            self.settle();
        }
    }

    /// Marks seats as having left, so that they cannot win.
    pub fn set_absent(&mut self, absent: Seats) {
        self.state.set_absent(absent, Seats::NONE);
    }

    fn shuffle(&mut self) {
        self.rng.shuffle(&mut self.pile);
        self.state.answer(Answer::Shuffled);
    }

    fn settle(&mut self) {
        loop {
            match self.state.need() {
                Need::Reshuffle(cards) => {
                    self.pile.extend_from_slice(cards);
                    self.shuffle();
                }
                Need::Deal(draws) => {
                    self.opened.clear();
                    for draw in draws {
                        let card = self
                            .pile
                            .pop()
                            .expect("rules draw only what the pile holds");
                        self.faces.set(draw.slot, card, draw.to);
                        self.slots_dealt = draw.slot.0 + 1;
                        if draw.to == Audience::Everyone {
                            self.opened.push(card);
                        }
                    }
                    self.state.answer(Answer::Dealt(&self.opened));
                }
                Need::HoldsNone { slots, cards, .. } => {
                    let mut held = slots.iter().filter_map(|slot| self.faces.peek(*slot));
                    let none = !held.any(|card| cards.contains(&card));
                    self.state.answer(Answer::HoldsNone(none));
                }
                Need::HandOver(hands) => {
                    hands.iter().for_each(|hand| self.faces.hand_over(hand));
                    self.state.answer(Answer::HandedOver);
                }
                Need::Showdown => {
                    self.faces.turn_up();
                    let slots = (0..self.slots_dealt).map(Slot);
                    let faces: Vec<_> = slots.map(|slot| self.faces.peek(slot)).collect();
                    self.state.answer(Answer::Showdown(&faces));
                }
                Need::NewDeck { .. } | Need::Move(_) | Need::Window | Need::Nothing => return,
            }
        }
    }
}
