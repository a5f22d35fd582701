//! Who is at the table after each entry of a log, and how the others went.

use std::collections::BTreeMap;
use std::sync::Arc;

use wildsum_engine::hash::Hash;
use wildsum_engine::ledger::{Anchor, DropCause, Entry, Referee};
use wildsum_engine::rules::{Conduct, Seat, Seats};

use crate::protocol::Event;

/// How a seat last went out.
#[derive(Debug, Clone, Copy)]
pub(in crate::protocol) struct Exit {
    /// The height of the drop.
    pub height: u32,
    pub cause: DropCause,
    /// The last place that it had signed, which any log of its own also has.
    pub base: Anchor,
}

#[derive(Debug, Clone, Default)]
pub(in crate::protocol) struct Roll {
    away: Seats,
    replaced: Seats,
    /// Live, and holding their cards.
    playing: Seats,
    /// The live seats that have signed something since they last came back.
    pub signers: Seats,
    pub cheats: Seats,
    pub exits: BTreeMap<Seat, Exit>,
    /// The head at which each seat was last taken back, which names its stay.
    pub stays: BTreeMap<Seat, Hash>,
    /// How many cards each seat kept, and held in all, when it last came back.
    hands: BTreeMap<Seat, (usize, usize)>,
}

impl Roll {
    pub fn new(referee: &Referee) -> Self {
        Self {
            playing: referee.live(),
            signers: referee.live(),
            ..Self::default()
        }
    }

    /// The roll after `entry`, which led from `before` to `after`.
    pub fn next(self: &Arc<Self>, entry: &Entry, before: &Referee, after: &Referee) -> Arc<Self> {
        let playing = after.live() - after.joining();
        let signed = match entry {
            Entry::Round(messages) => messages.iter().map(|message| message.seat).collect(),
            _ => Seats::NONE,
        };
        let sets = (
            after.away(),
            after.replaced(),
            playing,
            (self.signers | signed) & after.live(),
        );
        if sets == (self.away, self.replaced, self.playing, self.signers)
            && before.live() == after.live()
        {
            return self.clone();
        }
        let mut next = Self::clone(self);
        (next.away, next.replaced, next.playing, next.signers) = sets;
        for seat in (playing - self.playing).iter() {
            let held = if after.is_mid_deal() {
                after.game().held(seat).len()
            } else {
                0
            };
            next.hands.insert(seat, (after.kept(seat), held));
        }
        let returned = (after.live() - before.live()).iter();
        next.stays
            .extend(returned.map(|seat| (seat, after.at().head)));
        if let Entry::Drop(dropping) = entry {
            for seat in (before.live() - after.live()).iter() {
                let (height, cause, base) =
                    (before.at().height, dropping.cause(seat), before.settled());
                next.exits.insert(
                    seat,
                    Exit {
                        height,
                        cause,
                        base,
                    },
                );
                if cause == DropCause::Cheated {
                    next.cheats = next.cheats | seat;
                }
            }
        }
        Arc::new(next)
    }

    /// What has changed since `earlier`. The seats in `goodbyes` said that they were leaving.
    pub fn news_since(&self, earlier: &Self, goodbyes: Seats) -> impl Iterator<Item = Event> {
        let away = (self.away - earlier.away)
            .iter()
            .map(|seat| Event::Away { seat });
        let dropped = (self.replaced - earlier.replaced).iter().map(move |seat| {
            let cause = match self.exits.get(&seat).map(|exit| exit.cause) {
                Some(DropCause::Suspected) | None if goodbyes.contains(seat) => DropCause::Left,
                cause => cause.unwrap_or(DropCause::Suspected),
            };
            Event::Dropped { seat, cause }
        });
        let back = (self.playing - earlier.playing).iter().map(|seat| {
            let (kept, held) = self.hands.get(&seat).copied().unwrap_or_default();
            Event::Back {
                seat,
                kept,
                dealt: held.saturating_sub(kept),
            }
        });
        away.chain(dropped).chain(back)
    }
}
