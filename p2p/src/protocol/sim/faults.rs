//! What goes wrong with one device, at a chosen point of the protocol.

use std::time::Duration;

use wildsum_engine::catalog::Move;
use wildsum_engine::catalog::{make24, uno};
use wildsum_engine::hash::encode;
use wildsum_engine::identity::Identity;
use wildsum_engine::ledger::{Anchor, Message, SignedBy, Stop};
use wildsum_engine::rules::{Seat, Version};

use super::world::World;
use crate::protocol::Command;
use crate::protocol::envelope::{Envelope, version_of};
use crate::protocol::packet::{GamePacket, Item, Packet};

/// A kind of thing that a seat signs: a body of the log, or a stop.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Key,
    Shuffle,
    Ack,
    Tokens,
    Move,
    React,
    HoldsNone,
    Blind,
    Tags,
    Reveal,
    Muster,
    Attend,
    Rejoin,
    Stop,
    Layers,
    Hands,
    Jump,
}

impl Word {
    /// Those of a game with no house rules.
    pub const ALL: [Self; 14] = [
        Self::Key,
        Self::Shuffle,
        Self::Ack,
        Self::Tokens,
        Self::Move,
        Self::React,
        Self::HoldsNone,
        Self::Blind,
        Self::Tags,
        Self::Reveal,
        Self::Muster,
        Self::Attend,
        Self::Rejoin,
        Self::Stop,
    ];

    fn of_body(body: &[u8]) -> Self {
        let plain = Self::ALL.into_iter().filter(|word| *word != Self::Stop);
        let mut bodies = plain.chain([Self::Layers, Self::Hands, Self::Jump]);
        bodies.nth(body[0].into()).unwrap()
    }

    fn of(item: &Item) -> Option<Self> {
        match item {
            Item::Message(message) => Some(Self::of_body(&body(message))),
            Item::Stop(_) => Some(Self::Stop),
            Item::Evidence(_) | Item::Verdict(_) => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// It crashes after saving the word, which reaches only some peers or none.
    Crash {
        back_after: Option<Duration>,
    },
    Freeze(Duration),
    Leave,
    /// It goes on heartbeating, and never answers again.
    Mute,
    /// Some peers or all get something else in place of the word, properly signed.
    Lie {
        to_all: bool,
    },
    /// A second tab resumes from the same saved table.
    SecondTab,
    /// Nobody gets the word or anything after it, until a test says who does.
    Withhold,
}

#[derive(Debug, Clone)]
pub struct Trap {
    pub word: Word,
    /// How many such words pass first.
    pub skip: usize,
    pub fault: Fault,
    pub sprung: bool,
    /// The part of the fault that waits until the table's outputs are done.
    pending: bool,
}

impl Trap {
    pub fn new(word: Word, skip: usize, fault: Fault) -> Self {
        Self {
            word,
            skip,
            fault,
            sprung: false,
            pending: false,
        }
    }
}

const ANCHOR_AND_SEAT: usize = 69;
const SIGNATURE: usize = 64;

fn body(message: &Message) -> Vec<u8> {
    let bytes = encode(message);
    bytes[ANCHOR_AND_SEAT..bytes.len() - SIGNATURE].to_vec()
}

/// A message with any body, if that decodes, signed by `liar`.
pub fn sign(at: Anchor, seat: Seat, body: &[u8], liar: &Identity) -> Option<Message> {
    let unsigned = [&encode(&(at, seat)), body].concat();
    let draft: Message = borsh::from_slice(&[&unsigned[..], &[0; SIGNATURE]].concat()).ok()?;
    let vouch = encode(&SignedBy::new(liar, seat, draft.vouch().value));
    borsh::from_slice(&[&unsigned[..], &vouch[vouch.len() - SIGNATURE..]].concat()).ok()
}

/// Another message for the same head: a legal one where there is a choice, so that logs fork.
pub fn other_message(message: &Message, liar: &Identity) -> Message {
    let honest = body(message);
    let (kind, mut rest) = (Word::of_body(&honest), &honest[1..]);
    let tag = |word: Word| vec![word as u8];
    let other = match kind {
        Word::Move => match <Move as borsh::BorshDeserialize>::deserialize(&mut rest).unwrap() {
            Move::Uno(_) => [tag(kind), encode(&Move::Uno(uno::Move::Draw)), vec![0; 5]].concat(),
            Move::Make24(_) => [
                tag(kind),
                encode(&Move::Make24(make24::Move::Skip)),
                rest.to_vec(),
            ]
            .concat(),
            _ => unreachable!("the simulator plays Uno and 24"),
        },
        Word::React => [
            tag(kind),
            encode(&vec![(message.seat, Move::Uno(uno::Move::Catch))]),
        ]
        .concat(),
        Word::HoldsNone => [tag(kind), vec![0]].concat(),
        _ => {
            let mut altered = honest.clone();
            altered[honest.len() / 2] ^= 4;
            altered
        }
    };
    let wrong_kind = if kind == Word::Ack {
        vec![Word::HoldsNone as u8, 0]
    } else {
        tag(Word::Ack)
    };
    let resign = |body: &[u8]| sign(message.at, message.seat, body, liar);
    let lie = resign(&other).filter(|lie| lie != message);
    lie.or_else(|| resign(&wrong_kind)).unwrap()
}

/// A stop that names a log that nobody has, and claims to be furthest.
fn other_stop(seat: Seat, stop: Stop, liar: &Identity) -> SignedBy<Stop> {
    let mut bytes = encode(&stop);
    bytes[40] ^= 1;
    bytes[68] += 1;
    SignedBy::new(liar, seat, borsh::from_slice(&bytes).unwrap())
}

pub fn game_packet(bytes: &[u8]) -> Option<GamePacket> {
    match Envelope::from_bytes(bytes, version_of(bytes)?) {
        Ok(Envelope::Plain(packet)) => match *packet {
            Packet::Game(packet) => Some(packet),
            _ => None,
        },
        _ => None,
    }
}

pub fn plain(packet: GamePacket) -> Vec<u8> {
    plain_in(Version::LATEST, packet)
}

pub fn plain_in(version: Version, packet: GamePacket) -> Vec<u8> {
    Envelope::Plain(Box::new(Packet::Game(packet))).into_bytes(version)
}

impl World {
    /// Sends what a device's table sends, unless its trap says otherwise.
    pub(super) fn emit(&mut self, who: usize, mut to: Vec<Option<usize>>, packet: Vec<u8>) {
        let decoded = self.devices[who]
            .trap
            .as_ref()
            .and_then(|_| game_packet(&packet));
        let mut lie = None;
        if let (Some(trap), Some(decoded)) = (&mut self.devices[who].trap, decoded) {
            let item = match &decoded {
                GamePacket::Item(item) if to != [None] => Some(item),
                _ => None,
            };
            let due = !trap.sprung && item.and_then(Word::of) == Some(trap.word);
            let springs = due && trap.skip == 0;
            trap.skip -= usize::from(due && !springs);
            trap.sprung |= springs;
            let (fault, sprung) = (trap.fault, trap.sprung);
            trap.pending |= springs;
            match (fault, item) {
                (Fault::Mute, _) if sprung => {
                    self.devices[who].dishonest = true;
                    to.retain(|_| matches!(decoded, GamePacket::Heartbeat(_)));
                }
                (Fault::Withhold, _) if springs => self.gag(who, &[]),
                (Fault::Crash { back_after }, _) if springs => {
                    self.crash(who);
                    self.devices[who].restart_at = back_after.map(|wait| self.now + wait);
                    let reach = [0, 50][self.rng.below(2)];
                    to.retain(|_| self.rng.chance(reach));
                }
                (Fault::Lie { to_all }, Some(item)) if springs => {
                    self.devices[who].dishonest = true;
                    let liar = &self.devices[who].player.identity;
                    let other = match item {
                        Item::Message(message) => {
                            Item::Message(Box::new(other_message(message, liar)))
                        }
                        Item::Stop(stop) => Item::Stop(other_stop(stop.seat, stop.value, liar)),
                        _ => unreachable!(),
                    };
                    lie = Some((
                        plain_in(version_of(&packet).unwrap(), GamePacket::Item(other)),
                        to_all,
                    ));
                }
                _ => {}
            }
        }
        if let Some(gag) = &mut self.devices[who].gag {
            gag.filter(&mut to, &packet);
        }
        let turn = self.rng.below(2);
        for (place, to) in to.into_iter().enumerate() {
            let lied = lie
                .as_ref()
                .filter(|(_, to_all)| *to_all || place % 2 == turn);
            self.transmit(Some(who), to, lied.map_or(&packet, |(lie, _)| lie));
        }
    }

    pub(super) fn spring_delayed_trap(&mut self, who: usize) {
        let Some(trap) = self.devices[who].trap.as_mut().filter(|trap| trap.pending) else {
            return;
        };
        trap.pending = false;
        match trap.fault {
            Fault::Freeze(time) => self.devices[who].frozen_until = self.now + time,
            Fault::Leave => drop(self.command(who, Command::Leave)),
            Fault::SecondTab => {
                let tab = self.add(true);
                self.devices[tab].player = self.devices[who].player.clone();
                self.devices[tab].disk = self.devices[who].disk.clone();
                (self.devices[who].dishonest, self.devices[tab].dishonest) = (true, true);
                self.restart(tab);
            }
            Fault::Crash { .. } | Fault::Mute | Fault::Lie { .. } | Fault::Withhold => {}
        }
    }
}
