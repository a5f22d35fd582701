//! What the node says over HTTP: its version, its address, its clock and its health.

use std::time::{Duration, SystemTime};

use axum::http::{HeaderName, Request, Response, header};
use serde_json::Value;
use wildsum_p2p::net::http::{self, HttpError};
use wildsum_p2p::net::{NodeInfo, NodeUrl};
use wildsum_p2p::wire::PROTOCOL_VERSION;
use wildsum_p2p::wire::node::{Abilities, INFO_ROUTE};

use super::{PATIENCE, Report};
use crate::words::span;

/// Well above what a slow answer and a header in whole seconds can account for.
const MAX_CLOCK_ERROR: Duration = Duration::from_secs(30);

type Answer = Response<Vec<u8>>;

async fn get(url: &NodeUrl, route: &str) -> Result<Answer, HttpError> {
    let request = Request::get(url.join(route)).body(Vec::new());
    let request = request.map_err(|error| HttpError::Failed(error.to_string()))?;
    http::exchange(request, PATIENCE).await
}

fn header_of(answer: &Answer, name: HeaderName) -> Option<&str> {
    answer.headers().get(name)?.to_str().ok()
}

/// None unless it is a node that this program can talk to.
pub async fn about(url: &NodeUrl, report: &mut Report) -> Option<(NodeInfo, Abilities)> {
    let answer = get(url, INFO_ROUTE).await;
    let answer = answer.inspect_err(|error| {
        let remedy = "Check the port, and whether the address starts with http:// or https://.";
        report.fault("Node", &format!("It gives no page: {error}."), remedy);
    });
    let answer = answer.ok()?;
    let json: Value = serde_json::from_slice(answer.body()).unwrap_or_default();
    if let Some(other) = json["protocol"]
        .as_u64()
        .filter(|&n| n != u64::from(PROTOCOL_VERSION))
    {
        let seen = format!("It speaks protocol {other}, and this program {PROTOCOL_VERSION}.");
        report.fault("Version", &seen, "Update whichever has the lower number.");
        return None;
    }
    let read = serde_json::from_value(json.clone())
        .ok()
        .zip(serde_json::from_value(json).ok());
    let Some((info, abilities)) = read else {
        not_a_node(&answer, report);
        return None;
    };
    identity(url, &info, report);
    version(&info, &abilities, report);
    clock(&answer, report);
    Some((info, abilities))
}

fn not_a_node(answer: &Answer, report: &mut Report) {
    let status = answer.status();
    let (seen, remedy) = match (status.as_u16(), header_of(answer, header::LOCATION)) {
        (300..400, Some(to)) => (
            format!(
                "It redirects to {}, and apps follow no redirect.",
                to.trim_end_matches(INFO_ROUTE)
            ),
            "Share that address, and check it.",
        ),
        (429, _) => (
            "It has too many requests or connections from this address.".to_owned(),
            "Behind a proxy, name it with --proxy. Otherwise raise --max-per-address.",
        ),
        (500.., _) => (
            format!("A server answers {status} in its place."),
            "Start the node, and check the port that the proxy passes requests to.",
        ),
        _ => (
            format!("What answers there ({status}) is not a Wildsum node."),
            "Check the address. A proxy must pass every path to the node.",
        ),
    };
    report.fault("Node", &seen, remedy);
}

fn identity(url: &NodeUrl, info: &NodeInfo, report: &mut Report) {
    report.fine("Node", &format!("Its key is {}.", info.key));
    if info.url != *url {
        let remedy = format!("If players are to use {url}, give that with --public-url.");
        report.note(
            "Address",
            &format!("It calls itself {}.", info.url),
            &remedy,
        );
    }
    if !info.accepting {
        let remedy =
            "Raise --max-clients or --max-per-address. Behind a proxy, name it with --proxy.";
        report.fault("Node", "It is full, for this address at least.", remedy);
    }
}

fn version(info: &NodeInfo, abilities: &Abilities, report: &mut Report) {
    let (own, version) = (Abilities::own(), &info.version);
    let lacks = |a: &Abilities, b: &Abilities| {
        a.rules < b.rules || b.games.iter().any(|game| !a.games.contains(game))
    };
    if lacks(abilities, &own) {
        let seen =
            format!("It runs {version}, which cannot rate all the games of this program's apps.");
        report.fault("Version", &seen, "Update the node.");
    } else if lacks(&own, abilities) || version != env!("CARGO_PKG_VERSION") {
        let seen = format!("It runs {version}, which is not this program's release.");
        report.note(
            "Version",
            &seen,
            "They work together. Update the older when you can.",
        );
    } else {
        report.fine(
            "Version",
            &format!("It runs {version}, as this program does."),
        );
    }
}

fn clock(answer: &Answer, report: &mut Report) {
    let date =
        header_of(answer, header::DATE).and_then(|date| httpdate::parse_http_date(date).ok());
    let (error, side) = match date.map(|date| date.duration_since(SystemTime::now())) {
        Some(Ok(ahead)) => (ahead, "ahead of"),
        Some(Err(behind)) => (behind.duration(), "behind"),
        None => {
            return report.note(
                "Clock",
                "It does not tell the time.",
                "Have the proxy pass the Date header on.",
            );
        }
    };
    if error <= MAX_CLOCK_ERROR {
        return report.fine("Clock", "It agrees with this machine's.");
    }
    let seen = format!(
        "It is {} {side} this machine's, and it dates results and the Daily.",
        span(error)
    );
    report.fault(
        "Clock",
        &seen,
        "Set whichever is wrong, as with `timedatectl set-ntp true`.",
    );
}

pub async fn health(url: &NodeUrl, report: &mut Report) {
    let ailment = match get(url, "healthz").await {
        Ok(answer) if answer.status().is_success() => {
            return report.fine("Health", "It says that it is well.");
        }
        Ok(answer) if answer.status().is_client_error() => {
            let seen = format!("/healthz gives {}.", answer.status());
            return report.note("Health", &seen, "A proxy hides it, so ask on the server.");
        }
        Ok(answer) => {
            let json: Value = serde_json::from_slice(answer.body()).unwrap_or_default();
            json["message"]
                .as_str()
                .map_or(answer.status().to_string(), str::to_owned)
        }
        Err(error) => error.to_string(),
    };
    report.fault(
        "Health",
        &format!("It is not well: {ailment}."),
        "The node's log says more.",
    );
}

pub async fn browser_client(url: &NodeUrl, report: &mut Report) {
    match get(url, "manifest.webmanifest").await {
        Ok(answer) if answer.status().is_success() => {
            report.fine("Browsers", "It serves the browser client.")
        }
        _ => report.note(
            "Browsers",
            "It has no browser client, so its links work only in the desktop app.",
            "Its front page says how to add one.",
        ),
    }
}
