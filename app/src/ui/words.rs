//! Numbers, times and errors as the screens word them.

pub use wildsum_engine::text::{capitalised, count};

pub use crate::words::{clock, day, list, month, stopwatch};

/// An error's words as a sentence: a capital first, and a full stop last.
pub fn sentence(words: impl ToString) -> String {
    let mut sentence = capitalised(words);
    if !sentence.ends_with(['.', '!', '?', '…']) {
        sentence.push('.');
    }
    sentence
}
