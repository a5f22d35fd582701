//! Frozen records of each format, which every later version must open.

use wildsum_engine::catalog::uno::Event;
use wildsum_engine::catalog::{AnyGame, make24};
use wildsum_engine::ledger::replay::{Replay, Step};
use wildsum_engine::ledger::verify;
use wildsum_engine::rules::{BotLevel, Rules, Seat, Seats};

#[test]
fn a_rated_game_of_uno_with_a_leaver_still_verifies() {
    let verified = verify(include_bytes!("../records/v1-uno-rated-with-drop.record")).unwrap();
    let head = "48e0c38db11cc4c09478e1b12efa0b014c292cccce89a818555603d609c1ccb7";
    assert_eq!(verified.head.to_string(), head);
    assert_eq!(
        (verified.winners, verified.left, verified.ratable),
        (Seat(2).into(), Seat(0).into(), true)
    );
}

#[test]
fn a_casual_game_of_24_with_a_bot_still_verifies() {
    let verified = verify(include_bytes!("../records/v1-24-with-bot.record")).unwrap();
    let head = "3b7508c2157af769b5058d53992373d13398271fa24aadb8b5cb409a158f28f1";
    assert_eq!(verified.head.to_string(), head);
    assert_eq!(
        (verified.winners, verified.left, verified.ratable),
        (Seat(2).into(), Seats::NONE, false)
    );
}

#[test]
fn an_offline_game_still_replays() {
    let replay = Replay::open(include_bytes!("../records/v1-uno.offline")).unwrap();
    let game = "ff888a800801db1ef11440fa812c78b8247f007707118d541ed16d8014688ee4";
    assert_eq!(replay.game.to_string(), game);
    assert_eq!((replay.winners, replay.steps.len()), (Seat(0).into(), 69));
}

#[test]
fn games_of_version_2_still_replay() {
    let casual = Released {
        game: "051546b9cbfd6f86f466f90c0a3c313e0a6c2180d69f9031e41187fb699f8f44",
        head: Some("e856470263b22cbb32c1d3096eb44aa7f3b50a54672587073e5943e60c21ec58"),
        winner: 0,
        scores: &[66, 0, 0],
        steps: 46,
    };
    let steps = casual
        .agrees_with(include_bytes!("../records/v2-uno-away-and-back.record"))
        .steps;
    assert_eq!(
        steps
            .iter()
            .filter(|step| step.away == Seat(1).into())
            .count(),
        8
    );
    assert_eq!(steps.last().unwrap().dropped, Seat(2).into());

    let offline = Released {
        game: "02647c924e33d1ac664db6fff45b5b8f41deec16ca4745c06a6198d63b0ef723",
        head: None,
        winner: 0,
        scores: &[35, 0],
        steps: 35,
    };
    offline.agrees_with(include_bytes!("../records/v2-uno.offline"));
}

/// What the program that wrote a record made of it.
struct Released {
    game: &'static str,
    /// An offline record has none.
    head: Option<&'static str>,
    winner: u8,
    scores: &'static [u32],
    steps: usize,
}

impl Released {
    #[track_caller]
    fn agrees_with(self, record: &[u8]) -> Replay {
        let replay = Replay::open(record).unwrap();
        assert_eq!(replay.game.to_string(), self.game);
        let head = replay.verified.as_ref().map(|it| it.head.to_string());
        assert_eq!(head.as_deref(), self.head);
        assert_eq!(replay.winners, Seat(self.winner).into());
        let seats = Seats::all(replay.seats.len() as u8).iter();
        let scores: Vec<_> = seats.map(|seat| end(&replay).score(seat)).collect();
        assert_eq!(scores, self.scores);
        assert_eq!(replay.steps.len(), self.steps);
        replay
    }
}

fn end(replay: &Replay) -> &AnyGame {
    replay.steps.last().unwrap().game.view().state
}

fn deals(replay: &Replay) -> Vec<&Step> {
    let steps = replay.steps.iter();
    steps.filter(|step| step.played.is_none()).collect()
}

/// What happened in the last deal of a game of Uno.
fn events(replay: &Replay) -> &[Event] {
    match end(replay) {
        AnyGame::Uno(uno) => uno.history().events(),
        _ => panic!("not Uno"),
    }
}

/// Whether each challenged +4 was a bluff.
fn bluffs(replay: &Replay) -> Vec<bool> {
    let bluff = |event: &Event| match event {
        Event::Challenged { bluff, .. } => Some(*bluff),
        _ => None,
    };
    events(replay).iter().filter_map(bluff).collect()
}

fn turns(replay: &Replay) -> &[make24::Turn] {
    match end(replay) {
        AnyGame::Make24(classic) => classic.turns(),
        _ => panic!("not 24"),
    }
}

#[test]
fn an_online_match_still_verifies() {
    let released = Released {
        game: "92d043cc1f2854a7ba0cb65b0763c8f966bd23098bdf18387691979687ec6076",
        head: Some("d19a4aa3b52f70daa33124737a14a3f6c1f32567337c7eea43173690f2520b23"),
        winner: 4,
        scores: &[169, 0, 0, 159, 516, 227],
        steps: 282,
    };
    let replay = released.agrees_with(include_bytes!("../records/v1-uno-match.record"));
    assert_eq!(deals(&replay).len(), 5);
}

#[test]
fn a_player_who_was_dropped_is_still_dealt_in_again() {
    let released = Released {
        game: "4ef3bb005647b6daeb3345eac9bba2d3768b526793d46557adb767333d3719df",
        head: Some("4d15e150fe9cbff803315e34e0b437c1bbf17f11d42e241c6eeb42098c4fdcb8"),
        winner: 5,
        scores: &[0, 0, 0, 0, 0, 573, 0, 0, 0],
        steps: 183,
    };
    let replay = released.agrees_with(include_bytes!("../records/v1-uno-returning-player.record"));
    let mut dropped: Vec<_> = replay.steps.iter().map(|step| step.dropped).collect();
    dropped.dedup();
    assert_eq!(dropped, [Seats::NONE, Seat(1).into(), Seats::NONE]);
    assert_eq!(deals(&replay)[1].dropped, Seats::NONE);
    assert_eq!(replay.verified.unwrap().left, Seats::NONE);
}

#[test]
fn the_proof_of_an_honest_plus_four_still_holds() {
    let released = Released {
        game: "ea006cd981905692d8c59f2d3f874dfaf1286d2434c1e9fdb06d3bc28654d2e5",
        head: Some("a364e76cd53255b43a6681260626ad9d4720d17b25b683c0d8806c2f951895da"),
        winner: 1,
        scores: &[0, 91],
        steps: 42,
    };
    let replay = released.agrees_with(include_bytes!("../records/v1-uno-challenge-honest.record"));
    assert_eq!(bluffs(&replay), [false]);
}

#[test]
fn a_conceded_plus_four_is_still_a_bluff() {
    let released = Released {
        game: "02ff9488b2d6d9560ea943026a17bf912a3ece2f39fc5a5754608f3459265055",
        head: Some("5bce36a3f8d25ca45686a0008baefa03f4d14d359dad3a5789d654fcf9eafcf4"),
        winner: 1,
        scores: &[0, 5],
        steps: 32,
    };
    let replay = released.agrees_with(include_bytes!(
        "../records/v1-uno-challenge-conceded.record"
    ));
    assert_eq!(bluffs(&replay), [true]);
}

#[test]
fn a_reshuffle_still_verifies() {
    let released = Released {
        game: "70d36ef44335bf846eb6dcac8d574c7b5795742ba961af56b988ee27ea8741cb",
        head: Some("00b181e82b8812ce4ed7e1f930d94bb814472b59e5cd49efedb22878e1f7442a"),
        winner: 4,
        scores: &[0, 0, 0, 0, 499, 0, 0, 0, 0, 0],
        steps: 123,
    };
    let replay = released.agrees_with(include_bytes!("../records/v1-uno-reshuffle.record"));
    assert!(events(&replay).contains(&Event::Reshuffled));
}

#[test]
fn a_table_with_a_bot_of_each_level_still_verifies() {
    let released = Released {
        game: "5a99c481ff194242277afd049dc394064c9b4427526bef41ef23915c53a62bc7",
        head: Some("3fb55b61c13a0677c7a00093bbf5ab2e0f322045eaf2aad08c9ae4097fce0bb1"),
        winner: 3,
        scores: &[0, 0, 0, 188],
        steps: 30,
    };
    let replay = released.agrees_with(include_bytes!("../records/v1-uno-with-bots.record"));
    let bots: Vec<_> = replay.seats.iter().filter_map(|seat| seat.bot).collect();
    assert_eq!(bots, [BotLevel::Easy, BotLevel::Normal, BotLevel::Hard]);
}

#[test]
fn classic_with_five_cards_still_verifies() {
    let released = Released {
        game: "558964ff907322c463b7f380419d85b89dba772a7a275dc97bc0dddf63ddda81",
        head: Some("ecae50a06b068646367510d8d229a206799412fdb22f1ea3ef8316391c6d10b0"),
        winner: 0,
        scores: &[66, 42],
        steps: 17,
    };
    let replay = released.agrees_with(include_bytes!("../records/v1-24-five-cards.record"));
    let sizes = turns(&replay).iter().map(|turn| turn.hand.cards().len());
    assert_eq!(sizes.collect::<Vec<_>>(), [5; 16]);
}

#[test]
fn an_offline_match_still_replays() {
    let released = Released {
        game: "49a48c0c947bbc78b7d4442745386ced28dff59c9b92efd8d94b9968e74dd858",
        head: None,
        winner: 1,
        scores: &[0, 501, 0, 0],
        steps: 340,
    };
    let replay = released.agrees_with(include_bytes!("../records/v1-uno-match.offline"));
    assert_eq!(deals(&replay).len(), 5);
}

#[test]
fn an_offline_game_of_24_still_replays() {
    let released = Released {
        game: "398d48e3ff58e3dcfa2199857f448dcd5159cfc69fed2dfd120559d6d5843436",
        head: None,
        winner: 0,
        scores: &[39, 34],
        steps: 27,
    };
    let replay = released.agrees_with(include_bytes!("../records/v1-24.offline"));
    assert_eq!(turns(&replay).len(), 26);
}
