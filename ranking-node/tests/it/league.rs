use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;
use wildsum_engine::catalog::make24::{Date, Difficulty, Mode};
use wildsum_p2p::net::ranking::{Paging, RankingClient};

use crate::support::*;

/// A node's place in a league, whether or not it is up.
struct Site {
    dir: TempDir,
    port: u16,
    running: Option<Process>,
    client: RankingClient,
}

impl Site {
    fn new() -> Self {
        let port = free_port();
        let client = RankingClient::new(format!("http://127.0.0.1:{port}").parse().unwrap());
        Self {
            dir: tempfile::tempdir().unwrap(),
            port,
            running: None,
            client,
        }
    }

    fn url(&self) -> String {
        self.client.url().to_string()
    }

    fn start(&mut self, trust: &[String]) {
        let mut command = Command::new(PROGRAM);
        command.env("WILDSUM_TRUST", trust.join(","));
        self.running
            .insert(Process::spawn(command, self.dir.path(), self.port))
            .client();
    }

    fn kill(&mut self) {
        self.running = None;
    }

    async fn answers(&self, date: Date) -> u32 {
        self.client
            .daily_board(date, Paging::default())
            .await
            .map_or(0, |page| page.total)
    }

    async fn reaches(&self, date: Date, answers: u32) {
        eventually("the answers arrive", async || {
            self.answers(date).await == answers
        })
        .await;
    }
}

#[tokio::test]
async fn three_nodes_that_take_turns_being_down_end_with_the_same_boards() {
    let mut sites = [(); 3].map(|()| Site::new());
    let (everyone, date) = (sites.each_ref().map(Site::url), today());
    sites[0].start(&everyone);
    sites[1].start(&everyone);
    let mut games = Vec::new();
    for down in [2, 0, 1] {
        sites[down].kill();
        for up in [(down + 1) % 3, (down + 2) % 3] {
            let (client, round) = (&sites[up].client, games.len() as u32);
            let game = Game::uno(
                &[round % 3, (round + 1) % 3],
                key_of(sites[up].dir.path()),
                round.into(),
            );
            client.hand_in(game.id, &game.record).await.unwrap();
            client
                .answer_daily(daily_answer(round, date))
                .await
                .unwrap();
            let ticket = client
                .ticket(&player(round), Mode::Classic, Difficulty::Normal)
                .await
                .unwrap();
            client
                .finish_run(finished_run(round, &ticket, Duration::ZERO))
                .await
                .unwrap();
            client
                .rename(&player(0), name(&format!("Name {round}")))
                .await
                .unwrap();
            games.push(game);
        }
        sites[down].start(&everyone);
    }
    let mut agreed = Vec::new();
    eventually("the boards agree", async || {
        agreed = boards(sites[0].client.url(), date).await;
        agreed[6]["total"] == 6
            && agreed == boards(sites[1].client.url(), date).await
            && agreed == boards(sites[2].client.url(), date).await
    })
    .await;
    let uno = agreed[0]["entries"].as_array().unwrap();
    assert_eq!(
        uno.iter()
            .map(|row| row["games"].as_u64().unwrap())
            .collect::<Vec<_>>(),
        [4, 4, 4]
    );
    assert!(uno.iter().any(|row| row["name"] == "Name 5"));

    // A newcomer gets the seals of a node that is down from the others, given its key.
    sites[0].kill();
    let mut list = everyone.clone();
    list[0] = format!("{}@{}", key_of(sites[0].dir.path()), list[0]);
    let mut newcomer = Site::new();
    newcomer.start(&list);
    eventually("the newcomer has filled itself", async || {
        boards(newcomer.client.url(), date).await == agreed
    })
    .await;
    assert_eq!(
        newcomer.client.record(games[0].id).await.as_ref(),
        Ok(&games[0].record)
    );
    newcomer.kill();
    let [first, last] = [&sites[0], &newcomer].map(|site| succeed(site.dir.path(), &["audit"]));
    assert_eq!(first, last);
}

#[tokio::test]
async fn a_restored_node_forks_nothing_and_gets_its_lost_seals_back() {
    let [mut own, mut friend] = [(); 2].map(|()| Site::new());
    let (both, date) = ([own.url(), friend.url()], today());
    own.start(&both);
    friend.start(&both);
    let backup = friend
        .dir
        .path()
        .join("friend's backup")
        .display()
        .to_string();
    own.client
        .answer_daily(daily_answer(1, date))
        .await
        .unwrap();
    succeed(own.dir.path(), &["backup", &backup]);
    own.client
        .answer_daily(daily_answer(2, date))
        .await
        .unwrap();
    friend.reaches(date, 2).await;

    own.kill();
    own.dir = tempfile::tempdir().unwrap();
    succeed(own.dir.path(), &["restore", &backup]);
    own.start(&[]);
    own.client
        .answer_daily(daily_answer(3, date))
        .await
        .unwrap();
    own.client
        .answer_daily(daily_answer(2, date))
        .await
        .unwrap();
    own.client
        .answer_daily(daily_answer(4, date))
        .await
        .unwrap();
    own.kill();
    own.start(&both);
    friend.reaches(date, 4).await;
    eventually("the earlier answer counts on both", async || {
        boards(own.client.url(), date).await == boards(friend.client.url(), date).await
    })
    .await;
    assert!(
        get_text(friend.client.url(), "metrics")
            .await
            .1
            .contains("forks 0")
    );
}

#[tokio::test]
async fn another_key_at_a_trusted_address_is_not_trusted() {
    let [mut own, mut friend, mut steady] = [(); 3].map(|()| Site::new());
    let (list, date) = ([friend.url(), steady.url()], today());
    friend.start(&[]);
    own.start(&list);
    friend
        .client
        .answer_daily(daily_answer(1, date))
        .await
        .unwrap();
    own.reaches(date, 1).await;
    let pinned = key_of(friend.dir.path());

    own.kill();
    friend.kill();
    friend.dir = tempfile::tempdir().unwrap();
    friend.start(&[]);
    friend
        .client
        .answer_daily(daily_answer(2, date))
        .await
        .unwrap();
    own.start(&list);
    // By the time a node that came up later has been heard, the first has been tried.
    steady.start(&[]);
    steady
        .client
        .answer_daily(daily_answer(3, date))
        .await
        .unwrap();
    eventually("the third answer arrives", async || {
        matches!(own.client.player(player(3).key()).await, Ok(Some(_)))
    })
    .await;
    assert_eq!(own.answers(date).await, 2);
    let trusted = get_json(own.client.url(), "api/v1/node").await.1["trusted"].to_string();
    assert!(
        trusted.contains(&pinned.to_string())
            && !trusted.contains(&key_of(friend.dir.path()).to_string())
    );
}
