mod periods;
mod upgrades;

use proptest::prelude::*;
use tempfile::TempDir;
use wildsum_engine::catalog::GameKind;
use wildsum_engine::catalog::make24::{Date, Difficulty, Mode};
use wildsum_engine::rng::Rng;

use super::*;
use crate::journal::Appender;
use crate::rating::Finish;
use crate::seal::{Claim, Named};
use crate::testing::*;

const ALL: Paging = Paging {
    offset: 0,
    limit: 200,
    player: None,
};
const UNO: Ladder = Ladder::Rating(GameKind::Uno);

/// An index over a journal of its own.
struct Bench {
    index: Index,
    journal: Appender,
    dir: TempDir,
}

impl Bench {
    fn new(policy: &Policy) -> Self {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("journal");
        Appender::create(&path, JOURNAL).unwrap();
        let journal = Appender::resume(&path, FIRST_FRAME).unwrap();
        Self {
            index: Self::open(&dir, policy),
            journal,
            dir,
        }
    }

    fn open(dir: &TempDir, policy: &Policy) -> Index {
        let (folder, journal) = (dir.path().join("sled"), dir.path().join("journal"));
        let mut index = Index::open(&folder, &journal, policy, &|_| ()).unwrap();
        index.moderate(Moderation::default()).unwrap();
        index
    }

    fn reopened(self, policy: &Policy) -> Self {
        self.index.close(&self.dir.path().join("sled")).unwrap();
        Self {
            index: Self::open(&self.dir, policy),
            journal: self.journal,
            dir: self.dir,
        }
    }

    fn holding(claims: impl IntoIterator<Item = Claim>) -> Self {
        let (mut bench, mut sealer) = (Self::new(&trusting(&[1])), sealer(1, 0));
        bench.add(
            &claims
                .into_iter()
                .map(|claim| sealer.seal(claim))
                .collect::<Vec<_>>(),
        );
        bench
    }

    fn add(&mut self, entries: &[Entry]) {
        let entries = Vec::from_iter(entries.iter().cloned().map(Kept::checked));
        let marks = self
            .journal
            .append(&entries.iter().map(Kept::to_bytes).collect::<Vec<_>>())
            .unwrap();
        for (mark, kept) in marks.into_iter().zip(&entries) {
            self.index.add(mark, kept).unwrap();
        }
        self.index.settle().unwrap();
    }

    /// Player, rank, rating, points and games.
    fn uno(&self) -> Vec<(u8, u32, i32, u32, u32)> {
        let rows = self.index.rated_page(UNO, ALL).unwrap().entries.into_iter();
        rows.map(|row| (row.who.player.0[0], row.standing))
            .map(|(player, s)| (player, s.rank, s.rating, s.points, s.games))
            .collect()
    }

    /// Player, rank and score.
    fn scores(&mut self, board: ScoreBoard) -> Vec<(u8, u32, u32)> {
        let rows = self.index.score_page(board, ALL).unwrap().entries;
        rows.iter()
            .map(|row| (row.who.player.0[0], row.rank, row.score))
            .collect()
    }

    /// All that a reader can see.
    fn shown(&mut self) -> String {
        let index = &mut self.index;
        let rated = [GameKind::Uno, GameKind::Make24].map(|kind| {
            [Ladder::Rating(kind), Ladder::Points(kind)]
                .map(|ladder| index.rated_page(ladder, ALL).unwrap())
        });
        let boards = (0..4)
            .map(|day| ScoreBoard::Daily(date(day)))
            .chain([solo(Mode::Level)]);
        let scores: Vec<_> = boards
            .map(|board| index.score_page(board, ALL).unwrap())
            .collect();
        let players: Vec<_> = (0..6)
            .map(|number| index.player(player(number)).unwrap())
            .collect();
        let games = index.latest_games(usize::MAX).unwrap();
        let periods = periods::shown(index);
        let whole = (
            index.digest().unwrap(),
            index.totals(),
            index.heads().unwrap(),
        );
        format!("{rated:?} {scores:?} {players:?} {games:?} {periods} {whole:?}")
    }
}

fn date(number: u32) -> Date {
    Date::from_number(number).unwrap()
}

fn solo(mode: Mode) -> ScoreBoard {
    ScoreBoard::Solo(mode, Difficulty::Normal)
}

fn run(by: u8, time: UnixMillis, mode: Mode, score: u32, points: u32) -> Claim {
    let outcome = Outcome::Run {
        by: named(by),
        mode,
        difficulty: Difficulty::Normal,
        score,
        points,
    };
    claim(("run", by, time), time, outcome)
}

fn daily(by: u8, day: u32, time: UnixMillis, score: u32) -> Claim {
    claim(
        ("daily", by, day),
        time,
        Outcome::Daily {
            by: named(by),
            date: date(day),
            score,
        },
    )
}

fn rename(by: u8, time: UnixMillis, to: &str) -> Claim {
    claim(
        ("name", by, time),
        time,
        Outcome::Rename(Named {
            player: player(by),
            name: name(to),
        }),
    )
}

/// Three chains of results among six players, with few enough times and subjects that many collide.
fn league_history(rng: &mut Rng) -> Vec<Entry> {
    let mut sealers = [sealer(1, 0), sealer(1, 1), sealer(2, 0)];
    let entries = (0..120).map(|_| {
        // From a Saturday in January to a Monday in February.
        let time = 30 * DAY + rng.below(24) as u64 * DAY / 8;
        let (by, figure) = (rng.below(6) as u8, rng.below(4) as u32);
        let claim = match rng.below(10) {
            0 => run(by, time, Mode::Level, figure, 0),
            1 | 2 => daily(by, rng.below(4) as u32, time, figure),
            3 => rename(by, time, ["Ada", "ada", "Bo", "Cy"][figure as usize]),
            _ => {
                let mut players: Vec<u8> = (0..6).collect();
                rng.shuffle(&mut players);
                let finishes = [Finish::Won, Finish::Lost, Finish::Left, Finish::Won];
                let seats = players
                    .into_iter()
                    .map(named)
                    .zip(finishes)
                    .take(2 + rng.below(3))
                    .collect();
                let kind = *rng.pick(GameKind::ALL).unwrap();
                claim(rng.below(150) as u32, time, Outcome::Game { kind, seats })
            }
        };
        sealers[rng.below(3)].seal(claim)
    });
    entries.collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: proptest::test_runner::RngSeed::Fixed(6),
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_order_of_arrival_changes_nothing(seed: u64) {
        let mut rng = Rng::from_number(seed);
        let policy = Policy { pair_limit: 2, ..trusting(&[1, 2]) };
        let mut entries = league_history(&mut rng);
        entries.sort_by_key(|entry| (entry.seal.header().time, entry.seal.verdict().unwrap().subject));
        let mut punctual = Bench::new(&policy);
        punctual.add(&entries);
        let expected = punctual.shown();

        entries.extend_from_within(40..60);
        rng.shuffle(&mut entries);
        let mut scrambled = Bench::new(&policy);
        scrambled.shown();
        entries.chunks(5 + rng.below(30)).for_each(|some| scrambled.add(some));
        prop_assert_eq!(&scrambled.shown(), &expected);
        prop_assert_eq!(&scrambled.reopened(&policy).shown(), &expected);
    }
}

#[test]
fn a_late_game_is_folded_in_at_its_own_time() {
    let mut bench = Bench::holding([win(1, 2000, &[1, 2])]);
    assert_eq!(bench.uno(), [(1, 1, 1008, 25, 1), (2, 2, 992, 0, 1)]);
    bench.add(&[sealer(1, 1).seal(win(2, 1000, &[2, 1]))]);
    // Player 2's loss now comes after their win, so it costs them points.
    assert_eq!(bench.uno(), [(1, 1, 1000, 25, 2), (2, 1, 1000, 15, 2)]);
    let receipt = bench
        .index
        .receipt(&win(1, 0, &[]).verdict.subject)
        .unwrap()
        .unwrap();
    assert_eq!(
        (
            receipt.players[0].rating_before,
            receipt.players[0].rating_after
        ),
        (992, 1000)
    );
}

#[test]
fn a_game_sealed_twice_counts_once_at_its_earliest_seal() {
    let bench = Bench::holding([
        win(1, 5000, &[1, 2]),
        win(1, 3000, &[1, 2]),
        win(1, 4000, &[1, 2]),
    ]);
    assert_eq!(bench.uno(), [(1, 1, 1008, 25, 1), (2, 2, 992, 0, 1)]);
    assert_eq!(bench.index.latest_games(9).unwrap()[0].time, 3000);
}

#[test]
fn only_ten_games_a_day_count_between_a_pair() {
    let farm = (0..11).map(|id| win(id, DAY - 20 + u64::from(id), &[1, 2]));
    let bench = Bench::holding(farm.chain([win(11, DAY - 1, &[1, 2, 3]), win(12, DAY, &[1, 2])]));
    let games = bench.index.latest_games(4).unwrap().into_iter().rev();
    let counted: Vec<Vec<_>> = games
        .map(|game| game.players.iter().map(|seat| seat.counted).collect())
        .collect();
    assert_eq!(
        counted,
        [
            vec![true; 2],
            vec![false; 2],
            vec![true, false, true],
            vec![true; 2]
        ]
    );
    let games: Vec<_> = bench
        .uno()
        .iter()
        .map(|row| (row.0, row.3, row.4))
        .collect();
    assert_eq!(games, [(1, 300, 12), (3, 0, 1), (2, 0, 11)]);
}

#[test]
fn the_boards_follow_the_list_of_witnesses() {
    let mut bench = Bench::new(&trusting(&[1]));
    bench.add(&[
        sealer(1, 0).seal(win(1, 1, &[1, 2])),
        sealer(2, 0).seal(win(2, 2, &[3, 4])),
    ]);
    for (witnesses, players) in [(&[1][..], 2), (&[1, 2], 4), (&[1, 3], 2)] {
        bench = bench.reopened(&trusting(witnesses));
        assert_eq!(bench.uno().len(), players);
    }
}

#[test]
fn each_solo_board_keeps_a_best_run_in_its_own_order() {
    let runs = [(1, 5, 9), (1, 7, 1), (2, 6, 0), (3, 7, 2)];
    let claims = Mode::ALL
        .into_iter()
        .flat_map(|mode| runs.map(|figures| (mode, figures)));
    let mut bench = Bench::holding(
        claims
            .zip(0..)
            .map(|((mode, (by, score, points)), time)| run(by, time, mode, score, points)),
    );
    assert_eq!(
        bench.scores(solo(Mode::Classic)),
        [(1, 1, 7), (3, 1, 7), (2, 3, 6)]
    );
    assert_eq!(
        bench.scores(solo(Mode::Level)),
        [(1, 1, 5), (2, 2, 6), (3, 3, 7)]
    );
    assert_eq!(
        bench.scores(solo(Mode::Challenge)),
        [(3, 1, 7), (1, 2, 7), (2, 3, 6)]
    );
    assert_eq!(
        bench.scores(ScoreBoard::Solo(Mode::Level, Difficulty::Hard)),
        []
    );
}

#[test]
fn the_daily_goes_by_score_then_streak_and_never_by_time() {
    let today = [
        daily(1, 3, 1, 7),
        daily(2, 3, 2, 7),
        daily(3, 3, 3, 7),
        daily(4, 3, 4, 8),
        daily(1, 3, 5, 9),
    ];
    let mut bench = Bench::holding(
        today
            .into_iter()
            .chain([daily(3, 2, 6, 4), daily(2, 1, 7, 4)]),
    );
    assert_eq!(
        bench.scores(ScoreBoard::Daily(date(3))),
        [(4, 1, 8), (3, 2, 7), (1, 3, 7), (2, 3, 7)]
    );
}

#[test]
fn namesakes_are_tagged_for_as_long_as_they_clash() {
    let mut bench = Bench::holding([rename(1, 1, "Ada L"), rename(2, 2, "ada.I")]);
    assert_eq!(
        bench.index.who(player(1)).unwrap().to_string(),
        "Ada L #010101"
    );
    bench.add(&[
        sealer(1, 1).seal(rename(2, 9, "Bo")),
        sealer(1, 2).seal(rename(2, 5, "Ada L")),
    ]);
    assert_eq!(
        [1, 2].map(|number| bench.index.who(player(number)).unwrap().to_string()),
        ["Ada L", "Bo"]
    );
}

#[test]
fn a_ban_hides_rows_and_changes_no_rating() {
    let mut bench = Bench::holding([win(1, 1, &[1, 2]), win(2, 2, &[1, 3])]);
    let before = bench.uno();
    let moderation = Moderation {
        banned: [player(1)].into(),
        hidden_names: [player(2)].into(),
    };
    bench.index.moderate(moderation).unwrap();
    assert_eq!(bench.uno(), [(2, 1, 992, 0, 1), (3, 1, 992, 0, 1)]);
    assert_eq!(bench.index.player(player(1)).unwrap(), None);
    assert_eq!(
        bench.index.who(player(2)).unwrap().to_string(),
        "Player #020202"
    );
    bench.index.moderate(Moderation::default()).unwrap();
    assert_eq!(bench.uno(), before);
}

#[test]
fn a_long_history_pages_and_thins() {
    let bench = Bench::holding((0..250).map(|id| win(id, u64::from(id) * DAY, &[1, 2])));
    for offset in [0, 9, 10, 26, 245, 250, 999] {
        let page = bench
            .index
            .games_of(
                player(1),
                Paging {
                    offset,
                    limit: 20,
                    ..ALL
                },
            )
            .unwrap()
            .unwrap();
        let expected = (0..250).rev().skip(offset as usize).take(20);
        assert!(page.entries.iter().map(|game| game.time / DAY).eq(expected));
    }
    let rating = bench
        .index
        .player(player(1))
        .unwrap()
        .unwrap()
        .ratings
        .remove(0);
    assert_eq!(
        (rating.history.len(), rating.history[0].rating),
        (200, 1008)
    );
    assert_eq!(rating.history[199].rating, rating.standing.rating);
}
