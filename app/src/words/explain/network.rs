//! Bad addresses, nodes that cannot be reached, and what a node refuses.

use wildsum_p2p::net::http::{Cause, HttpError};
use wildsum_p2p::net::ranking::RankingError;
use wildsum_p2p::net::{BadInvite, BadNodeUrl, NetError, NodeUrl};
use wildsum_p2p::wire::PROTOCOL_VERSION;
use wildsum_p2p::wire::node::{Dismissal, Refusal};
use wildsum_p2p::wire::ranking::{ApiError, ErrorCode};

use super::{Explain, unforeseen};
use crate::words::t;

impl Explain for BadNodeUrl {
    fn explain(&self) -> String {
        match self {
            Self::Scheme => t!("address-scheme").into(),
            Self::Shape => t!("address-shape").into(),
            Self::Port => t!("address-port").into(),
            _ => unforeseen(self),
        }
    }
}

impl Explain for BadInvite {
    fn explain(&self) -> String {
        match self {
            Self::Unknown => t!("bad-invite-unknown").into(),
            Self::NoRoom => t!("bad-invite-no-room").into(),
            Self::Node(cause) => t!("bad-invite-node", cause = cause.explain()),
            _ => unforeseen(self),
        }
    }
}

fn unreachable(url: &NodeUrl, cause: &HttpError) -> String {
    let url = url.to_string();
    match cause.known_cause() {
        Some(Cause::UnknownName) => t!("net-unknown-name", url),
        Some(Cause::NotListening) => t!("net-not-listening", url),
        Some(Cause::DownOrOffline) => t!("net-down-or-offline", url),
        Some(Cause::Redirects) => t!("net-redirects", url),
        Some(Cause::ServerError) => t!("net-server-error", url),
        None if *cause == HttpError::Timeout => t!("net-timeout", url),
        None => t!("net-unreachable", url, detail = cause.to_string()),
    }
}

impl Explain for NetError {
    fn explain(&self) -> String {
        match self {
            Self::Unreachable { url, cause } => unreachable(url, cause),
            Self::NotANode(url) => t!("net-not-a-node", url = url.to_string()),
            Self::WrongVersion(theirs) if *theirs > PROTOCOL_VERSION => {
                t!("net-app-is-older", theirs, ours = PROTOCOL_VERSION)
            }
            Self::WrongVersion(theirs) => t!("net-node-is-older", theirs, ours = PROTOCOL_VERSION),
            Self::NodeFull(url) => t!("net-node-full", url = url.to_string()),
            Self::NoSocket(url) => t!("net-no-socket", url = url.to_string()),
            Self::LoopbackOnly(url) => t!("net-loopback-only", url = url.to_string()),
            Self::ConnectionLost => t!("net-lost").into(),
            Self::NotConnected => t!("net-not-connected").into(),
            Self::NoSuchRoom(code) => t!("net-no-such-room", code = code.to_string()),
            Self::NotNearby(code) => t!("net-not-nearby", code = code.to_string()),
            Self::Refused(cause) => cause.explain(),
            Self::Dismissed(why) => why.explain(),
            Self::Listen { ip, cause } => t!("net-listen", ip = ip.to_string(), detail = cause),
            _ => unforeseen(self),
        }
    }
}

impl Explain for RankingError {
    fn explain(&self) -> String {
        match self {
            Self::Unreachable { url, cause } => unreachable(url, cause),
            Self::NoPeriods(_) => t!("node-no-periods").into(),
            Self::NoReports(_) => t!("node-no-reports").into(),
            Self::Unreadable { url, status } => t!("net-unreadable", url = url.to_string(), status),
            Self::Refused(cause) => cause.explain(),
            _ => unforeseen(self),
        }
    }
}

impl Explain for Dismissal {
    fn explain(&self) -> String {
        let verdict = match (self.closed, &self.reason) {
            (Some(code), _) => t!("node-closed-room", code = code.to_string()),
            (None, Some(reason)) => t!("node-banned-you-for", reason = reason.as_str()),
            (None, None) => t!("node-banned-you").into(),
        };
        match &self.contact {
            Some(contact) => t!("node-ask-operator", verdict, contact = contact.as_str()),
            None => verdict,
        }
    }
}

impl Explain for Refusal {
    fn explain(&self) -> String {
        match self {
            Self::TooManyRooms => t!("node-too-many-rooms").into(),
            Self::Crowded => t!("node-crowded").into(),
            Self::NotYourRoom => t!("node-not-your-room").into(),
            Self::TooFast => t!("node-too-fast").into(),
            Self::Unexpected => t!("node-unexpected").into(),
        }
    }
}

impl Explain for ApiError {
    fn explain(&self) -> String {
        let detail = &self.message;
        match self.code {
            ErrorCode::BadRequest => t!("node-bad-request", detail),
            ErrorCode::BadSignature => t!("node-bad-signature").into(),
            ErrorCode::NotFound => t!("node-not-found", detail),
            ErrorCode::TooLarge => t!("node-too-large").into(),
            ErrorCode::Banned => t!("node-banned", detail),
            ErrorCode::InvalidRecord => t!("node-invalid-record", detail),
            ErrorCode::NotRatable => t!("node-not-ratable", detail),
            ErrorCode::BadTicket => t!("node-bad-ticket", detail),
            ErrorCode::InvalidRun => t!("node-invalid-run", detail),
            ErrorCode::WrongAnswer => t!("node-wrong-answer", detail),
            ErrorCode::WrongDate => t!("node-wrong-date").into(),
            ErrorCode::AlreadyAnswered => t!("node-already-answered").into(),
            ErrorCode::RateLimited => t!("node-rate-limited").into(),
            ErrorCode::Unavailable => t!("node-unavailable", detail),
            _ => t!("node-other", detail),
        }
    }
}
