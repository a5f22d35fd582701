//! The released `Game` trait, for a game whose rules are live.

/// A version-1 game that stands for a live one.
pub(super) trait Adapter {
    type Live: crate::rules::Conduct;

    fn live(&self) -> &Self::Live;
    fn change<T>(&mut self, change: impl FnOnce(&mut Self::Live) -> T) -> T;
}

/// Implements `Game` for an [`Adapter`], given how to wrap a new game, turn a live move into its
/// own, and find the slots that one of its own opens.
macro_rules! adapt {
    ($game:ty, $options:ty, $mv:ty, $error:ty, wrap: $wrap:expr, own_move: $own:expr, opens: $opens:expr) => {
        const _: () = {
            use std::ops::RangeInclusive;

            use $crate::rng::Rng;
            use $crate::rules::{
                BotLevel, CardId, Conduct, Rules, Seat, Seats, Slot, Version, View,
            };
            use $crate::v1::game::{Answer, Need};

            type Live = <$game as Adapter>::Live;

            fn live<'a>(view: View<'a, $game>) -> View<'a, Live> {
                view.with(view.state.live())
            }

            impl $crate::v1::game::Game for $game {
                type Options = $options;
                type Move = $mv;
                type Error = $error;

                fn seat_range(options: &$options) -> RangeInclusive<u8> {
                    <Live as Rules>::seat_range(&(*options).into())
                }

                fn turn_seconds(options: &$options) -> RangeInclusive<u16> {
                    <Live as Rules>::turn_seconds(&(*options).into())
                }

                fn can_be_rated(options: &$options) -> bool {
                    <Live as Rules>::can_be_rated(&(*options).into())
                }

                fn new(options: &$options, seats: u8) -> Result<Self, $error> {
                    let live = <Live as Rules>::new(&(*options).into(), seats, Version::V1)?;
                    Ok($wrap(live, *options))
                }

                fn need(&self) -> Need<'_> {
                    Need::from_live(Rules::need(self.live()))
                }

                fn set_order(&mut self, order: &[Seat]) {
                    self.change(|live| Rules::set_order(live, order));
                }

                fn answer(&mut self, answer: Answer<'_>) {
                    self.change(|live| Rules::answer(live, answer.to_live()));
                }

                fn opens<'a>(&'a self, seat: Seat, mv: &'a $mv) -> Result<&'a [Slot], $error> {
                    $opens(self, seat, mv)
                }

                fn play(&mut self, seat: Seat, mv: &$mv, faces: &[CardId]) -> Result<(), $error> {
                    self.change(|live| Rules::play(live, seat, &(*mv).into(), faces))
                }

                fn set_absent(&mut self, absent: Seats, emptied: Seats) {
                    self.change(|live| Rules::set_absent(live, absent, emptied));
                }

                fn winners(&self) -> Option<Seats> {
                    Rules::winners(self.live())
                }

                fn score(&self, seat: Seat) -> u32 {
                    Rules::score(self.live(), seat)
                }

                fn bot_move(view: View<'_, Self>, level: BotLevel, rng: &mut Rng) -> Option<$mv> {
                    Conduct::bot_move(live(view), level, rng).and_then($own)
                }

                fn auto_move(view: View<'_, Self>, rng: &mut Rng) -> Option<$mv> {
                    Conduct::auto_move(live(view), rng).and_then($own)
                }

                fn forced_move(view: View<'_, Self>) -> Option<$mv> {
                    Conduct::forced_move(live(view)).and_then($own)
                }

                fn timeout_move(view: View<'_, Self>) -> Option<$mv> {
                    Conduct::timeout_move(live(view)).and_then($own)
                }

                fn stand_in_move(view: View<'_, Self>) -> Option<$mv> {
                    Rules::stand_in_move(live(view)).and_then($own)
                }

                fn window_delay(mv: &$mv) -> std::time::Duration {
                    <Live as Conduct>::window_delay(&(*mv).into())
                }

                fn window_settled(&self, seat: Seat) -> bool {
                    Conduct::window_settled(self.live(), seat)
                }

                fn describe(mv: &$mv, faces: &[CardId]) -> String {
                    <Live as Conduct>::describe(&(*mv).into(), faces)
                }
            }
        };
    };
}
pub(super) use adapt;
