//! The screens that a link can name.

use wildsum_p2p::net::{Invite, NodeUrl};
use wildsum_p2p::protocol::Role;

use super::Shell;
use super::screens::challenge::ChallengeScreen;
use super::screens::leaderboard::LeaderboardScreen;
use super::screens::replay::ReplayScreen;
use super::screens::table::TableScreen;
use crate::client::ReplayLink;
use crate::games::make24::race;
use crate::games::make24::screens::open_daily;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Address {
    Room(Invite),
    Replay(ReplayLink),
    /// Today's, whenever the link is followed.
    Daily,
    /// A Sprint to race against, as it is written in a link.
    Challenge(String),
    /// The leaderboards, at the board of this name.
    Boards(String),
}

impl Address {
    /// Takes a link, a room code, or a message with one of them in it.
    pub fn parse(text: &str) -> Option<Self> {
        let link = text.split_whitespace().find(|word| word.contains("/?"));
        let query = link.and_then(|link| link.split(['?', '#']).nth(1));
        let value = |name: &str| {
            let pairs = query?.split('&');
            let mut pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
            Some(pairs.find(|pair| pair.0 == name)?.1)
        };
        let node = value("node").and_then(|_| link?.parse().ok());
        if let Some(code) = race::link::code_in(text) {
            Some(Self::Challenge(code.to_owned()))
        } else if let Some(mut replay) = ReplayLink::parse(link.unwrap_or(text)) {
            replay.node = node.or(replay.node);
            Some(Self::Replay(replay))
        } else if let Ok(mut invite) = text.parse::<Invite>() {
            invite.node = node.or(invite.node);
            Some(Self::Room(invite))
        } else if value("daily").is_some() {
            Some(Self::Daily)
        } else {
            value("boards").map(|name| Self::Boards(name.to_owned()))
        }
    }

    /// Its address in the client that `page` serves. What is on another node says so.
    pub fn link(&self, page: &NodeUrl) -> String {
        page.join(&self.after_page(Some(page)))
    }

    /// What follows the address of a page, which the node `own` serves or else a static host.
    pub(crate) fn after_page(&self, own: Option<&NodeUrl>) -> String {
        let elsewhere = |node: &Option<NodeUrl>, mark| match node {
            Some(node) if Some(node) != own => format!("{mark}node={node}"),
            _ => String::new(),
        };
        match self {
            Self::Room(Invite { node, code }) => format!("{}#{code}", elsewhere(node, '?')),
            Self::Replay(ReplayLink { node, game }) => {
                format!("?replay={game}{}", elsewhere(node, '&'))
            }
            Self::Daily => "?daily".to_owned(),
            Self::Challenge(code) => race::link::query(code),
            Self::Boards(name) => format!("?boards={name}"),
        }
    }

    pub fn open(self, shell: &mut Shell) {
        let client = &shell.client;
        match self {
            Self::Room(invite) => {
                shell.open(TableScreen::join(client, &invite.to_string(), Role::Play));
            }
            Self::Replay(link) => shell.open(ReplayScreen::of_link(client, link)),
            Self::Challenge(code) => shell.open(ChallengeScreen::new(race::link::query(&code))),
            Self::Daily => open_daily(shell),
            Self::Boards(name) => shell.open(LeaderboardScreen::named(client, &name)),
        }
    }
}

/// Makes a link to a node's own client lead to the one at `page`, with the node in its query.
pub(super) fn moved_to(page: &str, link: &str) -> String {
    let (rest, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
    let (node, query) = rest.split_once('?').unwrap_or((rest, ""));
    let and = if query.is_empty() { "" } else { "&" };
    match node.strip_suffix('/') {
        Some(node) => format!("{page}?{query}{and}node={node}{fragment}"),
        None => link.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::MoveLink;

    #[test]
    fn a_link_means_the_same_at_a_static_host() {
        let page = "https://club.example/@us/(play)/";
        let replay = format!("https://a.org/b/?replay={}", "ab".repeat(32));
        for link in ["https://a.org/b/#K7M2QX", &replay] {
            let (address, moved) = (Address::parse(link).unwrap(), moved_to(page, link));
            assert_eq!(moved, format!("{page}{}", address.after_page(None)));
            assert_eq!(Address::parse(&moved), Some(address));
        }
        let link = format!("https://a.org/#move={}", "ab".repeat(16));
        let moved: MoveLink = moved_to(page, &link).parse().unwrap();
        assert_eq!(moved.to_string(), link);
        assert_eq!(moved_to(page, "K7M2QX"), "K7M2QX");
    }

    #[test]
    fn every_address_reads_back_from_its_link_on_any_node() {
        let page: NodeUrl = "https://play.example.org/cards".parse().unwrap();
        let (code, game) = ("K7M2QX".parse().unwrap(), "ab".repeat(32).parse().unwrap());
        for node in [page.clone(), "http://10.0.0.2:2424".parse().unwrap()].map(Some) {
            let replay = ReplayLink {
                node: node.clone(),
                game,
            };
            for address in [
                Address::Room(Invite { node, code }),
                Address::Replay(replay),
                Address::Daily,
                Address::Challenge("AQ-_z9".to_owned()),
                Address::Boards("24-level".to_owned()),
            ] {
                let link = address.link(&page);
                assert!(link.starts_with("https://play.example.org/cards/"));
                assert_eq!(Address::parse(&link).as_ref(), Some(&address), "{link}");
                let message = format!("Coming? {link}\n");
                assert_eq!(Address::parse(&message), Some(address), "{link}");
            }
        }
    }

    #[test]
    fn the_released_links_are_written_as_they_were() {
        let page = "http://a.org".parse().unwrap();
        let replay = format!("http://a.org/?replay={}", "ab".repeat(32));
        for link in ["http://a.org/#K7M2QX", &replay] {
            assert_eq!(Address::parse(link).unwrap().link(&page), link);
        }
    }

    #[test]
    fn what_a_messenger_adds_names_no_screen() {
        for link in ["http://a.org/", "http://a.org/?utm=daily", "http://a.org/?"] {
            assert_eq!(Address::parse(link), None, "{link}");
        }
        let tracked = Address::parse("http://a.org/?fbclid=1&daily=");
        assert_eq!(tracked, Some(Address::Daily));
    }
}
