//! What the screen asks of a family of boards, and fetching their rows.

use std::ops::Range;

use eframe::egui::Ui;
use wildsum_p2p::net::ranking::{Contest, Paging, RankingClient};
use wildsum_p2p::wire::ranking::{DEFAULT_PAGE_ROWS, Page, Period, Who};

use crate::client::{Client, Error, MaybeSend, Request};

pub type Rows = Request<Page<Row>>;

/// Which page of a board to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Start {
    /// The one that skips this many rows.
    At(u32),
    /// The one with the player's own row, whose rank this is.
    Own(u32),
}

/// Boards that share their choices, such as a difficulty. Each is a tab.
pub trait Boards {
    fn tabs(&self) -> Vec<&'static str>;

    /// What a tab is called in an address.
    fn name(&self, tab: usize) -> String;

    /// Shows the choices under the tabs, and says whether one changed.
    fn edit(&mut self, ui: &mut Ui, tab: usize, period: Period) -> bool;

    /// What the tab shows, if that has weekly and monthly boards.
    fn contest(&self, tab: usize) -> Option<Contest>;

    /// A past winner's score.
    fn figure(&self, tab: usize, score: u32) -> String;

    fn when_empty(&self, tab: usize) -> &'static str;

    fn ask(&self, client: &Client, tab: usize, period: Period, start: Start) -> Rows;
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
    start: Start,
    fetch: impl Fn(RankingClient, Paging) -> Answer + MaybeSend + 'static,
    row: impl Fn(Raw) -> Row + Copy + MaybeSend + 'static,
) -> Rows
where
    Answer: Future<Output = Result<Page<Raw>, Refusal>> + MaybeSend,
    Error: From<Refusal>,
{
    let convert = move |page: Page<Raw>| Page {
        entries: page.entries.into_iter().map(row).collect(),
        offset: page.offset,
        total: page.total,
        own: page.own.map(row),
    };
    let (identity, name) = (client.account.identity(), client.profile().name.clone());
    client.nodes.ask::<_, Error, _>(move |node| async move {
        let mut search = Search::from(start);
        let mut renamed = false;
        loop {
            let paging = Paging {
                offset: search.offset,
                limit: DEFAULT_PAGE_ROWS,
                player: Some(identity.key()),
            };
            let rows = fetch(node.clone(), paging).await.map(convert)?;
            // Otherwise a new name would reach the boards only with the next result.
            let outdated = rows.own.as_ref().is_some_and(|own| own.who.name != name);
            if outdated
                && !std::mem::replace(&mut renamed, true)
                && node.rename(&identity, name.clone()).await.is_ok()
            {
                continue;
            }
            if !search.goes_on(&rows) {
                return Ok(rows);
            }
        }
    })
}

/// A search for the player's page. A rank does not say where a row is, since ties share it, but a
/// board is in the order of ranks and then keys.
struct Search {
    offset: u32,
    /// The numbers of the pages that may have the row.
    pages: Range<u32>,
}

impl From<Start> for Search {
    fn from(start: Start) -> Self {
        let (offset, pages) = match start {
            Start::At(offset) => (offset, 0..0),
            Start::Own(rank) => {
                let page = rank.saturating_sub(1) / DEFAULT_PAGE_ROWS;
                (page * DEFAULT_PAGE_ROWS, 0..u32::MAX / DEFAULT_PAGE_ROWS)
            }
        };
        Self { offset, pages }
    }
}

impl Search {
    /// Halves what is left, given the rows at `offset`, and says whether to ask for others.
    fn goes_on(&mut self, rows: &Page<Row>) -> bool {
        let Some(own) = &rows.own else { return false };
        let (page, pages) = (self.offset / DEFAULT_PAGE_ROWS, &mut self.pages);
        let order = |row: &Row| (row.rank, row.who.player);
        match rows.entries.last() {
            _ if (rows.entries.iter()).any(|row| row.who.player == own.who.player) => return false,
            Some(last) if order(last) < order(own) => pages.start = page + 1,
            _ => pages.end = pages.end.min(page),
        }
        pages.end = pages.end.min(rows.total.div_ceil(DEFAULT_PAGE_ROWS));
        self.offset = pages.start.midpoint(pages.end) * DEFAULT_PAGE_ROWS;
        pages.start < pages.end
    }
}
