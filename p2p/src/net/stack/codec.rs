//! Requests and responses as borsh, one to a stream, with a bound on each.

use std::io;
use std::marker::PhantomData;
use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};
use futures::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use libp2p::request_response::{Behaviour, Codec, Config, ProtocolSupport};
use wildsum_engine::hash::encode;

/// Requests under way on one connection, in both directions together.
const MAX_STREAMS: usize = 128;

/// A request-response protocol that asks `Q` and answers `A`.
pub type Exchange<Q, A> = Behaviour<BorshCodec<Q, A>>;

pub fn exchange<Q: Message, A: Message>(
    name: String,
    codec: BorshCodec<Q, A>,
    patience: Duration,
) -> Exchange<Q, A> {
    let config = Config::default()
        .with_request_timeout(patience)
        .with_max_concurrent_streams(MAX_STREAMS);
    Behaviour::with_codec(codec, [(name, ProtocolSupport::Full)], config)
}

pub trait Message: BorshSerialize + BorshDeserialize + Clone + Send + 'static {}

impl<T: BorshSerialize + BorshDeserialize + Clone + Send + 'static> Message for T {}

#[derive(Debug, Clone)]
pub struct BorshCodec<Q, A> {
    max_request_bytes: usize,
    max_response_bytes: usize,
    messages: PhantomData<(Q, A)>,
}

impl<Q, A> BorshCodec<Q, A> {
    pub fn new(max_request_bytes: usize, max_response_bytes: usize) -> Self {
        Self {
            max_request_bytes,
            max_response_bytes,
            messages: PhantomData,
        }
    }
}

impl<Q: Message, A: Message> Codec for BorshCodec<Q, A> {
    type Protocol = String;
    type Request = Q;
    type Response = A;

    async fn read_request<T>(&mut self, _: &String, io: &mut T) -> io::Result<Q>
    where
        T: AsyncRead + Unpin + Send,
    {
        read(io, self.max_request_bytes).await
    }

    async fn read_response<T>(&mut self, _: &String, io: &mut T) -> io::Result<A>
    where
        T: AsyncRead + Unpin + Send,
    {
        read(io, self.max_response_bytes).await
    }

    async fn write_request<T>(&mut self, _: &String, io: &mut T, request: Q) -> io::Result<()>
    where
        T: AsyncWrite + Unpin + Send,
    {
        write(io, request).await
    }

    async fn write_response<T>(&mut self, _: &String, io: &mut T, response: A) -> io::Result<()>
    where
        T: AsyncWrite + Unpin + Send,
    {
        write(io, response).await
    }
}

/// The length goes first, so that the reader need not wait for the stream to close: the writer
/// closes it only once the protocol is agreed, a round trip later.
async fn write(io: &mut (impl AsyncWrite + Unpin), message: impl Message) -> io::Result<()> {
    let framed = encode(&encode(&message));
    io.write_all(&framed).await
}

async fn read<M: Message>(io: &mut (impl AsyncRead + Unpin), limit: usize) -> io::Result<M> {
    let mut length = [0; 4];
    io.read_exact(&mut length).await?;
    let length = u32::from_le_bytes(length);
    if length as usize > limit {
        return Err(io::Error::other(format!("a message is over {limit} bytes")));
    }
    // Memory grows with what arrives, not with what was promised.
    let mut bytes = Vec::new();
    io.take(length.into()).read_to_end(&mut bytes).await?;
    borsh::from_slice(&bytes)
}

#[cfg(test)]
mod tests {
    use futures::executor::block_on;

    use super::*;

    #[test]
    fn a_message_is_read_only_whole_and_within_its_bound() {
        let mut sent = Vec::new();
        block_on(write(&mut sent, vec![9u8; 12])).unwrap();
        let read = |mut bytes: &[u8], limit| block_on(read::<Vec<u8>>(&mut bytes, limit)).ok();
        assert_eq!(read(&sent, 16), Some(vec![9; 12]));
        assert_eq!(read(&sent, 15), None);
        assert!((0..sent.len()).all(|cut| read(&sent[..cut], 16).is_none()));
    }
}
