//! Whether a record's result is the only one that its game can have.

use super::{RecordError, Round, Verified, walk};

/// [`verify`](super::verify), and whether every seat still at the table signed for the result.
/// Until then the last mover could sign another move, and have a record of each.
#[doc(hidden)]
pub fn verify_acknowledged(bytes: &[u8]) -> Result<(Verified, bool), RecordError> {
    let (mut acknowledged, mut decided) = (None, false);
    let verified = walk(bytes, |referee, _, bodies| {
        if referee.winners().is_some() && acknowledged.is_none() {
            // A forfeit is over at once. A move is followed by a round, or by a drop with no bodies.
            acknowledged = match decided {
                true => Some(!bodies.is_empty()),
                false => (referee.round() == Round::Over).then_some(true),
            };
            decided = true;
        }
    })?;
    Ok((verified, acknowledged == Some(true)))
}
