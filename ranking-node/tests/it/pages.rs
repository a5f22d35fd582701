use crate::operator::ask;
use crate::support::*;

#[tokio::test]
async fn pages_link_to_each_other_and_show_names_as_text() {
    let Local {
        node,
        client,
        dir: _dir,
    } = Local::start().await;
    let (game, date) = (Game::uno(&[1, 2], node.key(), 1), today());
    client.hand_in(game.id, &game.record).await.unwrap();
    client.answer_daily(daily_answer(1, date)).await.unwrap();
    client
        .rename(&player(2), name("\"><script>x</script>"))
        .await
        .unwrap();
    let who = client
        .rename(&player(1), name("\"><script>x</script>"))
        .await
        .unwrap();

    let (profile, result) = (
        format!("players/{}", who.player),
        format!("games/{}", game.id),
    );
    let pages = [
        ("leaderboard/uno".to_owned(), profile.clone()),
        (format!("daily/{date}"), profile.clone()),
        ("games/latest".into(), result.clone()),
        (profile, result.clone()),
        (result, format!("./?replay={}", game.id)),
    ];
    for (route, link) in pages {
        let (status, page) = get_text(client.url(), &route).await;
        assert_eq!(status, 200, "{route}");
        assert!(page.contains(&format!("href=\"{link}\"")), "{route}");
        assert!(
            page.contains("&quot;&gt;&lt;script&gt;x") && !page.contains("<script"),
            "{route}"
        );
        assert!(
            page.contains("<base href=\"../\">") && !page.contains("href=\"/"),
            "{route}"
        );
        assert!(page.contains(&who.tag()), "{route}");
    }
    let (_, first) = get_text(client.url(), "leaderboard/uno?by=points&limit=1").await;
    assert!(first.contains("leaderboard/uno?by=points&amp;offset=1&amp;limit=1"));
    let (status, missing) = get_text(client.url(), &format!("players/{}", node.key())).await;
    assert!(status == 404 && missing.contains("<h1>Not found</h1>"));
}

#[tokio::test]
async fn every_page_names_the_club_and_a_slash_too_many_leads_to_the_page() {
    let (dir, mut command) = (
        tempfile::tempdir().unwrap(),
        std::process::Command::new(PROGRAM),
    );
    command.args(["--name", "Ada & <Co>", "--welcome", " Come\nin "]);
    command.env("WILDSUM_CONTACT", "ada@club.test");
    let mut node = Process::spawn(command, dir.path(), 0);
    let url = node.client().url().clone();
    let (_, about) = get_json(&url, "api/v1/node").await;
    let said = ["name", "welcome", "contact"].map(|field| about[field].clone());
    assert_eq!(said, ["Ada & <Co>", "Come in", "ada@club.test"]);

    let browser = ["accept: text/html,*/*"];
    for (path, status, root) in [
        ("/leaderboard/uno", 200, "../"),
        ("/games/latest", 200, "../"),
        ("/daily/yesterday", 400, "../"),
        ("/operator/home", 401, "../"),
        ("/players", 404, "./"),
        ("/no/such/page", 404, "./../../"),
    ] {
        let (got, page) = ask(&url, path, &browser, None).await;
        assert_eq!(got, status, "{path}");
        let base = format!("<base href=\"{root}\">");
        for words in ["Ada &amp; &lt;Co&gt;", "Come in", "ada@club.test", &base] {
            assert!(page.contains(words), "{path} lacks {words}");
        }
    }
    for (path, headers) in [("/api/v1/none", &browser[..]), ("/none.js", &[])] {
        let (status, reply) = ask(&url, path, headers, None).await;
        assert!(status == 404 && reply.contains("\"not_found\""), "{reply}");
    }
    for (path, to) in [
        ("/leaderboard/", "./../leaderboard"),
        (
            "/leaderboard/uno//?by=points",
            "./../../../leaderboard/uno?by=points",
        ),
        ("/operator/", "./../operator"),
    ] {
        let (status, reply) = ask(&url, path, &[], None).await;
        assert!(
            status == 307 && reply.contains(&format!("location: {to}\r")),
            "{reply}"
        );
    }
}

#[tokio::test]
async fn a_period_counts_only_its_own_results_and_earlier_ones_keep_their_winners() {
    let dir = tempfile::tempdir().unwrap();
    wildsum_node::admin::synthesize_until(dir.path(), 4, 60, 1_700_000_000_000).unwrap();
    let local = Local::start_in(dir).await;
    let (game, url) = (Game::uno(&[1, 2], local.node.key(), 1), local.node.url());
    local.client.hand_in(game.id, &game.record).await.unwrap();
    local
        .client
        .answer_daily(daily_answer(1, today()))
        .await
        .unwrap();
    let board = async |query: &str| get_json(&url, &format!("api/v1/leaderboard/uno{query}")).await;

    let (_, ever) = board("?period=all&by=points").await;
    assert_eq!((&ever["total"], ever.get("span")), (&6.into(), None));
    let champion = ever["entries"][0]["name"].as_str().unwrap();
    for (period, first) in [("week", "2023-11-13"), ("month", "2023-11-01")] {
        let (_, now) = board(&format!("?period={period}")).await;
        assert_eq!(now["span"]["period"], period);
        assert_eq!([&now["total"], &now["entries"][0]["points"]], [2, 25]);
        let (_, past) = board(&format!("/winners?period={period}")).await;
        let won = &past["entries"][0];
        assert_eq!(
            [&won["span"]["first"], &won["winners"][0]["name"]],
            [first, champion]
        );
        let (_, earlier) = board(&format!("/winners?period={period}&before=2023-11-15")).await;
        assert_eq!(earlier["entries"], serde_json::json!([]));

        let (_, page) = get_text(&url, &format!("leaderboard/uno?period={period}")).await;
        let (rows, winners) = page.split_once("Past winners").unwrap();
        assert!(
            !rows.contains("Guest") && winners.contains(champion),
            "{page}"
        );
    }
    assert_eq!(board("?period=year").await.0, 400);
    assert_eq!(board("/winners?period=all").await.0, 400);
    let (_, page) = get_text(&url, &format!("players/{}", player(1).key())).await;
    assert!(
        page.contains(&format!("daily/{}?player=", today())),
        "{page}"
    );
}

#[tokio::test]
async fn pages_follow_the_browsers_language_and_keep_names_as_text() {
    let Local {
        node,
        client,
        dir: _dir,
    } = Local::start().await;
    let game = Game::uno(&[1, 2], node.key(), 1);
    client.hand_in(game.id, &game.record).await.unwrap();
    for number in [1, 2] {
        let odd = name("<b>{ $game }");
        client.rename(&player(number), odd).await.unwrap();
    }
    let result = format!("/games/{}", game.id);
    let (_, english) = ask(client.url(), &result, &["accept-language: fr, *"], None).await;
    assert!(english.contains("<html lang=\"en\">") && english.contains("Watch the replay"));
    for locale in &wildsum_words::Locale::ALL[1..] {
        let wish = format!("accept-language: fr-CA, {};q=0.8, en;q=0.5", locale.tag);
        let tag = format!("<html lang=\"{}\">", locale.tag);
        let (_, page) = ask(client.url(), &result, &[&wish], None).await;
        assert!(
            page.contains(&tag) && !page.contains("Watch the replay"),
            "{page}"
        );
        assert!(
            page.contains("&lt;b&gt;{ $game }") && !page.contains("<b>{"),
            "{page}"
        );
        let (status, page) = ask(client.url(), "/players", &[&wish], None).await;
        assert!(status == 404 && page.contains(&tag) && !page.contains("Not found"));
    }
}
