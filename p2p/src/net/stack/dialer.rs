//! A transport that only dials.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};

use futures::future::{BoxFuture, Pending};
use libp2p::core::transport::{DialOpts, ListenerId, TransportEvent};
use libp2p::{Multiaddr, Transport, TransportError};

pub type Dialing<S> = BoxFuture<'static, io::Result<S>>;

/// Its function gives None for an address that is not of its kind.
pub struct Dialer<S>(pub fn(&Multiaddr) -> Option<Dialing<S>>);

impl<S> Transport for Dialer<S> {
    type Output = S;
    type Error = io::Error;
    type ListenerUpgrade = Pending<io::Result<S>>;
    type Dial = Dialing<S>;

    fn listen_on(&mut self, _: ListenerId, at: Multiaddr) -> Result<(), TransportError<io::Error>> {
        Err(TransportError::MultiaddrNotSupported(at))
    }

    fn remove_listener(&mut self, _: ListenerId) -> bool {
        false
    }

    fn dial(
        &mut self,
        to: Multiaddr,
        _: DialOpts,
    ) -> Result<Dialing<S>, TransportError<io::Error>> {
        self.0(&to).ok_or(TransportError::MultiaddrNotSupported(to))
    }

    fn poll(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
    ) -> Poll<TransportEvent<Self::ListenerUpgrade, io::Error>> {
        Poll::Pending
    }
}
