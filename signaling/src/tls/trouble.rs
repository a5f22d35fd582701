//! Why an authority gave no certificate, in an operator's words, and how long to leave it alone.

use std::time::Duration;

use instant_acme::{Error, Problem};

use crate::words::quoted;

/// However long the authority asks for, it is tried again after this.
const LONGEST_PAUSE: Duration = Duration::from_secs(24 * 3600);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Kind {
    #[error("the authority cannot be reached, or is down")]
    Down,
    #[error("the authority limits how often we may ask")]
    Limited,
    #[error("the authority refused")]
    Refused,
    #[error(
        "the authority could not reach this node; the host of --public-url must lead here, with \
         TCP port 80 open to --http-port"
    )]
    Unproven,
    #[error("the authority's answer makes no sense; check --acme-directory")]
    Garbled,
}

#[derive(Debug, thiserror::Error)]
#[error("{kind} ({detail})")]
pub struct Trouble {
    kind: Kind,
    detail: String,
    /// How long the authority asked us to wait.
    pub retry_after: Duration,
}

impl Trouble {
    pub fn new(kind: Kind, detail: impl ToString) -> Self {
        Self {
            kind,
            detail: quoted(&detail.to_string()),
            retry_after: Duration::ZERO,
        }
    }

    /// How long to wait, if `earlier` attempts failed just before this one.
    pub fn pause(&self, earlier: u32) -> Duration {
        let (first, growth, most): (u64, u64, _) = match self.kind {
            Kind::Down => (2, 2, 15 * 60),
            // Let's Encrypt allows five failed challenges in an hour.
            _ => (15, 4, 3600),
        };
        let seconds = first
            .saturating_mul(growth.saturating_pow(earlier))
            .min(most);
        Duration::from_secs(seconds).max(self.retry_after.min(LONGEST_PAUSE))
    }
}

impl From<Problem> for Trouble {
    fn from(problem: Problem) -> Self {
        let name = problem.r#type.unwrap_or_default();
        let kind = match name.strip_prefix("urn:ietf:params:acme:error:") {
            Some("rateLimited") => Kind::Limited,
            Some("serverInternal" | "badNonce") => Kind::Down,
            Some("connection" | "dns" | "incorrectResponse") => Kind::Unproven,
            Some(_) => Kind::Refused,
            None => Kind::Garbled,
        };
        Self::new(kind, problem.detail.unwrap_or(name))
    }
}

impl From<Error> for Trouble {
    fn from(error: Error) -> Self {
        match error {
            Error::Api(problem) => problem.into(),
            Error::Timeout(_) => Self::new(Kind::Down, "it did not finish the order in time"),
            Error::Other(other) => match other.downcast() {
                Ok(own) => *own,
                Err(other) => Self::new(Kind::Garbled, other),
            },
            error => Self::new(Kind::Garbled, error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_grow_and_heed_the_authority_within_reason() {
        let pauses = |kind, asked| {
            let mut trouble = Trouble::new(kind, "");
            trouble.retry_after = Duration::from_secs(asked);
            [0, 1, 2, 3, 4, u32::MAX].map(|earlier| trouble.pause(earlier).as_secs())
        };
        assert_eq!(pauses(Kind::Down, 0), [2, 4, 8, 16, 32, 900]);
        assert_eq!(pauses(Kind::Unproven, 0), [15, 60, 240, 960, 3600, 3600]);
        assert_eq!(pauses(Kind::Limited, 300), [300, 300, 300, 960, 3600, 3600]);
        assert_eq!(pauses(Kind::Limited, u64::MAX), [86_400; 6]);
    }
}
