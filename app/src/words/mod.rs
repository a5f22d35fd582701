//! Every word that the window shows, from the Fluent files in `app/locales`.
//!
//! A message is a whole sentence or label. Code never joins words, adds an "s" or passes "You" as a
//! name: it passes numbers, names and flags, and the message chooses its own form.

mod argument;
mod explain;
mod format;
mod language;

pub use argument::Argument;
pub use explain::{Explain, unforeseen};
pub use format::{clock, day, day_of_month, difficulty, list, month, stopwatch};
pub use language::Language;

/// A message in this thread's [`Language`].
///
/// `t!("key")` is a `&'static str`, like the literal that it stands for. With arguments, as in
/// `t!("key", name, count = hand.len())`, it is a `String`. A test reads these calls to check them
/// against the files, so the key is always a literal.
macro_rules! t {
    ($key:literal $(,)?) => {
        $crate::words::Language::current().plain($key)
    };
    ($key:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::words::Language::current().format(
            $key,
            &[$((stringify!($name), $crate::words::t!(@argument $name $($value)?))),+],
        )
    };
    (@argument $name:ident) => { &$name };
    (@argument $name:ident $value:expr) => { &$value };
}
pub(crate) use t;
