//! Every word that the window shows, from the Fluent files in `app/locales`.

mod explain;
mod format;
mod spoken;

pub use explain::{Explain, unforeseen};
pub use format::{clock, day, day_of_month, difficulty, list, month, stopwatch};
pub use spoken::{ENGLISH_SOURCE, current, speak, translation};
#[cfg(not(target_arch = "wasm32"))]
pub use spoken::{built_in, choose, speak_by_default};
pub use wildsum_words::{Language, Locale};

/// A message in this thread's language: see [`wildsum_words::say`].
macro_rules! t {
    ($($message:tt)+) => {
        wildsum_words::say!($crate::words::current(), $($message)+)
    };
}
pub(crate) use t;
