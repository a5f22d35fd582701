//! What the table is waiting for, in words.

use wildsum_engine::catalog::uno::{Move, Phase};

use super::Scene;
use crate::ui::theme::Tone;
use crate::words::t;

pub fn headline(scene: &Scene<'_>) -> (Tone, String) {
    let state = scene.state();
    if let Some(winners) = state.deal_winners() {
        let (voice, names, count) = scene.narrator().subjects(winners);
        return (Tone::Good, t!("uno-won-the-deal", voice, names, count));
    }
    let Some(seat) = scene.active() else {
        return (Tone::Plain, t!("uno-prompt-dealing").into());
    };
    let (name, mine, count) = (scene.player(seat).name, scene.is_me(seat), state.pending());
    match state.phase() {
        Phase::Window { .. } => (Tone::Danger, t!("uno-prompt-call", you = mine, name)),
        Phase::Challenged => (Tone::Plain, t!("uno-prompt-checking").into()),
        Phase::Exchanging(_) => (Tone::Plain, t!("uno-prompt-exchanging").into()),
        _ if scene.playing && scene.view.twin().is_some() => {
            (Tone::Accent, t!("uno-prompt-jump").into())
        }
        Phase::NameColour if mine => (Tone::Accent, t!("uno-prompt-first-colour").into()),
        Phase::Dealing if mine => (Tone::Plain, t!("uno-prompt-drawing").into()),
        _ if mine => (Tone::Accent, my_turn(scene)),
        _ if count > 0 => (Tone::Plain, t!("uno-prompt-faces", name, count)),
        _ => (Tone::Plain, t!("uno-prompt-turn-of", name)),
    }
}

fn my_turn(scene: &Scene<'_>) -> String {
    let can_play = scene.view.playable_cards().next().is_some();
    let drawn = matches!(scene.state().phase(), Phase::Drawn(_));
    match (scene.state().pending(), can_play) {
        (0, true) if drawn && scene.can(Move::Pass) => t!("uno-prompt-play-or-pass").into(),
        (0, true) if drawn => t!("uno-prompt-play-or-draw").into(),
        (0, true) => t!("game-your-turn").into(),
        (0, false) if scene.can(Move::Draw) => t!("uno-prompt-draw").into(),
        (0, false) => t!("uno-prompt-must-pass").into(),
        (count, true) => t!("uno-prompt-stack", count),
        (count, false) if scene.can(Move::Challenge) => t!("uno-prompt-challenge", count),
        (count, false) => t!("uno-prompt-must-draw", count),
    }
}
