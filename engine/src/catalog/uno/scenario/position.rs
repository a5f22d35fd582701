//! Turning a script's first lines into a game in progress.

use super::line::{Opening, Setup};
use crate::catalog::uno::{Card, DECK_SIZE, Error, Options, Phase, Preset, Switch, Uno};
use crate::rng::Rng;
use crate::rules::{Audience, Draw, MAX_SEATS, Rules, Seat, SeededGame, Slot, Version};

#[derive(Debug, Default)]
pub struct Position {
    preset: Preset,
    switches: Vec<(Switch, bool)>,
    names: Vec<String>,
    hands: Vec<Vec<Card>>,
    opening: Option<Opening>,
    pile: Vec<Card>,
    discards: Vec<Card>,
}

impl Position {
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn add(&mut self, setup: Setup) -> Result<(), String> {
        match setup {
            Setup::Preset(preset) => self.preset = preset,
            Setup::Set(switch, on) => self.switches.push((switch, on)),
            Setup::Hand(..) if self.hands.len() == usize::from(MAX_SEATS) => {
                return Err(Error::SeatCount(MAX_SEATS + 1).to_string());
            }
            Setup::Hand(name, cards) => {
                self.names.push(name);
                self.hands.push(cards);
            }
            Setup::Opening(_) if self.opening.is_some() => {
                return Err("a position has one `top` or `first` line".into());
            }
            Setup::Opening(opening) => self.opening = Some(opening),
            Setup::Pile(cards) => self.pile.extend(cards),
            Setup::Discards(cards) => self.discards.extend(cards),
        }
        let held: usize = self.hands.iter().map(Vec::len).sum();
        let cards =
            held + self.pile.len() + self.discards.len() + usize::from(self.opening.is_some());
        match cards > DECK_SIZE.into() {
            true => Err(format!("a position has at most {DECK_SIZE} cards")),
            false => Ok(()),
        }
    }

    fn options(&self) -> Options {
        let switches = self.switches.iter();
        switches.fold(self.preset.into(), |options, &(switch, on)| {
            options.with(switch, on)
        })
    }

    pub fn deal(&self, version: Version) -> Result<SeededGame<Uno>, String> {
        if self.hands.len() < 2 {
            return Err("a position needs at least two `hand` lines".into());
        }
        let opening = self
            .opening
            .ok_or("a position needs a `top` or a `first` line")?;
        let mut state = Uno::new(&self.options(), self.hands.len() as u8, version)
            .map_err(|error| error.to_string())?;
        state.deal = 1;
        state
            .discards
            .extend(self.discards.iter().map(|card| card.id()));

        let mut dealt = Vec::new();
        for (seat, hand) in (0..).map(Seat).zip(&self.hands) {
            for card in hand {
                let slot = Slot(dealt.len() as u32);
                state.hands[seat.index()].push(slot);
                dealt.push((slot, card.id(), Audience::Only(seat)));
            }
        }
        state.next_slot = dealt.len() as u32;

        let mut pile = self.pile.clone();
        match opening {
            Opening::Top(card, colour) => {
                state.discards.push(card.id());
                state.colour = Some(colour);
                state.phase = Phase::Turn;
                state.top_is_fresh = true;
            }
            Opening::First(card) => {
                pile.insert(0, card);
                if pile.iter().all(|card| *card == Card::WILD_FOUR) {
                    return Err("after `first W4` the pile needs another card to turn".into());
                }
                state.draws.push(Draw {
                    slot: Slot(state.next_slot),
                    to: Audience::Everyone,
                });
                state.phase = Phase::Dealing;
            }
        }
        state.pile = pile.len() as u8;
        let pile = pile.into_iter().map(Card::id).collect();
        Ok(SeededGame::from_position(
            state,
            &dealt,
            pile,
            Rng::from_number(0),
        ))
    }
}
