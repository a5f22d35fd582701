//! Which sounds go with what happens at an Uno table.

use wildsum_engine::catalog::uno::{Cause, Event, Phase, Uno};
use wildsum_engine::rules::{Seat, View};

use crate::sound::Sound;

/// Follows one game from frame to frame.
#[derive(Debug, Default)]
pub struct UnoCues {
    deal: u32,
    /// How many of the deal's events have been sounded.
    heard: usize,
    /// The count of events at which the player's turn was last announced.
    announced: usize,
}

impl UnoCues {
    /// The sounds of what has happened since the last call.
    pub fn follow(&mut self, view: View<'_, Uno>) -> Vec<Sound> {
        let (state, history) = (view.state, view.state.history());
        if state.deal_number() != self.deal || history.count() < self.heard {
            *self = Self {
                deal: state.deal_number(),
                ..Self::default()
            };
        }
        let events = history.since(self.heard).iter();
        let mut sounds: Vec<_> = events
            .filter_map(|event| sound_of(*event, view.seat))
            .collect();
        self.heard = history.count();

        let starts = matches!(state.phase(), Phase::Turn | Phase::NameColour);
        if starts && view.seat == Some(state.turn()) && self.announced != self.heard {
            self.announced = self.heard;
            sounds.push(Sound::YourTurn);
        }
        sounds
    }
}

fn sound_of(event: Event, me: Option<Seat>) -> Option<Sound> {
    let verdict_on = |loser| {
        if me == Some(loser) {
            Sound::Wrong
        } else {
            Sound::Right
        }
    };
    Some(match event {
        Event::Dealt | Event::Reshuffled | Event::Exchanged(_) => Sound::Shuffle,
        Event::Played { card, .. } if card.is_wild() => Sound::ColourChange,
        Event::ColourNamed { .. } => Sound::ColourChange,
        Event::Turned(_) | Event::Played { .. } => Sound::Flip,
        Event::Drew {
            cause: Cause::Turn, ..
        } => Sound::Draw,
        Event::Drew { .. } => Sound::Penalty,
        Event::Skipped(_) | Event::Jumped(_) => Sound::Skip,
        Event::Reversed => Sound::Reverse,
        Event::Called(_) => Sound::Uno,
        Event::Caught { seat, .. } => verdict_on(seat),
        Event::Challenged { by, accused, bluff } => verdict_on(if bluff { accused } else { by }),
        Event::Won(winners) if me.is_none_or(|me| winners.contains(me)) => Sound::Victory,
        Event::Won(_) => Sound::Defeat,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use wildsum_engine::catalog::uno::scenario;

    use super::Sound::*;
    use super::*;

    #[test]
    fn a_deal_is_heard_once_and_from_the_players_side() {
        let mut script =
            "hand P1 RR W\nhand P2 R1 G2 G3\nhand P3 R2 B1 B2\npile Y1 Y2 Y3\nfirst R5\n"
                .to_owned();
        let (mut first, mut second) = (UnoCues::default(), UnoCues::default());
        for (line, heard_by_first, heard_by_second) in [
            ("", &[Flip, YourTurn][..], &[Flip][..]),
            ("", &[], &[]),
            (
                "P1 play RR uno",
                &[Flip, Reverse, Uno],
                &[Flip, Reverse, Uno],
            ),
            ("P3 play R2", &[Flip], &[Flip, YourTurn]),
            ("P2 draw", &[Draw], &[Draw]),
            ("P2 pass", &[YourTurn], &[]),
            (
                "P1 play W red",
                &[ColourChange, Victory],
                &[ColourChange, Defeat],
            ),
        ] {
            script += &format!("{line}\n");
            let game = scenario::play(&script).unwrap();
            assert_eq!(
                first.follow(game.view(Some(Seat(0)))),
                heard_by_first,
                "{line}"
            );
            assert_eq!(
                second.follow(game.view(Some(Seat(1)))),
                heard_by_second,
                "{line}"
            );
        }
    }
}
