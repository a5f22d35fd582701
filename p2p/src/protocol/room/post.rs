//! A room's packets on their way in and out: versions, the lock and rate limits.

use wildsum_engine::hash::{Hash, encode};
use wildsum_engine::identity::PlayerKey;

use super::Room;
use crate::clock::Time;
use crate::protocol::envelope::{Envelope, Refusal, Unreadable};
use crate::protocol::packet::Packet;
use crate::protocol::{Closed, Output};

impl Room {
    /// 32 bytes that nobody else can predict, and that a restart does not repeat.
    pub(super) fn fresh(&mut self) -> [u8; 32] {
        self.drawn += 1;
        Hash::of("fresh", &(*self.entropy, self.drawn)).0
    }

    fn witness(&self) -> Option<PlayerKey> {
        self.game.as_ref()?.roster.settings.witness
    }

    pub(super) fn is_member(&self, key: PlayerKey) -> bool {
        let played = self
            .game
            .as_ref()
            .is_some_and(|game| game.roster.seat_of(key).is_some());
        played || self.lobby.is_seated(key) || self.witness() == Some(key)
    }

    /// The witness has no key to the room, and gets the log over its own encrypted link.
    pub(super) fn send(&mut self, to: Option<PlayerKey>, packet: Packet) {
        let lock = self
            .lock
            .clone()
            .filter(|_| to.is_none() || to != self.witness());
        let envelope = match lock {
            Some(lock) => {
                let fresh = self.fresh();
                let nonce = std::array::from_fn(|i| fresh[i]);
                let packet = lock.seal(self.lobby.key(), nonce, &packet.into_bytes(self.version));
                Envelope::Sealed { nonce, packet }
            }
            None => Envelope::Plain(Box::new(packet)),
        };
        let packet = envelope.into_bytes(self.version);
        self.outputs.push(match to {
            Some(to) => Output::Send { to, packet },
            None => Output::Broadcast(packet),
        });
    }

    pub(super) fn refuse(&mut self, to: PlayerKey, why: Refusal) {
        let packet = Envelope::Refused(why).into_bytes(self.version);
        self.outputs.push(Output::Send { to, packet });
    }

    /// The packet in these bytes, if its sender may send it.
    pub(super) fn receive(&mut self, from: PlayerKey, bytes: &[u8], now: Time) -> Option<Packet> {
        if from == self.lobby.key() || !self.throttle.allows(from, self.is_member(from), now) {
            return None;
        }
        let seated = self.lobby.is_seated(self.lobby.key());
        let turned_away =
            !seated && self.game.is_none() && self.lobby.knows(from) && !self.lobby.is_inside();
        let seated = seated || self.lobby.is_host();
        let unreadable = match (Envelope::from_bytes(bytes, self.version), &self.lock) {
            (Ok(Envelope::Plain(packet)), None) => return Some(*packet),
            (Ok(Envelope::Plain(packet)), Some(_)) if self.witness() == Some(from) => {
                return matches!(*packet, Packet::Game(_)).then_some(*packet);
            }
            (Ok(Envelope::Plain(_)), Some(_)) if seated => {
                self.refuse(from, Refusal::NeedsPassword);
                return None;
            }
            (Ok(Envelope::Sealed { nonce, packet }), Some(lock)) => {
                let Some(packet) = lock.open(from, nonce, &packet) else {
                    if seated {
                        self.refuse(from, Refusal::WrongPassword);
                    }
                    return None;
                };
                match Packet::from_bytes(&packet, self.version) {
                    Ok(packet) => return Some(packet),
                    Err(why) => why,
                }
            }
            (Ok(Envelope::Refused(why)), _) if turned_away => {
                let lock = self.lock.as_mut();
                let misspelt = lock.filter(|_| matches!(why, Refusal::WrongPassword));
                if !misspelt.is_some_and(|lock| lock.try_another(now)) {
                    self.close(why.into());
                }
                return None;
            }
            (Ok(_), _) => return None,
            (Err(why), _) => why,
        };
        // A host may also turn to a newer rule between games, with its guests already seated.
        let from_host = self.in_lobby() && self.lobby.host() == Some(from);
        match unreadable {
            Unreadable::Version(version, _) if turned_away => {
                self.close(Closed::WrongVersion(version))
            }
            // The bare version is the one answer that every version understands.
            Unreadable::Version(_, true) if seated => {
                let packet = encode(&self.version.number());
                self.outputs.push(Output::Send { to: from, packet });
            }
            Unreadable::Unknown(what) if turned_away || from_host => {
                self.close(Closed::Unknown(what))
            }
            _ => {}
        }
        None
    }
}
