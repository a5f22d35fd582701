//! The boards of weeks and months.

use wildsum_p2p::wire::ranking::{Period, Span};

use super::*;

/// 1970-01-05.
const MONDAY: UnixMillis = 4 * DAY;
const RATED: Contest = Contest::Rated(GameKind::Uno);
const LEVEL: Contest = Contest::Solo(Mode::Level, Difficulty::Normal);

fn span(period: Period, day: u32) -> Span {
    Span::of(period, date(day)).unwrap()
}

/// All that a reader can see of the first two months.
pub fn shown(index: &mut Index) -> String {
    let mut shown = String::new();
    for period in [Period::Week, Period::Month] {
        for span in [30, 32].map(|day| span(period, day)) {
            let rated = index.rated_page_in(GameKind::Uno, span, ALL).unwrap();
            let solo = index.score_page_in(Mode::Level, Difficulty::Normal, span, ALL);
            shown += &format!("{rated:?} {:?}", solo.unwrap());
        }
        let winners = [RATED, LEVEL].map(|contest| winners(index, contest, span(period, 70)));
        shown += &format!("{winners:?}");
    }
    shown
}

/// The first day, the winners and their figure.
fn winners(index: &mut Index, contest: Contest, before: Span) -> Vec<(u32, Vec<u8>, u32)> {
    let past = index.winners(contest, before, 9).unwrap().into_iter();
    past.map(|won| {
        let players = won.who.iter().map(|who| who.player.0[0]);
        (won.span.first().number(), players.collect(), won.figure)
    })
    .collect()
}

/// Player, rank, points and games.
fn board(bench: &mut Bench, span: Span) -> Vec<(u8, u32, u32, u32)> {
    let page = bench.index.rated_page_in(GameKind::Uno, span, ALL).unwrap();
    let rows = page
        .entries
        .iter()
        .map(|row| (row.who.player.0[0], row.standing));
    Vec::from_iter(rows.map(|(player, own)| (player, own.rank, own.points, own.games)))
}

#[test]
fn a_newcomer_can_win_a_week_and_past_winners_stay() {
    let veteran = (0..5).map(|id| win(id, MONDAY - 5 + u64::from(id), &[1, 2]));
    let mut bench = Bench::holding(veteran.chain([win(5, MONDAY, &[3, 1])]));
    let (week, month) = (span(Period::Week, 4), span(Period::Month, 4));
    assert_eq!(board(&mut bench, week), [(3, 1, 25, 1), (1, 2, 0, 1)]);
    assert_eq!(board(&mut bench, month)[0], (1, 1, 115, 6));

    bench.add(&[sealer(1, 1).seal(win(6, MONDAY + 1, &[4, 2]))]);
    let later = span(Period::Week, 60);
    let past = [(4, vec![3, 4], 25), (0, vec![1], 125)];
    assert_eq!(winners(&mut bench.index, RATED, later), past);
    assert_eq!(winners(&mut bench.index, RATED, week), past[1..]);

    let mut moderation = Moderation::default();
    moderation.banned.extend([player(1), player(3)]);
    bench.index.moderate(moderation).unwrap();
    assert_eq!(winners(&mut bench.index, RATED, later), [(4, vec![4], 25)]);
    assert_eq!(board(&mut bench, week), [(4, 1, 25, 1), (2, 2, 0, 1)]);
}

#[test]
fn a_week_shows_its_own_best_runs_and_a_player_their_dailies() {
    let runs = [
        (1, MONDAY - 1, 5),
        (1, MONDAY, 9),
        (2, MONDAY, 8),
        (2, MONDAY + 1, 7),
    ];
    let runs = runs.map(|(by, time, score)| run(by, time, Mode::Level, score, 0));
    let dailies = [daily(1, 256, 1, 7), daily(1, 255, 2, 6), daily(1, 3, 3, 5)];
    let index = &mut Bench::holding(runs.into_iter().chain(dailies)).index;
    let page = index.score_page_in(Mode::Level, Difficulty::Normal, span(Period::Week, 4), ALL);
    let scores = page.unwrap().entries.into_iter().map(|row| row.score);
    assert_eq!(Vec::from_iter(scores), [7, 9]);
    let february = span(Period::Month, 40);
    assert_eq!(winners(index, LEVEL, february), [(0, vec![1], 5)]);

    let dailies = index.dailies(player(1), 2).unwrap();
    let latest = dailies
        .latest
        .iter()
        .map(|day| (day.date.number(), day.score, day.streak));
    assert_eq!(
        (dailies.total, Vec::from_iter(latest)),
        (3, vec![(256, 7, 2), (255, 6, 1)])
    );
}
