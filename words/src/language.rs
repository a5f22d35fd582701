//! One language's messages.

use std::borrow::Cow;
use std::collections::HashMap;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::{Argument, Locale};

/// Rewrites a message's own text, but not its arguments.
type Transform = fn(&str) -> Cow<'_, str>;

pub struct Language {
    pub locale: &'static Locale,
    bundle: FluentBundle<FluentResource>,
    /// The messages that take no arguments, formatted once so that a frame only looks them up.
    plain: HashMap<String, String>,
    /// For each message that is missing or damaged.
    fallback: Option<&'static Self>,
}

impl Language {
    pub fn english(source: &str) -> Self {
        Self::new(Locale::ENGLISH, source, None)
    }

    /// English with `transform` applied, so that a test can tell which words came from the files.
    pub fn pseudo(source: &str, transform: Transform) -> Self {
        Self::new(Locale::ENGLISH, source, Some(transform))
    }

    pub fn translated(&'static self, locale: &'static Locale, source: &str) -> Self {
        Self {
            fallback: Some(self),
            ..Self::new(locale, source, None)
        }
    }

    /// A damaged message is left out, and the others are kept.
    fn new(locale: &'static Locale, source: &str, transform: Option<Transform>) -> Self {
        let source = source.trim_start_matches('\u{feff}');
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest);
        let keys = Vec::from_iter(resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        }));
        let mut bundle = FluentBundle::new_concurrent(vec![locale.tag.parse().unwrap_or_default()]);
        // egui lays text out in one direction, and the marks would end up in copied text.
        bundle.set_use_isolating(false);
        bundle.set_transform(transform);
        let functions = bundle
            .add_builtins()
            .and(bundle.add_function("CLAUSE", clause));
        functions.expect("a new bundle has neither");
        bundle.add_resource_overriding(resource);
        let plain = keys.into_iter().filter_map(|key| {
            let words = resolve(&bundle, &key, None)?;
            Some((key, words))
        });
        let plain = plain.collect();
        Self {
            locale,
            bundle,
            plain,
            fallback: None,
        }
    }

    /// The message, or its key if there is none.
    pub fn plain<'a>(&'a self, key: &'a str) -> &'a str {
        match self.plain.get(key) {
            Some(words) => words,
            None => self.fallback.map_or(key, |other| other.plain(key)),
        }
    }

    /// The message with its arguments put in, or its key if that cannot be done.
    pub fn format(&self, key: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let values = arguments.iter().map(|(name, given)| (*name, given.value()));
        resolve(&self.bundle, key, Some(&values.collect()))
            .or_else(|| Some(self.fallback?.format(key, arguments)))
            .unwrap_or_else(|| key.to_owned())
    }
}

fn resolve(
    bundle: &FluentBundle<FluentResource>,
    key: &str,
    arguments: Option<&FluentArgs>,
) -> Option<String> {
    let mut errors = Vec::new();
    let words = bundle.format_pattern(bundle.get_message(key)?.value()?, arguments, &mut errors);
    errors.is_empty().then(|| words.into_owned())
}

/// `CLAUSE($sentence)` drops the capital and the full stop, so that it can go inside another.
fn clause<'a>(given: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(sentence)] = given else {
        return FluentValue::Error;
    };
    let mut letters = sentence
        .strip_suffix(['.', '。'])
        .unwrap_or(sentence)
        .chars();
    let first = letters.next().into_iter().flat_map(char::to_lowercase);
    String::from_iter(first.chain(letters)).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "
drew = { $you ->
    [yes] You drew
   *[no] { $name } drew
} { $count ->
    [one] a card
   *[other] { $count } cards
}.
damaged = { $
whole = Still here
because = No, since { CLAUSE($cause) }!
";

    fn drew(you: bool, name: &str, count: u8) -> String {
        let arguments: [(_, &dyn Argument); _] =
            [("you", &you), ("name", &name), ("count", &count)];
        Language::english(SOURCE).format("drew", &arguments)
    }

    #[test]
    fn flags_and_numbers_choose_the_form() {
        assert_eq!(drew(true, "Ada", 1), "You drew a card.");
        assert_eq!(drew(false, "Ada", 2), "Ada drew 2 cards.");
    }

    #[test]
    fn a_name_stays_text() {
        assert_eq!(drew(false, "{ $count } {", 1), "{ $count } { drew a card.");
    }

    #[test]
    fn a_sentence_can_become_a_clause() {
        let language = Language::english(SOURCE);
        let because = |cause: &str| language.format("because", &[("cause", &cause)]);
        assert_eq!(because("Échec à Ada."), "No, since échec à Ada!");
        assert_eq!(because(""), "No, since !");
    }

    #[test]
    fn a_damaged_message_spoils_no_other() {
        let language = Language::english(SOURCE);
        assert_eq!(language.plain("damaged"), "damaged");
        assert_eq!(language.plain("whole"), "Still here");
    }

    #[test]
    fn what_a_translation_lacks_or_spoils_is_said_in_english() {
        let english = Box::leak(Box::new(Language::english(SOURCE)));
        let source =
            "\u{feff}because = No, pues { $cause }\r\nwhole = { $\r\ndrew = { $nombre } robó\r\n";
        let spanish = english.translated(&Locale::ALL[1], source);
        assert_eq!(crate::say!(spanish, "because", cause = "sí"), "No, pues sí");
        assert_eq!(crate::say!(spanish, "whole"), "Still here");
        let drew = crate::say!(spanish, "drew", you = false, name = "Ada", count = 2);
        assert_eq!(drew, "Ada drew 2 cards.");
    }
}
