//! Statistics, achievements and history, from games that are really played.

use std::time::Duration;

use wildsum::client::{
    Achievement, Client, HostRequest, Notice, Outcome, Rating, Session, SoloRun,
};
use wildsum::games;
use wildsum_engine::catalog::make24::{
    self, Action, Classic, Date, Difficulty, Equation, HandSize, Op, daily_hand, solve,
};
use wildsum_engine::catalog::uno;
use wildsum_engine::catalog::{AnyGame, Move, Options};
use wildsum_engine::ledger::replay::Replay;
use wildsum_engine::rules::{BotLevel, Rules, View};
use wildsum_p2p::protocol::{Command, Role, Settings, TableView};
use wildsum_p2p::wire::ranking::Receipt;

use crate::process::{Node, eventually};
use crate::sessions::{casual, hurried, invite_of, play_out, settings, strongest, uno_for};

fn classic(difficulty: Difficulty, hand: HandSize, seats: u8) -> Settings {
    settings(Options::Make24(make24::Options { difficulty, hand }), seats)
}

fn has(client: &Client, achievement: Achievement) -> bool {
    client.profile().progress.earned(achievement).is_some()
}

/// The solution that does most for the achievements, if the hand has any.
fn showiest(view: View<'_, AnyGame>) -> Option<Equation> {
    let AnyGame::Make24(game) = view.state else {
        panic!("not a game of 24");
    };
    let solved = solve(&Classic::hand(view.with(game), view.seat?)?)?;
    let worth =
        |equation: &Equation| (equation.needs_fraction(), times(equation), equation.score());
    solved.solutions.into_iter().max_by_key(worth)
}

fn times(equation: &Equation) -> usize {
    equation.ops().filter(|op| *op == Op::Multiply).count()
}

#[test]
fn classic_counts_the_players_own_turns_and_earns_each_achievement_only_when_due() {
    let client = hurried(Client::in_memory());
    let (mut answers, mut skips, mut scores) = (Vec::<Equation>::new(), 0, Vec::new());
    let mut flawless = false;
    let wanted = [
        Achievement::FirstAnswer,
        Achievement::TenAnswers,
        Achievement::HundredPoints,
        Achievement::ThreeTimes,
        Achievement::TenPointTurn,
        Achievement::Fraction,
        Achievement::ClassicWithNoSkip,
    ];
    while !wanted.iter().all(|achievement| has(&client, *achievement)) || skips == 0 {
        assert!(scores.len() < 100);
        let hand = [HandSize::Four, HandSize::Five][scores.len() % 2];
        let session = client
            .tables
            .play_offline(classic(Difficulty::Normal, hand, 2), &[BotLevel::Hard]);
        let mut turns = Vec::new();
        play_out(&[&session], |view| {
            turns.push(showiest(view));
            Move::Make24(showiest(view).map_or(make24::Move::Skip, make24::Move::Answer))
        });
        answers.extend(turns.iter().flatten());
        skips += turns.iter().filter(|turn| turn.is_none()).count();
        scores.push(turns.iter().flatten().map(Equation::score).sum::<u32>());
        flawless |= !turns.contains(&None);
        let due = [
            !answers.is_empty(),
            answers.len() >= 10,
            scores.iter().sum::<u32>() >= 100,
            answers.iter().any(|equation| times(equation) >= 3),
            answers.iter().any(|equation| equation.score() >= 10),
            answers.iter().any(Equation::needs_fraction),
            flawless,
        ];
        assert_eq!(wanted.map(|achievement| has(&client, achievement)), due);
    }

    let stats = client.profile().progress.stats(games::make24::CLASSIC);
    assert_eq!(
        (stats.games, stats.completions),
        (scores.len() as u32, scores.len() as u32)
    );
    assert_eq!(
        (stats.answers, stats.skips),
        (answers.len() as u32, skips as u32)
    );
    assert_eq!(stats.best_score, scores.into_iter().max());
    assert!(has(&client, Achievement::QuickAnswer) && stats.best_millis.is_some());
    assert!(!has(&client, Achievement::MultiplayerWin));
    let first = Notice::Earned(Achievement::FirstAnswer);
    assert_eq!(
        client
            .take_notices()
            .iter()
            .filter(|notice| **notice == first)
            .count(),
        1
    );
}

/// Saves its +2s and +4s for a stack.
fn stacker(view: View<'_, AnyGame>) -> Move {
    let AnyGame::Uno(game) = view.state else {
        panic!("not a game of Uno");
    };
    let uno = view.with(game);
    let stacks = |card: uno::Card| matches!(card.rank(), uno::Rank::DrawTwo | uno::Rank::WildFour);
    match uno
        .playable_cards()
        .find(|(_, card)| stacks(*card) == (game.pending() > 0))
    {
        Some((slot, card)) => {
            Move::Uno(uno.play_and_call(slot, card.is_wild().then_some(uno::Colour::Red)))
        }
        None => strongest(view),
    }
}

#[test]
fn uno_counts_wins_streaks_and_stacks_and_keeps_each_replay() {
    let client = hurried(Client::in_memory());
    // No window waits for the player.
    client.tables.set_hidden(true);
    let (mut wins, mut highest_stack) = (Vec::new(), 0);
    while !(wins.contains(&true) && wins.contains(&false) && highest_stack >= 8) {
        assert!(wins.len() < 190);
        let session = client.tables.play_offline(uno_for(2), &[BotLevel::Hard]);
        play_out(&[&session], stacker);
        let finished = session.state().finished.clone().unwrap();
        let replay = Replay::open(&client.records.get(finished.game).unwrap()).unwrap();
        let AnyGame::Uno(end) = replay.steps.last().unwrap().game.view().state else {
            panic!("not a game of Uno");
        };
        let is_mine = |seat: wildsum_engine::rules::Seat| replay.seats[seat.index()].bot.is_none();
        wins.push(finished.winners.iter().any(is_mine));
        for event in end.history().events() {
            if let uno::Event::Stacked { seat, total } = *event
                && is_mine(seat)
            {
                highest_stack = highest_stack.max(total);
            }
        }
        assert_eq!(has(&client, Achievement::FirstUnoWin), wins.contains(&true));
        assert_eq!(has(&client, Achievement::PassTheStack), highest_stack >= 8);
    }

    let progress = &client.profile().progress;
    let (stats, runs) = (progress.stats(games::uno::MODE), wins.split(|won| !won));
    let runs = Vec::from_iter(runs.map(|run| run.len() as u32));
    assert_eq!(
        (stats.games, stats.wins),
        (wins.len() as u32, runs.iter().sum())
    );
    assert_eq!(
        (Some(&stats.streak), Some(&stats.best_streak)),
        (runs.last(), runs.iter().max())
    );
    let listed = progress
        .history
        .iter()
        .map(|line| line.outcome == Outcome::Won);
    assert_eq!(Vec::from_iter(listed), wins);
}

#[test]
fn a_bot_in_the_players_seat_earns_nothing() {
    let client = hurried(Client::in_memory());
    client.tables.set_autopilot(true, None);
    let session = client.tables.play_offline(
        classic(Difficulty::Easy, HandSize::Four, 2),
        &[BotLevel::Easy],
    );
    eventually(|| session.state().finished.clone());
    assert_eq!(client.profile().progress, Default::default());
}

/// Two people at a rated table that has started.
pub fn rated_table(ada: &Client, bob: &Client, settings: Settings) -> [Session; 2] {
    let settings = settings
        .with_turn_seconds(Some(300))
        .with_start_when_full(true);
    let hosting = ada.tables.host(HostRequest {
        rated: true,
        ..casual(settings)
    });
    let joining = bob.tables.join(&invite_of(&hosting), Role::Play, None);
    for session in [&hosting, &joining] {
        eventually(|| matches!(session.state().view, TableView::Lobby(_)).then_some(()));
        session.send(Command::Ready(true));
    }
    [hosting, joining]
}

/// Plays a rated game of Uno to its seal.
pub fn sealed_game(ada: &Client, bob: &Client) -> Receipt {
    let [first, second] = rated_table(&hurried(ada.clone()), &hurried(bob.clone()), uno_for(2));
    play_out(&[&first, &second], strongest);
    eventually(|| match &first.state().rating {
        Rating::Sealed(receipt) => Some(receipt.clone()),
        _ => None,
    })
}

#[test]
fn a_rated_win_with_a_catch_reaches_both_histories() {
    let node = Node::start();
    let (ada, bob) = (hurried(node.client()), hurried(node.client()));
    let [first, second] = rated_table(&ada, &bob, uno_for(2));
    std::thread::scope(|scope| {
        // Nobody calls UNO until someone has been caught.
        let caught = || has(&ada, Achievement::Catch) || has(&bob, Achievement::Catch);
        scope.spawn(|| {
            eventually(|| {
                for session in [&first, &second] {
                    if let TableView::Game(table) = &session.state().view
                        && table.game.view().state.need() == wildsum_engine::rules::Need::Window
                    {
                        session.send(Command::Play(Move::Uno(uno::Move::Catch)));
                    }
                }
                first.state().finished.clone()
            })
        });
        play_out(&[&first, &second], |view| match strongest(view) {
            Move::Uno(uno::Move::Play { slot, colour, .. }) => Move::Uno(uno::Move::Play {
                slot,
                colour,
                uno: caught(),
            }),
            other => other,
        });
    });

    assert!(has(&ada, Achievement::Catch) != has(&bob, Achievement::Catch));
    for (client, session, other) in [(&ada, &first, &bob), (&bob, &second, &ada)] {
        eventually(|| matches!(session.state().rating, Rating::Sealed(_)).then_some(()));
        let line = client.profile().progress.history[0].clone();
        let won = line.outcome == Outcome::Won;
        assert_eq!(line.rating_change, Some(if won { 8 } else { -8 }));
        assert_eq!(line.opponents, [other.profile().name.clone()]);
        assert_eq!(has(client, Achievement::MultiplayerWin), won);
    }
}

pub fn solo(client: &Client, mode: make24::Mode) -> SoloRun {
    SoloRun::unranked(&client.solo, mode, make24::Options::default())
}

pub fn answer(run: &SoloRun, hands: usize) {
    for _ in 0..hands {
        let best = run.read(|run, _| solve(&run.hand())).unwrap().best();
        run.act(Action::Answer(best)).unwrap();
    }
}

#[test]
fn level_counts_runs_skips_and_the_best_time() {
    let client = Client::in_memory();
    let stats = || client.profile().progress.stats(games::make24::LEVEL);
    let penalised = solo(&client, make24::Mode::Level);
    penalised.act(Action::Skip).unwrap();
    answer(&penalised, 10);
    let slow = stats().best_millis.unwrap();
    assert!(slow >= 10_000 && !has(&client, Achievement::CleanLevel));

    answer(&solo(&client, make24::Mode::Level), 10);
    assert!(stats().best_millis.unwrap() < slow && has(&client, Achievement::CleanLevel));
    let record = client.profile().progress.level_records[&Difficulty::Normal];
    assert_eq!(Some(record), stats().best_millis);

    let left = solo(&client, make24::Mode::Level);
    answer(&left, 1);
    left.give_up();
    let stats = stats();
    assert_eq!(
        (stats.games, stats.completions, stats.answers, stats.skips),
        (3, 2, 21, 1)
    );
    assert_eq!((stats.streak, stats.best_streak), (0, 2));
}

#[test]
fn challenge_keeps_the_highest_stage_and_ten_is_an_achievement() {
    let client = Client::in_memory();
    let mut highest = 0;
    for hands in [8, 9, 10, 4] {
        let run = solo(&client, make24::Mode::Challenge);
        answer(&run, hands);
        run.act(Action::Finish).unwrap();
        highest = run.read(|run, _| run.stage()).max(highest);
        assert_eq!(
            client.profile().progress.challenge_records[&Difficulty::Normal].0,
            highest
        );
        assert_eq!(has(&client, Achievement::StageTen), highest >= 10);
    }
    assert!(has(&client, Achievement::StageTen));
}

#[test]
fn seven_dailies_in_a_row_are_a_week_and_a_gap_starts_again() {
    let client = Client::in_memory();
    let date = |day: u32| Date::from_number(20_000 + day).unwrap();
    for day in (0..6).chain(7..14) {
        assert_eq!(has(&client, Achievement::FirstDaily), day > 0);
        assert!(!has(&client, Achievement::WeekStreak));
        let best = solve(&daily_hand(date(day))).unwrap().best();
        client
            .daily
            .answer(date(day), best, Some(Duration::from_millis(10_001)))
            .unwrap();
    }
    assert!(has(&client, Achievement::WeekStreak) && !has(&client, Achievement::QuickAnswer));
    let progress = &client.profile().progress;
    assert_eq!(
        [5, 13, 14, 15].map(|day| progress.daily_streak(date(day))),
        [6, 7, 7, 0]
    );
    let stats = progress.stats(games::make24::DAILY);
    assert_eq!(
        (stats.games, stats.best_streak, stats.best_millis),
        (13, 7, Some(10_001))
    );
}
