//! Plays through PulseAudio's socket, with no C library.

use std::error::Error;
use std::io::{BufReader, Read};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::Mixer;

const RATE: u32 = 48_000;
const SAMPLE_BYTES: u32 = 4;

/// 60 ms: soon enough to go with a click, and long enough for a busy machine.
const BUFFER_BYTES: u32 = RATE * SAMPLE_BYTES * 60 / 1000;

/// The server's requests are answered up to this size, a second of sound.
const MAX_REQUEST_BYTES: u32 = RATE * SAMPLE_BYTES;

/// Far above any reply or notice that a playback stream gets.
const MAX_MESSAGE_BYTES: u32 = 1 << 20;

/// A server that says nothing for this long is taken to be gone.
const PATIENCE: Duration = Duration::from_secs(4);

/// Leaves a buffer's size to the server.
const ANY_SIZE: u32 = u32::MAX;

pub fn play_until_idle(mixer: &Mixer) -> Result<(), Box<dyn Error>> {
    let mut server = Server::connect()?;
    let stream: CreatePlaybackStreamReply =
        server.ask(&Command::CreatePlaybackStream(stream_params()))?;
    let mut wanted = stream.requested_bytes;
    let (mut samples, mut bytes) = (Vec::new(), Vec::new());
    while !mixer.is_idle() {
        if wanted >= SAMPLE_BYTES {
            samples.resize((wanted.min(MAX_REQUEST_BYTES) / SAMPLE_BYTES) as usize, 0.0);
            mixer.fill(&mut samples, RATE);
            bytes.clear();
            bytes.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
        }
        wanted = match server.next_command()? {
            Some(Command::Request(request)) => request.length,
            Some(Command::PlaybackStreamKilled(_)) => {
                return Err("the server ended the stream".into());
            }
            _ => 0,
        };
    }
    Ok(())
}

fn stream_params() -> PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Game sounds");
    props.set(Prop::MediaRole, c"game");
    PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            max_length: ANY_SIZE,
            target_length: BUFFER_BYTES,
            pre_buffering: ANY_SIZE,
            minimum_request_length: ANY_SIZE,
            fragment_size: ANY_SIZE,
        },
        flags: StreamFlags {
            adjust_latency: true,
            ..Default::default()
        },
        props,
        ..Default::default()
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, Box<dyn Error>> {
        let path = pulseaudio::socket_path_from_env().ok_or("no sound server is running")?;
        let socket = UnixStream::connect(path)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self {
            socket: BufReader::new(socket),
            version: protocol::MAX_VERSION,
        };

        // Servers admit their own user without the cookie, but insist on a field of its length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let reply: AuthReply = server.ask(&Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Wildsum");
        server.ask::<SetClientNameReply>(&Command::SetClientName(props))?;
        Ok(server)
    }

    /// Only one request is ever outstanding, so they need no numbers.
    fn ask<R: CommandReply>(&mut self, command: &Command) -> Result<R, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        let message = self.next_message()?;
        Ok(protocol::read_reply_message(&mut &message[..], self.version)?.1)
    }

    /// `None` for a notice that the library cannot read, which is then none of our business.
    fn next_command(&mut self) -> Result<Option<Command>, ProtocolError> {
        let message = self.next_message()?;
        let command = protocol::read_command_message(&mut &message[..], self.version);
        Ok(command.ok().map(|(_, command)| command))
    }

    /// A whole message, so that fields which the library leaves unread cannot run into the next.
    fn next_message(&mut self) -> Result<Vec<u8>, ProtocolError> {
        let descriptor = protocol::read_descriptor(&mut self.socket)?;
        let mut message = Vec::new();
        protocol::write_descriptor(&mut message, &descriptor)?;
        (&mut self.socket)
            .take(descriptor.length.min(MAX_MESSAGE_BYTES).into())
            .read_to_end(&mut message)?;
        Ok(message)
    }
}
