//! The rated board that every game has.

use eframe::egui::Ui;
use wildsum_p2p::net::ranking::{RankBy, RankingClient};
use wildsum_p2p::wire::ranking::RatedRow;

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

    fn edit(&mut self, ui: &mut Ui, _: usize) -> bool {
        let orders = [
            (RankBy::Rating, t!("boards-by-rating")),
            (RankBy::Points, t!("boards-by-points")),
        ];
        tabs(ui, &mut self.0, &orders)
    }

    fn when_empty(&self, _: usize) -> &'static str {
        t!("boards-no-ratings")
    }

    fn ask(&self, client: &Client, tab: usize, start: Start) -> Rows {
        let (game, by) = (games::ALL[tab].kind(), self.0);
        let fetch = move |node: RankingClient, paging| async move {
            node.rated_board(game, by, paging).await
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
