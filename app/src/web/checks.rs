//! What `wildsum-cli verify` and `daily` print, for comparing a browser's engine with a desktop's.

use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wildsum_engine::catalog::make24::{Date, daily_hand};
use wildsum_engine::ledger;

/// Replays a record, and gives its game and head in JSON. Throws the reason if it is not valid.
#[wasm_bindgen]
pub fn verify(record: &[u8]) -> Result<String, JsError> {
    let verified = ledger::verify(record)?;
    Ok(json!({ "game": verified.game, "head": verified.head }).to_string())
}

/// The Daily's cards for up to ten years of dates, in JSON.
#[wasm_bindgen]
pub fn dailies(first: &str, days: usize) -> Result<String, JsError> {
    let dates = std::iter::successors(Some(first.parse::<Date>()?), |date| date.next());
    let daily = |date| json!({ "date": date, "cards": daily_hand(date) });
    Ok(Value::from_iter(dates.take(days.min(3660)).map(daily)).to_string())
}
