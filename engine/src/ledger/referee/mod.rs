//! The public state of an online game: the rules, the deck, and who owes what.

mod apply;
mod away;
mod check;
mod drops;
mod handover;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use check::{Accepted, Refusal};

use super::{Anchor, Genesis, GenesisError, Rank, SignedGenesis};
use crate::catalog::AnyGame;
use crate::deck::{Context, Dealing, Deck, Destination, Holding};
use crate::hash::Hash;
use crate::rules::{Audience, MAX_SEATS, Need, Rules, Seat, Seats, Version};

const SEATS: usize = MAX_SEATS as usize;

/// What the log needs next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Round {
    /// Every live seat publishes a key for a new deal.
    Keys,
    Shuffle(Seat),
    /// Every live seat acknowledges the log.
    Ack,
    /// The same, with the tokens that deal some cards.
    Tokens,
    /// A move for this seat, by its keeper.
    Move(Seat),
    /// Every live seat acknowledges, and then the face-up bot in this seat moves.
    StandIn(Seat),
    /// Every live seat acknowledges, with its moves in the window.
    Window,
    /// The keeper of this seat proves that it holds none of some cards, or concedes.
    HoldsNone(Seat),
    /// The two rounds of a re-key that follow its shuffles.
    Blind,
    Tags,
    /// Every live seat reveals its key, to end the deal.
    Reveal,
    /// Every live seat says who is back, and whose seat goes to a bot.
    Attend,
    /// Those who are back in mid-deal say which key they hold.
    Rejoin,
    /// Every live seat acknowledges, and adds its layer to any hand that it takes.
    Layers,
    /// Every live seat acknowledges, with any hand that it gives.
    Hands,
    Over,
}

/// The one verifier. A refused message or entry leaves it as it was, and it is cheap to clone.
#[derive(Debug, Clone)]
pub struct Referee {
    genesis: Arc<Genesis>,
    at: Anchor,
    settled: Anchor,
    common: Anchor,
    /// The state before the last entry, if that was a drop.
    before_drop: Option<Arc<Self>>,
    rank: Rank,
    round: Round,
    /// The size of the record so far.
    bytes: usize,
    game: AnyGame,
    deck: Deck,
    /// How many deals have had their keys.
    deals: u32,
    /// Who has yet to shuffle the pile.
    shufflers: Seats,
    /// The re-key's next round, once its shuffles are done.
    rekey: Option<Round>,
    unacknowledged: bool,
    nonces_open: bool,
    live: Seats,
    /// Those who are out and whom a bot plays for. Anyone else who is out is away.
    replaced: Seats,
    /// Those who have just gone out, of whom the next round says whether they are away.
    unplaced: Seats,
    /// Those who are back, until they have their cards.
    joining: Seats,
    /// How many cards each seat kept when it last came back.
    kept: [u8; SEATS],
    attendance_due: bool,
    /// Who holds the bots' cards: the lowest live seat when the deal began or the last one went.
    bot_keeper: Option<Seat>,
    /// What each seat derived its deck key from.
    key_salts: [Hash; SEATS],
    /// The calls to attend that have changed nothing, since the last move.
    idle_musters: u8,
    epoch: u32,
    epoch_tag: u32,
    drops: u32,
    /// Leavers are replaced by face-up bots, and the last person wins by forfeit.
    rated: bool,
    /// The opening shuffles are done.
    counts: bool,
    /// Nothing has happened that would stop the witness from sealing the game.
    ratable: bool,
    /// Who was dropped before the game was decided.
    left: Seats,
    /// The result of a game that the rules did not finish.
    cut_short: Option<Seats>,
}

impl Referee {
    pub fn new(signed: &SignedGenesis) -> Result<Self, GenesisError> {
        let (genesis, game) = signed.check()?;
        let genesis = Arc::new(genesis);
        let id = genesis.id();
        let at = Anchor {
            game: id,
            height: 0,
            head: id,
        };
        Ok(Self {
            at,
            settled: at,
            common: at,
            before_drop: None,
            rank: Rank::default(),
            round: Round::Keys,
            bytes: 0,
            game,
            deck: Deck::new(0, BTreeMap::new()),
            deals: 0,
            shufflers: Seats::NONE,
            rekey: None,
            unacknowledged: false,
            nonces_open: false,
            live: genesis.people(),
            replaced: Seats::NONE,
            unplaced: Seats::NONE,
            joining: Seats::NONE,
            kept: [0; SEATS],
            attendance_due: false,
            bot_keeper: genesis.people().first(),
            key_salts: Default::default(),
            idle_musters: 0,
            epoch: 0,
            epoch_tag: 0,
            drops: 0,
            rated: genesis.terms.witness.is_some(),
            counts: false,
            ratable: genesis.terms.witness.is_some(),
            left: Seats::NONE,
            cut_short: None,
            genesis,
        })
    }

    pub fn genesis(&self) -> &Genesis {
        &self.genesis
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The end of the log.
    pub fn at(&self) -> Anchor {
        self.at
    }

    /// The latest place that every live seat has signed. No drop among them goes back past it.
    pub fn settled(&self) -> Anchor {
        self.settled
    }

    /// The place that a leave or an absence names. Every live seat has seen it settled, so it is
    /// in whichever log they go on from.
    pub fn common(&self) -> Anchor {
        self.common
    }

    pub fn rank(&self) -> Rank {
        self.rank
    }

    pub fn round(&self) -> Round {
        self.round
    }

    /// How many deals have begun.
    pub fn deals(&self) -> u32 {
        self.deals
    }

    /// The people who are still at the table.
    pub fn live(&self) -> Seats {
        self.live
    }

    /// The people who are out: away, or replaced by a bot.
    pub fn dropped(&self) -> Seats {
        self.genesis.people() - self.live
    }

    /// The height at which a dropped player was last dealt in again, or 0. Evidence and stops
    /// from before it have expired.
    pub fn epoch(&self) -> u32 {
        self.epoch
    }

    /// What stops name their epoch by. Where splits heal, two logs may have an epoch at one
    /// height, so there it is taken from the head at which the epoch began.
    pub fn epoch_tag(&self) -> u32 {
        self.epoch_tag
    }

    /// Whether the game has a witness that would still seal it.
    pub fn is_ratable(&self) -> bool {
        self.ratable
    }

    /// Who was dropped before the game was decided, and has not been dealt in since.
    pub fn left(&self) -> Seats {
        self.left
    }

    /// The result, from the deciding move or the forfeit on.
    pub fn winners(&self) -> Option<Seats> {
        self.game.winners().or(self.cut_short)
    }

    /// Who owes a message in this round.
    pub fn owed(&self) -> Seats {
        match self.round {
            Round::Shuffle(seat) => seat.into(),
            Round::Move(seat) | Round::HoldsNone(seat) => self.keeper(seat).into_iter().collect(),
            Round::Rejoin => self.keyless(),
            Round::Over => Seats::NONE,
            _ => self.live,
        }
    }

    /// Who sees the cards of `seat` and signs its moves. Nobody does for a face-up bot, or for
    /// a seat that is away.
    pub(crate) fn keeper(&self, seat: Seat) -> Option<Seat> {
        if self.live.contains(seat) {
            Some(seat)
        } else {
            self.bot_keeper
                .filter(|_| !self.rated && !self.resting().contains(seat))
        }
    }

    /// The seats that `keeper` plays: its own, and any bots that it hosts.
    pub fn kept_by(&self, keeper: Seat) -> Seats {
        let seats = Seats::all(self.genesis.seats.len() as u8).iter();
        seats
            .filter(|seat| self.keeper(*seat) == Some(keeper))
            .collect()
    }

    pub(crate) fn deck(&self) -> &Deck {
        &self.deck
    }

    pub(crate) fn context(&self, seat: Seat) -> Context {
        Context {
            head: self.at.head,
            seat,
        }
    }

    /// Names the deck key that `seat` holds, or last held.
    pub fn key_salt(&self, seat: Seat) -> Hash {
        self.key_salts
            .get(seat.index())
            .copied()
            .unwrap_or_default()
    }

    /// The salt of a key published in this round. From version 2 it is tied to the head, so that
    /// a key revealed on one side of a split is never taken up again on the other.
    pub(crate) fn new_key_salt(&self, seat: Seat) -> Hash {
        match self.genesis.version {
            Version::V1 => Hash::of("deal", &(self.at.game, self.deals + 1, seat)),
            _ => Hash::of("deck key", &(self.at.head, seat)),
        }
    }

    pub(crate) fn wants_nonces(&self) -> bool {
        !self.nonces_open
    }

    /// The slots that are owed a card and can have it now. Those of a seat that is away wait
    /// for it, or for the showdown, where they count as they would have for a bot.
    fn refills(&self) -> impl Iterator<Item = Dealing> {
        let need = self.game.need();
        let can_deal = self.deck.key_holders() == self.live
            && !matches!(need, Need::NewDeck { .. } | Need::Nothing);
        self.deck.slots().filter_map(move |(slot, holding)| {
            let to = match holding {
                Holding::Owed(holder) if can_deal => self.destination(Audience::Only(*holder)),
                _ => return None,
            };
            match to {
                Destination::Later(_) if need == Need::Showdown => Some(Dealing {
                    slot,
                    to: Destination::FaceUp,
                }),
                Destination::Later(_) => None,
                to => Some(Dealing { slot, to }),
            }
        })
    }

    fn destination(&self, audience: Audience) -> Destination {
        match audience {
            Audience::Only(holder) if self.resting().contains(holder) => Destination::Later(holder),
            Audience::Only(holder) if let Some(keeper) = self.keeper(holder) => {
                Destination::Hidden { holder, keeper }
            }
            _ => Destination::FaceUp,
        }
    }

    /// The cards that the next tokens deal: those that are owed, then the rules' draws.
    pub(crate) fn dealings(&self) -> Vec<Dealing> {
        let draws = match self.game.need() {
            Need::Deal(draws) => draws,
            _ => &[],
        };
        let drawn = draws.iter().map(|draw| Dealing {
            slot: draw.slot,
            to: self.destination(draw.to),
        });
        self.refills().chain(drawn).collect()
    }
}
