use std::time::Duration;

use wildsum_engine::catalog::make24::{Difficulty, Mode, daily_hand, solve};
use wildsum_p2p::net::ranking::Paging;
use wildsum_p2p::wire::ranking::{DailyAnswer, ErrorCode, signed_body};

use crate::support::*;

const BRISK: Duration = Duration::from_millis(1);

#[tokio::test]
async fn each_mode_reaches_its_own_board_with_a_ticket_that_works_once() {
    let Local {
        node: _node,
        client,
        dir: _dir,
    } = Local::start().await;
    for mode in Mode::ALL {
        let ticket = client
            .ticket(&player(1), mode, Difficulty::Normal)
            .await
            .unwrap();
        let run = finished_run(1, &ticket, BRISK);
        let placed = client.finish_run(run.clone()).await.unwrap();
        assert_eq!(
            (placed.row.rank, placed.total, placed.row.score),
            (1, 1, placed.score)
        );
        assert!(if mode == Mode::Challenge {
            placed.score == 5
        } else {
            placed.score > 0
        });

        assert_eq!(
            client.finish_run(run).await.as_ref(),
            Ok(&placed),
            "a retry"
        );
        let second = finished_run(1, &ticket, 2 * BRISK);
        assert_eq!(
            refusal(client.finish_run(second).await),
            ErrorCode::BadTicket
        );

        let (_, board) = get_json(client.url(), &format!("api/v1/leaderboard/{mode}")).await;
        assert_eq!(board["entries"][0]["score"], placed.score);
        assert_eq!(
            client
                .solo_board(mode, Difficulty::Hard, Paging::default())
                .await
                .unwrap()
                .total,
            0
        );
    }
    assert_eq!(
        client
            .player(player(1).key())
            .await
            .unwrap()
            .unwrap()
            .bests
            .len(),
        3
    );
}

#[tokio::test]
async fn a_ticket_outlives_a_restart_but_not_the_next_ticket_or_a_false_time() {
    let local = Local::start().await;
    let ticket = async || {
        local
            .client
            .ticket(&player(1), Mode::Classic, Difficulty::Easy)
            .await
            .unwrap()
    };
    let (cancelled, latest) = (ticket().await, ticket().await);
    assert_eq!(
        refusal(
            local
                .client
                .finish_run(finished_run(1, &cancelled, BRISK))
                .await
        ),
        ErrorCode::BadTicket
    );
    let slow = finished_run(1, &latest, Duration::from_secs(600));
    assert_eq!(
        refusal(local.client.finish_run(slow).await),
        ErrorCode::InvalidRun
    );
    let local = Local::start_in(local.stop().await).await;
    assert_eq!(
        local
            .client
            .finish_run(finished_run(1, &latest, BRISK))
            .await
            .unwrap()
            .total,
        1
    );
}

#[tokio::test]
async fn the_daily_takes_one_right_answer_on_its_day() {
    let Local {
        node: _node,
        client,
        dir: _dir,
    } = Local::start().await;
    let date = today();
    let [past, future] = [date.number() - 2, date.number() + 2]
        .map(|day| wildsum_engine::catalog::make24::Date::from_number(day).unwrap());
    for other in [past, future] {
        assert_eq!(
            refusal(client.answer_daily(daily_answer(1, other)).await),
            ErrorCode::WrongDate
        );
    }
    let equation = solve(&daily_hand(past)).unwrap().best();
    let wrong = signed_body(
        &player(1),
        DailyAnswer {
            date,
            name: name("Ada"),
            equation,
            nonce: [0; 32],
        },
    );
    assert_eq!(
        refusal(client.answer_daily(wrong).await),
        ErrorCode::WrongAnswer
    );
    let mut forged = daily_answer(1, date);
    forged[1..33].copy_from_slice(&player(2).key().0);
    assert_eq!(
        refusal(client.answer_daily(forged).await),
        ErrorCode::BadSignature
    );

    let answer = daily_answer(1, date);
    let placed = client.answer_daily(answer.clone()).await.unwrap();
    assert_eq!(
        (placed.score, placed.row.streak),
        (solve(&daily_hand(date)).unwrap().best().score(), Some(1))
    );
    assert_eq!(
        client.answer_daily(answer).await.as_ref(),
        Ok(&placed),
        "a retry"
    );
    assert_eq!(
        refusal(client.answer_daily(daily_answer(1, date)).await),
        ErrorCode::AlreadyAnswered
    );
    assert_eq!(
        client
            .daily_board(date, Paging::default())
            .await
            .unwrap()
            .entries,
        [placed.row]
    );
}

#[tokio::test]
async fn a_classroom_is_served_and_fishing_for_an_easy_seed_is_not() {
    let Local {
        node: _node,
        client,
        dir: _dir,
    } = Local::start().await;
    let date = today();
    for pupil in 0..40 {
        client.rename(&player(pupil), name("Pupil")).await.unwrap();
        client
            .answer_daily(daily_answer(pupil, date))
            .await
            .unwrap();
        client
            .ticket(&player(pupil), Mode::Level, Difficulty::Easy)
            .await
            .unwrap();
    }
    let mut refused = None;
    for _ in 0..60 {
        refused = refused.or(client
            .ticket(&player(0), Mode::Level, Difficulty::Easy)
            .await
            .err());
    }
    assert_eq!(
        refused.and_then(|error| error.code()),
        Some(ErrorCode::RateLimited)
    );
    assert!(
        client
            .ticket(&player(1), Mode::Level, Difficulty::Easy)
            .await
            .is_ok()
    );
}
