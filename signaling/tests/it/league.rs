//! One node following another.

use axum::Router;
use tokio::sync::mpsc::Receiver;
use wildsum_signal::{
    Config, Handle, LeagueError, LeagueEvent, MAX_LEAGUE_RESPONSE_BYTES, Running, Server,
};

use crate::fixture::*;

async fn member(number: u8, config: Config) -> (Running, Handle, Receiver<LeagueEvent>) {
    let mut server = Server::bind(config, &identity(number)).await.unwrap();
    let (handle, events) = (server.handle(), server.take_league());
    (server.start(Router::new()), handle, events)
}

#[tokio::test]
async fn a_follower_asks_hears_news_and_comes_back_after_a_restart() {
    let (leader, publisher, mut requests) = member(1, config()).await;
    let (_follower, follower, mut events) = member(2, config()).await;
    let (leader_url, leader_key) = (leader.url(), identity(1).key());
    let too_early = follower.request(leader_key, Vec::new()).await;
    assert_eq!(too_early, Err(LeagueError::NotConnected));

    follower.follow(leader_url.clone(), None);
    let is_connected = |event| {
        matches!(event, Some(LeagueEvent::Connected { url, key })
            if url == leader_url && key == leader_key)
    };
    assert!(is_connected(soon(events.recv()).await));

    let answering = async {
        let Some(LeagueEvent::Request { from, bytes, reply }) = requests.recv().await else {
            panic!("expected a request");
        };
        assert_eq!((from, &bytes[..]), (identity(2).key(), &b"since 0"[..]));
        reply.send(vec![5; MAX_LEAGUE_RESPONSE_BYTES]).unwrap();
    };
    let asking = follower.request(leader_key, b"since 0".to_vec());
    let (answer, ()) = soon(futures::future::join(asking, answering)).await;
    assert_eq!(answer.map(|a| a.len()), Ok(MAX_LEAGUE_RESPONSE_BYTES));

    publisher.publish(b"seal 1".to_vec());
    let news = soon(events.recv()).await;
    assert!(matches!(news, Some(LeagueEvent::News { from, bytes })
        if from == leader_key && bytes == b"seal 1"));

    let same_port = || Config::new(LOOPBACK, port_of(&leader_url));
    leader.stop().await;
    let (impostor, ..) = member(3, same_port()).await;
    let asked = || async {
        let metrics = wildsum_p2p::net::http::get(impostor.url().join("metrics")).await;
        String::from_utf8(metrics.unwrap().body).unwrap()
    };
    tokio::time::sleep(std::time::Duration::from_secs(2)).await;
    assert!(asked().await.contains("wildsum_clients 0\n"));
    impostor.stop().await;
    let _leader = member(1, same_port()).await;
    assert!(is_connected(soon(events.recv()).await));
}
