//! Tells a host who can use the invite: browsers, and friends beyond the router.

use serde_json::json;
use wildsum::client::{BrowserClient, BrowserClientWatch, Internet, Invitation, Nodes};
use wildsum_p2p::net::{Invite, Reach};

use crate::output::Output;

const EXPOSURE: &str = "Guests see your IP address. Until the room ends or you quit, anyone who \
    finds it can use this program as a node, and see its public tables and leaderboards. At home, \
    use the first invite.";

pub struct Invites {
    out: Output,
    hosting: bool,
    /// The table is still to be opened to the internet.
    to_open: bool,
    browser_client: Option<(BrowserClientWatch, BrowserClient)>,
    internet: Internet,
}

impl Invites {
    pub fn new(out: Output, hosting: bool, to_open: bool) -> Self {
        Self {
            out,
            hosting,
            to_open,
            browser_client: None,
            internet: Internet::Closed,
        }
    }

    pub fn follow(&mut self, nodes: &Nodes, invitation: &Invitation) {
        if self.hosting && !self.out.json {
            self.browser_client(nodes, invitation);
        }
        if std::mem::take(&mut self.to_open) {
            match invitation.link.reach() {
                Reach::Anywhere => self.open(&invitation.link, "It needed no router."),
                _ if invitation.built_in => nodes.open_to_internet(invitation),
                _ => self.not_open("it is on the node in your settings, not on this computer"),
            }
        }
        let internet = nodes.internet(invitation);
        if std::mem::replace(&mut self.internet, internet.clone()) == internet {
            return;
        }
        match internet {
            Internet::Closed => {}
            Internet::Asking => self.out.say("Asking your router to open the table..."),
            Internet::Open(outside) => {
                let (node, code) = (Some(outside), invitation.link.code);
                self.open(&Invite { node, code }, EXPOSURE);
            }
            Internet::Failed(obstacle) => self.not_open(&obstacle.to_string()),
        }
    }

    fn browser_client(&mut self, nodes: &Nodes, invitation: &Invitation) {
        let start = || {
            (
                nodes.watch_browser_client(invitation),
                BrowserClient::Asking,
            )
        };
        let (watch, told) = self.browser_client.get_or_insert_with(start);
        let news = watch.get();
        if news == BrowserClient::Missing && *told != news {
            self.out.say(match invitation.built_in {
                true => {
                    "A browser cannot open the invite until you run `wildsum-cli build-client`."
                }
                false => "A browser cannot open the invite, as the node has no browser client.",
            });
            *told = news;
        }
    }

    fn open(&self, invite: &Invite, remark: &str) {
        let object = json!({ "event": "internet", "open": true, "invite": invite.to_string() });
        (self.out).emit(object, || {
            format!("Invite for friends elsewhere: {invite}\n{remark}")
        });
    }

    fn not_open(&self, reason: &str) {
        let object = json!({ "event": "internet", "open": false, "reason": reason });
        (self.out).emit(object, || {
            format!("The table is not open to the internet: {reason}.")
        });
    }
}
