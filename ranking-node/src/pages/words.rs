//! The language of a page, from the Fluent files in `ranking-node/locales`.

use std::sync::LazyLock;

use axum::extract::Request;
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::Response;
use wildsum_engine::catalog::make24::{Date, Difficulty, Mode};
use wildsum_words::{Language, Locale};

macro_rules! sources {
    ($($tag:literal),+) => {
        [$(($tag, include_str!(concat!("../../locales/", $tag, ".ftl")))),+]
    };
}

static ENGLISH: LazyLock<Language> =
    LazyLock::new(|| Language::english(include_str!("../../locales/en.ftl")));
static OTHERS: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let read = |(tag, source)| Some(ENGLISH.translated(Locale::first_of([tag])?, source));
    let sources = sources!("es", "id", "pt-BR", "zh-Hans", "zh-Hant");
    sources.into_iter().filter_map(read).collect()
});

tokio::task_local! {
    static CURRENT: &'static Language;
}

/// A message in the language of the request: see [`wildsum_words::say`].
macro_rules! t {
    ($($message:tt)+) => {
        wildsum_words::say!($crate::pages::words::current(), $($message)+)
    };
}
pub(super) use t;

pub fn current() -> &'static Language {
    CURRENT.try_with(|it| *it).unwrap_or(&ENGLISH)
}

/// Browsers list their languages best first.
fn asked_for(headers: &HeaderMap) -> &'static Language {
    let list = headers.get(header::ACCEPT_LANGUAGE);
    let entries = list
        .and_then(|it| it.to_str().ok())
        .unwrap_or_default()
        .split(',');
    let locale = Locale::first_of(entries.filter_map(|entry| entry.split(';').next()));
    let translation = OTHERS.iter().find(|it| Some(it.locale) == locale);
    translation.unwrap_or(&ENGLISH)
}

pub async fn speak(request: Request, next: Next) -> Response {
    let language = asked_for(request.headers());
    CURRENT.scope(language, next.run(request)).await
}

pub fn speaking<T>(headers: &HeaderMap, make: impl FnOnce() -> T) -> T {
    CURRENT.sync_scope(asked_for(headers), make)
}

pub fn game(id: &str) -> String {
    t!("game-name", id)
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => t!("mode-classic"),
        Mode::Level => t!("mode-level"),
        Mode::Challenge => t!("mode-challenge"),
    }
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => t!("difficulty-easy"),
        Difficulty::Normal => t!("difficulty-normal"),
        Difficulty::Hard => t!("difficulty-hard"),
    }
}

pub fn day(date: Date) -> String {
    let (year, month, day) = date.year_month_day();
    t!(
        "date-day",
        year,
        month = format!("{month:02}"),
        day = format!("{day:02}")
    )
}

pub fn month(date: Date) -> String {
    let (year, month, _) = date.year_month_day();
    t!("date-month", year, month = format!("{month:02}"))
}

pub fn list(mut names: Vec<String>) -> String {
    let last = names.pop().unwrap_or_default();
    match (names.into_iter()).reduce(|most, next| t!("list-more", most, next)) {
        Some(most) => t!("list-end", most, last),
        None => last,
    }
}
