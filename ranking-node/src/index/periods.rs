//! The boards of a week or a month, and who won the past ones.
//!
//! A rated one is counted from its stretch of the fold when it is first read, and then kept in step.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::time::Duration;

use wildsum_engine::catalog::GameKind;
use wildsum_engine::catalog::make24::{Date, Difficulty, Mode};
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::wire::ranking::{
    Page, Period, RatedRow, ScoreRow, Span, Standing, UnixMillis, Who,
};

use super::boards::Ranked;
use super::games::Folded;
use super::people::PEOPLE;
use super::ranks::Merit;
use super::scores::Score;
use super::tables::Table;
use super::{Index, Paging, Result, ScoreBoard};
use crate::rating::Tally;

const BEST_RUNS: Table<(Mode, Difficulty, Span, PlayerKey), Score> = Table::new(b'b');

/// Of players who tie for first place, this many are named.
const NAMED_WINNERS: usize = 8;

/// What has a board for each week and month.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contest {
    Rated(GameKind),
    Solo(Mode, Difficulty),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Winners {
    pub span: Span,
    pub who: Vec<Who>,
    /// The points won, or the run's score.
    pub figure: u32,
}

#[derive(Default)]
pub struct Periods {
    /// For each rated board that is loaded, what its players did in its span alone.
    tallies: BTreeMap<(GameKind, Span), HashMap<PlayerKey, Tally>>,
    /// The winning figure and the winners, of the past boards that have been asked for.
    winners: BTreeMap<(Contest, Span), (u32, Vec<PlayerKey>)>,
}

impl Periods {
    pub fn unload_boards(&mut self) {
        self.tallies.clear();
    }
}

fn spans_at(time: UnixMillis) -> impl Iterator<Item = Span> {
    let date = Date::at(Duration::from_millis(time));
    let periods = [Period::Week, Period::Month].into_iter();
    periods.filter_map(move |period| Span::of(period, date))
}

fn times(span: Span) -> Range<UnixMillis> {
    let millis = |time: Duration| time.as_millis() as UnixMillis;
    millis(span.first().start())..millis(span.last().end())
}

fn merit(tally: &Tally) -> Merit {
    let [points, wins] = [tally.points, tally.wins].map(|n| i32::try_from(n).unwrap_or(i32::MAX));
    (points, wins)
}

impl Index {
    pub fn rated_page_in(
        &mut self,
        kind: GameKind,
        span: Span,
        paging: Paging,
    ) -> Result<Page<RatedRow>> {
        let ladder = Ranked::Span(Contest::Rated(kind), span);
        if self.makes_room_for(ladder) {
            let tallies = self.tally(kind, span)?;
            let rows = tallies.iter().map(|(player, own)| (merit(own), *player));
            self.install(ladder, rows.collect());
            self.periods.tallies.insert((kind, span), tallies);
        }
        self.page(ladder, paging, |player| {
            let own = self.periods.tallies[&(kind, span)].get(&player);
            let Some((own, all_time)) = own.zip(self.roll.standings(player).get(kind)) else {
                return Ok(None);
            };
            let standing = Standing {
                rank: self.ranks(ladder).rank(merit(own)),
                points: own.points,
                games: own.games,
                wins: own.wins,
                ..all_time
            };
            let who = self.who(player)?;
            Ok(Some(RatedRow { who, standing }))
        })
    }

    pub fn score_page_in(
        &mut self,
        mode: Mode,
        difficulty: Difficulty,
        span: Span,
        paging: Paging,
    ) -> Result<Page<ScoreRow>> {
        let contest = Contest::Solo(mode, difficulty);
        let ladder = Ranked::Span(contest, span);
        if self.makes_room_for(ladder) {
            let rows = self.rows(contest, span)?.into_iter();
            self.install(
                ladder,
                rows.map(|(merit, player, _)| (merit, player)).collect(),
            );
        }
        self.page(ladder, paging, |player| {
            let run = self
                .tables
                .get(BEST_RUNS, &(mode, difficulty, span, player))?;
            run.map(|run| self.row_of(ladder, ScoreBoard::Solo(mode, difficulty), player, run))
                .transpose()
        })
    }

    /// Of the latest `count` spans before `before` in which somebody won something, newest first.
    pub fn winners(
        &mut self,
        contest: Contest,
        before: Span,
        count: usize,
    ) -> Result<Vec<Winners>> {
        let (mut found, earliest) = (Vec::new(), self.meta.earliest);
        let past = std::iter::successors(before.previous(), |span| span.previous());
        for span in past.take_while(|span| times(*span).end > earliest) {
            if found.len() == count {
                break;
            }
            if !self.periods.winners.contains_key(&(contest, span)) {
                let best = self.first_place(contest, span)?;
                self.periods.winners.insert((contest, span), best);
            }
            let (figure, players) = &self.periods.winners[&(contest, span)];
            if !players.is_empty() {
                let who = players.iter().map(|player| self.who(*player));
                let (who, figure) = (who.collect::<Result<_>>()?, *figure);
                found.push(Winners { span, who, figure });
            }
        }
        Ok(found)
    }

    fn first_place(&self, contest: Contest, span: Span) -> Result<(u32, Vec<PlayerKey>)> {
        let mut rows = self.rows(contest, span)?;
        rows.retain(|(_, player, figure)| *figure > 0 && !self.is_banned(player));
        let best = rows.iter().map(|(merit, ..)| *merit).max();
        rows.retain(|(merit, ..)| Some(*merit) == best);
        rows.sort_unstable();
        let players = rows.iter().take(NAMED_WINNERS).map(|row| row.1);
        Ok((rows.first().map_or(0, |row| row.2), players.collect()))
    }

    /// Each player's merit, and the figure that a board shows.
    fn rows(&self, contest: Contest, span: Span) -> Result<Vec<(Merit, PlayerKey, u32)>> {
        match contest {
            Contest::Rated(kind) => {
                let tallies = self.tally(kind, span)?.into_iter();
                Ok(Vec::from_iter(
                    tallies.map(|(player, own)| (merit(&own), player, own.points)),
                ))
            }
            Contest::Solo(mode, difficulty) => {
                let board = ScoreBoard::Solo(mode, difficulty);
                let runs = self.tables.scan(BEST_RUNS, &(mode, difficulty, span));
                runs.map(|row| row.map(|((.., player), run)| (board.merit(run), player, run.score)))
                    .collect()
            }
        }
    }

    fn tally(&self, kind: GameKind, span: Span) -> Result<HashMap<PlayerKey, Tally>> {
        let mut tallies = HashMap::<_, Tally>::new();
        for folded in self.folded_within(times(span))? {
            let folded = folded?;
            for (player, finish) in folded.counted().filter(|_| folded.game.kind == kind) {
                tallies.entry(player).or_default().count(finish);
            }
        }
        Ok(tallies)
    }

    /// Follows a game that has just been folded.
    pub(super) fn count_in_spans(&mut self, folded: &Folded) {
        for span in self.loaded_spans_of(folded) {
            let kind = folded.game.kind;
            for (player, finish) in folded.counted() {
                let before = self.periods.tallies[&(kind, span)].get(&player);
                let mut tally = before.cloned().unwrap_or_default();
                tally.count(finish);
                self.set_tally(kind, span, player, Some(tally));
            }
        }
    }

    /// Follows a game that has just been unfolded. Points stop at 0, so it cannot be subtracted.
    pub(super) fn recount_in_spans(&mut self, undone: &Folded) -> Result<()> {
        for span in self.loaded_spans_of(undone) {
            let (kind, start) = (undone.game.kind, times(span).start);
            for (player, _) in undone.counted() {
                let person = self.tables.require(PEOPLE, &player)?;
                let games = self.played(player, &person, 0, |played| played.time >= start)?;
                let mut tally = None::<Tally>;
                for played in games.iter().rev().filter(|played| played.kind == kind) {
                    let folded = self.folded(played.number)?;
                    for (_, finish) in folded.counted().filter(|seat| seat.0 == player) {
                        tally.get_or_insert_default().count(finish);
                    }
                }
                self.set_tally(kind, span, player, tally);
            }
        }
        Ok(())
    }

    /// Also forgets the winners of the game's spans, which it may change.
    fn loaded_spans_of(&mut self, Folded { game, .. }: &Folded) -> Vec<Span> {
        let mut spans = Vec::from_iter(spans_at(game.time));
        for span in &spans {
            let contest = Contest::Rated(game.kind);
            self.periods.winners.remove(&(contest, *span));
        }
        spans.retain(|span| self.periods.tallies.contains_key(&(game.kind, *span)));
        spans
    }

    fn set_tally(&mut self, kind: GameKind, span: Span, player: PlayerKey, new: Option<Tally>) {
        let tallies = self.periods.tallies.entry((kind, span)).or_default();
        let (old, merited) = (tallies.remove(&player), new.as_ref().map(merit));
        tallies.extend(new.map(|tally| (player, tally)));
        let ladder = Ranked::Span(Contest::Rated(kind), span);
        self.rerank(ladder, player, old.as_ref().map(merit), merited);
    }

    pub(super) fn add_run_in_spans(
        &mut self,
        player: PlayerKey,
        (mode, difficulty): (Mode, Difficulty),
        run: Score,
    ) -> Result<()> {
        let (board, contest) = (
            ScoreBoard::Solo(mode, difficulty),
            Contest::Solo(mode, difficulty),
        );
        for span in spans_at(run.time) {
            let key = (mode, difficulty, span, player);
            let old = self.tables.get(BEST_RUNS, &key)?;
            if board.prefers(run, old) {
                let [old, new] = [old, Some(run)].map(|run| run.map(|run| board.merit(run)));
                self.rerank(Ranked::Span(contest, span), player, old, new);
                self.tables.put(BEST_RUNS, &key, &run);
                self.periods.winners.remove(&(contest, span));
            }
        }
        Ok(())
    }
}
