//! Devices, a node, the network between them and the clock.

use std::collections::BTreeMap;
use std::time::Duration;

use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_engine::ledger::Verified;
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::Seats;
use wildsum_engine::text::Name;

use super::checks::Ledger;
use super::faults::Trap;
use super::liars::Gag;
use super::millis;
use crate::clock::Time;
use crate::protocol::*;
use crate::wire::room::{Listing, RoomCode};

pub fn node() -> Identity {
    Identity::from_secret(&[200; 32])
}

#[derive(Debug, Clone, Copy)]
pub struct Weather {
    pub delay: Duration,
    pub jitter_millis: usize,
    /// Each in percent. An echo is a repeat that comes many seconds later.
    pub loss: u8,
    pub repeats: u8,
    pub echoes: u8,
}

impl Weather {
    pub const CLEAR: Self = Self {
        delay: Duration::from_millis(50),
        jitter_millis: 0,
        loss: 0,
        repeats: 0,
        echoes: 0,
    };
}

pub struct Device {
    pub player: Player,
    pub table: Option<Table>,
    pub disk: Vec<u8>,
    pub events: Vec<(Time, Event)>,
    pub trap: Option<Trap>,
    /// It has broken the protocol, so the checks do not hold it to anything.
    pub dishonest: bool,
    /// A planted bug: it sends its messages without saving them.
    pub forgetful: bool,
    pub frozen_until: Time,
    pub restart_at: Option<Time>,
    /// Only devices on one island reach each other. The node is on island 0.
    pub island: u8,
    /// It sends nothing to the node.
    pub shuns_node: bool,
    pub gag: Option<Gag>,
}

impl Device {
    pub fn key(&self) -> PlayerKey {
        self.player.identity.key()
    }

    pub fn finished(&self) -> Option<&Finished> {
        self.events.iter().rev().find_map(|(_, event)| match event {
            Event::Over(finished) => Some(&**finished),
            _ => None,
        })
    }

    pub fn drops(&self) -> Vec<(u8, DropCause)> {
        let drop = |(_, event): &(Time, Event)| match event {
            Event::Dropped { seat, cause } => Some((seat.0, *cause)),
            _ => None,
        };
        self.events.iter().filter_map(drop).collect()
    }

    /// The seats that it has seen go away or be dropped, each once.
    pub fn departures(&self) -> Vec<u8> {
        let seat = |(_, event): &(Time, Event)| match event {
            Event::Away { seat } | Event::Dropped { seat, .. } => Some(seat.0),
            _ => None,
        };
        Vec::from_iter(
            self.events
                .iter()
                .filter_map(seat)
                .collect::<std::collections::BTreeSet<_>>(),
        )
    }

    pub fn moves(&self) -> usize {
        self.events
            .iter()
            .filter(|(_, event)| matches!(event, Event::Moved { .. }))
            .count()
    }

    pub fn view(&self) -> TableView {
        self.table.as_ref().unwrap().view()
    }

    pub fn game(&self) -> Option<GameView> {
        match self.table.as_ref()?.view() {
            TableView::Game(game) => Some(*game),
            _ => None,
        }
    }

    pub fn lobby(&self) -> LobbyView {
        match self.view() {
            TableView::Lobby(lobby) => *lobby,
            other => panic!("not in a lobby: {other:?}"),
        }
    }
}

/// A packet on its way to a device, or with no index to the node.
struct Delivery {
    from: PlayerKey,
    to: Option<usize>,
    packet: Vec<u8>,
}

pub struct World {
    pub now: Time,
    pub rng: Rng,
    pub weather: Weather,
    pub devices: Vec<Device>,
    /// Pairs of devices that cannot reach each other, whatever their islands.
    pub broken_links: Vec<[usize; 2]>,
    pub listing: Option<Listing>,
    pub witness_config: WitnessConfig,
    pub sealed: Vec<(Vec<u8>, Verified)>,
    pub called_absent: Seats,
    /// Every packet that was gossiped or sent to the node.
    pub overheard: Vec<Vec<u8>>,
    pub(super) ledger: Ledger,
    node_up: bool,
    witnesses: BTreeMap<Hash, Witness>,
    queue: BTreeMap<(Time, u64), Delivery>,
    pub sent: u64,
}

impl World {
    pub fn new(seed: u64) -> Self {
        Self {
            now: Time::ZERO,
            rng: Rng::from_number(seed),
            weather: Weather::CLEAR,
            devices: Vec::new(),
            broken_links: Vec::new(),
            listing: None,
            witness_config: WitnessConfig::default(),
            sealed: Vec::new(),
            called_absent: Seats::NONE,
            overheard: Vec::new(),
            ledger: Ledger::default(),
            node_up: true,
            witnesses: BTreeMap::new(),
            queue: BTreeMap::new(),
            sent: 0,
        }
    }

    /// A device with no table yet, whose seat plays itself if `auto`.
    pub fn add(&mut self, auto: bool) -> usize {
        let number = self.devices.len();
        self.devices.push(Device {
            player: Player {
                avatar: Avatar::default(),
                stays: false,
                identity: Identity::from_secret(&[number as u8; 32]),
                name: Name::new(&format!("P{number}")).unwrap(),
                pace: Pace {
                    think: millis(400),
                    auto,
                    hidden: false,
                },
            },
            table: None,
            disk: Vec::new(),
            events: Vec::new(),
            trap: None,
            dishonest: false,
            forgetful: false,
            frozen_until: Time::ZERO,
            restart_at: None,
            island: 0,
            shuns_node: false,
            gag: None,
        });
        number
    }

    pub fn host(&mut self, who: usize, settings: Settings, password: Option<&str>) {
        let (player, code) = (
            self.devices[who].player.clone(),
            RoomCode::from_seed([0; 32]),
        );
        let table = Table::host(player, settings, code, password, self.rng.bytes(), self.now);
        self.open(who, table.unwrap());
    }

    pub fn join(&mut self, who: usize, role: Role, password: Option<&str>) {
        let (player, listing) = (
            self.devices[who].player.clone(),
            self.listing.clone().unwrap(),
        );
        let table = Table::join(player, &listing, role, password, self.rng.bytes(), self.now);
        self.open(who, table);
    }

    /// Seats `people` devices that play themselves, in order, and starts their game.
    pub fn start(&mut self, people: usize, settings: Settings) {
        let bots = usize::from(settings.seats) - people;
        let weather = std::mem::replace(&mut self.weather, Weather::CLEAR);
        let host = self.add(true);
        self.host(host, settings, None);
        for _ in 0..bots {
            self.command(host, Command::AddBot(wildsum_engine::rules::BotLevel::Easy))
                .unwrap();
        }
        for _ in 1..people {
            let guest = self.add(true);
            self.join(guest, Role::Play, None);
        }
        self.weather = weather;
    }

    pub fn open(&mut self, who: usize, table: Table) {
        self.devices[who].table = Some(table);
        self.tell_reach(who);
    }

    pub fn command(&mut self, who: usize, command: Command) -> Result<(), TableError> {
        if let Command::SetPace(pace) = command {
            self.devices[who].player.pace = pace;
        }
        let result = self.devices[who]
            .table
            .as_mut()
            .unwrap()
            .handle_command(command, self.now);
        self.flush(who);
        result
    }

    pub fn crash(&mut self, who: usize) {
        self.devices[who].table = None;
    }

    /// Starts again from the disk, as after a reload. With nothing saved there is nothing to resume.
    pub fn restart(&mut self, who: usize) {
        let device = &mut self.devices[who];
        device.restart_at = None;
        if !device.disk.is_empty() {
            let table = Table::resume(
                device.player.clone(),
                &device.disk,
                self.rng.bytes(),
                self.now,
            );
            self.open(who, table.unwrap());
        }
    }

    pub fn move_to_island(&mut self, who: usize, island: u8) {
        self.devices[who].island = island;
        self.tell_reach(who);
    }

    pub fn set_node_up(&mut self, up: bool) {
        self.node_up = up;
        self.witnesses.retain(|_, _| up);
        (0..self.devices.len()).for_each(|who| self.tell_reach(who));
    }

    fn tell_reach(&mut self, who: usize) {
        let device = &mut self.devices[who];
        if let Some(table) = device.table.as_mut() {
            table.set_node_reachable(self.node_up && device.island == 0, self.now);
            self.flush(who);
        }
    }

    /// Carries out what a table asks for, in order, until it is done or crashes.
    fn flush(&mut self, who: usize) {
        while let Some(output) = self.devices[who]
            .table
            .as_mut()
            .and_then(Table::poll_output)
        {
            let device = &mut self.devices[who];
            match output {
                Output::Save(bytes) => device.disk = bytes,
                Output::Append(_) if device.forgetful => {}
                Output::Append(bytes) => device.disk.extend(bytes),
                Output::Forget => device.disk.clear(),
                Output::List(listing) => self.listing = Some(listing),
                Output::LookUp if !self.node_up || device.island != 0 => {}
                Output::LookUp => (device.table.iter_mut().zip(&self.listing))
                    .for_each(|(table, listing)| table.handle_listing(listing)),
                Output::Event(event) => device.events.push((self.now, event)),
                Output::Broadcast(packet) => {
                    let others = (0..self.devices.len()).filter(|other| *other != who);
                    self.check_word(who, &packet);
                    self.overheard.push(packet.clone());
                    self.emit(who, others.map(Some).collect(), packet);
                }
                Output::Send { to, .. } if device.shuns_node && to == node().key() => {}
                Output::Send { to, packet } => {
                    if to == node().key() {
                        self.overheard.push(packet.clone());
                    }
                    self.emit(who, self.addresses(to), packet);
                }
            }
        }
        self.check_safety(who);
        self.spring_delayed_trap(who);
    }

    fn addresses(&self, key: PlayerKey) -> Vec<Option<usize>> {
        let devices = (0..self.devices.len()).filter(|who| self.devices[*who].key() == key);
        let devices: Vec<_> = devices.map(Some).collect();
        if devices.is_empty() {
            vec![None]
        } else {
            devices
        }
    }

    /// Puts a packet from a device, or with no index from the node, on the network.
    pub fn transmit(&mut self, from: Option<usize>, to: Option<usize>, packet: &[u8]) {
        let island = |who: Option<usize>| who.map_or(0, |who| self.devices[who].island);
        let broken = |link: &[usize; 2]| {
            [from, to]
                .iter()
                .all(|end| end.is_some_and(|end| link.contains(&end)))
        };
        if island(from) != island(to) || self.broken_links.iter().any(broken) {
            return;
        }
        let from = from.map_or_else(|| node().key(), |who| self.devices[who].key());
        let Weather {
            delay,
            jitter_millis,
            loss,
            repeats,
            echoes,
        } = self.weather;
        for (chance, most) in [
            (100 - loss, jitter_millis),
            (repeats, 500),
            (echoes, 40_000),
        ] {
            if self.rng.chance(chance) {
                let at = self.now + delay + millis(self.rng.below(most + 1) as u64);
                self.sent += 1;
                self.queue.insert(
                    (at, self.sent),
                    Delivery {
                        from,
                        to,
                        packet: packet.to_vec(),
                    },
                );
            }
        }
    }

    /// Hands a device any bytes, as if from `from`.
    pub fn inject(&mut self, from: PlayerKey, to: usize, packet: &[u8]) {
        if let Some(table) = &mut self.devices[to].table {
            table.handle_packet(from, packet, self.now);
            self.flush(to);
        }
    }

    fn deliver(&mut self, delivery: Delivery) {
        let Delivery { from, to, packet } = &delivery;
        match *to {
            Some(who) if self.now < self.devices[who].frozen_until => {
                self.sent += 1;
                self.queue
                    .insert((self.devices[who].frozen_until, self.sent), delivery);
            }
            Some(who) => self.inject(*from, who, packet),
            None if !self.node_up => {}
            None => {
                let Some(game) = Witness::game_of(packet) else {
                    return;
                };
                if let Some(witness) = self.witnesses.get_mut(&game) {
                    witness.handle_packet(*from, packet, self.now);
                } else if let Ok(witness) =
                    Witness::open(node(), self.witness_config, *from, packet, self.now)
                {
                    self.witnesses.insert(game, witness);
                }
                self.flush_node(game);
            }
        }
    }

    fn flush_node(&mut self, game: Hash) {
        while let Some(output) = self.witnesses.get_mut(&game).and_then(Witness::poll_output) {
            match output {
                WitnessOutput::Send { to, packet } => {
                    self.note_absence(&packet);
                    for to in self.addresses(to) {
                        self.transmit(None, to, &packet);
                    }
                }
                WitnessOutput::Finished { record, verified } => {
                    self.sealed.push((record, *verified))
                }
                WitnessOutput::Done => drop(self.witnesses.remove(&game)),
            }
        }
    }

    fn wake(&self, who: usize) -> Option<Time> {
        let device = &self.devices[who];
        let timeout = device.table.as_ref().and_then(Table::poll_timeout);
        timeout
            .map(|at| at.max(device.frozen_until))
            .or(device.restart_at)
    }

    /// Jumps to whatever happens next, if that is no later than `limit`.
    fn step(&mut self, limit: Time) -> bool {
        let timers = (0..self.devices.len()).filter_map(|who| Some((self.wake(who)?, Some(who))));
        let witness = self.witnesses.values().map(Witness::poll_timeout).min();
        let timer = timers.chain(witness.map(|at| (at, None))).min();
        let packet = self.queue.keys().next().map(|(at, _)| *at);
        let next = packet.into_iter().chain(timer.map(|(at, _)| at)).min();
        self.now = next.map_or(limit, |at| at.clamp(self.now, limit));
        match timer {
            _ if next.is_none_or(|at| at > limit) => return false,
            _ if packet == next => {
                let (_, delivery) = self.queue.pop_first().unwrap();
                self.deliver(delivery);
            }
            Some((_, Some(who))) => {
                match &mut self.devices[who].table {
                    Some(table) => table.handle_timeout(self.now),
                    None => self.restart(who),
                }
                self.flush(who);
                let spins = self.devices[who].table.is_some()
                    && self.wake(who).is_some_and(|at| at <= self.now);
                assert!(!spins, "device {who} would spin at {:?}", self.now);
            }
            _ => {
                for game in Vec::from_iter(self.witnesses.keys().copied()) {
                    self.witnesses
                        .get_mut(&game)
                        .unwrap()
                        .handle_timeout(self.now);
                    self.flush_node(game);
                }
            }
        }
        true
    }

    pub fn run_for(&mut self, time: Duration) {
        let limit = self.now + time;
        while self.step(limit) {}
    }

    /// Tells whether `done` came true within `time`.
    pub fn reaches(&mut self, time: Duration, done: impl Fn(&Self) -> bool) -> bool {
        let limit = self.now + time;
        while !done(self) {
            if !self.step(limit) {
                return false;
            }
        }
        true
    }

    #[track_caller]
    pub fn run_until(&mut self, done: impl Fn(&Self) -> bool) {
        let reached = self.reaches(Duration::from_secs(3600), done);
        assert!(reached, "no progress:\n{}", self.describe());
    }
}
