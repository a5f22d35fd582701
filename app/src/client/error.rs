//! What can go wrong for a player, in plain words.

use wildsum_engine::ledger::RecordError;
use wildsum_engine::text::{Name, list};
use wildsum_p2p::net::ranking::RankingError;
use wildsum_p2p::net::{BadInvite, BadNodeUrl, NetError, NodeUrl};
use wildsum_p2p::protocol::TableError;

use super::{FormatError, MoveError, StoreError};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("that cannot be imported: {0}")]
    BadImport(FormatError),
    #[error("that cannot be imported: the profile would grow too large to export")]
    TooMuchProgress,
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("that cannot be replayed: {0}")]
    BadRecord(RecordError),
    #[error("that cannot be replayed: it is the record of another game")]
    OtherGame,
    #[error(transparent)]
    BadChallenge(wildsum_engine::catalog::make24::race::BadChallenge),
    #[error(transparent)]
    BadInvite(#[from] BadInvite),
    #[error("{text:?} does not name a node: {cause}")]
    BadNode { text: String, cause: BadNodeUrl },
    #[error("the profile is open elsewhere: close the other window first")]
    Guest,
    #[error("a guest's results stay off the boards")]
    GuestResult,
    #[error("leave the table first")]
    AtTable,
    #[error("could not save: {0}")]
    Store(#[from] StoreError),
    #[error("no node is set, and you have not played on one yet")]
    NoNode,
    #[error("none of your {0} nodes answers")]
    NodesDown(usize),
    #[error("the node did not answer in time")]
    TimedOut,
    #[error("the node at {0} does not rate games")]
    NoWitness(NodeUrl),
    #[error("the node at {0} needs an update before it can rate this game; a casual table works")]
    OldNode(NodeUrl),
    #[error("the built-in node cannot start: {0}")]
    BuiltInNode(String),
    #[error(transparent)]
    Net(#[from] NetError),
    #[error(transparent)]
    Ranking(#[from] RankingError),
    #[error("it is saved, and will be handed in later, because {0}")]
    Queued(Box<Error>),
    /// With the winners, if they are known.
    #[error("that game has ended, and nobody is in its room{}", who_won(.0))]
    Ended(Vec<Name>),
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("the request was interrupted")]
    Interrupted,
}

fn who_won(winners: &[Name]) -> String {
    match winners {
        [] => String::new(),
        _ => format!(": {} won", list(winners.iter())),
    }
}

impl Error {
    /// Whether a node has refused for good, so that asking again is pointless.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Ranking(error) if error.is_final())
    }
}
