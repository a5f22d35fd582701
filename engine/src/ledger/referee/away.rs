//! Seats that go away and come back, in casual games from version 2 on.
//!
//! There a drop only takes seats out. In the round after it, and whenever the seat on turn calls
//! for one, everyone says who is back and whose seat goes to a bot.

use super::check::{Gift, Part};
use super::{Referee, Round};
use crate::deck::Holding;
use crate::rules::{Conduct, Need, Rules, Seat, Seats, Version};

/// Each call starts the turn again, so the seat on turn cannot make them for ever.
const MAX_IDLE_MUSTERS: u8 = 3;

impl Referee {
    /// Whether the others play on while a seat is away, and keep its cards for it.
    pub fn keeps_seats(&self) -> bool {
        self.genesis.version > Version::V1 && self.genesis.terms.witness.is_none()
    }

    /// Those whose turns are passed over until they are back.
    pub fn away(&self) -> Seats {
        self.resting() - self.unplaced
    }

    /// Those whom a bot plays for.
    pub fn replaced(&self) -> Seats {
        self.replaced
    }

    /// Live seats that are back, and do not have their cards yet.
    pub fn joining(&self) -> Seats {
        self.joining
    }

    /// How many of its cards `seat` kept when it last came back.
    pub fn kept(&self, seat: Seat) -> usize {
        self.kept
            .get(seat.index())
            .map_or(0, |kept| usize::from(*kept))
    }

    /// Whether someone who is out could come back now, and not only with the next deal.
    pub fn takes_returns(&self) -> bool {
        self.keeps_seats() && !matches!(self.game.need(), Need::Showdown | Need::Nothing)
    }

    /// Whether the seat on turn may call everyone to attend.
    pub fn takes_muster(&self) -> bool {
        self.keeps_seats()
            && !self.dropped().is_empty()
            && (self.idle_musters < MAX_IDLE_MUSTERS || self.live.len() == 1)
    }

    /// Those who are out, with no bot playing for them.
    pub fn resting(&self) -> Seats {
        self.dropped() - self.replaced
    }

    /// Whether there are hidden cards to look after. Between deals there are none, and at a
    /// showdown keys may already be public.
    pub fn is_mid_deal(&self) -> bool {
        !matches!(
            self.game.need(),
            Need::NewDeck { .. } | Need::Showdown | Need::Nothing
        )
    }

    /// Those who are back and have yet to join the deck's key.
    pub(super) fn keyless(&self) -> Seats {
        match self.is_mid_deal() {
            true => self.live - self.deck.key_holders(),
            false => Seats::NONE,
        }
    }

    /// A return takes everyone's word, so one seat that has seen a cheat keeps it out. A bot takes
    /// only one seat's, since not all may have seen the player leave.
    pub(super) fn attend(&mut self, parts: &[&Part]) {
        let (mut back, mut gone) = (self.dropped(), Seats::NONE);
        for part in parts {
            if let Gift::Attendance {
                returning,
                replaced,
            } = part.gift
            {
                (back, gone) = (back & returning, gone | replaced);
            }
        }
        if self.takes_returns() {
            self.take_back(back);
        }
        let gone = gone & self.resting();
        if !(back | gone | self.unplaced).is_empty() {
            self.idle_musters = 0;
        }
        self.replaced = self.replaced | gone;
        if self.winners().is_none() {
            self.left = self.left | gone;
        }
        self.deck.abandon(gone);
        self.game.set_absent(self.replaced, gone);
        (self.attendance_due, self.unplaced) = (false, Seats::NONE);
    }

    pub(super) fn take_back(&mut self, back: Seats) {
        if back.is_empty() {
            return;
        }
        self.live = self.live | back;
        self.joining = self.joining | back;
        (self.replaced, self.left) = (self.replaced - back, self.left - back);
        back.iter().for_each(|seat| self.kept[seat.index()] = 0);
        self.epoch = self.at.height + 1;
        if !self.is_mid_deal() {
            self.bot_keeper = self.live.first();
        }
        self.game.set_absent(self.replaced, Seats::NONE);
    }

    pub(super) fn rejoin(&mut self, parts: &[&Part]) {
        for part in parts {
            let new_key = match &part.gift {
                Gift::Key(key) => Some(**key),
                _ => None,
            };
            if new_key.is_some() {
                self.key_salts[part.seat.index()] = self.new_key_salt(part.seat);
                self.game.set_absent(self.replaced, part.seat.into());
            }
            self.deck.readmit(part.seat, new_key);
        }
        self.start_rekey(Seats::NONE);
    }

    /// After its parked cards were compared with the pile.
    pub(super) fn note_kept(&mut self, seat: Seat) {
        let is_hidden = |slot: &&_| matches!(self.deck.holding(**slot), Some(Holding::Hidden(_)));
        self.kept[seat.index()] = self.game.held(seat).iter().filter(is_hidden).count() as u8;
        let mut slots = self.deck.slots();
        if slots.any(|(_, holding)| matches!(holding, Holding::Owed(holder) if *holder == seat)) {
            self.game.set_absent(self.replaced, seat.into());
        }
    }

    /// The round that settles who is at the table, if one is due.
    pub(super) fn roll_round(&self) -> Option<Round> {
        if self.attendance_due {
            Some(Round::Attend)
        } else {
            (!self.keyless().is_empty()).then_some(Round::Rejoin)
        }
    }
}
