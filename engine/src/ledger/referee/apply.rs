//! Moving the state on by a whole round, and finding the next.

use super::check::{Gift, Part};
use super::{Accepted, Referee, Refusal, Round};
use crate::catalog::Played;
use crate::deck::{Deck, Element, Holding, ProofError};
use crate::hash::Hash;
use crate::ledger::{Entry, MAX_HEIGHT, MAX_RECORD_BYTES, Sight};
use crate::rng::Rng;
use crate::rules::{Answer, Audience, CardId, Need, Rules, Seat, Seats, Slot};

/// Room for the genesis, the signatures and one last entry.
const RECORD_SLACK: usize = 1 << 20;

impl Referee {
    /// The state after an unchecked entry, and the moves made in it. `head_at` gives this log's
    /// earlier heads.
    pub fn after(
        &self,
        entry: &Entry,
        head_at: impl Fn(u32) -> Option<Hash>,
    ) -> Result<(Self, Vec<Played>), Refusal> {
        match entry {
            Entry::Round(messages) if messages.len() != self.owed().len() => {
                Err(Refusal::Incomplete)
            }
            Entry::Round(messages) => {
                let accepted = messages.iter().map(|message| self.accept(message));
                let accepted = accepted.collect::<Result<Vec<_>, _>>()?;
                self.after_round(&accepted.iter().collect::<Vec<_>>())
            }
            Entry::Drop(dropping) => Ok((self.after_drop(dropping, head_at)?, Vec::new())),
        }
    }

    /// The state after a round, given each owed message in seat order, and the moves made in it.
    pub fn after_round(&self, messages: &[&Accepted]) -> Result<(Self, Vec<Played>), Refusal> {
        if messages
            .iter()
            .any(|accepted| accepted.message().at != self.at)
        {
            return Err(Refusal::OtherHead);
        }
        let parts: Vec<_> = messages.iter().map(|accepted| &accepted.part).collect();
        let mut next = self.clone();
        let played = next.apply(&parts)?;
        Ok((next, played))
    }

    /// On an error the state is spoilt, and must be thrown away.
    pub(crate) fn apply(&mut self, parts: &[&Part]) -> Result<Vec<Played>, Refusal> {
        if parts.is_empty() || !parts.iter().map(|part| part.seat).eq(self.owed().iter()) {
            return Err(Refusal::Incomplete);
        }
        let everyone = !matches!(
            self.round,
            Round::Shuffle(_) | Round::Move(_) | Round::HoldsNone(_) | Round::Rejoin
        );
        if everyone {
            if self.settled.height >= self.epoch {
                self.common = self.settled;
            }
            self.settled = self.at;
            self.rank.acknowledged_drops = self.drops;
            self.rank.acknowledged_height = self.at.height + 1;
            self.unacknowledged = false;
        }
        self.rank.rounds += 1;
        self.before_drop = None;
        let played = self.take_gifts(parts)?;
        let bodies: Vec<_> = parts.iter().map(|part| (part.seat, part.hash)).collect();
        let head = Hash::of("round", &(self.at.head, bodies));
        self.advance(head, parts.iter().map(|part| part.bytes).sum());
        Ok(played)
    }

    fn take_gifts(&mut self, parts: &[&Part]) -> Result<Vec<Played>, Refusal> {
        let points: Vec<(Seat, &[Element])> = (parts.iter())
            .filter_map(|part| match &part.gift {
                Gift::Points(points, _) => Some((part.seat, &points[..])),
                _ => None,
            })
            .collect();
        match (self.round, &parts[0].gift) {
            (Round::Keys, _) => self.start_deal(parts),
            (Round::Shuffle(seat), Gift::Pile(pile)) => {
                self.deck.set_pile(pile.clone());
                self.shufflers.remove(seat);
                self.counts |= self.shufflers.is_empty();
            }
            (Round::Tokens, _) => self.deal(parts, &points)?,
            (Round::Move(_), Gift::Move(played, slots, game)) => {
                self.game.clone_from(game);
                return Ok(self.moved(played.clone(), slots));
            }
            (Round::Move(_), Gift::Muster) => {
                self.attendance_due = true;
                self.idle_musters = self.idle_musters.saturating_add(1);
            }
            (Round::Attend, _) => self.attend(parts),
            (Round::Rejoin, _) => self.rejoin(parts),
            (Round::StandIn(seat), _) => return self.stand_in(seat),
            (Round::Window, _) => return Ok(self.close_window(parts)),
            (Round::HoldsNone(_), Gift::HoldsNone(none)) => {
                self.game.answer(Answer::HoldsNone(*none));
                self.unacknowledged = true;
            }
            (Round::Blind, _) => {
                self.deck
                    .blind(&points.iter().map(|share| share.1).collect::<Vec<_>>());
                self.rekey = Some(Round::Tags);
            }
            (Round::Tags, _) => {
                let claimant = self.deck.claimant();
                self.deck.remove_held(&points)?;
                claimant.into_iter().for_each(|seat| self.note_kept(seat));
                self.rekey = None;
            }
            (Round::Layers, _) => self.take_layers(&points)?,
            (Round::Hands, _) => self.take_hands(parts)?,
            (Round::Reveal, _) => self.show_down(parts)?,
            _ => {}
        }
        Ok(Vec::new())
    }

    fn start_deal(&mut self, parts: &[&Part]) {
        let keys = parts.iter().filter_map(|part| match &part.gift {
            Gift::Key(key) => Some((part.seat, **key)),
            _ => None,
        });
        if let Need::NewDeck { cards } = self.game.need() {
            self.deck = Deck::new(cards, keys.collect());
            for seat in self.live.iter() {
                self.key_salts[seat.index()] = self.new_key_salt(seat);
            }
            self.bot_keeper = self.live.first();
            self.deals += 1;
            self.shufflers = self.live;
            self.game.answer(Answer::Shuffled);
        }
    }

    fn deal(&mut self, parts: &[&Part], tokens: &[(Seat, &[Element])]) -> Result<(), ProofError> {
        self.deck.deal(&self.dealings(), tokens)?;
        if !std::mem::replace(&mut self.nonces_open, true) {
            let nonces = parts.iter().map(|part| match part.gift {
                Gift::Points(_, nonce) => nonce,
                _ => None,
            });
            let seed = Hash::of("order", &(self.at.game, nonces.collect::<Vec<_>>()));
            let mut order: Vec<_> = Seats::all(self.genesis.seats.len() as u8).iter().collect();
            Rng::from_seed(seed.0).shuffle(&mut order);
            self.game.set_order(&order);
        }
        if let Need::Deal(draws) = self.game.need() {
            let turned = draws.iter().filter(|draw| draw.to == Audience::Everyone);
            let faces = self.shown(turned.map(|draw| draw.slot));
            self.game.answer(Answer::Dealt(&faces));
        }
        Ok(())
    }

    fn shown(&self, slots: impl Iterator<Item = Slot>) -> Vec<CardId> {
        let face = |slot| match self.deck.holding(slot)? {
            Holding::Shown(card) => Some(*card),
            _ => None,
        };
        slots.filter_map(face).collect()
    }

    fn moved(&mut self, played: Played, slots: &[Slot]) -> Vec<Played> {
        for (slot, card) in slots.iter().zip(&played.faces) {
            self.deck.show(*slot, *card);
        }
        (self.unacknowledged, self.idle_musters) = (true, 0);
        vec![played]
    }

    fn stand_in(&mut self, seat: Seat) -> Result<Vec<Played>, Refusal> {
        let sight = Sight::public(self);
        let mv = Rules::stand_in_move(sight.view(&self.game, Some(seat)));
        let mv = mv.ok_or(Refusal::WrongKind)?;
        let faces = self.shown(self.game.opens(seat, &mv)?.iter().copied());
        self.game.play(seat, &mv, &faces)?;
        Ok(self.moved(Played { seat, mv, faces }, &[]))
    }

    fn close_window(&mut self, parts: &[&Part]) -> Vec<Played> {
        let reactions = parts.iter().flat_map(|part| match &part.gift {
            Gift::Reactions(moves) => &moves[..],
            _ => &[],
        });
        let mut played = Vec::new();
        for (seat, mv) in reactions.cloned() {
            if self.game.play(seat, &mv, &[]).is_ok() {
                played.push(Played {
                    seat,
                    mv,
                    faces: Vec::new(),
                });
            }
        }
        self.game.answer(Answer::WindowClosed);
        played
    }

    fn show_down(&mut self, parts: &[&Part]) -> Result<(), ProofError> {
        // Version 1 takes one seat's word for a return.
        let unanimous = self.keeps_seats();
        let mut back = if unanimous {
            self.dropped()
        } else {
            Seats::NONE
        };
        let secrets = parts.iter().filter_map(|part| match part.gift {
            Gift::Secret(secret, returning) => {
                back = if unanimous {
                    back & returning
                } else {
                    back | returning
                };
                Some((part.seat, secret))
            }
            _ => None,
        });
        let faces = self.deck.show_down(&secrets.collect())?;
        self.game.answer(Answer::Showdown(&faces));
        if matches!(self.game.need(), Need::NewDeck { .. }) {
            self.take_back(back);
        }
        Ok(())
    }

    /// Ends an entry of `bytes` bytes.
    pub(super) fn advance(&mut self, head: Hash, bytes: usize) {
        self.at.head = head;
        self.at.height += 1;
        if self.at.height == self.epoch {
            self.common = self.at;
            self.epoch_tag = match self.keeps_seats() {
                true => u32::from_le_bytes(std::array::from_fn(|i| head.0[i])),
                false => self.epoch,
            };
        }
        self.bytes += bytes + 1;
        if self.at.height >= MAX_HEIGHT || self.bytes > MAX_RECORD_BYTES - RECORD_SLACK {
            self.cut_short.get_or_insert(Seats::NONE);
            self.ratable = false;
        }
        self.round = self.next_round();
    }

    fn next_round(&mut self) -> Round {
        if self.cut_short.is_some() {
            return Round::Over;
        }
        if let Some(round) = self.roll_round() {
            return round;
        }
        if self.shufflers.is_empty() && self.rekey.is_none() {
            if self.deck.next_claimant().is_some() {
                self.rekey = Some(Round::Blind);
            } else if self.refills().next().is_none() {
                self.joining = Seats::NONE;
                self.answer_unasked();
            }
        }
        if let Some(seat) = self.shufflers.first() {
            return self.once_acknowledged(Round::Shuffle(seat));
        }
        if let Some(round) = self.rekey {
            return round;
        }
        match self.game.need() {
            _ if self.refills().next().is_some() => Round::Tokens,
            Need::Deal(_) | Need::Reshuffle(_) => Round::Tokens,
            Need::Window => Round::Window,
            Need::HandOver(_) if self.deck.has_layers() => Round::Hands,
            Need::HandOver(_) => Round::Layers,
            Need::NewDeck { .. } => Round::Keys,
            Need::Move(seat) if self.keeper(seat).is_none() => Round::StandIn(seat),
            Need::Move(seat) => self.once_acknowledged(Round::Move(seat)),
            Need::HoldsNone { seat, .. } => self.once_acknowledged(Round::HoldsNone(seat)),
            Need::Showdown => self.once_acknowledged(Round::Reveal),
            Need::Nothing => self.once_acknowledged(Round::Over),
        }
    }

    /// Meets the needs of the rules that take no message.
    fn answer_unasked(&mut self) {
        if matches!(self.game.need(), Need::HoldsNone { .. }) && self.denial().is_none() {
            self.game.answer(Answer::HoldsNone(false));
        }
        let away = self.resting();
        while !away.is_empty() && self.game.pass_over(away) {}
        if self.game.need() == Need::Showdown {
            self.deck.abandon(away);
        }
        if let Need::Reshuffle(cards) = self.game.need() {
            self.deck.recycle(cards);
            self.shufflers = self.live;
            // The rules go on to ask for cards, which wait for the shuffles.
            self.game.answer(Answer::Shuffled);
        }
    }

    fn once_acknowledged(&self, round: Round) -> Round {
        if self.unacknowledged {
            Round::Ack
        } else {
            round
        }
    }
}
