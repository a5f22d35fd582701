//! Packets to a table and to its witness, and requests to a node.

#![no_main]

use std::time::Duration;

use wildsum_engine::identity::Signed;
use wildsum_engine::ledger::{Entry, Message};
use wildsum_fuzz::{GUEST, WITNESS, decode, host, identity};
use wildsum_p2p::net::Invite;
use wildsum_p2p::protocol::{Witness, WitnessConfig};
use wildsum_p2p::wire::node::{Ask, Response};
use wildsum_p2p::wire::ranking::{DailyAnswer, FinishedRun, Rename, TicketRequest};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    decode::<Ask>(bytes);
    decode::<Response>(bytes);
    decode::<Message>(bytes);
    decode::<Entry>(bytes);
    decode::<Signed<TicketRequest>>(bytes);
    decode::<Signed<FinishedRun>>(bytes);
    decode::<Signed<DailyAnswer>>(bytes);
    decode::<Signed<Rename>>(bytes);
    if let Ok(Ok(invite)) = str::from_utf8(bytes).map(str::parse::<Invite>) {
        assert_eq!(invite.to_string().parse(), Ok(invite));
    }
    if let Some(packets) = decode::<Vec<Vec<u8>>>(bytes) {
        deliver(&packets);
    }
});

fn deliver(packets: &[Vec<u8>]) {
    let (mut table, mut witness, from) = (host(), None::<Witness>, identity(GUEST).key());
    for (packet, now) in packets.iter().zip((0..).map(Duration::from_millis)) {
        table.handle_packet(from, packet, now);
        table.handle_timeout(now);
        while table.poll_output().is_some() {}
        match &mut witness {
            Some(witness) => witness.handle_packet(from, packet, now),
            None => {
                witness = Witness::open(
                    identity(WITNESS),
                    WitnessConfig::default(),
                    from,
                    packet,
                    now,
                )
                .ok()
            }
        }
    }
    table.handle_timeout(Duration::from_secs(100));
    table.view();
}
