//! Peers at a table: the [`protocol`] as a state machine, and the libp2p [`net`] that carries it.
//!
//! A table does no I/O, so two of them can play with nothing but a loop between them:
//!
//! ```
//! use wildsum_engine::catalog::{GameKind, Options};
//! use wildsum_engine::identity::Identity;
//! use wildsum_p2p::clock::Time;
//! use wildsum_p2p::protocol::{Event, Output, Player, Role, Settings, Table};
//!
//! let [ada, bob] = [("Ada", 1), ("Bob", 2)].map(|(name, secret)| {
//!     let mut player = Player::new(Identity::from_secret(&[secret; 32]), name.parse().unwrap());
//!     player.pace.auto = true;
//!     player
//! });
//! let keys = [ada.identity.key(), bob.identity.key()];
//! let mut settings = Settings::new(Options::usual(GameKind::Uno), 2);
//! settings.start_when_full = true;
//!
//! let mut now = Time::ZERO;
//! let mut host = Table::host(ada, settings, "K7M2QX".parse()?, None, [3; 32], now)?;
//! let listing = std::iter::from_fn(|| host.poll_output()).find_map(|output| match output {
//!     Output::List(listing) => Some(listing),
//!     _ => None,
//! });
//! let guest = Table::join(bob, &listing.unwrap(), Role::Play, None, [4; 32], now);
//!
//! let (mut tables, mut heads) = ([host, guest], Vec::new());
//! while heads.len() < 2 {
//!     for me in [0, 1] {
//!         tables[me].handle_timeout(now);
//!         while let Some(output) = tables[me].poll_output() {
//!             match output {
//!                 Output::Broadcast(packet) | Output::Send { packet, .. } => {
//!                     tables[1 - me].handle_packet(keys[me], &packet, now)
//!                 }
//!                 Output::Event(Event::Over(game)) => heads.push(game.head),
//!                 _ => {}
//!             }
//!         }
//!     }
//!     now += Time::from_millis(100);
//! }
//! assert_eq!(heads[0], heads[1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The module [`table`] is the closed types of version 1, as an adapter over [`protocol`].

pub mod clock;
pub mod entropy;
pub mod net;
pub mod protocol;
mod v1;
pub mod wire;

pub use v1::table;
