//! Signed and offline records, and saved tables.

#![no_main]

use std::time::Duration;

use wildsum_engine::ledger::replay::Replay;
use wildsum_engine::ledger::{peek, verify};
use wildsum_fuzz::{HOST, player};
use wildsum_p2p::protocol::Table;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let replay = Replay::open(bytes);
    if let Ok(verified) = verify(bytes) {
        assert_eq!(peek(bytes).unwrap().id(), verified.game);
        assert!(replay.is_ok());
    }
    if let Ok(table) = Table::resume(player(HOST), bytes, [HOST; 32], Duration::ZERO) {
        table.view();
    }
});
