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
