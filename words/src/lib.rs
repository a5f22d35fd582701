//! Fluent messages in the player's language, for the app and for a node's pages. It is no public API.
//!
//! A message is a whole sentence or label. Code never joins words, adds an "s" or passes "You" as a
//! name: it passes numbers, names and flags, and the message chooses its own form.

#![doc(hidden)]

mod argument;
mod language;
mod locale;

pub use argument::Argument;
pub use language::Language;
pub use locale::Locale;

/// A message in a [`Language`].
///
/// With a key alone it is a `&str`, like the literal that it stands for. With arguments, as in
/// `say!(language, "key", name, count = hand.len())`, it is a `String`. A test reads the calls of
/// each crate's `t!` to check them against the files, so the key is always a literal.
#[macro_export]
macro_rules! say {
    (@argument $name:ident) => { &$name };
    (@argument $name:ident $value:expr) => { &$value };
    ($language:expr, $key:literal $(,)?) => {
        $language.plain($key)
    };
    ($language:expr, $key:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $language.format($key, &[$((stringify!($name), $crate::say!(@argument $name $($value)?))),+])
    };
}
