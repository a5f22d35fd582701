//! A record as a list of positions to step through, with every revealed hand open.

use std::collections::BTreeMap;

use crate::catalog::{AnyGame, Options, Played};
use crate::hash::Hash;
use crate::identity::PlayerKey;
use crate::ledger::{self, Action, OfflineGame, RecordError, Sight, Verified};
use crate::rules::{Audience, BotLevel, Need, Rules, Seats, Snapshot};
use crate::text::Name;

/// Each step holds a whole position. A long match has a few thousand.
const MAX_STEPS: usize = 10_000;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplaySeat {
    pub name: Name,
    /// `None` for a bot, and in an offline game.
    pub player: Option<PlayerKey>,
    pub bot: Option<BotLevel>,
}

/// The position once a move, or a new deal, has had its effects.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// `None` for a new deal.
    pub played: Option<Played>,
    pub game: Snapshot<AnyGame>,
    /// The people whom a bot has replaced.
    pub dropped: Seats,
    pub away: Seats,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    pub game: Hash,
    pub options: Options,
    pub seats: Vec<ReplaySeat>,
    /// At least one. Those after the first 10,000 are left out.
    pub steps: Vec<Step>,
    pub winners: Seats,
    /// What the signatures and proofs show. An offline game has none.
    pub verified: Option<Verified>,
}

impl Replay {
    /// Opens and checks the record of a finished game, online or offline.
    pub fn open(bytes: &[u8]) -> Result<Self, RecordError> {
        if OfflineGame::is_record(bytes) {
            Self::offline(bytes)
        } else {
            Self::signed(bytes)
        }
    }

    fn signed(bytes: &[u8]) -> Result<Self, RecordError> {
        let secrets = ledger::revealed_keys(bytes)?;
        let mut read = BTreeMap::new();
        let (mut steps, mut deals) = (Vec::new(), 0);
        let verified = ledger::walk(bytes, |referee, played, _| {
            let deck = referee.deck();
            let sight = Sight::new(referee, |card| {
                // A parked card may have been drawn by someone else since.
                if referee.away().contains(card.holder) {
                    return None;
                }
                let face = read.entry(card.name()).or_insert_with(|| {
                    deck.decrypt(card, secrets.get(&deck.key(card.keeper).ok()?.packed)?)
                });
                Some(((*face)?, Audience::Everyone))
            });
            let position = Step {
                played: None,
                game: sight.view(referee.game(), None).snapshot(),
                dropped: referee.replaced(),
                away: referee.away(),
            };
            let new_deal = std::mem::replace(&mut deals, referee.deals()) != deals;
            note(&mut steps, position, played, new_deal);
        })?;
        let seats = verified.genesis.seats.iter().map(|occupant| ReplaySeat {
            name: occupant.name().clone(),
            player: occupant.key(),
            bot: occupant.bot(),
        });
        Ok(Self {
            game: verified.game,
            options: verified.genesis.terms.options.clone(),
            seats: seats.collect(),
            steps,
            winners: verified.winners,
            verified: Some(verified),
        })
    }

    fn offline(bytes: &[u8]) -> Result<Self, RecordError> {
        let mut steps = Vec::new();
        let game = OfflineGame::open(bytes, |game, action, played| {
            let position = Step {
                played: None,
                game: game.dealer().open_snapshot(),
                dropped: Seats::NONE,
                away: Seats::NONE,
            };
            note(
                &mut steps,
                position,
                Vec::from_iter(played),
                action == Some(&Action::NextDeal),
            );
        })?;
        let state = game.dealer().state();
        let winners = state.winners().filter(|_| state.need() == Need::Nothing);
        let seats = game.seats().iter().map(|seat| ReplaySeat {
            name: seat.name.clone(),
            player: None,
            bot: seat.bot,
        });
        Ok(Self {
            game: game.id(),
            options: game.options().clone(),
            seats: seats.collect(),
            steps,
            winners: winners.ok_or(RecordError::Unfinished)?,
            verified: None,
        })
    }
}

/// Moves and new deals start steps. Anything else is an effect of the step before.
fn note(steps: &mut Vec<Step>, position: Step, played: Vec<Played>, new_deal: bool) {
    let full = steps.len() >= MAX_STEPS;
    match steps.last_mut() {
        _ if full => {}
        _ if !played.is_empty() => steps.extend(played.into_iter().map(|played| Step {
            played: Some(played),
            ..position.clone()
        })),
        Some(last) if !new_deal => {
            *last = Step {
                played: last.played.take(),
                ..position
            }
        }
        _ => steps.push(position),
    }
}
