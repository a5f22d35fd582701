//! What the screen asks of a family of boards, and fetching their rows.

use eframe::egui::Ui;
use wildsum_p2p::net::ranking::{Paging, RankingClient};
use wildsum_p2p::wire::ranking::{DEFAULT_PAGE_ROWS, Page, Who};

use crate::client::{Client, Error, MaybeSend, Request};

pub type Rows = Request<Page<Row>>;

/// Boards that share their choices, such as a difficulty. Each is a tab.
pub trait Boards {
    fn tabs(&self) -> Vec<&'static str>;

    /// What a tab is called in an address.
    fn name(&self, tab: usize) -> String;

    /// Shows the choices under the tabs, and says whether one changed.
    fn edit(&mut self, ui: &mut Ui, tab: usize) -> bool;

    fn when_empty(&self, tab: usize) -> &'static str;

    fn ask(&self, client: &Client, tab: usize, offset: u32) -> Rows;
}

/// A row of any board.
pub struct Row {
    pub(super) rank: u32,
    pub(super) who: Who,
    /// Called as the row is shown, since only the window's thread speaks the player's language.
    pub(super) words: Box<dyn Fn() -> (String, String) + Send + Sync>,
}

impl Row {
    /// `words` gives the row's figure, and the detail under its name.
    pub fn new(
        rank: u32,
        who: Who,
        words: impl Fn() -> (String, String) + Send + Sync + 'static,
    ) -> Self {
        let words = Box::new(words);
        Self { rank, who, words }
    }
}

/// Fetches one page of a board from the player's node.
pub fn ask<Raw, Refusal, Answer>(
    client: &Client,
    offset: u32,
    fetch: impl Fn(RankingClient, Paging) -> Answer + MaybeSend + 'static,
    row: impl Fn(Raw) -> Row + Copy + MaybeSend + 'static,
) -> Rows
where
    Answer: Future<Output = Result<Page<Raw>, Refusal>> + MaybeSend,
    Error: From<Refusal>,
{
    let paging = Paging {
        offset,
        limit: DEFAULT_PAGE_ROWS,
        player: Some(client.key()),
    };
    let convert = move |page: Page<Raw>| Page {
        entries: page.entries.into_iter().map(row).collect(),
        offset: page.offset,
        total: page.total,
        own: page.own.map(row),
    };
    let (identity, name) = (client.account.identity(), client.profile().name.clone());
    client.nodes.ask::<_, Error, _>(move |node| async move {
        let rows = fetch(node.clone(), paging).await.map(convert)?;
        // Otherwise a new name would reach the boards only with the next result.
        let outdated = rows.own.as_ref().is_some_and(|own| own.who.name != name);
        if outdated && node.rename(&identity, name).await.is_ok() {
            return Ok(fetch(node, paging).await.map(convert)?);
        }
        Ok(rows)
    })
}
