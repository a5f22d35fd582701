//! A sealed profile that waits at a node for its player's other device.

use serde::{Deserialize, Serialize};

/// The largest sealed profile that a node takes.
pub const MAX_MOVE_BYTES: usize = 512 << 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum MoveState {
    Waiting,
    Taken,
    /// It has expired, or was never there.
    Gone,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MoveStatus {
    pub state: MoveState,
    /// How much longer it can be taken.
    pub seconds_left: u32,
}

impl MoveStatus {
    #[doc(hidden)]
    pub fn new(state: MoveState, seconds_left: u32) -> Self {
        Self {
            state,
            seconds_left,
        }
    }
}
