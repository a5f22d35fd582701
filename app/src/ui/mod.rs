//! The window: a stack of [`Screen`]s in a [`Shell`], built from our own [`widgets`].
//!
//! Screens read the [`Client`](crate::client::Client) and send it commands. They hold no rules, and
//! never wait.

mod address;
pub(crate) mod art;
pub mod attention;
pub(crate) mod device;
mod files;
pub mod fonts;
pub(crate) mod motion;
pub mod screens;
mod shell;
pub mod taps;
pub(crate) mod text;
pub mod theme;
pub(crate) mod toasts;
pub mod widgets;

pub use address::Address;
pub use device::{Device, Sight};
pub use shell::{App, Place, Screen, Shell};
