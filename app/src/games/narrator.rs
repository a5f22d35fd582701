//! Whom a game's sentences are about, and who hears them.
//!
//! Each game turns a typed event into one message. The table, the replay and the terminal differ
//! only in the [`Narrator`] that they pass, which picks the message's `$voice`.

use wildsum_engine::rules::{Seat, Seats};
use wildsum_p2p::protocol::GameView;

use crate::words;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tense {
    /// "Ada drew a card", of what is already on the table. The listener's own seat is "you".
    Past { you: Option<Seat> },
    /// "Ada draws", as a commentary in which everyone is named.
    Present,
}

#[derive(Debug, Clone)]
pub struct Narrator<'a> {
    names: Vec<&'a str>,
    tense: Tense,
    styled: bool,
}

impl<'a> Narrator<'a> {
    /// `names` are by seat number.
    pub fn new(names: impl IntoIterator<Item = &'a str>, tense: Tense) -> Self {
        Self {
            names: names.into_iter().collect(),
            tense,
            styled: false,
        }
    }

    pub fn at(table: &'a GameView, tense: Tense) -> Self {
        Self::new(table.seats.iter().map(|seat| seat.name.as_str()), tense)
    }

    /// Lets [`Self::style`] add ANSI codes.
    pub fn styled(self, styled: bool) -> Self {
        Self { styled, ..self }
    }

    pub fn is_present(&self) -> bool {
        self.tense == Tense::Present
    }

    pub fn name(&self, seat: Seat) -> &'a str {
        self.names.get(seat.index()).copied().unwrap_or_default()
    }

    /// The `$voice` of a sentence about a seat (`you`, `other` or `present`), and its `$name`.
    pub fn subject(&self, seat: Seat) -> (&'static str, &'a str) {
        let voice = match self.tense {
            Tense::Present => "present",
            Tense::Past { you } if you == Some(seat) => "you",
            Tense::Past { .. } => "other",
        };
        (voice, self.name(seat))
    }

    /// The same for several seats, with the `$count` of those named. The voice is `shared` when
    /// the listener is one of several, and then is not among the names.
    pub fn subjects(&self, seats: Seats) -> (&'static str, String, usize) {
        let named = seats.iter().filter(|seat| self.subject(*seat).0 != "you");
        let names = Vec::from_iter(named.map(|seat| self.name(seat)));
        let voice = match names.len() {
            _ if self.is_present() => "present",
            count if count == seats.iter().count() => "other",
            0 => "you",
            _ => "shared",
        };
        (voice, words::list(&names), names.len())
    }

    /// `text` in an ANSI style, where a terminal will show it.
    pub fn style(&self, style: &str, text: String) -> String {
        if self.styled {
            format!("\x1b[{style}m{text}\x1b[0m")
        } else {
            text
        }
    }
}
