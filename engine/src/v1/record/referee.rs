//! The verifier and a seat's secrets, for games of version 1.

use std::sync::Arc;

use super::genesis::own;
use super::message::live;
use super::{
    Anchor, Entry, Evidence, Genesis, GenesisError, Message, Rank, Refusal, SignedBy,
    SignedGenesis, Stop, Verified,
};
use crate::hash::Hash;
use crate::identity::{Identity, Signable};
use crate::rules::{Seat, Seats, View};
use crate::v1::games::{AnyGame, Move, Played};
use crate::{alike, catalog, ledger};

/// What the log needs next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    Over,
}

/// A message that the referee has checked in full.
#[derive(Debug, Clone)]
pub struct Accepted {
    live: ledger::Accepted,
    message: Message,
}

impl Accepted {
    pub fn message(&self) -> &Message {
        &self.message
    }
}

/// The one verifier. A refused message or entry leaves it as it was.
#[derive(Debug, Clone)]
pub struct Referee {
    live: ledger::Referee,
    genesis: Arc<Genesis>,
    game: AnyGame,
}

impl Referee {
    pub fn new(signed: &SignedGenesis) -> Result<Self, GenesisError> {
        let live = ledger::Referee::new(&signed.clone().into())?;
        Ok(Self {
            genesis: Arc::new(signed.genesis.clone()),
            game: own(live.game())?,
            live,
        })
    }

    fn moved_on(
        &self,
        (live, played): (ledger::Referee, Vec<catalog::Played>),
    ) -> Result<(Self, Vec<Played>), Refusal> {
        let next = Self {
            genesis: self.genesis.clone(),
            game: AnyGame::from_live(live.game()).ok_or(Refusal::WrongKind)?,
            live,
        };
        Ok((
            next,
            played.into_iter().filter_map(Played::from_live).collect(),
        ))
    }

    pub fn genesis(&self) -> &Genesis {
        &self.genesis
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn round(&self) -> Round {
        alike!(self.live.round(), ledger::Round => Round {
            Keys, Shuffle(seat), Tokens, Move(seat), StandIn(seat), Window, HoldsNone(seat), Blind,
            Tags, Reveal, Over,
        }, _ => Round::Ack)
    }

    pub fn at(&self) -> Anchor {
        self.live.at()
    }

    pub fn settled(&self) -> Anchor {
        self.live.settled()
    }

    pub fn common(&self) -> Anchor {
        self.live.common()
    }

    pub fn rank(&self) -> Rank {
        self.live.rank()
    }

    pub fn deals(&self) -> u32 {
        self.live.deals()
    }

    pub fn live(&self) -> Seats {
        self.live.live()
    }

    pub fn dropped(&self) -> Seats {
        self.live.dropped()
    }

    pub fn epoch(&self) -> u32 {
        self.live.epoch()
    }

    pub fn is_ratable(&self) -> bool {
        self.live.is_ratable()
    }

    pub fn left(&self) -> Seats {
        self.live.left()
    }

    pub fn winners(&self) -> Option<Seats> {
        self.live.winners()
    }

    pub fn owed(&self) -> Seats {
        self.live.owed()
    }

    pub fn kept_by(&self, keeper: Seat) -> Seats {
        self.live.kept_by(keeper)
    }

    pub fn verdict(&self) -> Option<Verified> {
        Verified::from_live(self.live.verdict()?)
    }

    pub fn stop(&self, dropped: Seats, plays_on: bool) -> Stop {
        self.live.stop(dropped, plays_on)
    }

    pub fn upholds(&self, evidence: &Evidence, head_at: impl Fn(u32) -> Option<Hash>) -> bool {
        self.live.upholds(&live(evidence), head_at)
    }

    pub fn accept(&self, message: &Message) -> Result<Accepted, Refusal> {
        Ok(Accepted {
            live: self.live.accept(&live(message))?,
            message: message.clone(),
        })
    }

    pub fn after(
        &self,
        entry: &Entry,
        head_at: impl Fn(u32) -> Option<Hash>,
    ) -> Result<(Self, Vec<Played>), Refusal> {
        self.moved_on(self.live.after(&live(entry), head_at)?)
    }

    pub fn after_round(&self, messages: &[&Accepted]) -> Result<(Self, Vec<Played>), Refusal> {
        let messages = Vec::from_iter(messages.iter().map(|accepted| &accepted.live));
        self.moved_on(self.live.after_round(&messages)?)
    }
}

/// The faces known at one place in the log.
#[derive(Debug, Clone, Default)]
pub struct Sight(ledger::Sight);

impl Sight {
    pub fn public(referee: &Referee) -> Self {
        Self(ledger::Sight::public(&referee.live))
    }

    pub fn view<'a>(&'a self, state: &'a AnyGame, seat: Option<Seat>) -> View<'a, AnyGame> {
        self.0.view(state, seat)
    }
}

/// One seat's secrets, and the messages that it makes from them.
pub struct Participant(ledger::Participant);

impl Participant {
    pub fn new(identity: &Identity, seed: &[u8; 32], referee: &Referee) -> Option<Self> {
        ledger::Participant::new(identity, seed, &referee.live).map(Self)
    }

    pub fn seat(&self) -> Seat {
        self.0.seat()
    }

    pub fn sign<T: Signable>(&self, value: T) -> SignedBy<T> {
        self.0.sign(value)
    }

    pub fn look(&mut self, referee: &Referee) -> Sight {
        Sight(self.0.look(&referee.live))
    }

    pub fn respond(&mut self, referee: &Referee, returning: Seats) -> Option<Message> {
        self.0
            .respond(&referee.live, returning)
            .map(Message::from_live)
    }

    pub fn play(&mut self, referee: &Referee, mv: &Move) -> Result<Message, Refusal> {
        Ok(Message::from_live(
            self.0.play(&referee.live, &mv.clone().into())?,
        ))
    }

    pub fn react(&self, referee: &Referee, moves: Vec<(Seat, Move)>) -> Message {
        let moves = moves.into_iter().map(|(seat, mv)| (seat, mv.into()));
        Message::from_live(self.0.react(&referee.live, moves.collect()))
    }
}
