//! Hands the front door's WebSockets to the swarm, each with its client's real address.

use std::io;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use futures::future::{Pending, Ready};
use futures::{Sink, SinkExt, Stream, StreamExt};
use libp2p::core::transport::{DialOpts, ListenerId, TransportEvent};
use libp2p::multiaddr::Protocol;
use libp2p::{Multiaddr, Transport, TransportError};
use rw_stream_sink::RwStreamSink;
use tokio::sync::mpsc;
use wildsum_p2p::wire::ranking::ErrorCode;

use super::{ClientIp, Door, error};
use crate::census::Place;

/// Twice Noise's largest frame.
const MAX_MESSAGE_BYTES: usize = 128 * 1024;
/// The library's default is 128 KiB for every client.
const READ_BUFFER_BYTES: usize = 4096;
const QUEUE_LENGTH: usize = 512;

pub type SocketSender = mpsc::Sender<(Frames, IpAddr)>;

pub fn sockets() -> (SocketSender, Sockets) {
    let (sender, arrivals) = mpsc::channel(QUEUE_LENGTH);
    let listener = None;
    (sender, Sockets { arrivals, listener })
}

pub async fn upgrade(
    State(door): State<Arc<Door>>,
    Extension(ClientIp(client)): Extension<ClientIp>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let place = door.socket_census.admit(client);
    let Some(_counted) = place.filter(|_| door.census.has_space(client)) else {
        door.metrics.refused("clients");
        return error(ErrorCode::Unavailable, "the node is full");
    };
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .on_upgrade(async move |socket| {
            let frames = Frames { socket, _counted };
            door.sockets.try_send((frames, client)).ok();
        })
}

/// A transport that listens on the front door, once it is told to listen on any WebSocket address.
pub struct Sockets {
    arrivals: mpsc::Receiver<(Frames, IpAddr)>,
    listener: Option<(ListenerId, Multiaddr)>,
}

impl Transport for Sockets {
    type Output = RwStreamSink<Frames>;
    type Error = io::Error;
    type ListenerUpgrade = Ready<io::Result<Self::Output>>;
    type Dial = Pending<io::Result<Self::Output>>;

    fn listen_on(
        &mut self,
        id: ListenerId,
        at: Multiaddr,
    ) -> Result<(), TransportError<io::Error>> {
        if !at.iter().any(|part| matches!(part, Protocol::Ws(_))) {
            return Err(TransportError::MultiaddrNotSupported(at));
        }
        self.listener = Some((id, at));
        Ok(())
    }

    fn remove_listener(&mut self, id: ListenerId) -> bool {
        self.listener.take_if(|(own, _)| *own == id).is_some()
    }

    fn dial(
        &mut self,
        to: Multiaddr,
        _: DialOpts,
    ) -> Result<Self::Dial, TransportError<io::Error>> {
        Err(TransportError::MultiaddrNotSupported(to))
    }

    fn poll(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<TransportEvent<Self::ListenerUpgrade, io::Error>> {
        let arrival = ready!(self.arrivals.poll_recv(cx));
        let (Some((frames, client)), Some((id, at))) = (arrival, &self.listener) else {
            return Poll::Pending;
        };
        Poll::Ready(TransportEvent::Incoming {
            listener_id: *id,
            upgrade: futures::future::ok(RwStreamSink::new(frames)),
            local_addr: at.clone(),
            send_back_addr: client.into(),
        })
    }
}

/// A WebSocket's binary messages.
pub struct Frames {
    socket: WebSocket,
    _counted: Place,
}

impl Stream for Frames {
    type Item = io::Result<Vec<u8>>;

    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        loop {
            return Poll::Ready(match ready!(self.socket.poll_next_unpin(cx)) {
                Some(Ok(Message::Binary(bytes))) => Some(Ok(bytes.into())),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => continue,
                Some(Ok(Message::Text(_) | Message::Close(_))) | None => None,
                Some(Err(error)) => Some(Err(io::Error::other(error))),
            });
        }
    }
}

impl Sink<Vec<u8>> for Frames {
    type Error = io::Error;

    fn poll_ready(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.socket.poll_ready_unpin(cx).map_err(io::Error::other)
    }

    fn start_send(mut self: Pin<&mut Self>, bytes: Vec<u8>) -> io::Result<()> {
        let sent = self.socket.start_send_unpin(Message::Binary(bytes.into()));
        sent.map_err(io::Error::other)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.socket.poll_flush_unpin(cx).map_err(io::Error::other)
    }

    fn poll_close(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.socket.poll_close_unpin(cx).map_err(io::Error::other)
    }
}
