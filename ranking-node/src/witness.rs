//! Runs a [`Witness`] for each rated game, on threads of their own, since they check every proof.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::Identity;
use wildsum_engine::ledger::Verified;
use wildsum_p2p::clock::{self, Time};
use wildsum_p2p::protocol::{Witness, WitnessConfig, WitnessOutput};
use wildsum_p2p::wire::room::RoomCode;
use wildsum_signal::{Census, Handle, Limits, Place, RoomPacket};

use crate::desk::Desk;
use crate::followed::Following;
use crate::limits::{self, WITNESS_BACKLOG_BYTES};

/// Packets waiting for one thread. Seats repeat what is dropped beyond that.
const QUEUE: usize = 4096;
/// The seats hand the record in as well, so the witness does not have to try for long.
const SEAL_ATTEMPTS: usize = 12;
const SEAL_RETRY: Duration = Duration::from_secs(5);

/// What the threads share.
#[derive(Clone)]
pub struct Witnesses {
    pub identity: Identity,
    pub config: WitnessConfig,
    /// How many games to follow.
    pub rooms: Limits,
    pub desk: Arc<Desk>,
    pub network: Handle,
    pub runtime: tokio::runtime::Handle,
}

impl Witnesses {
    /// The threads end when the returned future is dropped.
    pub fn start(
        self,
        mut packets: mpsc::Receiver<RoomPacket>,
    ) -> std::io::Result<impl Future<Output = ()>> {
        let (mut queues, census) = (Vec::new(), Census::new(self.rooms));
        for _ in 0..limits::workers() {
            let (queue, inbox) = sync_channel(QUEUE);
            let worker = Worker {
                shared: self.clone(),
                census: census.clone(),
                watches: BTreeMap::new(),
                alarms: BTreeSet::new(),
            };
            std::thread::Builder::new()
                .name("witness".into())
                .spawn(move || worker.run(&inbox))?;
            queues.push(queue);
        }
        let (spread, memory) = (
            RandomState::new(),
            Arc::new(Semaphore::new(WITNESS_BACKLOG_BYTES)),
        );
        Ok(async move {
            while let Some(packet) = packets.recv().await {
                let queue = &queues[spread.hash_one(packet.room) as usize % queues.len()];
                let held = memory
                    .clone()
                    .try_acquire_many_owned(packet.packet.len() as u32);
                if held
                    .ok()
                    .is_none_or(|held| queue.try_send((packet, held)).is_err())
                {
                    self.desk.metrics.witness_drops.inc();
                }
            }
        })
    }

    /// A witness that has not heard the whole table gives way to one that has.
    fn seal(&self, record: Vec<u8>, verified: Box<Verified>, heard_all: bool) {
        // Held weakly while waiting, so that a stopped node is not kept alive.
        let desk = Arc::downgrade(&self.desk);
        self.runtime.spawn(async move {
            for attempt in 1..=SEAL_ATTEMPTS {
                let Some(desk) = desk.upgrade() else { return };
                let sealing = async {
                    if !heard_all {
                        desk.leave_to_witness(verified.game)?;
                    }
                    desk.take_witnessed(record.clone(), &verified).await
                };
                match sealing.await {
                    Ok(_) => return,
                    Err(cause) if cause.code.is_final() || attempt == SEAL_ATTEMPTS => {
                        return tracing::warn!(game = %verified.game, %cause, "a witnessed game is not sealed");
                    }
                    Err(_) => drop(desk),
                }
                tokio::time::sleep(SEAL_RETRY).await;
            }
        });
    }
}

/// Each game has its own witness, so that nobody can use up another room's.
type Table = (RoomCode, Hash);

struct Watch {
    witness: Witness,
    /// Counted against the address that asked.
    _place: Place,
    following: Option<Following>,
    alarm: Option<Time>,
}

struct Worker {
    shared: Witnesses,
    census: Census,
    watches: BTreeMap<Table, Watch>,
    alarms: BTreeSet<(Time, Table)>,
}

impl Worker {
    fn run(mut self, inbox: &Receiver<(RoomPacket, OwnedSemaphorePermit)>) {
        loop {
            let wait = self
                .alarms
                .first()
                .map_or(Duration::MAX, |(at, _)| at.saturating_sub(clock::now()));
            match inbox.recv_timeout(wait) {
                Ok((packet, _memory)) => self.receive(packet),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            // A seat is never timed out while its answer sits in our own queue.
            inbox
                .try_iter()
                .take(QUEUE)
                .for_each(|(packet, _memory)| self.receive(packet));
            let now = clock::now();
            let due: Vec<_> = self
                .alarms
                .iter()
                .take_while(|(at, _)| *at <= now)
                .map(|(_, table)| *table)
                .collect();
            for table in due {
                self.drive(table, |witness| witness.handle_timeout(now));
            }
        }
    }

    fn receive(
        &mut self,
        RoomPacket {
            room,
            from,
            address,
            packet,
            ..
        }: RoomPacket,
    ) {
        let Some(table) = Witness::game_of(&packet).map(|game| (room, game)) else {
            return;
        };
        let now = clock::now();
        if self.watches.contains_key(&table) {
            return self.drive(table, |witness| witness.handle_packet(from, &packet, now));
        }
        // The seats of a room that finds no witness play on, and hand their record in at the end.
        let Some(place) = self.census.admit(address) else {
            self.shared.desk.metrics.witness_drops.inc();
            return;
        };
        let (identity, config) = (self.shared.identity.clone(), self.shared.config);
        if let Ok(witness) = Witness::open(identity, config, from, &packet, now) {
            let watch = Watch {
                witness,
                _place: place,
                following: None,
                alarm: None,
            };
            self.watches.insert(table, watch);
            self.shared.desk.metrics.witnessed.inc();
            self.drive(table, |_| ());
        }
    }

    fn drive(&mut self, table: Table, step: impl FnOnce(&mut Witness)) {
        let Some(watch) = self.watches.get_mut(&table) else {
            return;
        };
        watch
            .alarm
            .take()
            .map(|at| self.alarms.remove(&(at, table)));
        // One game's bug must not end the thread that all its neighbours are on.
        if catch_unwind(AssertUnwindSafe(|| step(&mut watch.witness))).is_err() {
            tracing::error!(room = %table.0, "the witness failed, and has left the game");
            return self.close(table);
        }
        let heard_all = watch.witness.hears_the_table();
        if heard_all != watch.following.is_some() {
            watch.following = heard_all.then(|| self.shared.desk.followed.follow(table.1));
        }
        while let Some(output) = watch.witness.poll_output() {
            match output {
                WitnessOutput::Send { to, packet } => self.shared.network.send(table.0, to, packet),
                WitnessOutput::Finished { record, verified } => {
                    self.shared.seal(record, verified, heard_all)
                }
                WitnessOutput::Done => return self.close(table),
                _ => {}
            }
        }
        watch.alarm = Some(watch.witness.poll_timeout());
        self.alarms.extend(watch.alarm.map(|at| (at, table)));
    }

    fn close(&mut self, table: Table) {
        if self.watches.remove(&table).is_some() {
            self.shared.desk.metrics.witnessed.dec();
        }
    }
}
