//! Lets a module that is written with a game's own types serve the engine's enums.

use std::time::Duration;

use eframe::egui::Ui;
use wildsum_engine::catalog::{AnyGame, Error, GameKind, Listed, Move, Options};
use wildsum_engine::rules::{CardId, Seat, Seats, View};
use wildsum_p2p::protocol::GameView;

use super::{Figure, Mark, ModeLabel, Module, Narrator, Position, Review, Standing, Table};
use crate::client::{Achievement, Mode, Outcome, Progress, Report};
use crate::ui::Shell;
use crate::ui::art::card::Face;
use crate::ui::screens::leaderboard::Boards;

/// Callers find a module by the kind of the very value that they hand to it.
const OWN: &str = "a module is given only its own game";

pub struct Any<M>(pub M);

fn own<G: Listed>(game: &AnyGame) -> &G {
    G::of(game).expect(OWN)
}

fn own_view<G: Listed>(view: View<'_, AnyGame>) -> View<'_, G> {
    view.with(own(view.state))
}

fn edit_own<G: Listed<Options: Clone>>(any: &mut Options, edit: impl FnOnce(&mut G::Options)) {
    let mut options = G::options_of(any).expect(OWN).clone();
    edit(&mut options);
    *any = G::any_options(options);
}

/// Passes on the methods in which no type of the game's appears.
macro_rules! unchanged {
    ($(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)+) => {
        $(fn $name(&self, $($argument: $type),*) $(-> $result)? {
            self.0.$name($($argument),*)
        })+
    };
}

/// Passes on the methods that take the game's state first.
macro_rules! of_game {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)+) => {
        $(fn $name(&self, game: &AnyGame, $($argument: $type),*) -> $result {
            self.0.$name(own(game), $($argument),*)
        })+
    };
}

#[deny(
    clippy::missing_trait_methods,
    reason = "a default would hide the game's own"
)]
impl<M: Module<Game: Listed<Options: Clone>>> Module for Any<M> {
    type Game = AnyGame;

    unchanged! {
        fn kind() -> GameKind;
        fn title() -> &'static str;
        fn name() -> &'static str;
        fn pitch() -> &'static str;
        fn emblem() -> Vec<Face>;
        fn home(ui: &mut Ui, shell: &mut Shell, foot: f32);
        fn resume(shell: &mut Shell);
        fn usual_seats() -> u8;
        fn board_title() -> &'static str;
        fn solo_boards() -> Option<Box<dyn Boards>>;
        fn mode() -> Mode;
        fn solo_modes() -> &'static [Mode];
        fn label(mode: Mode) -> ModeLabel;
        fn figures(mode: Mode, progress: &Progress) -> Vec<Figure>;
    }

    of_game! {
        fn stage() -> Option<String>;
        fn coming_turn(seat: Seat) -> Option<u32>;
        fn mark() -> Option<Mark>;
        fn story(from: usize, narrator: &Narrator<'_>) -> Vec<String>;
        fn missed_turns(seat: Seat, from: usize) -> usize;
        fn deal_winners() -> Option<Seats>;
        fn standing(seat: Seat) -> Standing;
        fn has_played(seat: Seat) -> bool;
        fn tally(me: Seat, from: usize, took: Option<Duration>) -> Vec<Report>;
        fn feats(me: Seat, outcome: Outcome) -> Vec<Achievement>;
    }

    fn rules(&self, ui: &mut Ui, mode: Mode, table: Option<&Options>) {
        self.0.rules(ui, mode, table.and_then(M::Game::options_of));
    }

    fn advise(&self, mv: &Move, faces: &[CardId], by: &Narrator<'_>) -> Option<String> {
        self.0.advise(M::Game::move_of(mv)?, faces, by)
    }

    fn terms(&self, options: &Options) -> Vec<String> {
        self.0.terms(M::Game::options_of(options).expect(OWN))
    }

    fn edit_options(&self, ui: &mut Ui, options: &mut Options) {
        edit_own::<M::Game>(options, |options| self.0.edit_options(ui, options));
    }

    fn explain(&self, error: &Error) -> Option<String> {
        self.0.explain(M::Game::error_of(error)?)
    }

    fn tell_move(&self, seat: Seat, mv: &Move, faces: &[CardId], by: &Narrator<'_>) -> String {
        let mv = M::Game::move_of(mv).expect(OWN);
        self.0.tell_move(seat, mv, faces, by)
    }

    fn table(&self) -> Box<dyn Table<AnyGame>> {
        Box::new(Any(self.0.table()))
    }

    fn review(&self) -> Box<dyn Review<AnyGame>> {
        Box::new(Any(self.0.review()))
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn terminal(&self) -> Box<dyn super::Terminal<AnyGame>> {
        Box::new(Any(self.0.terminal()))
    }
}

#[deny(clippy::missing_trait_methods)]
impl<G: Listed> Table<AnyGame> for Any<Box<dyn Table<G>>> {
    fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        table: &GameView,
        view: View<'_, AnyGame>,
    ) -> Option<Move> {
        let chosen = self.0.show(ui, shell, table, own_view(view));
        chosen.map(G::any_move)
    }

    fn premove(&self) -> Option<(u32, Move)> {
        self.0.premove().map(|(turn, mv)| (turn, G::any_move(mv)))
    }

    fn take_hinted(&mut self) -> bool {
        self.0.take_hinted()
    }

    unchanged! {
        fn spots() -> super::Spots;
        fn can_hint() -> Option<bool>;
    }

    fn give_hint(&mut self) {
        self.0.give_hint();
    }
}

#[deny(clippy::missing_trait_methods)]
impl<G: Listed> Review<AnyGame> for Any<Box<dyn Review<G>>> {
    unchanged! {
        fn seconds_a_step() -> f64;
    }

    fn show(&mut self, ui: &mut Ui, position: Position<'_, AnyGame>) {
        let position = Position {
            view: own_view(position.view),
            end: own(position.end),
            names: position.names,
            viewer: position.viewer,
        };
        self.0.show(ui, position);
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod terminal {
    use clap::{Arg, ArgMatches};
    use serde_json::Value;

    use super::*;
    use crate::games::{Prompt, Terminal};

    #[deny(clippy::missing_trait_methods)]
    impl<G: Listed<Options: Clone>> Terminal<AnyGame> for Any<Box<dyn Terminal<G>>> {
        unchanged! {
            fn help() -> &'static str;
            fn flags() -> Vec<Arg>;
            fn is_out_of_turn(word: &str) -> bool;
        }

        fn position(&self, view: View<'_, AnyGame>, narrator: &Narrator<'_>) -> Prompt {
            self.0.position(own_view(view), narrator)
        }

        fn window(&self, view: View<'_, AnyGame>, narrator: &Narrator<'_>) -> Option<Prompt> {
            self.0.window(own_view(view), narrator)
        }

        fn read(
            &mut self,
            line: &str,
            view: View<'_, AnyGame>,
            by: &Narrator<'_>,
        ) -> Result<Move, String> {
            self.0.read(line, own_view(view), by).map(G::any_move)
        }

        fn move_fields(&self, game: &AnyGame, mv: &Move, faces: &[CardId]) -> Value {
            let mv = G::move_of(mv).expect(OWN);
            self.0.move_fields(own(game), mv, faces)
        }

        fn apply_flags(&self, given: &ArgMatches, options: &mut Options) {
            edit_own::<G>(options, |options| self.0.apply_flags(given, options));
        }
    }
}
