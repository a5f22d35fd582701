//! Writes sound inputs into `corpus/`, for the fuzzer to start from.

use std::path::Path;
use std::time::Duration;

use wildsum_engine::catalog::Options;
use wildsum_engine::catalog::make24::{Action, Difficulty, Mode, Run, solve};
use wildsum_engine::hash::{Hash, encode};
use wildsum_engine::ledger::self_play;
use wildsum_engine::rules::{BotLevel, Version};
use wildsum_fuzz::{GUEST, HOST, hand, host, identity, player};
use wildsum_p2p::protocol::{Event, Output, Role, Settings, Table};

fn save(target: &str, bytes: &[u8]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("corpus")
        .join(target);
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(Hash::of("seed", bytes).to_string()), bytes).unwrap();
}

/// The packets that a table has to send. What it saves goes to the record target.
fn drain(table: &mut Table) -> Vec<Vec<u8>> {
    let mut packets = Vec::new();
    while let Some(output) = table.poll_output() {
        match output {
            Output::Broadcast(packet) | Output::Send { packet, .. } => packets.push(packet),
            Output::Save(saved) => save("record", &saved),
            Output::Event(Event::Over(over)) => save("record", &over.record),
            _ => {}
        }
    }
    packets
}

fn messages() {
    let mut host = host();
    let listed = |output| {
        if let Output::List(listing) = output {
            Some(listing)
        } else {
            None
        }
    };
    let listing = std::iter::from_fn(|| host.poll_output())
        .find_map(listed)
        .unwrap();
    let mut guest = Table::join(
        player(GUEST),
        &listing,
        Role::Play,
        None,
        [GUEST; 32],
        Duration::ZERO,
    );
    let mut sent = Vec::new();
    for now in (0..16).map(Duration::from_millis) {
        for packet in drain(&mut guest) {
            host.handle_packet(identity(GUEST).key(), &packet, now);
            save("message", &encode(&vec![&packet]));
            sent.push(packet);
            save("message", &encode(&sent));
        }
        host.handle_timeout(now);
        drain(&mut host)
            .iter()
            .for_each(|packet| guest.handle_packet(identity(HOST).key(), packet, now));
        guest.handle_timeout(now);
    }
    save("message", b"https://node.example:2424/#K7M2QX");
}

fn records() {
    for options in [
        Options::Uno(Default::default()),
        Options::Make24(Default::default()),
    ] {
        save(
            "record",
            &self_play(
                Version::LATEST,
                &[HOST, GUEST].map(identity),
                options.clone(),
                None,
                1,
            ),
        );
        let settings = Settings::new(options, 2)
            .with_turn_seconds(None)
            .with_start_when_full(true);
        let mut table = Table::offline(
            player(HOST),
            settings,
            &[BotLevel::Easy],
            [0; 32],
            Duration::ZERO,
        )
        .unwrap();
        for _ in 0..1000 {
            drain(&mut table);
            table
                .poll_timeout()
                .into_iter()
                .for_each(|at| table.handle_timeout(at));
        }
    }
}

fn equations() {
    for text in ["8/(3-8/3)", "８÷[3−8:3] = 24", "(8+8)(3x3)"] {
        save("equation", text.as_bytes());
    }
    save("equation", &encode(&solve(&hand()).unwrap().best()));
    for mode in Mode::ALL {
        let mut run = Run::new(mode, Difficulty::Easy, [0; 32]);
        for time in (0..6).map(Duration::from_secs) {
            let action =
                solve(&run.hand()).map_or(Action::Skip, |solved| Action::Answer(solved.best()));
            run.act(action, time).unwrap();
        }
        save("equation", &encode(run.log()));
    }
}

fn main() {
    messages();
    records();
    equations();
}
