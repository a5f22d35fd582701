//! The languages that Wildsum speaks.

#[derive(Debug, PartialEq, Eq)]
pub struct Locale {
    /// Its BCP 47 tag, which names its files.
    pub tag: &'static str,
    /// In the language itself.
    pub name: &'static str,
    /// How the tags that ask for it begin, in small letters. The first locale that fits is taken.
    pub serves: &'static [&'static str],
}

const fn locale(tag: &'static str, name: &'static str, serves: &'static [&'static str]) -> Locale {
    Locale { tag, name, serves }
}

impl Locale {
    pub const ALL: &[Self] = &[
        locale("en", "English", &["en"]),
        locale("es", "Español", &["es"]),
        locale("id", "Indonesia", &["id"]),
        locale("pt-BR", "Português", &["pt"]),
        locale(
            "zh-Hant",
            "繁體中文",
            &["zh-hant", "zh-tw", "zh-hk", "zh-mo"],
        ),
        locale("zh-Hans", "简体中文", &["zh"]),
    ];
    pub const ENGLISH: &Self = &Self::ALL[0];

    /// The one for the first of these tags that any serves.
    pub fn first_of(wanted: impl IntoIterator<Item = impl AsRef<str>>) -> Option<&'static Self> {
        wanted.into_iter().find_map(|tag| {
            let tag = format!("{}-", tag.as_ref().trim().to_ascii_lowercase());
            let fits = |start: &&str| tag.starts_with(&format!("{start}-"));
            Self::ALL.iter().find(|it| it.serves.iter().any(fits))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_language_that_is_spoken_is_taken_in_its_own_script() {
        for (wanted, tag) in [
            ("zh-TW", Some("zh-Hant")),
            ("zh-Hant-CN", Some("zh-Hant")),
            ("zh-Hans-HK", Some("zh-Hans")),
            ("ZH", Some("zh-Hans")),
            ("de, pt-PT, en", Some("pt-BR")),
            ("en-GB,es", Some("en")),
            ("est, ido, ", None),
        ] {
            assert_eq!(Locale::first_of(wanted.split(',')).map(|it| it.tag), tag);
        }
        assert!(
            Locale::ALL
                .iter()
                .all(|it| Locale::first_of([it.tag]) == Some(it))
        );
    }
}
