//! Whole games on the encrypted deck with no network, for tests and benchmarks.

use super::{
    Entry, GenesisError, Jump, Message, Occupant, Participant, Referee, Refusal, Round, SignedBy,
    SignedGenesis, StoredGenesis, Terms, nonce_hash, write,
};
use crate::catalog::{AnyGame, Options};
use crate::hash::Hash;
use crate::identity::{Identity, PlayerKey};
use crate::rng::Rng;
use crate::rules::{BotLevel, Conduct, Seat, Seats, Version};
use crate::text::Name;

/// The record of a game in which a Normal bot plays for each identity.
///
/// # Panics
/// If the options do not allow this table.
#[doc(hidden)]
pub fn self_play(
    version: Version,
    players: &[Identity],
    options: Options,
    witness: Option<PlayerKey>,
    seed: u64,
) -> Vec<u8> {
    let mut table =
        SelfPlay::new(version, players, 0, options, witness, seed).expect("the table is allowed");
    table.run_until(|_| false);
    table.record()
}

/// Every seat of one table.
pub(super) struct SelfPlay {
    pub genesis: SignedGenesis,
    pub referee: Referee,
    pub seats: Vec<Participant>,
    pub entries: Vec<Entry>,
    /// The head before each entry, and the last one.
    pub heads: Vec<Hash>,
    rng: Rng,
}

impl SelfPlay {
    pub fn new(
        version: Version,
        players: &[Identity],
        bots: usize,
        options: Options,
        witness: Option<PlayerKey>,
        seed: u64,
    ) -> Result<Self, GenesisError> {
        let mut rng = Rng::from_number(seed);
        let seeds: Vec<_> = players.iter().map(|_| rng.bytes()).collect();
        let name = |text: String| Name::new(&text).expect("a short name");
        let people = players
            .iter()
            .zip(&seeds)
            .map(|(player, seed)| Occupant::Person {
                key: player.key(),
                name: name(format!("Player {:?}", player.key())),
                nonce_hash: nonce_hash(seed),
            });
        let bots = (0..bots).map(|bot| Occupant::Bot {
            name: name(format!("Bot {bot}")),
            level: BotLevel::Normal,
        });
        let terms = Terms {
            turn_seconds: Some(60),
            witness,
            ..Terms::new(options)
        };
        let genesis = StoredGenesis::new(version, &terms, people.chain(bots).collect())?;
        let signatures = players
            .iter()
            .map(|player| player.signature(&genesis))
            .collect();
        let genesis = SignedGenesis::new(genesis, signatures);
        let referee = Referee::new(&genesis)?;
        let seats = players.iter().zip(&seeds);
        Ok(Self {
            seats: seats
                .filter_map(|(player, seed)| Participant::new(player, seed, &referee))
                .collect(),
            heads: vec![referee.at().head],
            genesis,
            referee,
            entries: Vec::new(),
            rng,
        })
    }

    /// What an honest `seat` sends in this round, which it must owe.
    pub fn honest(&mut self, seat: Seat) -> Message {
        if let Some(jump) = self.first_jump() {
            let message = self.seats[seat.index()].pass_on(&self.referee, jump);
            return message.expect("an honest jump is passed on");
        }
        let (referee, participant) = (&self.referee, &mut self.seats[seat.index()]);
        let sight = participant.look(referee);
        let mut choose = |seat| {
            let view = sight.view(referee.game(), Some(seat));
            AnyGame::bot_move(view, BotLevel::Normal, &mut self.rng)
        };
        let message = match referee.round() {
            Round::Move(mover) => choose(mover).and_then(|mv| participant.play(referee, &mv).ok()),
            Round::Window => {
                let moves = referee
                    .kept_by(seat)
                    .iter()
                    .filter_map(|seat| Some((seat, choose(seat)?)));
                Some(participant.react(referee, moves.collect()))
            }
            _ => participant.respond(referee, Seats::NONE),
        };
        message.expect("a seat that owes a message has a legal one")
    }

    /// The jump of the lowest seat that wants to make one.
    pub fn first_jump(&mut self) -> Option<SignedBy<Jump>> {
        let referee = &self.referee;
        matches!(referee.round(), Round::Move(_)).then_some(())?;
        let mut seats = Seats::all(referee.genesis().seats.len() as u8).iter();
        seats.find_map(|seat| {
            let participant = &mut self.seats[referee.keeper(seat)?.index()];
            let sight = participant.look(referee);
            let view = sight.view(referee.game(), Some(seat));
            let (mv, _) = AnyGame::bot_jump(view, BotLevel::Normal, &mut self.rng)?;
            participant.jump(referee, seat, &mv).ok()
        })
    }

    pub fn append(&mut self, entry: Entry) -> Result<(), Refusal> {
        let head_at = |height: u32| self.heads.get(height as usize).copied();
        self.referee = self.referee.after(&entry, head_at)?.0;
        self.heads.push(self.referee.at().head);
        self.entries.push(entry);
        Ok(())
    }

    /// Plays until `stop` says so or the game is over, and tells whether `stop` did.
    pub fn run_until(&mut self, mut stop: impl FnMut(&Referee) -> bool) -> bool {
        while !stop(&self.referee) {
            if self.referee.round() == Round::Over {
                return false;
            }
            let messages = self
                .referee
                .owed()
                .iter()
                .map(|seat| self.honest(seat))
                .collect();
            self.append(Entry::Round(messages))
                .expect("honest messages are accepted");
        }
        true
    }

    pub fn record(&self) -> Vec<u8> {
        write(&self.genesis, &self.entries)
    }
}
