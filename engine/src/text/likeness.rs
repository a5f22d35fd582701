//! Which names a reader would take for one another.

use icu_properties::props::{BinaryProperty, Emoji};
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

use super::{Name, plain};
use crate::identity::PlayerKey;

/// What is left of a name at a glance: no case, spaces or punctuation, and one letter for all that
/// look alike. Namesakes share a form.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Likeness(Vec<String>);

impl Likeness {
    pub fn of(name: &Name) -> Self {
        let name = plain(name.as_str());
        let tells = |&c: &char| {
            c.is_alphanumeric() || (!c.is_ascii() && (is_combining_mark(c) || Emoji::for_char(c)))
        };
        let mut marks = String::from_iter(name.chars().filter(tells));
        if marks.is_empty() {
            marks = name.split_whitespace().collect();
        }
        let mut forms = vec![caseless(&marks)];
        // A Greek ν passes for a v, but its capital for an N.
        if !marks.is_ascii() {
            forms.push(caseless(&String::from_iter(skeleton(&marks))));
            forms.dedup();
        }
        Self(forms)
    }

    pub fn forms(&self) -> &[String] {
        &self.0
    }

    pub fn resembles(&self, other: &Self) -> bool {
        self.0.iter().any(|form| other.0.contains(form))
    }
}

fn caseless(text: &str) -> String {
    let capitals = String::from_iter(skeleton(&text.to_uppercase()));
    skeleton(&capitals.to_lowercase()).collect()
}

/// The start of a key, such as `#3fa94c`, which tells namesakes apart.
pub fn tag(player: PlayerKey) -> String {
    format!("#{}", hex::encode(&player.0[..3]))
}

/// `name`, with its owner's [`tag`] if someone else among `everyone` has a like one. Bots have no key.
pub fn told_apart<'a>(
    player: PlayerKey,
    name: &Name,
    everyone: impl IntoIterator<Item = (Option<PlayerKey>, &'a Name)>,
) -> Name {
    let own = Likeness::of(name);
    let mut others = everyone.into_iter().filter(|other| other.0 != Some(player));
    // Or a name could be typed to look like another's with its tag.
    let imitates = plain(name.as_str()).contains(" #");
    if !imitates && !others.any(|other| own.resembles(&Likeness::of(other.1))) {
        return name.clone();
    }
    let tag = tag(player);
    let kept = String::from_iter(name.as_str().chars().take(Name::MAX_CHARS - tag.len() - 1));
    Name::new(&format!("{} {tag}", kept.trim_end())).unwrap_or_else(|_| name.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn alike(one: &str, other: &str) -> bool {
        let [one, other] = [one, other].map(|name| Likeness::of(&Name::stored(name).unwrap()));
        one.resembles(&other)
    }

    #[test]
    fn names_that_read_the_same_are_namesakes() {
        for (one, other) in [
            ("Sam", "S\u{430}m"),
            ("Zo\u{eb}", "Zoe\u{308}"),
            ("Sam", "s.A m!"),
            ("Sam", "Ｓａｍ"),
            ("Sam", "𝐒𝐚𝐦"),
            ("Sam", "Sa\u{ad}m\u{3164}"),
            ("Sam", "Sarn"),
            ("Bill", "B1II"),
            ("Bob", "\u{412}0b"),
            ("Dave", "Da\u{3bd}e"),
            ("Вера", "вера"),
            ("❤", "❤\u{fe0f}"),
            ("\u{ad}", "\u{2800}"),
        ] {
            assert!(alike(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn names_that_read_differently_are_not() {
        for (one, other) in [
            ("🐱", "🐶"),
            ("Sam 🐱", "Sam 🐶"),
            ("🇫🇷", "🇩🇪"),
            ("!!!", "???"),
            ("Zoe", "Zoë"),
            ("李雷", "李蕾"),
            ("Sam", "Pam"),
        ] {
            assert!(!alike(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn only_namesakes_are_tagged_and_the_tag_always_fits() {
        let long = "W".repeat(24);
        let names = ["Sam", "S\u{430}m", "Bo", &long, &long, "Sam #000000"];
        let names = names.map(|name| Name::new(name).unwrap());
        let everyone = (0..).map(|n| Some(PlayerKey([n; 32]))).zip(&names);
        let shown = (everyone.clone())
            .map(|(key, name)| told_apart(key.unwrap(), name, everyone.clone()).to_string());
        let expected = [
            "Sam #000000",
            "S\u{430}m #010101",
            "Bo",
            "WWWWWWWWWWWWWWWW #030303",
            "WWWWWWWWWWWWWWWW #040404",
            "Sam #000000 #050505",
        ];
        assert_eq!(Vec::from_iter(shown), expected);
    }
}
