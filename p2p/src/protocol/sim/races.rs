//! Races, by design and under whatever a seed picks. Every device must end with one result.

use wildsum_engine::catalog::make24::race::{Attempt, Format, Options, Race, RaceError};
use wildsum_engine::catalog::make24::solve;
use wildsum_engine::hash::encode;
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::{BotLevel, Version};

use super::seeds::pick;
use super::world::{Weather, World};
use super::{casual, millis, seconds};
use crate::protocol::envelope::Envelope;
use crate::protocol::packet::{Beat, Packet, RacePacket};
use crate::protocol::*;

fn race(format: Format, seats: u8) -> Settings {
    let mut options = Options::default();
    (options.format, options.seconds) = (format, 40);
    options.hands = (format == Format::Duel).then_some(5);
    Settings::for_race(options, seats).with_start_when_full(true)
}

impl World {
    fn add_racer(&mut self, think: u64) -> usize {
        let who = self.add(think > 0);
        let player = &mut self.devices[who].player;
        (player.stays, player.pace.think) = (true, millis(think));
        who
    }

    fn come_to_race(&mut self, think: u64) -> usize {
        let who = self.add_racer(think);
        self.join(who, Role::Play, None);
        who
    }

    /// A race that is running among devices that take so long for a hand, or with 0 are played by hand.
    fn racing(format: Format, thinks: &[u64]) -> Self {
        let mut world = Self::new(1);
        let host = world.add_racer(thinks[0]);
        world.host(host, race(format, thinks.len() as u8), None);
        thinks[1..]
            .iter()
            .for_each(|it| _ = world.come_to_race(*it));
        world.run_until(|world| (0..thinks.len()).all(|who| world.is_at(who, Stage::Running)));
        world
    }

    /// Two people in a lobby that waits for its host.
    fn before_a_race() -> Self {
        let mut world = Self::new(1);
        let host = world.add_racer(0);
        world.host(host, race(Format::Sprint, 3), None);
        world.come_to_race(0);
        world.run_for(seconds(2));
        world
    }

    fn clocks_differ_by(&self, one: usize, other: usize) -> u32 {
        let clock = |who| self.race_of(who).unwrap().clock.millis(self.now);
        clock(one).abs_diff(clock(other))
    }

    fn race_of(&self, who: usize) -> Option<RaceView> {
        match self.devices[who].table.as_ref()?.view() {
            TableView::Race(race) => Some(*race),
            _ => None,
        }
    }

    fn is_at(&self, who: usize, stage: Stage) -> bool {
        self.race_of(who).is_some_and(|race| race.stage == stage)
    }

    fn solved(&self, seen_by: usize, who: usize) -> Option<u16> {
        let position = self.race_of(seen_by)?.position;
        Some(position.racer(self.devices[who].key())?.solved)
    }

    fn answer(&mut self, who: usize) -> Result<(), TableError> {
        let task = self.race_of(who).unwrap().me().unwrap().task.unwrap();
        let answer = Attempt::Answer(solve(&task.cards).unwrap().plainest);
        self.command(who, Command::Attempt(task.hand, answer))
    }

    fn tell(&mut self, from: usize, to: usize, packet: RacePacket) {
        let bytes = Envelope::Plain(Box::new(Packet::Race(packet))).into_bytes(Version::LATEST);
        self.transmit(Some(from), Some(to), &bytes);
    }
}

/// Signs a card of its own making for each peer, breaks some, and boasts of cards that it lacks.
fn lie(world: &mut World, rng: &mut Rng, liar: usize) {
    let Some(view) = world.race_of(liar) else {
        return;
    };
    let player = world.devices[liar].player.clone();
    for to in 0..world.devices.len() {
        let mut race = Race::new(view.id, view.options.clone(), vec![player.starter()]);
        race.enter(&player.identity, player.name.clone(), 0, 0);
        let mut clock = 0;
        for hand in 0..rng.below(4) as u16 {
            clock += 4000 + rng.below(3000) as u32;
            let answer = solve(&view.hands[usize::from(hand)]).map(|it| it.plainest);
            race.play(&player.identity, hand, answer, 0, clock).ok();
        }
        let mut bytes = encode(&race.claim(player.identity.key(), 0).unwrap());
        if rng.chance(30) {
            let place = rng.below(bytes.len());
            bytes[place] ^= 1;
        }
        if let Ok(claim) = borsh::from_slice(&bytes) {
            world.tell(liar, to, RacePacket::Claim(claim));
        }
        let beat = Beat {
            race: view.id,
            since_start: None,
            digest: rng.below(1 << 30) as u64,
            ended: rng.chance(50),
        };
        world.tell(liar, to, RacePacket::Beat(beat));
    }
}

pub fn simulate(seed: u64) {
    let (mut world, rng) = (World::new(seed), &mut Rng::from_number(!seed));
    let think = |rng: &mut Rng| 1000 + rng.below(9000) as u64;
    let (format, people) = (pick(rng, &[Format::Sprint, Format::Duel]), 2 + rng.below(7));
    let (host, bots) = (world.add_racer(think(rng)), rng.below(3));
    world.host(host, race(format, (people + bots) as u8), None);
    (0..bots).for_each(|_| {
        world
            .command(host, Command::AddBot(BotLevel::Easy))
            .unwrap()
    });
    world.weather = Weather {
        delay: millis(pick(rng, &[20, 50, 150])),
        jitter_millis: pick(rng, &[0, 100, 400]),
        loss: pick(rng, &[0, 2, 10, 20]),
        repeats: pick(rng, &[0, 10]),
        echoes: pick(rng, &[0, 3]),
    };
    (1..people).for_each(|_| _ = world.come_to_race(think(rng)));
    world.run_until(|world| (0..people).all(|who| world.race_of(who).is_some()));
    let liar = (people > 2 && rng.chance(50)).then(|| rng.below(people));
    for _ in 0..12 {
        let (who, time) = (rng.below(people), seconds(pick(rng, &[2, 8, 25, 70])));
        let is_up = world.devices[who].table.is_some();
        match rng.below(8) {
            0 => _ = world.come_to_race(think(rng)),
            1 => world.devices[who].frozen_until = world.now + time,
            2 if is_up => {
                world.crash(who);
                world.devices[who].restart_at = Some(world.now + time);
            }
            3 => world.move_to_island(who, rng.below(2) as u8),
            4 if let Some(liar) = liar => lie(&mut world, rng, liar),
            _ => {}
        }
        world.run_for(millis(rng.below(5000) as u64));
    }
    (0..world.devices.len()).for_each(|who| world.move_to_island(who, 0));
    world.run_for(seconds(150));

    // Someone who came after the end has only the evening's standings.
    let views = Vec::from_iter((0..world.devices.len()).filter_map(|who| world.race_of(who)));
    let story = || {
        format!(
            "{:#?}",
            Vec::from_iter(views.iter().map(|it| (it.stage, &it.position.racers)))
        )
    };
    assert!(
        (0..people).all(|who| world.race_of(who).is_some()),
        "{}",
        story()
    );
    for view in &views {
        assert_eq!(view.stage, Stage::Over, "{}", story());
        assert!(view.position == views[0].position, "{}", story());
    }
    let rooms = world
        .devices
        .iter()
        .filter_map(|it| it.view().room().cloned());
    let evenings = Vec::from_iter(rooms.map(|room| (room.games, room.standings)));
    let is_one = evenings.iter().all(|it| it.0 == 1 && *it == evenings[0]);
    assert!(is_one, "{evenings:#?}");
}

#[test]
fn a_few_races() {
    (0..12).for_each(simulate);
}

#[test]
fn a_wrong_answer_or_a_skip_locks_the_pad_for_three_seconds_and_a_second_tap_does_nothing() {
    let mut world = World::racing(Format::Sprint, &[0, 0]);
    let locked = Err(TableError::Race(RaceError::Locked));
    world
        .command(0, Command::Attempt(0, Attempt::Wrong))
        .unwrap();
    world.run_for(millis(2999));
    assert_eq!(world.answer(0), locked);
    world.run_for(millis(1));
    world.answer(0).unwrap();
    world
        .command(0, Command::Attempt(1, Attempt::Skip))
        .unwrap();
    assert_eq!(world.answer(0), locked);
    world.run_for(seconds(3));
    let again = world.command(0, Command::Attempt(1, Attempt::Skip));
    assert_eq!(again, Err(TableError::Race(RaceError::Closed)));
    let turns = &world.race_of(1).unwrap().position.racers[0].turns;
    let turns = Vec::from_iter(turns.iter().map(|it| (it.answer.is_some(), it.wrong)));
    assert_eq!(turns, [(true, 1), (false, 0)]);
}

#[test]
fn a_race_ends_on_time_without_its_host_or_a_frozen_racer_whose_hands_still_count() {
    let mut world = World::racing(Format::Sprint, &[1000, 2000, 4100, 5100]);
    world.run_for(millis(10_500));
    world.crash(0);
    world.devices[1].frozen_until = world.now + seconds(3600);
    world.run_for(seconds(15));
    let late = world.come_to_race(3000);
    let is_over = |world: &World| {
        [2, 3, late]
            .iter()
            .all(|who| world.is_at(*who, Stage::Over))
    };
    assert!(world.reaches(millis(15_000), is_over));
    for seen_by in [2, 3, late] {
        let solved = [0, 1, 2, 3, late].map(|who| world.solved(seen_by, who).unwrap());
        assert_eq!(solved, [10, 5, 9, 7, 4]);
        let evening = world.race_of(seen_by).unwrap().room.unwrap().standings;
        assert_eq!(
            (evening.len(), evening[0].name.as_str(), evening[0].wins),
            (5, "P0", 1)
        );
    }
}

#[test]
fn a_reload_keeps_the_racers_hands_and_loses_none_of_the_clock() {
    let mut world = World::racing(Format::Sprint, &[0, 0]);
    world.answer(1).unwrap();
    world.crash(1);
    world.run_for(seconds(8));
    world.restart(1);
    assert_eq!(world.answer(1), Err(TableError::Paused));
    world.run_until(|world| world.is_at(1, Stage::Running));
    assert!(world.clocks_differ_by(0, 1) <= 50);
    world.answer(1).unwrap();
    world.run_for(millis(250));
    assert_eq!(world.solved(0, 1), Some(2));
}

#[test]
fn a_reload_whose_links_are_slow_to_return_still_learns_the_time() {
    let mut world = World::racing(Format::Sprint, &[0, 0]);
    world.crash(1);
    world.run_for(seconds(8));
    world.move_to_island(1, 1);
    world.restart(1);
    world.run_for(seconds(6));
    world.move_to_island(1, 0);
    world.run_for(seconds(3));
    assert!(world.clocks_differ_by(0, 1) <= 50);
}

#[test]
fn a_phone_that_is_locked_across_the_start_gets_no_more_time() {
    let mut world = World::before_a_race();
    world.devices[1].frozen_until = world.now + seconds(20);
    world.command(0, Command::Start).unwrap();
    world.run_for(seconds(24));
    assert!(world.clocks_differ_by(0, 1) <= 1050);
}

#[test]
fn a_leader_who_wakes_after_the_end_with_no_link_is_not_told_of_a_win() {
    let mut world = World::racing(Format::Sprint, &[5000, 0]);
    world.answer(1).unwrap();
    world.move_to_island(1, 1);
    world.devices[1].frozen_until = world.now + seconds(60);
    world.run_for(seconds(68));
    world.move_to_island(1, 0);
    world.run_until(|world| world.is_at(1, Stage::Over));
    assert_eq!(world.solved(1, 0), Some(7));
}

#[test]
fn start_holds_after_a_long_wait_in_the_lobby() {
    let mut world = World::before_a_race();
    world.command(1, Command::Ready(false)).unwrap();
    world.run_for(seconds(15));
    world.command(0, Command::Start).unwrap();
    world.run_for(millis(200));
    assert!((0..2).all(|who| world.is_at(who, Stage::Countdown)));
    assert_eq!(world.race_of(0).unwrap().room.unwrap().games, 0);
}

#[test]
fn removing_a_racer_opens_no_hand_of_a_duel_again() {
    let mut world = World::racing(Format::Duel, &[0, 0, 0]);
    world.answer(1).unwrap();
    world.run_for(seconds(5));
    world.answer(2).unwrap();
    world.run_for(seconds(5));
    let removal = Command::Expel(world.devices[1].key());
    world.command(0, removal).unwrap();
    world.run_for(millis(200));
    let rounds = world.race_of(2).unwrap().position.rounds;
    let takers = Vec::from_iter(rounds.iter().map(|it| it.taken.map(|(lane, _)| lane)));
    assert_eq!(takers, [None, Some(2), None]);
    world.answer(2).unwrap();
}

#[test]
fn a_seat_that_plays_itself_waits_when_its_key_has_answered_on_another_device() {
    let mut world = World::racing(Format::Duel, &[1000, 0]);
    let (view, player) = (world.race_of(0).unwrap(), world.devices[0].player.clone());
    let mut twin = Race::new(view.id, view.options.clone(), vec![player.starter()]);
    twin.enter(&player.identity, player.name.clone(), 0, 0);
    let answer = solve(&view.hands[0]).map(|it| it.plainest);
    twin.play(&player.identity, 0, answer, 0, 5000).unwrap();
    let claim = twin.claim(player.identity.key(), 0).unwrap();
    world.tell(1, 0, RacePacket::Claim(Box::new(claim)));
    world.run_for(seconds(11));
    assert_eq!(world.solved(1, 0), Some(2));
}

#[test]
fn a_flood_from_one_racer_keeps_nobody_elses_progress_back() {
    let mut world = World::racing(Format::Sprint, &[0, 0, 0]);
    let id = world.race_of(0).unwrap().id;
    (0..3000).for_each(|_| world.tell(2, 0, RacePacket::Have(id, Vec::new())));
    let before = world.sent;
    world.answer(1).unwrap();
    assert!(world.reaches(millis(250), |world| world.solved(0, 1) == Some(1)));
    assert!(world.sent - before < 50, "{} answers", world.sent - before);
}

#[test]
fn a_teacher_watches_forty_hushes_them_removes_one_and_turns_the_room_to_uno() {
    let mut world = World::new(1);
    let teacher = world.add_racer(0);
    let mut settings = race(Format::Sprint, 40).with_start_when_full(false);
    settings.race.iter_mut().for_each(|it| it.seconds = 4);
    world.host(teacher, settings, None);
    world.command(teacher, Command::Wish(Wish::Watch)).unwrap();
    for pupil in 0..40 {
        world.come_to_race(2500 + 10 * pupil);
        world.run_for(millis(20));
    }
    world.run_until(|world| world.devices[teacher].lobby().seats.len() == 40);
    let manners = Manners {
        hushed: true,
        ..Manners::default()
    };
    world
        .command(teacher, Command::SetManners(manners))
        .unwrap();
    world.command(teacher, Command::Start).unwrap();
    world.run_for(seconds(2));
    let hello = || Command::Chat("hello".parse().unwrap());
    assert_eq!(world.command(5, hello()), Err(TableError::Hushed));
    world.command(teacher, hello()).unwrap();
    let one_more = world.come_to_race(1000);
    world
        .command(teacher, Command::Expel(world.devices[1].key()))
        .unwrap();
    world.run_for(seconds(6));
    let result = world.race_of(teacher).unwrap();
    assert_eq!((result.stage, result.me()), (Stage::Over, None));
    assert_eq!(result.position.racers.len(), 39);
    assert_eq!(result.position.racers[0].name.as_str(), "P2");
    assert_eq!(world.race_of(one_more).unwrap().position, result.position);

    (2..=one_more).for_each(|who| world.command(who, Command::Rematch).unwrap());
    world.run_for(millis(300));
    assert!(
        world.is_at(teacher, Stage::Over),
        "the class started without its teacher"
    );
    world.command(teacher, Command::ToLobby).unwrap();
    world
        .command(teacher, Command::Configure(casual(2)))
        .unwrap();
    world.run_until(|world| world.devices[2].game().is_some());
}

#[test]
fn an_evening_counts_a_race_beside_a_game_and_a_race_can_be_sat_out() {
    let mut world = World::racing(Format::Duel, &[500, 900, 700]);
    world.run_until(|world| (0..3).all(|who| world.is_at(who, Stage::Over)));
    world.command(2, Command::Wish(Wish::SitOut)).unwrap();
    (0..2).for_each(|who| world.command(who, Command::Rematch).unwrap());
    world.run_until(|world| world.is_at(2, Stage::Running));
    assert_eq!(world.race_of(2).unwrap().me(), None);
    world.run_until(|world| (0..3).all(|who| world.is_at(who, Stage::Over)));
    world.command(0, Command::Configure(casual(3))).unwrap();
    (0..3).for_each(|who| world.command(who, Command::Rematch).unwrap());
    let games = |world: &World, who: usize| world.devices[who].view().room().map(|it| it.games);
    world.run_until(|world| (0..3).all(|who| games(world, who) == Some(3)));
    let evening = world.devices[1].view().room().unwrap().standings.clone();
    let line = |who: usize| {
        evening
            .iter()
            .find(|it| it.player == world.devices[who].key())
    };
    assert_eq!([0, 1, 2].map(|who| line(who).unwrap().games), [3, 3, 2]);
    assert!(line(0).unwrap().wins >= 2);
}

#[test]
fn a_race_against_bots_is_saved_and_goes_on_after_a_restart() {
    let mut world = World::new(1);
    let who = world.add_racer(0);
    let (player, bots) = (world.devices[who].player.clone(), [BotLevel::Hard; 2]);
    let table = Table::offline(player, race(Format::Sprint, 3), &bots, [1; 32], world.now);
    world.open(who, table.unwrap());
    world.run_for(seconds(10));
    world.answer(who).unwrap();
    let before = world.race_of(who).unwrap().position;
    world.crash(who);
    world.run_for(seconds(500));
    world.restart(who);
    assert_eq!(world.race_of(who).unwrap().position, before);
    assert!(world.reaches(seconds(33), |world| world.is_at(who, Stage::Over)));
    assert!(world.devices[who].disk.is_empty());
}
