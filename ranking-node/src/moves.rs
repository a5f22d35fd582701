//! Sealed profiles on their way from one of a player's devices to another.
//!
//! The node cannot open them, keeps them only in memory, and hands each out once.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use wildsum_engine::hash::Hash;
use wildsum_p2p::wire::ranking::{ApiError, ErrorCode, MoveState, MoveStatus};

use crate::limits::{MOVES, MOVES_BYTES};
use crate::store::unavailable;

const LIFE: Duration = Duration::from_secs(600);

struct Move {
    /// `None` once it is taken. The entry stays, so that a repeated upload cannot bring it back.
    sealed: Option<Vec<u8>>,
    ends: Instant,
}

#[derive(Default)]
pub struct Moves(HashMap<Hash, Move>);

impl Moves {
    /// The first body under an `id` stands. `charge` is called only for a new one.
    pub fn leave(
        &mut self,
        id: Hash,
        mut sealed: Vec<u8>,
        now: Instant,
        charge: impl FnOnce() -> Result<(), ApiError>,
    ) -> Result<MoveStatus, ApiError> {
        if sealed.is_empty() {
            return Err(ApiError::new(ErrorCode::BadRequest, "the body is empty"));
        }
        self.sweep(now);
        if !self.0.contains_key(&id) {
            let waiting = self.0.values().flat_map(|each| &each.sealed);
            let bytes = waiting.map(Vec::len).sum::<usize>() + sealed.len();
            if self.0.len() >= MOVES || bytes > MOVES_BYTES {
                return Err(unavailable("the node is busy moving other profiles"));
            }
            charge()?;
            sealed.shrink_to_fit();
            let (sealed, ends) = (Some(sealed), now + LIFE);
            self.0.insert(id, Move { sealed, ends });
        }
        Ok(self.status(id, now))
    }

    pub fn take(&mut self, id: Hash, now: Instant) -> Option<Vec<u8>> {
        self.sweep(now);
        self.0.get_mut(&id)?.sealed.take()
    }

    pub fn status(&self, id: Hash, now: Instant) -> MoveStatus {
        match self.0.get(&id).filter(|each| now < each.ends) {
            None => MoveStatus::new(MoveState::Gone, 0),
            Some(Move { sealed: None, .. }) => MoveStatus::new(MoveState::Taken, 0),
            Some(Move { ends, .. }) => {
                MoveStatus::new(MoveState::Waiting, (*ends - now).as_secs() as u32)
            }
        }
    }

    /// Forgets whatever has expired.
    pub fn sweep(&mut self, now: Instant) {
        self.0.retain(|_, each| now < each.ends);
    }
}

#[cfg(test)]
mod tests {
    use wildsum_p2p::wire::ranking::MAX_MOVE_BYTES;

    use super::*;

    fn id(number: usize) -> Hash {
        Hash::of("test", &number)
    }

    #[test]
    fn a_move_lasts_ten_minutes() {
        let (mut moves, start) = (Moves::default(), Instant::now());
        for number in 0..2 {
            let left = moves.leave(id(number), vec![7], start, || Ok(()));
            assert_eq!(left.unwrap().seconds_left, 600);
        }
        let end = start + Duration::from_secs(600);
        let just_before = end - Duration::from_millis(1);
        assert_eq!(moves.take(id(0), just_before), Some(vec![7]));
        assert_eq!(moves.status(id(1), end).state, MoveState::Gone);
        assert_eq!(moves.take(id(1), end), None);
        assert!(moves.0.is_empty());
    }

    #[test]
    fn a_full_node_refuses_new_moves_until_old_ones_expire() {
        for (size, room) in [(1, MOVES), (MAX_MOVE_BYTES, MOVES_BYTES / MAX_MOVE_BYTES)] {
            let (mut moves, now) = (Moves::default(), Instant::now());
            let mut leave = |number, now| moves.leave(id(number), vec![0; size], now, || Ok(()));
            assert!((0..room).all(|number| leave(number, now).is_ok()));
            assert_eq!(leave(room, now).unwrap_err().code, ErrorCode::Unavailable);
            assert!(leave(room, now + LIFE).is_ok());
        }
    }
}
