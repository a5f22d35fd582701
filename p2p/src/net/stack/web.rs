//! The browser's WebSocket as a libp2p transport.
//!
//! libp2p's own waits for a timer to flush, which a hidden tab runs once a minute, and notices a
//! closed socket only on the next write. This one needs no timer.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};

use futures::channel::{mpsc, oneshot};
use futures::stream::IntoAsyncRead;
use futures::{AsyncRead, AsyncWrite, FutureExt, TryStreamExt};
use libp2p::Multiaddr;
use libp2p::identity::Keypair;
use libp2p::multiaddr::Protocol;
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::*;
use web_sys::{BinaryType, MessageEvent, WebSocket};

use super::dialer::{Dialer, Dialing};
use super::{Secured, secure};

/// Past either bound the connection is as good as dead, and is dropped.
const MAX_UNREAD_MESSAGES: usize = 4096;
const MAX_UNSENT_BYTES: u32 = 8 << 20;

pub fn websocket(keys: &Keypair) -> Secured {
    secure(Dialer(dial), keys)
}

fn dial(address: &Multiaddr) -> Option<Dialing<Socket>> {
    let parts: Vec<_> = address.iter().collect();
    let (host, port, scheme, path) = match &parts[..] {
        [host, Protocol::Tcp(port), Protocol::Ws(path), ..] => (host, port, "ws", path),
        [
            host,
            Protocol::Tcp(port),
            Protocol::Tls,
            Protocol::Ws(path),
            ..,
        ] => (host, port, "wss", path),
        _ => return None,
    };
    let host = match host {
        Protocol::Dns(name) => name.to_string(),
        Protocol::Ip4(ip) => ip.to_string(),
        Protocol::Ip6(ip) => format!("[{ip}]"),
        _ => return None,
    };
    let url = format!("{scheme}://{host}:{port}{path}");
    let dialing = async move {
        let (socket, opened) = Socket::open(&url)?;
        opened.await.map_err(|_| io::ErrorKind::ConnectionRefused)?;
        Ok(socket)
    };
    Some(dialing.boxed())
}

struct Socket {
    browser: SendWrapper<Listening>,
    received: IntoAsyncRead<mpsc::Receiver<io::Result<Vec<u8>>>>,
}

/// A WebSocket and the handler that must live as long as it does.
struct Listening {
    socket: WebSocket,
    _handler: Closure<dyn FnMut(web_sys::Event)>,
}

impl Socket {
    fn open(url: &str) -> io::Result<(Self, oneshot::Receiver<()>)> {
        let socket = WebSocket::new(url).map_err(|_| io::ErrorKind::PermissionDenied)?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let (mut messages, received) = mpsc::channel(MAX_UNREAD_MESSAGES);
        let (opening, opened) = oneshot::channel();
        let mut opening = Some(opening);
        let handler = Closure::<dyn FnMut(_)>::new(move |event: web_sys::Event| {
            if let Some(message) = event.dyn_ref::<MessageEvent>() {
                let bytes = js_sys::Uint8Array::new(&message.data()).to_vec();
                if messages.try_send(Ok(bytes)).is_err() {
                    messages.close_channel();
                }
            } else if let (Some(opening), "open") = (opening.take(), event.type_().as_str()) {
                opening.send(()).ok();
            } else {
                messages.close_channel();
            }
        });
        set_handler(&socket, Some(handler.as_ref().unchecked_ref()));
        let browser = SendWrapper::new(Listening {
            socket,
            _handler: handler,
        });
        let received = received.into_async_read();
        Ok((Self { browser, received }, opened))
    }
}

fn set_handler(socket: &WebSocket, handler: Option<&js_sys::Function>) {
    socket.set_onopen(handler);
    socket.set_onmessage(handler);
    socket.set_onclose(handler);
}

impl Drop for Listening {
    fn drop(&mut self) {
        set_handler(&self.socket, None);
        self.socket.close().ok();
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut [u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.received).poll_read(cx, buffer)
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let socket = &self.browser.socket;
        let sent = socket.ready_state() == WebSocket::OPEN
            && socket.buffered_amount() < MAX_UNSENT_BYTES
            && socket.send_with_u8_array(bytes).is_ok();
        let written = sent.then_some(bytes.len());
        Poll::Ready(written.ok_or_else(|| io::ErrorKind::BrokenPipe.into()))
    }

    /// The browser sends what it was given without being asked, and before it closes.
    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_close(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.browser.socket.close().ok();
        Poll::Ready(Ok(()))
    }
}
