//! A room over several games: latecomers, the queue, talk and pauses.

use wildsum_engine::catalog::{GameKind, Options};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::{BotLevel, Seat, Version};

use super::world::World;
use super::{casual, classic, millis, rated, seconds};
use crate::protocol::envelope::Envelope;
use crate::protocol::packet::{Line, Packet, Talk};
use crate::protocol::*;

/// A short game, at a table that keeps seats for a minute.
pub fn friendly(seats: u8) -> Settings {
    casual(seats).with_options(classic()).with_grace_seconds(60)
}

impl World {
    /// Someone who is there for the evening, and whose seat plays itself.
    pub fn add_friend(&mut self) -> usize {
        let who = self.add(true);
        self.devices[who].player.stays = true;
        who
    }

    pub fn arrive(&mut self, role: Role) -> usize {
        let who = self.add_friend();
        self.join(who, role, None);
        self.run_for(millis(500));
        who
    }

    pub fn room(&self, who: usize) -> RoomView {
        let view = self.devices[who].view();
        view.room()
            .unwrap_or_else(|| panic!("{who} sees {view:?}"))
            .clone()
    }

    pub fn key(&self, who: usize) -> PlayerKey {
        self.devices[who].key()
    }

    pub fn act(&mut self, who: usize, command: Command) {
        self.command(who, command).unwrap();
        self.run_for(millis(500));
    }

    fn places(&self, who: usize) -> Vec<(String, Place)> {
        let people = self.room(who).people.into_iter();
        people
            .map(|person| (person.name.to_string(), person.place))
            .collect()
    }

    pub fn players(&self, who: usize) -> Vec<String> {
        let game = self.devices[who].game().unwrap();
        game.seats
            .iter()
            .map(|seat| seat.name.to_string())
            .collect()
    }

    #[track_caller]
    pub fn finish_game(&mut self, number: u32, judge: usize) {
        let counted = |view: TableView| view.room().is_some_and(|room| room.games == number);
        self.run_until(|world| counted(world.devices[judge].view()));
        self.run_for(seconds(1));
    }

    pub fn rematch(&mut self, people: impl IntoIterator<Item = usize>) {
        for who in people {
            self.command(who, Command::Rematch).unwrap();
        }
        self.run_for(seconds(1));
    }

    fn games_played(&self, who: usize) -> Vec<(String, u32)> {
        let lines = self.room(who).standings.into_iter();
        let mut games = Vec::from_iter(lines.map(|line| (line.name.to_string(), line.games)));
        games.sort();
        games
    }

    pub fn forge(&mut self, from: usize, to: usize, packet: Packet) {
        let bytes = Envelope::Plain(Box::new(packet)).into_bytes(Version::LATEST);
        self.inject(self.key(from), to, &bytes);
    }

    fn lines(&self, who: usize) -> Vec<String> {
        let line = |(_, event): &(_, Event)| match event {
            Event::Chat { name, text, .. } => Some(format!("{name}: {text}")),
            Event::Recalled { name, text, .. } => Some(format!("({name}: {text})")),
            Event::Reacted { reaction, .. } => Some(format!("{reaction:?}")),
            _ => None,
        };
        self.devices[who].events.iter().filter_map(line).collect()
    }
}

/// The game starts once `people` fill the table.
pub fn evening(people: usize, settings: Settings) -> World {
    let mut world = World::new(1);
    let host = world.add_friend();
    world.host(host, settings, None);
    (1..people).for_each(|_| _ = world.arrive(Role::Play));
    world
}

fn named<T: Copy>(pairs: &[(&str, T)]) -> Vec<(String, T)> {
    pairs
        .iter()
        .map(|(name, value)| (name.to_string(), *value))
        .collect()
}

fn say(text: &str) -> Command {
    Command::Chat(text.parse().unwrap())
}

#[test]
fn a_group_is_joined_switches_games_loses_its_host_and_keeps_one_score() {
    let mut world = evening(3, casual(4));
    world.act(0, Command::Start);
    let late = world.arrive(Role::Play);
    assert_eq!(world.devices[late].game().unwrap().me, None);
    assert_eq!(world.places(1)[3], ("P3".into(), Place::Queued));
    world.finish_game(1, 0);
    let (first, table) = (world.room(late).standings, world.devices[0].game().unwrap());
    let winner = world.devices[0]
        .finished()
        .unwrap()
        .winners
        .first()
        .unwrap();
    let points = wildsum_engine::rules::Rules::score(table.game.view().state, winner);
    assert_eq!(
        (first[0].player, first[0].wins, first[0].points),
        (world.key(winner.index()), 1, points)
    );
    assert!(points > 0 && first[1..].iter().all(|line| line.wins + line.points == 0));

    world.act(0, Command::ToLobby);
    assert_eq!(world.devices[0].lobby().settings.seats, 4);
    world.act(0, Command::Configure(friendly(4)));
    world.rematch(0..3);
    assert_eq!(world.players(late), ["P0", "P1", "P2", "P3"]);
    world.finish_game(2, 0);
    assert_eq!(
        world
            .room(1)
            .standings
            .iter()
            .map(|line| line.points)
            .sum::<u32>(),
        points
    );

    world.crash(0);
    world.run_for(seconds(12));
    assert_eq!(world.room(late).host, world.key(1));
    assert_eq!(world.listing.as_ref().unwrap().host, world.key(1));
    world.act(1, Command::Configure(casual(4)));
    world.rematch(1..4);
    assert_eq!(world.devices[1].lobby().left_out, ["P0".parse().unwrap()]);
    world.act(1, Command::Start);
    assert_eq!(
        world.devices[2].game().unwrap().settings.options,
        Options::usual(GameKind::Uno)
    );
    world.finish_game(3, 1);
    assert_eq!(
        world.games_played(2),
        named(&[("P0", 2), ("P1", 3), ("P2", 3), ("P3", 2)])
    );
    assert!((2..4).all(|who| world.room(who).standings == world.room(1).standings));
}

#[test]
fn the_queue_moves_up_when_someone_sits_out_and_a_bot_gives_way() {
    let mut world = evening(1, friendly(3));
    world.act(0, Command::AddBot(BotLevel::Easy));
    (1..5).for_each(|_| _ = world.arrive(Role::Play));
    assert_eq!(world.players(0), ["P0", "Maple Bot", "P1"]);
    world.finish_game(1, 0);
    world.act(1, Command::Wish(Wish::SitOut));
    world.rematch([0]);
    assert_eq!(world.players(1), ["P0", "P2", "P3"]);
    assert_eq!(
        world.places(0)[3..],
        named(&[("P4", Place::Queued), ("P1", Place::Queued)])
    );
    world.finish_game(2, 0);

    // Those who lose their seats to a smaller table are first in line.
    world.act(0, Command::Configure(friendly(2)));
    assert_eq!(
        world.places(4)[2..4],
        named(&[("P3", Place::Queued), ("P4", Place::Queued)])
    );
}

#[test]
fn a_host_who_is_not_ready_holds_the_others_up_only_for_a_while() {
    let mut world = evening(3, friendly(3));
    world.finish_game(1, 0);
    world.rematch(1..3);
    assert_eq!(world.command(1, Command::Start), Err(TableError::NotHost));
    world.run_for(seconds(15));
    world.act(1, Command::Start);
    assert_eq!(world.players(0), ["P1", "P2"]);
    world.finish_game(2, 0);
    assert_eq!(world.devices[0].game().unwrap().me, None);
    world.rematch(0..3);
    assert_eq!(world.players(0).len(), 3);
}

#[test]
fn a_rematch_has_cards_on_every_screen_within_a_second() {
    let mut world = evening(4, casual(4));
    world.finish_game(1, 0);
    world.rematch(0..3);
    world.command(3, Command::Rematch).unwrap();
    let playing = |game: GameView| game.status == Status::Playing;
    let dealt = |world: &World| {
        world
            .devices
            .iter()
            .all(|device| device.game().is_some_and(playing))
    };
    assert!(world.reaches(seconds(1), dealt));
}

#[test]
fn the_room_outlasts_reloads_its_node_and_a_long_break() {
    let mut world = evening(2, friendly(2));
    let watcher = world.arrive(Role::Watch);
    world.finish_game(1, 0);
    let standings = world.room(0).standings;
    let check = |world: &World| {
        for room in (0..3).map(|who| world.room(who)) {
            assert_eq!((room.host, room.people.len()), (world.room(0).host, 3));
            assert_eq!(room.standings, standings);
        }
    };
    for who in 0..3 {
        world.crash(who);
        world.restart(who);
        world.run_for(seconds(2));
        check(&world);
    }
    assert_eq!(world.places(0)[watcher].1, Place::Watching);
    (0..3).for_each(|who| world.crash(who));
    world.set_node_up(false);
    world.run_for(seconds(3600));
    world.set_node_up(true);
    for who in [1, 2, 0] {
        world.restart(who);
        world.run_for(seconds(if who == 1 { 100 } else { 3 }));
    }
    check(&world);
    world.rematch(0..2);
    world.finish_game(2, watcher);
}

#[test]
fn a_room_that_everyone_has_left_opens_again_with_its_latest_standings() {
    let mut world = evening(3, friendly(3));
    let leave = |world: &mut World, who: usize| {
        let keepsake = world.devices[who]
            .table
            .as_ref()
            .unwrap()
            .keepsake()
            .unwrap();
        world.act(who, Command::Leave);
        keepsake
    };
    world.finish_game(1, 0);
    let early = leave(&mut world, 0);
    world.rematch(1..3);
    world.finish_game(2, 1);
    let standings = world.room(1).standings;
    let late = leave(&mut world, 1);
    leave(&mut world, 2);
    for (who, keepsake) in [(0, early), (1, late)] {
        let (player, listing) = (world.devices[who].player.clone(), world.listing.clone());
        let listing = listing.as_ref().filter(|_| who > 0);
        let table = Table::reopen(player, &keepsake, listing, world.rng.bytes(), world.now);
        world.open(who, table.unwrap());
        world.run_for(seconds(3));
    }
    assert!((0..2).all(|who| world.room(who).standings == standings));
    world.act(0, Command::Start);
    world.finish_game(3, 1);
}

#[test]
fn a_phone_that_sleeps_through_a_game_wakes_into_the_next() {
    let mut world = evening(3, friendly(3));
    world.run_until(|world| world.devices[2].moves() > 0);
    world.crash(2);
    world.finish_game(1, 0);
    world.act(0, Command::Configure(casual(3)));
    world.rematch(0..2);
    world.act(0, Command::Start);
    world.act(0, Command::Pause(true));
    world.restart(2);
    world.run_for(seconds(6));
    assert!(
        world.devices[2]
            .events
            .iter()
            .any(|(_, event)| *event == Event::Missed)
    );
    assert_eq!(world.players(2), ["P0", "P1"]);
    world.act(1, Command::Pause(false));
    world.finish_game(2, 0);
    world.rematch(0..2);
    assert_eq!(world.players(2).len(), 3);
}

#[test]
fn the_lobby_says_when_the_node_is_down_and_does_not_start() {
    let mut world = evening(2, friendly(3));
    assert_eq!(world.devices[0].lobby().cannot_start, None);
    world.move_to_island(0, 1);
    let lobby = world.devices[0].lobby();
    assert!(lobby.room.node_down && lobby.seats[1].away && !lobby.seats[1].ready);
    assert_eq!(world.command(0, Command::Start), Err(TableError::NodeDown));
    world.move_to_island(0, 0);
    world.run_for(seconds(2));
    assert_eq!(world.command(0, Command::Start), Ok(()));
}

#[test]
fn the_host_mutes_and_removes_a_spectator_in_mid_game_and_can_undo_it() {
    let mut world = evening(2, casual(2));
    let pest = world.arrive(Role::Watch);
    let key = world.key(pest);
    world.act(pest, say("one"));
    assert_eq!(
        world.command(1, Command::Mute(key, true)),
        Err(TableError::NotHost)
    );
    world.act(0, Command::Mute(key, true));
    assert_eq!(world.command(pest, say("two")), Err(TableError::Muted));
    world.forge(pest, 1, Packet::Talk(Talk::Reaction(Reaction::Laugh)));
    assert_eq!(world.lines(1), ["P2: one"]);

    assert_eq!(
        world.command(0, Command::Expel(world.key(1))),
        Err(TableError::NotNow)
    );
    world.act(0, Command::Expel(key));
    assert_eq!(
        world.devices[pest].view(),
        TableView::Closed(Closed::Kicked)
    );
    world.crash(0);
    world.restart(0);
    assert_eq!(world.room(0).removed, [(key, "P2".parse().unwrap())]);
    world.act(0, Command::Readmit(key));
    world.run_for(seconds(2));
    assert_eq!(world.players(pest), ["P0", "P1"]);
    assert!(world.room(1).person(key).unwrap().muted);
}

#[test]
fn recent_lines_reach_whoever_comes_or_reloads_and_cannot_be_forged() {
    let mut world = evening(2, casual(3));
    world.act(1, say("hello"));
    world.act(0, Command::React(Reaction::Clap));
    let late = world.arrive(Role::Watch);
    assert_eq!(world.lines(late), ["(P1: hello)"]);
    world.crash(1);
    world.act(0, say("still there?"));
    world.restart(1);
    world.run_for(seconds(2));
    assert_eq!(
        world.lines(1),
        ["P1: hello", "Clap", "(P1: hello)", "(P0: still there?)"]
    );

    let line = Line {
        room: world.listing.as_ref().unwrap().code,
        id: 7,
        name: "P0".parse().unwrap(),
        text: "I resign".parse().unwrap(),
    };
    let mut line = world.devices[late].player.identity.sign(line);
    world.forge(late, 0, Packet::Talk(Talk::Line(line.clone())));
    line.signer = world.key(1);
    world.forge(late, 0, Packet::Talk(Talk::Line(line.clone())));
    world.forge(1, 0, Packet::Talk(Talk::Line(line)));
    assert_eq!(world.lines(0)[3..], ["P2: I resign"]);

    (0..50).for_each(|_| world.forge(late, 0, Packet::Talk(Talk::Reaction(Reaction::Wow))));
    assert_eq!(
        world.lines(0).iter().filter(|line| *line == "Wow").count(),
        6
    );
}

#[test]
fn a_locked_room_shows_its_talk_and_standings_to_nobody_outside() {
    let mut world = World::new(1);
    let (host, guest, outsider) = (world.add_friend(), world.add_friend(), world.add_friend());
    world.host(host, friendly(2), Some("sesame"));
    world.join(guest, Role::Play, Some("sesame"));
    world.finish_game(1, host);
    world.act(guest, say("well played"));
    world.join(outsider, Role::Watch, Some("guess"));
    world.forge(outsider, host, Packet::Talk(Talk::Recall));
    world.run_for(seconds(2));
    assert_eq!(world.devices[outsider].events.len(), 1);
    let is_sealed = |packet: &Vec<u8>| {
        matches!(
            Envelope::from_bytes(packet, Version::LATEST),
            Ok(Envelope::Sealed { .. })
        )
    };
    assert!(world.overheard.iter().all(is_sealed));
}

#[test]
fn a_crowd_at_the_door_fills_the_queue_slowly_and_only_so_far() {
    let mut world = evening(2, casual(2).with_start_when_full(false));
    for _ in 0..74 {
        let who = world.add_friend();
        world.join(who, Role::Play, None);
    }
    world.run_for(seconds(5));
    assert!(world.room(0).people.len() < 66);
    world.run_for(seconds(10));
    assert_eq!(world.room(0).people.len(), 66);
    let refused = |who: &usize| world.devices[*who].view() == TableView::Closed(Closed::Full);
    assert_eq!((2..76).filter(refused).count(), 10);
}

#[test]
fn a_pause_stops_moves_and_clocks_through_sleep_and_reloads_until_anyone_resumes() {
    let mut world = evening(3, casual(3));
    world.run_until(|world| world.devices[0].moves() > 3);
    world.act(1, Command::Pause(true));
    world.act(2, Command::Pause(true));
    let moves = world.devices[0].moves();
    world.crash(1);
    world.devices[2].frozen_until = world.now + seconds(590);
    world.run_for(seconds(600));
    world.restart(1);
    assert_eq!(world.devices[1].game().unwrap().paused, Some(Seat(1)));
    assert_eq!(
        (
            world.devices[0].moves(),
            world.devices[0].game().unwrap().deadline
        ),
        (moves, None)
    );
    world.act(0, Command::Pause(false));
    world.finish_game(1, 0);
    assert!(
        world
            .devices
            .iter()
            .all(|device| device.departures().is_empty())
    );

    let mut world = evening(2, rated(2));
    assert_eq!(
        world.command(0, Command::Pause(true)),
        Err(TableError::NotNow)
    );
}

#[test]
fn a_latecomer_is_not_dealt_into_a_rated_game_unasked() {
    let mut world = evening(2, rated(3).with_options(classic()));
    world.act(0, Command::Start);
    let late = world.add(false);
    world.devices[late].player.stays = true;
    world.join(late, Role::Play, None);
    world.finish_game(1, 0);
    world.rematch(0..2);
    assert_eq!(world.devices[0].lobby().left_out, ["P2".parse().unwrap()]);
}

#[test]
fn what_a_room_saves_does_not_grow_with_its_games() {
    let mut world = evening(2, friendly(2));
    let sizes = Vec::from_iter((1..=12).map(|number| {
        world.finish_game(number, 0);
        let size = world.devices[1].disk.len();
        world.rematch(0..2);
        size
    }));
    assert!(sizes.iter().all(|size| *size == sizes[0]), "{sizes:?}");
}
