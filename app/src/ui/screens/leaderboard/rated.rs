//! The rated board that every game has.

use eframe::egui::Ui;
use wildsum_p2p::net::ranking::{Contest, RankBy, RankingClient};
use wildsum_p2p::wire::ranking::{Period, RatedRow};

use super::{Boards, Row, Rows, Start, ask};
use crate::client::Client;
use crate::games;
use crate::ui::widgets::tabs;
use crate::words::t;

pub struct RatedBoards(pub RankBy);

impl Boards for RatedBoards {
    fn tabs(&self) -> Vec<&'static str> {
        games::ALL.iter().map(|game| game.board_title()).collect()
    }

    fn name(&self, tab: usize) -> String {
        games::ALL[tab].kind().name().to_owned()
    }

    fn edit(&mut self, ui: &mut Ui, _: usize, period: Period) -> bool {
        let orders = [
            (RankBy::Rating, t!("boards-by-rating")),
            (RankBy::Points, t!("boards-by-points")),
        ];
        period == Period::All && tabs(ui, &mut self.0, &orders)
    }

    fn contest(&self, tab: usize) -> Option<Contest> {
        Some(Contest::Rated(games::ALL[tab].kind()))
    }

    fn figure(&self, _: usize, points: u32) -> String {
        points.to_string()
    }

    fn when_empty(&self, _: usize) -> &'static str {
        t!("boards-no-ratings")
    }

    fn ask(&self, client: &Client, tab: usize, period: Period, start: Start) -> Rows {
        let game = games::ALL[tab].kind();
        let by = if period == Period::All {
            self.0
        } else {
            RankBy::Points
        };
        let fetch = move |node: RankingClient, paging| async move {
            match period {
                Period::All => node.rated_board(game, by, paging).await,
                _ => node.rated_board_of(period, game, paging).await,
            }
        };
        ask(client, start, fetch, move |row| rated_row(by, row))
    }
}

fn rated_row(by: RankBy, RatedRow { who, standing, .. }: RatedRow) -> Row {
    Row::new(standing.rank, who, move || {
        let (figure, provisional) = match by {
            RankBy::Points => (standing.points.to_string(), false),
            RankBy::Rating => (standing.rating.to_string(), standing.provisional),
        };
        let (wins, games) = (standing.wins, standing.games);
        (figure, t!("boards-won-of", wins, games, provisional))
    })
}
