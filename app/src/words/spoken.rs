//! Which language a thread speaks. The desktop has all built in; a browser has English and fetches the rest.

use std::cell::Cell;
use std::sync::{LazyLock, OnceLock};

use wildsum_words::{Language, Locale};

pub const ENGLISH_SOURCE: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::english(ENGLISH_SOURCE));

thread_local! {
    static CURRENT: Cell<&'static Language> = Cell::new(&ENGLISH);
    /// For a player who has chosen none.
    #[cfg(not(target_arch = "wasm32"))]
    static DEFAULT: Cell<&'static Language> = Cell::new(&ENGLISH);
}

/// English, until another is [spoken](speak).
pub fn current() -> &'static Language {
    CURRENT.get()
}

/// Makes this the language of this thread alone.
pub fn speak(language: &'static Language) {
    CURRENT.set(language);
}

/// `source` is read the first time only.
pub fn translation(locale: &'static Locale, source: &str) -> &'static Language {
    static READ: [OnceLock<Language>; Locale::ALL.len()] = [const { OnceLock::new() }; _];
    match Locale::ALL.iter().position(|known| known == locale) {
        Some(place @ 1..) => READ[place].get_or_init(|| ENGLISH.translated(locale, source)),
        _ => &ENGLISH,
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn built_in(locale: &'static Locale) -> &'static Language {
    const SOURCES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/sources.rs"));
    let source = SOURCES.iter().find(|(tag, _)| *tag == locale.tag);
    translation(locale, source.map_or("", |(_, source)| source))
}

#[cfg(not(target_arch = "wasm32"))]
pub fn speak_by_default(language: &'static Language) {
    DEFAULT.set(language);
    speak(language);
}

#[cfg(not(target_arch = "wasm32"))]
pub fn choose(locale: Option<&'static Locale>) {
    speak(locale.map_or(DEFAULT.get(), built_in));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::list;

    #[test]
    fn each_thread_speaks_its_own_language() {
        choose(Locale::first_of(["es"]));
        let elsewhere = std::thread::spawn(|| list(["Ada", "Bob"]));
        assert_eq!(elsewhere.join().unwrap(), "Ada and Bob");
        assert_eq!(list(["Ada", "Bob"]), "Ada y Bob");
    }
}
