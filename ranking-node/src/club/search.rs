//! Finding a player by what an operator has seen of them.

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::{Likeness, Name, plain};

/// The start of a player's key: at least the six digits that the boards show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tag(String);

impl std::str::FromStr for Tag {
    type Err = &'static str;

    /// Takes `3fa94c`, `#3fa94c`, `Ada #3fa94c`, a whole key, or the address of a player's page.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = plain(text).to_lowercase();
        let digits = match text.rsplit_once("/players/") {
            Some((_, page)) => page.split(['/', '?', '#']).next(),
            None => text.rsplit('#').next(),
        };
        let digits = digits.unwrap_or_default().trim();
        let is_hex = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        (is_hex && (6..=64).contains(&digits.len()))
            .then(|| Self(digits.to_owned()))
            .ok_or("expected a player's tag, such as '#3fa94c', or their key")
    }
}

impl std::fmt::Display for Tag {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{}", self.0)
    }
}

impl Tag {
    pub fn fits(&self, player: PlayerKey) -> bool {
        player.to_string().starts_with(&self.0)
    }

    pub fn whole_key(&self) -> Option<PlayerKey> {
        self.0.parse().ok()
    }
}

/// The players whom `sought` may mean, the likeliest first. A whole key finds a stranger too.
pub fn find(
    sought: &str,
    known: impl IntoIterator<Item = (PlayerKey, Option<Name>)>,
) -> Vec<(PlayerKey, Option<Name>)> {
    let tag = sought.parse::<Tag>().ok();
    let part = Name::new(sought).ok().map(|name| Likeness::of(&name));
    let distance = |player: PlayerKey, name: Option<&Name>| {
        if tag.as_ref().is_some_and(|tag| tag.fits(player)) {
            return Some(0);
        }
        let (part, whole) = (part.as_ref()?, Likeness::of(name?));
        let holds = |form: &String| part.forms().iter().any(|part| form.contains(part));
        (whole.forms().iter().any(holds)).then(|| if whole.resembles(part) { 1 } else { 2 })
    };
    let ranked = known
        .into_iter()
        .filter_map(|(player, name)| Some((distance(player, name.as_ref())?, name, player)));
    let mut ranked = Vec::from_iter(ranked);
    ranked.sort();
    let mut found = Vec::from_iter(ranked.into_iter().map(|(_, name, player)| (player, name)));
    if found.is_empty() {
        found.extend(tag.and_then(|tag| Some((tag.whole_key()?, None))));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_are_found_as_they_were_seen_and_however_that_is_typed() {
        let names = ["Samantha", "S\u{430}m", "Zoë", "Facade"];
        let known = (0xa0..)
            .zip(names)
            .map(|(n, name)| (PlayerKey([n; 32]), name.parse().ok()));
        let page = format!("http://club.test/players/{}/?offset=50", "a3".repeat(32));
        for (sought, expected) in [
            (" SAM", &[0xa1, 0xa0][..]),
            ("zoe", &[0xa2]),
            ("facade", &[0xa3]),
            ("a2a2a2", &[0xa2]),
            ("Anyone ＃Ａ1a1a1\u{200b} ", &[0xa1]),
            (&page, &[0xa3]),
            (&"07".repeat(32), &[7]),
            ("#070707", &[]),
            ("", &[]),
        ] {
            let found = find(sought, known.clone())
                .into_iter()
                .map(|(key, _)| key.0[0]);
            assert_eq!(Vec::from_iter(found), expected, "{sought}");
        }
    }
}
