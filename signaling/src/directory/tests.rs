use std::net::Ipv4Addr;

use super::*;

const ADA: u8 = 1;
const BO: u8 = 2;
const STRANGER: u8 = 3;

fn key(who: u8) -> PlayerKey {
    PlayerKey([who; 32])
}

fn code(number: u8) -> RoomCode {
    RoomCode::from_seed([number; 32])
}

fn listing(room: u8, players: &[u8]) -> Listing {
    Listing {
        code: code(room),
        host: key(players[0]),
        host_name: "Ada".parse().unwrap(),
        game: "uno".parse().unwrap(),
        summary: "Stacking".parse().unwrap(),
        seats: 2,
        taken: players.len() as u8,
        players: players.iter().copied().map(key).collect(),
        rated: false,
        public: true,
        lock: None,
        started: false,
    }
}

struct Bench {
    directory: Directory,
    now: Instant,
}

impl Bench {
    /// Ada has announced room 0 with these players.
    fn with(players: &[u8]) -> Self {
        let limits = Limits {
            clients: 100,
            per_address: 3,
        };
        let (directory, now) = (Directory::new(limits), Instant::now());
        let mut bench = Self { directory, now };
        bench.announce(ADA, listing(0, players)).unwrap();
        bench
    }

    fn enter(&mut self, who: u8, room: RoomCode, claim: Option<Claim>) -> Result<(), Refusal> {
        let contact = Contact::default();
        let stay = Stay {
            room,
            contact,
            claim,
        };
        (self.directory).enter(key(who), Ipv4Addr::LOCALHOST.into(), stay, self.now)
    }

    fn announce(&mut self, who: u8, listing: Listing) -> Result<(), Refusal> {
        self.enter(who, listing.code, Some(Claim::Announce(listing)))
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.directory.expire(self.now);
    }

    fn found(&self) -> Option<Listing> {
        self.directory.lookup(code(0))
    }
}

#[test]
fn an_invite_outlives_its_hosts_connection_but_is_not_listed() {
    let mut bench = Bench::with(&[ADA]);
    bench.enter(STRANGER, code(0), None).unwrap();
    bench.directory.lose(key(ADA), bench.now);
    assert_eq!(bench.directory.public(), []);
    bench.wait(299);
    assert_eq!(bench.found(), Some(listing(0, &[ADA])));
    bench.wait(1);
    assert_eq!(bench.found(), None);
    bench.directory.lose(key(STRANGER), bench.now);
    assert_eq!(bench.directory.len(), 0);
}

#[test]
fn a_host_who_returns_is_listed_again_for_good() {
    let mut bench = Bench::with(&[ADA]);
    bench.directory.lose(key(ADA), bench.now);
    bench.enter(ADA, code(0), None).unwrap();
    bench.wait(600);
    assert_eq!(bench.directory.public(), [listing(0, &[ADA])]);
}

#[test]
fn a_room_closes_when_its_last_player_leaves_on_purpose() {
    let mut bench = Bench::with(&[ADA, BO]);
    bench.enter(BO, code(0), None).unwrap();
    bench.directory.lose(key(BO), bench.now);
    bench.directory.leave(key(ADA), code(0), bench.now);
    assert!(bench.found().is_some(), "Bo may be back");
    bench.directory.leave(key(BO), code(0), bench.now);
    assert_eq!(bench.directory.len(), 0);
}

#[test]
fn only_its_players_change_a_listing() {
    let mut bench = Bench::with(&[ADA, BO]);
    let usurped = listing(0, &[STRANGER]);
    let refused = bench.announce(STRANGER, usurped.clone());
    assert_eq!(refused, Err(Refusal::NotYourRoom));
    let remembered = Some(Claim::Remember(usurped));
    bench.enter(STRANGER, code(0), remembered).unwrap();
    bench.directory.leave(key(STRANGER), code(0), bench.now);
    assert_eq!(bench.found(), Some(listing(0, &[ADA, BO])));

    bench.announce(BO, listing(0, &[BO])).unwrap();
    let too_late = bench.announce(ADA, listing(0, &[ADA, BO]));
    assert_eq!(too_late, Err(Refusal::NotYourRoom));
    let in_adas_name = bench.announce(STRANGER, listing(1, &[ADA]));
    assert_eq!(in_adas_name, Err(Refusal::NotYourRoom));
}

#[test]
fn the_list_has_open_rooms_first_and_no_private_one() {
    let mut bench = Bench::with(&[ADA, BO]);
    let private = Listing {
        public: false,
        ..listing(1, &[4])
    };
    bench.announce(4, private.clone()).unwrap();
    bench.announce(5, listing(2, &[5])).unwrap();
    let expected = [listing(2, &[5]), listing(0, &[ADA, BO])];
    assert_eq!(bench.directory.public(), expected);
    assert_eq!(bench.directory.lookup(code(1)), Some(private));
}

#[test]
fn spectators_fill_a_room_but_not_its_seats() {
    let mut bench = Bench::with(&[ADA, BO]);
    let admitted = (10..99).filter(|&who| bench.enter(who, code(0), None).is_ok());
    assert_eq!(admitted.count(), MAX_MEMBERS - 1);
    assert_eq!(bench.enter(BO, code(0), None), Ok(()));
    let roster = bench.directory.poll_roster().unwrap();
    assert_eq!(roster.members.last().unwrap().0, key(BO));
    assert_eq!(bench.directory.poll_roster(), None);
}

#[test]
fn one_address_opens_only_so_many_rooms() {
    let mut bench = Bench::with(&[ADA]);
    bench.enter(4, code(1), None).unwrap();
    bench.enter(5, code(2), None).unwrap();
    assert_eq!(bench.enter(6, code(3), None), Err(Refusal::TooManyRooms));
    bench.enter(5, code(0), None).unwrap();
    assert_eq!(bench.enter(6, code(3), None), Ok(()));
}

#[test]
fn addresses_take_turns_in_the_list() {
    let mut bench = Bench::with(&[ADA]);
    bench.announce(4, listing(1, &[4])).unwrap();
    let stay = Stay {
        room: code(2),
        contact: Contact::default(),
        claim: Some(Claim::Announce(listing(2, &[5]))),
    };
    let elsewhere = Ipv4Addr::new(192, 0, 2, 1).into();
    let entered = bench.directory.enter(key(5), elsewhere, stay, bench.now);
    assert_eq!(entered, Ok(()));
    let codes: Vec<_> = bench.directory.public().iter().map(|l| l.code).collect();
    assert_eq!(codes, [code(0), code(2), code(1)]);
}
