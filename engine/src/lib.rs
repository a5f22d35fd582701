//! The rules of Wildsum's games, and everything needed to check a finished one.
//!
//! Nothing here does I/O, reads a clock or asks the system for randomness, so the same
//! inputs give the same bytes on every platform.
//!
//! Two bots play Uno, each seeing only its own cards, and the record is opened again:
//!
//! ```
//! use wildsum_engine::catalog::{AnyGame, GameKind, Options};
//! use wildsum_engine::ledger::replay::Replay;
//! use wildsum_engine::ledger::{Action, OfflineGame, OfflineSeat};
//! use wildsum_engine::rng::Rng;
//! use wildsum_engine::rules::{BotLevel, Conduct, Need, Rules, Version};
//!
//! let bot = OfflineSeat { name: "Maple".parse()?, bot: Some(BotLevel::Normal) };
//! let options = Options::usual(GameKind::Uno);
//! let mut game = OfflineGame::new(Version::LATEST, options, vec![bot; 2], [7; 32])?;
//! let mut rng = Rng::from_number(1);
//! loop {
//!     let action = match game.dealer().state().need() {
//!         Need::Move(seat) => {
//!             let view = game.dealer().view(Some(seat));
//!             Action::Move(seat, AnyGame::bot_move(view, BotLevel::Normal, &mut rng).unwrap())
//!         }
//!         Need::Window => Action::CloseWindow,
//!         _ => break,
//!     };
//!     game.act(&action)?;
//! }
//! assert_eq!(Replay::open(game.record())?.winners.len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Start with [`rules`], [`catalog`] and [`ledger`]. The modules [`game`], [`games`], [`uno`],
//! [`make24`], [`record`] and [`replay`] are the closed types of version 1, as adapters over those three.

pub mod catalog;
pub mod deck;
pub mod hash;
pub mod identity;
pub mod ledger;
mod memo;
pub mod rng;
pub mod rules;
mod setters;
pub mod text;
mod v1;

pub use v1::{game, games, make24, record, replay, uno};
