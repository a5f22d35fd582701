//! What became of a line of the history: of its place on a board, and of its replay.

use std::time::Duration;

use crate::client::{Device, Match, Outcome, Placing, Records, unix_time};
use crate::games::make24::DAILY;
use crate::ui::theme::Tone;
use crate::words::t;

/// A ticket lasts a day, and a Daily's board an hour more.
const LONGEST_WAIT: Duration = Duration::from_secs(25 * 3600);

/// Whether a result is on its board: a word for the list, and a sentence.
pub fn board(line: &Match) -> Option<(Tone, &'static str, &'static str)> {
    let overdue = unix_time().saturating_sub(line.at) > LONGEST_WAIT.as_secs();
    Some(match line.board.map(|(_, placing)| placing) {
        Some(Placing::Placed) => (Tone::Good, t!("history-placed"), t!("placing-placed")),
        Some(Placing::Refused) => (Tone::Warning, t!("history-refused"), t!("placing-refused")),
        Some(Placing::Waiting) if overdue => {
            (Tone::Plain, t!("history-unheard"), t!("placing-unheard"))
        }
        Some(Placing::Waiting) => (Tone::Plain, t!("history-waiting"), t!("placing-waiting")),
        // Version 1 did not note which of its results were ranked.
        None if !is_solo(line) || line.device.is_none() => return None,
        None if line.mode == DAILY => (Tone::Plain, t!("history-unranked"), t!("placing-guest")),
        None => (Tone::Plain, t!("history-unranked"), t!("placing-unranked")),
    })
}

fn is_solo(line: &Match) -> bool {
    line.game.is_none() && line.opponents.is_empty()
}

/// Why `here` has no replay of a game.
pub fn no_replay(line: &Match, here: Device) -> String {
    match line.device {
        _ if is_solo(line) => t!("no-replay-solo").to_owned(),
        _ if line.outcome == Outcome::Left => t!("no-replay-left").to_owned(),
        Some(device) if device != here => t!("no-replay-elsewhere").to_owned(),
        Some(_) => t!("no-replay-old", count = Records::KEPT),
        None => t!("no-replay-elsewhere-or-old", count = Records::KEPT),
    }
}

/// The word for the list, where the line's figure and icon do not say it all.
pub fn summary(line: &Match, replayable: bool) -> Option<&'static str> {
    match board(line) {
        Some((_, word, _)) if line.rating_change.is_none() => Some(word),
        _ if replayable || is_solo(line) => None,
        _ => Some(t!("history-no-replay")),
    }
}
