//! What an operator should know about the node's storage.

use wildsum_p2p::wire::ranking::UnixMillis;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Health {
    /// What is missing, of all that was acknowledged.
    pub loss: Option<String>,
    pub writable: bool,
    /// The last odd thing that the clock did.
    pub clock: Option<String>,
    /// When the latest scheduled backup was made, or why it was not.
    pub backup: Option<Result<UnixMillis, String>>,
}
