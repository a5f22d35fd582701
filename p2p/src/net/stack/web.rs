//! The browser's WebSocket, and its WebRTC data channels, as a libp2p transport.
//!
//! libp2p's own waits for a timer to flush, which a hidden tab runs once a minute, and notices a
//! closed socket only on the next write. This one needs no timer.

use std::cell::Cell;
use std::io;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use futures::channel::{mpsc, oneshot};
use futures::stream::IntoAsyncRead;
use futures::{AsyncRead, AsyncWrite, FutureExt, TryStreamExt};
use js_sys::{ArrayBuffer, Function, Uint8Array};
use libp2p::Multiaddr;
use libp2p::identity::Keypair;
use libp2p::multiaddr::Protocol;
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::*;
use web_sys::{BinaryType, MessageEvent, WebSocket};

use super::dialer::{Dialer, Dialing};
use super::{Secured, secure};

/// Past any of these bounds the connection is as good as dead, and is dropped.
const MAX_UNREAD_MESSAGES: usize = 4096;
const MAX_MESSAGE_BYTES: u32 = 128 * 1024;
const MAX_UNSENT_BYTES: u32 = 8 << 20;
/// The largest message that a data channel carries between any two browsers.
const CHUNK_BYTES: usize = 16 * 1024;

/// What carries a connection's bytes, in order.
pub trait Pipe {
    /// Sends its `open`, `message` and `close` events to `handler`.
    fn set_handler(&self, handler: Option<&Function>);
    /// How many bytes wait to leave. None unless it is open.
    fn unsent(&self) -> Option<u32>;
    fn send(&self, bytes: &[u8]) -> Result<(), JsValue>;
    fn hang_up(&self);
    /// Something has arrived.
    fn heard(&self) {}
}

thread_local! {
    static LENT: Cell<Option<Rc<dyn Pipe>>> = Cell::default();
}

pub fn websocket(keys: &Keypair) -> Secured {
    secure(Dialer(dial), keys)
}

/// Gives an address that leads through `pipe`, for a dial that is made at once.
pub fn address_of(pipe: Rc<dyn Pipe>) -> Multiaddr {
    LENT.set(Some(pipe));
    Protocol::WebRTC.into()
}

fn dial(address: &Multiaddr) -> Option<Dialing<Socket>> {
    let parts: Vec<_> = address.iter().collect();
    let (host, port, scheme, path) = match &parts[..] {
        [Protocol::WebRTC, ..] => return LENT.take().map(Socket::over),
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
    let Ok(socket) = WebSocket::new(&format!("{scheme}://{host}:{port}{path}")) else {
        return Some(futures::future::err(io::ErrorKind::PermissionDenied.into()).boxed());
    };
    socket.set_binary_type(BinaryType::Arraybuffer);
    Some(Socket::over(Rc::new(socket)))
}

impl Pipe for WebSocket {
    fn set_handler(&self, handler: Option<&Function>) {
        self.set_onopen(handler);
        self.set_onmessage(handler);
        self.set_onclose(handler);
    }

    fn unsent(&self) -> Option<u32> {
        (self.ready_state() == Self::OPEN).then(|| self.buffered_amount())
    }

    fn send(&self, bytes: &[u8]) -> Result<(), JsValue> {
        self.send_with_u8_array(bytes)
    }

    fn hang_up(&self) {
        self.close().ok();
    }
}

struct Socket {
    browser: SendWrapper<Listening>,
    received: IntoAsyncRead<mpsc::Receiver<io::Result<Vec<u8>>>>,
}

/// A pipe and the handler that must live as long as it does.
struct Listening {
    pipe: Rc<dyn Pipe>,
    _handler: Closure<dyn FnMut(web_sys::Event)>,
}

impl Socket {
    /// Waits for `pipe` to open.
    fn over(pipe: Rc<dyn Pipe>) -> Dialing<Self> {
        let (mut messages, received) = mpsc::channel(MAX_UNREAD_MESSAGES);
        let (opening, opened) = oneshot::channel();
        let (mut opening, source) = (Some(opening), pipe.clone());
        let handler = Closure::<dyn FnMut(_)>::new(move |event: web_sys::Event| {
            source.heard();
            if let Some(message) = event.dyn_ref::<MessageEvent>() {
                if bytes_of(message).is_none_or(|bytes| messages.try_send(Ok(bytes)).is_err()) {
                    messages.close_channel();
                }
            } else if let (Some(opening), "open") = (opening.take(), event.type_().as_str()) {
                opening.send(()).ok();
            } else {
                messages.close_channel();
            }
        });
        pipe.set_handler(Some(handler.as_ref().unchecked_ref()));
        let socket = Self {
            browser: SendWrapper::new(Listening {
                pipe,
                _handler: handler,
            }),
            received: received.into_async_read(),
        };
        let refused = |_| io::ErrorKind::ConnectionRefused.into();
        (opened.map(move |opened| opened.map(|()| socket).map_err(refused))).boxed()
    }
}

/// None for text, and for more than any peer sends at once.
fn bytes_of(message: &MessageEvent) -> Option<Vec<u8>> {
    let buffer = message.data().dyn_into::<ArrayBuffer>().ok()?;
    (buffer.byte_length() <= MAX_MESSAGE_BYTES).then(|| Uint8Array::new(&buffer).to_vec())
}

impl Drop for Listening {
    fn drop(&mut self) {
        self.pipe.set_handler(None);
        self.pipe.hang_up();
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
        let (pipe, chunk) = (&self.browser.pipe, &bytes[..bytes.len().min(CHUNK_BYTES)]);
        let has_room = pipe.unsent().is_some_and(|bytes| bytes < MAX_UNSENT_BYTES);
        let written = (has_room && pipe.send(chunk).is_ok()).then_some(chunk.len());
        Poll::Ready(written.ok_or_else(|| io::ErrorKind::BrokenPipe.into()))
    }

    /// The browser sends what it was given without being asked, and before it closes.
    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_close(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.browser.pipe.hang_up();
        Poll::Ready(Ok(()))
    }
}
