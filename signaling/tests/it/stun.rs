//! The node's answers to STUN.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::Router;
use tokio::net::UdpSocket;
use wildsum_p2p::net::http;
use wildsum_signal::{Extras, Running, Server};

use crate::fixture::*;

fn request(id: u8) -> Vec<u8> {
    [&[0, 1, 0, 0, 0x21, 0x12, 0xa4, 0x42][..], &[id; 12]].concat()
}

async fn announced_port(node: &Running) -> Option<u16> {
    let about = http::get(node.url().join("api/v1/node")).await.unwrap();
    let about: serde_json::Value = serde_json::from_slice(&about.body).unwrap();
    serde_json::from_value(about["stun_port"].clone()).unwrap()
}

async fn asker(from: IpAddr, node: &Running) -> UdpSocket {
    let socket = UdpSocket::bind((from, 0)).await.unwrap();
    let port = announced_port(node).await.unwrap();
    socket.connect((LOOPBACK, port)).await.unwrap();
    socket
}

/// The id and the address in the next answer.
async fn next_answer(socket: &UdpSocket) -> (u8, SocketAddr) {
    let mut answer = [0; 100];
    assert_eq!(soon(socket.recv(&mut answer)).await.unwrap(), 32);
    let port = u16::from_be_bytes([answer[26], answer[27]]) ^ 0x2112;
    let ip = u32::from_be_bytes(answer[28..32].try_into().unwrap()) ^ 0x2112a442;
    (answer[8], (Ipv4Addr::from(ip), port).into())
}

#[tokio::test]
async fn a_request_is_told_its_address_and_junk_is_told_nothing() {
    let node = start(config()).await;
    let socket = asker(LOOPBACK, &node).await;
    for packet in [&[][..], &[0xff; 1400], &request(1)[..19], &request(2)] {
        socket.send(packet).await.unwrap();
    }
    assert_eq!(
        next_answer(&socket).await,
        (2, socket.local_addr().unwrap())
    );

    let port = node.stun_port().unwrap();
    node.stop().await;
    UdpSocket::bind((LOOPBACK, port)).await.unwrap();
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn one_address_cannot_use_up_the_answers() {
    let mut config = config();
    config.limits.per_address = 1;
    let node = start(config).await;
    let greedy = asker(LOOPBACK, &node).await;
    let modest = asker([127, 0, 0, 2].into(), &node).await;
    for id in 0..100 {
        greedy.send(&request(id)).await.unwrap();
    }
    modest.send(&request(7)).await.unwrap();
    assert_eq!(next_answer(&modest).await.0, 7);
    let greedy = greedy.into_std().unwrap();
    let answered = std::iter::from_fn(|| greedy.recv(&mut [0; 100]).ok()).count();
    assert!((8..50).contains(&answered), "{answered} were answered");
}

#[tokio::test]
async fn a_taken_port_costs_only_stun() {
    let taken = UdpSocket::bind((LOOPBACK, 0)).await.unwrap();
    let mut extras = Extras::default();
    extras.stun_port = Some(taken.local_addr().unwrap().port());
    let server = Server::bind_with(config(), extras, &identity(0)).await;
    let node = server.unwrap().start(Router::new());
    assert_eq!(announced_port(&node).await, None);
}
