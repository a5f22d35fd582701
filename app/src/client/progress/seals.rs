//! What follows when a node's seal says otherwise than the table showed.

use wildsum_engine::hash::Hash;

use super::{Achievement, Counts, Mode, Outcome, Progress};
use crate::games::uno;

/// Enough that one of an achievement's claims outlasts any likely run of seals.
const MAX_STANDING_CLAIMS: usize = 4;

/// An achievement that rests on how a game with people ended, which a seal may yet overrule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Claim {
    pub achievement: Achievement,
    pub at: u64,
    pub game: Hash,
}

/// A game that was counted with one outcome and sealed with another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Overruled {
    pub mode: Mode,
    pub counted: Outcome,
    pub sealed: Outcome,
}

/// What a win against people earns.
fn spoils(mode: Mode) -> impl Iterator<Item = Achievement> {
    let at_uno = (mode == uno::MODE).then_some(Achievement::FirstUnoWin);
    at_uno.into_iter().chain([Achievement::MultiplayerWin])
}

impl Progress {
    /// Makes a game's line, and all that was counted from it, agree with the witness's seal. Gives
    /// the achievements that this earns.
    pub(in crate::client) fn note_seal(
        &mut self,
        game: Hash,
        sealed: Outcome,
        change: i32,
    ) -> Vec<Achievement> {
        let Some(line) = self.history.iter_mut().find(|line| line.game == Some(game)) else {
            return Vec::new();
        };
        line.rating_change = Some(change);
        let (mode, at) = (line.mode, line.at);
        let counted = std::mem::replace(&mut line.outcome, sealed);
        if counted == sealed {
            return Vec::new();
        }
        self.earning(at, |progress| {
            let overruled = Overruled {
                mode,
                counted,
                sealed,
            };
            progress.overruled.entry(game).or_insert(overruled).sealed = sealed;
            if sealed == Outcome::Won {
                spoils(mode).for_each(|achievement| progress.claim(achievement, at, game));
            }
        })
    }

    pub(super) fn claim(&mut self, achievement: Achievement, at: u64, game: Hash) {
        if !self.earned.contains_key(&achievement)
            && self.standing_claims(achievement).count() < MAX_STANDING_CLAIMS
        {
            self.claims.insert(Claim {
                achievement,
                at,
                game,
            });
        }
    }

    /// When each claim to `achievement` was made that no seal has undone.
    pub(super) fn standing_claims(&self, achievement: Achievement) -> impl Iterator<Item = u64> {
        let stands = move |claim: &&Claim| {
            let holds = |game: &Overruled| match game.sealed {
                Outcome::Won | Outcome::Completed => true,
                Outcome::Lost => !spoils(game.mode).any(|spoil| spoil == achievement),
                Outcome::Left => false,
            };
            claim.achievement == achievement && self.overruled.get(&claim.game).is_none_or(holds)
        };
        self.claims.iter().filter(stands).map(|claim| claim.at)
    }

    pub(super) fn is_lost_by_seal(&self, game: Hash) -> bool {
        let overruled = self.overruled.get(&game);
        overruled.is_some_and(|game| game.sealed != Outcome::Won)
    }

    /// A mode's counts as the seals have them.
    pub(super) fn as_sealed(&self, mode: Mode, counts: Counts) -> Counts {
        let games = self.overruled.values().filter(|game| game.mode == mode);
        games.fold(counts, |counts, game| {
            let both = counts.plus(Counts::of_game(game.sealed));
            both.minus(Counts::of_game(game.counted))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Achievement::{ClassicWithNoSkip, FirstUnoWin, MultiplayerWin};
    use super::*;
    use crate::client::progress::{Device, Occasion, Report};
    use crate::games::make24::CLASSIC;

    fn play(progress: &mut Progress, number: u8, mode: Mode, outcome: Outcome) {
        let feats = match mode {
            CLASSIC => vec![ClassicWithNoSkip],
            _ => Vec::from_iter((outcome == Outcome::Won).then_some(FirstUnoWin)),
        };
        let report = Report::Game {
            mode,
            outcome,
            score: 0,
            feats,
            opponents: vec!["Ada".parse().unwrap()],
            multiplayer: true,
            game: Some(Hash([number; 32])),
        };
        let occasion = Occasion {
            device: Device(1),
            at: number.into(),
            result: None,
        };
        progress.record(report, occasion);
    }

    #[test]
    fn a_seal_overrules_what_the_table_showed() {
        let (mode, mut progress) = (uno::MODE, Progress::default());
        (0..3).for_each(|number| play(&mut progress, number, mode, Outcome::Won));
        for (outcome, counts) in [
            (Outcome::Left, (2, 2, 1)),
            (Outcome::Left, (2, 2, 1)),
            (Outcome::Lost, (2, 3, 1)),
            (Outcome::Won, (3, 3, 3)),
        ] {
            progress.note_seal(Hash([1; 32]), outcome, 0);
            let stats = progress.stats(mode);
            assert_eq!((stats.wins, stats.completions, stats.streak), counts);
            assert_eq!((stats.games, progress.history[1].outcome), (3, outcome));
        }
    }

    #[test]
    fn an_overruled_win_takes_its_achievements_along_and_no_older_copy_brings_them_back() {
        let mut progress = Progress::default();
        play(&mut progress, 1, uno::MODE, Outcome::Won);
        let unsealed = progress.clone();
        assert_eq!(progress.earned(FirstUnoWin), Some(1));

        progress.note_seal(Hash([1; 32]), Outcome::Lost, -8);
        progress.merge(unsealed);
        for achievement in [FirstUnoWin, MultiplayerWin] {
            assert_eq!(progress.earned(achievement), None);
            assert_eq!(progress.reached(achievement), 0);
        }
        let stats = progress.stats(uno::MODE);
        assert_eq!((stats.wins, stats.streak, stats.best_streak), (0, 0, 0));
        assert_eq!(progress.history[0].outcome, Outcome::Lost);
    }

    #[test]
    fn an_achievement_stays_if_a_later_win_earned_it_too() {
        let mut progress = Progress::default();
        (1..3).for_each(|number| play(&mut progress, number, uno::MODE, Outcome::Won));
        progress.note_seal(Hash([1; 32]), Outcome::Lost, -8);
        assert_eq!(progress.earned(MultiplayerWin), Some(2));
    }

    #[test]
    fn a_feat_that_needs_no_win_goes_only_if_the_game_was_left() {
        for (sealed, earned) in [(Outcome::Lost, Some(1)), (Outcome::Left, None)] {
            let mut progress = Progress::default();
            play(&mut progress, 1, CLASSIC, Outcome::Won);
            progress.note_seal(Hash([1; 32]), sealed, -8);
            assert_eq!(progress.earned(ClassicWithNoSkip), earned);
        }
    }

    #[test]
    fn a_win_that_only_the_seal_shows_earns_its_achievements() {
        let mut progress = Progress::default();
        play(&mut progress, 1, uno::MODE, Outcome::Left);
        let earned = progress.note_seal(Hash([1; 32]), Outcome::Won, 8);
        assert_eq!(earned, [FirstUnoWin, MultiplayerWin]);
    }
}
