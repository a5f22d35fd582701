//! One WebRTC connection, with its one data channel.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use futures::FutureExt;
use js_sys::{Array, Function};
use libp2p::Multiaddr;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    RtcConfiguration, RtcDataChannel, RtcDataChannelInit, RtcDataChannelState, RtcDataChannelType,
    RtcIceGatheringState, RtcIceServer, RtcPeerConnection, RtcSdpType, RtcSessionDescriptionInit,
};

use crate::clock::{self, Time};
use crate::net::stack::{Pipe, address_of};
use crate::net::{sleep, spawn, timeout};

/// An interface from which the node is out of reach keeps a browser gathering for many seconds.
const GATHER_FOR: Duration = Duration::from_millis(1500);
const LOOK_EVERY: Duration = Duration::from_millis(20);

/// Hangs up when it is dropped.
pub struct Line(Rc<Channel>);

struct Channel {
    connection: RtcPeerConnection,
    channel: RtcDataChannel,
    heard_at: Cell<Time>,
}

impl Line {
    /// None in a browser that has no WebRTC, or has it switched off.
    pub fn new(stun_server: Option<&str>) -> Option<Self> {
        let servers = stun_server.map(|url| {
            let server = RtcIceServer::new();
            server.set_urls(&url.into());
            server
        });
        let configuration = RtcConfiguration::new();
        configuration.set_ice_servers(&Array::from_iter(servers));
        let connection = RtcPeerConnection::new_with_configuration(&configuration).ok()?;
        let agreed = RtcDataChannelInit::new();
        agreed.set_negotiated(true);
        agreed.set_id(0);
        let channel = connection.create_data_channel_with_data_channel_dict("", &agreed);
        channel.set_binary_type(RtcDataChannelType::Arraybuffer);
        Some(Self(Rc::new(Channel {
            connection,
            channel,
            heard_at: clock::now().into(),
        })))
    }

    /// For a dial that is made at once, and ends when the channel opens.
    pub fn address(&self) -> Multiaddr {
        address_of(self.0.clone())
    }

    /// Our answer to `offer`, or else our own offer. Either has all of our addresses in it.
    pub fn describe(&self, offer: Option<String>) -> impl Future<Output = Option<String>> + use<> {
        let (work, description) = describe(self.0.connection.clone(), offer).remote_handle();
        spawn(work);
        description
    }

    pub fn take_answer(&self, answer: &str) {
        spawn(take(&self.0.connection, RtcSdpType::Answer, answer).map(drop));
    }

    pub fn heard_at(&self) -> Time {
        self.0.heard_at.get()
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.0.hang_up();
    }
}

fn take(connection: &RtcPeerConnection, kind: RtcSdpType, text: &str) -> JsFuture {
    let description = RtcSessionDescriptionInit::new(kind);
    description.set_sdp(text);
    connection.set_remote_description(&description).into()
}

async fn describe(connection: RtcPeerConnection, offer: Option<String>) -> Option<String> {
    let draft = match offer {
        Some(offer) => {
            take(&connection, RtcSdpType::Offer, &offer).await.ok()?;
            connection.create_answer()
        }
        None => connection.create_offer(),
    };
    let draft = JsFuture::from(draft).await.ok()?;
    let gathering = connection.set_local_description(draft.unchecked_ref());
    JsFuture::from(gathering).await.ok()?;
    let gathered = async {
        while connection.ice_gathering_state() != RtcIceGatheringState::Complete {
            sleep(LOOK_EVERY).await;
        }
    };
    timeout(GATHER_FOR, gathered).await;
    Some(connection.local_description()?.sdp())
}

impl Pipe for Channel {
    fn set_handler(&self, handler: Option<&Function>) {
        self.channel.set_onopen(handler);
        self.channel.set_onmessage(handler);
        self.channel.set_onclose(handler);
    }

    fn unsent(&self) -> Option<u32> {
        let is_open = self.channel.ready_state() == RtcDataChannelState::Open;
        is_open.then(|| self.channel.buffered_amount())
    }

    fn send(&self, bytes: &[u8]) -> Result<(), JsValue> {
        self.channel.send_with_u8_array(bytes)
    }

    fn hang_up(&self) {
        self.connection.close();
    }

    fn heard(&self) {
        self.heard_at.set(clock::now());
    }
}
