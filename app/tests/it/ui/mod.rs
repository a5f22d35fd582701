//! The screens, driven through their accessibility labels.

mod settings;
mod window;

pub use window::at_every_size;
