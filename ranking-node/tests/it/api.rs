use std::io::{Read, Write};

use futures::future::join_all;
use serde_json::{Value, json};
use wildsum_engine::catalog::GameKind;
use wildsum_engine::ledger;
use wildsum_p2p::net::ranking::{Paging, RankBy};
use wildsum_p2p::net::{NodeUrl, http};
use wildsum_p2p::wire::ranking::ErrorCode;

use crate::support::*;

#[tokio::test]
async fn a_game_handed_in_by_every_seat_counts_once_and_survives_a_restart() {
    let local = Local::start().await;
    let game = Game::uno(&[1, 2, 3], local.node.key(), 1);
    assert_eq!(local.client.receipt(game.id).await, Ok(None));
    let receipts = join_all([(); 3].map(|()| local.client.hand_in(game.id, &game.record))).await;
    let receipt = receipts[0].clone().unwrap();
    assert!(receipts.iter().all(|other| other.as_ref() == Ok(&receipt)));
    let winner = ledger::verify(&game.record)
        .unwrap()
        .winners
        .first()
        .unwrap();
    let won = &receipt.players[winner.index()];
    assert_eq!(
        (
            won.won,
            won.rating_before,
            won.rating_after,
            won.points_after
        ),
        (true, 1000, 1008, 25)
    );

    let local = Local::start_in(local.stop().await).await;
    let (_, board) = get_json(local.client.url(), "api/v1/leaderboard/uno").await;
    let first = json!({
        "player": won.who.player, "name": won.who.name, "namesake": false,
        "rank": 1, "rating": 1008, "points": 25, "games": 1, "wins": 1, "provisional": true,
    });
    assert_eq!((&board["entries"][0], &board["total"]), (&first, &json!(3)));
    assert_eq!(local.client.record(game.id).await, Ok(game.record));
    let profile = local.client.player(won.who.player).await.unwrap().unwrap();
    assert_eq!(profile.ratings[0].history[0].rating, 1008);
    assert_eq!(profile.recent_games, [receipt]);
}

#[tokio::test]
async fn each_game_has_its_own_board_in_pages() {
    let Local {
        node,
        client,
        dir: _dir,
    } = Local::start().await;
    let game = Game::classic(&[1, 2, 3], node.key(), 1);
    client.hand_in(game.id, &game.record).await.unwrap();
    let board = async |kind, paging| {
        client
            .rated_board(kind, RankBy::Points, paging)
            .await
            .unwrap()
    };
    assert_eq!(board(GameKind::Uno, Paging::default()).await.total, 0);
    let all = board(GameKind::Make24, Paging::default()).await.entries;
    let page = board(
        GameKind::Make24,
        Paging {
            offset: 1,
            limit: 1,
            player: Some(all[2].who.player),
        },
    )
    .await;
    assert_eq!(
        (&page.entries[..], page.own.as_ref(), page.total),
        (&all[1..2], Some(&all[2]), 3)
    );
}

#[tokio::test]
async fn bad_records_are_refused_with_their_reasons_and_leave_no_trace() {
    let Local {
        node,
        client,
        dir: _dir,
    } = Local::start().await;
    let game = Game::uno(&[1, 2], node.key(), 1);
    let mut altered = game.record.clone();
    altered[game.record.len() / 2] ^= 1;
    for record in [
        &altered[..],
        &game.record[..game.record.len() - 1],
        &game.record[..40],
        b"",
    ] {
        assert_eq!(
            refusal(client.hand_in(game.id, record).await),
            ErrorCode::InvalidRecord
        );
    }
    let elsewhere = Game::uno(&[1, 2], player(99).key(), 1);
    assert_eq!(
        refusal(client.hand_in(elsewhere.id, &elsewhere.record).await),
        ErrorCode::NotRatable
    );
    assert_eq!(client.player(player(1).key()).await, Ok(None));
    assert!(client.hand_in(game.id, &game.record).await.is_ok());
}

/// The whole response to a request written by hand.
async fn raw(url: &NodeUrl, head: &str) -> String {
    let address = url
        .to_string()
        .trim_start_matches("http://")
        .trim_end_matches('/')
        .to_owned();
    let request = format!("{head}\r\nHost: {address}\r\nConnection: close\r\n\r\n");
    let exchange = move || {
        let (mut stream, mut response) = (std::net::TcpStream::connect(address)?, String::new());
        stream.write_all(request.as_bytes())?;
        stream.read_to_string(&mut response).map(|_| response)
    };
    tokio::task::spawn_blocking(exchange)
        .await
        .unwrap()
        .unwrap()
}

#[tokio::test]
async fn errors_are_json_and_any_origin_may_read() {
    let local = Local::start().await;
    let (url, nobody) = (local.client.url(), player(1).key());
    let cases = [
        ("leaderboard/chess".to_owned(), 404, "uno, 24"),
        ("leaderboard/uno?offset=-1".into(), 400, "offset"),
        ("leaderboard/uno?by=luck".into(), 400, "rating or by points"),
        (
            "leaderboard/level?difficulty=brutal".into(),
            400,
            "difficulty",
        ),
        ("daily/2027-02-30".into(), 400, "date"),
        ("players/%ff".into(), 400, "hexadecimal"),
        (format!("players/{nobody}"), 404, "no player"),
        (format!("games/{nobody}"), 404, "no game"),
        ("tickets".into(), 405, "GET"),
        ("nothing".into(), 404, "no"),
    ];
    for (route, expected, words) in cases {
        let (status, body) = get_json(url, &format!("api/v1/{route}")).await;
        assert_eq!(status, expected, "{route}");
        assert!(
            body["error"].is_string() && body["message"].as_str().unwrap().contains(words),
            "{body}"
        );
    }
    let huge = raw(
        url,
        "POST /api/v1/games HTTP/1.1\r\nContent-Length: 999999999",
    )
    .await;
    assert!(
        huge.starts_with("HTTP/1.1 413") && huge.contains("too_large"),
        "{huge}"
    );
    let foreign = raw(
        url,
        "GET /api/v1/leaderboard/uno HTTP/1.1\r\nOrigin: http://blog.example",
    )
    .await;
    assert!(
        foreign.contains("access-control-allow-origin: *"),
        "{foreign}"
    );
}

#[tokio::test]
async fn a_ban_takes_effect_while_the_node_runs() {
    let Local { node, client, dir } = Local::start().await;
    let [first, second] = [1, 2].map(|seed| Game::uno(&[1, 2], node.key(), seed));
    let (cheat, other) = (player(1).key(), player(2).key());
    client.hand_in(first.id, &first.record).await.unwrap();
    let rating = async || {
        client.player(other).await.unwrap().unwrap().ratings[0]
            .standing
            .rating
    };
    let before = rating().await;

    succeed(dir.path(), &["ban", &cheat.to_string()]);
    eventually("the row is hidden", async || {
        client.player(cheat).await == Ok(None)
    })
    .await;
    assert_eq!(
        refusal(client.hand_in(second.id, &second.record).await),
        ErrorCode::Banned
    );
    assert_eq!(
        refusal(client.answer_daily(daily_answer(1, today())).await),
        ErrorCode::Banned
    );
    assert_eq!(rating().await, before);

    succeed(dir.path(), &["hide-name", &cheat.to_string()]);
    succeed(dir.path(), &["unban", &cheat.to_string()]);
    eventually("the row is back", async || {
        client.player(cheat).await != Ok(None)
    })
    .await;
    assert_eq!(
        client.rename(&player(1), name("Rude")).await.unwrap().name,
        name("Player")
    );
}

/// The properties of an object's schema, through its references and `allOf`s.
fn properties<'a>(document: &'a Value, schema: &'a Value) -> Vec<(&'a String, &'a Value)> {
    let parts = ["allOf", "anyOf", "oneOf"]
        .iter()
        .filter_map(|key| schema[key].as_array())
        .flatten();
    let referred = schema["$ref"]
        .as_str()
        .map(|path| document.pointer(&path[1..]).unwrap());
    let inherited = parts
        .chain(referred)
        .chain(schema.get("items"))
        .flat_map(|part| properties(document, part));
    inherited
        .chain(schema["properties"].as_object().into_iter().flatten())
        .collect()
}

fn assert_described(document: &Value, schema: &Value, value: &Value) {
    for item in value.as_array().into_iter().flatten() {
        assert_described(document, schema, item);
    }
    for (field, value) in value.as_object().into_iter().flatten() {
        let known = properties(document, schema);
        let (_, schema) = known
            .iter()
            .find(|(name, _)| *name == field)
            .unwrap_or_else(|| panic!("{field} is not described"));
        assert_described(document, schema, value);
    }
}

#[tokio::test]
async fn the_openapi_document_describes_real_routes_and_every_field() {
    let Local {
        node,
        client,
        dir: _dir,
    } = Local::start().await;
    let (game, date) = (Game::uno(&[1, 2], node.key(), 1), today());
    client.hand_in(game.id, &game.record).await.unwrap();
    client.answer_daily(daily_answer(1, date)).await.unwrap();
    let (_, document) = get_json(client.url(), "api/v1/openapi.json").await;
    let games = Vec::from_iter(GameKind::ALL.iter().map(|kind| kind.name()));
    assert_eq!(
        document["components"]["schemas"]["Game"]["enum"],
        Value::from(games)
    );
    for reference in document.to_string().split("\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer} is missing");
    }
    for (path, item) in document["paths"].as_object().unwrap() {
        let route = format!("api/v1{path}")
            .replace("{board}", "uno")
            .replace("{date}", &date.to_string());
        let route = route
            .replace("{game}", &game.id.to_string())
            .replace("{player}", &player(1).key().to_string());
        let parameters = item["get"]["parameters"].as_array().into_iter().flatten();
        for parameter in parameters {
            assert_eq!(parameter["required"], parameter["in"] == "path", "{path}");
        }
        if item.get("post").is_some() {
            let response = http::post(
                client.url().join(&route),
                "application/octet-stream",
                vec![1],
            )
            .await;
            assert!(matches!(response.unwrap().status, 400 | 422), "{path}");
        }
        if let Some(schema) = item.pointer("/get/responses/200/content/application~1json/schema") {
            let route = route.replace("{move}", &game.id.to_string());
            let (status, body) = get_json(client.url(), &route).await;
            assert_eq!(status, 200, "{path}");
            assert_described(&document, schema, &body);
        }
    }
    let (_, metrics) = get_text(client.url(), "metrics").await;
    assert!(
        metrics.contains("sealed_total{kind=\"record\"} 1"),
        "{metrics}"
    );
}
