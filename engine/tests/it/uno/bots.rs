//! The bots' strength and manners. Every run is seeded, so none of these can fail by chance.

use wildsum_engine::catalog::uno::arena::{Arena, Entrant};
use wildsum_engine::catalog::uno::{Card, Colour, Move, Preset, Uno};
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::{BotLevel, Conduct, Need, Rules, SeededGame, Version};

use super::{P1, P2, position};

fn wins(preset: Preset, bots: &str, games: u64, seed: u64) -> Vec<u64> {
    let entrants: Vec<Entrant> = bots.split(',').map(|bot| bot.parse().unwrap()).collect();
    let mut arena = Arena::new(preset.into(), &entrants, seed).unwrap();
    arena.play(games);
    arena.wins().to_vec()
}

#[test]
fn the_arena_is_repeatable_and_fair_to_every_place() {
    let run = |seed| wins(Preset::Official, "random,random,random", 3000, seed);
    assert_eq!(run(1), run(1));
    assert_ne!(run(1), run(2));
    assert_eq!(run(1).iter().sum::<u64>(), 3000);
    assert!(run(1).iter().all(|wins| (900..1100).contains(wins)));
}

#[test]
fn wins_are_listed_in_the_order_given() {
    assert!(wins(Preset::Official, "simple,random", 2000, 1)[0] > 1080);
    let three = wins(Preset::Official, "random,random,normal", 3000, 1);
    assert!(three[2] > three[0].max(three[1]) + 100, "{three:?}");
}

#[test]
fn each_level_beats_the_one_below() {
    assert!(wins(Preset::Stacking, "normal,easy", 2000, 1)[0] > 1080);
    assert!(wins(Preset::Stacking, "normal,easy,easy,easy", 4000, 1)[0] > 1100);
    assert!(wins(Preset::Official, "hard,normal", 300, 1)[0] > 168);
}

#[test]
fn each_level_beats_the_one_below_at_a_party() {
    assert!(wins(Preset::Party, "normal,easy", 2000, 1)[0] > 1080);
    assert!(wins(Preset::Party, "hard,normal", 600, 1)[0] > 325);
}

#[test]
fn a_bot_takes_the_small_hand_keeps_its_own_and_jumps_no_sooner_than_a_person() {
    let mut rng = Rng::from_number(1);
    for level in [BotLevel::Easy, BotLevel::Normal, BotLevel::Hard] {
        let game = position(
            "preset party; hand P1 R7 B1 B2 Y3 G6; hand P2 G1 G2 G3 G5; hand P3 Y1; top R4; pile Y9",
        );
        let mv = Uno::bot_move(game.view(Some(P1)), level, &mut rng).unwrap();
        assert_eq!(mv.trades_with(), Some(super::P3));

        let game = position("preset party; hand P1 B1 B2; hand P2 R4 G2; top R4");
        let (_, delay) = Uno::bot_jump(game.view(Some(P2)), level, &mut rng).unwrap();
        assert!(delay.as_millis() >= 850);
    }
    let game =
        position("preset party; hand P1 R7 B1; hand P2 G1 G2 G3 G4 G5 G6 Y1 Y2; top R4; pile Y9");
    let mv = Uno::bot_move(game.view(Some(P1)), BotLevel::Normal, &mut rng);
    assert_eq!(mv, Some(Move::Draw));
}

#[test]
fn hard_moves_the_same_with_the_other_hands_taken_away() {
    let mut game = SeededGame::new(
        Uno::new(&Preset::Official.into(), 3, Version::LATEST).unwrap(),
        Rng::from_number(3),
    );
    let mut rng = Rng::from_number(4);
    while let Need::Move(seat) = game.state().need() {
        let own = game.view(Some(seat)).snapshot();
        let blind = Uno::auto_move(own.view(), &mut rng.clone());
        let mv = Uno::auto_move(game.view(Some(seat)), &mut rng);
        assert_eq!(mv, blind);
        game.play(seat, &mv.unwrap()).unwrap();
    }
    assert!(game.state().winners().is_some());
}

fn hard_plays(script: &str) -> (Option<Card>, Option<Colour>) {
    let game = position(script);
    let view = game.view(Some(P1));
    match Uno::bot_move(view, BotLevel::Hard, &mut Rng::from_number(1)) {
        Some(Move::Play { slot, colour, .. }) => (view.card(slot), colour),
        other => panic!("{other:?}"),
    }
}

#[test]
fn hard_finds_a_run_that_wins() {
    let (card, _) = hard_plays("preset official; hand P1 R7 RS RR; hand P2 B1; top R2; pile Y1");
    assert_ne!(card, "R7".parse().ok());
}

#[test]
fn hard_names_the_colour_on_which_the_last_card_failed() {
    let script = "hand P1 Y9 B1 B2 G3 W; hand P2 R1; top Y5; pile G9;
        P1 play Y9; P2 draw; P2 play G9 uno";
    assert_eq!(hard_plays(script), (Some(Card::WILD), Some(Colour::Yellow)));
}

#[test]
fn weaker_bots_forget_more_calls_and_catches() {
    let two_left = position("hand P1 R1 G2; hand P2 B1 B2; top R5");
    let window = position("hand P1 R1 G2; hand P2 B1 B2; top R5; P1 play R1");
    let mut rng = Rng::from_number(1);
    let [easy, normal, hard] = [BotLevel::Easy, BotLevel::Normal, BotLevel::Hard].map(|level| {
        let (mut forgotten, mut missed) = (0, 0);
        for _ in 0..200 {
            let play = Uno::bot_move(two_left.view(Some(P1)), level, &mut rng);
            forgotten += u32::from(matches!(play, Some(Move::Play { uno: false, .. })));
            missed += u32::from(
                Uno::bot_move(window.view(Some(P2)), level, &mut rng) != Some(Move::Catch),
            );
        }
        (forgotten, missed)
    });
    assert_eq!(hard, (0, 0));
    assert!(
        0 < normal.0 && normal.0 < easy.0 && easy.0 < 100,
        "{easy:?} {normal:?}"
    );
    assert!(
        0 < normal.1 && normal.1 < easy.1 && easy.1 < 200,
        "{easy:?} {normal:?}"
    );
}
