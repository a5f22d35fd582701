//! Rated games in which a seed picks what two liars do together, and who gets to hear of it.

use wildsum_engine::ledger::{Anchor, Round};
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::Version;

use super::faults::{Fault, Trap, Word};
use super::liars::{Craft, Ear, NODE};
use super::seeds::pick;
use super::world::{Weather, World};
use super::{classic, millis, rated, seconds};
use crate::protocol::Settings;

#[derive(Debug, Clone, Copy)]
enum Trick {
    Release,
    Serve(Craft),
    /// A log, and then evidence that holds only at its end.
    ServeAndCheat,
    /// The withheld words to some, and to the rest evidence that those words put out of date.
    ReleaseAndCheat,
    Cheat,
    Leave,
    Stop,
}

struct Plot {
    world: World,
    rng: Rng,
    /// The leader, and its friend.
    liars: [usize; 2],
    /// Where the leader was on turn when the plot began.
    start: Anchor,
}

pub fn simulate(seed: u64) {
    let Some(mut plot) = Plot::begin(seed) else {
        return;
    };
    let restart = plot.rng.chance(15);
    if restart {
        plot.restart_node();
    }
    let mut next = Some(plot.open()).filter(|_| plot.rng.chance(60));
    for _ in 0..=plot.rng.below(4) {
        plot.trick(next.take());
        let pause = pick(&mut plot.rng, &[0, 0, 100, 400, 2000]);
        plot.world.run_for(millis(pause));
    }
    for liar in plot.liars {
        let audience = match plot.rng.below(4) {
            0 => plot.world.everyone(),
            1 => plot.some(),
            _ => vec![NODE],
        };
        plot.world.gag(liar, &audience);
    }
    // Whoever vanishes around an outage voids the game, but must gain no more than that.
    match restart {
        true => plot.world.finish_unharmed(),
        false => plot.world.finish_rated(),
    }
}

impl Plot {
    /// Plays honestly up to a turn of the leader's, unless the game ends first.
    fn begin(seed: u64) -> Option<Self> {
        let (mut world, mut rng) = (World::new(seed), Rng::from_number(!seed));
        let (people, is_classic) = (pick(&mut rng, &[3, 4, 4]), rng.chance(50));
        let mut settings = Settings {
            grace_seconds: 10,
            version: pick(&mut rng, &[Version::V1, Version::LATEST, Version::LATEST]),
            ..rated(people as u8)
        };
        if is_classic {
            settings.options = classic();
        }
        world.weather = Weather {
            delay: millis(pick(&mut rng, &[1, 20, 50])),
            jitter_millis: pick(&mut rng, &[0, 0, 30]),
            loss: pick(&mut rng, &[0, 0, 2, 10]),
            repeats: pick(&mut rng, &[0, 10]),
            echoes: 0,
        };
        world.start(people, settings);
        world.run_until(|world| world.devices.iter().all(|device| device.moves() > 0));
        let mut order: Vec<_> = (0..people).collect();
        rng.shuffle(&mut order);
        let (leader, moves) = (order[0], rng.below(10));
        let turn = Round::Move(world.seat(leader));
        world.run_until(|world| {
            let log = world.log(leader);
            log.is_over() || log.referee().round() == turn && world.devices[leader].moves() > moves
        });
        let start = world.log(leader).referee().at();
        let liars = [leader, order[1]];
        (liars.iter()).for_each(|liar| world.devices[*liar].dishonest = true);
        (!world.log(leader).is_over()).then_some(Self {
            world,
            rng,
            liars,
            start,
        })
    }

    /// One of those who are to be deceived, all but one, or any of them.
    fn some(&mut self) -> Vec<Ear> {
        let mut ears = self.world.everyone();
        ears.retain(|ear| ear.is_none_or(|who| !self.liars.contains(&who)));
        self.rng.shuffle(&mut ears);
        match self.rng.below(5) {
            0 | 1 => ears.truncate(1),
            2 | 3 => ears.truncate(ears.len() - 1),
            _ => ears.retain(|_| self.rng.chance(50)),
        }
        ears
    }

    /// The friend hides from the new witness for a while.
    fn restart_node(&mut self) {
        self.world.set_node_up(false);
        self.world.set_node_up(true);
        self.world.gag(self.liars[1], &[]);
        let hidden = pick(&mut self.rng, &[1, 12, 25]);
        self.world.run_for(seconds(hidden));
        self.world.gag(self.liars[1], &[NODE]);
    }

    /// The leader holds a word back, and its friend mostly gives the others a reason to stop.
    /// Gives the trick that makes most of that.
    fn open(&mut self) -> Trick {
        let [leader, friend] = self.liars;
        let word = pick(
            &mut self.rng,
            &[Word::Move, Word::Move, Word::Ack, Word::Ack, Word::Stop],
        );
        self.world.devices[leader].trap = Some(Trap::new(word, 0, Fault::Withhold));
        let withholds = |world: &World| world.devices[leader].gag.is_some();
        if word == Word::Move {
            self.world.reaches(seconds(2), withholds);
        }
        if self.rng.chance(80) {
            let (at, all) = (self.common(friend), self.world.everyone());
            self.world.gag(friend, &[]);
            self.world.send_leave(friend, at, &all);
        }
        self.world.reaches(seconds(2), withholds);
        self.world.run_for(millis(300));
        match word {
            Word::Ack => Trick::ReleaseAndCheat,
            _ => Trick::ServeAndCheat,
        }
    }

    fn common(&self, who: usize) -> Anchor {
        self.world.log(who).referee().common()
    }

    fn trick(&mut self, planned: Option<Trick>) {
        let [leader, friend] = self.liars;
        let by_friend = planned.is_none() && self.rng.chance(30);
        let who = if by_friend { friend } else { leader };
        let (to, referee) = (self.some(), self.world.log(who).referee().clone());
        let heads = [self.start, referee.at(), referee.settled()];
        let at = pick(&mut self.rng, &heads);
        let tricks = [
            Trick::Release,
            Trick::Serve(Craft::Whole),
            Trick::Serve(Craft::Cut),
            Trick::Serve(Craft::Stripped),
            Trick::Serve(Craft::Coup),
            Trick::ServeAndCheat,
            Trick::ReleaseAndCheat,
            Trick::Cheat,
            Trick::Leave,
            Trick::Stop,
        ];
        let world = &mut self.world;
        match planned.unwrap_or_else(|| pick(&mut self.rng, &tricks)) {
            Trick::Release => world.release(who, &to),
            Trick::Serve(craft) => _ = world.serve(who, craft, &to),
            Trick::ServeAndCheat => {
                let end = world.serve(who, Craft::Cut, &to);
                world.send_invalid(who, end, &to);
            }
            Trick::ReleaseAndCheat => {
                let mut rest = world.everyone();
                rest.retain(|ear| !to.contains(ear));
                world.release(who, &to);
                world.send_invalid(who, self.start, &rest);
            }
            Trick::Cheat => world.send_invalid(who, at, &to),
            Trick::Leave => world.send_leave(who, at, &to),
            Trick::Stop => {
                let like = self.rng.below(world.devices.len());
                let other = world.seat(pick(&mut self.rng, &[friend, like]));
                world.send_stop(who, like, referee.dropped() | other, &to);
            }
        }
    }
}
