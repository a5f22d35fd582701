//! A challenge as a link. It holds the whole race, so no node has to keep anything.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use wildsum_engine::catalog::make24::race::{BadChallenge, Challenge};
use wildsum_p2p::net::NodeUrl;
use wildsum_p2p::protocol::RaceView;

const FIELD: &str = "race=";

/// The challenge in a link, or in a message with one in it.
pub fn code_in(text: &str) -> Option<&str> {
    let starts = text.match_indices(FIELD).map(|(at, _)| at);
    let start = starts
        .into_iter()
        .find(|at| text[..*at].ends_with(['?', '&']))?;
    let is_foreign = |c: char| !(c.is_ascii_alphanumeric() || c == '-' || c == '_');
    text[start + FIELD.len()..].split(is_foreign).next()
}

pub fn is_in(text: &str) -> bool {
    code_in(text).is_some()
}

pub fn read(text: &str) -> Result<Challenge, BadChallenge> {
    let bytes = URL_SAFE_NO_PAD.decode(code_in(text).unwrap_or_default());
    Challenge::from_bytes(&bytes.map_err(|_| BadChallenge::Damaged)?)
}

/// What follows a page's address.
pub fn query(code: &str) -> String {
    format!("?{FIELD}{code}")
}

/// For the player's own Sprint. With no `page` it opens only when it is pasted into the app.
pub fn of(view: &RaceView, page: Option<&NodeUrl>) -> Option<String> {
    let me = view.me().filter(|me| me.solved > 0)?;
    let challenge = Challenge::new(view.id, &view.options, me)?;
    let query = query(&URL_SAFE_NO_PAD.encode(challenge.to_bytes()));
    Some(page.map_or(format!("wildsum:{query}"), |page| page.join(&query)))
}
