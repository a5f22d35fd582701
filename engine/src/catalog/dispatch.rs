//! Turns the list of games into enums that pass each call on to the game in them.

macro_rules! games {
    ($($variant:ident: $rules:ty = $name:literal,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(BorshSerialize, BorshDeserialize, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum GameKind {
            $(#[serde(rename = $name)] $variant,)+
        }

        /// A game and its options. What is signed, stored and sent is its [`Spec`].
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Options {
            $(#[serde(rename = $name)] $variant(<$rules as Rules>::Options),)+
        }

        #[derive(Debug, Clone, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
        #[non_exhaustive]
        pub enum Move {
            $($variant(<$rules as Rules>::Move),)+
        }

        #[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
        #[non_exhaustive]
        pub enum Error {
            $(#[error(transparent)] $variant(<$rules as Rules>::Error),)+
            #[error("that move belongs to another game")]
            OtherGame,
        }

        /// The public state of whichever game is being played.
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[allow(clippy::large_enum_variant, reason = "a table has one, and matches on it")]
        #[non_exhaustive]
        pub enum AnyGame {
            $($variant($rules),)+
        }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The game's name in commands and routes.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }
        }

        $(impl Listed for $rules {
            const KIND: GameKind = GameKind::$variant;

            fn of(game: &AnyGame) -> Option<&Self> {
                match game { AnyGame::$variant(game) => Some(game), _ => None }
            }

            fn options_of(options: &Options) -> Option<&Self::Options> {
                match options { Options::$variant(options) => Some(options), _ => None }
            }

            fn move_of(mv: &Move) -> Option<&Self::Move> {
                match mv { Move::$variant(mv) => Some(mv), _ => None }
            }

            fn error_of(error: &Error) -> Option<&Self::Error> {
                match error { Error::$variant(error) => Some(error), _ => None }
            }

            fn any_options(options: Self::Options) -> Options {
                Options::$variant(options)
            }

            fn any_move(mv: Self::Move) -> Move {
                Move::$variant(mv)
            }
        })+

        impl Options {
            /// The options that a host is offered first.
            pub fn usual(game: GameKind) -> Self {
                match game { $(GameKind::$variant => Self::$variant(Default::default()),)+ }
            }

            fn from_rules(game: GameKind, rules: &RuleList) -> Result<Self, UnknownRule> {
                match game { $(GameKind::$variant => rules.read().map(Self::$variant),)+ }
            }

            fn to_rules(&self) -> RuleList {
                match self { $(Self::$variant(options) => options.to_rules(),)+ }
            }

            pub fn kind(&self) -> GameKind {
                match self { $(Self::$variant(_) => GameKind::$variant,)+ }
            }
        }

        impl fmt::Display for Options {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$variant(options) => options.fmt(f),)+ }
            }
        }

        impl Rules for AnyGame {
            type Options = Options;
            type Move = Move;
            type Error = Error;

            fn seat_range(options: &Options) -> RangeInclusive<u8> {
                match options { $(Options::$variant(options) => <$rules>::seat_range(options),)+ }
            }

            fn turn_seconds(options: &Options) -> RangeInclusive<u16> {
                match options { $(Options::$variant(options) => <$rules>::turn_seconds(options),)+ }
            }

            fn can_be_rated(options: &Options) -> bool {
                match options { $(Options::$variant(options) => <$rules>::can_be_rated(options),)+ }
            }

            fn new(options: &Options, seats: u8, version: Version) -> Result<Self, Error> {
                match options {
                    $(Options::$variant(options) => {
                        <$rules>::new(options, seats, version).map(Self::$variant).map_err(Error::$variant)
                    })+
                }
            }

            fn need(&self) -> Need<'_> {
                match self { $(Self::$variant(game) => game.need(),)+ }
            }

            fn set_order(&mut self, order: &[Seat]) {
                match self { $(Self::$variant(game) => game.set_order(order),)+ }
            }

            fn answer(&mut self, answer: Answer<'_>) {
                match self { $(Self::$variant(game) => game.answer(answer),)+ }
            }

            fn opens<'a>(&'a self, seat: Seat, mv: &'a Move) -> Result<&'a [Slot], Error> {
                match (self, mv) {
                    $((Self::$variant(game), Move::$variant(mv)) => {
                        game.opens(seat, mv).map_err(Error::$variant)
                    })+
                    _ => Err(Error::OtherGame),
                }
            }

            fn play(&mut self, seat: Seat, mv: &Move, faces: &[CardId]) -> Result<(), Error> {
                match (self, mv) {
                    $((Self::$variant(game), Move::$variant(mv)) => {
                        game.play(seat, mv, faces).map_err(Error::$variant)
                    })+
                    _ => Err(Error::OtherGame),
                }
            }

            fn set_absent(&mut self, absent: Seats, emptied: Seats) {
                match self { $(Self::$variant(game) => game.set_absent(absent, emptied),)+ }
            }

            fn pass_over(&mut self, away: Seats) -> bool {
                match self { $(Self::$variant(game) => game.pass_over(away),)+ }
            }

            fn winners(&self) -> Option<Seats> {
                match self { $(Self::$variant(game) => game.winners(),)+ }
            }

            fn score(&self, seat: Seat) -> u32 {
                match self { $(Self::$variant(game) => game.score(seat),)+ }
            }

            fn stand_in_move(view: View<'_, Self>) -> Option<Move> {
                match view.state {
                    $(Self::$variant(game) => <$rules>::stand_in_move(view.with(game)).map(Move::$variant),)+
                }
            }
        }

        impl Conduct for AnyGame {
            fn usual_turn_seconds(options: &Options) -> u16 {
                match options { $(Options::$variant(options) => <$rules>::usual_turn_seconds(options),)+ }
            }

            fn bot_move(view: View<'_, Self>, level: BotLevel, rng: &mut Rng) -> Option<Move> {
                match view.state {
                    $(Self::$variant(game) => <$rules>::bot_move(view.with(game), level, rng).map(Move::$variant),)+
                }
            }

            fn bot_jump(view: View<'_, Self>, level: BotLevel, rng: &mut Rng) -> Option<(Move, Duration)> {
                match view.state {
                    $(Self::$variant(game) => {
                        <$rules>::bot_jump(view.with(game), level, rng).map(|(mv, delay)| (Move::$variant(mv), delay))
                    })+
                }
            }

            fn chance(view: View<'_, Self>, rng: &mut Rng) -> Option<f32> {
                match view.state { $(Self::$variant(game) => <$rules>::chance(view.with(game), rng),)+ }
            }

            fn correct(view: View<'_, Self>, made: &Move, rng: &mut Rng) -> Option<Correction<Move>> {
                match (view.state, made) {
                    $((Self::$variant(game), Move::$variant(made)) => {
                        Some(<$rules>::correct(view.with(game), made, rng)?.map(Move::$variant))
                    })+
                    _ => None,
                }
            }

            fn auto_move(view: View<'_, Self>, rng: &mut Rng) -> Option<Move> {
                match view.state {
                    $(Self::$variant(game) => <$rules>::auto_move(view.with(game), rng).map(Move::$variant),)+
                }
            }

            fn forced_move(view: View<'_, Self>) -> Option<Move> {
                match view.state {
                    $(Self::$variant(game) => <$rules>::forced_move(view.with(game)).map(Move::$variant),)+
                }
            }

            fn timeout_move(view: View<'_, Self>) -> Option<Move> {
                match view.state {
                    $(Self::$variant(game) => <$rules>::timeout_move(view.with(game)).map(Move::$variant),)+
                }
            }

            fn held(&self, seat: Seat) -> &[Slot] {
                match self { $(Self::$variant(game) => game.held(seat),)+ }
            }

            fn standing_points(&self, seat: Seat) -> u32 {
                match self { $(Self::$variant(game) => game.standing_points(seat),)+ }
            }

            fn window_delay(mv: &Move) -> Duration {
                match mv { $(Move::$variant(mv) => <$rules>::window_delay(mv),)+ }
            }

            fn window_settled(&self, seat: Seat) -> bool {
                match self { $(Self::$variant(game) => game.window_settled(seat),)+ }
            }

            fn describe(mv: &Move, faces: &[CardId]) -> String {
                match mv { $(Move::$variant(mv) => <$rules>::describe(mv, faces),)+ }
            }
        }
    };
}

pub(super) use games;
