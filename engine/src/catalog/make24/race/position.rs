//! Where a race stands at some moment.

use std::cmp::Reverse;

use super::{DUEL_MILLIS, Format, REVEAL_MILLIS, Race, Turn};
use crate::catalog::make24::Hand;
use crate::identity::PlayerKey;
use crate::rules::BotLevel;
use crate::text::Name;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// Best first.
    pub racers: Vec<Racer>,
    /// A Duel's hands so far.
    pub rounds: Vec<Round>,
    /// When the race ended, once it has.
    pub ended: Option<u32>,
    /// When it next changes with no word from anyone.
    pub next: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Racer {
    /// Its place among the starters and then the latecomers, which a change of lead leaves alone.
    pub lane: u8,
    /// `None` for a bot, or the pace of a challenge.
    pub player: Option<PlayerKey>,
    pub bot: Option<BotLevel>,
    pub name: Name,
    pub avatar: u16,
    /// From 1. A dead heat shares one.
    pub rank: u8,
    /// In a Duel, the hands that it took.
    pub solved: u16,
    /// What settles a tie: the time of its last answer in a Sprint, and of all that it took in a Duel.
    pub millis: u32,
    pub joined: u32,
    pub turns: Vec<Turn>,
    /// What it has to solve now.
    pub task: Option<Task>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task {
    /// Counted from 0.
    pub hand: u16,
    pub cards: Hand,
    pub since: u32,
}

/// One hand of a Duel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    pub task: Task,
    /// When it was taken or ran out, once it has.
    pub closed: Option<u32>,
    /// The [lane](Racer::lane) that took it, and how.
    pub taken: Option<(u8, Turn)>,
}

impl Position {
    pub fn racer(&self, player: PlayerKey) -> Option<&Racer> {
        let mut racers = self.racers.iter();
        racers.find(|racer| racer.player == Some(player))
    }

    pub fn in_lane(&self, lane: u8) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.lane == lane)
    }
}

impl Racer {
    pub fn turn(&self, hand: u16) -> Option<&Turn> {
        self.turns.iter().find(|turn| turn.hand == hand)
    }

    /// Nobody wins without solving a hand.
    pub fn has_won(&self) -> bool {
        self.rank == 1 && self.solved > 0
    }

    /// In a Sprint, when each of its turns ended.
    pub fn splits(&self) -> impl Iterator<Item = u32> {
        self.turns.iter().scan(self.joined, |clock, turn| {
            *clock += turn.millis;
            Some(*clock)
        })
    }
}

impl Race {
    pub fn position(&self, clock: u32) -> Position {
        let is_in = |racer: &Racer| racer.player.is_none_or(|key| !self.barred.contains(&key));
        let (racers, barred): (_, Vec<_>) = self.field().into_iter().partition(is_in);
        let mut position = Position {
            racers,
            rounds: Vec::new(),
            ended: None,
            next: None,
        };
        match self.options.format {
            Format::Sprint => self.sprint(&mut position, clock),
            Format::Duel => self.duel(&mut position, &barred, clock),
        }
        let (racers, merit) = (&mut position.racers, |it: &Racer| {
            (Reverse(it.solved), it.millis)
        });
        racers.sort_by_key(merit);
        for place in 0..racers.len() {
            let ahead = racers.partition_point(|other| merit(other) < merit(&racers[place]));
            racers[place].rank = ahead as u8 + 1;
        }
        position
    }

    /// Everyone by lane, with all the turns that are known, a bot's coming ones too.
    fn field(&self) -> Vec<Racer> {
        let racer = |name: &Name, player: Option<PlayerKey>, bot, turns: &[Turn]| {
            let card = player.and_then(|key| Some(self.cards.get(&key)?.card()));
            Racer {
                lane: 0,
                player,
                bot,
                name: name.clone(),
                avatar: card.map_or(0, |card| card.avatar),
                rank: 1,
                solved: 0,
                millis: 0,
                joined: card.map_or(0, |card| card.joined),
                turns: card.map_or(turns, |card| &card.turns).to_vec(),
                task: None,
            }
        };
        let mut late = Vec::from_iter(self.latecomers());
        late.sort_unstable();
        let late = late.into_iter().map(|(_, key)| {
            let name = &self.cards[&key].card().name;
            racer(name, Some(key), None, &[])
        });
        let starters = (self.starters.iter())
            .map(|(starter, turns)| racer(starter.name(), starter.key(), starter.bot(), turns));
        let lanes = (0..=u8::MAX).zip(starters.chain(late));
        lanes.map(|(lane, it)| Racer { lane, ..it }).collect()
    }

    fn sprint(&self, position: &mut Position, clock: u32) {
        let limit = self.options.millis();
        let people = position.racers.iter().filter(|it| it.player.is_some());
        let finish = |racer: &Racer| match racer.turns.len() == self.hands.len() {
            true => racer.splits().last().unwrap_or(0),
            false => limit,
        };
        let end = people.map(finish).max().unwrap_or(limit);
        position.ended = (clock >= end).then_some(end);
        let mut next = end;
        for racer in &mut position.racers {
            // Once the people are through, the others' whole time counts without being waited for.
            if racer.player.is_none() && clock < end {
                let taken = racer.splits().take_while(|at| *at <= clock).count();
                next = racer.splits().nth(taken).map_or(next, |at| at.min(next));
                racer.turns.truncate(taken);
            }
            let answers = racer.turns.iter().zip(racer.splits());
            let answers = Vec::from_iter(answers.filter(|(turn, _)| turn.answer.is_some()));
            let (solved, last) = (answers.len() as u16, answers.last().map(|(_, at)| *at));
            (racer.solved, racer.millis) = (solved, last.unwrap_or(0));
            let cards = self.hands.get(racer.turns.len()).filter(|_| clock < end);
            racer.task = cards.map(|&cards| Task {
                hand: racer.turns.len() as u16,
                cards,
                since: racer.splits().last().unwrap_or(racer.joined),
            });
        }
        position.next = (clock < end).then_some(next);
    }

    /// Each hand starts a pause after the quickest answer to the last. So a device shows it on time
    /// by its own clock, however long that answer took to arrive. A hand that was taken by someone
    /// since `barred` stays closed, and is nobody's.
    fn duel(&self, position: &mut Position, barred: &[Racer], clock: u32) {
        let mut since = 0;
        for (hand, &cards) in (0..).zip(self.hands.iter()) {
            if clock < since {
                break;
            }
            let turns = position.racers.iter().chain(barred);
            let turns = turns.filter_map(|racer| Some((racer.lane, *racer.turn(hand)?)));
            let quickest = turns.min_by_key(|(_, turn)| turn.millis);
            let closes = since + quickest.map_or(DUEL_MILLIS, |(_, turn)| turn.millis);
            let closed = (clock >= closes).then_some(closes);
            let taken = quickest.filter(|(lane, _)| position.in_lane(*lane).is_some());
            position.rounds.push(Round {
                task: Task { hand, cards, since },
                closed,
                taken: taken.filter(|_| closed.is_some()),
            });
            since = closes + REVEAL_MILLIS;
            position.next = Some(closed.map_or(closes, |_| since));
        }
        position.ended = (clock >= since).then_some(since);
        position.next.take_if(|_| clock >= since);
        let rounds = &position.rounds;
        let open = rounds.last().filter(|round| round.closed.is_none());
        for racer in &mut position.racers {
            let is_person = racer.player.is_some();
            racer.turns.retain(|turn| {
                let round = rounds.get(usize::from(turn.hand));
                let closed = round.and_then(|round| Some(round.closed? - round.task.since));
                closed.is_some_and(|millis| is_person || turn.millis <= millis)
            });
            let taken = rounds.iter().filter_map(|round| round.taken);
            for (_, turn) in taken.filter(|(lane, _)| *lane == racer.lane) {
                (racer.solved, racer.millis) = (racer.solved + 1, racer.millis + turn.millis);
            }
            racer.task = open.map(|round| round.task);
        }
    }
}
