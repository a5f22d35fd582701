//! Options as a list of named rules, which can grow without a new format.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::text::Line;

const MAX_RULES: usize = 32;
const ON: &str = "on";

type RuleName = Line<32>;
type RuleValue = Line<64>;

/// Rules by name, each with a value. There is one encoding for each list.
#[derive(Debug, Clone, Default, PartialEq, Eq, BorshSerialize)]
pub struct RuleList(BTreeMap<RuleName, RuleValue>);

/// A rule, or a value of one, that this program does not know.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the game uses the rule {0:?}, which this program does not know")]
pub struct UnknownRule(String);

impl UnknownRule {
    /// The name, followed by `=` and the value unless the rule is a switch.
    pub fn rule(&self) -> &str {
        &self.0
    }
}

/// A switch as its name, and any other rule as `name=value`.
fn word(name: &RuleName, value: Option<&RuleValue>) -> String {
    match value.map_or("", RuleValue::as_str) {
        ON => name.to_string(),
        value => format!("{name}={value}"),
    }
}

impl RuleList {
    /// Adds a rule if it has a value.
    ///
    /// # Panics
    /// If the name is not a line of up to 32 characters, or the value one of up to 64.
    pub fn with(mut self, name: &str, value: Option<impl Display>) -> Self {
        if let Some(value) = value {
            let name = Line::new(name).expect("a rule has a short name");
            let value = Line::new(&value.to_string()).expect("a rule has a short value");
            self.0.insert(name, value);
        }
        self
    }

    /// Adds a switch if it is on.
    pub fn with_switch(self, name: &str, on: bool) -> Self {
        self.with(name, on.then_some(ON))
    }

    /// The value of a rule, if it is listed and can be read.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.iter().find(|rule| rule.0 == name)?.1.parse().ok()
    }

    pub fn has(&self, name: &str) -> bool {
        self.iter().any(|rule| rule.0 == name)
    }

    /// Names and values, in the order of the names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        (self.0.iter()).map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Each switch as its name, and each other rule as `name=value`.
    pub fn words(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(name, value)| word(name, Some(value)))
    }

    pub fn from_words<'a>(words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let rule = |word: &str| {
            let (name, value) = word.split_once('=').unwrap_or((word, ON));
            Line::new(name).ok().zip(Line::new(value).ok())
        };
        words
            .take(MAX_RULES)
            .map(rule)
            .collect::<Option<_>>()
            .map(Self)
    }

    /// The options that give exactly this list.
    pub fn read<T: Named>(&self) -> Result<T, UnknownRule> {
        let options = T::from_rules(self);
        self.matches(&options.to_rules()).map(|()| options)
    }

    /// Names the first rule in which this list differs from what was `understood` of it.
    pub(crate) fn matches(&self, understood: &Self) -> Result<(), UnknownRule> {
        let mut names = self.0.keys().chain(understood.0.keys());
        match names.find(|name| self.0.get(name) != understood.0.get(name)) {
            Some(name) => Err(UnknownRule(word(name, self.0.get(name)))),
            None => Ok(()),
        }
    }
}

impl BorshDeserialize for RuleList {
    fn deserialize_reader<R: std::io::Read>(reader: &mut R) -> std::io::Result<Self> {
        let rules = Vec::<(RuleName, RuleValue)>::deserialize_reader(reader)?;
        if rules.len() > MAX_RULES || !rules.is_sorted_by(|a, b| a.0 < b.0) {
            return Err(std::io::Error::other("not a short list of rules in order"));
        }
        Ok(Self(rules.into_iter().collect()))
    }
}

/// Options that are signed, stored and sent as a [`RuleList`].
///
/// A rule that is added later must be left out of the list while it is off, so that older
/// programs refuse only the games that use it.
pub trait Named: Sized {
    fn to_rules(&self) -> RuleList;

    /// Takes what it knows and ignores the rest, which [`RuleList::read`] then refuses.
    fn from_rules(rules: &RuleList) -> Self;
}
