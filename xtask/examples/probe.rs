//! `probe URL rooms|solo|boards`: asks of a node what the window does and `wildsum-cli` cannot.
//!
//! `cargo xtask compat` builds this against the release too, so it keeps to the released API.

use std::error::Error;
use std::net::Ipv4Addr;
use std::time::{Duration, SystemTime};

use futures::StreamExt;
use serde_json::{Value, json};
use wildsum_engine::games::GameKind;
use wildsum_engine::identity::Identity;
use wildsum_engine::make24::{Action, Date, Difficulty, Mode, Run, solve};
use wildsum_engine::text::Name;
use wildsum_p2p::entropy;
use wildsum_p2p::net::ranking::{Paging, RankBy, RankingClient};
use wildsum_p2p::net::{Net, NetConfig, NetEvent, NodeUrl, http};
use wildsum_p2p::wire::ranking::{FinishedRun, signed_body};

type Answer = Result<Value, Box<dyn Error>>;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let [_, url, question] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give a node's URL, and rooms, solo or boards".into());
    };
    let answer = match question.as_str() {
        "rooms" => rooms(url.parse()?).await?,
        "solo" => solo(RankingClient::new(url.parse()?)).await?,
        "boards" => boards(RankingClient::new(url.parse()?)).await?,
        other => return Err(format!("{other:?} is not rooms, solo or boards").into()),
    };
    println!("{answer}");
    Ok(())
}

/// The codes of the public rooms that an app is `shown`, and of those that the node `has`.
async fn rooms(url: NodeUrl) -> Answer {
    let api: Value = serde_json::from_slice(&http::get(url.join("api/v1/rooms")).await?.body)?;
    let has = api["rooms"].as_array().ok_or("no rooms in the reply")?;
    let has: Vec<_> = has.iter().map(|room| &room["code"]).collect();

    let config = NetConfig {
        listen: Ipv4Addr::LOCALHOST.into(),
        relay_only: true,
    };
    let (net, mut events) = Net::start(&Identity::from_secret(&entropy::seed()), config)?;
    net.watch_rooms(true);
    net.connect(url).await?;
    while let Some(event) = events.next().await {
        if let NetEvent::Rooms(rooms) = event {
            let shown: Vec<_> = rooms.iter().map(|room| room.code.to_string()).collect();
            return Ok(json!({ "shown": shown, "has": has }));
        }
    }
    Err("the node sent no list of rooms".into())
}

/// A new player hands in a ranked run of each mode.
async fn solo(client: RankingClient) -> Answer {
    let player = Identity::from_secret(&entropy::seed());
    let name = Name::new(&format!("Solver {:?}", player.key()))?;
    let difficulty = Difficulty::default();
    for mode in Mode::ALL {
        let ticket = client.ticket(&player, mode, difficulty).await?;
        let mut run = Run::new(mode, difficulty, ticket.value.seed.0);
        let mut time = Duration::ZERO;
        while run.outcome().is_none() {
            let action = match solve(&run.hand()) {
                _ if run.can_finish(time) => Action::Finish,
                Some(solved) => Action::Answer(solved.best()),
                None => Action::Skip,
            };
            time += Duration::from_millis(1);
            run.act(action, time)?;
        }
        let (name, log) = (name.clone(), run.log().clone());
        let finished = FinishedRun { ticket, name, log };
        client.finish_run(signed_body(&player, finished)).await?;
    }
    Ok(json!({ "player": player.key() }))
}

/// The first page of each board, by the board's name.
async fn boards(client: RankingClient) -> Answer {
    let (page, mut boards) = (Paging::default(), json!({}));
    for game in GameKind::ALL {
        boards[game.name()] = json!(client.rated_board(game, RankBy::Rating, page).await?);
    }
    for mode in Mode::ALL {
        let board = client.solo_board(mode, Difficulty::default(), page).await?;
        boards[mode.to_string()] = json!(board);
    }
    // Yesterday's too, for a trial that runs across midnight.
    let (now, day) = (SystemTime::UNIX_EPOCH.elapsed()?, Duration::from_hours(24));
    let mut daily = Vec::new();
    for date in [now - day, now].map(Date::at) {
        daily.extend(client.daily_board(date, page).await?.entries);
    }
    boards["daily"] = json!({ "total": daily.len(), "entries": daily });
    Ok(boards)
}
