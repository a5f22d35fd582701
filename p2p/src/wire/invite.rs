//! How people name a room.

use std::fmt;
use std::str::FromStr;

use wildsum_engine::text::plain;

use super::address::{BadNodeUrl, NodeUrl, Reach, node_in_query};
use super::room::RoomCode;

/// A link to a room, or only its code.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invite {
    pub node: Option<NodeUrl>,
    pub code: RoomCode,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadInvite {
    #[error("an invite is a link, or a room code of six letters and digits such as K7M2QX")]
    Unknown,
    #[error("that link names no room: an invite ends in a code, as in /#K7M2QX")]
    NoRoom,
    #[error("that invite is damaged: {0}")]
    Node(#[from] BadNodeUrl),
}

impl Invite {
    /// Who can follow the link. A bare code goes as far as the node that its reader already knows.
    pub fn reach(&self) -> Reach {
        self.node
            .as_ref()
            .map_or(Reach::ThisNetwork, NodeUrl::reach)
    }
}

impl FromStr for Invite {
    type Err = BadInvite;

    /// Takes a code, a link, or a whole message with either in it.
    fn from_str(text: &str) -> Result<Self, BadInvite> {
        // Some messengers escape the sign.
        let text = plain(text).replace("%23", "#");
        let bare = |code| Self { node: None, code };
        if let Ok(code) = text.trim_matches(|c: char| !c.is_alphanumeric()).parse() {
            return Ok(bare(code));
        }
        let (links, prose): (Vec<_>, Vec<_>) = text
            .split(|c: char| c.is_whitespace() || "()<>\"|".contains(c))
            .partition(|word| is_link(word));
        let read = Vec::from_iter(links.into_iter().flat_map(rooms_in_link));
        // Another link may end in six letters too, as in `/#readme`.
        let likeliest = read.iter().flatten().min_by_key(|(invite, written)| {
            let in_folder = invite.node.iter().any(|node| !node.path.is_empty());
            (*written != invite.code.to_string(), in_folder)
        });
        match (likeliest, read.iter().find_map(|link| link.as_ref().err())) {
            (Some((invite, _)), _) => Ok(invite.clone()),
            (None, Some(damage)) => Err(*damage),
            (None, None) => code_among(&prose).map(bare).ok_or(
                match text.contains("://") || text.contains('#') {
                    true => BadInvite::NoRoom,
                    false => BadInvite::Unknown,
                },
            ),
        }
    }
}

fn is_link(word: &str) -> bool {
    let before_sign = word.split_once('#').map(|(node, _)| node);
    word.contains("://")
        || before_sign.is_some_and(|node| {
            node.contains(|c: char| c.is_ascii_alphanumeric()) && !node.ends_with(':')
        })
}

/// Each room that a word links to, with its code as it is written there.
fn rooms_in_link(word: &str) -> impl Iterator<Item = Result<(Invite, &str), BadInvite>> {
    word.match_indices('#').filter_map(|(sign, _)| {
        let fragment = &word[sign + 1..];
        let ends = fragment.match_indices(|c: char| !c.is_ascii_alphanumeric());
        let mut candidates = ends
            .take(6)
            .map(|(end, _)| &fragment[..end])
            .chain([fragment]);
        let (code, written) = candidates.find_map(|text| Some((text.parse().ok()?, text)))?;
        Some(match address_ending(&word[..sign]).parse() {
            Ok(node) => {
                let node = Some(node);
                Ok((Invite { node, code }, written))
            }
            Err(damage) => Err(BadInvite::Node(damage)),
        })
    })
}

/// The address at the end of `text`, without the words that run into it.
fn address_ending(text: &str) -> &str {
    if node_in_query(text).is_some() {
        return text;
    }
    let lower = text.to_ascii_lowercase();
    if let Some(start) = lower.rfind("http://").max(lower.rfind("https://")) {
        return &text[start..];
    }
    let text = text.trim_start_matches(|c: char| !c.is_ascii_alphanumeric() && c != '[');
    match text.split_once(':') {
        Some((label, rest))
            if label.chars().all(char::is_alphabetic)
                && rest
                    .split('/')
                    .next()
                    .is_some_and(|host| host.contains('.')) =>
        {
            rest
        }
        _ => text,
    }
}

/// The one word of a message that stands out as a code. Many plain words are six such letters.
fn code_among(prose: &[&str]) -> Option<RoomCode> {
    let words = prose
        .iter()
        .flat_map(|word| word.split(|c: char| !c.is_ascii_alphanumeric() && c != '-'));
    let words = Vec::from_iter(words.filter(|word| word.contains(|c| c != '-')));
    let mut found = Vec::new();
    for (at, word) in words.iter().enumerate() {
        let written = match words.get(at + 1) {
            Some(next) if word.len() == 3 => [*word, next].concat(),
            _ => (*word).to_owned(),
        };
        let signs = [
            at > 0 && words[at - 1].eq_ignore_ascii_case("code"),
            written.contains(|c: char| c.is_ascii_digit()),
            written == written.to_ascii_uppercase(),
        ];
        let weight = signs.into_iter().filter(|sign| *sign).count();
        if let (Ok(code), 1..) = (written.parse::<RoomCode>(), weight) {
            found.push((weight, code));
        }
    }
    let best = *found.iter().max()?;
    let is_rival = |other: &(usize, RoomCode)| other.0 == best.0 && other.1 != best.1;
    (!found.iter().any(is_rival)).then_some(best.1)
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.node {
            Some(node) => write!(f, "{node}/#{}", self.code),
            None => self.code.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn invites_are_found_in_whatever_was_pasted() {
        for pasted in [
            "http://10.0.0.2:2424/#K7M2QX",
            "10.0.0.2:2424#k7m2qx",
            "Come and play (http://10.0.0.2:2424/?utm=chat#K7M-2QX)!\n",
            "<http://10.0.0.2:2424/%23K7M2QX>",
            "[table](http://10.0.0.2:2424/#K7M2QX)",
            "[http://10.0.0.2:2424/#K7M2QX](http://10.0.0.2:2424/#K7M2QX)",
            "<a href=\"http://10.0.0.2:2424/#K7M2QX\">table</a>",
            "Join:http://10.0.0.2:2424/#K7M2QX",
            "Join:10.0.0.2:2424/#K7M2QX",
            "https://club.example/play/?node=http://10.0.0.2:2424#K7M2QX",
            "Join:https://club.example/?node=http%3A%2F%2F10.0.0.2%3A2424&fbclid=1#K7M2QX",
            "http://10.0.0.2:2424/#K7M2QX?utm_source=x",
            "*HTTP://10.0.0.2:2424/#K7M2QX&from=chat*",
            "来玩http://10.0.0.2:2424/＃K7M2QX吧。",
            "\u{200e}http://10.0.0.2:2424/#K7M\u{200b}2QX—see you",
            "Rules: https://a.org/uno and https://a.org/#readme, table: http://10.0.0.2:2424/#K7M2QX",
        ] {
            let invite: Invite = pasted.parse().unwrap();
            assert_eq!(invite.to_string(), "http://10.0.0.2:2424/#K7M2QX");
        }
        for pasted in [
            "K7M2QX",
            " k7m 2qx\n",
            "#K7M2QX",
            "code K7M2QX",
            "Ｋ７Ｍ２ＱＸ",
            "K7M–2QX",
            "“K7M\u{2011}2QX”",
            "Thanks! The code is k7m2qx.",
            "THANKS, room code: K7M 2QX",
            "code:#K7M2QX, and the rules are at https://a.org/uno",
            "房间K7M2QX",
        ] {
            assert_eq!(pasted.parse::<Invite>().unwrap().to_string(), "K7M2QX");
        }
        for unclear in ["many thanks", "K7M2QX or K7M2QY"] {
            assert_eq!(unclear.parse::<Invite>(), Err(BadInvite::Unknown));
        }
        let damaged = "http://a.org:99999/#K7M2QX".parse::<Invite>();
        assert_eq!(damaged, Err(BadNodeUrl::Port.into()));
        assert_eq!("hello".parse::<Invite>(), Err(BadInvite::Unknown));
        assert_eq!("http://a.org/".parse::<Invite>(), Err(BadInvite::NoRoom));
        assert_eq!("http://a.org/#K7".parse::<Invite>(), Err(BadInvite::NoRoom));
    }

    proptest! {
        #[test]
        fn whatever_parses_reads_back_the_same(text in "(https?://)?[a-c0-9.:/\\[\\]é-]{0,16}(#K7M2QX)?") {
            if let Ok(invite) = text.parse::<Invite>() {
                prop_assert_eq!(invite.to_string().parse(), Ok(invite));
            }
        }
    }
}
