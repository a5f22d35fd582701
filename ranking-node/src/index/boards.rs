//! Boards as they are read: in order, in pages, and without banned players.

use wildsum_engine::catalog::GameKind;
use wildsum_engine::catalog::make24::Mode;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::wire::ranking::{Page, RatedRow, ScoreRow, Span, Standing};

use super::people::{PEOPLE, Person};
use super::ranks::{Merit, Ranks};
use super::roll::Standings;
use super::scores::{SCORES, Score};
use super::{Contest, Index, Result, ScoreBoard};
use crate::moderation::Moderation;

/// Past this many boards in memory, those of days, weeks and months are let go.
const MAX_LOADED: usize = 64;

/// One way of putting players in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ladder {
    Rating(GameKind),
    Points(GameKind),
    Score(ScoreBoard),
}

/// A board whose order can be in memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ranked {
    Ladder(Ladder),
    Span(Contest, Span),
}

impl Ladder {
    fn rated() -> impl Iterator<Item = Self> {
        GameKind::ALL
            .iter()
            .copied()
            .flat_map(|kind| [Self::Rating(kind), Self::Points(kind)])
    }

    /// The standing that this ladder ranks a player by, and its merit.
    fn weigh(self, standings: &Standings) -> Option<(Standing, Merit)> {
        match self {
            Self::Rating(kind) => standings.get(kind).map(|own| (own, (own.rating, 0))),
            Self::Points(kind) => standings.get(kind).map(|own| {
                let points = i32::try_from(own.points).unwrap_or(i32::MAX);
                (own, (points, own.rating))
            }),
            Self::Score(_) => None,
        }
    }

    fn merit(self, standings: &Standings) -> Option<Merit> {
        self.weigh(standings).map(|(_, merit)| merit)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Paging {
    pub offset: u32,
    pub limit: u32,
    /// Whose own row to add.
    pub player: Option<PlayerKey>,
}

impl Index {
    /// Applies bans and hidden names, and loads the boards so that no reader waits for them.
    pub fn moderate(&mut self, moderation: Moderation) -> Result<()> {
        self.moderation = moderation;
        self.ladders.clear();
        self.periods = Default::default();
        let mut rated: Vec<_> = Ladder::rated().map(|ladder| (ladder, Vec::new())).collect();
        for entry in self.tables.scan(PEOPLE, &()) {
            let (player, person) = entry?;
            let standings = Standings::of(&person);
            self.roll.note(player, &person.name, standings);
            for (ladder, rows) in &mut rated {
                rows.extend(ladder.merit(&standings).map(|merit| (merit, player)));
            }
        }
        for (ladder, rows) in rated {
            self.install(Ranked::Ladder(ladder), rows);
        }
        ScoreBoard::solo()
            .try_for_each(|(mode, difficulty)| self.load_scores(ScoreBoard::Solo(mode, difficulty)))
    }

    /// False if it is loaded already.
    pub(super) fn makes_room_for(&mut self, ladder: Ranked) -> bool {
        let missing = !self.ladders.contains_key(&ladder);
        if missing && self.ladders.len() >= MAX_LOADED {
            self.periods.unload_boards();
            self.ladders.retain(|ladder, _| {
                matches!(ladder, Ranked::Ladder(ladder) if !matches!(ladder, Ladder::Score(ScoreBoard::Daily(_))))
            });
        }
        missing
    }

    fn load_scores(&mut self, board: ScoreBoard) -> Result<()> {
        if !self.makes_room_for(board.ranked()) {
            return Ok(());
        }
        let rows = self.tables.scan(SCORES, &board);
        let rows = rows.map(|entry| entry.map(|((_, player), row)| (board.merit(row), player)));
        self.install(board.ranked(), rows.collect::<Result<_>>()?);
        Ok(())
    }

    pub(super) fn install(&mut self, ladder: Ranked, rows: Vec<(Merit, PlayerKey)>) {
        let shown = rows
            .into_iter()
            .filter(|(_, player)| !self.moderation.bans(player));
        self.ladders.insert(ladder, shown.collect());
    }

    /// Stores a person, and keeps what is in memory in step.
    pub(super) fn put_person(&mut self, player: PlayerKey, person: &Person) {
        self.tables.put(PEOPLE, &player, person);
        let new = Standings::of(person);
        let old = self.roll.note(player, &person.name, new);
        for ladder in Ladder::rated().filter(|ladder| ladder.merit(&old) != ladder.merit(&new)) {
            self.rerank(
                Ranked::Ladder(ladder),
                player,
                ladder.merit(&old),
                ladder.merit(&new),
            );
        }
    }

    pub(super) fn rerank(
        &mut self,
        ladder: Ranked,
        player: PlayerKey,
        old: Option<Merit>,
        new: Option<Merit>,
    ) {
        if let Some(ranks) = self
            .ladders
            .get_mut(&ladder)
            .filter(|_| !self.moderation.bans(&player))
        {
            old.into_iter().for_each(|old| ranks.remove(old, player));
            new.into_iter().for_each(|new| ranks.insert(new, player));
        }
    }

    pub(super) fn ranks(&self, ladder: Ranked) -> &Ranks {
        self.ladders
            .get(&ladder)
            .expect("`moderate` loads the boards before they are read")
    }

    pub fn is_banned(&self, player: &PlayerKey) -> bool {
        self.moderation.bans(player)
    }

    pub fn rated_page(&self, ladder: Ladder, paging: Paging) -> Result<Page<RatedRow>> {
        self.page(Ranked::Ladder(ladder), paging, |player| {
            let row = |standing| {
                Ok(RatedRow {
                    who: self.who(player)?,
                    standing,
                })
            };
            self.standing(ladder, player).map(row).transpose()
        })
    }

    pub(super) fn standing(&self, ladder: Ladder, player: PlayerKey) -> Option<Standing> {
        let (standing, merit) = ladder.weigh(&self.roll.standings(player))?;
        let rank = self.ranks(Ranked::Ladder(ladder)).rank(merit);
        Some(Standing { rank, ..standing })
    }

    pub fn score_page(&mut self, board: ScoreBoard, paging: Paging) -> Result<Page<ScoreRow>> {
        self.load_scores(board)?;
        self.page(board.ranked(), paging, |player| {
            self.score_row(board, player)
        })
    }

    pub(super) fn score_row(
        &self,
        board: ScoreBoard,
        player: PlayerKey,
    ) -> Result<Option<ScoreRow>> {
        let row = self.tables.get(SCORES, &(board, player))?;
        row.map(|row| self.row_of(board.ranked(), board, player, row))
            .transpose()
    }

    pub(super) fn row_of(
        &self,
        ladder: Ranked,
        board: ScoreBoard,
        player: PlayerKey,
        row: Score,
    ) -> Result<ScoreRow> {
        Ok(ScoreRow {
            rank: self.ranks(ladder).rank(board.merit(row)),
            who: self.who(player)?,
            score: row.score,
            points: matches!(board, ScoreBoard::Solo(Mode::Challenge, _)).then_some(row.tiebreak),
            streak: matches!(board, ScoreBoard::Daily(_)).then_some(row.tiebreak),
            time: row.time,
        })
    }

    pub(super) fn page<Row>(
        &self,
        ladder: Ranked,
        paging: Paging,
        row: impl Fn(PlayerKey) -> Result<Option<Row>>,
    ) -> Result<Page<Row>> {
        let ranks = self.ranks(ladder);
        let players = ranks.from(paging.offset).take(paging.limit as usize);
        let own = paging.player.filter(|player| !self.is_banned(player));
        Ok(Page {
            entries: players
                .filter_map(|player| row(player).transpose())
                .collect::<Result<_>>()?,
            offset: paging.offset,
            total: ranks.len(),
            own: own.map(&row).transpose()?.flatten(),
        })
    }
}
