//! Sealed profiles that wait at a node.

use wildsum_engine::hash::Hash;
use wildsum_p2p::wire::ranking::{ErrorCode, MAX_MOVE_BYTES, MoveState};

use crate::support::{Local, refusal};

const ID: Hash = Hash([1; 32]);

#[tokio::test]
async fn a_move_is_taken_once_and_neither_replaced_nor_brought_back() {
    let local = Local::start().await;
    let node = &local.client;
    let state = async || node.move_status(ID).await.unwrap().state;
    assert_eq!(state().await, MoveState::Gone);
    for body in [b"first", b"other"] {
        node.leave_move(ID, body.into()).await.unwrap();
        assert_eq!(state().await, MoveState::Waiting);
    }

    let (one, other) = tokio::join!(node.take_move(ID), node.take_move(ID));
    assert_eq!(one.unwrap().xor(other.unwrap()).unwrap(), b"first");
    node.leave_move(ID, b"first".into()).await.unwrap();
    assert_eq!(state().await, MoveState::Taken);
    assert_eq!(node.take_move(ID).await, Ok(None));
}

#[tokio::test]
async fn a_move_does_not_outlast_the_nodes_memory() {
    let local = Local::start().await;
    local.client.leave_move(ID, vec![7]).await.unwrap();
    let local = Local::start_in(local.stop().await).await;
    assert_eq!(local.client.take_move(ID).await, Ok(None));
}

#[tokio::test]
async fn the_size_and_the_rate_of_moves_are_bounded() {
    let local = Local::start().await;
    let leave = |number, size| local.client.leave_move(Hash([number; 32]), vec![0; size]);
    assert_eq!(refusal(leave(0, 0).await), ErrorCode::BadRequest);
    assert!(leave(0, MAX_MOVE_BYTES + 1).await.is_err());
    for number in 0..16 {
        leave(number, MAX_MOVE_BYTES).await.unwrap();
    }
    assert_eq!(refusal(leave(16, 1).await), ErrorCode::RateLimited);
    assert!(leave(0, MAX_MOVE_BYTES).await.is_ok(), "a repeat is free");
}
