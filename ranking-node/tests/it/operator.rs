//! The operator's page, reports and the commands that take tags.

use std::net::Ipv4Addr;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::tag;
use wildsum_node::Config;
use wildsum_node::admin::Moderation;
use wildsum_p2p::net::NodeUrl;
use wildsum_p2p::net::ranking::RankingClient;
use wildsum_p2p::wire::ranking::{ErrorCode, Report, Reported};

use crate::support::*;

/// A request with exactly these headers, and a POST if there is a form. Gives the status and all.
pub async fn ask(
    node: &NodeUrl,
    path: &str,
    headers: &[&str],
    form: Option<&str>,
) -> (u16, String) {
    let address = node.to_string().replace("http://", "");
    let (method, body) = form.map_or(("GET", ""), |form| ("POST", form));
    let mut lines = vec![
        format!("{method} {path} HTTP/1.1"),
        "connection: close".into(),
        "content-type: application/x-www-form-urlencoded".into(),
        format!("content-length: {}", body.len()),
    ];
    if !headers.iter().any(|line| line.starts_with("host:")) {
        lines.push(format!("host: {address}"));
    }
    lines.extend(headers.iter().map(ToString::to_string));
    let mut stream = tokio::net::TcpStream::connect(address).await.unwrap();
    let (request, mut reply) = (
        format!("{}\r\n\r\n{body}", lines.join("\r\n")),
        String::new(),
    );
    stream.write_all(request.as_bytes()).await.unwrap();
    stream.read_to_string(&mut reply).await.unwrap();
    (reply[9..12].parse().unwrap(), reply)
}

fn between<'a>(text: &'a str, start: &str, end: char) -> &'a str {
    let (_, rest) = text
        .split_once(start)
        .unwrap_or_else(|| panic!("no {start} in {text}"));
    rest.split(end).next().unwrap()
}

struct Browser {
    node: NodeUrl,
    cookie: String,
}

impl Browser {
    async fn sign_in(local: &Local) -> Self {
        let secret = succeed(local.dir.path(), &["secret"]).to_uppercase();
        let (node, form) = (local.node.url(), format!("secret=+{}+", secret.trim()));
        let (_, reply) = ask(&node, "/operator/home", &[], Some(&form)).await;
        let cookie = format!("cookie: a=b; {}", between(&reply, "set-cookie: ", ';'));
        Self { node, cookie }
    }

    async fn home(&self, query: &str) -> (u16, String) {
        ask(
            &self.node,
            &format!("/operator/home{query}"),
            &[&self.cookie],
            None,
        )
        .await
    }

    async fn form(&self, fields: &str) -> String {
        let (_, page) = self.home("").await;
        format!(
            "token={}&{fields}",
            between(&page, "name=\"token\" value=\"", '"')
        )
    }

    /// Gives the page that follows.
    async fn act(&self, fields: &str) -> String {
        let form = self.form(fields).await;
        let (status, reply) = ask(&self.node, "/operator/act", &[&self.cookie], Some(&form)).await;
        assert_eq!(status, 303, "{reply}");
        self.home("").await.1
    }
}

#[tokio::test]
async fn only_the_pages_own_forms_act_and_only_with_the_secret() {
    let local = Local::start().await;
    let (browser, url, data) = (
        Browser::sign_in(&local).await,
        local.node.url(),
        local.dir.path(),
    );
    let ban = format!("action=ban&player={}", player(1).key());
    let (own, cookie) = (browser.form(&ban).await, browser.cookie.as_str());
    let others = Browser::sign_in(&local).await.form(&ban).await;
    for (headers, form, status) in [
        (&[][..], &own, 401),
        (&[cookie], &ban, 403),
        (&[cookie], &others, 403),
        (&[cookie, "origin: http://elsewhere.test"], &own, 403),
        (&[cookie, "sec-fetch-site: same-site"], &own, 403),
        (
            &[
                cookie,
                "sec-fetch-site: same-origin",
                "sec-fetch-mode: cors",
            ],
            &own,
            403,
        ),
        (&[cookie, "host: club.test"], &own, 403),
        (
            &[
                cookie,
                "x-forwarded-for: 192.0.2.1",
                "x-forwarded-proto: https",
            ],
            &own,
            403,
        ),
    ] {
        let (got, _) = ask(&url, "/operator/act", headers, Some(form)).await;
        assert_eq!(got, status, "{headers:?}");
    }
    assert_eq!(Moderation::load(data).unwrap(), Moderation::default());
    assert!(browser.act(&ban).await.contains("Banned."));
    assert!(Moderation::load(data).unwrap().bans(&player(1).key()));

    assert!(browser.act("action=sign-out").await.contains("Sign in"));
    let browser = Browser::sign_in(&local).await;
    let secret = format!("secret={}", succeed(data, &["secret", "--new"]).trim());
    assert_eq!(browser.home("").await.0, 401);

    let mut guesses = 0;
    while ask(&url, "/operator/home", &[], Some("secret=")).await.0 == 401 {
        guesses += 1;
        assert!(guesses < 20, "guessing is not limited");
    }
    assert_eq!(ask(&url, "/operator/home", &[], Some(&secret)).await.0, 429);
}

#[tokio::test]
async fn a_named_proxy_opens_the_page_only_to_https() {
    let dir = tempfile::tempdir().unwrap();
    let mut config = Config::new(dir.path(), Ipv4Addr::LOCALHOST.into(), 0);
    config.server.proxies = vec!["127.0.0.1/32".parse().unwrap()];
    let node = wildsum_node::start(config).await.unwrap();
    let form = format!("secret={}", succeed(dir.path(), &["secret"]).trim());
    let over = async |scheme| {
        let headers = ["host: club.test", "x-forwarded-for: 192.0.2.1", scheme];
        ask(&node.url(), "/operator/home", &headers, Some(&form)).await
    };
    assert_eq!(over("x-forwarded-proto: http").await.0, 403);
    let (status, reply) = over("x-forwarded-proto: https").await;
    assert!(status == 303 && reply.contains("; Secure"), "{reply}");
}

async fn report(
    client: &RankingClient,
    by: u32,
    about: PlayerKey,
    seen: &str,
) -> Option<ErrorCode> {
    let report = Report::new(
        Reported::Name(about, name(seen)),
        "<i>rude</i>".parse().ok(),
    );
    client.report(&player(by), report).await.err()?.code()
}

#[tokio::test]
async fn a_report_counts_once_stays_text_and_waits_for_the_operator() {
    let local = Local::start().await;
    let (rude, client) = (player(1).key(), &local.client);
    client.rename(&player(1), name("\"><b>Rude")).await.unwrap();
    assert_eq!(
        report(client, 2, player(9).key(), "Nobody").await,
        Some(ErrorCode::NotFound)
    );
    let room = Report::new(Reported::Room("K7M2QX".parse().unwrap()), None);
    assert_eq!(
        refusal(client.report(&player(2), room).await),
        ErrorCode::NotFound
    );
    assert_eq!(report(client, 2, rude, "Made up").await, None);
    for _ in 0..5 {
        assert_eq!(report(client, 3, rude, "\"><b>Rude").await, None);
    }
    assert_eq!(
        report(client, 3, rude, "Again").await,
        Some(ErrorCode::RateLimited)
    );

    let local = Local::start_in(local.stop().await).await;
    let browser = Browser::sign_in(&local).await;
    let (_, page) = browser.home("?find=%22%3E%3Cb%3Erude").await;
    assert_eq!(page.matches("&lt;i&gt;rude").count(), 2, "{page}");
    assert_eq!(page.matches("who says that the name was").count(), 1);
    assert!(!page.contains("<b>Rude") && !page.contains("<b>rude") && !page.contains("<i>"));
    assert!(page.contains(&format!("<code>{rude}")) && page.contains("The node is well."));

    let stale = browser.act("action=dismiss-all&seen=1").await;
    assert!(stale.contains("&lt;i&gt;rude"), "they came after that page");
    let page = browser
        .act(&format!("action=hide-name&player={rude}"))
        .await;
    assert!(page.contains("No report is waiting.") && page.contains("Show name"));
}

#[tokio::test]
async fn commands_take_a_tag_that_fits_one_player_while_the_node_runs() {
    let Local {
        client,
        dir,
        node: _node,
    } = Local::start().await;
    let mut seen = std::collections::HashMap::new();
    let twin = |n| Some((seen.insert(tag(player(n).key()), n)?, n));
    let (ada, twin) = (0..).find_map(twin).unwrap();
    let (data, key, other) = (dir.path(), player(ada).key(), player(twin).key());
    let tag = tag(key);
    assert!(fail(data, &["ban", &tag]).contains("no player"));
    client.rename(&player(ada), name("Ada")).await.unwrap();
    assert!(succeed(data, &["ban", &tag[1..], "--reason", "Too\nloud"]).contains("Ada"));
    assert_eq!(
        succeed(data, &["bans"]),
        format!("banned  {tag}  {key}  Ada: Too loud\n")
    );

    client.rename(&player(twin), name("Twin")).await.unwrap();
    let both = fail(data, &["hide-name", &tag]);
    assert!(both.contains(&key.to_string()) && both.contains(&other.to_string()));
    succeed(data, &["unban", &tag]);
    let file = std::fs::read(data.join("moderation.json")).unwrap();
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&file).unwrap(),
        serde_json::json!({"version": 1, "banned": [], "hidden_names": []})
    );
}

#[test]
fn a_stored_reason_is_read_and_outlasts_other_changes() {
    let dir = tempfile::tempdir().unwrap();
    Process::spawn(std::process::Command::new(PROGRAM), dir.path(), 0).client();
    let frozen = include_bytes!("../samples/moderation-reasons-v1.json");
    std::fs::write(dir.path().join("moderation.json"), frozen).unwrap();
    Moderation::edit(dir.path(), |lists| lists.banned.insert(player(1).key())).unwrap();
    assert!(succeed(dir.path(), &["bans"]).contains("0202  Mallory: Insults in the chat"));
}
