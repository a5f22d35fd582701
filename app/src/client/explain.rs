//! The client's errors and notices as the window words them.

use super::{DailyError, Error, FormatError, MoveError, Notice, StoreError};
use crate::words::{Explain, t};

impl Explain for StoreError {
    fn explain(&self) -> String {
        match self {
            Self::Full => t!("store-full").into(),
            Self::Blocked => t!("store-blocked").into(),
            Self::TakenOver => t!("store-taken-over").into(),
            Self::NoFolder => t!("store-no-folder").into(),
            Self::Io(detail) => t!("store-system", detail),
        }
    }
}

impl Explain for FormatError {
    fn explain(&self) -> String {
        match self {
            Self::NotOurs(name) => t!("format-not-ours", kind = name.replace("Wildsum ", "")),
            Self::CutOff => t!("format-cut-off").into(),
            Self::Newer(version) => t!("format-newer", version),
            Self::Unknown(name) => t!("format-unknown", name),
            Self::WrongSecret => t!("format-wrong-secret").into(),
            Self::Altered => t!("format-altered").into(),
            Self::Damaged(detail) => t!("format-damaged", detail),
        }
    }
}

impl Explain for Notice {
    fn explain(&self) -> String {
        match self {
            Self::Guest => t!("notice-guest").into(),
            Self::SetAside {
                what,
                cause,
                kept_at,
            } => t!("notice-set-aside", what, cause = cause.explain(), kept_at),
            Self::NewerProfile(cause) => t!("notice-newer-profile", cause = cause.explain()),
            Self::NewerFile { what, version } => t!("notice-newer-file", what, version),
            Self::NotSaving(cause) => t!("notice-not-saving", cause = cause.explain()),
            Self::Earned(achievement) => t!(
                "achievements-earned",
                count = 1,
                titles = achievement.title()
            ),
        }
    }
}

impl Explain for Error {
    fn explain(&self) -> String {
        match self {
            Self::BadImport(cause) => t!("error-import", cause = cause.explain()),
            Self::TooMuchProgress => t!("error-too-much-progress").into(),
            Self::Move(cause) => cause.explain(),
            Self::BadRecord(cause) => t!("error-replay", cause = cause.explain()),
            Self::OtherGame => t!("error-other-game").into(),
            Self::BadChallenge(cause) => cause.explain(),
            Self::BadInvite(cause) => cause.explain(),
            Self::BadNode { text, cause } => t!("error-bad-node", text, cause = cause.explain()),
            Self::Guest => t!("error-guest").into(),
            Self::GuestResult => t!("placing-guest").into(),
            Self::AtTable => t!("error-at-table").into(),
            Self::Store(cause) => t!("error-store", cause = cause.explain()),
            Self::NoNode => t!("error-no-node").into(),
            Self::NodesDown(count) => t!("error-nodes-down", count),
            Self::TimedOut => t!("error-timed-out").into(),
            Self::NoWitness(url) => t!("error-no-witness", url = url.to_string()),
            Self::OldNode(url) => t!("error-old-node", url = url.to_string()),
            Self::BuiltInNode(detail) => t!("error-built-in-node", detail),
            Self::Net(cause) => cause.explain(),
            Self::Ranking(cause) => cause.explain(),
            Self::Queued(cause) => t!("error-queued", cause = cause.explain()),
            Self::Ended(winners) if winners.is_empty() => t!("error-ended").into(),
            Self::Ended(winners) => {
                let names = crate::words::list(winners.iter().map(|name| name.as_str()));
                t!("error-ended-won", names)
            }
            Self::Table(cause) => cause.explain(),
            Self::Interrupted => t!("error-interrupted").into(),
        }
    }
}

impl Explain for MoveError {
    fn explain(&self) -> String {
        match self {
            Self::NotALink => t!("move-not-a-link").into(),
            Self::CutShort => t!("move-cut-short").into(),
            Self::Used => t!("move-used").into(),
            Self::Expired => t!("move-expired").into(),
            Self::Unreadable => t!("move-unreadable").into(),
            Self::OldNode(url) => t!("move-old-node", url = url.to_string()),
            Self::TooLarge => t!("move-too-large").into(),
        }
    }
}

impl Explain for DailyError {
    fn explain(&self) -> String {
        match self {
            Self::Wrong(cause) => cause.explain(),
            Self::GaveUp(_) => t!("daily-given-up").into(),
            Self::AlreadySolved(date) => t!("error-already-solved", date = date.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use wildsum_engine::ledger::{GenesisError, RecordError};
    use wildsum_p2p::net::ranking::RankingError;
    use wildsum_p2p::wire::ranking::{ApiError, ErrorCode};

    use super::*;

    #[test]
    fn causes_nest_into_one_sentence() {
        let error = Error::BadRecord(RecordError::Genesis(GenesisError::TurnSeconds(10, 60)));
        assert_eq!(
            error.explain(),
            "That cannot be replayed: the record's genesis is refused: \
             the turn timer must be from 10 to 60 seconds."
        );
    }

    #[test]
    fn a_node_is_explained_by_its_code_and_its_own_words_stay_text() {
        let refusal = |code| {
            let error = RankingError::Refused(ApiError::new(code, "{ $detail }"));
            Error::from(error).explain()
        };
        assert_eq!(
            refusal(ErrorCode::WrongDate),
            "That day's board is not open."
        );
        assert_eq!(
            refusal(ErrorCode::Other),
            "The node refuses that ({ $detail })."
        );
    }
}
